"""Scores a corpus again and again with named rules switched off, without running the features again."""

import hashlib
from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import PurePath
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from coref_logic import locations
from coref_logic.core import ResolverCore
from coref_logic.engines.columns import Database
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.logic import Constant, Row, Signature
from coref_logic.resolution.entities import CONTRADICTION, clusters
from coref_logic.ruleset.heads import CHOSEN, CONSTRAINTS, DISABLED, ENTITY, MENTION, STRATEGY
from coref_logic.ruleset.sources import read_folder
from coref_logic.ruleset.syntax import Atom, Variable
from coref_logic.scoring.alignment import Aligner, Match
from coref_logic.scoring.metrics import METRICS, Scores, score_clusterings
from coref_logic.system.progress import tracked

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

_OPEN_PAIR = ("open_pair", 2)
_POINTS = ("points", 3)
_LINKS = ("counted_link", 4)
_PAIR_VOTES = ("counted_vote", 4)
_OWN_VOTES = ("counted_vote", 3)
_MENTION_VOTES = ("counted_mention_vote", 3)


class Ablation:
    """`score(without=names)` gives what `evaluate` would if those rules were deleted.

    Each document's rules fire once. A trial adds up the votes that are left, and rules/choice.lp and
    rules/clustering.lp take it from there. Only a mention vote that changes the mentions makes the rules fire
    again, since candidates and features rest on those.
    """

    def __init__(
        self,
        examples: Sequence[Example],
        resolver: ResolverCore,
        *,
        metrics: Collection[str] = METRICS,
        match: Match = "exact",
    ) -> None:
        if partial := next((example for example in examples if example.partial), None):
            raise CorefError(f"{partial.key.place} is from GAP, which marks no whole entities; leave it out")
        self._numbers = {name: number for number, name in enumerate(resolver.ruleset.named)}
        kind = _StagedDocument if _decides_as_shipped(resolver) else _Document
        self._documents = [
            kind(example, resolver, metrics, match) for example in tracked(examples, "Running the rules")
        ]

    def score(self, without: Collection[str] = ()) -> list[Scores]:
        """One result for each document."""
        off = np.zeros(len(self._numbers), dtype=bool)
        off[[self._numbers[name] for name in without]] = True
        return [document.score(off) for document in self._documents]


class _Document:
    """Runs the whole program for each trial."""

    def __init__(
        self, example: Example, resolver: ResolverCore, metrics: Collection[str], match: Match
    ) -> None:
        analysis = resolver.analyse(example.given, example.parse)
        self.engine, self.facts, self.metrics = resolver.columns, resolver.facts(analysis), metrics
        self.names = [Constant(name) for name in resolver.ruleset.named]
        self.singletons = resolver.singletons
        self.spans = [analysis.mention(n, example.given.text) for n in range(1, len(analysis.phrases) + 1)]
        self.aligner = Aligner(example.key, example.given, singletons=resolver.singletons, match=match)
        self.disabled = self.engine.open(self.facts).rows(DISABLED)
        if self.engine.open(self.facts).rows(CONTRADICTION):
            example.resolved(resolver)  # It names the mentions in its error.

    def score(self, off: Mask) -> Scores:
        return self.scored(self.opened(off).rows(ENTITY))

    def opened(self, off: Mask) -> Database:
        disabled = {*self.disabled, *((self.names[number],) for number in np.flatnonzero(off))}
        return self.engine.open({**self.facts, DISABLED: list(disabled)})

    def scored(self, entity_rows: Sequence[Row]) -> Scores:
        entities = [[self.spans[number - 1] for number in members] for members in clusters(entity_rows)]
        aligned = self.aligner.align(
            [e for e in entities if len(e) > 1 or (self.singletons and e[0].kind != "event")]
        )
        return score_clusterings(aligned.key, aligned.response, self.metrics)


class _StagedDocument(_Document):
    """Remembers each stage by its input: mentions, firings, choices and scores."""

    def __init__(
        self, example: Example, resolver: ResolverCore, metrics: Collection[str], match: Match
    ) -> None:
        super().__init__(example, resolver, metrics, match)
        self.on_spans = np.zeros(len(self.names), dtype=bool)
        self.on_spans[_firings(self.engine.open(self.facts), _MENTION_VOTES, self.names)[:, 0]] = True
        size = int(self.on_spans.sum()) + 2  # Enough for every trial of one round of pruning.
        self.mentions = lru_cache(size)(self._mentions)
        self.pairs = lru_cache(size)(self._pairs)

    def score(self, off: Mask) -> Scores:
        pairs = self.pairs(self.mentions((off & self.on_spans).tobytes()))
        trial = np.packbits(off & pairs.fired).tobytes()
        if trial not in pairs.scores:
            chosen = _array(self.engine.open(pairs.choice_facts(off)), CHOSEN)
            choice = hashlib.sha256(chosen.tobytes()).digest()
            if choice not in pairs.by_choice:
                facts = {**pairs.constraints, CHOSEN: chosen}
                pairs.by_choice[choice] = self.scored(self.engine.open(facts).rows(ENTITY))
            pairs.scores[trial] = pairs.by_choice[choice]
        return pairs.scores[trial]

    def _mentions(self, off: bytes) -> tuple[Row, ...]:
        return tuple(sorted(self.opened(np.frombuffer(off, dtype=bool)).rows(MENTION)))

    def _pairs(self, mentions: tuple[Row, ...]) -> "_Pairs":
        return _Pairs(self.engine.open({**self.facts, MENTION: mentions}), self.names)


class _Pairs:
    """Where each link and vote fires, among one set of mentions."""

    def __init__(self, database: Database, names: Sequence[Constant]) -> None:
        self.constraints: dict[Signature, Any] = dict(database.derive([MENTION, *CONSTRAINTS]))
        self.strategy = database.rows(STRATEGY)
        pairs = _array(database, _OPEN_PAIR)
        links, link_places = _among(pairs, _firings(database, _LINKS, names))
        votes, vote_places = _among(pairs, _firings(database, _PAIR_VOTES, names))
        own = _firings(database, _OWN_VOTES, names)
        own = own[np.isin(own[:, 2], pairs[:, 1])]
        self.fired = np.zeros(len(names), dtype=bool)
        self.fired[np.concatenate([links[:, 0], votes[:, 0], own[:, 0]])] = True
        self.own = _weights(own, own[:, 2], pairs.max(initial=0) + 1, len(names))
        weights = _weights(votes, vote_places, len(pairs), len(names))
        # No trial can make a pair linkable that has no link and not a point in its favour.
        hopeful = weights.maximum(0).sum(axis=1) + self.own.maximum(0).sum(axis=1)[pairs[:, 1]] > 0
        hopeful[link_places] = True
        self.open, self.votes = pairs[hopeful], weights[np.flatnonzero(hopeful)]
        self.links, self.link_places = _among(self.open, links)
        self.scores: dict[bytes, Scores] = {}
        self.by_choice: dict[bytes, Scores] = {}

    def choice_facts(self, off: Mask) -> dict[Signature, Any]:
        """Pairs with no link and no points are left out, as choice would pass them over."""
        on = (~off).astype(np.int32)
        points = self.votes @ on + (self.own @ on)[self.open[:, 1]]
        linking, wanted = np.flatnonzero(~off[self.links[:, 0]]), points > 0
        totals = np.column_stack([self.open[wanted], points[wanted]])
        wanted[self.link_places[linking]] = True
        return {
            STRATEGY: self.strategy,
            _OPEN_PAIR: self.open[wanted],
            _POINTS: totals,
            _LINKS: self.links[linking],
        }


def _decides_as_shipped(resolver: ResolverCore) -> bool:
    """The stages follow two files of rules/, which a copy of that folder may have changed."""
    own, shipped = (
        [file.rules for file in files if PurePath(file.path).name in ("choice.lp", "clustering.lp")]
        for files in (resolver.ruleset.base_files, read_folder(locations.RULES))
    )
    return own == shipped


def _array(database: Database, signature: Signature) -> Ints:
    """A predicate's rows, sorted by the last argument first."""
    name, arity = signature
    return database.table(Atom(name, tuple(Variable(f"X{n}") for n in range(arity))), [])[0]


def _firings(database: Database, signature: Signature, names: Sequence[Constant]) -> Ints:
    """The rows of a link or vote, with each rule's number in place of its name."""
    rows = _array(database, signature)
    codes, which = np.unique(rows[:, 0], return_inverse=True)
    numbers: dict[object, int] = {name: number for number, name in enumerate(names)}
    rows[:, 0] = np.array([numbers[name] for name in database.decode(codes)], dtype=np.int64)[which]
    return rows


def _among(pairs: Ints, firings: Ints) -> tuple[Ints, Ints]:
    """The firings on these sorted pairs, and the place of each one's pair."""
    known, wanted = (rows[:, -1] << 32 | rows[:, -2] for rows in (pairs, firings))
    found = np.isin(wanted, known)
    return firings[found], np.searchsorted(known, wanted[found])


def _weights(firings: Ints, places: Ints, size: int, rules: int) -> Any:
    cells = (places.astype(np.int32), firings[:, 0].astype(np.int32))
    return csr_array((firings[:, 1].astype(np.int32), cells), shape=(size, rules))
