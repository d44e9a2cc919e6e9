"""What both learners promise: scikit-learn's protocol, and rules that decide as the model does."""

from itertools import permutations, product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.utils.estimator_checks import parametrize_with_checks

from coref_logic.learning.c45.classifier import C45Classifier
from coref_logic.learning.ripper.induction import RipperClassifier
from coref_logic.learning.tables.codes import merge_rows
from coref_logic.learning.tables.conditions import Test, covered_by, without_implied

both = pytest.mark.parametrize("learner", [C45Classifier, RipperClassifier])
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


@parametrize_with_checks([C45Classifier(), RipperClassifier()])
def test_scikit_learn_accepts_them(estimator, check):
    check(estimator)


@both
@settings(max_examples=30)
@given(seed=st.integers(0, 10**6), size=st.sampled_from([3, 40, 600]))
def test_the_rules_cover_exactly_the_rows_predicted(learner, seed, size):
    model = learner().fit(*random_task(seed, size))
    rows = every_row(("he", "she", "it", "novel", None), (-1, 0, 1, 2, 3, 4, 5, 9, None))
    assert (covered_by(model.rules_, rows) == model.predict(rows)).all()
    for rule in model.rules_:
        for a, b in permutations(rule.conditions, 2):
            assert (a.holds(rows) & ~b.holds(rows)).any(), f"{a} implies {b}"


@both
def test_a_rule_counts_the_rows_that_no_earlier_rule_covers(learner):
    table, y = random_task(1)
    rules = learner().fit(table, y).rules_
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
    assert learner().fit(table, y, weights).rules_ == learner().fit(table.iloc[repeated], y[repeated]).rules_


@both
def test_fractional_weights_can_turn_a_decision(learner):
    table = pd.DataFrame({"alias": [True] * 200 + [False] * 200})
    y = np.array([True] * 80 + [False] * 320)
    assert learner().fit(table, y).rules_ == []
    (rule,) = learner().fit(table, y, np.where(y, 1, 0.25)).rules_
    assert (rule.conditions, rule.covered, rule.right) == ((Test("alias", "=", True),), 110, 80)


@both
def test_one_class_gives_no_rule_or_a_rule_without_conditions(learner):
    table = every_row()
    assert learner().fit(table, np.zeros(len(table), bool)).rules_ == []
    assert learner().fit(table, np.ones(len(table), bool)).predict(table).all()


def test_only_the_tightest_bounds_are_kept():
    tests = [Test("n", "<=", 5), Test("n", ">", 0), Test("m", "<=", 9), Test("n", "<=", 3), Test("n", ">", 1)]
    assert without_implied(tests * 2) == tuple(tests[2:])


def test_rows_that_differ_in_one_of_very_many_columns_stay_apart():
    table = pd.DataFrame(np.tile(np.eye(150, dtype=bool), (2, 1))).add_prefix("c")
    rows, distinct = merge_rows(table, np.arange(300) < 150)
    assert (rows.weights == np.ones((2, 150))).all()
    assert (rows.codes.T[distinct] == table.to_numpy()).all()
