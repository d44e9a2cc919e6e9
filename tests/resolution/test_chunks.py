import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_text_splitters import MarkdownHeaderTextSplitter
from marked import resolve
from support import run_cli

from coref_logic import CorefError, Resolver
from coref_logic.resolution.chunks import locate

OPENING = (
    "{1 Helen Okafor} founded {2 Acme Holdings} with a loan from the bank in the spring of that year.\n\n"
)


def second_chunk(marked, **style):
    return resolve(OPENING + marked, chunk_words=17, min_confidence=0.8, **style).chunks[1]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{1 She} sold {1 her} car. {1 She} walks.", "Helen Okafor sold her car. She walks."),
        ("We asked {1 Okafor}, and {1 she} agreed.", "We asked Helen Okafor, and she agreed."),
        ("We asked {1 Dr. Okafor}.", "We asked Dr. Okafor [Helen Okafor]."),
        ("“{1 I}'m proud of {1 my} staff.”", "“I [Helen Okafor] am proud of my staff.”"),
        ("We met {1 Helen Okafor}. {1 She} waved.", "We met Helen Okafor. She waved."),
        ("{3 Tom} came, and {3 he} sat.", "Tom came, and he sat."),
        ("Then {1@70 she} left.", "Then she left."),
        ("{1@40 She} left.", "Helen Okafor left."),
        ("{1@40 She} left. Mary stayed.", "She left. Mary stayed."),
        ("{1@40 She} is a rich woman. Tom knows.", "Helen Okafor is a rich woman. Tom knows."),
        ("{2 The company} grew, and {2 it} hired.", "Acme Holdings grew, and it hired."),
    ],
)
def test_the_first_mention_of_an_entity_from_outside_gets_its_name(marked, expected):
    assert second_chunk(marked).text == expected


@pytest.mark.parametrize(
    ("first", "least", "named"),
    [
        ("{1 Dr. Okafor} met Tom.", 0.8, True),
        ("{1 Dr. Okafor} met Dr. Chen.", 0.8, False),
        ("{1 Helen Okafor} met Dr. Chen.", 0.8, True),
        ("{1 Helen Okafor} met Tom.", 0.9, False),
    ],
)
def test_only_the_one_woman_is_named_in_doubt_at_the_start_of_a_chunk(first, least, named):
    text = f"{first}\n\n## Later\n\n{{1@40 She}} left."
    assert (
        resolve(text, chunk_words=5, min_confidence=least).chunks[-1].text.endswith("Okafor left.") == named
    )


def test_a_name_that_cannot_replace_a_pronoun_goes_after_it():
    result = resolve("{1 The team} won the cup.\n\n{1 They} are glad.", chunk_words=5)
    assert result.chunks[1].text == "They [the team] are glad."


def test_a_chunk_lists_the_entities_that_it_probably_speaks_of_and_names_only_the_sure():
    chunk = second_chunk("{1@90 She} sold {2@60 it}.")
    assert (chunk.id, chunk.original, chunk.text) == ("d#2", "She sold it.", "Helen Okafor sold it.")
    assert (chunk.entities, chunk.confidences) == ({1: "Helen Okafor", 2: "Acme Holdings"}, {1: 0.9, 2: 0.6})
    assert chunk.context == "Helen Okafor; Acme Holdings"
    [change] = chunk.replacements
    assert (change.old, change.new, change.confidence) == ((chunk.start, chunk.start + 3), (0, 12), 0.9)
    assert second_chunk("Then {1@5 she} sold {2 the company}.").entities == {2: "Acme Holdings"}


def test_mentions_that_hang_on_one_link_count_once():
    assert second_chunk("{1@60 She} sold {1 her} car.").confidences == {1: 0.6}


def test_speakers_count_where_their_labels_are_in_other_chunks():
    chat = (
        "{1 Ann Lee}: Rain fell all day. The bridge stood firm.\nTom Hill: Good.\n{1 Ann Lee}: It is old.\n"
    )
    chunks = {chunk.text: chunk for chunk in resolve(chat, chunk_words=3).chunks}
    assert chunks["Ann Lee: The bridge stood firm."].entities == {1: "Ann Lee"}
    assert chunks["Tom Hill: Good."].context == "Tom Hill"


TEXT = "Rain fell on the old town.\n\n"


@pytest.mark.parametrize(
    ("markup", "text", "contexts"),
    [
        (
            "markdown",
            f"---\ntitle: 'Log'\n---\n# May\n\n## The *wet* days\n\n{TEXT}"
            f"```\n# code\n```\n\n{TEXT}June\n===\n\n{TEXT}",
            ["Log > May > The wet days", "Log > May > The wet days", "Log > June"],
        ),
        (
            "html",
            f"<title>Log</title><h2>May</h2><p>{TEXT}<h2 id=a><b>June</b></h2><p>{TEXT}",
            ["Log > May", "Log > June"],
        ),
        (
            None,
            f"Log\n\n{TEXT}1 May\n\n1.1 Rain\n\n{TEXT}Oats\n\nPeas\n\nRye\n\n{TEXT}".replace("\n", "\r\n"),
            ["Log", "Log > 1 May > 1.1 Rain", "Log > 1 May > 1.1 Rain"],
        ),
        (None, f"CHAPTER I.\n\n{TEXT}CHAPTER II.\n\n{TEXT}", ["CHAPTER I.", "CHAPTER II."]),
        (None, TEXT, [""]),
    ],
)
def test_the_context_has_the_title_and_the_headings_above(markup, text, contexts):
    chunks = resolve(text, markup=markup, chunk_words=1).chunks
    assert [chunk.context for chunk in chunks if "Rain fell" in chunk.text] == contexts


PIECES = [
    "Rain fell. ",
    "The old bridge stood firm. ",
    "\n\n",
    "\r\n\r\n# Notes\n\n",
    "\n\n```\nx = 1\n```\n\n",
]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.integers(1, 12))
def test_chunks_hold_the_whole_text_and_cut_no_sentence(text, words):
    chunks = resolve(text, markup="markdown", chunk_words=words).chunks
    assert [word for chunk in chunks for word in chunk.original.split()] == text.split()
    for chunk in chunks:
        assert chunk.original == text[chunk.start : chunk.end]
        assert chunk.original.endswith((".", "Notes", "```"))
        assert len(chunk.original.split()) <= words or chunk.original.count(".") <= 1


def test_a_paragraph_that_fits_is_not_cut():
    chunks = resolve("Rain fell.\n\nThe wind rose. The bridge stood.", chunk_words=6).chunks
    assert [chunk.text for chunk in chunks] == ["Rain fell.", "The wind rose. The bridge stood."]


@pytest.mark.parametrize(
    ("text", "boundaries", "spans"),
    [
        ("Yes. Yes. Yes.", ["Yes.", "Yes.", "Yes."], [(0, 4), (5, 9), (10, 14)]),
        ("a b c d b c", ["a b", "b c", "c d", "d b c"], [(0, 3), (2, 5), (4, 7), (6, 11)]),
        ("a  b\r\n\r\n\tc\u200b d ", ["a b  \nc", "d "], [(0, 10), (12, 14)]),
        ("a b c", ["a", " b ", "", "c"], [(0, 1), (1, 4), (4, 4), (4, 5)]),
        ("# Yes\n\nYes\n\n# No\n\nYes", ["Yes", "# No\nYes"], [(7, 10), (12, 21)]),
        ("a\n## Notes\nb", ["a  \nb"], [(0, 12)]),
        ("<p>a <b>b</b></p><p>c</p>", ["a b", "c"], [(3, 9), (20, 21)]),
        ("a b c", [(2, 5), [0, 1]], [(2, 5), (0, 1)]),
    ],
)
def test_another_splitters_chunks_are_found(text, boundaries, spans):
    assert locate(text, boundaries) == spans


@pytest.mark.parametrize("boundaries", [["a", "z"], ["b", "a"], [(0, 9)], [(2, 1)], [3], "a b"])
def test_boundaries_that_do_not_fit_are_refused(boundaries):
    with pytest.raises(CorefError, match=r"chunk \d|one string"):
        locate("a b", boundaries)


def test_python_names_the_chunks_of_a_splitter_that_strips_headings_and_joins_lines():
    text = "# Ferry\n\nHelen Okafor sat down.\n\n  Rain fell.\n\n## Later\n\nShe lost her keys.\n"
    pieces = MarkdownHeaderTextSplitter([("#", "title"), ("##", "part")]).split_text(text)
    first, second = Resolver().chunks(text, pieces, min_confidence=0)
    assert first.text == "Helen Okafor sat down.\n\n  Rain fell."
    assert (second.text, second.context) == ("Helen Okafor lost her keys.", "Ferry > Later | Helen Okafor")


def test_the_command_writes_a_line_for_each_chunk_with_the_records_fields(tmp_path):
    records = [{"id": "a", "text": "Helen sat down.\n\nShe lost her keys.", "start": 7, "title": "Keys"}]
    records += [{"id": "b", "text": ""}]
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    flags = ("--to", "chunks", "--chunk-words", "4", "--min-confidence", "0", "-o", tmp_path / "out.jsonl")
    assert run_cli("resolve", tmp_path / "in.jsonl", *flags).status == 0
    _, second = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert second.pop("replacements")[0]["old"] == [17, 20]
    assert second == {
        "id": "a#2",
        "document": "a",
        "start": 17,
        "end": 35,
        "text": "Helen lost her keys.",
        "original": "She lost her keys.",
        "context": "Keys | Helen",
        "entities": [{"id": 1, "name": "Helen", "confidence": second["entities"][0]["confidence"]}],
        "input_start": 7,
        "title": "Keys",
    }


def test_chunk_words_without_chunks_is_refused():
    run = run_cli("resolve", "-", "--chunk-words", "9", stdin="Rain fell.")
    assert run.status == 2 and "--to chunks" in run.stderr
