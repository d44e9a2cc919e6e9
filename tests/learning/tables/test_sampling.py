"""The samplings keep the pairs that the papers describe."""

from itertools import combinations

import pandas as pd
import pytest

from coref_logic.learning.tables.sampling import SAMPLINGS


def all_pairs(chains, document="d", later=()):
    """`chains` has a letter for each mention, which names its entity."""
    pairs = [*combinations(range(len(chains)), 2), *later]
    rows = [(document, a, m, chains[a] == chains[m]) for a, m in pairs]
    return pd.DataFrame(rows, columns=["document", "antecedent", "anaphor", "coreferent"])


def kept(sampling, pairs):
    return {f"{row.antecedent}{row.anaphor}" for row in pairs[SAMPLINGS[sampling](pairs)].itertuples()}


@pytest.mark.parametrize(
    ("sampling", "expected"),
    [
        ("soon", "13 23 35 45"),
        ("neg-select", "13 23 15 25 35 45"),
        ("with-new", "13 23 35 45 01 02 12 04 14 24 34"),
        ("all", "01 02 12 03 13 23 04 14 24 34 05 15 25 35 45"),
    ],
)
def test_each_sampling(sampling, expected):
    assert kept(sampling, all_pairs("xAyAzA")) == set(expected.split())


def test_documents_are_kept_apart_and_row_order_does_not_matter():
    pairs = pd.concat([all_pairs("AxA", "one"), all_pairs("xyz", "two")]).sample(frac=1, random_state=0)
    assert pairs[SAMPLINGS["soon"](pairs)].document.tolist() == ["one", "one"]


def test_a_later_antecedent_counts_by_its_distance():
    assert kept("soon", all_pairs("wxyAzAv", later=[(4, 3), (5, 3), (6, 3)])) == {
        "23",
        "43",
        "13",
        "53",
        "35",
        "45",
    }
    assert kept("soon", all_pairs("AAA", later=[(2, 1)])) == {"01", "12"}
