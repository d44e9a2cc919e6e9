"""C4.5 (Quinlan 1993, with the 1996 penalty on thresholds): grows a tree by gain ratio, and prunes it by
pessimistic estimates of its errors.
"""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
from scipy.special import xlogy

from coref_logic.learning.tables.conditions import Column, Indices, MergedRows, Test, Weights

_CONFIDENCE_FACTOR = 0.25
"""A lower one prunes more."""
_MIN_CASES = 2 - 1e-6
"""A test needs two branches with this many rows each."""


@dataclass(frozen=True, slots=True)
class Cases:
    """The rows at a node. Below a test on a value that it lacks, a row has only part of its weight."""

    rows: Indices
    weights: Weights
    """Indexed by class (negative, positive), then like `rows`."""


@dataclass(frozen=True, slots=True)
class Split:
    """One branch for each value of a column or, given a threshold's code, one for each side of it."""

    index: int
    column: Column
    threshold: int | None = None

    @property
    def tests(self) -> list[Test]:
        name, values = self.column.name, self.column.values
        if self.threshold is None:
            return [Test(name, "=", value) for value in values]
        return [Test(name, "<=", values[self.threshold]), Test(name, ">", values[self.threshold])]

    def divide(self, table: MergedRows, cases: Cases) -> list[Cases]:
        """A row whose value is unknown goes down every branch, in the proportions of the known rows."""
        codes = table.codes[self.index][cases.rows]
        unknown = codes == self.column.unknown
        size = len(self.column.values) if self.threshold is None else 2
        branches = codes if self.threshold is None else np.where(unknown, size, codes > self.threshold)
        if not unknown.any():
            members = [(branches == branch).nonzero()[0] for branch in range(size)]
            return [Cases(cases.rows[some], cases.weights.take(some, axis=1)) for some in members]
        known = np.bincount(branches, cases.weights.sum(axis=0), size + 1)[:size]
        shares = known / known.sum() if known.any() else np.full(size, 1 / size)
        parts = []
        for branch, share in enumerate(shares):
            part = (branches == branch) + share * unknown
            some = part.nonzero()[0]
            parts.append(Cases(cases.rows[some], cases.weights.take(some, axis=1) * part[some]))
        return parts


class Splitter:
    """Counts all values of all columns in one histogram, where each column has a last bin for `unknown`."""

    def __init__(self, table: MergedRows) -> None:
        self._table = table
        sizes = np.array([column.unknown + 1 for column in table.columns])
        self._unknown = sizes.cumsum() - 1
        self._first = self._unknown + 1 - sizes
        self._numeric = [index for index, column in enumerate(table.columns) if column.numeric]
        # A column with nearly a value for each row gains much and means little, so it sets no standard.
        self._ordinary = sizes - 1 < 0.3 * table.weights.sum()
        self._ordinary[self._numeric] = True

    def best(self, cases: Cases) -> Split | None:
        """Of the tests with at least the average gain, the one with the highest gain ratio."""
        bins, total = self._histogram(cases), cases.weights.sum()
        unknown = bins[:, self._unknown].sum(axis=0)
        bins[:, self._unknown] = 0
        sizes = bins.sum(axis=0)
        gain = _entropy(np.add.reduceat(bins, self._first, axis=1)) - np.add.reduceat(
            _entropy(bins), self._first
        )
        spread = np.add.reduceat(_x_log_x(sizes), self._first)
        usable = np.add.reduceat(sizes >= _MIN_CASES, self._first) >= 2
        thresholds = {}
        for index in self._numeric:
            cut = self._threshold(
                self._table.columns[index], bins[:, self._first[index] : self._unknown[index]]
            )
            usable[index] = cut is not None
            if cut:
                thresholds[index], gain[index], spread[index] = cut
        if not usable.any():
            return None
        standard = usable & self._ordinary
        usable &= gain >= gain[standard if standard.any() else usable].mean() - 1e-3 * total
        information = _x_log_x(total) - spread - _x_log_x(unknown)
        ratio = np.divide(gain, information, out=np.zeros_like(gain), where=usable)
        index = int(ratio.round(12).argmax())
        return (
            Split(index, self._table.columns[index], thresholds.get(index)) if ratio[index] > 1e-6 else None
        )

    def _histogram(self, cases: Cases) -> Weights:
        bins = np.zeros((2, self._unknown[-1] + 1))
        step = 2**18 // len(self._first) + 1
        for label, weights in enumerate(cases.weights):
            present = weights.nonzero()[0]
            for start in range(0, len(present), step):
                some = present[start : start + step]
                codes = self._table.codes.take(cases.rows[some], axis=1) + self._first[:, None]
                bins[label] += np.bincount(codes.ravel(), np.tile(weights[some], len(codes)), bins.shape[1])
        return bins

    def _threshold(self, column: Column, bins: Weights) -> tuple[int, float, float] | None:
        """The best cut's code, its gain less the bits that name it, and the sum of x log x over its sides."""
        present = np.flatnonzero(bins.any(axis=0))
        known = bins.sum(axis=1, keepdims=True)
        below = bins[:, present[:-1]].cumsum(axis=1)
        above = np.maximum(known - below, 0)
        least = max(_MIN_CASES, min(0.05 * known.sum(), 25) - 1e-6)
        cuts = np.flatnonzero(np.minimum(below.sum(axis=0), above.sum(axis=0)) >= least)
        if not len(cuts):
            return None
        gains = (_entropy(known) - _entropy(below) - _entropy(above) - np.log2(len(cuts)))[cuts]
        if gains.max() <= 1e-9:
            return None
        cut = cuts[gains.argmax()]
        # The threshold is the largest value of the whole table that does not pass the midpoint.
        values: Any = column.values
        low, high = present[cut], present[cut + 1]
        code = bisect_right(values, (values[low] + values[high]) / 2, low + 1, high) - 1
        return code, gains.max(), _x_log_x(below[:, cut].sum()) + _x_log_x(above[:, cut].sum())


def _x_log_x(x: Any) -> Any:
    return xlogy(x, x) / np.log(2)


def _entropy(counts: Weights) -> Any:
    """The bits that the classes of all the rows take, for each pair of negative and positive counts."""
    return _x_log_x(counts[0] + counts[1]) - _x_log_x(counts[0]) - _x_log_x(counts[1])


@dataclass(frozen=True)
class Node:
    negative: float
    positive: float
    probability: float
    """The share of positive rows. A leaf that no row reached has its parent's."""
    split: Split | None = None
    children: tuple["Node", ...] = ()
    """One for each of `split.tests`."""

    @property
    def weight(self) -> float:
        return self.negative + self.positive

    @cached_property
    def leaves(self) -> list["Node"]:
        return [leaf for child in self.children for leaf in child.leaves] or [self]

    @cached_property
    def bounds(self) -> tuple[float, float]:
        """The lowest and the highest probability that it can give a row."""
        probabilities = [leaf.probability for leaf in self.leaves]
        return min(probabilities), max(probabilities)


def build_tree(table: MergedRows) -> Node:
    cases = Cases(np.arange(table.codes.shape[1]), table.weights)
    grown = _grow(table, Splitter(table), cases, 0)
    return _prune(table, grown, cases, 0)


def _leaf(cases: Cases, inherited: float) -> Node:
    negative, positive = cases.weights.sum(axis=1).tolist()
    return Node(negative, positive, positive / (negative + positive) if len(cases.rows) else inherited)


def _errors(node: Node) -> float:
    return sum(min(leaf.negative, leaf.positive) for leaf in node.leaves)


def _grow(table: MergedRows, splitter: Splitter, cases: Cases, inherited: float) -> Node:
    leaf = _leaf(cases, inherited)
    split = splitter.best(cases) if _errors(leaf) > 1e-3 else None
    if split is None:
        return leaf
    children = tuple(_grow(table, splitter, part, leaf.probability) for part in split.divide(table, cases))
    tree = replace(leaf, split=split, children=children)
    return tree if _errors(tree) < _errors(leaf) - 1e-3 else leaf


def _prune(table: MergedRows, node: Node, cases: Cases, inherited: float) -> Node:
    """From the leaves up, a subtree gives way to a leaf or to its largest branch when that is no worse."""
    leaf = _leaf(cases, inherited)
    if node.split is None:
        return leaf
    parts = zip(node.children, node.split.divide(table, cases), strict=True)
    children = tuple(_prune(table, child, part, leaf.probability) for child, part in parts)
    tree = replace(leaf, split=node.split, children=children)
    largest = max(children, key=lambda child: child.weight)
    as_tree = sum(pessimistic_errors(end.weight, _errors(end)) for end in tree.leaves)
    as_branch = _errors_on(table, largest, cases)
    # C4.5 grants the simpler tree a tenth of an error.
    if pessimistic_errors(leaf.weight, _errors(leaf)) <= min(as_tree, as_branch) + 0.1:
        return leaf
    return _prune(table, largest, cases, inherited) if as_branch <= as_tree + 0.1 else tree


def _errors_on(table: MergedRows, node: Node, cases: Cases) -> float:
    if node.split is None:
        leaf = _leaf(cases, 0)
        return pessimistic_errors(leaf.weight, _errors(leaf))
    parts = zip(node.children, node.split.divide(table, cases), strict=True)
    return sum(_errors_on(table, child, part) for child, part in parts)


def pessimistic_errors(cases: float, errors: float) -> float:
    """The upper confidence limit of the errors among a leaf's cases, by C4.5's approximation."""
    if cases <= 0:
        return 0.0
    if errors < 1:
        for_none: float = cases * (1 - _CONFIDENCE_FACTOR ** (1 / cases))
        return for_none + errors * (pessimistic_errors(cases, 1) - for_none) if errors else for_none
    if errors + 0.5 >= cases:
        return max(cases, errors)
    z, seen = NormalDist().inv_cdf(1 - _CONFIDENCE_FACTOR), errors + 0.5
    return cases * (seen + z * z / 2 + z * sqrt(seen * (1 - seen / cases) + z * z / 4)) / (cases + z * z)
