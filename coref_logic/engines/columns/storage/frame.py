"""The partial solutions of a rule's body: a column for each variable, and a mask of the rows that stand."""

from typing import Any

import numpy as np

from coref_logic.engines.columns.storage.lazy_array import Column, take
from coref_logic.engines.columns.storage.symbols import Ints, Mask
from coref_logic.engines.refusals import TOO_LARGE, Refused

MOST_ROWS = 12_000_000
"""How many rows one condition may add."""

Memo = dict[Any, Any]


class Frame:
    """Conditions narrow the mask and leave the columns as they are for as long as they can.

    So rules that start from one predicate see the same columns, and share their look-ups through `memo`.
    Rows outside the mask hold arbitrary values.
    """

    __slots__ = ("columns", "keys", "mask", "memo", "origins", "size")

    def __init__(self, columns: dict[str, Column], size: int, keys: frozenset[str], memo: Memo) -> None:
        self.columns = columns
        self.size = size
        self.keys = keys
        """Variables that, with `origins` where it matters, tell the rows apart."""
        self.memo = memo
        self.mask: Mask | None = None
        self.origins: Ints | None = None
        """For each row, the first frame's row that it came from; None while that is itself."""

    def keep(self, mask: Mask | bool) -> None:
        if not isinstance(mask, bool):
            self.mask = mask if self.mask is None else self.mask & mask
        elif not mask:
            self.size = 0

    def compact(self) -> None:
        if self.mask is not None and self.size:
            self.reorder(self.mask.nonzero()[0])

    def reorder(self, rows: Ints) -> None:
        """Go on with these rows, which may repeat."""
        self.columns = dict(zip(self.columns, take(self.columns.values(), rows), strict=True))
        self.origins = rows if self.origins is None else self.origins[rows]
        self.size, self.mask, self.memo = len(rows), None, {}

    def multiply(self, counts: Ints, starts: Ints, allowance: int = 0) -> Ints:
        """Repeat each row `counts` times, and number its copies from `starts`."""
        if self.mask is not None:
            counts = counts * self.mask
        ends = counts.cumsum()
        if ends[-1] > MOST_ROWS + self.size + allowance:
            raise Refused(TOO_LARGE)
        rows = np.arange(self.size).repeat(counts)
        self.reorder(rows)
        return (starts + counts - ends)[rows] + np.arange(len(rows))  # type: ignore[no-any-return]

    def survivors(self, size: int) -> Mask:
        """Which of the first frame's `size` rows have a solution."""
        if self.size and self.origins is None:
            return np.ones(size, bool) if self.mask is None else self.mask
        found = np.zeros(size, bool)
        if self.size and self.origins is not None:
            found[self.origins if self.mask is None else self.origins[self.mask]] = True
        return found
