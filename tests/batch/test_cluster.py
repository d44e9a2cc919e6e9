"""`--scheduler`, on a real Dask scheduler with two worker processes on loopback."""

import os
import signal
import socket
import threading
import time
from functools import partial

import batch_tasks
import pytest
from support import ROOT, run_cli

from coref_logic.batch.mapping import on_each_machine, ordered_map, workers

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as running:
        yield running


def test_one_worker_of_a_machine_fetches_for_the_others(cluster, tmp_path):
    with workers(scheduler=cluster.scheduler_address):
        on_each_machine(batch_tasks.note_process, tmp_path / "log")
    assert int((tmp_path / "log").read_text()) in {worker.pid for worker in cluster.workers.values()}


def test_the_item_of_a_killed_worker_is_done_by_another(cluster, tmp_path):
    with workers(scheduler=cluster.scheduler_address):
        assert list(ordered_map(partial(batch_tasks.die_once, tmp_path / "pid"), range(9))) == list(range(9))
    assert (tmp_path / "pid").exists()


def test_resolving_survives_a_worker_killed_in_the_middle(cluster, collection, rules, tmp_path, monkeypatch):
    rules.write_text(rules.read_text() + 'called("Zoë", "Z"). called("Nobody", "N").', encoding="utf-8")
    monkeypatch.setattr("coref_logic.core._BATCH_CHARACTERS", 1)
    monkeypatch.chdir(tmp_path)  # The workers' folder has no file of this name.
    arguments = ["resolve", collection(40), "--rules", rules.name, "-o"]
    output, lines_when_killed = tmp_path / "far.jsonl", []
    cluster.wait_for_workers(2)
    victim = cluster.workers[0].pid

    def kill():
        while not output.exists():
            time.sleep(0.005)
        os.kill(victim, signal.SIGKILL)
        lines_when_killed.append(output.read_bytes().count(b"\n"))

    threading.Thread(target=kill, daemon=True).start()
    far = run_cli(*arguments, output, "--scheduler", cluster.scheduler_address)
    near = run_cli(*arguments, "near.jsonl")
    assert (far.status, 0 < lines_when_killed[0] < 40) == (0, True)
    assert output.read_bytes() == (tmp_path / "near.jsonl").read_bytes()
    # Only some documents have the first name, and none has the second.
    for run in (far, near):
        assert (run.stderr.count('"Nobody" matches nothing'), run.stderr.count("Zoë")) == (1, 0)


def test_training_learns_the_same_rules_on_a_cluster(cluster, tmp_path):
    corpus = sorted((ROOT / "data").rglob("*.ann"))[:3]
    arguments = ["train", *corpus, "--learner", "c45", "--parser", "en_core_web_md", "-o"]
    assert run_cli(*arguments, tmp_path / "far.lp", "--scheduler", cluster.scheduler_address).status == 0
    assert run_cli(*arguments, tmp_path / "near.lp").status == 0
    assert "link(" in (tmp_path / "far.lp").read_text(encoding="utf-8")
    assert (tmp_path / "far.lp").read_bytes() == (tmp_path / "near.lp").read_bytes()


def test_a_scheduler_that_does_not_answer_is_named(collection, rules):
    import dask.config

    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        run = run_cli("resolve", collection(1), "--rules", rules, "--scheduler", address)
    assert (run.status, run.stderr.startswith(f"{address}: no Dask scheduler answers")) == (1, True)
