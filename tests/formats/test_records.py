"""JSON records, CSV and TSV, and GAP."""

import csv
import io
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import shared

from coref_logic.document import Document, Entity, Mention
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats.annotation import gap
from coref_logic.formats.reading import read_corpus
from coref_logic.formats.writing import write_documents
from coref_logic.system.spreadsheet import format_rows, guard, read_rows, read_table, unguard


def summary(documents):
    return [(document.id, document.text, dict(document.fields)) for document in documents]


@pytest.mark.parametrize(
    "content",
    [
        'id,text,tag\na,"Ann, too",x\nb,Bo,\n',
        "id;text;tag\r\na;Ann, too;x\r\nb;Bo\r\n",
        "sep=;\nid;text;tag\na;Ann, too;x\n;;\nb;Bo;\n",
        'Text\n\n ID , Text ,tag,\na, "Ann, too",x,\n\nb,Bo,,\n',
        "id\ttext\ttag\na\tAnn, too\tx\nid\ttext\ttag\nb\tBo\t\n",
    ],
)
def test_tables_as_people_save_them(read, content):
    assert summary(read("a.csv", content)) == [("a", "Ann, too", {"tag": "x"}), ("b", "Bo", {"tag": ""})]


def test_a_row_taken_for_the_header_is_reported(read):
    with pytest.warns(CorefWarning, match=":2: taken as the header"):
        read("a.csv", "kind,body\ntext,Hello\nimage,Bye\n")


def test_tsv_with_no_quoting(read):
    documents = read("a.tsv", 'id\ttext\na\t"Go," she said.\nb\t"Unclosed\nc\tEnd\n')
    assert [document.text for document in documents] == ['"Go," she said.', '"Unclosed', "End"]


def test_bad_rows_are_reported_and_do_not_swallow_the_rest(read):
    faults = []
    documents = read("a.csv", 'id,text\na,"Open\nb,One, two\nc\nd,"Two\nlines"\n', on_error=faults.append)
    assert summary(documents) == [("d", "Two\nlines", {})]
    assert [str(fault).split("a.csv:")[1][:12] for fault in faults] == [
        "2: a quotati",
        "3: 3 cells u",
        "4: the row e",
    ]


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", "n,body,id\n7,Hi,x\n"), ("a.jsonl", '{"n": 7, "body": "Hi", "id": "x"}')]
)
def test_fields_are_chosen_and_the_others_pass_through(read, written, name, content):
    with pytest.raises(CorefError, match=r":1: no \w+ `text` among `n`, `body`, `id`; .*--text-field"):
        read(name, content)
    record = json.loads(written(read(name, content, text_field="body", id_field="n"), "json").read_text())
    assert (record["id"], record["text"], record["input_id"]) == ("7", "Hi", "x")


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_or_object_over_many_lines(read, indent):
    records = [{"text": "A", "entities": {"urls": []}}, {"id": 2, "text": "B"}]
    expected = [("a-1", "A", {"entities": {"urls": []}}), ("2", "B", {})]
    assert summary(read("a.json", json.dumps(records, indent=indent))) == expected
    assert summary(read("a.json", json.dumps(records[0], indent=indent))) == expected[:1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not valid JSON"),
        ("7", "not a JSON object"),
        ('{"text": null}', "not a string"),
        ('{"a":' * 5000, "nested too deeply"),
        ('{"sentences": [["a"]], "clusters": [[[0, 1]]]}', "no mention among 1 words"),
        ('{"version": 2, "text": "", "entities": []}', "version `2`"),
        (
            '{"version": 1, "text": "ab", "entities": [{"mentions": [{"start": 0, "end": 1, "text": "b"}]}]}',
            "is `a`",
        ),
    ],
    ids=range(7),
)
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_bad_line_spoils_only_itself(read, line, cause, at):
    lines, faults = ['{"text": "A"}', '{"text": "B"}'], []
    lines.insert(at, line)
    assert [d.text for d in read("a.jsonl", "\n".join(lines), on_error=faults.append)] == ["A", "B"]
    [fault] = map(str, faults)
    assert f"a.jsonl:{at + 1}: " in fault and cause in fault


def test_half_an_emoji_can_be_written(read, written):
    with pytest.warns(CorefWarning, match="surrogate"):
        documents = read("a.jsonl", r'{"text": "\ud83d \ud83d\ude00", "score": NaN}')
    record = json.loads(written(documents, "json").read_text())
    assert (record["text"], record["score"]) == ("\ufffd 😀", None)


def test_records_with_other_fields_than_the_first(read, tmp_path):
    documents = read("a.jsonl", '{"text": "A", "x": 1, "y": [2]}\n{"y": "=3", "text": "B", "z": 4}\n')
    with pytest.warns(CorefWarning, match="the field `z`"):
        write_documents(documents, "csv", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "id,text,x,y\na-1,A,1,[2]\na-2,B,,'=3\n"


@given(st.text("=+-@'\t\r\n 1a,;\"", max_size=6))
def test_no_cell_starts_a_formula_and_each_reads_back(cell):
    text = format_rows([["id", "note"], ["a", cell]])
    saved = list(csv.reader(io.StringIO(text, newline="")))[1][1]
    assert not saved.lstrip().startswith(("=", "+", "-", "@")) or saved[1:].replace(",", "").isdigit()
    assert unguard(guard(cell)) == cell
    [row] = read_table(io.StringIO(text, newline=""), "a.csv", ["note"])
    assert row.cells == {"id": "a", "note": cell}


GAP = (
    "\t".join([*gap.COLUMNS, "URL"])
    + "\nv-1\tAnn met Bo Li. She left.\tShe\t15\tAnn\t0\tFALSE\tBo Li\t8\tTRUE\tu\n"
)


def test_gap_as_a_corpus_and_as_rows(save, chains):
    path = save("a.tsv", GAP)
    [document] = read_corpus([path])
    assert (chains(document), document.source.format) == ([["Ann"], ["Bo Li", "She"]], "gap")
    assert gap.row_of(document) == gap.GapRow("v-1", document.text, (15, 18), (0, 3), (8, 13), False, True)
    assert document.fields["URL"] == "u"


def test_gap_output_goes_by_the_systems_own_mentions(read, written):
    [document] = read("a.tsv", GAP)
    found = Entity(1, (Mention(0, 13, "Ann met Bo Li", (0, 3)), Mention(15, 18, "She")))
    documents = [replace(document, entities=(found,)), replace(document, entities=())]
    assert written(documents, "gap").read_text() == "v-1\tTRUE\tFALSE\nv-1\tFALSE\tFALSE\n"


def test_gap_output_gives_the_verdicts_that_evaluating_scores(read, written):
    [document] = read("a.tsv", GAP.replace("Bo Li\t8", "Bo\t8"))
    found = Entity(1, (Mention(8, 13, "Bo Li", (11, 13)), Mention(15, 18, "She")))
    assert written([replace(document, entities=(found,))], "gap").read_text() == "v-1\tFALSE\tTRUE\n"


def test_a_wrong_gap_offset_is_an_error(read):
    with pytest.raises(CorefError, match=":2: `She` is not at `14`"):
        read("a.tsv", GAP.replace("15", "14"))


def test_all_of_gap_is_read():
    assert len(read_corpus([shared("corpora", "gap")])) == 2454


def test_a_number_too_large_to_hold_is_not_written_as_infinity(read):
    [document] = read("a.jsonl", '{"text": "a", "sizes": [1e999, -1e999, 1.5]}')
    assert document.fields == {"sizes": [None, None, 1.5]}


STRAY = 'id,text\na,"It rained.\nb,Bo left.\nc,He ran."\nd,Done.\n'


def test_rows_of_unquoted_tsv_do_not_vanish_between_two_quotation_marks(read):
    with pytest.warns(CorefWarning, match="a.tsv:2: .* line 4"):
        documents = read("a.tsv", STRAY.replace(",", "\t"))
    assert [d.text for d in documents] == ['"It rained.', "Bo left.", 'He ran."', "Done."]


def test_in_csv_such_rows_are_one_cell_and_draw_a_warning(read):
    with pytest.warns(CorefWarning, match="a.csv:2: .* line 4"):
        assert [d.id for d in read("a.csv", STRAY)] == ["a", "d"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("format", ["csv", "tsv"])
@pytest.mark.parametrize("text", ["Dear Bo\nWell, I left.", "One.\n\tTwo.", "Name\nAnn\t3"])
def test_a_true_cell_of_several_lines_stays_one(read, written, format, text):
    path = written([Document("a", text)], format)
    assert [d.text for d in read(path.name, path.read_bytes())] == [text]


def test_stray_quotation_marks_have_no_line_read_again_and_again(monkeypatch):
    reader, reads = csv.reader, []
    monkeypatch.setattr(
        csv, "reader", lambda lines, **how: reader((reads.append(x) or x for x in lines), **how)
    )
    rows = list(read_rows(["id,text\n", *['a","b\n'] * 500, "c,fine\n"], "a.csv", ["text"]))
    assert (len(rows), rows[-1].cells["text"]) == (501, "fine")
    assert len(reads) < 3 * 500


@pytest.mark.parametrize("at", [0, 1])
def test_a_line_past_the_limit_loses_no_other_record(monkeypatch, read, at):
    monkeypatch.setattr("coref_logic.system.files.MAX_CHARACTERS", 40)
    lines, faults = ['{"text": "a"}', '{"text": "b"}'], []
    lines.insert(at, json.dumps({"text": "long " * 50}))
    documents = read("a.jsonl", "\n".join([*lines, "{torn"]), on_error=faults.append)
    assert [d.text for d in documents] == ["a", "b"]
    assert [str(fault).partition("a.jsonl")[2][:8] for fault in faults] == [f":{at + 1}: more", ":4: not "]


@pytest.mark.parametrize(
    ("name", "body"), [("a.csv", "id,text\na,Bo ran."), ("a.jsonl", '{"id": "a", "text": "Bo ran."}')]
)
def test_records_copied_with_their_markdown_fence(read, name, body):
    assert summary(read(name, f"```{name[2:]}\n{body}\n```\n")) == [("a", "Bo ran.", {})]


def test_gap_offsets_as_a_spreadsheet_writes_them(read, chains):
    cells = ["g", " Ann met Bo and she ran.", "she", "1.50E+01", "Ann", "0.0", "TRUE", "Bo", "8", "FALSE"]
    assert chains(*read("g.tsv", format_rows([gap.COLUMNS, cells], "\t"))) == [["Ann", "she"], ["Bo"]]


def test_the_spans_of_a_table_are_read_under_any_spelling_and_doubted_after_an_edit(read, chains):
    table = 'Text,Entity Spans\n{},"[[[0, 3], [10, 13]]]"'
    assert chains(*read("a.csv", table.format("Ann left. She ran."))) == [["Ann", "She"]]
    with pytest.warns(CorefWarning, match="a.csv:2: .*if the text was edited"):
        read("a.csv", table.format("Anna left. She ran."))
