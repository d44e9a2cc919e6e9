import json

import pytest
from stories import MIXED, annotated, write_corpus, write_stories
from support import run_cli

pytestmark = pytest.mark.usefixtures("small_parser")
GOOD = """% coref-logic rules 1
%   Odd   spacing, and a café, that must survive.
link(repeated_name, 95, A, M) :-   same_string(A, M), both_names(A, M).

vote(agreeing, 10, A, M) :- he_or_she(M), genders_agree(A, M).
link(never_fires, 99, A, M) :- head(A, "zebra"), head(M, "zebra").
"""
HARMFUL = {
    "link": "link(harm, 99, A, M) :- gender_clash(A, M).",
    "vote": "vote(harm, -50, M) :- pronoun(M).",
    "pair vote": "vote(harm, 50, A, M) :- common_noun(M), proper_name(A).",
    "mention vote": "mention_vote(harm, -1, M) :- family(M, she).",
}


@pytest.fixture
def corpus(tmp_path):
    return write_stories(tmp_path / "stories.jsonl", range(3))


def prune(text, corpus, *options, name="mine.lp"):
    """The run, and the bytes that it wrote."""
    file, output = corpus.with_name(name), corpus.with_name(f"pruned-{name}")
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    run = run_cli("prune", file, corpus, "-o", output, *options)
    return run, output.read_bytes() if output.exists() else None


def f1(corpus, metric, *files):
    run = run_cli("evaluate", corpus, "--to", "json", *(part for f in files for part in ("--rules", f)))
    return f"{100 * json.loads(run.stdout)[metric]['f1']:.2f}"


@pytest.mark.parametrize("kind", HARMFUL)
def test_a_harmful_rule_goes_with_its_gloss_and_every_other_byte_stays(corpus, kind):
    run, written = prune(f"{GOOD}% A bad idea.\n{HARMFUL[kind]}\n% The end.\n", corpus)
    assert written.decode() == f"{GOOD}% The end.\n"
    before, after = (f1(corpus, "muc", corpus.with_name(name)) for name in ("mine.lp", "pruned-mine.lp"))
    assert run.stdout.splitlines()[0].split() == [before, "->", after, "removed", "harm"]


def test_the_reported_score_is_that_of_evaluate(corpus):
    run, _ = prune(MIXED, corpus, "--metric", "conll")
    before, _, after, *_ = run.stdout.splitlines()[-1].split()
    assert float(before) < float(after)
    assert after == f1(corpus, "conll", corpus.with_name("pruned-mine.lp"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encoding_and_line_ends_stay(corpus, encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    assert prune(saved(f"{GOOD}{HARMFUL['link']}\n"), corpus)[1] == saved(GOOD)


def test_a_prolog_file(corpus):
    good = "link(repeated_name, 95, A, M) :- same_string(A, M), \\+ pronoun(M).\n"
    assert (
        prune(f"{good}% Bad.\nmention_vote(harm, -1, M) :- proper_name(M).\n", corpus, name="mine.pl")[
            1
        ].decode()
        == good
    )


def test_a_rule_marked_keep_stays(corpus):
    text = f"{GOOD}% keep\n{HARMFUL['vote']}\n"
    assert prune(text, corpus)[1].decode() == text


def test_rules_that_share_a_statement_stay(corpus):
    text = f"{GOOD}vote((one; two), -50, M) :- pronoun(M).\n"
    run, written = prune(text, corpus)
    assert written.decode() == text
    assert "mine.lp:7:1: this statement names several rules" in run.stderr


def test_a_base_counts_but_is_not_pruned(corpus, tmp_path):
    base = tmp_path / "base.lp"
    base.write_text(f"{GOOD}{HARMFUL['pair vote']}\nweight(named_by_base, -60).\n")
    spared = "vote(named_by_base, 1, M) :- family(M, he).\n"
    run, written = prune(f"{spared}vote(mine, -50, M) :- family(M, she).\n", corpus, "--rules", base)
    assert written.decode() == spared
    assert run.stdout.splitlines()[-1].split()[2] == f1(corpus, "muc", base, tmp_path / "pruned-mine.lp")


def test_training_documents_draw_a_warning(corpus, tmp_path):
    learned = tmp_path / "learned.lp"
    run_cli("train", write_stories(tmp_path / "train.jsonl", [2, 3, 4]), "--learner", "c45", "-o", learned)
    assert (
        "trained on 1 of the 3 pruning documents, such as `story-2`"
        in prune(learned.read_bytes(), corpus)[0].stderr
    )
    assert prune(learned.read_bytes(), write_stories(corpus, [0, 1]))[0].stderr == ""


def test_what_cannot_be_pruned_is_refused(corpus, tmp_path):
    plain = tmp_path / "plain.txt"
    plain.write_text("Mary met John. She thanked him.")
    unlinked = write_corpus(tmp_path / "unlinked.jsonl", [annotated("[Mary]1 met [John]2.")])
    for run, cause in [
        (prune(GOOD, plain)[0], "no coreference"),
        (prune(GOOD, unlinked)[0], "no positive pair"),
        (prune(GOOD, corpus, "--rules", tmp_path / "mine.lp")[0], "stay as they are"),
        (run_cli("prune", tmp_path / "mine.lp", corpus, "-o", tmp_path / "mine.lp"), "overwrite an input"),
        (run_cli("prune", tmp_path / "mine.lp", corpus, "-o", tmp_path / "x.pl"), "keeps the language"),
        (prune("strategy(closest_first).", corpus)[0], "no link or vote"),
    ]:
        assert run.status == 1 and cause in run.stderr
    assert not (tmp_path / "pruned-mine.lp").exists()
