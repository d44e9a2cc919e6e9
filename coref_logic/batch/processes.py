"""Worker processes on this machine. Run as a module, this is one of them.

Unlike those of `multiprocessing`, they end with a parent that is killed, never import the caller's script,
and can be replaced one by one, so that it is known which item a dead one held.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NoReturn

from coref_logic.batch.tasks import ONE_THREAD, WorkerDied, run_task

_ATTEMPTS = 2


class ProcessPool:
    """A process starts when there is an item for it."""

    def __init__(self, size: int) -> None:
        self.size = size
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
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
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


def _serve() -> None:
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


if __name__ == "__main__":
    _serve()
