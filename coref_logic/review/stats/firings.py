"""Where each named rule fires in one annotated document, and what would be chosen without it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from coref_logic.engines.columns import ColumnEngine, Database
from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.heads import STRATEGY
from coref_logic.ruleset.syntax import Atom, Variable

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Unit = Literal["pair", "mention", "span"]

_OPEN_PAIR = ("open_pair", 2)
_POINTS = ("points", 3)
_LINKS = ("counted_link", 4)
_CHOSEN = ("chosen", 2)


@dataclass(frozen=True)
class Firings:
    """One rule in one document. The arrays have an item for each firing."""

    name: str
    unit: Unit
    places: Ints
    """Numbers that are equal where two rules of one unit fire on the same thing."""
    antecedents: Ints
    """0 where the rule is about one mention."""
    mentions: Ints
    weights: Ints
    """0 for a link."""
    annotated: Mask
    """Whether the pair is of one entity, the mention refers back, or the span is a mention."""
    decisive: Mask
    outcomes: Ints
    """For each decision that differs without the rule: 1 if the rule mends it, -1 if it breaks it, or 0."""

    @property
    def right(self) -> Mask:
        """Whether the annotation agrees with the way that the rule points."""
        return np.equal(self.annotated, self.weights >= 0)


def firings(database: Database, engine: ColumnEngine, labels: Ints) -> Iterator[Firings]:
    """`labels` gives each span number's annotated entity, or -1."""
    yield from _on_spans(database, labels)
    yield from _Pairs(database, engine, labels).firings()


def _on_spans(database: Database, labels: Ints) -> Iterator[Firings]:
    votes = dict(_by_rule(database, ("counted_mention_vote", 3)))
    total = np.zeros(len(labels), np.int64)
    for rows in votes.values():
        np.add.at(total, rows[:, 1], rows[:, 0])
    demanded = np.isin(np.arange(len(labels)), _array(database, ("demanded", 1)))
    for name, rows in votes.items():
        spans, weights = _summed(rows[:, 1], rows[:, 0])
        annotated = labels[spans] >= 0
        decisive = ((total[spans] >= 0) != (total[spans] - weights >= 0)) & ~demanded[spans]
        outcomes = np.where(annotated == (weights >= 0), 1, -1)[decisive]
        yield Firings(name, "span", spans, 0 * spans, spans, weights, annotated, decisive, outcomes)


class _Pairs:
    """The pairs that no constraint bars, with their links and points."""

    def __init__(self, database: Database, engine: ColumnEngine, labels: Ints) -> None:
        self.database, self.engine, self.labels = database, engine, labels
        self.pairs = _array(database, _OPEN_PAIR)
        self.codes = _codes(self.pairs)
        self.points = self._opened(_array(database, _POINTS)[:, [2, 0, 1]])[:, 0]
        self.links = {name: self._opened(rows) for name, rows in _by_rule(database, _LINKS)}
        self.strategy = database.rows(STRATEGY)
        self.chosen = self._by_mention(_array(database, _CHOSEN))
        self.refers_back = labels >= 0
        self.refers_back[np.unique(labels, return_index=True)[1]] = False

    def firings(self) -> Iterator[Firings]:
        for name, rows in self.links.items():
            places = np.unique(self._places(rows))
            yield from self._of_pairs(name, places, 0 * places)
        for name, rows in _by_rule(self.database, ("counted_vote", 4)):
            rows = self._opened(rows)
            yield from self._of_pairs(name, *_summed(self._places(rows), rows[:, 0]))
        for name, rows in _by_rule(self.database, ("counted_vote", 3)):
            rows = rows[np.isin(rows[:, 1], self.pairs[:, 1])]
            yield from self._of_mentions(name, *_summed(rows[:, 1], rows[:, 0]))

    def _of_pairs(self, name: str, places: Ints, weights: Ints) -> Iterator[Firings]:
        if len(places):
            antecedents, mentions = self.pairs[places].T
            points = self.points.copy()
            points[places] -= weights
            other = self._chosen_without(name, points)
            decisive = (self.chosen[mentions] == antecedents) != (other[mentions] == antecedents)
            annotated, outcomes = self._coreferent(antecedents, mentions), self._outcomes(other)
            yield Firings(name, "pair", places, antecedents, mentions, weights, annotated, decisive, outcomes)

    def _of_mentions(self, name: str, mentions: Ints, weights: Ints) -> Iterator[Firings]:
        if len(mentions):
            own = np.zeros(len(self.labels), np.int64)
            own[mentions] = weights
            other = self._chosen_without(name, self.points - own[self.pairs[:, 1]])
            decisive = self.chosen[mentions] != other[mentions]
            annotated, outcomes = self.refers_back[mentions], self._outcomes(other)
            yield Firings(
                name, "mention", mentions, 0 * mentions, mentions, weights, annotated, decisive, outcomes
            )

    def _chosen_without(self, name: str, points: Ints) -> Ints:
        """The rules of choice are asked again, with the other links and the remaining points."""
        kept = [rows for other, rows in self.links.items() if other != name]
        links = np.unique(np.concatenate([np.empty((0, 3), np.int64), *kept]), axis=0)
        wanted = points > 0
        totals = np.column_stack([self.pairs[wanted], points[wanted]])
        wanted[self._places(links)] = True
        facts: dict[Signature, Any] = {
            STRATEGY: self.strategy,
            _OPEN_PAIR: self.pairs[wanted],
            _POINTS: totals,
            _LINKS: np.column_stack([0 * links[:, 0], links]),
        }
        return self._by_mention(_array(self.engine.open(facts), _CHOSEN))

    def _outcomes(self, other: Ints) -> Ints:
        changed = np.flatnonzero(self.chosen != other)
        with_rule, without = (
            np.where(choice > 0, self._coreferent(choice, changed), ~self.refers_back[changed])
            for choice in (self.chosen[changed], other[changed])
        )
        return with_rule.astype(np.int64) - without

    def _coreferent(self, antecedents: Ints, mentions: Ints) -> Mask:
        return (self.labels[mentions] >= 0) & np.equal(self.labels[antecedents], self.labels[mentions])

    def _by_mention(self, chosen: Ints) -> Ints:
        antecedents = np.zeros(len(self.labels), np.int64)
        antecedents[chosen[:, 1]] = chosen[:, 0]
        return antecedents

    def _opened(self, rows: Ints) -> Ints:
        """Those of the rows (figure, A, M) whose pair is open, in the order of the pairs."""
        rows = rows[np.isin(_codes(rows), self.codes)]
        return rows[np.argsort(_codes(rows))]

    def _places(self, rows: Ints) -> Ints:
        return np.searchsorted(self.codes, _codes(rows))


def _array(database: Database, signature: Signature) -> Ints:
    """A predicate's rows, sorted by the last argument first."""
    name, arity = signature
    return database.table(Atom(name, tuple(Variable(f"X{n}") for n in range(arity))), [])[0]


def _by_rule(database: Database, signature: Signature) -> Iterator[tuple[str, Ints]]:
    rows = _array(database, signature)
    codes = np.unique(rows[:, 0])
    for code, name in zip(codes, database.decode(codes), strict=True):
        assert isinstance(name, Constant)
        yield name.name, rows[rows[:, 0] == code, 1:]


def _codes(rows: Ints) -> Ints:
    return rows[:, -1] << 32 | rows[:, -2]


def _summed(places: Ints, weights: Ints) -> tuple[Ints, Ints]:
    """A rule that works out its weight may give one place several."""
    distinct, which = np.unique(places, return_inverse=True)
    return distinct, np.bincount(which, weights, len(distinct)).astype(np.int64)
