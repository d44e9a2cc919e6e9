"""Where a ruleset departs from another resolver's opinion, and which principle or correction makes it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.formats.building import gather_entities
from coref_logic.logic import Constant
from coref_logic.review.diff.links import (
    Homes,
    LinkChange,
    ScoreChange,
    homes_in,
    is_annotated,
    link_change,
    only_in,
    score_change,
)
from coref_logic.review.explain.antecedents import explain_mention
from coref_logic.review.explain.constraints import bars, conflicts
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.why import not_a_mention
from coref_logic.review.reasons import Link, Reason
from coref_logic.scoring.scorer import score_document
from coref_logic.system.progress import tracked


def compare_with_opinion(
    name: str, resolver: ResolverCore, examples: Sequence[Example]
) -> tuple[list[LinkChange], ScoreChange | None]:
    """The opinion's links that the rules cut are lost, and their links between its entities are gained."""
    resolver.singletons = singletons = has_singletons(list(filter(is_annotated, examples)))
    changes: list[LinkChange] = []
    before, after = [], []
    for example in tracked(examples, "Resolving"):
        inquiry = Inquiry(resolver, example.given, example.parse)
        marked = inquiry.analysis.opinion_entities[name]
        # The rules may give a mention other edges, which changes no link.
        rows = inquiry.ask("in_opinion(Name, M, N, I)", Name=Constant(name))
        kept = {(row["N"], row["I"]): row["M"] for row in rows}
        entities = [[kept.get((n, i), m) for i, m in enumerate(each, 1)] for n, each in enumerate(marked, 1)]
        key = homes_in(example.key)
        found = [change for entity in entities for change in _cuts(inquiry, example, key, entity)]
        found += only_in(resolver, example, homes_in(_as_document(inquiry, entities)), "gained")
        changes += sorted(found, key=lambda change: change.mention)
        if is_annotated(example):
            before.append(score_document(example.key, _as_document(inquiry, marked), singletons=singletons))
            result = resolver.resolve(example.given, inquiry.analysis, answer=inquiry.answer)
            after.append(score_document(example.key, result, singletons=singletons))
    resolver.unmatched.report()
    return changes, score_change(before, after) if before else None


def _as_document(inquiry: Inquiry, entities: Sequence[Sequence[int]]) -> Document:
    text = inquiry.document.text
    groups = {str(n): [inquiry.analysis.mention(m, text) for m in each] for n, each in enumerate(entities, 1)}
    return replace(inquiry.document, entities=gather_entities(groups))


def _cuts(inquiry: Inquiry, example: Example, key: Homes, entity: Sequence[int]) -> Iterator[LinkChange]:
    """One for each further part that the rules divide the entity into."""
    parts = {inquiry.entity.get(entity[0], entity[0])}
    for earlier, later in pairwise(entity):
        if (part := inquiry.entity.get(later, later)) not in parts:
            parts.add(part)
            notes = (each for note in _causes(inquiry, earlier, later) for each in note.walk())
            cause = next((note for note in notes if note.place), Note("remark", "no rule links them"))
            reason = Reason(cause.rule or cause.text.removeprefix("the correction "), None, cause.place or "")
            link = Link(inquiry.analysis.span(later), inquiry.analysis.span(earlier), "link", None, (reason,))
            yield link_change("lost", example, link, key)


def _causes(inquiry: Inquiry, earlier: int, later: int) -> Iterator[Note]:
    """The most direct first: a dropped mention, a bar on the pair, one on their entities, a better link."""
    for dropped in (m for m in (later, earlier) if m not in inquiry.entity):
        phrase = inquiry.analysis.phrases[dropped - 1]
        yield from filter(None, [not_a_mention(inquiry, (phrase.first, phrase.last))])
        return
    yield from bars(inquiry, earlier, later)
    yield from conflicts(inquiry, inquiry.members[earlier], inquiry.members[later])
    yield from explain_mention(inquiry, later)
