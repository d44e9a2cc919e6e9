"""CSV tables with a row for each mention, entity or quotation."""

from collections import Counter
from collections.abc import Iterable, Sequence

from coref_logic.document import MENTION_COLUMNS, Document, Span
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.formats.rendering import Rendered, entities_of
from coref_logic.system.spreadsheet import format_rows

_ENTITIES = ("document", "entity", "name", "type", "mentions", "pronouns", "aliases", "first_start")
_QUOTATIONS = (
    *("document", "start", "end", "text", "speaker", "entity", "speaker_mention"),
    *("addressee", "addressee_entity", "rules", "confidence"),
)


def one_line(text: str) -> str:
    return " ".join(text.split())


def _table(document: Document, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Rendered:
    return Rendered(document.id, format_rows((document.id, *row) for row in rows), format_rows([header]))


def _words(document: Document, span: Span | None) -> str | None:
    return document.text[slice(*span)] if span else None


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
    entity_at = {mention.span: entity for entity in entities_of(document) for mention in entity.mentions}

    def party(span: Span | None) -> tuple[str | None, int | None]:
        entity, words = entity_at.get(span) if span else None, _words(document, span)
        return (entity.label, entity.id) if entity else (words and one_line(words), None)

    rows = [
        (
            *(q.start, q.end, _words(document, (q.start, q.end)), *party(q.speaker)),
            *(_words(document, q.speaker), *party(q.addressee), " ".join(q.rules), q.confidence),
        )
        for q in document.quotations
    ]
    return _table(document, _QUOTATIONS, rows)
