"""An edited text that remembers where each of its characters came from."""

import re
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from coref_logic.document import Span

Edit = tuple[int, int, str]
"""A stretch that is not empty, and what takes its place."""


@dataclass(frozen=True, slots=True)
class View:
    text: str
    starts: "array[int]"
    ends: "array[int]"

    @staticmethod
    def of(text: str) -> "View":
        offsets = array("i", range(len(text) + 1))
        return View(text, offsets[:-1], offsets[1:])

    def original(self, start: int, end: int) -> Span:
        """Where `text[start:end]`, which is not empty, stands in the text as given."""
        return self.starts[start], self.ends[end - 1]

    def cut(self, start: int, end: int) -> "View":
        return View(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def edit(self, edits: Iterable[Edit]) -> "View":
        """Apply edits, given in order. One that keeps the length keeps each character's own place."""
        pieces: list[str] = []
        starts, ends = array("i"), array("i")
        text_done = places_done = 0
        for start, end, new in edits:
            pieces += self.text[text_done:start], new
            text_done = end
            if len(new) != end - start:
                starts += self.starts[places_done:start] + self.starts[start : start + 1] * len(new)
                ends += self.ends[places_done:start] + self.ends[end - 1 : end] * len(new)
                places_done = end
        if not pieces:
            return self
        text = "".join(pieces) + self.text[text_done:]
        return View(text, starts + self.starts[places_done:], ends + self.ends[places_done:])

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "View":
        matches = pattern.finditer(self.text)
        return self.edit((*match.span(), new if isinstance(new, str) else new(match)) for match in matches)

    def swap(self, characters: Iterable[tuple[str, str]]) -> "View":
        """Replace single characters by others; beyond ASCII this is far faster than `str.translate`."""
        text = self.text
        for old, new in characters:
            text = text.replace(old, new)
        return replace(self, text=text)
