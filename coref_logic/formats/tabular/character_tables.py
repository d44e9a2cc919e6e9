"""CSV tables of a book's characters: the cast, their counts by chapter, and who speaks to whom."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator

from coref_logic.document import Document, Entity, Quotation
from coref_logic.extraction.english.aliases import AliasReader, gender_of
from coref_logic.extraction.english.chapters import Chapter, find_chapters
from coref_logic.formats.rendering import Rendered, entities_of
from coref_logic.system.spreadsheet import format_rows

_CHARACTERS = ("document", "chapter", "heading", "entity", "name", "mentions", "quotations", "words_spoken")
_WORD = re.compile(r"\w+(?:['’-]\w+)*")


class _Book:
    """A character is an entity with a name that is a person or speaks, or a speaker with a description."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.entity_at = {
            mention.span: entity for entity in entities_of(document) for mention in entity.mentions
        }
        self.speakers = {
            self.entity_at[q.speaker].id for q in document.quotations if q.speaker in self.entity_at
        }
        reader = AliasReader(document)
        self._uses = {e.id: reader.aliases(e) for e in entities_of(document) if self._is_person(e, reader)}
        self.aliases = self._own_aliases()
        found = [e for e in entities_of(document) if self.aliases.get(e.id) or self._is_described_speaker(e)]
        self.characters = sorted(found, key=lambda entity: -len(entity.mentions))
        self.names = self._distinct_names()

    def _is_person(self, entity: Entity, reader: AliasReader) -> bool:
        is_person = entity.type == "person" and not reader.is_place(entity)
        return not entity.members and (is_person or entity.id in self.speakers)

    def _is_described_speaker(self, entity: Entity) -> bool:
        return entity.id in self.speakers and any(m.kind != "pronoun" for m in entity.mentions)

    def _own_aliases(self) -> dict[int, list[str]]:
        """An alias goes to whoever has most of its uses, or to all who share it. The commonest come first."""
        uses: Counter[str] = Counter()
        for counts in self._uses.values():
            uses.update({alias.casefold(): count for alias, count in counts.items()})
        return {
            id: [alias for alias, count in counts.most_common() if 4 * count >= uses[alias.casefold()]]
            for id, counts in self._uses.items()
        }

    def _distinct_names(self) -> dict[int, str]:
        names: dict[int, str] = {}
        taken = set()
        for entity in sorted(self.characters, key=lambda entity: not self.aliases.get(entity.id)):
            name = _name(entity, self.aliases.get(entity.id, []))
            names[entity.id] = f"{name} ({entity.id})" if name.casefold() in taken else name
            taken.add(name.casefold())
        return names

    def character(self, span: tuple[int, int] | None) -> int | None:
        entity = self.entity_at.get(span) if span else None
        return entity.id if entity and entity.id in self.names else None

    def lines(self) -> Iterator[tuple[Quotation, int]]:
        """Each quotation with the number of its words. One inside another is the outer speaker's words."""
        end = 0
        for quotation in self.document.quotations:
            if quotation.start >= end:
                end = quotation.end
                yield quotation, len(_WORD.findall(self.document.text, quotation.start, end))


def _name(entity: Entity, aliases: list[str]) -> str:
    """Its commonest alias, where its own name is a description or a longer phrase around a name."""
    label = entity.label
    is_plain = set(label.casefold().split()) <= set(" ".join(aliases).casefold().split())
    is_given = not any(label in " ".join(m.text.split()) for m in entity.mentions)
    return label if is_plain or is_given or not aliases else min(aliases, key=lambda alias: alias == "I")


def render_cast(document: Document) -> Rendered:
    """The sheet that `--cast` reads. A row with no alias of its own could match nothing, and is left out."""
    book = _Book(document)
    rows = []
    listed: set[str] = set()
    for entity in book.characters:
        name, aliases = book.names[entity.id], book.aliases.get(entity.id, [])
        if not listed.issuperset(map(str.casefold, aliases)):
            listed.update(map(str.casefold, aliases))
            rows.append((name, "; ".join(alias for alias in aliases if alias != name), gender_of(entity)))
    return Rendered(document.id, format_rows(rows), format_rows([("name", "aliases", "gender")]))


def render_characters(document: Document) -> Rendered:
    """Chapter 0 is whatever comes before the first heading."""
    book = _Book(document)
    chapters = [Chapter(0, ""), *find_chapters(document.text)]
    starts = [chapter.start for chapter in chapters]
    counts: dict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for entity in book.characters:
        for mention in entity.mentions:
            counts[bisect_right(starts, mention.start) - 1, entity.id][0] += 1
    for quotation, words in book.lines():
        if (speaker := book.character(quotation.speaker)) is not None:
            row = counts[bisect_right(starts, quotation.start) - 1, speaker]
            row[1:] = row[1] + 1, row[2] + words
    rows = (
        (document.id, number, chapters[number].heading, id, book.names[id], *row)
        for (number, id), row in sorted(
            counts.items(), key=lambda item: (item[0][0], -item[1][0], item[0][1])
        )
    )
    return Rendered(document.id, format_rows(rows), format_rows([_CHARACTERS]))


def render_network(document: Document) -> Rendered:
    """Gephi wants these names for the first three columns."""
    book = _Book(document)
    quotations: Counter[tuple[int, int]] = Counter()
    words: Counter[tuple[int, int]] = Counter()
    for quotation, count in book.lines():
        speaker, addressee = book.character(quotation.speaker), book.character(quotation.addressee)
        if speaker is not None and addressee is not None and speaker != addressee:
            quotations[speaker, addressee] += 1
            words[speaker, addressee] += count
    rows = (
        (book.names[speaker], book.names[addressee], count, words[speaker, addressee], document.id)
        for (speaker, addressee), count in quotations.most_common()
    )
    header = ("Source", "Target", "Weight", "words", "document")
    return Rendered(document.id, format_rows(rows), format_rows([header]))
