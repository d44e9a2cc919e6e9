"""What a change of rules does to texts: the mentions that move, the links gained and lost, and the score."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Entity, Mention, Quotation, Span
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.formats.building import gather_entities
from coref_logic.logic import Constant
from coref_logic.review.explain.constraints import bars, conflicts
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.links import explain_mention
from coref_logic.review.explain.notes import Note, in_context, squeezed
from coref_logic.review.explain.questions import not_a_mention
from coref_logic.review.reasons import Link, Reason, link_reasons
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system.progress import tracked

Homes = Mapping[Span, tuple[Span, Sequence[Span]]]
"""For each mention, the first mention of its entity and of each of that entity's members."""
_METRICS = ("muc", "bcub", "ceafe", "conll")


@dataclass(frozen=True, slots=True)
class Move:
    """`old` and `new` are None where it is no mention, and hold only itself where it stands alone."""

    mention: Mention
    old: Entity | None
    new: Entity | None

    @property
    def names(self) -> tuple[str, str]:
        return _told_apart(_name(self.old), _name(self.new))


def _told_apart(old: str, new: str) -> tuple[str, str]:
    return old, "another of that name" if new == old else new


def _name(entity: Entity | None) -> str:
    return "no mention" if entity is None else entity.label if entity.mentions[1:] else "alone"


def homes(document: Document) -> dict[Span, Entity]:
    return {mention.span: entity for entity in document.entities or () for mention in entity.mentions}


def successors(before: Document, after: Document) -> dict[int, int]:
    """For each earlier entity's id, that of the one that carries it on, if any.

    An entity goes with its names and nouns: one that loses all its pronouns is still itself.
    """
    later = homes(after)
    shared: dict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for entity, mention in before.mentions:
        if mention.span in later:
            counts = shared[entity.id, later[mention.span].id]
            counts[0] += mention.kind == "name"
            counts[1] += mention.kind != "pronoun"
            counts[2] += 1
    found: dict[int, int] = {}
    taken: set[int] = set()
    for old, new in sorted(shared, key=shared.__getitem__, reverse=True):
        if old not in found and new not in taken:
            found[old] = new
            taken.add(new)
    return found


def moves(before: Document, after: Document) -> list[Move]:
    """In the order of the text. Both results should hold their entities of one mention."""
    earlier, later, carried = homes(before), homes(after), successors(before, after)
    mentions = {mention.span: mention for result in (before, after) for _, mention in result.mentions}
    found = []
    for span in sorted(mentions):
        old, new = earlier.get(span), later.get(span)
        if not (old and new and carried.get(old.id) == new.id):
            found.append(Move(mentions[span], old, new))
    return found


def new_speakers(before: Document, after: Document) -> Iterator[tuple[Quotation, tuple[str, str]]]:
    """Each quotation that another entity now speaks, with the names of the two."""
    earlier, later, carried = homes(before), homes(after), successors(before, after)
    for was, now in zip(before.quotations, after.quotations, strict=True):
        old, new = was.speaker and earlier.get(was.speaker), now.speaker and later.get(now.speaker)
        if (old or new) and not (old and new and carried.get(old.id) == new.id):
            yield now, _told_apart(old.label if old else "nobody", new.label if new else "nobody")


@dataclass(frozen=True, slots=True)
class LinkChange:
    """A link of one ruleset whose two mentions the other leaves in different entities."""

    change: Literal["gained", "lost"]
    document: str
    mention: Span
    antecedent: Span
    mention_text: str
    antecedent_text: str
    context: str
    rule: str
    """The strongest rule for the link, or the correction. For an opinion's link, what cut it."""
    place: str
    right: bool | None
    """Whether the annotation has both mentions in one entity, where there is a full one."""


@dataclass(frozen=True, slots=True)
class ScoreChange:
    documents: int
    old: Mapping[str, float]
    new: Mapping[str, float]
    """F1 by each metric, and `conll`."""
    interval: tuple[float, float]
    p: float
    """The 95% interval of the change in `conll`, and the chance of one so large by luck."""


def compare_results(
    old: ResolverCore, new: ResolverCore, examples: Sequence[Example]
) -> tuple[list[LinkChange], ScoreChange | None]:
    annotated = [example for example in examples if is_annotated(example)]
    old.singletons = new.singletons = singletons = has_singletons(annotated)
    changes: list[LinkChange] = []
    scores: tuple[list[Scores], list[Scores]] = ([], [])
    for example in tracked(examples, "Resolving"):
        results = [example.resolved(resolver) for resolver in (old, new)]
        homes = [homes_in(result) for result in results]
        if homes[0] != homes[1]:
            found = [*only_in(old, example, homes[1], "lost"), *only_in(new, example, homes[0], "gained")]
            changes += sorted(found, key=lambda change: change.mention)
        if is_annotated(example):
            for each, result in zip(scores, results, strict=True):
                each.append(score_document(example.key, result, singletons=singletons))
    new.unmatched.report()
    return changes, score_change(*scores) if annotated else None


def is_annotated(example: Example) -> bool:
    return example.key.entities is not None and not example.partial


def homes_in(document: Document) -> Homes:
    first = {entity.id: entity.mentions[0].span for entity in document.entities or ()}
    return {
        mention.span: (first[entity.id], [first[member] for member in entity.members])
        for entity, mention in document.mentions
    }


def _joins(homes: Homes, link: Link) -> bool:
    if link.mention not in homes or link.antecedent not in homes:
        return False
    (own, members), (other, _) = homes[link.mention], homes[link.antecedent]
    return other in members if link.kind == "split_link" else other == own


def only_in(
    resolver: ResolverCore, example: Example, other: Homes, change: Literal["gained", "lost"]
) -> Iterator[LinkChange]:
    key = homes_in(example.key)
    links = link_reasons(resolver, resolver.analyse(example.given, example.parse))
    # Where a pair is both chosen and tied by a constraint, the constraint is what holds it.
    by_pair = {(x.mention, x.antecedent): x for x in sorted(links, key=lambda x: x.kind == "must_link")}
    for link in by_pair.values():
        if not _joins(other, link):
            yield link_change(change, example, link, key)


def link_change(change: Literal["gained", "lost"], example: Example, link: Link, key: Homes) -> LinkChange:
    text = example.given.text
    return LinkChange(
        change,
        example.given.id,
        link.mention,
        link.antecedent,
        squeezed(text[slice(*link.mention)]),
        squeezed(text[slice(*link.antecedent)]),
        in_context(text, link.mention),
        link.reasons[0].name,
        link.reasons[0].place,
        _joins(key, link) if is_annotated(example) else None,
    )


def score_change(old: Sequence[Scores], new: Sequence[Scores]) -> ScoreChange:
    from coref_logic.scoring.significance import paired_bootstrap  # SciPy is slow to load.

    before, after = ({name: sum(each, Scores()).f1(name) for name in _METRICS} for each in (old, new))
    difference = paired_bootstrap(old, new)
    return ScoreChange(len(old), before, after, (difference.low, difference.high), difference.p)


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
