"""Records with a text among other fields, and CSV or TSV files of them."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from coref_logic.document import Document, Mention, Source
from coref_logic.errors import CorefError, quoted
from coref_logic.formats.building import Results, attempt, default_id, gather_entities
from coref_logic.formats.native import checked_span
from coref_logic.formats.rendering import Detail, Rendered, lost, passed_through
from coref_logic.system.spreadsheet import Row, column_key, format_rows, read_rows, unguard

_SPANS = "entity_spans"
_HINT = "name the one with the text by `--text-field`"


@dataclass(frozen=True, slots=True)
class FieldNames:
    """The fields that the user chose; None leaves the usual name."""

    text: str | None = None
    id: str | None = None


def find_field(record: Mapping[str, object], wanted: str) -> str | None:
    if wanted in record:
        return wanted
    return next((name for name in record if column_key(name) == column_key(wanted)), None)


def _missing(record: Mapping[str, object], wanted: str, source: Source, hint: str) -> CorefError:
    others = ", ".join(map(quoted, list(record)[:12])) or "none"
    return CorefError(f"{source}: no field {quoted(wanted)} among {others}; {hint}")


def take_id(record: dict[str, object], chosen: str | None, source: Source) -> str | None:
    """Remove the record's id from it."""
    name = find_field(record, chosen) if chosen else find_field(record, "doc_key") or find_field(record, "id")
    if chosen and name is None:
        raise _missing(record, chosen, source, "check `--id-field`")
    value = None if name is None else record.pop(name)
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def record_document(record: dict[str, object], source: Source, unnamed: str, names: FieldNames) -> Document:
    name = find_field(record, names.text or "text")
    if name is None:
        raise _missing(record, names.text or "text", source, _HINT)
    text = record[name]
    if not isinstance(text, str):
        raise CorefError(f"{source}: {quoted(name)} is {quoted(json.dumps(text))}, not a string; give a text")
    id = take_id(record, names.id, source)
    record.pop(name, None)
    return Document(id or unnamed, text, fields=record, source=source)


def read(lines: Iterable[str], path: str, names: FieldNames) -> Results:
    required = [names.text or "text", *filter(None, [names.id])]
    hint = "check `--text-field` and `--id-field`" if names.id else _HINT
    for number, row in enumerate(read_rows(lines, path, required, hint), 1):
        yield row if isinstance(row, CorefError) else attempt(_row_document, row, path, number, names)


def _row_document(row: Row, path: str, number: int, names: FieldNames) -> Document:
    source, record = Source(path, row.line, "csv"), dict[str, object](row.cells)
    if _SPANS not in record or names.text not in (None, "text"):
        return record_document(record, source, default_id(path, number), names)
    spans, resolved = str(record.pop(_SPANS)), str(record.pop("resolved", ""))
    document = record_document(record, source, default_id(path, number), names)
    if not spans.strip():
        return document
    try:
        text = document.text
        clusters = [[checked_span(span, text) for span in cluster] for cluster in json.loads(spans)]
    except (ValueError, TypeError, RecursionError):
        raise CorefError(f"{source}: `{_SPANS}` does not list spans of this text; mend or empty it") from None
    groups = {str(n): [Mention(a, b, text[a:b]) for a, b in spans] for n, spans in enumerate(clusters, 1)}
    return replace(document, entities=gather_entities(groups), resolved=resolved or None)


def render(document: Document, delimiter: str) -> Rendered:
    ours: dict[str, object] = {}
    if document.resolved is not None:
        ours["resolved"] = document.resolved
    if document.entities is not None:
        ours[_SPANS] = [[mention.span for mention in entity.mentions] for entity in document.chains]
    fields = passed_through(document.fields, ("id", "text", _SPANS, *ours))
    record = {"id": document.id, "text": document.text, **fields, **ours}
    cells = (
        v if v is None or isinstance(v, str) else json.dumps(v, ensure_ascii=False) for v in record.values()
    )
    losses = lost(document, Detail.ENTITIES, Detail.RESOLVED, Detail.FIELDS)
    return Rendered(document.id, format_rows([cells], delimiter), format_rows([record], delimiter), losses)


def conform(rendered: Rendered, header: str, delimiter: str) -> Rendered:
    """Rows stream out, so the first record has settled the columns."""
    csv.field_size_limit(max(csv.field_size_limit(), len(rendered.text)))
    columns, names, cells = (
        [unguard(cell) for cell in next(csv.reader(io.StringIO(line, newline=""), delimiter=delimiter))]
        for line in (header, rendered.header, rendered.text)
    )
    record = dict(zip(names, cells, strict=True))
    row = format_rows([[record.pop(name, None) for name in columns]], delimiter)
    losses = [f"the field {quoted(name)}, which the first record lacks" for name in record]
    return Rendered(rendered.id, row, header, (*rendered.losses, *losses))
