"""C4.5 (Quinlan 1993) as a scikit-learn classifier, with its tree also given as rules."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from coref_logic.learning.c45.tree import Node, build_tree
from coref_logic.learning.c45.tree_to_rules import DIGITS, positive_paths
from coref_logic.learning.rule_learner import RuleLearner, Table
from coref_logic.learning.tables.codes import Indices, MergedRows, Weights
from coref_logic.learning.tables.conditions import LearnedRule, Mask, Test, covered_by


class C45Classifier(RuleLearner):
    """`tree_` is the pruned tree. No two of `rules_` cover one row, and the most confident comes first.

    A lower `confidence_factor` prunes more. A test needs two branches with `min_cases` rows each.
    """

    def __init__(self, *, confidence_factor: float = 0.25, min_cases: float = 2) -> None:
        self.confidence_factor = confidence_factor
        self.min_cases = min_cases

    def learn(self, rows: MergedRows) -> list[LearnedRule]:
        if not 0 < self.confidence_factor <= 0.5 or self.min_cases <= 0:
            raise ValueError("confidence_factor must be above 0 and at most 0.5, and min_cases above 0")
        self.columns_ = rows.columns
        self.tree_ = build_tree(rows, self.min_cases, self.confidence_factor)
        rules = [
            LearnedRule.counted(path, *rows.weights[:, rows.passing(path)].sum(axis=1))
            for path in positive_paths(self.tree_)
        ]
        return sorted(rules, key=lambda rule: (-rule.confidence, -rule.covered))

    def predict_proba(self, X: Table) -> Weights:
        """An unknown value blends the branches by their training rows."""
        table = self._table(X)
        holds = cache(lambda test: test.holds(table))
        positive = _probability(self.tree_, np.arange(len(table)), holds).round(DIGITS)
        # The tree has no branch for a value that training never showed, so there the rules say yes or no.
        novel = self._novel(table)
        if novel.any():
            positive[novel] = covered_by(self.rules_, table[novel])
        return np.column_stack([1 - positive, positive])

    def predict(self, X: Table) -> NDArray[Any]:
        positive = self.predict_proba(X)[:, 1] > 0.5
        return self.classes_.take(positive)

    def _novel(self, table: pd.DataFrame) -> Mask:
        novel = np.zeros(len(table), dtype=bool)
        for column in self.columns_:
            cells = table[column.name]
            familiar = cells.notna() if column.numeric else cells.isin(column.values)
            novel |= ~(familiar | cells.isna() & column.has_unknown).to_numpy(dtype=bool)
        return novel


def _probability(node: Node, rows: Indices, holds: Callable[[Test], Mask]) -> Weights:
    if node.split is None or not len(rows):
        return np.full(len(rows), node.probability)
    unknown = holds(Test(node.split.column.name, "is unknown"))[rows]
    probability = np.zeros(len(rows))
    for test, child in zip(node.split.tests, node.children, strict=True):
        share = holds(test)[rows] + unknown * (child.weight / node.weight)
        some = share.nonzero()[0]
        probability[some] += share[some] * _probability(child, rows[some], holds)
    return probability
