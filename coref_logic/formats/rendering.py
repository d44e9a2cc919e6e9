"""What writers share: their interface, and the account of what a format cannot hold."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from coref_logic.document import Document, Entity
from coref_logic.errors import CorefError

if TYPE_CHECKING:
    from coref_logic.extraction.analysis import Analysis


@dataclass(frozen=True, slots=True)
class Rendered:
    """One document as output. It is plain data, so a worker process can make it."""

    id: str
    text: str
    header: str = ""
    """Written once, at the top of a file."""
    losses: tuple[str, ...] = ()
    """What the format could not hold, each as a noun phrase."""
    plain_text: str | None = None
    """For stand-off annotation, the `.txt` file that goes beside it."""
    pronouns_left: int = 0


@dataclass(frozen=True, slots=True)
class Writer:
    """An output format. Its functions are defined at module level, so that it can be pickled."""

    name: str
    suffix: str
    render: Callable[[Document], Rendered]
    needs_words: bool = False
    needs_distinct_ids: bool = False
    one_per_file: bool = False
    spaced: bool = False
    """Whether a blank line goes between documents in one file."""
    conform: Callable[[Rendered, str], Rendered] | None = None
    """Fits a document under another header than its own."""
    with_input: Callable[[Document, Document, "Analysis"], Document] | None = None
    """Adds to a resolved document what the format shows of it as it was read and analysed."""


class Detail(StrEnum):
    ENTITIES = "entities"
    NAMES = "entity names"
    TYPES = "entity types"
    MEMBERS = "the members of groups"
    HEADS = "heads"
    ANTECEDENTS = "antecedents"
    RULES = "rules and confidences"
    MUC = "minimal spans and optional links"
    WORDS = "word and sentence breaks"
    SPEAKERS = "speakers"
    ADDRESSEES = "addressees"
    QUOTATIONS = "quotations"
    RESOLVED = "the resolved text"
    CHECKSUM = "the checksum"
    FIELDS = "the records' other fields"
    COLUMNS = "the input's other columns and comments"


SPACING = "the text's exact spacing (offsets will differ)"


def lost(document: Document, *held: Detail) -> tuple[str, ...]:
    """The details that the document has, beyond those that a format holds."""
    entities, sentences = document.entities or (), document.sentences or ()
    mentions = [mention for entity in entities for mention in entity.mentions]
    has: dict[Detail, Callable[[], object]] = {
        Detail.ENTITIES: lambda: entities,
        Detail.NAMES: lambda: any(entity.name for entity in entities),
        Detail.TYPES: lambda: any(entity.type for entity in entities),
        Detail.MEMBERS: lambda: any(entity.members for entity in entities),
        Detail.HEADS: lambda: any(mention.head for mention in mentions),
        Detail.ANTECEDENTS: lambda: any(mention.antecedent for mention in mentions),
        Detail.RULES: lambda: any(mention.rules for mention in mentions),
        Detail.MUC: lambda: any(mention.minimal or mention.optional for mention in mentions),
        Detail.WORDS: lambda: sentences,
        Detail.SPEAKERS: lambda: any(sentence.speaker for sentence in sentences),
        Detail.ADDRESSEES: lambda: any(sentence.addressee for sentence in sentences),
        Detail.QUOTATIONS: lambda: document.quotations,
        Detail.RESOLVED: lambda: document.resolved,
        Detail.CHECKSUM: lambda: document.checksum,
        Detail.FIELDS: lambda: document.fields,
        Detail.COLUMNS: lambda: any(_other_cells(document)),
    }
    return tuple(detail.value for detail, test in has.items() if detail not in held and test())


def _other_cells(document: Document) -> Iterator[str]:
    if source := document.source:
        for line in source.lines:
            if not line.startswith("#"):
                cells = line.split("\t" if "\t" in line else None)
                others = cells[2:6] + cells[7:9] if source.format == "conllu" else cells[4:-1][:5]
                yield from (cell.strip("-_*") for cell in others if cell not in ("root", "dep", "X"))


def entities_of(document: Document) -> tuple[Entity, ...]:
    if document.entities is None:
        raise CorefError(f"{document.place} has no entities to list; find them with `coref-logic resolve`")
    return document.chains


def passed_through(fields: Mapping[str, object], ours: Collection[str]) -> dict[str, object]:
    """A record's fields; one whose name the output needs for itself gets `input_` before it."""
    kept = {}
    for name, value in fields.items():
        free = name
        while free in ours or (free != name and (free in fields or free in kept)):
            free = f"input_{free}"
        kept[free] = value
    return kept
