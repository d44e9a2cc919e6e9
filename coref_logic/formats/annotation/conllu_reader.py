"""Reads CoNLL-U, with the `Entity=` brackets of CorefUD and GUM."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from urllib.parse import unquote

from coref_logic.document import Document, Entity, Mention, Source
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.building import Layout, Results, attempt, gather_entities, labels_in_order

COREFUD_FIELDS = "eid-etype-head-other"
OWN_TYPE = "type"
"""Under `other`, an entity's type where CorefUD's list lacks it."""
ROW_ID = re.compile(r"[0-9]{1,9}(?:[-.][0-9]{1,9})?")
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_BRACKETS = re.compile(r"(?>(?:\([^()]++\)?+|[^()]++\))+)")
_PART = re.compile(r"(.+)\[([0-9]{1,4})/([0-9]{1,4})\]")
SPLIT = ("SplitAnte", "Split")
"""The second is GUM's older name for it."""
AUXILIARY = "auxiliary:yes"
SPACES = {"s": " ", "t": "\t", "r": "\r", "n": "\n"}


def comment(line: str) -> tuple[str, str]:
    """The lower-case key and the value of `# key = value`; empty for a line that is no comment."""
    if not line.startswith("#"):
        return "", ""
    key, _, value = line[1:].partition("=")
    return " ".join(key.lower().split()).removesuffix(" id"), value.strip()


def cells_of(line: str) -> list[str]:
    cells = line.strip("\t ").split("\t")
    return cells if len(cells) == 10 else re.split(r"[ \t]+", line.strip("\t "), maxsplit=9)


def attribute(misc: str, name: str) -> str | None:
    if name not in misc:
        return None
    return next((item[len(name) + 1 :] for item in misc.split("|") if item.startswith(f"{name}=")), None)


def read(lines: Iterable[str], path: str) -> Results:
    declared = None
    for source in _sources(lines, path):
        # A declaration holds for the rest of the file.
        declared = _declaration(source) or declared
        yield attempt(_document, source, declared)


def _sources(lines: Iterable[str], path: str) -> Iterator[Source]:
    held: list[str] = []
    start, begun, sentence_start = 1, False, 0
    for line in lines:
        line = line.rstrip("\r\n")
        if not line.strip():
            sentence_start = len(held) + 1
        elif not line.startswith("#"):
            begun, sentence_start = True, len(held) + 1
        elif comment(line)[0] == "newdoc":
            if begun:  # Comments just above `# newdoc` belong to the new document.
                yield Source(path, start, "conllu", tuple(held[:sentence_start]))
                start, held = start + sentence_start, held[sentence_start:]
            begun, sentence_start = True, len(held) + 1
        held.append(line)
    if begun:
        yield Source(path, start, "conllu", tuple(held))


def _declaration(source: Source) -> str | None:
    """The fields of a bracket, as the document's own `# global.Entity` gives them."""
    return next((value for key, value in map(comment, source.lines) if key == "global.entity"), None)


@dataclass(slots=True)
class _Cell:
    """An `Entity=` value, with the words on which its mentions open and close."""

    line: int
    value: str
    first: int
    last: int
    leading: int = 0
    """How many empty nodes lie from this line to the next word."""


@dataclass(slots=True)
class _Reading:
    name: str = ""
    trailing: str = ""
    """The spaces after the last word, where the file spells them out."""
    layout: Layout = field(default_factory=Layout)
    cells: list[_Cell] = field(default_factory=list)
    splits: list[tuple[int, str]] = field(default_factory=list)
    """Each `SplitAnte=` value, after its line."""
    parents: list[int | None] = field(default_factory=list)
    """For each word, the word that it depends on: -1 for a root, None where there is no tree."""
    empty_nodes: list[int] = field(default_factory=list)
    """For each empty node, the word that follows it."""


def _scan(source: Source) -> _Reading:
    reading = _Reading()
    rows: list[tuple[int, list[str]]] = []
    comments: dict[str, str] = {}
    for number, line in enumerate((*source.lines, ""), source.line):
        is_row = bool(line.strip()) and not line.startswith("#")
        if rows and not is_row:
            _add_sentence(reading, rows, comments, source.path)
            rows, comments = [], {}
        if is_row:
            cells = cells_of(line)
            if len(cells) != 10 or not ROW_ID.fullmatch(cells[0]) or not cells[1]:
                raise CorefError(
                    f"{source.path}:{number}: not a CoNLL-U word; expected a number and nine more columns"
                )
            rows.append((number, cells))
        elif line.strip():
            key, value = comment(line)
            comments[key] = value
            reading.name = value if key == "newdoc" else reading.name
    return reading


def brackets_of(source: Source) -> list[tuple[str, dict[str, str], int, int]]:
    """The label, fields, first word and last word of each pair of brackets in a document that was read."""
    names = (_declaration(source) or COREFUD_FIELDS).lower().split("-")
    return list(_brackets(_scan(source).cells, names, source.path))


def _document(source: Source, declared: str | None) -> Document:
    if any(key == "global.columns" and "IDENTITY" in value for key, value in map(comment, source.lines)):
        raise CorefError(
            f"{source}: this is Universal Anaphora's layout with a column `IDENTITY`, which is not read; "
            "give the corpus in CorefUD's layout, with `Entity=`"
        )
    reading = _scan(source)
    text = reading.layout.text() + reading.trailing
    entities = None
    if declared or reading.cells:
        entities = _entities(reading, text, (declared or COREFUD_FIELDS).lower().split("-"), source)
    return Document(reading.name, text, tuple(reading.layout.sentences), entities, source=source)


def _spaces(misc: str, name: str) -> str:
    value = attribute(misc, name)
    spaces = re.sub(r"\\([strn])", lambda found: SPACES[found[1]], value) if value else ""
    return spaces if spaces.isspace() else ""


def _gap_after(misc: str) -> str:
    return _spaces(misc, "SpacesAfter") or ("" if attribute(misc, "SpaceAfter") == "No" else " ")


def _add_sentence(
    reading: _Reading, rows: Sequence[tuple[int, list[str]]], comments: dict[str, str], path: str
) -> None:
    layout = reading.layout
    if "newpar" in comments:
        layout.start_paragraph()
    base = len(layout.words)
    if not base:
        layout.gap = _spaces(rows[0][1][9], "SpacesBefore")
    reading.trailing = _spaces(rows[-1][1][9], "SpacesAfter")
    forms = [cells[1] for _, cells in rows if cells[0].isdigit()]
    has_tree = any(cells[7] not in ("root", "dep") for _, cells in rows)
    gaps: dict[int, str] = {}
    for line, cells in rows:
        word, misc = len(layout.words), cells[9]
        if "-" in cells[0]:
            first, last = map(int, cells[0].split("-"))
            # Words that do not spell their token ("du": "de", "le") are written out, with spaces.
            joint = "" if "".join(forms[first - 1 : last]) == cells[1] else " "
            gaps |= dict.fromkeys(range(first, min(last, len(forms))), joint) | {last: _gap_after(misc)}
            continue
        if "." in cells[0]:
            reading.empty_nodes.append(word)
        elif int(cells[0]) != word - base + 1:
            raise CorefError(
                f"{path}:{line}: word {cells[0]} where {word - base + 1} is due; is a line missing?"
            )
        else:
            gap = gaps.get(word - base + 1)
            layout.add_word(cells[1], _gap_after(misc) if gap is None else gap)
            parent = int(cells[6]) if has_tree and re.fullmatch("[0-9]{1,9}", cells[6]) else None
            reading.parents.append(None if parent is None else base + parent - 1 if parent else -1)
        if value := attribute(misc, "Entity"):
            reading.cells.append(_Cell(line, value, word, len(layout.words) - 1))
        for cell in takewhile(lambda cell: cell.first == len(layout.words), reversed(reading.cells)):
            cell.leading += 1
        reading.splits += [(line, value) for name in SPLIT if (value := attribute(misc, name))]
    layout.end_sentence(comments.get("speaker") or None, comments.get("addressee") or None)


def _brackets(
    cells: Iterable[_Cell], names: Sequence[str], path: str
) -> Iterator[tuple[str, dict[str, str], int, int]]:
    opened: dict[str, list[tuple[dict[str, str], _Cell]]] = {}
    for cell in cells:
        if not _BRACKETS.fullmatch(cell.value):
            raise CorefError(
                f"{path}:{cell.line}: {quoted(cell.value)} is not a list of brackets like `(e1)`"
            )
        for opening, at_once, closing in _BRACKET.findall(cell.value):
            if opening:
                fields = dict(zip(names, opening.split("-"), strict=False))
                if cell.leading and re.fullmatch("[0-9]{1,9}", fields.get("head", "")):
                    fields["head"] = str(max(int(fields["head"]) - cell.leading, 1))
                closing = fields.get("eid") or fields.get("grp") or opening.split("-")[0]
                opened.setdefault(closing, []).append((fields, cell))
                if not at_once:
                    continue
            if not opened.get(closing):
                raise CorefError(f"{path}:{cell.line}: {quoted(closing + ')')} closes no mention; open one")
            fields, start = opened[closing].pop()
            yield closing, fields, start.first, cell.last
    for label, stack in opened.items():
        if stack:
            raise CorefError(f"{path}:{stack[0][1].line}: {quoted('(' + label)} is never closed; close it")


def _entities(reading: _Reading, text: str, names: Sequence[str], source: Source) -> tuple[Entity, ...]:
    groups: dict[str, list[Mention]] = {}
    types: dict[str, str] = {}
    parts: dict[str, list[int]] = {}
    auxiliary = set()
    doubts = set()
    for label, fields, first, last in _brackets(reading.cells, names, source.path):
        words = list(range(first, last + 1))
        if part := _PART.fullmatch(label):
            label = part[1]
            parts.setdefault(label, []).extend(words)
            if part[2] != part[3]:
                continue
            words = sorted(parts.pop(label))
            doubts.add("each discontinuous mention is read as one span, gaps included")
        if not words:
            doubts.add("mentions of empty nodes have no words, and are left out")
            continue
        head = _head(words, fields.get("head", ""), reading)
        groups.setdefault(label, []).append(reading.layout.mention(text, words[0], words[-1], head))
        if AUXILIARY in fields.get("other", "").split(","):
            auxiliary.add(label)
        own = re.search(f"(?:^|,){OWN_TYPE}:([^,]+)", fields.get("other", ""))
        if kind := (own and own[1]) or fields.get("etype") or fields.get("entity"):
            types.setdefault(label, unquote(kind))
    if parts:
        raise CorefError(f"{source}: a mention of {quoted(next(iter(parts)))} lacks its last part; add it")
    members = _members(reading.splits, groups, doubts, source.path)
    for doubt in sorted(doubts):
        warn(f"{source}: {doubt}")
    entities = dict(zip(labels_in_order(groups), gather_entities(groups, types), strict=True))
    return tuple(
        replace(
            entity,
            members=tuple(entities[part].id for part in members.get(label, ())),
            auxiliary=label in auxiliary and len(entity.mentions) == 1,
        )
        for label, entity in entities.items()
    )


def _members(
    splits: Iterable[tuple[int, str]], labels: Container[str], doubts: set[str], path: str
) -> dict[str, dict[str, None]]:
    """The labels of each group's members: `e1<e3,e2<e3` says that e3 is e1 and e2."""
    members: dict[str, dict[str, None]] = {}
    for line, value in splits:
        for link in value.split(","):
            member, _, group = link.partition("<")
            if not (member and group):
                raise CorefError(
                    f"{path}:{line}: {quoted(value)} is not a list of members like `e1<e3,e2<e3`"
                )
            members.setdefault(group, {})[member] = None
    sound = {
        group: parts
        for group, parts in members.items()
        if len(parts) > 1 and group not in parts and all(label in labels for label in (group, *parts))
    }
    if len(sound) < len(members):
        doubts.add("a `SplitAnte=` that does not name two or more other entities with words is left out")
    return sound


def between(empty_nodes: Sequence[int], first: int, last: int) -> Sequence[int]:
    """The empty nodes that lie between two words; each is given as the word that follows it."""
    return empty_nodes[bisect_right(empty_nodes, first) : bisect_right(empty_nodes, last)]


def _head(words: Sequence[int], stated: str, reading: _Reading) -> int | None:
    """The head that the bracket states or, failing that, the top of the mention in the file's tree."""
    if re.fullmatch("[0-9]{1,9}", stated):
        # The count includes empty nodes, each of which sorts just before the word that follows it.
        empty = [word - 0.5 for word in between(reading.empty_nodes, words[0], words[-1])]
        nodes = sorted([*words, *empty])
        if 0 < int(stated) <= len(nodes):
            return int(nodes[int(stated) - 1])
    parents = reading.parents
    if any(parents[word] is None for word in words):
        return None
    inside = set(words)
    tops = [word for word in words if parents[word] not in inside]
    governors = {parents[word] for word in words}
    return max(tops, key=lambda word: word in governors, default=None)
