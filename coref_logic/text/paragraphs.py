"""Divides a text without markup into paragraphs, and finds the speakers of a transcript."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from coref_logic.document import Span
from coref_logic.text.markup import BREAK

_LINE = re.compile(f"[^\n{BREAK}]+")
_TIME = r"[\[(]?\d{1,2}(?::\d\d){1,2}(?:\.\d+)?[\])]?"
_LABEL = re.compile(
    rf" *+(?:{_TIME} ++)?([^\W\d_][\w.'-]{{0,30}}+(?: [\w.'#-]{{1,30}}+){{0,4}})"
    rf"(?: (?:\([^()]{{0,60}}\)|\[[^\[\]]{{0,60}}\]|{_TIME}))? ?:(?= |$)"
)
_FIELD = re.compile(r"[A-Z][\w.]*+(?:[ /-][\w.]++){0,3}: ")
_NO_SPEAKERS = frozenset(
    """note notes nb ps warning caution important tip hint example examples step chapter section part figure
    table source sources from to cc bcc re subject date time title name address phone email location status
    todo error info debug usage input output result results summary abstract background methods conclusion
    conclusions keywords update edit pros cons price description""".split()  # noqa: SIM905
)
_PARTICLES = frozenset({"de", "van", "von", "der", "bin", "al", "la", "of", "the", "and"})
_WIDEST_WRAP = 120


@dataclass(slots=True)
class Block:
    start: int
    end: int
    label: Span | None = None
    """The speaker's name, where the block opens a turn; it lies before `start`."""


@dataclass(frozen=True, slots=True)
class _Line:
    start: int
    text: str
    runs_on: bool
    """Whether only a single line break divides it from the line before."""


def find_paragraphs(text: str, is_personal: Callable[[str], bool] | None) -> list[Block]:
    """Without `is_personal`, no speakers are looked for."""
    lines = _lines(text)
    labels = _speaker_labels(lines, is_personal) if is_personal else {}
    wrapped = _may_be_wrapped(lines)
    widest = min(max((len(line.text) for line in lines), default=0), _WIDEST_WRAP)
    blocks: list[Block] = []
    for number, line in enumerate(lines):
        end = line.start + len(line.text)
        if label := labels.get(number):
            name = (line.start + label.start(1), line.start + label.end(1))
            blocks.append(Block(line.start + label.end(), end, name))
        elif blocks and blocks[-1].label and blocks[-1].end - blocks[-1].start < 2:
            blocks[-1].start, blocks[-1].end = line.start, end
        elif line.runs_on and _continues(lines[number - 1].text, line.text, wrapped, widest):
            blocks[-1].end = end
        else:
            blocks.append(Block(line.start, end))
    return blocks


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


def _speaker_labels(lines: list[_Line], is_personal: Callable[[str], bool]) -> dict[int, re.Match[str]]:
    """The label of each line that opens a turn; none unless turns make up much of the text."""
    labels = {number: label for number, line in enumerate(lines) if (label := opening_label(line.text))}
    paragraphs = sum(number in labels or not line.runs_on for number, line in enumerate(lines))
    if len(labels) < max(2, paragraphs / 5):
        return {}
    turns = Counter(label[1] for label in labels.values())
    likely = sum(count for name, count in turns.items() if count > 1 or name.isupper() or is_personal(name))
    return labels if likely >= max(2, len(labels) / 2) else {}


def opening_label(line: str) -> re.Match[str] | None:
    """What may be a speaker's label. Its first group is the name."""
    label = _LABEL.match(line) if ":" in line else None
    return label if label and _may_be_name(label[1]) else None


def _may_be_name(label: str) -> bool:
    words = label.split()
    if words[0].lower() in _NO_SPEAKERS or label[0].islower():
        return False
    return all(not word[0].islower() or word in _PARTICLES for word in words)
