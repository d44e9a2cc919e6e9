"""Answers `POST /resolve` on several cores, with a bounded queue in which no list holds up the rest."""

import asyncio
import pickle
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import islice

from fastapi import HTTPException, Request, Response

from coref_logic.batch.processes import Outcome, ProcessPool, WorkerDied, call, packed
from coref_logic.core import batches
from coref_logic.errors import warn
from coref_logic.extraction.parser.pipeline import check_size
from coref_logic.workbench.bench import Bench, Rules
from coref_logic.workbench.resolving import STALE, Answering, Numbered, ResolveRequest

_RETRY_SECONDS = 2
_Run = Callable[[Sequence[Numbered]], Awaitable[Outcome]]


class Service:
    """Works in `jobs` processes; without any, on the bench's own `thread` and with its parser.

    `queue` requests may wait, beside one for each job.
    """

    def __init__(self, bench: Bench, thread: Executor, jobs: int | None, queue: int) -> None:
        self._bench, self._thread = bench, thread
        self._pool = ProcessPool(jobs) if jobs else None
        self._jobs = jobs or 1
        self._free_jobs = asyncio.Semaphore(self._jobs)
        self._free_places = self._jobs + queue
        self._loaded: tuple[Rules, _Run] | None = None

    async def warm_up(self) -> None:
        """Load the parser before the first request. More processes start as requests overlap."""
        run, _ = await self._follow_rules()
        await run([(None, ResolveRequest(text="It is."))])

    def close(self) -> None:
        if self._pool:
            self._pool.close()

    async def answer(self, body: ResolveRequest | list[ResolveRequest], client: Request) -> Response:
        if not self._free_places:
            wait = {"Retry-After": str(_RETRY_SECONDS)}
            raise HTTPException(503, "the queue is full; try again shortly", wait)
        self._free_places -= 1
        try:
            shares = self._shares(list(enumerate(body)) if isinstance(body, list) else [(None, body)])
            run, is_stale = await self._follow_rules()
            answers = b",".join(await self._in_order(run, shares, client))
        finally:
            self._free_places += 1
        content = (b"[%b]\n" if isinstance(body, list) else b"%b\n") % answers
        return Response(content, headers={STALE: "true"} if is_stale else {}, media_type="application/json")

    def _shares(self, bodies: Sequence[Numbered]) -> list[list[Numbered]]:
        """Batches that are worth parsing together, and enough of them for all the jobs."""
        documents = [body.document(number) for number, body in bodies]
        for document in documents:
            check_size(document)
        size = sum(len(document.text) for document in documents) // self._jobs
        rest = iter(bodies)
        return [list(islice(rest, len(batch))) for batch in batches(documents, size)]

    async def _in_order(self, run: _Run, shares: Sequence[list[Numbered]], client: Request) -> list[bytes]:
        """Each batch queues for a job by itself, so that other requests come between those of a list."""
        waiting, answers = deque(enumerate(shares)), [b""] * len(shares)

        async def work() -> Exception | None:
            while waiting:
                async with self._free_jobs:
                    if await client.is_disconnected() or not waiting:
                        break
                    number, share = waiting.popleft()
                    outcome = await run(share)
                for message in outcome.warnings:
                    warn(message)
                if outcome.error:
                    waiting.clear()
                    return outcome.error
                answers[number] = outcome.value
            return None

        for error in await asyncio.gather(*(work() for _ in shares[: self._jobs])):
            if error:
                raise error
        return answers

    async def _follow_rules(self) -> tuple[_Run, bool]:
        """How to run the last good rules, and whether their files now have a fault."""

        def follow() -> tuple[_Run, bool]:
            bench = self._bench
            bench.refresh()
            if self._loaded is None or self._loaded[0] is not bench.rules:
                answering = Answering(bench.plain_resolver(bench.rules.resolver.ruleset))
                if self._pool:
                    self._loaded = bench.rules, partial(_in_process, self._pool, packed(answering))
                else:
                    self._loaded = bench.rules, partial(_in_thread, self._thread, answering)
            return self._loaded[1], bench.fault is not None

        return await asyncio.wrap_future(self._thread.submit(follow))


async def _in_thread(thread: Executor, answering: Answering, share: Sequence[Numbered]) -> Outcome:
    return await asyncio.wrap_future(thread.submit(call, answering, share))


async def _in_process(pool: ProcessPool, answering: bytes, share: Sequence[Numbered]) -> Outcome:
    try:
        outcome: Outcome = pickle.loads(
            await asyncio.wrap_future(pool.submit(answering, pickle.dumps(share)))
        )
    except WorkerDied as death:
        return Outcome(None, HTTPException(500, str(death)), ())
    return outcome
