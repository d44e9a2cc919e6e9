"""What speaks for a link, and for the name at the end of a path of links. None of it names a rule."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.empty_it import empty_it
from coref_logic.logic import Facts
from coref_logic.resolution.entities import ENTITY, HAS_LINK, LINKABLE, POINTS_PER_LOG_ODDS

Evidence = dict[str, float]

_KINDS = {
    "he_or_she": 'is "he" or "she"',
    "it": 'is "it"',
    "i": 'is "I"',
    "we_or_you": 'is "we" or "you"',
    "this": 'is "this", "that" or their plural',
    "proper_name": "is a name",
}
GLOSSES = {
    "link.base": "every link",
    **{f"link.{kind}": f"the mention {gloss}" for kind, gloss in _KINDS.items()},
    "link.by_rule": "a link rule made it, and not votes",
    "link.figure": "times the log odds that this rule claims",
    "link.share": "times the log odds of its entity's share of the votes",
    "link.points": "for each 10 points of its votes",
    "link.margin": "for each 10 points, up to 40, of its lead over other entities",
    "link.distance": "for each doubling of the sentences that it spans",
    "link.forward": "the antecedent comes later",
    "link.same_head": "both ends have one head",
    "link.same_name": "both are names, and the words of one are among the other's",
    "link.same_speaker": 'both are "I", in turns that have one speaker\'s label',
    "link.to_pronoun": "the antecedent is a pronoun",
    "link.to_name": "the antecedent is a name",
    "link.to_people": '"they" has a person or a group as its antecedent',
    "link.subject_of_be": '"it" is the subject of "be"',
    "name.base": "every name",
    **{f"name.{kind}": f"the mention {gloss}" for kind, gloss in _KINDS.items()},
    "name.path": "times the log odds that the links on the way lead to the name",
    "name.steps": "for each doubling of the links on the way",
    "name.uses": "for each doubling, up to 8, of the uses of the name",
    "name.other_nouns": "for each doubling, up to 8, of the entity's head nouns",
    "name.rivals": "for each doubling of the pronoun's uses for others nearby",
    "name.later": "the name is first used after the mention",
    "name.modifier": "the name only ever modifies a noun",
    "name.empty_it": '"it" stands where that often refers to nothing',
}
_FAMILIES = {"he": "he_or_she", "she": "he_or_she", "it": "it", "i": "i", "this": "this", "these": "this"}
_FAMILIES |= {"we": "we_or_you", "you": "we_or_you"}
_NEARBY = 100  # spans on either side
_SURE = 0.995


@dataclass(frozen=True, slots=True)
class NameUse:
    """How an entity's name is used."""

    bearers: Sequence[int]
    """The mentions that have it."""
    head_nouns: int
    only_modifies: bool


class Witness:
    """Gives the evidence on one document's mentions."""

    def __init__(self, analysis: Analysis, answer: Facts) -> None:
        self._analysis, self._answer = analysis, answer
        self._entity = dict(cast(list[tuple[int, int]], answer[ENTITY]))
        self._by_rule = {mention for (mention,) in answer[HAS_LINK]}

    def is_third_person(self, mention: int) -> bool:
        return self._analysis.attributes[mention - 1].family in ("he", "she", "it", "they")

    def of_link(self, antecedent: int, mention: int, claimed: float) -> Evidence:
        """`claimed` is the link's `Mention.confidence`."""
        analysis, parse, entity = self._analysis, self._analysis.parse, self._entity
        there, here = analysis.phrases[antecedent - 1], analysis.phrases[mention - 1]
        theirs, own = analysis.attributes[antecedent - 1], analysis.attributes[mention - 1]
        words = [set(each.name.words if each.name else ()) for each in (theirs, own)]
        speakers = {parse.speaker[parse.sentence[each.head]] for each in (there, here)}
        evidence = {
            **self._kind("link", mention),
            "link.distance": math.log2(1 + abs(parse.sentence[here.head] - parse.sentence[there.head])),
            "link.forward": antecedent > mention,
            "link.same_head": theirs.lemma == own.lemma,
            "link.same_name": bool(words[0] and words[1]) and (words[0] <= words[1] or words[1] <= words[0]),
            "link.same_speaker": own.family == theirs.family == "i"
            and len(speakers) == 1
            and None not in speakers,
            "link.to_pronoun": there.kind == "pronoun",
            "link.to_name": there.kind == "name",
            "link.to_people": own.family == "they" and theirs.category in ("person", "group", "organization"),
            "link.subject_of_be": own.family == "it" and parse.lemma[parse.head[here.head]] == "be",
        }
        figures = self._figures[mention]
        if mention in self._by_rule and antecedent in figures:
            return evidence | {"link.by_rule": 1, "link.figure": log_odds(claimed)}
        points = 0 if mention in self._by_rule else figures.get(antecedent, 0)
        rival = max((n for other, n in figures.items() if entity[other] != entity[mention]), default=0)
        return evidence | {
            "link.share": log_odds(claimed),
            "link.points": min(points, 80) / POINTS_PER_LOG_ODDS,
            "link.margin": max(min(points - rival, 40), -20) / POINTS_PER_LOG_ODDS,
        }

    def of_name(self, mention: int, use: NameUse, chance: float, steps: int) -> Evidence:
        """For a path of `steps` links, which lead to the name by that `chance`."""
        analysis = self._analysis
        family = analysis.attributes[mention - 1].family
        alike = self._by_family[family] if family else []
        nearby = alike[bisect_left(alike, mention - _NEARBY) : bisect_left(alike, mention + _NEARBY)]
        rivals = sum(self._entity[other] != self._entity[mention] for other in nearby)
        return {
            **self._kind("name", mention),
            "name.path": log_odds(chance),
            "name.steps": math.log2(min(steps, 8)),
            "name.uses": math.log2(min(len(use.bearers), 8)),
            "name.other_nouns": math.log2(min(max(use.head_nouns, 1), 8)),
            "name.rivals": math.log2(1 + rivals),
            "name.later": mention < use.bearers[0],
            "name.modifier": use.only_modifies,
            "name.empty_it": empty_it(analysis.parse, analysis.phrases[mention - 1].head) is not None,
        }

    def _kind(self, card: str, mention: int) -> Evidence:
        """Common nouns and "they" have the base alone."""
        is_name = self._analysis.phrases[mention - 1].kind == "name"
        kind = (
            "proper_name" if is_name else _FAMILIES.get(self._analysis.attributes[mention - 1].family or "")
        )
        return {f"{card}.base": 1, f"{card}.{kind}": 1} if kind else {f"{card}.base": 1}

    @cached_property
    def _figures(self) -> dict[int, dict[int, int]]:
        figures: dict[int, dict[int, int]] = defaultdict(dict)
        for antecedent, mention, figure in cast(list[tuple[int, int, int]], self._answer[LINKABLE]):
            figures[mention][antecedent] = figure
        return figures

    @cached_property
    def _by_family(self) -> dict[str | None, list[int]]:
        mentions = defaultdict(list)
        for mention in sorted(self._entity):
            mentions[self._analysis.attributes[mention - 1].family].append(mention)
        return mentions


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _SURE), _SURE)
    return math.log(chance / (1 - chance))
