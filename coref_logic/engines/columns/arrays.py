"""Values as integers, in columns that remember which rows they hold and copy nothing until they are read.

A number stands for itself; every other value gets a code beyond clingo's 32 bits.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from coref_logic.logic import Constant, Row, Value

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

LEAST_NUMBER, GREATEST_NUMBER = -(2**31), 2**31 - 1
FIRST_SYMBOL = 2**32
# What `#max` and `#min` of nothing give. As in clingo, they lie below and above all other values.
INFIMUM, SUPREMUM = -(2**33), 2**33
_MANY = 1_000

Bounds = tuple[int, int]


class Codes(dict[Value, int]):
    """The code of each value in one document, given out when first asked for."""

    def __init__(self, given: Mapping[Value, int] | None = None) -> None:
        super().__init__(given or {Constant("#inf"): INFIMUM, Constant("#sup"): SUPREMUM})
        self.symbols: dict[int, Value] = {code: value for value, code in self.items() if value != code}
        self._counts: dict[range, Ints] = {}

    def __missing__(self, value: Value) -> int:
        if isinstance(value, int | np.integer):
            code = int(value)
        else:
            code = FIRST_SYMBOL + len(self.symbols)
            self.symbols[code] = value
        self[value] = code
        return code

    def encode(self, rows: Sequence[Row], arity: int) -> Ints:
        """The codes, with a line for each argument."""
        if hasattr(rows, "__array__"):
            flat = np.asarray(rows, np.int64)
        else:
            flat = np.fromiter(map(self.__getitem__, chain.from_iterable(rows)), np.int64, len(rows) * arity)
        return flat.reshape(len(rows), arity).T.copy()

    def unpack(self, cells: Sequence[int], values: Sequence[Value]) -> Ints:
        """The codes of a packed column. Most facts have a row for each span, and so share their first."""
        if isinstance(cells, range) and not values:
            return self._counts.setdefault(cells, np.arange(cells.start, cells.stop))
        numbers = np.array(cells, np.int64)
        return np.array([self[value] for value in values])[numbers] if values else numbers

    def decode(self, codes: Ints) -> list[Value]:
        if len(codes) > _MANY and (high := int(codes.max())) - (low := int(codes.min())) < len(codes) // 2:
            # One object for each value, not for each row: the pairs of a novel are millions.
            values = np.fromiter(self.decode(np.arange(low, high + 1)), object)
            return values[codes - low].tolist()  # type: ignore[no-any-return]
        numbers = codes.tolist()
        return list(map(self.symbols.get, numbers, numbers))


class Store:
    """An array that columns pick from.

    With its `mate` it forms a table of pairs in which no pair stands twice. Two columns that pick the same
    rows of such a table are known by those row numbers alone, so joining them takes no search.
    """

    __slots__ = ("_bounds", "mate", "values")

    def __init__(self, values: Ints, bounds: Bounds | None = None) -> None:
        self.values = values
        self.mate: Store | None = None
        self._bounds = bounds

    @property
    def bounds(self) -> Bounds:
        if self._bounds is None:
            self._bounds = (int(np.minimum.reduce(self.values)), int(np.maximum.reduce(self.values)))
        return self._bounds


class Column:
    """The rows `picks` of a store, or all of them. No column is empty."""

    __slots__ = ("_values", "picks", "store")

    def __init__(self, store: Store, picks: Ints | None = None) -> None:
        self.store = store
        self.picks = picks
        self._values = store.values if picks is None else None

    @property
    def values(self) -> Ints:
        if self._values is None:
            self._values = self.store.values[self.picks]
        return self._values


def column_of(values: Ints, bounds: Bounds | None = None) -> Column:
    return Column(Store(values, bounds))


def filled(value: Column | int, size: int) -> Column:
    if isinstance(value, Column):
        return value
    values = np.empty(size, np.int64)
    values.fill(value)
    return column_of(values, (value, value))


def are_mates(first: Column, second: Column) -> bool:
    return first.store.mate is second.store and first.picks is second.picks


def row_numbers(column: Column) -> Ints:
    return np.arange(len(column.store.values)) if column.picks is None else column.picks


def take(columns: Iterable[Column], rows: Ints | None) -> list[Column]:
    """The given rows of each column, or all. Columns that picked the same rows still do."""
    if rows is None:
        return list(columns)
    composed = {id(None): rows}
    taken = []
    for column in columns:
        picks = composed.get(id(column.picks))
        if picks is None:
            picks = composed[id(column.picks)] = column.picks[rows]  # type: ignore[index]
        taken.append(Column(column.store, picks))
    return taken


def concatenate(parts: Sequence[Sequence[Column | int]], sizes: Sequence[int]) -> list[Column]:
    """The parts one below the other. A number stands for a column that holds nothing else."""
    joined: list[Column] = []
    shared_picks: dict[tuple[int, ...], Ints] = {}
    for pieces in zip(*parts, strict=True):
        if all(type(piece) is int for piece in pieces):
            if () not in shared_picks:
                shared_picks[()] = np.arange(len(sizes)).repeat(sizes)
            joined.append(Column(Store(np.array(pieces), (min(pieces), max(pieces))), shared_picks[()]))
            continue
        columns = [filled(piece, size) for piece, size in zip(pieces, sizes, strict=True)]
        store = columns[0].store
        if all(column.store is store for column in columns):
            key = (len(store.values), *[id(column.picks) for column in columns])
            if key not in shared_picks:
                shared_picks[key] = np.concatenate([row_numbers(column) for column in columns])
            joined.append(Column(store, shared_picks[key]))
        else:
            joined.append(column_of(np.concatenate([column.values for column in columns])))
    return joined
