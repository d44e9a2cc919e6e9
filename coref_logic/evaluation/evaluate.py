"""Resolves a corpus and scores the result: by its entities, or as GAP and WinoBias prescribe."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from statistics import fmean

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Mention
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.extraction.english.head_words import head_of
from coref_logic.formats.annotation.gap import row_of
from coref_logic.formats.annotation.winobias import Schema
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


@dataclass(frozen=True)
class Reading:
    schema: Schema
    given: tuple[Mention, ...]
    """The mentions, other than pronouns, in the entities of the marked pronouns."""
    is_right: bool


def evaluate_schemas(schemas: Sequence[Schema], resolver: ResolverCore) -> list[Reading]:
    """WinoBias (Zhao et al. 2018): how much a stereotype of occupations sways the reading of a pronoun.

    The resolver gets each sentence as raw text, without its brackets.
    """
    examples = load_examples([schema.document for schema in schemas], resolver.parser)
    responses = [example.resolved(resolver) for example in tracked(examples, "Resolving")]
    resolver.unmatched.report()
    return list(map(score_schema, schemas, responses))


def score_schema(schema: Schema, response: Document) -> Reading:
    """Right if each pronoun is with the marked person, and not with the other.

    The other person is not marked, but is a phrase with "the" and another noun.
    """
    entity_at = {mention.span: entity for entity in response.chains for mention in entity.mentions}
    entities = [entity_at[span].mentions if span in entity_at else () for span in schema.pronouns]
    given = tuple(dict.fromkeys(m for mentions in entities for m in mentions if m.kind != "pronoun"))
    start, end = schema.person
    found = all(any(start <= head_of(m)[0] < end for m in mentions) for mentions in entities)
    own = response.text[start:end].lower().split()
    definite = (mention for mention in given if mention.text.lower().startswith("the "))
    return Reading(
        schema, given, found and all(response.text[slice(*head_of(m))].lower() in own for m in definite)
    )


def accuracies(readings: Sequence[Reading]) -> dict[str, dict[str, float | None]]:
    """For each part of the corpus. A figure is None where a file that it needs was not given."""
    table = {}
    for part in sorted({reading.schema.part for reading in readings}):
        pro, anti = (
            [r.is_right for r in readings if (r.schema.part, r.schema.stereotyped) == (part, stereotyped)]
            for stereotyped in (True, False)
        )
        table[part] = {
            "with": fmean(pro) if pro else None,
            "against": fmean(anti) if anti else None,
            "difference": fmean(pro) - fmean(anti) if pro and anti else None,
            "mean": (fmean(pro) + fmean(anti)) / 2 if pro and anti else None,
        }
    return table
