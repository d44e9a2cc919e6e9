"""What every command owes its user: whole help, the usual options, and no silent correction."""

import re
from typing import get_args

import pytest
from support import ROOT, run_cli

from coref_logic.engines.solver import EngineName
from coref_logic.formats.reading import _SUFFIXES
from coref_logic.formats.writing import WRITERS
from coref_logic.scoring.metrics import METRICS

pytestmark = pytest.mark.usefixtures("small_parser")
DEV = ROOT / "data/sample/dev"
RULES = 'link(repeated, 80, A, M) :- same_head(A, M).\ngender_of("Nobody Here", male).\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my.lp").write_text(RULES)
    (tmp_path / "story.txt").write_text("Ann left. She ran.")
    return tmp_path


@pytest.mark.parametrize("group", [[], ["rules"]])
def test_no_summary_of_a_command_is_cut_off(group, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    summaries = run_cli(*group, "--help").stdout.split("Commands:\n")[1].splitlines()
    assert len(summaries) > 5
    assert [line for line in summaries if line.endswith("...")] == []


@pytest.mark.parametrize(
    ("command", "option", "choices"),
    [
        ("resolve", "--from", _SUFFIXES),
        ("resolve", "--to", WRITERS),
        ("resolve", "--engine", get_args(EngineName)),
        ("prune", "--metric", METRICS),
    ],
)
def test_help_names_every_choice(command, option, choices):
    """The command line lists them by hand, so that `--help` need not load the library."""
    entries = run_cli(command, "--help").stdout.split("\n  -")
    (entry,) = (entry for entry in entries if f"-{entry}".startswith(f"{option} "))
    assert set(choices) - set(re.findall(r"\w+", entry)) == set()


@pytest.mark.parametrize(
    "command",
    [
        ["rules", "stats", "my.lp", DEV],
        ["rules", "export", "my.lp", "--corpus", DEV],
        ["prune", "my.lp", DEV, "-o", "short.lp"],
        ["facts", "story.txt", "--rules", "my.lp"],
    ],
)
def test_a_correction_that_matches_nothing_is_reported_once(command):
    run = run_cli(*command)
    assert run.status == 0
    assert run.stderr.count('my.lp:2:1: "Nobody Here" matches nothing') == 1


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["prune", "my.lp", DEV, "-o", "-"], "name a file"),
        (["train", DEV, "-o", "-"], "name a file"),
        (["rules", "export", "my.lp", "-o", "sheet.xlsx"], "or add --to"),
        (["rules", "fmt", "default"], "rules new --from default"),
        (["convert", "story.txt", "-o", "story.html"], "resolve --to html"),
    ],
)
def test_a_request_that_cannot_be_met_writes_nothing(command, advice, folder):
    run = run_cli(*command)
    assert run.status and advice in run.stderr
    assert {path.name for path in folder.iterdir()} == {"my.lp", "story.txt"}


def test_a_dash_is_standard_output_for_a_new_rule_file():
    assert run_cli("rules", "new", "-") == run_cli("rules", "new")


def test_facts_take_their_language_from_the_output(folder):
    run_cli("facts", "story.txt", "-o", "facts.pl")
    assert (folder / "facts.pl").read_text("utf-8") == run_cli("facts", "story.txt", "--to", "prolog").stdout


def test_a_whole_program_has_the_default_rules():
    program = run_cli("facts", "story.txt", "--program").stdout
    assert "\nvote(" in program
    assert program == run_cli("facts", "story.txt", "--program", "--rules", "default").stdout


def test_facts_of_a_record(folder):
    (folder / "notes.csv").write_text("key,remark\nfirst,Ann left.\n")
    facts = run_cli("facts", "notes.csv", "--text-field", "remark", "--id-field", "key").stdout
    assert 'document("first").' in facts and '"ann"' in facts
