"""The principles, and the form of the shipped rulesets that stand on them."""

from pathlib import Path

import pytest
from support import run_cli

from coref_logic import Resolver
from coref_logic.locations import RULES
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.named_rules import first_release_names, released_names, rule_name
from coref_logic.ruleset.sources import read_folder, read_rule_file, set_names, shipped_names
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


@pytest.mark.parametrize("name", LAYERED)
def test_no_new_rule_takes_a_name_of_the_first_release(name):
    assert first_release_names().isdisjoint(load_ruleset([name]).named)


@pytest.mark.parametrize("name", sorted({*shipped_names()} - {*set_names()}))
def test_the_names_of_learned_rules_are_on_record(name):
    names = set(map(rule_name, read_rule_file(name).rules)) - {None}
    assert names and names <= released_names(), "run scripts/record_rule_names.py"


def test_the_first_releases_default_keeps_its_names():
    assert "any_link" in load_ruleset(["default-1", Source("mine.lp", "disabled(any_link).")]).named


def test_every_file_is_in_the_contents_or_a_set_and_has_a_name_of_its_own():
    files = list(RULES.rglob("*.lp"))
    listed = {Path(file.path) for file in read_folder(RULES)}
    assert listed == {path for path in files if path.parent.name not in set_names()}
    assert len({path.name for path in files}) == len(files)
