"""Finds the Markdown that belongs to whole lines: headings, lists, quotes, tables and code blocks.

Plain text often has some too, but there only the marks that can mean nothing else are taken.
"""

import re
from collections.abc import Iterator

from coref_logic.document import Span
from coref_logic.text.view import Edit

BREAK = "\u2029"
"""Ends a paragraph."""

_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:.*\n){0,200}?(?:---|\.\.\.)$", re.M)
_QUOTE_MARKS = re.compile(r"(?: *+>)*+ ?")
_FENCE = re.compile(r" *+(?:(?:[-*+]|\d{1,3}[.)]) ++)?(`{3,}+(?=[^`]*$)|~{3,}+)")
_RULE = re.compile(r"[ |:]*+(?:[-=*_~][ |:]*+){3,}+$")
_LINK_DEFINITION = re.compile(r" {0,3}\[[^\]^]++\]: *+<?(?:\w+:|[./#]|\w+[./])\S*+(?: ++[\"'(].*)?$")
_DEFINED_LABEL = re.compile(r"^ {0,3}\[([^\]\n]++)\]:", re.M)
_HEADING = re.compile(r" {0,3}#{1,6} ++")
_BULLET = re.compile(r" *+(?:[-*+•◦▪‣]|(\d{1,3})[.)]|\[\^\w+\]:) ++(?:\[[ xX]\] )?")
_PIPE = re.compile(r"(?<!\\)\|")


def find_blocks(text: str, *, markdown: bool) -> tuple[list[Edit], list[Span]]:
    """The edits that remove the marks, and the stretches of code. Lines end in a bare line feed."""
    edits: list[Edit] = []
    code: list[Span] = []
    position = 0
    if front_matter := markdown and _FRONT_MATTER.match(text):
        position = front_matter.end()
        edits.append((0, position, BREAK))
        code.append((0, position))
    previous, in_list, in_table = "", False, False
    unclosed: set[str] = set()
    while position < len(text):
        end = _line_end(text, position)
        quoted = _QUOTE_MARKS.match(text, position, end)
        start = quoted.end() if quoted and ">" in quoted[0] else position
        line = text[start:end]
        if start > position:
            edits.append((position, start, ""))
        if line and not previous and not line.startswith(" "):
            in_list = False
        in_table = "|" in line and (in_table or line.startswith("|") or _heads_table(text, end))
        indented = markdown and line.startswith("    ") and not previous and not in_list
        if not line.strip():
            line = ""
        elif (closed := _fence_end(text, line, end, markdown, unclosed)) or (
            (indented and not line.lstrip().startswith("<")) or _LINK_DEFINITION.match(line)
        ):
            end, line = closed or end, ""
            edits.append((start, end, BREAK))
            code.append((start, end))
        elif _RULE.match(line):
            edits.append((start, end, BREAK))
            line = ""
        elif heading := _HEADING.match(line):
            edits.extend(_heading_edits(line, start, heading.end()))
            line = ""
        elif in_table:
            edits.extend((start + pipe.start(), start + pipe.end(), BREAK) for pipe in _PIPE.finditer(line))
        elif (bullet := _BULLET.match(line)) and (in_list or _may_open_list(bullet, previous, text, end)):
            edits.append((start, start + bullet.end(), BREAK))
            in_list = True
        if (in_table or not line) and end < len(text):
            edits.append((end, end + 1, BREAK))
        previous, position = line, end + 1
    return edits, code


def link_labels(text: str) -> set[str]:
    """The labels that the text defines links for, in lower case."""
    return {label.lower() for label in _DEFINED_LABEL.findall(text)} if "]:" in text else set()


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _next_line(text: str, end: int) -> str:
    return text[end + 1 : _line_end(text, end + 1)]


def _heads_table(text: str, end: int) -> bool:
    below = _next_line(text, end)
    return "|" in below and bool(_RULE.match(below))


def _fence_end(text: str, line: str, end: int, markdown: bool, unclosed: set[str]) -> int | None:
    """Where the code block that this line opens ends. In plain text, tildes only divide scenes."""
    fence = _FENCE.match(line)
    if not fence or (not markdown and (fence[1][0] == "~" or unclosed)):
        return None
    closer = re.compile(rf"^[ >]*+{fence[1][0]}{{{len(fence[1])},}}+ *+$", re.M)
    if closing := closer.search(text, end):
        return closing.end()
    unclosed.add(fence[1])
    return len(text) if markdown else None


def _heading_edits(line: str, start: int, marks: int) -> Iterator[Edit]:
    yield start, start + marks, BREAK
    words = line.rstrip(" ").rstrip("#")
    if words.endswith(" ") and marks < len(words) < len(line):
        yield start + len(words), start + len(line), ""


def _may_open_list(bullet: re.Match[str], previous: str, text: str, end: int) -> bool:
    """A hard wrap can bring a dash or a number to the start of a line in mid-sentence."""
    below = _BULLET.match(_next_line(text, end))
    if not previous or previous.rstrip().endswith(":") or (below and bool(below[1]) == bool(bullet[1])):
        return True
    return bullet[1] is None and (previous.rstrip()[-1] in ".!?" or "-" not in bullet[0])
