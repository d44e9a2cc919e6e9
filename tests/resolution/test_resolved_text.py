import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import shared

from coref_logic.document import Document, Entity, Mention
from coref_logic.resolution.entity_names import best_name
from coref_logic.resolution.resolved_text import LONGEST_NAME, rewrite, to_original_offset, to_resolved_offset

MARK = re.compile(r"\{(\d+)([a-z]*)(?:@([\d.]+))? |\}")
KINDS = {"n": "name", "c": "noun", "e": "event"}


def document(marked, **fields):
    """`{1n Ann}` is a name of entity 1; c is a common noun, e an event, no letter a pronoun, s possessive.

    `@0.4` links a mention to the one before it with that confidence.
    """
    text, done, opened, found = "", 0, [], {}
    for mark in MARK.finditer(marked):
        text, done = text + marked[done : mark.start()], mark.end()
        if mark[1]:
            opened.append((len(text), *mark.groups()))
            continue
        start, number, flags, confidence = opened.pop()
        chain = found.setdefault(int(number), [])
        link = {"antecedent": chain[-1].span, "confidence": float(confidence)} if confidence else {}
        kind = KINDS.get(flags[:1], "pronoun")
        head = (text.rfind(" ", start) + 1 or start, len(text))
        chain.append(
            Mention(start, len(text), text[start:], head, kind=kind, possessive="s" in flags, **link)
        )
    entities = [Entity(n, tuple(sorted(chain, key=lambda m: m.start))) for n, chain in found.items()]
    return Document("d", text + marked[done:], entities=tuple(entities), **fields)


def resolved(marked, protected=(), **options):
    return rewrite(document(marked), protected=protected, **options).resolved


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{1n Ann}: {1s her} dog saw {1 her}. It is {1 hers}.", "Ann: Ann's dog saw Ann. It is Ann's."),
        ("{1n James} lost {1 his} hat.", "James lost James's hat."),
        ("{1c The boys} say it is {1 theirs}.", "The boys say it is the boys'."),
        ("{1c The men} lost {1 their} hats.", "The men lost the men's hats."),
        ("{1n McDonald's} shut {1 its} doors.", "McDonald's shut McDonald's doors."),
        ("{1ns Ann's} dog bit {1 her}.", "Ann's dog bit Ann."),
        ("{1n Ann} hurt {1 herself}.", "Ann hurt herself."),
        ("I saw {1c the dog}. {1 It} ran.", "I saw the dog. The dog ran."),
        ("{1c Dogs} bark at {1 them}.", "Dogs bark at dogs."),
        ("{1c French wine} is dear; buy {1 it}.", "French wine is dear; buy French wine."),
        ("I like {1n The Hague} and {1 its} sea.", "I like The Hague and The Hague's sea."),
        ("Try {1n eBay}. {1 It} works.", "Try eBay. eBay works."),
        ("{1c The boys}? {1 They}'re in; {1 they}'ve won.", "The boys? The boys are in; the boys have won."),
        ("{1n Alex} says {1 they}'re in.", "Alex says Alex is in."),
        ("{1n Bo}: {1 he}'d never left, {1 he}'d stay.", "Bo: Bo had never left, Bo would stay."),
        ("{1n Bo}: {1 he}'ll go, {1 he}'d come.", "Bo: Bo will go, Bo'd come."),
        ("{1n Bo} can’t find {1 his} hat.", "Bo can’t find Bo’s hat."),
        ("{1n Ann\r\n  Lee} left. {1 She} ran.", "Ann\r\n  Lee left. Ann Lee ran."),
        ("**{1n Ann** [Lee}](x) left. {1 She} ran.", "**Ann** [Lee](x) left. Ann Lee ran."),
        ("{1c A man with {1 his} dog} came. {1 He} sat.", "A man with his dog came. A man with his dog sat."),
        (
            "{1c The boy} came. {2c {1 His} aunt} saw {3c {2s her} cat}. I fed {3 it}.",
            "The boy came. The boy's aunt saw the boy's aunt's cat. I fed the boy's aunt's cat.",
        ),
        (
            "{1c {2s Her} husband} met {2c {1 his} wife}. {2 She} saw {1 him}.",
            "Her husband met his wife. His wife saw her husband.",
        ),
        ("{1n Poor old Bo} lost {1 his} hat.", "Poor old Bo lost Bo's hat."),
        ("{1n Little Rock} and {1 its} river.", "Little Rock and Little Rock's river."),
        ("I saw {1n northern Italy} and {1 its} lakes.", "I saw northern Italy and northern Italy's lakes."),
        ("Prices {1e rose}. {1 It} hurt.", "Prices rose. It hurt."),
        ("{1 I} am {1n Ann}.", "I am Ann."),
    ],
)
def test_resolved_text(marked, expected):
    assert resolved(marked) == expected


def test_only_the_core_of_a_mention_is_its_name():
    given = document("{1n Ann, a nurse}, left. {1 She} ran.")
    first, second = given.entities[0].mentions
    result = rewrite(
        replace(given, entities=(Entity(1, (replace(first, core=(0, 3)), second)),)), protected=()
    )
    assert (result.entities[0].name, result.resolved) == ("Ann", "Ann, a nurse, left. Ann ran.")


def test_a_chain_of_pronouns_is_rewritten_only_with_a_stated_name():
    given = document("{1 She} lost {1s her} hat.")
    result = rewrite(given, protected=())
    assert (result.entities[0].name, result.resolved, result.replacements) == ("She", given.text, ())
    result = rewrite(given, protected=(), names={1: "Ann"}, min_confidence=0.9)
    assert (result.entities[0].name, result.resolved) == ("Ann", "Ann lost Ann's hat.")


def test_names_are_escaped_in_html_and_plain_in_entities():
    given = document("{1n AT&amp;<b>T}</b> said {1 it} paid {2 them}.", markup="html")
    result = rewrite(given, protected=(), names={2: "<Bo>"})
    assert result.resolved == "AT&amp;<b>T</b> said AT&amp;T paid &lt;Bo&gt;."
    assert [entity.name for entity in result.entities] == ["AT&T", "<Bo>"]


def test_protected_pronouns_stay():
    assert resolved("{1n Bo} `{1 he}` {1 he}", protected=[(3, 7), (3, 4)]) == "Bo `he` Bo"


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{1n Bo} {1@0.9 he} {1@0.3 he} {1@0.9 he}", "Bo Bo he he"),
        ("{1 he} {1@0.3 he} {1n@0.9 Bo}", "he Bo Bo"),
        ("{1n Bo} {1@0.3 he} {1n@0.3 Bo} {1@0.5 he}", "Bo he Bo Bo"),
        ("{1n Bo} {1c@0.3 the man} {1@0.9 he}", "Bo the man he"),
        ("{1n Bo} {1 he} {1@0.9 he} {1@0.3 he}", "Bo Bo Bo he"),
    ],
)
def test_confidence_is_that_of_the_weakest_link_on_the_way_to_the_name(marked, expected):
    assert resolved(marked, min_confidence=0.5) == expected


def test_links_may_form_a_cycle():
    given = document("{1 he} {1n@0.2 Bo}")
    pronoun, name = given.entities[0].mentions
    entity = Entity(1, (replace(pronoun, antecedent=name.span, confidence=0.8), name))
    assert rewrite(replace(given, entities=(entity,)), protected=(), min_confidence=0.5).resolved == "Bo Bo"


def test_names_within_names_do_not_grow_without_end():
    marked = "{0n Bo} " + " ".join(f"{{{n + 1}c {{{n} his}} father}}" for n in range(2000))
    result = rewrite(document(marked), protected=())
    assert result.entities[2].name == "Bo's father's father"
    assert max(len(entity.name) for entity in result.entities) <= LONGEST_NAME


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{1c the nurse} {1n Ann} {1n Ann Lee} {1n Ann} {1n Lee}", "Ann Lee"),
        ("{1n Miss Ann Lee} " + "{1n Ann} " * 40, "Ann"),
        ("{1n my dear Ann} {1n Ann}", "Ann"),
        ("{1n ANN} {1n Ann}", "Ann"),
        ("{1n dearest Lizzy} {1n Lizzy}", "Lizzy"),
        ("{1n Poor Peggy} {1n Margaret Hale}", "Margaret Hale"),
        ("{1n The Company} {1n Acme Holdings Ltd} {1n the Company}", "Acme Holdings Ltd"),
        ("{1n Acme} " + "{1n the Supplier} " * 40, "Acme"),
        ('{1n Bolt Inc.} ("{1n Buyer}") {1n Buyer} {1n Buyer}', "Bolt Inc."),
        ("{1n the Queen} " * 40 + "{1n Mary Ann}", "the Queen"),
        ("{1n WHO} {1n the World Health Organization} {1n WHO}", "the World Health Organization"),
        ("{1 it} {1c a red lorry} {1c the lorry}", "a red lorry"),
        ("{1c my aunt} {1c the nurse}", "the nurse"),
        ("{1e rose} {1c the rise}", "the rise"),
        ("{1e rose} {1 it}", None),
    ],
)
def test_best_name(marked, expected):
    given = document(marked)
    best = best_name(given.entities[0].mentions, given.text)
    assert (best and best.text) == expected


PIECES = [
    "{1n Ann}",
    "{1s her}",
    "{2c {1s her} sons}",
    "{2 They}'re",
    "{2 their}",
    "{1c {2 their} aunt}",
    "é",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join))
def test_offsets_map_between_the_two_texts(marked):
    result = rewrite(document(marked), protected=())
    changes = result.replacements
    for change in changes:
        assert tuple(to_resolved_offset(offset, changes) for offset in change.old) == change.new
        assert to_original_offset(change.new[1] - 1, changes) == change.old[0]
    for offset, character in enumerate(result.text):
        if not any(change.old[0] <= offset < change.old[1] for change in changes):
            assert result.resolved[to_resolved_offset(offset, changes)] == character
            assert to_original_offset(to_resolved_offset(offset, changes), changes) == offset


def test_the_everyday_cases_are_right_given_their_links():
    cases = map(json.loads, shared("cases", "cases.jsonl").read_text("utf-8").splitlines())
    cases = [case for case in cases if "resolved" in case]
    assert cases
    for case in cases:
        text, chains = case["text"], []
        for pair in case["same"]:
            chain = set(map(tuple, pair))
            chains = [c for c in chains if not c & chain] + [chain.union(*(c for c in chains if c & chain))]

        def mention(start, end, text=text):
            determiner = text[start:end].lower() == "her" and text[end] == " "
            return Mention(start, end, text[start:end], possessive=determiner)

        entities = [Entity(n, tuple(mention(*span) for span in sorted(c))) for n, c in enumerate(chains)]
        given = Document(case["id"], text, entities=tuple(entities))
        assert rewrite(given, protected=()).resolved == case["resolved"]
