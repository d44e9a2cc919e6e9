"""A vote whose weight is written `K * N` has the figure K, for every tool."""

import pytest
from support import ROOT

from coref_logic.core import ResolverCore
from coref_logic.engines.columns import ColumnEngine
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import load_examples
from coref_logic.evaluation.trials import DocumentTrials
from coref_logic.ruleset.editing import edit_text
from coref_logic.ruleset.gloss import gloss_rule
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.prolog.file_writer import rule_file_to_prolog
from coref_logic.ruleset.sources import read_rule_file

RULES = """
%! gap(A, M, N): {A} is {N} spans before {M}.
%  Each: span from {A} to {M}.
gap(A, M, M - A) :- candidate(A, M).

vote(far, -6 * N, A, M) :- span(M), gap(A, M, N).
vote(any, 20, A, M) :- candidate(A, M).
"""
POINTS = ("points", 3)


def loaded(text, path="a.lp"):
    return load_ruleset([Source(path, text)])


@pytest.mark.parametrize(
    ("more", "totals"),
    [("", [2, 14]), ("weight(far, 2).", [26, 22]), ("weight(far, 2). disabled(far).", [20, 20])],
)
def test_weight_replaces_the_factor(more, totals):
    ruleset = loaded(RULES + more)
    facts = {("span", 1): [(1,), (3,), (4,)], ("candidate", 2): [(1, 4), (3, 4)]}
    rows = sorted(ColumnEngine(ruleset.rules).derive(facts, [POINTS])[POINTS])
    assert ([total for *_, total in rows], ruleset.named["far"].figure) == (totals, -6)


def test_an_edit_replaces_the_factor():
    assert edit_text(read_rule_file(Source("a.lp", RULES)), figures={"far": 4}) == RULES.replace("-6", "4")


def test_it_is_still_graded_in_prolog():
    exported = rule_file_to_prolog(read_rule_file(Source("a.lp", RULES)))
    assert loaded(exported, "a.pl").named["far"].figure == -6
    assert edit_text(read_rule_file(Source("a.pl", exported)), figures={"far": 4}) == exported.replace(
        "-6", "4"
    )


def test_a_factor_of_zero_cannot_be_reweighted():
    with pytest.raises(CorefError, match="counts 0 for each step"):
        loaded(RULES.replace("-6", "0") + "weight(far, 1).")


def test_its_gloss_names_one_step():
    ruleset = loaded(RULES)
    gloss = gloss_rule(ruleset.named["far"].rule, ruleset.vocabulary, {"A": "A", "M": "M"})
    assert gloss.startswith("Count 6 points against linking M to A for each span from A to M if M ")
    assert "N" not in gloss


@pytest.mark.parametrize("stated", ["", "weight(far, -2).", "weight(far, 0)."])
def test_a_trial_gives_what_the_statement_does(stated):
    [example] = load_examples([min((ROOT / "data/sample/train").iterdir())], "en_core_web_md")

    def points(more, weights):
        trials = DocumentTrials(example, ResolverCore(loaded(RULES + more), parser="en_core_web_md"), ["muc"])
        return set(trials.open(weights=weights).rows(POINTS))

    assert points(stated, {"far": -9}) == points("weight(far, -9).", None) != points("", None)
