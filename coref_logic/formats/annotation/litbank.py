"""LitBank's own stand-off files: `MENTION` and `COREF` lines, over a text with a sentence a line."""

import re
from collections.abc import Sequence
from contextlib import suppress

from coref_logic.document import Document, Mention, Sentence, Source, Span
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.building import default_id, gather_entities

LINE = re.compile(r"(MENTION|COREF|COP|APPOS|QUOTE|ATTRIB)\s+(\S+)\s+(.+)")
_PLACE = re.compile(r"(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(.+?)\s+(\S+)\s+\S+")
_WORD = re.compile(r"\S+")


def read(lines: Sequence[str], text: str, path: str) -> Document:
    words = [[w.span() for w in _WORD.finditer(text, *line.span())] for line in re.finditer(".*\n?", text)]
    mentions: dict[str, tuple[Mention, str]] = {}
    labels: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        kind, id, rest = found.groups() if (found := LINE.fullmatch(line)) else (line, "", "")
        if kind == "MENTION":
            mentions[id] = _mention(rest, words, text, f"{path}:{number}")
        elif kind == "COREF":
            labels[id] = rest
        elif kind in ("COP", "APPOS"):
            warn(f"{path}: `COP` and `APPOS` links are not identity in LitBank, and are left out")
        elif kind:
            raise CorefError(
                f"{path}:{number}: no `MENTION` or `COREF` line; give LitBank's coreference file"
            )
    if unknown := sorted(labels.keys() - mentions.keys()):
        raise CorefError(f"{path}: no mention is called {quoted(unknown[0])}; mend its `COREF` line")
    groups: dict[str, list[Mention]] = {}
    types: dict[str, str] = {}
    for id, (mention, type) in mentions.items():
        groups.setdefault(labels.get(id, id), []).append(mention)
        types.setdefault(labels.get(id, id), type)
    sentences = tuple(Sentence(tuple(spans)) for spans in words if spans)
    source = Source(path, 1, "brat")
    return Document(default_id(path), text, sentences, gather_entities(groups, types), source=source)


def _mention(cells: str, words: Sequence[Sequence[Span]], text: str, place: str) -> tuple[Mention, str]:
    """From the first sentence and word, the last sentence and word, the text, the type and the kind."""
    if found := _PLACE.fullmatch(cells):
        with suppress(IndexError):
            start, end = words[int(found[1])][int(found[2])][0], words[int(found[3])][int(found[4])][1]
            if text[start:end].split() == found[5].split():
                return Mention(start, end, text[start:end]), found[6]
    raise CorefError(f"{place}: the text has other words at this mention; restore the annotated `.txt`")
