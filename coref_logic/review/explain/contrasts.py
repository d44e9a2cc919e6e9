"""How a mention's candidates stand, and one sentence on why its antecedent beat the runner-up."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from coref_logic.engines.columns import ColumnEngine, Database
from coref_logic.logic import Constant, Facts
from coref_logic.review.explain.because import BecauseClauses, stated_reason
from coref_logic.ruleset.gloss import listed
from coref_logic.ruleset.heads import STRATEGY
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.parsing import parse_atoms, parse_rules

Label = Callable[[int], str]
"""The words by which a mention is shown."""

_QUESTIONS = """
% With `brief__`, only an antecedent and the candidates that it is compared with are asked about.
pair__(A, M) :- candidate(A, M), mention(A), mention(M), A != M.
linked__(A, M) :- pair__(A, M), antecedent(A, M).
asked__(A, M) :- pair__(A, M), not brief__.
asked__(A, M) :- linked__(A, M).
asked__(A, M) :- linked__(_, M), chosen(A, M).
asked__(A, M) :- linked__(_, M), rival__(A, M).

% said__(What, A, Name, Figure, M): what the rules say of a candidate. A is 0 for what they say of all.
said__(points, A, 0, S, M) :- asked__(A, M), points(A, M, S).
said__(link, A, Name, C, M) :- asked__(A, M), counted_link(Name, C, A, M).
said__(vote, A, Name, W, M) :- asked__(A, M), counted_vote(Name, W, A, M).
said__(barred, A, 0, 0, M) :- shut__(A, M).
said__(bar, A, Name, 0, M) :- shut__(A, M), vetoed(Name, A, M), not lifted(Name, A, M).
said__(bar, A, Name, 0, M) :- shut__(A, M), counted_cannot_link(Name, A, M).
said__(bar, A, Name, 0, M) :- shut__(A, M), counted_cannot_link(Name, M, A).
said__(bar, A, Name, 0, M) :- shut__(A, M), counted_trait(Name, M, Kind, V), bears(A, Kind, W), V != W.
said__(chosen, A, 0, 0, M) :- asked__(A, M), chosen(A, M).
said__(antecedent, A, 0, 0, M) :- linked__(A, M).
said__(rival, A, 0, 0, M) :- asked__(A, M), rival__(A, M).
said__(common, 0, Name, W, M) :- field__(M, _), counted_vote(Name, W, M).
said__(common, 0, Name, W, M) :- cast__(Name, W, M), field__(M, N), N > 1,
                                 N = #count { A : pair__(A, M), counted_vote(Name, W, A, M) }.
shut__(A, M) :- asked__(A, M), barred(A, M).
cast__(Name, W, M) :- asked__(A, M), counted_vote(Name, W, A, M).
field__(M, N) :- asked__(_, M), N = #count { A : pair__(A, M) }.

% The runner-up is the best candidate from another entity: one that could have been linked, if there is any.
other__(A, M) :- pair__(A, M), entity(M, E), not entity(A, E).
rank__(A, M, Tier, F) :- other__(A, M), option(A, M, Tier, F).
rank__(A, M, -1, C) :- other__(A, M), counted_link(_, C, A, M).
rank__(A, M, -2, S) :- other__(A, M), points(A, M, S).
top_tier__(M, T) :- other__(_, M), T = #max { X : rank__(_, M, X, _) }.
top_figure__(M, T, F) :- top_tier__(M, T), F = #max { X : rank__(_, M, T, X) }.
rival__(A, M) :- top_figure__(M, T, F), rank__(A, M, T, F).
"""
_SAID = parse_atoms("said__(What, A, Name, Figure, M)", __name__)
_REASONS, _COMMON = 3, 3
"""The most votes that are named for the antecedent, and on whether a mention refers back."""


@dataclass
class Standing:
    """How a candidate fares as a mention's antecedent."""

    antecedent: int
    points: int = 0
    votes: list[tuple[str, int]] = field(default_factory=list)
    links: list[tuple[str, int]] = field(default_factory=list)
    """Those that count, the surest first: the user's own, if there is one."""
    own: bool = False
    barred: bool = False
    barred_by: list[str] = field(default_factory=list)
    """The constraints that have names."""

    @property
    def figure(self) -> int:
        return self.links[0][1] if self.links else self.points

    @property
    def tier(self) -> int:
        return bool(self.links) + self.own

    @property
    def linkable(self) -> bool:
        return bool(self.links) or self.points > 0

    def __str__(self) -> str:
        return f"a link rule of confidence {self.figure}" if self.links else points(self.points)


@dataclass(frozen=True)
class Field:
    """A mention's candidates, best first."""

    mention: int
    standings: Mapping[int, Standing]
    common: Sequence[tuple[str, int]]
    """The votes that every candidate gets, which bear only on whether the mention refers back."""
    antecedent: Standing | None
    chosen: Standing | None
    rival: Standing | None
    closest_first: bool


@dataclass(frozen=True)
class Difference:
    rule: str
    margin: int
    """The points by which the rule favours the winner."""
    text: str


class Contrasts:
    """`engine` runs the ruleset, and also answers this module's questions."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._named, self.because = ruleset.named, BecauseClauses(ruleset)
        self.engine = ColumnEngine([*ruleset.rules, *parse_rules(_QUESTIONS, __name__).rules])

    def field(self, database: Database, mention: int) -> Field:
        return self._field(mention, database.solutions(_SAID, {"M": mention}), _closest_first(database))

    def linked(self, facts: Facts) -> Iterable[Field]:
        """Of each mention that has an antecedent, with only that and its runner-up: one pass over a novel."""
        database = self.engine.open({**facts, ("brief__", 0): [()]})
        rows: dict[Any, list[dict[str, Any]]] = defaultdict(list)
        for row in database.solutions(_SAID):
            rows[row["M"]].append(row)
        closest_first = _closest_first(database)
        return (self._field(mention, own, closest_first) for mention, own in rows.items())

    def _field(self, mention: int, rows: Sequence[dict[str, Any]], closest_first: bool) -> Field:
        said: dict[str, list[tuple[int, str, int]]] = defaultdict(list)
        for row in rows:
            said[row["What"].name].append((row["A"], row["Name"] and row["Name"].name, row["Figure"]))
        for found in said.values():
            found.sort(key=lambda row: (-row[2], row[1], abs(row[0] - mention), row[0]))
        standings = {a: Standing(a, total) for a, _, total in said["points"]}
        common = {(name, figure) for _, name, figure in said["common"]}
        for a, name, figure in said["vote"]:
            if (name, figure) in common or not self.because.tells_apart(name):
                common.add((name, figure))
            else:
                standings[a].votes.append((name, figure))
        for a, name, figure in sorted(said["link"], key=lambda row: self._named[row[1]].shipped):
            standings[a].own |= not self._named[name].shipped
            if standings[a].own != self._named[name].shipped:
                standings[a].links.append((name, figure))
        for a, _, _ in said["barred"]:
            standings[a].barred = True
        for a, name, _ in said["bar"]:
            if name in self._named:
                standings[a].barred_by.append(name)
        ranked = sorted(standings.values(), key=lambda s: (-s.tier, -s.figure, abs(s.antecedent - mention)))
        antecedent, chosen, rival = (
            standings[said[role][0][0]] if said[role] else None for role in ("antecedent", "chosen", "rival")
        )
        if antecedent and antecedent.links and rival and rival.barred and not rival.linkable:
            rival = None  # It would explain nothing.
        strongest = sorted(common, key=lambda vote: (not self.because.starts(vote[0]), -abs(vote[1]), vote))
        return Field(
            mention, {s.antecedent: s for s in ranked}, strongest, antecedent, chosen, rival, closest_first
        )

    def why(self, field: Field, label: Label) -> str:
        """Why the mention has this antecedent and not the runner-up."""
        winner, first = field.antecedent, field.chosen
        assert winner and first
        if first is not winner:
            return (
                f"{label(winner.antecedent)} is a second choice: "
                f"the first, {label(first.antecedent)}, would have broken a constraint."
            )
        if field.rival:
            return self.beats(field, winner, field.rival, label)
        one = label(winner.antecedent)
        if not winner.links:
            return f"{one} has no rival, since no candidate is of another entity."
        name = winner.links[0][0]
        if reason := stated_reason(self._named[name]):
            return f"{one} has no rival, and is linked by the principle {name}: {reason}"
        said = self.because.of(name, one, label(field.mention))
        return f"{one} has no rival, and {name} links it because {said}."

    def beats(self, field: Field, winner: Standing, loser: Standing, label: Label) -> str:
        one, other = label(winner.antecedent), label(loser.antecedent)
        opening = f"{one} beats {other}"
        if loser.barred:
            return f"{opening}, which is barred by {self.titles(loser.barred_by) or 'a constraint'}."
        if winner.tier == loser.tier and loser.linkable:
            if field.closest_first:
                return f"{opening}, because it is nearer, and the strategy is closest-first."
            if winner.figure == loser.figure:
                as_near = abs(winner.antecedent - field.mention) == abs(loser.antecedent - field.mention)
                return f"{opening}, because it is {'earlier' if as_near else 'nearer'}: both have {winner}."
        if not winner.links:
            differences = self.differences(field, winner, loser, label)
            return f"{opening} by {points(winner.points - loser.points)}, {_weighed(differences)}."
        name = winner.links[0][0]
        if not loser.links and (reason := stated_reason(self._named[name])):
            return f"{opening} by the principle {name}: {reason}"
        said = self.because.of(name, one, label(field.mention))
        if not loser.links:
            return f"{opening}, because {said}: {name} is a link rule, which comes before any votes."
        if winner.tier > loser.tier:
            return f"{opening}, because {said}: {name} is your own rule, which comes before a shipped one."
        against = f"{loser.links[0][0]} gives {other} only {loser.figure}"
        return f"{opening}, because {said}: {name} has confidence {winner.figure}, and {against}."

    def differences(self, field: Field, winner: Standing, loser: Standing, label: Label) -> list[Difference]:
        """The votes on which two candidates differ, from the most for the winner to the most against."""
        one, other, mention = (label(n) for n in (winner.antecedent, loser.antecedent, field.mention))
        found = []
        for name in dict.fromkeys(name for name, _ in (*winner.votes, *loser.votes)):
            own, rivals = (sum(w for n, w in side.votes if n == name) for side in (winner, loser))
            if own == rivals:
                continue
            if (own and rivals) or self._named[name].figure is None:
                text = f"the vote {name} gives {one} {own} and {other} {rivals}"
            else:
                meets, fails = (one, other) if own else (other, one)
                text = self.because.of(name, meets, mention, unlike=fails)
            found.append(Difference(name, own - rivals, text))
        return sorted(found, key=lambda difference: (-difference.margin, difference.rule))

    def refers_back(self, field: Field, label: Label) -> str:
        """The votes that are common to all candidates, on one line."""
        mention = label(field.mention)
        shown = field.common[: _COMMON + (len(field.common) == _COMMON + 1)]
        parts = [f"{figure:+} {self.because.on_mention(name, mention)}" for name, figure in shown]
        if rest := field.common[len(shown) :]:
            parts.append(f"{sum(figure for _, figure in rest):+} from {len(rest)} smaller votes")
        return f"Whether {mention} refers back at all: {'; '.join(parts)}."

    def titles(self, names: Collection[str]) -> str:
        """Such as "the principles a and b and the rule c"."""
        kinds = {"principle": [n for n in names if self._named[n].shipped]}
        kinds["rule"] = [name for name in names if name not in kinds["principle"]]
        return " and ".join(
            f"the {kind}{'s' * (len(own) > 1)} {listed(own)}" for kind, own in kinds.items() if own
        )


def points(total: int) -> str:
    return f"{total} point{'s' * (abs(total) != 1)}"


def _weighed(differences: Sequence[Difference]) -> str:
    """The winner's strongest votes, the third only if the lead needs it, and the loser's strongest."""
    against = [difference for difference in differences[-1:] if difference.margin < 0]
    shown: list[Difference] = []
    lead = sum(difference.margin for difference in differences)
    for difference in differences[:_REASONS]:
        if difference.margin > 0 and (len(shown) < 2 or sum(d.margin for d in (*shown, *against)) < lead):
            shown.append(difference)
    reasons = listed([f"{difference.text} ({difference.margin})" for difference in shown])
    return f"because {reasons}" + "".join(f", although {d.text} ({-d.margin})" for d in against)


def _closest_first(database: Database) -> bool:
    return (Constant("closest_first"),) in database.rows(STRATEGY)
