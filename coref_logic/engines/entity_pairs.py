"""Rewrites `same_entity`, whose rows would grow with the square of an entity's size, to compare labels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import cast

from coref_logic.ruleset.heads import DRAFT_ENTITY, SAME_ENTITY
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
    variables,
)


def without_entity_pairs(rules: Iterable[Rule]) -> Iterator[Rule]:
    """What a rule asks of some mention of an entity becomes a helper, which is asked once for the entity."""
    numbers = count()

    def rewritten(rule: Rule) -> Iterator[Rule]:
        for pair in rule.body:
            if isinstance(pair, Atom) and pair.signature == SAME_ENTITY and not pair.negated:
                for kept, other in (pair.arguments, pair.arguments[::-1]):
                    if (about := _only_about(other, kept, pair, rule)) is not None:
                        label = _fresh(variables(rule.head, *rule.body))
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
        label = _fresh(names)
        names.add(label.name)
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


def _fresh(taken: set[str]) -> Variable:
    return next(Variable(name) for number in count() if (name := f"Entity{number}") not in taken)
