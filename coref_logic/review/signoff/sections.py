"""Orders a report layer by layer: principles, constraints, links, and then scorecard by scorecard."""

from collections.abc import Sequence
from typing import NamedTuple

from coref_logic.review.signoff.dossier import Statement
from coref_logic.ruleset.heads import NAMED_CONSTRAINTS

_LAYERS = {
    "constraint": ("Constraints", "Each joins two mentions or keeps them apart, whatever the votes say."),
    "link": ("Links", "Each is enough to link a pair, and comes before any vote."),
    "split_link": (
        "Split links",
        "Each names the members of a plural, which then takes no single antecedent.",
    ),
    "vote": ("Votes", "A pair whose points add up to more than zero may be linked."),
    "mention_vote": ("Mention votes", "A phrase whose points add up to less than zero is no mention."),
    "speech": ("Speakers", "Who speaks each quotation, and to whom."),
    "other": ("Other statements", "Constraints without a name, corrections, settings and helpers."),
}


class Line(NamedTuple):
    """One vote in the table that opens a scorecard."""

    points: str
    condition: str
    rule: str


class Section(NamedTuple):
    title: str
    about: str
    lines: Sequence[Line]
    statements: Sequence[Statement]


def sections(statements: Sequence[Statement]) -> list[Section]:
    in_sets: dict[tuple[str, str], list[Statement]] = {}
    by_heading: dict[str, list[Statement]] = {}
    for each in statements:
        if each.part.set and each.kind != "other":
            in_sets.setdefault((each.part.set, each.part.about), []).append(each)
        elif each.kind == "vote" and each.part.heading:
            by_heading.setdefault(each.part.heading, []).append(each)
    found = [Section(*words, (), own) for words, own in in_sets.items()]
    cards = [card for heading, votes in by_heading.items() if (card := _scorecard(heading, votes))]
    placed = {each.key for section in (*found, *cards) for each in section.statements}
    for layer, (title, about) in _LAYERS.items():
        found += cards * (layer == "vote")
        if own := [each for each in statements if each.key not in placed and _layer(each.kind) == layer]:
            found.append(Section("Sure links" if cards and layer == "link" else title, about, (), own))
    return found


def _layer(kind: str) -> str:
    if any(kind == name for name, _ in NAMED_CONSTRAINTS):
        return "constraint"
    return kind if kind in _LAYERS else "speech"


def _scorecard(heading: str, votes: Sequence[Statement]) -> Section | None:
    """The votes under one heading are a scorecard if they all open with the same condition."""
    kinds = {w.conditions[0].text if w.conditions else "" for vote in votes for w in vote.wordings}
    if len(kinds) > 1 or len(votes) < 2 or not (kind := kinds.pop()):
        return None
    lines = [
        Line(
            "varies" if vote.figure is None else f"{vote.figure:+}",
            ", or ".join(
                " and ".join(c.text for c in w.conditions[1:]) or "to start with" for w in vote.wordings
            )
            + f" ({vote.status})" * bool(vote.status),
            vote.key,
        )
        for vote in votes
    ]
    about = f"Applies if {kind}. Add up each candidate's points: the best is linked if it has more than zero."
    return Section(f"Scorecard: {heading}", about, lines, votes)
