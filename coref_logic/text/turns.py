"""The one shape that every conversation is read into, whatever its layout, and how a party's name is read."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from coref_logic.document import Span

PARTICLES = frozenset({"de", "van", "von", "der", "den", "di", "da", "bin", "al", "la", "of", "the", "and"})
TURN_LABEL = re.compile(r"(?:\A|(?<=\n\n))([^\n]{1,100}):\n(?!\n)")
"""Opens a turn where the markup is `transcript`. One in round brackets is no name: "(quoted):"."""

_LONGEST_LABEL = 300
_ADDRESS = re.compile(r"\w[\w.+'%-]{0,63}(?:@| at )[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}")
_ON_BEHALF = re.compile(r".*\bon behalf of\s", re.IGNORECASE | re.DOTALL)
_ASIDE = re.compile(r"<[^<>]*>?|\[(?:mailto|smtp):[^\[\]]*\]?|(?<=[\w\s])\[[^\[\]]*\]?", re.IGNORECASE)
# A name ends where pronouns, a firm, a device or a mail system's path begin.
_NAME = re.compile(r"\+?\w(?:(?! via | [-–—] )[\w\s.,'’&#+`^‐-―\u0300-\u036f-])*")
_PHONE = re.compile(r"\+\d[\d ()‐-―-]{5,20}\d")
_SUFFIX = re.compile(r"(?:[JS]r|I{2,3}|M\.?D|Ph\.?D|Esq|Inc|Ltd|LL[CP])\b")


@dataclass(frozen=True, slots=True)
class Wording:
    """What the reading of a text must know of its language."""

    is_personal: Callable[[str], bool]
    """Whether a label opens with a given name, a title or a noun for a person."""
    is_topic: Callable[[str], bool]
    """Whether a label is a noun for what cannot speak: "Decision", "Next Steps"."""
    is_given_name: Callable[[str], bool]
    is_word: Callable[[str], bool]
    is_abbreviation: Callable[[str], bool]
    """Whether a number may follow its full stop: "Fig.3"."""


@dataclass(frozen=True, slots=True)
class Party:
    """Somebody whom the layout names."""

    name: str
    """With the given name first. It is in round brackets if nobody is named: "(quoted)"."""
    label: Span | None = None
    address: str | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """One message, however often quotations and notices interrupt it."""

    speaker: Party
    words: tuple[Span, ...]
    """The stretches that are said. Times, ids and notices are in none."""
    to: tuple[Party, ...] = ()
    copied: tuple[Party, ...] = ()
    greeted: tuple[Party, ...] = ()
    signed: Party | None = None
    quoted_by: int | None = None
    """The index of the turn that quotes or forwards it."""
    forwarded: bool = False

    @property
    def parties(self) -> tuple[Party, ...]:
        return (self.speaker, *self.to, *self.copied, *self.greeted, *filter(None, [self.signed]))


@dataclass(frozen=True, slots=True)
class Conversation:
    turns: list[Turn]
    narration: list[Span]
    """What is to be read besides, and is nobody's."""


def read_transcript(text: str, wording: Wording) -> Conversation:
    """The layout in which files' turns are written out: each under its speaker's name and a colon."""
    labels = list(TURN_LABEL.finditer(text))
    starts = [*(label.start() for label in labels), len(text)]
    turns = []
    for label, end in zip(labels, starts[1:], strict=True):
        party = None if label[1][0] == "(" else party_at(text, *label.span(1), wording)
        turns.append(Turn(party or Party(label[1]), ((label.end(), end),)))
    return Conversation(turns, [(0, starts[0])])


def party_at(text: str, start: int, end: int, wording: Wording) -> Party | None:
    """The person in `"Okafor, Helen" <ho@example.org>` or `Lena Voss | Northgate`, or else an address."""
    if behalf := _ON_BEHALF.match(text, start, min(end, start + _LONGEST_LABEL)):
        start = behalf.end()
    written = text[start : min(end, start + _LONGEST_LABEL)]
    found = _ADDRESS.search(written)
    address = found[0].replace(" at ", "@").lower() if found else None
    bare = _ADDRESS.sub(_blank, _ASIDE.sub(_blank, written))
    if name := _PHONE.search(bare) or _NAME.search(bare):
        words, spelt = _name_in(name[0], wording)
        return Party(spelt, (start + name.start(), start + name.start() + len(words)), address)
    return (
        Party(address, (start + found.start(), start + found.end()), address) if found and address else None
    )


def _blank(found: re.Match[str]) -> str:
    return "|" * len(found[0])


def _name_in(written: str, wording: Wording) -> tuple[str, str]:
    """The start of `written` that is the name, and its usual spelling. A comma may also precede a role."""
    first, second = (part.rstrip(" \t\n'’-‐–—") for part in (*written.split(","), "")[:2])
    surname, given = first.split(), second.split()
    if given and given[0][0].isalpha() and not _SUFFIX.match(given[0]):
        is_surname = len(surname) == 1 or surname[0].lower() in PARTICLES
        if is_surname or (wording.is_given_name(given[0]) and not wording.is_given_name(surname[0])):
            return written[: written.index(",") + 1 + len(second)], " ".join([*given, *surname])
    return first, " ".join(surname)
