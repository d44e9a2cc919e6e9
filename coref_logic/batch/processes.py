"""Calls that cross to another process with their warnings and faults, and the workers on this machine.

Unlike those of `multiprocessing`, these workers end with a parent that is killed, never import the
caller's script, and can be replaced one by one, so that it is known which item a dead one held.
"""

import contextlib
import os
import pickle
import queue
import secrets
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version
from typing import Any, NoReturn

from coref_logic.errors import CorefError, CorefWarning

ONE_BLAS_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
"""The parser's matrices are small, and threads for them gain nothing."""

_ATTEMPTS = 2
# Neither the parser nor the catching of warnings may be shared by threads, which a Dask worker can have.
_ONE_AT_A_TIME = threading.Lock()


class WorkerDied(CorefError):
    """Each process that was given one item ended before it answered."""


@dataclass(frozen=True, slots=True)
class Outcome:
    value: Any
    error: Exception | None
    warnings: tuple[str, ...]


def worker_threads(jobs: int) -> dict[str, str]:
    """The environment in which that many workers share the cores. ONNX models read `OMP_NUM_THREADS`."""
    from coref_logic.transformer.runtime import cores  # It loads NumPy, which must follow ONE_BLAS_THREAD.

    no_bars = {"TTY_COMPATIBLE": "0"}  # Rich reads it; a worker's bar would tear the main one.
    return ONE_BLAS_THREAD | no_bars | {"OMP_NUM_THREADS": str(max(cores() // jobs, 1))}


def call(function: Callable[[Any], Any], item: object) -> Outcome:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", CorefWarning)
        value, error = None, None
        try:
            value = function(item)
        except Exception as raised:
            error = raised
    return Outcome(value, error, tuple(str(warning.message) for warning in caught))


def packed(function: Callable[[Any], Any]) -> bytes:
    """No two are alike, so that a worker keeps nothing from one run to the next."""
    return pickle.dumps((secrets.token_bytes(8), _release(), pickle.dumps(function)))


def run_task(function: bytes, item: bytes) -> bytes:
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # A Dask worker may be one of many on its machine.
    with _ONE_AT_A_TIME:
        return pickle.dumps(call(lambda data: _unpacked(function)(pickle.loads(data)), item))


@lru_cache(maxsize=2)
def _unpacked(function: bytes) -> Any:
    """Kept from task to task, and with it whatever it has loaded and planned."""
    _, release, data = pickle.loads(function)
    if release != _release():
        raise CorefError(f"a worker has coref-logic {_release()}, not {release}; install the same everywhere")
    return pickle.loads(data)


@cache
def _release() -> str:
    return version("coref-logic")


class ProcessPool:
    """A process starts when there is an item for it."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._environment = worker_threads(size) | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self._threads = ThreadPoolExecutor(size)
        self._idle: list[subprocess.Popen[bytes]] = []
        self._running: set[subprocess.Popen[bytes]] = set()
        self._holding: dict[subprocess.Popen[bytes], bytes] = {}
        """The function that each was last sent. It may be large, with a collection's opinions in it."""
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, function: bytes, item: bytes) -> "Future[bytes]":
        return self._threads.submit(self._ask, function, item)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._running:
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._idle:
            self._bury(process)

    def _ask(self, function: bytes, item: bytes) -> bytes:
        for _ in range(_ATTEMPTS):
            process = self._take()
            assert process.stdin and process.stdout
            try:
                pickle.dump(
                    (b"" if self._holding.get(process) is function else function, item), process.stdin
                )
                self._holding[process] = function
                process.stdin.flush()
                answer: bytes = pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError):
                self._bury(process)
            else:
                self._idle.append(process)
                return answer
        raise WorkerDied(
            f"a worker process died (status {process.returncode}), and so did its replacement; "
            "if memory ran out, use fewer --jobs"
        )

    def _take(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._closed:
                raise WorkerDied("the workers were stopped")
            if self._idle:
                return self._idle.pop()
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | self._environment,
                start_new_session=True,  # Ctrl-C is the parent's to handle.
            )
            self._running.add(process)
            return process

    def _bury(self, process: "subprocess.Popen[bytes]") -> None:
        with self._lock:
            self._running.discard(process)
            self._holding.pop(process, None)
        with contextlib.suppress(OSError), process:
            process.kill()
        process.wait()


def serve() -> None:
    """The life of a worker, whose requests come on standard input."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the replies.
    requests: queue.SimpleQueue[tuple[bytes, bytes]] = queue.SimpleQueue()

    def listen() -> NoReturn:
        function = b""
        try:
            while True:
                sent, item = pickle.load(sys.stdin.buffer)
                function = sent or function
                requests.put((function, item))
        finally:
            os._exit(0)  # The parent has gone, perhaps in the middle of a task.

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            pickle.dump(run_task(*requests.get()), replies)
            replies.flush()
    except BrokenPipeError:
        os._exit(0)
