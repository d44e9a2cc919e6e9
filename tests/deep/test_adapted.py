"""What an adapter brings to the shipped rulesets: learned edges, and grades that are blind to gender."""

import pytest
from support import ROOT, stored

from coref_logic.core import ResolverCore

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
    # A licence's capitals and long lists leave the pointer something to mend.
    analysis = deep.analyse(*stored((ROOT / "LICENSE").read_text("utf-8")), cached=False)
    grades = dict(deep.facts(analysis)[EDGES])
    extents = [(phrase.first, phrase.last) for phrase in analysis.phrases]
    learned = [number for number, phrase in enumerate(analysis.phrases, 1) if phrase.edges == "learned"]
    assert learned
    assert all(grades[number] >= 0 and extents.count(extents[number - 1]) == 1 for number in learned)
