"""The process in which clingo grounds. It imports nothing of ours, so that it starts quickly.

clingo cannot be interrupted while it grounds and never frees a symbol. A process of its own can be
ended for either reason. Requests and replies are pickles on standard input and output.
"""

import os
import pickle
import sys
import threading
import time
from pathlib import Path
from typing import Any, NoReturn

import clingo

# What one step may use: a fixed part, and a part for each atom that exists when it starts.
SECONDS, SECONDS_PER_ATOM = 3.0, 10e-6
BYTES, BYTES_PER_ATOM = 600e6, 500
RETIRING_BYTES = 120e6


class Watch:
    """Ends the process when a step overruns its allowance, or nobody waits for the answer."""

    def __init__(self) -> None:
        self.allowance: tuple[int, float, float] | None = None
        self.lock = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, step: int, atoms: int) -> None:
        self.allowance = (step, time.process_time() + SECONDS + SECONDS_PER_ATOM * atoms, atoms)

    def _watch(self) -> NoReturn:
        parent, step, floor = os.getppid(), None, 0
        while os.getppid() == parent:
            time.sleep(0.1)
            with self.lock:
                if (allowance := self.allowance) is None:
                    continue
                if allowance is not step:
                    step, floor = allowance, resident_bytes()
                number, deadline, atoms = allowance
                if (
                    time.process_time() > deadline
                    or resident_bytes() > floor + BYTES + BYTES_PER_ATOM * atoms
                ):
                    reply({"overran": number, "retiring": True})
                    break
        os._exit(0)


def resident_bytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    if sys.platform == "linux":  # where the peak would include the parent's
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def ground(facts: str, steps: list[str], wanted: list[tuple[str, int]], watch: Watch) -> dict[str, Any]:
    messages: list[str] = []
    control = clingo.Control(["--warn=none"], logger=lambda _, message: messages.append(message))
    control.add("#show.")  # or the solver would get a copy of every atom
    control.add(facts)
    control.ground()
    for number, step in enumerate(steps):
        watch.allow(number, len(control.symbolic_atoms))
        try:
            control.add(f"step{number}", [], step)
            control.ground([(f"step{number}", [])])
        except RuntimeError as error:
            return {"failed": number, "message": "".join(messages) or str(error)}
        finally:
            with watch.lock:
                watch.allowance = None
    atoms = control.symbolic_atoms
    return {"atoms": [[str(atom.symbol) for atom in atoms.by_signature(*signature)] for signature in wanted]}


def reply(answer: dict[str, Any]) -> None:
    try:
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)


def serve() -> None:
    watch = Watch()
    while True:
        try:
            facts, steps, wanted = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            return
        reply(ground(facts, steps, wanted, watch) | {"retiring": resident_bytes() > RETIRING_BYTES})


if __name__ == "__main__":
    serve()
