"""What every report shares: where a rule stands, its conditions in English, and the templates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from coref_logic import locations
from coref_logic.errors import counted
from coref_logic.ruleset.dependencies import needed, predicate_graph
from coref_logic.ruleset.gloss import Names, gloss_body
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.sources import is_shipped
from coref_logic.ruleset.syntax import Condition, Place, Rule, atoms
from coref_logic.ruleset.vocabulary import Vocabulary

GLOSS_OPENING = r"(?:Count \d+ points? (?:for|against)|Link M to A \(confidence \d+\))"
"""The pattern of how `train` starts a rule's comment."""


def file_line(place: Place | None) -> str:
    """A shipped file goes by its folder and name, which are the same wherever it is installed."""
    if place is None:
        return ""
    if not is_shipped(place):
        return f"{place.path}:{place.line}"
    return f"{Path(place.path).relative_to(locations.RULES.parent).as_posix()}:{place.line}"


class Models:
    """Tells which neural models' facts a condition rests on, directly or through other predicates."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._tagged = {s: entry.model for s, entry in ruleset.vocabulary.items() if entry.model}
        # Whether a span is a mention or a pair a candidate is explained apart, and would mark every feature.
        apart = {("mention", 1), ("candidate", 2)}
        self._graph = predicate_graph(rule for rule in ruleset.rules if rule.head.signature not in apart)

    def behind(self, conditions: Sequence[Condition]) -> tuple[str, ...]:
        if not self._tagged:
            return ()
        read = needed(self._graph, (atom.signature for atom in atoms(conditions)))
        return tuple(sorted({model for signature, model in self._tagged.items() if signature in read}))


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


def place_of(place: Place | None) -> str:
    """Without the folder, which is nothing to someone who is sent the page."""
    return f"{Path(place.path).name}:{place.line}" if place else ""


def figure_of(named: NamedRule) -> int | None:
    """The figure that counts."""
    return named.figure if named.weight is None else named.weight


def fill(template: str, **values: object) -> str:
    """In an HTML template every value is escaped, so users' text stays text."""
    return _environment().get_template(template).render(**values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("coref_logic.review"),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["counted"] = counted
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment
