"""A probe: one hidden layer over each span, and one over each pair. Its scores are log-odds."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from coref_logic.deep.encoding.tokens import Ints
from coref_logic.transformer.graph import Floats

Network = Mapping[str, Floats]
SPAN_QUESTIONS = ("likely_mention", "refers_back", "better_edges")
_SPAN_UNITS, _PAIR_UNITS, _PRODUCTS = 256, 96, 64


class PairPass(NamedTuple):
    """The scores, and the steps on the way that fitting needs."""

    scores: Floats
    units: Floats
    inputs: Floats
    factors_of_a: Floats
    factors_of_m: Floats


def shapes(span_inputs: int, pair_inputs: int) -> dict[str, tuple[int, ...]]:
    return {
        "span": (span_inputs, _SPAN_UNITS),
        "span_bias": (_SPAN_UNITS,),
        "questions": (_SPAN_UNITS, len(SPAN_QUESTIONS)),
        "questions_bias": (len(SPAN_QUESTIONS),),
        "antecedent": (_SPAN_UNITS, _PAIR_UNITS + _PRODUCTS),
        "anaphor": (_SPAN_UNITS, _PAIR_UNITS + _PRODUCTS),
        "pair": (_PRODUCTS + pair_inputs, _PAIR_UNITS),
        "pair_bias": (_PAIR_UNITS,),
        "score": (_PAIR_UNITS,),
        "score_bias": (1,),
    }


def span_units(network: Network, spans: Floats) -> Floats:
    return np.maximum(spans @ network["span"] + network["span_bias"], 0)


def span_scores(network: Network, units: Floats) -> Floats:
    """A column for each of `SPAN_QUESTIONS`."""
    return units @ network["questions"] + network["questions_bias"]


def pair_pass(network: Network, units: Floats, places: Ints, pairs: Floats) -> PairPass:
    """Scores each pair against "M is new", which scores zero. `places` holds its two rows of `units`."""
    of_a = (units @ network["antecedent"])[places[:, 0]]
    of_m = (units @ network["anaphor"])[places[:, 1]]
    factors = of_a[:, _PAIR_UNITS:], of_m[:, _PAIR_UNITS:]
    inputs = np.hstack([factors[0] * factors[1], pairs])
    hidden = inputs @ network["pair"]
    for term in (of_a[:, :_PAIR_UNITS], of_m[:, :_PAIR_UNITS], network["pair_bias"]):
        hidden += term
    np.maximum(hidden, 0, out=hidden)
    return PairPass(hidden @ network["score"] + network["score_bias"], hidden, inputs, *factors)
