"""The output formats, and the way from documents to standard output, a file or a folder.

Rendering and writing are apart. `writer.render(document)` is pure and can run in a worker
process; `open_output` gives the function that writes the results, in the order it gets them.
"""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from coref_logic.document import Document
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats import messages, native, records, result_tables, terminal
from coref_logic.formats.annotation import brat, conll, conllu_writer, gap, jsonlines, muc
from coref_logic.formats.overwriting import Guard, remember
from coref_logic.formats.rendering import Rendered, Writer, lost
from coref_logic.formats.terminal import harmless
from coref_logic.system.files import atomic_write, atomic_write_bytes


def _render_text(document: Document) -> Rendered:
    return Rendered(document.id, document.text, losses=lost(document))


def _render_resolved(document: Document) -> Rendered:
    if document.resolved is None:
        raise CorefError(f"{document.place} has no resolved text; make it with `coref-logic resolve`")
    return Rendered(document.id, document.resolved)


def _records_writer(name: str, delimiter: str) -> Writer:
    render, conform = (partial(step, delimiter=delimiter) for step in (records.render, records.conform))
    return Writer(name, f".{name}", render, conform=conform)


WRITERS = {
    writer.name: writer
    for writer in (
        Writer("terminal", ".txt", partial(terminal.render, colour=False), spaced=True),
        Writer("json", ".json", native.render),
        Writer("jsonlines", ".jsonlines", jsonlines.render, needs_words=True),
        Writer("conll", ".conll", conll.render, needs_words=True, needs_distinct_ids=True),
        Writer("conllu", ".conllu", conllu_writer.render, needs_words=True, needs_distinct_ids=True),
        Writer("muc", ".sgml", muc.render, needs_distinct_ids=True),
        Writer("brat", ".ann", brat.render, one_per_file=True),
        Writer("resolved", ".txt", _render_resolved, spaced=True),
        Writer("chunks", ".jsonl", native.render_chunks),
        Writer("messages", ".jsonl", messages.render),
        Writer("text", ".txt", _render_text, spaced=True),
        _records_writer("csv", ","),
        _records_writer("tsv", "\t"),
        Writer("mentions", ".csv", result_tables.render_mentions),
        Writer("entities", ".csv", result_tables.render_entities),
        Writer("quotations", ".csv", result_tables.render_quotations),
        Writer("cast", ".csv", result_tables.render_cast, one_per_file=True),
        Writer("characters", ".csv", result_tables.render_characters),
        Writer("network", ".csv", result_tables.render_network),
        Writer("gap", ".tsv", gap.render),
    )
}
_ALIASES = {"jsonl": "json", "txt": "text", "sgml": "muc"}
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)", re.IGNORECASE)


def format_name(format: str) -> str:
    """The name in WRITERS for a format as a user may spell it."""
    return _ALIASES.get(format.lower(), format.lower())


def writer_for(format: str, output: Path | None = None, *, extra: Iterable[Writer] = ()) -> Writer:
    """The writer of that name, among ours and `extra`. The terminal view is coloured only on a terminal."""
    writers = WRITERS | {writer.name: writer for writer in extra}
    name = format_name(format)
    if name not in writers:
        raise CorefError(f"cannot write {quoted(format)}; choose from {', '.join(writers)}")
    if name == "terminal" and output is None and terminal.wants_colour():
        return replace(writers[name], render=partial(terminal.render, colour=True))
    return writers[name]


def format_for(output: Path | None, default: str) -> str:
    """The format that an output's extension names, for when the user names none."""
    suffix = output.suffix.lower().removeprefix(".") if output else ""
    name = {"jsonl": "json", "sgml": "muc", "sgm": "muc", "ann": "brat"}.get(suffix, suffix)
    return name if name in WRITERS or name == "html" else default


def prepared(documents: Iterable[Document], writer: Writer, output: Path | None) -> Iterator[Document]:
    """The documents, with repeated ids told apart where the format or a folder needs that."""
    distinct = writer.needs_distinct_ids or is_folder(output, writer)
    return distinct_ids(documents) if distinct else iter(documents)


def write_documents(
    documents: Iterable[Document],
    format: str | Writer,
    output: Path | None = None,
    *,
    guard: Guard | None = None,
    split: Callable[[Document], Document] | None = None,
    on_error: Callable[[CorefError], None] | None = None,
) -> None:
    """Write to standard output, a file or a folder, over nothing that the guard protects.

    `split` finds the words of raw text, for the formats that need them. With `on_error`, a
    document that cannot be written is reported to it and the rest go on.
    """
    writer = writer_for(format, output) if isinstance(format, str) else format
    with open_output(writer, output, guard or Guard()) as write:
        written = failed = False
        for document in prepared(documents, writer, output):
            if split and writer.needs_words and document.sentences is None:
                document = split(document)
            try:
                rendered = writer.render(document)
            except CorefError as error:
                if on_error is None:
                    raise
                on_error(error)
                failed = True
            else:
                write(rendered)
                written = True
        if output and failed and not written:
            raise CorefError(f"{output}: left as it was, since no document could be written")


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
    writer: Writer, output: Path | None, guard: Guard, *, keep: int | None = None
) -> Iterator[Callable[[Rendered], None]]:
    """Yields the function that writes one document, and warns once of each thing that the format loses.

    A file appears whole when the block ends well, or not at all. With `keep`, for formats of
    one line a document, each is added at once after that many bytes of the file.
    """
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
            guard.check(output)
        yield hold
        for rendered in held:
            if output:
                _write_file(output, rendered, guard)
            else:
                _print(rendered.header + rendered.text)
    else:
        with ExitStack() as stack:
            put: Callable[[str], object] = _print
            if output:
                stack.enter_context(guard.replacing(output))
                if keep is None:
                    put = stack.enter_context(atomic_write(output)).write
                else:
                    put = stack.enter_context(_appending(output, keep))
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


def _write_file(path: Path, rendered: Rendered, guard: Guard) -> None:
    files = {path: rendered.header + rendered.text}
    if rendered.plain_text is not None:
        if path.suffix.lower() != ".ann":
            raise CorefError(f"{path}: brat's annotations go in NAME.ann; name one, or a folder")
        # The text goes first, so that annotations mean a finished document.
        files = {path.with_suffix(".txt"): rendered.plain_text} | files
    for file in files:
        guard.check(file)
    for file, text in files.items():
        with guard.replacing(file), atomic_write(file) as stream:
            stream.write(text)


@contextmanager
def _appending(path: Path, size: int) -> Iterator[Callable[[str], object]]:
    """An earlier file stays as it is until the first new line is ready."""

    def put(text: str) -> None:
        nonlocal size
        data = text.encode()
        if not size:
            with atomic_write_bytes(path) as stream:
                stream.write(data)
            remember(path)  # If the run stops, only its journal can vouch for the lines after this one.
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
