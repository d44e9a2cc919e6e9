"""A document's result as the page draws it, with its corrections, its changes and its doubts."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Container, Iterator, Mapping
from dataclasses import astuple, dataclass
from typing import TypedDict

from coref_logic.document import Document, Span
from coref_logic.extraction.analysis import Analysis
from coref_logic.resolution.unmatched import fault_in, named_spans
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import as_text
from coref_logic.review.explain.questions import about, span_at
from coref_logic.review.explain.speakers import explain_speaker, quotation_at
from coref_logic.review.link_changes import homes, moves, new_speakers
from coref_logic.review.pages import article
from coref_logic.ruleset.corrections import SETTLING
from coref_logic.ruleset.gloss import gloss_rule
from coref_logic.ruleset.syntax import Atom, Rule
from coref_logic.scoring.breakdown import kind_of
from coref_logic.workbench.bench import Bench, Result
from coref_logic.workbench.choices import quotations_of
from coref_logic.workbench.own_file import review_mark, reviewed

_LISTED = 500
SURE = 0.8
_UNDECIDED = 0.5
"""Stands in for the confidence of a pronoun with no antecedent, or a line with no speaker."""


class _Line(TypedDict):
    statement: str
    line: int
    gloss: str
    settles: bool
    at: list[Span]
    """The phrases that it is about."""
    fault: str | None


def view(bench: Bench, number: int, *, singletons: bool, have: int | None = None) -> dict[str, object]:
    """Without the result itself, if the page has that version of it."""
    result, fault = bench.result(number)
    status: dict[str, object] = {"stamp": bench.loaded, "fault": fault}
    if result is None or result.version == have:
        return status
    document, ruleset = result.document, result.rules.resolver.ruleset
    mentions = homes(document)
    shown = _shown(result.inquiry.analysis, mentions)
    corrections = list(_corrections(result, shown))
    settled = {span for each in corrections if each["settles"] for span in each["at"]}
    queue, changes = doubts(document, settled), _changes(result)
    marks = reviewed(result.rules.own.text) if result.rules.own else set()
    return (
        status
        | {
            "version": result.version,
            "html": article(
                document,
                bench.documents[number],
                None,  # The page asks for each reason, since a novel's would take seconds.
                singletons=singletons,
                labels=result.labels,
                spare=set(shown.values()).difference(mentions),
            ),
            "warnings": [*(str(f) for f in ruleset.findings if not f.deliberate), *result.warnings],
            "corrections": corrections,
            "doubts": {"count": len(queue), "first": list(map(astuple, queue[:_LISTED]))},
            "changes": {"count": len(changes), "first": changes[:_LISTED]},
            "reviewed": [
                n for n, each in enumerate(bench.documents) if marks and review_mark(each.id) in marks
            ],
        }
    )


def explained(inquiry: Inquiry, span: Span, *, quotation: bool, full: bool) -> str:
    """The sentence on a mention or a quotation, or all that `explain --all` says."""
    words = inquiry.pointer.words_at(span)
    if quotation:
        number = quotation_at(inquiry, words)
        return (
            as_text(explain_speaker(inquiry, number)) if full else inquiry.reasons.of_quotation(number).text
        )
    if full:
        return "".join(map(as_text, about(inquiry, words)))
    mention = span_at(inquiry, words)
    return inquiry.reasons.of_mention(mention).text if mention and mention in inquiry.entity else ""


def _shown(analysis: Analysis, mentions: Container[Span]) -> dict[int, Span]:
    """For each phrase, by its usual span, the edges that it has as a mention, or else the usual ones."""
    shown: dict[int, Span] = {}
    for number, usual in enumerate(analysis.usual, 1):
        if (span := analysis.span(number)) in mentions or (number == usual and usual not in shown):
            shown[usual] = span
    return shown


def _corrections(result: Result, shown: Mapping[int, Span]) -> Iterator[_Line]:
    vocabulary = result.rules.resolver.ruleset.vocabulary
    for correction, statement in result.rules.lines.items():
        if correction.applies_to(result.document.id) and correction.place:
            phrases = named_spans(correction, result.inquiry.analysis)
            settles = correction.kind in SETTLING
            at = sorted(shown[usual] for each in phrases[: 1 if settles else None] for usual in each)
            if correction.opening:
                lines = (
                    result.document.quotations[n - 1]
                    for n in quotations_of(correction, result.inquiry.analysis)
                )
                settles, at = True, [(line.start, line.end) for line in lines]
            yield _Line(
                statement=statement,
                line=correction.place.line,
                gloss=gloss_rule(Rule(Atom(correction.kind, correction.term.arguments)), vocabulary),  # type: ignore[arg-type]
                settles=settles,
                at=at,
                fault=fault_in(correction, result.inquiry.analysis),
            )


def _changes(result: Result) -> list[tuple[int, int, bool, str, str]]:
    """Each mention or quotation that has another entity than before, with the two."""
    if result.before is None:
        return []
    found = [(*move.mention.span, False, *move.names) for move in moves(result.before, result.document)]
    return sorted(
        found + [(q.start, q.end, True, *names) for q, names in new_speakers(result.before, result.document)]
    )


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
    mentions = document.mentions
    sizes = _followers({mention.span: mention.antecedent for _, mention in mentions})
    found = [
        Doubt(*mention.span, False, mention.confidence, sizes[mention.span])
        for entity, mention in mentions
        if (mention.confidence is not None and mention.confidence < SURE)
        or (
            mention is entity.mentions[0]
            and not (mention.antecedent or entity.members)
            and kind_of(mention) in ("he/she", "they")
        )
    ]
    parties = [mention.start for _, mention in mentions if kind_of(mention) == "I/we/you"]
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


def _followers(parents: Mapping[Span, Span | None]) -> dict[Span, int]:
    """For each mention, itself and all whose links lead to it."""
    sizes, waiting = dict.fromkeys(parents, 1), Counter(parents.values())
    ready = [span for span in parents if not waiting[span]]
    for span in ready:
        if (parent := parents[span]) is not None and parent in sizes:
            sizes[parent] += sizes[span]
            waiting[parent] -= 1
            if not waiting[parent]:
                ready.append(parent)
    return sizes
