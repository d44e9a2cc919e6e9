"""Writes a collection's names into one document's entities, resolved text and chunks."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from coref_logic.document import Chunk, Document, Entity, Replacement, Span
from coref_logic.linking.profiles import all_entities, name_span, spelling
from coref_logic.linking.table import GlobalEntity
from coref_logic.resolution.resolved_text import Edit, apply_edits

_ARTICLE = re.compile(r"^the\s+", re.IGNORECASE)


def renamed(document: Document, found: Mapping[int, GlobalEntity]) -> Document:
    """`found` is by the ids of the document's entities. Those that are mentioned once join `entities`."""
    lone = {entity.id for entity in document.lone_names or ()}
    entities = tuple(
        replace(e, global_id=found[e.id].id, global_name=found[e.id].name) if e.id in found else e
        for e in all_entities(document)
        if e.id in found or e.id not in lone
    )
    renamer = _Renamer(document, entities)
    linked = replace(document, entities=entities, lone_names=None)
    if document.resolved is not None:
        resolved, replacements = renamer.rewrite(
            (0, len(document.text)), document.resolved, document.replacements
        )
        linked = replace(linked, resolved=resolved, replacements=replacements)
    return (
        linked
        if document.chunks is None
        else replace(linked, chunks=tuple(map(renamer.chunk, document.chunks)))
    )


class _Renamer:
    def __init__(self, document: Document, entities: Sequence[Entity]) -> None:
        self._document, self._entities = document, {entity.id: entity for entity in entities}
        self._lone = {entity.id for entity in document.lone_names or ()}
        self._names = {e.id: e.global_name for e in entities if e.global_name}
        self._old = {e.id: e.name for e in entities if e.name and self._adds_to(e.name, e.id)}
        self._earlier = {e.id: e.global_name for e in document.entities or () if e.global_name}
        spans = ((name_span(document.text, m), e.id) for e in entities if e.global_name for m in e.mentions)
        self._uses = sorted((span, id) for span, id in spans if span)

    def chunk(self, chunk: Chunk) -> Chunk:
        text, replacements = self.rewrite((chunk.start, chunk.end), chunk.text, chunk.replacements)
        lone = (id for (start, _), id in self._uses if chunk.start <= start < chunk.end and id in self._lone)
        confidences = dict.fromkeys(lone, 1.0) | dict(chunk.confidences)
        entities = {id: self._names.get(id) or chunk.entities[id] for id in (*chunk.entities, *confidences)}
        headings, bar, listed = chunk.context.rpartition(" | ")
        swaps = {self._entities[id].label: self._names[id] for id in entities if id in self._names}
        return replace(
            chunk,
            text=text,
            replacements=replacements,
            entities=entities,
            confidences=confidences,
            context=headings + bar + "; ".join(dict.fromkeys(swaps.get(n, n) for n in listed.split("; "))),
            global_ids={id: self._entities[id].global_id or "" for id in entities if id in self._names},
        )

    def rewrite(
        self, within: Span, written: str, replacements: Sequence[Replacement]
    ) -> tuple[str, tuple[Replacement, ...]]:
        edits = [
            Edit(r.old, self._swapped(written[slice(*r.new)], r.entity), r.entity, r.confidence or 0)
            for r in replacements
        ]
        return apply_edits(self._document.text, within, [*edits, *self._first_uses(within)])

    def _adds_to(self, name: str, id: int) -> bool:
        """ "Dr Sanjay Gupta" has all that "Sanjay Gupta" has."""
        return id in self._names and not set(spelling(self._names[id]).split()) <= set(spelling(name).split())

    def _swapped(self, text: str, id: int) -> str:
        """A result that was linked before has the name that it was given then."""
        if id not in self._names:
            return text
        for name in filter(None, (self._earlier.get(id), self._old.get(id))):
            old, new = (self._escaped(_ARTICLE.sub("", each)) for each in (name, self._names[id]))
            if old in text:
                return text.replace(old, new, 1)
        return text

    def _first_uses(self, within: Span) -> Iterator[Edit]:
        """An entity's first name there is given in full, unless it is quoted or part of another name."""
        text, done, reached = self._document.text, set(), 0
        uses = [use for use in self._uses if within[0] <= use[0][0] < within[1]]
        for number, ((start, end), id) in enumerate(uses):
            is_nested = start < reached or any(span[0] < end for span, _ in uses[number + 1 : number + 2])
            reached = max(reached, end)
            if id in done or is_nested or any(q.start <= start < q.end for q in self._document.quotations):
                continue
            done.add(id)
            name = _ARTICLE.sub("", text[start:end])
            full, start = self._escaped(_ARTICLE.sub("", self._names[id])), end - len(name)
            is_plain = not re.search(r"[<>*_`\[\]]", name) and not text.startswith(full, start)
            if id in self._old and self._adds_to(name, id) and is_plain:
                yield Edit((start, end), full, id, 1.0)

    def _escaped(self, name: str) -> str:
        return html.escape(name, quote=False) if self._document.markup == "html" else name
