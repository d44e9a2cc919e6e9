"""Runs the rule learners on a table, and decides rows plainly: by rules, and by a tree."""

import numpy as np

from coref_logic.learning.c45.rules import DIGITS
from coref_logic.learning.tables.conditions import Test, merge_rows


def merged(table, positive, weights=None):
    return merge_rows(table, np.asarray(positive), weights)[0]


def covered_by(rules, table):
    covered = np.zeros(len(table), dtype=bool)
    for rule in rules:
        covered |= np.logical_and.reduce([test.holds(table) for test in rule.conditions])
    return covered


def probability(node, table):
    """An unknown value blends the branches by their training rows."""
    if node.split is None:
        return np.full(len(table), node.probability)
    unknown = Test(node.split.column.name, "is unknown").holds(table)
    return sum(
        (test.holds(table) + unknown * child.weight / node.weight) * probability(child, table)
        for test, child in zip(node.split.tests, node.children, strict=True)
    )


def decided_by(tree, table):
    return probability(tree, table).round(DIGITS) > 0.5
