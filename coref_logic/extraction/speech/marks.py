"""Pairs quotation marks, a paragraph at a time, so that a stray one spoils no more than its paragraph."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse

DOUBLE, SINGLE = MARKS = ('"', "'")
STOPS = frozenset([".", "!", "?", "...", "...."])
DASHES = frozenset(["--", "—", "―"])
PAUSES = frozenset([",", ";", ":", *DASHES])
PUNCTUATION = STOPS | PAUSES
_LONGEST_LETTER = 3_000  # words between the marks of a letter whose paragraphs do not reopen
_LONGEST_UNCLOSED = 600  # words after a mark that nothing closes or reopens
_LONGEST_QUESTION = 30
_DEEPEST = 4


@dataclass(frozen=True, slots=True)
class Marked:
    """The words between two marks, the marks included."""

    first: int
    last: int
    closed: bool = True
    reopens: bool = False
    """Whether the mark that follows it opens again, as in a speech of several paragraphs."""


def paragraphs(parse: Parse) -> list[range]:
    runs = (list(run) for _, run in groupby(range(len(parse.sentences)), parse.paragraph.__getitem__))
    return [range(parse.sentences[run[0]].start, parse.sentences[run[-1]].stop) for run in runs]


def find_marked(parse: Parse, blocks: list[range]) -> list[Marked]:
    """Every stretch in marks, in the order of the text, with a nested one after the one around it."""
    found: list[Marked] = []
    number = 0
    while number < len(blocks):
        words = blocks[number]
        number += 1
        closed, left_open = _pair(parse, words)
        if left_open and (end := _end_of_letter(parse, blocks, number, left_open[0])):
            closed, left_open = _pair(parse, words := range(words.start, blocks[end].stop))
            number = end + 1
        found += closed
        following = parse.word[words.stop : words.stop + len(left_open)]
        for depth, first in enumerate(left_open):
            reopens = following[depth : depth + 1] == [parse.word[first]]
            if first < words[-1] and (reopens or parse.word[first] == DOUBLE):
                last = words[-1] if reopens else _within_reach(parse, first, words[-1])
                found.append(
                    Marked(
                        first, last, closed=False, reopens=reopens and not _awaits_answer(parse, first, last)
                    )
                )
    return sorted(found, key=lambda marked: marked.first)


def _awaits_answer(parse: Parse, first: int, last: int) -> bool:
    """A short question, or a line that is broken off, has only lost its mark."""
    broken_off = parse.word[last] in DASHES and parse.word[last - 1].isalpha()
    return broken_off or (parse.word[last] == "?" and last - first < _LONGEST_QUESTION)


def _within_reach(parse: Parse, first: int, last: int) -> int:
    return last if last - first <= _LONGEST_UNCLOSED else parse.sentence_of(first + 1)[-1]


def _pair(parse: Parse, words: range) -> tuple[list[Marked], list[int]]:
    """The stretches that end in this paragraph, and the marks still open at its end, outermost first."""
    marks = [word for word in words if parse.word[word] in MARKS]
    leanings = [_leaning(parse, word, words) for word in marks]
    found: list[Marked] = []
    stack: list[int] = []
    for index, (word, leaning) in enumerate(zip(marks, leanings, strict=True)):
        mark = parse.word[word]
        level = next((n for n in reversed(range(len(stack))) if parse.word[stack[n]] == mark), None)
        later = [
            (other, lean)
            for other, lean in zip(marks[index + 1 : index + 9], leanings[index + 1 : index + 9], strict=True)
            if parse.word[other] == mark
        ]
        if level is None:
            if _opens(parse, word, leaning, words):
                stack.append(word)
            elif mark == DOUBLE and index == 0 and _lost_its_opening(parse, word, words):
                found.append(Marked(words.start, word))
        elif leaning <= 0:
            if mark == DOUBLE or not _is_apostrophe(parse, word, stack[level], later):
                found.append(Marked(stack[level], word))
                del stack[level:]
        elif _opens(parse, word, leaning, words):
            ahead = [lean for _, lean in later[:2]]
            doubled = mark == DOUBLE and ahead == [-1, -1]
            nested = doubled or (level < len(stack) - 1 and ahead[:1] == [-1])
            if nested and len(stack) < _DEEPEST:
                stack.append(word)
            elif mark == DOUBLE or parse.word[word - 1] in STOPS:
                reopens = parse.word[word - 1] in STOPS
                last = word - 1 if reopens else _within_reach(parse, stack[level], word - 1)
                found.append(Marked(stack[level], last, closed=False, reopens=reopens))
                stack[level:] = [word]
            elif not parse.word[stack[level] + 1][0].isupper():
                stack[level:] = [word]
    return found, stack


def _leaning(parse: Parse, word: int, words: range) -> int:
    """1 for a mark that clings to what follows, -1 for one that clings to what precedes, else 0."""
    start, end = word, word
    while start > max(words.start, word - _DEEPEST) and _touches_mark(parse, start - 1, start - 1):
        start -= 1
    while end < min(words[-1], word + _DEEPEST) and _touches_mark(parse, end + 1, end):
        end += 1
    if start == words.start or end == words[-1]:
        return 1 if start == words.start else -1
    free_before = parse.spaced[start - 1] or parse.word[start - 1] in ("(", "[")
    free_after = parse.spaced[end] or parse.word[end + 1] in (",", ".", ";", ":", "!", "?", ")", "]")
    return free_before - free_after


def _touches_mark(parse: Parse, other: int, gap_after: int) -> bool:
    return parse.word[other] in MARKS and not parse.spaced[gap_after]


def _opens(parse: Parse, word: int, leaning: int, words: range) -> bool:
    if word == words[-1]:
        return False
    if parse.word[word] == DOUBLE:
        return leaning >= 0
    following = parse.lower[word + 1]
    if following[0].isdigit() or (
        following in word_class("clipped_words") and parse.word[word + 1].islower()
    ):
        return False
    # Text that came split into words has lost the spacing of a mark in mid-sentence.
    return leaning > 0 or (parse.word[word - 1] in PAUSES and following.isalpha())


def _is_apostrophe(parse: Parse, word: int, opening: int, later: list[tuple[int, int]]) -> bool:
    """As in "the boys' school" and "goin' home", where a likelier mark is still to come."""
    before = parse.lower[word - 1]
    if not before[-1].isalnum():
        return False
    if parse.lower[opening + 1] in word_class("clipped_words"):
        return True
    likelier = next((lean for other, lean in later if lean > 0 or not parse.word[other - 1].isalnum()), 1)
    return likelier <= 0 and (before.endswith(("s", "in")) or len(before) <= 3)


def _lost_its_opening(parse: Parse, word: int, words: range) -> bool:
    """A chapter's first mark is often dropped for the sake of its initial."""
    return parse.word[word - 1] in PUNCTUATION and 1 < word - words.start < 60


def _end_of_letter(parse: Parse, blocks: list[range], number: int, first: int) -> int | None:
    """The later paragraph that closes a letter or a poem, if none before it reopens."""
    if parse.word[first] != DOUBLE:
        return None
    for end, words in _blocks_within(blocks, number, first + _LONGEST_LETTER):
        if marks := [word for word in words if parse.word[word] == DOUBLE]:
            return end if marks == [words[-1]] else None
    return None


def _blocks_within(blocks: list[range], number: int, limit: int) -> Iterator[tuple[int, range]]:
    while number < len(blocks) and blocks[number].stop <= limit:
        yield number, blocks[number]
        number += 1
