"""An ordered `map` that runs in this process, on local processes or on a Dask cluster."""

import logging
import math
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, TypeVar

from coref_logic.batch.processes import Outcome, ProcessPool, WorkerDied, call, packed, run_task
from coref_logic.errors import CorefError, how_to_install, warn

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_POOL: ContextVar["ProcessPool | DaskPool | None"] = ContextVar("pool", default=None)
_RECOUNT_SECONDS = 5
_AHEAD = 4
"""Items under way for each worker: enough that one slow item leaves no other worker idle for long."""


@contextmanager
def workers(jobs: int = 1, scheduler: str | None = None) -> Iterator[None]:
    """Within this block, `ordered_map` runs on `jobs` processes, or on the cluster at `scheduler`."""
    if jobs < 1:
        raise CorefError(f"cannot run {jobs} jobs; give 1 or more")
    if scheduler is not None and jobs > 1:
        raise CorefError("--jobs is for this machine and --scheduler for a cluster; give only one of them")
    if scheduler is None and jobs == 1:
        yield
        return
    pool = ProcessPool(jobs) if scheduler is None else DaskPool(scheduler)
    with closing(pool):
        token = _POOL.set(pool)
        try:
            yield
        finally:
            _POOL.reset(token)


def on_each_machine(function: Callable[[_Item], object], item: _Item) -> None:
    """Call it once wherever there are workers, so that they do not all fetch the same file."""
    pool = _POOL.get()
    if not isinstance(pool, DaskPool):
        function(item)
        return
    for future in [pool.submit(packed(function), pickle.dumps(item), host) for host in pool.hosts()]:
        if error := pickle.loads(future.result()).error:
            raise error


def ordered_map(
    function: Callable[[_Item], _Result],
    items: Iterable[_Item],
    *,
    if_fatal: Callable[[_Item, WorkerDied], _Result] | None = None,
) -> Iterator[_Result]:
    """The results in the order of the items, which are read only a little ahead.

    Under `workers`, the function, items and results must pickle. Each warning is given here, once.
    `if_fatal` makes the result for an item that kills every process that takes it.
    """
    warn_once = lru_cache(maxsize=10_000)(warn)

    def unwrapped(outcome: Outcome) -> _Result:
        for message in outcome.warnings:
            warn_once(message)
        if outcome.error:
            raise outcome.error
        return outcome.value  # type: ignore[no-any-return]

    def awaited(item: _Item, future: "Future[bytes]") -> _Result:
        try:
            return unwrapped(pickle.loads(future.result()))
        except WorkerDied as death:
            if if_fatal is None:
                raise
            return if_fatal(item, death)

    pool = _POOL.get()
    if pool is None:
        yield from (unwrapped(call(function, item)) for item in items)
        return
    shared = packed(function)
    waiting: deque[tuple[_Item, Future[bytes]]] = deque()
    for item in items:
        waiting.append((item, pool.submit(shared, pickle.dumps(item))))
        while waiting and (waiting[0][1].done() or len(waiting) >= _AHEAD * pool.size):
            yield awaited(*waiting.popleft())
    while waiting:
        yield awaited(*waiting.popleft())


class DaskPool:
    """The workers of a Dask cluster. Dask itself gives a dead worker's tasks to the others."""

    def __init__(self, address: str) -> None:
        try:
            import dask.config
            import distributed
        except ImportError:
            raise CorefError(f"--scheduler needs Dask; {how_to_install('dask')}") from None
        # Its log would repeat each fault that we report, with a traceback.
        logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
        self._address = address
        self._distributed: Any = distributed
        timeout = dask.config.get("distributed.comm.timeouts.connect")
        try:
            self._client = self._distributed.Client(address, timeout=timeout, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise CorefError(
                f"{address}: no Dask scheduler answers ({_first_line(error)}); "
                "give the address that `dask scheduler` prints, such as tcp://HOST:8786"
            ) from None
        self._shared: tuple[bytes, object] | None = None
        self._counted = -math.inf
        if not self._workers():
            warn(f"{address}: waiting for the first worker; start one with `dask worker {address}`")

    @property
    def size(self) -> int:
        return max(len(self._workers()), 1)

    def hosts(self) -> set[str]:
        return {self._distributed.comm.get_address_host(address) for address in self._workers()}

    def submit(self, function: bytes, item: bytes, host: str | None = None) -> "Future[bytes]":
        try:
            if self._shared is None or self._shared[0] is not function:
                # As a task's result, the function is sent once, and made again if its holder dies.
                self._shared = (function, self._client.submit(bytes, function, pure=False))
            place = {"workers": [host], "allow_other_workers": True} if host else {}
            remote = self._client.submit(run_task, self._shared[1], item, pure=False, **place)
        except Exception as error:  # Dask has no common class for its faults.
            raise self._fault(error) from None
        local: Future[bytes] = Future()

        def deliver(_: object) -> None:
            try:
                local.set_result(remote.result())
            except BaseException as error:  # Its cancellations are no `Exception`.
                local.set_exception(self._fault(error))
            remote.release()

        remote.add_done_callback(deliver)
        return local

    def close(self) -> None:
        self._client.close()

    def _workers(self) -> list[str]:
        """Workers may join and leave during a run."""
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            try:
                self._addresses, self._counted = list(self._client.nthreads()), time.monotonic()
            except Exception as error:
                raise self._fault(error) from None
        return self._addresses

    def _fault(self, error: BaseException) -> CorefError:
        if isinstance(error, self._distributed.KilledWorker):
            return WorkerDied("each Dask worker that took it died; give the workers more memory")
        return CorefError(
            f"{self._address}: the cluster failed ({_first_line(error)}); check that the scheduler runs, "
            "and that it and its workers have coref-logic installed"
        )


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
