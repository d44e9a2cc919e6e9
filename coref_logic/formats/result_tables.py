"""CSV tables of a result: its mentions, entities and quotations, and a book's cast, counts and network."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from coref_logic.document import MENTION_COLUMNS, Document, Entity, Mention, Quotation, Span
from coref_logic.extraction.english.chapters import Chapter, find_chapters
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.formats.rendering import Rendered, entities_of
from coref_logic.system.spreadsheet import format_rows

_ENTITIES = ("document", "entity", "name", "type", "mentions", "pronouns", "aliases", "first_start")
_QUOTATIONS = (
    *("document", "start", "end", "text", "speaker", "entity", "speaker_mention"),
    *("addressee", "addressee_entity", "rules", "confidence"),
)
_CHARACTERS = ("document", "chapter", "heading", "entity", "name", "mentions", "quotations", "words_spoken")
_WORD = re.compile(r"\w+(?:['’-]\w+)*")


def one_line(text: str) -> str:
    return " ".join(text.split())


def _table(document: Document, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Rendered:
    return Rendered(document.id, format_rows((document.id, *row) for row in rows), format_rows([header]))


def _words(document: Document, span: Span | None) -> str | None:
    return document.text[slice(*span)] if span else None


def _entity_at(document: Document) -> dict[Span | None, Entity]:
    return {mention.span: entity for entity in entities_of(document) for mention in entity.mentions}


def render_mentions(document: Document) -> Rendered:
    entities_of(document)  # Refuses a document that was never resolved.
    return Rendered(document.id, format_rows(document.mention_rows()), format_rows([MENTION_COLUMNS]))


def render_entities(document: Document) -> Rendered:
    """The most mentioned come first, as in a list of a novel's characters."""
    rows, prose = [], to_prose(document.text, document.markup)
    for entity in sorted(entities_of(document), key=lambda entity: -len(entity.mentions)):
        others = [mention for mention in entity.mentions if mention.kind != "pronoun"]
        aliases = Counter(prose.phrase(*m.core or m.span) or one_line(m.text) for m in others)
        listed = " | ".join(f"{alias} ({count})" for alias, count in aliases.most_common())
        total = len(entity.mentions)
        pronouns = total - len(others) if any(mention.kind for mention in entity.mentions) else None
        rows.append((entity.id, entity.label, entity.type, total, pronouns, listed, entity.mentions[0].start))
    return _table(document, _ENTITIES, rows)


def render_quotations(document: Document) -> Rendered:
    entity_at = _entity_at(document)

    def party(span: Span | None) -> tuple[str | None, int | None]:
        entity, words = entity_at.get(span), _words(document, span)
        return (entity.label, entity.id) if entity else (words and one_line(words), None)

    rows = [
        (
            *(q.start, q.end, _words(document, (q.start, q.end)), *party(q.speaker)),
            *(_words(document, q.speaker), *party(q.addressee), " ".join(q.rules), q.confidence),
        )
        for q in document.quotations
    ]
    return _table(document, _QUOTATIONS, rows)


class _Book:
    """A character is an entity with a name that is a person or speaks, or a speaker with a description."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.entity_at = _entity_at(document)
        self.speakers = {entity.id for q in document.quotations if (entity := self.entity_at.get(q.speaker))}
        self.lines = list(_lines(document))
        self.is_conversation = any(sentence.speaker for sentence in document.sentences or ())
        people = (e for e in entities_of(document) if e.type == "person" or e.id in self.speakers)
        self.aliases = _own_aliases({e.id: self._uses(e) for e in people if not e.members})
        found = [e for e in entities_of(document) if self.aliases.get(e.id) or self._is_described_speaker(e)]
        self.characters = sorted(found, key=lambda entity: -len(entity.mentions))
        self.names = self._distinct_names()

    def _uses(self, entity: Entity) -> Counter[str]:
        """Of each of its names, in its commonest spelling."""
        spellings = Counter(filter(None, map(self._alias, entity.mentions)))
        usual = {alias.casefold(): alias for alias, _ in reversed(spellings.most_common())}
        return Counter(usual[alias.casefold()] for alias in spellings.elements())

    def _alias(self, mention: Mention) -> str | None:
        """Outside quotations, letters and conversations, "I" is the narrator's."""
        if mention.text == "I":
            if self.is_conversation or "i_is_the_speaker" in mention.rules:
                return None
            before = bisect_right(self.lines, mention.start, key=lambda line: line[0].start)
            return None if before and mention.start < self.lines[before - 1][0].end else "I"
        return mention.name and re.sub("^The ", "the ", one_line(self.document.text[slice(*mention.name)]))

    def _is_described_speaker(self, entity: Entity) -> bool:
        return entity.id in self.speakers and any(m.kind != "pronoun" for m in entity.mentions)

    def _distinct_names(self) -> dict[int, str]:
        names: dict[int, str] = {}
        taken = set()
        for entity in sorted(self.characters, key=lambda entity: not self.aliases.get(entity.id)):
            name = _name(entity, self.aliases.get(entity.id, []))
            names[entity.id] = f"{name} ({entity.id})" if name.casefold() in taken else name
            taken.add(name.casefold())
        return names

    def character(self, span: Span | None) -> int | None:
        entity = self.entity_at.get(span)
        return entity.id if entity and entity.id in self.names else None


def _lines(document: Document) -> Iterator[tuple[Quotation, int]]:
    """Each quotation with the number of its words. One inside another is the outer speaker's words."""
    end = 0
    for quotation in document.quotations:
        if quotation.start >= end:
            end = quotation.end
            yield quotation, len(_WORD.findall(document.text, quotation.start, end))


def _own_aliases(uses: dict[int, Counter[str]]) -> dict[int, list[str]]:
    """An alias goes to whoever has most of its uses, or to all who share it. The commonest come first."""
    totals: Counter[str] = Counter()
    for counts in uses.values():
        totals.update({alias.casefold(): count for alias, count in counts.items()})
    return {
        id: [alias for alias, count in counts.most_common() if 4 * count >= totals[alias.casefold()]]
        for id, counts in uses.items()
    }


def _name(entity: Entity, aliases: list[str]) -> str:
    """Its commonest alias, where its own name is a description or a longer phrase around a name."""
    label = entity.label
    is_plain = set(label.casefold().split()) <= set(" ".join(aliases).casefold().split())
    is_given = not any(label in one_line(m.text) for m in entity.mentions)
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
            rows.append((name, "; ".join(alias for alias in aliases if alias != name), entity.gender))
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
    for quotation, words in book.lines:
        if (speaker := book.character(quotation.speaker)) is not None:
            row = counts[bisect_right(starts, quotation.start) - 1, speaker]
            row[1:] = row[1] + 1, row[2] + words
    ranked = sorted(counts, key=lambda key: (key[0], -counts[key][0], key[1]))
    rows = ((n, chapters[n].heading, id, book.names[id], *counts[n, id]) for n, id in ranked)
    return _table(document, _CHARACTERS, rows)


def render_network(document: Document) -> Rendered:
    """Gephi wants these names for the first three columns."""
    book = _Book(document)
    quotations: Counter[tuple[int, int]] = Counter()
    words: Counter[tuple[int, int]] = Counter()
    for quotation, count in book.lines:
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
