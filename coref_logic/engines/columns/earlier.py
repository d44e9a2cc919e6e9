"""Which anaphors must be worked out again, when a few of a long document's facts have changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from coref_logic.engines.columns.arrays import INFIMUM, SUPREMUM, Codes, Column, Ints
from coref_logic.engines.columns.planning import Plans
from coref_logic.engines.columns.relation import Part, Relation, stacked, whole_index
from coref_logic.engines.locality import ANCHOR, ANTECEDENT, Via
from coref_logic.logic import Signature
from coref_logic.ruleset.heads import CANDIDATE

_BY_PAIR = Via(CANDIDATE, anchor=1, joined=0)


@dataclass(frozen=True, slots=True)
class Earlier:
    """What another run of the same rules derived. The new run goes on with its `codes`."""

    relations: Mapping[Signature, Relation]
    codes: Codes
    _differing: dict[Signature, list[Ints] | None] = field(default_factory=dict)

    def reached(self, target: Signature, plans: Plans, now: Callable[[Signature], Relation]) -> Ints | None:
        """The anchors at which the rules of a local predicate read a changed row; None if that may be any.

        What the earlier run never read made no difference to it, and makes none until something else changes.
        """
        if target not in self.relations:
            return None
        program, local = plans.program, plans.locality.positions.keys()
        known = self.relations.keys() - {target}
        inside = (program.needed([target], known | (program.graph.keys() - local)) - known) & local
        rules = [rule for s, *_ in program.components if s in inside for rule in program.rules[s]]
        anchors = [np.empty(0, np.int64)]
        for signature, uses in plans.locality.uses(rules, known).items():
            if signature not in self._differing:
                self._differing[signature] = _in_only_one(self.relations[signature], now(signature))
            if (rows := self._differing[signature]) is None:
                continue
            for position, value in uses:
                if value is None or (found := self._anchors(rows[position], value, now)) is None:
                    return None
                anchors.append(found)
        return np.concatenate(anchors)

    def _anchors(self, changed: Ints, use: Any, now: Callable[[Signature], Relation]) -> Ints | None:
        if use is ANCHOR:
            return changed
        if use is ANTECEDENT:
            # `#min` and `#max` of no antecedents give these two.
            return (
                None if np.isin(changed, [INFIMUM, SUPREMUM]).any() else self._anchors(changed, _BY_PAIR, now)
            )
        if not isinstance(use, Via):
            return None if (changed == self.codes[use]).any() else changed[:0]
        if not (columns := now(use.signature).columns):
            return changed[:0]
        return columns[use.anchor].values[np.isin(columns[use.joined].values, changed)]


def _in_only_one(one: Relation, other: Relation) -> list[Ints] | None:
    """The columns of those rows; None if there are none."""
    if one is other:
        return None
    if not (one.columns and other.columns):
        return None if one.size == other.size else [c.values for c in (*one.columns, *other.columns)]
    if all(np.array_equal(a.values, b.values) for a, b in zip(one.columns, other.columns, strict=True)):
        return None
    both = stacked([Part(each.columns, each.size, True) for each in (one, other)])
    columns = [column for column in both.columns if isinstance(column, Column)]
    slots = whole_index(columns).own
    alone = np.bincount(slots)[slots] == 1
    return [column.values[alone] for column in columns] if alone.any() else None
