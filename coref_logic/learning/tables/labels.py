"""What the annotation says about the spans that the resolver proposes."""

from bisect import bisect_left, bisect_right
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from coref_logic.document import Span
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.formats.annotation.gap import row_of


def entity_labels(example: Example, analysis: Analysis) -> NDArray[np.int64]:
    """By span number, the annotated entity of which it is a mention, or -1. MUC's `MIN` is honoured."""
    mentions = [
        (m, label) for label, entity in enumerate(example.key.entities or ()) for m in entity.mentions
    ]
    spans = [analysis.span(number) for number in range(1, len(analysis.phrases) + 1)]
    numbers = {span: number for number, span in enumerate(spans, 1)}
    labels = np.full(len(spans) + 1, -1)
    for mention, label in mentions:
        if mention.span in numbers:
            labels[numbers[mention.span]] = label
    for mention, label in mentions:
        if mention.minimal and mention.span not in numbers:
            fitting = (
                number
                for span, number in numbers.items()
                if labels[number] < 0
                and _within(span, mention.span)
                and any(_within(least, span) for least in mention.minimal)
            )
            if number := next(fitting, None):
                labels[number] = label
    return labels


def phrase_mentions(example: Example, analysis: Analysis) -> dict[int, tuple[int, Extent]]:
    """By the number of a usual span, the entity and the extent of the mention that its phrase stands for.

    A mention that no span matches goes to the free phrase that heads it or, failing that, is most of it.
    """
    parse, phrases, found = analysis.parse, analysis.phrases, dict[int, tuple[int, Extent]]()
    numbers = {(phrase.first, phrase.last): number for number, phrase in enumerate(phrases, 1)}
    headed = defaultdict(list)
    for number in sorted(set(analysis.usual)):
        if phrases[number - 1].kind in ("noun", "name"):
            headed[phrases[number - 1].head].append(number)
    mentions = [
        (label, (bisect_right(parse.end, mention.start), bisect_left(parse.start, mention.end) - 1))
        for label, entity in enumerate(example.key.entities or ())
        for mention in entity.mentions
    ]
    for label, extent in mentions:
        if number := numbers.get(extent, 0):
            usual = analysis.usual[number - 1]
            if usual == number or usual not in found:
                found[usual] = label, extent

    def fit(number: int, first: int, last: int) -> float:
        phrase = phrases[number - 1]
        shared = min(last, phrase.last) - max(first, phrase.first) + 1
        on_top = parse.head[phrase.head] == phrase.head or not first <= parse.head[phrase.head] <= last
        return on_top + shared / (max(last, phrase.last) - min(first, phrase.first) + 1)

    for label, (first, last) in mentions:
        if (first, last) not in numbers:
            free = (
                number for word in range(first, last + 1) for number in headed[word] if number not in found
            )
            best, number = max(((fit(number, first, last), number) for number in free), default=(0, 0))
            if best > 0.5:
                found[number] = label, (first, last)
    return found


def gap_labels(
    example: Example, analysis: Analysis, pairs: NDArray[np.int64]
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For a GAP passage, which pairs have a known answer, and which of those are right.

    The pronoun's pairs with the true name, in any of its forms, are right, and those with other names or
    with things wrong. Nothing is known of other pronouns and of descriptions of people.
    """
    row, parse = row_of(example.key), analysis.parse
    heads = [(parse.start[phrase.head], parse.end[phrase.head]) for phrase in analysis.phrases]
    names = [set(each.name.words if each.name else ()) for each in analysis.attributes]

    def at(span: Span) -> NDArray[np.bool_]:
        inside = [
            _within(head, span) and not p.coordination
            for head, p in zip(heads, analysis.phrases, strict=True)
        ]
        return np.array([False, *inside])

    true, false = np.zeros((2, len(heads) + 1), dtype=bool)
    for span, coreferent in ((row.a, row.a_coref), (row.b, row.b_coref)):
        (true if coreferent else false)[at(span)] = True
    true_words = set().union(*(names[number - 1] for number in np.flatnonzero(true)))
    forms = [
        bool(words) and (words <= true_words or (bool(true_words) and true_words <= words)) for words in names
    ]
    right = (true | np.array([False, *forms])) & ~false
    unknown = np.array(
        [False, *(x.family in ("he", "she") or (x.may_be_person and not x.name) for x in analysis.attributes)]
    )
    asked = at(row.pronoun)[pairs[:, 1]]
    coreferent_pairs = asked & right[pairs[:, 0]]
    return asked & (~unknown | right)[pairs[:, 0]] & coreferent_pairs.any(), coreferent_pairs


def _within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]
