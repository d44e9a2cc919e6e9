"""Our own JSON: one object for each document, which holds everything and reads back the same; or one
for each of its chunks.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, get_args

from coref_logic.document import (
    Chunk,
    Document,
    Entity,
    Markup,
    Mention,
    MentionKind,
    Quotation,
    Replacement,
    Sentence,
    Source,
    Span,
)
from coref_logic.errors import CorefError, quoted
from coref_logic.formats.building import leave_out_empty, text_order
from coref_logic.formats.rendering import Detail, Rendered, lost, passed_through

VERSION = 1
_KEYS = (
    *("version", "id", "text", "resolved", "entities", "replacements"),
    *("quotations", "checksum", "markup", "sentences", "lone_names"),
)
_Json = Mapping[str, Any]


def json_line(value: object) -> str:
    """One line even for tools that break lines at Unicode's separators."""
    line = json.dumps(value, ensure_ascii=False, default=str)
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line) + "\n"


def render(document: Document) -> Rendered:
    losses = lost(document, *set(Detail) - {Detail.COLUMNS})
    return Rendered(document.id, json_line(to_json(document)), losses=losses)


def to_json(document: Document) -> dict[str, object]:
    entities, sentences, lone = document.entities, document.sentences, document.lone_names
    return {
        "version": VERSION,
        **_fields(document, "id", "text", "resolved"),
        "entities": None if entities is None else [_entity_json(entity) for entity in entities],
        "replacements": list(map(_replacement_json, document.replacements)),
        "quotations": [asdict(quotation) for quotation in document.quotations],
        "checksum": document.checksum,
        **({} if lone is None else {"lone_names": list(map(_entity_json, lone))}),
        **_present(document, "markup"),
        **passed_through(document.fields, _KEYS),
        "sentences": sentences
        and [_fields(s, "words") | _present(s, "speaker", "addressee") for s in sentences],
    }


def render_chunks(document: Document) -> Rendered:
    return Rendered(document.id, "".join(map(json_line, chunks_json(document))))


def chunks_json(document: Document) -> list[dict[str, object]]:
    if document.chunks is None:
        raise CorefError(f"{document.place} has no chunks; make them with `coref-logic resolve --to chunks`")
    return [_chunk_json(chunk) for chunk in document.chunks]


def _chunk_json(chunk: Chunk) -> dict[str, object]:
    ours = {
        **_fields(chunk, "id", "document", "start", "end", "text", "original", "context"),
        "entities": [
            {"id": id, "name": name, "confidence": chunk.confidences.get(id)}
            | ({"global_id": chunk.global_ids[id]} if chunk.global_ids.get(id) else {})
            for id, name in chunk.entities.items()
        ],
        "replacements": list(map(_replacement_json, chunk.replacements)),
    }
    return ours | passed_through(chunk.fields, ours)


def _replacement_json(replacement: Replacement) -> dict[str, object]:
    confidence = {} if replacement.confidence is None else {"confidence": replacement.confidence}
    return {"old": replacement.old, "new": replacement.new, "entity": replacement.entity, **confidence}


def _entity_json(entity: Entity) -> dict[str, object]:
    return {
        **_fields(entity, "id", "name"),
        **_present(entity, "global_id", "global_name", "type", "gender", "members", "auxiliary"),
        "mentions": [
            _fields(mention, "start", "end", "text", "head", "antecedent", "rules", "confidence")
            | _present(mention, "kind", "possessive", "core", "name", "minimal", "optional")
            for mention in entity.mentions
        ],
    }


def _fields(record: object, *names: str) -> dict[str, object]:
    return {name: getattr(record, name) for name in names}


def _present(record: object, *names: str) -> dict[str, object]:
    """The fields that are written only where they have a value."""
    return {name: value for name in names if (value := getattr(record, name))}


def is_ours(record: _Json) -> bool:
    """Other records may have fields called `version` or `entities` too, but not of this shape."""
    entities = record.get("entities", False)
    if isinstance(entities, list) and entities:
        return all(isinstance(entity, dict) and "mentions" in entity for entity in entities) and (
            "version" in record or isinstance(entities[0]["mentions"], list)
        )
    return entities in (None, []) and type(record.get("version")) is int


def from_json(record: _Json, id: str, source: Source) -> Document:
    if record.get("version", VERSION) != VERSION:
        raise CorefError(f"{source}: version {quoted(record['version'])} is unknown; upgrade coref-logic")
    try:
        return _document(record, id, source)
    except KeyError as error:
        raise CorefError(f"{source}: the field {quoted(error.args[0])} is missing; add it") from None
    except ValueError as error:
        raise CorefError(f"{source}: {error}; see docs/formats.md for the layout") from None


def _typed(record: _Json, name: str, *kinds: type) -> Any:
    """A field that may be absent."""
    value = record.get(name)
    if value is not None and type(value) not in kinds:
        raise ValueError(f"`{name}` cannot be {quoted(value)}")
    return value


def _list(record: _Json, name: str, kind: type) -> list[Any]:
    values = _typed(record, name, list) or []
    if any(type(value) is not kind for value in values):
        raise ValueError(f"`{name}` cannot be {quoted(values)}")
    return values


def _choice(record: _Json, name: str, choices: object) -> Any:
    if record.get(name) not in (None, *get_args(choices)):
        raise ValueError(f"`{name}` cannot be {quoted(record[name])}")
    return record.get(name)


def checked_span(value: object, text: str) -> Span:
    match value:
        case [int(start), int(end)] if 0 <= start < end <= len(text):
            return (int(start), int(end))
    raise ValueError(f"{quoted(value)} is not a span of the text, which has {len(text):,} characters")


def _optional_span(record: _Json, name: str, text: str) -> Span | None:
    return None if record.get(name) is None else checked_span(record[name], text)


def _document(record: _Json, id: str, source: Source) -> Document:
    text, resolved = _typed(record, "text", str), _typed(record, "resolved", str)
    if text is None:
        raise KeyError("text")
    entities, lone = (
        [_entity(e, number, text, source) for number, e in enumerate(_list(record, name, dict), 1)]
        for name in ("entities", "lone_names")
    )
    if len({entity.id for entity in (*entities, *lone)}) < len(entities) + len(lone):
        raise ValueError("two entities have the same `id`")
    known = {entity.id for entity in entities if entity.mentions}
    for entity in entities:
        if not known.issuperset(entity.members) or entity.id in entity.members:
            raise ValueError(f"the `members` of entity {entity.id} must be the ids of other entities")
    sentences = tuple(
        Sentence(
            tuple(checked_span(word, text) for word in _list(s, "words", list)),
            _typed(s, "speaker", str),
            _typed(s, "addressee", str),
        )
        for s in _list(record, "sentences", dict)
    )
    edges = [edge for sentence in sentences for word in sentence.words for edge in word]
    if edges != sorted(edges) or not all(sentence.words for sentence in sentences):
        raise ValueError("each sentence needs `words`, in the order of the text")
    return Document(
        id,
        text,
        sentences=None if record.get("sentences") is None else sentences,
        entities=None if record.get("entities") is None else tuple(e for e in entities if e.mentions),
        quotations=tuple(_quotation(q, text) for q in _list(record, "quotations", dict)),
        resolved=resolved,
        replacements=tuple(
            Replacement(
                checked_span(r["old"], text),
                checked_span(r["new"], resolved or ""),
                _typed(r, "entity", int),
                _typed(r, "confidence", int, float),
            )
            for r in _list(record, "replacements", dict)
        ),
        checksum=_typed(record, "checksum", str),
        markup=_choice(record, "markup", Markup),
        fields={name: value for name, value in record.items() if name not in _KEYS},
        source=source,
        lone_names=None if record.get("lone_names") is None else tuple(e for e in lone if e.mentions),
    )


def _quotation(record: _Json, text: str) -> Quotation:
    return Quotation(
        *checked_span([record["start"], record["end"]], text),
        speaker=_optional_span(record, "speaker", text),
        addressee=_optional_span(record, "addressee", text),
        rules=tuple(_list(record, "rules", str)),
        confidence=_typed(record, "confidence", int, float),
    )


def _entity(record: _Json, number: int, text: str, source: Source) -> Entity:
    given = _list(record, "mentions", dict)
    mentions = sorted((_mention(m, text) for m in given if m["start"] != m["end"]), key=text_order)
    if len(mentions) < len(given):
        leave_out_empty(source)
    id = _typed(record, "id", int)
    if id is not None and id < 0:
        raise ValueError(f"`id` cannot be {quoted(id)}")
    name = _typed(record, "name", str) or ""
    return Entity(
        number if id is None else id,
        tuple(mentions),
        name,
        _typed(record, "type", str),
        members=tuple(dict.fromkeys(_list(record, "members", int))),
        auxiliary=len(mentions) == 1 and bool(_typed(record, "auxiliary", bool)),
        gender=_typed(record, "gender", str),
        global_id=_typed(record, "global_id", str),
        global_name=_typed(record, "global_name", str),
    )


def _mention(record: _Json, text: str) -> Mention:
    start, end = checked_span([record["start"], record["end"]], text)
    if record.get("text") not in (None, text[start:end]):
        raise ValueError(
            f"the text at {start}-{end} is {quoted(text[start:end])}, not {quoted(record['text'])}"
        )
    return Mention(
        start,
        end,
        text[start:end],
        head=_optional_span(record, "head", text),
        antecedent=_optional_span(record, "antecedent", text),
        rules=tuple(_list(record, "rules", str)),
        confidence=_typed(record, "confidence", int, float),
        kind=_choice(record, "kind", MentionKind),
        possessive=bool(record.get("possessive")),
        core=_optional_span(record, "core", text),
        minimal=tuple(checked_span(span, text) for span in _list(record, "minimal", list)),
        optional=bool(record.get("optional")),
        name=_optional_span(record, "name", text),
    )
