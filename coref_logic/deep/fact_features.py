"""The plain facts about spans and pairs that the probes are told beside the encoder's output."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coref_logic.deep.tokens import Flags, Ints
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.facts import WRITERS
from coref_logic.logic import Facts
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.transformer.graph import Floats

# The facts, from rules/facts/spans.lp, whose values describe a span; then those whose size does.
_DESCRIBING = (
    *("kind", "edges", "cut_part", "doubtful_edges", "inside_name", "bracketed", "coordination", "conjunct"),
    *("determiner", "family", "possessive", "reflexive", "capitalised", "modifier_class", "tail"),
    *("number", "own_gender", "own_category", "entity_type", "noun_class", "personal_name", "is_title"),
    *("role", "preposition", "clause_mood", "complement", "empty_it", "filler", "reports_speech", "quoted"),
)
_MEASURING = ("earlier_uses", "clause_depth", "sentence")
# A fact of the antecedent and one of the anaphor, whose values may or may not meet.
_ALIKE = (
    *("lemma", "bare_text", "core_text", "modifier", "numeral", "has_word", "name_word", "surname"),
    *("given_name", "standard_name", "family", "number", "own_gender", "own_category", "entity_type"),
    *("role", "governor_lemma", "clause", "outermost", "seen_speaker", "turn"),
)
_HEADED = ("clause_subject", "higher_subject", "governor", "seen_speaker_at", "seen_addressee_at")
_CROSSED = (("lemma", "has_word"), ("initials", "acronym"), ("seen_speaker", "seen_addressee"))
_COMPARED = (
    *((name, name) for name in _ALIKE),
    *(("head_word", name) for name in _HEADED),
    *_CROSSED,
    *((of_m, of_a) for of_a, of_m in _CROSSED),
    ("lemma", "source_verb"),
    ("broader", "lemma"),
)
_SEVERAL = dict.fromkeys(
    ("modifier", "numeral", "has_word", "name_word", "initials", "source_verb", "broader"), 4
)
_SENTENCES = np.array([0, 1, 2, 3, 5, 10])
_PHRASES = np.array([0, 1, 2, 3, 5, 8, 12, 20, 40])
_LARGEST_SIZE = 4
_written = lru_cache(maxsize=1000)(format_term)


def span_features(analysis: Analysis, known: Facts) -> Iterator[tuple[int, str]]:
    """Spans, counted from 1, each with such names as `kind=name`."""
    for name in _DESCRIBING:
        for row in _rows(analysis, known, name):
            yield row[0], f"{name}={_written(row[1])}" if len(row) > 1 else name
    for name in _MEASURING:
        for number, count in _rows(analysis, known, name):
            yield number, f"{name}={_size(count)}"
    parse, usual = analysis.parse, analysis.usual
    for name in ("lemma", "core_text"):
        values = [value for _, value in _rows(analysis, known, name)]
        total = Counter(values[number - 1] for number in set(usual))
        seen: Counter[Hashable] = Counter()
        for number, value in enumerate(values, 1):
            yield number, f"{name} before={bool(seen[value])}"
            seen[value] += usual[number - 1] == number
            yield number, f"{name} after={_size(total[value] - seen[value])}"
    for number, phrase in enumerate(analysis.phrases, 1):
        yield number, f"length={_size(phrase.last - phrase.first)}"
        yield number, f"dependency={parse.dep[phrase.head]}"
        for side, word in (("before", phrase.first - 1), ("after", phrase.last + 1)):
            yield number, f"tag {side}={parse.tag[word] if 0 <= word < len(parse) else ''}"


def feature_table(analysis: Analysis, known: Facts, features: Sequence[str]) -> Flags:
    """A row for each span, and a column for each of the features."""
    places = {feature: place for place, feature in enumerate(features)}
    table = np.zeros((len(analysis.phrases), len(places)), np.bool_)
    for number, feature in span_features(analysis, known):
        if feature in places:
            table[number - 1, places[feature]] = True
    return table


class PairFeatures:
    """Distance, shared words, agreement, grammar and speakers. Spans are counted from 0."""

    def __init__(self, analysis: Analysis, known: Facts) -> None:
        self._first, self._last, self._sentence, self._ordinal, self._uses = (
            np.array([value for _, value in _rows(analysis, known, name)])
            for name in ("first_word", "last_word", "sentence", "ordinal", "earlier_uses")
        )
        codes: dict[Hashable, int] = {}

        @cache
        def coded(name: str) -> NDArray[np.int32]:
            """A row for each value that a span may have, with 0 for none."""
            rows = _rows(analysis, known, name)
            spans = np.array([number - 1 for number, _ in rows], np.int64)
            values = np.array([codes.setdefault(value, len(codes) + 1) for _, value in rows], np.int32)
            places = np.arange(len(spans)) - np.searchsorted(spans, spans)
            table = np.zeros((_SEVERAL.get(name, 1), len(analysis.phrases)), np.int32)
            fits = places < len(table)
            table[places[fits], spans[fits]] = values[fits]
            return table

        self._compared = [(coded(of_a), coded(of_m)) for of_a, of_m in _COMPARED]

    def __call__(self, a: Ints, m: Ints) -> Floats:
        columns = [
            *(np.abs(self._sentence[m] - self._sentence[a]) > _SENTENCES[:, None]),
            *(np.abs(self._ordinal[m] - self._ordinal[a]) > _PHRASES[:, None]),
            a > m,
            (self._first[a] <= self._last[m]) & (self._first[m] <= self._last[a]),
            self._uses[m] == self._uses[a] + 1,
        ]
        for (name_of_a, name_of_m), (values_of_a, values_of_m) in zip(_COMPARED, self._compared, strict=True):
            of_a, of_m = values_of_a[:, a], values_of_m[:, m]
            equal = (of_a[:, None] == of_m) & (of_m > 0)
            columns.append(shared := equal.any(axis=(0, 1)))
            if name_of_a == name_of_m:
                columns.append((of_a[0] > 0) & (of_m[0] > 0) & ~shared)
            if name_of_a == name_of_m and name_of_a in _SEVERAL:
                columns += [
                    ((own > 0) & ~equal.any(axis=other)).any(axis=0) for own, other in ((of_a, 1), (of_m, 0))
                ]
        return np.array(columns).T.astype(np.float32, order="C")


def _rows(analysis: Analysis, known: Facts, name: str) -> Sequence[Any]:
    signature = (name, 2) if (name, 2) in WRITERS else (name, 1)
    return known[signature] if signature in known else WRITERS[signature](analysis)


def _size(count: int) -> int:
    return min(count.bit_length(), _LARGEST_SIZE)
