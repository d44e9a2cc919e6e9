"""A ruleset with principles and scorecards is exported, counted, signed off, copied and pruned whole."""

import csv
import io
import json
import re

import pytest
from stories import annotated, write_corpus
from support import run_cli

from coref_logic.ruleset.loading import load_ruleset

TEXT = "[Tom]1 met [Mary]2. [She]2 smiled. [Tom]1 spoke to [him]1. [A car]3 came. It is hard to see [it]3."


@pytest.fixture
def mine(tmp_path, cards):
    (tmp_path / "mine.lp").write_text(cards)
    return tmp_path / "mine.lp"


def sheet_of(path):
    return list(csv.DictReader(io.StringIO(run_cli("rules", "export", path, "--to", "csv").stdout)))


def test_the_export_reads_layer_by_layer_and_card_by_card(mine):
    report = run_cli("rules", "export", mine).stdout
    titles = ["Grammar: basics", "Sure links", 'Scorecard: "he" and "she"', 'Scorecard: "it"']
    assert re.findall(r"(?m)^## (.*)", report) == titles
    assert "| -6 | to start with | he_threshold |\n" in report
    assert "| +14 | the antecedent has the role of subject | he_subject |\n" in report
    assert "> An entity has one gender." in report
    assert run_cli("rules", "export", mine, "--to", "html").stdout.count('<table class="scorecard">') == 2
    assert list(dict.fromkeys(row["section"] for row in sheet_of(mine))) == titles


def test_a_constraint_has_a_record(mine, tmp_path):
    corpus = write_corpus(tmp_path / "corpus.jsonl", [annotated(TEXT)])
    rules = {
        r["name"]: r
        for r in json.loads(run_cli("rules", "stats", mine, corpus, "--to", "json").stdout)["rules"]
    }
    record = {name: tuple(rules[name][k] for k in ("fires", "right", "mends", "breaks")) for name in rules}
    assert record["name_is_kept"] == (1, 1, 1, 0)
    assert record["object_is_free"][:2] == (1, 0)
    assert record["empty_it_is_new"] == (1, 1, 1, 0)
    assert rules["one_gender"]["precision"] == 1 and rules["one_gender"]["mends"] >= 1
    assert rules["empty_it_is_new"]["score_change"] < 0 < rules["object_is_free"]["score_change"]
    assert "Constraints\n" in run_cli("rules", "stats", mine, corpus, "--quick").stdout


def test_a_verdict_on_a_principle_becomes_a_statement(mine, tmp_path, cards):
    def apply(verdicts):
        rows = [row | verdicts.get(row["rule"], {}) for row in sheet_of(mine)]
        with (tmp_path / "sheet.csv").open("w", newline="") as stream:
            writer = csv.DictWriter(stream, rows[0])
            writer.writeheader()
            writer.writerows(rows)
        return run_cli("rules", "apply", mine, tmp_path / "sheet.csv")

    assert "is a constraint, which has no figure" in apply({"one_gender": {"verdict": "3"}}).stderr
    verdicts = {
        "object_is_free": {"verdict": "drop", "comment": "Too bold."},
        "one_gender": {"comment": "Good."},
    }
    assert apply(verdicts).status == 0
    notes = "% Review (one_gender): Good.\n% Review (dropped object_is_free): Too bold.\n"
    assert mine.read_text() == f"{cards}\n{notes}disabled(object_is_free).\n"
    assert load_ruleset([mine]).named["object_is_free"].disabled


def test_copying_and_pruning_keep_the_principles(mine, tmp_path):
    mine.write_text(f"{mine.read_text()}vote(harm, -50, M) :- pronoun(M), entity_size(M, N), N > 0.\n")
    corpus = write_corpus(tmp_path / "corpus.jsonl", [annotated(TEXT)])
    assert run_cli("rules", "new", tmp_path / "copy.lp", "--from", mine).status == 0
    printed = run_cli("prune", mine, corpus, "-o", tmp_path / "pruned.lp").stdout
    assert "removed harm" in printed and "draft entities were held fixed" in printed
    for name in ("copy.lp", "pruned.lp"):
        assert (tmp_path / name).read_text().count("#include <grammar>.") == 1


def test_the_sheet_leaves_out_the_comments_of_a_new_file(tmp_path):
    path = tmp_path / "new.lp"
    run_cli("rules", "new", path)
    text = path.read_text().replace("% called(", "called(").replace("% vote(", "vote(")
    path.write_text(f"{text}% My reason.\nlink(mine, 50, A, M) :- same_head(A, M).\n")
    assert [(row["notes"], row["origin"]) for row in sheet_of(path)] == [
        ("", ""),
        ("", ""),
        ("My reason.", ""),
    ]


def test_a_diff_names_the_principle_that_made_a_lost_link(mine, tmp_path):
    (tmp_path / "off.lp").write_text("disabled(name_is_kept).")
    (tmp_path / "story.txt").write_text("Tom came. Tom left.")
    run = run_cli("rules", "diff", mine, f"{mine}+{tmp_path / 'off.lp'}", tmp_path / "story.txt")
    assert 'lost "Tom" → "Tom": name_is_kept  (rules/grammar/basics.lp:15)' in run.stdout
