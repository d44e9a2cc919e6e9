"""A correction changes no more than it says."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import stored

from coref_logic.core import ResolverCore
from coref_logic.ruleset.sources import Source

# These votes drop some uses of a name and give others unusual edges, as learned ones do.
BASE = """
#include <principles>.
#include <speakers>.
#include <characters>.
strategy(best_first).
mention_vote(shorter, 5, M) :- edges(M, (without_apposition; without_possessive)).
mention_vote(in_passing, -9, M) :- preposition(M, "about").
link(nearest, 50, A, M) :- he_or_she(M), gender(A, G), gender(M, G), A < M.
"""
PARAGRAPHS = [
    "Miss Elizabeth Holt came in. Mr. Lane shut the door behind her.",
    "Elizabeth sat down by the fire. She was tired of the noise.",
    '"You are late, Lizzy," said Mr. Lane.',
    '"The ferry was slow," said Elizabeth.',
    "Miss Holt took Mr. Lane's hat. He thanked her for it.",
    "Oscar Lane, the doctor, had heard much about Elizabeth.",
    "Edith opened the window. She asked about Mr. Lane.",
    "Mr. Lane poured the tea, and Edith drank hers.",
]


def resolve(text, corrections=()):
    core = ResolverCore([Source("base.lp", BASE), Source("mine.lp", "\n".join(corrections))], singletons=True)
    document, parse = stored(text)
    return core.resolve(document, core.analyse(document, parse))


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
    return [
        [line("called", name, entity.name) for name, entity in names.items()],
        [line("gender_of", name, last=[entity.gender]) for name, entity in names.items() if entity.gender],
        [line("same", one, other) for one, other in pairs if names[one] == names[other]],
        [line("different", one, other) for one, other in pairs if names[one] != names[other]],
        [line("cast_alias", name, entity.name, last=["unknown"]) for name, entity in names.items()],
        [line("is_mention", marked(*m.span)) for m in mentions],
        [line("refers_to", marked(*m.span), marked(*m.antecedent)) for m in mentions if m.antecedent],
        [line("is_new", marked(*e.mentions[0].span)) for e in document.entities if not e.mentions[0].rules],
        [line("refers_to_nothing", f"about [{name}]") for name in names if f"about {name}" in text],
        [line("said_by", text[q.start : q.end], speakers[q.speaker]) for q in document.quotations],
    ]


@settings(max_examples=10)
@given(st.permutations(PARAGRAPHS), st.data())
def test_corrections_that_agree_with_the_result_change_nothing(paragraphs, data):
    before = resolve(text := "\n\n".join(paragraphs))
    corrections = [data.draw(st.sampled_from(kind)) for kind in agreeing(before)]
    assert chains(resolve(text, corrections)) == chains(before)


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
    assert names(resolve(text)) == [[*elizabeth, "Miss Holt", "Miss Holt"]]
    assert names(resolve(text, [correction])) == [elizabeth, ["Miss Holt", "Miss Holt"]]
