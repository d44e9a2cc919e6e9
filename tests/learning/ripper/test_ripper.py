"""RIPPER finds the rules behind noisy data, and no others."""

from math import log2

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rule_learners import merged

from coref_logic.learning.ripper.bitsets import BitTable
from coref_logic.learning.ripper.induction import exception_bits, ripper_rules, rule_bits
from coref_logic.learning.tables.conditions import Test, merge_rows


def pairs(size, seed=0):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({f"noise{n}": random.random(size) < 0.5 for n in range(4)})
    table["alias"], table["pronoun"] = random.random(size) < 0.1, random.random(size) < 0.4
    table["gender"] = pd.Categorical(random.choice(["same", "other", None], size))
    table["distance"] = random.integers(0, 6, size)
    return table, random


@pytest.mark.parametrize("seed", range(3))
def test_it_recovers_planted_rules_through_noise(seed):
    table, random = pairs(6000, seed)
    y = table.alias | table.pronoun & (table.gender == "same") & (table.distance <= 1)
    rules = ripper_rules(merged(table, y ^ (random.random(len(y)) < 0.03)), seed=seed)
    assert {frozenset(map(str, rule.conditions)) for rule in rules} == {
        frozenset({"alias = True"}),
        frozenset({"pronoun = True", "gender = same", "distance <= 1"}),
    }


def test_noise_alone_gives_no_rule():
    table, random = pairs(3000)
    assert ripper_rules(merged(table, random.random(3000) < 0.3)) == []


@pytest.mark.parametrize(("precision", "rules"), [(0.4, 0), (0.6, 1)])
def test_a_rule_must_be_right_more_than_half_of_the_time(precision, rules):
    table, random = pairs(8000)
    y = table.alias & (random.random(8000) < precision)
    assert len(ripper_rules(merged(table[["alias"]], y))) == rules


def test_optimising_shortens_the_rules():
    table, random = pairs(1500)
    y = table.alias | table.pronoun & (table.distance <= 1) | table.noise0 & table.noise1 & table.noise2
    y ^= random.random(1500) < 0.1

    def conditions(passes):
        found = [ripper_rules(merged(table, y), optimisations=passes, seed=seed) for seed in range(8)]
        return sum(len(rule.conditions) for rules in found for rule in rules)

    assert conditions(2) < conditions(0)


def test_being_unknown_can_be_a_condition():
    table, _ = pairs(500)
    (rule,) = ripper_rules(merged(table, table.gender.isna()))
    assert rule.conditions == (Test("gender", "is unknown"),)


def test_a_number_of_many_values_is_cut_finely_where_the_positives_are():
    table = pd.DataFrame({"distance": np.arange(20_000) % 2000})
    (rule,) = ripper_rules(merged(table, table.distance <= 3))
    assert rule.conditions == (Test("distance", "<=", 3),)


@given(st.integers(0, 10**6), st.sampled_from([1, 3, 5000]))
def test_bitsets_count_as_plain_sums_do(seed, heaviest):
    table, random = pairs(150, seed)
    y, weights = random.random(150) < 0.3, random.integers(1, heaviest + 1, 150).astype(float)
    bits = BitTable(merge_rows(table, y, weights)[0])
    plain = [[weights[test.holds(table) & side].sum() for test in bits.tests] for side in (~y, y)]
    assert bits.whole.count_each(bits.by_word).tolist() == plain
    growing, pruning = bits.split(2 / 3, random)
    assert (growing.count_each(bits.by_word) + pruning.count_each(bits.by_word)).tolist() == plain
    assert 0.5 < sum(growing.count()) / weights.sum() < 0.82


def test_description_lengths():
    assert rule_bits(2, 4) == pytest.approx((1 + 4) / 2)
    assert exception_bits((0, 7), (8, 7)) == pytest.approx(log2(16))
    # Nothing is covered: 4 positives among 8 rows, where the receiver expects 2.
    assert exception_bits((0, 0), (4, 4)) == pytest.approx(log2(9) + 4 * 2 + 4 * log2(4 / 3))
