"""Writes the resolved text, in which each third-person pronoun gives way to its entity's name."""

import html
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import attrgetter

from coref_logic.document import Document, Replacement, Span
from coref_logic.extraction.naming import nouns, pronouns
from coref_logic.extraction.naming.pronouns import Change
from coref_logic.extraction.naming.spelling import Spelling
from coref_logic.extraction.spans.edges import inside_name
from coref_logic.resolution.entity_names import Names
from coref_logic.resolution.style import Style


@dataclass(frozen=True, slots=True)
class Edit:
    span: Span
    text: str
    entity: int
    confidence: float


class Editor:
    """Says how a mention is given its name in a style, and counts the pronouns that it leaves in doubt."""

    def __init__(self, names: Names, style: Style, protected: Iterable[Span]) -> None:
        self.names, self.style, self.pronouns_left = names, style, 0
        quotations = [(q.start, q.end) for q in names.document.quotations if style.keep_quotations]
        self._protected = sorted([*protected, *quotations])
        self._furthest = [0, *accumulate((end for _, end in self._protected), max)]

    def word(self, mention: int) -> str:
        return self.names.parse.lower[self.names.analysis.phrases[mention - 1].head]

    def is_description(self, mention: int) -> bool:
        named, analysis = self.names.of[mention], self.names.analysis
        wording = named.wordings.get(mention)
        return wording is not None and nouns.is_description(
            analysis.parse, wording, analysis.positions[mention - 1]
        )

    def holds_name(self, mention: int) -> bool:
        named = self.names.of[mention]
        return mention in named.wordings and nouns.holds_name(
            self.names.parse, named.wordings[mention], named.form
        )

    def edit(self, mention: int, *, or_beside: bool = False) -> Edit | None:
        """With `or_beside`, a name that cannot replace a pronoun goes after it, as it does after a noun."""
        names, named = self.names, self.names.of[mention]
        spelt = names.spelling(mention, self.style.min_confidence)
        if spelt is None:
            return None
        name, confidence = spelt
        is_pronoun = mention not in named.wordings
        change = self._of_pronoun(mention, name, or_beside) if is_pronoun else self._of_noun(mention, name)
        if change is None:
            return None
        start, end = names.parse.start[change.first], names.parse.end[change.last]
        if self._furthest[bisect_left(self._protected, (end,))] > start or not self._is_plain(change):
            return None
        if confidence < self.style.min_confidence:
            self.pronouns_left += is_pronoun
            return None
        text = html.escape(change.text, quote=False) if names.document.markup == "html" else change.text
        return Edit((start, end), text, named.entity.id, confidence)

    def _of_pronoun(self, mention: int, name: Spelling, or_beside: bool) -> Change | None:
        names, named = self.names, self.names.of[mention]
        parse, word = names.parse, names.analysis.phrases[mention - 1].head
        # The variants of a phrase are numbered together, so a predicate is among the next few spans.
        later = map(named.wordings.get, range(mention + 1, mention + 6))
        if not pronouns.refers_freely(parse, word) or any(
            pronouns.is_equated(parse, word, wording.head) and (wording.proper or wording == named.best)
            for wording in filter(None, later)
        ):
            return None
        possessive = named.mentions[mention].possessive
        if not self.style.brackets and parse.lower[word] in pronouns.THIRD_PERSON:
            change = pronouns.in_place_of(names.speller, word, name, possessive)
            if change or not or_beside:
                return change
        return pronouns.beside(names.speller, word, name, possessive)

    def _of_noun(self, mention: int, name: Spelling) -> Change | None:
        names, named = self.names, self.names.of[mention]
        wording, phrase = named.wordings[mention], names.analysis.phrases[mention - 1]
        if not named.is_proper or self.holds_name(mention) or inside_name(names.parse, phrase):
            return None
        change = None if self.style.brackets else nouns.in_place_of(names.speller, wording, name, named.form)
        return change if change and self._is_plain(change) else nouns.beside(names.speller, wording, name)

    def _is_plain(self, change: Change) -> bool:
        """Whether only spaces lie between its words, so that no tag or mark is lost with them."""
        parse, text = self.names.parse, self.names.document.text
        return not any(
            text[parse.end[w] : parse.start[w + 1]].strip() for w in range(change.first, change.last)
        )


def rewrite(names: Names, style: Style, protected: Iterable[Span]) -> Document:
    """The document with its entities' names, its resolved text and the replacements."""
    editor, document, parse = Editor(names, style, protected), names.document, names.parse
    edits: list[Edit] = []
    last_named: dict[int, int] = {}
    for mention, named in names.of.items():
        sentence = parse.sentence[names.analysis.phrases[mention - 1].head]
        if style.first_only and last_named.get(named.entity.id) == sentence:
            continue
        is_pronoun = mention not in named.wordings and editor.word(mention) in pronouns.THIRD_PERSON
        is_due = is_pronoun or (style.descriptions and editor.is_description(mention))
        if edit := editor.edit(mention) if is_due else None:
            edits.append(edit)
        if style.first_only and (edit or editor.holds_name(mention)):
            last_named[named.entity.id] = sentence
    resolved, replacements = apply_edits(document.text, (0, len(document.text)), edits)
    return replace(
        document,
        entities=names.entities(style.min_confidence),
        resolved=resolved,
        replacements=replacements,
        pronouns_left=editor.pronouns_left,
    )


def apply_edits(text: str, within: Span, edits: Iterable[Edit]) -> tuple[str, tuple[Replacement, ...]]:
    """That stretch of the text, edited. An edit that overlaps an earlier one, or an edge, is passed over."""
    pieces, replacements = [], []
    done, length = within[0], 0
    for edit in sorted(edits, key=attrgetter("span")):
        if done <= edit.span[0] and edit.span[1] <= within[1]:
            pieces += [text[done : edit.span[0]], edit.text]
            start = length + edit.span[0] - done
            done, length = edit.span[1], start + len(edit.text)
            replacements.append(Replacement(edit.span, (start, length), edit.entity, edit.confidence))
    return "".join(pieces) + text[done : within[1]], tuple(replacements)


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
