"""Reads JSON Lines, or a JSON file, whose objects are plain records, jsonlines or our own output."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from coref_logic.document import Document, Source
from coref_logic.errors import CorefError, warn
from coref_logic.formats import native
from coref_logic.formats.annotation import jsonlines
from coref_logic.formats.building import Results, attempt, default_id
from coref_logic.formats.tabular.records import FieldNames, find_field, record_document, take_id
from coref_logic.system.files import CutLine, join_lines, whole_lines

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


def read(lines: Iterable[str], path: str, names: FieldNames) -> Results:
    for number, value in enumerate(_values(lines, path), 1):
        if isinstance(value, CorefError):
            yield value
        else:
            yield attempt(
                _document, value[1], Source(path, value[0], "json"), default_id(path, number), names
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


def _document(record: object, source: Source, unnamed: str, names: FieldNames) -> Document:
    if not isinstance(record, dict):
        raise CorefError(f'{source}: not a JSON object; give one a line, like {{"id": "a", "text": "…"}}')
    if names.text in (None, "text") and native.is_ours(record):
        return native.from_json(record, take_id(record, names.id, source) or unnamed, source)
    if "clusters_strings" in record and isinstance(record.get("text"), list):
        # fastcoref, given words: its offsets count those, and leave out the end.
        record["tokens"], record["span_clusters"] = record.pop("text"), record.pop("clusters", None)
    has_text = find_field(record, "text") is not None
    if names.text is None and jsonlines.has_words(record) and (not has_text or _is_annotated(record)):
        id = take_id(record, names.id, source) or jsonlines.take_document_id(record)
        return jsonlines.from_json(record, id or unnamed, source)
    return record_document(record, source, unnamed, names)
