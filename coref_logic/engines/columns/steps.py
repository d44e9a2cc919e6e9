"""The steps of a plan. Each applies one condition to a frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from coref_logic.engines.columns.arrays import (
    FIRST_SYMBOL,
    INFIMUM,
    SUPREMUM,
    Codes,
    Column,
    Ints,
    column_of,
    filled,
    take,
)
from coref_logic.engines.columns.frame import (
    Frame,
    Memo,
    Positions,
    compare,
    contains,
    evaluate,
    extend,
    number,
    numbers_among,
    symbols_among,
    without_overflow,
)
from coref_logic.engines.columns.relation import Part, Relation, merged, picked, whole_index
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.program import Refused
from coref_logic.logic import Signature, Value
from coref_logic.ruleset.syntax import Term, Variable

_ROW = Variable("#row")
_SLICES = 8


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    """The rows that an atom can match: those with its constants and, if anchored there, in the block."""

    signature: Signature
    constants: tuple[tuple[int, Value], ...]
    anchored_at: int | None
    distinct: Positions = ()
    """If given, one row stands for all that agree at these positions."""

    def select(self, relation: Relation, codes: Codes) -> Relation:
        for position, value in self.constants:
            if relation.size:
                relation = relation.where(position, codes[value])
        return relation.one_for_each(self.distinct) if self.distinct and relation.size else relation


class Context(Protocol):
    codes: Codes

    def read(self, source: Source) -> Relation: ...

    def memo_for(self, relation: Relation) -> Memo: ...


class Overlay:
    """A context in which some predicates hold other rows."""

    def __init__(self, relations: Mapping[Signature, Relation], around: Context) -> None:
        self._relations, self._around, self.codes = relations, around, around.codes

    def read(self, source: Source) -> Relation:
        relation = self._relations.get(source.signature)
        return self._around.read(source) if relation is None else source.select(relation, self.codes)

    def memo_for(self, relation: Relation) -> Memo:
        return {}


class Step(Protocol):
    def apply(self, frame: Frame, context: Context) -> None: ...


def run(steps: Sequence[Step], frame: Frame, context: Context) -> Frame:
    for step in steps:
        if not frame.size:
            break
        step.apply(frame, context)
    return frame


def project(frame: Frame, terms: Sequence[Term], codes: Codes, *, unique: bool) -> Part | None:
    """The terms' values in the rows that stand."""
    if not frame.size:
        return None
    columns = [evaluate(term, frame, codes) for term in terms]
    if frame.mask is None:
        return Part(columns, frame.size, unique)
    rows = frame.mask.nonzero()[0]
    return picked(columns, rows, unique=unique) if len(rows) else None


@dataclass(frozen=True, slots=True)
class Match:
    """An atom: `keys` are looked up at `positions`, and `outputs` name the columns that it adds."""

    source: Source
    positions: Positions
    keys: tuple[Term, ...]
    outputs: tuple[tuple[int, str], ...]
    negated: bool
    keys_added: frozenset[str]
    """What tells several matches of one row apart."""

    def apply(self, frame: Frame, context: Context) -> None:
        relation = context.read(self.source)
        probes = [
            frame.columns[key.name]
            if type(key) is Variable
            else filled(evaluate(key, frame, context.codes), frame.size)
            for key in self.keys
        ]
        if not relation.size:
            frame.keep(self.negated)
        elif self.outputs:
            columns, multiplied = extend(frame, relation, self.positions, probes)
            for position, name in self.outputs:
                frame.columns[name] = columns[position]
            if multiplied:
                frame.keys |= self.keys_added
        elif probes:
            found = contains(frame, relation, self.positions, probes)
            frame.keep(~found if self.negated else found)
        else:
            frame.keep(not self.negated)


@dataclass(frozen=True, slots=True)
class Test:
    left: Term
    relation: str
    right: Term

    def apply(self, frame: Frame, context: Context) -> None:
        left, right = evaluate(self.left, frame, context.codes), evaluate(self.right, frame, context.codes)
        frame.keep(compare(left, self.relation, right, frame))


@dataclass(frozen=True, slots=True)
class Assign:
    name: str
    term: Term

    def apply(self, frame: Frame, context: Context) -> None:
        frame.columns[self.name] = filled(evaluate(self.term, frame, context.codes), frame.size)


@dataclass(frozen=True, slots=True)
class Count:
    """`name = low..high`."""

    name: str
    low: Term
    high: Term

    def apply(self, frame: Frame, context: Context) -> None:
        low, high = number(self.low, frame, context.codes), number(self.high, frame, context.codes)
        values = frame.multiply(np.maximum(high.values - low.values + 1, 0), low.values)
        frame.columns[self.name] = column_of(values, (low.store.bounds[0], high.store.bounds[1]))
        frame.keys |= {self.name}


@dataclass(frozen=True, slots=True)
class Gathering:
    """One element of an aggregate. `covers` are the variables that stand as whole terms."""

    steps: tuple[Step, ...]
    terms: tuple[Term, ...]
    covers: frozenset[str]


@dataclass(frozen=True, slots=True)
class Total:
    """`name = #function { elements }`, worked out once for each combination of the `outer` variables."""

    name: str
    function: str
    outer: tuple[str, ...]
    elements: tuple[Gathering, ...]

    def apply(self, frame: Frame, context: Context) -> None:
        frame.compact()
        if not frame.size:
            return
        columns, size, spread = [frame.columns[name] for name in self.outer], frame.size, None
        if not columns:
            size, spread = 1, np.zeros(size, np.int64)
        elif not frame.keys.issubset(self.outer) and not (index := whole_index(columns)).unique:
            rows = index.one_row_each()
            columns, size, spread = take(columns, rows), len(rows), (index.present.cumsum() - 1)[index.own]
        try:
            totals = self._totals(columns, size, context)
        except Refused:  # The totals are few even where what they add up is not.
            slices = np.array_split(np.arange(size), min(size, _SLICES))
            totals = np.concatenate(
                [self._totals(take(columns, rows), len(rows), context) for rows in slices]
            )
        frame.columns[self.name] = column_of(totals if spread is None else totals[spread])

    def _totals(self, columns: list[Column], size: int, context: Context) -> Ints:
        by_length: dict[int, list[Part]] = {}
        for element in self.elements:
            start = Frame(dict(zip(self.outer, columns, strict=True)), size, frozenset(), {})
            if part := self._tuples(element, run(element.steps, start, context), context.codes):
                by_length.setdefault(len(element.terms), []).append(part)
        return self._reduce(list(by_length.values()), size)

    def _tuples(self, element: Gathering, frame: Frame, codes: Codes) -> Part | None:
        """The element's tuples, each after the number of the outer row that it belongs to."""
        if not frame.size:
            return None
        frame.columns[_ROW.name] = column_of(
            np.arange(frame.size) if frame.origins is None else frame.origins
        )
        return project(frame, (_ROW, *element.terms), codes, unique=frame.keys <= element.covers)

    def _reduce(self, groups: list[list[Part]], size: int) -> Ints:
        totals = np.full(size, {"min": SUPREMUM, "max": INFIMUM}.get(self.function, 0))
        for parts in groups:
            if self.function == "count":
                totals += np.bincount(_values(merged(parts), 0), minlength=size)
            elif len(parts[0].columns) == 1:
                continue
            elif self.function == "sum":
                part = merged(parts)
                weights = filled(part.columns[1], part.size)
                numeric = max(map(abs, weights.store.bounds)) < FIRST_SYMBOL
                values = weights.values if numeric else weights.values * numbers_among(weights.values)
                np.add.at(totals, _values(part, 0), values)
            else:
                for part in parts:
                    weights = filled(part.columns[1], part.size)
                    if weights.store.bounds[1] >= FIRST_SYMBOL and symbols_among(weights.values).any():
                        raise Unsupported
                    extreme = np.minimum if self.function == "min" else np.maximum
                    extreme.at(totals, _values(part, 0), weights.values)
        return without_overflow(totals, None) if self.function == "sum" else totals


def _values(part: Part, position: int) -> Ints:
    return filled(part.columns[position], part.size).values
