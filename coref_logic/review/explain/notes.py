"""An explanation as a tree of notes, in text or JSON, and how it and its reader point at a mention."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from operator import itemgetter

from coref_logic.document import Span
from coref_logic.errors import CorefError
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.formats.terminal import harmless

_MARKS = {True: "✓ ", False: "✗ ", None: ""}
_OFFSETS = re.compile(r"(\d{1,12})[-:–](\d{1,12})")
_NUMBERED = re.compile(r"(.+)@(\d{1,12})", re.DOTALL)
_LONGEST = 50
_CONTEXT = 32
_MOST_LISTED = 6


@dataclass(frozen=True, slots=True)
class Note:
    kind: str
    """What the note is about, for programs. docs/mending.md lists the kinds."""
    text: str
    details: tuple["Note", ...] = ()
    mentions: tuple[Span, ...] = ()
    rule: str | None = None
    figure: int | None = None
    confidence: float | None = None
    place: str | None = None
    holds: bool | None = None
    """For a condition, whether it is met."""
    models: tuple[str, ...] = ()
    """The neural models on whose facts a condition rests."""
    folded: bool = False
    """Whether the text form leaves it out."""

    def __str__(self) -> str:
        return as_text(self).rstrip()

    def walk(self) -> Iterator["Note"]:
        yield self
        for detail in self.details:
            yield from detail.walk()


def as_text(note: Note, depth: int = 0) -> str:
    tags = [f"[model: {model}]" for model in note.models] + ["[fact]"] * (note.kind == "fact")
    line = " ".join([_MARKS[note.holds] + note.text, *tags]) + (f"  ({note.place})" if note.place else "")
    shown, details = harmless(line).replace("\n", " "), (d for d in note.details if not d.folded)
    return f"{'  ' * depth}{shown}\n" + "".join(as_text(detail, depth + 1) for detail in details)


def as_json(document_id: str, notes: Iterable[Note]) -> str:
    return json.dumps({"version": 1, "id": document_id, "notes": list(map(_record, notes))}) + "\n"


def _record(note: Note) -> dict[str, object]:
    given = {f.name: value for f in fields(note) if (value := getattr(note, f.name)) not in (None, ())}
    del given["folded"]
    return given | {"details": list(map(_record, note.details))}


class Pointer:
    def __init__(self, text: str, analysis: Analysis) -> None:
        self._text, self._analysis, self._parse = text, analysis, analysis.parse
        self._uses: dict[str, list[Extent]] = {}

    def label(self, number: int) -> str:
        """A span in the form that `find` takes, unless it is too long to show whole."""
        phrase = self._analysis.phrases[number - 1]
        words = squeezed(self._text[slice(*self._analysis.span(number))])
        if len(words) > _LONGEST:
            return f'"{words[:_LONGEST].rsplit(" ", 1)[0]} …"'
        uses = self._find(words)
        which = bisect_right(uses, phrase.first, key=lambda use: use[1] + 1) + 1
        return f'"{words}"' + (f"@{which}" if len(uses) > 1 else "")

    def find(self, given: str) -> Extent:
        """The first and last word of what the user names. Uses are counted whatever their letter case."""
        if (offsets := _OFFSETS.fullmatch(given)) and not self._find(given):
            return self.words_at((int(offsets[1]), int(offsets[2])))
        numbered = None if self._find(given) else _NUMBERED.fullmatch(given)
        words = numbered[1] if numbered else given
        uses = self._find(words) or self._find(words.strip('"“”'))
        if not uses:
            raise CorefError(
                f'no such mention: "{squeezed(words)}" is not in `{self._analysis.document_id}`; '
                "give whole words of the text, or offsets such as 10-13"
            )
        if numbered and 1 <= int(numbered[2]) <= len(uses):
            return uses[int(numbered[2]) - 1]
        exact = [use for use in uses if self._text[slice(*self.span(use))] == words]
        if not numbered and (len(uses) == 1 or (len(exact) == 1 and words != words.lower())):
            return (exact or uses)[0]
        raise self._which(squeezed(words), uses)

    def words_at(self, span: Span) -> Extent:
        first, last = bisect_right(self._parse.end, span[0]), bisect_left(self._parse.start, span[1]) - 1
        if first > last or span[0] >= span[1] or span[1] > len(self._text):
            raise CorefError(
                f"no such mention: `{self._analysis.document_id}` has no words at {span[0]}-{span[1]}; "
                f"give START-END within its {len(self._text):,} characters"
            )
        return first, last

    def span(self, words: Extent) -> Span:
        return self._parse.start[words[0]], self._parse.end[words[1]]

    def _find(self, words: str) -> list[Extent]:
        if (key := words.lower()) not in self._uses:
            self._uses[key] = self._analysis.word_search.find(key)
        return self._uses[key]

    def _which(self, words: str, uses: Sequence[Extent]) -> CorefError:
        listed = [f"  {words}@{n}: {in_context(self._text, self.span(use))}" for n, use in enumerate(uses, 1)]
        times = "only once" if len(uses) == 1 else f"{len(uses):,} times"
        first = f'"{words}" stands {times} in `{self._analysis.document_id}`; say which, as in {words}@1'
        return CorefError("\n".join([first, *listed[:_MOST_LISTED], *["  …"] * (len(uses) > _MOST_LISTED)]))


def squeezed(text: str) -> str:
    return " ".join(text.split())


def in_context(text: str, *spans: Span) -> str:
    """The spans in brackets, with a few whole words on either side of each."""
    marks = sorted(
        (mark for start, end in sorted(spans) for mark in ((start, "["), (end, "]"))), key=itemgetter(0)
    )
    first, *rest = stretches(text, [offset for offset, _ in marks], _CONTEXT)
    return first + "".join(mark + stretch for (_, mark), stretch in zip(marks, rest, strict=True))


def stretches(text: str, edges: Sequence[int], context: int) -> list[str]:
    """The text before, between and after the offsets, for one line. A long stretch loses its middle."""

    def after(start: int) -> str:
        return re.sub(r"\S*$", "…", text[start : start + context], count=1)

    def before(end: int) -> str:
        return re.sub(r"^\S*", "", text[end - context : end], count=1)

    found = [
        f"…{before(edges[0])}" if edges[0] > context else text[: edges[0]].lstrip(),
        *(after(a) + before(b) if b - a > 3 * context else text[a:b] for a, b in pairwise(edges)),
        after(edges[-1]) if edges[-1] + context < len(text) else text[edges[-1] :].rstrip(),
    ]
    return [re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", stretch) for stretch in found]
