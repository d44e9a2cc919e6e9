"""One other system's entities for a collection, and their places among a document's own words."""

import hashlib
import json
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import takewhile
from operator import eq

from coref_logic.document import Document, Span
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Extent

_TELLING_LETTERS = 20
"""Two texts that start with so many of the same letters are meant to be one."""
_ESCAPES = re.compile(r"-[LR][RSC]B-|``|''|/[.?]|&(?:amp|lt|gt|quot|apos);", re.IGNORECASE)
"""Each stands for one punctuation mark."""
_EXCERPT = 30


@cache
def _folded(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", character).casefold()))


class Letters:
    """Compares two copies of a text by their letters and digits alone.

    Other systems split words in their own way, respell quotes and brackets, and may drop capitals or accents.
    `words` are the parts of the text that count, if not all do.
    """

    def __init__(self, text: str, words: Sequence[Span] | None = None) -> None:
        self._text = text
        self._words = [(0, len(text))] if words is None else words
        self._plain = _ESCAPES.sub(lambda escape: "'".ljust(len(escape[0])), text)
        self.spelling = "".join(map(_folded, "".join(self._plain[start:end] for start, end in self._words)))

    @cached_property
    def _signs(self) -> list[int]:
        """The offsets of all but white space."""
        return [at for start, end in self._words for at in range(start, end) if not self._plain[at].isspace()]

    @cached_property
    def _letters(self) -> list[int]:
        """Each letter's place among the signs, between two places that lie just outside the text."""
        places = (n for n, at in enumerate(self._signs) for _ in _folded(self._plain[at]))
        return [-1, *places, len(self._signs)]

    def carry(self, span: Span, other: "Letters") -> Span | None:
        """The same letters in a text with the same spelling, and as many marks on each side as it has."""
        first, last = bisect_left(self._signs, span[0]), bisect_left(self._signs, span[1]) - 1
        own, theirs = self._letters, other._letters
        after, before = bisect_left(own, first), bisect_right(own, last) - 1
        start = max(theirs[after] - (own[after] - first), min(theirs[after - 1] + 1, theirs[after]))
        end = min(theirs[before] + (last - own[before]), max(theirs[before + 1] - 1, theirs[before]))
        return (other._signs[start], other._signs[end] + 1) if start <= end else None

    def agrees_for(self, other: "Letters") -> int:
        """For how many letters the two are alike."""
        return sum(takewhile(bool, map(eq, self.spelling, other.spelling)))

    def excerpt(self, letter: int) -> str:
        """The text from the word that has this letter, for a message."""
        if letter >= len(self.spelling):
            return "the end"
        start = at = self._signs[self._letters[letter + 1]]
        while start > max(at - _EXCERPT // 2, 0) and self._text[start - 1].isalnum():
            start -= 1
        return repr(" ".join(self._text[start : start + _EXCERPT].split()))


@dataclass(frozen=True, slots=True)
class _Answer:
    """All that is kept of a document, since each worker holds the whole opinion."""

    id: str
    file: str
    place: str
    text: str
    entities: tuple[tuple[Span, ...], ...]


class Opinion:
    """Its documents are found by their text, since many systems write no ids."""

    def __init__(self, name: str, documents: Iterable[Document]) -> None:
        self.name = name
        self._answers: list[_Answer] = []
        self._by_spelling: dict[bytes, list[_Answer]] = {}
        self._warned: set[_Answer] = set()
        digest = hashlib.sha256()
        for document in documents:
            if document.entities is None:
                raise CorefError(
                    f"{document.place} has no entities, so it is no opinion; give the other system's output, "
                    "as JSON with `clusters`, CoNLL, CoNLL-U, MUC or brat"
                )
            entities = tuple(tuple(m.span for m in entity.mentions) for entity in document.chains)
            file = document.source.path if document.source else ""
            answer = _Answer(document.id, file, document.place, document.text, entities)
            self._answers.append(answer)
            self._by_spelling.setdefault(_key(Letters(document.text)), []).append(answer)
            digest.update(json.dumps([document.text, entities]).encode())
        if not self._answers:
            raise CorefError(f"the opinion `{name}` holds no documents; give the other system's output")
        self.checksum = digest.hexdigest()

    def entities(self, document: Document, parse: Parse, *, required: bool = True) -> list[list[Extent]]:
        """Each mention takes the words that it touches. A span that two entities have stays in the first."""
        for ours in _copies(document, parse):
            if not ours.spelling:
                return []
            if found := self._by_spelling.get(_key(ours)):
                return self._placed(self._one_of(found, document), ours, document, parse)
        if required:
            raise self._absent(document, parse)
        return []

    def _one_of(self, found: Sequence[_Answer], document: Document) -> _Answer:
        found = [answer for answer in found if answer.id == document.id] or found
        first, *others = [answer for answer in found if answer.text == document.text] or found
        if other := next((a for a in others if a.file != first.file and a.entities != first.entities), None):
            raise CorefError(
                f"{document.place}: the opinion `{self.name}` has two answers for it, in {first.file} and "
                f"{other.file}; give each system a name of its own"
            )
        return first

    def _placed(self, answer: _Answer, ours: Letters, document: Document, parse: Parse) -> list[list[Extent]]:
        theirs = None if answer.text == document.text else Letters(answer.text)
        entities: list[list[Extent]] = []
        homes: dict[Extent, int] = {}
        lost = []
        for number, spans in enumerate(answer.entities):
            entities.append([])
            for span in spans:
                start, end = (theirs.carry(span, ours) if theirs else span) or (0, 0)
                extent = bisect_right(parse.end, start), bisect_left(parse.start, end) - 1
                if extent[0] > extent[1] or homes.setdefault(extent, number) != number:
                    lost.append(span)
                else:
                    entities[-1].append(extent)
        if lost and answer not in self._warned:
            self._warned.add(answer)
            more = f" (and {len(lost) - 1:,} more)" if lost[1:] else ""
            warn(
                f"{answer.place}: the mention {quoted(answer.text[slice(*lost[0])])}{more} is left out, "
                "since it lies in markup or has the same words as a mention of another entity"
            )
        return entities

    def _absent(self, document: Document, parse: Parse) -> CorefError:
        """Names the document that was probably meant, and where the two texts part."""
        copies = list(_copies(document, parse))
        named = [answer for answer in self._answers if answer.id == document.id]
        opening = copies[0].spelling[:_TELLING_LETTERS]
        alike = (
            a for a in self._answers if Letters(a.text[: 20 * len(opening)]).spelling.startswith(opening)
        )
        meant = next(iter(named or alike), None if self._answers[1:] else self._answers[0])
        if meant is None:
            return CorefError(
                f"{document.place}: none of the {len(self._answers):,} documents of the opinion "
                f"`{self.name}` has this text or id; run the other system on it too, or leave it out"
            )
        theirs = Letters(meant.text)
        ours = max(copies, key=theirs.agrees_for)
        letter = theirs.agrees_for(ours)
        return CorefError(
            f"{document.place}: the opinion `{self.name}` is about another text: where this one has "
            f"{ours.excerpt(letter)}, {meant.place} has {theirs.excerpt(letter)}; "
            "run the other system on the same text"
        )


def _copies(document: Document, parse: Parse) -> Iterator[Letters]:
    """The other system may have had the text as it was given, or only its words, without markup."""
    yield Letters(document.text)
    yield Letters(document.text, list(zip(parse.start, parse.end, strict=True)))


def _key(letters: Letters) -> bytes:
    return hashlib.blake2s(letters.spelling.encode(), digest_size=16).digest()
