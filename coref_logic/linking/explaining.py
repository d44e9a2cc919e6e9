"""Says why two names of a collection are one entity's, or are not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from coref_logic.linking.decisions import Decisions
from coref_logic.logic import Compound, Constant, Value
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.phrasebook import stated_reason
from coref_logic.ruleset.gloss import gloss_body, gloss_term, listed
from coref_logic.ruleset.parsing import parse_atoms
from coref_logic.ruleset.syntax import Variable

_MOST_RIVALS = 4


class Asked(NamedTuple):
    phrase: str
    profile: int
    entity: str
    """Its id."""


def explain_pair(decisions: Decisions, one: Asked, other: Asked) -> list[Note]:
    inquiry = _Inquiry(decisions, *sorted((one.profile, other.profile)))
    aliases = [
        Note("reason", f'A document uses "{each.phrase}" for {inquiry.label(each.profile)}.')
        for each in (one, other)
        if not decisions.register.is_fullest(each.phrase, each.profile)
    ]
    both = f'"{one.phrase}" and "{other.phrase}"'
    if one.entity == other.entity:
        return [Note("joined", f"{both} are one entity, {one.entity}.", (*aliases, *inquiry.path()))]
    return [Note("apart", f"{both} are two entities.", (*aliases, *inquiry.obstacles()))]


class _Inquiry:
    def __init__(self, decisions: Decisions, fuller: int, shorter: int) -> None:
        self._decisions, self._pair = decisions, (fuller, shorter)
        facts = {
            **decisions.register.facts(decisions.corrections),
            ("asked", 2): [self._pair] * (fuller < shorter),
        }
        self._answer = decisions.columns.open(facts)

    def label(self, number: int) -> str:
        """With what tells it from its namesakes."""
        profile, tally = self._decisions.register.profiles[number], self._decisions.register.tallies[number]
        where = f"row {tally.row.place}" if tally.row else tally.document and f"in {tally.document}"
        kind = "" if profile.type == "person" else profile.type
        marks = ", ".join(
            filter(None, (kind, profile.gender, profile.occupation, profile.place.title(), where))
        )
        return f'"{tally.shown}"' + f" ({marks})" * bool(marks)

    def path(self) -> Iterator[Note]:
        ups = [self._way_up(number) for number in self._pair]
        if self._pair[0] == self._pair[1]:
            yield Note("reason", "They have one name, and nothing tells them apart.")
        meeting = next(number for number in ups[0] if number in ups[1])
        for up in ups:
            for shorter, fuller in pairwise(up[: up.index(meeting) + 1]):
                ties = self._ask("tie(Name, X, Y)", Y=shorter) or self._ask("tie(Name, X, Y)", X=shorter)
                is_tied = not self._ask("group(M, M)", M=shorter)
                why = [self._rule(ties[0]["Name"])] if is_tied else self._votes(fuller, shorter)
                yield Note("link", f"{self.label(shorter)} joins {self.label(fuller)}:", tuple(why))

    def obstacles(self) -> Iterator[Note]:
        fuller, shorter = self._pair
        clashes = {found["Name"]: found for found in self._clashes()}
        for name, found in clashes.items():
            values = f"{gloss_term(found['V'])} against {gloss_term(found['Other'])}"
            is_told = isinstance(name, Constant) and name.name.startswith("one_")
            yield self._rule(name, f" Here: {values}." * is_told)
        for found in self._ask("objection(Name, A, M)", A=fuller, M=shorter):
            if found["Name"] not in clashes:
                yield self._rule(found["Name"])
        for number in dict.fromkeys((shorter, fuller)):
            yield from self._doubts(number)
        if fuller < shorter:
            votes = tuple(self._votes(fuller, shorter))
            total = sum(vote.figure or 0 for vote in votes)
            text = f"{self.label(shorter)} has {total} points for {self.label(fuller)}"
            if total > 0 and (rival := self._ask("joins(P, M)", M=shorter)):
                text += f", but joins {self.label(rival[0]['P'])}"
            yield Note(
                "points", f"{text}:" if votes else "No rule relates the two names.", votes, figure=total
            )

    def _clashes(self) -> Iterator[dict[str, Any]]:
        """Between any two profiles of the two entities."""
        question = "entity(X, E), bears(Name, X, Kind, V)"
        ours, theirs = (self._ask(question, E=self._decisions.first[number]) for number in self._pair)
        values = {(found["Name"], found["Kind"]): found["V"] for found in theirs}
        for found in ours:
            if (other := values.get((found["Name"], found["Kind"]), found["V"])) != found["V"]:
                yield found | {"Other": other}

    def _doubts(self, number: int) -> Iterator[Note]:
        for each in self._way_up(number)[-1:]:
            if self._ask("torn(M)", M=each):
                rivals = [self.label(found["First"]) for found in self._ask("fits(M, First)", M=each)]
                more = [f"{len(rivals) - _MOST_RIVALS:,} more"] * (len(rivals) > _MOST_RIVALS)
                fitted = listed([*rivals[:_MOST_RIVALS], *more])
                yield Note("torn", f"{self.label(each)} fits {fitted}, so it joins none.")
            elif self._ask("scattered(M)", M=each):
                yield Note("torn", f"{self.label(each)} is too common a name to say who or what is meant.")
            for found in self._ask("gives_way(Name, M), parent(P, M)", M=each):
                lost = f"{self.label(each)} fits {self.label(found['P'])}, but so does a namesake:"
                yield Note("cut", lost, (self._rule(found["Name"]),))

    def _way_up(self, number: int) -> list[int]:
        """From a profile to the first of its entity."""
        way, first = [number], self._decisions.first[number]
        while (group := self._ask("group(M, P)", M=way[-1])[0]["P"]) != first or group != way[-1]:
            way.append(group if group != way[-1] else self._ask("joins(P, M)", M=group)[0]["P"])
        return way

    def _votes(self, fuller: int, shorter: int) -> Iterator[Note]:
        """The strongest first. `fuller` may stand for a group, whose member the choice was made on."""
        chosen = self._ask("chosen(A, M), group(A, P)", M=shorter, P=fuller)
        pair = (chosen[0]["A"] if chosen else fuller, shorter)
        votes = self._ask("counted_vote(Name, W, A, M)", A=pair[0], M=pair[1])
        for vote in sorted(votes, key=lambda vote: (-vote["W"], vote["Name"])):
            note = self._rule(vote["Name"], pair=pair)
            yield replace(note, text=f"{vote['W']:+} {note.text}", figure=vote["W"])

    def _rule(self, name: Value, more: str = "", pair: tuple[int, int] | None = None) -> Note:
        """A rule in the words of its comment or, for a user's own, of its conditions."""
        if isinstance(name, Compound):
            correction = self._decisions.corrections[int(str(name.arguments[0]))]
            return Note("correction", f"The correction {correction}.", place=str(correction.place))
        assert isinstance(name, Constant)
        ruleset = self._decisions.ruleset
        named = ruleset.named[name.name]
        text = stated_reason(
            replace(named, shipped=any(named.file == file.path for file in ruleset.base_files))
        )
        if text is None:
            ends = (term.name for term in named.rule.head.arguments[-2:] if isinstance(term, Variable))
            names = dict(zip(ends, map(self.label, pair or self._pair), strict=False))
            text = listed([gloss.text for gloss in gloss_body(named.rule, ruleset.vocabulary, names)]) + "."
        return Note("rule", f"{text}{more} [{name.name}]", rule=name.name)

    def _ask(self, question: str, **bindings: int) -> list[dict[str, Any]]:
        found = self._answer.solutions(parse_atoms(question, __name__), bindings)
        return sorted(found, key=repr)
