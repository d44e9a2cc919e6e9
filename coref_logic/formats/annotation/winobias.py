"""WinoBias: a numbered sentence a line, with brackets round a person and the pronouns that stand for them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from coref_logic.document import Document, Source, Span
from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY
from coref_logic.system.files import read_lines

# Only its name tells what a file holds. As published, the name ends in the half of the corpus.
_NAME = re.compile(r"(pro|anti)_stereotyped_type([12])\b.*?(?:\.(dev|test))?(?:\.txt)?", re.IGNORECASE)
_NUMBER = re.compile(r"^\d+\.?(?:\s+|$)")
_BRACKETED = re.compile(r"\[\s*([^\[\]\s][^\[\]]*?)\s*\]")


@dataclass(frozen=True, slots=True)
class Schema:
    document: Document
    person: Span
    pronouns: tuple[Span, ...]
    part: str
    """Its type and, where the file's name gives one, its half: "type 1" or "type 1 dev"."""
    stereotyped: bool


def winobias_files(inputs: Iterable[str | Path]) -> list[Path]:
    """The files of WinoBias among the inputs and directly inside them."""
    files = (file for given in map(Path, inputs) for file in (given, *sorted(given.glob("*"))))
    return [file for file in files if _NAME.fullmatch(file.name) and not file.is_dir()]


def read_schemas(path: Path) -> list[Schema]:
    name = _NAME.fullmatch(path.name.lower())
    assert name
    part = " ".join(filter(None, ("type", name[2], name[3])))
    schemas = [
        _schema(sentence, Source(str(path), number), part, name[1] == "pro")
        for number, line in enumerate(read_lines(path), 1)
        if (sentence := _NUMBER.sub("", " ".join(line.split())))
    ]
    if not schemas:
        raise CorefError(f"{path}: holds no sentences")
    return schemas


def _schema(sentence: str, source: Source, part: str, stereotyped: bool) -> Schema:
    text = ""
    people: list[Span] = []
    pronouns: list[Span] = []
    for number, piece in enumerate(_BRACKETED.split(sentence)):
        if number % 2:
            (pronouns if piece.lower() in PRONOUN_FAMILY else people).append((len(text), len(text + piece)))
        text += piece
    if not people or not pronouns or "[" in text or "]" in text:
        raise CorefError(
            f"{source}: {quoted(sentence)} is not marked as WinoBias is; "
            "put brackets round a person and a pronoun, as in `[The pilot] said that [she] was late.`"
        )
    document = Document(f"{Path(source.path).name}:{source.line}", text, source=source)
    return Schema(document, people[0], tuple(pronouns), part, stereotyped)
