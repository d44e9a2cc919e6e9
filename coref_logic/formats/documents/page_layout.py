"""Finds the paragraphs in printed lines, across columns and pages and past headers and footnotes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_PAGE_NUMBER = re.compile(r"\W*(page )?(#|[ivx]{1,6})( ?(of|/) ?#)?\W*")
_ITEM = re.compile(r"[•◦▪‣●\uf0b7]|(\(?\w{1,3}\)|\d[\d.]*\.\d*|[-–*]) ")
_ENDED = re.compile(r"[.!?:;][\"'”’)\]⁰¹²³⁴-⁹]*$")
_MOST_RUNNING_LINES = 3
_WIDE_GAP = 1.25  # Times the usual step from line to line.


class Line(NamedTuple):
    text: str
    x: float
    y: float
    """Rises towards the top of the page."""
    size: float


class _Body(NamedTuple):
    """The type of the main text, and the step between its lines in multiples of its size."""

    size: float
    step: float


def _body(pages: Sequence[Sequence[Line]]) -> _Body:
    sizes: Counter[float] = Counter()
    steps: Counter[float] = Counter()
    for lines in pages:
        for line in lines:
            sizes[line.size] += len(line.text)
        steps.update(
            round((above.y - below.y) / above.size, 1)
            for above, below in pairwise(lines)
            if above.y > below.y and above.size == below.size > 0 and below.text[0].islower()
        )
    return _Body(max(sizes, key=sizes.__getitem__, default=0), max(steps, key=steps.__getitem__, default=1.2))


def without_running_lines(pages: Sequence[Sequence[Line]]) -> list[list[Line]]:
    """A header or footer stands apart at a page's edge, and is a page number or recurs at that height."""
    body = _body(pages)
    edges = [_edge_lines(lines, body) for lines in pages]
    seen = Counter(key for lines in edges for key in {(_pattern(line), round(line.y / 4)) for line in lines})

    def recurs(line: Line) -> bool:
        times = sum(seen[_pattern(line), round(line.y / 4) + step] for step in (-1, 0, 1))
        is_sentence = line.size == body.size and _ENDED.search(line.text)
        return times > (max(2, len(pages) / 3) if is_sentence else 1)

    running = [
        {line for line in lines if recurs(line) or _PAGE_NUMBER.fullmatch(_pattern(line))} for lines in edges
    ]
    # A chapter of two pages has its header only once, where all the others have theirs.
    heights = Counter((line.y, line.size) for lines in running for line in lines)
    usual = {place for place, count in heights.items() if count > max(2, len(pages) / 2)}
    return [
        [line for line in lines if line not in own and not (line in edge and (line.y, line.size) in usual)]
        for lines, own, edge in zip(pages, running, edges, strict=True)
    ]


def _pattern(line: Line) -> str:
    return re.sub(r"\d+", "#", line.text.lower())


def _edge_lines(lines: Sequence[Line], body: _Body) -> set[Line]:
    ordered, found = sorted(lines, key=lambda line: line.y), set()
    for inwards in ordered, ordered[::-1]:
        for count in range(1, min(_MOST_RUNNING_LINES, len(inwards)) + 1):
            last = inwards[count - 1]
            gap = abs(inwards[count].y - last.y) if count < len(inwards) else float("inf")
            if gap > _WIDE_GAP * body.step * body.size or last.size < body.size:
                found.update(inwards[:count])
    return {line for line in found if line.size < 1.25 * body.size}  # Larger ones are headings.


def paragraphs(pages: Sequence[Sequence[Line]]) -> Iterator[str]:
    """With their line ends. Footnotes follow the paragraph that they interrupt."""
    current: list[str] = []
    notes: list[str] = []
    body, above, was_full = _body(pages), None, False
    for lines in pages:
        end = len(lines)
        while end and lines[end - 1].size < 0.93 * body.size:
            end -= 1
        for line, is_full in _with_fullness(lines[: end or None]):
            if above and _opens_paragraph(above, was_full, line, body):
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


def _opens_paragraph(above: Line, was_full: bool, line: Line, body: _Body) -> bool:
    runs_on, ended = line.text[0].islower(), bool(_ENDED.search(above.text))
    if runs_on and not ended and not _ITEM.match(line.text):
        return False
    if abs(above.size - line.size) > 0.12 * line.size or above.y - line.y > _WIDE_GAP * body.step * line.size:
        return True
    if _ITEM.match(line.text) and (
        ended or not was_full or (not line.text[0].isalnum() and line.text[0] != "(")
    ):
        return True
    indented = line.y < above.y and line.x > above.x + line.size / 2
    return not runs_on and ((ended and indented) or (not was_full and line.size <= body.size * 1.12))
