"""Scorecards: for each kind of mention, a few votes of one condition each, under one limit for all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from coref_logic.learning.ranker.conjunctions import Tests
from coref_logic.learning.ranker.rule_ranker import RuleRanker, Vote, VoteModel
from coref_logic.learning.ranker.softmax import Choices
from coref_logic.learning.tables.builder import Table
from coref_logic.learning.tables.features import Feature
from coref_logic.learning.tables.sampling import anaphor_numbers
from coref_logic.resolution.entities import POINTS_PER_LOG_ODDS
from coref_logic.ruleset.parsing import parse_atoms

_ROUNDS = 6
_PENALTY = 2.0
_MARGIN = 15
"""Points by which a right pair should lead. It draws the votes to the pairs that are hard to tell."""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    """Starts the names of its votes."""
    title: str
    kind: Feature
    stake: float
    """What a gain in likelihood is worth here: most links of "I" are right whichever "I" they go to."""


def _card(name: str, title: str, kind: str, stake: float = 1.0) -> Card:
    return Card(name, title, Feature(f"card {name}", tuple(parse_atoms(kind, name))), stake)


CARDS = (
    _card("speech", '"I", "we" and "you"', "speech_pronoun(M)", 0.4),
    _card("he", '"he" and "she"', "he_or_she(M)", 1.3),
    _card("it", '"it"', "family(M, it)"),
    _card("they", '"they"', "family(M, they)"),
    _card("this", '"this" and "that"', "demonstrative_pronoun(M)"),
    _card("name", "Names", "proper_name(M)", 1.2),
    _card("definite", "Definite phrases", "definite(M)", 1.4),
    _card("noun", "Other noun phrases", "indefinite(M)"),
)


def learn_scorecards(
    table: Table,
    features: Sequence[Feature],
    limit: int,
    seed: int,
    advance: Callable[[int], None] = lambda _: None,
) -> dict[Card, list[Vote]]:
    """Each card's votes, of which the first has no condition. A kind that is never linked gets no card."""
    kinds = {card: table.features[card.kind.name].to_numpy() for card in CARDS}
    # A vote should read as a reason, so a shipped feature is offered only where it states its leaning.
    leanings = {feature.name: feature.leans for feature in features if feature.leans or feature.is_users}
    table = Table(table.rows, table.features[list(leanings)])
    models = {}
    for card, holds in kinds.items():
        if table.rows["coreferent"][holds].any():
            models[card] = _grown(table[holds], leanings, seed)
        advance(1)
    while sum(len(model.rules) for model in models.values()) > limit:
        card = min(models, key=lambda card: models[card].worths()[1:].min(initial=np.inf) * card.stake)
        if len(models[card].rules) == 1:
            del models[card]
        else:
            models[card].prune(len(models[card].rules) - 1)
    return {card: model.votes() for card, model in models.items()}


def _grown(table: Table, leanings: Mapping[str, int], seed: int) -> VoteModel:
    choices = Choices.of(anaphor_numbers(table.rows), table.rows["coreferent"].to_numpy())
    signs = _signs(table.features, choices, leanings)
    settings = RuleRanker(max_conditions=1, penalty=_PENALTY, least_gain=1.0, leanings=signs)
    tests = Tests(table.features[list(signs)], denials=False)
    model = VoteModel(
        settings,
        tests,
        choices,
        (table.rows["points"].to_numpy() - _MARGIN * choices.right) / POINTS_PER_LOG_ODDS,
    )
    random = np.random.default_rng(seed)
    for _ in range(_ROUNDS):
        grew = model.grow(random)
        model.prune(len(model.rules))
        if not grew:
            break
    return model


def _signs(features: pd.DataFrame, choices: Choices, leanings: Mapping[str, int]) -> dict[str, int]:
    """The sign that each column has by itself. One that contradicts its stated leaning is left out."""
    settings = RuleRanker(penalty=_PENALTY)
    slope = VoteModel(settings, Tests(features[[]]), choices, np.zeros(len(features))).slope
    signs = {}
    for name, cells in features.items():
        stated = int(np.sign(leanings[str(name)]))
        is_flag = pd.api.types.is_bool_dtype(cells)
        alone = stated if stated and not is_flag else int(np.sign(slope @ cells.to_numpy(float, na_value=0)))
        if alone and alone * stated >= 0:
            signs[str(name)] = 2 * alone
    return signs
