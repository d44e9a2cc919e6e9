"""The web server: its life, the page and the requests that it makes, and the guard before them all."""

import asyncio
import secrets
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import wraps
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal, ParamSpec, TypeVar
from urllib.parse import urlsplit

import uvicorn
from fastapi import APIRouter, Body, Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.security import APIKeyQuery, HTTPBearer
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from coref_logic.errors import CorefError
from coref_logic.formats.native import json_line
from coref_logic.formats.writing import prepared, writer_for
from coref_logic.review.reporting import fill
from coref_logic.workbench import resolving
from coref_logic.workbench.bench import Bench, Result
from coref_logic.workbench.choices import Choice, Corrector
from coref_logic.workbench.own_file import Edit, review_mark, reviewed
from coref_logic.workbench.service import Service
from coref_logic.workbench.views import explained, view

P = ParamSpec("P")
T = TypeVar("T")
Field = Body(embed=True)
MAX_BODY_BYTES = 20_000_000
_HEALTH = "/health"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    """Listens from the moment that it is made, so that its address can be printed before it runs.

    Without a `token` it makes one. `jobs` and `queue` are those of the `Service`.
    """

    def __init__(
        self,
        bench: Bench,
        host: str,
        port: int,
        *,
        queue: int,
        hosts: Collection[str] = (),
        singletons: bool = False,
        token: str | None = None,
        jobs: int | None = None,
    ) -> None:
        bench.rules.resolver.checksum  # noqa: B018 - without its parser, it must not start and seem well
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, port), family=family)
        except (OSError, UnicodeError, TypeError) as error:
            raise CorefError(
                f"cannot listen on {host}, port {port}: {getattr(error, 'strerror', None) or error}; "
                "give another --host or --port (0 picks a free one)"
            ) from None
        self.token = token or secrets.token_urlsafe(24)
        name = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
        self.origin = f"http://{f'[{name}]' if ':' in name else name}:{self._socket.getsockname()[1]}"
        self.address = self.origin if token else f"{self.origin}/?token={self.token}"
        """It may be shown: it holds the token only if that was made here."""
        self._bench, self._worker = bench, _Worker()
        self._service = Service(bench, self._worker, jobs, queue)
        app = Guard(_application(bench, self._worker, self._service, singletons), self.token, [name, *hosts])
        # No log of requests: their addresses hold the token.
        self._server = uvicorn.Server(
            uvicorn.Config(
                app, log_level="warning", access_log=False, lifespan="off", ws="none", proxy_headers=False
            )
        )

    def run(self) -> None:
        """Until it is stopped. It then takes no new request, and answers those that it has."""
        try:
            asyncio.run(self._serve())
        finally:
            self._service.close()
            self._worker.shutdown(cancel_futures=True)

    async def _serve(self) -> None:
        if self._bench.documents:
            self._worker.submit(self._bench.result, 0)
        else:
            self._warming = asyncio.create_task(self._service.warm_up())
        await self._server.serve([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


class _Worker(ThreadPoolExecutor):
    """Does one request's work at a time, in their order, so that no two edits of the file can cross."""

    def __init__(self) -> None:
        super().__init__(max_workers=1)

    def in_turn(self, work: Callable[P, T]) -> Callable[P, Awaitable[T]]:
        @wraps(work)
        async def queued(*arguments: P.args, **named: P.kwargs) -> T:
            return await asyncio.wrap_future(self.submit(work, *arguments, **named))

        return queued


def _json(value: object, status: int = 200) -> Response:
    return Response(json_line(value).encode(errors="replace"), status, media_type="application/json")


def _application(bench: Bench, worker: _Worker, service: Service, singletons: bool) -> FastAPI:
    app = FastAPI(
        title="coref-logic",
        version=version("coref-logic"),
        summary="Coreference resolution that people can read, check and correct",
        # These two pages would load their scripts from the network.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        max_body_size=MAX_BODY_BYTES,
    )

    @app.exception_handler(CorefError)
    async def refused(_: Request, error: CorefError) -> Response:
        return _json({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5]]
        advice = "; send JSON as `Content-Type: application/json`" * isinstance(error.body, bytes)
        return _json({"detail": "; ".join(faults) + advice}, 422)

    # The guard checks the token; these put it in the description.
    schemes = [Depends(HTTPBearer(auto_error=False)), Depends(APIKeyQuery(name="token", auto_error=False))]

    @app.post("/resolve", operation_id="resolve", dependencies=schemes, responses=resolving.RESPONSES)
    async def resolve(body: Annotated[resolving.OneOrMore, Body()], client: Request) -> Response:
        """Resolve one text, or each of a list in order. Offsets are half-open, and count code points."""
        return await service.answer(body, client)

    @app.get(_HEALTH, operation_id="health")
    @app.head(_HEALTH, include_in_schema=False)
    async def health() -> dict[str, str]:
        """Answers while the server takes requests. It needs no token."""
        return {"status": "ok"}

    app.include_router(_page(bench, worker, singletons), include_in_schema=False)
    return app


def _page(bench: Bench, worker: _Worker, singletons: bool) -> APIRouter:
    router = APIRouter()

    async def known(number: int) -> int:
        if not 0 <= number < len(bench.documents):
            raise HTTPException(404, f"there is no document {number}")
        return number

    Number = Annotated[int, Depends(known)]

    def written(number: int, key: int | None, edit: Edit, **more: object) -> Response:
        return _json({"key": key, **asdict(edit), **more, "view": view(bench, number, singletons=singletons)})

    @router.get("/")
    def page() -> Response:
        setup = {
            "titles": [document.id for document in bench.documents],
            "file": bench.path and bench.path.name,
        }
        files = [Path(name).name for name in bench.names]
        html = fill("workbench.html", served=True, files=files, setup=setup)
        return HTMLResponse(html.encode(errors="replace"))

    @router.get("/status")
    def status() -> Response:
        task = bench.task
        doing = task and {
            "label": task.label,
            "seconds": time.monotonic() - task.started,
            "of": task.expected,
        }
        return _json({"stamp": bench.stamp(), "task": doing})

    @router.get("/documents/{number}")
    @worker.in_turn
    def document(number: Number, have: int | None = None) -> Response:
        return _json(view(bench, number, singletons=singletons, have=have))

    asking = threading.Lock()

    @router.get("/documents/{number}/explanation")
    def explanation(
        number: Number, start: int, end: int, quotation: bool = False, full: bool = False
    ) -> Response:
        """It does not wait its turn, so that reasons can be read while a correction is worked out."""
        if (result := bench.latest(number)) is None:
            raise CorefError("this text is not resolved yet")
        with asking:
            return _json({"text": explained(result.inquiry, (start, end), quotation=quotation, full=full)})

    @router.post("/documents/{number}/choices")
    @worker.in_turn
    def choose(number: Number, choice: Choice) -> Response:
        key, edit = bench.change(
            number, lambda r: Corrector(r.document, r.inquiry.analysis, r.rules.lines).edit(choice)
        )
        return written(number, key, edit, met=choice.is_met(bench.present(number).document))

    @router.post("/documents/{number}/removals")
    @worker.in_turn
    def remove(number: Number, statement: Annotated[str, Field]) -> Response:
        return written(number, *bench.change(number, lambda _: Edit(removed=(statement,))))

    @router.post("/documents/{number}/undo")
    @worker.in_turn
    def undo(number: Number, key: Annotated[int, Field]) -> Response:
        return written(number, None, bench.undo(number, key))

    @router.post("/documents/{number}/review")
    @worker.in_turn
    def review(number: Number, done: Annotated[bool, Field]) -> Response:
        def plan(result: Result) -> Edit:
            mark = review_mark(result.document.id)
            if result.rules.own is None or done == (mark in reviewed(result.rules.own.text)):
                return Edit()
            return Edit(added=(mark,)) if done else Edit(removed=(mark,))

        return written(number, *bench.change(number, plan))

    offered: set[str] = set()

    @router.post("/suggestions")
    @worker.in_turn
    def suggestions() -> Response:
        found, summary = bench.suggestions()
        offered.update(each.text for each in found)
        return _json({"summary": summary, "rules": list(map(asdict, found))})

    @router.post("/documents/{number}/rules")
    @worker.in_turn
    def accept(number: Number, text: Annotated[str, Field]) -> Response:
        if text not in offered:
            raise CorefError("that rule was not suggested here; ask for suggestions again")

        def plan(result: Result) -> Edit:
            if result.rules.own and " ".join(text.split()) in " ".join(result.rules.own.text.split()):
                raise CorefError("your file already holds that rule")
            return Edit(added=(text,))

        return written(number, *bench.change(number, plan))

    @router.get("/corpus")
    @worker.in_turn
    def corpus(to: Literal["json", "conllu"] = "json") -> Response:
        writer = writer_for(to)
        parts = [
            writer.render(each) for each in prepared(bench.reviewed(singletons=singletons), writer, None)
        ]
        text = parts[0].header + "".join(part.text for part in parts)
        return Response(text.encode(errors="replace"), media_type="text/plain")

    return router


class Guard:
    """`hosts` are the names that the server goes by, beside loopback's and its own address."""

    def __init__(self, app: ASGIApp, token: str, hosts: Collection[str]) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {*_LOOPBACK, *(host.lower() for host in hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer: ASGIApp = self._app
        if refusal := self._refusal(HTTPConnection(scope)):
            status, message = refusal
            challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
            answer = JSONResponse({"detail": message}, status, {"Connection": "close", **challenge})
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        host = request.headers.get("host", "")
        # The port is not compared, since a tunnel or a container may map it.
        if _name(host) not in {*self._hosts, request.scope["server"][0]}:
            return 403, "the Host header names another server; use the printed address, or give --allow-host"
        if request.headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            return 403, "a page of another origin may not call this server"
        if request.scope["path"] == _HEALTH and request.scope["method"] in ("GET", "HEAD"):
            return None
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = bearer.strip() if scheme.lower() == "bearer" else request.query_params.get("token", "")
        if not secrets.compare_digest(given.encode(errors="replace"), self._token):
            return (
                401,
                "the token is missing or wrong; give COREF_LOGIC_TOKEN or the one that `serve` printed",
            )
        if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, f"a request may hold {MAX_BODY_BYTES:,} bytes at most; divide the text"
        return None


def _name(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None
