"""The metrics agree with their definitions, written out the slow way."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

from coref_logic.scoring import metrics
from coref_logic.scoring.metrics import Scores, score_clusterings

clusterings = st.dictionaries(st.integers(0, 24), st.integers(0, 6)).map(
    lambda home: [{m for m in home if home[m] == entity} for entity in set(home.values())]
)


def together(clustering):
    return {pair for entity in clustering for pair in combinations(sorted(entity), 2)}


def apart(clustering):
    return set(combinations(sorted(set().union(*clustering)), 2)) - together(clustering)


def test_the_worked_example_of_pradhan_et_al():
    scores = score_clusterings(["abc", "defg"], ["ab", "cd", "fghi"])
    expected = {
        "mentions": (6 / 7, 6 / 8),
        "muc": (0.4, 0.4),
        "bcub": (35 / 12 / 7, 0.5),
        "ceafm": (4 / 7, 0.5),
        "ceafe": (0.65, 1.3 / 3),
        "blanc": ((2 / 9 + 8 / 12) / 2, (2 / 8 + 8 / 20) / 2),
        "lea": (5 / 3 / 7, 1 / 3),
    }
    for name, figures in expected.items():
        assert (scores[name].recall, scores[name].precision) == pytest.approx(figures), name
    assert scores.f1("blanc") == pytest.approx((4 / 17 + 0.5) / 2)
    assert scores.f1("conll") == pytest.approx((0.4 + 5 / 11 + 0.52) / 3)


@given(st.dictionaries(st.tuples(st.integers(0, 9), st.integers(0, 9)), st.integers(1, 12), max_size=30))
def test_the_sparse_matching_equals_the_dense_one(weights):
    matrix = np.zeros((10, 10))
    for cell, weight in weights.items():
        matrix[cell] = weight
    assert metrics.best_matching_weight(weights) == matrix[linear_sum_assignment(matrix, maximize=True)].sum()


@given(clusterings, clusterings)
def test_blanc_counts_the_pairs_without_listing_them(key, response):
    counts = metrics.blanc(key, response)
    for kind, pairs in ((counts.together, together), (counts.apart, apart)):
        both = len(pairs(key) & pairs(response))
        assert kind == metrics.Counts(both, len(pairs(key)), both, len(pairs(response)))


@given(clusterings, clusterings)
def test_lea_follows_its_definition(key, response):
    def links(clustering):
        return together(clustering) | {tuple(entity) for entity in clustering if len(entity) == 1}

    found = sum(len(entity) * len(links([entity]) & links(response)) / len(links([entity])) for entity in key)
    assert metrics.lea(key, response).found == pytest.approx(found)


@given(clusterings, clusterings)
def test_swapping_the_sides_swaps_recall_and_precision(key, response):
    for name in metrics.METRICS.keys() - {"blanc"}:
        metric = metrics.METRICS[name]
        assert metric(key, response).recall == pytest.approx(metric(response, key).precision)


def test_counts_are_summed_before_dividing():
    small, large = score_clusterings(["ab"], ["ab"]), score_clusterings(["abcd"], [])
    assert sum([small, large], Scores())["muc"].recall == 1 / 4


def test_only_the_metrics_asked_for_are_counted():
    assert list(score_clusterings(["ab"], ["ab"], ["muc"]).as_dict()) == ["muc"]
    assert list(score_clusterings(["ab"], ["ab"], ["conll"]).as_dict()) == ["muc", "bcub", "ceafe", "conll"]
