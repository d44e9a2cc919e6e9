"""What an adapter learns from: each document's tokens, copies about other people, and its labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from coref_logic.core import ResolverCore
from coref_logic.deep.edges import NO_OPTIONS, Options, edge_options
from coref_logic.deep.encoding.adapter import UNCHANGED
from coref_logic.deep.encoding.checkpoint import find_checkpoint
from coref_logic.deep.encoding.encoder import Layout, Records
from coref_logic.deep.encoding.tokens import Flags, Ints, Tokeniser, Tokens
from coref_logic.deep.encoding.vector_store import encoded
from coref_logic.deep.fact_features import PairFeatures, feature_table
from coref_logic.deep.grading import candidates
from coref_logic.deep.inputs import span_words
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.swaps import personal_names, with_other_names
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.learning.probes.batches import labelled_pairs, refers_back
from coref_logic.learning.tables.labels import phrase_mentions
from coref_logic.ruleset.heads import CANDIDATE

PARTIAL = -1
_SWAPS = (True, False, True, True)
"""For each copy, whether its genders are swapped. All get other names."""


@dataclass(frozen=True)
class Sample:
    """Its spans are those with the usual edges that have a label or are in a pair."""

    guidelines: int
    """The number of its corpus, or `PARTIAL` where only one pronoun is annotated."""
    copies: tuple[Tokens, ...]
    """The text itself comes first. All have the same words but for their spelling."""
    records: Records
    """The unadapted encoder's, for the text itself."""
    spans: Ints
    features: Flags
    answers: Flags
    """Whether each span is a mention, and whether it refers back."""
    pairs: Ints
    pair_features: Flags
    right: Flags
    options: Options
    right_edges: Flags


class Sampler:
    def __init__(self, encoder: str, features: Sequence[str], seed: int) -> None:
        checkpoint = find_checkpoint(encoder)
        self._tokeniser, self._layout = Tokeniser(checkpoint, genderless=True), Layout.of(checkpoint)
        self._encoder, self._features, self._seed = encoder, features, seed
        # With no rule file, so that the same corpora give the same samples whatever is learned from them.
        self._resolver = ResolverCore([])

    def sample(self, example: Example, guidelines: int, *, singletons: bool) -> Sample | None:
        """A corpus with `singletons` has votes decide what is a mention, so only those need an antecedent."""
        analysis = Analysis(example.given.id, example.parse)
        if not analysis.phrases:
            return None
        facts = self._resolver.facts(analysis, [CANDIDATE])
        mentions = {} if example.partial else phrase_mentions(example, analysis)
        labels = np.array([mentions[n][0] if n in mentions else -1 for n in range(len(analysis.phrases) + 1)])
        pairs = candidates(self._resolver.columns, facts)
        pairs, right = labelled_pairs(example, analysis, pairs, labels, of_mentions=singletons)
        spans = np.unique(pairs if example.partial else analysis.usual)
        if not len(spans):
            return None
        return Sample(
            PARTIAL if example.partial else guidelines,
            self._copies(analysis, Random(f"{self._seed} {example.given.text}")),
            self._records(analysis),
            span_words(analysis)[spans - 1],
            feature_table(analysis, facts, self._features)[spans - 1],
            np.column_stack([labels >= 0, refers_back(labels)])[spans],
            np.searchsorted(spans, pairs),
            PairFeatures(analysis, facts)(*(pairs - 1).T) > 0,
            right,
            *_labelled_edges(analysis, {number: extent for number, (_, extent) in mentions.items()}),
        )

    def _records(self, analysis: Analysis) -> Records:
        stored = encoded(analysis.parse, self._layout, self._encoder, UNCHANGED, keep=True)
        return stored.at(np.arange(len(analysis.parse)))

    def _copies(self, analysis: Analysis, random: Random) -> tuple[Tokens, ...]:
        parse = analysis.parse
        names = personal_names(parse, analysis.phrases, analysis.attributes)
        copies = [self._tokeniser.tokens(parse, self._layout.layers)]
        for swap in _SWAPS:
            words = with_other_names(parse, names, random, swap=swap)
            copy = self._tokeniser.tokens(replace(parse, word=words), self._layout.layers)
            copies.append(replace(copies[0], ids=copy.ids, starts=copy.starts))
        return tuple(copies)


def _labelled_edges(analysis: Analysis, extents: dict[int, Extent]) -> tuple[Options, Flags]:
    """The choices that have their right word among the options."""
    parts, wanted = [NO_OPTIONS], list[int]()
    for rivals, options in edge_options(analysis):
        parts.append(options._replace(choice=options.choice + len(wanted)))
        wanted += [edge for usual, *_ in rivals for edge in extents.get(usual, (-1, -1))]
    choice, words, features = map(np.concatenate, zip(*parts, strict=True))
    right = words[:, 1] == np.array(wanted)[choice]
    kept = np.isin(choice, choice[right])
    return Options(choice[kept], words[kept], features[kept]), right[kept]
