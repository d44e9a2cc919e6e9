"""Cut a rule file's text into tokens, and find the comments that belong to each statement."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from typing import NoReturn

from coref_logic.errors import CorefError
from coref_logic.ruleset.syntax import Extent, Place

FORMAT_VERSION = 2
HEADER = f"% coref-logic rules {FORMAT_VERSION}"
MOST_CHARACTERS = 5_000_000

_TOKEN = re.compile(
    r"""[ \t\r\n]*+(
        [_']*+[A-Za-z][A-Za-z0-9_']*+ | [(),] | %\* | %[^\r\n]*+ | [0-9]\w*+(?:\.[0-9]+)?
      | "(?>(?:[^"\\\n]++|\\.)*)" | :- | \.\. | \#[a-z]+ | \\\+ | \\=+ | [<>!=]= | <> | =< | => | :~
      | \*\* | . | \Z
    )""",
    re.VERBOSE,
)
_IN_BLOCK_COMMENT = re.compile(r"%\*|\*%|%[^\r\n]*")
LINE_BREAK = re.compile(r"\r\n?|\n")
_NEXT_LINE = re.compile(r"[ \t]*(?:\r\n?|\n)[ \t]*")
_HEADER = re.compile(r"%\s*(coref-logic\s+rules\s+(\d{1,9}))\b", re.IGNORECASE)


class Tokens:
    """The tokens of one file, the last of them empty, with comments set aside."""

    def __init__(self, text: str, path: str) -> None:
        if len(text) > MOST_CHARACTERS:
            raise CorefError(f"{path}: a rule file may hold {MOST_CHARACTERS:,} characters at most; split it")
        self.text, self.path = text, path
        self.words: list[str] = []
        self.offsets: list[int] = []
        self.comments: list[tuple[int, int]] = []
        self._lines = [int(text.startswith("\ufeff")), *(match.end() for match in LINE_BREAK.finditer(text))]
        position: int | None = self._lines[0]
        while position is not None:
            position = self._scan(position)
        self._header_lines = 0
        self.header, self.origin = self._read_header()

    def _scan(self, position: int) -> int | None:
        """Read past the next block comment and say where it ends; those nest, so no pattern fits."""
        for match in _TOKEN.finditer(self.text, position):
            word = match[1]
            if word[:1] != "%":
                self.words.append(word)
                self.offsets.append(match.start(1))
                if not word:
                    break
            elif word != "%*":
                self.comments.append(match.span(1))
            else:
                self.comments.append((match.start(1), self._block_end(match.start(1))))
                return self.comments[-1][1]
        return None

    def _block_end(self, start: int) -> int:
        depth = 0
        for match in _IN_BLOCK_COMMENT.finditer(self.text, start):
            depth += {"%*": 1, "*%": -1}.get(match[0], 0)
            if not depth:
                return match.end()
        raise CorefError(
            f"{self.place(start)}: this comment never ends; close it with `*%`, or put a space after `%`"
        )

    def _read_header(self) -> tuple[str, str]:
        if not self.comments or self.comments[0][0] > self.offsets[0]:
            return "", ""
        match = _HEADER.match(self.text, *self.comments[0])
        if not match:
            return "", ""
        if int(match[2]) > FORMAT_VERSION:
            raise CorefError(
                f"{self.place(match.start(2))}: this file is in rule format {match[2]}, and this release "
                f"reads format {FORMAT_VERSION}; upgrade coref-logic"
            )
        count = 1
        while count < len(self.comments) and self._adjoin(
            self.comments[count - 1][1], self.comments[count][0]
        ):
            count += 1
        # Comments that run on into the first statement are about that statement.
        runs_on = self.words[0] and self._adjoin(self.comments[count - 1][1], self.offsets[0])
        self._header_lines = 1 if runs_on else count
        return match[1], self._prose(1, self._header_lines)

    def place(self, offset: int) -> Place:
        line = bisect_right(self._lines, offset)
        return Place(self.path, line, offset - self._lines[line - 1] + 1)

    def starts_line(self, offset: int) -> bool:
        start = self._lines[bisect_right(self._lines, offset) - 1]
        return offset - start < 200 and not self.text[start:offset].strip()

    def statement(self, first: int, last: int) -> tuple[Extent, str]:
        """The extent of the statement between two tokens, and the comment directly above it."""
        code_start, code_end = self.offsets[first], self.offsets[last] + 1
        start, end = code_start, code_end
        top = below = bisect_left(self.comments, (code_start, 0))
        while top > self._header_lines:
            opening, closing = self.comments[top - 1]
            if not (self._adjoin(closing, start) and self.starts_line(opening)):
                break
            start, top = opening, top - 1
        after = bisect_left(self.comments, (code_end, 0))
        if after < len(self.comments) and (opening := self.comments[after][0]) < self.offsets[last + 1]:
            end = end if self.text[code_end:opening].strip(" \t") else self.comments[after][1]
        return Extent(start, code_start, code_end, end), self._prose(top, below)

    def _adjoin(self, end: int, start: int) -> bool:
        return _NEXT_LINE.fullmatch(self.text, end, start) is not None

    def _prose(self, first: int, stop: int) -> str:
        return "\n".join(line for comment in self.comments[first:stop] for line in self.lines_of(*comment))

    def lines_of(self, start: int, end: int) -> list[str]:
        """A comment without its marks."""
        if self.text.startswith("%*", start):
            return [line.strip() for line in self.text[start + 2 : end - 2].strip().splitlines()]
        return [self.text[start + 1 : end].removeprefix(" ").rstrip()]


class Cursor(ABC):
    """A position in a file's tokens."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.words, self.at = tokens, tokens.words, 0

    def place(self) -> Place:
        return self.tokens.place(self.tokens.offsets[self.at])

    def fail(self, message: str, place: Place | None = None) -> NoReturn:
        raise CorefError(f"{place or self.place()}: {message}")

    @abstractmethod
    def unexpected(self, expected: str) -> NoReturn: ...

    def accept(self, word: str) -> bool:
        found = self.words[self.at] == word
        self.at += found
        return found

    def expect(self, word: str, expected: str = "") -> None:
        if not self.accept(word):
            self.unexpected(expected or f"`{word}`")
