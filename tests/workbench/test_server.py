"""The guard, `POST /resolve` and the command, on servers that the tests start."""

import json
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from support import run_cli

from coref_logic.workbench.resolving import STALE, Resolution
from coref_logic.workbench.server import MAX_BODY_BYTES

TEXT = {"text": 'Mary found a key. She kept it. "I am glad," said Mary.'}


def test_every_request_needs_the_token_and_our_own_host_and_origin(serve):
    client = serve()
    before, none = client.file.read_bytes(), {"Authorization": None}
    for path in ("/", "/status", "/openapi.json", "/documents/0", "/corpus", "/missing", "/?token=%C3%A9"):
        assert client.ask(path, headers=none).status == 401
    assert client.ask(f"/?token={client.server.token}", headers=none).status == 200
    choice = {"kind": "is_new", "at": [0, 4]}
    for headers, status in [
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Host": "other.example"}, 403),
        ({"Host": "other.example@localhost"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        assert client.ask("/documents/0/choices", choice, headers).status == status
    assert client.file.read_bytes() == before
    assert client.ask("/documents/0/choices", choice, {"Origin": client.server.origin}).status == 200
    assert [client.ask(path).status for path in ("/documents/1", "/documents/-1", "/docs")] == [404] * 3


def test_a_body_past_the_limit_is_refused_before_it_is_sent(serve):
    answer = serve("").ask("/resolve", data="", headers={"Content-Length": str(MAX_BODY_BYTES + 1)})
    assert answer.status == 413 and "20,000,000 bytes" in answer.body["detail"]


def test_a_body_of_no_stated_length_is_counted(serve, monkeypatch):
    monkeypatch.setattr("coref_logic.workbench.server.MAX_BODY_BYTES", 100)
    assert serve("").ask("/resolve", data=iter([b'{"text": "' + b"a" * 200 + b'"}'])).status == 413


def test_resolve_gives_what_the_command_does_as_described(serve, tmp_path):
    client = serve("")
    answer = client.ask("/resolve", TEXT | {"id": "stdin"}).body
    rules = ("--rules", tmp_path / "base.lp", "--rules", client.file)
    printed = json.loads(run_cli("resolve", "-", *rules, "--to", "json", stdin=TEXT["text"]).stdout)
    assert answer == printed | {"id": "stdin"} and "Mary kept" in answer["resolved"]
    described = Resolution.model_validate(answer)
    (entity, *_), (replacement, *_), (quotation,) = (
        described.entities,
        described.replacements,
        described.quotations,
    )
    assert not any(part.model_extra for part in (described, entity, *entity.mentions, replacement, quotation))
    description = client.ask("/openapi.json").body
    assert list(description["paths"]) == ["/resolve", "/health"]
    assert "Resolution" in description["components"]["schemas"]


def test_resolve_takes_a_style_and_cuts_chunks(serve):
    client = serve("")
    assert "She [Mary] kept" in client.ask("/resolve", TEXT | {"brackets": True}).body["resolved"]
    assert client.ask("/resolve", TEXT | {"min_confidence": 1}).body["resolved"] == TEXT["text"]
    answer = client.ask("/resolve", TEXT | {"chunk_words": 4, "min_confidence": 0}).body
    chunk = Resolution.model_validate(answer).chunks[1]
    assert chunk.text.startswith("Mary kept") and not chunk.model_extra


def test_a_bad_request_says_what_is_wrong(serve):
    client = serve("")
    for answer, cause in [
        (client.ask("/resolve", {}), "give either `text`"),
        (client.ask("/resolve", {"text": 7}), "valid string"),
        (client.ask("/resolve", TEXT | {"singelton": True}), "singelton"),
        (client.ask("/resolve", data="{"), "JSON"),
        (client.ask("/resolve", TEXT, {"Content-Type": "text/plain"}), "application/json"),
    ]:
        assert answer.status == 422 and cause in answer.body["detail"]
    assert client.ask("/resolve", {"text": "Ann \ud800 ran."}).status in (200, 422)
    assert client.ask("/resolve", {"text": ""}).body["entities"] == []


def test_resolve_follows_the_file_and_keeps_the_last_good_rules(serve):
    client = serve("")
    for text, stale in [('#include "more.lp".', "true"), ("oops", "true"), ('called("Mary", "May").', None)]:
        client.file.write_text(text)
        answer = client.ask("/resolve", TEXT)
        assert (answer.headers[STALE], answer.body["entities"][0]["name"]) == (
            stale,
            "Mary" if stale else "May",
        )


def test_the_command_prints_its_address_makes_the_file_and_stops(tmp_path):
    (tmp_path / "a.txt").write_text("Ann left.")
    command = [
        Path(sys.executable).with_name("coref-logic"),
        "serve",
        "a.txt",
        "--rules",
        "mine.lp",
        "--port=0",
        "--parser=en_core_web_md",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            address = run.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            assert b"mine.lp" in build_opener(ProxyHandler({})).open(address).read()
            taken = run_cli(
                "serve", "--rules", tmp_path / "mine.lp", "--port", address.split(":")[2].split("/")[0]
            )
            assert taken.status == 1 and "cannot listen" in taken.stderr
        finally:
            run.send_signal(signal.SIGTERM)
        assert "Traceback" not in run.communicate()[1]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", "mine.lp"]
