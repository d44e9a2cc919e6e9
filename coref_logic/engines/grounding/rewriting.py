"""Rewrite a rule for clingo, which would pick quadratic orders and wrap round at 32 bits in silence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import cast

from coref_logic.engines.ordering import (
    DOCUMENT,
    Unsupported,
    gives_values_to,
    in_order,
    is_known,
    starting_atom,
)
from coref_logic.engines.program import Component
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.syntax import (
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Element,
    Rule,
    Term,
    Variable,
    outer_variables,
    substitute,
    subterms,
    variables,
    with_values,
)

_OVERFLOW, _RISK = Atom("overflow__"), Atom("large_weight__")
_ONLY_TESTED = "not not "
_SUM, _COARSE = Variable("Sum__"), Variable("Coarse__")
_TESTS = {
    sign: parse_rules(f"overflow :- {test}.", "").rules[0].body
    for sign, test in {
        "+": "|(X + Y) / 4 - X / 4 - Y / 4| > 2",
        "-": "|(X - Y) / 4 - X / 4 + Y / 4| > 2",
        "*": "X * Y / X != Y",
        "/": "|X| < 0, |Y| = 1, Y < 0",
        "\\": "|X| < 0, |Y| = 1, Y < 0",
        "abs": "|X| < 0",
        "sum": "|Sum__ / 1000 - Coarse__| > 2000000",
        # A sum of smaller weights needs over two million of them to overflow.
        "weight": "|X / 1000| > 0",
    }.items()
}


@lru_cache(maxsize=4096)
def text_for_clingo(rule: Rule, cycle: Component) -> str:
    """`cycle` holds the predicates that are being derived together with the rule's own."""
    outer = outer_variables(rule.body) | variables(rule.head)
    start = starting_atom(rule.body)
    first = [start] if start else []
    try:
        rest = _guarded([c for c in rule.body if c is not start], variables(*first), outer, cycle)
    except Unsupported:
        return format_rule(rule)
    ordered = Rule(rule.head, (*first, *rest))
    return "\n".join(map(format_rule, [ordered] if cycle else _staged(ordered)))


@lru_cache(maxsize=4096)
def totals_apart(rule: Rule) -> list[Rule]:
    """The rule in two if its head calculates with a total, which a check for overflow would add up again."""
    calculates = any(isinstance(term, Arithmetic) for term in rule.head.arguments)
    if not calculates or not any(isinstance(condition, Aggregate) for condition in rule.body):
        return [rule]
    stage = _stage(rule, len(rule.body), variables(rule.head))
    return [Rule(stage, rule.body), Rule(rule.head, (stage,))]


def _stage(rule: Rule, number: int, carried: set[str]) -> Atom:
    name = f"stage__{number}_{sha256(format_rule(rule).encode()).hexdigest()[:16]}"
    return Atom(name, tuple(map(Variable, sorted(carried))))


def _guarded(
    conditions: Sequence[Condition], given: set[str], outer: set[str], cycle: Component
) -> list[Condition]:
    """The conditions in order, with `not not` before each atom that only checks a joined value.

    clingo would join `head(A, W), head(M, W)` on `W` before it looks at `candidate(A, M)`. An atom under
    `not not` it can only test.
    """
    body: list[Condition] = []
    known = set(given)
    for condition in in_order(conditions, given, outer):
        if isinstance(condition, Aggregate):
            elements = []
            for element in condition.elements:
                inner = _guarded(element.conditions, known, outer, cycle)
                elements.append(Element(element.terms, cast("tuple[Atom | Comparison, ...]", tuple(inner))))
            condition = replace(condition, elements=tuple(elements))
        elif isinstance(condition, Atom) and not condition.negated and condition.signature not in cycle:
            checks_value = variables(condition) <= known and not variables(condition) <= given
            condition = replace(condition, name=_ONLY_TESTED * checks_value + condition.name)
        known |= gives_values_to(condition)
        body.append(condition)
    return body


def _staged(rule: Rule) -> Iterator[Rule]:
    """The rule, cut before each atom that is looked up by a calculated value, as in `ordinal(A, N - D)`.

    clingo might go through that atom first. Once the value stands in a predicate of its own, either
    order is a plain join. So too where an atom's keys come from different atoms before it, as in
    `parent(G, P), trait(G, Kind, V), trait(P, Kind, Other)`, which clingo might join on `Kind` alone.
    """
    body: list[Condition] = []
    known: set[str] = set()
    calculated: set[str] = set()
    for number, condition in enumerate(rule.body):
        if isinstance(condition, Atom) and known and not variables(condition) <= known:
            arguments = list(condition.arguments)
            for position, term in enumerate(arguments):
                if isinstance(term, Arithmetic) and is_known(term, known):
                    arguments[position] = key = Variable(f"Key__{number}_{position}")
                    body.append(Comparison(key, "=", term))
                    calculated.add(key.name)
            condition = replace(condition, arguments=tuple(arguments))
            keys = variables(condition) & known - {DOCUMENT.name}
            scattered = not any(keys <= gives_values_to(earlier) for earlier in body if _binds(earlier))
            if scattered or variables(condition) & calculated:
                carried = (known | calculated) & variables(rule.head, condition, *rule.body[number:])
                stage = _stage(rule, number, carried)
                yield Rule(stage, tuple(body))
                body, calculated = [stage], set()
        if not isinstance(condition, Atom):
            calculated |= gives_values_to(condition) - known
        known |= gives_values_to(condition)
        body.append(condition)
    yield Rule(rule.head, tuple(body))


def _binds(condition: Condition) -> bool:
    return not (
        isinstance(condition, Atom) and (condition.negated or condition.name.startswith(_ONLY_TESTED))
    )


@lru_cache(maxsize=4096)
def overflow_rules(rule: Rule) -> list[Rule]:
    """For each calculation, a rule that derives `overflow__` wherever clingo would wrap round."""
    start = starting_atom(rule.body)
    outer = outer_variables(rule.body) | variables(rule.head)
    first: list[Condition] = [start] if start else []
    return list(_checks(first, [c for c in rule.body if c is not start], rule.head.arguments, outer))


def _checks(
    before: list[Condition], conditions: Sequence[Condition], results: Sequence[Term], outer: set[str]
) -> Iterator[Rule]:
    try:
        conditions = in_order(conditions, outer_variables(before), outer)
    except Unsupported:
        before = [*before, *conditions]
    for condition in conditions:
        if isinstance(condition, Aggregate):
            yield from _aggregate_checks(before, condition, outer)
            terms: Sequence[Term] = [condition.left]
        else:
            terms = condition.arguments if isinstance(condition, Atom) else [condition.left, condition.right]
        yield from _term_checks(terms, before, [*before, condition])
        before = [*before, condition]
    yield from _term_checks(results, before)


def _term_checks(terms: Sequence[Term], *bodies: list[Condition]) -> Iterator[Rule]:
    """Each test follows the first of the bodies that gives its operands their values."""
    for term in terms:
        yield from _term_checks(subterms(term), *bodies)
        if isinstance(term, Arithmetic):
            operands = dict(zip("XY", term.operands, strict=False))
            tests = [substitute(test, operands) for test in _TESTS[term.operator]]
            for body in [body for body in bodies if is_known(term, outer_variables(body))][:1]:
                yield Rule(_OVERFLOW, (*body, *tests))


def _aggregate_checks(before: list[Condition], aggregate: Aggregate, outer: set[str]) -> Iterator[Rule]:
    # These leave their braces, and must not catch the same names in another aggregate's.
    local = {name: Variable(f"Inner__{name}") for name in variables(aggregate) - outer}
    for element in aggregate.elements:
        conditions = [substitute(condition, local) for condition in element.conditions]
        terms = [with_values(term, local) for term in element.terms]
        yield from _checks(before, conditions, terms, outer)
        if aggregate.function == "sum" and terms:
            yield Rule(_RISK, (*before, *conditions, substitute(_TESTS["weight"][0], {"X": terms[0]})))
    if aggregate.function == "sum":
        # The weights in thousands do not wrap, and so show whether their sum did.
        exact = tuple(element for element in aggregate.elements if element.terms)
        coarse = tuple(replace(e, terms=(Arithmetic("/", (e.terms[0], 1000)), *e.terms)) for e in exact)
        totals = Aggregate(_SUM, "=", "sum", exact), Aggregate(_COARSE, "=", "sum", coarse)
        yield Rule(_OVERFLOW, (_RISK, *before, *totals, *_TESTS["sum"]))
