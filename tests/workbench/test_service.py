"""`serve` as a service: its token, health, lists, queue and stopping."""

import json
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest
from support import run_cli

from coref_logic.workbench.resolving import Answering

BODIES = [
    {"text": "Mary found a key. She kept it.", "id": "a"},
    {"text": "", "singletons": True},
    {"text": "Tom left. He ran.", "brackets": True, "chunk_words": 2},
]


class Gate:
    """Holds the work on each text that starts with "Long", and records the order of the texts."""

    def __init__(self):
        self.reached, self.open, self.seen = threading.Event(), threading.Event(), []

    def __call__(self, bodies):
        texts = [body.text[:6] for _, body in bodies]
        self.seen += [text for text in texts if text != "It is."]
        if texts[0].startswith("Long"):
            self.reached.set()
            assert self.open.wait(30)
        return json.dumps(texts)[1:-1].encode()


@pytest.fixture
def gate(monkeypatch):
    gate = Gate()
    monkeypatch.setattr(Answering, "__call__", gate)
    yield gate
    gate.open.set()


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_list_is_answered_as_its_bodies_are_one_by_one(serve, monkeypatch):
    client = serve("")
    assert client.ask("/resolve", BODIES).body == [client.ask("/resolve", body).body for body in BODIES]
    assert client.ask("/resolve", []).body == []
    malformed = client.ask("/resolve", [*BODIES, {"txt": "Ann"}])
    assert malformed.status == 422 and "3.txt: Extra inputs" in malformed.body["detail"]
    monkeypatch.setattr("coref_logic.extraction.parser.pipeline.MAX_DOCUMENT_CHARACTERS", 20)
    too_long = client.ask("/resolve", BODIES[::-1])
    assert too_long.status == 422 and too_long.body["detail"].startswith("body:2: document `a` has 30")


def test_a_busy_service_is_healthy_refuses_past_its_queue_and_finishes_when_stopped(serve, gate):
    client = serve("", queue=1)
    with ThreadPoolExecutor() as threads:
        begun = threads.submit(client.ask, "/resolve", {"text": "Long"})
        assert gate.reached.wait(30)
        health = client.ask("/health", headers={"Authorization": None})
        assert (health.status, health.body) == (200, {"status": "ok"})
        assert client.ask("/health", {}, {"Authorization": None}).status == 401
        more = [threads.submit(client.ask, "/resolve", {"text": "Short"}) for _ in range(2)]
        until(lambda: any(each.done() for each in more))
        (refused,), (waiting,) = ([each for each in more if each.done() is done] for done in (True, False))
        assert refused.result().status == 503 and refused.result().headers["Retry-After"]
        client.server.stop()
        until(lambda: not listens(client.host))
        gate.open.set()
        assert (begun.result().body, waiting.result().body) == ("Long", "Short")


def listens(host):
    connection = HTTPConnection(host, timeout=5)
    try:
        connection.connect()
    except ConnectionError:
        return False
    connection.close()
    return True


def test_a_list_is_dropped_when_its_client_goes(serve, gate):
    client = serve("")
    connection = HTTPConnection(client.host)
    headers = {"Authorization": f"Bearer {client.server.token}", "Content-Type": "application/json"}
    bodies = [{"text": f"Long {number}".ljust(50_000)} for number in range(3)]
    connection.request("POST", "/resolve", json.dumps(bodies), headers)
    assert gate.reached.wait(30)
    connection.close()
    client.ask("/health")
    gate.open.set()
    assert client.ask("/resolve", {"text": "Short"}).status == 200
    assert gate.seen == ["Long 0", "Short"]


@pytest.mark.parametrize(("token", "fault"), [(" ", "is empty"), ("two words", "has a space")])
def test_a_token_that_cannot_be_sent_is_refused_unseen(monkeypatch, token, fault):
    monkeypatch.setenv("COREF_LOGIC_TOKEN", token)
    run = run_cli("serve", "--port", "0")
    assert run.status == 1 and fault in run.stderr and "words" not in run.stderr


def test_the_command_keeps_a_fixed_token_secret_and_ends_well_with_its_workers():
    command = [Path(sys.executable).with_name("coref-logic"), "serve", "--port", "0", "--jobs", "2"]
    with subprocess.Popen(
        [*command, "--parser", "en_core_web_md"],
        env=os.environ | {"COREF_LOGIC_TOKEN": "fixed-secret\n"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as run:
        try:
            address = run.stdout.readline()
            connection = HTTPConnection(address.strip().removeprefix("http://"), timeout=120)
            headers = {"Authorization": "Bearer fixed-secret", "Content-Type": "application/json"}
            connection.request("POST", "/resolve", json.dumps(BODIES), headers)
            until(lambda: len(psutil.Process(run.pid).children()) >= 2)
            workers = psutil.Process(run.pid).children()
        finally:
            run.terminate()
        first, _, last = json.load(connection.getresponse())
        printed = address + "".join(run.communicate())
    assert first["resolved"].startswith("Mary found a key. Mary") and "He [Tom]" in last["resolved"]
    assert run.returncode == 0 and "secret" not in printed and "Traceback" not in printed
    assert not any(worker.is_running() for worker in workers)


def test_messages_come_back_as_messages(serve):
    client = serve("")
    messages = [
        {"role": "user", "content": "Mary found a key."},
        {"role": "user", "content": "She kept mine."},
    ]
    answer = client.ask("/resolve", {"messages": messages, "newest": 1, "min_confidence": 0}).body
    assert answer["messages"] == [{"role": "user", "content": "Mary kept mine."}]
    for body in {"messages": messages, "text": "Hi."}, {"text": "Hi.", "newest": 1}, {"messages": [{"a": 1}]}:
        assert client.ask("/resolve", body).status == 422
