import json

import pytest
from support import run_cli

from coref_logic.review.diff import compare_rules
from coref_logic.ruleset.loading import Source, load_ruleset

SUBJECT = 'link(r, 50, A, M) :- head(M, "she"), role(A, subject).\n'
OBJECT = SUBJECT.replace("subject", "object")
STORY = "Ann met Mary. She smiled."


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        (SUBJECT, '% Tidied.\nlink(r,50,X,Y) :-\n role(X,subject), candidate(X,Y), head(Y,"she").', []),
        (SUBJECT, OBJECT, [("changed", "r")]),
        (SUBJECT, SUBJECT.replace("50", "60"), [("changed", "r")]),
        (SUBJECT, SUBJECT.replace("role(A", "role(M").replace("head(M", "head(A"), [("changed", "r")]),
        (SUBJECT, SUBJECT.replace("(r,", "(s,"), [("changed", "s")]),
        (SUBJECT, OBJECT.replace("(r,", "(s,"), [("added", "s"), ("removed", "r")]),
        (SUBJECT, SUBJECT + OBJECT, [("changed", "r")]),
        (SUBJECT + "weight(r, 1).", SUBJECT + "weight(r, 2).", [("changed", None)]),
        ('same("A", "B").', 'same("A", "C").', [("added", None), ("removed", None)]),
    ],
)
def test_rules_are_compared_by_meaning(old, new, changes):
    rulesets = (load_ruleset([Source(name, text)]) for name, text in (("a.lp", old), ("b.lp", new)))
    assert [(change.change, change.name) for change in compare_rules(*rulesets)] == changes


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"old.lp": SUBJECT, "new.lp": OBJECT, "story.txt": STORY, "fix.lp": 'same("Ann", "Mary").'}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_links_gained_and_lost_are_shown_in_context(folder):
    assert run_cli("rules", "diff", "old.lp", "new.lp", "story.txt").stdout.endswith(
        "Links: 1 gained, 1 lost\n"
        "  story 14-17: Ann met Mary. [She] smiled.\n"
        '    lost "She" → "Ann": r  (old.lp:1)\n'
        '    gained "She" → "Mary": r  (new.lp:1)\n'
    )


def test_another_link_into_the_same_entity_is_no_change(folder):
    run = run_cli("rules", "diff", "old.lp", "new.lp", "story.txt", "--rules", "fix.lp")
    assert "Links: 0 gained, 0 lost" in run.stdout


def test_a_file_on_top_of_another(folder):
    shown = run_cli("rules", "diff", "old.lp", "old.lp+fix.lp", "story.txt").stdout
    assert "Rules: 1 added, 0 removed, 0 changed" in shown
    assert 'gained "Mary" → "Ann": same("Ann", "Mary")  (fix.lp:1)' in shown


@pytest.mark.parametrize(("documents", "verdict"), [(1, "One document cannot"), (8, "F1 is significant")])
def test_annotation_gives_the_change_in_score(folder, documents, verdict):
    sentences = [["Ann", "met", "Mary", "."], ["She", "smiled", "."]]
    records = [
        {"doc_key": f"d{n}", "sentences": sentences, "clusters": [[[2, 2], [4, 4]]]} for n in range(documents)
    ]
    (folder / "key.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    shown = run_cli("rules", "diff", "old.lp", "new.lp", "key.jsonl").stdout
    assert f"{documents} gained ({documents} right, 0 wrong), {documents} lost (0 right," in shown
    assert "MUC      0.00 → 100.00  +100.00" in shown
    assert verdict in shown
    same = json.loads(run_cli("rules", "diff", "new.lp", "new.lp", "key.jsonl", "--to", "json").stdout)
    assert (same["rules"], same["links"], same["score"]["p"], same["score"]["new"]["conll"]) == ([], [], 1, 1)
