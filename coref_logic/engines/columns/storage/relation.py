"""The rows of one predicate as columns, with the indexes and selections that rules have asked for."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coref_logic.engines.columns.storage.index import Index, distinct_rows, read
from coref_logic.engines.columns.storage.lazy_array import (
    Column,
    Store,
    are_mates,
    column_of,
    concatenate,
    filled,
    take,
)
from coref_logic.engines.columns.storage.symbols import Codes, Ints, Mask
from coref_logic.logic import Packed, Row

_MANY = 20_000


class Relation:
    """No row stands twice. An empty relation has no columns."""

    __slots__ = ("_indexes", "_selections", "_sorted", "columns", "size")

    def __init__(self, columns: Sequence[Column], size: int) -> None:
        self.columns = _as_table(columns) if len(columns) == 2 and not are_mates(*columns) else columns
        self.size = size
        self._indexes: dict[tuple[tuple[int, ...], bool], Index] = {}
        self._selections: dict[object, Relation] = {}
        self._sorted: Relation | None = None

    def index(self, positions: tuple[int, ...], paired: bool = False) -> Index:
        found = self._indexes.get((positions, paired))
        if found is None:
            found = Index([self.columns[position] for position in positions], paired=paired)
            self._indexes[positions, paired] = found
        return found

    def where(self, position: int, code: int) -> "Relation":
        found = self._selections.get((position, code))
        if found is None:
            found = self._selections[position, code] = self.select(self.columns[position].values == code)
        return found

    def one_for_each(self, positions: tuple[int, ...]) -> "Relation":
        key = frozenset(positions)
        if key not in self._selections:
            rows = distinct_rows([self.columns[position] for position in sorted(positions)])
            if rows is None:
                return self
            self._selections[key] = Relation(take(self.columns, rows), len(rows))
        return self._selections[key]

    def within(self, position: int, low: int, high: int) -> "Relation":
        if not self.size:
            return self
        values = self.columns[position].values
        return self.select((values >= low) & (values < high)).detached()

    def detached(self) -> "Relation":
        """The same rows, free of the larger table that they were picked from."""
        return Relation([column_of(column.values) for column in self.columns], self.size)

    def in_order(self) -> "Relation":
        """The same rows, sorted by the last argument first."""
        if self._sorted is None:
            order = np.lexsort([column.values for column in self.columns])
            self._sorted = Relation(take(self.columns, order), self.size)
        return self._sorted

    def select(self, mask: Mask) -> "Relation":
        rows = mask.nonzero()[0]
        return Relation(take(self.columns, rows), len(rows)) if len(rows) else EMPTY

    def rows(self, codes: Codes) -> list[Row]:
        if not self.columns:
            return [()] * self.size
        return list(zip(*(codes.decode(column.values) for column in self.columns), strict=True))


EMPTY = Relation((), 0)


def _as_table(columns: Sequence[Column]) -> list[Column]:
    first, second = (Store(column.values) for column in columns)
    first.mate = second
    return [Column(first), Column(second)]


def relation_of(rows: Sequence[Row], arity: int, codes: Codes) -> Relation:
    if isinstance(rows, Packed):
        return Relation([column_of(codes.unpack(*column)) for column in rows.columns], len(rows))
    return from_lines(codes.encode(rows, arity)) if len(rows) else EMPTY


def from_lines(lines: Ints) -> Relation:
    return Relation([Column(Store(line)) for line in lines], lines.shape[1])


class Part(NamedTuple):
    """What one rule derived. A number stands for a column that holds nothing else."""

    columns: Sequence[Column | int]
    size: int
    unique: bool


def union(parts: Sequence[Part]) -> Relation:
    if not parts:
        return EMPTY
    columns, size, _ = merged(parts)
    return Relation([filled(column, size) for column in columns], size)


def merged(parts: Sequence[Part]) -> Part:
    """The rows of all the parts, each once."""
    if len(parts) == 1:
        return _without_repeats(parts[0])
    # Parts that differ in a constant, as named rules do, cannot share a row.
    fixed = [n for n in range(len(parts[0].columns)) if all(type(p.columns[n]) is int for p in parts)]
    groups: dict[tuple[Column | int, ...], list[Part]] = {}
    for part in parts:
        groups.setdefault(tuple([part.columns[n] for n in fixed]), []).append(part)
    return stacked([_merged_group(group, fixed) for group in groups.values()])


def _merged_group(parts: Sequence[Part], fixed: Sequence[int]) -> Part:
    if len(parts) == 2 and parts[0].size + parts[1].size > _MANY and parts[0].unique and parts[1].unique:
        # Rows that went to one rule or the other by their first argument, as reweighted votes do.
        one, other = ([filled(part.columns[0], part.size)] for part in parts)
        index = Index(other)
        if not read(index.present, index.slots(one)).any():
            return stacked(parts, fixed)._replace(unique=True)
    return _without_repeats(stacked(parts, fixed))


def stacked(parts: Sequence[Part], fixed: Sequence[int] = ()) -> Part:
    if len(parts) == 1:
        return parts[0]
    sizes = [part.size for part in parts]
    columns = concatenate([part.columns for part in parts], sizes)
    return Part([parts[0].columns[n] if n in fixed else c for n, c in enumerate(columns)], sum(sizes), False)


def _without_repeats(part: Part) -> Part:
    if part.unique or part.size == 1:
        return part
    varying = [column for column in part.columns if isinstance(column, Column)]
    rows = distinct_rows(varying) if varying else np.zeros(1, np.int64)
    return part if rows is None else picked(part.columns, rows, unique=True)


def picked(columns: Sequence[Column | int], rows: Ints, *, unique: bool) -> Part:
    taken = iter(take([column for column in columns if isinstance(column, Column)], rows))
    return Part([next(taken) if isinstance(c, Column) else c for c in columns], len(rows), unique)
