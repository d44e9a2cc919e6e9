"""What the learners produce: rules that are conjunctions of tests on a table's columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Cell = str | bool | int | float


@dataclass(frozen=True, slots=True)
class Test:
    """`=` is for categories and booleans, `<=` and `>` for numbers. An unknown value fails all three."""

    column: str
    operator: Literal["=", "<=", ">", "is unknown"]
    value: Cell | None = None

    __test__ = False  # Not a class for pytest to collect.

    def __str__(self) -> str:
        return f"{self.column} {self.operator}" + ("" if self.value is None else f" {self.value}")

    def holds(self, table: pd.DataFrame) -> Mask:
        cells = table[self.column]
        if self.value is None:
            return cells.isna().to_numpy()
        compare = {"=": cells.eq, "<=": cells.le, ">": cells.gt}[self.operator]
        return compare(self.value).to_numpy(dtype=bool, na_value=False)

    def implies(self, other: "Test") -> bool:
        if (self.column, self.operator) != (other.column, other.operator):
            return False
        if (
            isinstance(self.value, int | float)
            and isinstance(other.value, int | float)
            and self.operator != "="
        ):
            return self.value <= other.value if self.operator == "<=" else self.value >= other.value
        return self == other


@dataclass(frozen=True, slots=True)
class LearnedRule:
    conditions: tuple[Test, ...]
    confidence: float
    """From 0 to 1: the share of covered rows that are positive, with Laplace's correction."""
    covered: int
    """The training rows that it covers and no earlier rule does."""
    right: int

    @classmethod
    def counted(cls, conditions: Iterable[Test], negative: float, positive: float) -> "LearnedRule":
        confidence = float((positive + 1) / (positive + negative + 2))
        return cls(without_implied(conditions), confidence, round(positive + negative), round(positive))

    def __str__(self) -> str:
        return f"{' and '.join(map(str, self.conditions)) or 'always'} ({self.right}/{self.covered})"


def without_implied(conditions: Iterable[Test]) -> tuple[Test, ...]:
    tests = list(dict.fromkeys(conditions))
    return tuple(test for test in tests if not any(other != test and other.implies(test) for other in tests))


def covered_by(rules: Sequence[LearnedRule], table: pd.DataFrame) -> Mask:
    """The rows that at least one of the rules covers."""
    holds = cache(lambda test: test.holds(table))
    covered = np.zeros(len(table), dtype=bool)
    for rule in rules:
        covered |= np.logical_and.reduce([holds(test) for test in rule.conditions])
    return covered
