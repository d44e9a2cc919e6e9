"""The principal axes of a corpus's vectors, on which the probes read them."""

from collections.abc import Iterable, Sequence

import numpy as np

from coref_logic.deep.inputs import HEAD_AXES, Basis
from coref_logic.transformer.graph import Floats

_BLOCKS_AT_ONCE = 20


def fit_basis(heads: Iterable[Floats], features: Sequence[str]) -> tuple[Basis, Floats]:
    """The axes of the standardised vectors, half whitened; and the spread of each dimension."""
    waiting = [block.astype(np.float16) for block in heads]
    width = waiting[0].shape[1]
    count, total, products = sum(map(len, waiting)), np.zeros(width), np.zeros((width, width))
    for start in range(0, len(waiting), _BLOCKS_AT_ONCE):
        vectors = np.concatenate(waiting[start : start + _BLOCKS_AT_ONCE], dtype=np.float32)
        total += vectors.sum(axis=0)
        products += vectors.T @ vectors
    centre = total / count
    covariance = products / count - np.outer(centre, centre)
    spread = np.sqrt(np.maximum(covariance.diagonal(), 1e-4))
    variances, axes = np.linalg.eigh(covariance / np.outer(spread, spread))
    variances, axes = np.maximum(variances[::-1][:HEAD_AXES], 0.01), axes[:, ::-1][:, :HEAD_AXES]
    axes = axes / spread[:, None] / variances**0.25 / np.sqrt(np.sqrt(variances).mean())
    return Basis(centre.astype(np.float32), axes.astype(np.float32), features), spread.astype(np.float32)
