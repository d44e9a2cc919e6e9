"""Fetches packages from conda-forge, with no conda installed."""

import asyncio
import hashlib
import os
import re
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO, TypeVar

from rattler import Client, Gateway, RepoDataRecord, package_streaming
from rattler.networking.middleware import RetryMiddleware

from coref_logic.system.progress import progress

_SECONDS_OF_SILENCE = 60
_LARGE_BYTES = 100_000_000  # Such a download is announced in a log too, where no bar is shown.
_SECRET = re.compile(r"(?<=://)\S+(?=@)|(?<=/t/)[^\s/]+|(?<=\?)\w+=\S+")
_Result = TypeVar("_Result")


class FetchError(Exception):
    """Why a package could not be had. The caller knows what the user can do instead."""


def channel() -> str:
    """conda-forge, or the mirror of it that `COREF_LOGIC_CHANNEL` names."""
    return os.environ.get("COREF_LOGIC_CHANNEL") or "conda-forge"


def without_secrets(message: str) -> str:
    """With no user, password or token of the channel's address, however a library has quoted it."""
    if credentials := channel().split("://", 1)[-1].rpartition("@")[0]:
        message = message.replace(f"{credentials}@", "***@")
    return _SECRET.sub("***", message)


def unpack(spec: str, scratch: Path) -> Path:
    """Download the newest `noarch` package that matches `spec`, check its SHA-256, and unpack it.

    Returns the folder of its files, inside `scratch`.
    """
    try:
        archive = run(_download(spec, scratch))
        package_streaming.extract(archive, scratch / "package")
    except (FetchError, OSError):
        raise
    except Exception as error:  # rattler's exceptions share no narrower base
        raise FetchError(without_secrets(_root_cause(error))) from None  # A traceback would show them.
    return scratch / "package"


def run(work: Coroutine[object, object, _Result]) -> _Result:
    """`asyncio.run`, also where a loop is already running, as in a notebook."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, work).result()
    return asyncio.run(work)


def _root_cause(error: Exception) -> str:
    lines = str(error).strip().splitlines() or [type(error).__name__]
    return lines[-1].strip().removeprefix("Caused by: ")


async def _download(spec: str, scratch: Path) -> Path:
    client = Client([RetryMiddleware(2)])
    record = await _newest(spec, Gateway(scratch / "index", client=client))
    archive = scratch / Path(record.file_name).name
    label, size = f"Fetching {record.name.source} {record.version}", record.size or 0
    if size > _LARGE_BYTES and not sys.stderr.isatty():
        print(f"{label} ({size / 1e6:.0f} MB), once", file=sys.stderr)
    with archive.open("w+b") as file, progress(f"{label}, in MB", size // 10**6) as advance:
        await _receive(client, record.url, file, advance)
        file.seek(0)
        if hashlib.file_digest(file, "sha256").digest() != record.sha256:
            raise FetchError(f"{record.file_name} does not match its checksum")
    return archive


async def _newest(spec: str, gateway: Gateway) -> RepoDataRecord:
    query = gateway.query([channel()], ["noarch"], [spec], recursive=False)
    try:
        found = await asyncio.wait_for(query, 5 * _SECONDS_OF_SILENCE)
    except TimeoutError:
        raise FetchError("no answer") from None
    records = [record for records in found for record in records]
    if not records:
        raise FetchError(f"it has no package `{spec}`")
    return max(records, key=lambda record: (record.version, record.build_number, record.build))


async def _receive(client: Client, url: str, file: BinaryIO, advance: Callable[[int], None]) -> None:
    """Wait for a download as long as it moves: the client's own limit would also end a slow one."""
    download = asyncio.ensure_future(package_streaming.download_to_writer(client, url, file))
    received = silent_seconds = 0
    while (await asyncio.wait([download], timeout=1))[1]:
        before, received = received, file.tell()
        advance(received // 10**6 - before // 10**6)
        silent_seconds = 0 if received > before else silent_seconds + 1
        if silent_seconds >= _SECONDS_OF_SILENCE:
            download.cancel()
            raise FetchError("the download stalled")
    download.result()
