"""Follow a short recursion round by round, which is cheaper than a call to clingo."""

from collections.abc import Mapping, Sequence

import numpy as np

from coref_logic.engines.columns.planning import Planned
from coref_logic.engines.columns.steps import Context, Overlay
from coref_logic.engines.columns.storage.lazy_array import filled
from coref_logic.engines.columns.storage.relation import EMPTY, Part, Relation, from_lines
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.refusals import Refused
from coref_logic.logic import Signature
from coref_logic.ruleset.syntax import atoms

MOST_ROUNDS, MOST_ROWS = 200, 200_000

Found = set[tuple[int, ...]]


def shallow_closure(
    seeds: Mapping[Signature, Relation], looping: Sequence[Planned], context: Context
) -> dict[Signature, Relation] | None:
    """All that follows from the seeds; None if the recursion is deep, large or not linear.

    A linear rule reads one recursive atom, so any new row follows from a row of the round before.
    """
    plans = [(rule.head.signature, plan) for rule, plan in looping if plan]
    if len(plans) < len(looping) or any(
        sum(a.signature in seeds for a in atoms(r.body)) > 1 for r, _ in looping
    ):
        return None
    view = Overlay(seeds, context)
    known = {signature: _rows(Part(seed.columns, seed.size, True)) for signature, seed in seeds.items()}
    for _ in range(MOST_ROUNDS):
        new: dict[Signature, Found] = {signature: set() for signature in seeds}
        for signature, plan in plans:
            try:
                part = plan.derive(view)
            except (Refused, Unsupported):
                return None
            if part:
                if part.size + len(known[signature]) > MOST_ROWS:
                    return None
                new[signature] |= _rows(part) - known[signature]
                known[signature] |= new[signature]
        if not any(new.values()):
            return {signature: _relation(rows) for signature, rows in known.items()}
        view = Overlay({signature: _relation(rows) for signature, rows in new.items()}, context)
    return None


def _rows(part: Part) -> Found:
    if not part.columns:
        return {()} if part.size else set()
    return set(zip(*[filled(column, part.size).values.tolist() for column in part.columns], strict=True))


def _relation(rows: Found) -> Relation:
    return from_lines(np.array(list(rows), np.int64).T) if rows else EMPTY
