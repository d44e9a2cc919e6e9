"""What both learners promise: rules that count their rows rightly, whatever the rows' order and weights."""

from itertools import permutations, product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rule_learners import covered_by, decided_by, merged

from coref_logic.learning.c45.rules import c45_rules
from coref_logic.learning.c45.tree import build_tree
from coref_logic.learning.ripper.induction import ripper_rules
from coref_logic.learning.tables.conditions import Test, merge_rows, without_implied

both = pytest.mark.parametrize("learner", [c45_rules, ripper_rules])
TYPES = {"gender": "category", "number": "category", "alias": bool, "distance": "Int64"}


def every_row(genders=("he", "she", "it", None), distances=(0, 1, 2, 3, 5, None)):
    rows = product(genders, ["one", "many", None], [False, True], distances)
    return pd.DataFrame(rows, columns=list(TYPES)).astype(TYPES)


def random_task(seed, size=500):
    """Rows drawn from a random function of all the columns, with noise."""
    random, space = np.random.default_rng(seed), every_row()
    codes = [pd.factorize(space[name])[0] for name in space]
    pull = sum(random.normal(0, 2, (7, 7))[a, b] for a, b in permutations(codes, 2))
    drawn = random.integers(len(space), size=size)
    return space.iloc[drawn], pull[drawn] - np.median(pull) + random.normal(0, 2, size) > 0


@given(seed=st.integers(0, 10**6), size=st.sampled_from([3, 40, 600]))
def test_the_rules_of_a_tree_decide_as_it_does(seed, size):
    table, y = random_task(seed, size)
    rows = merged(table, y)
    assert (covered_by(c45_rules(rows), table) == decided_by(build_tree(rows), table)).all()


@both
def test_a_rule_counts_the_rows_that_no_earlier_rule_covers(learner):
    table, y = random_task(1)
    rules = learner(merged(table, y))
    assert len(rules) > 2
    for index, rule in enumerate(rules):
        own = covered_by([rule], table) & ~covered_by(rules[:index], table)
        assert (rule.covered, rule.right) == (own.sum(), (own & y).sum())
        assert rule.confidence == pytest.approx((rule.right + 1) / (rule.covered + 2))


@both
def test_weights_equal_repeated_rows_in_any_order(learner):
    table, y = random_task(2)
    weights = np.random.default_rng(0).integers(0, 9, len(y))
    repeated = np.repeat(np.arange(len(y)), weights)[::-1]
    assert learner(merged(table, y, weights)) == learner(merged(table.iloc[repeated], y[repeated]))


@both
def test_fractional_weights_can_turn_a_decision(learner):
    table = pd.DataFrame({"alias": [True] * 200 + [False] * 200})
    y = np.array([True] * 80 + [False] * 320)
    assert learner(merged(table, y)) == []
    (rule,) = learner(merged(table, y, np.where(y, 1, 0.25)))
    assert (rule.conditions, rule.covered, rule.right) == ((Test("alias", "=", True),), 110, 80)


@both
def test_one_class_gives_no_rule_or_a_rule_without_conditions(learner):
    table = every_row()
    assert learner(merged(table, np.zeros(len(table), bool))) == []
    assert covered_by(learner(merged(table, np.ones(len(table), bool))), table).all()


def test_only_the_tightest_bounds_are_kept():
    tests = [Test("n", "<=", 5), Test("n", ">", 0), Test("m", "<=", 9), Test("n", "<=", 3), Test("n", ">", 1)]
    assert without_implied(tests * 2) == tuple(tests[2:])


def test_rows_that_differ_in_one_of_very_many_columns_stay_apart():
    table = pd.DataFrame(np.tile(np.eye(150, dtype=bool), (2, 1))).add_prefix("c")
    rows, distinct = merge_rows(table, np.arange(300) < 150)
    assert (rows.weights == np.ones((2, 150))).all()
    assert (rows.codes.T[distinct] == table.to_numpy()).all()
