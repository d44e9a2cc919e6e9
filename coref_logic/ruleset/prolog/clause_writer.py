"""Write one rule as a clause that means what clingo means, and that a Prolog programmer would recognise."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from coref_logic.errors import CorefError
from coref_logic.logic import Compound, Constant, Signature, Value
from coref_logic.ruleset.asp.printing import INDENT, WIDTH
from coref_logic.ruleset.prolog.goals import Column, Scope, flattened, integers_in, solved, without_cycles
from coref_logic.ruleset.prolog.spelling import format_constant, predicate_name, quoted, quoted_atom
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
    outer_variables,
    subterms,
    variables,
    with_terms,
)

_NUMERIC = {"=": "=:=", "!=": "=\\=", "<": "<", "<=": "=<", ">": ">", ">=": ">="}
_OPERATORS = {"+": ("+", 1), "-": ("-", 1), "*": ("*", 2), "/": ("//", 2), "\\": ("rem", 2)}
SUPPORT = Path(__file__).with_name("support.pl")
"""The Prolog predicates that these clauses call."""

# A variable stands between these marks until the clause is whole and its singletons are known.
_MARKED = re.compile("\0(.*?)\0")


def format_value(term: Term | Value) -> str:
    """A tuple is a list."""
    if isinstance(term, Variable):
        return "_" if term.name == "_" else f"\0{term.name}\0"
    if isinstance(term, Constant):
        return "-1.0Inf" if term.name == "#inf" else format_constant(term.name)
    if isinstance(term, Function | Compound):
        inside = ", ".join(map(format_value, term.arguments))
        return f"{quoted_atom(term.name)}({inside})" if term.name else f"[{inside}]"
    return quoted(term, '"') if isinstance(term, str) else f"{term:d}"


def format_call(name: str, arguments: Sequence[Term | Value]) -> str:
    name = predicate_name((name, len(arguments)))
    return f"{name}({', '.join(map(format_value, arguments))})" if arguments else name


class ClauseWriter:
    """The engine's subclass adds limits, and another order of goals."""

    between = "between"

    def __init__(self, integers: Collection[Column], in_user: Collection[Signature] = ()) -> None:
        """`in_user` are the predicates to call with their module's name."""
        self._integers, self._in_user = integers, in_user

    def clause(self, rule: Rule, notes: Sequence[str] = ()) -> str:
        """`notes` are comment lines to stand inside the clause."""
        scope = Scope.of(without_cycles(flattened(rule)))
        parts = [self.atom(scope.rule.head), *self.body(scope)]
        uses = Counter(name for part in parts for name in _MARKED.findall(part))
        taken = {name for name in uses if name.isalnum()}
        names = {}
        for name, count in uses.items():
            valid = name if name.isalnum() else fresh_variable(re.sub("^[_']+|'", "", name), taken).name
            names[name] = "_" * (count == 1) + valid
        head, *goals = (_MARKED.sub(lambda match: names[match[1]], part) for part in parts)
        if not goals and not notes:
            return f"{head}."
        if len(goals) == 1 and not notes and len(head) + len(goals[0]) + 5 <= WIDTH:
            return f"{head} :- {goals[0]}."
        return f"\n{INDENT}".join([f"{head} :-", *notes, f",\n{INDENT}".join(goals or ["true"])]) + "."

    def atom(self, atom: Atom) -> str:
        return "user:" * (atom.signature in self._in_user) + format_call(atom.name, atom.arguments)

    def ordering(self, left: Term, relation: str, right: Term, scope: Scope) -> str:
        if scope.is_integer(left) or scope.is_integer(right):
            return f"{format_value(left)} @{_NUMERIC[relation]} {format_value(right)}"
        first, second = (left, right) if relation in ("<", ">=") else (right, left)
        return (
            "\\+ " * relation.endswith("=") + f"sorts_before({format_value(first)}, {format_value(second)})"
        )

    def total(self, aggregate: Aggregate, result: Variable, scope: Scope) -> list[str]:
        """Goals that give `result` the aggregate's value."""
        function, elements = aggregate.function, aggregate.elements
        branches = [self.element(element, function, scope) for element in elements]
        firsts = [element.terms[0] if element.terms else 0 for element in elements]
        if len(elements) == 1:
            terms = elements[0].terms
            value, key = firsts[0], terms[0] if len(terms) == 1 else Function("", terms)
        else:
            value, key = fresh_variable("Item", scope.taken), fresh_variable("Tuple", scope.taken)
            for goals, first, element in zip(branches, firsts, elements, strict=True):
                if function != "count":
                    goals.append(f"{format_value(value)} = {format_value(first)}")
                if function in ("sum", "count"):
                    goals.append(f"{format_value(key)} = {format_value(Function('', element.terms))}")
        goal = " ; ".join(", ".join(goals) or "true" for goals in branches) or "fail"
        if sum(map(len, branches)) > 1 or len(branches) > 1:
            goal = f"({goal})"
        if function in ("min", "max"):
            name = "least_of" if function == "min" else "greatest_of"
            return [f"{name}({format_value(value)}, {goal}, {format_value(result)})"]
        template = "count" if function == "count" else f"sum({format_value(value)})"
        if function == "sum" and not isinstance(value, Variable | int):
            template = "sum(0)"
        return [f"aggregate_all({template}, {format_value(key)}, {goal}, {format_value(result)})"]

    def cost(self, condition: Condition, scope: Scope) -> float | None:
        """The author's order, but a condition waits for its variables, and a join for one to look up by."""
        if not scope.can_run(condition):
            return None
        if isinstance(condition, Atom):
            return bool(scope.bound and variables(condition) and not variables(condition) & scope.bound)
        solves = isinstance(condition, Comparison) and isinstance(condition.right, Arithmetic)
        return solves and not scope.knows(condition) and scope.knows(condition.left)

    def in_range(self, calculation: Arithmetic) -> list[str]:
        """Goals that refuse a result beyond clingo's 32 bits."""
        return []

    def number(self, term: Term, binding: int = 0) -> str:
        """An expression for `is` or a numeric comparison."""
        if not isinstance(term, Arithmetic):
            return format_value(term)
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
                scope.integers |= integers_in(condition, self._integers, scope)
                goals.append("\\+ " * condition.negated + self.atom(condition))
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
                yield f"integer({format_value(term)})"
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
            return [f"{format_value(left)} {sign} {format_value(right)}"]
        return [self.ordering(left, relation, right, scope)]

    def _assignment(self, unknown: Term, known: Term, scope: Scope) -> list[str]:
        if isinstance(unknown, Arithmetic):
            solution = solved(unknown, known, scope.bound)
            assert solution
            goals = self._assignment(solution.left, solution.right, scope)
            return goals + self._comparison(Comparison(unknown, "=", known), scope)
        if not isinstance(known, Arithmetic):
            goals = [f"{format_value(unknown)} = {format_value(known)}"]
        elif isinstance(unknown, Variable):
            goals = self._if_defined([known], scope, f"{format_value(unknown)} is {self.number(known)}")
        else:
            goals = ["fail"]
        scope.bound |= variables(unknown)
        if isinstance(unknown, Variable) and scope.is_integer(known):
            scope.integers.add(unknown.name)
        return goals

    def _interval(self, left: Term, span: Interval, scope: Scope) -> list[str]:
        low, high, value = format_value(span.low), format_value(span.high), format_value(left)
        if scope.knows(left) or not isinstance(left, Variable):
            return self._if_defined([span.low, span.high, left], scope, f"between({low}, {high}, {value})")
        # `between/3` too raises an error when a caller has bound its result to a name.
        step = fresh_variable("Step", scope.taken) if _in_head(left, scope) else left
        goals = [f"{self.between}({low}, {high}, {format_value(step)})"]
        if step != left:
            goals.append(f"{value} = {format_value(step)}")
        scope.integers.add(left.name)
        return self._if_defined([span.low, span.high], scope, *goals)


def _in_head(term: Term, scope: Scope) -> bool:
    """Whether a caller may have given the term a value."""
    return bool(variables(term) & variables(scope.rule.head))


def _unsafe(rule: Rule) -> CorefError:
    place = f"{rule.place}: " if rule.place else ""
    return CorefError(f"{place}Prolog cannot run this rule, as a variable gets no value; run `rules check`")
