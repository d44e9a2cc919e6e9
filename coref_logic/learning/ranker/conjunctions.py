"""The tests that a vote may use, as bitsets over a table's rows, and the search for good conjunctions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from coref_logic.learning.ranker.softmax import Floats
from coref_logic.learning.tables.conditions import Indices, Mask, Test

Conjunction = tuple[int, ...]
"""Sorted numbers of tests."""

_THRESHOLDS = (0, 1, 2, 3, 5, 8, 12, 20, 40, 80, 200, 500)
_LEAST_ROWS = 12
_SAMPLE = 36_000


class Tests:
    """A column in `graded` gives one test, that it is above 0, which counts by the column's value."""

    def __init__(self, table: pd.DataFrame, *, denials: bool = True, graded: Collection[str] = ()) -> None:
        self.size = len(table)
        distinct: dict[bytes, Test] = {}
        for test in _all_tests(table.drop(columns=list(graded))):
            if test.value is False and not denials:
                continue
            holds = test.holds(table)
            if _LEAST_ROWS <= np.count_nonzero(holds) <= self.size - _LEAST_ROWS:
                distinct.setdefault(np.packbits(holds).tobytes(), test)
        steps = [Test(column, ">", 0) for column in graded]
        self.tests = [*distinct.values(), *steps]
        self.grades: dict[Conjunction, NDArray[np.float32]] = {
            (number,): table[column].to_numpy(np.float32, na_value=0)
            for number, column in enumerate(graded, len(distinct))
        }
        bits = b"".join([*distinct, *(np.packbits(test.holds(table)).tobytes() for test in steps)])
        self._bits = np.frombuffer(bits, dtype=np.uint8).reshape(len(self.tests), (self.size + 7) // 8)

    def values(self, conjunction: Conjunction, rows: Indices) -> NDArray[np.float32]:
        """How many times it counts on each of the rows where it holds."""
        return (
            self.grades[conjunction][rows] if conjunction in self.grades else np.ones(len(rows), np.float32)
        )

    def rows(self, conjunction: Conjunction) -> Indices:
        if not conjunction:
            return np.arange(self.size)
        bits = np.bitwise_and.reduce(self._bits[list(conjunction)])
        return np.flatnonzero(np.unpackbits(bits, count=self.size).view(bool))

    def count(self, conjunction: Conjunction) -> int:
        return int(np.bitwise_count(np.bitwise_and.reduce(self._bits[list(conjunction)])).sum())

    def at(self, rows: Indices, tests: Sequence[int] | None = None) -> Mask:
        """The truth of some tests, or of all, on some rows: tests by rows."""
        bits = self._bits if tests is None else self._bits[list(tests)]
        bit = np.uint8(128) >> (rows & 7).astype(np.uint8)
        truths: Mask = (bits.take(rows >> 3, axis=1) & bit) > 0
        return truths

    def simplest(self, conjunction: Conjunction) -> Conjunction:
        """Without the tests that the others imply."""
        count = self.count(conjunction) if len(conjunction) > 1 else -1
        shorter = combinations(conjunction, len(conjunction) - 1) if count >= 0 else ()
        return next((self.simplest(part) for part in shorter if self.count(part) == count), conjunction)


def conjoin(truths: Mask, conjunctions: Sequence[Conjunction]) -> Mask:
    joined = np.ones((len(conjunctions), truths.shape[1]), dtype=bool)
    for line, conjunction in zip(joined, conjunctions, strict=True):
        for test in conjunction:
            line &= truths[test]
    return joined


def promising(
    tests: Tests,
    slope: Floats,
    bend: Floats,
    kept: Collection[Conjunction],
    *,
    longest: int,
    random: np.random.Generator,
) -> Iterator[tuple[Conjunction, float]]:
    """Conjunctions that would lower the loss, each with its sign, the best of each parent first.

    A beam search on a sample of the rows that matter. Parts of the kept rules are parents too, so that a
    rule can be refined or have one test exchanged.
    """
    importance = np.abs(slope) + bend
    chance = np.minimum(1, importance * _SAMPLE / max(importance.sum(), 1e-9))
    rows = np.flatnonzero(random.random(tests.size) < chance)
    truths = tests.at(rows)
    numbers = truths.astype(np.float32)
    slopes, bends = ((values[rows] / chance[rows]).astype(np.float32) for values in (slope, bend))

    def children(parents: Sequence[Conjunction], each: int) -> list[tuple[float, Conjunction, float]]:
        covered = conjoin(truths, parents)
        total_slope, total_bend = (covered * slopes) @ numbers.T, (covered * bends) @ numbers.T
        gain = total_slope**2 / (total_bend + 4)
        best = np.argsort(-gain, axis=1, kind="stable")[:, :each]
        found = [
            (
                float(gain[line, test]),
                tuple(sorted({*parent, int(test)})),
                float(np.sign(total_slope[line, test])),
            )
            for line, parent in enumerate(parents)
            for test in best[line]
        ]
        return sorted(found, reverse=True)

    singles = children([()], len(tests.tests))
    levels = [singles[:60]]
    for length in range(2, longest + 1):
        fresh = [item[1] for item in (singles if length == 2 else levels[-1])[:150]]
        parts = [part for rule in kept for part in combinations(rule, length - 1)]
        parents = list(dict.fromkeys([*fresh, *parts]))
        levels.append(children(parents, 3) if parents else [])
    for rank in range(max(map(len, levels))):
        yield from (level[rank][1:] for level in levels if rank < len(level))


def _all_tests(table: pd.DataFrame) -> Iterable[Test]:
    denials = []
    for name, cells in table.items():
        column = str(name)
        if pd.api.types.is_bool_dtype(cells):
            yield Test(column, "=", True)
            denials.append(Test(column, "=", False))
        elif pd.api.types.is_numeric_dtype(cells):
            for threshold in _THRESHOLDS:
                yield from (Test(column, "<=", threshold), Test(column, ">", threshold))
        else:
            yield from (Test(column, "=", value) for value in cells.dropna().unique())
    # Last, so that of two tests that say the same, the one without "not" is used.
    yield from denials
