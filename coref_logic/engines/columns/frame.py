"""The partial solutions of a rule's body, and the terms, comparisons and joins that work on them."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from coref_logic.engines.columns.arrays import (
    FIRST_SYMBOL,
    GREATEST_NUMBER,
    LEAST_NUMBER,
    SUPREMUM,
    Bounds,
    Codes,
    Column,
    Ints,
    Mask,
    are_mates,
    column_of,
    filled,
    take,
)
from coref_logic.engines.columns.relation import Index, Relation, read
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.program import OVERFLOW, TOO_LARGE, Refused
from coref_logic.logic import Compound
from coref_logic.ruleset.syntax import Arithmetic, Function, Interval, Term, Variable

MOST_ROWS = 12_000_000
"""How many rows one condition may add."""

Memo = dict[Any, Any]

_RELATIONS: dict[str, Callable[[Ints | int, Ints | int], Mask | bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

Positions = tuple[int, ...]


class Frame:
    """Conditions narrow the mask and leave the columns as they are for as long as they can.

    So rules that start from one predicate see the same columns, and share their look-ups through `memo`.
    Rows outside the mask hold arbitrary values.
    """

    __slots__ = ("columns", "keys", "mask", "memo", "origins", "size")

    def __init__(self, columns: dict[str, Column], size: int, keys: frozenset[str], memo: Memo) -> None:
        self.columns = columns
        self.size = size
        self.keys = keys
        """Variables that, with `origins` where it matters, tell the rows apart."""
        self.memo = memo
        self.mask: Mask | None = None
        self.origins: Ints | None = None
        """For each row, the first frame's row that it came from; None while that is itself."""

    def keep(self, mask: Mask | bool) -> None:
        if not isinstance(mask, bool):
            self.mask = mask if self.mask is None else self.mask & mask
        elif not mask:
            self.size = 0

    def compact(self) -> None:
        if self.mask is not None and self.size:
            self.reorder(self.mask.nonzero()[0])

    def reorder(self, rows: Ints) -> None:
        """Go on with these rows, which may repeat."""
        self.columns = dict(zip(self.columns, take(self.columns.values(), rows), strict=True))
        self.origins = rows if self.origins is None else self.origins[rows]
        self.size, self.mask, self.memo = len(rows), None, {}

    def multiply(self, counts: Ints, starts: Ints, allowance: int = 0) -> Ints:
        """Repeat each row `counts` times, and number its copies from `starts`."""
        if self.mask is not None:
            counts = counts * self.mask
        ends = counts.cumsum()
        if ends[-1] > MOST_ROWS + self.size + allowance:
            raise Refused(TOO_LARGE)
        rows = np.arange(self.size).repeat(counts)
        self.reorder(rows)
        return (starts + counts - ends)[rows] + np.arange(len(rows))  # type: ignore[no-any-return]

    def survivors(self, size: int) -> Mask:
        """Which of the first frame's `size` rows have a solution."""
        if self.size and self.origins is None:
            return np.ones(size, bool) if self.mask is None else self.mask
        found = np.zeros(size, bool)
        if self.size and self.origins is not None:
            found[self.origins if self.mask is None else self.origins[self.mask]] = True
        return found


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


def contains(frame: Frame, relation: Relation, positions: Positions, probes: Sequence[Column]) -> Mask:
    """For each row, whether the relation has one with the probes' values at these positions."""
    key = (relation, positions, *probes)
    found: Mask | None = frame.memo.get(key)
    if found is None:
        index, used = _best_index(relation, positions, probes)
        if len(used) == len(positions):
            found = read(index.present, index.slots(probes))
        else:
            found = _single_match(frame, relation, positions, probes, index, used)[0]
        frame.memo[key] = found
    return found


def extend(
    frame: Frame, relation: Relation, positions: Positions, probes: Sequence[Column]
) -> tuple[Sequence[Column], bool]:
    """Give the frame a row for each match. Returns the relation's columns there, and if rows multiplied."""
    if not positions:
        counts = np.full(frame.size, relation.size)
        return take(relation.columns, frame.multiply(counts, counts * 0, relation.size)), True
    if _are_paired(relation, positions, probes) and len(positions) == 2 and relation.size > frame.size:
        # Going through the relation spares sorting it; this is how a pair finds its votes.
        ours = Index(probes, paired=True)
        if ours.unique:
            return _reversed_join(frame, relation, positions[0], ours, probes[0].picks is None), True
    index, used = _best_index(relation, positions, probes)
    if index.unique:
        mask, columns = _single_match(frame, relation, positions, probes, index, used)
        frame.keep(mask)
        return columns, False
    order, starts, counts = index.groups
    slots = index.slots(probes)
    places = frame.multiply(read(counts, slots), read(starts, slots), relation.size)
    return take(relation.columns, read(order, places)), True


def _are_paired(relation: Relation, positions: Positions, probes: Sequence[Column]) -> bool:
    if len(positions) < 2:
        return False
    first = relation.columns[positions[0]]
    same_table = first.store is probes[0].store
    return same_table and are_mates(probes[0], probes[1]) and are_mates(first, relation.columns[positions[1]])


def _best_index(
    relation: Relation, positions: Positions, probes: Sequence[Column]
) -> tuple[Index, Positions]:
    """An index, and which probes it takes. It takes fewer than all only if they find at most one row."""
    if len(positions) == 1:
        return relation.index(positions), (0,)
    if _are_paired(relation, positions, probes):
        index = relation.index(positions[:2], paired=True)
        if index.unique or len(positions) == 2:
            return index, (0, 1)
    for number in (0, 1):
        index = relation.index(positions[number : number + 1])
        if index.unique:
            return index, (number,)
    return relation.index(positions), tuple(range(len(positions)))


def _single_match(
    frame: Frame,
    relation: Relation,
    positions: Positions,
    probes: Sequence[Column],
    index: Index,
    used: Positions,
) -> tuple[Mask, Sequence[Column]]:
    keys = [probes[number] for number in used]
    key = (index, *keys)
    if key not in frame.memo:
        slots = index.slots(keys)
        frame.memo[key] = (read(index.present, slots), take(relation.columns, read(index.row, slots)))
    mask, columns = frame.memo[key]
    for number, position in enumerate(positions):
        if number not in used:
            mask = mask & (columns[position].values == probes[number].values)
    return mask, columns


def _reversed_join(frame: Frame, relation: Relation, position: int, ours: Index, whole: bool) -> list[Column]:
    slots = relation.columns[position].picks
    if whole and frame.mask is None and slots is not None:
        frame.reorder(slots)
        return list(relation.columns)
    standing = ours.present if frame.mask is None else ours.present & frame.mask[ours.row]
    matched: Ints = read(standing, slots).nonzero()[0]
    frame.reorder(read(ours.row, matched if slots is None else slots[matched]))
    return take(relation.columns, matched)
