"""clingo wraps round at 32 bits in silence. These rules derive `overflow__` wherever it would."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from coref_logic.engines.ordering import Unsupported, in_order, is_known, outer_variables, starting_atom
from coref_logic.engines.substitution import substitute, with_values
from coref_logic.ruleset.asp.lowering import subterms
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.syntax import Aggregate, Arithmetic, Atom, Condition, Rule, Term, Variable, variables

_OVERFLOW, _RISK = Atom("overflow__"), Atom("large_weight__")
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
def overflow_rules(rule: Rule) -> list[Rule]:
    """A rule for each calculation, with the conditions that come before it."""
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
