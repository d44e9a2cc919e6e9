"""What readers share: laying words or turns out as a text, and gathering mentions into entities."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import ParamSpec

from coref_logic.document import Document, Entity, Mention, Sentence, Span
from coref_logic.errors import CorefError, warn

Results = Iterator[Document | CorefError]
"""A reader yields the fault of a bad document in its place, and goes on to the next.

A document that its file does not name has an empty id, until `with_ids` gives it one.
"""

PLACEHOLDER = "_"
"""Stands for each word of a file that has no column of words."""
IDENTITY = re.compile("co-?ref|ident|equiv|alias|anaph|cataph|anteced|same|refer", re.IGNORECASE)
"""How annotation tools' users name a link between mentions of one thing."""
NOT_IDENTITY = re.compile("bridg|split|part|subset|member", re.IGNORECASE)

# A space here keeps a line of the words from passing for a label, and a label from losing its words.
_LIKE_LABEL = re.compile(
    r"(?:\A|(?<=:))(?=\Z|[\0-\x1f\x7f-\x9f\xad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff])"
)
_P = ParamSpec("_P")


def attempt(read: Callable[_P, Document], *args: _P.args, **kwargs: _P.kwargs) -> Document | CorefError:
    try:
        return read(*args, **kwargs)
    except CorefError as error:
        return error


def with_ids(results: Iterable[Document | CorefError], stem: str) -> Results:
    """The third unnamed document of a file is `stem-3`. The first is `stem`, unless it is a record."""
    for number, result in enumerate(results, 1):
        if isinstance(result, Document) and not result.id:
            is_record = result.source and result.source.format in ("json", "csv")
            result = replace(result, id=f"{stem}-{number}" if number > 1 or is_record else stem)
        yield result


def transcript(turns: Iterable[tuple[str | None, str]]) -> tuple[str, list[list[Span]]]:
    """A text with each speaker's words under their name, and where the pieces of each turn's words stand."""
    parts: list[str] = []
    places: list[list[Span]] = []
    length, last = 0, None
    for speaker, words in turns:
        label = " ".join((speaker or "").split())[:100] or "(unnamed)"
        opening = ("\n\n" if parts else "") + ("" if label == last else f"{label}:\n")
        pieces = _LIKE_LABEL.split(words)
        parts += opening, " ".join(pieces)
        starts = list(accumulate((len(piece) + 1 for piece in pieces), initial=length + len(opening)))
        places.append([(start, end - 1) for start, end in pairwise(starts)])
        length, last = starts[-1] - 1, label
    return "".join(parts), places


class Layout:
    """Builds a text, and the places of its words, from words that come already split."""

    def __init__(self) -> None:
        self.words: list[Span] = []
        self.sentences: list[Sentence] = []
        self._pieces: list[str] = []
        self._length = 0
        self._first = 0
        self.gap = ""

    def add_word(self, word: str, gap_after: str = " ") -> None:
        start = self._length + len(self.gap)
        self._pieces += (self.gap, word)
        self._length = start + len(word)
        self.gap = gap_after
        self.words.append((start, self._length))

    def end_sentence(self, speaker: str | None = None, addressee: str | None = None) -> None:
        if len(self.words) > self._first:
            self.sentences.append(Sentence(tuple(self.words[self._first :]), speaker, addressee))
            self._first = len(self.words)
            self.gap = self.gap or " "

    def start_paragraph(self) -> None:
        if self.words and "\n" not in self.gap:
            self.gap = "\n\n"

    def text(self) -> str:
        return "".join(self._pieces)

    def mention(self, text: str, first: int, last: int, head: int | None = None) -> Mention:
        """The mention from word `first` to word `last`, both included."""
        start, end = self.words[first][0], self.words[last][1]
        return Mention(start, end, text[start:end], None if head is None else self.words[head])


def text_order(mention: Mention) -> tuple[int, int]:
    return (mention.start, -mention.end)


def labels_in_order(groups: Mapping[str, Sequence[Mention]]) -> list[str]:
    return sorted((x for x in groups if groups[x]), key=lambda x: min(map(text_order, groups[x])))


def gather_entities(
    groups: Mapping[str, Sequence[Mention]], types: Mapping[str, str] | None = None
) -> tuple[Entity, ...]:
    """Entities in the order of the text. They keep the numbers in their labels, where those differ."""
    labels = labels_in_order(groups)
    numbers = [int(found[0]) for label in labels if (found := re.search(r"[0-9]{1,9}$", label))]
    if len(set(numbers)) < len(labels):
        numbers = list(range(1, len(labels) + 1))
    return tuple(
        Entity(
            number,
            tuple(sorted({m.span: m for m in groups[label]}.values(), key=text_order)),
            type=(types or {}).get(label),
        )
        for number, label in zip(numbers, labels, strict=True)
    )


def entities_at(clusters: Iterable[Iterable[Span]], text: str) -> tuple[Entity, ...]:
    groups = {str(n): [Mention(a, b, text[a:b]) for a, b in spans] for n, spans in enumerate(clusters, 1)}
    return gather_entities(groups)


def leave_out_empty(place: object) -> None:
    """Tools write such mentions now and then, and one must not cost the rest of the file."""
    warn(f"{place}: a mention with no words in it is left out")


def closure(items: Iterable[str], links: Iterable[tuple[str, str]]) -> list[list[str]]:
    """The groups that the links join, each item in one."""
    group_of = {item: [item] for item in items}
    for one, other in links:
        small, large = sorted((group_of[one], group_of[other]), key=len)
        if small is not large:
            large += small
            group_of.update(dict.fromkeys(small, large))
    return list({id(group): group for group in group_of.values()}.values())
