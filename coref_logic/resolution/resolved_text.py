"""Writes the resolved text, in which each third-person pronoun gives way to its entity's name."""

import html
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate
from operator import attrgetter

from coref_logic.document import Document, Replacement, Span
from coref_logic.extraction.naming import replacing
from coref_logic.extraction.naming.replacing import SPEECH_PRONOUNS, THIRD_PERSON, Change
from coref_logic.extraction.naming.spelling import Spelling
from coref_logic.extraction.naming.wording import Wording
from coref_logic.extraction.spans.edges import inside_name
from coref_logic.resolution.answer import Name, Resolution
from coref_logic.resolution.names import Names
from coref_logic.resolution.style import Style


@dataclass(frozen=True, slots=True)
class Edit:
    span: Span
    text: str
    entity: int
    confidence: float


class Left(Enum):
    """Why a mention is not given its name."""

    NO_NAME = auto()
    """Its entity has none that would mean the same in this place."""
    UNFIT = auto()
    """A name would not be English here, or would say nothing new."""
    PROTECTED = auto()
    """It is in code, an address or a tag, or in a quotation that the style keeps."""
    DOUBTFUL = auto()
    """The name is less sure than the style asks."""


class Editor:
    """Says how a mention is given its name in a style, and counts the pronouns that it leaves in doubt."""

    def __init__(self, resolution: Resolution, style: Style) -> None:
        self.resolution, self.style, self.pronouns_left = resolution, style, 0
        self.names = Names(resolution, style.min_confidence)
        self._analysis, self._parse = resolution.analysis, resolution.analysis.parse
        quotations = [(q.start, q.end) for q in resolution.document.quotations if style.keep_quotations]
        self._protected = sorted([*resolution.protected, *quotations])
        self._furthest = [0, *accumulate((end for _, end in self._protected), max)]

    def word(self, mention: int) -> str:
        return self._parse.lower[self._analysis.phrases[mention - 1].head]

    def is_description(self, mention: int) -> bool:
        wording, position = self._wording(mention), self._analysis.positions[mention - 1]
        return wording is not None and replacing.is_description(self._parse, wording, position)

    def is_due(self, mention: int) -> bool:
        """Whether the style names this kind of mention."""
        if self._wording(mention):
            return self.style.descriptions and self.is_description(mention)
        return self.word(mention) in THIRD_PERSON or self.is_due_as_party(mention)

    def is_due_as_party(self, mention: int) -> bool:
        return self.style.parties and not self._wording(mention) and self.word(mention) in SPEECH_PRONOUNS

    def holds_name(self, mention: int) -> bool:
        wording, name = self._wording(mention), self.resolution.referents[mention].name
        return bool(wording and name and replacing.holds_name(self._parse, wording, name.form))

    def edit(self, mention: int, *, or_beside: bool = False, in_doubt: bool = False) -> Edit | Left:
        """With `or_beside`, a name that cannot replace a pronoun goes after it, as it does after a noun.

        With `in_doubt`, the name is given at any confidence.
        """
        referent = self.resolution.referents.get(mention)
        if not (referent and referent.name and (spelt := self.names.spelling(mention))):
            return Left.NO_NAME
        spelling, confidence = spelt
        if wording := self._wording(mention):
            change = self._of_noun(mention, wording, referent.name, spelling)
        else:
            change = self._of_pronoun(mention, referent.name, spelling, or_beside)
        if change is None:
            return Left.UNFIT
        start, end = self._parse.start[change.first], self._parse.end[change.last]
        if self._furthest[bisect_left(self._protected, (end,))] > start or not self._is_plain(change):
            return Left.PROTECTED
        if confidence < self.style.min_confidence and not in_doubt:
            self.pronouns_left += wording is None
            return Left.DOUBTFUL
        is_html = self.resolution.document.markup == "html"
        text = html.escape(change.text, quote=False) if is_html else change.text
        return Edit((start, end), text, referent.entity.id, confidence)

    def _wording(self, mention: int) -> Wording | None:
        return self.resolution.referents[mention].wordings.get(mention)

    def _of_pronoun(self, mention: int, name: Name, spelling: Spelling, or_beside: bool) -> Change | None:
        parse, speller, referent = self._parse, self.names.speller, self.resolution.referents[mention]
        word, possessive = self._analysis.phrases[mention - 1].head, referent.mentions[mention].possessive
        # The variants of a phrase are numbered together, so a predicate is among the next few spans.
        later = map(referent.wordings.get, range(mention + 1, mention + 6))
        if not replacing.refers_freely(parse, word) or any(
            replacing.is_equated(parse, word, wording.head) and (wording.proper or wording == name.best)
            for wording in filter(None, later)
        ):
            return None
        if not self.style.brackets and parse.lower[word] in THIRD_PERSON:
            one_person = referent.entity.type == "person" and not name.is_plural
            change = replacing.in_place_of_pronoun(
                speller, word, spelling, possessive=possessive, one_person=one_person
            )
            if change or not or_beside:
                return change
        return replacing.beside_pronoun(speller, word, spelling, possessive)

    def _of_noun(self, mention: int, wording: Wording, name: Name, spelling: Spelling) -> Change | None:
        speller, phrase = self.names.speller, self._analysis.phrases[mention - 1]
        if not name.is_proper or self.holds_name(mention) or inside_name(self._parse, phrase):
            return None
        change = replacing.in_place_of_noun(speller, wording, spelling, name.form)
        if change and self._is_plain(change) and not self.style.brackets:
            return change
        return replacing.beside_noun(speller, wording, spelling)

    def _is_plain(self, change: Change) -> bool:
        """Whether only spaces lie between its words, so that no tag or mark is lost with them."""
        parse, text = self._parse, self.resolution.document.text
        return not any(
            text[parse.end[w] : parse.start[w + 1]].strip() for w in range(change.first, change.last)
        )


def rewrite(resolution: Resolution, style: Style) -> Document:
    """The document with its entities' names, its resolved text and the replacements."""
    editor, document, analysis = Editor(resolution, style), resolution.document, resolution.analysis
    edits: list[Edit] = []
    last_named: dict[int, int] = {}
    for mention, referent in resolution.referents.items():
        sentence = analysis.parse.sentence[analysis.phrases[mention - 1].head]
        if style.first_only and last_named.get(referent.entity.id) == sentence:
            continue
        if editor.is_due(mention) and isinstance(edit := editor.edit(mention), Edit):
            edits.append(edit)
            last_named[referent.entity.id] = sentence
        elif style.first_only and editor.holds_name(mention):
            last_named[referent.entity.id] = sentence
    resolved, replacements = apply_edits(document.text, (0, len(document.text)), edits)
    return replace(
        document,
        entities=tuple(replace(e, name=editor.names.label(e)) for e in document.entities or ()),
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
