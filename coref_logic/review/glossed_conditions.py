"""What the pages say of a rule: its conditions in English, marked where they rest on a neural model."""

import re
from dataclasses import dataclass
from pathlib import Path

from coref_logic.review.reasons import Models
from coref_logic.ruleset.gloss.sentences import Names, gloss_body
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Rule
from coref_logic.ruleset.vocabulary import Vocabulary

GLOSS_OPENING = r"(?:Count \d+ points? (?:for|against)|Link M to A \(confidence \d+\))"
"""The pattern of how `train` starts a rule's comment."""


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    models: tuple[str, ...]


def clauses(rule: Rule, vocabulary: Vocabulary, models: Models, names: Names | None = None) -> list[Clause]:
    return [
        Clause(typeset(gloss.text), models.behind(gloss.conditions))
        for gloss in gloss_body(rule, vocabulary, names)
    ]


def typeset(text: str) -> str:
    """The vocabulary puts values in backticks, which mean nothing on a page or in a cell."""
    return re.sub(r"`([^`]*)`", r"‘\1’", text)


def place_of(rule: Rule) -> str:
    """Without the folder, which is nothing to someone who is sent the page."""
    return f"{Path(rule.place.path).name}:{rule.place.line}" if rule.place else ""


def figure_of(named: NamedRule) -> int | None:
    """The figure that counts."""
    return named.figure if named.weight is None else named.weight
