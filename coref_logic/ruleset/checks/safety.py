"""Find the variables that nothing gives a value, which clingo calls unsafe."""

from collections.abc import Collection, Iterator, Sequence

from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.findings import Finding
from coref_logic.ruleset.heads import PAIR_RULES
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Function,
    Place,
    Rule,
    Term,
    Variable,
    elements_of,
    names,
    outer_terms,
    outer_variables,
)


def _matched(terms: Sequence[Term]) -> set[str]:
    """The variables that get a value when the terms are matched. Clingo solves `2 * X + 1` for `X`."""
    found = set()
    for term in terms:
        if isinstance(term, Variable):
            found.add(term.name)
        elif isinstance(term, Function):
            found |= _matched(term.arguments)
        elif isinstance(term, Arithmetic) and term.operator in ("+", "-", "*"):
            varying = [operand for operand in term.operands if names(operand)]
            if len(varying) == 1 and not (term.operator == "*" and 0 in term.operands):
                found |= _matched(varying)
    return found


def _bound(
    conditions: Sequence[Condition], known: set[str], outer: set[str], inert: Collection[Place]
) -> set[str]:
    # Each step gives values to the variables in its terms, once those that it needs have theirs.
    steps: list[tuple[Sequence[Term], set[str]]] = []
    for condition in conditions:
        if isinstance(condition, Atom):
            if not condition.negated and not (inert and condition.place in inert):
                steps.append((condition.arguments, set()))
        elif condition.relation == "=" and isinstance(condition, Comparison):
            steps += [
                ([condition.left], names(condition.right)),
                ([condition.right], names(condition.left)),
            ]
        elif condition.relation == "=" and isinstance(condition, Aggregate) and condition.place not in inert:
            steps.append(([condition.left], names(*condition.elements) & outer))
    bound = set(known)
    while steps:
        waiting = []
        for terms, needs in steps:
            gives = _matched(terms)
            if needs <= bound and names(*terms) <= gives | bound:
                bound |= gives - {"_"}
            else:
                waiting.append((terms, needs))
        if len(waiting) == len(steps):
            break
        steps = waiting
    return bound


def _lacking(condition: Condition, bound: set[str]) -> set[str]:
    terms = outer_terms(condition)
    lacking = names(*terms) - bound
    if "_" in lacking and (isinstance(condition, Atom) or condition.relation == "="):
        computed = [term for term in terms if "_" in names(term) - _matched([term])]
        both_sides = not isinstance(condition, Atom) and sum("_" in names(term) for term in terms) == 2
        if not computed and not both_sides:
            lacking.remove("_")
    return lacking


def unsafe_variables(rule: Rule, doubly_negated: Collection[Place]) -> Iterator[Finding]:
    outer = outer_variables((rule.head, *rule.body))
    bound = _bound(rule.body, set(), outer, doubly_negated)
    unsafe: dict[str, Place | None] = dict.fromkeys(sorted(names(*rule.head.arguments) - bound), rule.place)
    for condition in rule.body:
        for name in sorted(_lacking(condition, bound)):
            unsafe.setdefault(name, condition.place)
        for element in elements_of([condition]):
            local = _bound(element.conditions, outer, outer, doubly_negated)
            lacking = (names(*element.terms) - local).union(*(_lacking(c, local) for c in element.conditions))
            for name in sorted(lacking):
                unsafe.setdefault(name, condition.place)
    for name, place in unsafe.items():
        yield Finding(
            place, f"unsafe variable `{name}`: nothing gives it a value; {_advice(rule, name)}", culprit=name
        )


def _advice(rule: Rule, name: str) -> str:
    head = rule.head
    if name == ANONYMOUS.name:
        return "`_` may stand only in a predicate after `:-`, so name it"
    if head.signature in PAIR_RULES and Variable(name) in head.arguments[-2:]:
        return f"add the condition `candidate({', '.join(map(format_term, head.arguments[-2:]))})`"
    word = f'write "{name.lower()}" in quotes if it is a word, or ' if len(name) > 1 else ""
    return f"{word}use it in a predicate without `not`, or write `_` for any value"
