"""The principles, and the form of the shipped rulesets that stand on them."""

from pathlib import Path

import pytest
from support import run_cli

from coref_logic import Resolver
from coref_logic.locations import RULES
from coref_logic.ruleset.loading import load_ruleset
from coref_logic.ruleset.sources import read_folder, set_names
from coref_logic.ruleset.syntax import atoms

LAYERED = ["default", "fiction"]


def chains(text, *rules):
    return [[mention.text for mention in entity.mentions] for entity in Resolver(rules)(text).entities]


def test_their_examples_hold():
    assert run_cli("rules", "test", "principles").status == 0


def test_they_load_only_when_named():
    assert chains("Ann hurt herself.", "principles") == [["Ann", "herself"]]
    assert chains("Ann hurt herself.") == []


def test_a_correction_overrules_one(save):
    mine = save("mine.lp", 'refers_to("Henry spoke to him", "him", "Henry").')
    assert chains("Henry spoke to him.", "default") == []
    assert chains("Henry spoke to him.", "default", mine) == [["Henry", "him"]]


def test_two_true_corrections_keep_two_women_apart(save):
    mine = save("mine.lp", 'same("Agnes", "Miss Holt"). same("Mrs. Vane", "Edith").')
    found = chains("Miss Holt visited Mrs. Vane. Agnes was afraid. Edith had seen her.", "default", mine)
    assert found == [["Miss Holt", "Agnes", "her"], ["Mrs. Vane", "Edith"]]


@pytest.mark.parametrize("name", LAYERED)
def test_a_vote_has_one_condition_beside_its_card(name):
    votes = [rule for rule in load_ruleset([name]).files[-1].rules if rule.head.name == "vote"]
    conditions = [[atom for atom in atoms(rule.body) if atom.name != "candidate"] for rule in votes]
    assert 80 < len(votes) <= 140
    assert max(map(len, conditions)) == 2
    assert not any(atom.negated for each in conditions for atom in each)


def test_every_file_is_in_the_contents_or_a_set_and_has_a_name_of_its_own():
    files = list(RULES.rglob("*.lp"))
    listed = {Path(file.path) for file in read_folder(RULES)}
    assert listed == {path for path in files if path.parent.name not in (*set_names(), "linking")}
    assert len({path.name for path in files}) == len(files)
