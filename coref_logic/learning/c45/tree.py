"""Grows a C4.5 tree, and prunes it by pessimistic estimates of its errors."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from statistics import NormalDist

import numpy as np

from coref_logic.learning.c45.splits import Cases, Split, Splitter
from coref_logic.learning.tables.codes import MergedRows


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


def build_tree(table: MergedRows, min_cases: float, confidence_factor: float) -> Node:
    cases = Cases(np.arange(table.codes.shape[1]), table.weights)
    grown = _grow(table, Splitter(table, min_cases), cases, 0)
    return _prune(table, grown, cases, 0, confidence_factor)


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


def _prune(table: MergedRows, node: Node, cases: Cases, inherited: float, factor: float) -> Node:
    """From the leaves up, a subtree gives way to a leaf or to its largest branch when that is no worse."""
    leaf = _leaf(cases, inherited)
    if node.split is None:
        return leaf
    parts = zip(node.children, node.split.divide(table, cases), strict=True)
    children = tuple(_prune(table, child, part, leaf.probability, factor) for child, part in parts)
    tree = replace(leaf, split=node.split, children=children)
    largest = max(children, key=lambda child: child.weight)
    as_tree = sum(pessimistic_errors(end.weight, _errors(end), factor) for end in tree.leaves)
    as_branch = _errors_on(table, largest, cases, factor)
    # C4.5 grants the simpler tree a tenth of an error.
    if pessimistic_errors(leaf.weight, _errors(leaf), factor) <= min(as_tree, as_branch) + 0.1:
        return leaf
    return _prune(table, largest, cases, inherited, factor) if as_branch <= as_tree + 0.1 else tree


def _errors_on(table: MergedRows, node: Node, cases: Cases, factor: float) -> float:
    if node.split is None:
        leaf = _leaf(cases, 0)
        return pessimistic_errors(leaf.weight, _errors(leaf), factor)
    parts = zip(node.children, node.split.divide(table, cases), strict=True)
    return sum(_errors_on(table, child, part, factor) for child, part in parts)


def pessimistic_errors(cases: float, errors: float, factor: float) -> float:
    """The upper confidence limit of the errors among a leaf's cases, by C4.5's approximation."""
    if cases <= 0:
        return 0.0
    if errors < 1:
        for_none: float = cases * (1 - factor ** (1 / cases))
        return for_none + errors * (pessimistic_errors(cases, 1, factor) - for_none) if errors else for_none
    if errors + 0.5 >= cases:
        return max(cases, errors)
    z, seen = NormalDist().inv_cdf(1 - factor), errors + 0.5
    return cases * (seen + z * z / 2 + z * sqrt(seen * (1 - seen / cases) + z * z / 4)) / (cases + z * z)
