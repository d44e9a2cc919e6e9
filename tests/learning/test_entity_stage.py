"""Training with entity features learns the rules that make the draft first, and leaves those as they are."""

import pytest
from support import ROOT

from coref_logic.evaluation.corpus import load_examples
from coref_logic.learning.recipe import Recipe
from coref_logic.learning.training import train
from coref_logic.ruleset.loading import Source, load_ruleset

pytestmark = pytest.mark.usefixtures("small_parser")


@pytest.fixture(scope="module")
def examples():
    """Too few to hold any out, which would judge both passes together."""
    return load_examples(sorted((ROOT / "data/sample/train").glob("*.ann"))[:2])


def learned(examples, recipe, *rules):
    return load_ruleset([*rules, Source("learned.lp", train(examples, recipe, rules=rules))])


def test_the_first_pass_is_what_the_full_features_give(examples):
    base = Source("base.lp", "link(repeat, 90, A, M) :- same_head(A, M), proper_name(M).")
    both = learned(examples, Recipe.of(features="entities", max_rules=8), base)
    plain = learned(examples, Recipe.of(features="full", max_rules=4), base)
    assert 0 < len(both.passes.later) <= 4
    assert both.passes.first(both.rules) == plain.rules
