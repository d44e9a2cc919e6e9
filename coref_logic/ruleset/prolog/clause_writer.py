"""Write one rule as a clause that a Prolog programmer would recognise."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from coref_logic.logic import Compound, Constant, Signature, Value
from coref_logic.ruleset.asp.printing import INDENT, WIDTH
from coref_logic.ruleset.prolog.goals import Scope, Translator, conjunction, flattened
from coref_logic.ruleset.prolog.spelling import format_constant, predicate_name, quoted, quoted_atom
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
    fresh_variable,
    variables,
)

Column = tuple[Signature, int]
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


def integer_columns(rules: Iterable[Rule], given: Collection[Column]) -> set[Column]:
    """The given columns, and those in which the rules can put nothing but whole numbers."""
    flat = [flattened(rule) for rule in rules]
    columns = {(rule.head.signature, n) for rule in flat for n in range(len(rule.head.arguments))} | {*given}
    while True:
        doubtful = set()
        for rule in flat:
            scope = Scope.of(rule)
            for _ in range(2):  # An assignment may come before the atom that it copies from.
                for condition in rule.body:
                    scope.integers |= _integers_in(condition, columns, scope)
            head = rule.head
            doubtful |= {(head.signature, n) for n, t in enumerate(head.arguments) if not scope.is_integer(t)}
        if not (doubtful := (doubtful & columns).difference(given)):
            return columns
        columns -= doubtful


def _integers_in(condition: Condition, columns: Collection[Column], scope: Scope) -> set[str]:
    terms: list[Term] = []
    match condition:
        case Atom(_, arguments, False):
            terms = [term for n, term in enumerate(arguments) if (condition.signature, n) in columns]
        case Comparison(left, "=", right):
            if isinstance(right, Interval) or scope.is_integer(left) or scope.is_integer(right):
                terms = [left, right]
        case Aggregate(left, "=", "sum" | "count"):
            terms = [left]
    return variables(*(term for term in terms if isinstance(term, Variable)))


def _without_cycles(rule: Rule) -> Rule:
    """A head such as `p(X, f(X))` builds its term last, or the call `p(Y, Y)` would make an endless one."""
    taken, arguments, body = variables(rule.head, *rule.body), list(rule.head.arguments), list(rule.body)
    for n, term in enumerate(arguments):
        if isinstance(term, Function) and variables(term) & variables(*arguments[:n], *arguments[n + 1 :]):
            arguments[n] = fresh_variable("Term", taken)
            body.append(Comparison(arguments[n], "=", term))
    return Rule(replace(rule.head, arguments=tuple(arguments)), tuple(body))


class ClauseWriter(Translator):
    def __init__(self, integers: Collection[Column], in_user: Collection[Signature] = ()) -> None:
        """`in_user` are the predicates to call with their module's name."""
        self._integers, self._in_user = integers, in_user

    def clause(self, rule: Rule, notes: Sequence[str] = ()) -> str:
        """`notes` are comment lines to stand inside the clause."""
        scope = Scope.of(_without_cycles(flattened(rule)))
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

    def term(self, term: Term) -> str:
        return format_value(term)

    def call(self, atom: Atom, scope: Scope) -> list[str]:
        scope.integers |= _integers_in(atom, self._integers, scope)
        return ["\\+ " * atom.negated + self.atom(atom)]

    def ordering(self, left: Term, relation: str, right: Term, scope: Scope) -> str:
        if scope.is_integer(left) or scope.is_integer(right):
            return super().ordering(left, relation, right, scope)
        first, second = (left, right) if relation in ("<", ">=") else (right, left)
        return "\\+ " * relation.endswith("=") + f"sorts_before({self.term(first)}, {self.term(second)})"

    def total(self, aggregate: Aggregate, result: Variable, scope: Scope) -> list[str]:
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
                    goals.append(f"{self.term(value)} = {self.term(first)}")
                if function in ("sum", "count"):
                    goals.append(f"{self.term(key)} = {self.term(Function('', element.terms))}")
        goal = " ; ".join(map(conjunction, branches)) or "fail"
        if sum(map(len, branches)) > 1 or len(branches) > 1:
            goal = f"({goal})"
        if function in ("min", "max"):
            name = "least_of" if function == "min" else "greatest_of"
            return [f"{name}({self.term(value)}, {goal}, {self.term(result)})"]
        template = "count" if function == "count" else f"sum({self.term(value)})"
        if function == "sum" and not isinstance(value, Variable | int):
            template = "sum(0)"
        return [f"aggregate_all({template}, {self.term(key)}, {goal}, {self.term(result)})"]

    def cost(self, condition: Condition, scope: Scope) -> float | None:
        """The author's order, but a condition waits for its variables, and a join for one to look up by."""
        if not scope.can_run(condition):
            return None
        if isinstance(condition, Atom):
            return bool(scope.bound and variables(condition) and not variables(condition) & scope.bound)
        solves = isinstance(condition, Comparison) and isinstance(condition.right, Arithmetic)
        return solves and not scope.knows(condition) and scope.knows(condition.left)
