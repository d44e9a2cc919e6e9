"""Divides a text without markup into paragraphs."""

import re
from dataclasses import dataclass

from coref_logic.document import Span
from coref_logic.text.markup import BREAK

_LINE = re.compile(f"[^\n{BREAK}]+")
_FIELD = re.compile(r"[A-Z][\w.]*+(?:[ /-][\w.]++){0,3}: ")
_WIDEST_WRAP = 120


@dataclass(frozen=True, slots=True)
class _Line:
    start: int
    text: str
    runs_on: bool
    """Whether only a single line break divides it from the line before."""


def find_paragraphs(text: str) -> list[Span]:
    lines = _lines(text)
    wrapped = _may_be_wrapped(lines)
    widest = min(max((len(line.text) for line in lines), default=0), _WIDEST_WRAP)
    paragraphs: list[Span] = []
    for number, line in enumerate(lines):
        goes_on = line.runs_on and _continues(lines[number - 1].text, line.text, wrapped, widest)
        paragraphs.append((paragraphs.pop()[0] if goes_on else line.start, line.start + len(line.text)))
    return paragraphs


def _lines(text: str) -> list[_Line]:
    lines, end = [], -2
    for match in _LINE.finditer(text):
        if words := match[0].rstrip():
            lines.append(_Line(match.start(), words, match.start() == end + 1 and text[end] == "\n"))
            end = match.end()
    return lines


def _ends_sentence(line: str) -> bool:
    return line.rstrip("\"')]").endswith((".", "!", "?", ":"))


def _starts_turn(above: str, line: str) -> bool:
    """Whether a line of dialogue starts or ends at this break."""
    ended = _ends_sentence(above) or above.endswith(('-"', '—"'))
    return ended and (line.lstrip().startswith(('"', "'", "—")) or above.lstrip().startswith('"'))


def _continues(above: str, line: str, wrapped: bool, widest: int) -> bool:
    if _FIELD.match(line) and _FIELD.match(above):
        return False
    if not wrapped:
        return line.lstrip()[0].islower() and not _ends_sentence(above)
    is_indented = line.startswith(" ") and not above.startswith(" ")
    # No wrapping ends so short a line, nor is one speaker's closing mark followed by his next opening one.
    is_turn = _starts_turn(above, line) and (
        2 * len(above + line.split()[0]) < widest or above[-1] == line[0] == '"'
    )
    return not (is_turn or (is_indented and _ends_sentence(above)))


def _may_be_wrapped(lines: list[_Line]) -> bool:
    """False when nearly every line break is one that a writer would make, and chance cannot explain it."""
    breaks = [(lines[n - 1].text, line.text) for n, line in enumerate(lines) if line.runs_on]
    widest = max((len(line) for pair in breaks for line in pair), default=0)
    if len(breaks) < 4 and widest <= _WIDEST_WRAP:
        return not (breaks and all(_starts_turn(*pair) for pair in breaks))
    meant = sum(
        (_ends_sentence(above) or 2 * len(above) < widest) and not below.lstrip()[0].islower()
        for above, below in breaks
    )
    return meant < 0.8 * len(breaks)
