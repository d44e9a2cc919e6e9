"""The record by which a run that was stopped goes on: a hidden file, removed when the run ends.

Its first line identifies the rules and options. Each other line is written just before a document, with the
digests of that document and of its output. A document counts as done only while both still match.
"""

import hashlib
import json
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.formats.rendering import Rendered, Writer
from coref_logic.formats.writing import file_in, is_folder
from coref_logic.system.files import real_path, remove_temporaries


@dataclass(frozen=True, slots=True)
class Result:
    input: str
    """The digest of the document as it was read."""
    output: Rendered | str
    """A string is the document's fault."""


def digest(document: Document) -> str:
    return hashlib.blake2s(repr(document).encode(), digest_size=12).hexdigest()


class _Entry(NamedTuple):
    input: str
    fault: str
    id: str = ""
    output: str = ""
    size: int = 0
    has_plain_text: bool = False


class Journal:
    def __init__(self, stream: BinaryIO, output: Path, writer: Writer, run: str) -> None:
        self._stream, self._output, self._writer = stream, output, writer
        self._folder = is_folder(output, writer)
        self._heading = f"coref-logic progress 1 {run}\n".encode()
        self._valid_bytes = 0
        self._waiting = bytearray()
        self.changed = False
        self.has_progress = stream.seek(0, os.SEEK_END) > 0
        """Whether a stopped run left this record."""
        self.written = 0
        """How many documents the output holds."""
        self.kept_bytes = 0
        """How much of a JSON Lines file is done."""

    def files(self) -> set[Path]:
        """What the stopped run wrote, whatever its rules."""
        return {file.resolve() for entry in self._entries() for file in self._files(entry)}

    def vouches_for_file(self) -> bool:
        """Whether the one output file holds only what the stopped run wrote, the last line perhaps torn."""
        if not self.has_progress or not self._output.is_file():
            return False
        with self._output.open("rb") as lines:
            for entry in self._entries():
                if not entry.fault and _sum(data := lines.read(entry.size)) != entry.output:
                    return len(data) < entry.size and not data.endswith(b"\n")
            return not lines.read(1)

    def unfinished(self, documents: Iterator[Document], on_skip: Callable[[str], None]) -> Iterator[Document]:
        """Pass over those that are done. `on_skip` is given the fault that each had, if any."""
        self._stream.seek(0)
        if self._stream.readline(len(self._heading)) == self._heading:
            self._valid_bytes = self._stream.tell()
            for entry in self._entries():
                document = next(documents, None)
                if document is None or digest(document) != entry.input or not self._is_intact(entry):
                    documents = chain([document] if document else [], documents)
                    break
                self._valid_bytes = self._stream.tell()
                self.kept_bytes += entry.size
                self.written += not entry.fault
                on_skip(entry.fault)
        for file in self._last_files():
            remove_temporaries(file)
        return documents

    def add(self, result: Result) -> None:
        output = result.output
        if isinstance(output, str):
            entry = _Entry(result.input, output)
        else:
            data = ((output.plain_text or "") + output.header + output.text).encode()
            entry = _Entry(result.input, "", output.id, _sum(data), len(data), output.plain_text is not None)
        line = json.dumps(entry).encode() + b"\n"
        if entry.fault and not self.changed:  # Faults alone must not take the place of a stopped run's work.
            self._waiting += line
            return
        try:
            if not self.changed:
                self.changed = True
                self._stream.seek(self._valid_bytes)
                self._stream.truncate()
                line = self._heading * (not self._valid_bytes) + self._waiting + line
            self._stream.write(line)
            self._stream.flush()
        except OSError as error:
            raise _unwritable(self._output, error) from None

    def _entries(self) -> Iterator[_Entry]:
        self._stream.seek(0)
        self._stream.readline()
        with suppress(ValueError, TypeError):  # A torn line ends the record.
            while (line := self._stream.readline()).endswith(b"\n"):
                yield _Entry(*json.loads(line))

    def _files(self, entry: _Entry) -> list[Path]:
        if entry.fault or not self._folder:
            return [] if entry.fault else [self._output]
        file = file_in(self._output, entry.id, self._writer)
        return [file.with_suffix(".txt"), file] if entry.has_plain_text else [file]

    def _last_files(self) -> list[Path]:
        """Those that the run may have been killed in the middle of."""
        last = deque(self._entries(), maxlen=1)
        return self._files(last[0]) if last else []

    def _is_intact(self, entry: _Entry) -> bool:
        if entry.fault:
            return True
        try:
            if self._folder:
                return _sum(b"".join(file.read_bytes() for file in self._files(entry))) == entry.output
            with self._output.open("rb") as lines:
                lines.seek(self.kept_bytes)
                return _sum(lines.read(entry.size)) == entry.output
        except OSError:
            return False


def is_resumable(output: Path, writer: Writer) -> bool:
    has_lines = writer.name in ("json", "jsonlines", "chunks") and (output.is_file() or not output.exists())
    return has_lines or is_folder(output, writer)


@contextmanager
def open_journal(output: Path, writer: Writer, run: str) -> Iterator[Journal]:
    """`run` identifies all that decides the output, apart from the documents."""
    target = real_path(output)
    beside = target.with_name(f".{target.name[:200]}.progress") if target.name else target
    path = target / ".coref-logic.progress" if is_folder(output, writer) else beside
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        stream = path.open("a+b")
    except OSError as error:
        raise _unwritable(output, error) from None
    journal, needed = Journal(stream, output, writer, run), True
    try:
        _lock(stream, output)
        needed = path.stat().st_size > 0
        try:
            yield journal
        except BaseException:
            needed = journal.written > 0 if journal.changed else needed
            raise
        needed = False
    finally:
        with suppress(OSError):  # On a full disk, closing would try the failed write again.
            stream.close()
        if not needed:
            path.unlink(missing_ok=True)


def _lock(stream: BinaryIO, output: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CorefError(f"{output}: another run is writing here; wait, or choose another name") from None
        except OSError:  # Some network file systems have no locks.
            pass


def _sum(data: bytes) -> str:
    return hashlib.blake2s(data, digest_size=12).hexdigest()


def _unwritable(output: Path, error: OSError) -> CorefError:
    return CorefError(f"{output}: cannot be written: {error.strerror or error}")
