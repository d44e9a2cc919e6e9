from dataclasses import replace

import pytest
from support import shared

from coref_logic.document import Document, Entity, Mention
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import write_documents

SAMPLE = """\
#begin document (bc/a); part 0
bc/a 0 0 Her   PRP$ (NP*  - - - Ann_Lee * (3|(3)
bc/a 0 1 self  NN   *)    - - - Ann_Lee * 3)
bc/a 0 2 /.    .    *     - - - Ann_Lee * -

bc/a 0 0 She   PRP  *     - - - -       * (V*) (3)
#end document
#begin document (bc/a); part 001
bc/a\t1\t0\tRain\t_\t_\t_\t_\t_\t_\t_\t_\t
bc/a\t1\t1\tfell\t_\t_\t_\t_\t_\t_\t_\t_\t(0)
#end document
"""


def test_parts_speakers_and_an_entity_nested_in_itself(read, chains):
    first, second = read("a.v4_gold_conll", SAMPLE)
    assert (first.id, first.text, chains(first)) == ("bc/a", "Her self . She", [["Her self", "Her", "She"]])
    assert [sentence.speaker for sentence in first.sentences] == ["Ann_Lee", None]
    assert (second.id, chains(second), second.source.line) == ("bc/a_part001", [["fell"]], 8)


def test_writing_keeps_headers_and_other_columns(read, written):
    lines = written(read("a.conll", SAMPLE), "conll").read_text().splitlines()
    assert lines[:2] == [
        "#begin document (bc/a); part 0",
        "bc/a\t0\t0\tHer\tPRP$\t(NP*\t-\t-\t-\tAnn_Lee\t*\t(3|(3)",
    ]
    assert [line.split("\t")[11:] for line in lines[8:10]] == [["_", "-"], ["_", "(0)"]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("* 3)", "* -", r":2: `\(3` is never closed"),
        ("* 3)", "* 4)", r":3: `4\)` closes no mention"),
        ("* 3)", "* three", ":3: the last column holds `three`"),
        ("(3)\n#end document", "(3)", ":1: this document has no `#end document`"),
    ],
)
def test_a_bad_document_is_reported_and_the_next_is_read(read, old, new, message):
    with pytest.raises(CorefError, match=message):
        read("a.conll", SAMPLE.replace(old, new))
    faults = []
    documents = read("a.conll", SAMPLE.replace(old, new), on_error=faults.append)
    assert (len(faults), [document.id for document in documents]) == (1, ["bc/a_part001"])


def test_a_file_with_no_words_gets_placeholders(read, chains):
    [document] = read("a.key", "#begin document (a);\na (1\na 1)\na -\n#end document\n")
    assert (document.text, chains(document)) == ("_ _ _", [["_ _"]])


def test_every_scorer_case_is_read():
    paths = sorted(shared("scorer-cases").glob("TC-*"))
    assert [bool(document.entities) for document in read_documents(paths)] == [True] * len(paths)


def test_mentions_that_brackets_would_garble_are_reported(read, tmp_path, chains):
    [document] = read("a.jsonl", '{"sentences": [["a", "b", "c"]], "clusters": [[[0, 1], [1, 2]], [[0, 1]]]}')
    with pytest.warns(CorefWarning, match="a second mention on the same words.*overlap without nesting"):
        write_documents([document], "conll", tmp_path / "out.conll")
    assert chains(next(read_documents([tmp_path / "out.conll"]))) == [["a b"]]


def test_raw_text_is_split_at_the_edges_of_mentions(written, chains):
    text = 'He met pro-Ann folk at Yahoo! Inc today. "Go." End'
    mentions = (Mention(11, 13, "An"), Mention(23, 33, "Yahoo! Inc"))
    document = replace(Document("a", text), entities=(Entity(1, mentions),))
    [again] = read_documents([written([document], "conll")])
    assert chains(again) == [["An", "Yahoo ! Inc"]]
    sentences = [again.text[s.words[0][0] : s.words[-1][1]] for s in again.sentences]
    assert sentences == ["He met pro - An n folk at Yahoo ! Inc today .", '" Go . "', "End"]


def test_tags_are_no_words(read, written):
    [again] = read_documents([written(read("a.html", "<h1>Ann</h1><p>She <b>ran</b>.</p>"), "conll")])
    assert (again.text, len(again.sentences)) == ("Ann She ran .", 2)
