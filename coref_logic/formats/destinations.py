"""Puts rendered documents on standard output, in one file, or each in its own file in a folder."""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from coref_logic.document import Document
from coref_logic.errors import CorefError, warn
from coref_logic.formats.reading import input_files
from coref_logic.formats.rendering import Rendered, Writer
from coref_logic.formats.terminal import harmless
from coref_logic.system.files import atomic_write, atomic_write_bytes, overwrite_guard

Write = Callable[[Rendered], None]
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)", re.IGNORECASE)


def is_folder(output: Path | None, writer: Writer) -> bool:
    """A folder that exists or, for a format with a file for each document, a new name with no extension."""
    if output is None:
        return False
    return output.is_dir() or (writer.one_per_file and not output.suffix and not output.exists())


def file_in(folder: Path, id: str, writer: Writer) -> Path:
    """A document's file. An id that is no safe name is cut down to one, with a digest to keep it apart."""
    stem = re.sub(r"[^\w .,+()'-]|^[. -]", "_", id).encode()[:150].decode(errors="ignore")
    if stem != id or not id or _DEVICE.match(id):
        stem = f"{stem.replace('.', '_')}-{hashlib.blake2s(id.encode(), digest_size=5).hexdigest()}"
    return folder / f"{stem}{writer.suffix}"


def distinct_ids(documents: Iterable[Document]) -> Iterator[Document]:
    """A second `story` becomes `story-2`. Letter case does not count, as in many file systems."""
    uses: dict[str, int] = {}
    warned = False
    for document in documents:
        id, key = document.id, " ".join(document.id.casefold().split())
        while (new := " ".join(id.casefold().split())) in uses:
            uses[key] += 1
            id = f"{document.id}-{uses[key]}"
        uses[new] = 1
        if id != document.id and not warned:
            warned = True
            warn(f"{document.place} repeats an id, and is written as `{id}`; so are any more, numbered on")
        yield replace(document, id=id)


@contextmanager
def open_output(
    writer: Writer, output: Path | None, *, inputs: Sequence[str | Path] = (), keep: int | None = None
) -> Iterator[Write]:
    """Yields the function that writes one document, and warns once of each thing that the format loses.

    A file appears whole when the block ends well, or not at all. With `keep`, for formats of
    one line a document, each is added at once after that many bytes of the file.
    """
    guard = overwrite_guard(input_files(inputs) if output else ())
    reported: set[str] = set()

    def report(rendered: Rendered) -> None:
        if new := [loss for loss in dict.fromkeys(rendered.losses) if loss not in reported]:
            reported.update(new)
            warn(f"`--to {writer.name}` cannot hold: {'; '.join(new)}")

    if output and is_folder(output, writer):
        folder = output

        def write_apart(rendered: Rendered) -> None:
            _write_file(file_in(folder, rendered.id, writer), rendered, guard)
            report(rendered)

        yield write_apart
    elif writer.one_per_file:
        held: list[Rendered] = []

        def hold(rendered: Rendered) -> None:
            if held or (output is None and rendered.plain_text is not None):
                raise CorefError(f"`--to {writer.name}` writes files for each document; add `-o FOLDER/`")
            held.append(rendered)
            report(rendered)

        if output:
            guard(output)
        yield hold
        for rendered in held:
            if output:
                _write_file(output, rendered, guard)
            else:
                _print(rendered.header + rendered.text)
    else:
        with ExitStack() as stack:
            if output:
                guard(output)
            put = (
                stack.enter_context(_replacing(output) if keep is None else _appending(output, keep))
                if output
                else _print
            )
            stream = _Stream(writer, put, on_screen=output is None and sys.stdout.isatty())
            yield lambda rendered: report(stream.write(rendered))


class _Stream:
    """Documents one after another, under the header of the first."""

    def __init__(self, writer: Writer, put: Callable[[str], object], *, on_screen: bool) -> None:
        self._writer, self._put, self._on_screen = writer, put, on_screen
        self._header: str | None = None
        self._gap = ""

    def write(self, rendered: Rendered) -> Rendered:
        if self._header is None:
            self._header = self._gap = rendered.header
        elif rendered.header != self._header and self._writer.conform:
            rendered = self._writer.conform(rendered, self._header)
        text = rendered.text
        if self._on_screen and self._writer.name != "terminal":
            text = harmless(text).removesuffix("\n") + "\n"
        self._put(self._gap + text)
        self._gap = "" if not self._writer.spaced else "\n" if text.endswith("\n") else "\n\n"
        return rendered


def _print(text: str) -> None:
    """UTF-8 whatever the locale, and no line ending translated, so that offsets hold."""
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
    else:
        sys.stdout.write(text)
    sys.stdout.flush()


def _write_file(path: Path, rendered: Rendered, guard: Callable[[Path], None]) -> None:
    files = {path: rendered.header + rendered.text}
    if rendered.plain_text is not None:
        if path.suffix.lower() != ".ann":
            raise CorefError(f"{path}: brat's annotations go in NAME.ann; name one, or a folder")
        # The text goes first, so that annotations mean a finished document.
        files = {path.with_suffix(".txt"): rendered.plain_text} | files
    for file in files:
        guard(file)
    for file, text in files.items():
        with atomic_write(file) as stream:
            stream.write(text)


@contextmanager
def _replacing(path: Path) -> Iterator[Callable[[str], object]]:
    with atomic_write(path) as stream:
        yield stream.write


@contextmanager
def _appending(path: Path, size: int) -> Iterator[Callable[[str], object]]:
    """An earlier file stays as it is until the first new line is ready."""

    def put(text: str) -> None:
        nonlocal size
        data = text.encode()
        if not size:
            with atomic_write_bytes(path) as stream:
                stream.write(data)
        else:
            try:
                with path.open("ab") as stream:
                    stream.truncate(size)
                    stream.write(data)
            except BaseException as error:
                os.truncate(path, size)  # Ctrl-C or a full disk leaves no half of a line.
                if isinstance(error, OSError):
                    raise CorefError(f"{path}: cannot be written: {error.strerror}") from None
                raise
        size += len(data)

    yield put
    put("")
