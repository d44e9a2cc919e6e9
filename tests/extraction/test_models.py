import asyncio
import base64
import hashlib
import io
import json
import os
import tarfile
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import spacy
from spacy.pipeline import merge_entities

from coref_logic.document import Document, Sentence
from coref_logic.errors import CorefError
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.extraction.parser import models
from coref_logic.extraction.parser.models import load_parser, parser_identity
from coref_logic.extraction.parser.pipeline import parse_documents

NAME = "en_core_web_sm"
META = json.dumps({"lang": "en", "name": "core_web_sm", "version": "3.8.0"}).encode()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        """What lies under /private needs a password."""
        if self.path.startswith("/private"):
            if self.headers["Authorization"] != f"Basic {base64.b64encode(b'ann:sesame').decode()}":
                return self.send_error(401)
            self.path = self.path.removeprefix("/private")
        return super().send_head()


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """A conda channel of our own with one tiny model, and an empty cache."""
    noarch = tmp_path / "channel" / "noarch"
    noarch.mkdir(parents=True)
    archive = noarch / f"spacy-model-{NAME}-3.8.0-0.tar.bz2"
    with tarfile.open(archive, "w:bz2") as tar:
        for file, content in ("meta.json", META), ("config.cfg", b""):
            entry = tarfile.TarInfo(f"site-packages/{NAME}/{NAME}-3.8.0/{file}")
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    record = {"name": f"spacy-model-{NAME}", "version": "3.8.0", "build": "0", "build_number": 0}
    record |= {"subdir": "noarch", "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    (noarch / "repodata.json").write_text(json.dumps({"packages": {archive.name: record}}))
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("COREF_LOGIC_CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
    monkeypatch.setenv("COREF_LOGIC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(models, "_installed", lambda name: None)
    yield SimpleNamespace(archive=archive, stored=lambda: [p.name for p in tmp_path.glob("cache/parsers/*/")])
    server.shutdown()
    server.server_close()


def test_a_missing_model_is_fetched_once_and_quietly(channel, capfd):
    assert parser_identity(NAME) == f"{NAME}-3.8.0"
    channel.archive.unlink()
    assert parser_identity(NAME) == f"{NAME}-3.8.0"
    assert capfd.readouterr() == ("", "")


def test_fetches_at_the_same_time_leave_one_whole_copy(channel):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(parser_identity, [NAME] * 4)) == {f"{NAME}-3.8.0"}
    assert channel.stored() == [f"{NAME}-3.8"]


def test_fetching_works_in_a_notebooks_event_loop(channel):
    async def cell():
        return parser_identity(NAME)

    assert asyncio.run(cell()) == f"{NAME}-3.8.0"


def test_a_damaged_download_is_refused_and_not_kept(channel):
    channel.archive.write_bytes(channel.archive.read_bytes()[:-1])
    with pytest.raises(CorefError, match="does not match its checksum"):
        load_parser(NAME)
    assert channel.stored() == []


@pytest.mark.parametrize("lost", ["*.tar.bz2", "repodata.json"])
def test_a_failed_fetch_says_in_one_line_what_to_install(channel, lost):
    next(channel.archive.parent.glob(lost)).unlink()
    with pytest.raises(CorefError, match=f"^[^\n]*fetching it[^\n]*`python -m spacy download {NAME}`$"):
        load_parser(NAME)


def test_a_mirror_may_need_a_password(channel, monkeypatch):
    address = os.environ["COREF_LOGIC_CHANNEL"].replace("//", "//ann:sesame@")
    monkeypatch.setenv("COREF_LOGIC_CHANNEL", address.replace("/channel", "/private/channel"))
    assert parser_identity(NAME) == f"{NAME}-3.8.0"


@pytest.mark.parametrize(
    "address",
    [
        "http://ann:hunter2@{}/private/channel",
        "http://ann:hunter2@{}/channel",
        "http://ann:x hunter2@y@{}/missing",
        "http://ann:x/hunter2@{}/channel",
        "http://hunter2@{}/channel",
        "http://{}/t/hunter2/channel",
        "http://{}/missing?key=hunter2",
    ],
)
def test_a_mirrors_password_is_in_no_message_or_traceback(channel, monkeypatch, capfd, address):
    host = os.environ["COREF_LOGIC_CHANNEL"].split("/")[2]
    monkeypatch.setenv("COREF_LOGIC_CHANNEL", address.format(host))
    channel.archive.unlink()
    with pytest.raises(CorefError, match=host) as fault:
        load_parser(NAME)
    assert "hunter2" not in "".join([*traceback.format_exception(fault.value), *capfd.readouterr()])


def test_a_cache_that_cannot_be_written(channel, monkeypatch):
    monkeypatch.setenv("COREF_LOGIC_CACHE", str(channel.archive))
    with pytest.raises(CorefError, match="set COREF_LOGIC_CACHE"):
        load_parser(NAME)


def test_a_folder_is_loaded_once(tmp_path):
    nlp = spacy.blank("en", meta={"name": "own", "version": "1.2"})
    nlp.add_pipe("parser")
    nlp.initialize()
    nlp.to_disk(tmp_path)
    assert parser_identity(str(tmp_path)) == "en_own-1.2"
    assert load_parser(str(tmp_path)) is load_parser(str(tmp_path))


def test_a_pipeline_without_a_parser(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(CorefError, match="no dependency parser"):
        load_parser(str(tmp_path))


def test_a_damaged_pipeline(tmp_path):
    (tmp_path / "meta.json").write_text("[")
    with pytest.raises(CorefError, match="cannot load the parser"):
        load_parser(str(tmp_path))
    with pytest.raises(CorefError, match="gives no language"):
        parser_identity(str(tmp_path))


@pytest.mark.parametrize("name", ["en_core_web_dm", "json", "no/such/folder"])
def test_an_unknown_name(name):
    with pytest.raises(CorefError, match="no such parser"):
        load_parser(name)


def test_offline_the_transformers_message_says_how_to_bring_it_or_do_without(channel):
    with pytest.raises(CorefError, match=r"`coref-logic fetch .*`--rules fast` needs only a 30 MB model"):
        load_parser("en_core_web_trf")


def test_what_a_killed_fetch_left_is_removed(channel, save):
    save(f"cache/parsers/.{NAME}-3.8.unfinished/package/half", "of a download")
    assert parser_identity(NAME) == f"{NAME}-3.8.0"
    assert channel.stored() == [f"{NAME}-3.8"]


def merging_pipeline(component):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "Ann Lee"}])
    nlp.add_pipe(component)
    return nlp


SPLIT = Document("split", "Ann Lee met Tom", (Sentence(((0, 3), (4, 7), (8, 11), (12, 15))),))


def test_a_pipeline_merges_the_tokens_of_raw_text_but_not_given_words():
    raw = (Document("raw", SPLIT.text), to_prose(SPLIT.text, None))
    parses = parse_documents([raw, (SPLIT, None), raw], merging_pipeline("merge_entities"))
    found = [[SPLIT.text[a:b] for a, b in zip(parse.start, parse.end, strict=True)] for parse in parses]
    assert found == [parse.word for parse in parses]
    assert found == [["Ann Lee", "met", "Tom"], ["Ann", "Lee", "met", "Tom"], ["Ann Lee", "met", "Tom"]]


def test_a_component_that_merges_given_words_unannounced_is_refused():
    spacy.Language.component("merge_unannounced", func=merge_entities)
    with pytest.raises(CorefError, match=r"document `split` came already split.*`retokenizes=True`"):
        parse_documents([(SPLIT, None)], merging_pipeline("merge_unannounced"))
