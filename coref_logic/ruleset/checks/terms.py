"""Values that no engine can hold: terms and totals that grow too large, and names with a minus sign."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.asp.grammar import LARGEST_NUMBER
from coref_logic.ruleset.asp.lowering import subterms
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.dependencies import components, is_recursive, predicate_graph
from coref_logic.ruleset.findings import Finding, doubt
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import (
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Function,
    Rule,
    Term,
    Variable,
    variables,
)
from coref_logic.ruleset.vocabulary import Vocabulary

MOST_PARTS = 200


class _Shape(NamedTuple):
    """The most parts that a value can have, and whether it can be a name, a term or a tuple."""

    parts: int = 1
    named: bool = False


_Arguments = dict[tuple[Signature, int], _Shape]
_Variables = dict[str, _Shape]


class _Unfit(Exception):
    pass


def unfit_terms(rules: Sequence[Rule], vocabulary: Vocabulary) -> Iterator[Finding]:
    """The first such rule, since those that read it would only repeat its fault."""
    if not any(_builds_or_negates(rule.head, *rule.body) for rule in rules):
        return
    held: _Arguments = {
        (signature, position): _Shape(named=any(isinstance(value, Constant) for value in values))
        for signature, entry in vocabulary.items()
        for position, values in enumerate(entry.values)
    }
    graph = predicate_graph(rules)
    defining: dict[Signature, list[Rule]] = {}
    for rule in rules:
        defining.setdefault(rule.head.signature, []).append(rule)
    for component in components(graph):
        members = [rule for signature in component for rule in defining[signature]]
        for rule in _until_settled(members, held) if is_recursive(component, graph) else members:
            try:
                known = _follow(rule.body, {}, held)
                for position, term in enumerate(rule.head.arguments):
                    place = (rule.head.signature, position)
                    held[place] = _either([_shape(term, known), held.get(place, _Shape())])
            except _Unfit as fault:
                yield Finding(rule.place, str(fault))
                return


def large_totals(named: Iterable[NamedRule]) -> Iterator[Finding]:
    """The engines refuse a total only when it is reached, and can then name only the rule that adds it up."""
    points = {rule.place: abs(rule.weight or rule.figure or 0) for rule in named if not rule.disabled}
    if sum(points.values()) > LARGEST_NUMBER:
        cause = f"with other votes, this one can pass the largest total, {LARGEST_NUMBER:,}"
        yield doubt(max(points, key=points.__getitem__), f"{cause}; give smaller weights, or write a `link`")


def _builds_or_negates(*parts: Term | Condition) -> bool:
    """Most rules do neither, and this is much quicker to see than what they would come to."""
    for part in parts:
        if isinstance(part, Function) or (isinstance(part, Arithmetic) and part.operands[0] == 0):
            return True
        if not isinstance(part, Variable) and _builds_or_negates(*_inside(part)):
            return True
    return False


def _inside(part: Term | Condition) -> Sequence[Term | Condition]:
    if isinstance(part, Aggregate):
        return [part.left, *(inner for e in part.elements for inner in (*e.terms, *e.conditions))]
    if isinstance(part, Comparison):
        return part.left, part.right
    return part.arguments if isinstance(part, Atom) else subterms(part)


def _until_settled(rules: Sequence[Rule], held: _Arguments) -> Iterator[Rule]:
    before = None
    while before != (before := dict(held)):
        yield from rules


def _follow(conditions: Sequence[Condition], outer: _Variables, held: _Arguments) -> _Variables:
    known = dict(outer)
    for atom in (c for c in conditions if isinstance(c, Atom) and not c.negated):
        for position, term in enumerate(atom.arguments):
            _match(term, held.get((atom.signature, position), _Shape()), known)
    count = -1
    while count < (count := len(known)):  # An equation may stand before the one that it needs.
        for condition in conditions:
            if isinstance(condition, Atom):
                _either(_shape(term, known) for term in condition.arguments)
            elif isinstance(condition, Aggregate):
                inner = [(e.terms, _follow(e.conditions, known, held)) for e in condition.elements]
                best = _either(_shape(term, scope) for terms, scope in inner for term in terms[:1])
                if condition.relation == "=":
                    _match(condition.left, best if condition.function in ("min", "max") else _Shape(), known)
            else:
                for one, other in (condition.left, condition.right), (condition.right, condition.left):
                    shape = _shape(other, known)
                    if condition.relation == "=" and variables(other) <= known.keys():
                        _match(one, shape, known)
    return known


def _match(pattern: Term, shape: _Shape, known: _Variables) -> None:
    """A variable that is matched twice has what both values have in common."""
    for name in variables(pattern):
        old = known.get(name, shape)
        named = old.named and shape.named and isinstance(pattern, Variable)
        known[name] = _Shape(min(old.parts, shape.parts), named)


def _shape(term: Term, known: _Variables) -> _Shape:
    if isinstance(term, Variable):
        return known.get(term.name, _Shape())
    inner = [_shape(part, known) for part in subterms(term)]
    if isinstance(term, Arithmetic) and term.operator == "-" and term.operands[0] == 0 and inner[1].named:
        text = format_term(term.operands[1])[:40]
        raise _Unfit(f"`-` can stand only before a number, and `{text}` may be none; to deny, write `not`")
    if not isinstance(term, Function):
        return _Shape(named=isinstance(term, Constant))
    if (parts := 1 + sum(shape.parts for shape in inner)) > MOST_PARTS:
        raise _Unfit(f"this rule builds a term of over {MOST_PARTS} parts; keep them in separate facts")
    return _Shape(parts, named=True)


def _either(shapes: Iterable[_Shape]) -> _Shape:
    parts, named = zip(_Shape(), *shapes, strict=True)
    return _Shape(max(parts), any(named))
