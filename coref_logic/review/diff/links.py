"""What a change of rules does to texts: the links gained and lost and, with annotation, the score."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Span
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.review.explain.pointing import in_context, squeezed
from coref_logic.review.reasons import Link, link_reasons
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system.progress import tracked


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


Homes = Mapping[Span, tuple[Span, Sequence[Span]]]
"""For each mention, the first mention of its entity and of each of that entity's members."""
_METRICS = ("muc", "bcub", "ceafe", "conll")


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
    from coref_logic.scoring.significance import (
        paired_bootstrap,
    )  # It brings in SciPy, which is slow to load.

    before, after = ({name: sum(each, Scores()).f1(name) for name in _METRICS} for each in (old, new))
    difference = paired_bootstrap(old, new)
    return ScoreChange(len(old), before, after, (difference.low, difference.high), difference.p)
