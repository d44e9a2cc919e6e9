"""Joins the words that a hyphen divides at the end of a line."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from coref_logic.text.view import Edit

_BREAK = re.compile(r"-(?<=\w-)( *+\n *+| )(?!(?:and|or|to)\b)(?=(\w++))")
_FIRST_PART = re.compile(r"(?<!\w)\w++\Z")
_WORD = re.compile(r"\w++(?:-\s++\w++|(?:-\w++)*+)")


class Hyphens:
    """The rest of the text shows how a word is spelt; failing that, a compound is made of two words."""

    def __init__(self, whole_text: str, is_word: Callable[[str], bool]) -> None:
        self._text, self._is_word = whole_text, is_word

    def edits(self, paragraph: str) -> Iterator[Edit]:
        for found in _BREAK.finditer(paragraph):
            first = _FIRST_PART.search(paragraph, max(0, found.start() - 40), found.start())
            wrapped = "\n" in found[1]  # Otherwise the lines may have been joined already: "Hender- son".
            if first and self._is_one_word(first[0], found[2], wrapped):
                yield *found.span(), ""
            elif wrapped:
                yield *found.span(1), ""

    def _is_one_word(self, first: str, second: str, wrapped: bool) -> bool:
        joined = first + second
        if not joined.isalpha() or not (second.islower() or joined.isupper()):
            return False
        if f"{first}-{second}".lower() in self._spellings:
            return False
        parts_known = self._knows(first) and self._knows(second)
        if joined.lower() in self._spellings:
            return wrapped or not parts_known
        return wrapped and (not parts_known or self._is_word(joined.lower()))

    def _knows(self, word: str) -> bool:
        return word.lower() in self._spellings or self._is_word(word.lower())

    @cached_property
    def _spellings(self) -> set[str]:
        return set(_WORD.findall(self._text.lower()))
