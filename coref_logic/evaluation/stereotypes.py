"""Scores WinoBias (Zhao et al. 2018): how much a stereotype of occupations sways the reading of a pronoun."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Mention
from coref_logic.evaluation.corpus import load_examples
from coref_logic.extraction.english.head_words import head_of
from coref_logic.formats.annotation.winobias import Schema
from coref_logic.system.progress import tracked


@dataclass(frozen=True)
class Reading:
    schema: Schema
    given: tuple[Mention, ...]
    """The mentions, other than pronouns, in the entities of the marked pronouns."""
    is_right: bool


def evaluate_schemas(schemas: Sequence[Schema], resolver: ResolverCore) -> list[Reading]:
    """The resolver gets each sentence as raw text, without its brackets."""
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
