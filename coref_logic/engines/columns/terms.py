"""Terms and comparisons over a frame's columns, with clingo's meaning."""

import operator
from collections.abc import Callable

import numpy as np

from coref_logic.engines.columns.storage.frame import Frame
from coref_logic.engines.columns.storage.lazy_array import Bounds, Column, column_of, filled
from coref_logic.engines.columns.storage.symbols import (
    FIRST_SYMBOL,
    GREATEST_NUMBER,
    LEAST_NUMBER,
    SUPREMUM,
    Codes,
    Ints,
    Mask,
)
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.refusals import OVERFLOW, Refused
from coref_logic.logic import Compound
from coref_logic.ruleset.syntax import Arithmetic, Function, Interval, Term, Variable

_RELATIONS: dict[str, Callable[[Ints | int, Ints | int], Mask | bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def evaluate(term: Term, frame: Frame, codes: Codes) -> Column | int:
    """The term's value in each row. Rows in which it is undefined, such as `1 / 0`, leave the frame."""
    if type(term) is Variable:
        return frame.columns[term.name]
    if isinstance(term, Arithmetic):
        return _calculate(term.operator, [number(part, frame, codes) for part in term.operands], frame)
    if isinstance(term, Function):
        return _build(term, frame, codes)
    if isinstance(term, Interval | Variable):
        raise Unsupported
    return codes[term]


def number(term: Term, frame: Frame, codes: Codes) -> Column:
    """The term's value, in the rows where that is a number."""
    column = filled(evaluate(term, frame, codes), frame.size)
    if are_numbers(column.store.bounds):
        return column
    numeric = numbers_among(column.values)
    frame.keep(numeric)
    return column_of(column.values * numeric)


def numbers_among(values: Ints) -> Mask:
    return (values >= LEAST_NUMBER) & (values <= GREATEST_NUMBER)


def symbols_among(values: Ints) -> Mask:
    """Where the code says nothing about the value's place in clingo's order."""
    return (values >= FIRST_SYMBOL) & (values < SUPREMUM)


def are_numbers(bounds: Bounds) -> bool:
    return bounds[0] >= LEAST_NUMBER and bounds[1] <= GREATEST_NUMBER


def _calculate(sign: str, operands: list[Column], frame: Frame) -> Column:
    left, right = operands[0].values, operands[-1].values
    (low, high), (other_low, other_high) = operands[0].store.bounds, operands[-1].store.bounds
    largest = max(-low, high)
    match sign:
        case "+":
            values, bounds = left + right, (low + other_low, high + other_high)
        case "-":
            values, bounds = left - right, (low - other_high, high - other_low)
        case "*":
            corners = [low * other_low, low * other_high, high * other_low, high * other_high]
            values, bounds = left * right, (min(corners), max(corners))
        case "abs":
            values, bounds = np.abs(left), (0, largest)
        case _:
            if other_low <= 0 <= other_high:
                frame.keep(right != 0)
                right = right + (right == 0)
            rest = np.fmod(left, right)
            if low == LEAST_NUMBER:  # clingo divides to find a remainder too
                without_overflow((left - rest) // right, frame.mask)
            values, bounds = (left - rest) // right if sign == "/" else rest, (-largest, largest)
    if are_numbers(bounds):
        return column_of(values, bounds)
    return column_of(without_overflow(values, frame.mask))


def without_overflow(values: Ints, mask: Mask | None) -> Ints:
    standing = values if mask is None else values * mask
    if not numbers_among(standing).all():
        raise Refused(OVERFLOW)
    return standing


def _build(term: Function, frame: Frame, codes: Codes) -> Column | int:
    arguments = [evaluate(argument, frame, codes) for argument in term.arguments]
    if all(isinstance(argument, int) for argument in arguments):
        return codes[Compound(term.name, tuple(codes.decode(np.array(arguments, np.int64))))]
    rows = np.arange(frame.size) if frame.mask is None else frame.mask.nonzero()[0]
    lines = [codes.decode(filled(argument, frame.size).values[rows]) for argument in arguments]
    values = np.full(frame.size, FIRST_SYMBOL)
    values[rows] = [codes[Compound(term.name, row)] for row in zip(*lines, strict=True)]
    return column_of(values)


def compare(left: Column | int, relation: str, right: Column | int, frame: Frame) -> Mask | bool:
    key = (left, relation, right)
    found: Mask | bool | None = frame.memo.get(key)
    if found is not None:
        return found
    first = left if isinstance(left, int) else left.values
    second = right if isinstance(right, int) else right.values
    found = _RELATIONS[relation](first, second)
    if relation in ("=", "!=") or min(_highest(left), _highest(right)) < FIRST_SYMBOL:
        frame.memo[key] = found
        return found
    unordered = symbols_among(np.asarray(first)) & symbols_among(np.asarray(second)) & (first != second)
    if (unordered if frame.mask is None else unordered & frame.mask).any():
        raise Unsupported
    return found


def _highest(value: Column | int) -> int:
    return value if isinstance(value, int) else value.store.bounds[1]
