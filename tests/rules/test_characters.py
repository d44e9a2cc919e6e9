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


def test_a_title_that_speaks_by_itself_is_its_one_bearer():
    text = 'Mademoiselle Holt came in. Edith sat down.\n\n"It is late," said Mademoiselle.'
    assert people(text, "Mademoiselle Holt", "Edith", "Mademoiselle") == [0, 1, 0]


def test_a_french_title_is_the_english_one():
    text = "Mr. Holt came in. Rain fell. Madame Holt slept. Monsieur Holt sat down. Mrs. Holt woke."
    assert people(text, "Mr. Holt", "Monsieur Holt", "Mrs. Holt", "Madame Holt") == [0, 0, 2, 2]


def test_the_man_of_the_family_is_the_brother_of_one_who_speaks_more_of_a_brother():
    text = "Mr. Holt came in. Rain fell. Miss Holt's father sang. "
    assert people(text, "Mr. Holt", "Miss Holt's father") == [0, 0]
    text += "Miss Holt's brother came. Miss Holt's brother left."
    assert people(text, "Mr. Holt", "Miss Holt's brother", "Miss Holt's father") == [0, 0, 2]


def test_the_relative_in_a_tag_is_the_hearer_s():
    text = (
        "Mrs. Holt and Mrs. Lane met. Miss Edith Holt came in. Miss Clara Lane sang.\n\n"
        '"Sit down, Edith," said her mother.'
    )
    assert people(text, "Mrs. Holt", "Mrs. Lane", "her mother") == [0, 1, 0]


def test_a_house_with_a_name_like_a_person_s_is_not_in_the_cast():
    text = (
        "Edith lived at Beaumont. Oscar dined at Beaumont, and looked at Edith. "
        "He never slept in Beaumont. He wrote to Beaumont, and laughed at Edith. Oscar left."
    )
    sheet = run_cli("resolve", "-", "--rules", "fiction", "--to", "cast", stdin=text).stdout
    assert sorted(row.split(",")[0] for row in sheet.splitlines()[1:]) == ["Edith", "Oscar"]


def test_the_narrator_s_own_introduction_outweighs_a_name_called_nearby():
    text = 'Call me Holt. Be calm, Holt, I thought.\n\n"Sit down, Tom," said Oscar.\n\n"He will not," said I.'
    assert people(text, "me", "Holt", "Tom") == [0, 0, 2]
