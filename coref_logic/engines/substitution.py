"""Put values or terms in the place of variables."""

from collections.abc import Mapping
from typing import TypeVar

from coref_logic.logic import Compound, Value
from coref_logic.ruleset.asp.lowering import rebuilt, subterms, with_terms
from coref_logic.ruleset.syntax import Condition, Function, Term, Variable

Kind = TypeVar("Kind", bound=Condition)


def substitute(condition: Kind, bindings: Mapping[str, Value | Term]) -> Kind:
    return with_terms(condition, lambda term: with_values(term, bindings))


def with_values(term: Term | Value, bindings: Mapping[str, Value | Term]) -> Term:
    if isinstance(term, Variable) and term.name in bindings:
        return with_values(bindings[term.name], {})
    if isinstance(term, Compound):
        return Function(term.name, tuple(with_values(part, {}) for part in term.arguments))
    return rebuilt(term, (with_values(part, bindings) for part in subterms(term)))
