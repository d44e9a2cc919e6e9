import re

import pytest
from support import ROOT
from typer.testing import CliRunner

from coref_logic import locations
from coref_logic.cli.main import app
from coref_logic.errors import CorefError
from coref_logic.ruleset.loading import Source, check_ruleset, load_ruleset
from coref_logic.ruleset.vocabulary import FIRST_PART

RULE = "link(r, 50, A, M) :- same_head(A, M).\n"


@pytest.fixture
def rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(locations, "LEARNED", tmp_path / "learned")
    locations.LEARNED.mkdir()
    (locations.LEARNED / "default.lp").write_text(RULE)
    return lambda *arguments: CliRunner().invoke(app, ["rules", *arguments], catch_exceptions=False)


def test_check_reports_every_file_and_fails_only_on_errors(rules, tmp_path):
    (tmp_path / "a.lp").write_text(
        f"disabled(r).\nspare(1).\nstrategy(best_first). {RULE.replace('(r', '(own')}"
    )
    (tmp_path / "b.lp").write_text("p :- .. .")
    result = rules("check", "b.lp", "a.lp")
    assert (result.exit_code, result.stderr) == (1, "2 errors, 1 warning\n")
    assert [line.split(": ")[0] for line in result.stdout.splitlines()] == [
        "b.lp:1:6",
        "a.lp:1:10",
        "a.lp:2:1",
    ]
    result = rules("check", "a.lp", "--rules", "default")
    assert (result.exit_code, result.stderr) == (0, "1 warning\n")


def test_new_writes_a_starter_whose_examples_are_sound(rules, tmp_path):
    rules("new", "a.lp")
    ruleset = load_ruleset(
        [Source("a.lp", re.sub(r"(?m)^% (?=\w+\()", "", (tmp_path / "a.lp").read_text()))], alone=True
    )
    assert (len(ruleset.corrections), len(ruleset.named), ruleset.findings) == (8, 3, ())
    assert rules("fmt", "--check", "a.lp").exit_code == 0
    with pytest.raises(CorefError, match="already exists"):
        rules("new", "a.lp")


def test_new_copies_a_shipped_ruleset(rules):
    rules("new", "a.lp", "--from", "default")
    assert load_ruleset(["a.lp"]).files[-1].rules == load_ruleset(["default"]).files[-1].rules


def test_fmt_tidies_in_place(rules, tmp_path):
    path = tmp_path / "a.lp"
    path.write_text(RULE.replace(" ", ""))
    assert rules("fmt", "--check", "a.lp").exit_code == 1
    assert path.read_text() != RULE
    assert rules("fmt", "a.lp").exit_code == 0
    assert path.read_text() == RULE


def test_vocabulary_is_searchable(rules):
    found = rules("vocabulary", "SAME_HEAD").stdout
    assert "\nsame_head(A, M)\n" in found
    assert "\ncandidate(A, M)\n" not in found
    with pytest.raises(CorefError, match="did you mean `same_head`"):
        rules("vocabulary", "same_haed")


def test_the_vocabulary_page_is_fresh(rules):
    page = (ROOT / "docs" / "vocabulary.md").read_text(encoding="utf-8")
    is_fresh = page == rules("vocabulary", "--to", "markdown").stdout
    assert is_fresh, "run `coref-logic rules vocabulary --to markdown > docs/vocabulary.md`"


def test_the_first_part_of_that_page_names_only_predicates_that_exist():
    names = " ".join(FIRST_PART.values()).split()
    assert set(names) <= {name for name, _ in load_ruleset([]).vocabulary}


def test_the_examples_of_the_rule_language_page_are_sound():
    examples = re.findall(
        r"```prolog\n(.*?)```", (ROOT / "docs" / "rule-language.md").read_text("utf-8"), re.DOTALL
    )
    assert examples
    assert [str(finding) for finding in check_ruleset([Source("page.lp", "\n".join(examples))])] == []
