"""Tells code from prose where the markup does not: within `<pre>`, and after a fence that is never closed."""

import re
from collections.abc import Iterator
from itertools import groupby

from coref_logic.document import Span

_LINE = re.compile(r"[^\n]*+\n?")
_NO_EVIDENCE = re.compile(r"<[^<>]*+>|&#?\w++;|://\S*+|\(s\)")
_CODE_SIGN = re.compile(
    r"""^\s*+(?:[$%] |\#|//|/\*|\*/)|\"\"\"|'''|[={}]|\w\(|&&|\|\||[a-z]_[a-z]|\s--[a-z]"""
    r"|^\s*+(?:\S++\s++){0,3}\S*;\s*+$"
)
_SENTENCE = re.compile(r"[^\W\d]{2}[.!?][\"'”’)]*+(?:\s|$)|^\W*+(?:I |[A-Z][a-z]++\b)")


def reads_as_prose(text: str) -> bool:
    words = _NO_EVIDENCE.sub("", text)
    if _CODE_SIGN.search(words) or not _SENTENCE.search(words):
        return False
    return sum(map(str.isalpha, words)) > 0.7 * len("".join(words.split()))  # A program's output has figures.


def find_code(text: str, start: int, end: int) -> Iterator[Span]:
    """The stretches of code: lines with its signs, the indented lines below them, and all but sentences."""
    for (is_code, is_blank), group in groupby(_lines(text, start, end), key=lambda line: line[0]):
        spans = [span for _, span in group]
        first, last = spans[0][0], spans[-1][1]
        if not is_blank and (is_code or not reads_as_prose(text[first:last])):
            yield first, last


def _lines(text: str, start: int, end: int) -> Iterator[tuple[tuple[bool, bool], Span]]:
    """Whether each is code, whether it is blank, and its place."""
    is_code = in_string = False
    for line in _LINE.finditer(text, start, end):
        words = _NO_EVIDENCE.sub("", line[0])
        is_code = in_string or bool(_CODE_SIGN.search(words)) or (is_code and words.startswith((" ", "\t")))
        in_string ^= line[0].replace("&quot;", '"').count('"""') % 2 == 1
        yield (is_code, not words.strip()), line.span()
