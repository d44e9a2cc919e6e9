"""Resolves a corpus and scores the result against its annotation."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.formats.annotation.gap import row_of
from coref_logic.scoring.alignment import Match
from coref_logic.scoring.gap import GapScores, score_gap
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system.progress import tracked


@dataclass(frozen=True)
class Evaluation:
    keys: Sequence[Document]
    responses: Sequence[Document]
    each: Sequence[Scores]

    @property
    def total(self) -> Scores:
        return sum(self.each, Scores())


def evaluate(examples: Sequence[Example], resolver: ResolverCore, *, match: Match = "exact") -> Evaluation:
    """Singletons are scored if the resolver gives them, and otherwise dropped from the key too."""
    if partial := next((example for example in examples if example.partial), None):
        raise CorefError(f"{partial.key.place} is from GAP, which has a score of its own; evaluate it apart")
    keys = [example.key for example in examples]
    # With its singletons, a response shows whether a mention was missed or only left unlinked.
    thorough = copy(resolver)
    thorough.singletons = True
    responses = [example.resolved(thorough) for example in tracked(examples, "Resolving")]
    thorough.unmatched.report()
    each = [
        score_document(key, response, singletons=resolver.singletons, match=match)
        for key, response in zip(keys, responses, strict=True)
    ]
    return Evaluation(keys, responses, each)


def evaluate_gap(examples: Sequence[Example], resolver: ResolverCore) -> GapScores:
    """The resolver is told neither the pronoun nor the two names."""
    total = GapScores()
    for example in tracked(examples, "Resolving"):
        row = row_of(example.key)
        total += score_gap(
            example.resolved(resolver), row.pronoun, [(row.a, row.a_coref), (row.b, row.b_coref)]
        )
    return total


def span_recall(examples: Sequence[Example], resolver: ResolverCore) -> float:
    """The share of annotated mentions among the spans proposed, before any rule drops or links one."""
    found = total = 0
    for example in examples:
        analysis = resolver.analyse(example.given, example.parse)
        spans = {analysis.span(number) for number in range(1, len(analysis.phrases) + 1)}
        annotated = {mention.span for entity in example.key.entities or () for mention in entity.mentions}
        found, total = found + len(annotated & spans), total + len(annotated)
    return found / total if total else 0.0
