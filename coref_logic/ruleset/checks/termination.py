"""Find the rules that would never finish grounding: vast intervals, and recursion that makes ever new values.

These checks read only the text. The engines' own limits stop what depends on the facts.
"""

from collections.abc import Collection, Iterator, Sequence
from math import prod

from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.asp.grammar import MIRRORED
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.checks.safety import names
from coref_logic.ruleset.findings import Finding
from coref_logic.ruleset.syntax import (
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Function,
    Interval,
    Rule,
    Term,
    Variable,
)

MOST_VALUES = 1_000_000


def _number(term: Term) -> int | None:
    """The value of arithmetic without variables, up to rounding."""
    if not isinstance(term, Arithmetic):
        return term if isinstance(term, int) else None
    match term.operator, [_number(operand) for operand in term.operands]:
        case "abs", [int(only)]:
            return abs(only)
        case "+" | "-" as sign, [int(left), int(right)]:
            return left + right if sign == "+" else left - right
        case "*", [int(left), int(right)]:
            return left * right
        case "/" | "\\" as operator, [int(left), int(right)] if right:
            return left // right if operator == "/" else left % right
    return None


def _length(interval: Interval) -> int:
    """Where an end is unknown, the number at the other end stands for the length."""
    low, high = _number(interval.low), _number(interval.high)
    return max(1, (high or 0) - (low or 0) + 1)


def vast_intervals(conditions: Sequence[Condition], outer: int = 1) -> Iterator[Finding]:
    found = [(c, c.right) for c in conditions if isinstance(c, Comparison) and isinstance(c.right, Interval)]
    size = outer * prod(_length(interval) for _, interval in found)
    if found and size > MOST_VALUES:
        comparison, _ = max(found, key=lambda pair: _length(pair[1]))
        cause = f"this rule's intervals span over {MOST_VALUES:,} values, so it would never finish grounding"
        yield Finding(comparison.place, f"{cause}; shorten them, or compare with `<`")
        return
    for aggregate in conditions:
        for element in aggregate.elements if isinstance(aggregate, Aggregate) else ():
            yield from vast_intervals(element.conditions, size)


def unbounded_recursion(rule: Rule, cycle: Collection[Signature]) -> Iterator[Finding]:
    """`cycle` holds the predicates that the rule's head is recursive with."""
    body = _Body(rule, cycle)
    if not body.recursive:
        return
    for term in rule.head.arguments:
        if body.grows(term):
            text = format_term(term)
            cause = f"this recursion makes ever new values of `{text}`, so it may never finish grounding"
            yield Finding(rule.place, f"{cause}; bound it, as with `N < 100`, or take the value from a fact")
            return


class _Body:
    """Where the variables of a recursive rule get their values."""

    def __init__(self, rule: Rule, cycle: Collection[Signature]) -> None:
        positive = [c for c in rule.body if isinstance(c, Atom) and not c.negated]
        self.recursive = [term for atom in positive if atom.signature in cycle for term in atom.arguments]
        self.finite_terms = [
            term for atom in positive if atom.signature not in cycle for term in atom.arguments
        ]
        comparisons = [c for c in rule.body if isinstance(c, Comparison)]
        self.comparisons = comparisons + [
            Comparison(c.right, MIRRORED[c.relation], c.left) for c in comparisons
        ]
        equations = [c for c in self.comparisons if c.relation == "="]
        # Finite variables take their values from outside the recursion; old ones may also copy its own.
        self.finite = _copied(self.finite_terms)
        for aggregate in rule.body:
            if isinstance(aggregate, Aggregate) and aggregate.relation == "=":
                summed = names([term for element in aggregate.elements for term in element.terms])
                if summed & names(self.recursive) <= self.finite:
                    self.finite |= _copied([aggregate.left])
        while new := _copied([c.left for c in equations if names([c.right]) <= self.finite]) - self.finite:
            self.finite |= new
        self.old = self.finite | _copied(self.recursive)
        copies = [c for c in equations if isinstance(c.right, Variable)]
        while new := _copied([c.left for c in copies if names([c.right]) <= self.old]) - self.old:
            self.old |= new

    def grows(self, term: Term, seen: tuple[Term, ...] = ()) -> bool:
        """Whether the term can take a value that no earlier round had, without end."""
        if names([term]) <= self.finite or term in self.finite_terms or term in self.recursive:
            return False
        if isinstance(term, Variable) and term.name in self.old:
            return False
        if isinstance(term, Function):
            return True
        if self._bounded(term, "<") and self._bounded(term, ">"):
            return False
        if isinstance(term, Arithmetic):
            return self._arithmetic_grows(term, seen)
        sources = [
            c.right for c in self.comparisons if c.relation == "=" and c.left == term and c.right not in seen
        ]
        return all(self.grows(source, (*seen, term)) for source in sources)

    def _arithmetic_grows(self, term: Arithmetic, seen: tuple[Term, ...]) -> bool:
        varying = [operand for operand in term.operands if not names([operand]) <= self.finite]
        if term.operator == "\\" and term.operands[1] not in varying:
            return False
        if term.operator in ("abs", "/", "\\"):
            return any(self.grows(operand, seen) for operand in varying)
        falls = (term.operator == "-") != any((_number(operand) or 0) < 0 for operand in term.operands)
        side = ">" if falls else "<"
        if any(self._bounded(alias, side) for alias in (term, *seen)):
            return False
        return not all(self._bounded(Variable(name), side) for name in names(varying) - self.finite)

    def _bounded(self, term: Term, side: str) -> bool:
        return any(
            c.left == term
            and c.relation[0] == side
            and not isinstance(c.right, str | Constant | Function)
            and names([c.right]) <= self.finite
            and abs(_number(c.right) or 0) <= MOST_VALUES
            for c in self.comparisons
        )


def _copied(terms: Sequence[Term]) -> set[str]:
    """The variables that matching fills with a value as it stands, or with a part of one."""
    found = {term.name for term in terms if isinstance(term, Variable)}
    return found.union(*(_copied(term.arguments) for term in terms if isinstance(term, Function)))
