"""Which mentions went to another entity between two results for one text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from coref_logic.document import Document, Entity, Mention, Quotation, Span


@dataclass(frozen=True, slots=True)
class Move:
    """`old` and `new` are None where it is no mention, and hold only itself where it stands alone."""

    mention: Mention
    old: Entity | None
    new: Entity | None

    @property
    def names(self) -> tuple[str, str]:
        return _told_apart(_name(self.old), _name(self.new))


def _told_apart(old: str, new: str) -> tuple[str, str]:
    return old, "another of that name" if new == old else new


def _name(entity: Entity | None) -> str:
    return "no mention" if entity is None else entity.label if entity.mentions[1:] else "alone"


def homes(document: Document) -> dict[Span, Entity]:
    return {mention.span: entity for entity in document.entities or () for mention in entity.mentions}


def successors(before: Document, after: Document) -> dict[int, int]:
    """For each earlier entity's id, that of the one that carries it on, if any.

    An entity goes with its names and nouns: one that loses all its pronouns is still itself.
    """
    later = homes(after)
    shared: dict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for entity, mention in before.mentions:
        if mention.span in later:
            counts = shared[entity.id, later[mention.span].id]
            counts[0] += mention.kind == "name"
            counts[1] += mention.kind != "pronoun"
            counts[2] += 1
    found: dict[int, int] = {}
    taken: set[int] = set()
    for old, new in sorted(shared, key=shared.__getitem__, reverse=True):
        if old not in found and new not in taken:
            found[old] = new
            taken.add(new)
    return found


def moves(before: Document, after: Document) -> list[Move]:
    """In the order of the text. Both results should hold their entities of one mention."""
    earlier, later, carried = homes(before), homes(after), successors(before, after)
    mentions = {mention.span: mention for result in (before, after) for _, mention in result.mentions}
    found = []
    for span in sorted(mentions):
        old, new = earlier.get(span), later.get(span)
        if not (old and new and carried.get(old.id) == new.id):
            found.append(Move(mentions[span], old, new))
    return found


def new_speakers(before: Document, after: Document) -> Iterator[tuple[Quotation, tuple[str, str]]]:
    """Each quotation that another entity now speaks, with the names of the two."""
    earlier, later, carried = homes(before), homes(after), successors(before, after)
    for was, now in zip(before.quotations, after.quotations, strict=True):
        old, new = was.speaker and earlier.get(was.speaker), now.speaker and later.get(now.speaker)
        if (old or new) and not (old and new and carried.get(old.id) == new.id):
            yield now, _told_apart(old.label if old else "nobody", new.label if new else "nobody")
