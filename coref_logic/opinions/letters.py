"""Compares two copies of a text by their letters and digits alone.

Other systems split words in their own way, respell quotes and brackets, and may drop capitals or accents.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import takewhile
from operator import eq

from coref_logic.document import Span

_ESCAPES = re.compile(r"-[LR][RSC]B-|``|''|/[.?]|&(?:amp|lt|gt|quot|apos);", re.IGNORECASE)
"""Each stands for one punctuation mark."""
_EXCERPT = 30


@cache
def _folded(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", character).casefold()))


class Letters:
    """`words` are the parts of the text that count, if not all do."""

    def __init__(self, text: str, words: Sequence[Span] | None = None) -> None:
        self._text = text
        self._words = [(0, len(text))] if words is None else words
        self._plain = _ESCAPES.sub(lambda escape: "'".ljust(len(escape[0])), text)
        self.spelling = "".join(map(_folded, "".join(self._plain[start:end] for start, end in self._words)))

    @cached_property
    def _signs(self) -> list[int]:
        """The offsets of all but white space."""
        return [at for start, end in self._words for at in range(start, end) if not self._plain[at].isspace()]

    @cached_property
    def _letters(self) -> list[int]:
        """Each letter's place among the signs, between two places that lie just outside the text."""
        places = (n for n, at in enumerate(self._signs) for _ in _folded(self._plain[at]))
        return [-1, *places, len(self._signs)]

    def carry(self, span: Span, other: "Letters") -> Span | None:
        """The same letters in a text with the same spelling, and as many marks on each side as it has."""
        first, last = bisect_left(self._signs, span[0]), bisect_left(self._signs, span[1]) - 1
        own, theirs = self._letters, other._letters
        after, before = bisect_left(own, first), bisect_right(own, last) - 1
        start = max(theirs[after] - (own[after] - first), min(theirs[after - 1] + 1, theirs[after]))
        end = min(theirs[before] + (last - own[before]), max(theirs[before + 1] - 1, theirs[before]))
        return (other._signs[start], other._signs[end] + 1) if start <= end else None

    def agrees_for(self, other: "Letters") -> int:
        """For how many letters the two are alike."""
        return sum(takewhile(bool, map(eq, self.spelling, other.spelling)))

    def excerpt(self, letter: int) -> str:
        """The text from the word that has this letter, for a message."""
        if letter >= len(self.spelling):
            return "the end"
        start = at = self._signs[self._letters[letter + 1]]
        while start > max(at - _EXCERPT // 2, 0) and self._text[start - 1].isalnum():
            start -= 1
        return repr(" ".join(self._text[start : start + _EXCERPT].split()))
