"""A correction changes no more than it says."""

import json
from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from coref_logic.core import ResolverCore
from coref_logic.ruleset.sources import Source

PARAGRAPHS = [
    "Miss Elizabeth Holt came in. Mr. Lane shut the door behind her.",
    "Elizabeth sat down by the fire. She was tired of the noise.",
    '"You are late, Lizzy," said Mr. Lane.',
    '"The ferry was slow," said Elizabeth.',
    "Miss Holt took Mr. Lane's hat. He thanked her for it.",
    "Oscar Lane, the doctor, had heard much about Elizabeth.",
    "Tarquil opened the window. It was raining, and he asked about Mr. Lane.",
    "Mr. Lane poured the tea, and Tarquil drank his.",
]


@cache
def resolve(rules, text, corrections=()):
    chosen = [rules, Source("mine.lp", "\n".join(corrections))]
    return ResolverCore(chosen, singletons=True, cache=True)(text)


def chains(document):
    return [[mention.span for mention in entity.mentions] for entity in document.entities]


def agreeing(document):
    """For each kind of correction, those that only repeat the result."""
    text = document.text

    def line(kind, *words, last=()):
        return f"{kind}({', '.join([*map(json.dumps, words), *last])})."

    def marked(start, end):
        return " ".join(f"{text[:start]}[{text[start:end]}]{text[end:]}".split())

    bearers = {}
    for entity, mention in document.mentions:
        if mention.name:
            bearers.setdefault(text[slice(*mention.name)], set()).add(entity)
    names = {name: entity for name, (entity, *others) in bearers.items() if not others}
    pairs = [(one, other) for one in names for other in names if one < other]
    mentions = [mention for _, mention in document.mentions]
    speakers = {m.span: m.text for m in mentions if m.text in names}
    quotations = [q for q in document.quotations if q.speaker in speakers]
    return [
        [line("called", name, entity.name) for name, entity in names.items()],
        [line("gender_of", name, last=[entity.gender]) for name, entity in names.items() if entity.gender],
        [line("same", one, other) for one, other in pairs if names[one] == names[other]],
        [line("different", one, other) for one, other in pairs if names[one] != names[other]],
        [
            line("cast_alias", name, entity.name, last=[entity.gender or "unknown"])
            for name, entity in names.items()
        ],
        [line("is_mention", marked(*m.span)) for m in mentions],
        [line("refers_to", marked(*m.span), marked(*m.antecedent)) for m in mentions if m.antecedent],
        [line("is_new", marked(*e.mentions[0].span)) for e in document.entities if not e.mentions[0].rules],
        [line("refers_to_nothing", "[It] was raining")] * all(m.text != "It" for m in mentions),
        [line("said_by", text[q.start : q.end], speakers[q.speaker]) for q in quotations],
    ]


@pytest.mark.parametrize("rules", ["default", "fiction"])
@settings(max_examples=3, phases=[Phase.generate])
@given(st.data())
def test_corrections_that_agree_with_the_result_change_nothing(rules, data):
    before = resolve(rules, text := "\n\n".join(PARAGRAPHS))
    some_of_each = (
        st.lists(st.sampled_from(kind), min_size=1, unique=True) for kind in agreeing(before) if kind
    )
    corrections = tuple(line for some in some_of_each for line in data.draw(some))
    assert chains(resolve(rules, text, corrections)) == chains(before)


@pytest.mark.parametrize(
    "correction",
    [
        'different("Miss Holt", "Elizabeth").',
        'cast_alias("Miss Holt", "Jane", female). cast_alias("Elizabeth", "Elizabeth", female).',
        'gender_of("Miss Holt", male).',
    ],
)
def test_parting_two_names_leaves_each_with_its_own_mentions(correction):
    def names(document):
        found = ([m.text for m in entity.mentions if m.kind == "name"] for entity in document.entities)
        return [each for each in found if any("Eliz" in name or "Holt" in name for name in each)]

    text = "\n\n".join([*PARAGRAPHS[:4], "Rain fell. Miss Holt sighed.", "Night came. Miss Holt slept."])
    elizabeth = ["Miss Elizabeth Holt", "Elizabeth", "Lizzy", "Elizabeth"]
    assert names(resolve("fiction", text)) == [[*elizabeth, "Miss Holt", "Miss Holt"]]
    assert names(resolve("fiction", text, (correction,))) == [elizabeth, ["Miss Holt", "Miss Holt"]]


def test_a_name_that_is_given_to_another_character_does_not_join_the_two():
    text = "Miss Holt slept.\n\nJane came in. Then Jane sat.\n\nMiss Elizabeth Holt left. Miss Holt woke."

    def first_names(*corrections):
        first = resolve("fiction", text, corrections).entities[0]
        return [mention.text for mention in first.mentions]

    assert first_names() == ["Miss Holt", "Miss Elizabeth Holt", "Miss Holt"]
    assert first_names('refers_to("[Miss Holt] slept", "Jane").') == [
        "Miss Holt",
        "Jane",
        "Jane",
        "Miss Holt",
    ]


SWAYED = """
link(a_man, 90, A, M) :- gender(A, male), nominal(A), head(M, "he").
link(owner, 80, A, M) :- head(A, "pilot"), head(M, "his").
"""


def homes_of_pronouns(corrections):
    rules = [Source("swayed.lp", SWAYED), Source("mine.lp", corrections)]
    document = ResolverCore(rules, singletons=True, cache=True)(
        "Tom waited. The pilot took his hat. Then he left."
    )
    return [entity.mentions[0].text for entity, mention in document.mentions if mention.kind == "pronoun"]


def test_a_gender_that_the_result_already_shows_wins_no_other_pronoun():
    assert homes_of_pronouns('gender_of("The pilot", male).') == homes_of_pronouns("") == ["The pilot", "Tom"]


def test_a_needless_correction_is_taken_up_when_another_breaks_it():
    corrections = 'gender_of("The pilot", male). refers_to("took [his] hat", "Tom").'
    assert homes_of_pronouns(corrections) == ["Tom", "The pilot"]
    assert homes_of_pronouns('different("The pilot", "Tom"). refers_to("Then [he] left", "The pilot").') == [
        "The pilot",
        "The pilot",
    ]


def test_a_correction_that_agrees_is_still_the_reason_and_makes_the_name_sure():
    text = "\n\n".join(PARAGRAPHS)
    after = resolve(
        "default",
        text,
        ('said_by("The ferry was slow", "Elizabeth").', 'refers_to("[She] was tired", "Elizabeth").'),
    )
    she = next(mention for _, mention in after.mentions if mention.text == "She")
    line = next(q for q in after.quotations if "ferry" in text[q.start : q.end])
    assert (she.rules, she.confidence, line.rules, line.confidence) == (("refers_to",), 1, ("said_by",), 1)


@pytest.mark.parametrize(
    "joining",
    [
        'same("The boss", "Tom").',
        'cast_alias("The boss", "Tom", unknown). cast_alias("Tom", "Tom", unknown).',
    ],
)
def test_an_exception_that_agrees_with_the_rules_holds_in_the_draft_too(joining):
    rules = """
    link(sam_is_boss, 90, A, M) :- head(A, "sam"), head(M, "boss"), A < M.
    link(as_drafted, 50, A, M) :- same_entity(A, M), A < M.
    strategy(best_first).
    """
    mine = Source("mine.lp", f'{rules} {joining} refers_to("[The boss] waved", "Sam").')
    document = ResolverCore([mine], cache=True)("Tom came. The boss smiled. Sam left. The boss waved.")
    assert [[m.text for m in e.mentions] for e in document.entities] == [
        ["Tom", "The boss"],
        ["Sam", "The boss"],
    ]
