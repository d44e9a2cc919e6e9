"""Finds the words that a correction quotes, whatever their spacing, quote marks and letter case."""

import re
import unicodedata
from bisect import bisect_left
from itertools import accumulate

from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Extent

_SAME_MARKS = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "—": "-", "–": "-"})
_STOP = re.compile(r"(?<!\d)\.|\.(?!\d)")
"""A full stop that is no decimal point: "Dr." is "Dr", but "3.5" is not "35"."""


class WordSearch:
    def __init__(self, parse: Parse) -> None:
        self._words = parse.word
        folded = [_fold(word) for word in parse.word]
        self._text = "".join(folded)
        self._ends = list(accumulate(map(len, folded)))
        self._first_at = {
            end - len(word): i for i, (word, end) in enumerate(zip(folded, self._ends, strict=True)) if word
        }

    def find(self, written: str, within: Extent | None = None) -> list[Extent]:
        """Every run of whole words that spells the phrase.

        A capital in the phrase must be one in the text, so "the Company" is not "the company";
        a small letter matches either, so it is "The Company".
        """
        wanted = _fold(written)
        capitals = [i for i, letter in enumerate(_fold(written, keep_case=True)) if letter.isupper()]
        start, stop = (0, len(self._text))
        if within:
            start, stop = self._ends[within[0] - 1] if within[0] else 0, self._ends[within[1]]
        found = []
        while wanted and (start := self._text.find(wanted, start, stop)) >= 0:
            last = bisect_left(self._ends, start + len(wanted))
            if start in self._first_at and self._ends[last] == start + len(wanted):
                first = self._first_at[start]
                spelling = _fold(" ".join(self._words[first : last + 1]), keep_case=True)
                if all(spelling[i : i + 1].isupper() for i in capitals):
                    found.append((first, last))
            start += 1
        return found


def _fold(text: str, keep_case: bool = False) -> str:
    text = _STOP.sub("", unicodedata.normalize("NFC", text).translate(_SAME_MARKS))
    text = "".join(text.split()).replace("--", "-")
    return text if keep_case else text.lower()
