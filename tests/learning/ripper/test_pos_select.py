"""POS-SELECT learns from one easy antecedent for each anaphor."""

import pandas as pd
import pytest
from rule_learners import merged

from coref_logic.learning.c45.rules import c45_rules
from coref_logic.learning.ripper.induction import ripper_rules
from coref_logic.learning.ripper.pos_select import pos_select

both = pytest.mark.parametrize("learner", [c45_rules, ripper_rules])


def corpus(*groups):
    """Each group is a number of documents, and the (cue, coreferent) pairs of the one anaphor in each."""
    rows = [
        (f"{group}-{n}", 9, cue, coreferent)
        for group, (size, pairs) in enumerate(groups)
        for n in range(size)
        for cue, coreferent in [*pairs, *[("none", False)] * 5]
    ]
    pairs = pd.DataFrame(rows, columns=["document", "anaphor", "cue", "coreferent"])
    return pairs[["cue"]].astype("category"), pairs


def cues(rules):
    return [rule.conditions[0].value for rule in rules]


@both
def test_a_hard_antecedent_is_not_learned_where_there_is_an_easy_one(learner):
    features, pairs = corpus(
        (100, [("easy", True)]), (40, [("easy", True), ("hard", True)]), (25, [("other", True)])
    )
    assert set(cues(learner(merged(features, pairs.coreferent)))) == {"easy", "hard", "other"}
    assert cues(pos_select(learner, features, pairs)) == ["easy", "other"]


@both
def test_the_negatives_of_resolved_anaphors_go_unless_kept(learner):
    features, pairs = corpus((100, [("easy", True), ("loose", False)]), (30, [("loose", True)]))
    assert cues(pos_select(learner, features, pairs)) == ["easy", "loose"]
    assert cues(pos_select(learner, features, pairs, keep_negatives=True)) == ["easy"]


@both
def test_an_anaphor_that_a_rule_covers_wrongly_stays(learner):
    features, pairs = corpus(
        (200, [("easy", True)]), (20, [("easy", False), ("other", True)]), (9, [("other", False)])
    )
    assert cues(pos_select(learner, features, pairs)) == ["easy", "other"]


@both
def test_the_default_class_is_not_taken_for_a_rule(learner):
    features, pairs = corpus((20, [("none", True)] * 9))
    assert pos_select(learner, features, pairs) == []
