"""The order in which to try a rule's conditions, so that each one narrows or looks up, and few multiply."""

from collections.abc import Collection, Sequence, Set

from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Atom,
    Comparison,
    Condition,
    Interval,
    Term,
    Variable,
    outer_variables,
    positive_atoms,
    subterms,
    variables,
)

DOCUMENT, OF_DOCUMENT = Variable("Document__"), "__of"
"""Where several documents are run together, the last argument and the end of the name of their predicates."""

_TEST, _ASSIGNMENT, _LOOKUP, _AGGREGATE, _INTERVAL, _JOIN, _LOOSE_JOIN, _PRODUCT = range(8)


class Unsupported(Exception):
    """The rule is sound, but needs something that only clingo does."""


def plain_variables(atom: Atom) -> set[str]:
    """The variables that are whole arguments: those to which the atom gives values."""
    return {term.name for term in atom.arguments if isinstance(term, Variable)} - {ANONYMOUS.name}


def is_known(term: Term, bound: Set[str]) -> bool:
    if isinstance(term, Variable):
        return term.name in bound
    return all(is_known(part, bound) for part in subterms(term))


def starting_atom(conditions: Sequence[Condition], holding: str | None = None) -> Atom | None:
    """The atom whose rows to go through; if possible, one that gives values to the variable `holding`."""
    positive = positive_atoms(conditions)
    simple = [a for a in positive if all(isinstance(t, Variable) or is_known(t, set()) for t in a.arguments)]
    options = [atom for atom in simple if holding in plain_variables(atom)] or simple
    for atom in options:
        if atom.signature in (CANDIDATE, (CANDIDATE[0] + OF_DOCUMENT, CANDIDATE[1] + 1)):
            return atom

    def ties(atom: Atom) -> int:
        """Most predicates describe their first argument: count the subjects that this atom supplies."""
        subjects = variables(*(a.arguments[0] for a in positive if a is not atom and a.arguments))
        return max(1, len(subjects & plain_variables(atom)))

    return options[0] if len(options) == 1 else max(options, key=ties, default=None)


def in_order(conditions: Sequence[Condition], bound: Collection[str], outer: Set[str]) -> list[Condition]:
    """The conditions, cheapest first, given the variables that have values already."""
    known, waiting, order = set(bound), list(conditions), []
    while waiting:
        ready = []
        for number, condition in enumerate(waiting):
            if (cost := _cost(condition, known, outer)) is not None:
                ready.append((cost, number))
                if cost == _TEST:
                    break
        if not ready:
            raise Unsupported
        order.append(waiting.pop(min(ready)[1]))
        known |= gives_values_to(order[-1])
    return order


def gives_values_to(condition: Condition) -> set[str]:
    """The variables that have values once the condition has had its turn."""
    return plain_variables(condition) if isinstance(condition, Atom) else outer_variables([condition])


def _cost(condition: Condition, known: Set[str], outer: Set[str]) -> int | None:
    if isinstance(condition, Atom):
        return _atom_cost(condition, known)
    left = condition.left
    assigns = condition.relation == "=" and isinstance(left, Variable)
    if isinstance(condition, Aggregate):
        inner = variables(*condition.elements)
        return _AGGREGATE if inner & outer <= known and (assigns or is_known(left, known)) else None
    return _comparison_cost(condition, known, assigns)


def _comparison_cost(comparison: Comparison, known: Set[str], assigns: bool) -> int | None:
    right = comparison.right
    match is_known(comparison.left, known), is_known(right, known):
        case True, True:
            return _TEST
        case False, True if assigns:
            return _INTERVAL if isinstance(right, Interval) else _ASSIGNMENT
        case True, False if comparison.relation == "=" and isinstance(right, Variable):
            return _ASSIGNMENT
    return None


def _atom_cost(atom: Atom, known: Set[str]) -> int | None:
    unknown = [term for term in atom.arguments if term != ANONYMOUS and not is_known(term, known)]
    if not unknown:
        return _TEST
    if atom.negated or not all(is_known(t, known | plain_variables(atom)) or t == ANONYMOUS for t in unknown):
        return None
    if not variables(atom) & known - {DOCUMENT.name}:
        return _PRODUCT
    if not all(isinstance(term, Variable) for term in unknown):
        return _LOOSE_JOIN
    keyed = is_known(atom.arguments[0], known) and variables(atom.arguments[0])
    return _LOOKUP if keyed else _JOIN
