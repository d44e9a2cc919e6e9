"""The output formats, and the way from documents to standard output, a file or a folder.

Rendering and writing are apart. `writer.render(document)` is pure and can run in a worker
process; `open_output` gives the function that writes the results, in the order it gets them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from coref_logic.document import Document
from coref_logic.errors import CorefError, quoted
from coref_logic.formats import chunks, native, records, terminal
from coref_logic.formats.annotation import brat, conll, conllu_writer, gap, jsonlines, muc
from coref_logic.formats.destinations import distinct_ids, is_folder, open_output
from coref_logic.formats.rendering import Rendered, Writer, lost
from coref_logic.formats.tabular import character_tables, result_tables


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
        Writer("chunks", ".jsonl", chunks.render),
        Writer("text", ".txt", _render_text, spaced=True),
        _records_writer("csv", ","),
        _records_writer("tsv", "\t"),
        Writer("mentions", ".csv", result_tables.render_mentions),
        Writer("entities", ".csv", result_tables.render_entities),
        Writer("quotations", ".csv", result_tables.render_quotations),
        Writer("cast", ".csv", character_tables.render_cast, one_per_file=True),
        Writer("characters", ".csv", character_tables.render_characters),
        Writer("network", ".csv", character_tables.render_network),
        Writer("gap", ".tsv", gap.render),
    )
}
_ALIASES = {"jsonl": "json", "txt": "text", "sgml": "muc"}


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
    inputs: Sequence[str | Path] = (),
    split: Callable[[Document], Document] | None = None,
    on_error: Callable[[CorefError], None] | None = None,
) -> None:
    """Write to standard output, a file or a folder, never over one of `inputs`.

    `split` finds the words of raw text, for the formats that need them. With `on_error`, a
    document that cannot be written is reported to it and the rest go on.
    """
    writer = writer_for(format, output) if isinstance(format, str) else format
    with open_output(writer, output, inputs=inputs) as write:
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
