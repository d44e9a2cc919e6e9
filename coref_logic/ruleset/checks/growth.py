"""Find the rules that grow beyond an engine: quadratic joins, endless recursion, vast terms and totals.

These checks read only the text. The engines' own limits stop what depends on the facts.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.asp.grammar import LARGEST_NUMBER, MIRRORED
from coref_logic.ruleset.asp.printing import format_rule, format_term
from coref_logic.ruleset.checks.values import MENTION, NUMBER, Slots, filled
from coref_logic.ruleset.dependencies import components, is_recursive, predicate_graph
from coref_logic.ruleset.findings import Finding, doubt
from coref_logic.ruleset.heads import CANDIDATE, PAIR_RULES
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import (
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Function,
    Interval,
    Place,
    Rule,
    Term,
    Variable,
    by_head,
    elements_of,
    names,
    positive_atoms,
    subterms,
    variables,
    walk,
)
from coref_logic.ruleset.vocabulary import Vocabulary

_ALL_PAIRS = "candidate(A, M) :- mention(A), mention(M), A < M."
"""What `train --candidates all` writes."""

MOST_VALUES = 1_000_000

MOST_PARTS = 200


def quadratic_joins(rule: Rule, slots: Slots) -> Iterator[Finding]:
    """A rule that pairs every mention with every other."""
    paired = names(*rule.head.arguments[-2:]) if rule.head.signature in PAIR_RULES else set()
    mentions = _mentions(rule.body, slots)
    stray = _stray(rule.body, mentions, paired, slots)
    for element in elements_of(rule.body):
        inner = _mentions(element.conditions, slots)
        stray = stray or _stray(element.conditions, inner, names(element) & mentions.keys(), slots)
    if stray:
        one, other, place = stray
        advice = f"tie them with `candidate({other}, {one})` or a feature, or use `trait` to keep kinds apart"
        if rule.head.signature == CANDIDATE:
            advice = "make one side rare, or reach it from the other in a bounded number of steps"
        growth = "a join that grows with the square of the document"
        message = f"every `{one}` is paired with every `{other}`, {growth}; {advice}"
        yield Finding(place, message, False, deliberate=format_rule(Rule(rule.head, rule.body)) == _ALL_PAIRS)


def _mentions(conditions: Sequence[Condition], slots: Slots) -> dict[str, Place | None]:
    found: dict[str, Place | None] = {}
    for term, slot, atom in filled(conditions, slots):
        if slot is MENTION and isinstance(term, Variable) and not atom.negated and term.name != "_":
            found.setdefault(term.name, atom.place)
    return found


def _stray(
    conditions: Sequence[Condition], mentions: dict[str, Place | None], given: set[str], slots: Slots
) -> tuple[str, str, Place | None] | None:
    """A mention that no chain of conditions ties to the given ones, or else to the first."""
    if mentions.keys() <= given:
        return None
    reached = set(given) or {next(iter(mentions))}
    anchor = min(reached)
    ties = [_tied(condition, slots) for condition in conditions]
    while new := [tie for tie in ties if tie & reached and not tie <= reached]:
        reached = reached.union(*new)
    return next(((name, anchor, place) for name, place in mentions.items() if name not in reached), None)


def _tied(condition: Condition, slots: Slots) -> set[str]:
    """The variables that the condition relates sparsely. Sharing a word or a gender is not sparse."""
    if isinstance(condition, Atom):
        shared = [term for term, slot, _ in filled([condition], slots) if slot not in (MENTION, NUMBER)]
        return set() if condition.negated else variables(condition) - variables(*shared)
    return variables(condition) if condition.relation == "=" else set()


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
    for element in elements_of(conditions):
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
        positive = positive_atoms(rule.body)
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
                summed = names(*(term for element in aggregate.elements for term in element.terms))
                if summed & names(*self.recursive) <= self.finite:
                    self.finite |= _copied([aggregate.left])
        while new := _copied([c.left for c in equations if names(c.right) <= self.finite]) - self.finite:
            self.finite |= new
        self.old = self.finite | _copied(self.recursive)
        copies = [c for c in equations if isinstance(c.right, Variable)]
        while new := _copied([c.left for c in copies if names(c.right) <= self.old]) - self.old:
            self.old |= new

    def grows(self, term: Term, seen: tuple[Term, ...] = ()) -> bool:
        """Whether the term can take a value that no earlier round had, without end."""
        if names(term) <= self.finite or term in self.finite_terms or term in self.recursive:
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
        varying = [operand for operand in term.operands if not names(operand) <= self.finite]
        if term.operator == "\\" and term.operands[1] not in varying:
            return False
        if term.operator in ("abs", "/", "\\"):
            return any(self.grows(operand, seen) for operand in varying)
        falls = (term.operator == "-") != any((_number(operand) or 0) < 0 for operand in term.operands)
        side = ">" if falls else "<"
        if any(self._bounded(alias, side) for alias in (term, *seen)):
            return False
        return not all(self._bounded(Variable(name), side) for name in names(*varying) - self.finite)

    def _bounded(self, term: Term, side: str) -> bool:
        return any(
            c.left == term
            and c.relation[0] == side
            and not isinstance(c.right, str | Constant | Function)
            and names(c.right) <= self.finite
            and abs(_number(c.right) or 0) <= MOST_VALUES
            for c in self.comparisons
        )


def _copied(terms: Sequence[Term]) -> set[str]:
    """The variables that matching fills with a value as it stands, or with a part of one."""
    found = {term.name for term in terms if isinstance(term, Variable)}
    return found.union(*(_copied(term.arguments) for term in terms if isinstance(term, Function)))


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
    if not any(_builds_or_negates(part) for rule in rules for part in walk(rule.head, *rule.body)):
        return
    held: _Arguments = {
        (signature, position): _Shape(named=any(isinstance(value, Constant) for value in values))
        for signature, entry in vocabulary.items()
        for position, values in enumerate(entry.values)
    }
    graph = predicate_graph(rules)
    defining = by_head(rules)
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


def _builds_or_negates(part: object) -> bool:
    """Most rules do neither, and this is much quicker to see than what they would come to."""
    return isinstance(part, Function) or (isinstance(part, Arithmetic) and part.operands[0] == 0)


def _until_settled(rules: Sequence[Rule], held: _Arguments) -> Iterator[Rule]:
    before = None
    while before != (before := dict(held)):
        yield from rules


def _follow(conditions: Sequence[Condition], outer: _Variables, held: _Arguments) -> _Variables:
    known = dict(outer)
    for atom in positive_atoms(conditions):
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
