"""The rows of one predicate as columns, with the indexes and selections that rules have asked for."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coref_logic.engines.columns.arrays import (
    Bounds,
    Codes,
    Column,
    Ints,
    Mask,
    Store,
    are_mates,
    column_of,
    concatenate,
    filled,
    row_numbers,
    take,
)
from coref_logic.logic import Packed, Row

Rows = NDArray[np.int32]
"""Indexes take most of a long document's memory, so they hold their rows in half the usual width."""


class Axis:
    """Numbers the values of a column from 1. Others get a number that none has, or one outside `size`."""

    __slots__ = ("_distinct", "_offset", "size")

    def __init__(self, values: Ints, bounds: Bounds) -> None:
        low, high = bounds
        self._offset = 0 if 0 < low <= 1024 else low - 1
        self._distinct: Ints | None = None
        self.size = high - self._offset + 2
        if self.size > 16 * len(values) + 2**17:
            ordered = np.sort(values)
            self._distinct = np.concatenate((ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]))
            self.size = len(self._distinct) + 2

    def locate(self, values: Ints) -> Ints:
        distinct = self._distinct
        if distinct is None:
            return values - self._offset if self._offset else values
        places = distinct.searchsorted(values)
        return (places + 1) * (distinct.take(places, mode="clip") == values)  # type: ignore[no-any-return]

    def clamped(self, values: Ints) -> Ints:
        return np.minimum(np.maximum(self.locate(values), 0), self.size - 1)


class Index:
    """Gives each key a slot, and knows the rows in each slot.

    A `paired` index is over two mates, and may only be asked about mates of the same table.
    """

    __slots__ = ("_axes", "_last", "_order", "_row", "own", "paired", "present", "unique")

    def __init__(self, columns: Sequence[Column], *, paired: bool = False) -> None:
        self.paired = paired
        self._axes: list[tuple[Axis | None, Axis]] = []
        self._last: Axis | None = None
        self._row: Rows | None = None
        self._order: tuple[Rows, Rows, Rows] | None = None
        if paired:
            self.own, size = row_numbers(columns[0]), len(columns[0].store.values)
        else:
            self.own, size = self._number(columns)
        self.present: Mask = np.zeros(size, bool)
        self.present[self.own] = True
        self.unique = np.count_nonzero(self.present) == len(self.own)

    def _number(self, columns: Sequence[Column]) -> tuple[Ints, int]:
        """Pack the columns into one number, renumbering what has been packed if the next would overflow."""
        keys, size = columns[0].values, 1
        for column in columns:
            axis, squeeze = Axis(column.values, column.store.bounds), None
            if size * axis.size >= 2**62:
                squeeze = Axis(keys, (0, size))
                keys, size = squeeze.locate(keys), squeeze.size
            numbers = axis.locate(column.values)
            keys, size = (keys * axis.size + numbers if self._axes else numbers), size * axis.size
            self._axes.append((squeeze, axis))
        if len(columns) == 1:
            return keys, size
        self._last = Axis(keys, (1, size))
        return self._last.locate(keys), self._last.size

    def slots(self, columns: Sequence[Column]) -> Ints | None:
        """The slot of each row's key, for `read`; None if each row's is its own number."""
        if self.paired:
            return columns[0].picks
        first = self._axes[0][1]
        if self._last is None:
            return first.locate(columns[0].values)
        keys = first.clamped(columns[0].values)
        for (squeeze, axis), column in zip(self._axes[1:], columns[1:], strict=True):
            keys = (squeeze.clamped(keys) if squeeze else keys) * axis.size + axis.clamped(column.values)
        return self._last.locate(keys)

    @property
    def row(self) -> Rows:
        """One row of each slot; row 0 where it has none."""
        if self._row is None:
            self._row = np.zeros(len(self.present), np.int32)
            self._row[self.own] = np.arange(len(self.own))
        return self._row

    def one_row_each(self) -> Ints:
        return self.row[self.present].astype(np.int64)

    @property
    def groups(self) -> tuple[Rows, Rows, Rows]:
        """The rows sorted by slot, and for each slot where its rows start and how many they are."""
        if self._order is None:
            counts = np.bincount(self.own, minlength=len(self.present))
            order, starts = self.own.argsort(kind="stable"), counts.cumsum() - counts
            self._order = (order.astype(np.int32), starts.astype(np.int32), counts.astype(np.int32))
        return self._order


def read(table: np.ndarray, slots: Ints | None) -> np.ndarray:
    found = table if slots is None else table.take(slots, mode="clip")
    return found if found.dtype == bool else found.astype(np.int64, copy=False)


def whole_index(columns: Sequence[Column]) -> Index:
    """An index for telling the columns' own rows apart."""
    for position in range(len(columns) - 1):
        if are_mates(columns[position], columns[position + 1]):
            by_pair = Index(columns[position : position + 2], paired=True)
            others = [*columns[:position], *columns[position + 2 :]]
            if by_pair.unique or not others:
                return by_pair
            return Index([numbered(by_pair), *others])
    return Index(columns)


def numbered(index: Index) -> Column:
    return column_of(index.own, (0, len(index.present)))


def distinct_rows(columns: Sequence[Column]) -> Ints | None:
    """One row for each combination of values; None if no two rows are alike."""
    index = whole_index(columns)
    return None if index.unique else index.one_row_each()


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
    return stacked([_without_repeats(stacked(group, fixed)) for group in groups.values()])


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
