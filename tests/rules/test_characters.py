"""Who is who in a book: the set `characters`."""

from functools import cache

import pytest
from support import run_cli, stored

from coref_logic.core import ResolverCore
from coref_logic.ruleset.loading import Source


@cache
def resolver(own=""):
    return ResolverCore(["principles", "speakers", "characters", Source("mine.lp", own)], singletons=True)


def people(text, *names, own=""):
    """For each name, the number of the first among them that is in its entity."""
    document, parse = stored(text)
    core = resolver(own)
    entity = {}
    for each, mention in core.resolve(document, core.analyse(document, parse)).mentions:
        assert mention.text not in names or entity.setdefault(mention.text, each.id) == each.id
    ids = [entity[name] for name in names]
    return [ids.index(id) for id in ids]


def test_the_examples_of_the_set_hold():
    result = run_cli("rules", "test", "characters")
    assert result.status == 0, result.stdout


def test_nicknames_and_titles_are_one_character():
    text = (
        'Miss Margaret Holt came in. Margaret sat down.\n\n"Come here, Peggy," said Oscar.\n\n'
        '"Yes, Miss Maggie, do," said the cook.'
    )
    assert people(text, "Miss Margaret Holt", "Margaret", "Peggy", "Miss Maggie", "Oscar") == [0, 0, 0, 0, 4]


def test_a_family_is_kept_apart_whatever_its_titles():
    names = ("Mr. Holt", "Mrs. Holt", "Miss Holt", "Captain Holt", "Dr. Holt", "Lady Holt", "Sir John Holt")
    text = " ".join(f"{name} came in and sat down." for name in names * 2)
    assert people(text, *names) == list(range(len(names)))


def test_miss_with_a_surname_is_not_the_sister_who_is_miss_with_a_given_name():
    text = (
        "Edith Holt sang. Clara Holt played. Clara stopped. Clara rose. "
        '"Thank you, Miss Clara," said Oscar. Rain fell. Miss Holt smiled.'
    )
    assert people(text, "Edith Holt", "Clara Holt", "Miss Clara", "Miss Holt") == [0, 1, 1, 0]


def test_a_wife_is_known_by_both_her_names_where_they_never_meet():
    text = "Edith Holt woke. " + "Mrs. Holt went out. Rain fell. Edith came back. " * 5
    assert people(text, "Mrs. Holt", "Edith") == [0, 0]
    assert people(text + "Mrs. Holt kissed Edith. Edith left with Mrs. Holt.", "Mrs. Holt", "Edith") == [0, 1]


def test_two_whom_the_narrator_names_are_no_nicknames_of_each_other():
    text = "Eliza baked. Rain fell. Elizabeth read. Elizabeth slept. " * 3
    assert people(text, "Eliza", "Elizabeth") == [0, 1]


def test_a_wrong_pronoun_welds_no_two_characters():
    text = '"Off!" said the Queen. She sat down. "No," said the Duchess.'
    wrong = "link(any_woman, 99, A, M) :- candidate(A, M), phrases_apart(A, M, 1), A < M."
    assert people(text, "the Queen", "the Duchess", own=wrong) == [0, 1]


def test_a_name_and_the_narrator_outlast_any_gap():
    gap = " ".join(f"A {thing} lay on a shelf." for thing in ("cup", "key", "pen", "map", "hat") * 8)
    text = f'I came in.\n\n"You are late, Holt!" said the Rabbit.\n\n"No," said I.\n\n{gap}'
    text += "\n\nThe Rabbit saw me."
    assert people(text, "I", "Holt", "me", "the Rabbit", "The Rabbit") == [0, 0, 0, 3, 3]


@pytest.mark.parametrize("own", ['different("Lizzy", "Elizabeth").', "disabled(nickname)."])
def test_the_user_has_the_last_word(own):
    text = 'Elizabeth came in.\n\n"Sit down, Lizzy," said Jane.'
    assert people(text, "Elizabeth", "Lizzy") == [0, 0]
    assert people(text, "Elizabeth", "Lizzy", own=own) == [0, 1]


def test_a_name_that_the_text_gives_is_no_second_character():
    text = 'Edith Lane, known as Dodo, came in.\n\n"It is late," said Dodo.'
    document, parse = stored(text)
    core = resolver()
    first, *_ = core.resolve(document, core.analyse(document, parse)).entities
    assert (first.mentions[0].start, first.mentions[-1].start) == (0, text.rindex("Dodo"))
