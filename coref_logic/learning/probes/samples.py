"""What the probes learn from: each text's tokens and records, and each corpus's labels for it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import NamedTuple

import numpy as np

from coref_logic.core import ResolverCore
from coref_logic.deep.checkpoint import UNCHANGED, find_checkpoint
from coref_logic.deep.edges import NO_OPTIONS, Options, edge_options
from coref_logic.deep.encoder import Layout, Records, encoded
from coref_logic.deep.fact_features import PairFeatures, feature_table, span_features
from coref_logic.deep.grading import candidates
from coref_logic.deep.inputs import span_words
from coref_logic.deep.tokens import Flags, Ints, Tokeniser, Tokens
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.swaps import personal_names, with_other_names
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.learning.tables.labels import gap_labels, phrase_mentions
from coref_logic.ruleset.heads import CANDIDATE

PARTIAL = -1
_SWAPS = (True, False, True, True)
"""For each copy, whether its genders are swapped. All get other names."""
_MOST_WORDS = 5_000  # A text is learned from in one step, whose memory grows faster than its length.
_RAREST_FEATURE = 1 / 1000  # of the heads


class Annotation(NamedTuple):
    example: Example
    guidelines: int
    """The number of its corpus, or `PARTIAL` where only one pronoun is annotated."""
    singletons: bool
    """If its corpus marks them, votes decide what is a mention, so only mentions need an antecedent."""


@dataclass(frozen=True)
class Sample:
    """One corpus's labels for a text. Its spans have the usual edges, and a label or a place in a pair."""

    guidelines: int
    spans: Ints
    features: Flags
    answers: Flags
    """Whether each span is a mention, and whether it refers back."""
    pairs: Ints
    pair_features: Flags
    right: Flags
    options: Options
    right_edges: Flags


@dataclass(frozen=True)
class Text:
    """The encoder reads it once for all the corpora that annotate it."""

    fold: int
    tokens: Tokens
    records: Records
    """The unadapted encoder's."""
    samples: Sequence[Sample]
    copies: Sequence[Tokens]
    """For an adapter: the same words, about other people."""


def common_features(parses: Iterable[Parse]) -> list[str]:
    heads, uses = 0, Counter[str]()
    for analysis in (Analysis("", parse) for parse in parses):
        heads += len({phrase.head for phrase in analysis.phrases})
        uses.update(feature for _, feature in span_features(analysis, {}))
    if not heads:
        raise CorefError(
            "the corpus has no phrases for the probes to learn from; give annotated English text"
        )
    return sorted(feature for feature in uses if uses[feature] >= _RAREST_FEATURE * heads)


class Sampler:
    def __init__(self, encoder: str, features: Sequence[str], seed: int, *, copies: bool) -> None:
        checkpoint = find_checkpoint(encoder)
        self._tokeniser, self._layout = Tokeniser(checkpoint, genderless=True), Layout.of(checkpoint)
        self._encoder, self._features, self._seed = encoder, features, seed
        self._swaps = _SWAPS if copies else ()
        # With no rule file, so that the same corpora give the same samples whatever is learned from them.
        self._resolver = ResolverCore([])

    def texts(self, annotations: Sequence[Annotation], fold: int) -> Iterator[Text]:
        """The annotations are of one text, which corpora may have divided into different words."""
        for parse, same in groupby(annotations, lambda annotation: annotation.example.parse):
            alike = list(same)
            for part in _parts(parse):
                analysis = Analysis(alike[0].example.given.id, part)
                if analysis.phrases and (samples := list(self._samples(analysis, alike))):
                    yield self._text(analysis, samples, fold)

    def _samples(self, analysis: Analysis, annotations: Sequence[Annotation]) -> Iterator[Sample]:
        facts = self._resolver.facts(analysis, [CANDIDATE])
        found, usual = candidates(self._resolver.solver.columns, facts), np.array([0, *analysis.usual])
        features, of_pairs = feature_table(analysis, facts, self._features), PairFeatures(analysis, facts)
        for example, guidelines, singletons in annotations:
            mentions = {} if example.partial else phrase_mentions(example, analysis)
            labels = np.array([mentions[n][0] if n in mentions else -1 for n in range(len(usual))])
            if example.partial:
                known, right = gap_labels(example, analysis, found)
            else:
                of_a, of_m = labels[usual[found]].T
                known, right = (of_m >= 0) | (not singletons), (of_a == of_m) & (of_m >= 0)
            pairs = usual[found[known]]
            spans = np.unique(pairs if example.partial else analysis.usual)
            if len(spans):
                yield Sample(
                    guidelines,
                    span_words(analysis)[spans - 1],
                    features[spans - 1],
                    np.column_stack([labels >= 0, _refers_back(labels)])[spans],
                    np.searchsorted(spans, pairs),
                    of_pairs(*(pairs - 1).T) > 0,
                    right[known],
                    *_labelled_edges(analysis, {number: extent for number, (_, extent) in mentions.items()}),
                )

    def _text(self, analysis: Analysis, samples: Sequence[Sample], fold: int) -> Text:
        parse, layers, copies = analysis.parse, self._layout.layers, []
        tokens, random = self._tokeniser.tokens(parse, layers), Random(f"{self._seed} {parse.word}")
        names = personal_names(parse, analysis.phrases, analysis.attributes)
        for swap in self._swaps:
            words = with_other_names(parse, names, random, swap=swap)
            copy = self._tokeniser.tokens(replace(parse, word=words), layers)
            copies.append(replace(tokens, ids=copy.ids, starts=copy.starts))
        stored = encoded(parse, self._layout, self._encoder, UNCHANGED, keep=True)
        return Text(fold, tokens, stored.at(np.arange(len(parse))), samples, copies)


def _parts(parse: Parse) -> Iterator[Parse]:
    """A long text as several of about one length, which end with a sentence."""
    count = len(parse) // _MOST_WORDS + 1
    for _, group in groupby(parse.sentences, lambda sentence: sentence.start * count // len(parse)):
        run = list(group)
        words = slice(run[0].start, run[-1].stop)
        sentences = slice(parse.sentence[words.start], parse.sentence[words.stop - 1] + 1)
        columns = parse.to_columns().items()
        part = Parse(**{name: of[words if len(of) == len(parse) else sentences] for name, of in columns})
        part.head = [head - words.start for head in part.head]
        part.name_first = [max(first - words.start, -1) for first in part.name_first]
        part.sentence = [number - sentences.start for number in part.sentence]
        yield part


def _refers_back(labels: Ints) -> Flags:
    back = labels >= 0
    back[np.unique(labels, return_index=True)[1]] = False
    return back


def _labelled_edges(analysis: Analysis, extents: dict[int, Extent]) -> tuple[Options, Flags]:
    """The choices that have their right word among the options."""
    parts, wanted = [NO_OPTIONS], list[int]()
    for rivals, options in edge_options(analysis) if extents else ():
        parts.append(options._replace(choice=options.choice + len(wanted)))
        wanted += [edge for usual, *_ in rivals for edge in extents.get(usual, (-1, -1))]
    choice, words, features = map(np.concatenate, zip(*parts, strict=True))
    right = words[:, 1] == np.array(wanted)[choice]
    kept = np.isin(choice, choice[right])
    return Options(choice[kept], words[kept], features[kept]), right[kept]
