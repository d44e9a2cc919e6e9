"""`rules lsp`, spoken to as an editor does."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

TEXT = """\
%! boat(M): {M} floats.
boat(M) :- head(M, "😀"),   same_haed(M, M).
link(afloat, 90, A, M) :- same_head(A, M), boat(M), number(M, plural).
disabled(afloat).
"""


class Editor:
    def __init__(self, process, file):
        self.process, self.file, self.document, self.version = process, file, {"uri": file.as_uri()}, 1

    def send(self, method, params, **id):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def until(self, key):
        while True:
            headers = dict(line.split(b": ") for line in iter(self.process.stdout.readline, b"\r\n"))
            message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
            if key in message:
                return message

    def ask(self, method, line=0, character=0, **more):
        position = {"line": line, "character": character}
        self.send(
            f"textDocument/{method}", {"textDocument": self.document, "position": position, **more}, id=1
        )
        return self.until("id")["result"]

    def type(self, text):
        self.version += 1
        changed = {
            "textDocument": self.document | {"version": self.version},
            "contentChanges": [{"text": text}],
        }
        self.send("textDocument/didChange", changed)
        return self.until("params")["params"]["diagnostics"]


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    command = [Path(sys.executable).with_name("coref-logic"), "rules", "lsp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        # A server that never answers must fail the tests, not hang them.
        watchdog = threading.Timer(90, process.kill)
        watchdog.daemon = True
        watchdog.start()
        editor = Editor(process, tmp_path_factory.mktemp("my rules") / "unsaved.lp")
        editor.send("initialize", {"capabilities": {}}, id=0)
        editor.until("id")
        opened = editor.document | {"languageId": "asp", "version": 1, "text": ""}
        editor.send("textDocument/didOpen", {"textDocument": opened})
        editor.until("params")
        yield editor
        editor.send("shutdown", None, id=2)
        editor.until("id")
        editor.send("exit", None)
    watchdog.cancel()
    assert process.returncode == 0


def test_faults_come_as_one_types_at_the_editors_own_columns(editor):
    (fault,) = [each for each in editor.type(TEXT) if each["severity"] == 1]
    assert "did you mean `same_head/2`" in fault["message"]
    assert fault["range"] == {"start": {"line": 1, "character": 28}, "end": {"line": 1, "character": 37}}
    (fault,) = editor.type("a(1).\nlink(x, 90, A, M) :- ,")
    assert fault["range"]["start"] == {"line": 1, "character": 21}
    assert editor.type('gender_of("Ann", female).') == []


def test_completion_fits_the_place_and_outlasts_a_half_typed_line(editor):
    editor.type(TEXT)
    editor.type(TEXT + "vote(x, 1, M) :- bo")

    def offered(*place):
        return {item["label"] for item in editor.ask("completion", *place)}

    assert {"boat", "same_head", "refers_to_nothing"} <= offered(4, 19)
    assert (offered(2, 62), offered(3, 9), offered(0, 8)) == ({"singular", "plural"}, {"afloat"}, set())


def test_hover_and_definition(editor):
    editor.type(TEXT)
    assert "have the same head" in editor.ask("hover", 2, 30)["contents"]["value"]
    assert "`M` floats" in editor.ask("hover", 2, 44)["contents"]["value"]
    assert editor.ask("hover", 9, 0) is None
    (shipped,), (helper,), (rule,) = (editor.ask("definition", *at) for at in ((2, 30), (2, 44), (3, 11)))
    assert "/rules/" in shipped["uri"] and helper["uri"] == rule["uri"] == editor.document["uri"]
    assert [found["range"]["start"]["line"] for found in (helper, rule)] == [1, 2]


def test_formatting_tidies_and_leaves_a_faulty_file(editor):
    options = {"options": {"tabSize": 4, "insertSpaces": True}}
    editor.type(TEXT)
    (edit,) = editor.ask("formatting", **options)
    assert (edit["newText"], edit["range"]["end"]) == (
        TEXT.replace(",   ", ", "),
        {"line": 4, "character": 0},
    )
    editor.type("a(")
    assert editor.ask("formatting", **options) == []


def test_a_definition_is_at_the_editors_own_column(editor):
    other = editor.file.with_name("other.lp")
    other.write_text('word("😀😀"). far(1).', encoding="utf-8")
    editor.type('word("😀"). near(1).\nboth :- near(1), far(1).\n#include "other.lp".')
    starts = [editor.ask("definition", 1, column)[0]["range"]["start"] for column in (9, 18)]
    assert starts == [{"line": 0, "character": 12}, {"line": 0, "character": 14}]
