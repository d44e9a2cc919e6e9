"""Where a response goes wrong: by genre, by kind of mention, and error by error, as plain data."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from coref_logic.document import Document, Mention, Span
from coref_logic.extraction.english.head_words import head_of
from coref_logic.extraction.english.word_classes import DEMONSTRATIVES, PRONOUN_FAMILY
from coref_logic.scoring.alignment import Cluster, Match, align
from coref_logic.scoring.metrics import Counts, Scores

Fault = Literal["wrong link", "missed link", "missed mention", "spurious mention"]
CONTEXT = 60
"""Characters on each side of an excerpt."""

_CLASSES = {"i": "I/we/you", "we": "I/we/you", "you": "I/we/you", "he": "he/she", "she": "he/she"}
_CLASS_OF = {word: _CLASSES.get(family, family) for word, family in PRONOUN_FAMILY.items()}
_CLASS_OF |= dict.fromkeys(DEMONSTRATIVES, "this/that")
KINDS = (*dict.fromkeys(_CLASS_OF.values()), "other pronoun", "name", "definite noun", "other noun", "event")


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A place in the key's text. The three strings have their white space tidied, to print on one line."""

    start: int
    end: int
    before: str
    text: str
    after: str


@dataclass(frozen=True, slots=True)
class Mistake:
    document: str
    fault: Fault
    kind: str
    mention: Excerpt
    given: Excerpt | None
    """The antecedent in the response."""
    expected: Excerpt | None
    """The nearest earlier mention of its entity in the key."""
    rules: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    by_kind: Mapping[str, Counts]
    """Recall: the key's anaphors that are with an earlier mention of their entity, which is MUC's recall.
    Precision: the response's links whose two ends are in one entity of the key."""
    mistakes: Sequence[Mistake]
    """At most one for each mention, in the order of the text."""


def genre_of(document: Document) -> str:
    """From an id such as `GUM_news_iodine` or OntoNotes' `nw/wsj/00/wsj_0001`, or else the file's folder."""
    if found := re.match(r"[A-Z]+_([a-z]+)_|([a-z]{2})/", document.id):
        return found[1] or found[2]
    return (Path(document.source.path).parent.name if document.source else "") or "other"


def scores_by_genre(keys: Iterable[Document], scores: Iterable[Scores]) -> dict[str, Scores]:
    totals: dict[str, Scores] = defaultdict(Scores)
    for key, own in zip(keys, scores, strict=True):
        totals[genre_of(key)] += own
    return dict(sorted(totals.items()))


def kind_of(mention: Mention) -> str:
    """One of `KINDS`. Where the mention does not say what it is, its words do."""
    words = mention.text.lower()
    if words in _CLASS_OF and mention.kind in (None, "pronoun"):
        return _CLASS_OF[words]
    capital = mention.text[head_of(mention)[0] - mention.start :][:1].isupper()
    kind = mention.kind or ("name" if capital else "noun")
    if kind == "noun":
        return "definite noun" if re.match(r"(the|this|that|these|those)\s", words) else "other noun"
    return "other pronoun" if kind == "pronoun" else kind


def analyse(
    pairs: Iterable[tuple[Document, Document]], *, singletons: bool = True, match: Match = "exact"
) -> Analysis:
    """Compares each (key, response)."""
    by_kind = dict.fromkeys(KINDS, Counts())
    mistakes = []
    for key, response in pairs:
        for kind, counts, mistake in _judge(key, response, singletons, match):
            by_kind[kind] += counts
            if mistake:
                mistakes.append(mistake)
    return Analysis({kind: c for kind, c in by_kind.items() if c.in_key or c.in_response}, mistakes)


def _judge(
    key: Document, response: Document, singletons: bool, match: Match
) -> Iterator[tuple[str, Counts, Mistake | None]]:
    aligned = align(key, response, singletons=singletons, match=match)
    true_entity, entity = _homes(aligned.key), _homes(aligned.response)
    expected = {span: earlier for cluster in aligned.key for span, earlier in _previous(cluster).items()}
    given = {span: target for cluster in aligned.response for span, target in _links(cluster).items()}
    # A mention that was found and left alone lacks a link, even where singletons are not scored.
    found = _mentions(align(key, response, match=match).response) | _mentions(aligned.response)
    mentions = _mentions(aligned.key) | found
    overlaps: set[tuple[int, int]] = set()
    for span in sorted(true_entity.keys() | entity.keys(), key=_text_order):
        joined = False
        if span in true_entity and span in entity:
            joined = (true_entity[span], entity[span]) in overlaps
            overlaps.add((true_entity[span], entity[span]))
        right = span in given and span in true_entity and true_entity.get(given[span]) == true_entity[span]
        fault: Fault | None = None
        if span not in found:
            fault = "missed mention"
        elif span not in true_entity:
            fault = "spurious mention"
        elif span in given and not right:
            fault = "wrong link"
        elif span in expected and not joined:
            fault = "missed link"
        kind, mistake = kind_of(mentions[span]), None
        if fault:
            ends = [_excerpt(key.text, links[span]) if span in links else None for links in (given, expected)]
            rules = mentions[span].rules
            mistake = Mistake(key.id, fault, kind, _excerpt(key.text, span), ends[0], ends[1], rules)
        yield kind, Counts(int(joined), int(span in expected), int(right), int(span in given)), mistake


def _text_order(span: Span) -> tuple[int, int]:
    return (span[0], -span[1])


def _homes(clusters: Iterable[Cluster]) -> dict[Span, int]:
    return {span: index for index, cluster in enumerate(clusters) for span in cluster}


def _mentions(clusters: Iterable[Cluster]) -> dict[Span, Mention]:
    return {span: mention for cluster in clusters for span, mention in cluster.items()}


def _previous(cluster: Cluster) -> dict[Span, Span]:
    spans = sorted(cluster, key=_text_order)
    return dict(zip(spans[1:], spans, strict=False))


def _links(cluster: Cluster) -> dict[Span, Span]:
    """Each mention's antecedent as the response states it or, in an entity with none, the one before it."""
    places: dict[Span | None, Span] = {mention.span: span for span, mention in cluster.items()}
    stated = {span: places[m.antecedent] for span, m in cluster.items() if m.antecedent in places}
    return stated or _previous(cluster)


def _excerpt(text: str, span: Span) -> Excerpt:
    start, end = span
    parts = (text[max(start - CONTEXT, 0) : start], text[start:end], text[end : end + CONTEXT])
    return Excerpt(start, end, *(re.sub(r"\s+", " ", part) for part in parts))
