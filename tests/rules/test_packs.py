"""The packs for a field, on top of `default` and of `deep`. The texts are model-written."""

from functools import cache

import pytest
from support import run_cli

from coref_logic import Resolver
from coref_logic.ruleset.heads import OVERRULES
from coref_logic.ruleset.loading import load_ruleset

PACKS = ["legal", "clinical"]


@cache
def resolver(*rules):
    return Resolver(rules)


def chains(text, *rules):
    return [[mention.text for mention in entity.mentions] for entity in resolver(*rules)(text).entities]


@pytest.mark.parametrize("pack", PACKS)
def test_their_examples_hold(pack):
    run = run_cli("rules", "test", pack, "--rules", "default")
    assert run.status == 0, run.stdout


@pytest.mark.parametrize("pack", PACKS)
def test_each_rule_has_a_reason_and_an_example(pack):
    for name, rule in load_ruleset([pack], alone=True).named.items():
        reason, _, examples = rule.rule.comment.partition("Must ")
        assert reason.strip().endswith(".") and examples, name


def test_they_overrule_only_vetoes_that_exist():
    ruleset = load_ruleset(["principles", *PACKS])
    pairs = [rule.head.arguments for rule in ruleset.rules if rule.head.signature == OVERRULES]
    assert {tuple(ruleset.named[name.name].kind for name in pair) for pair in pairs} == {("link", "veto")}


SUIT = "The respondent sought an injunction, since the pickets had blocked its stores."


def test_a_pack_beats_a_principle_and_the_user_beats_the_pack(save):
    assert chains(SUIT, "default", "legal") == [["The respondent", "its"]]
    assert ["The respondent", "its"] not in chains(SUIT, "default")
    mine = save("mine.lp", 'link(mine, 1, A, M) :- head(A, "injunction"), head(M, "its").')
    assert chains(SUIT, "default", "legal", mine) == [["an injunction", "its"]]


def test_explain_says_what_was_overruled():
    said = run_cli("explain", "-", "--rules", "legal", "--mention", "its", "--all", stdin=SUIT)
    assert "animacy_must_agree would keep" in said.stdout
    assert "overruled by the principle party_is_it" in said.stdout


def test_each_note_in_a_file_has_its_own_patient():
    notes = "Patient: Jane Roe\n\nThe patient has a rash. She denies fever.\n\n"
    notes += "Patient: Harold Finch\n\nThe patient has a cough. He denies pain."
    found = [chain for chain in chains(notes, "default", "clinical") if "The patient" in chain]
    assert [chain[-3:] for chain in found] == [
        ["Jane Roe", "The patient", "She"],
        ["Harold Finch", "The patient", "He"],
    ]


@pytest.mark.parametrize("base", ["default", "deep"])
def test_resolved_text_keeps_a_relatives_illness_from_the_patient(base):
    note = "Ms. Roe denies pain. Her sister has lupus; she takes steroids. Allegra helps. She smokes."
    resolved = resolver(base, "clinical")(note).resolved
    assert resolved.endswith("Ms. Roe's sister takes steroids. Allegra helps. Ms. Roe smokes.")
