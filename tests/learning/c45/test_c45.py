"""C4.5 behaves as Quinlan's book says."""

import numpy as np
import pandas as pd
import pytest
from rule_learners import merged, probability

from coref_logic.errors import CorefError
from coref_logic.learning.c45.rules import c45_rules
from coref_logic.learning.c45.tree import build_tree, pessimistic_errors

GOLF = pd.DataFrame(
    {
        "outlook": pd.Categorical(["sunny"] * 5 + ["overcast"] * 4 + ["rain"] * 5),
        "temperature": [75, 80, 85, 72, 69, 72, 83, 64, 81, 71, 65, 75, 68, 70],
        "humidity": [70, 90, 85, 95, 70, 90, 78, 65, 75, 80, 70, 80, 80, 96],
        "windy": [bool(int(digit)) for digit in "11000101011000"],
    }
)
PLAY = np.array([bool(int(digit)) for digit in "10001111100111"])


def printed(*task):
    rules = c45_rules(merged(*task))
    return {f"{' and '.join(map(str, rule.conditions))} ({rule.right}/{rule.covered})" for rule in rules}


def test_the_golf_tree():
    assert printed(GOLF, PLAY) == {
        "outlook = overcast (4/4)",
        "outlook = rain and windy = False (3/3)",
        "outlook = sunny and humidity <= 75 (2/2)",
    }


def test_a_row_with_an_unknown_value_is_shared_among_the_branches():
    table = pd.DataFrame({"gender": pd.Categorical(["same"] * 30 + ["other"] * 10 + [None] * 4)})
    y = np.array([True] * 30 + [False] * 14)
    tree = build_tree(merged(table, y))
    assert [(leaf.negative, leaf.positive) for leaf in tree.leaves] == [(11, 0), (3, 30)]
    assert probability(tree, table)[-1] == pytest.approx(0.75 * 30 / 33)
    assert printed(table, y) == {"gender = same (30/30)", "gender is unknown (0/4)"}


def test_gain_ratio_passes_over_a_column_of_many_values():
    y = np.arange(80) < 40
    table = pd.DataFrame(
        {"code": pd.Categorical(np.arange(80) // 4), "alias": y, "odd": np.arange(80) % 2 == 1}
    )
    assert printed(table, y) == {"alias = True (40/40)"}


def test_pessimistic_errors():
    upper_limits = [pessimistic_errors(cases, 0) / cases for cases in (6, 9, 1)]
    assert upper_limits == pytest.approx([0.206, 0.143, 0.75], abs=1e-3)
    assert pessimistic_errors(16, 1) / 16 == pytest.approx(0.157, abs=3e-3)


def test_a_split_that_mends_one_error_in_sixteen_is_pruned():
    table, y = pd.DataFrame({"vote": pd.Categorical(["n"] * 6 + ["y"] * 9 + ["u"])}), np.arange(16) == 15
    assert build_tree(merged(table, y)).split is None
    assert printed(table, y, np.full(16, 10)) == {"vote = u (10/10)"}


def test_the_largest_branch_is_raised_in_place_of_the_root():
    # Grown, the tree asks about `a` first. Weka's J48 prunes this table to the same four leaves.
    table = pd.DataFrame({name: np.arange(8) & bit > 0 for name, bit in zip("abc", (4, 2, 1), strict=True)})
    rules = printed(table, np.isin(np.arange(8), [3, 4, 7]), [1, 3, 3, 1, 2, 4, 4, 4])
    assert rules == {"b = True and c = True (5/5)", "b = False and c = False (2/3)"}


def test_a_tree_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("coref_logic.learning.c45.rules.MAX_STEPS", 5)
    with pytest.raises(CorefError, match="too large"):
        printed(GOLF, PLAY)
