"""Read terms, conditions and rules from tokens, by recursive descent."""

import re
import unicodedata
from typing import Literal, NoReturn

from coref_logic.logic import Constant
from coref_logic.ruleset.asp.lowering import POOL
from coref_logic.ruleset.asp.tokens import Cursor, Tokens
from coref_logic.ruleset.syntax import (
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Element,
    Function,
    Interval,
    Place,
    Relation,
    Term,
    Variable,
    walk,
)

LARGEST_NUMBER = 2**31 - 1
MIRRORED: dict[Relation, Relation] = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
OPPOSITE: dict[Relation, Relation] = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}

_DEEPEST = 60
_RELATIONS: dict[str, Relation] = {"==": "=", "<>": "!=", **{relation: relation for relation in MIRRORED}}
_OPERATORS: dict[str, Literal["+", "-", "*", "/", "\\"]] = {
    "+": "+",
    "-": "-",
    "*": "*",
    "/": "/",
    "\\": "\\",
}
_BINDING = {"..": 1, "+": 2, "-": 2, "*": 3, "/": 3, "\\": 3}
_FUNCTIONS: dict[str, Literal["sum", "count", "min", "max"]]
_FUNCTIONS = {"#sum": "sum", "#count": "count", "#min": "min", "#max": "max"}
_CONTINUES_TERM = {*_RELATIONS, *_BINDING, *_FUNCTIONS}
_NAME = re.compile(r"_*[a-z]")
_VARIABLE = re.compile(r"_*[A-Z]|_$")
_NUMBER = re.compile(r"0|[1-9][0-9]{0,19}|0x[0-9A-Fa-f]{1,19}|0o[0-7]{1,19}|0b[01]{1,39}")
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "\\": "\\", '"': '"'}

CONSTRAINT = "a rule needs a head; to forbid a link, write `cannot_link(A, M) :- ...`"
CHOICE = "choice rules are not supported, since a ruleset has one answer; derive `link` or `vote` instead"
DISJUNCTION = "a rule has one head; write a rule for each"
CLASSICAL_NEGATION = "`-` cannot stand before a name; write `not`"

_OPTIMISING = "optimising is not supported, since a ruleset has one answer; give points with `vote` instead"
_EMPTY = "an empty `#min` or `#max` has no value to compare; add a condition that it has an element"
_ADVICE = {
    "#script": "`#script` is refused, because it would run code; write the logic as rules",
    "@": "external functions are refused, because they would run code; write the logic as rules",
    "#external": "`#external` is not supported; state the fact, or declare it with `#defined name/arity.`",
    "#program": "`#program` is not supported, since all rules are grounded together; remove the line",
    "{": "braces need a function; write `#count { X : condition }`",
    ":": "conditional literals are not supported; write `:-` after a head, or use `#count { X : condition }`",
    "**": "powers are not supported; multiply instead",
    "\\+": "`\\+` is Prolog; write `not`",
    "!": "write `not` before a condition, or `!=` between values",
    "=<": "write `<=`",
    "=>": "write `>=` to compare, or `head :- conditions.` for a rule",
    "and": "join conditions with a comma",
    "or": "write a rule for each alternative",
    "if": "write `:-` between the head and its conditions",
    "[": 'there are no lists; state facts such as `title("dr"; "mr").`',
    "#": "a comment starts with `%`",
    "/": "a comment starts with `%`",
    '"': 'this string does not end on its line; close it with `"`',
    "\0": "a NUL character would end the program here; remove it",
    **dict.fromkeys(["\\=", "\\=="], "write `!=`"),
    **dict.fromkeys("'`‘’“”„«»", 'strings take straight double quotes; write `"word"`'),
    **dict.fromkeys("–—−", "this is a dash; write `-`"),
    **dict.fromkeys(
        "&?^~", "bit operations and theory atoms are not supported; use commas, `not` and arithmetic"
    ),
    **dict.fromkeys(["#minimize", "#maximize", "#minimise", "#maximise", ":~"], _OPTIMISING),
    **dict.fromkeys(["#inf", "#sup", "#infimum", "#supremum"], _EMPTY),
    **dict.fromkeys(
        ["#true", "#false"], "`#true` and `#false` are not supported; remove the condition or the rule"
    ),
}


class Grammar(Cursor):
    """Each method reads one construct and moves past it."""

    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        self.shorthand = False
        """Whether a pool or an interval has been read since this was last cleared."""
        self.doubly_negated: set[Place] = set()
        self.denied_pools: list[Place] = []
        self._leaves: dict[str, Term] = {}
        self._in_aggregate = False

    def unexpected(self, expected: str) -> NoReturn:
        self.fail(_advice(self.words[self.at], expected))

    def at_name(self) -> bool:
        return bool(_NAME.match(self.words[self.at])) and self.words[self.at] != "not"

    def name(self) -> str:
        word = self.words[self.at]
        if not self.at_name():
            self.unexpected("a name that starts with a lower-case letter")
        self.at += 1
        return word

    def atom(self, negated: bool = False) -> Atom:
        place, name = self.place(), self.name()
        if not self.accept("("):
            return Atom(name, (), negated, place)
        rows = self._rows(1)
        if len(rows) == 1:
            return Atom(name, rows[0], negated, place)
        return Atom(POOL, tuple(Function(name, row) for row in rows), negated, place)

    def body(self) -> tuple[Condition, ...]:
        conditions = self._condition()
        while self.words[self.at] in (",", ";"):
            self.at += 1
            conditions += self._condition()
        return conditions

    def _condition(self) -> tuple[Condition, ...]:
        """One condition as written. A chain of comparisons, or an aggregate with two guards, is several."""
        start = self.at
        negations = self.accept("not") and 1 + self.accept("not")
        if self.at_name():
            atom = self.atom(negations == 1)
            if self.words[self.at] not in _CONTINUES_TERM:
                if negations == 2 and atom.place:
                    self.doubly_negated.add(atom.place)
                if negations == 1 and atom.place and any(map(_is_pool, walk(atom))):
                    self.denied_pools.append(atom.place)
                return (atom,)
        self.at = start
        place = self.place()
        self.at += negations
        found = self._comparisons(place)
        if negations and isinstance(found[0], Aggregate):
            self.doubly_negated.add(place)
        if negations != 1:
            return found
        if len(found) > 1:
            self.fail("`not` cannot deny two comparisons at once; write a rule for each", place)
        denied, relation = found[0], OPPOSITE[found[0].relation]
        if isinstance(denied, Comparison):
            return (Comparison(denied.left, relation, denied.right, place),)
        return (Aggregate(denied.left, relation, denied.function, denied.elements, place),)

    def _comparisons(self, place: Place) -> tuple[Comparison | Aggregate, ...]:
        if self.words[self.at] in _FUNCTIONS:
            return self._aggregate([], place)
        left = self.term()
        relation = self._relation()
        if self.words[self.at] in _FUNCTIONS:
            return self._aggregate([(left, relation or "<=")], place)
        if not relation and self.words[self.at] == "(":
            self.fail("a predicate's name starts with a lower-case letter; capitals are for variables", place)
        if not relation:
            self.unexpected("a comparison such as `=` or `<`")
        chain = []
        while relation:
            seen, self.shorthand = self.shorthand, False
            right = self.term()
            chain.append(Comparison(left, relation, right, place))
            left, relation = right, self._relation()
            if relation and self.shorthand:
                self.fail("a pool or interval cannot stand between two comparisons; name it first", place)
            self.shorthand |= seen
        return tuple(chain)

    def _relation(self) -> Relation | None:
        relation = _RELATIONS.get(self.words[self.at])
        self.at += relation is not None
        return relation

    def _aggregate(self, guards: list[tuple[Term, Relation]], place: Place) -> tuple[Aggregate, ...]:
        if self._in_aggregate:
            self.fail("an aggregate cannot hold another; move the inner one to a helper")
        function, self._in_aggregate = _FUNCTIONS[self.words[self.at]], True
        self.at += 1
        self.expect("{")
        elements = [] if self.words[self.at] == "}" else [self._element()]
        while self.accept(";"):
            elements.append(self._element())
        self.expect("}", "`,`, `;` or `}`")
        self._in_aggregate = False
        if self.words[self.at] not in (",", ";", ".", ""):
            relation = MIRRORED[self._relation() or "<="]
            guards.append((self.term(), relation))
        if not guards:
            self.fail(f"compare this aggregate with something, as in `N = #{function} {{ ... }}`", place)
        return tuple(Aggregate(term, relation, function, tuple(elements), place) for term, relation in guards)

    def _element(self) -> Element:
        terms = [] if self.words[self.at] == ":" else [self.term()]
        while self.accept(","):
            terms.append(self.term())
        conditions: list[Atom | Comparison] = []
        more = self.accept(":") and self.words[self.at] not in (";", "}")
        while more:
            conditions += [found for found in self._condition() if not isinstance(found, Aggregate)]
            more = self.accept(",")
        return Element(tuple(terms), tuple(conditions))

    def term(self, depth: int = 0, weakest: int = 1) -> Term:
        left = self._operand(depth)
        while (binding := _BINDING.get(word := self.words[self.at], 0)) >= weakest:
            self.at += 1
            depth += 1
            right = self.term(depth, binding + 1)
            self.shorthand |= word == ".."
            left = Interval(left, right) if word == ".." else Arithmetic(_OPERATORS[word], (left, right))
        return left

    def _operand(self, depth: int) -> Term:
        if depth > _DEEPEST:
            self.fail(f"a term may nest {_DEEPEST} deep at most; split it with variables")
        word = self.words[self.at]
        if self.accept("-"):
            if self.at_name() and self.words[self.at + 1] == "(":
                self.fail(CLASSICAL_NEGATION)
            operand = self._operand(depth + 1)
            return -operand if isinstance(operand, int) else Arithmetic("-", (0, operand))
        if self.accept("|"):
            operand = self.term(depth + 1)
            self.expect("|")
            return Arithmetic("abs", (operand,))
        if self.accept("("):
            return self._pool([self._bracketed(depth + 1)], depth + 1)
        leaf = self._leaves[word] = self._leaf(word)
        self.at += 1
        if not (isinstance(leaf, Constant) and self.accept("(")):
            return leaf
        options: list[Term] = [Function(word, row) if row else leaf for row in self._rows(depth + 1)]
        return options[0] if len(options) == 1 else Function(POOL, tuple(options))

    def _pool(self, options: list[Term], depth: int) -> Term:
        while self.accept(";"):
            self.shorthand = True
            options.append(self._bracketed(depth))
        self.expect(")", "`,` or `)`")
        return options[0] if len(options) == 1 else Function(POOL, tuple(options))

    def _bracketed(self, depth: int) -> Term:
        """A tuple or, where there is one term and no comma, that term."""
        terms: list[Term] = []
        while self.words[self.at] not in (")", ";"):
            terms.append(self.term(depth))
            if not self.accept(","):
                return terms[0] if len(terms) == 1 else Function("", tuple(terms))
        return Function("", tuple(terms))

    def _rows(self, depth: int) -> list[tuple[Term, ...]]:
        """The arguments up to the closing bracket: one row, or one for each part of a pool."""
        if self.accept(")"):
            return [()]
        words, leaves = self.words, self._leaves
        rows: list[tuple[Term, ...]] = []
        row: list[Term] = []
        while True:
            # Most arguments are single tokens that have been seen before.
            if words[self.at] in leaves and words[self.at + 1] in (",", ")"):
                row.append(leaves[words[self.at]])
                self.at += 1
            else:
                row.append(self.term(depth))
            separator = words[self.at]
            if separator not in (",", ")", ";"):
                self.unexpected("`,` or `)`")
            self.at += 1
            if separator == ")":
                return [*rows, tuple(row)]
            if separator == ";":
                self.shorthand = True
                rows.append(tuple(row))
                row = []

    def _leaf(self, word: str) -> Term:
        if self.at_name():
            return Constant(word)
        if _VARIABLE.match(word):
            return Variable(word)
        if word[:1] == '"' and len(word) > 1:
            if "\0" in word:
                self.fail(_advice("\0", ""))
            if unknown := set(_ESCAPE.findall(word)) - _ESCAPED.keys():
                self.fail(f"a string has no escape `\\{min(unknown)}`; write a backslash as `\\\\`")
            return _ESCAPE.sub(lambda match: _ESCAPED[match[1]], word[1:-1])
        if not word[:1].isdigit():
            self.unexpected("a variable, name, number or string")
        if not _NUMBER.fullmatch(word) or int(word, 0) > LARGEST_NUMBER:
            self.fail(
                f"`{word[:40]}` is no number; write a whole one up to {LARGEST_NUMBER}, with no leading 0"
            )
        return int(word, 0)


def _is_pool(part: object) -> bool:
    return isinstance(part, Atom | Function) and part.name == POOL


def _advice(word: str, expected: str) -> str:
    """What to tell someone who wrote something that the rule language does not have."""
    if advice := _ADVICE.get(word) or _ADVICE.get(word[:1] if word[:1] in "'" else ""):
        return advice
    if not word:
        return f"the file ends in the middle of a rule; expected {expected}"
    if len(word) == 1 and not (word.isascii() and word.isprintable()):
        name = unicodedata.name(word, f"U+{ord(word):04X}").lower()
        return f"this character ({name}) may stand only in a string or a comment; remove or retype it"
    return f"unexpected `{word[:40]}`; expected {expected}"
