"""The ranker's model: each group of rows chooses one row, or none, by a softmax over their scores."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from coref_logic.learning.tables.conditions import Indices, Mask

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Choices:
    """Any right row is a right choice. Choosing none scores zero, and is right when no row is."""

    group: Indices
    """For each row, counted from 0 and never falling."""
    starts: Indices
    right: Mask

    @classmethod
    def of(cls, groups: NDArray[np.integer], right: Mask) -> Self:
        """The rows of one group stand together."""
        opens = np.concatenate([[True], groups[1:] != groups[:-1]])
        return cls(np.cumsum(opens) - 1, np.flatnonzero(opens), right)

    def evaluate(self, scores: Floats) -> tuple[float, Floats, Floats]:
        """The negative log likelihood, each row's probability, and the loss's slope down each row's score."""
        odds = np.exp(np.clip(scores, -60, 60))
        total = 1 + np.add.reduceat(odds, self.starts)
        right_odds = odds * self.right
        right_total = np.add.reduceat(right_odds, self.starts)
        right_total[right_total == 0] = 1
        probability = odds / total[self.group]
        loss = float(np.log(total).sum() - np.log(right_total).sum())
        return loss, probability, right_odds / right_total[self.group] - probability

    def curvature(self, columns: NDArray[Any], rows: Indices, probability: Floats) -> Floats:
        """The Fisher information of the columns' weights, from their values on some rows."""
        information = np.zeros((len(columns), len(columns)))
        groups = self.group[rows]
        cuts = np.searchsorted(groups, groups[::20_000]).tolist()
        for start, stop in zip(cuts, [*cuts[1:], len(rows)], strict=False):
            root = np.sqrt(probability[rows[start:stop]]).astype(np.float32)
            scaled = np.ascontiguousarray(columns[:, start:stop].T) * root[:, None]
            local = np.unique(groups[start:stop], return_inverse=True)[1]
            means = sparse.csr_array((root, (local, np.arange(len(root))))) @ scaled
            information += scaled.T @ scaled - means.T @ means
        return information
