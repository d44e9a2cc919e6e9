"""Resolved text and chunks of a conversation."""

import pytest

from coref_logic import Resolver, read

CHAT = """5/3/24, 9:12 - Noor Haddad: What is wrong with the house?
5/3/24, 9:13 - Peter Vance: The roof leaks. The gutter is loose. The door sticks badly in winter.
5/3/24, 9:14 - Noor Haddad: I can send the plan to you."""


@pytest.fixture(scope="module")
def resolver():
    return Resolver(parties=True, min_confidence=0, cache=True)


def test_the_parties_are_named_only_on_request(resolver):
    named = "I [Noor Haddad] can send the plan to you [Peter Vance]."
    assert resolver(CHAT).resolved == CHAT.replace("I can send the plan to you.", named)
    assert named in resolver.chunks(CHAT, min_confidence=0)[-1].text
    assert Resolver(min_confidence=0, cache=True)(CHAT).resolved == CHAT


def test_chunks_break_between_turns(resolver):
    assert [chunk.original for chunk in resolver.chunks(CHAT, words=22)] == CHAT.split("\n")


def test_a_chunk_within_a_turn_keeps_its_speaker(resolver):
    assert [chunk.text for chunk in resolver.chunks(CHAT, words=3)][1:4] == [
        "5/3/24, 9:13 - Peter Vance: The roof leaks.",
        "Peter Vance: The gutter is loose.",
        "Peter Vance: The door sticks badly in winter.",
    ]


def test_a_chunk_does_not_repeat_all_the_messages(resolver, save):
    (document,) = read(save("a.json", '{"topic": "roof", "messages": [{"role": "user", "content": "Hi."}]}'))
    assert [chunk.fields for chunk in resolver.chunks(document)] == [{"topic": "roof"}]
