"""The steps of a plan. Each applies one condition to a frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from coref_logic.engines.columns.joins import Positions, contains, extend
from coref_logic.engines.columns.storage.frame import Frame, Memo
from coref_logic.engines.columns.storage.lazy_array import column_of, filled
from coref_logic.engines.columns.storage.relation import Part, Relation, picked
from coref_logic.engines.columns.storage.symbols import Codes
from coref_logic.engines.columns.terms import compare, evaluate, number
from coref_logic.logic import Signature, Value
from coref_logic.ruleset.syntax import Term, Variable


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
