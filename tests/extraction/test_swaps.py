"""Copies of a text about other people."""

from random import Random

from support import stored

from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.lexicon import name_gender
from coref_logic.extraction.english.swaps import personal_names, with_other_names


def copy_of(text, *, swap):
    analysis = Analysis("text", stored(text)[1])
    names = personal_names(analysis.parse, analysis.phrases, analysis.attributes)
    return with_other_names(analysis.parse, names, Random(0), swap=swap)


def test_pronouns_titles_and_nouns_change_gender_and_occupations_stay():
    words = copy_of("Her brothers told her that the nurse, Mrs. Hale, had lost his keys and HERS.", swap=True)
    assert " ".join(words) == "His sisters told him that the nurse , Mr. Hale , had lost her keys and HIS ."


def test_a_given_name_is_drawn_once_and_follows_the_swap():
    text = "Maria Lopez met John in Florence. Then Maria left."
    for swap, genders in ((False, ["female", "male"]), (True, ["male", "female"])):
        first, surname, _, second, _, city, _, _, again, *_ = copy_of(text, swap=swap)
        assert [name_gender(first), name_gender(second)] == genders
        assert first == again != "Maria" and (surname, city) == ("Lopez", "Florence")
