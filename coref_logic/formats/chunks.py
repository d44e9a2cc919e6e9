"""Writes a document's chunks as JSON Lines."""

from coref_logic.document import Chunk, Document
from coref_logic.errors import CorefError
from coref_logic.formats.native import json_line, replacement_json
from coref_logic.formats.rendering import Rendered, passed_through


def render(document: Document) -> Rendered:
    return Rendered(document.id, "".join(map(json_line, to_json(document))))


def to_json(document: Document) -> list[dict[str, object]]:
    if document.chunks is None:
        raise CorefError(f"{document.place} has no chunks; make them with `coref-logic resolve --to chunks`")
    return [_record(chunk) for chunk in document.chunks]


def _record(chunk: Chunk) -> dict[str, object]:
    ours = {
        "id": chunk.id,
        "document": chunk.document,
        "start": chunk.start,
        "end": chunk.end,
        "text": chunk.text,
        "original": chunk.original,
        "entities": [{"id": id, "name": name} for id, name in chunk.entities.items()],
        "replacements": list(map(replacement_json, chunk.replacements)),
    }
    return ours | passed_through(chunk.fields, ours)
