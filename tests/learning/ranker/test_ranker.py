import numpy as np
import pandas as pd
import pytest

from coref_logic.learning.ranker.rule_ranker import RuleRanker
from coref_logic.learning.ranker.softmax import Choices

SIZE = 5


def planted(groups=1500, seed=0):
    """Choices made by a softmax in which `a and b` adds 40 points and a distance over 2 takes off 20."""
    random = np.random.default_rng(seed)
    table = pd.DataFrame({name: random.random(groups * SIZE) < 0.4 for name in ("a", "b", "noise")})
    table["distance"] = np.tile(np.arange(1, SIZE + 1), groups)
    scores = (4.0 * (table.a & table.b) - 2.0 * (table.distance > 2) - 2).to_numpy().reshape(groups, SIZE)
    noisy = np.c_[scores, np.zeros(groups)] + random.gumbel(size=(groups, SIZE + 1))
    right = (noisy.argmax(axis=1)[:, None] == np.arange(SIZE)).ravel()
    return table, right, np.repeat(np.arange(groups), SIZE)


def fitted(**settings):
    table, right, groups = planted()
    return RuleRanker(rounds=4, **settings).fit(table, Choices.of(groups, right))


def test_it_finds_planted_rules_and_their_weights():
    votes = fitted(penalty=0.5)  # The usual penalty shrinks weights, on purpose.
    weights = {" and ".join(sorted(map(str, vote.conditions))): vote.weight for vote in votes}
    assert weights.pop("a = True and b = True") == pytest.approx(40, abs=4)
    assert abs(weights.pop("distance > 2", 0) - weights.pop("distance <= 2", 0)) == pytest.approx(20, abs=4)
    assert list(weights) == [""]


def test_it_keeps_to_its_limits():
    votes = fitted(max_rules=2, max_conditions=1)
    assert [len(vote.conditions) for vote in votes] == [0, 1]


def test_no_weight_contradicts_all_its_conditions():
    votes = fitted(leanings={"a": -1, "b": -1})
    leaning = [v for v in votes if {str(test) for test in v.conditions} & {"a = True", "b = True"}]
    assert all(vote.weight < 0 or len(vote.conditions) > 1 for vote in leaning)
    assert not any(set(map(str, v.conditions)) == {"a = True", "b = True"} and v.weight > 0 for v in votes)


def test_it_adds_nothing_to_rules_that_are_right_already():
    table, right, groups = planted()
    points = 40 * (table.a & table.b) - 20 * (table.distance > 2) - 20
    votes = RuleRanker(rounds=2).fit(table, Choices.of(groups, right), points=points)
    assert [vote.conditions for vote in votes] == [()]
    assert abs(votes[0].weight) <= 2


def test_the_slope_is_the_derivative_of_the_loss():
    right = np.array([True, True, False, False, False])
    choices = Choices.of(np.array([0, 0, 0, 1, 1]), right)
    scores = np.array([0.3, -1.0, 0.5, 0.2, -0.4])
    loss, _, slope = choices.evaluate(scores)
    numeric = [(loss - choices.evaluate(scores + 1e-6 * step)[0]) / 1e-6 for step in np.eye(5)]
    assert slope == pytest.approx(numeric, abs=1e-4)
