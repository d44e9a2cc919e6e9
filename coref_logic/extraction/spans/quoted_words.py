"""Finds the words that a correction or a table quotes, whatever their spacing, quote marks and case."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Extent, Phrase

_SAME_MARKS = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "—": "-", "–": "-"})
_STOP = re.compile(r"(?<!\d)\.|\.(?!\d)")
"""A full stop that is no decimal point: "Dr." is "Dr", but "3.5" is not "35"."""
_UNMARKED = r"((?>(?:\\[\[\]]|[^\[\]])*))"
_MARKED = re.compile(rf"{_UNMARKED}\[{_UNMARKED}\]{_UNMARKED}")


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
        a small letter matches either, so it is "The Company". A passage with one phrase in brackets,
        such as "took off [his] coat", gives that phrase there, unless the text itself has those brackets.
        """
        found = self._spelt(written, within)
        if found or not (parts := marked_parts(written)):
            return found
        before, phrase, _ = (len(_fold(part)) for part in parts)
        for first, last in self._spelt("".join(parts), within):
            start = (self._ends[first - 1] if first else 0) + before
            end = bisect_left(self._ends, start + phrase)
            if start in self._first_at and end <= last and self._ends[end] == start + phrase:
                found.append((self._first_at[start], end))
        return found

    def _spelt(self, written: str, within: Extent | None) -> list[Extent]:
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


class PhraseList:
    """Phrases from rule files and tables, to be looked up by a span's words. Case and commas do not count."""

    def __init__(self, phrases: Iterable[int | str] = ()) -> None:
        self._spelt: dict[str, list[int | str]] = {}
        for phrase in sorted(phrases, key=repr):
            if spelling := _fold(str(phrase)).replace(",", ""):
                self._spelt.setdefault(spelling, []).append(phrase)

    def matching(self, parse: Parse, phrases: Sequence[Phrase]) -> list[list[int | str]]:
        """For each span, those that are its words or its core, with or without what leads up to them."""
        if not self._spelt:
            return [[] for _ in phrases]
        words = [_fold(word).replace(",", "") for word in parse.word]
        spellings = (("".join(words[a : b + 1]) for a, b in _wordings(parse, phrase)) for phrase in phrases)
        return [[found for s in each for found in self._spelt.get(s, ())] for each in spellings]


def _wordings(parse: Parse, phrase: Phrase) -> Iterator[Extent]:
    """ "Jane" is the whole of "poor old Jane", but "bank" is not the whole of "the other bank"."""
    whole = (phrase.first, phrase.last - (parse.tag[phrase.last] == "POS"))
    for first, last in {whole, whole if phrase.coordination else phrase.core}:
        yield first, last
        while first < phrase.head and (
            parse.lower[first] == "the" or (phrase.kind == "name" and _is_epithet(parse, first))
        ):
            first += 1
            yield first, last
    yield phrase.first, phrase.last


def _is_epithet(parse: Parse, word: int) -> bool:
    return parse.tag[word] == "JJ" and (parse.word[word].islower() or not parse.name_type[word])


def marked_parts(written: str) -> tuple[str, ...]:
    """What stands before, in and after a passage's brackets; nothing if it is a plain phrase."""
    match = _MARKED.fullmatch(written)
    if not (match and _fold(match[2]) and (match[1] + match[3]).strip()):
        return ()
    return tuple(re.sub(r"\\([\[\]])", r"\1", part) for part in match.groups())


def _fold(text: str, keep_case: bool = False) -> str:
    text = _STOP.sub("", unicodedata.normalize("NFC", text).translate(_SAME_MARKS))
    text = "".join(text.replace("--", "-").split())
    return text if keep_case else text.lower()
