"""An opinion's documents and mentions are found among ours, however the other system spelt and split them."""

import json

import pytest
from support import stored

from coref_logic import CorefError, CorefWarning, Document
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.opinions.opinion import Letters
from coref_logic.opinions.panel import Panel

TEXT = "Zoë (a pilot) said, “I can't land.”\n\nShe circled."
SENTENCE = "Zoe -LRB- a pilot -RRB- said , `` I ca n't land . '' She circled ."
WORDS = SENTENCE.split()
PAIRS = [[0, 4], [8, 8], [14, 14]]
SPANS = [[0, 13], [21, 22], [37, 40]]
MENTIONS = [["Zoë (a pilot)", "I", "She"]]
CELLS = {0: "(1", 4: "1)", 8: "(1)", 14: "(1)"}
CONLL = "".join(f"x\t0\t{n}\t{word}\t{CELLS.get(n, '-')}\n" for n, word in enumerate(WORDS))
OUTPUTS = {
    "maverick.json": {"tokens": WORDS, "clusters_token_offsets": [PAIRS], "clusters_char_offsets": None},
    "with_text.json": {"id": "x", "text": TEXT, "tokens": WORDS, "clusters_token_offsets": [PAIRS]},
    "fastcoref.jsonl": {"text": TEXT, "clusters": [[*SPANS, None]], "clusters_strings": MENTIONS},
    "fastcoref_words.jsonl": {
        "text": WORDS,
        "clusters": [[[first, last + 1] for first, last in PAIRS]],
        "clusters_strings": [],
    },
    "e2e.jsonlines": {
        "sentences": [[w.lower() for w in WORDS]],
        "clusters": [],
        "predicted_clusters": [PAIRS],
    },
    "other.conll": f"#begin document (x); part 000\n{CONLL}\n#end document\n",
    "model.sgml": '<COREF ID="1">Zoë (a pilot)</COREF> said, "<COREF ID="2" REF="1">I</COREF> can\'t land." '
    '<COREF ID="3" REF="2">She</COREF> circled.',
}


def mentions(given, text=TEXT, id="story"):
    document, parse = stored(text, id)
    entities = Panel.read({"other": given}).entities(document, parse)["other"]
    return [[text[parse.start[first] : parse.end[last]] for first, last in each] for each in entities]


@pytest.mark.filterwarnings("ignore:.*predicted_clusters")
@pytest.mark.parametrize("name", OUTPUTS)
def test_each_systems_output_gives_the_same_mentions(name, save):
    content = OUTPUTS[name]
    assert mentions(save(name, content if isinstance(content, str) else json.dumps(content))) == MENTIONS


@pytest.mark.parametrize(
    ("theirs", "span", "ours", "found"),
    [
        ("Acme Inc . rose", (0, 10), "Acme Inc. rose", "Acme Inc."),
        ("Acme Inc . rose", (0, 8), "Acme Inc. rose", "Acme Inc"),
        ("for $ 5 , or", (4, 7), "for $5, or", "$5"),
        ("`` Emma '' sold", (0, 10), "Emma sold", "Emma"),
        ("AT &amp; T fell", (0, 10), "AT&T fell", "AT&T"),
        ("the ﬁrm", (4, 7), "The firm", "firm"),
        ("in % terms", (3, 4), "in  %  terms", "%"),
    ],
)
def test_a_span_keeps_the_marks_at_its_edges(theirs, span, ours, found):
    assert ours[slice(*Letters(theirs).carry(span, Letters(ours)))] == found


def test_documents_are_found_by_text_and_copies_by_id():
    other = {"id": "story", "text": "Nothing here.", "clusters": []}
    assert mentions([other, OUTPUTS["maverick.json"]]) == MENTIONS
    copies = [{"id": "a", "text": TEXT, "clusters": []}, {"id": "b", "text": TEXT, "clusters": [SPANS]}]
    assert (mentions(copies, id="a"), mentions(copies, id="b")) == ([], MENTIONS)


def test_an_opinion_on_the_words_alone_fits_a_text_with_markup():
    document = Document("page", "[Omar](https://example.org/omar) sold his boat.", markup="markdown")
    panel = Panel.read({"other": {"text": "Omar sold his boat.", "clusters": [[(0, 4), (10, 13)]]}})
    assert panel.entities(document, stored_parses([document])[0]) == {"other": [[(0, 0), (2, 2)]]}


def test_a_span_of_two_entities_stays_in_the_first():
    with pytest.warns(CorefWarning, match="`She` is left out"):
        assert mentions({"text": TEXT, "clusters": [SPANS, [[37, 40]]]}) == [*MENTIONS, []]


def plain(text):
    return {"text": text, "clusters": []}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (plain(TEXT.replace("circled", "left")), "where this one has 'circled.', .* has 'left.'"),
        ([plain("Rain."), plain(TEXT[:36])], "where this one has 'She circled.', .* has the end"),
        ([plain("Rain."), plain("Snow.")], "none of the 2 documents of the opinion `other`"),
        ({"text": TEXT}, "has no entities, so it is no opinion"),
        ({"text": TEXT, "clusters": MENTIONS}, r"is not a span of the text.*\[start, end\]"),
        ({"text": TEXT, "clusters": [[[0, 2], [37, 39]]]}, "2 of 2 mentions start or end inside a word"),
        ({"text": TEXT, "clusters": 3}, "no list of lists"),
        ([], "holds no documents"),
        (3, "a value of type `int`"),
    ],
)
def test_an_opinion_that_does_not_fit_is_refused(given, message):
    with pytest.raises(CorefError, match=message):
        mentions(given)


def test_two_systems_under_one_name_are_refused(save):
    files = [save("a.json", json.dumps(plain(TEXT))), save("b.json", json.dumps(OUTPUTS["fastcoref.jsonl"]))]
    with pytest.raises(CorefError, match="has two answers for it"):
        mentions(files)
