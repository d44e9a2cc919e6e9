"""Quotations as books print them, and their tags."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import stored

from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.facts import facts
from coref_logic.extraction.parser.parse import Parse


def found(text):
    """Each quotation's words, with the head of its tag's subject."""
    parse = stored(text)[1]
    return [
        (
            text[parse.start[q.first] : parse.end[q.last]],
            (q.tag and q.tag.subject is not None and parse.word[q.tag.subject]) or None,
        )
        for q in Analysis("text", parse).quotes
    ]


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ('"', '"'),
        ("'", "'"),
        ("“", "”"),
        ("‘", "’"),
        ("« ", " »"),
        ("„", "“"),
        ("「", "」"),
        ('" ', ' "'),
        ("``", "''"),
    ],
)
def test_every_style_of_mark(opening, closing):
    first, second = f"{opening}The ferry is late,{closing}", f"{opening}Shall we walk?{closing}"
    assert found(f"{first} said Edith.\n\n{second} asked Oscar.") == [(first, "Edith"), (second, "Oscar")]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ('Edith Marsh said, "The ferry is late."', "Marsh"),
        ('Edith said "The ferry is late."', "Edith"),
        ('Edith turned from the window and said quietly:\n\n"The ferry is late."', "Edith"),
        ('"The ferry is late," said old Mrs. Marsh thoughtfully.', "Marsh"),
        ('"The ferry is late," her brother grumbled.', "brother"),
        ('"The ferry is late," said Edith\'s mother.', "mother"),
        ('"The ferry is late," said I.', "I"),
        ('"The ferry is late," was her reply.', "her"),
        ('"Is the ferry late?" Edith ventured to ask.', "Edith"),
        ('"Is the ferry late?" Asked Edith.', "Edith"),
        ('"Late," put in the Gryphon.', "Gryphon"),
        ('"The ferry is late," were Edith\'s words.', "Edith"),
        ('Oscar sat down, and Edith began again.\n\n"The ferry is late."', "Edith"),
        ('In a low voice Edith thus explained. "The ferry is late."', "Edith"),
        ('He met Edith in the hall, who, breathless with running, cried out, "It is late!"', "Edith"),
        ('He turned away, while Edith replied, that he was, adding, "but it is late."', "Edith"),
        ('They had not long sat down when Edith came in, and coldly said, "It is late."', "Edith"),
        ('The rain continued.\n\n"The ferry is late."', None),
        ('"The ferry is late." Edith said nothing.', None),
        ('"Is the ferry late?" Edith shut the door.', None),
    ],
)
def test_tags(text, subject):
    assert [tag for _, tag in found(text)] == [subject]


@pytest.mark.parametrize(
    "text",
    [
        'They call it a "ferry" in the boys\' school.',
        'She was reading "I Capture the Castle" on the train.',
        'The "experts" had not seen the "bridge," which was a plank.',
        '"Middlemarch" is a long book.',
        "'Tis a pity that the '90s are over, and the dogs' bowls are empty.",
        'The plank was 6" wide and 9" long.',
        "— Fetch the ladder\n\n— Paint the gate\n\n— Feed the hens",
        "The ferry was late, she said.",
    ],
)
def test_what_is_not_speech(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("'The boys' boat is goin' down,' said Edith.", [("'The boys' boat is goin' down,'", "Edith")]),
        ("'I like the hills' said Edith.", [("'I like the hills'", "Edith")]),
        (
            "\"Oscar said, 'I am lost,' and wept,\" said Edith.",
            [("\"Oscar said, 'I am lost,' and wept,\"", "Edith"), ("'I am lost,'", "Oscar")],
        ),
        ('"I came," said Edith, "by boat."', [('"I came,"', "Edith"), ('"by boat."', None)]),
        (
            "—I came by boat, said Edith, and I was sick.\n\n—Poor you.",
            [("—I came by boat,", "Edith"), ("and I was sick.", None), ("—Poor you.", None)],
        ),
        ("I ought to have walked, she thought.", [("I ought to have walked,", "she")]),
        (
            'Edith wrote:\n\n"Dear Oscar,\n\nI am well.\n\nYours, Edith."\n\nIt rained.',
            [('"Dear Oscar,\n\nI am well.\n\nYours, Edith."', "Edith")],
        ),
    ],
)
def test_extents(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ('"It is late," said the Dodo in an offended tone.', "the Dodo"),
        ('"It is late," said Edith, pointing to the clock.', "Edith"),
        ('"It is late," said the Duck: "it\'s generally a frog or a worm."', "the Duck"),
        ('"It is late," cried the Queen of Hearts.', "the Queen of Hearts"),
    ],
)
def test_the_subject_of_an_inverted_tag_is_a_phrase_by_itself(text, phrase):
    analysis = Analysis("text", stored(text)[1])
    subject = analysis.dialogue.tagged(0)
    assert (text[slice(*analysis.span(subject))], analysis.positions[subject - 1].role) == (phrase, "subject")


def test_an_unclosed_mark_spoils_nothing_after_it():
    text = '"I am cold, said Edith.\n\nThe fire was out.\n\n"I will light it," said Oscar. He knelt.'
    assert found(text) == [('"I am cold,', "Edith"), ('"I will light it,"', "Oscar")]


def test_lines_of_dialogue_are_paragraphs_but_wrapped_lines_are_not():
    assert stored('"I came," said Edith.\n"So I see."\n"By boat."')[1].paragraph[-1] == 2
    wrapped = "The ferry came in at noon, and Edith was the first to leave it.\n"
    wrapped += '"I came," she said, and then she\nsat down.'
    assert stored(wrapped)[1].paragraph[-1] == 0


WORDS = [
    *[(mark, "``") for mark in "\"\"''"],
    *[(",", ","), (".", "."), ("?", "."), ("--", ":"), (":", ":")],
    *[("said", "VBD"), ("Ann", "NNP"), ("I", "PRP"), ("to", "IN"), ("she", "PRP"), ("sir", "NN")],
]


def is_under_a_root(parse, word):
    for _ in range(len(parse)):
        word = parse.head[word]
    return parse.head[word] == word


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(WORDS), st.booleans(), st.integers(0, 9)), min_size=1, max_size=25))
def test_any_heap_of_marks_gives_quotations_that_nest(heap):
    parse = Parse()
    for index, ((word, tag), spaced, cut) in enumerate(heap):
        if index == 0 or cut < 2:
            parse.paragraph.append(parse.paragraph[-1] + (cut == 0) if index else 0)
            parse.speaker.append(None)
            parse.addressee.append(None)
            root = index
        row = {"word": word, "start": 9 * index, "end": 9 * index + len(word), "spaced": spaced, "tag": tag}
        row |= {"lemma": word.lower(), "dep": "ROOT" if root == index else "nsubj", "head": root}
        for column, value in {
            **row,
            "name_type": "",
            "name_first": -1,
            "sentence": len(parse.paragraph) - 1,
        }.items():
            getattr(parse, column).append(value)
    analysis = Analysis("text", parse)
    facts(analysis)
    quotes = analysis.quotes
    assert all(is_under_a_root(analysis.parse, word) for word in range(len(parse)))
    for index, quote in enumerate(quotes):
        assert 0 <= quote.first <= quote.last < len(parse)
        assert all(other.last < quote.first or quote.last <= other.last for other in quotes[:index])
