"""Writes the resolved text, in which each third-person pronoun gives way to its entity's name."""

import html
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from operator import attrgetter

from coref_logic.document import Document, Entity, Mention, Replacement, Span
from coref_logic.resolution.entity_names import (
    THIRD_PERSON,
    best_name,
    form_of,
    kind_of,
    name_span,
    plain_name,
)
from coref_logic.resolution.inflection import in_mid_sentence, in_place_of, uncontracted

LONGEST_NAME = 200
"""A longer phrase replaces no pronoun, so the resolved text stays in proportion to the text."""

_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True, slots=True)
class _Pronoun:
    mention: Mention
    entity: int


def rewrite(
    document: Document,
    *,
    protected: Sequence[Span],
    min_confidence: float = 0.0,
    names: Mapping[int, str] = {},
) -> Document:
    """Fill in the entities' names, the resolved text and its replacements.

    `names` holds the names that users stated, by entity id. A pronoun stays as it is when it is reflexive
    or protected, when its entity has no name, when it is part of that name, or when a link on the way to
    the name has less than `min_confidence`.
    """
    text, entities = document.text, document.entities or ()
    naming = {entity.id: best for entity in entities if (best := best_name(entity.mentions, text))}
    pronouns = [
        _Pronoun(mention, entity.id)
        for entity in entities
        if entity.id in naming or entity.id in names
        for mention in _replaceable(entity, naming.get(entity.id), text, min_confidence)
    ]
    apostrophe = "’" if text.count("’") > text.count("'") else "'"
    stated = {
        id: html.escape(name, False) if document.markup == "html" else name for id, name in names.items()
    }
    pronouns = _unprotected(pronouns, protected)
    found = {id: mention for id, mention in naming.items() if id not in names}
    spelt, usable, kept = _spell_names(found, stated, pronouns, text, apostrophe)
    chosen = [p for p in pronouns if p.mention.span not in kept and 0 < len(usable[p.entity]) <= LONGEST_NAME]
    resolved, replacements = _substitute(text, chosen, usable, apostrophe, (0, len(text)))

    def named(entity: Entity) -> Entity:
        name = spelt.get(entity.id) or (plain_name(entity.mentions[0].text) if entity.mentions else "")
        return replace(entity, name=html.unescape(name) if document.markup == "html" else name)

    return replace(
        document,
        entities=document.entities and tuple(map(named, entities)),
        resolved=resolved,
        replacements=replacements,
    )


def to_resolved_offset(offset: int, replacements: Sequence[Replacement]) -> int:
    """Where an offset of the text lies in the resolved text. One in a pronoun goes to its name's start."""
    return _map_offset(offset, replacements, "old", "new")


def to_original_offset(offset: int, replacements: Sequence[Replacement]) -> int:
    """Where an offset of the resolved text lies in the text. One in a name goes to its pronoun's start."""
    return _map_offset(offset, replacements, "new", "old")


def _map_offset(offset: int, replacements: Sequence[Replacement], source: str, target: str) -> int:
    here, there = attrgetter(source), attrgetter(target)
    count = bisect_right(replacements, offset, key=lambda replacement: here(replacement)[0])
    if not count:
        return offset
    last = replacements[count - 1]
    beyond = offset - here(last)[1]
    return int(there(last)[0] if beyond < 0 else there(last)[1] + beyond)


def _replaceable(entity: Entity, name: Mention | None, text: str, min_confidence: float) -> Iterator[Mention]:
    sure = _surely_named(entity, name, text, min_confidence) if min_confidence > 0 else None
    start, end = name_span(name) if name else (0, 0)
    for mention in entity.mentions:
        is_pronoun = mention.text.lower() in THIRD_PERSON and kind_of(mention) == "pronoun"
        if is_pronoun and not start <= mention.start < end and (sure is None or mention.span in sure):
            yield mention


def _surely_named(entity: Entity, name: Mention | None, text: str, least: float) -> set[Span]:
    """The mentions that links of enough confidence join to the name, or to a repetition of it."""

    def form(mention: Mention) -> tuple[str, ...]:
        return form_of(plain_name(text[slice(*name_span(mention))]))

    wanted = name and form(name)
    sources = [mention.span for mention in entity.mentions if form(mention) == wanted]
    every_link = _links(entity.mentions, 0)
    linked = _reach(sources, every_link)
    # What no link joins to the name was joined by `must_link`, which is certain.
    for mention in sorted(entity.mentions, key=lambda mention: mention.antecedent is not None):
        if mention.span not in linked:
            sources.append(mention.span)
            linked |= _reach([mention.span], every_link)
    return _reach(sources, _links(entity.mentions, least))


def _links(mentions: Iterable[Mention], least: float) -> dict[Span, list[Span]]:
    links = defaultdict(list)
    for mention in mentions:
        if mention.antecedent and (mention.confidence is None or mention.confidence >= least):
            links[mention.span].append(mention.antecedent)
            links[mention.antecedent].append(mention.span)
    return links


def _reach(sources: Iterable[Span], links: Mapping[Span, list[Span]]) -> set[Span]:
    reached, waiting = set(), list(sources)
    while waiting:
        if (span := waiting.pop()) not in reached:
            reached.add(span)
            waiting += links.get(span, ())
    return reached


def _unprotected(pronouns: Iterable[_Pronoun], protected: Iterable[Span]) -> list[_Pronoun]:
    """In the order of the text, one for each place."""
    spans = sorted(protected)
    furthest = [0, *accumulate((end for _, end in spans), max)]
    by_place = {pronoun.mention.span: pronoun for pronoun in pronouns}
    return [by_place[s] for s in sorted(by_place) if furthest[bisect_left(spans, (s[1],))] <= s[0]]


def _spell_names(
    found: Mapping[int, Mention],
    stated: Mapping[int, str],
    pronouns: list[_Pronoun],
    text: str,
    apostrophe: str,
) -> tuple[dict[int, str], dict[int, str], set[Span]]:
    """The names with the pronouns inside them resolved, the same for mid-sentence, and the pronouns to keep.

    "Her husband" and "his wife" may each need the other's name; such names stay as they are written.
    """
    starts = [pronoun.mention.start for pronoun in pronouns]
    spans = {id: name_span(mention) for id, mention in found.items()}
    inside = {
        id: pronouns[bisect_left(starts, start) : bisect_left(starts, end)]
        if end - start <= LONGEST_NAME
        else []
        for id, (start, end) in spans.items()
    }
    names, usable = dict(stated), dict(stated)
    words = set(_WORD.findall(text))

    def spell(id: int, resolvable: list[_Pronoun]) -> None:
        name = plain_name(_substitute(text, resolvable, usable, apostrophe, spans[id])[0])
        names[id] = name if len(name) <= LONGEST_NAME else plain_name(text[slice(*spans[id])])
        usable[id] = in_mid_sentence(names[id], found[id], text, words)

    order = TopologicalSorter({id: {p.entity for p in inside[id]} & found.keys() for id in found})
    with suppress(CycleError):
        order.prepare()
    while ready := order.get_ready():
        for id in ready:
            spell(id, inside[id])
        order.done(*ready)
    circular = found.keys() - names.keys()
    for id in circular:
        spell(id, [pronoun for pronoun in inside[id] if pronoun.entity not in circular])
    return names, usable, {p.mention.span for id in circular for p in inside[id] if p.entity in circular}


def _substitute(
    text: str, pronouns: Iterable[_Pronoun], names: Mapping[int, str], apostrophe: str, within: Span
) -> tuple[str, tuple[Replacement, ...]]:
    pieces, replacements = [], []
    done, length = within[0], 0
    for pronoun in pronouns:
        mention, name = pronoun.mention, names[pronoun.entity]
        end, verb = uncontracted(mention, name, text)
        new = in_place_of(mention, name, apostrophe) + verb
        pieces += [text[done : mention.start], new]
        start = length + mention.start - done
        done, length = end, start + len(new)
        replacements.append(Replacement((mention.start, end), (start, length), pronoun.entity))
    return "".join(pieces) + text[done : within[1]], tuple(replacements)
