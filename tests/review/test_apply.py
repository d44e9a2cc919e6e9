"""`rules apply`: verdicts go back into the rule file, and nothing else changes."""

import csv
import io

import pytest
from support import run_cli

from coref_logic.resolution.confidence import Trust
from coref_logic.ruleset.loading import load_ruleset

RULES = """% coref-logic rules 1

% Café talk.
link(named,   90, A, M) :- proper_name(A),pronoun(M).

% Doubtful.
link(repeated, 80, A, M) :- same_head(A, M).
vote(far, -3, A, M) :- clash(A, M).   vote(near, 2, M) :- pronoun(M).
same("the Company", "Acme").
"""
DROPPED = "% Doubtful.\nlink(repeated, 80, A, M) :- same_head(A, M).\n"


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "my.lp").write_text(RULES, encoding="utf-8")
    return tmp_path / "my.lp"


def reviewed(rules, cells, *, delimiter=",", encoding="utf-8"):
    """The exported sheet, filled in and saved again. `cells` gives a rule its verdict or its cells."""
    rows = list(csv.DictReader(io.StringIO(run_cli("rules", "export", rules, "--to", "csv").stdout)))
    for row in rows:
        given = cells.get(row["rule"], {})
        row |= {"verdict": given} if isinstance(given, str) else given
    sheet = rules.with_name("review.csv")
    with sheet.open("w", encoding=encoding, newline="") as stream:
        writer = csv.DictWriter(stream, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(reversed(rows))
    return sheet


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_verdicts_from_a_spreadsheet(rules, delimiter, encoding):
    cells = {"named": "75,00", "repeated": " Drop", "far": "–8", "near": "KEEP", "line 9": "keep"}
    run = run_cli("rules", "apply", rules, reviewed(rules, cells, delimiter=delimiter, encoding=encoding))
    assert run.status == 0 and "3 changed, 2 kept" in run.stderr
    assert rules.read_text("utf-8") == RULES.replace("90", "75").replace("-3", "-8").replace(DROPPED, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_keeps_its_encoding_and_line_endings(rules, encoding):
    rules.write_bytes(RULES.replace("\n", "\r\n").encode(encoding))
    run_cli("rules", "apply", rules, reviewed(rules, {"named": {"verdict": "70", "comment": "naïve"}}))
    expected = RULES.replace("link(named,   90", "% Review: naïve\nlink(named,   70")
    assert rules.read_bytes() == expected.replace("\n", "\r\n").encode(encoding)


def test_no_fit_replaces_a_reviewers_figure_for_a_learned_link(rules):
    rules.write_text(RULES + "learned_rule(named).\n", encoding="utf-8")
    assert "named" not in Trust.of(load_ruleset([rules])).own_links
    for figure in ("70", "60"):
        assert run_cli("rules", "apply", rules, reviewed(rules, {"named": figure})).status == 0
    assert "named" in Trust.of(load_ruleset([rules])).own_links
    assert rules.read_text("utf-8").endswith("learned_rule(named).\n\nweight(named, 60).\n")


def test_comments_stay_comments_and_none_is_lost(rules):
    cells = {
        "named": {"comment": '"). evil(\ndisabled(far). %* '},
        "repeated": {"verdict": "drop", "comment": "too bold"},
        "near": {"verdict": "keep", "comment": "fine"},
    }
    assert run_cli("rules", "apply", rules, reviewed(rules, cells)).status == 0
    named = load_ruleset([rules]).named
    assert list(named) == ["named", "far", "near"] and not named["far"].disabled
    assert named["named"].rule.comment == 'Café talk.\nReview: "). evil( disabled(far). %*'
    assert named["near"].rule.comment == "Review: fine"
    assert rules.read_text("utf-8").endswith('"Acme").\n\n% Review (dropped repeated): too bold\n')


def test_a_comment_under_the_header_does_not_join_the_origin(rules):
    rules.write_text("% coref-logic rules 1\nvote(near, 2, M) :- pronoun(M).\n")
    run_cli("rules", "apply", rules, reviewed(rules, {"near": {"comment": "\x1b[32mask 👨\u200d🔬"}}))
    [file] = load_ruleset([rules]).files
    assert (file.origin, file.rules[0].comment) == ("", "Review: ask 👨\u200d🔬")


def test_a_sheet_from_another_version_is_noticed(rules):
    sheet = reviewed(rules, {"repeated": "drop"})
    rules.write_text(RULES.replace("90", "91"), encoding="utf-8")
    run = run_cli("rules", "apply", rules, sheet)
    assert run.status == 1 and "another file or version" in run.stderr
    assert run_cli("rules", "apply", rules, sheet, "--force").status == 0
    assert rules.read_text("utf-8") == RULES.replace("90", "91").replace(DROPPED, "")

    rules.write_text(RULES.replace("same_head", "same_pronoun"), encoding="utf-8")
    assert "not the rule that was reviewed" in run_cli("rules", "apply", rules, sheet, "--force").stderr


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({}, "no verdicts"),
        ({"named": "dorp"}, "`dorp` is no verdict; did you mean `drop`"),
        ({"named": "0.75"}, "is no verdict"),
        ({"far": "1,000"}, "is no verdict"),
        ({"named": "101"}, "review.csv:6: a confidence of 101 is out of range"),
        ({"line 9": "drop"}, "only named rules"),
        ({"named": {"figure": "70"}, "far": "drop"}, "put the new figure in `verdict`"),
        ({"named": {"verdict": "drop", "rule": "nmaed"}}, "did you mean `named`"),
        ({"named": {"verdict": "drop", "version": ""}}, "not the row's version"),
    ],
)
def test_a_bad_sheet_changes_nothing(rules, cells, message):
    run = run_cli("rules", "apply", rules, reviewed(rules, cells))
    assert run.status == 1 and message in run.stderr
    assert rules.read_text("utf-8") == RULES


def test_two_verdicts_on_one_rule_must_agree(rules):
    other = reviewed(rules, {"named": "keep"}).read_bytes()
    sheet = reviewed(rules, {"named": "drop"})
    sheet.write_bytes(sheet.read_bytes() + other)
    assert "says otherwise of `named`" in run_cli("rules", "apply", rules, sheet).stderr


def test_output_leaves_the_file_and_a_shipped_one_needs_it(rules, tmp_path):
    sheet = reviewed(rules, {"repeated": "drop"})
    run_cli("rules", "apply", rules, sheet, "-o", tmp_path / "new.lp")
    assert (tmp_path / "new.lp").read_text("utf-8") == RULES.replace(DROPPED, "")
    assert rules.read_text("utf-8") == RULES
    assert "add `-o FILE`" in run_cli("rules", "apply", "default", sheet).stderr


@pytest.mark.parametrize("suffix", [".lp", ".pl"])
def test_a_learned_gloss_gets_the_new_figure(rules, suffix):
    learned = """% Link M to A (confidence {0}) if A is a name.
% Training: 90 pairs, 81 right.
link(named, {0}, A, M) :- proper_name(A), pronoun(M).

% Count {1} linking M to anything if M is a pronoun.
vote(near, {2}, M) :- pronoun(M).

% Count 12 points for linking M to anything if M is a name.
vote(other, 12, M) :- proper_name(M).
"""
    rules = rules.with_suffix(suffix)
    rules.write_text(learned.format(90, "12 points for", 12))
    assert run_cli("rules", "apply", rules, reviewed(rules, {"named": "75", "near": "-1"})).status == 0
    assert rules.read_text() == learned.format(75, "1 point against", -1) + "\nweight(named, 75).\n"


def test_a_prolog_file(rules):
    prolog = rules.with_suffix(".pl")
    run_cli("rules", "export", rules, "-o", prolog)
    sheet = reviewed(prolog, {"named": {"verdict": "60", "comment": "less"}, "repeated": "drop"})
    assert run_cli("rules", "apply", prolog, sheet).status == 0
    named = load_ruleset([prolog]).named
    assert {name: rule.figure for name, rule in named.items()} == {"named": 60, "far": -3, "near": 2}


@pytest.mark.parametrize(("verdict", "weight"), [("keep", "-3 * N"), ("-5", "-5 * N")])
def test_a_graded_vote_is_reviewed_by_the_weight_of_a_step(save, verdict, weight):
    rules = save("my.lp", "vote(far, -3 * N, A, M) :- word_steps(A, M, N).\n")
    sheet = reviewed(rules, {"far": verdict})
    assert "for each doubling of the words between the antecedent and the mention.," in sheet.read_text(
        "utf-8"
    )
    assert run_cli("rules", "apply", rules, sheet).status == 0
    assert f"vote(far, {weight}, A, M)" in rules.read_text("utf-8")
