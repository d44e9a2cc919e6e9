"""`rules stats`: figures worked out by hand, and their agreement with really switching a rule off."""

import json

import pytest
from stories import annotated, write_corpus
from support import run_cli

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import load_examples
from coref_logic.evaluation.evaluate import evaluate
from coref_logic.review.stats import rule_stats, summary
from coref_logic.ruleset.loading import Source, load_ruleset

TEXT = "[Mary]1 met [John]2. [She]1 thanked [him]2. [Susan]3 came. [She]3 smiled."
RULES = """
link(named, 90, A, M) :- proper_name(A), pronoun(M), genders_agree(A, M).
link(also_john, 80, A, M) :- head(A, "john"), head(M, "him").
link(repeated, 95, A, M) :- head(A, "she"), head(M, "she").
link(unicorns, 50, A, M) :- head(A, "unicorn"), pronoun(M).
link(resting, 50, A, M) :- pronoun(A), pronoun(M).
disabled(resting).
"""
LONGER = f"{TEXT} A doctor sold [a car]4 to [Peter]5. [It]4 stopped. [He]5 left [the car]4. A doctor came."
MIXED = """
link(repeated, 80, A, M) :- same_head(A, M), not pronoun(M).
link(person, 70, A, M) :- proper_name(A), head(M, "him"), A < M.
vote(pronouns, 4, M) :- pronoun(M).
vote(new, -7, M) :- mention(M).
vote(agrees, 6, A, M) :- pronoun(M), genders_agree(A, M).
vote(clashes, -9, A, M) :- clash(A, M).
vote(distance, 0 - N, A, M) :- sentences_apart(A, M, N).
mention_vote(no_doctors, -2, M) :- head(M, "doctor").
"""


def resolver_of(text):
    return ResolverCore(load_ruleset([Source("my.lp", text)]))


@pytest.fixture(scope="module")
def found():
    return rule_stats(load_examples([annotated(TEXT)]), resolver_of(RULES))


def test_firings_and_precision(found):
    # Mary-She twice, John-him and Susan-She; the second "She" is not Mary.
    named = found.rules["named"]
    assert (named.fires, named.right, named.precision) == (4, 3, 0.75)
    assert (found.rules["unicorns"].fires, found.rules["unicorns"].precision) == (0, None)


def test_a_rule_decides_only_where_the_choice_would_differ(found):
    outcomes = {name: (own.decides, own.mends, own.breaks) for name, own in found.rules.items() if own.fires}
    assert outcomes == {"named": (1, 1, 0), "also_john": (0, 0, 0), "repeated": (1, 0, 1)}
    assert found.rules["repeated"].score_change == pytest.approx(1 - found.score)
    assert found.rules["named"].score_change < 0


def test_overlap(found):
    assert found.rules["also_john"].overlap == ("named", 0.25)
    assert found.rules["repeated"].overlap is None


def test_examples_are_in_context_with_the_decisive_first(found):
    named = found.rules["named"]
    assert named.right_examples[0].marked().startswith("[Mary] met John. {She} thanked")
    [wrong] = named.wrong_examples
    assert wrong.marked() == "[Mary] met John. She thanked him. Susan came. {She} smiled."
    assert (wrong.annotated, wrong.decisive, found.model) == ("not one entity", False, None)


@pytest.mark.parametrize("strategy", ["best_first", "closest_first"])
def test_decisions_and_scores_agree_with_switching_the_rule_off(strategy):
    text = f"{MIXED}strategy({strategy}).\n"
    examples, resolver = load_examples([annotated(LONGER)]), resolver_of(text)
    stats = rule_stats(examples, resolver)

    def answer(resolver):
        facts = resolver.facts(resolver.analyse(examples[0].given, examples[0].parse))
        return resolver.solver.engine.derive(facts, [("antecedent", 2), ("mention", 1)])

    before = answer(resolver)
    for name, own in stats.rules.items():
        without = resolver_of(f"{text}disabled({name}).\n")
        about = ("mention", 1) if resolver.ruleset.named[name].kind == "mention_vote" else ("antecedent", 2)
        assert own.decides == len({row[-1] for row in set(before[about]) ^ set(answer(without)[about])}), name
        assert stats.score + own.score_change == pytest.approx(evaluate(examples, without).total.f1("conll"))
    deciding = {
        resolver.ruleset.named[name].rule.head.signature for name, own in stats.rules.items() if own.decides
    }
    assert deciding == {("link", 4), ("vote", 4), ("vote", 3), ("mention_vote", 3)}


def test_the_share_of_links_that_rest_on_a_model():
    rules = """
    %! guess(A, M): a model takes {M} for {A}.
    %  Model: toy.
    guess(A, M) :- candidate(A, M), head(A, "john"), head(M, "him").
    link(guessed, 90, A, M) :- guess(A, M).
    link(women, 80, A, M) :- proper_name(A), head(M, "she"), genders_agree(A, M).
    """
    model = rule_stats(load_examples([annotated(TEXT)]), resolver_of(rules), ablate=False).model
    assert (model.links, model.changed, model.gained, model.share) == (3, 1, 0, 1 / 3)


@pytest.fixture
def paths(tmp_path):
    (tmp_path / "my.lp").write_text(RULES)
    return tmp_path / "my.lp", write_corpus(tmp_path / "key.jsonl", [annotated(TEXT)])


def test_the_table_tells_silent_rules_from_those_switched_off(paths):
    run = run_cli("rules", "stats", *paths)
    assert run.status == 0
    assert "Never fire\n   4  unicorns\n\nSwitched off\n   5  resting\n" in run.stdout
    assert run.stdout.splitlines()[4].split()[:7] == ["1", "90", "4", "75.0%", "1", "1", "0"]
    assert run_cli("rules", "stats", paths[1], "--rules", paths[0]).stdout == run.stdout


def test_workers_give_the_same_figures(paths):
    key = write_corpus(paths[1], [annotated(TEXT, "a"), annotated(LONGER, "b")])
    alone, shared = (run_cli("rules", "stats", paths[0], key, "--jobs", jobs) for jobs in (1, 2))
    assert alone.stdout.startswith("2 documents") and alone == shared


def test_a_file_is_counted_on_top_of_a_base(paths, tmp_path):
    (tmp_path / "more.lp").write_text('link(extra, 99, A, M) :- head(A, "susan"), pronoun(M), A < M.\n')
    run = run_cli(
        "rules", "stats", tmp_path / "more.lp", paths[1], "--rules", paths[0], "--quick", "--to", "json"
    )
    [rule] = json.loads(run.stdout)["rules"]
    assert (rule["name"], rule["mends"], rule["score_change"]) == ("extra", 1, None)
    assert rule["overlap"] == {"rule": "named", "share": 0.25}


def test_nothing_to_count_is_an_error(paths):
    assert "name an annotated corpus" in run_cli("rules", "stats", paths[0]).stderr
    paths[0].write_text('same("Mary", "Susan").\n')
    run = run_cli("rules", "stats", *paths)
    assert run.status == 1 and "no named rule to count" in run.stderr


def test_a_draft_that_is_held_fixed_is_reported(found):
    second = "link(second, 99, A, M) :- pronoun(M), candidate(A, M), entity_size(A, 2)."
    stats = rule_stats(load_examples([annotated(TEXT)]), resolver_of(RULES + second))
    assert stats.rules["second"].fires and "held fixed" in " ".join(summary(stats))
    assert "held fixed" not in " ".join(summary(found))
