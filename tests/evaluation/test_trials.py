import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stories import MIXED, annotated, story
from support import ROOT

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import load_examples
from coref_logic.evaluation.evaluate import evaluate
from coref_logic.evaluation.trials import Trials
from coref_logic.ruleset.heads import SPEECH_HEADS
from coref_logic.ruleset.loading import Source


@pytest.fixture(scope="module", params=["best_first", "closest_first"])
def tried(request):
    examples = load_examples([story(0), story(1)])
    source = Source("mixed.lp", f"{MIXED}strategy({request.param}).\n")
    resolver = ResolverCore([source], singletons=request.param == "best_first")
    return examples, source, resolver, Trials(examples, resolver)


@settings(max_examples=15)
@given(st.data())
def test_a_trial_scores_as_the_whole_program_does_with_those_statements(tried, data):
    examples, source, resolver, trials = tried
    names = st.sampled_from(sorted(resolver.ruleset.named))
    without = data.draw(st.sets(names, max_size=4))
    weights = data.draw(st.dictionaries(names, st.integers(-20, 20), max_size=4))
    weights = {
        name: abs(n) if resolver.ruleset.named[name].kind == "link" else n for name, n in weights.items()
    }
    statements = [
        *(f"disabled({name})." for name in without),
        *(f"weight({n}, {w})." for n, w in weights.items()),
    ]
    changed = ResolverCore(
        [source, Source("changes.lp", "\n".join(statements))], singletons=resolver.singletons
    )
    assert trials.score(without, weights) == evaluate(examples, changed).each


def test_the_shipped_rules_of_choice_take_the_fast_way(tried):
    assert all(document._votes_add_up for document in tried[-1]._documents)


@pytest.mark.parametrize(
    "edit",
    [
        "option(A, M, 0, 1) :- open_pair(A, M), points(A, M, -4).",
        "linkable(A, M, 99) :- open_pair(A, M), counted_vote(gender, _, A, M).",
    ],
)
def test_an_edited_choice_of_antecedent_decides_the_trials(tmp_path, edit):
    folder = shutil.copytree(ROOT / "rules", tmp_path / "rules")
    choice = folder / "choice/antecedents.lp"
    choice.write_text(f"{choice.read_text()}\n{edit}\n")
    examples, source = load_examples([story(0)]), Source("mixed.lp", MIXED)
    trial = Trials(examples, ResolverCore([source], rules_folder=folder)).score(without=["near"])
    shorter = [source, Source("off.lp", "disabled(near).")]
    assert trial == evaluate(examples, ResolverCore(shorter, rules_folder=folder)).each
    assert trial != evaluate(examples, ResolverCore(shorter)).each


def test_a_speaker_rule_on_trial_changes_the_links_that_rest_on_it():
    examples = load_examples(
        [annotated('[Ann]1 met [Tom]2. " [I]1 am late , " said [Ann]1. " [You]1 are , " said [Tom]2.')]
    )
    resolver = ResolverCore("speakers")
    off = [
        name for name, named in resolver.ruleset.named.items() if named.rule.head.signature in SPEECH_HEADS
    ]
    statements = Source("off.lp", "".join(f"disabled({name})." for name in off))
    trials = Trials(examples, resolver)
    assert (
        trials.score() != trials.score(off) == evaluate(examples, ResolverCore(["speakers", statements])).each
    )
