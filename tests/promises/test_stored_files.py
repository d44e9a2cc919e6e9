"""The files that a release stored open whole and behave as they did. Never edit them or write them anew.

Each folder is named after the commit that wrote its JSON, facts, cast and sheet, from `story.txt` and the
typed rule files, and learned the other rule files from `data/sample`. The sheet's verdicts were typed.
"""

import json
import shutil
from pathlib import Path

import clingo
import pytest
from support import ROOT, run_cli, shared

import coref_logic

EACH_RELEASE = pytest.mark.parametrize("release", ["79be562", "6ea6f2b"])
THEIR_PARSER = ("--parser", "en_core_web_md")
# The corrections name phrases that other texts lack, and `edits.lp` rules that `default` may have lost.
pytestmark = pytest.mark.filterwarnings("ignore::coref_logic.CorefWarning")


@pytest.fixture
def release():
    return "6ea6f2b"


@pytest.fixture(autouse=True)
def stored(release, tmp_path, monkeypatch):
    """The stored result. The test runs in a copy of its folder."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / release, tmp_path / "copy"))
    return json.loads(Path("story.json").read_text(encoding="utf-8"))


def output(*arguments):
    run = run_cli(*arguments)
    assert run.status == 0, run.stderr
    return run.stdout


def resolved(*arguments):
    return json.loads(output("resolve", "story.txt", "--to", "json", *arguments))


def links(document):
    mentions = (mention for entity in document["entities"] for mention in entity["mentions"])
    return [(m["text"], m["start"], m["antecedent"], m["rules"], m["confidence"]) for m in mentions]


def chains(document):
    return [{mention["text"] for mention in entity["mentions"]} for entity in document["entities"]]


def cut_to(old, new):
    """`new` without the fields that were added after `old` was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


@pytest.mark.parametrize("engine", ["auto", "clingo"])
def test_hand_written_rules_and_tables_make_the_same_links(stored, engine):
    today = resolved("--rules", "mine.lp", "--rules", "newer.lp", "--engine", engine, *THEIR_PARSER)
    # What a correction joins had no antecedent then, and now has one.
    corrected = {row[:2] for row in links(today) if row[4] == 1}
    assert [(*row[:2], None, [], None) if row[:2] in corrected else row for row in links(today)] == links(
        stored
    )
    assert today["entities"][0]["name"] == "Skipper Hale"
    assert today["quotations"][1]["speaker"] == stored["quotations"][1]["speaker"]


def test_a_cast_names_its_character():
    assert "Skipper Hale" in [entity["name"] for entity in resolved("--cast", "cast.csv")["entities"]]


def test_their_examples_pass():
    assert output("rules", "test", "mine.lp") == "2 examples passed.\n"


def test_they_overrule_default_beside_edits_to_its_old_rules():
    found = chains(resolved("--rules", "default", "--rules", "mine.lp", "--rules", "edits.lp"))
    for pair in ({"a barge", "the boat"}, {"A dealer", "The firm"}, {"the buyer", "he"}):
        assert any(pair <= chain for chain in found), pair
    assert not any({"the engine", "The old engine"} <= chain for chain in found)


@pytest.mark.parametrize(
    ("release", "rules", "muc_then"),
    [
        ("79be562", "learned.lp", 0.465),
        ("79be562", "probed.lp", 0.547),
        ("6ea6f2b", "learned.lp", 0.543),
        ("6ea6f2b", "tree.pl", 0.525),
        ("6ea6f2b", "probed.lp", 0.589),
        ("6ea6f2b", "copy-of-default.lp", 0.629),
        ("6ea6f2b", ["default", "on-default.lp"], 0.603),
    ],
)
def test_learned_rules_score_about_as_they_did(rules, muc_then):
    """Better facts may move a link or two."""
    assert coref_logic.evaluate(ROOT / "data/sample/test", rules=rules).f1("muc") > muc_then - 0.1


@EACH_RELEASE
def test_json_is_read_whole(stored):
    assert cut_to(stored, json.loads(output("convert", "story.json", "--to", "json"))) == stored


@EACH_RELEASE
def test_facts_run_on_stock_clingo_with_the_rules_of_today():
    control = clingo.Control(["--warn=none"])
    for path in ("story.facts", *sorted(ROOT.glob("rules/*.lp")), "mine.lp"):
        control.load(str(path))
    control.ground([("base", [])])
    labels = [atom.symbol.arguments[1] for atom in control.symbolic_atoms.by_signature("entity", 2)]
    sizes = [size for size in map(labels.count, set(labels)) if size > 1]
    assert sorted(sizes) == [2, 2, 2, 3, 3]  # The entities of `mine.lp`.


@EACH_RELEASE
def test_the_verdicts_of_a_review_sheet_are_carried_out():
    output("rules", "apply", "mine.lp", "review.csv")
    text = Path("mine.lp").read_text(encoding="utf-8")
    assert "link(my_craft, 75," in text and "% Review: too sure" in text
    assert "my_head" not in text and "link(my_surname, 85," in text


@pytest.mark.parametrize("other", ["79be562", "6ea6f2b"])
def test_files_stored_outside_the_repository_open_too(other, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(shared("released", other), tmp_path / "other"))
    then = json.loads(Path("story.json").read_text(encoding="utf-8"))
    assert cut_to(then, json.loads(output("convert", "story.json", "--to", "json"))) == then
    for rules in [*Path().glob("*.lp"), *Path().glob("*.pl")]:
        base = ["--rules", "default"] * (rules.name == "mine.lp")
        assert chains(resolved(*base, "--rules", rules)), rules
    output("rules", "apply", "mine.lp", "review.csv", "-o", "reviewed.lp")
    assert Path("reviewed.lp").read_bytes() != Path("mine.lp").read_bytes()
