"""What the rule learners read and write: a table of small codes, and rules that test its columns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Codes = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]
Weights = NDArray[np.float64]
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


def without_implied(conditions: Iterable[Test]) -> tuple[Test, ...]:
    tests = list(dict.fromkeys(conditions))
    return tuple(test for test in tests if not any(other != test and other.implies(test) for other in tests))


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    values: tuple[Cell, ...]
    """Those seen in training, sorted. A cell's code is its value's index, or `unknown`."""
    numeric: bool
    has_unknown: bool

    @property
    def unknown(self) -> int:
        return len(self.values)


@dataclass(frozen=True)
class MergedRows:
    columns: tuple[Column, ...]
    codes: Codes
    """Indexed by column, then by distinct row."""
    weights: Weights
    """Indexed by class (negative, positive), then by distinct row."""

    def reweighted(self, distinct: Indices, positive: Mask, weights: Weights | None = None) -> "MergedRows":
        """The table made of some original rows, each given by its distinct row, class and weight."""
        size = self.codes.shape[1]
        totals = np.bincount(distinct + size * positive, weights, 2 * size).reshape(2, size).astype(float)
        present = totals.any(axis=0)
        return replace(self, codes=self.codes.compress(present, 1), weights=totals.compress(present, 1))

    def passing(self, tests: Iterable[Test]) -> Indices:
        """The distinct rows that pass all of the tests."""
        rows = np.arange(self.codes.shape[1])
        for test in tests:
            index = self._positions[test.column]
            column, codes = self.columns[index], self.codes[index][rows]
            code = column.unknown if test.value is None else column.values.index(test.value)
            if test.operator == "<=":
                rows = rows[codes <= code]
            elif test.operator == ">":
                rows = rows[(codes > code) & (codes != column.unknown)]
            else:
                rows = rows[codes == code]
        return rows

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {column.name: index for index, column in enumerate(self.columns)}


RuleLearner = Callable[[MergedRows], list[LearnedRule]]
"""Gives the rules for the positive class, best first. A row of weight n counts as n equal rows."""


def merge_rows(
    table: pd.DataFrame, positive: Mask, weights: Weights | None = None
) -> tuple[MergedRows, Indices]:
    """The distinct rows, sorted so that the input's order cannot matter, and the one each row became.

    A column may be categorical, boolean or numeric, with NaN for an unknown value.
    """
    encoded = [_encode(name, table[name]) for name in table.columns]
    key, bound = np.zeros(len(table), dtype=np.int64), 1
    for column, codes in encoded:
        if bound * (column.unknown + 1) >= 2**63:
            key, bound = pd.factorize(key, sort=True)[0], len(table)
        key = key * (column.unknown + 1) + codes
        bound *= column.unknown + 1
    distinct, keys = pd.factorize(key, sort=True)
    example = np.empty(len(keys), dtype=np.intp)
    example[distinct] = np.arange(len(table))
    columns = tuple(column for column, _ in encoded)
    rows = MergedRows(columns, np.stack([codes[example] for _, codes in encoded]), np.zeros((2, len(keys))))
    return rows.reweighted(distinct, positive, weights), distinct


def _encode(name: str, cells: "pd.Series[Any]") -> tuple[Column, Codes]:
    codes, values = pd.factorize(cells, sort=True)
    numeric = pd.api.types.is_numeric_dtype(cells) and not pd.api.types.is_bool_dtype(cells)
    column = Column(name, tuple(values.tolist()), numeric, bool((codes < 0).any()))
    codes[codes < 0] = column.unknown
    return column, codes.astype(np.min_scalar_type(column.unknown))
