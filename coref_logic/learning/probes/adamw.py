"""Fits one probe with AdamW: a softmax over each mention's candidates and "new", and the span questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from coref_logic.deep.encoding.tokens import Ints
from coref_logic.deep.network import Network, pair_pass, shapes, span_scores, span_units
from coref_logic.transformer.graph import Floats

EPOCHS = 14
_ANSWERS_IN_STEP = 256
_RATE, _DECAY = 3e-3, 0.2
# The vectors tell each training span from all others, and the features do not.
VECTOR_DROPOUT, FEATURE_DROPOUT, UNIT_DROPOUT = 0.65, 0.1, 0.25
QUESTION_WEIGHT = 0.5


@dataclass(frozen=True)
class Batch:
    """Some spans and pairs of one document, with their labels."""

    spans: NDArray[np.float16]
    answers: NDArray[np.int8]
    """For each span and question 1, 0, or -1 where it is not asked."""
    places: Ints
    """Each pair's rows of `spans`."""
    pairs: NDArray[np.float16]
    right: NDArray[np.bool_]
    features: int = 0
    """How many of a span's last inputs are features."""


def fit_network(
    batches: Sequence[Batch], random: np.random.Generator, advance: Callable[[int], None]
) -> Network:
    network = initial_network(batches[0].spans.shape[1], batches[0].pairs.shape[1], random)
    means, squares = ({name: np.zeros_like(values) for name, values in network.items()} for _ in range(2))
    spans = sum(len(batch.spans) for batch in batches)
    steps_in_epoch = min(len(batches), max(8, spans // (2 * _ANSWERS_IN_STEP)))
    step, steps = 0, EPOCHS * steps_in_epoch
    for _ in range(EPOCHS):
        for chosen in np.array_split(random.permutation(len(batches)), steps_in_epoch):
            step += 1
            rate = _RATE * min(20 * step / steps, 1 - (step - 1) / steps)
            size = rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
            for name, slope in gradients(network, joined([batches[i] for i in chosen]), random).items():
                means[name] += 0.1 * (slope - means[name])
                squares[name] += 0.01 * (slope * slope - squares[name])
                network[name] *= 1 - rate * _DECAY
                network[name] -= size * means[name] / (np.sqrt(squares[name]) + 1e-4)
        advance(1)
    return network


def initial_network(span_inputs: int, pair_inputs: int, random: np.random.Generator) -> dict[str, Floats]:
    network = {
        name: random.standard_normal(shape, np.float32) * (0 if "bias" in name else 0.7 * shape[0] ** -0.5)
        for name, shape in shapes(span_inputs, pair_inputs).items()
    }
    network["score_bias"] -= 3  # Few pairs are right.
    return network


def joined(batches: Sequence[Batch]) -> Batch:
    starts = np.cumsum([0, *(len(batch.spans) for batch in batches)])
    return Batch(
        np.concatenate([batch.spans for batch in batches]),
        np.concatenate([batch.answers for batch in batches]),
        np.concatenate([batch.places + start for batch, start in zip(batches, starts, strict=False)]),
        np.concatenate([batch.pairs for batch in batches]),
        np.concatenate([batch.right for batch in batches]),
        batches[0].features,
    )


def gradients(network: Network, batch: Batch, random: np.random.Generator | None) -> dict[str, Floats]:
    """Of the batch's negative log likelihood; with `random`, under dropout."""
    spans, pairs = batch.spans.astype(np.float32), batch.pairs.astype(np.float32)
    vectors, features = np.hsplit(spans, [spans.shape[1] - batch.features])
    for inputs, share in (
        (vectors, VECTOR_DROPOUT),
        (features, FEATURE_DROPOUT),
        (pairs, FEATURE_DROPOUT),
    ):
        inputs *= _dropout(inputs, share, random)
    units = span_units(network, spans)
    kept = _dropout(units, UNIT_DROPOUT, random)
    units *= kept
    of_answers = special.expit(span_scores(network, units)) - batch.answers
    of_answers *= QUESTION_WEIGHT * (batch.answers >= 0)

    forward = pair_pass(network, units, batch.places, pairs)
    of_scores = _choice_slopes(forward.scores, batch)
    of_hidden = np.outer(of_scores, network["score"]) * (forward.units > 0)
    of_products = of_hidden @ network["pair"][: forward.factors_of_a.shape[1]].T
    of_a, of_m = (
        _summed(np.hstack([of_hidden, of_products * other]), places, len(units))
        for places, other in zip(batch.places.T, (forward.factors_of_m, forward.factors_of_a), strict=True)
    )
    of_units = (
        of_a @ network["antecedent"].T + of_m @ network["anaphor"].T + of_answers @ network["questions"].T
    )
    of_units *= kept * (units > 0)
    return {
        "span": spans.T @ of_units,
        "span_bias": of_units.sum(axis=0),
        "questions": units.T @ of_answers,
        "questions_bias": of_answers.sum(axis=0),
        "antecedent": units.T @ of_a,
        "anaphor": units.T @ of_m,
        "pair": forward.inputs.T @ of_hidden,
        "pair_bias": of_hidden.sum(axis=0),
        "score": of_scores @ forward.units,
        "score_bias": of_scores.sum(keepdims=True),
    }


def _choice_slopes(scores: Floats, batch: Batch) -> Floats:
    anaphors, odds = batch.places[:, 1], np.exp(np.clip(scores, -60, 60), dtype=np.float64)
    right_odds = odds * batch.right
    total, right_total = (np.bincount(anaphors, values)[anaphors] for values in (odds, right_odds))
    slopes = odds / (1 + total) - right_odds / np.maximum(right_total, 1e-30)
    # Slopes too small to matter would become denormal numbers, which are slow.
    return np.where(np.abs(slopes) < 1e-9, 0, slopes).astype(np.float32)


def _summed(rows: Floats, places: Ints, count: int) -> Floats:
    parts = (np.ones(len(places), np.float32), places, np.arange(len(places) + 1))
    return np.asarray(sparse.csc_array(parts, shape=(count, len(places))) @ rows)


def _dropout(values: Floats, share: float, random: np.random.Generator | None) -> Floats:
    if random is None:
        return np.ones_like(values)
    draws = np.frombuffer(random.bytes(values.size), np.uint8).reshape(values.shape)
    return (draws >= round(256 * share)) * np.float32(1 / (1 - share))
