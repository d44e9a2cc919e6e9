"""The queue of links and speakers that are most worth a look."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from coref_logic.document import Document, Span
from coref_logic.scoring.breakdown import kind_of

SURE = 0.8
_UNDECIDED = 0.5
"""Stands in for the confidence of a pronoun with no antecedent, or a line with no speaker."""


@dataclass(frozen=True, slots=True)
class Doubt:
    start: int
    end: int
    is_quotation: bool
    confidence: float | None
    affected: int
    """The mentions that a correction here would take along: for a line, its speaker and its "I" and "you"."""

    @property
    def stake(self) -> float:
        return (1 - (_UNDECIDED if self.confidence is None else self.confidence)) * self.affected


def doubts(document: Document, settled: Collection[Span]) -> list[Doubt]:
    """Those with the most mentions to lose come first. `settled` is what corrections have decided."""
    sizes = _followers(document)
    found = [
        Doubt(*mention.span, False, mention.confidence, sizes[mention.span])
        for entity, mention in document.mentions
        if (mention.confidence is not None and mention.confidence < SURE)
        or (
            mention is entity.mentions[0]
            and not (mention.antecedent or entity.members)
            and kind_of(mention) in ("he/she", "they")
        )
    ]
    parties = [mention.start for _, mention in document.mentions if kind_of(mention) == "I/we/you"]
    found += [
        Doubt(
            q.start,
            q.end,
            True,
            q.confidence,
            1 + bisect_left(parties, q.end) - bisect_left(parties, q.start),
        )
        for q in document.quotations
        if q.confidence is None or q.confidence < SURE
    ]
    return sorted((d for d in found if (d.start, d.end) not in settled), key=lambda doubt: -doubt.stake)


def _followers(document: Document) -> dict[Span, int]:
    """For each mention, itself and all whose links lead to it."""
    parents = {mention.span: mention.antecedent for _, mention in document.mentions}
    sizes, waiting = dict.fromkeys(parents, 1), Counter(parents.values())
    ready = [span for span in parents if not waiting[span]]
    for span in ready:
        if (parent := parents[span]) is not None and parent in sizes:
            sizes[parent] += sizes[span]
            waiting[parent] -= 1
            if not waiting[parent]:
                ready.append(parent)
    return sizes
