"""Records with a text among other fields: CSV and TSV files, and JSON.

JSON may also hold jsonlines, an annotation tool's export, messages or our own output, and is then
handed to its reader.
"""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice
from typing import Any

from coref_logic.document import Document, Source
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats import messages, native, slack
from coref_logic.formats.annotation import jsonlines, relations
from coref_logic.formats.building import Results, attempt, entities_at
from coref_logic.formats.rendering import Detail, Rendered, lost, passed_through
from coref_logic.system.files import CutLine, join_lines, whole_lines
from coref_logic.system.spreadsheet import Row, column_key, format_rows, read_rows, unguard

_SPANS = "entity_spans"
_TWO_WAYS = (
    "messages, but each `text` is read as a document; choose by `--from messages` or `--text-field text`"
)
_HINT = "name the one with the text by `--text-field`"

# NaN and Infinity are not JSON, and must not reach the output; 1e999 is read as the latter.
_DECODER = json.JSONDecoder(
    strict=False,
    parse_constant=lambda _: None,
    parse_float=lambda digits: number if math.isfinite(number := float(digits)) else None,
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SPACE = re.compile(r"[\s\ufeff]*")
_FENCE = re.compile(r"```\w*\s*")
_Values = Iterator[tuple[int, Any] | CorefError]


@dataclass(frozen=True, slots=True)
class FieldNames:
    """The fields that the user chose; None leaves the usual name."""

    text: str | None = None
    id: str | None = None


def _find_field(record: Mapping[str, object], wanted: str) -> str | None:
    if wanted in record:
        return wanted
    return next((name for name in record if column_key(name) == column_key(wanted)), None)


def _missing(record: Mapping[str, object], wanted: str, source: Source, hint: str) -> CorefError:
    others = ", ".join(map(quoted, list(record)[:12])) or "none"
    return CorefError(f"{source}: no field {quoted(wanted)} among {others}; {hint}")


def _take_id(record: dict[str, object], chosen: str | None, source: Source) -> str:
    """Remove the record's id from it."""
    name = (
        _find_field(record, chosen) if chosen else _find_field(record, "doc_key") or _find_field(record, "id")
    )
    if chosen and name is None:
        raise _missing(record, chosen, source, "check `--id-field`")
    value = None if name is None else record.pop(name)
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _record_document(record: dict[str, object], source: Source, names: FieldNames) -> Document:
    name = _find_field(record, names.text or "text")
    if name is None:
        raise _missing(record, names.text or "text", source, _HINT)
    text = record[name]
    if not isinstance(text, str):
        raise CorefError(f"{source}: {quoted(name)} is {quoted(json.dumps(text))}, not a string; give a text")
    id = _take_id(record, names.id, source)
    record.pop(name, None)
    return Document(id, text, fields=record, source=source)


def read_csv(lines: Iterable[str], path: str, names: FieldNames) -> Results:
    required = [names.text or "text", *filter(None, [names.id])]
    hint = "check `--text-field` and `--id-field`" if names.id else _HINT
    for row in read_rows(lines, path, required, hint):
        yield row if isinstance(row, CorefError) else attempt(_row_document, row, path, names)


def _row_document(row: Row, path: str, names: FieldNames) -> Document:
    source, record = Source(path, row.line, "csv"), dict[str, object](row.cells)
    column = _find_field(record, _SPANS)
    if column is None or names.text not in (None, "text"):
        return _record_document(record, source, names)
    spans, resolved = (
        str(record.pop(column)),
        str(record.pop(_find_field(record, "resolved") or "resolved", "")),
    )
    document = _record_document(record, source, names)
    if not spans.strip():
        return document
    try:
        clusters = jsonlines.character_spans(json.loads(spans), document.text, source)
    except (ValueError, TypeError, RecursionError):
        raise CorefError(f"{source}: `{_SPANS}` does not list spans of this text; mend or empty it") from None
    if doubt := jsonlines.misplaced(clusters, document.text):
        warn(f"{source}: in `{_SPANS}`, {doubt}; if the text was edited, empty that cell")
    return replace(document, entities=entities_at(clusters, document.text), resolved=resolved or None)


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


def read_json(lines: Iterable[str], path: str, names: FieldNames, *, as_messages: bool = False) -> Results:
    """Messages that follow each other are one conversation, unless `--text-field` makes each a document."""

    def conversation(value: tuple[int, Any] | CorefError) -> tuple[object, ...] | None:
        record = None if isinstance(value, CorefError) or names.text else value[1]
        if not isinstance(record, dict) or messages.list_key(record) or native.is_ours(record):
            return None
        if slack.is_message(record):
            return ("slack",)
        return (
            ("messages", messages.thread_of(record))
            if as_messages or messages.is_plainly_one(record)
            else None
        )

    for kind, values in groupby(_values(lines, path), key=conversation):
        if kind:
            numbers, records = zip(*(value for value in values if isinstance(value, tuple)), strict=True)
            yield attempt(_conversation, records, Source(path, numbers[0], "messages"))
            continue
        for value in values:
            if isinstance(value, CorefError):
                yield value
            else:
                yield attempt(_json_document, value[1], Source(path, value[0], "json"), names, as_messages)


def _conversation(records: Sequence[Any], source: Source) -> Document:
    is_slack = slack.is_message(records[0])
    return messages.to_document(
        {"messages": slack.to_messages(records, source) if is_slack else list(records)}, source
    )


def opens_with_object(line: str) -> bool:
    """Whether the line begins with a whole JSON object."""
    try:
        return isinstance(_DECODER.raw_decode(line.strip())[0], dict)
    except (ValueError, RecursionError):
        return False


def is_prose(start: str) -> bool:
    """Whether a text only opens with a JSON object, and goes on in words."""
    try:
        rest = start.lstrip()[_DECODER.raw_decode(start.lstrip())[1] :]
    except (ValueError, RecursionError):
        return False
    return bool(re.match(r"\s*+(?!,?\s*+(?:[\[{\ufeff]|\Z))", rest)) and not re.match(r".*\n(.*\n)?\{", rest)


def _values(lines: Iterable[str], path: str) -> _Values:
    # Markdown's fences come along when JSON is copied from a page or a chat.
    numbered = ((number, line) for number, line in enumerate(lines, 1) if not _FENCE.fullmatch(line))
    first, line = next(((number, line) for number, line in numbered if line.strip()), (1, ""))
    head = [(first, line)]
    if not opens_with_object(line) and not (isinstance(line, CutLine) and line.startswith("{")):
        head += islice(numbered, 3)
        if line.lstrip().startswith("[") or not any(x.startswith("{") for _, x in head[1:]):
            whole = join_lines(whole_lines(line for _, line in chain(head, numbered)), path)
            yield from _parse(whole, path, first, several_lines=True)
            return
    for number, line in chain(head, numbered):
        yield from (
            [line.fault] if isinstance(line, CutLine) else _parse(line, path, number, several_lines=False)
        )


def _parse(text: str, path: str, line: int, *, several_lines: bool) -> _Values:
    """The values in `text`, each with its line. An array gives its items."""

    def skip_space(at: int) -> int:
        return found.end() if (found := _SPACE.match(text, at)) else at

    at, counted = skip_space(0), 0
    in_array = text.startswith("[", at)
    at = skip_space(at + in_array)
    while at < len(text) or in_array:
        if in_array and text.startswith("]", at):
            in_array, at = False, skip_space(at + 1)
            continue
        line += text.count("\n", counted, at) * several_lines
        counted = at
        try:
            value, end = _DECODER.raw_decode(text, at)
            if _SURROGATE_ESCAPE.search(text, at, end):
                value = _without_surrogates(value, f"{path}:{line}")
        except json.JSONDecodeError as error:
            line += text.count("\n", at, error.pos) * several_lines
            cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
            yield CorefError(f"{path}:{line}: not valid JSON ({cause}); mend it, or give another `--from`")
            return
        except (ValueError, RecursionError):
            yield CorefError(f"{path}:{line}: JSON nested too deeply, or with an endless number; simplify it")
            return
        yield line, value
        at = skip_space(end)
        at = skip_space(at + text.startswith(",", at))


def _without_surrogates(value: object, place: str) -> object:
    """Half an emoji, as cutting a text short leaves it, cannot be written as UTF-8."""
    text, count = _SURROGATE.subn("\ufffd", json.dumps(value, ensure_ascii=False))
    if count:
        warn(f"{place}: half of a surrogate pair is read as U+FFFD")
    return _DECODER.decode(text)


def _is_annotated(record: dict[str, Any]) -> bool:
    return "sentences" in record and any(name.endswith("clusters") for name in record)


def _json_document(record: object, source: Source, names: FieldNames, as_messages: bool) -> Document:
    if isinstance(record, list) and record and all(map(messages.is_plainly_one, record)):
        return _conversation(record, replace(source, format="messages"))
    if not isinstance(record, dict):
        raise CorefError(f'{source}: not a JSON object; give one a line, like {{"id": "a", "text": "…"}}')
    if names.text in (None, "text") and native.is_ours(record):
        return native.from_json(record, _take_id(record, names.id, source), source)
    if "clusters_strings" in record and isinstance(record.get("text"), list):
        # fastcoref, given words: its offsets count those, and leave out the end.
        record["tokens"], record["span_clusters"] = record.pop("text"), record.pop("clusters", None)
    has_text = _find_field(record, "text") is not None
    if names.text is None and jsonlines.has_words(record) and (not has_text or _is_annotated(record)):
        id = _take_id(record, names.id, source) or jsonlines.take_document_id(record)
        return jsonlines.from_json(record, id, source)
    key = None if names.text else messages.list_key(record)
    if key and (as_messages or not has_text or messages.has_speakers(record.get("segments"))):
        return replace(messages.to_document(record, source), id=_take_id(record, names.id, source))
    if names.text is None and has_text and (key == "messages" or record.keys() & {"speaker", "role"}):
        warn(f"{source.path}: its records may be {_TWO_WAYS}")
    if not has_text and relations.is_label_studio_task(record):
        data = {**record["data"], "id": record["data"].get("id", record.get("id"))}
        chosen = replace(names, text=names.text or relations.text_key(record))
        return relations.with_label_studio(_record_document(data, source, chosen), record)
    return relations.with_prodigy(_record_document(record, source, names))
