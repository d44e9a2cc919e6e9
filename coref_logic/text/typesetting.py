"""Undoes what printing does to words: a hyphen at a line's end, and citation marks and footnote numbers."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from coref_logic.text.view import Edit

_BREAK = re.compile(r"-(?<=\w-)( *+\n *+| )(?!(?:and|or|to)\b)(?=(\w++))")
_FIRST_PART = re.compile(r"(?<!\w)\w++\Z")
_WORD = re.compile(r"\w++(?:-\s++\w++|(?>(?:-\w++)*))")

_NUMBERS = r"\d{1,3}+(?:(?:, ?|[-–])\d{1,3}+){0,20}+"
_LABEL = rf"\[(?:(?:note |nb |n |fn ?)?{_NUMBERS}|[a-z ]{{1,30}} needed|[a-z ]{{1,20}}\?)\]"
_BRACKETED = re.compile(rf"(?>(?:{_LABEL}(?>(?: {_LABEL})*)|\[[a-z]\](?<=[.,;:!?\"')\]]...)(?!\w))+)")
_RAISED = re.compile("[⁰¹²³⁴-⁹†‡](?>(?:[,⁻–-]?[⁰¹²³⁴-⁹†‡])*)")
_BARE = re.compile(r"\d(?<=[.,;!?\"')]\d)(?<!\d[.,]\d)\d{0,2}+(?:[,–-]\d{1,3}+){0,20}+(?= \S|$)")
_AFTER_YEAR = re.compile(r"\.(?<= (?:1[5-9]|20)\d\d\.)\d{1,3}+(?= \"?[A-Z]|$)")
_WORD_BEFORE = re.compile(r"(?<![\w./])([\w'-]++)([.,;!?\"')]{1,3})\Z")
_ALTERED_LETTERS = re.compile(r"\[(?:(?<=[^\W\d]\[)[a-z]{1,3}\]|[A-Za-z]\](?=[a-z]))")
_STOPS = tuple(".,;!?\"')")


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


def find_marks(text: str, is_abbreviation: Callable[[str], bool]) -> list[Edit]:
    """The edits that remove them from a paragraph on one line: "Dahl.[7]", "Moreau.12", "Okafor²"."""
    edits = [*_bracketed(text), *_raised(text), *_bare(text, is_abbreviation)]
    for altered in _ALTERED_LETTERS.finditer(text):  # A quotation's "[h]e" is the word "he".
        edits += [(altered.start(), altered.start() + 1, ""), (altered.end() - 1, altered.end(), "")]
    edits.sort()
    return [edit for n, edit in enumerate(edits) if not n or edits[n - 1][1] <= edit[0]]


def _bracketed(text: str) -> Iterator[Edit]:
    for mark in _BRACKETED.finditer(text):
        start, end = mark.span()
        if start and text[start - 1] != " ":
            yield start, end, " " * text[end : end + 1].isalnum()
        # Among words it may be a phrase itself: "as [3] shows".
        elif not start or (text.endswith(_STOPS, 0, start - 1) and not text[end + 1 : end + 2].islower()):
            yield start, end, ""


def _raised(text: str) -> Iterator[Edit]:
    for mark in _RAISED.finditer(text):
        before = text[max(0, mark.start() - 3) : mark.start()]
        # "km²" and "10³" are powers.
        if before.endswith(_STOPS) or (len(before) == 3 and before.isalpha()):
            yield *mark.span(), " " * text[mark.end() : mark.end() + 1].isalnum()


def _bare(text: str, is_abbreviation: Callable[[str], bool]) -> Iterator[Edit]:
    """Only after punctuation: nothing tells "Moreau12" from "Windows10"."""
    for mark in _BARE.finditer(text):
        before = _WORD_BEFORE.search(text, max(0, mark.start() - 40), mark.start())
        if not before:
            continue
        word, stops = before.groups()
        ends_sentence = not text[mark.end() + 1 : mark.end() + 2].islower()
        if stops == ".":
            if ends_sentence and len(word) > 1 and not is_abbreviation(word):
                yield *mark.span(), ""
        elif not word.isdigit() or len(stops) > 1:  # 5'11 is a height.
            yield *mark.span(), ""
    for mark in _AFTER_YEAR.finditer(text):
        yield mark.start() + 1, mark.end(), ""
