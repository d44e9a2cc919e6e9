"""A text as HTML paragraphs, with spans that may nest or cross marked in it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from coref_logic.document import Document, Span

_WRAPPED = range(45, 121)
"""A line of this length is taken to be wrapped, unless a blank line follows it."""
_LONGEST_PARAGRAPH = 3000
_BLOCK = 6000
"""Characters in a block. The browser lays out only the blocks on screen."""
_HIGHEST = 3


def marked_text(
    document: Document, spans: Sequence[Span], attributes: Sequence[str], labels: Mapping[int, str]
) -> str:
    """The spans are in the order of the text. Each gets its index as `data-m`, and its own attributes.

    `labels` are pieces of HTML to put in, by their offsets.
    """
    text, heights = document.text, _heights(spans)
    paragraphs = _paragraphs(document)
    opening: dict[int, list[int]] = defaultdict(list)
    for index, (start, end) in enumerate(spans):
        if start < end:
            opening[start].append(index)

    def tag(index: int) -> str:
        height = f" data-h={min(heights[index], _HIGHEST)}" if heights[index] else ""
        return f"<mark data-m={index}{height} {attributes[index]}>"

    parts: list[str] = []
    inside: list[int] = []
    at = block_start = 0
    for cut in sorted({*paragraphs, *labels, *(edge for span in spans for edge in span), len(text)}):
        parts.append(escape(text[at:cut], quote=False))
        at = cut
        # A span that crosses another's end, or a paragraph's, is closed there and opened again.
        ending = (depth for depth, index in enumerate(inside) if spans[index][1] <= cut)
        kept = 0 if cut in paragraphs else next(ending, len(inside))
        parts.append("</mark>" * (len(inside) - kept))
        if cut in paragraphs:
            if cut - block_start > _BLOCK:
                parts.append("</div><div class=block>")
                block_start = cut
            speaker = paragraphs[cut]
            parts.append(f'<p data-speaker="{escape(speaker)}">' if speaker else "<p>")
        parts.append(labels.get(cut, ""))
        inside[kept:] = [index for index in inside[kept:] if spans[index][1] > cut] + opening.get(cut, [])
        parts += map(tag, inside[kept:])
    return f"<div class=block>{''.join(parts)}</div>"


def _heights(spans: Sequence[Span]) -> list[int]:
    """How many levels of spans lie inside each, so that its underline can pass below theirs."""
    heights = [0] * len(spans)
    around: list[int] = []
    for index, (start, _) in enumerate(spans):
        around = [outer for outer in around if spans[outer][1] > start]
        for levels, outer in enumerate(reversed(around), 1):
            heights[outer] = max(heights[outer], levels)
        around.append(index)
    return heights


def _paragraphs(document: Document) -> dict[int, str | None]:
    """Where each paragraph starts, and its speaker if that is a new one."""
    starts: dict[int, str | None] = dict.fromkeys([0, *_line_starts(document.text)])
    last, speaker = 0, None
    breaks = iter(sorted(starts))
    coming = next(breaks, None)
    for sentence in document.sentences or ():
        if not sentence.words:
            continue
        start = sentence.words[0][0]
        while coming is not None and coming <= start:
            last, coming = coming, next(breaks, None)
        if sentence.speaker != speaker or start - last > _LONGEST_PARAGRAPH:
            starts[start] = sentence.speaker if sentence.speaker != speaker else None
            last, speaker = start, sentence.speaker
    return starts


def _line_starts(text: str) -> Iterator[int]:
    line_start = 0
    for gap in re.finditer(r"[\r\n]\s*", text):
        blank = len(re.findall(r"\r\n?|\n", gap[0])) > 1
        if gap.end() < len(text) and (blank or gap.start() - line_start not in _WRAPPED):
            yield gap.end()
        line_start = gap.end()
