import numpy as np
import pandas as pd

from coref_logic.learning.layers import tuned
from coref_logic.learning.ranker.scorecards import CARDS, learn_scorecards
from coref_logic.learning.ripper.pos_select import sure_links
from coref_logic.learning.tables.builder import Table
from coref_logic.learning.tables.features import A, Feature, M, N
from coref_logic.ruleset.syntax import Atom

SIZE, ANAPHORS = 4, 2000


def features(**leanings):
    return [Feature(name, (Atom(name, (A, M)),), leans=leans) for name, leans in leanings.items()]


def table_of(columns, right):
    anaphor = np.repeat(np.arange(ANAPHORS), SIZE) + SIZE
    antecedent = anaphor - np.tile(np.arange(1, SIZE + 1), ANAPHORS)
    rows = {"document": 0, "anaphor": anaphor, "antecedent": antecedent, "coreferent": right, "points": 0}
    return Table(pd.DataFrame(rows), columns)


def planted():
    """`subject` draws "he", `object` draws "it", and `far` puts both off."""
    random = np.random.default_rng(0)
    columns = pd.DataFrame(
        {name: random.random(SIZE * ANAPHORS) < 0.3 for name in ("subject", "object", "far")}
    )
    is_he = np.repeat(np.arange(ANAPHORS) % 2 == 0, SIZE)
    for card in CARDS:
        columns[card.kind.name] = {"he": is_he, "it": ~is_he}.get(card.name, False)
    scores = 3.0 * np.where(is_he, columns.subject, columns.object) - 1.0 * columns.far.to_numpy() - 1
    noisy = np.c_[scores.reshape(-1, SIZE), np.zeros(ANAPHORS)] + random.gumbel(size=(ANAPHORS, SIZE + 1))
    return table_of(columns, (noisy.argmax(axis=1)[:, None] == np.arange(SIZE)).ravel())


def signs(limit=20, **leanings):
    cards = learn_scorecards(planted(), features(**leanings), limit)
    return {
        card.name: {test.column: np.sign(vote.weight) for vote in votes for test in vote.conditions}
        for card, votes in cards.items()
    }


def test_each_kind_of_mention_gets_its_own_votes():
    assert signs(subject=2, object=2, far=-2) == {
        "he": {"subject": 1, "far": -1},
        "it": {"object": 1, "far": -1},
    }


def test_one_limit_holds_for_all_cards_and_counts_their_thresholds():
    assert signs(limit=4, subject=2, object=2, far=-2) == {"he": {"subject": 1}, "it": {"object": 1}}


def test_a_feature_votes_only_as_it_says_that_it_leans():
    assert signs(subject=-2, object=0, far=-2) == {"he": {"far": -1}, "it": {"far": -1}}


def test_only_a_nearly_certain_rule_becomes_a_sure_link():
    random = np.random.default_rng(0)
    nearest = np.tile(np.arange(SIZE) == 0, ANAPHORS)
    sure, likely = (nearest & np.repeat(np.arange(ANAPHORS) % 3 == n, SIZE) for n in (0, 1))
    right = (sure & (random.random(len(sure)) < 0.97)) | (likely & (random.random(len(sure)) < 0.7))
    table = table_of(pd.DataFrame({"sure": sure, "likely": likely}), right)
    found = sure_links(table, features(sure=2, likely=2), ["news"], seed=0)
    assert [[test.column for test in rule.conditions] for rule in found] == [["sure"]]


def test_a_rule_that_fails_in_one_genre_is_no_sure_link():
    nearest = np.tile(np.arange(SIZE) == 0, ANAPHORS)
    anaphor = np.repeat(np.arange(ANAPHORS), SIZE)
    table = table_of(
        pd.DataFrame({"near": nearest, "next": np.roll(nearest, 1)}),
        nearest & ((anaphor >= 100) | (anaphor % 2 == 0)),
    )
    table.rows["document"] = (anaphor >= 100).astype(int)
    assert len(list(sure_links(table, features(near=2, next=2), ["news", "news"], seed=0))) == 1
    assert list(sure_links(table, features(near=2, next=2), ["news", "fiction"], seed=0)) == []


def test_a_graded_feature_gets_one_vote_with_the_weight_of_a_step():
    random = np.random.default_rng(0)
    columns = pd.DataFrame({"steps": random.integers(0, 6, SIZE * ANAPHORS)})
    for card in CARDS:
        columns[card.kind.name] = card.name == "he"
    scores = np.c_[(3 - 0.8 * columns.steps.to_numpy()).reshape(-1, SIZE), np.zeros(ANAPHORS)]
    chosen = (scores + random.gumbel(size=scores.shape)).argmax(axis=1)
    table = table_of(columns, (chosen[:, None] == np.arange(SIZE)).ravel())
    steps = Feature("steps", (Atom("steps", (A, M, N)),), leans=-2, graded=True)
    [(_, vote)] = learn_scorecards(table, [steps], 20).values()
    assert -13 <= vote.weight <= -8  # The margin steepens the planted 8 points a step.


def test_each_threshold_climbs_to_its_own_best():
    assert tuned({"he": 0, "it": 0}, lambda at: -abs(at["he"] - 6) - abs(at["it"] + 9)) == {"he": 6, "it": -9}
