"""`rules suggest` from end to end."""

import pytest
from stories import annotated, write_corpus
from support import run_cli

TEXT = (
    "A tanker came. The vessel docked. A boy sang a song. A tanker sank. The vessel burned. "
    "A dog ate a bone. A tanker waited. The vessel left."
)
CORRECTIONS = """\
refers_to("[The vessel] docked", "[A tanker] came").
refers_to("[The vessel] burned", "[A tanker] sank").
"""


@pytest.fixture
def suggest(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, base, corrections, *options):
        for name, content in {"a.txt": text, "base.lp": base, "mine.lp": corrections}.items():
            (tmp_path / name).write_text(f"{content}\n% The end.")
        return run_cli("rules", "suggest", "a.txt", "--rules", "base.lp", "--rules", "mine.lp", *options)

    return run


def test_a_suggestion_has_examples_that_pass_its_other_effects_and_a_score(suggest, tmp_path):
    key = write_corpus(tmp_path / "key.jsonl", [annotated("[A tanker]1 turned. [The vessel]1 was slow.")])
    run = suggest(TEXT, "", CORRECTIONS, "--corpus", key)
    assert run.stderr == "1 rule would make 2 of 2 corrections needless.\n"
    assert "needless: mine.lp:1, mine.lp:2." in run.stdout and "0.00 → 100.00" in run.stdout
    assert "% Must link: [A tanker] came. [The vessel] docked." in run.stdout
    assert "[The vessel] left" in run.stdout
    (tmp_path / "new.lp").write_text(run.stdout, encoding="utf-8")
    assert "2 examples passed" in "".join(run_cli("rules", "test", "new.lp")[1:])
    assert "these texts have 0" in suggest(TEXT, "", CORRECTIONS + run.stdout).stderr


def test_a_sound_link_that_stops_short_does_not_hide_a_correction(suggest):
    run = suggest(TEXT, "link(repeated, 90, A, M) :- same_head(A, M).", CORRECTIONS)
    assert "needless: mine.lp:1, mine.lp:2." in run.stdout


def test_corrections_that_share_no_words_suggest_nothing(suggest):
    text = "Ann met Eve. She sat. Tom met Bob. He ran."
    run = suggest(text, "", 'refers_to("[She] sat", "Ann").\nrefers_to("[He] ran", "Tom").')
    assert run.stdout == "" and "No rule on two repeated words" in run.stderr


def test_links_that_were_undone_suggest_a_veto(suggest):
    text = "A form came. A form went. A cat sat. The cat ran. A form burned."
    base = "link(repeated, 90, A, M) :- same_head(A, M)."
    run = suggest(text, base, 'is_new("[A form] went").\nis_new("[A form] burned").')
    assert "% Must not link: [A form] came. [A form] went." in run.stdout and "\nveto(" in run.stdout
    assert "Other mentions that it would move: 0." in run.stdout


def test_too_little_to_learn_from_is_said(suggest):
    assert "needs two corrections" in suggest(TEXT, "", CORRECTIONS.splitlines()[0]).stderr
    assert "no corrections" in suggest(TEXT, "", "").stderr
    assert "overwrite" in suggest(TEXT, "", CORRECTIONS, "-o", "mine.lp").stderr
