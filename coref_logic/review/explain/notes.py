"""An explanation as a tree of notes, and its two forms: indented text and JSON."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields

from coref_logic.document import Span
from coref_logic.formats.terminal import harmless

_MARKS = {True: "✓ ", False: "✗ ", None: ""}


@dataclass(frozen=True, slots=True)
class Note:
    kind: str
    """What the note is about, for programs. docs/explaining.md lists the kinds."""
    text: str
    details: tuple["Note", ...] = ()
    mentions: tuple[Span, ...] = ()
    rule: str | None = None
    figure: int | None = None
    confidence: float | None = None
    place: str | None = None
    holds: bool | None = None
    """For a condition, whether it is met."""
    models: tuple[str, ...] = ()
    """The neural models on whose facts a condition rests."""
    folded: bool = False
    """Whether the text form leaves out the details, which the note's own text sums up."""

    def __str__(self) -> str:
        return as_text(self).rstrip()

    def walk(self) -> Iterator["Note"]:
        yield self
        for detail in self.details:
            yield from detail.walk()


def as_text(note: Note, depth: int = 0) -> str:
    tags = [f"[model: {model}]" for model in note.models] + ["[fact]"] * (note.kind == "fact")
    line = " ".join([_MARKS[note.holds] + note.text, *tags]) + (f"  ({note.place})" if note.place else "")
    shown, details = harmless(line).replace("\n", " "), () if note.folded else note.details
    return f"{'  ' * depth}{shown}\n" + "".join(as_text(detail, depth + 1) for detail in details)


def as_json(document_id: str, notes: Iterable[Note]) -> str:
    return json.dumps({"version": 1, "id": document_id, "notes": list(map(_record, notes))}) + "\n"


def _record(note: Note) -> dict[str, object]:
    given = {f.name: value for f in fields(note) if (value := getattr(note, f.name)) not in (None, ())}
    del given["folded"]
    return given | {"details": list(map(_record, note.details))}
