"""Derive predicates when they are first read, for a whole document or for one block of it."""

import ctypes
import gc
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, filterfalse, pairwise

import numpy as np

from coref_logic.engines.clingo_engine import reads, steps_for
from coref_logic.engines.columns.arrays import (
    INFIMUM,
    SUPREMUM,
    Codes,
    Column,
    Ints,
    Store,
    column_of,
    filled,
)
from coref_logic.engines.columns.earlier import Earlier
from coref_logic.engines.columns.frame import Memo, are_numbers
from coref_logic.engines.columns.planning import Plan, Planned, Plans
from coref_logic.engines.columns.relation import (
    EMPTY,
    Axis,
    Index,
    Part,
    Relation,
    Rows,
    from_lines,
    relation_of,
    union,
)
from coref_logic.engines.columns.steps import Context, Overlay, Source
from coref_logic.engines.grounding.client import ground
from coref_logic.engines.locality import SPANS
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.program import TOO_MUCH_MEMORY, Component, Refused, refusal
from coref_logic.logic import Facts, Signature
from coref_logic.ruleset.asp.printing import format_facts
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import Rule, atoms

_MANY_SPANS = 30_000
"""With fewer, looking for what can be let go costs time and saves little."""
_MOST_REMEMBERED = 300_000
"""Look-ups for a larger predicate would take too much memory to keep."""

MOST_ROUNDS, MOST_ROWS = 200, 200_000

Found = set[tuple[int, ...]]

BYTES, BYTES_PER_FACT = 600e6, 200
_MOST_BYTES_IN_A_ROW = 100
"""With its indexes. Weighing is slow, so it waits until rows that heavy would have filled the room."""
_HOLDERS = (Relation, Part, Column, Store, Index, Axis, dict, list, tuple)


class Whole:
    """One document. If `only` these predicates will be asked for, it keeps no more than they still need."""

    def __init__(
        self, plans: Plans, facts: Facts, only: Collection[Signature] = (), earlier: Earlier | None = None
    ) -> None:
        self.plans, self.facts, self._only, self.earlier = plans, facts, only, earlier
        self._spans = len(facts.get(SPANS, ()))
        self.codes = earlier.codes if earlier else Codes()
        self.allowance = Allowance(sum(map(len, facts.values())))
        self.relations: dict[Signature, Relation] = {}
        self.expected: set[Signature] = set()
        """Local predicates that will be read whole, and so are best collected in the same pass."""
        self._memo: Memo = {}
        self._sources: dict[Source, Relation] = {}
        self._parts: dict[int, Relation] = {}
        self.candidates: dict[int, Rows] = {}
        """Of each block, by its start: every pass needs them, and they are its dearest part."""
        self.held: list[object] = [self.relations, self._memo, self._sources, self._parts, self.candidates]

    @cached_property
    def cuts(self) -> list[int]:
        """Where each block starts, and the last ends. Every value lies in one, mention or not."""
        starts: list[int] = []
        if self._spans > (size := self.plans.block_size):
            starts = np.sort(self.relation(SPANS).columns[0].values)[size::size].tolist()
        return [INFIMUM, *starts, SUPREMUM + 1]

    def blocks(self) -> Iterator["Block"]:
        return (Block(self, low, high) for low, high in pairwise(self.cuts))

    def is_local(self, signature: Signature) -> bool:
        return len(self.cuts) > 2 and signature in self.plans.locality.positions

    def is_known(self, signature: Signature) -> bool:
        return signature in self.relations or signature in self.facts

    def answer(self, wanted: Collection[Signature]) -> list[Relation]:
        program = self.plans.program
        if len(self.cuts) > 2:
            self.expected.update(filter(self.is_local, wanted))
            for signature in program.needed(wanted, self.facts).difference(self.facts):
                self.expected |= self.plans.locality.read_whole.get(signature, set())
        with suppress(RecursionError):
            return [self.relation(signature) for signature in wanted]
        # A chain of helpers is deeper than Python's stack. Local ones take far more room whole, so go last.
        self._only, needed = (), program.needed(wanted, self.facts)
        in_order = [signature for signature in chain.from_iterable(program.components) if signature in needed]
        with suppress(RecursionError):
            for signature in filterfalse(self.is_local, in_order):
                self.relation(signature)
            return [self.relation(signature) for signature in wanted]
        self.expected.clear()
        for signature in in_order:
            self.relation(signature)
        return [self.relation(signature) for signature in wanted]

    def memo_for(self, relation: Relation) -> Memo:
        return self._memo if relation.size <= _MOST_REMEMBERED else {}

    def read(self, source: Source) -> Relation:
        found = self._sources.get(source)
        if found is None:
            found = self._sources[source] = source.select(self.relation(source.signature), self.codes)
        return found

    def relation(self, signature: Signature) -> Relation:
        if signature in self.relations:
            return self.relations[signature]
        if signature in self.facts:
            self.relations[signature] = relation_of(self.facts[signature], signature[1], self.codes)
            return self.relations[signature]
        if signature in self.plans.program.cycles:
            self._close(self.plans.program.cycles[signature])
        elif self.is_local(signature):
            self._collect(signature)
        else:
            parts: list[Part | None] = []
            for rule, plan in self.plans.of(signature, in_block=False):
                self.keep(rule, self.derive(rule, plan), parts)
            self.relations[signature] = _defined(signature, parts)
        found = self.relations[signature]
        if self._only and self._spans > _MANY_SPANS and found.size >= self._spans // 8:
            self._release()
        return found

    def _release(self) -> None:
        needed = self.plans.program.needed(self._only, self.relations.keys() | self.facts.keys())
        dropped = sum(self.relations.pop(signature).size for signature in self.relations.keys() - needed)
        if CANDIDATE not in needed:
            self.candidates.clear()
        for source in [source for source in self._sources if source.signature not in needed]:
            del self._sources[source]
        self._memo.clear()
        if dropped > _MOST_REMEMBERED:
            return_memory()

    def keep(self, rule: Rule, part: Part | None, parts: list[Part | None], *in_block: object) -> None:
        if part:
            parts.append(part)
            self.allowance.charge(rule, part.size, [parts, *self.held, *in_block])

    def derive(self, rule: Rule, plan: Plan | None) -> Part | None:
        try:
            if plan:
                return plan.derive(self)
        except Refused as cause:
            raise refusal(rule, cause) from None
        except Unsupported:
            pass
        return _as_part(self._ground([rule], {}, [rule.head.signature], ())[0])

    def derive_once(self, rule: Rule, number: int) -> Relation:
        """All that one rule of a local predicate derives, where it cannot be asked for one block."""
        if id(rule) not in self._parts:
            part = self.derive(*self.plans.of(rule.head.signature, in_block=False)[number])
            self._parts[id(rule)] = union([part] if part else [])
        return self._parts[id(rule)]

    def _collect(self, signature: Signature) -> None:
        passes = self.plans.locality.passes
        together = sorted(s for s in self.expected if passes[s] == passes[signature] and not self.is_known(s))
        self.expected.difference_update(together)  # so that a pass within this one leaves them alone
        pieces: dict[Signature, list[Relation]] = {s: [] for s in (signature, *together)}
        self._revise(pieces)
        for block in self.blocks() if pieces else ():
            for other, found in pieces.items():
                found.append(block.relation(other).detached())
        while pieces:
            other, found = pieces.popitem()
            self.relations[other] = _joined(found)

    def _revise(self, targets: dict[Signature, list[Relation]]) -> None:
        """Takes out the targets that the earlier run has, and derives them only where a change reaches."""
        if not (earlier := self.earlier):
            return
        reached = {s: earlier.reached(s, self.plans, self.relation) for s in targets}
        known = {s: anchors for s, anchors in reached.items() if anchors is not None}
        anchors = np.unique(np.concatenate([np.empty(0, np.int64), *known.values()]))
        for start in range(0, len(anchors), size := self.plans.block_size):
            block = Block(self, INFIMUM, SUPREMUM + 1, anchors[start : start + size])
            for signature in known:
                targets[signature].append(block.relation(signature).detached())
        for signature in known:
            rows, found = earlier.relations[signature], targets.pop(signature)
            if found and rows.size:
                rows = rows.select(
                    ~np.isin(rows.columns[self.plans.locality.positions[signature]].values, anchors)
                )
            self.relations[signature] = _joined([rows, *found])

    def so_far(self) -> Earlier:
        """A copy, since another thread may be asking this one questions. Its codes are taken last."""
        return Earlier(dict(self.relations), Codes(self.codes))

    def _close(self, cycle: Component) -> None:
        derived = [signature for signature in cycle if signature not in self.facts]
        looping: list[Planned] = []
        seeds: dict[Signature, Relation] = {}
        for signature in derived:
            plans = self.plans.of(signature, in_block=False)
            seeds[signature] = _defined(
                signature, [self.derive(*p) for p in plans if not reads(p[0], derived)]
            )
            looping += [planned for planned in plans if reads(planned[0], derived)]
        closed = shallow_closure(seeds, looping, self)
        if closed is None:
            rules = [rule for rule, _ in looping]
            closed = dict(zip(derived, self._ground(rules, seeds, derived, cycle), strict=True))
        self.relations.update(closed)
        for rule, _ in looping[:1]:
            self.allowance.charge(rule, sum(relation.size for relation in closed.values()), self.held)

    def _ground(
        self, rules: list[Rule], seeds: dict[Signature, Relation], wanted: list[Signature], cycle: Component
    ) -> list[Relation]:
        read = {atom.signature: None for rule in rules for atom in atoms(rule.body)}
        inputs = {signature: self.relation(signature) for signature in read if signature not in seeds} | seeds
        text = format_facts({signature: relation.rows(self.codes) for signature, relation in inputs.items()})
        answers = ground(text, list(steps_for(rules, cycle)), wanted)
        return [relation_of(rows, s[1], self.codes) for s, rows in zip(wanted, answers, strict=True)]


class Block:
    """The rows of local predicates whose anchors lie from `low` to just below `high`, or are `only` these."""

    def __init__(self, whole: Whole, low: int, high: int, only: Ints | None = None) -> None:
        self.whole, self.low, self.high, self._only = whole, low, high, only
        self.codes = whole.codes
        self._relations: dict[tuple[Signature, int], Relation] = {}
        self._memo: Memo = {}

    def memo_for(self, relation: Relation) -> Memo:
        return self._memo if relation.size <= _MOST_REMEMBERED else {}

    def read(self, source: Source) -> Relation:
        if source.anchored_at is None:
            return self.whole.read(source)
        return source.select(self.relation(source.signature, source.anchored_at), self.codes)

    def relation(self, signature: Signature, position: int | None = None) -> Relation:
        own = self.whole.plans.locality.positions.get(signature)
        position = own if position is None else position
        assert position is not None
        if (signature, position) not in self._relations:
            if position != own or self.whole.is_known(signature):
                found = self._part_of(self.whole.relation(signature), position)
            elif signature == CANDIDATE and self._only is None and self.low in self.whole.candidates:
                found = from_lines(self.whole.candidates[self.low].astype(np.int64))
            else:
                plans = self.whole.plans.of(signature, in_block=True)
                parts: list[Part | None] = []
                for number, (rule, plan) in enumerate(plans):
                    part = self._derive(rule, plan, number, position)
                    self.whole.keep(rule, part, parts, self._relations, self._memo)
                found = _defined(signature, parts)
                if signature == CANDIDATE and self._only is None:
                    self._remember(found)
            self._relations[signature, position] = found
        return self._relations[signature, position]

    def _part_of(self, relation: Relation, position: int) -> Relation:
        if not relation.size:
            return relation
        values = relation.columns[position].values
        inside = (
            (values >= self.low) & (values < self.high) if self._only is None else np.isin(values, self._only)
        )
        return relation.select(inside).detached()

    def _remember(self, pairs: Relation) -> None:
        if pairs.size and all(are_numbers(column.store.bounds) for column in pairs.columns):
            self.whole.candidates[self.low] = np.array([column.values for column in pairs.columns], np.int32)

    def _derive(self, rule: Rule, plan: Plan | None, number: int, position: int) -> Part | None:
        try:
            if plan and plan.start and plan.start.source.anchored_at is not None:
                return plan.derive(self)
        except Refused as cause:
            raise refusal(rule, cause) from None
        except Unsupported:
            pass
        return _as_part(self._part_of(self.whole.derive_once(rule, number), position))


def _defined(signature: Signature, parts: list[Part | None]) -> Relation:
    """The candidates become a table of their own, which every pair feature then picks from."""
    relation = union([part for part in parts if part])
    return relation.detached() if signature == CANDIDATE else relation


def _joined(pieces: Sequence[Relation]) -> Relation:
    found = [[column.values for column in piece.columns] for piece in pieces if piece.size]
    columns = [column_of(np.concatenate(values)) for values in zip(*found, strict=True)]
    return Relation(columns, len(columns[0].values)) if found else EMPTY


def _as_part(relation: Relation) -> Part | None:
    return Part(relation.columns, relation.size, True) if relation.size else None


def shallow_closure(
    seeds: Mapping[Signature, Relation], looping: Sequence[Planned], context: Context
) -> dict[Signature, Relation] | None:
    """All that follows from the seeds; None if the recursion is deep, large or not linear.

    Round by round, a short one is cheaper than a call to clingo.
    A linear rule reads one recursive atom, so any new row follows from a row of the round before.
    """
    plans = [(rule.head.signature, plan) for rule, plan in looping if plan]
    if len(plans) < len(looping) or any(
        sum(a.signature in seeds for a in atoms(r.body)) > 1 for r, _ in looping
    ):
        return None
    view = Overlay(seeds, context)
    known = {signature: _rows(Part(seed.columns, seed.size, True)) for signature, seed in seeds.items()}
    for _ in range(MOST_ROUNDS):
        new: dict[Signature, Found] = {signature: set() for signature in seeds}
        for signature, plan in plans:
            try:
                part = plan.derive(view)
            except (Refused, Unsupported):
                return None
            if part:
                if part.size + len(known[signature]) > MOST_ROWS:
                    return None
                new[signature] |= _rows(part) - known[signature]
                known[signature] |= new[signature]
        if not any(new.values()):
            return {signature: _relation(rows) for signature, rows in known.items()}
        view = Overlay({signature: _relation(rows) for signature, rows in new.items()}, context)
    return None


def _rows(part: Part) -> Found:
    if not part.columns:
        return {()} if part.size else set()
    return set(zip(*[filled(column, part.size).values.tolist() for column in part.columns], strict=True))


def _relation(rows: Found) -> Relation:
    return from_lines(np.array(list(rows), np.int64).T) if rows else EMPTY


class Allowance:
    """The one limit on the memory that all the rules of a run hold together."""

    def __init__(self, facts: int) -> None:
        self._bytes = BYTES + BYTES_PER_FACT * facts
        self._room, self._most_rows = self._bytes, 0
        self._largest: Rule | None = None

    def charge(self, rule: Rule, rows: int, held: Sequence[object]) -> None:
        """`held` is all that the run keeps, what the rule has just derived included."""
        if rows > self._most_rows:
            self._most_rows, self._largest = rows, rule
        self._room -= rows * _MOST_BYTES_IN_A_ROW
        if self._room < 0:
            self._room = self._bytes - _array_bytes(held)
            if self._room < 0:
                raise refusal(self._largest or rule, TOO_MUCH_MEMORY)


def _array_bytes(held: Sequence[object]) -> int:
    """Relations share their arrays and add indexes as they are read, so their rows say little."""
    seen: set[int] = set()
    total, level = 0, list(held)
    while level:
        new = {id(part): part for part in level if id(part) not in seen}
        seen.update(new)
        total += sum(part.nbytes for part in new.values() if isinstance(part, np.ndarray))
        level = gc.get_referents(*(part for part in new.values() if isinstance(part, _HOLDERS)))
    return total


def return_memory() -> None:
    """glibc keeps what NumPy has freed, where Python's own objects cannot use it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
