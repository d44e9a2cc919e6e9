"""Refuses every request that lacks the token, or that another site's page may have made."""

import secrets
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 20_000_000
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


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
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = bearer.strip() if scheme.lower() == "bearer" else request.query_params.get("token", "")
        if not secrets.compare_digest(given.encode(errors="replace"), self._token):
            return 401, "the token is missing or wrong; use the whole address that `serve` printed"
        if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, f"a request may hold {MAX_BODY_BYTES:,} bytes at most; divide the text"
        return None


def _name(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None
