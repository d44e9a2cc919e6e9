"""The one confidence: the chance that a link is right, and from those the chance that a name is."""

import heapq
import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self, cast

from coref_logic.errors import CorefError
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.logic import Constant
from coref_logic.resolution.answer import POINTS_PER_LOG_ODDS, Link, Sureness
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.heads import CONFIDENCE_POINTS, STANDS_ON
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.syntax import RuleFile

Evidence = dict[str, float]
Fit = Mapping[str, tuple[int, int]]
"""The points of each piece of evidence: on a third-person pronoun, and on any other mention."""

FIT_POINTS_PER_LOG_ODDS = 100
GLOSSES = {
    "base": "every link",
    "he_or_she": 'the mention is "he" or "she"',
    "it": 'the mention is "it"',
    "i": 'the mention is "I"',
    "we_or_you": 'the mention is "we" or "you"',
    "this": 'the mention is "this", "that" or their plural',
    "proper_name": "the mention is a name",
    "by_rule": "a link rule made it, and not votes",
    "figure": "times the log odds that this rule claims",
    "more_rules": "for each doubling of the link rules that agree",
    "backing": "for each 10 points of the votes on a rule's link",
    "opposition": "for each 10 points of the votes for another entity than the rule's",
    "share": "times the log odds of its entity's share of the votes",
    "points": "for each 10 points of its votes",
    "margin": "for each 10 points, up to 40, of its lead over other entities",
    "allies": "for each doubling of the entity's mentions that it could have taken",
    "rivals": "for each doubling of the pronoun's uses for others nearby",
    "distance": "for each doubling of the sentences that it spans",
    "forward": "the antecedent comes later",
    "other_turn": "its ends are in different turns of speech",
    "same_head": "both ends have one head",
    "same_name": "both are names, and the words of one are among the other's",
    "same_speaker": 'both are "I", in turns that have one speaker\'s label',
    "labelled_turn": 'the mention is "I", "we" or "you", in a turn with a speaker\'s label',
    "describes": "either end is a predicate or an apposition, which only describes",
    "to_pronoun": "the antecedent is a pronoun",
    "to_name": "the antecedent is a name",
    "to_people": '"they" has a person or a group as its antecedent',
    "subject_of_be": '"it" is the subject of "be"',
}
"""None of it names a rule, so a fit outlasts edits to the rules."""

_KINDS = {"he": "he_or_she", "she": "he_or_she", "we": "we_or_you", "you": "we_or_you"}
_KINDS |= {"it": "it", "i": "i", "this": "this", "these": "this"}
_NEARBY = 100  # spans on either side
_SURE = 0.995
_LINKS_COUNTED = 8


@dataclass(frozen=True, slots=True)
class Trust:
    """How far a ruleset's links are to be believed."""

    fit: Fit
    own_links: frozenset[str]
    """The link rules whose figure no fit may change: a user's, and a pack's, which no fit has seen."""

    @classmethod
    def of(cls, ruleset: Ruleset) -> Self:
        links = [rule for rule in ruleset.named.values() if rule.kind == "link"]
        packs = [unit for unit in ruleset.units if unit.name and any(f.stated(STANDS_ON) for f in unit.files)]
        in_packs = {rule.place for unit in packs for rule in unit.rules}
        fitted = {r.name for r in links if r.learned or (r.shipped and r.place not in in_packs)}
        own = (rule.name for rule in links if rule.name not in fitted or rule.weight is not None)
        return cls(read_fit(ruleset.files), frozenset(own))

    def judges(self, link: Link) -> bool:
        """Whether a fit has a say on the link."""
        return link.kind == "votes" or (link.kind == "link" and link.rules[0] not in self.own_links)


def read_fit(files: Sequence[RuleFile]) -> Fit:
    """That of the last file to have one, so that added files use their base's."""
    fit = {}
    for row in next(filter(None, (file.stated(CONFIDENCE_POINTS) for file in reversed(files))), ()):
        evidence, on_third_person, on_others = cast(tuple[Constant, int, int], row.arguments)
        if evidence.name not in GLOSSES:
            advice = did_you_mean(evidence.name, GLOSSES, "fit it again with `coref-logic calibrate`")
            raise CorefError(f"{row.place}: there is no evidence `{evidence.name}`; {advice}")
        fit[evidence.name] = on_third_person, on_others
    return fit


class Witness:
    """Gives the evidence on one document's links."""

    def __init__(self, analysis: Analysis, first_mention: Mapping[int, int]) -> None:
        self._analysis, self._entity = analysis, first_mention
        self._by_family: dict[str, list[int]] = defaultdict(list)
        for mention in sorted(first_mention):
            if family := analysis.attributes[mention - 1].family:
                self._by_family[family].append(mention)

    def chance(self, mention: int, link: Link, fit: Fit) -> float:
        """What the link claims, if there is no fit or it is a rule's link to a label, which corpora lack."""
        head = self._analysis.phrases[link.antecedents[0] - 1].head
        if not fit or (link.kind == "link" and self._analysis.parse.dep[head] == SPEAKER_LABEL):
            return self._claim(mention, link)
        column, evidence = not self.is_third_person(mention), self.evidence(mention, link)
        total = sum(value * fit[name][column] for name, value in evidence.items() if name in fit)
        return (1 + math.tanh(total / FIT_POINTS_PER_LOG_ODDS / 2)) / 2

    def is_third_person(self, mention: int) -> bool:
        return self._analysis.attributes[mention - 1].family in ("he", "she", "it", "they")

    def evidence(self, mention: int, link: Link) -> Evidence:
        return self._of_choice(mention, link) | self._of_pair(link.antecedents[0], mention)

    def _claim(self, mention: int, link: Link) -> float:
        """A rule's figure; for votes, the entity's share of a softmax over the options and "new"."""
        if link.kind == "link":
            return as_chance(link.options[link.antecedents[0]].figure)
        votes = {other: figure for other, (tier, figure) in link.options.items() if not tier}
        top = max(votes.values())
        odds = {other: math.exp((figure - top) / POINTS_PER_LOG_ODDS) for other, figure in votes.items()}
        own = sum(value for other, value in odds.items() if self._entity[other] == self._entity[mention])
        return own / (sum(odds.values()) + math.exp(-top / POINTS_PER_LOG_ODDS))

    def _of_choice(self, mention: int, link: Link) -> Evidence:
        entity, claim = self._entity, _log_odds(self._claim(mention, link))
        others = [option for other, option in link.options.items() if entity[other] != entity[mention]]
        rival = max((figure for tier, figure in others if not tier), default=0)
        alike = self._by_family.get(self._analysis.attributes[mention - 1].family or "", [])
        nearby = alike[bisect_left(alike, mention - _NEARBY) : bisect_left(alike, mention + _NEARBY)]
        evidence = {
            "allies": math.log2(len(link.options) - len(others)),
            "rivals": math.log2(1 + sum(entity[other] != entity[mention] for other in nearby)),
        }
        if link.kind == "votes":
            lead = link.points - rival
            return evidence | {"share": claim, "points": _tens(link.points), "margin": _tens(lead, -20, 40)}
        return evidence | {
            "by_rule": 1,
            "figure": claim,
            "more_rules": math.log2(len(link.rules)),
            "backing": _tens(link.points),
            "opposition": _tens(rival),
        }

    def _of_pair(self, antecedent: int, mention: int) -> Evidence:
        analysis, parse = self._analysis, self._analysis.parse
        there, here = analysis.phrases[antecedent - 1], analysis.phrases[mention - 1]
        theirs, own = analysis.attributes[antecedent - 1], analysis.attributes[mention - 1]
        fewer, more = sorted((set(each.name.words if each.name else ()) for each in (theirs, own)), key=len)
        label, own_label = (parse.speaker[parse.sentence[each.head]] for each in (there, here))
        roles = [analysis.positions[end - 1].role for end in (antecedent, mention)]
        kind = "proper_name" if here.kind == "name" else _KINDS.get(own.family or "", "base")
        return {
            "base": 1,
            kind: 1,
            "distance": math.log2(1 + abs(parse.sentence[here.head] - parse.sentence[there.head])),
            "forward": antecedent > mention,
            "other_turn": analysis.voices[antecedent - 1].turn != analysis.voices[mention - 1].turn,
            "same_head": theirs.lemma == own.lemma,
            "same_name": bool(fewer) and fewer <= more,
            "same_speaker": own.family == theirs.family == "i" and label is not None and label == own_label,
            "labelled_turn": own.family in ("i", "we", "you") and own_label is not None,
            "describes": "predicate" in roles or "apposition" in roles,
            "to_pronoun": there.kind == "pronoun",
            "to_name": there.kind == "name",
            "to_people": own.family == "they" and theirs.category in ("person", "group", "organization"),
            "subject_of_be": own.family == "it" and parse.lemma[parse.head[here.head]] == "be",
        }


def as_chance(figure: int) -> float:
    return min(max(figure, 0), 100) / 100


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _SURE), _SURE)
    return math.log(chance / (1 - chance))


def _tens(points: int, least: int = -30, most: int = 80) -> float:
    return min(max(points, least), most) / 10


def name_sureness(
    bearers: Sequence[int], links: Mapping[int, Link], ties: Iterable[tuple[int, int]], split: Link | None
) -> dict[int, Sureness]:
    """For each mention of one entity, by its surest way to a use of the name (Dijkstra's search).

    The links of a chain tend to stand or fall together, so their product would be too gloomy. The weakest
    counts in full, the next weakest by half, the next by a third, and so on. A group that is named
    after its members has the name by their `split` link.
    """
    steps: dict[int, list[tuple[int, tuple[Sureness, ...]]]] = defaultdict(list)
    for one, other in ties:
        steps[one].append((other, ()))
    for mention, link in links.items():
        if link.kind in ("link", "votes"):
            step = (Sureness(link.confidence, mention),)
            steps[mention].append((link.antecedents[0], step))
            steps[link.antecedents[0]].append((mention, step))
    found: dict[int, Sureness] = {}
    waiting = [(-1.0, bearer, list[Sureness]()) for bearer in sorted(bearers)]
    if split:
        waiting = [(-split.confidence, bearers[0], [Sureness(split.confidence, bearers[0])])]
    while waiting:
        doubt, mention, way = heapq.heappop(waiting)
        if mention in found:
            continue
        found[mention] = Sureness(round(-doubt, 3), way[0].weakest if way else None)
        for other, crossed in steps[mention]:
            if other not in found:
                further = sorted([*way, *crossed])[:_LINKS_COUNTED]
                chance = math.prod(each.confidence ** (1 / rank) for rank, each in enumerate(further, 1))
                heapq.heappush(waiting, (-float(chance), other, further))
    return found
