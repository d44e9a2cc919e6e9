"""Mentions as runs of words, for the formats that count words or put brackets on them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from coref_logic.document import Document, Entity, Sentence, Span
from coref_logic.errors import CorefError
from coref_logic.formats.rendering import SPACING


@dataclass(frozen=True, slots=True)
class Run:
    """A mention from word `first` to word `last`, both included and counted over the document."""

    entity: Entity
    first: int
    last: int
    head: int | None


def sentences_of(document: Document) -> tuple[Sentence, ...]:
    if document.sentences is None:
        raise CorefError(f"{document.place} is not split into words; use `coref-logic convert` or `resolve`")
    return document.sentences


def spacing_losses(document: Document) -> list[str]:
    joined = " ".join(document.text[start:end] for start, end in document.words)
    return [] if joined == document.text else [SPACING]


def word_runs(
    document: Document, losses: list[str], *, within_sentences: bool = False, auxiliary: bool = False
) -> list[Run]:
    """The mentions in the order of the text, no two on the same words. What changes joins `losses`."""
    words = document.words
    starts, ends = [start for start, _ in words], [end for _, end in words]
    sentence_of = [n for n, sentence in enumerate(sentences_of(document)) for _ in sentence.words]

    def cover(span: Span) -> tuple[int, int]:
        return bisect_right(ends, span[0]), bisect_left(starts, span[1]) - 1

    runs: dict[tuple[int, int], Run] = {}
    for entity in (document.entities or ()) if auxiliary else document.chains:
        for mention in entity.mentions:
            first, last = cover(mention.span)
            if first > last:
                losses.append("mentions with no words (left out)")
                continue
            if (starts[first], ends[last]) != mention.span:
                losses.append("mention edges that are not word edges (moved to them)")
            head = min(max(cover(mention.head)[1], first), last) if mention.head else None
            if within_sentences and sentence_of[first] != sentence_of[last]:
                losses.append("mentions over several sentences (cut to one)")
                sentence = sentence_of[first if head is None else head]
                first = max(first, bisect_left(sentence_of, sentence))
                last = min(last, bisect_right(sentence_of, sentence) - 1)
            if (first, last) in runs:
                losses.append("a second mention on the same words (left out)")
            runs.setdefault((first, last), Run(entity, first, last, head))
    return sorted(runs.values(), key=lambda run: (run.first, -run.last))


def bracketable(runs: Iterable[Run], losses: list[str], *, may_touch: bool) -> list[Run]:
    """Drop a run that crosses another of its entity, whose closing bracket it would take.

    `may_touch` lets one run open on the word where another closes.
    """
    kept = []
    open_until: dict[int, list[int]] = {}
    for run in runs:
        stack = open_until.setdefault(run.entity.id, [])
        while stack and stack[-1] < run.first + may_touch:
            stack.pop()
        if stack and stack[-1] < run.last:
            losses.append("mentions of one entity that overlap without nesting (the later is left out)")
        else:
            stack.append(run.last)
            kept.append(run)
    return kept


def by_word(runs: Sequence[Run]) -> dict[int, tuple[list[Run], list[Run], list[Run]]]:
    """For each word with brackets: runs that open (longer first), are it alone, and close (shorter first)."""
    cells: dict[int, tuple[list[Run], list[Run], list[Run]]] = {}
    for run in runs:
        cells.setdefault(run.first, ([], [], []))[run.first == run.last].append(run)
    for run in reversed(runs):
        if run.first != run.last:
            cells.setdefault(run.last, ([], [], []))[2].append(run)
    return cells
