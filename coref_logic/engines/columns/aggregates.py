"""The step for `#sum`, `#count`, `#min` and `#max`."""

from dataclasses import dataclass

import numpy as np

from coref_logic.engines.columns.steps import Context, Step, project, run
from coref_logic.engines.columns.storage.frame import Frame
from coref_logic.engines.columns.storage.index import whole_index
from coref_logic.engines.columns.storage.lazy_array import Column, column_of, filled, take
from coref_logic.engines.columns.storage.relation import Part, merged
from coref_logic.engines.columns.storage.symbols import FIRST_SYMBOL, INFIMUM, SUPREMUM, Codes, Ints
from coref_logic.engines.columns.terms import numbers_among, symbols_among, without_overflow
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.refusals import Refused
from coref_logic.ruleset.syntax import Term, Variable

_ROW = Variable("#row")
_SLICES = 8


@dataclass(frozen=True, slots=True)
class Gathering:
    """One element of an aggregate. `covers` are the variables that stand as whole terms."""

    steps: tuple[Step, ...]
    terms: tuple[Term, ...]
    covers: frozenset[str]


@dataclass(frozen=True, slots=True)
class Total:
    """`name = #function { elements }`, worked out once for each combination of the `outer` variables."""

    name: str
    function: str
    outer: tuple[str, ...]
    elements: tuple[Gathering, ...]

    def apply(self, frame: Frame, context: Context) -> None:
        frame.compact()
        if not frame.size:
            return
        columns, size, spread = [frame.columns[name] for name in self.outer], frame.size, None
        if not columns:
            size, spread = 1, np.zeros(size, np.int64)
        elif not frame.keys.issubset(self.outer) and not (index := whole_index(columns)).unique:
            rows = index.one_row_each()
            columns, size, spread = take(columns, rows), len(rows), (index.present.cumsum() - 1)[index.own]
        try:
            totals = self._totals(columns, size, context)
        except Refused:  # The totals are few even where what they add up is not.
            slices = np.array_split(np.arange(size), min(size, _SLICES))
            totals = np.concatenate(
                [self._totals(take(columns, rows), len(rows), context) for rows in slices]
            )
        frame.columns[self.name] = column_of(totals if spread is None else totals[spread])

    def _totals(self, columns: list[Column], size: int, context: Context) -> Ints:
        by_length: dict[int, list[Part]] = {}
        for element in self.elements:
            start = Frame(dict(zip(self.outer, columns, strict=True)), size, frozenset(), {})
            if part := self._tuples(element, run(element.steps, start, context), context.codes):
                by_length.setdefault(len(element.terms), []).append(part)
        return self._reduce(list(by_length.values()), size)

    def _tuples(self, element: Gathering, frame: Frame, codes: Codes) -> Part | None:
        """The element's tuples, each after the number of the outer row that it belongs to."""
        if not frame.size:
            return None
        frame.columns[_ROW.name] = column_of(
            np.arange(frame.size) if frame.origins is None else frame.origins
        )
        return project(frame, (_ROW, *element.terms), codes, unique=frame.keys <= element.covers)

    def _reduce(self, groups: list[list[Part]], size: int) -> Ints:
        totals = np.full(size, {"min": SUPREMUM, "max": INFIMUM}.get(self.function, 0))
        for parts in groups:
            if self.function == "count":
                totals += np.bincount(_values(merged(parts), 0), minlength=size)
            elif len(parts[0].columns) == 1:
                continue
            elif self.function == "sum":
                part = merged(parts)
                weights = filled(part.columns[1], part.size)
                numeric = max(map(abs, weights.store.bounds)) < FIRST_SYMBOL
                values = weights.values if numeric else weights.values * numbers_among(weights.values)
                np.add.at(totals, _values(part, 0), values)
            else:
                for part in parts:
                    weights = filled(part.columns[1], part.size)
                    if weights.store.bounds[1] >= FIRST_SYMBOL and symbols_among(weights.values).any():
                        raise Unsupported
                    extreme = np.minimum if self.function == "min" else np.maximum
                    extreme.at(totals, _values(part, 0), weights.values)
        return without_overflow(totals, None) if self.function == "sum" else totals


def _values(part: Part, position: int) -> Ints:
    return filled(part.columns[position], part.size).values
