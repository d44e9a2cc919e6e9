"""Judges links and names by an annotation."""

from collections.abc import Iterable

from coref_logic.document import Document, Mention, Span
from coref_logic.extraction.english.head_words import head_of


class Key:
    """Matches a mention with the annotation by its span or, failing that, by its head."""

    def __init__(self, annotated: Document) -> None:
        mentions = annotated.mentions
        self._by_head: dict[Span, int] = {head_of(mention): entity.id for entity, mention in mentions[::-1]}
        self._by_span = {mention.span: entity.id for entity, mention in mentions}

    def entities(self, mentions: Iterable[Mention]) -> set[int]:
        """The annotated entities that hold any of them."""
        found = (self._by_span.get(m.span, self._by_head.get(head_of(m))) for m in mentions)
        return {entity for entity in found if entity is not None}
