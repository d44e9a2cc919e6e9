"""What all engines share: their interface, the rules by predicate, and the words of a refusal."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Protocol, cast

from coref_logic.errors import CorefError
from coref_logic.logic import Facts, Row, Signature
from coref_logic.ruleset.asp.printing import format_signature
from coref_logic.ruleset.dependencies import components, cycles, needed, predicate_graph
from coref_logic.ruleset.heads import DRAFT_ENTITY, SAME_ENTITY, written_name
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Atom,
    Comparison,
    Condition,
    Element,
    Rule,
    Term,
    Variable,
    atoms,
    by_head,
    fresh_variable,
    variables,
)

# Why an engine gives up on a rule, in the same words on every engine.
ENDLESS = "keeps deriving new facts from its own; give its recursion a bound"
TOO_LARGE = (
    "has too many combinations to try; "
    "tie its variables together, as `candidate(A, M)` does, or narrow its intervals"
)
TOO_MUCH_MEMORY = "takes the most of the memory that all rules together may use; make it derive fewer facts"
OVERFLOW = "calculates a number beyond 32 bits (2,147,483,647); use smaller weights or numbers"

Component = tuple[Signature, ...]


class Engine(Protocol):
    """Built once from a sequence of rules, then asked about one document after another."""

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        """The rows of each wanted predicate in the one answer to the rules and facts, in no set order."""
        ...


class Refused(Exception):
    """Raised with one of the causes above by a step that does not know its rule."""


def refusal(rule: Rule, cause: object) -> CorefError:
    place = f"{rule.place}: " if rule.place else ""
    name, arity = rule.head.signature
    return CorefError(f"{place}the rule for `{format_signature((written_name(name), arity))}` {cause}")


class Program:
    """Rules arranged by the predicate that they define."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        rules = list(without_entity_pairs(rules))
        self.rules = by_head(rules)
        self.graph = predicate_graph(rules)
        self.components = components(self.graph)
        self.cycles = cycles(self.graph)

    def needed(self, wanted: Iterable[Signature], given: Container[Signature]) -> set[Signature]:
        """The wanted predicates and all that they read. The rules of a given predicate are not run."""
        return needed(self.graph, wanted, given)


def without_entity_pairs(rules: Iterable[Rule]) -> Iterator[Rule]:
    """Rewrites `same_entity`, whose rows would grow with the square of an entity's size, to compare labels.

    What a rule asks of some mention of an entity becomes a helper, which is asked once for the entity.
    """
    numbers = count()

    def rewritten(rule: Rule) -> Iterator[Rule]:
        for pair in rule.body:
            if isinstance(pair, Atom) and pair.signature == SAME_ENTITY and not pair.negated:
                for kept, other in (pair.arguments, pair.arguments[::-1]):
                    if (about := _only_about(other, kept, pair, rule)) is not None:
                        label = fresh_variable("Entity", variables(rule.head, *rule.body))
                        shared = map(Variable, sorted(variables(*about) & variables(rule.head)))
                        helper = Atom(f"some_mention__{next(numbers)}", (label, *shared), place=rule.place)
                        rest = (c for c in rule.body if c is not pair and c not in about)
                        yield from rewritten(Rule(helper, (*about, _label(other, label))))
                        yield from rewritten(replace(rule, body=(*rest, _label(kept, label), helper)))
                        return
        yield replace(rule, body=by_labels(rule.body, variables(rule.head)))

    for rule in rules:
        yield from rewritten(rule) if _reads_pairs(rule.body) else (rule,)


def by_labels(conditions: Sequence[Condition], taken: Iterable[str] = ()) -> tuple[Condition, ...]:
    """The conditions with each `same_entity` spelt out."""
    if not _reads_pairs(conditions):
        return tuple(conditions)
    names = variables(*conditions).union(taken)

    def spelt(condition: Condition) -> list[Condition]:
        if isinstance(condition, Aggregate):
            inner = [
                (e.terms, tuple(new for c in e.conditions for new in spelt(c))) for e in condition.elements
            ]
            elements = (Element(terms, cast(tuple[Atom | Comparison, ...], new)) for terms, new in inner)
            return [replace(condition, elements=tuple(elements))]
        if not (isinstance(condition, Atom) and condition.signature == SAME_ENTITY):
            return [condition]
        one, other = sorted(condition.arguments, key=lambda term: term == ANONYMOUS)
        if other == ANONYMOUS:
            return [_label(one, ANONYMOUS, condition.negated)]
        label = fresh_variable("Entity", names)
        return [_label(one, label), _label(other, label, condition.negated)]

    return tuple(new for condition in conditions for new in spelt(condition))


def _only_about(mention: Term, kept: Term, pair: Atom, rule: Rule) -> list[Condition] | None:
    """The conditions tied to the mention, if only `pair` ties those to the other mention."""
    if not (names := variables(mention)) or names & variables(rule.head) or not isinstance(mention, Variable):
        return None
    about: list[Condition] = []
    while more := [c for c in rule.body if c is not pair and c not in about and variables(c) & names]:
        about += more
        names |= variables(*more)
    return None if names & variables(kept) else about


def _reads_pairs(conditions: Sequence[Condition]) -> bool:
    return any(atom.signature == SAME_ENTITY for atom in atoms(conditions))


def _label(mention: Term, label: Variable, negated: bool = False) -> Atom:
    return Atom(DRAFT_ENTITY[0], (mention, label), negated)
