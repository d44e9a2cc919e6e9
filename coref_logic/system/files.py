"""Reading text as people save it, and writing files whole or not at all."""

import errno
import glob
import io
import math
import os
import re
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO, TextIO

from charset_normalizer import from_bytes

from coref_logic.errors import CorefError, warn

MAX_CHARACTERS = 50_000_000
"""The most that is held of a file at once: one line, one record, or a file that is one document."""

MAX_BYTES = 500_000_000
"""The most for a file whose text is extracted, packed or unpacked, with its pictures."""

_FORCED = ContextVar("forced", default=False)
_BLOCK_BYTES = 2**20
_SIGNATURES = {
    rb"\s*%PDF-\d": "a PDF",
    rb"PK\x03\x04.*(word/|opendocument\.text)": "a Word or OpenDocument file",
    rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)": "an Excel or OpenDocument workbook",
    rb"PK\x03\x04.*\[Content_Types\]": "a Word or other Office file",
    rb"PK\x03\x04.*application/epub": "an EPUB book",
    rb"PK\x03\x04": "a zip archive",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"\{\\rtf\d": "an RTF file",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": "a compressed file",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "an image",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def _encoding(block: bytes, name: str) -> str:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, block[:4096], re.DOTALL):
            raise CorefError(f"{name}: this is {kind}, not text; save what it holds as plain text or CSV")
    if len(block) >= 4096:  # It may have been cut within a character.
        block = block[: next((n for n in range(len(block) & ~3, 0, -4) if block[n - 2 : n].isascii()), None)]
    # Left to itself, the library reads "Café" as UTF-16 and refuses columns of underscores as noise.
    unmarked = ["utf_16_le", "utf_16_be"] if block.count(0) > len(block) / 4 else ["utf_8", "cp1252"]
    matches = from_bytes(block, steps=1, threshold=math.inf, cp_isolation=["utf_16", "utf_32", *unmarked])
    match = next((match for match in matches if "utf_8" in match.could_be_from_charset), matches.best())
    if match is None or len(_CONTROL.findall(sample := str(match)[:4096])) > 1 + len(sample) / 20:
        raise CorefError(f"{name}: not text in UTF-8, UTF-16, UTF-32 or Windows-1252; save it as UTF-8")
    if "utf_8" in match.could_be_from_charset:
        return "utf-8-sig"
    if match.encoding == "cp1252":
        warn(f"{name}: not UTF-8, so read as Windows-1252; if wrong, save it as UTF-8")
    return match.encoding


class CutLine(str):
    """The start of a line that is past the limit. A reader of separate records can go on after it."""

    fault: CorefError


def whole_lines(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if isinstance(line, CutLine):
            raise line.fault
        yield line


def peekable(stream: BinaryIO) -> io.BufferedReader:
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream, _BLOCK_BYTES)  # type: ignore[arg-type]


def decode_lines(stream: BinaryIO, name: str) -> Iterator[str]:
    """A stream's lines with their own endings, in the encoding of its first block."""
    buffered = peekable(stream)
    reader, number = io.TextIOWrapper(buffered, _encoding(buffered.peek(), name), newline=""), 1
    try:
        while line := reader.readline(MAX_CHARACTERS + 1):
            if len(line) > MAX_CHARACTERS:
                cut = CutLine(line[:2000])
                cut.fault = too_long(f"{name}:{number}")
                yield cut
                while line and line[-1] not in "\r\n":
                    line = reader.readline(_BLOCK_BYTES)
            else:
                yield line
            number += 1
    except UnicodeDecodeError as error:
        number += error.object.count(b"\n", 0, error.start)
        raise CorefError(f"{name}:{number}: the encoding changes here; save it all as UTF-8") from None
    finally:
        if not reader.closed:
            reader.detach()  # The stream is the caller's to close.


def too_long(place: str) -> CorefError:
    return CorefError(f"{place}: more than {MAX_CHARACTERS:,} characters in one piece; split it up")


def join_lines(lines: Iterable[str], name: str) -> str:
    """The whole text, refused as soon as it passes the limit."""
    text, size = io.StringIO(newline=""), 0
    for line in lines:
        size += text.write(line)
        if size > MAX_CHARACTERS:
            raise too_long(name)
    return text.getvalue()


def decode(data: bytes, name: str) -> str:
    """The text of a file, with no byte order mark and with its line endings as they are."""
    return join_lines(whole_lines(decode_lines(io.BytesIO(data), name)), name)


def read_lines(path: str | Path) -> Iterator[str]:
    with opened(path) as stream:
        yield from whole_lines(decode_lines(stream, str(path)))


@contextmanager
def opened(path: str | Path) -> Iterator[BinaryIO]:
    try:
        with Path(path).open("rb", _BLOCK_BYTES) as stream:
            yield stream
    except FileNotFoundError:
        raise CorefError(f"{path}: no such file; check the name") from None
    except IsADirectoryError:
        raise CorefError(f"{path}: this is a folder; name a file") from None
    except OSError as error:
        raise CorefError(f"{path}: cannot be read: {error.strerror or error}") from None


def read_text(path: str | Path) -> str:
    return join_lines(read_lines(path), str(path))


def real_path(path: Path) -> Path:
    """Where the path leads, through any symbolic links."""
    # `Path.resolve` reports a loop only up to Python 3.12.
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise CorefError(f"{path}: its symbolic links go round in a loop; choose another name") from None
    return Path(os.path.realpath(path))


def refuse_read_only(path: Path, advice: str = "") -> None:
    """Renaming over a file ignores its permissions, and so does everything that root does."""
    if path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise CorefError(f"{path}: this file is read-only; make it writable{advice}")


@contextmanager
def forcing(force: bool) -> Iterator[None]:
    """Within this block, if `force`, a read-only file is replaced like any other."""
    token = _FORCED.set(force)
    try:
        yield
    finally:
        _FORCED.reset(token)


@contextmanager
def atomic_write_bytes(path: str | Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well. Missing folders are made."""
    given = Path(path)
    if given.is_dir():
        raise CorefError(f"{path}: this is a folder; name a file to write")
    target = real_path(given)  # A symbolic link stays one.
    if not _FORCED.get():
        refuse_read_only(given)
    temporary = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        if given.exists() and not given.is_file():  # A device or a pipe must not be replaced.
            with given.open("wb") as stream:
                yield stream
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        stream = temporary.open("xb")
        try:
            with stream:
                if target.exists():
                    temporary.chmod(stat.S_IMODE(target.stat().st_mode) | stat.S_IWUSR)
                yield stream
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        ours = error.filename is None or Path(error.filename) in (given, temporary, *temporary.parents)
        if isinstance(error, BrokenPipeError) or not ours:
            raise
        raise CorefError(f"{path}: cannot be written: {error.strerror or error}") from None


def remove_temporaries(path: Path) -> None:
    """Delete what `atomic_write_bytes` left of this file when its process was killed."""
    target = real_path(path)
    for temporary in target.parent.glob(f".{glob.escape(target.name[:40])}.{'[0-9a-f]' * 8}.tmp"):
        temporary.unlink(missing_ok=True)


@contextmanager
def atomic_write(path: str | Path) -> Iterator[TextIO]:
    """As `atomic_write_bytes`, for UTF-8 text. Line endings are written as given."""
    with atomic_write_bytes(path) as stream, io.TextIOWrapper(stream, "utf-8", newline="") as text:
        yield text
