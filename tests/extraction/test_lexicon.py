import pytest

from coref_logic.errors import CorefError
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.lexicon import (
    Title,
    broader_nouns,
    is_given_name,
    name_gender,
    noun_sense,
    title,
)


@pytest.mark.parametrize(
    ("noun", "soon_class", "category"),
    [
        ("chairman", "person", "person"),
        ("woman", "female", "person"),
        ("boy", "male", "person"),
        ("company", "organization", "organization"),
        ("city", "location", "place"),
        ("China", "location", "place"),
        ("year", "date", "time"),
        ("minute", "time", "time"),
        ("dollar", "money", "quantity"),
        ("percent", "percent", "abstract"),
        ("car", "object", "vehicle"),
        ("hospital", "object", "building"),
        ("dog", "object", "animal"),
        ("café", "object", "building"),
        ("decision", None, "event"),
    ],
)
def test_classes(noun, soon_class, category):
    sense = noun_sense(noun)
    assert (sense.soon_class, sense.category) == (soon_class, category)


def test_soons_class_keeps_to_the_first_sense_where_the_category_does_not():
    assert (noun_sense("tiger").soon_class, noun_sense("tiger").category) == ("person", "animal")


@pytest.mark.parametrize(
    ("gender", "nouns"),
    [
        ("female", "sister widow actress queen aunt mother spokeswoman"),
        ("male", "brother king uncle husband son monk gentleman"),
        (None, "parent doctor child cousin nurse teacher spouse human table mattress"),
        (None, "midwife nanny butler priest chairman fisherman soprano"),
    ],
)
def test_gender_of_nouns(gender, nouns):
    assert {noun: noun_sense(noun).gender for noun in nouns.split()} == dict.fromkeys(nouns.split(), gender)


def test_a_frequent_later_sense_may_be_a_person():
    assert [noun_sense(noun).may_be_person for noun in ("star", "baker", "table")] == [True, True, False]


def test_related_words():
    assert {"automobile", "vehicle"} <= set(broader_nouns("car"))
    assert not {"car", "entity", "object"} & set(broader_nouns("car"))
    assert lexicon.verbs_of("decision") == ("decide",)
    assert lexicon.verbs_of("baker") == ()


@pytest.mark.parametrize("word", ["", "zzyzx", "# lemma", "dog\tobject", "\U0010ffff"])
def test_unknown_words(word):
    assert (noun_sense(word), name_gender(word), title(word)) == (None, None, None)
    assert broader_nouns(word) == lexicon.verbs_of(word) == ()


@pytest.mark.parametrize(
    ("gender", "names"),
    [
        ("female", "Mary ZOË Zoe\u0308 Priya Mitsuko Anne-Sophie Grace"),
        ("male", "John Søren Łukasz José Chinedu Mark"),
        (None, "Alex Kim Jordan Wei"),
    ],
)
def test_given_names(gender, names):
    assert {(is_given_name(name), name_gender(name)) for name in names.split()} == {(True, gender)}


def test_surnames_and_words_are_no_given_names():
    assert not [word for word in ("Smith", "Johnson", "The", "Apple", "China", "Lady") if is_given_name(word)]


def test_titles():
    assert title("Mr.") == title("MISTER") == Title("mr", "courtesy", "male")
    assert title("Capt.") == Title("captain", "office", None)
    assert title("Aunt") == Title("aunt", "kin", "female")
    assert title("Señora").gender == "female"


def test_an_edited_list_may_be_unsorted_but_needs_tabs(tmp_path, monkeypatch):
    monkeypatch.setattr(lexicon, "DATA", tmp_path)
    monkeypatch.setattr(lexicon, "_sorted_lines", lexicon._sorted_lines.__wrapped__)
    (tmp_path / "given_names.tsv").write_bytes("\ufeffzed\tm\r\n\r\nada\tf\r\n".encode())
    assert (name_gender("Zed"), name_gender("Ada")) == ("male", "female")
    (tmp_path / "given_names.tsv").write_text("zed\tm\nada f\n")
    with pytest.raises(CorefError, match=r"given_names\.tsv:2: no tab"):
        name_gender("Ada")
