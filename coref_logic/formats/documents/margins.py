"""Removes what a printed page has in its margins: line numbers, page numbers, headers and footers.

A heading, a patient's number or a speaker's name can stand where a header does, and recur. To lose
one is worse than to keep a header, so a line goes only on evidence that it is no part of the text.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from coref_logic.formats.documents.page_layout import ENDED, WIDE_GAP, Body, Line, body_of, runs_on

_Pages = Sequence[Sequence[Line]]

_NUMBER = re.compile(r"(?<!\d)\d{1,9}(?!\d)")
_WORD = re.compile(r"\w+")
_BARE_NUMBER = re.compile(r"[-–—|·~\[( ]*\d+(?: ?[-–/|] ?\d+)?[-–—|·~\]) ]*")
_PAGE_NUMBER = re.compile(
    r"\W*(?:(?i:(?:page|pg?\.) ?(?:\d+|[ivx]+)|\d+(?= of))(?: ?(?:of|/) ?\d+)?|[ivx]{1,6})\W*"
)
_LABEL = re.compile(
    r"(?!.*\b(?:page|pg?\.|sheet))(?:(?:[^\W\d]+[.:]?|§) ){1,3}#?[A-Z-]*\d+[.:]?|\d+\.", re.IGNORECASE
)
"""As "Article 3" and "Case no. 12", whose number may keep step with the page's by chance."""
_FIRST_NUMBER = re.compile(r"(\d{1,5})(?: |$)")
_LAST_NUMBER = re.compile(r"(?:^| )(\d{1,5})$")
_MOST_RUNNING_LINES = 3
_SAME_HEIGHT = 4  # Points.
_RULED_LINES = 20
"""A court's paper numbers at least so many lines on each page, whatever stands beside them."""


def without_line_numbers(pages: _Pages) -> list[list[Line]]:
    """Numbers that rise evenly down a page count lines, not items, if sentences run on past them."""
    columns = [[*_left_columns(lines), _rising(lines, _LAST_NUMBER, range(len(lines)))] for lines in pages]
    found = [
        (lines, column) for lines, own in zip(pages, columns, strict=True) for column in own if column.at
    ]
    counts: Counter[tuple[object, bool]] = Counter()
    for lines, column in found:
        counts.update((column.kind, verdict) for verdict in _in_mid_sentence(lines, column))
    cleaned = []
    for lines, own in zip(pages, columns, strict=True):
        kept = dict(enumerate(lines))
        for column in own:
            if 4 * counts[column.kind, True] > counts[column.kind, False]:
                kept |= {at: _unnumbered(kept[at], column.pattern) for at in column.at}
        cleaned.append([line for line in kept.values() if line.text])
    return cleaned


class _Column(NamedTuple):
    pattern: re.Pattern[str]
    at: list[int]
    """The lines that hold its numbers, from the top."""
    kind: object
    """Columns of one kind on different pages are judged together."""


def _left_columns(lines: Sequence[Line]) -> Iterator[_Column]:
    """Of lines that open with a number, or are one. Numbers of one and two digits start a little apart."""
    numbered = sorted((line.x, at) for at, line in enumerate(lines) if _FIRST_NUMBER.match(line.text))
    while numbered:
        edge = numbered[0][0] + 1.3 * lines[numbered[0][1]].size
        yield _rising(lines, _FIRST_NUMBER, [at for x, at in numbered if x <= edge])
        numbered = [(x, at) for x, at in numbered if x > edge]


def _rising(lines: Sequence[Line], pattern: re.Pattern[str], among: Sequence[int]) -> _Column:
    """The numbers that differ from a neighbour by the commonest step, as 5, 10 and 15 do."""
    marks = sorted(
        (-lines[at].y, int(found[1]), at) for at in among if (found := pattern.search(lines[at].text))
    )
    steps = Counter(below[1] - above[1] for above, below in pairwise(marks))
    step = max((1, 2, 3, 4, 5, 10), key=steps.__getitem__)
    pairs = [(above[2], below[2]) for above, below in pairwise(marks) if below[1] - above[1] == step]
    at = list(dict.fromkeys(at for pair in pairs for at in pair)) if len(pairs) > 1 else []
    place = round(lines[at[-1]].x / 50) if at and pattern is _FIRST_NUMBER else None
    return _Column(pattern, at, (step, place))


def _unnumbered(line: Line, pattern: re.Pattern[str]) -> Line:
    found = pattern.search(line.text)
    if not found:
        return line
    if pattern is _LAST_NUMBER:
        return line._replace(text=line.text[: found.start()])
    return line._replace(text=line.text[found.end() :], x=line.second_x or line.x)


def _in_mid_sentence(lines: Sequence[Line], column: _Column) -> Iterator[bool]:
    """For each number, whether it stands where no item or paragraph could start."""
    own = set(column.at)
    stripped = (_unnumbered(line, column.pattern) if at in own else line for at, line in enumerate(lines))
    text = [line for line in stripped if line.text]
    heights = {round(line.y) + step: n for n, line in enumerate(text) for step in range(-3, 4)}
    beside = [heights.get(round(lines[at].y)) for at in column.at]
    gaps = {round(lines[above].y - lines[below].y) for above, below in pairwise(column.at)}
    is_ruled = len(own) >= _RULED_LINES and None in beside and max(gaps) - min(gaps) <= 2
    values = [int(found[1]) for at in column.at if (found := column.pattern.search(lines[at].text))]
    # Verse opens each line with a capital, but has every fifth numbered.
    spans = {(b - a, m - n) for (a, n), (b, m) in pairwise(zip(values, beside, strict=True)) if m and n}
    for n in beside:
        goes_on = n and len(text[n - 1].text) > 25 and runs_on(text[n - 1], text[n])
        yield bool(is_ruled or goes_on or spans in ({(5, 5)}, {(10, 10)}))


class _Edge(NamedTuple):
    """A line that stands apart at the top or the foot of its page."""

    page: int
    line: Line
    wording: str
    """In lower case, and with `#` for a number that keeps step with the page's."""


def without_running_lines(pages: _Pages) -> list[list[Line]]:
    body = body_of(pages)
    levels = _levels([(page, line) for page, lines in enumerate(pages) for line in _edge_lines(lines, body)])
    numbers = [edge for level in levels for edge in _page_numbers(level)]
    pages = _without(numbers, pages)
    levels = [[edge for edge in level if edge.line in pages[edge.page]] for level in levels]
    groups = [_by_wording(level) for level in levels]
    recurring = [edge for own in groups for group in own.values() if len(group) > 1 for edge in group]
    text = _Text(
        _without(recurring, pages), {(edge.page, edge.line) for each in levels for edge in each}, body
    )
    return _without([edge for own in groups for edge in _running(own, text)], pages)


def _without(edges: Iterable[_Edge], pages: _Pages) -> list[list[Line]]:
    gone = {(edge.page, edge.line) for edge in edges}
    return [[line for line in lines if (page, line) not in gone] for page, lines in enumerate(pages)]


def _edge_lines(lines: Sequence[Line], body: Body) -> set[Line]:
    ordered, found = sorted(lines, key=lambda line: line.y), set()
    for inwards in ordered, ordered[::-1]:
        for count in range(1, min(_MOST_RUNNING_LINES, len(inwards)) + 1):
            last = inwards[count - 1]
            gap = abs(inwards[count].y - last.y) if count < len(inwards) else float("inf")
            if gap > WIDE_GAP * body.step * body.size or last.size < body.size:
                found.update(inwards[:count])
    # A form letter has the same paragraph on each page.
    for below, above in pairwise(ordered):
        is_close = 0 < above.y - below.y <= WIDE_GAP * body.step * body.size
        if is_close and above.size == below.size >= body.size and runs_on(above, below):
            found -= {above, below}
    return {line for line in found if line.size < 1.25 * body.size}  # Larger ones are headings.


def _levels(lines: list[tuple[int, Line]]) -> list[list[_Edge]]:
    """The lines at each height, in the order of the pages."""
    levels: list[list[tuple[int, Line]]] = []
    for page, line in sorted(lines, key=lambda pair: (pair[1].y, pair)):
        if not levels or line.y - levels[-1][0][1].y > _SAME_HEIGHT:
            levels.append([])
        levels[-1].append((page, line))
    return [_with_wordings(sorted(level)) for level in levels]


def _with_wordings(level: list[tuple[int, Line]]) -> list[_Edge]:
    numbers = {(page, int(digits)) for page, line in level for digits in _NUMBER.findall(line.text)}
    offsets = Counter(number - page for page, number in numbers)

    def wording(page: int, line: Line) -> str:
        most = max((offsets[int(digits) - page] for digits in _NUMBER.findall(line.text)), default=0)
        return _NUMBER.sub(
            lambda n: "#" if offsets[int(n[0]) - page] == most > 1 else n[0], line.text.lower()
        )

    return [_Edge(page, line, wording(page, line)) for page, line in level]


def _by_wording(level: list[_Edge]) -> dict[str, list[_Edge]]:
    groups = defaultdict(list)
    for edge in level:
        groups[edge.wording].append(edge)
    return groups


def _page_numbers(level: list[_Edge]) -> list[_Edge]:
    """A bare number may be a total or a year, unless it or most at its height count the pages."""
    bare = [edge for edge in level if _BARE_NUMBER.fullmatch(edge.line.text)]
    counting = [e for e in bare if "#" in e.wording or str(e.page + 1) in _NUMBER.findall(e.line.text)]
    named = [edge for edge in level if _PAGE_NUMBER.fullmatch(edge.line.text)]
    return named + (bare if 2 * len(counting) > len(bare) else counting)


class _Text:
    """The pages without the lines that recur at their edges, as evidence of what those are."""

    def __init__(self, pages: _Pages, edges: set[tuple[int, Line]], body: Body) -> None:
        self.pages, self.body = pages, body
        self.left = median([line.x for lines in pages for line in lines] or [0])
        self._heights = Counter(
            round(line.y) for page, lines in enumerate(pages) for line in lines if (page, line) not in edges
        )
        self._labels: dict[object, Counter[int]] = defaultdict(Counter)
        for lines in pages:
            for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
                if not runs_on(above, line) and (style := _style(line, below)):
                    self._labels[style][round(line.x / 10)] += 1

    def below(self, edge: _Edge) -> Line | None:
        lower = (line for line in self.pages[edge.page] if line.y < edge.line.y - _SAME_HEIGHT)
        return max(lower, key=lambda line: line.y, default=None)

    def interrupts(self, edge: _Edge) -> bool:
        """Whether a sentence runs on past it, from one page to the next."""
        first = edge.page - bool(self.below(edge))
        main = [
            [line for line in lines if line.size >= 0.93 * self.body.size and line != edge.line]
            for lines in self.pages[max(first, 0) : first + 2]
        ]
        return len(main) == 2 and all(main) and runs_on(main[0][-1], main[1][0])

    def peers(self, edge: _Edge) -> int:
        """How many lines within pages are set as this one is, as the names of a play's other speakers are."""
        below = self.below(edge)
        places = self._labels.get(below and _style(edge.line, below), Counter())
        return sum(places[round(edge.line.x / 10) + step] for step in range(-3, 4))

    def lines_at(self, edge: _Edge) -> int:
        """How many lines of paragraphs stand at its height, on any page."""
        return sum(
            self._heights[round(edge.line.y) + step] for step in range(-_SAME_HEIGHT, _SAME_HEIGHT + 1)
        )

    def touches(self, edge: _Edge) -> bool:
        """Whether it is set as one block with a line that does not recur."""
        near = WIDE_GAP * self.body.step * self.body.size
        own = (line for line in self.pages[edge.page] if line.size == edge.line.size >= self.body.size)
        return any(_SAME_HEIGHT < abs(line.y - edge.line.y) <= near for line in own)

    def repeats(self, edge: _Edge) -> bool:
        """Whether a heading nearby has its words, as it has those of a chapter's running title."""
        own = set(_WORD.findall(edge.wording)) - {"chapter"}
        nearby = (line for lines in self.pages[max(0, edge.page - 2) : edge.page + 1] for line in lines)
        others = (_WORD.findall(line.text.lower()) for line in nearby if line != edge.line)
        return any(own.issubset(words) and len(words) <= len(own) + 3 for words in others)


def _style(line: Line, below: Line) -> object:
    """What a short line shares with others of its kind; None for a line that is no such label."""
    words = line.text.split()
    if len(words) > 4 or not line.text[0].isupper() or (ENDED.search(words[-1]) and words[-1].islower()):
        return None
    numbered = _NUMBER.sub("#", line.text) if _NUMBER.search(line.text) else None
    return line.size, line.text.isupper(), line.text[-1] in ":.", numbered, round(line.y - below.y)


def _running(groups: dict[str, list[_Edge]], text: _Text) -> Iterator[_Edge]:
    """The headers or footers among the lines at one height."""
    running = [group for group in groups.values() if len(group) > 1 and not _is_text(group, text)]
    # A chapter of two pages has its header only once, where all the others have theirs.
    paged = [g for g in groups.values() if len(g) == 1 and g[0].wording.endswith(" #")]
    sizes = Counter(edge.line.size for group in (*running, *paged) for edge in group)
    usual = {size for size, count in sizes.items() if count > max(2, len(text.pages) / 2)}
    running += [group for group in groups.values() if len(group) == 1 and group[0].line.size in usual]
    for first, *rest in running:
        yield from rest
        # A header that changes, as from one patient to the next, may be all that says so.
        last = rest[-1] if rest else first
        rivals = (g for g in groups.values() if len(g) > 1 or g[0].wording[:4] == first.wording[:4])
        changes = not rest or any(g[-1].page < first.page or g[0].page > last.page for g in rivals)
        if not changes or text.interrupts(first) or text.repeats(first):
            yield first


def _is_text(group: list[_Edge], text: _Text) -> bool:
    """Whether lines that recur at one height belong to the text all the same."""
    first, line = group[0], group[0].line
    is_sentence = line.size == text.body.size and ENDED.search(line.text)
    if is_sentence and len(group) <= max(2, len(text.pages) / 3):
        return True
    interrupting = sum(map(text.interrupts, group))
    is_plain = line.size >= text.body.size and 3 * interrupting < len(group)
    if is_plain and text.peers(first) >= (1 if line.text.isupper() else len(group) / 2):
        return True
    is_label = "#" in first.wording and _LABEL.fullmatch(line.text) and line.x < text.left + 25 * line.size
    is_within = text.lines_at(first) >= max(2, len(group) / 2) or all(map(text.touches, group))
    return not interrupting and bool((is_plain and is_label) or is_within)
