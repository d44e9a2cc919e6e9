"""A document's title and headings, which say what the text under them is about."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from coref_logic.document import Document, Span
from coref_logic.extraction.english.chapters import find_chapters
from coref_logic.extraction.naming.spelling import Speller
from coref_logic.extraction.parser.parse import Parse

_LONGEST = 200
_MOST_PLAIN_WORDS = 16
_MOST_PLAIN_LINES = 2
"""More short lines in a row are a list, an address or verse."""
_STATED_TITLE = re.compile(
    r"\ufeff?(?:---\s*\n(?:(?!---).*\n){0,50}?|(?:[\w-]+:.*\n){0,20}?)(?:title|subject):[ \t]+(\S.*)", re.I
)
"""In front matter, or in a mail's header."""
_IN_HTML = re.compile(r"<(title|h[1-6])(?:\s[^<>]*)?>(.{0,1000}?)</\1\s*>", re.I | re.S)
_IN_MARKDOWN = re.compile(r"^\ufeff? {0,3}(?:(#{1,6})[ \t](.*)|(\S.*)\n(={3,}|-{3,})[ \t\r]*$)", re.M)
_SHORT_LINE = re.compile(r"(?:\A\ufeff?|\n[ \t\r]*\n)[ \t]*(\w.{0,120}[\w)?])[ \t\r]*(?=\n[ \t\r]*\n)")
_NUMBERING = re.compile(r"\d+(?:\.\d+)*")


class _Heading(NamedTuple):
    words: range
    level: int
    """0 for a title."""


class Outline:
    def __init__(self, document: Document, speller: Speller) -> None:
        stated = _STATED_TITLE.match(document.text)
        title = document.fields.get("title") or (stated and stated[1].strip("\"'\r "))
        path = {-1: " ".join(title.split())[:_LONGEST]} if isinstance(title, str) else {}
        self._firsts, self._paths = [0], [list(path.values())]
        self._ends: dict[int, int] = {}
        after = 0
        for words, level in _marked(document, speller.parse) or _plain(document.text, speller.parse):
            path = {outer: name for outer, name in path.items() if outer < level}
            path[level] = speller.as_written(words[0], words[-1], {})[:_LONGEST]
            # Headings in a row all stand above the text that follows them.
            self._firsts.append(self._firsts[-1] if words.start == after else words.start)
            self._paths.append(list(dict.fromkeys(path.values())))
            after = self._ends[words.start] = words.stop

    def skip(self, word: int) -> int:
        """The first word from this one on that is in no heading."""
        while word in self._ends:
            word = self._ends[word]
        return word

    def above(self, word: int) -> list[str]:
        """The title and the headings, from the outermost in."""
        return self._paths[bisect_right(self._firsts, word) - 1]


def _marked(document: Document, parse: Parse) -> list[_Heading]:
    """Code has no words in the parse, so a comment in it is no heading."""
    found: Iterator[tuple[Span, int]]
    if document.markup == "html":
        found = ((m.span(2), int(m[1][1]) if len(m[1]) == 2 else 0) for m in _IN_HTML.finditer(document.text))
    else:
        found = (
            (m.span(2), len(m[1])) if m[1] else (m.span(3), 1 if m[4][0] == "=" else 2)
            for m in _IN_MARKDOWN.finditer(document.text)
        )
    return [_Heading(words, level) for span, level in found if (words := _unspoken(parse, span))]


def _plain(text: str, parse: Parse) -> list[_Heading]:
    """A book's chapters; or else short lines that stand alone, of which the text's first is its title."""
    runs: list[list[_Heading]] = []
    for line in _SHORT_LINE.finditer(text):
        words = _unspoken(parse, line.span(1))
        if 0 < len(words) <= _MOST_PLAIN_WORDS and not line[1][0].islower():
            numbering = _NUMBERING.match(line[1])
            level = 0 if not words.start else 1 + numbering[0].count(".") if numbering else 1
            if not (runs and runs[-1][-1].words.stop == words.start):
                runs.append([])
            runs[-1].append(_Heading(words, level))
    lines = [each for run in runs for each in run if len(run) <= _MOST_PLAIN_LINES or not each.level]
    chapters = [
        _Heading(words, 1)
        for start, heading in find_chapters(text)
        if (words := _unspoken(parse, (start, max(text.find("\n", start), start + len(heading)))))
    ]
    if not chapters:
        return lines
    return [each for each in lines[:1] if not each.level and chapters[0].words.start] + chapters


def _unspoken(parse: Parse, span: Span) -> range:
    """A line of a conversation is no heading."""
    words = parse.words_in(span)
    return words if words and parse.speaker[parse.sentence[words[0]]] is None else range(0)
