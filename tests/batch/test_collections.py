"""`resolve` on collections: bad documents, going on after a stop, and what the output may not touch."""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest
from support import run_cli

from coref_logic.batch.collection import Resolving
from coref_logic.core import ResolverCore
from coref_logic.formats.native import to_json

COMMAND = [sys.executable, "-c", "from coref_logic.cli.main import main; main()", "resolve"]


def ids(text):
    return [json.loads(line)["id"] for line in text.splitlines()]


def contents(output):
    return {p.name: p.read_bytes() for p in output.iterdir()} if output.is_dir() else output.read_bytes()


def contradiction(one, other):
    body = f'head(X, "{one}"), head(Y, "{other}")'
    return f'uses_parser("en_core_web_md"). must_link(X, Y) :- {body}. cannot_link(X, Y) :- {body}.'


def hidden(folder):
    return list(folder.rglob(".*"))


@pytest.fixture
def resolve(rules, monkeypatch):
    """Runs the command with a batch for each document. Gives its result and the ids that it resolved."""
    monkeypatch.setattr("coref_logic.core._BATCH_CHARACTERS", 1)
    real = Resolving.__call__

    def run(*arguments, stop_at=None):
        seen = []

        def watched(self, batch):
            if batch[0].id == stop_at:
                raise KeyboardInterrupt
            seen.append(batch[0].id)
            return real(self, batch)

        monkeypatch.setattr(Resolving, "__call__", watched)
        return run_cli("resolve", "--rules", rules, "--to", "json", *arguments), seen

    return run


def test_a_collection_gives_what_each_text_gives_alone(collection, rules):
    path = collection(8)
    run = run_cli("resolve", path, "--rules", rules, "--to", "json")
    resolver = ResolverCore(rules)
    alone = [resolver(r["text"], id=r["id"]) for r in map(json.loads, path.read_text().splitlines())]
    assert all(document.entities for document in alone)
    assert list(map(json.loads, run.stdout.splitlines())) == json.loads(json.dumps(list(map(to_json, alone))))


def test_bad_documents_are_reported_in_their_places_and_the_rest_written(tmp_path, rules, monkeypatch):
    monkeypatch.setattr("coref_logic.extraction.parser.pipeline.MAX_DOCUMENT_CHARACTERS", 60)
    rules.write_text(contradiction("tom", "bill"))
    texts = ["Ann left.", "Ann left. " * 9, "Tom met Bill.", "Sue left."]
    lines = [json.dumps({"id": str(n), "text": text}) for n, text in enumerate(texts, 1)]
    (tmp_path / "in.jsonl").write_text("\n".join([*lines, "{torn"]))
    run = run_cli("resolve", tmp_path / "in.jsonl", tmp_path / "absent.txt", "--rules", rules, "--to", "json")
    assert (run.status, ids(run.stdout)) == (1, ["1", "4"])
    for fault in (":2: document `2` has 90", ":3: document `3`: the constraints", ":5: not valid", "no such"):
        assert run.stderr.count(fault) == 1


@pytest.mark.parametrize("name", ["out.jsonl", "out.conllu"])
def test_a_run_with_only_faults_leaves_the_earlier_output(tmp_path, rules, name):
    (tmp_path / name).write_text("earlier")
    assert run_cli("resolve", tmp_path / "absent.txt", "--rules", rules, "-o", tmp_path / name).status == 1
    assert ((tmp_path / name).read_text(), hidden(tmp_path)) == ("earlier", [])


@pytest.mark.parametrize("name", ["out.jsonl", "out/"])
def test_a_stopped_run_goes_on_and_a_finished_one_starts_again(resolve, collection, tmp_path, name):
    arguments = (collection(5), "-o", f"{tmp_path}/{name}")
    assert resolve(*arguments, stop_at="d3")[0].status == 130
    run, seen = resolve(*arguments)
    assert (run.status, seen, hidden(tmp_path)) == (0, ["d3", "d4"], [])
    resumed = contents(tmp_path / name)
    assert len(resolve(*arguments)[1]) == 5
    assert contents(tmp_path / name) == resumed


@pytest.mark.parametrize(
    ("name", "change", "first"),
    [
        ("out.jsonl", "rules", "d0"),
        ("out/", "options", "d0"),
        ("out.jsonl", "input", "d1"),
        *((name, "output", "d1") for name in ("out.jsonl", "out/")),
        *((name, "torn", "d2") for name in ("out.jsonl", "out/")),
    ],
)
def test_only_what_still_matches_counts_as_done(resolve, collection, rules, tmp_path, name, change, first):
    path, output = collection(4), tmp_path / name
    resolve(path, "-o", f"{tmp_path}/{name}", stop_at="d3")
    options = ["--singletons"] * (change == "options")
    if change == "rules":
        rules.write_text(rules.read_text().replace("80", "70"))
    elif change == "input":
        path.write_text(path.read_text().replace("3 hours", "3 days"))
    elif change != "options":
        file = output / f"{first}.json" if output.is_dir() else output
        data = file.read_bytes()
        file.write_bytes(data[:-9] if change == "torn" else data.replace(b"3 hours", b"9 hours"))
    if change == "output":
        edited = contents(output)
        assert "--force" in resolve(path, "-o", output)[0].stderr
        assert file.read_bytes() == (edited[file.name] if output.is_dir() else edited)
        options = ["--force"]
    assert resolve(path, "-o", output, *options)[1][0] == first
    resumed = contents(output)
    resolve(path, "-o", output, *options)
    assert contents(output) == resumed


@pytest.mark.parametrize("name", ["out.jsonl", "out/"])
@pytest.mark.parametrize("slip", [["--text-field", "txet"], ["--from", "conll"], ["absent.jsonl"]])
def test_a_mistyped_command_leaves_a_stopped_run_to_go_on(resolve, collection, tmp_path, name, slip):
    arguments = (collection(4), "-o", f"{tmp_path}/{name}")
    resolve(*arguments, stop_at="d3")
    before = contents(tmp_path / name)
    assert (resolve(*slip, *arguments)[0].status, contents(tmp_path / name)) == (1, before)
    assert resolve(*arguments)[1] == ["d3"]


def test_a_fault_before_the_stop_still_decides_the_status(resolve, collection, rules, tmp_path):
    rules.write_text(contradiction("zoë", "she"), encoding="utf-8")
    arguments = (collection(4), "-o", tmp_path / "out.jsonl")
    resolve(*arguments, stop_at="d3")
    run, seen = resolve(*arguments)
    assert (run.status, seen, "document `d1`" in run.stderr) == (1, ["d3"], True)
    assert ids((tmp_path / "out.jsonl").read_text(encoding="utf-8")) == ["d0", "d2", "d3"]


@pytest.mark.parametrize("name", ["out.jsonl", "out/"])
def test_a_stopped_run_does_not_read_its_own_output(resolve, collection, tmp_path, name):
    (tmp_path / "texts").mkdir()
    collection(3, "texts/in.jsonl")
    arguments = (tmp_path / "texts", "-o", f"{tmp_path}/texts/{name}")
    resolve(*arguments, stop_at="d2")
    run, seen = resolve(*arguments)
    assert (run.status, seen) == (0, ["d2"])


@pytest.mark.parametrize("name", ["in.jsonl", "mine.lp", "later.jsonl"])
def test_output_replaces_no_input_and_no_rule_file(resolve, collection, tmp_path, name):
    path = collection(2)
    before = contents(tmp_path)
    run, _ = resolve(path, tmp_path / "later.jsonl", "-o", tmp_path / name)
    assert (run.status, "overwrite an input" in run.stderr, contents(tmp_path)) == (1, True, before)


def test_a_checksum_must_match(resolve, collection, rules):
    checksum = ResolverCore(rules).checksum
    assert resolve(collection(1), "--checksum", checksum)[0].status == 0
    rules.write_text(rules.read_text().replace("80", "70"))
    run, seen = resolve(collection(1), "--checksum", checksum)
    assert (run.status, run.stdout, seen, ResolverCore(rules).checksum in run.stderr) == (1, "", [], True)


def test_a_page_shows_the_errors_of_annotated_input(tmp_path, rules):
    record = {"doc_key": "a", "sentences": [["Ann", "saw", "Sue", "and", "she", "left"]]}
    (tmp_path / "a.jsonlines").write_text(json.dumps(record | {"clusters": [[[0, 0], [4, 4]]]}))
    (tmp_path / "a.txt").write_text("Ann saw Sue and she left")
    pages = [
        run_cli("resolve", p, "--rules", rules, "--to", "html").stdout for p in sorted(tmp_path.glob("a.*"))
    ]
    assert pages[0].count("data-fault=") > pages[1].count("data-fault=")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, signals and limits on file size")
class TestRealProcesses:
    def test_a_killed_run_loses_and_doubles_nothing_and_leaves_no_worker(self, collection, rules, tmp_path):
        output = tmp_path / "out.jsonl"
        arguments = [collection(100), "--rules", rules, "-o", output]
        in_small_batches = f"from coref_logic import core; core._BATCH_CHARACTERS = 500; {COMMAND[2]}"
        command = [*COMMAND[:2], in_small_batches, "resolve"]
        with subprocess.Popen([*command, *arguments, "--jobs", "2"], stderr=subprocess.PIPE) as process:
            while not output.exists() and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGSTOP)
            assert "another run is writing" in run_cli("resolve", *arguments).stderr
            children = psutil.Process(process.pid).children(recursive=True)
            process.kill()
            # Every descendant holds this pipe, so it ends only when they all have.
            assert (process.communicate(timeout=60)[1], len(children) >= 2) == (b"", True)
        run = run_cli("resolve", *arguments)
        assert (run.status, "going on after" in run.stderr, hidden(tmp_path)) == (0, True, [])
        assert ids(output.read_text(encoding="utf-8")) == [f"d{n}" for n in range(100)]

    def test_a_full_disk_leaves_whole_lines(self, resolve, collection, tmp_path):
        import resource

        arguments = (collection(8), "-o", tmp_path / "out.jsonl")
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, limits[1]))
        try:
            run, _ = resolve(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        written = ids((tmp_path / "out.jsonl").read_text(encoding="utf-8"))
        assert (run.status, "cannot be written" in run.stderr, 0 < len(written) < 8) == (1, True, True)
        assert written + resolve(*arguments)[1] == [f"d{n}" for n in range(8)]

    def test_output_is_utf8_in_any_locale_and_a_closed_pipe_is_quiet(self, collection, rules):
        locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
        command = [*COMMAND, collection(150), "--rules", rules, "--to", "json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, env=os.environ | locale, **pipes) as process:
            assert "Zoë" in (process.stdout.readline() + process.stdout.readline()).decode("utf-8")
            process.stdout.close()
            assert (process.stderr.read(), process.wait()) == (b"", 1)

    @pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
    def test_a_request_to_stop_leaves_no_draft_and_no_traceback(self, collection, rules, tmp_path, number):
        command = [*COMMAND, collection(9), "--rules", rules, "--jobs", "2", "-o", tmp_path / "out.conllu"]
        before = contents(tmp_path)
        # A shell has the jobs that it runs in the background ignore Ctrl-C.
        heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with psutil.Popen(
            command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heed
        ) as process:
            while not (process.children() and hidden(tmp_path)) and process.poll() is None:
                time.sleep(0.01)
            os.killpg(process.pid, number)
            assert (process.communicate()[1], process.returncode) == (b"", 128 + number)
        assert contents(tmp_path) == before

    def test_a_full_standard_output_is_one_line(self):
        with Path("/dev/full").open("wb") as full:
            run = subprocess.run(
                [*COMMAND[:-1], "--version"], stdout=full, stderr=subprocess.PIPE, check=False
            )
        assert (run.returncode, run.stderr) == (1, b"output: No space left on device\n")


@pytest.mark.parametrize("output", ["loop.jsonl", "loop.jsonl/out.jsonl", "loop.jsonl/out.csv"])
def test_an_output_that_is_a_loop_of_links_is_refused(resolve, tmp_path, output):
    (tmp_path / "a.txt").write_text("Ann ran.")
    (tmp_path / "loop.jsonl").symlink_to("loop.jsonl")
    run, _ = resolve(tmp_path / "a.txt", "-o", tmp_path / output)
    assert run.status == 1 and "symbolic links" in run.stderr
