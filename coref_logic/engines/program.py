"""Rules arranged by the predicate that they define, for any engine."""

from collections.abc import Container, Iterable, Sequence

from coref_logic.engines.entity_pairs import without_entity_pairs
from coref_logic.logic import Signature
from coref_logic.ruleset.dependencies import components, is_recursive, needed, predicate_graph
from coref_logic.ruleset.syntax import Rule

Component = tuple[Signature, ...]


class Program:
    def __init__(self, rules: Sequence[Rule]) -> None:
        rules = list(without_entity_pairs(rules))
        self.rules: dict[Signature, list[Rule]] = {}
        for rule in rules:
            self.rules.setdefault(rule.head.signature, []).append(rule)
        self.graph = predicate_graph(rules)
        self.components = components(self.graph)
        self.cycles: dict[Signature, Component] = {
            signature: component
            for component in self.components
            if is_recursive(component, self.graph)
            for signature in component
        }
        """For each recursive predicate, all that are defined together with it."""

    def needed(self, wanted: Iterable[Signature], given: Container[Signature]) -> set[Signature]:
        """The wanted predicates and all that they read. The rules of a given predicate are not run."""
        return needed(self.graph, wanted, given)
