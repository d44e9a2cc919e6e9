"""A quick estimate of what one more rule would do, to rank drafts by. The rule files then try the best."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from coref_logic.learning.tables.conditions import Mask

OUTRIGHT = 1_000_000
"""The points that stand for a link, or with a minus for a veto."""
_UNLINKED, _RIGHT, _WRONG = range(3)


@dataclass(frozen=True, slots=True)
class Effect:
    mended: frozenset[int]
    """The rows of the corrected pairs whose mention would come right."""
    disturbed: int
    """The other mentions whose link it would make, move or undo."""


class Effects:
    """Over the pairs of one kind of mention, which are in the order of their mentions and antecedents."""

    def __init__(self, rows: pd.DataFrame) -> None:
        is_first = ~rows.duplicated(["document", "anaphor"]).to_numpy()
        self._starts, self._mention = np.flatnonzero(is_first), is_first.cumsum() - 1
        self._points = rows.points.to_numpy(np.int64) + (rows.made & rows.decided).to_numpy() * (
            OUTRIGHT // 10
        )
        self._coreferent, self._wished = rows.coreferent.to_numpy(), (rows.wish >= 0).to_numpy()
        self._corrected = rows.corrected.to_numpy()[self._starts]
        wants_link = np.logical_or.reduceat(self._wished & self._coreferent, self._starts)
        self._wanted = np.where(wants_link, _RIGHT, _UNLINKED)
        # A link may be sound and yet not reach the entity that the correction wants.
        self._suffices = self._coreferent & ~(rows.made.to_numpy() & wants_link[self._mention])
        self._before = self._states(self._points)

    def of(self, holds: Mask, points: int) -> Effect:
        after = self._states(self._with(holds, points))
        changed = after != self._before
        mended = changed & self._corrected & ((after == self._wanted) | (after == _RIGHT))
        rows = holds & self._wished & (self._coreferent == (points > 0)) & mended[self._mention]
        return Effect(frozenset(np.flatnonzero(rows).tolist()), int((changed & ~mended).sum()))

    def _with(self, holds: Mask, points: int) -> NDArray[np.int64]:
        return np.where(holds, points if abs(points) == OUTRIGHT else self._points + points, self._points)

    def _states(self, points: NDArray[np.int64]) -> NDArray[np.int64]:
        """For each mention: the most points win, then the nearest, and only if they are above zero."""
        best, row = np.divmod(
            np.maximum.reduceat(points * len(points) + np.arange(len(points)), self._starts), len(points)
        )
        return np.where(best <= 0, _UNLINKED, np.where(self._suffices[row], _RIGHT, _WRONG))
