"""Writes the probes' scores as the facts that rules/facts/encoder.lp declares and describes."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from coref_logic.deep.checkpoint import setup_digest
from coref_logic.deep.edges import EdgeGrades, grade_edges, points_at_edges
from coref_logic.deep.encoder import Encoded, encoded
from coref_logic.deep.inputs import SPANS_AT_ONCE, Inputs, blocks
from coref_logic.deep.probe_location import probes_for
from coref_logic.deep.probes import SPAN_QUESTIONS, Network, Probes, pair_scores, span_scores, span_units
from coref_logic.deep.tokens import Ints
from coref_logic.engines.columns import ColumnEngine
from coref_logic.extraction.analysis import Analysis
from coref_logic.logic import Facts, Row, Signature
from coref_logic.resolution.answer import POINTS_PER_LOG_ODDS
from coref_logic.ruleset.syntax import Atom, RuleFile, Variable
from coref_logic.transformer.graph import Floats

CONTEXTS_FIT = ("contexts_fit", 3)
_GRADES = (CONTEXTS_FIT, *((name, 2) for name in SPAN_QUESTIONS))
_CANDIDATE = Atom("candidate", (Variable("A"), Variable("M")))
_PHRASE = ("phrase", 2)
_MOST_POINTS = 99
_PAIRS_AT_ONCE = 8000
_OF_EDGES = (("likely_mention", 2), ("better_edges", 2))
# What was worked out for a document's edges, until its other grades are asked for.
_EARLIER: WeakKeyDictionary[Analysis, tuple[EdgeGrades, Encoded | None]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Grader:
    probes: Probes
    encoder: str | None = None
    """A folder or hub name to use in place of the one that the probes give."""
    out_of_fold: Mapping[str, Probes] = field(default_factory=dict)
    """While training: by a document's id, probes that have not seen it."""

    def identity(self) -> str:
        """All that decides a grade. The probes hold the checksum of the encoder's weights."""
        return self.probes.checksum + setup_digest(*self.probes.layout.location(self.encoder))

    def offer_edges(self, analysis: Analysis, wanted: Collection[Signature]) -> None:
        """Adds each phrase's best extent as a variant, if the rules read a grade by which to choose it."""
        probes = self._probes_for(analysis)
        if analysis.phrases and points_at_edges(probes) and any(grade in wanted for grade in _OF_EDGES):
            records = self._encoded(analysis)
            edges = grade_edges(probes, analysis, records)
            analysis.add_variants(edges.best)
            # Cached records cost nothing to open again, and a corpus of them would be too many open files.
            _EARLIER[analysis] = edges, None if analysis.cached else records

    def with_grades(
        self, analysis: Analysis, facts: Facts, wanted: Collection[Signature], engine: ColumnEngine
    ) -> Facts:
        """Pairs are graded last, since the grades of spans help to decide which are candidates."""
        if not analysis.phrases:
            return {**facts, **{name: [] for name in _GRADES if name in wanted}}
        probes, (edges, records) = self._probes_for(analysis), _EARLIER.get(analysis, (None, None))
        records = records or self._encoded(analysis)
        inputs, usual = Inputs(analysis, records, probes.basis, facts), np.array(analysis.usual) - 1
        if any((name, 2) in wanted for name in SPAN_QUESTIONS):
            pointed = None
            if points_at_edges(probes):
                pointed = (edges or grade_edges(probes, analysis, records)).of_spans(analysis)
            grades = _span_grades(probes.network, inputs, usual, pointed)
            facts = {**facts, **{name: rows for name, rows in grades.items() if name in wanted}}
        if CONTEXTS_FIT in wanted:
            pairs = candidates(engine, facts)
            if facts.get(_PHRASE):  # The text may be resolved without its corrections too.
                both = np.concatenate([pairs, candidates(engine, {**facts, _PHRASE: []})])
                pairs = np.unique(both[:, ::-1], axis=0)[:, ::-1]
            facts = {**facts, CONTEXTS_FIT: _pair_grades(probes.network, inputs, usual, pairs)}
        return facts

    def _probes_for(self, analysis: Analysis) -> Probes:
        return self.out_of_fold.get(analysis.document_id, self.probes)

    def _encoded(self, analysis: Analysis) -> Encoded:
        probes = self._probes_for(analysis)
        return encoded(analysis.parse, probes.layout, self.encoder, probes.adapter, keep=analysis.cached)


def _span_grades(network: Network, inputs: Inputs, usual: Ints, pointed: Floats | None) -> Facts:
    """`usual` gives each span's form with the usual edges, counting from 0, and `pointed` its edges' score.

    With those scores the network judges the phrase, and a span loses what it lacks of the best edges.
    """
    spans = np.arange(len(usual))
    asked = spans if pointed is None else np.unique(usual)
    scores = np.zeros((len(spans), len(network["questions_bias"])), np.float32)
    for block in blocks(len(asked), SPANS_AT_ONCE):
        scores[asked[block]] = span_scores(network, span_units(network, inputs.spans(asked[block])))
    if pointed is None:
        mention, back, edges = _points(scores).T
    else:
        edges, best = _points(pointed), np.zeros(len(spans), np.int64)
        np.maximum.at(best, usual, edges)
        of_phrase, back = _points(scores).T
        mention = np.maximum(of_phrase[usual] + edges - best[usual], -_MOST_POINTS)
    variants = spans != usual
    rows = [(spans + 1, mention), (spans + 1, back[usual]), (spans[variants] + 1, edges[variants])]
    return {(name, 2): _Rows(np.column_stack(each)) for name, each in zip(SPAN_QUESTIONS, rows, strict=True)}


def _pair_grades(network: Network, inputs: Inputs, usual: Ints, pairs: Ints) -> Sequence[Row]:
    points = np.empty(len(pairs), np.int64)
    for block in blocks(len(pairs), _PAIRS_AT_ONCE):
        _, described, places, of_pairs = inputs.pairs(usual[pairs[block] - 1])
        points[block] = _points(pair_scores(network, span_units(network, described), places, of_pairs))
    return _Rows(np.column_stack([pairs, points]).astype(np.int32))


def load_grader(files: Iterable[RuleFile], encoder: str | None) -> Grader:
    reference = probes_for(files)
    return Grader(Probes.from_bytes(reference.read(), reference.name), encoder)


def candidates(engine: ColumnEngine, facts: Facts) -> Ints:
    """In the order of their anaphors."""
    spans = len(facts["span", 1])
    pairs = engine.open(facts).table(_CANDIDATE, [])[0]
    pairs = pairs[((pairs >= 1) & (pairs <= spans)).all(axis=1)]
    return pairs[np.lexsort(pairs.T)]


class _Rows(Sequence[Row]):
    """Rows of numbers, which as tuples would take ten times the room."""

    def __init__(self, numbers: np.ndarray) -> None:
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self._numbers, dtype, copy=copy)

    def __getitem__(self, index: Any) -> Any:
        found = self._numbers[index].tolist()
        return list(map(tuple, found)) if isinstance(index, slice) else tuple(found)

    def __iter__(self) -> Iterator[Row]:
        for block in blocks(len(self), _PAIRS_AT_ONCE):
            yield from self[block]


def _points(scores: Floats) -> Ints:
    points = np.rint(scores * POINTS_PER_LOG_ODDS)
    return np.asarray(np.clip(points, -_MOST_POINTS, _MOST_POINTS), np.int64)
