import json
from contextlib import ExitStack
from http.client import HTTPConnection
from typing import NamedTuple

import pytest
from serving import running

from coref_logic.document import Document
from coref_logic.workbench.bench import Bench

BASE = """
trait(M, gender, G) :- gender(M, G).
link(nearest, 60, A, M) :- he_or_she(M), gender(A, _), A < M.
link(repeated, 90, A, M) :- same_head(A, M), nominal(M).
link(any_thing, 70, A, M) :- family(M, it), kind(A, noun), A < M.
"""
STORY = "Jane met Mary at the gate. Then she opened a letter. She read it twice. It was raining. Tom waved."


class Answer(NamedTuple):
    status: int
    body: object
    headers: object


class Client:
    """A running server, and the requests that its page makes."""

    def __init__(self, server, file):
        self.server, self.file = server, file
        self.host = server.origin.removeprefix("http://")

    def ask(self, path, body=None, headers=None, data=None):
        given = {"Authorization": f"Bearer {self.server.token}", "Content-Type": "application/json"}
        given = {name: value for name, value in (given | (headers or {})).items() if value is not None}
        data = data if body is None else json.dumps(body)
        connection = HTTPConnection(self.host, timeout=120)
        connection.request("GET" if data is None else "POST", path, data, given)
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        is_json = response.headers["Content-Type"] == "application/json"
        return Answer(response.status, json.loads(text) if is_json else text, response.headers)

    def choose(self, kind, at, other=None, value="", text=STORY):
        """Places are given as words, with `|` where more are needed to find them: `she| opened`."""

        def span(words):
            start = words and text.index(words.replace("|", ""))
            return words and [start, start + len(words.split("|")[0])]

        return self.ask(
            "/documents/0/choices", {"kind": kind, "at": span(at), "other": span(other), "value": value}
        )

    def chains(self, text=STORY):
        entities = self.ask("/resolve", {"text": text, "id": "story"}).body["entities"]
        return [[mention["text"] for mention in entity["mentions"]] for entity in entities]

    def lines(self):
        return [line for line in self.file.read_text("utf-8").splitlines() if line and line[0] != "%"]


@pytest.fixture
def serve(tmp_path):
    def started(*texts, own=None, base=BASE, queue=8, **named):
        (tmp_path / "base.lp").write_text(base)
        file = tmp_path / "mine.lp"
        if own is not None:
            file.write_bytes(own)
        texts = {"story": texts[0] if texts else STORY} | named
        documents = [Document(id, text) for id, text in texts.items() if text]
        bench = Bench(documents, [str(tmp_path / "base.lp"), str(file)])
        return Client(servers.enter_context(running(bench, queue)), file)

    with ExitStack() as servers:
        yield started
