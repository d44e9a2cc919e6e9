"""Finds the paragraphs in printed lines, across columns and pages and past footnotes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_ITEM = re.compile(r"[•◦▪‣●\uf0b7]|(\(?\w{1,3}\)|\d[\d.]*\.\d*|[-–*]) ")
ENDED = re.compile(r"[.!?:;][\"'”’)\]⁰¹²³⁴-⁹]*$")
WIDE_GAP = 1.25  # Times the usual step from line to line.


class Line(NamedTuple):
    text: str
    x: float
    y: float
    """Rises towards the top of the page."""
    size: float
    second_x: float = 0
    """Where its second word starts, if that was drawn by itself."""


class Body(NamedTuple):
    """The type of the main text, and the step between its lines in multiples of its size."""

    size: float
    step: float


def body_of(pages: Sequence[Sequence[Line]]) -> Body:
    sizes: Counter[float] = Counter()
    steps: Counter[float] = Counter()
    for lines in pages:
        for line in lines:
            sizes[line.size] += len(line.text)
        steps.update(
            round((above.y - below.y) / above.size, 1)
            for above, below in pairwise(lines)
            if 0 < above.y - below.y < 3.5 * above.size
            and above.size == below.size
            and below.text[0].islower()
        )
    return Body(max(sizes, key=sizes.__getitem__, default=0), max(steps, key=steps.__getitem__, default=1.2))


def paragraphs(pages: Sequence[Sequence[Line]]) -> Iterator[str]:
    """With their line ends. Footnotes follow the paragraph that they interrupt."""
    current: list[str] = []
    notes: list[str] = []
    body, above, was_full = body_of(pages), None, False
    for lines in pages:
        end = len(lines)
        while end and lines[end - 1].size < 0.93 * body.size:
            end -= 1
        for line, is_full in _with_fullness(lines[: end or None]):
            if above and _opens_paragraph(above, was_full, line, is_full, body):
                yield "\n".join(current)
                yield from notes
                current, notes = [], []
            current.append(line.text)
            above, was_full = line, is_full
        if 0 < end < len(lines):
            notes += paragraphs([lines[end:]])
    yield "\n".join(current)
    yield from notes


def _with_fullness(lines: Sequence[Line]) -> Iterator[tuple[Line, bool]]:
    """Whether each line had no room for the next word, judged by the widths of those around it."""
    widths = [_width(line.text) * line.size for line in lines]
    for index, line in enumerate(lines):
        word = lines[index + 1].text.split()[0] if index + 1 < len(lines) else "word"
        yield (
            line,
            widths[index] + _width(word) * line.size > 0.8 * max(widths[max(0, index - 3) : index + 4]),
        )


def _width(text: str) -> float:
    """Roughly, in small letters: pypdf tells only where a line starts."""
    return len(text) + sum(map(str.isupper, text)) / 2


def runs_on(above: Line, line: Line) -> bool:
    """Whether a sentence plainly goes on from one line to the other."""
    return line.text[0].islower() and not ENDED.search(above.text) and not _ITEM.match(line.text)


def _opens_paragraph(above: Line, was_full: bool, line: Line, is_full: bool, body: Body) -> bool:
    if runs_on(above, line):
        return False
    ended = bool(ENDED.search(above.text))
    if abs(above.size - line.size) > 0.12 * line.size or above.y - line.y > WIDE_GAP * body.step * line.size:
        return True
    if _ITEM.match(line.text) and (
        ended or not was_full or (not line.text[0].isalnum() and line.text[0] != "(")
    ):
        return True
    if ended and line.y > above.y and not is_full and not ENDED.search(line.text):  # A heading, atop a page.
        return True
    indented = line.y < above.y and line.x > above.x + line.size / 2
    is_short = not was_full and line.size <= body.size * 1.12
    return not line.text[0].islower() and ((ended and indented) or is_short)
