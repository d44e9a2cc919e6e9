"""The ordered map, in this process and on local workers."""

import itertools
import os
import sys
from functools import partial

import batch_tasks
import psutil
import pytest

from coref_logic.batch.mapping import ordered_map, workers
from coref_logic.batch.processes import WorkerDied, worker_threads
from coref_logic.errors import CorefError, CorefWarning


def test_results_keep_their_order_and_workers_end_with_the_block():
    with workers(2):
        numbers, processes = zip(*ordered_map(batch_tasks.slow_at_first, range(30)), strict=True)
    assert numbers == tuple(range(30))
    assert len(set(processes)) == 2
    assert not any(map(psutil.pid_exists, processes))


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_input_is_read_only_a_little_ahead(jobs):
    numbers = itertools.count()
    with workers(jobs):
        assert list(itertools.islice(ordered_map(abs, numbers), 20)) == list(range(20))
    assert next(numbers) <= 20 + 4 * jobs


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_warning_comes_once_and_a_fault_in_its_place(jobs):
    done = []
    with workers(jobs), pytest.warns(CorefWarning) as caught, pytest.raises(CorefError, match="five is bad"):
        done.extend(ordered_map(batch_tasks.grumble, range(9)))
    assert done == [0, 1, 2, 3, 4]
    assert [str(warning.message) for warning in caught] == ["the same doubt"]


def test_a_killed_worker_is_replaced_and_its_item_done_again(tmp_path):
    with workers(2):
        assert list(ordered_map(partial(batch_tasks.die_once, tmp_path / "pid"), range(9))) == list(range(9))
    assert (tmp_path / "pid").exists()


def test_an_item_that_kills_every_worker_is_singled_out():
    with workers(2):
        results = ordered_map(batch_tasks.poison, range(6), if_fatal=lambda number, _: -number)
        assert list(results) == [0, 1, 2, -3, 4, 5]
        with pytest.raises(WorkerDied, match="fewer --jobs"):
            list(ordered_map(batch_tasks.poison, [3]))


def test_workers_share_the_threads(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    monkeypatch.setenv("OMP_NUM_THREADS", "7")
    with workers(3):
        assert list(ordered_map(os.getenv, ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"])) == ["1", "2"]


def test_workers_share_the_cores(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr("joblib.cpu_count", lambda: 16)
    assert [worker_threads(jobs)["OMP_NUM_THREADS"] for jobs in (2, 5, 16, 20)] == ["8", "3", "1", "1"]


def test_without_dask_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(CorefError, match=r"coref-logic\[dask\]"), workers(scheduler="tcp://"):
        pass
