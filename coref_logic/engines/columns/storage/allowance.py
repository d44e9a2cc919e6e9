"""The memory that all the rules of a run hold together: its one limit, and its return."""

import ctypes
import gc
import sys
from collections.abc import Sequence

import numpy as np

from coref_logic.engines.columns.storage.index import Axis, Index
from coref_logic.engines.columns.storage.lazy_array import Column, Store
from coref_logic.engines.columns.storage.relation import Part, Relation
from coref_logic.engines.refusals import TOO_MUCH_MEMORY, refusal
from coref_logic.ruleset.syntax import Rule

BYTES, BYTES_PER_FACT = 600e6, 200
_MOST_BYTES_IN_A_ROW = 100
"""With its indexes. Weighing is slow, so it waits until rows that heavy would have filled the room."""
_HOLDERS = (Relation, Part, Column, Store, Index, Axis, dict, list, tuple)


class Allowance:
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
