from copy import deepcopy

import pytest
from asking import bare_resolver, spans
from hypothesis import given, settings
from hypothesis import strategies as st
from support import stored

from coref_logic.extraction.english.clauses import empty_it
from coref_logic.extraction.english.placeholders import placeholder, with_stand_ins
from coref_logic.extraction.english.repairs import mended
from coref_logic.extraction.parser.parse import Parse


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
    document, parse = stored("[PERSON_1] phoned.")
    before = deepcopy(parse.to_columns())
    assert bare_resolver().analyse(document, parse).parse.to_columns() != before == parse.to_columns()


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


@pytest.mark.parametrize(
    ("text", "designation", "words"),
    [
        ("Walter Briggs Sr. founded the mill.", "sr", ("walter", "briggs")),
        ("Henry VIII married twice.", "viii", ("henry",)),
        ("Name: Okafor, Helen", None, ("helen", "okafor")),
        ("[PERSON_1] phoned.", None, ("[person_1]",)),
        ("<NAME> phoned.", None, ()),
    ],
)
def test_a_name_is_read_whole_and_taken_apart(text, designation, words):
    own = next(each for each in analysed(text).attributes if each.name and each.name.person)
    assert (own.designation, own.name.words) == (designation, words)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("[PERSON_1]", ("PERSON", "person", "1")),
        ("<ORG-12>", ("ORG", "org", "12")),
        ("[Witness A]", ("PERSON", "witness", "a")),
        ("{{FIRST_NAME}}", ("PERSON", "first name", "")),
        ("████", ("PERSON", "redacted", "")),
        *((word, None) for word in ("[LAUGHTER]", "[12]", "[sic]", "[the company]", "<div>", "MAX_1")),
    ],
)
def test_only_a_label_for_a_name_is_a_placeholder(word, expected):
    assert placeholder(word) == expected
    assert len(with_stand_ins(word)) == len(word)
    assert (with_stand_ins(word) == word) == (expected is None)


WORDS = [
    *((word, "NNP") for word in ("Okafor", "Helen", "Jr.", "II", "B", "Inc.", "[NAME]", "Xe", "xyr")),
    *[(",", ","), (",", ","), (":", ":"), ("/", "SYM"), ("they", "PRP"), ("them", "PRP"), ("7B.", "CD")],
]


@st.composite
def parses(draw):
    words, tags = zip(*draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7)), strict=True)
    places = range(len(words))
    order = draw(st.permutations(places))
    heads = {word: draw(st.sampled_from(order[: max(n, 1)])) for n, word in enumerate(order)}
    deps = st.sampled_from(["compound", "appos", "conj", "punct", "csubj", "nsubj"])
    name_type = draw(st.sampled_from(["", "PERSON", "WORK_OF_ART"]))
    return Parse(
        word=list(words),
        lemma=list(words),
        tag=list(tags),
        dep=["ROOT" if heads[word] == word else draw(deps) for word in places],
        head=[heads[word] for word in places],
        name_type=[name_type for _ in places],
        name_first=[0 if name_type else -1 for _ in places],
        sentence=[0 for _ in places],
    )


@given(parses())
@settings(max_examples=500, derandomize=True, deadline=None)
def test_a_mended_sentence_is_still_one_tree(parse):
    heads = mended(parse).head
    roots = set(heads)
    for _ in heads:
        roots = {heads[word] for word in roots}
    assert len(roots) == 1
