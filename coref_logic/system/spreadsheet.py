"""CSV and TSV as spreadsheets save them, and cells that a spreadsheet will not run as formulas."""

import csv
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from statistics import mode

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.system.files import MAX_CHARACTERS

DELIMITERS = "\t,;|"
_HEADER_WITHIN = 50
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
# Apostrophes already there count too, so that guarding can be undone exactly.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[-=+@＝＋－＠])")
_NUMBER = re.compile(r"[-+][0-9]+(?:[.,][0-9]+)?")


def guard(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guard(cell[1:]) == cell else cell


def format_rows(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    """Guarded lines of CSV; None is an empty cell."""
    return "".join(_format_row(["" if v is None else guard(str(v)) for v in row], delimiter) for row in rows)


def _format_row(cells: Sequence[str], delimiter: str) -> str:
    # With a bare first cell, a text that holds tabs and line breaks could pass for rows with no quoting.
    looks_like_rows = delimiter == "\t" and any("\t" in cell and re.search("[\r\n]", cell) for cell in cells)
    # Every delimiter is quoted: a spreadsheet may split by another one than ours, and bare a formula.
    quoted_cells = (
        '"' + cell.replace('"', '""') + '"' if looks_like_rows or re.search('[",;\t\r\n]', cell) else cell
        for cell in cells
    )
    return delimiter.join(quoted_cells) + "\n"


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]
    """By column. A required column goes by the name that was asked for, whatever its case in the file."""


def column_key(name: str) -> str:
    """What is left of a column's name without its case, spacing and hyphens."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def split_line(line: str, delimiter: str) -> list[str]:
    """The trimmed cells of one line."""
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    except csv.Error:
        return []


def column_titles(lines: Sequence[str]) -> list[str]:
    """The header of a table whose columns are not known in advance. A title above it has fewer cells."""
    csv.field_size_limit(MAX_CHARACTERS)
    stated = bool(lines and _SEPARATOR_LINE.fullmatch(lines[0]))
    unfenced = (line for line in lines[stated:_HEADER_WITHIN] if not line.startswith("```"))
    head = [line for line in unfenced if line.strip(f'{DELIMITERS}" \r\n')]
    if not head:
        return []
    tables = [list(csv.reader(head, delimiter=delimiter)) for delimiter in _delimiters(lines[0])]
    rows = max(filter(_has_columns, tables), key=_regularity, default=tables[0][:1])
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows]
    enough = min(max(len(rows[0]), mode(map(len, rows))), max(filled))
    header = next((cells for cells, count in zip(rows, filled, strict=True) if 2 * count > enough), [])
    return [cell.strip(' "') if cell.startswith(' "') else cell.strip() for cell in header]


def _delimiters(first_line: str) -> str:
    """Those to try, unless Excel's `sep=` states one. `csv.Sniffer` fails on titles and on one column."""
    stated = _SEPARATOR_LINE.fullmatch(first_line)
    return stated[1] if stated and stated[1] not in '"\r\n ' else DELIMITERS


def _has_columns(rows: Sequence[Sequence[str]]) -> bool:
    """Under any titles come rows of one width. In a list of one column, commas are few or spaced."""
    tight = (n for n, cells in enumerate(rows) if len(cells) > 1 and not cells[1].startswith(" "))
    widths = [len(cells) for cells in rows[next(tight, len(rows)) :]]
    return len(rows[0]) > 1 or (len(widths) > 1 and len(set(widths[:5])) == 1)


def _regularity(rows: Sequence[Sequence[str]]) -> tuple[float, int]:
    """The right delimiter gives most rows one width."""
    width = mode([len(cells) for cells in rows if len(cells) > 1])
    return sum(len(cells) == width for cells in rows) / len(rows), width


def read_table(lines: Iterable[str], path: str, required: Collection[str], hint: str = "") -> Iterator[Row]:
    """The rows under the first line that names the required columns. A bad row is an error."""
    for row in read_rows(lines, path, required, hint):
        if isinstance(row, CorefError):
            raise row
        yield row


def read_rows(
    lines: Iterable[str], path: str, required: Collection[str], hint: str = ""
) -> Iterator[Row | CorefError]:
    """As `read_table`, but a bad row's fault comes in its place and the rest go on."""
    csv.field_size_limit(MAX_CHARACTERS)
    numbered = enumerate(lines, 1)
    head = list(islice(numbered, _HEADER_WITHIN))
    if not any(line.strip() for _, line in head):
        return
    at, delimiter = _find_header([line for _, line in head], path, required, hint)
    header = split_line(head[at][1], delimiter)
    if any(sum(map(bool, split_line(line, delimiter))) >= max(len(header), 2) for _, line in head[:at]):
        warn(f"{path}:{at + 1}: taken as the header, so the rows above it are left out; check the columns")
    names = _column_names(header, required)
    padded = f"{delimiter} " in head[at][1]
    for line, cells in _records(chain(head[at + 1 :], numbered), path, delimiter, len(header), padded):
        if cells is None:
            yield CorefError(
                f'{path}:{line}: a quotation mark is out of place; quote the cell, and double any `"`'
            )
        elif cells == ["```"] and head[0][1].startswith("```"):  # The table was copied from Markdown.
            continue
        elif any(cell.strip() for cell in cells[len(header) :]):
            yield CorefError(
                f"{path}:{line}: {len(cells)} cells under {len(header)} columns; "
                f"put quotation marks around cells that hold {delimiter!r}"
            )
        elif missing := [name for name in names[len(cells) :] if name in required and "".join(cells).strip()]:
            yield CorefError(f"{path}:{line}: the row ends before column {quoted(missing[0])}; complete it")
        elif "".join(cells).strip() and [cell.strip() for cell in cells] != header:
            cells += [""] * (len(header) - len(cells))
            named = zip(names, cells, header, strict=False)
            yield Row(line, {name: unguard(cell) for name, cell, title in named if title or cell})


def _find_header(head: Sequence[str], path: str, required: Collection[str], hint: str) -> tuple[int, str]:
    """The index of the header among the first lines, and its delimiter."""
    delimiters = _delimiters(head[0])
    wanted = set(map(column_key, required))
    tables = [(at, d, split_line(line, d)) for at, line in enumerate(head) for d in delimiters]
    found = [(at, d, cells) for at, d, cells in tables if wanted <= set(map(column_key, cells))]
    if found:
        # A title may be the very word that is wanted, so a line with other columns too comes first.
        wide = (table for table in found if sum(map(bool, table[2])) > 1 and table[0] <= found[0][0] + 3)
        at, delimiter, _ = next(wide, found[0])
        return at, delimiter
    widest = max((cells for at, _, cells in tables if at < 5), key=lambda cells: sum(map(bool, cells)))
    absent = [name for name in required if column_key(name) not in map(column_key, widest)]
    raise CorefError(
        f"{path}:1: no column {', '.join(map(quoted, absent))} among {', '.join(map(quoted, widest[:12]))}; "
        f"{hint or 'name the columns in a header row'}"
    )


def _column_names(header: Sequence[str], required: Collection[str]) -> list[str]:
    wanted = {column_key(name): name for name in required if name not in header}
    names: dict[str, None] = {}
    for number, title in enumerate(header, 1):
        name = wanted.pop(column_key(title), None) or unguard(title) or f"column_{number}"
        while name in names:
            name = f"{name}_{number}"
        names[name] = None
    return list(names)


def _records(
    lines: Iterator[tuple[int, str]], path: str, delimiter: str, width: int, padded: bool
) -> Iterator[tuple[int, list[str] | None]]:
    """Each record's line and cells. A stray quotation mark spoils its own line, not those after it."""
    waiting: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []
    failed_at = 0

    def feed() -> Iterator[str]:
        while line := (waiting.popleft() if waiting else next(lines, None)):
            taken.append(line)
            yield line[1]
            if line[0] < failed_at:  # A cell that is open here was open last time, and would fail alike.
                return

    def bare(line: str) -> list[str]:
        return line.rstrip("\r\n").split(delimiter)

    def is_row(line: str) -> bool:
        """Prose has a space after a comma, and nothing before the tab that indents it."""
        cells = bare(line)
        return len(cells) == width > 1 and bool(cells[0].strip()) and (padded or cells[1][:1] != " ")

    while True:
        taken.clear()
        cells: list[str] | None
        try:
            cells = next(csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=padded))
        except StopIteration:
            return
        except csv.Error:
            waiting.extendleft(reversed(taken[1:]))
            failed_at = max(failed_at, taken[-1][0])
            # Much TSV is written with no quoting at all.
            cells = bare(taken[0][1]) if delimiter == "\t" and len(bare(taken[0][1])) == width else None
        else:
            if len(taken) > 1 and not taken[0][1].startswith(f'"{cells[0]}"{delimiter}'):
                rows = [is_row(line) for _, line in taken if line.strip()]
                doubt = f"{path}:{taken[0][0]}: a quotation mark here is closed only on line {taken[-1][0]}"
                if all(rows) and delimiter == "\t":
                    warn(f"{doubt}, but each line is a whole row, and is read as one")
                    yield from ((number, bare(line)) for number, line in taken)
                    continue
                if rows[0] and 2 * sum(rows[1:]) > len(rows[1:]):
                    warn(f'{doubt}, so lines that look like rows are one cell; if wrong, double each `"`')
        yield taken[0][0], cells
