"""Scorecards: for each kind of mention, a few votes of one condition each, under one limit for all."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

import numpy as np

from coref_logic.learning.ranker.conjunctions import Tests
from coref_logic.learning.ranker.rule_ranker import RuleRanker, Vote, VoteModel
from coref_logic.learning.ranker.softmax import Choices
from coref_logic.learning.tables.builder import Table
from coref_logic.learning.tables.features import Feature
from coref_logic.learning.tables.sampling import anaphor_numbers
from coref_logic.resolution.answer import POINTS_PER_LOG_ODDS
from coref_logic.ruleset.parsing import parse_atoms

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
    table: Table, features: Sequence[Feature], limit: int, advance: Callable[[int], None] = lambda _: None
) -> dict[Card, list[Vote]]:
    """Each card's votes, of which the first has no condition. A kind that is never linked gets no card."""
    kinds = {card: table.features[card.kind.name].to_numpy() for card in CARDS}
    # A vote should read as a reason, so a shipped feature is offered only where it states its leaning.
    offered = [feature for feature in features if feature.on_cards and (feature.leans or feature.is_users)]
    table = Table(table.rows, table.features[[feature.name for feature in offered]])
    models = {}
    for card, holds in kinds.items():
        if table.rows["coreferent"][holds].any():
            models[card] = _fitted(table[holds], offered)
        advance(1)
    while (excess := sum(len(model.rules) for model in models.values()) - limit) > 0:
        worths = [
            (worth * card.stake, card) for card, model in models.items() for worth in model.worths()[1:]
        ]
        # Half at a time, since a vote's worth changes when its neighbours go.
        weakest = Counter(card for _, card in sorted(worths, key=itemgetter(0))[: (excess + 1) // 2])
        for card, count in weakest.items():
            models[card].prune(len(models[card].rules) - count)
        if not weakest:
            models.popitem()
    return {card: model.votes() for card, model in models.items()}


def antecedent_choices(table: Table) -> Choices:
    return Choices.of(anaphor_numbers(table.rows), table.rows["coreferent"].to_numpy())


def _fitted(table: Table, features: Sequence[Feature]) -> VoteModel:
    """Starts from one test of each feature, and drops those that the others make needless or turn round."""
    choices = antecedent_choices(table)
    tests = Tests(table.features, denials=False, graded=[f.name for f in features if f.graded])
    offset = (table.rows["points"].to_numpy() - _MARGIN * choices.right) / POINTS_PER_LOG_ODDS
    settings = RuleRanker(max_conditions=1, penalty=_PENALTY, least_gain=1.0)
    best = _best_tests(VoteModel(settings, tests, choices, offset), {f.name: f.leans for f in features})
    leanings = {tests.tests[number].column: 2 * sign for number, sign in best.items()}
    model = VoteModel(replace(settings, leanings=leanings), tests, choices, offset)
    model.add([(number,) for number in best])
    model.prune(len(model.rules))
    return model


def _best_tests(model: VoteModel, leanings: Mapping[str, int]) -> dict[int, int]:
    """Each column's most telling test, with the sign that the column has by itself, unless it denies that."""
    found = []
    for number, test in enumerate(model.tests.tests):
        rows = model.tests.rows((number,))
        slope = model.slope[rows] @ model.tests.values((number,), rows)
        sign = int(np.sign(slope)) * (-1 if test.operator == "<=" else 1)
        if sign and sign * leanings[test.column] >= 0:
            found.append((slope**2 / (model.probability[rows].sum() + _PENALTY), test.column, number, sign))
    return dict(sorted({column: (number, sign) for _, column, number, sign in sorted(found)}.values()))
