"""The files in `first_release/` open whole and behave as they did. Never edit them or write them anew.

`story.txt`, `mine.lp`, `words.lp`, `edits.lp` and the sheet's verdicts were typed. Commit 79be562 wrote the
rest: the JSON, the facts and the sheet from `story.txt` and `mine.lp`, and the learned files from
`data/sample`.
"""

import json
import shutil
from pathlib import Path

import clingo
import pytest
from support import ROOT, run_cli

import coref_logic

RELEASE = Path(__file__).parent / "first_release"
STORED = json.loads((RELEASE / "story.json").read_text(encoding="utf-8"))
# The corrections name phrases that other texts lack, and `edits.lp` rules that `default` may have lost.
pytestmark = pytest.mark.filterwarnings("ignore::coref_logic.CorefWarning")


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "copy"))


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


@pytest.mark.parametrize("options", [(), ("--engine", "clingo")])
def test_hand_written_rules_make_the_same_links(options):
    today = resolved("--rules", "mine.lp", *options)
    assert links(today) == links(STORED)
    assert today["entities"][0]["name"] == "Skipper Hale"


def test_their_examples_pass():
    assert output("rules", "test", "mine.lp") == "2 examples passed.\n"


def test_they_overrule_default_beside_edits_to_its_old_rules():
    found = chains(resolved("--rules", "default", "--rules", "mine.lp", "--rules", "edits.lp"))
    for pair in ({"a barge", "the boat"}, {"A dealer", "The firm"}, {"the buyer", "he"}):
        assert any(pair <= chain for chain in found), pair
    assert not any({"the engine", "The old engine"} <= chain for chain in found)


@pytest.mark.parametrize(
    ("rules", "muc_then"), [("learned.lp", 0.465), ("tree.pl", 0.525), ("probed.lp", 0.547)]
)
def test_learned_rules_score_about_as_they_did(rules, muc_then):
    """Better facts may move a link or two."""
    assert coref_logic.evaluate(ROOT / "data/sample/test", rules=rules).f1("muc") > muc_then - 0.1


def test_json_is_read_whole():
    assert cut_to(STORED, json.loads(output("convert", "story.json", "--to", "json"))) == STORED


def test_facts_run_on_stock_clingo_with_the_rules_of_today():
    control = clingo.Control(["--warn=none"])
    for path in ("story.facts", *sorted(ROOT.glob("rules/*.lp")), "mine.lp"):
        control.load(str(path))
    control.ground([("base", [])])
    labels = [atom.symbol.arguments[1] for atom in control.symbolic_atoms.by_signature("entity", 2)]
    sizes = [size for size in map(labels.count, set(labels)) if size > 1]
    assert sorted(sizes) == sorted(len(entity["mentions"]) for entity in STORED["entities"])


def test_the_verdicts_of_a_review_sheet_are_carried_out():
    output("rules", "apply", "mine.lp", "review.csv")
    text = Path("mine.lp").read_text(encoding="utf-8")
    assert "link(my_craft, 75," in text and "% Review: too sure" in text
    assert "my_head" not in text and "link(my_surname, 85," in text
