"""Spell out clingo's shorthands (pools, intervals in atoms, constants), so that no other tool meets them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, product
from math import prod
from typing import TypeVar

from coref_logic.errors import CorefError
from coref_logic.logic import Constant
from coref_logic.ruleset.syntax import (
    Aggregate,
    Atom,
    Comparison,
    Condition,
    Element,
    Function,
    Interval,
    Rule,
    Term,
    Variable,
    rebuilt,
    subterms,
    variables,
    with_terms,
)

POOL = ";"
"""Until it is spelt out, a pool is a function or an atom of this name, with its alternatives as arguments."""
MOST_RULES = 100_000

_Part = TypeVar("_Part")


def substituted(term: Term, constants: Mapping[str, Term]) -> Term:
    if isinstance(term, Constant):
        return constants.get(term.name, term)
    return rebuilt(term, (substituted(inner, constants) for inner in subterms(term)))


def with_constants(rule: Rule, constants: Mapping[str, Term]) -> Rule:
    head, *body = (with_terms(c, lambda term: substituted(term, constants)) for c in (rule.head, *rule.body))
    assert isinstance(head, Atom)
    return Rule(head, tuple(body), rule.comment)


def spelt_out(rule: Rule) -> list[Rule]:
    """One rule for each choice from the rule's pools, with intervals only on the right of `=`."""

    def choices(options: Sequence[Sequence[_Part]]) -> Iterator[tuple[_Part, ...]]:
        if prod(map(len, options)) > MOST_RULES:
            raise CorefError(
                f"{rule.place}: these pools stand for over {MOST_RULES:,} rules; use facts instead"
            )
        return product(*options)

    def terms(term: Term) -> list[Term]:
        if isinstance(term, Function) and term.name == POOL:
            return [choice for alternative in term.arguments for choice in terms(alternative)]
        return [rebuilt(term, inner) for inner in choices([terms(inner) for inner in subterms(term)])]

    def unpooled_atoms(atom: Atom) -> list[Atom]:
        found = terms(Function(atom.name, atom.arguments))
        return [Atom(f.name, f.arguments, atom.negated, atom.place) for f in found if isinstance(f, Function)]

    def literals(literal: Atom | Comparison) -> Sequence[Atom | Comparison]:
        if isinstance(literal, Atom):
            return unpooled_atoms(literal)
        sides = choices([terms(literal.left), terms(literal.right)])
        return [replace(literal, left=left, right=right) for left, right in sides]

    def conditions(condition: Condition) -> Sequence[Condition]:
        if not isinstance(condition, Aggregate):
            return literals(condition)
        elements = tuple(
            Element(chosen_terms, chosen_literals)
            for element in condition.elements
            for chosen_terms in choices([terms(term) for term in element.terms])
            for chosen_literals in choices([literals(literal) for literal in element.conditions])
        )
        return [replace(condition, left=left, elements=elements) for left in terms(condition.left)]

    return [
        _without_inner_intervals(Rule(head, tuple(body), rule.comment))
        for head, *body in choices([conditions(part) for part in (rule.head, *rule.body)])
        if isinstance(head, Atom)
    ]


def _without_inner_intervals(rule: Rule) -> Rule:
    taken = variables(rule.head, *rule.body)
    fresh = (Variable(f"I{number}") for number in count(1) if f"I{number}" not in taken)
    ranges: list[Comparison] = []

    def named(term: Term) -> Term:
        term = rebuilt(term, map(named, subterms(term)))
        if not isinstance(term, Interval):
            return term
        ranges.append(Comparison(next(fresh), "=", term, rule.place))
        return ranges[-1].left

    def drained() -> list[Comparison]:
        found, ranges[:] = ranges[:], []
        return found

    def literal(part: Atom | Comparison) -> list[Atom | Comparison]:
        if isinstance(part, Comparison) and part.relation == "=":
            left, right = (
                (part.right, part.left) if isinstance(part.left, Interval) else (part.left, part.right)
            )
            part = Comparison(named(left), "=", rebuilt(right, map(named, subterms(right))), part.place)
        else:
            part = with_terms(part, named)
        return [*drained(), part]

    def element(part: Element) -> Element:
        conditions = [lowered for condition in part.conditions for lowered in literal(condition)]
        terms = tuple(map(named, part.terms))
        return Element(terms, (*conditions, *drained()))

    body: list[Condition] = []
    for condition in rule.body:
        if isinstance(condition, Aggregate):
            elements = tuple(map(element, condition.elements))
            aggregate = replace(condition, left=named(condition.left), elements=elements)
            body += [*drained(), aggregate]
        else:
            body += literal(condition)
    head = with_terms(rule.head, named)
    return Rule(head, (*body, *drained()), rule.comment)
