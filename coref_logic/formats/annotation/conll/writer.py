"""Writes CoNLL-2012, in the strict form that the reference scorer needs."""

import re
from collections.abc import Iterator

from coref_logic.document import Document
from coref_logic.formats.annotation.brackets import (
    bracketable,
    by_word,
    sentences_of,
    spacing_losses,
    word_runs,
)
from coref_logic.formats.annotation.conll import reader as conll
from coref_logic.formats.rendering import Detail, Rendered, lost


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
        if conll.BEGIN.match(document.source.lines[0]) and conll.id_of(document.source) == document.id:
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
                row = conll.cells_of(line)
                is_coreference = conll.COREF_CELL.fullmatch(row[-1]) and not line.endswith("\t")
                # LitBank leaves the cell empty, but other files have a stray tab after it.
                has_brackets = row[-1].strip("-_") and conll.COREF_CELL.fullmatch(row[-1])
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
