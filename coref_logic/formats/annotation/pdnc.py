"""The Project Dialogism Novel Corpus: a folder for each novel, with its text, quotations and characters."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from coref_logic.document import Document, Source, Span
from coref_logic.errors import CorefError, quoted
from coref_logic.system.files import read_lines, read_text
from coref_logic.system.spreadsheet import Row, column_key, format_rows, read_table

TEXT, QUOTATIONS, CHARACTERS = "novel_text.txt", "quotation_info.csv", "character_info.csv"
KINDS = ("explicit", "anaphoric", "implicit")


@dataclass(frozen=True, slots=True)
class Line:
    """What one character says at one go. A tag may split it."""

    parts: tuple[Span, ...]
    speaker: str
    kind: str
    """One of `KINDS`: its tag has a name, has a pronoun or a description, or is missing. Else empty."""


@dataclass(frozen=True, slots=True)
class Novel:
    document: Document
    lines: tuple[Line, ...]
    aliases: Mapping[str, frozenset[str]]
    """The characters who go by each alias, which is as `alias_key` gives it."""
    cast: str
    """Its characters as a sheet for `--cast`."""


def alias_key(words: str) -> str:
    return " ".join(words.casefold().replace("’", "'").split())


def novel_folders(inputs: Iterable[str | Path]) -> list[Path]:
    """The novels' folders among the inputs and directly inside them."""
    return [
        file.parent
        for given in inputs
        for file in sorted([*Path(given).glob(QUOTATIONS), *Path(given).glob(f"*/{QUOTATIONS}")])
    ]


def read_novel(folder: Path) -> Novel:
    # Offsets count a line's end as one character, however the file was saved.
    text = read_text(folder / TEXT).replace("\r\n", "\n")
    aliases: dict[str, set[str]] = defaultdict(set)
    cast = [("name", "aliases", "gender")]
    for path, row in _rows(folder / CHARACTERS, "Main Name", "Aliases"):
        name, others = row.cells["Main Name"], _literal(path, row, "Aliases")
        if not name.strip():
            raise _fault(path, row, "Main Name", "the character's name")
        if not all(isinstance(alias, str) for alias in others):
            raise _fault(path, row, "Aliases", "a list of names such as ['Jane', 'Miss Bennet']")
        for alias in (name, *others):
            aliases[alias_key(str(alias))].add(name)
        gender = next((cell for column, cell in row.cells.items() if column_key(column) == "gender"), "")
        cast.append((name, "; ".join(sorted(map(str, others))), gender))
    if not aliases:
        raise CorefError(f"{folder / CHARACTERS}: holds no characters")
    lines = []
    for path, row in _rows(folder / QUOTATIONS, "quoteByteSpans", "speaker", "quoteType"):
        parts = tuple(_span(path, row, part, len(text)) for part in _literal(path, row, "quoteByteSpans"))
        kind = row.cells["quoteType"].strip().lower()
        lines.append(Line(parts, row.cells["speaker"], kind if kind in KINDS else ""))
    if not lines:
        raise CorefError(f"{folder / QUOTATIONS}: holds no quotations")
    document = Document(folder.resolve().name, text, source=Source(str(folder / TEXT)))
    bearers = {alias: frozenset(names) for alias, names in aliases.items()}
    return Novel(document, tuple(lines), bearers, format_rows(cast))


def _rows(path: Path, *columns: str) -> Iterator[tuple[Path, Row]]:
    return ((path, row) for row in read_table(read_lines(path), str(path), columns))


def _literal(path: Path, row: Row, column: str) -> list[object]:
    """The corpus writes lists and sets as Python prints them."""
    try:
        value = ast.literal_eval(row.cells[column].strip())
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        value = None
    if not isinstance(value, list | set | tuple):
        raise _fault(path, row, column, "a list in brackets")
    return list(value)


def _span(path: Path, row: Row, part: object, length: int) -> Span:
    match part:
        case [int(start), int(end)] if 0 <= start <= end <= length:
            return start, end
    raise _fault(path, row, "quoteByteSpans", f"pairs of offsets within the text's {length:,} characters")


def _fault(path: Path, row: Row, column: str, wanted: str) -> CorefError:
    return CorefError(f"{path}:{row.line}: `{column}` is {quoted(row.cells[column])}; give {wanted}")
