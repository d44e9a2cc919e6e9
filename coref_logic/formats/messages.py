"""A list of messages as one document, and the same list again with its words resolved.

The list stays among the document's fields, so it can be written back from a stored result too.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from coref_logic.document import Document, Source, Span, to_resolved_offset
from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.formats.building import transcript
from coref_logic.formats.native import json_line
from coref_logic.formats.rendering import Rendered

Message = Mapping[str, Any]
CONTEXT_WORDS = 600
"""How far back the newest messages look."""
OPENING_WORDS = 150
"""They see the start of the conversation too, where people say who they are."""

# As chat APIs, ShareGPT and WhisperX name them. The first that is present counts.
_LISTS = ("messages", "conversations", "conversation", "segments")
_SPEAKERS = ("name", "speaker", "role", "from", "author", "sender", "user")
_WORDS = ("content", "text", "value", "parts", "message")
_THREADS = ("conversation_id", "session_id", "thread_id", "chat_id")
_PROGRAMS = ("tool", "function")
_EXAMPLE = '{"role": "user", "content": "…"}'


def is_plainly_one(record: object) -> bool:
    """Whether it is a chat API's message, and no record with a text of its own."""
    return (
        isinstance(record, dict)
        and "role" in record
        and "text" not in record
        and bool(record.keys() & {"content", "parts", "tool_calls"})
    )


def thread_of(record: Message) -> object:
    return next((record[key] for key in _THREADS if key in record), None)


def has_speakers(messages: object) -> bool:
    return isinstance(messages, list) and any(isinstance(each, dict) and _speaker(each) for each in messages)


def list_key(record: Message) -> str | None:
    return next((key for key in _LISTS if isinstance(record.get(key), list)), None)


def to_document(record: dict[str, Any], source: Source | None = None) -> Document:
    """`record` holds the list, under one of its usual names."""
    messages = record[list_key(record) or "messages"]
    for number, message in enumerate(messages, 1):
        _check(message, f"{source}: message {number}" if source else f"message {number}")
    text, _ = transcript((speaker, holder[key]) for speaker, holder, key in _texts(messages))
    return Document("", f"{text}\n", markup="transcript", fields=record, source=source)


def conversation(messages: Sequence[Message], newest: int | None = None) -> Document:
    """With `newest`, of the earlier messages only a bounded share is even looked at."""
    if isinstance(messages, str | bytes) or not isinstance(messages, Sequence):
        raise CorefError(
            f"the messages are of type `{type(messages).__name__}`; give a list like [{_EXAMPLE}]"
        )
    if newest is not None and newest < 1:
        raise CorefError(f"`newest` cannot be {quoted(newest)}; give 1 or more")
    kept = list(messages) if newest is None else _with_context(messages, newest)
    return replace(to_document({"messages": kept}), id="messages")


def _with_context(messages: Sequence[Message], newest: int) -> list[Message]:
    first = max(len(messages) - newest, 0)
    recent = _within(messages, range(first - 1, -1, -1), CONTEXT_WORDS, at_least=1)
    opening = _within(messages, range(first - len(recent)), OPENING_WORDS, at_least=0)
    return [messages[n] for n in (*opening, *reversed(recent), *range(first, len(messages)))]


def resolved_messages(document: Document, newest: int | None = None) -> list[dict[str, Any]]:
    """Each with its other fields. A conversation that came as text gives each turn a `name` and `content`."""
    key = list_key(document.fields) if document.markup == "transcript" else None
    if key is None:
        if not (turns := to_prose(document.text, document.markup).turns):
            raise CorefError(
                f"{document.place} is no conversation, so it has no messages; give another `--to`"
            )
        said = ("\n".join(_resolved(document, span).strip() for span in turn.words) for turn in turns)
        return [
            {"name": turn.speaker.name, "content": words} for turn, words in zip(turns, said, strict=True)
        ]
    given: Any = document.fields[key]
    if to_document({key: given}, document.source).text != document.text:
        raise CorefError(f"{document.place} has a text that is not that of its `{key}`; resolve them again")
    messages = [deepcopy(dict(message)) for message in given]
    texts = list(_texts(messages))
    _, places = transcript((speaker, holder[key]) for speaker, holder, key in texts)
    for (_, holder, name), spans in zip(texts, places, strict=True):
        holder[name] = "".join(_resolved(document, span) for span in spans)
    return messages[-(newest or 0) :]


def render(document: Document) -> Rendered:
    """In the shape in which they came: a bare list, or one among other fields."""
    messages, key = resolved_messages(document), list_key(document.fields)
    if not document.fields or (document.source and document.source.format == "messages"):
        return Rendered(document.id, json_line(messages))
    return Rendered(
        document.id, json_line({"id": document.id, **document.fields, key or "messages": messages})
    )


def _check(message: object, place: str) -> None:
    if not isinstance(message, Mapping) or not message.keys() & {*_WORDS, "tool_calls"}:
        raise CorefError(f"{place} has no `content`; give messages like {_EXAMPLE}")
    if not isinstance(words := message.get(_words_key(message)), str | list | None):
        shown = quoted(json.dumps(words, default=str))
        raise CorefError(f"{place} has {shown} for its words; give a text or a list of parts")


def _words_key(message: Message) -> str:
    return next((key for key in _WORDS if key in message), "content")


def _speaker(message: Message) -> str | None:
    given = (message.get(key) for key in _SPEAKERS)
    name = next((each for each in given if each != "" and type(each) in (str, int)), None)
    return f"Speaker {name}" if isinstance(name, int) else name


def _texts(messages: Sequence[Any]) -> Iterator[tuple[str | None, Any, str | int]]:
    """Who says each text, and where it is kept. Pictures and the answers of tools are no one's words."""
    for message in messages:
        key = _words_key(message)
        places: list[tuple[Any, str | int]] = [(message, key)] if key in message else []
        if isinstance(parts := message.get(key), list):
            places = [
                (part, "text") if isinstance(part, Mapping) and "text" in part else (parts, number)
                for number, part in enumerate(parts)
            ]
        for holder, name in places if message.get("role") not in _PROGRAMS else ():
            if isinstance(holder[name], str) and holder[name].strip():
                yield _speaker(message), holder, name


def _within(messages: Sequence[Message], order: range, words: int, *, at_least: int) -> range:
    for count, number in enumerate(order):
        _check(messages[number], f"message {number + 1}")
        words -= 1 + sum(len(holder[key].split()) for _, holder, key in _texts([messages[number]]))
        if words < 0 and count >= at_least:
            return order[:count]
    return order


def _resolved(document: Document, span: Span) -> str:
    start, end = (to_resolved_offset(offset, document.replacements) for offset in span)
    return (document.resolved or document.text)[start:end]
