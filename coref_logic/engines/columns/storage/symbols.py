"""Values as integers. A number stands for itself; every other value gets a code beyond clingo's 32 bits."""

from collections.abc import Sequence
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


class Codes(dict[Value, int]):
    """The code of each value in one document, given out when first asked for."""

    def __init__(self) -> None:
        super().__init__({Constant("#inf"): INFIMUM, Constant("#sup"): SUPREMUM})
        self.symbols: dict[int, Value] = {code: value for value, code in self.items()}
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
