"""GAP: a passage with one pronoun and two names, and a system's verdict on each name."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from coref_logic.document import Document, Mention, Source, Span
from coref_logic.errors import CorefError, quoted
from coref_logic.formats.building import Results, attempt, gather_entities
from coref_logic.formats.rendering import Rendered, entities_of
from coref_logic.scoring.gap import is_linked
from coref_logic.system.spreadsheet import Row, read_rows

COLUMNS = ("ID", "Text", "Pronoun", "Pronoun-offset", "A", "A-offset", "A-coref", "B", "B-offset", "B-coref")
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


@dataclass(frozen=True, slots=True)
class GapRow:
    id: str
    text: str
    pronoun: Span
    a: Span
    b: Span
    a_coref: bool
    b_coref: bool


def _row(cells: Mapping[str, object], place: str) -> GapRow:
    text = str(cells["Text"])
    padding = len(text) - len(text.lstrip())  # It may have been added after the offsets were counted.

    def span(column: str) -> Span:
        words, offset = str(cells[column]).strip(), str(cells[f"{column}-offset"]).strip()
        with suppress(ValueError, OverflowError):
            stated = int(float(offset))  # A spreadsheet may write 256 as 256.0 or 2.56E+02.
            for start in (stated, stated + padding):
                if words and start >= 0 and text.startswith(words, start):
                    return (start, start + len(words))
        raise CorefError(f"{place}: {quoted(words)} is not at {quoted(offset)}; mend `{column}-offset`")

    def truth(column: str) -> bool:
        value = str(cells[column]).strip().lower()
        if value not in _TRUTH:
            raise CorefError(f"{place}: `{column}` is {quoted(cells[column])}; write TRUE or FALSE")
        return _TRUTH[value]

    spans = span("Pronoun"), span("A"), span("B")
    return GapRow(str(cells["ID"]).strip(), text, *spans, truth("A-coref"), truth("B-coref"))


def row_of(document: Document) -> GapRow:
    """The row that a document was read from, also after it has been resolved."""
    if any(column not in document.fields for column in COLUMNS[2:]):
        raise CorefError(f"{document.place} does not come from GAP; give one of GAP's `.tsv` files")
    return _row({**document.fields, "ID": document.id, "Text": document.text}, document.place)


def read(lines: Iterable[str], path: str) -> Results:
    """The annotation is partial: the entities hold the pronoun and the two names, and nothing else."""
    for row in read_rows(lines, path, COLUMNS):
        yield row if isinstance(row, CorefError) else attempt(_document, row, Source(path, row.line, "gap"))


def _document(cells: Row, source: Source) -> Document:
    row = _row(cells.cells, str(source))
    groups: dict[str, list[Mention]] = {}
    for label, (start, end) in (
        ("pronoun", row.pronoun),
        ("pronoun" if row.a_coref else "a", row.a),
        ("pronoun" if row.b_coref else "b", row.b),
    ):
        groups.setdefault(label, []).append(Mention(start, end, row.text[start:end]))
    fields = {name: cell for name, cell in cells.cells.items() if name not in ("ID", "Text")}
    return Document(row.id, row.text, entities=gather_entities(groups), fields=fields, source=source)


def render(document: Document) -> Rendered:
    """A line of the file that GAP's scorer reads, which has no header."""
    row = row_of(document)
    entities_of(document)  # Refuses a document that was never resolved.
    a, b = (str(is_linked(document, row.pronoun, name)).upper() for name in (row.a, row.b))
    return Rendered(document.id, f"{' '.join(document.id.split())}\t{a}\t{b}\n")
