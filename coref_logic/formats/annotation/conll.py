"""CoNLL-2012: a word a line, with coreference in the last column, as the reference scorer needs it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from coref_logic.document import Document, Mention, Source
from coref_logic.errors import CorefError, quoted
from coref_logic.formats.annotation.brackets import (
    bracketable,
    by_word,
    sentences_of,
    spacing_losses,
    word_runs,
)
from coref_logic.formats.building import PLACEHOLDER, Layout, Results, attempt, gather_entities
from coref_logic.formats.rendering import Detail, Rendered, lost

BEGIN = re.compile(r"\s*#\s*begin\s+document\b(.*)", re.IGNORECASE)
_END = re.compile(r"\s*#\s*end\s+document\b", re.IGNORECASE)
_NAME = re.compile(r"\((.*)\)(?:;? *part +([0-9]{1,9}))?;?", re.IGNORECASE)
# A label may carry a type, as in `(person-1)`. Brackets are joined by `|`, by `_` or by nothing.
_LABEL = r"[^\W_](?>(?:[^\W_]|[.:-]|_(?!\())*)"
_BRACKET = re.compile(rf"\(({_LABEL})(\))?|({_LABEL})\)")
_COREF_CELL = re.compile(rf"[-_]?|(?>(?:(?:\({_LABEL}\)?+|{_LABEL}\))[|_]?)+)")
_TYPED = re.compile(r"([A-Za-z]+)-[0-9]+")
_WORD_COLUMN, _SPEAKER_COLUMN = 3, 9
# How the Penn Treebank writes brackets, and spoken OntoNotes its punctuation.
_SPELLINGS = {"/.": ".", "/?": "?", "/-": "-", "-LRB-": "(", "-RRB-": ")"}
_SPELLINGS |= {"-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}


def read(lines: Iterable[str], path: str) -> Results:
    """Each part is a document. Part 0 has the bare name as its id, part 1 `NAME_part001`."""
    held: list[str] = []
    start = 1
    for number, line in enumerate(lines, 1):
        line = line.rstrip("\r\n")
        if BEGIN.match(line):
            if held:
                yield _unended(path, start, held)
            held, start = [line], number
        elif _END.match(line):
            if held:
                yield attempt(_document, Source(path, start, "conll", tuple(held)))
            held = []
        elif held or not _is_blank_or_comment(line):
            start = start if held else number
            held.append(line)
    if held and BEGIN.match(held[0]):
        yield _unended(path, start, held)
    elif held:
        yield attempt(_document, Source(path, start, "conll", tuple(held)))


def _unended(path: str, line: int, lines: Sequence[str]) -> CorefError:
    if BEGIN.match(lines[0]):
        return CorefError(f"{path}:{line}: this document has no `#end document`; is the file cut short?")
    return CorefError(f"{path}:{line}: words outside any document; put `#begin document (NAME);` above")


def _is_blank_or_comment(line: str) -> bool:
    return not line.strip() or line.startswith("#")


def _cells_of(line: str) -> list[str]:
    """Tabs divide the cells where there are enough of them, so that a word may hold a space."""
    if line.count("\t") > _WORD_COLUMN:
        cells = [cell.strip(" ") for cell in line.strip("\t ").split("\t")]
        if " " not in cells[-1]:
            return cells
    return re.split(r"[ \t]+", line.strip("\t "))


def _id_of(source: Source) -> str:
    header = BEGIN.match(source.lines[0])
    title = header[1].strip() if header else ""
    if name := _NAME.fullmatch(title):
        part = int(name[2] or 0)
        return f"{name[1]}_part{part:03}" if part else name[1]
    return title


def _is_numbered(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows start with the word's number and the word, not with a document's name and part."""
    if not all(len(row) > 2 and row[0].isdigit() for row in rows) or len({row[0] for row in rows}) < 2:
        return False
    return not all(row[1].isdigit() for row in rows)


def _words(rows: Sequence[Sequence[str]]) -> list[str]:
    if _is_numbered(rows):
        return [_SPELLINGS.get(row[1], row[1]) or PLACEHOLDER for row in rows]
    if all(len(row) > _WORD_COLUMN + 1 for row in rows):
        return [_SPELLINGS.get(row[_WORD_COLUMN], row[_WORD_COLUMN]) or PLACEHOLDER for row in rows]
    # In a narrow file the word stands before the coreference, unless that is a name or a number.
    words = [row[min(len(row) - 2, _WORD_COLUMN)] if len(row) > 1 else PLACEHOLDER for row in rows]
    if len(set(words)) == 1 or all(word.isdigit() for word in words):
        return [PLACEHOLDER] * len(rows)
    return words


def _document(source: Source) -> Document:
    rows = {n: _cells_of(x) for n, x in enumerate(source.lines, source.line) if not _is_blank_or_comment(x)}
    if any(len(row) > _WORD_COLUMN + 1 for row in rows.values()):
        for number, row in rows.items():
            if len(row) == _WORD_COLUMN + 1 and source.lines[number - source.line].endswith("\t"):
                row.append("")
            elif len(row) <= _WORD_COLUMN + 1:
                raise CorefError(f"{source.path}:{number}: too few columns for a word and its coreference")
    else:
        width = max(map(len, rows.values()), default=0)
        for row in rows.values():  # An empty last cell has gone with the spaces at the line's end.
            row += [""] * (1 < len(row) == width - 1 and not _BRACKET.search(row[-1]))
    has_speakers = not _is_numbered(list(rows.values()))
    words = dict(zip(rows, _words(list(rows.values())), strict=True))
    layout, speaker = Layout(), None
    for number, line in enumerate((*source.lines, ""), source.line):
        if number in rows:
            layout.add_word(words[number])
            row = rows[number]
            if has_speakers and len(row) > _SPEAKER_COLUMN + 1 and row[_SPEAKER_COLUMN] not in ("", "-", "_"):
                speaker = speaker or row[_SPEAKER_COLUMN]
        elif not line.strip():
            layout.end_sentence(speaker)
            speaker = None
    text = layout.text()
    # A last column of `*` holds names or roles: the file has no coreference.
    annotated = not rows or not all("*" in row[-1] for row in rows.values())
    cells = {number: row[-1] for number, row in rows.items()}
    groups = _mentions(cells, layout, text, source.path) if annotated else {}
    types = {label: typed[1] for label in groups if (typed := _TYPED.fullmatch(label))}
    entities = gather_entities(groups, types) if annotated else None
    return Document(_id_of(source), text, tuple(layout.sentences), entities, source=source)


def _mentions(cells: dict[int, str], layout: Layout, text: str, path: str) -> dict[str, list[Mention]]:
    groups: dict[str, list[Mention]] = {}
    opened: dict[str, list[tuple[int, int]]] = {}
    for word, (line, cell) in enumerate(cells.items()):
        if not _COREF_CELL.fullmatch(cell):
            raise CorefError(
                f"{path}:{line}: the last column holds {quoted(cell)}; expected `-`, `(3`, `3)` or `(3)`"
            )
        for opening, at_once, closing in _BRACKET.findall(cell):
            if at_once:
                groups.setdefault(opening, []).append(layout.mention(text, word, word))
            elif opening:
                groups.setdefault(opening, [])
                opened.setdefault(opening, []).append((word, line))
            elif opened.get(closing):
                groups[closing].append(layout.mention(text, opened[closing].pop()[0], word))
            else:
                raise CorefError(f"{path}:{line}: `{closing})` closes no mention; add its `({closing}`")
    for label, stack in opened.items():
        if stack:
            raise CorefError(f"{path}:{stack[0][1]}: `({label}` is never closed; add its `{label})`")
    return groups


def render(document: Document) -> Rendered:
    losses = spacing_losses(document)
    runs = bracketable(word_runs(document, losses), losses, may_touch=False)
    cells = {
        word: "|".join(
            [f"({run.entity.id}" for run in opening]
            + [f"({run.entity.id})" for run in alone]
            + [f"{run.entity.id})" for run in closing]
        )
        for word, (opening, alone, closing) in by_word(runs).items()
    }
    held = [Detail.ENTITIES, Detail.WORDS, Detail.SPEAKERS]
    name, part = _name_and_part(document.id)
    header = f"#begin document ({name}); part {part:03}"
    rows = list(_input_rows(document))
    if document.source and rows and sum(map(bool, rows)) == len(document.words):
        held.append(Detail.COLUMNS)
        # The scorer pairs documents by the very letters of this line.
        if BEGIN.match(document.source.lines[0]) and _id_of(document.source) in ("", document.id):
            header = document.source.lines[0]
    else:
        rows = list(_new_rows(document, name, part, losses))
    lines, word = [header], 0
    for row in rows:
        lines.append("\t".join([*row, cells.get(word, "-")]) if row else "")
        word += bool(row)
    lines.append("#end document\n")
    return Rendered(document.id, "\n".join(lines), losses=(*lost(document, *held), *losses))


def _name_and_part(id: str) -> tuple[str, int]:
    name = " ".join(id.split())
    found = re.fullmatch(r"(.+)_part([0-9]{3})", name)
    return (found[1], int(found[2])) if found and int(found[2]) else (name, 0)


def _input_rows(document: Document) -> Iterator[list[str]]:
    """The rows that the document was read from, without coreference; an empty one ends a sentence."""
    if document.source and document.source.format == "conll":
        for line in document.source.lines:
            if not line.strip():
                yield []
            elif not line.startswith("#"):
                row = _cells_of(line)
                is_coreference = _COREF_CELL.fullmatch(row[-1]) and not line.endswith("\t")
                # LitBank leaves the cell empty, but other files have a stray tab after it.
                has_brackets = row[-1].strip("-_") and _COREF_CELL.fullmatch(row[-1])
                yield (row[:-1] if is_coreference or has_brackets or row[-1] == "-" else row) or ["-"]


def _new_rows(document: Document, name: str, part: int, losses: list[str]) -> Iterator[list[str]]:
    def cell(value: str) -> str:
        solid = re.sub(r"\s", "_", value)
        if solid != value:
            losses.append("spaces in a word or a speaker's name (written as `_`)")
        return solid

    label = re.sub(r"\s|^#|^$", "_", name)  # A row that began with `#` would be a comment.
    for sentence in sentences_of(document):
        speaker = cell(sentence.speaker or "-")
        for number, (start, end) in enumerate(sentence.words):
            word = cell(document.text[start:end])
            yield [label, str(part), str(number), word, "-", "*", "-", "-", "-", speaker, "*"]
        yield []
