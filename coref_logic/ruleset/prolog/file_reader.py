"""Parse a Prolog rule file into the same form as a .lp file. The file itself is never consulted."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from math import prod
from typing import Literal, NoReturn

from coref_logic.errors import CorefError, warn
from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.asp.grammar import OPPOSITE
from coref_logic.ruleset.asp.lowering import MOST_RULES
from coref_logic.ruleset.heads import INCLUDES_SET
from coref_logic.ruleset.prolog.spelling import is_reserved, quoted, rule_language_name
from coref_logic.ruleset.prolog.term_reader import Node, PrologTokens, TermReader
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Declaration,
    Element,
    Extent,
    Function,
    Interval,
    Place,
    Relation,
    Rule,
    RuleFile,
    Term,
    Variable,
    fresh_variable,
    variables,
    with_terms,
)

_MOST_ALTERNATIVES = 5_000
_NAME = re.compile(r"(?!not$)[_']*[a-z][A-Za-z0-9_']*")
_NUMERIC: dict[str, Relation] = {"=:=": "=", "=\\=": "!=", "<": "<", "=<": "<=", ">": ">", ">=": ">="}
_ON_TERMS: dict[str, Relation] = {
    **dict.fromkeys(["=", "=="], "="),
    **dict.fromkeys(["\\=", "\\==", "dif"], "!="),
    "@<": "<",
    "sorts_before": "<",
    "@=<": "<=",
    "@>": ">",
    "@>=": ">=",
}
_OPERATORS: dict[str, Literal["+", "-", "*", "/", "\\"]]
_OPERATORS = {"+": "+", "-": "-", "*": "*", "//": "/", "rem": "\\"}
_NEGATIONS = {("\\+", 1), ("not", 1)}
_AGGREGATES = {("aggregate_all", 3), ("aggregate_all", 4), ("greatest_of", 3), ("least_of", 3)}
_COLLECTING = "lists cannot be collected; use `aggregate_all/4` with `count` or `sum`, or `greatest_of/3`"
_ADVICE = {
    "!": "a cut is refused, since the order of rules has no meaning here; state the exception with `\\+`",
    **dict.fromkeys(["->", "*->"], "if-then-else is not supported; write `( If, Then ; \\+ If, Else )`"),
    **dict.fromkeys(["findall", "bagof", "setof"], _COLLECTING),
    ":": "a call into another module is refused; write the logic as rules",
}

_DECLARATIONS = {("dynamic", 1), ("discontiguous", 1), ("multifile", 1), ("table", 1)}
_PURE_LIBRARIES = {"lists", "aggregate", "dif", "tabling"}


class Conditions:
    """Reads the parts of one clause."""

    def __init__(self, clause: Node, tokens: PrologTokens) -> None:
        self._tokens = tokens
        self._taken = set(variable_names(clause))
        self._renamed: dict[str, Variable] = {"_": ANONYMOUS}

    def fail(self, node: Node, message: str) -> NoReturn:
        raise CorefError(f"{self._tokens.place(node.offset)}: {message}")

    def atom(self, node: Node) -> Atom:
        name, arity = node.functor
        if name in _ADVICE and not name.isalpha():
            self.fail(node, _ADVICE[name])
        if is_reserved(node.functor):
            own = f"a rule file may hold only logic (a predicate of your own is written `{name}_`)"
            self.fail(node, f"Prolog's `{name}/{arity}` is refused; {_ADVICE.get(name, own)}")
        if not _NAME.fullmatch(name):
            self.fail(node, "this is no condition; write a predicate whose name has the letters a to z")
        arguments = tuple(map(self._term, node.arguments))
        return Atom(rule_language_name(name, arity), arguments, place=self._tokens.place(node.offset))

    def bodies(self, goal: Node, outer: set[str]) -> Iterator[list[Condition]]:
        """One for each way through the goal's `;` and `member/2`. `outer` are the variables around it."""
        for goals in self._alternatives(goal):
            known = outer.union(
                *(variable_names(g) for g in goals if g.functor not in _NEGATIONS | _AGGREGATES)
            )
            known.update(*(variable_names(g.arguments[-1]) for g in goals if g.functor in _AGGREGATES))
            conditions = [condition for g in goals for condition in self._conditions(g, known)]
            yield [c for c in conditions if not _is_implied_test(c, conditions)]

    def _alternatives(self, goal: Node) -> list[list[Node]]:
        match goal.functor, goal.arguments:
            case (",", _), parts:
                options = [self._alternatives(part) for part in parts]
                self._limit(goal, prod(map(len, options)))
                return [list(chain(*choice)) for choice in product(*options)]
            case (";", _), parts:
                found: list[list[Node]] = []
                for part in parts:
                    found += self._alternatives(part)
                    self._limit(goal, len(found))
                return found
            case ("member" | "memberchk", 2), (item, items):
                if items.kind != "list":
                    self.fail(items, "write the list out here, or state its members as facts")
                return [[Node("name", "=", goal.offset, (item, one))] for one in items.arguments]
            case ("forall", 2), (condition, action):
                both = (condition, Node("name", "\\+", action.offset, (action,)))
                return [[Node("name", "\\+", goal.offset, (Node("name", ",", goal.offset, both),))]]
            case ("^", 2), (_, inner):
                return self._alternatives(inner)
            case ("true", 0), _:
                return [[]]
            case ("fail" | "false", 0), _:
                return []
        return [[goal]]

    def _limit(self, goal: Node, count: int) -> None:
        if count > _MOST_ALTERNATIVES:
            self.fail(
                goal, f"this stands for over {_MOST_ALTERNATIVES:,} rules; move some choices to helpers"
            )

    def _conditions(self, goal: Node, outer: set[str]) -> Sequence[Condition]:
        place, parts = self._tokens.place(goal.offset), goal.arguments
        match goal.functor:
            case functor if functor in _NEGATIONS:
                return [self._denied(body, goal, outer) for body in self.bodies(parts[0], outer)]
            case functor if functor in _AGGREGATES:
                return self._aggregate(goal, outer)
            case name, 2 if name in _NUMERIC:
                return [Comparison(self._number(parts[0]), _NUMERIC[name], self._number(parts[1]), place)]
            case name, 2 if name in _ON_TERMS:
                return [Comparison(self._term(parts[0]), _ON_TERMS[name], self._term(parts[1]), place)]
            case "is", 2:
                return [Comparison(self._term(parts[0]), "=", self._number(parts[1]), place)]
            case "between", 3:
                low, high, value = map(self._term, parts)
                return [Comparison(value, "=", Interval(low, high), place)]
            case "succ", 2:
                low, high = map(self._term, parts)
                return [
                    Comparison(high, "=", Arithmetic("+", (low, 1)), place),
                    Comparison(low, ">=", 0, place),
                ]
            case "integer" | "number", 1:
                return [Comparison(Arithmetic("abs", (self._term(parts[0]),)), ">=", 0, place)]
        return [self.atom(goal)]

    def _denied(self, body: list[Condition], goal: Node, outer: set[str]) -> Condition:
        uses = Counter(variable_names(goal))
        local = {self._variable(name).name: uses[name] for name in uses.keys() - outer - {"_"}}
        match body:
            case [Atom() as atom] if all(count == 1 for count in local.values()):
                # A lone variable without `_` is left for `rules check` to report as a likely slip.
                unused = {Variable(name) for name in local if name.startswith("_")}
                atom = with_terms(atom, lambda term: ANONYMOUS if term in unused else term)
                return replace(atom, negated=not atom.negated)
            case [Comparison(_, relation, right) as test] if not local and "_" not in uses:
                if not isinstance(right, Interval) and not _tested_as_integer(test):
                    return replace(test, relation=OPPOSITE[relation])
        element = Element((1,), self._flat(body, goal))
        return Aggregate(0, "=", "count", (element,), self._tokens.place(goal.offset))

    def _flat(self, body: Sequence[Condition], goal: Node) -> tuple[Atom | Comparison, ...]:
        flat = tuple(condition for condition in body if not isinstance(condition, Aggregate))
        if len(flat) < len(body):
            self.fail(goal, "this holds another aggregate or denies several goals; move those to a helper")
        return flat

    def _aggregate(self, goal: Node, outer: set[str]) -> list[Aggregate]:
        template, *keys, inner, result = goal.arguments
        function: Literal["sum", "count", "min", "max"]
        match goal.text, template.functor:
            case "greatest_of" | "least_of", _:
                function, terms = "max" if goal.text == "greatest_of" else "min", [self._term(template)]
            case _, ("count", 0):
                function, terms = "count", []
            case _, ("sum" | "min" | "max" as function, 1):
                terms = [self._number(template.arguments[0])]
            case _:
                self.fail(template, "aggregate with `count`, `sum(X)`, `max(X)` or `min(X)`")
        terms += [term for key in keys for term in self._key(key)]
        elements = []
        for branch, body in enumerate(self.bodies(inner, outer | set(variable_names(template)))):
            conditions = self._flat(body, goal)
            if function == "sum":
                conditions = tuple(c for c in conditions if _tested_as_integer(c) != terms[0])
            answer: list[Term] = []
            if not keys and function in ("sum", "count"):  # Each answer counts, so the tuple is all of it.
                conditions = tuple(map(self._without_anonymous, conditions))
                answer = [*map(Variable, sorted(variables(*conditions) - outer)), branch]
            elements.append(Element((*dict.fromkeys(terms), *answer), conditions))
        place = self._tokens.place(goal.offset)
        found = [Aggregate(self._term(result), "=", function, tuple(elements), place)]
        if goal.text == "aggregate_all" and function in ("min", "max"):  # These fail where there is nothing.
            found.append(Aggregate(0, "<", "count", tuple(elements), place))
        return found

    def _without_anonymous(self, condition: Atom | Comparison) -> Atom | Comparison:
        if isinstance(condition, Atom) and not condition.negated:
            return with_terms(
                condition, lambda t: fresh_variable("Any", self._taken) if t == ANONYMOUS else t
            )
        return condition

    def _key(self, node: Node) -> list[Term]:
        if node.kind == "list" or node.functor[0] == "," or node.functor == ("-", 2):
            return [term for part in node.arguments for term in self._key(part)]
        return [self._term(node)]

    def _variable(self, name: str) -> Variable:
        if name not in self._renamed:
            is_valid = re.fullmatch("_*[A-Z][A-Za-z0-9_]*", name)
            stem = "_Any" if name.startswith("_") else "Any"
            self._renamed[name] = Variable(name) if is_valid else fresh_variable(stem, self._taken)
        return self._renamed[name]

    def _term(self, node: Node) -> Term:
        if node.kind == "variable":
            return self._variable(node.text)
        if node.kind in ("number", "string"):
            return int(node.text) if node.kind == "number" else node.text
        if node.kind == "list" or (node.text == "," and node.arguments):
            return Function("", tuple(map(self._term, node.arguments)))
        if _NAME.fullmatch(node.text):
            arguments = tuple(map(self._term, node.arguments))
            return Function(node.text, arguments) if arguments else Constant(node.text)
        if node.arguments:
            self.fail(node, f"Prolog does not work out `{node.text}` here; give it a variable with `is`")
        place, string = self._tokens.place(node.offset), quoted(node.text, '"')
        warn(f"{place}: this atom is read as the string {string}; write it so, and `swipl` will agree")
        return node.text

    def _number(self, node: Node) -> Term:
        if node.kind in ("variable", "number"):
            return self._term(node)
        name, operands = node.functor[0], tuple(map(self._number, node.arguments))
        match name, operands:
            case "abs", (_,):
                return Arithmetic("abs", operands)
            case "-" | "+", (operand,):
                return Arithmetic(_OPERATORS[name], (0, operand))
            case _, (_, _) if name in _OPERATORS:
                return Arithmetic(_OPERATORS[name], operands)
            case "mod" | "min" | "max", (left, right) if _size(node) <= 12:
                return _spelt_out(name, left, right)
            case "/", _:
                self.fail(node, "`/` gives fractions in Prolog; write `//`")
        allowed = "`+ - * // rem abs` and a short `mod`, `min` or `max`"
        return self.fail(node, f"arithmetic takes whole numbers, {allowed}")


def _spelt_out(name: str, left: Term, right: Term) -> Term:
    if name == "mod":
        return Arithmetic("\\", (Arithmetic("+", (Arithmetic("\\", (left, right)), right)), right))
    gap = Arithmetic("abs", (Arithmetic("-", (left, right)),))
    return Arithmetic(
        "/", (Arithmetic("+" if name == "max" else "-", (Arithmetic("+", (left, right)), gap)), 2)
    )


def _size(node: Node) -> int:
    return 1 + sum(map(_size, node.arguments))


def variable_names(node: Node) -> Iterator[str]:
    if node.kind == "variable":
        yield node.text
    for part in node.arguments:
        yield from variable_names(part)


def _tested_as_integer(condition: Condition) -> Variable | None:
    match condition:
        case Comparison(Arithmetic("abs", (Variable() as variable,)), ">=", 0):
            return variable
    return None


def _is_implied_test(condition: Condition, others: Sequence[Condition]) -> bool:
    """Whether this is `integer(X)` beside arithmetic on `X`, which in the rule language implies it."""
    if not (variable := _tested_as_integer(condition)):
        return False
    return any(
        variable.name in variables(other if other.relation == "=" else side)
        for other in others
        if isinstance(other, Comparison) and not _tested_as_integer(other)
        for side in (other.left, other.right)
        if isinstance(side, Arithmetic | Interval)
    )


def parse_prolog(text: str, path: str) -> RuleFile:
    """Raises `CorefError` at the first fault, and at anything but pure logic."""
    tokens = PrologTokens(text, path)
    reader = TermReader(tokens)
    rules: list[Rule] = []
    extents: list[Extent] = []
    declarations: list[Declaration] = []
    sets: list[tuple[str, Place]] = []
    while tokens.words[first := reader.at]:
        clause = reader.clause()
        conditions = Conditions(clause, tokens)
        extent, comment = tokens.statement(first, reader.at - 1)
        place = tokens.place(clause.offset)
        if clause.functor in ((":-", 1), ("?-", 1)):
            dynamic = _declared(clause.arguments[0], conditions)
            declarations += [Declaration(signature, place, comment) for signature in dynamic]
            continue
        if clause.functor == INCLUDES_SET:
            sets.append((clause.arguments[0].text, place))
            continue
        if clause.functor in (("-->", 2), ("=>", 2)):
            conditions.fail(clause, f"`{clause.text}` rules are not supported; write `Head :- Body.`")
        left, right = clause.arguments if clause.functor == (":-", 2) else (clause, Node("name", "true", 0))
        head = conditions.atom(left)
        bodies = list(conditions.bodies(right, set(variable_names(left))))
        if not bodies:  # `p(X) :- fail.` says only that there is such a predicate.
            declarations.append(Declaration(head.signature, place, comment))
        rules += [Rule(head, tuple(body), comment) for body in bodies]
        extents += [extent] * len(bodies)
        if len(rules) > MOST_RULES:
            conditions.fail(clause, f"a file may hold {MOST_RULES:,} rules and facts at most; split it")
    return RuleFile(
        path,
        text,
        tuple(rules),
        tuple(extents),
        tokens.header,
        tokens.origin,
        tuple(declarations),
        sets=tuple(sets),
    )


def _declared(directive: Node, conditions: Conditions) -> list[Signature]:
    """The predicates that a harmless directive declares as having no rules. Any other is refused."""
    match directive.functor, directive.arguments:
        case functor, (listed,) if functor in _DECLARATIONS:
            signatures = list(_signatures(listed, conditions))
            return signatures if directive.text == "dynamic" else []
        case ("encoding", 1), (Node("name", "utf8", _, ()),):
            return []
        case ("style_check", 1), (Node("name", "-" | "+", _, (Node("name", _, _, ()),)),):
            return []
        case ("use_module", 1), (Node("name", "library", _, (Node("name", name, _, ()),)),):
            if name in _PURE_LIBRARIES:
                return []
    return conditions.fail(directive, "this directive is refused, because it would run code; remove it")


def _signatures(listed: Node, conditions: Conditions) -> Iterator[Signature]:
    match listed:
        case Node("list", _, _, parts) | Node("name", ",", _, parts):
            for part in parts:
                yield from _signatures(part, conditions)
        case Node("name", "/", _, (Node("name", name, _, ()), Node("number", arity))):
            yield rule_language_name(name, int(arity)), int(arity)
        case _:
            conditions.fail(listed, "declare each predicate as `name/2`, with its number of arguments")
