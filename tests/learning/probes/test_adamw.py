"""The probes' gradients, against differences of a loss that is written out plainly."""

import numpy as np
import pytest

from coref_logic.deep.network import pair_pass, span_scores, span_units
from coref_logic.learning.probes.adamw import QUESTION_WEIGHT, Batch, gradients, initial_network


def loss(network, batch):
    units = span_units(network, batch.spans.astype(float))
    scores = span_scores(network, units)
    total = QUESTION_WEIGHT * (np.logaddexp(0, scores) - scores * batch.answers)[batch.answers >= 0].sum()
    odds = np.exp(pair_pass(network, units, batch.places, batch.pairs.astype(float)).scores)
    for anaphor in set(batch.places[:, 1]):
        own = batch.places[:, 1] == anaphor
        total -= np.log((odds[own & batch.right].sum() or 1) / (1 + odds[own].sum()))
    return total


def test_gradients_match_differences():
    random = np.random.default_rng(0)
    batch = Batch(
        random.normal(size=(4, 7)).astype(np.float16),
        random.integers(-1, 2, (4, 3)).astype(np.int8),
        np.array([[0, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 3]]),
        random.normal(size=(6, 5)).astype(np.float16),
        np.array([False, True, False, True, False, True]),
    )
    network = {name: values.astype(float) for name, values in initial_network(7, 5, random).items()}
    found = gradients(network, batch, None)
    assert found.keys() == network.keys()
    for name, slope in found.items():
        step = 1e-6 * random.normal(size=slope.shape)
        up, down = (loss({**network, name: network[name] + sign * step}, batch) for sign in (1, -1))
        assert (up - down) / 2 == pytest.approx((slope * step).sum(), rel=1e-3), name
