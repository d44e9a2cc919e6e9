"""A parsed document as plain columns, one entry for each word."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Self

from coref_logic.document import Span
from coref_logic.text.turns import Turn


@dataclass
class Parse:
    """Labels are those of spaCy's English models: Penn tags and ClearNLP dependencies."""

    word: list[str] = field(default_factory=list)
    start: list[int] = field(default_factory=list)
    end: list[int] = field(default_factory=list)
    spaced: list[bool] = field(default_factory=list)
    """Whether the parser saw a space after the word."""
    lemma: list[str] = field(default_factory=list)
    tag: list[str] = field(default_factory=list)
    dep: list[str] = field(default_factory=list)
    head: list[int] = field(default_factory=list)
    name_type: list[str] = field(default_factory=list)
    name_first: list[int] = field(default_factory=list)
    """The first word of the named entity that holds the word, or -1."""
    sentence: list[int] = field(default_factory=list)
    # These three have one entry for each sentence.
    paragraph: list[int] = field(default_factory=list)
    speaker: list[str | None] = field(default_factory=list)
    addressee: list[str | None] = field(default_factory=list)
    turns: tuple[Turn, ...] = ()
    """What the layout of a raw text shows of a conversation. It is no column."""
    protected: Sequence[tuple[int, int]] | None = None
    """The offsets of a raw text's code, addresses and tags, if they are known. It is no column."""

    stored = False
    """Whether the cache has this parse. It is no column."""

    def __len__(self) -> int:
        return len(self.word)

    def to_columns(self) -> dict[str, Any]:
        names = (each.name for each in fields(self) if each.name not in ("turns", "protected"))
        return {name: getattr(self, name) for name in names}

    @classmethod
    def from_columns(cls, columns: dict[str, Any]) -> Self:
        """Equal values become one object, which halves the memory of a long document."""
        share: Any = {}.setdefault
        shared: Any = {name: v if name == "spaced" else list(map(share, v, v)) for name, v in columns.items()}
        return cls(**shared)

    @cached_property
    def lower(self) -> list[str]:
        lowered = {word: word.lower() for word in set(self.word)}
        return [lowered[word] for word in self.word]

    @cached_property
    def children(self) -> list[list[int]]:
        none: list[int] = []  # Most words have none, and share this list.
        children = [none] * len(self)
        for word, head in enumerate(self.head):
            if head != word:
                if children[head] is none:
                    children[head] = []
                children[head].append(word)
        return children

    @cached_property
    def extent(self) -> tuple[list[int], list[int]]:
        """The first and the last word of each word's subtree."""
        first = list(range(len(self)))
        last = first.copy()
        downward = [word for word, head in enumerate(self.head) if head == word]
        for word in downward:
            downward.extend(self.children[word])
        for word in reversed(downward):
            head = self.head[word]
            if first[word] < first[head]:
                first[head] = first[word]
            if last[word] > last[head]:
                last[head] = last[word]
        return first, last

    @cached_property
    def sentences(self) -> list[range]:
        starts = [i for i, s in enumerate(self.sentence) if i == 0 or s != self.sentence[i - 1]]
        return [range(a, b) for a, b in zip(starts, [*starts[1:], len(self)], strict=False)]

    def words_in(self, span: Span) -> range:
        return range(bisect_left(self.start, span[0]), bisect_left(self.start, span[1]))

    def sentence_of(self, word: int) -> range:
        return self.sentences[self.sentence[word]]

    def same_name(self, word: int, other: int) -> bool:
        """Whether both are in one named entity. The other may be past the end of the text."""
        return other < len(self) and self.name_first[word] == self.name_first[other] >= 0

    def name_end(self, word: int, limit: int | None = None) -> int:
        """The last word of the named entity that holds the word, or else the word itself."""
        while (limit is None or word < limit) and self.same_name(word, word + 1):
            word += 1
        return word

    def above(self, word: int) -> Iterator[int]:
        """The words that it depends on, nearest first."""
        while self.head[word] != word:
            yield (word := self.head[word])

    def tops(self, words: range) -> list[int]:
        """Those that depend on none of the others."""
        return [word for word in words if self.head[word] not in words or self.head[word] == word]

    def dependants(self, word: int, *deps: str) -> list[int]:
        return [child for child in self.children[word] if self.dep[child] in deps]

    def child(self, word: int, *deps: str) -> int | None:
        """The word's first dependant with one of the labels."""
        for child in self.children[word]:
            if self.dep[child] in deps:
                return child
        return None
