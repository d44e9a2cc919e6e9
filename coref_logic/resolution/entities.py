"""Reads the engine's answer as entities. It makes no link of its own."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from coref_logic.document import Document, Entity, Mention
from coref_logic.errors import CorefError
from coref_logic.extraction.analysis import Analysis
from coref_logic.logic import Constant, Facts, Row, Signature
from coref_logic.resolution.quotations import ATTRIBUTION
from coref_logic.ruleset.heads import ANTECEDENT as ANTECEDENT
from coref_logic.ruleset.heads import ENTITY as ENTITY

CONTRADICTION = ("contradiction", 2)
REASON = ("reason", 3)
LINKABLE = ("linkable", 3)
HAS_LINK = ("has_link", 1)
STATED_NAME = ("stated_name", 2)
SECOND_OPTION = ("second_option", 4)
TIED = ("tied", 2)
SPLIT_ANTECEDENT = ("split_antecedent", 4)
ANSWER: tuple[Signature, ...] = (
    ENTITY,
    ANTECEDENT,
    SPLIT_ANTECEDENT,
    CONTRADICTION,
    REASON,
    LINKABLE,
    HAS_LINK,
    SECOND_OPTION,
    STATED_NAME,
    TIED,
    *ATTRIBUTION,
)

POINTS_PER_LOG_ODDS = 10
"""Ten more points make a pair e times as likely. The ranker learns its weights on this scale."""


class Split(NamedTuple):
    """A plural's antecedents. It is as sure as the least sure of them."""

    antecedents: tuple[int, ...]
    rules: tuple[str, ...]
    confidence: float


def read_splits(answer: Facts) -> dict[int, Split]:
    figures: dict[int, dict[int, int]] = defaultdict(dict)
    rules: dict[int, dict[str, None]] = defaultdict(dict)
    rows = cast(list[tuple[Constant, int, int, int]], answer[SPLIT_ANTECEDENT])
    for name, figure, antecedent, mention in sorted(rows, key=lambda row: (-row[1], row[0].name)):
        figures[mention].setdefault(antecedent, min(max(figure, 0), 100))
        rules[mention][name.name] = None
    return {m: Split(tuple(sorted(f)), tuple(rules[m]), min(f.values()) / 100) for m, f in figures.items()}


def clusters(rows: Sequence[Row]) -> list[list[int]]:
    """The rows of `entity/2` as lists of span numbers, in the order of the text."""
    members: dict[int, list[int]] = defaultdict(list)
    for mention, entity in sorted(_numbers(rows)):
        members[entity].append(mention)
    return list(members.values())


def read_entities(
    document: Document, analysis: Analysis, answer: Facts, *, singletons: bool
) -> tuple[tuple[Entity, ...], dict[int, str]]:
    """The entities, and the names that corrections give them by id."""
    _refuse_contradictions(document, analysis, answer[CONTRADICTION])
    antecedents = {mention: antecedent for antecedent, mention in _numbers(answer[ANTECEDENT])}
    confidences = _confidences(answer, antecedents)
    reasons: dict[int, list[str]] = defaultdict(list)
    for mention, name, _ in sorted(
        cast(list[tuple[int, Constant, int]], answer[REASON]), key=_strongest_first
    ):
        reasons[mention].append(name.name)

    splits = read_splits(answer)
    grouped = {*splits, *(antecedent for split in splits.values() for antecedent in split.antecedents)}

    def linked(number: int) -> Mention:
        mention = analysis.mention(number, document.text)
        if number in splits:
            return replace(mention, rules=splits[number].rules, confidence=splits[number].confidence)
        if number not in antecedents:
            return mention
        return replace(
            mention,
            antecedent=analysis.span(antecedents[number]),
            rules=tuple(dict.fromkeys(reasons[number])),
            confidence=confidences[number],
        )

    stated = dict(sorted(cast(list[tuple[int, str]], answer[STATED_NAME]), reverse=True))
    entities: list[Entity] = []
    ids: dict[int, int] = {}
    names = {}
    for members in clusters(answer[ENTITY]):
        # A verb is a mention only when something refers to it.
        counts = len(members) > 1 or (singletons and analysis.phrases[members[0] - 1].kind != "event")
        if counts or members[0] in grouped:
            ids |= dict.fromkeys(grouped.intersection(members), id := len(entities) + 1)
            # The rules see to it that a group's members start before it does.
            parts = {ids[a] for m in members if m in splits for a in splits[m].antecedents}
            mentions, kind = tuple(map(linked, members)), _type(analysis, members)
            entities.append(Entity(id, mentions, "", kind, tuple(sorted(parts)), auxiliary=not counts))
            if given := [stated[member] for member in members if member in stated]:
                names[len(entities)] = given[0]
    return tuple(entities), names


def _numbers(rows: Sequence[Row]) -> Sequence[tuple[int, ...]]:
    return cast(Sequence[tuple[int, ...]], rows)


def _strongest_first(reason: tuple[int, Constant, int]) -> tuple[int, str]:
    return -reason[2], reason[1].name


def _confidences(answer: Facts, antecedents: Mapping[int, int]) -> dict[int, float]:
    """A link's own figure; for votes, the entity's share of a softmax over the linkable pairs and "new"."""
    entity = dict(cast(list[tuple[int, int]], answer[ENTITY]))
    by_link = {mention for (mention,) in _numbers(answer[HAS_LINK])}
    options: dict[int, dict[int, int]] = defaultdict(dict)
    fallen: dict[int, dict[int, int]] = defaultdict(dict)
    for antecedent, mention, figure in sorted(_numbers(answer[LINKABLE])):
        options[mention][antecedent] = figure
    for antecedent, mention, tier, figure in _numbers(answer[SECOND_OPTION]):
        if antecedents[mention] not in options[mention]:  # It fell back on a lower kind of rule.
            fallen[mention][antecedent] = figure
            if not tier:
                by_link.discard(mention)
    options |= fallen
    confidences = {}
    for mention, antecedent in antecedents.items():
        figures = options[mention]
        if mention in by_link:
            confidences[mention] = min(max(figures[antecedent], 0), 100) / 100
            continue
        top = max(figures.values())
        odds = {other: math.exp((figure - top) / POINTS_PER_LOG_ODDS) for other, figure in figures.items()}
        own = sum(value for other, value in odds.items() if entity[other] == entity[mention])
        confidences[mention] = round(own / (sum(odds.values()) + math.exp(-top / POINTS_PER_LOG_ODDS)), 3)
    return confidences


def _type(analysis: Analysis, members: Sequence[int]) -> str | None:
    """The category that most of its mentions have."""
    categories = [category for m in members if (category := analysis.attributes[m - 1].category)]
    return max(dict.fromkeys(categories), key=categories.count, default=None)


def _refuse_contradictions(document: Document, analysis: Analysis, rows: Sequence[Row]) -> None:
    def shown(number: int) -> str:
        start, end = analysis.span(number)
        return f'"{" ".join(document.text[start:end].split())}" ({start}-{end})'

    if pairs := sorted({tuple(sorted(pair)) for pair in _numbers(rows)}):
        more = f", and {len(pairs) - 1} more such pairs" if len(pairs) > 1 else ""
        raise CorefError(
            f"{document.place}: the constraints contradict each other: must_link joins "
            f"{shown(pairs[0][0])} and {shown(pairs[0][1])}, which cannot_link keeps apart{more}; "
            "remove or narrow one of them"
        )
