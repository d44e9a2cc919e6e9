"""The process in which clingo grounds. It imports nothing of ours, so that it starts quickly.

clingo cannot be interrupted while it grounds and never frees a symbol. A process of its own can be
ended for either reason. Requests and replies are pickles on standard input and output. The number of
each step goes before it, so that a crash can be laid to its rule.
"""

import contextlib
import os
import pickle
import sys
import threading
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import clingo

# Time is for one step, and memory for all. Each grows with the atoms that exist at the start.
SECONDS_PER_ATOM = 10e-6
BYTES_PER_ATOM = 500
# clingo's tables double, so memory can leap in any step. One that ends this soon is judged by its atoms.
BRIEF_SECONDS = 0.5
RETIRING_BYTES = 120e6
OVERFLOW = clingo.Function("overflow__")


class Watch:
    """Ends the process when a request overruns its allowance, or nobody waits for the answer."""

    def __init__(self) -> None:
        self._deadline: float | None = None
        self._most_bytes = self._room = self._bytes_before_step = self._start = 0.0
        self._atoms: list[int] = []
        """How many there were before each step."""
        self._lock = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    @contextlib.contextmanager
    def step(self, number: int, atoms: int, room: float, seconds: float) -> Iterator[None]:
        reply(number)
        self._atoms[number:] = [atoms]
        if not number:
            self._most_bytes = resident_bytes() + room + BYTES_PER_ATOM * atoms
        self._room, self._bytes_before_step = room, resident_bytes()
        if self._bytes_before_step > self._most_bytes:
            self._give_up(blame_largest=True)
        self._start = time.process_time()
        self._deadline = self._start + seconds + SECONDS_PER_ATOM * atoms
        try:
            yield
        finally:
            with self._lock:
                self._deadline = None

    def _watch(self) -> NoReturn:
        parent = os.getppid()
        while os.getppid() == parent:
            time.sleep(0.1)
            with self._lock:
                if self._deadline is None or time.process_time() < self._start + BRIEF_SECONDS:
                    continue
                if (size := resident_bytes()) > self._most_bytes:
                    self._give_up(blame_largest=size - self._bytes_before_step < self._room / 2)
                if time.process_time() > self._deadline:
                    self._give_up(blame_largest=False)
        os._exit(0)

    def _give_up(self, *, blame_largest: bool) -> NoReturn:
        """The fault is laid to the running step, or to the finished one that made the most atoms."""
        overrun: dict[str, Any] = {"overran": True, "retiring": True}
        if blame_largest and (growth := [after - before for before, after in pairwise(self._atoms)]):
            overrun["largest"] = growth.index(max(growth))
        reply(overrun)
        os._exit(0)


def resident_bytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    if sys.platform == "linux":  # where the peak would include the parent's
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def ground(
    watch: Watch, facts: str, steps: list[str], wanted: list[tuple[str, int]], room: float, seconds: float
) -> dict[str, Any]:
    messages: list[str] = []
    control = clingo.Control(["--warn=none"], logger=lambda _, message: messages.append(message))
    control.add("#show.")  # or the solver would get a copy of every atom
    control.add(facts)
    control.ground()
    for number, step in enumerate(steps):
        with watch.step(number, len(control.symbolic_atoms), room, seconds):
            try:
                control.add(f"step{number}", [], step)
                control.ground([(f"step{number}", [])])
            except RuntimeError as error:
                return {"message": "".join(messages) or str(error)}
        if OVERFLOW in control.symbolic_atoms:
            return {"overflow": True}
    reply(None)
    atoms = control.symbolic_atoms
    return {"atoms": [[str(atom.symbol) for atom in atoms.by_signature(*signature)] for signature in wanted]}


def reply(answer: dict[str, Any] | int | None) -> None:
    try:
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)


def serve() -> None:
    watch = Watch()
    while True:
        try:
            request = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            return
        reply(ground(watch, *request) | {"retiring": resident_bytes() > RETIRING_BYTES})


if __name__ == "__main__":
    serve()
