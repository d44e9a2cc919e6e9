"""Match a frame's rows with a relation's, by the cheapest means that their columns allow."""

from collections.abc import Sequence

import numpy as np

from coref_logic.engines.columns.storage.frame import Frame
from coref_logic.engines.columns.storage.index import Index, read
from coref_logic.engines.columns.storage.lazy_array import Column, are_mates, take
from coref_logic.engines.columns.storage.relation import Relation
from coref_logic.engines.columns.storage.symbols import Ints, Mask

Positions = tuple[int, ...]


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
