"""Writes a name out: its words, its article, its capital and its possessive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.naming.wording import POINTERS, Wording, without_footnote
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS

_BEFORE_A_CAPITAL = frozenset("\"'“‘([:*#-—")


@dataclass(frozen=True, slots=True)
class Spelling:
    """A name as it stands in the middle of a sentence."""

    text: str
    wording: Wording | None
    """None for a name that a correction states, of which nothing more is known."""


class Speller:
    """Joins the parser's words, so that no markup, line break or citation mark between them is copied."""

    def __init__(self, parse: Parse, text: str) -> None:
        self.parse, self._text = parse, text
        self.apostrophe = "’" if text.count("’") > text.count("'") else "'"

    def as_written(self, first: int, last: int, instead: Mapping[int, str]) -> str:
        """`instead` holds what takes the place of some of the words."""
        parse, pieces = self.parse, []
        for word in range(first, last + 1):
            original = self._text[parse.start[word] : parse.end[word]]
            # The parser's copy has lost its curly quotes, but also any escape or break inside it.
            plain = original if len(original) == len(parse.word[word]) else parse.word[word]
            gap = word < last and parse.spaced[word] and parse.end[word] < parse.start[word + 1]
            pieces += [instead.get(word) or without_footnote(plain), " " * gap]
        return "".join(pieces)

    def repeated(self, wording: Wording, instead: Mapping[int, str]) -> str:
        """As it is said a second time: "A nurse" becomes "the nurse"."""
        first = wording.first if wording.definite_from is None else wording.definite_from
        name = self.as_written(first, wording.last, instead)
        if first not in instead and self._owes_capital_to_place(first, wording):
            name = name[0].lower() + name[1:]
        return name if wording.definite_from is None else f"the {name}"

    def possessive(self, name: Spelling) -> str:
        if name.text.endswith(("'s", "’s", "s'", "s’")):
            return name.text
        wording = name.wording
        plural = wording is not None and (
            self.parse.tag[wording.last] in ("NNS", "NNPS") or (wording.plural and not wording.coordination)
        )
        return name.text + self.apostrophe + ("" if plural and name.text.endswith("s") else "s")

    def _owes_capital_to_place(self, word: int, wording: Wording) -> bool:
        parse = self.parse
        lower, tag = parse.lower[word], parse.tag[word]
        if not parse.word[word].istitle() or lower == "i" or not opens_sentence(parse, word):
            return False
        if lower in POINTERS or tag in ("DT", "PRP$", "PRP", "CD"):
            return lower in POINTERS or not wording.proper or tag == "PRP$"
        if wording.proper or tag in PROPER_TAGS or parse.name_type[word] not in ("", "DATE", "TIME"):
            return False
        if parse.word[word] in self._in_mid_sentence:
            return lower in self._in_mid_sentence
        if tag != "NN" or lower in self._in_mid_sentence:
            return True
        # "Supplier shall pay": a singular noun for a party needs an article unless it is a name.
        sense = lexicon.noun_sense(lower)
        is_party = sense is not None and sense.category in ("person", "organization", "group")
        return sense is not None and not (is_party and word == wording.head)

    @cached_property
    def _in_mid_sentence(self) -> set[str]:
        return {word for before, word in pairwise(self.parse.word) if before[-1].islower()}


def coordinated(names: Sequence[Spelling], word: int) -> Spelling:
    """The name of a group that is called by the plural at `word`: "Ann, Tom and the nurse"."""
    *others, last = names
    end = last.wording.last if last.wording else word
    wording = Wording(end, end, end, proper=False, plural=True, coordination=True)
    return Spelling(f"{', '.join(name.text for name in others)} and {last.text}", wording)


def opens_sentence(parse: Parse, word: int) -> bool:
    """Whether a capital is due here."""
    if word == 0 or parse.sentence[word - 1] != parse.sentence[word]:
        return True
    last = parse.word[word - 1][-1]
    return last in _BEFORE_A_CAPITAL or not (last.isalpha() or last in ",;")


def with_capital_of(word: str, name: str) -> str:
    """The name with a capital if the word has one, though "iPhone" and "eBay" keep their small letter."""
    is_plain = name.partition(" ")[0].partition("-")[0].islower()
    return name[0].upper() + name[1:] if word[0].isupper() and is_plain else name
