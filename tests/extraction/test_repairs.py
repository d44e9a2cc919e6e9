import pytest
from asking import bare_resolver, spans
from support import stored

from coref_logic.extraction.english.empty_it import empty_it


def analysed(text):
    return bare_resolver().analyse(*stored(text))


def described(text, words):
    analysis = analysed(text)
    return [
        (attributes.category, attributes.gender)
        for number, attributes in enumerate(analysis.attributes, 1)
        if text[slice(*analysis.span(number))] == words
    ]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("The smoke made her drowsy.", "her"),
        ("“Good evening, Mr. Lund,” said the porter.", "Mr. Lund"),
        (
            "Lords debated the Computer Implemented Inventions Act and threw it out.",
            "the Computer Implemented Inventions Act",
        ),
        ('"Look," said the Duck: "it is a frog."', "the Duck"),
    ],
)
def test_a_misparsed_phrase_gets_its_edges(text, phrase):
    assert phrase in spans(text)


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("Destiny lost her ticket.", "Destiny", ("person", None)),
        ("Omar met Sofia. She was late.", "Sofia", ("person", "female")),
        ("Mateo Marsh opened the meeting.", "Mateo Marsh", ("person", "male")),
        ("Tom Price locked up. Price handed over the charts.", "Price", ("person", None)),
        ("She lives in Sofia. She likes it.", "Sofia", ("place", None)),
        ("Anna and Lucy share a flat.", "Anna and Lucy", ("person", None)),
        ("Rain fell on the harbour.", "Rain", ("event", "neuter")),
    ],
)
def test_a_bare_word_is_a_name_only_on_evidence(text, words, expected):
    assert described(text, words) == [expected]


def test_letters_after_a_name_are_not_its_head():
    analysis = analysed("Daniel Okoro PhD leads the laboratory.")
    assert analysis.parse.word[analysis.phrases[0].head] == "Okoro"


def test_the_stored_parse_is_left_as_it_was():
    document, parse = stored("Destiny lost her ticket.")
    before = parse.tag.copy()
    assert bare_resolver().analyse(document, parse).parse.tag != before == parse.tag


@pytest.mark.parametrize(
    ("text", "construction"),
    [
        ("It is hard to know why.", "extraposed"),
        ("They make it easy to free memory.", "extraposed"),
        ("It would be a pity if he left.", "extraposed"),
        ("It turned out that nobody minded.", "extraposed"),
        ("It was raining.", "ambient"),
        ("It was Ann who called.", "cleft"),
        ("It is easy to use.", None),
        ("It was too heavy to carry.", None),
        ("It made me feel ill.", None),
        ("It is a town that I like.", None),
    ],
)
def test_it_is_empty_only_where_it_holds_a_place(text, construction):
    parse = analysed(text).parse
    assert empty_it(parse, parse.lower.index("it")) == construction
