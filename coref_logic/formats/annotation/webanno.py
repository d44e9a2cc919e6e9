"""Reads WebAnno TSV 3, which INCEpTION writes: chains, or spans joined by relations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from coref_logic.document import Document, Mention, Source
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.building import IDENTITY, NOT_IDENTITY, Layout, closure, gather_entities

HEADER = re.compile(r'\s*"?#FORMAT=WebAnno TSV', re.IGNORECASE)
_LAYER = re.compile(r"#T_(SP|CH|RL)=(\S+)")
_ROW = re.compile(r"([0-9]+-[0-9]+)(\.[0-9]+)?\s+([0-9]{1,9})-([0-9]{1,9})\s(.+)")
_STACKED = re.compile(r"(?>(?:\\.|[^|\\])+)")
_NUMBERED = re.compile(r"(.*?)(?:(?<!\\)\[([0-9]+)(?:_([0-9]+))?\])?")
_WIDEST_GAP = 100


@dataclass(frozen=True, slots=True)
class _Layer:
    kind: str
    name: str
    first: int
    last: int
    """Its columns, counted from the word's. A relation's last holds the word that it comes from."""
    base: str
    """For relations, the layer of the spans that they join."""


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    id: str
    word: int
    cells: Sequence[str]

    def values(self, column: int) -> list[tuple[str, str, str]]:
        """The cell's annotations, each with the one or two numbers in its brackets."""
        found = (_NUMBERED.fullmatch(item) for item in _STACKED.findall(self.cells[column]))
        return [(_unescaped(f[1]), f[2] or "0", f[3] or "0") for f in found if f and f[0] != "_"]


def read(lines: Iterable[str], path: str) -> Document:
    layers: list[_Layer] = []
    rows: list[_Row] = []
    layout, done = Layout(), 0
    for number, line in enumerate(map(str.strip, lines), 1):
        width = layers[-1].last + 1 if layers else 1
        if layer := _LAYER.match(line):
            name, *features = layer[2].rstrip("|").split("|")
            base = features[-1].removeprefix("BT_") if features else ""
            layers.append(_Layer(layer[1], name, width, width + max(len(features), 1) - 1, base))
        elif not line:
            layout.end_sentence()
        elif not line.startswith(("#", '"#')):
            row = _ROW.fullmatch(line)
            cells = row[5].split("\t" if "\t" in line else None) if row else []
            if not row or len(cells) != width:
                raise CorefError(
                    f"{path}:{number}: expected {width + 2} columns of WebAnno TSV 3; export it anew"
                )
            if not row[2]:
                gap = min(int(row[3]) - done, _WIDEST_GAP)
                layout.gap, done = ("\n" if gap > 1 and row[1].endswith("-1") else " ") * gap, int(row[4])
                layout.add_word(_unescaped(cells[0]))
            elif layout.words:
                warn(f"{path}: a mention of part of a word is read as the whole word")
            rows.append(_Row(number, row[1] + (row[2] or ""), max(len(layout.words) - 1, 0), cells))
    layout.end_sentence()
    document = Document("", layout.text(), tuple(layout.sentences), source=Source(path, 1, "webanno"))
    return _with_entities(document, layout, layers, rows, path)


def _unescaped(value: str) -> str:
    return re.sub(r"\\([][|_;*\\]|->)", r"\1", value)


def _label(layer: str, row: str, number: str) -> str:
    """A span over several words, or one of several on a word, has a number; others go by their word."""
    return f"{layer} {row if number == '0' else number}"


def _with_entities(
    document: Document, layout: Layout, layers: Sequence[_Layer], rows: Sequence[_Row], path: str
) -> Document:
    relations = [x for x in layers if x.kind == "RL" and _holds_identity(x, rows)]
    spans = [x for x in layers if x.kind == "CH" or any(x.name == relation.base for relation in relations)]
    if not spans:
        return document
    words: dict[str, list[int]] = {}
    types: dict[str, str] = {}
    chains: dict[str, str] = {}
    links = []
    for layer in spans:
        for row in rows:
            # A chain's last column reads `coref->2-1`: the first link of chain 2.
            for (value, number, _), (link, _, _) in zip(
                row.values(layer.first), row.values(layer.last), strict=False
            ):
                place = link.rpartition("->")[2]
                label = _label(layer.name, row.id, place if layer.kind == "CH" else number)
                words.setdefault(label, []).append(row.word)
                if layer.kind == "CH":
                    links.append((label, chains.setdefault(label.rpartition("-")[0], label)))
                elif value != "*":
                    types[label] = value
    for line, one, other in _links(relations, rows, path):
        if one not in words or other not in words:
            raise CorefError(
                f"{path}:{line}: a relation joins a word that is no mention; export the file anew"
            )
        links.append((one, other))
    groups = {str(n): group for n, group in enumerate(closure(words, links), 1)}
    mentions: dict[str, list[Mention]] = {
        n: [layout.mention(document.text, words[x][0], words[x][-1]) for x in group]
        for n, group in groups.items()
    }
    kinds = {n: types[x] for n, group in groups.items() for x in group if x in types}
    return replace(document, entities=gather_entities(mentions, kinds))


def _holds_identity(layer: _Layer, rows: Iterable[_Row]) -> bool:
    """By its name or its labels; the dependency layer is a layer of relations too."""
    labels = {value for row in rows for value, _, _ in row.values(layer.first)}
    return any(map(IDENTITY.search, [layer.name.rpartition(".")[2], *labels]))


def _links(relations: Iterable[_Layer], rows: Iterable[_Row], path: str) -> Iterator[tuple[int, str, str]]:
    for layer in relations:
        is_named = IDENTITY.search(layer.name.rpartition(".")[2])
        for row in rows:
            for (kind, _, _), (source, one, other) in zip(
                row.values(layer.first), row.values(layer.last), strict=False
            ):
                if (is_named or IDENTITY.search(kind)) and not NOT_IDENTITY.search(kind):
                    yield row.line, _label(layer.base, source, one), _label(layer.base, row.id, other)
                else:
                    warn(f"{path}: relations of type {quoted(kind)} are not identity, and are left out")
