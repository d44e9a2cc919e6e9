"""What the checksum of a ruleset with probes covers, and what the encoder's libraries may not send."""

import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from support import ROOT

from coref_logic.core import ResolverCore
from coref_logic.deep import checkpoint
from coref_logic.deep.checkpoint import DEFAULT_ENCODER, FILES, find_checkpoint
from coref_logic.deep.encoder import Layout
from coref_logic.deep.probes import Probes
from coref_logic.transformer import runtime

SMALL = "sentence-transformers/all-MiniLM-L6-v2"


def checksum(encoder):
    checkpoint.setup_digest.cache_clear()
    # With the transformer, a pretended GPU would fetch that parser's other form.
    return ResolverCore("deep", encoder=encoder, parser="en_core_web_md").checksum


@pytest.fixture
def encoder(save, tmp_path):
    for name in FILES:
        save(name, "{\n}")
    yield tmp_path
    checkpoint.setup_digest.cache_clear()


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json"])
def test_the_encoders_small_files_count_by_content(encoder, save, name):
    before = checksum(encoder)
    save(name, "{\r\n}")
    assert checksum(encoder) == before
    save(name, '{"other": 1}')
    assert checksum(encoder) != before


@pytest.mark.parametrize(
    ("owner", "name", "other"),
    [
        (runtime.onnxruntime, "__version__", "0.1"),
        (runtime, "version", lambda _: "0.1"),
        (runtime, "device", lambda: "CUDAExecutionProvider"),
        (runtime.platform, "machine", lambda: "other"),
    ],
)
def test_the_runtime_counts(encoder, monkeypatch, owner, name, other):
    before = checksum(encoder)
    monkeypatch.setattr(owner, name, other)
    assert checksum(encoder) != before


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_is_listed_but_does_not_work_counts_as_the_cpu(monkeypatch):
    real = runtime.session
    monkeypatch.setattr(runtime.onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(runtime, "session", lambda graph, _: real(graph, runtime.CPU))
    assert runtime.device.__wrapped__() == runtime.CPU


@pytest.fixture
def revisions_asked(encoder, monkeypatch):
    asked = []

    def download(name, file, revision, **_):
        asked.append(revision)
        return encoder / (revision or "newest") / file

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    return asked


def test_all_files_come_from_one_revision(revisions_asked):
    assert find_checkpoint("some/model").revision == "newest"
    assert revisions_asked == [None, "newest", "newest"]


def test_probes_that_name_no_revision_get_the_one_that_they_were_fitted_on(revisions_asked):
    data = (ROOT / "tests" / "promises" / "79be562" / "probed.safetensors").read_bytes()
    assert Probes.from_bytes(data, "probed").layout.revision is None
    find_checkpoint(DEFAULT_ENCODER)
    assert revisions_asked == ["e2da8e2f811d1448a5b465c236feacd80ffbac7b"] * 3


def test_probes_pin_the_revision_of_their_own_encoder_only():
    layout = Layout.of(find_checkpoint(SMALL))
    assert len(layout.revision) == 40
    assert layout.location(None) == layout.location(SMALL) == (SMALL, layout.revision)
    assert layout.location("other/copy") == ("other/copy", None)


def test_telemetry_is_off_before_either_library_starts(tmp_path):
    script = """
import os, sys
switches = {"onnxruntime": "ORT_DISABLE_TELEMETRY", "huggingface_hub": "HF_HUB_DISABLE_TELEMETRY"}
def watch(event, arguments):
    if event == "import" and arguments[0] in switches and os.environ.get(switches.pop(arguments[0])) != "1":
        sys.exit(arguments[0])
sys.addaudithook(watch)
from coref_logic.deep.checkpoint import find_checkpoint
find_checkpoint("sentence-transformers/all-MiniLM-L6-v2")
sys.exit(len(switches))
"""
    hub_cache = str(find_checkpoint(SMALL).config_file.parents[3])
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    environment |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "HF_HUB_CACHE": hub_cache}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=False)
    assert run.returncode == 0, run.stderr
    assert not list(tmp_path.rglob("deviceid"))


def test_a_stored_token_goes_to_no_mirror(save):
    seen = []

    class Mirror(BaseHTTPRequestHandler):
        def do_HEAD(self):
            seen.append(self.path + str(self.headers))
            self.send_error(404)

        def do_GET(self):
            self.do_HEAD()

    script = "from coref_logic.deep.checkpoint import find_checkpoint; find_checkpoint('some/model')"
    with HTTPServer(("127.0.0.1", 0), Mirror) as mirror:
        Thread(target=mirror.serve_forever, daemon=True).start()
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        environment |= {
            "HF_HOME": str(save("hub/token", "hf_madeup").parent),
            "HF_ENDPOINT": f"http://127.0.0.1:{mirror.server_port}",
            "no_proxy": "127.0.0.1",
        }
        run = subprocess.run(
            [sys.executable, "-c", script], env=environment, capture_output=True, check=False
        )
        mirror.shutdown()
    assert b"gave no config.json" in run.stderr and any("some/model" in request for request in seen)
    assert not any("hf_madeup" in request for request in seen)
