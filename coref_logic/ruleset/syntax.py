"""The parsed form of a rule, which every tool and both engines work from."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, TypeVar, cast

from coref_logic.logic import Compound, Constant, Signature, Value


@dataclass(frozen=True, slots=True)
class Place:
    path: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Variable:
    """`_` is anonymous: each use of it stands for a variable of its own."""

    name: str


@dataclass(frozen=True, slots=True)
class Function:
    """`name(arguments)` as a term; a tuple has the empty name."""

    name: str
    arguments: tuple["Term", ...]


@dataclass(frozen=True, slots=True)
class Arithmetic:
    """As in clingo, `/` and `\\` round towards zero. `-X` is `0 - X`, and `|X|` is `abs` of `X` alone."""

    operator: Literal["+", "-", "*", "/", "\\", "abs"]
    operands: tuple["Term", ...]


@dataclass(frozen=True, slots=True)
class Interval:
    """`low..high`, which stands only on the right of `=`."""

    low: "Term"
    high: "Term"


Term = int | str | Constant | Variable | Function | Arithmetic | Interval
Relation = Literal["=", "!=", "<", "<=", ">", ">="]
ANONYMOUS = Variable("_")


@dataclass(frozen=True, slots=True)
class Atom:
    name: str
    arguments: tuple[Term, ...] = ()
    negated: bool = False
    place: Place | None = field(default=None, compare=False)

    @property
    def signature(self) -> Signature:
        return (self.name, len(self.arguments))


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Term
    relation: Relation
    right: Term
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Element:
    """`terms : conditions`, one part of an aggregate."""

    terms: tuple[Term, ...]
    conditions: tuple[Atom | Comparison, ...]


@dataclass(frozen=True, slots=True)
class Aggregate:
    """`left relation #function { elements }`."""

    left: Term
    relation: Relation
    function: Literal["sum", "count", "min", "max"]
    elements: tuple[Element, ...]
    place: Place | None = field(default=None, compare=False)


Condition = Atom | Comparison | Aggregate
Part = Term | Condition | Element
_Literal = TypeVar("_Literal", bound=Condition)


@dataclass(frozen=True, slots=True)
class Rule:
    head: Atom
    body: tuple[Condition, ...] = ()
    comment: str = field(default="", compare=False)
    """The comment lines directly above the rule, without their `%`."""

    @property
    def place(self) -> Place | None:
        return self.head.place


def atoms(conditions: Iterable[Condition]) -> Iterator[Atom]:
    """Every atom that the conditions read, those inside aggregates included."""
    for condition in conditions:
        if isinstance(condition, Atom):
            yield condition
        elif isinstance(condition, Aggregate):
            for element in condition.elements:
                yield from atoms(element.conditions)


def walk(*parts: Part) -> list[Part]:
    """The parts and all that is inside them, at any depth."""
    found = list(parts)
    for part in found:
        if isinstance(part, Variable):
            continue
        if isinstance(part, Atom | Function):
            found += part.arguments
        elif isinstance(part, Comparison):
            found += (part.left, part.right)
        elif isinstance(part, Aggregate):
            found += (part.left, *part.elements)
        else:
            found += (*part.terms, *part.conditions) if isinstance(part, Element) else subterms(part)
    return found


def names(*parts: Part) -> set[str]:
    """The variables in them, `_` too."""
    return {part.name for part in walk(*parts) if isinstance(part, Variable)}


def variables(*parts: Part) -> set[str]:
    """The named ones."""
    return names(*parts) - {ANONYMOUS.name}


@dataclass(frozen=True, slots=True)
class Extent:
    """Where a statement stands in its file's text, as half-open offsets in code points.

    `start` to `end` takes in the comment directly above it and any that ends its last line.
    """

    start: int
    code_start: int
    code_end: int
    end: int


@dataclass(frozen=True, slots=True)
class Declaration:
    """`#defined name/arity.`: a predicate that has no rules here."""

    signature: Signature
    place: Place
    comment: str = ""


@dataclass(frozen=True, slots=True)
class RuleFile:
    path: str
    text: str = field(repr=False)
    rules: tuple[Rule, ...] = field(hash=False)
    extents: tuple[Extent, ...] = field(hash=False)
    """One for each rule. The rules that a pool such as `p(a; b)` stands for share theirs."""
    header: str = ""
    """`coref-logic rules 2`, where the file starts so."""
    origin: str = ""
    """The comment lines under the header, without their `%`."""
    declarations: tuple[Declaration, ...] = ()
    shown: tuple[Signature, ...] = ()
    includes: tuple[tuple[str, Place], ...] = ()
    constants: tuple[tuple[str, Term], ...] = ()
    """What `#const` defines. The rules already have the values in place of the names."""
    doubly_negated: frozenset[Place] = frozenset()
    """The atoms written with `not not`, and negated aggregates: plain in the rules, but they bind nothing."""
    denied_pools: tuple[Place, ...] = ()
    """The atoms written like `not p(X, (a; b))`, which holds unless all the alternatives do."""
    sets: tuple[tuple[str, Place], ...] = ()
    """The shipped sets and rulesets that `#include <name>.` names."""
    from_comments: tuple[Rule, ...] = ()
    """The statements that the comments of a file in format 1 stand for."""

    def stated(self, signature: Signature) -> list[Atom]:
        """The file's facts of one predicate."""
        rules = (*self.rules, *self.from_comments)
        return [rule.head for rule in rules if rule.head.signature == signature and not rule.body]

    def strings(self, signature: Signature) -> list[str]:
        """The first argument of each such fact."""
        return [text for fact in self.stated(signature) if isinstance(text := fact.arguments[0], str)]


def by_head(rules: Iterable[Rule]) -> dict[Signature, list[Rule]]:
    defining: dict[Signature, list[Rule]] = {}
    for rule in rules:
        defining.setdefault(rule.head.signature, []).append(rule)
    return defining


def positive_atoms(conditions: Iterable[Condition]) -> list[Atom]:
    """Those outside aggregates."""
    return [atom for atom in conditions if isinstance(atom, Atom) and not atom.negated]


def outer_terms(condition: Condition) -> tuple[Term, ...]:
    """A condition's terms, leaving out the elements of an aggregate."""
    if isinstance(condition, Atom):
        return condition.arguments
    return (condition.left, condition.right) if isinstance(condition, Comparison) else (condition.left,)


def outer_variables(conditions: Iterable[Condition]) -> set[str]:
    """The variables that stand outside any aggregate's braces."""
    return variables(*(c.left if isinstance(c, Aggregate) else c for c in conditions))


def fresh_variable(stem: str, taken: set[str]) -> Variable:
    name = next(name for n in count(1) if (name := f"{stem}{n if n > 1 else ''}") not in taken)
    taken.add(name)
    return Variable(name)


def elements_of(conditions: Iterable[Condition]) -> list[Element]:
    return [element for each in conditions if isinstance(each, Aggregate) for element in each.elements]


def with_atoms(rule: Rule, change: Callable[[Atom], Atom]) -> Rule:
    """The rule with `change` applied to each atom, its head and those in aggregates included."""

    def changed(condition: _Literal) -> _Literal:
        if isinstance(condition, Aggregate):
            elements = (Element(e.terms, tuple(map(changed, e.conditions))) for e in condition.elements)
            return replace(condition, elements=tuple(elements))
        return cast(_Literal, change(condition)) if isinstance(condition, Atom) else condition

    return Rule(change(rule.head), tuple(map(changed, rule.body)), rule.comment)


def with_terms(condition: _Literal, change: Callable[[Term], Term]) -> _Literal:
    """The condition with `change` applied to each of its outermost terms."""
    if isinstance(condition, Atom):
        return replace(condition, arguments=tuple(map(change, condition.arguments)))
    if isinstance(condition, Comparison):
        return replace(condition, left=change(condition.left), right=change(condition.right))
    assert isinstance(condition, Aggregate)
    elements = tuple(
        Element(tuple(map(change, element.terms)), tuple(with_terms(c, change) for c in element.conditions))
        for element in condition.elements
    )
    return replace(condition, left=change(condition.left), elements=elements)


def subterms(term: Term) -> tuple[Term, ...]:
    match term:
        case Function(_, inner) | Arithmetic(_, inner):
            return inner
        case Interval(low, high):
            return (low, high)
    return ()


def rebuilt(term: Term, inner: Iterable[Term]) -> Term:
    match term:
        case Function(name):
            return Function(name, tuple(inner))
        case Arithmetic(operator):
            return Arithmetic(operator, tuple(inner))
        case Interval():
            return Interval(*inner)
    return term


def substitute(condition: _Literal, bindings: Mapping[str, Value | Term]) -> _Literal:
    return with_terms(condition, lambda term: with_values(term, bindings))


def with_values(term: Term | Value, bindings: Mapping[str, Value | Term]) -> Term:
    if isinstance(term, Variable) and term.name in bindings:
        return with_values(bindings[term.name], {})
    if isinstance(term, Compound):
        return Function(term.name, tuple(with_values(part, {}) for part in term.arguments))
    return rebuilt(term, (with_values(part, bindings) for part in subterms(term)))
