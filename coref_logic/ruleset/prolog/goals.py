"""What Prolog needs to know of a rule: a form with its arithmetic apart, and which variables have values, and
whole numbers, at each goal.
"""

from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass, field, replace

from coref_logic.logic import Signature
from coref_logic.ruleset.dependencies import predicate_graph
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Element,
    Function,
    Interval,
    Rule,
    Term,
    Variable,
    by_head,
    fresh_variable,
    outer_variables,
    variables,
    with_terms,
)

Column = tuple[Signature, int]


def flattened(rule: Rule) -> Rule:
    """The rule with arithmetic only as a whole side of a comparison, since Prolog evaluates nothing else."""
    taken = variables(rule.head, *rule.body)

    def named(term: Term) -> Term:
        if isinstance(term, Arithmetic):
            return Arithmetic(term.operator, tuple(map(named, term.operands)))
        if isinstance(term, Function):
            return Function(term.name, tuple(map(named, term.arguments)))
        return fresh_variable("Any", taken) if term == ANONYMOUS else term

    def plain(term: Term, sums: list[Comparison]) -> Term:
        if isinstance(term, Arithmetic):
            value = fresh_variable("Value", taken)
            sums.append(Comparison(value, "=", named(term)))
            return value
        if isinstance(term, Function):
            return Function(term.name, tuple(plain(part, sums) for part in term.arguments))
        return term

    def literal(part: Atom | Comparison) -> list[Atom | Comparison]:
        sums: list[Comparison] = []
        if isinstance(part, Atom):
            part = with_terms(part, lambda term: plain(term, sums))
        elif isinstance(part.right, Interval):
            span = Interval(plain(part.right.low, sums), plain(part.right.high, sums))
            part = replace(part, left=plain(named(part.left), sums), right=span)
        else:
            part = with_terms(part, lambda t: named(t if isinstance(t, Arithmetic) else plain(t, sums)))
        return [*sums, part]

    def element(part: Element) -> Element:
        sums: list[Comparison] = []
        terms = tuple(plain(term, sums) for term in part.terms)
        return Element(terms, (*(flat for c in part.conditions for flat in literal(c)), *sums))

    body: list[Condition] = []
    for condition in rule.body:
        if isinstance(condition, Aggregate):
            sums: list[Comparison] = []
            left = plain(named(condition.left), sums)
            body += [*sums, replace(condition, left=left, elements=tuple(map(element, condition.elements)))]
        else:
            body += literal(condition)
    *last, head = literal(rule.head)
    assert isinstance(head, Atom)
    return Rule(head, (*body, *last), rule.comment)


def solved(term: Term, value: Term, bound: Set[str]) -> Comparison | None:
    """`X = ...` from `term = value`, where the term is linear in one unknown."""
    if isinstance(term, Variable):
        return Comparison(term, "=", value)
    if not isinstance(term, Arithmetic) or term.operator not in ("+", "-", "*"):
        return None
    left, right = term.operands
    unknown, known = (right, left) if variables(left) <= bound else (left, right)
    if not variables(known) <= bound or (term.operator == "*" and variables(known)):
        return None
    if term.operator == "-":
        inverse = Arithmetic("+", (value, known)) if unknown is left else Arithmetic("-", (known, value))
    else:
        inverse = Arithmetic("-" if term.operator == "+" else "/", (value, known))
    return solved(unknown, inverse, bound)


@dataclass
class Scope:
    """What is known at one point of a clause."""

    rule: Rule
    outer: set[str]
    taken: set[str]
    bound: set[str] = field(default_factory=set)
    integers: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, rule: Rule) -> "Scope":
        return cls(rule, outer_variables((rule.head, *rule.body)), variables(rule.head, *rule.body))

    def branch(self) -> "Scope":
        return replace(self, bound=set(self.bound), integers=set(self.integers))

    def knows(self, *parts: Term | Condition) -> bool:
        return variables(*parts) <= self.bound

    def is_integer(self, term: Term) -> bool:
        return isinstance(term, int | Arithmetic) or (
            isinstance(term, Variable) and term.name in self.integers
        )

    def can_run(self, condition: Condition) -> bool:
        if isinstance(condition, Atom):
            return not condition.negated or self.knows(condition)
        if isinstance(condition, Aggregate):
            has_inputs = variables(*condition.elements) & self.outer <= self.bound
            return has_inputs and (condition.relation == "=" or self.knows(condition.left))
        left, right = condition.left, condition.right
        if condition.relation != "=" or self.knows(condition):
            return self.knows(condition)
        unknown, known = (left, right) if self.knows(right) else (right, left)
        if not self.knows(known) or isinstance(unknown, Interval):
            return False
        return not isinstance(unknown, Arithmetic) or solved(unknown, known, self.bound) is not None


def integer_columns(rules: Iterable[Rule], given: Collection[Column]) -> set[Column]:
    """The given columns, and those in which the rules can put nothing but whole numbers."""
    flat = [flattened(rule) for rule in rules]
    columns = {(rule.head.signature, n) for rule in flat for n in range(len(rule.head.arguments))} | {*given}
    graph, defining = predicate_graph(flat), by_head(flat)
    while flat:
        doubtful = set()
        for rule in flat:
            scope = Scope(rule, set(), set())
            for _ in range(2):  # An assignment may come before the atom that it copies from.
                for condition in rule.body:
                    scope.integers |= integers_in(condition, columns, scope)
            head = rule.head
            doubtful |= {(head.signature, n) for n, t in enumerate(head.arguments) if not scope.is_integer(t)}
        changed = {signature for signature, _ in (doubtful & columns).difference(given)}
        columns -= doubtful.difference(given)
        flat = [rule for own, read in graph.items() if not changed.isdisjoint(read) for rule in defining[own]]
    return columns


def integers_in(condition: Condition, columns: Collection[Column], scope: Scope) -> set[str]:
    terms: list[Term] = []
    match condition:
        case Atom(_, arguments, False):
            terms = [term for n, term in enumerate(arguments) if (condition.signature, n) in columns]
        case Comparison(left, "=", right):
            if isinstance(right, Interval) or scope.is_integer(left) or scope.is_integer(right):
                terms = [left, right]
        case Aggregate(left, "=", "sum" | "count"):
            terms = [left]
    return {term.name for term in terms if isinstance(term, Variable)} - {ANONYMOUS.name}


def without_cycles(rule: Rule) -> Rule:
    """A head such as `p(X, f(X))` builds its term last, or the call `p(Y, Y)` would make an endless one."""
    taken, arguments, body = variables(rule.head, *rule.body), list(rule.head.arguments), list(rule.body)
    for n, term in enumerate(arguments):
        if isinstance(term, Function) and variables(term) & variables(*arguments[:n], *arguments[n + 1 :]):
            arguments[n] = fresh_variable("Term", taken)
            body.append(Comparison(arguments[n], "=", term))
    return Rule(replace(rule.head, arguments=tuple(arguments)), tuple(body))
