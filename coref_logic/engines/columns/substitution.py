"""Put values in the place of variables."""

from collections.abc import Mapping
from typing import TypeVar

from coref_logic.logic import Compound, Value
from coref_logic.ruleset.asp.lowering import with_terms
from coref_logic.ruleset.syntax import Arithmetic, Condition, Function, Interval, Term, Variable

Kind = TypeVar("Kind", bound=Condition)


def substitute(condition: Kind, bindings: Mapping[str, Value]) -> Kind:
    def term(old: Term | Value) -> Term:
        match old:
            case Variable(name) if name in bindings:
                return term(bindings[name])
            case Function(name, arguments) | Compound(name, arguments):
                return Function(name, tuple(map(term, arguments)))
            case Arithmetic(operator, operands):
                return Arithmetic(operator, tuple(map(term, operands)))
            case Interval(low, high):
                return Interval(term(low), term(high))
        return old

    return with_terms(condition, term)
