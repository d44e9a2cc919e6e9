"""Finds the headings of a book's chapters."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

_NUMBER_WORD = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty|forty|fifty|sixty|"
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|last|[a-z]+teen(?:th)?"
)
_NUMBERED = rf"(?i:(?:chapter|book|part|volume|stave|letter) +(?:the +)?(?:\d+|[ivxlc]+|{_NUMBER_WORD}))\b"
_HEADING = re.compile(
    rf"^[ \t\ufeff]*+(?P<heading>(?=[A-Z]){_NUMBERED}(?:-\w+)?"
    r"(?: *+[-.:—–][^\r\n]{0,90}| +[^a-z\s][^\r\n]{0,90})?"
    r"|(?:[IVXLC]{1,8}|\d{1,3})\.?|(?i:prologue|epilogue)\.?|#{1,3} [^\r\n]{1,90})[ \t]*+(?=\r|$)",
    re.MULTILINE,
)
_AFTER_BLANK_LINE = re.compile(r"\n[ \t\r]*\n\Z")
_CONTENTS = 3


class Chapter(NamedTuple):
    start: int
    heading: str


def find_chapters(text: str) -> list[Chapter]:
    """A heading with no text under it is a volume's, or a line of the table of contents."""
    found = [m for m in _HEADING.finditer(text) if not _goes_on(text, m)]
    # Where chapters are called so, a "Book" or a lone numeral is a larger or a smaller division.
    if sum(_key(heading).startswith("chapter") for heading in found) > 1:
        found = [
            heading for heading in found if _key(heading).startswith(("chapter", "prologue", "epilogue"))
        ]
    left = Counter(map(_key, found))
    chapters, run = [], 1
    for heading, after in pairwise([*found, None]):
        assert heading
        left[_key(heading)] -= 1
        if not text[heading.end() : after.start() if after else None].strip():
            run += 1
            continue
        # The contents' last line has the preface under it, and comes again.
        if run < _CONTENTS or not left[_key(heading)]:
            chapters.append(Chapter(heading.start(), " ".join(heading["heading"].lstrip("#").split())))
        run = 1
    return chapters


def _goes_on(text: str, heading: re.Match[str]) -> bool:
    """Whether it is the last line of a wrapped sentence, such as "I."."""
    before = text[max(heading.start() - 40, 0) : heading.start()]
    return (
        not _AFTER_BLANK_LINE.search(before)
        and bool(re.search(r"[a-z,]\s*\Z", before))
        and (not re.match(_NUMBERED, heading["heading"]))
    )


def _key(heading: re.Match[str]) -> str:
    return " ".join(re.findall(r"\w+", heading["heading"].lower())[:2])
