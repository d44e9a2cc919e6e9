"""Views, tables, and where output goes."""

import csv
import json
import pickle
import re
from dataclasses import replace

import pytest

from coref_logic.document import Document, Entity, Mention
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats import terminal
from coref_logic.formats.overwriting import Guard
from coref_logic.formats.rendering import Rendered, Writer
from coref_logic.formats.writing import WRITERS, open_output, write_documents, writer_for


def test_the_terminal_view_needs_no_colour(story, capsys):
    write_documents([story], "terminal")
    plain = capsys.readouterr().out
    assert plain.splitlines() == [
        "── story ──",
        '[Ann Lee]1 left. [She]1 told [[her]1 dog]2, "Sit."',
        "",
        "1  Ann Lee (person): Ann Lee · She · her",
        "2  Ann Lee's dog: her dog",
    ]
    coloured = terminal.render(story, colour=True).text
    assert coloured != plain == re.sub("\x1b\\[[0-9;]+m", "", coloured)


def test_text_cannot_command_the_terminal():
    text = terminal.render(Document("\x1b[2J", "[red]a[/] \x1b]0;x\x07\x9b\u202e"), colour=False).text
    assert text.splitlines()[:2] == ["── \ufffd[2J ──", "[red]a[/] \ufffd]0;x\ufffd\ufffd\ufffd"]


def test_json_has_the_documented_shape(story, written):
    record = json.loads(written([story], "json").read_text())
    assert list(record)[:5] == ["version", "id", "text", "resolved", "entities"]
    assert record["entities"][0]["mentions"][1] == {
        "start": 14,
        "end": 17,
        "text": "She",
        "head": [14, 17],
        "antecedent": [0, 7],
        "rules": ["nearest_subject"],
        "confidence": 0.91,
        "kind": "pronoun",
    }
    assert record["replacements"][0] == {"old": [14, 17], "new": [14, 21], "entity": 1}
    assert (record["checksum"], record["genre"]) == ("abc123", "tale")


@pytest.mark.parametrize(
    ("format", "rows", "expected"),
    [
        ("mentions", 8, {"name": "Ann Lee", "start": "0", "end": "7", "head": "Lee", "kind": "name"}),
        ("entities", 4, {"type": "person", "mentions": "3", "pronouns": "2", "aliases": "Ann Lee (1)"}),
        ("quotations", 2, {"text": '"Sit."', "speaker": "Ann Lee", "entity": "1", "speaker_mention": "She"}),
    ],
)
def test_tables(story, written, format, rows, expected):
    table = list(csv.DictReader(written([story, story], format).read_text().splitlines()))
    assert len(table) == rows and table[0].items() >= expected.items()


def test_resolved_text_is_written_as_it_is(story, written):
    assert written([story], "resolved").read_text() == story.resolved
    assert written([story, story], "resolved").read_text() == f"{story.resolved}\n\n{story.resolved}"


def test_each_loss_is_reported_once_a_run(story, tmp_path):
    with pytest.warns(CorefWarning, match="`--to jsonlines` cannot hold: entity names; .*heads") as warned:
        write_documents([story] * 3, "jsonlines", tmp_path / "out")
    assert len(warned) == 1


def test_ids_cannot_leave_the_folder_or_replace_one_another(tmp_path):
    ids = ["a", "A", "a-2", "../x", "/x", ".", "", "é" * 300, "nul"]
    (tmp_path / "out").mkdir()
    with pytest.warns(CorefWarning, match="repeats an id"):
        write_documents([Document(id, str(n)) for n, id in enumerate(ids)], "text", tmp_path / "out")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert sorted(path.read_text() for path in files) == list("012345678")
    assert all(path.parent.name == "out" and not path.name.startswith(".") for path in files)


@pytest.mark.parametrize(("format", "output"), [("text", "a.txt"), ("brat", "a.ann"), ("text", ".")])
def test_output_never_replaces_an_input(save, tmp_path, format, output):
    path = save("a.txt", "Ann")
    with pytest.raises(CorefError, match="overwrite an input"):
        write_documents([Document("a", "Bo")], format, tmp_path / output, guard=Guard([path]))
    assert (path.read_text(), list(tmp_path.iterdir())) == ("Ann", [path])


def test_appending_goes_on_after_a_torn_line(story, save):
    writer = WRITERS["json"]
    first, second = (writer.render(replace(story, id=id)) for id in "ab")
    path = save("out.jsonl", first.text + second.text[:50])
    with open_output(writer, path, Guard(), keep=len(first.text.encode())) as write:
        write(second)
    assert path.read_text() == first.text + second.text


def test_writers_can_go_to_worker_processes(story):
    for writer in WRITERS.values():
        if writer.name not in ("gap", "chunks", "messages"):
            assert pickle.loads(pickle.dumps(writer)).render(story) == writer.render(story)


def test_another_writer_can_be_handed_in(story, tmp_path):
    page = Writer("html", ".html", lambda document: Rendered(document.id, "<p>"), one_per_file=True)
    two = [story, replace(story, id="b")]
    write_documents(two, writer_for("html", extra=[page]), tmp_path / "pages")
    assert sorted(path.name for path in (tmp_path / "pages").iterdir()) == ["b.html", "story.html"]
    with pytest.raises(CorefError, match="-o FOLDER/"):
        write_documents(two, page, tmp_path / "one.html")


def test_aliases_hold_no_markup(written):
    text = "<p><b>Ines</b> <i>Roth</i> ran.</p>"
    entity = Entity(1, (Mention(6, 22, text[6:22]),), "Ines Roth")
    table = written([Document("a", text, entities=(entity,), markup="html")], "entities").read_text()
    assert ",Ines Roth (1)," in table
