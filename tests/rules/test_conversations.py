"""Who is who in chats, meetings and mail."""

import re
from functools import cache
from pathlib import Path

import pytest

from coref_logic import Resolver

MARK = re.compile(r"\{([^{}|]+)\|([\w-]+)\}")
_, *PARTS = re.split(
    r"\n== (.+)\n", Path(__file__).with_name("conversations.txt").read_text(encoding="utf-8")
)
CASES = dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def unmarked(marked):
    """The text, and who each marked span is."""
    people = {}
    while mark := MARK.search(marked):
        people[mark.start(), mark.start() + len(mark[1])] = mark[2]
        marked = marked[: mark.start()] + mark[1] + marked[mark.end() :]
    return marked, people


@cache
def resolver(*rules):
    return Resolver(rules or "default", singletons=True, cache=True)


def remarked(marked, *rules):
    """With the marks that the result gives: each entity has the letter of its first marked mention."""
    text, people = unmarked(marked)
    entity_at = {m.span: entity.id for entity, m in resolver(*rules)(text).mentions}
    letters = {}
    for span, who in people.items():
        if who != "-" and span in entity_at and who not in letters.values():
            letters.setdefault(entity_at[span], who)
    found = iter(letters.get(entity_at.get(span), "-") for span in people)
    return MARK.sub(lambda mark: f"{{{mark[1]}|{next(found)}}}", marked)


@pytest.mark.parametrize("title", CASES)
def test_each_mention_is_the_right_person(title):
    assert remarked(CASES[title]) == CASES[title]
