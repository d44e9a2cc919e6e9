"""Who is who in chats, meetings and mail, and in the letters and stories of a book."""

import re
from functools import cache
from pathlib import Path

import pytest
from support import run_cli

from coref_logic import Resolver

MARK = re.compile(r"\{([^{}|]+)\|([\w-]+)\}")
FILLER = "The wind blew for nine days, and the ice closed in until no water could be seen from the mast. " * 5


def cases(name):
    _, *parts = re.split(r"\n== (.+)\n", Path(__file__).with_name(name).read_text(encoding="utf-8"))
    return dict(
        zip(parts[::2], (text.replace("FILLER", FILLER.strip()) for text in parts[1::2]), strict=True)
    )


CASES, LETTERS = cases("conversations.txt"), cases("letters.txt")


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
    mentions = resolver(*rules)(text).mentions
    entity_at = {span: entity.id for entity, m in mentions for span in (m.core, m.span)}
    letters = {}
    for span, who in people.items():
        if who != "-" and span in entity_at and who not in letters.values():
            letters.setdefault(entity_at[span], who)
    found = iter(letters.get(entity_at.get(span), "-") for span in people)
    return MARK.sub(lambda mark: f"{{{mark[1]}|{next(found)}}}", marked)


@pytest.mark.parametrize("title", CASES)
def test_each_mention_is_the_right_person(title):
    assert remarked(CASES[title]) == CASES[title]


@pytest.mark.parametrize("title", LETTERS)
def test_the_i_of_a_letter_or_a_story_is_its_writer_or_teller(title):
    assert remarked(LETTERS[title], "fiction") == LETTERS[title]


CHAT = "mika_92: I broke the build.\nSpeaker 1: Hello, I'm Noor Haddad. I can fix it.\n"


def test_a_numbered_speaker_goes_by_the_name_that_they_give():
    names = [entity.name for entity, mention in resolver()(CHAT).mentions if mention.text == "I"]
    assert names == ["mika_92", "Noor Haddad", "Noor Haddad"]


def test_the_cast_sheet_lists_handles_and_renames_them(save):
    chat = save("chat.txt", CHAT)
    sheet = run_cli("resolve", chat, "--cache", "--to", "cast").stdout
    assert sorted(sheet.splitlines()[1:]) == ["Noor Haddad,Speaker 1,", "mika_92,,"]
    cast = save("cast.csv", "name,aliases\nMika Ito,mika_92\nThe narrator,I\n")
    named = run_cli("resolve", chat, "--cache", "--cast", cast, "--parties", "--to", "resolved").stdout
    assert re.findall(r"I \[(.+?)\]", named) == ["Mika Ito", "Noor Haddad"]


def test_a_correction_gives_you_to_somebody_else(save):
    text = "Ann Lee: I have the keys.\nBob Hale: I have the van.\nTom Price: Then you drive.\n"
    mine = save("mine.lp", 'refers_to("Then [you] drive", "Ann Lee").')
    for rules, driver in ((["default"], "Bob Hale"), (["default", mine], "Ann Lee")):
        assert [e.name for e, m in resolver(*rules)(text).mentions if m.text == "you"] == [driver]
