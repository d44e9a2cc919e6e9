"""Turn a rule's conditions into Prolog goals that mean what clingo means, in an order that Prolog can run.

The file for people and the program for the engine both come from here, by a subclass each.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field, replace

from coref_logic.errors import CorefError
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
    fresh_variable,
    inner_variables,
    outer_variables,
    subterms,
    variables,
    with_terms,
)

_NUMERIC = {"=": "=:=", "!=": "=\\=", "<": "<", "<=": "=<", ">": ">", ">=": ">="}
_OPERATORS = {"+": ("+", 1), "-": ("-", 1), "*": ("*", 2), "/": ("//", 2), "\\": ("rem", 2)}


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


def _solved(term: Term, value: Term, bound: Set[str]) -> Comparison | None:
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
    return _solved(unknown, inverse, bound)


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
            has_inputs = inner_variables(condition) & self.outer <= self.bound
            return has_inputs and (condition.relation == "=" or self.knows(condition.left))
        left, right = condition.left, condition.right
        if condition.relation != "=" or self.knows(condition):
            return self.knows(condition)
        unknown, known = (left, right) if self.knows(right) else (right, left)
        if not self.knows(known) or isinstance(unknown, Interval):
            return False
        return not isinstance(unknown, Arithmetic) or _solved(unknown, known, self.bound) is not None


class Translator(ABC):
    """Writes the goals of flattened rules."""

    between = "between"

    @abstractmethod
    def term(self, term: Term) -> str: ...

    @abstractmethod
    def call(self, atom: Atom, scope: Scope) -> list[str]: ...

    @abstractmethod
    def total(self, aggregate: Aggregate, result: Variable, scope: Scope) -> list[str]:
        """Goals that give `result` the aggregate's value."""

    @abstractmethod
    def cost(self, condition: Condition, scope: Scope) -> float | None:
        """The cheapest condition goes next; None for one that cannot run yet."""

    def in_range(self, calculation: Arithmetic) -> list[str]:
        """Goals that refuse a result beyond clingo's 32 bits."""
        return []

    def ordering(self, left: Term, relation: str, right: Term, scope: Scope) -> str:
        return f"{self.term(left)} @{_NUMERIC[relation]} {self.term(right)}"

    def number(self, term: Term, binding: int = 0) -> str:
        """An expression for `is` or a numeric comparison."""
        if not isinstance(term, Arithmetic):
            return self.term(term)
        if term.operator == "abs":
            return f"abs({self.number(term.operands[0])})"
        sign, own = _OPERATORS[term.operator]
        text = f"{self.number(term.operands[0], own)} {sign} {self.number(term.operands[1], own + 1)}"
        return f"({text})" if own < binding else text

    def body(self, scope: Scope) -> list[str]:
        goals = self.goals(scope.rule.body, scope)
        if not scope.knows(scope.rule.head) or ANONYMOUS in scope.rule.head.arguments:
            raise _unsafe(scope.rule)
        # What follows `fail` may name variables that have no value, which Prolog's compiler objects to.
        return ["fail"] if "fail" in goals else goals

    def goals(self, conditions: Sequence[Condition], scope: Scope) -> list[str]:
        waiting, goals = list(conditions), []
        while waiting:
            ready = [(cost, n) for n, c in enumerate(waiting) if (cost := self.cost(c, scope)) is not None]
            if not ready:
                raise _unsafe(scope.rule)
            condition = waiting.pop(min(ready)[1])
            if isinstance(condition, Atom):
                goals += self.call(condition, scope)
            elif isinstance(condition, Comparison):
                goals += self._comparison(condition, scope)
            else:
                goals += self._aggregate(condition, scope)
            scope.bound |= outer_variables([condition])
        return goals

    def element(self, element: Element, function: str, scope: Scope) -> list[str]:
        """The element's conditions. A sum passes over what is no number."""
        inner = scope.branch()
        goals = self.goals(element.conditions, inner)
        if not inner.knows(*element.terms):
            raise _unsafe(scope.rule)
        if function != "count" and not element.terms:
            return ["fail"]
        if function == "sum":
            goals += self._defined(element.terms[0], inner)
        return ["fail"] if "fail" in goals else goals

    def _aggregate(self, aggregate: Aggregate, scope: Scope) -> list[str]:
        left = aggregate.left
        # `aggregate_all(count, ...)` raises an error when a caller has bound its result to a name.
        direct = not scope.knows(left) and (aggregate.function != "count" or not _in_head(left, scope))
        if direct and isinstance(left, Variable):
            result = left
        else:
            result = fresh_variable(aggregate.function.capitalize(), scope.taken)
        goals = self.total(aggregate, result, scope)
        scope.bound.add(result.name)
        if aggregate.function in ("sum", "count"):
            scope.integers.add(result.name)
        if result == left:
            return goals
        return goals + self._comparison(Comparison(left, aggregate.relation, result), scope)

    def _defined(self, term: Term, scope: Scope) -> Iterator[str]:
        """Tests that fail where clingo finds the arithmetic undefined, and Prolog would raise an error."""
        if isinstance(term, Variable):
            if term.name not in scope.integers:
                scope.integers.add(term.name)
                yield f"integer({self.term(term)})"
        elif isinstance(term, Arithmetic):
            for operand in subterms(term):
                yield from self._defined(operand, scope)
            divisor = term.operands[-1]
            if term.operator in ("/", "\\") and not (isinstance(divisor, int) and divisor):
                yield f"{self.number(divisor)} =\\= 0"
            yield from self.in_range(term)
        elif not isinstance(term, int):
            yield "fail"

    def _if_defined(self, terms: Sequence[Term], scope: Scope, *goals: str) -> list[str]:
        tests = [test for term in terms for test in self._defined(term, scope)]
        return ["fail"] if "fail" in tests else [*tests, *goals]

    def _comparison(self, comparison: Comparison, scope: Scope) -> list[str]:
        left, relation, right = comparison.left, comparison.relation, comparison.right
        if isinstance(right, Interval):
            return self._interval(left, right, scope)
        if not scope.knows(comparison):
            unknown, known = (left, right) if scope.knows(right) else (right, left)
            return self._assignment(unknown, known, scope)
        computed = isinstance(left, Arithmetic) or isinstance(right, Arithmetic)
        numeric = scope.is_integer(left) and scope.is_integer(right)
        if (computed and relation == "=") or (numeric and (computed or relation not in ("=", "!="))):
            test = f"{self.number(left)} {_NUMERIC[relation]} {self.number(right)}"
            return self._if_defined([left, right], scope, test)
        if computed:
            value = fresh_variable("Value", scope.taken)
            goals = self._assignment(value, left if isinstance(left, Arithmetic) else right, scope)
            named = with_terms(comparison, lambda term: value if isinstance(term, Arithmetic) else term)
            return goals + self._comparison(named, scope)
        if left == right:  # Prolog would warn that the test is idle.
            return [] if relation in ("=", "<=", ">=") else ["fail"]
        if relation in ("=", "!="):
            sign = "=" if relation == "=" else "\\=="
            return [f"{self.term(left)} {sign} {self.term(right)}"]
        return [self.ordering(left, relation, right, scope)]

    def _assignment(self, unknown: Term, known: Term, scope: Scope) -> list[str]:
        if isinstance(unknown, Arithmetic):
            solution = _solved(unknown, known, scope.bound)
            assert solution
            goals = self._assignment(solution.left, solution.right, scope)
            return goals + self._comparison(Comparison(unknown, "=", known), scope)
        if not isinstance(known, Arithmetic):
            goals = [f"{self.term(unknown)} = {self.term(known)}"]
        elif isinstance(unknown, Variable):
            goals = self._if_defined([known], scope, f"{self.term(unknown)} is {self.number(known)}")
        else:
            goals = ["fail"]
        scope.bound |= variables(unknown)
        if isinstance(unknown, Variable) and scope.is_integer(known):
            scope.integers.add(unknown.name)
        return goals

    def _interval(self, left: Term, span: Interval, scope: Scope) -> list[str]:
        low, high, value = self.term(span.low), self.term(span.high), self.term(left)
        if scope.knows(left) or not isinstance(left, Variable):
            return self._if_defined([span.low, span.high, left], scope, f"between({low}, {high}, {value})")
        # `between/3` too raises an error when a caller has bound its result to a name.
        step = fresh_variable("Step", scope.taken) if _in_head(left, scope) else left
        goals = [f"{self.between}({low}, {high}, {self.term(step)})"]
        if step != left:
            goals.append(f"{value} = {self.term(step)}")
        scope.integers.add(left.name)
        return self._if_defined([span.low, span.high], scope, *goals)


def conjunction(goals: list[str]) -> str:
    return ", ".join(goals) or "true"


def _in_head(term: Term, scope: Scope) -> bool:
    """Whether a caller may have given the term a value."""
    return bool(variables(term) & variables(scope.rule.head))


def _unsafe(rule: Rule) -> CorefError:
    place = f"{rule.place}: " if rule.place else ""
    return CorefError(f"{place}Prolog cannot run this rule, as a variable gets no value; run `rules check`")
