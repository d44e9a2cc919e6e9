"""The one thread that talks to SWI-Prolog, through pyswip.

A Prolog engine belongs to the thread that started it, so callers on any thread hand their work to this
one. They then wait in Python, where Ctrl-C still reaches them.
"""

import atexit
import ctypes
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from coref_logic.errors import CorefError
from coref_logic.ruleset.prolog.spelling import quoted

_Result = TypeVar("_Result")
_INSTALLERS = {
    "/etc/debian_version": "`sudo apt install swi-prolog-nox`",
    "/etc/fedora-release": "`sudo dnf install pl`",
    "/etc/arch-release": "`sudo pacman -S swi-prolog`",
}


class PrologError(Exception):
    """What a goal raised, as Prolog writes it."""


def how_to_install(platform: str) -> str:
    if platform == "darwin":
        return "`brew install swi-prolog`"
    if platform == "win32":
        return "the installer at https://www.swi-prolog.org/download/stable"
    native = [command for marker, command in _INSTALLERS.items() if Path(marker).exists()]
    return " or ".join([*native[:1], "`conda install -c conda-forge swi-prolog`"])


@cache
def _core() -> Any:
    """pyswip's binding of Prolog's C interface, with the runtime loaded."""
    exit_function = sys.exit
    try:
        from pyswip import Prolog, core
    except Exception as error:  # pyswip's own exception classes cannot be imported when it fails
        raise CorefError(
            f"the Prolog engine needs SWI-Prolog 9 or later, which did not load ({error}); "
            f"install it with {how_to_install(sys.platform)}, or use `--engine auto`"
        ) from None
    finally:
        sys.exit = exit_function  # pyswip replaces it, for a clean-up that would run on the wrong thread.
    atexit.unregister(core.cleanupProlog)
    runtime = quoted(Path(__file__).with_name("runtime.pl").as_posix(), "'")
    list(Prolog.query(f"use_module({runtime})"))
    return core


def ask(goal: str) -> str:
    """What a goal of the runtime writes. Only for work that runs on the Prolog thread."""
    core = _core()
    if core.PL_thread_self() == -1:
        core.PL_thread_attach_engine(None)
    # pyswip's `query` would copy each request into the atom table and convert replies term by term.
    frame = core.PL_open_foreign_frame()
    try:
        request, text = core.PL_new_term_refs(2), ctypes.c_char_p()
        core.PL_put_chars(request, core.PL_STRING, len(goal), goal.encode("ascii"))
        serve = core.PL_predicate(b"serve", 2, b"coref_logic_runtime")
        if not core.PL_call_predicate(None, core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION, serve, request):
            raise PrologError("no answer")
        with core.PL_STRINGS_MARK():  # Without it, Prolog keeps a buffer for each reply.
            core.PL_get_chars(request + 1, ctypes.byref(text), core.CVT_STRING)
            reply = (text.value or b"").decode("latin-1")
    finally:
        core.PL_discard_foreign_frame(frame)
    if reply.startswith("!"):
        raise PrologError(reply[1:])
    return reply


class _Worker:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._unstarted = threading.Lock()

    def later(self, work: Callable[[], _Result]) -> Future[_Result]:
        """Safe to call from a finaliser, as it waits for no lock."""
        future: Future[_Result] = Future()
        self._jobs.put((work, future))
        return future

    def do(self, work: Callable[[], _Result]) -> _Result:
        if self._unstarted.acquire(blocking=False):
            threading.Thread(target=self._serve, name="prolog", daemon=True).start()
        return self.later(work).result()

    def _serve(self) -> None:
        while True:
            work, future = self._jobs.get()
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)
            del work, future


WORKER = _Worker()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=WORKER.forget)
