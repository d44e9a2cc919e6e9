"""Training on one's own documents: the sample corpus and cross-validation."""

import json
import re
from pathlib import Path

import pytest
from support import ROOT, run_cli

import coref_logic
from coref_logic.evaluation.corpus import load_examples
from coref_logic.learning.cross_validation import CrossValidation, cross_validate, divide
from coref_logic.learning.provenance import recipe_of
from coref_logic.ruleset.sources import Source, parse_source
from coref_logic.scoring.metrics import score_clusterings

pytestmark = pytest.mark.usefixtures("small_parser")
SAMPLE = ROOT / "data" / "sample"
REPEATED = "link(repeated, 90, A, M) :- same_head(A, M)."


@pytest.fixture(scope="module")
def examples():
    return load_examples([SAMPLE / "dev"])


def test_a_learned_file_in_prolog_gives_the_same_scores(tmp_path):
    learned = [coref_logic.train(SAMPLE / "dev", tmp_path / name, learner="c45") for name in ("a.lp", "a.pl")]
    first, second = (coref_logic.evaluate(SAMPLE / "dev", path) for path in learned)
    assert first == second
    assert first.f1() > 0


@pytest.mark.parametrize("limit", [1, 5])
def test_a_tight_limit_on_rules_holds(tmp_path, limit):
    learned = coref_logic.train(min((SAMPLE / "dev").glob("*.ann")), tmp_path / "few.lp", max_rules=limit)
    assert 0 < len(re.findall(r"^(link|vote|mention_vote)\(", Path(learned).read_text(), re.M)) <= limit


def test_each_document_is_scored_by_rules_learned_without_it(examples):
    def memorise(training):
        return "\n".join(
            f'link(seen_{number}, 90, A, M) :- document("{example.key.id}"), same_head(A, M).'
            for number, example in enumerate(training)
        )

    def total(learn):
        return sum(
            scores.f1() for scores in cross_validate(examples, learn, 2, (), None, None, 0, print).learned
        )

    assert total(memorise) == 0 < total(lambda _: memorise(examples))


def test_folds_cover_the_corpus_and_keep_copies_together(examples):
    folds = divide([*examples, examples[0]], 4, seed=1)
    assert sorted([example.key.id for example in fold] for fold in folds) == [
        ["mill-race"] * 2,
        ["north-quay"],
        ["orchard-way"],
        ["priory-walk"],
    ]


GOOD, BAD = (score_clusterings([{1, 2, 3}], response) for response in ([{1, 2, 3}], [{1, 4}]))


@pytest.mark.parametrize(
    ("learned", "base", "verdict"),
    [
        ([GOOD] * 6, [BAD] * 6, "). The learned rules help."),
        ([BAD] * 6, [GOOD] * 6, "do harm"),
        ([GOOD, BAD] * 3, [BAD, GOOD] * 3, "do not show"),
        ([GOOD] * 6, None, "95% interval: 100.0 to 100.0"),
    ],
)
def test_the_verdict_follows_the_interval(learned, base, verdict):
    assert verdict in str(CrossValidation(2, False, learned, base, 0))


def test_the_command_compares_with_the_base(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("base.lp").write_text(REPEATED)
    run = run_cli("train", SAMPLE / "dev", "--rules", "base.lp", "--learner", "c45", "--folds", 2)
    base = coref_logic.evaluate(SAMPLE / "dev", "base.lp").f1()
    assert re.search(rf"^base .* {100 * base:.1f}\nbase \+ learned .*\nChange in CoNLL F1", run.stdout, re.M)
    assert list(tmp_path.iterdir()) == [tmp_path / "base.lp"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--folds", 1], "at least 2"), (["--folds", 5], "has 4"), ([], "rule file to write")],
)
def test_impossible_requests_are_refused(options, cause):
    run = run_cli("train", SAMPLE / "dev", *options)
    assert run.status
    assert cause in run.stderr


def test_votes_on_a_base_are_kept_only_if_they_help_on_held_out_documents(save, tmp_path):
    base = save("base.lp", "vote(repeated, 10, A, M) :- same_head(A, M), definite(M).")
    run = run_cli("train", SAMPLE / "train", "--rules", base, "--no-calibrate", "-o", tmp_path / "more.lp")
    before, after = map(
        float, re.search(r"goes from ([\d.]+) under the base to (\d+.\d)", run.stderr).groups()
    )
    assert after > before
    assert coref_logic.evaluate(SAMPLE / "test", [base, tmp_path / "more.lp"]).f1() > 0.1 + (
        coref_logic.evaluate(SAMPLE / "test", base).f1()
    )


def test_it_says_so_when_nothing_beats_the_base(save, tmp_path):
    base = save("base.lp", "link(all_known, 99, A, M) :- candidate(A, M), A < M, family(M, she).")
    chain = [{"start": 0, "end": 3}, {"start": 10, "end": 13}]
    for name in ("Ann", "Eve", "Kim"):
        record = {"id": name, "text": f"{name} came. She left.", "entities": [{"mentions": chain}]}
        save(f"corpus/{name}.json", json.dumps(record))
    run = run_cli("train", tmp_path / "corpus", "--rules", base, "-o", tmp_path / "more.lp")
    assert "Nothing that was learned beats the base on 1 held-out document" in run.stderr
    assert "vote(" not in (tmp_path / "more.lp").read_text()


def test_a_file_that_was_learned_with_the_entity_features_can_be_fitted_again():
    file = parse_source(Source("old.lp", 'learned_with("--learner ranker --features entities").'))
    assert recipe_of(file, seed=0, encoder=None).features == "full"
