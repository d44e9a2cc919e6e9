"""RULE-SELECT climbs by the best single removal."""

from coref_logic.learning.pruning import Removal, rule_select


def test_the_most_harmful_rule_goes_first_and_harmless_ones_stay():
    assert list(rule_select([5, -1, 0, -3], sum)) == [Removal(-3, 1, 4), Removal(-1, 4, 5)]


def test_rules_are_judged_again_after_each_removal():
    scores = {"abc": 1, "bc": 3, "ac": 2, "ab": 0, "b": 0, "c": 2}
    assert list(rule_select("abc", lambda rules: scores["".join(rules)])) == [Removal("a", 1, 3)]


def test_equal_rules_go_one_at_a_time_until_none_is_left():
    assert [removal.after for removal in rule_select([-1, -1], sum)] == [-1, 0]
