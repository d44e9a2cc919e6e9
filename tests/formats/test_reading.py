"""Folders, telling formats apart, streaming, and damaged files."""

import tracemalloc
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats.annotation.jsonlines import as_response
from coref_logic.formats.reading import read_corpus, read_documents
from coref_logic.formats.writing import WRITERS

READABLE = ["json", "jsonlines", "conll", "conllu", "muc", "csv", "tsv"]


@pytest.mark.parametrize("format", READABLE)
@pytest.mark.parametrize("name", ["a", "a.txt", "a.conll"])
def test_content_tells_the_format(read, written, story, chains, format, name):
    if (name, format) in [("a.conll", "csv"), ("a.conll", "tsv")]:
        name = "a.dat"
    [document] = read(name, written([story], format).read_bytes())
    assert chains(document) == chains(story)


@pytest.mark.parametrize(
    ("name", "text", "markup"),
    [
        ("a.txt", "", None),
        ("a.txt", "Yes, text, she said.\r\nNo, no, no.", None),
        ("a.txt", "[1] Ann left.", None),
        ("a.txt", "# Notes\n1 2 3", None),
        ("a", "# Notes\nAnn left.", "markdown"),
        ("a.MD", '{"text": "Ann"}', "markdown"),
        ("a.txt", "<!DOCTYPE html><p>Ann &amp; Bo", "html"),
    ],
)
def test_raw_text_is_kept_exactly(read, name, text, markup):
    [document] = read(name, text)
    assert (document.text, document.markup, document.sentences, document.entities) == (
        text,
        markup,
        None,
        None,
    )


def test_a_stated_format_wins(read):
    assert read("a.jsonl", '{"text": "A"}', format="text")[0].text == '{"text": "A"}'
    with pytest.raises(CorefError, match="cannot read `odt`"):
        read("a.txt", "", format="odt")


def test_a_folder_is_read_in_order_and_nothing_is_passed_over_in_silence(save, tmp_path):
    for name in ("b.txt", "a/z.md", "c.txt", ".hidden.txt", "tool.py"):
        save(name, name)
    save("bad.pdf", b"%PDF-1.4")
    faults = []
    with pytest.warns(CorefWarning, match="tool.py: passed over"):
        documents = list(read_documents([tmp_path, tmp_path / "gone"], on_error=faults.append))
    assert [document.text for document in documents] == ["a/z.md", "b.txt", "c.txt"]
    assert ["a PDF" in str(faults[0]), "no such file" in str(faults[1])] == [True, True]


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["a/notes.txt", "b/notes.txt", "b/other.txt"], ["a/notes", "b/notes", "other"]),
        (["x/a/notes.txt", "x/notes.txt"], ["a/notes", "notes"]),
        (["notes.md", "notes.txt"], ["notes.md", "notes.txt"]),
        (["a/notes.csv", "b/notes.csv", "notes.txt"], ["a/notes-1", "b/notes-1", "notes"]),
    ],
)
def test_files_of_one_name_get_ids_that_tell_them_apart(save, tmp_path, names, ids):
    files = [save(name, "text\nAnn left.") for name in names]
    for inputs in files, [tmp_path]:
        assert sorted(document.id for document in read_documents(inputs)) == ids


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '{"text": "Tom lost his van", "clusters": [[[0, 3], [9, 12], [16, 16]]]}'),
        ("a.jsonl", '{"tokens": ["Tom", "lost", "his"], "span_clusters": [[[0, 1], [1, 1], [2, 3]]]}'),
        (
            "a.jsonl",
            '{"version": 1, "id": "a", "text": "Tom lost his van", "entities": [{"mentions": '
            '[{"start": 0, "end": 3}, {"start": 4, "end": 4}, {"start": 9, "end": 12}]}]}',
        ),
        ("a.csv", 'text,entity_spans\nTom lost his van,"[[[0, 3], [4, 4], [9, 12]]]"'),
        (
            "a.sgml",
            '<DOC><COREF ID="1">Tom</COREF> <COREF ID="2" REF="1"></COREF> '
            '<COREF ID="3" REF="2">his</COREF></DOC>',
        ),
        ("a.ann", "T1\tPER 0 3\tTom\nT2\tPER 4 4\t\nT3\tPER 9 12\this\n*\tCoreference T1 T2 T3"),
    ],
)
def test_an_empty_mention_is_left_out_and_its_chain_holds(read, save, chains, name, content):
    save("a.txt", "Tom lost his van")
    with pytest.warns(CorefWarning, match=f"{name}:.*no words in it is left out"):
        assert [chains(as_response(document)) for document in read(name, content)] == [[["Tom", "his"]]]


def test_nothing_to_read_is_said(read, save, tmp_path):
    with pytest.raises(CorefError, match="no files to read"):
        list(read_documents([tmp_path]))
    with pytest.warns(CorefWarning, match="holds no documents"):
        assert read("a.jsonl", "\n") == []
    with pytest.raises(CorefError, match="no coreference is annotated"):
        read_corpus([save("a.txt", "Ann left.")])


@pytest.mark.parametrize(
    ("name", "header", "record"), [("a.jsonl", "", '{"text": "%s"}\n'), ("a.csv", "text,n\n", "%s,1\n")]
)
def test_memory_does_not_grow_with_the_records(monkeypatch, save, name, header, record):
    monkeypatch.setattr("coref_logic.system.files._BLOCK_BYTES", 4096)
    peaks = []
    for records in (200, 2000):
        path = save(name, header + record % ("word " * 100) * records)
        tracemalloc.start()
        assert sum(1 for _ in read_documents([path])) == records
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 2 * peaks[0]


PIECES = [
    *'()[]{}<>"|=-_#,;:\t\n\r \0²',
    "null",
    "-1",
    "99",
    "[[]]",
    "true",
    "1.1",
    "1-2",
    "</COREF>",
    "\\ud800",
    "",
]


@pytest.mark.parametrize("format", [*READABLE, "brat"])
@settings(max_examples=80)
@given(
    edits=st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 6), st.sampled_from(PIECES)), max_size=3)
)
def test_a_damaged_file_gives_a_one_line_fault_or_documents_that_can_be_written(
    written, story, format, edits
):
    path = written([story], format)
    text = path.read_text()
    for at, length, piece in edits:
        at %= len(text)
        text = text[:at] + piece + text[at + length :]
    path.write_bytes(text.encode())
    faults = []
    with warnings.catch_warnings(action="ignore"):
        documents = list(read_documents([path], on_error=faults.append))
    assert all(str(fault).startswith(str(path)) and "\n" not in str(fault) for fault in faults)
    for document in documents:
        assert all(
            document.text[m.start : m.end] == m.text for e in document.entities or () for m in e.mentions
        )
        for writer in WRITERS.values():
            try:
                writer.render(document).text.encode()
            except CorefError as fault:
                assert str(fault).startswith(str(path))


@pytest.mark.parametrize(
    "text", ['{"ok": 1} was all it said.\nAnn left.\n', '{\n  "ok": 1\n}\n\nAnn left.', '{"a": 1}\nAnn left.']
)
def test_prose_may_open_with_json(read, text):
    assert [document.text for document in read("a.txt", text)] == [text]


def test_linked_folders_are_read_once(save, tmp_path):
    save("corpus/a.txt", "Ann")
    save("elsewhere/b.txt", "Bo")
    (tmp_path / "corpus/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "corpus")
    with pytest.warns(CorefWarning, match="back: passed over"):
        assert [document.id for document in read_documents([tmp_path / "corpus"])] == ["a", "b"]
