"""A helper process that all engines of one kind share. A rule that runs away there cannot take us with it."""

import atexit
import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from typing import IO


class Child:
    """It starts when first needed, and again after `stop`. It ends by itself when its input closes."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._forget()
        atexit.register(self.stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def pipes(self) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """Its input and output, for one thread at a time. An exchange that breaks off ends the process."""
        with self._lock:
            if self.process is None or self.process.poll() is not None:
                self.process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                    start_new_session=True,  # Ctrl-C is ours to handle.
                )
            assert self.process.stdin and self.process.stdout
            try:
                yield self.process.stdin, self.process.stdout
            except BaseException:
                self.stop()
                raise

    def stop(self) -> int | None:
        """Gives the status with which it ended."""
        process, self.process = self.process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()
        return process.returncode if process else None
