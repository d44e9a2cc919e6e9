"""Fits one probe with AdamW: a softmax over each mention's candidates and "new", and the span questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from coref_logic.deep.encoder import Ints
from coref_logic.deep.graph import Floats
from coref_logic.deep.network import Network, pair_pass, shapes, span_scores, span_units

EPOCHS = 14
_ANSWERS_IN_STEP = 256
_RATE, _DECAY = 3e-3, 0.2
# The vectors tell each training span from all others, and the cues do not.
_VECTOR_DROPOUT, _CUE_DROPOUT, _UNIT_DROPOUT = 0.65, 0.1, 0.25
QUESTION_WEIGHT = 0.5


@dataclass(frozen=True)
class Lesson:
    """Some spans and pairs of one document, with their labels."""

    spans: NDArray[np.float16]
    answers: NDArray[np.int8]
    """For each span and question 1, 0, or -1 where it is not asked."""
    places: Ints
    """Each pair's rows of `spans`."""
    pairs: NDArray[np.float16]
    right: NDArray[np.bool_]
    cues: int = 0
    """How many of a span's last inputs are cues."""


def fit_network(
    lessons: Sequence[Lesson], random: np.random.Generator, advance: Callable[[int], None]
) -> Network:
    network = initial_network(lessons[0].spans.shape[1], lessons[0].pairs.shape[1], random)
    means, squares = ({name: np.zeros_like(values) for name, values in network.items()} for _ in range(2))
    spans = sum(len(lesson.spans) for lesson in lessons)
    batches = min(len(lessons), max(8, spans // (2 * _ANSWERS_IN_STEP)))
    step, steps = 0, EPOCHS * batches
    for _ in range(EPOCHS):
        for batch in np.array_split(random.permutation(len(lessons)), batches):
            step += 1
            rate = _RATE * min(20 * step / steps, 1 - (step - 1) / steps)
            size = rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
            for name, slope in gradients(network, joined([lessons[i] for i in batch]), random).items():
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


def joined(lessons: Sequence[Lesson]) -> Lesson:
    starts = np.cumsum([0, *(len(lesson.spans) for lesson in lessons)])
    return Lesson(
        np.concatenate([lesson.spans for lesson in lessons]),
        np.concatenate([lesson.answers for lesson in lessons]),
        np.concatenate([lesson.places + start for lesson, start in zip(lessons, starts, strict=False)]),
        np.concatenate([lesson.pairs for lesson in lessons]),
        np.concatenate([lesson.right for lesson in lessons]),
        lessons[0].cues,
    )


def gradients(network: Network, lesson: Lesson, random: np.random.Generator | None) -> dict[str, Floats]:
    """Of the lesson's negative log likelihood; with `random`, under dropout."""
    spans, pairs = lesson.spans.astype(np.float32), lesson.pairs.astype(np.float32)
    vectors, cues = np.hsplit(spans, [spans.shape[1] - lesson.cues])
    for inputs, share in ((vectors, _VECTOR_DROPOUT), (cues, _CUE_DROPOUT), (pairs, _CUE_DROPOUT)):
        inputs *= _dropout(inputs, share, random)
    units = span_units(network, spans)
    kept = _dropout(units, _UNIT_DROPOUT, random)
    units *= kept
    of_answers = special.expit(span_scores(network, units)) - lesson.answers
    of_answers *= QUESTION_WEIGHT * (lesson.answers >= 0)

    forward = pair_pass(network, units, lesson.places, pairs)
    of_scores = _choice_slopes(forward.scores, lesson)
    of_hidden = np.outer(of_scores, network["score"]) * (forward.units > 0)
    of_products = of_hidden @ network["pair"][: forward.factors_of_a.shape[1]].T
    of_a, of_m = (
        _summed(np.hstack([of_hidden, of_products * other]), places, len(units))
        for places, other in zip(lesson.places.T, (forward.factors_of_m, forward.factors_of_a), strict=True)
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


def _choice_slopes(scores: Floats, lesson: Lesson) -> Floats:
    anaphors, odds = lesson.places[:, 1], np.exp(np.clip(scores, -60, 60), dtype=np.float64)
    right_odds = odds * lesson.right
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
