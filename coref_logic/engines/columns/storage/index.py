"""Find rows by the values of some columns: by direct address where those are dense, else by search."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from coref_logic.engines.columns.storage.lazy_array import Bounds, Column, are_mates, column_of, row_numbers
from coref_logic.engines.columns.storage.symbols import Ints, Mask

_SCATTER = np.int64(0x9E3779B97F4A7C15 - 2**64)  # Fibonacci hashing
_FEW = 256
Rows = NDArray[np.int32]
"""Indexes take most of a long document's memory, so they hold their rows in half the usual width."""


class Axis:
    """Numbers the values of a column from 1. Others get a number that none has, or one outside `size`."""

    __slots__ = ("_distinct", "_offset", "_sieve", "size")

    def __init__(self, values: Ints, bounds: Bounds) -> None:
        low, high = bounds
        self._offset = 0 if 0 < low <= 1024 else low - 1
        self._distinct: Ints | None = None
        self._sieve: Mask | None = None
        self.size = high - self._offset + 2
        if self.size > 16 * len(values) + 2**17:
            ordered = np.sort(values)
            self._distinct = np.concatenate((ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]))
            self.size = len(self._distinct) + 2

    def locate(self, values: Ints) -> Ints:
        distinct = self._distinct
        if distinct is None:
            return values - self._offset if self._offset else values
        if len(values) <= _FEW:
            return _search(distinct, values)
        # Most values that are looked for are absent, and a hash rules those out far faster than a search.
        # Half of the hashes are negative, and count from the sieve's end.
        bits = min(len(distinct).bit_length() + 4, 22)
        if self._sieve is None:
            self._sieve = np.zeros(2**bits, bool)
            self._sieve[distinct * _SCATTER >> 64 - bits] = True
        hashes = values * _SCATTER
        hashes >>= 64 - bits
        likely = self._sieve[hashes].nonzero()[0]
        numbers = np.zeros(len(values), np.int64)
        numbers[likely] = _search(distinct, values[likely])
        return numbers

    def clamped(self, values: Ints) -> Ints:
        return np.minimum(np.maximum(self.locate(values), 0), self.size - 1)


def _search(distinct: Ints, values: Ints) -> Ints:
    places = distinct.searchsorted(values)
    return (places + 1) * (distinct.take(places, mode="clip") == values)  # type: ignore[no-any-return]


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
