"""What an adapter brings to the shipped rulesets: learned edges, and grades that are blind to gender."""

import pytest
from support import ROOT, stored

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import load_examples

FIT, EDGES = ("contexts_fit", 3), ("better_edges", 2)


@pytest.fixture(scope="module")
def deep():
    return ResolverCore("deep")


def test_he_and_she_get_the_same_grades(deep):
    text = "The plumber phoned the florist because {} had lost {} keys."
    he, she = (
        list(deep.facts(deep.analyse(*stored(text.format(*forms)), cached=False))[FIT])
        for forms in (("he", "his"), ("she", "her"))
    )
    assert he == she and len({points for *_, points in he}) > 3


def test_a_learned_extent_is_a_new_variant_that_the_pointer_prefers(deep):
    offered = 0
    for example in load_examples([ROOT / "data" / "sample"]):
        analysis = deep.analyse(example.given, example.parse)
        grades = dict(deep.facts(analysis)[EDGES])
        extents = [(phrase.first, phrase.last) for phrase in analysis.phrases]
        for number, phrase in enumerate(analysis.phrases, 1):
            if phrase.edges == "learned":
                offered += 1
                assert grades[number] >= 0 and extents.count((phrase.first, phrase.last)) == 1
    assert offered
