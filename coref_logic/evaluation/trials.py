"""Scores a corpus again and again with named rules switched off or reweighted. The features run once.

Pruning, statistics and the tuning of thresholds all come here. The rule files choose every antecedent in a
trial. Python only adds up each pair's votes, which would otherwise take most of the time.
The draft entities and the needless corrections are among the facts, so a trial changes only the last pass.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from coref_logic.core import ResolverCore
from coref_logic.engines.columns import Database
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.logic import Constant, Facts, Signature
from coref_logic.resolution.entities import CONTRADICTION, LINKABLE, clusters
from coref_logic.ruleset.dependencies import depending, needed, predicate_graph
from coref_logic.ruleset.heads import (
    DISABLED,
    ENTITY,
    HEADS,
    MENTION,
    MENTION_VOTE,
    PAIR_VOTE,
    SPEECH_HEADS,
    WEIGHT,
)
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.syntax import Atom, Rule, Variable
from coref_logic.scoring.alignment import Aligner, Match
from coref_logic.scoring.metrics import METRICS, Scores, score_clusterings
from coref_logic.system.progress import tracked

Ints = NDArray[np.int64]
Weights = Mapping[str, int] | None
Changes = frozenset[tuple[str, int | None]]
"""Rules by name, each with its new figure, or None if it is switched off."""

_OWN_VOTE, _POINTS = ("vote", 3), ("points", 3)
_TOTAL = 0
"""Names the one vote that stands for all. No rule can have a number as its name."""


class Trials:
    """`score` gives what `evaluate` would with `disabled` and `weight` statements for those rules."""

    def __init__(
        self,
        examples: Sequence[Example],
        resolver: ResolverCore,
        *,
        metrics: Collection[str] = METRICS,
        match: Match = "exact",
    ) -> None:
        self._documents = [
            DocumentTrials(example, resolver, metrics, match)
            for example in tracked(examples, "Running the rules")
        ]

    def score(self, without: Collection[str] = (), weights: Weights = None) -> list[Scores]:
        """One result for each document."""
        return [document.score(without, weights) for document in self._documents]


class DocumentTrials:
    """The rules fire again only if mentions or speakers change, since the features rest on those."""

    def __init__(
        self, example: Example, resolver: ResolverCore, metrics: Collection[str], match: Match = "exact"
    ) -> None:
        if example.partial:
            raise CorefError(f"{example.key.place} is from GAP, which marks no whole entities; leave it out")
        analysis = resolver.analyse(example.given, example.parse)
        self._resolver, self._facts, self._metrics = resolver, resolver.facts(analysis), metrics
        self._spans = [analysis.mention(n, example.given.text) for n in range(1, len(analysis.phrases) + 1)]
        self._aligner = Aligner(example.key, example.given, singletons=resolver.singletons, match=match)
        heads = {name: rule.rule.head.signature for name, rule in resolver.ruleset.named.items()}
        self._on_speakers = {name for name, head in heads.items() if head in SPEECH_HEADS}
        self._upstream = self._on_speakers | {name for name, head in heads.items() if head == MENTION_VOTE}
        self._scores: dict[Changes, Scores] = {}
        whole = resolver.solver.columns.open(self._facts)
        if whole.rows(CONTRADICTION):
            example.resolved(resolver)  # It names the mentions in its error.
        self._settings = whole.derive([DISABLED, WEIGHT])
        self._mentions = tuple(sorted(whole.rows(MENTION)))
        self._fired = _Fired(whole, resolver.ruleset)
        self._fired_with = lru_cache(len(self._upstream) + 1)(self._fire)  # Enough for a round of pruning.
        self._open = lru_cache(1)(self._opened)  # Statistics ask for a trial's choices, then for its score.
        # An edited copy of rules/ may count votes in another way than by adding them.
        summed = self._summed(self._fired, frozenset())
        self._votes_add_up = all(_factors(resolver.ruleset).values()) and all(
            set(whole.rows(s)) == set(summed.rows(s)) for s in (_POINTS, LINKABLE, ENTITY)
        )

    def open(self, without: Collection[str] = (), weights: Weights = None) -> Database:
        """To be asked for the mentions, the choices and the entities."""
        return self._open(_changes(without, weights))

    def score(self, without: Collection[str] = (), weights: Weights = None) -> Scores:
        changes = _changes(without, weights)
        if self._votes_add_up:
            fired = self._fired_under(changes).names
            changes = frozenset(c for c in changes if c[0] in fired or c[0] in self._upstream)
        if changes not in self._scores:
            found = [[self._spans[n - 1] for n in e] for e in clusters(self._open(changes).rows(ENTITY))]
            aligned = self._aligner.align(
                [e for e in found if len(e) > 1 or (self._resolver.singletons and e[0].kind != "event")]
            )
            self._scores[changes] = score_clusterings(aligned.key, aligned.response, self._metrics)
        return self._scores[changes]

    def _opened(self, changes: Changes) -> Database:
        return (
            self._summed(self._fired_under(changes), changes) if self._votes_add_up else self._whole(changes)
        )

    def _whole(self, changes: Changes) -> Database:
        return self._resolver.solver.columns.open({**self._facts, **self._statements(changes)})

    def _summed(self, fired: "_Fired", changes: Changes) -> Database:
        return self._resolver.solver.columns.open({**fired.facts(changes), **self._statements(changes)})

    def _statements(self, changes: Changes) -> Facts:
        disabled = {(Constant(name),) for name, figure in changes if figure is None}
        weights: dict[Any, Any] = dict(cast(list[tuple[Constant, int]], self._settings[WEIGHT]))
        weights |= {Constant(name): figure for name, figure in changes if figure is not None}
        return {DISABLED: list(disabled.union(self._settings[DISABLED])), WEIGHT: list(weights.items())}

    def _fired_under(self, changes: Changes) -> "_Fired":
        upstream = frozenset(change for change in changes if change[0] in self._upstream)
        return self._fired_with(upstream) if upstream else self._fired

    def _fire(self, changes: Changes) -> "_Fired":
        database = self._whole(changes)
        same = tuple(sorted(database.rows(MENTION))) == self._mentions
        same &= self._on_speakers.isdisjoint(name for name, _ in changes)
        return self._fired if same else _Fired(database, self._resolver.ruleset)


class _Fired:
    """All that choice and clustering read, for one set of mentions."""

    def __init__(self, database: Database, ruleset: Ruleset) -> None:
        self._inputs: dict[Signature, Any] = {**database.derive(_inputs(ruleset.rules))}
        self._factors = _factors(ruleset)
        self._votes = {signature: _Votes(database, signature[1]) for signature in (PAIR_VOTE, _OWN_VOTE)}
        self.names = {
            row[0].name for row in chain(*self._inputs.values()) if row and isinstance(row[0], Constant)
        }
        self.names.update(*(votes.by_rule for votes in self._votes.values()))
        for signature, rows in self._inputs.items():  # The engine takes an array faster than it does rows.
            if rows and all(isinstance(value, int) for value in chain(*rows)):
                self._inputs[signature] = np.array(rows)

    def facts(self, changes: Changes) -> dict[Signature, Any]:
        return self._inputs | {s: votes.total(changes, self._factors) for s, votes in self._votes.items()}


class _Votes:
    """The votes on pairs, or those on anaphors."""

    def __init__(self, database: Database, arity: int) -> None:
        votes = dict(by_rule(database, ("counted_vote", arity)))
        rows = np.concatenate([np.empty((0, arity - 1), np.int64), *votes.values()])
        codes = rows[:, 1] << 32 | rows[:, -1]
        distinct, first, places = np.unique(codes, return_index=True, return_inverse=True)
        totals = np.bincount(places, rows[:, 0], len(distinct)).astype(np.int64)
        self._rows = np.column_stack([np.full(len(totals), _TOTAL), totals, rows[first, 1:]])
        ends = np.cumsum([len(own) for own in votes.values()])
        parts = np.split(np.column_stack([places, rows[:, 0]]).astype(np.int32), ends)
        self.by_rule = dict(zip(votes, parts, strict=False))

    def total(self, changes: Changes, factors: Mapping[str, int]) -> Ints:
        rows = self._rows.copy()
        for name, figure in changes:
            if name in self.by_rule:
                places, weights = self.by_rule[name].T
                np.subtract.at(rows[:, 1], places, weights)
                rows[places, 1] += (figure or 0) * (weights // factors[name] if name in factors else 1)
        return rows


def _factors(ruleset: Ruleset) -> dict[str, int]:
    """What each graded vote counts for one step."""
    graded = (each for each in ruleset.named.values() if each.graded)
    return {each.name: (each.figure or 0) if each.weight is None else each.weight for each in graded}


def _changes(without: Collection[str], weights: Weights) -> Changes:
    return frozenset({**(weights or {}), **dict.fromkeys(without)}.items())


def _inputs(rules: Sequence[Rule]) -> set[Signature]:
    """The predicates that a trial cannot change, but that are read by those that it can."""
    changed = {PAIR_VOTE, _OWN_VOTE, DISABLED, WEIGHT}
    held = {MENTION, *HEADS}
    graph = {head: body for head, body in predicate_graph(rules).items() if head not in held}
    rerun = needed(graph, [ENTITY, LINKABLE]) & depending(graph, changed) - changed
    return {read for head in rerun for read in graph[head]} - rerun - changed


def as_array(database: Database, signature: Signature) -> Ints:
    """A predicate's rows, sorted by the last argument first."""
    name, arity = signature
    return database.table(Atom(name, tuple(Variable(f"X{n}") for n in range(arity))), [])[0]


def by_rule(database: Database, signature: Signature) -> Iterator[tuple[str, Ints]]:
    """Each name that the predicate has as its first argument, with the rest of its rows."""
    rows = as_array(database, signature)
    codes = np.unique(rows[:, 0])
    for code, name in zip(codes, database.decode(codes), strict=True):
        yield cast(Constant, name).name, rows[rows[:, 0] == code, 1:]
