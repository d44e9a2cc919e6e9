"""What a change of rules does to texts: the mentions that move, the links gained and lost, and the score."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Entity, Mention, Quotation, Span
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.formats.building import gather_entities
from coref_logic.logic import Constant
from coref_logic.review.explain.constraints import bars, conflicts, tie
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.links import explain_mention
from coref_logic.review.explain.notes import Note, in_context, squeezed
from coref_logic.review.explain.questions import not_a_mention, refuse_contradictions
from coref_logic.review.reporting import file_line
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system.progress import tracked

Homes = Mapping[Span, Entity]
Change = Literal["gained", "lost"]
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
    shared: dict[tuple[int, int], list[int]] = {}
    for entity in before.entities or ():
        for mention in entity.mentions:
            if (other := later.get(mention.span)) is None:
                continue
            if (counts := shared.get((entity.id, other.id))) is None:
                counts = shared[entity.id, other.id] = [0, 0, entity.label == other.label, 0]
            counts[0] += mention.kind == "name"
            counts[1] += mention.kind != "pronoun"
            counts[3] += 1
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
    found = {}
    for entity in (*(before.entities or ()), *(after.entities or ())):
        for mention in entity.mentions:
            old, new = earlier.get(span := mention.span), later.get(span)
            if not (old and new and carried.get(old.id) == new.id):
                found[span] = Move(mention, old, new)
    return [found[span] for span in sorted(found)]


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

    change: Change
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


_Compared = tuple[list[LinkChange], tuple[Document, Document]]
"""One text's changes, and its results before and after."""


def compare_results(
    old: ResolverCore, new: ResolverCore, examples: Sequence[Example]
) -> tuple[list[LinkChange], ScoreChange | None]:
    def compared(example: Example) -> _Compared:
        before, after = (_inquiry(resolver, example) for resolver in (old, new))
        results = before.resolution.document, after.resolution.document
        return [
            *_only_in(before, example, results[1], "lost"),
            *_only_in(after, example, results[0], "gained"),
        ], results

    return _over(examples, compared, new)


def _inquiry(resolver: ResolverCore, example: Example) -> Inquiry:
    refuse_contradictions(inquiry := Inquiry(resolver, example.given, example.parse))
    return inquiry


def _over(
    examples: Sequence[Example], compared: Callable[[Example], _Compared], resolver: ResolverCore
) -> tuple[list[LinkChange], ScoreChange | None]:
    singletons = has_singletons(list(filter(is_annotated, examples)))
    changes: list[LinkChange] = []
    scores: list[list[Scores]] = []
    for example in tracked(examples, "Resolving"):
        found, results = compared(example)
        changes += sorted(found, key=lambda change: change.mention)
        if is_annotated(example):
            scores.append([score_document(example.key, each, singletons=singletons) for each in results])
    resolver.unmatched.report()
    return changes, _score_change(*zip(*scores, strict=True)) if scores else None


def is_annotated(example: Example) -> bool:
    return example.key.entities is not None and not example.partial


def _joins(homes: Homes, pair: Sequence[Span], *, as_member: bool = False) -> bool:
    antecedent, mention = pair
    if mention not in homes or antecedent not in homes:
        return False
    return homes[antecedent].id in (homes[mention].members if as_member else [homes[mention].id])


def _only_in(inquiry: Inquiry, example: Example, other: Document, change: Change) -> Iterator[LinkChange]:
    """Where a pair is both chosen and tied by a constraint, the constraint is what holds it."""
    theirs, key, links = homes(other), homes(example.key), inquiry.resolution.links
    ties = {(x, y) for y, others in inquiry.ties.items() for x in others if x < y}
    chosen = {(a, m) for m, link in links.items() for a in link.antecedents if (m, a) not in ties}
    for antecedent, mention in sorted(ties | chosen):
        is_tie, spans = (antecedent, mention) in ties, inquiry.spans(antecedent, mention)
        as_member = not is_tie and links[mention].kind == "split_link"
        if _joins(theirs, spans, as_member=as_member):
            continue
        if is_tie:
            cause = _cause([tie(inquiry, antecedent, mention)])
        else:
            cause = (name := links[mention].rules[0]), file_line(inquiry.ruleset.named[name].place)
        yield _change(change, example, spans, cause, right=_joins(key, spans, as_member=as_member))


def _cause(notes: Iterable[Note]) -> tuple[str, str]:
    """The first rule or correction that the notes cite, and its place."""
    cause = next((each for note in notes for each in note.walk() if each.place), None)
    if cause is None:
        return "no rule links them", ""
    return cause.rule or cause.text.removeprefix("the correction "), cause.place or ""


def _change(
    change: Change, example: Example, pair: Sequence[Span], cause: tuple[str, str], *, right: bool
) -> LinkChange:
    antecedent, mention = pair
    text, verdict = example.given.text, right if is_annotated(example) else None
    own, other = (squeezed(text[slice(*span)]) for span in (mention, antecedent))
    context = in_context(text, mention)
    return LinkChange(change, example.given.id, mention, antecedent, own, other, context, *cause, verdict)


def _score_change(old: Sequence[Scores], new: Sequence[Scores]) -> ScoreChange:
    from coref_logic.scoring.significance import paired_bootstrap  # SciPy is slow to load.

    before, after = ({name: sum(each, Scores()).f1(name) for name in _METRICS} for each in (old, new))
    difference = paired_bootstrap(old, new)
    return ScoreChange(len(old), before, after, (difference.low, difference.high), difference.p)


def compare_with_opinion(
    name: str, resolver: ResolverCore, examples: Sequence[Example]
) -> tuple[list[LinkChange], ScoreChange | None]:
    """The opinion's links that the rules cut are lost, and their links between its entities are gained."""

    def compared(example: Example) -> _Compared:
        inquiry, key = _inquiry(resolver, example), homes(example.key)
        marked = inquiry.analysis.opinion_entities[name]
        # The rules may give a mention other edges, which changes no link.
        rows = inquiry.ask("in_opinion(Name, M, N, I)", Name=Constant(name))
        kept = {(row["N"], row["I"]): row["M"] for row in rows}
        entities = [[kept.get((n, i), m) for i, m in enumerate(each, 1)] for n, each in enumerate(marked, 1)]
        found = [change for entity in entities for change in _cuts(inquiry, example, key, entity)]
        found += _only_in(inquiry, example, _as_document(inquiry, entities), "gained")
        return found, (_as_document(inquiry, marked), inquiry.resolution.document)

    return _over(examples, compared, resolver)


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
            spans, cause = inquiry.spans(earlier, later), _cause(_causes(inquiry, earlier, later))
            yield _change("lost", example, spans, cause, right=_joins(key, spans))


def _causes(inquiry: Inquiry, earlier: int, later: int) -> Iterator[Note]:
    """The most direct first: a dropped mention, a bar on the pair, one on their entities, a better link."""
    for dropped in (m for m in (later, earlier) if m not in inquiry.entity):
        phrase = inquiry.analysis.phrases[dropped - 1]
        yield from filter(None, [not_a_mention(inquiry, (phrase.first, phrase.last))])
        return
    yield from bars(inquiry, earlier, later)
    yield from conflicts(inquiry, inquiry.members[earlier], inquiry.members[later])
    yield explain_mention(inquiry, later)
