"""Explains a document's links: the rules that made each, its score, and the runners-up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from coref_logic.logic import Constant
from coref_logic.review.explain.constraints import bars, gave_way, ground, tie
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.pointing import in_context
from coref_logic.review.explain.proofs import Case, conditions, deriving
from coref_logic.review.reasons import file_line
from coref_logic.ruleset.heads import WEIGHT
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Atom

_VOTES_FOR, _VOTES_AGAINST, _RUNNERS_UP = 3, 2, 2


@dataclass(frozen=True, slots=True)
class Standing:
    """How a candidate fares as a mention's antecedent."""

    antecedent: int
    link: int | None
    points: int
    barred: bool

    @property
    def linkable(self) -> bool:
        return self.link is not None or self.points > 0

    def __str__(self) -> str:
        return points(self.points) if self.link is None else f"a link rule of confidence {self.link}"


def explain_links(inquiry: Inquiry) -> Iterator[Note]:
    """Every link in the order of the text, with those that gave way."""
    tied_back = (mention for mention, others in inquiry.ties.items() if others[0] < mention)
    for mention in sorted({*inquiry.chosen, *tied_back}):
        yield from explain_mention(inquiry, mention)


def explain_mention(inquiry: Inquiry, mention: int) -> Iterator[Note]:
    """How a mention got its antecedent, or why it has none."""
    context = Note("context", in_context(inquiry.document.text, inquiry.analysis.span(mention)))
    notes = [tie(inquiry, other, mention) for other in inquiry.ties.get(mention, ()) if other < mention][:1]
    if inquiry.chosen.get(mention) != inquiry.antecedent.get(mention):
        notes.append(gave_way(inquiry, mention))
    if mention in inquiry.antecedent:
        link = explain_link(inquiry, mention)
        notes.append(replace(link, details=link.details + _runners_up(inquiry, mention, "Runners-up")))
    elif not notes:
        text, best = f"{inquiry.label(mention)} has no antecedent", "Best candidates"
        notes.append(Note("no_link", text, _runners_up(inquiry, mention, best), inquiry.spans(mention)))
    for note in notes:
        yield replace(note, details=(context, *note.details))


def explain_link(inquiry: Inquiry, mention: int) -> Note:
    """A mention's link, with the rules that spoke for and against it."""
    antecedent = inquiry.antecedent[mention]
    standing = next(s for s in standings(inquiry, mention) if s.antecedent == antecedent)
    confidence = inquiry.confidence(mention)
    score = f"{points(standing.points)}, " if standing.link is None else ""
    return Note(
        "link",
        f"{inquiry.label(mention)} → {inquiry.label(antecedent)}: {score}confidence {confidence:.2f}",
        rules_for(inquiry, standing, mention),
        inquiry.spans(antecedent, mention),
        figure=standing.points if standing.link is None else standing.link,
        confidence=confidence,
    )


def standings(inquiry: Inquiry, mention: int) -> list[Standing]:
    """The mention's candidates, best first."""
    links: dict[int, int] = {}
    for row in inquiry.ask("counted_link(_, C, A, M)", M=mention):
        links[row["A"]] = max(row["C"], links.get(row["A"], row["C"]))
    barred = {row["A"] for row in inquiry.ask("barred(A, M)", M=mention)}
    found = [
        Standing(row["A"], links.get(row["A"]), row["S"], row["A"] in barred)
        for row in inquiry.ask("points(A, M, S), mention(A)", M=mention)
        if row["A"] != mention
    ]
    return sorted(
        found,
        key=lambda s: (
            s.link is None,
            -(s.points if s.link is None else s.link),
            abs(s.antecedent - mention),
        ),
    )


def rules_for(inquiry: Inquiry, standing: Standing, mention: int) -> tuple[Note, ...]:
    """The pair's link rules or, if it has none, its votes."""
    pair = {"A": standing.antecedent, "M": mention}
    if standing.link is not None:
        links = _strongest_first(inquiry.ask("counted_link(Name, W, A, M)", **pair))
        return tuple(_fired(inquiry, name, figure, standing.antecedent, mention) for name, figure in links)
    rows = inquiry.ask("counted_vote(Name, W, A, M)", **pair) + inquiry.ask(
        "counted_vote(Name, W, M)", M=mention
    )
    return votes(inquiry, rows, standing.antecedent, mention)


def votes(inquiry: Inquiry, rows: Sequence[dict[str, object]], *mentions: int) -> tuple[Note, ...]:
    """The strongest votes on either side, and the sum of the rest. Each row has a `Name` and a weight `W`."""
    cast = _strongest_first(rows)
    shown = [vote for vote in cast if vote[1] > 0][:_VOTES_FOR]
    shown += [vote for vote in reversed(cast) if vote[1] < 0][:_VOTES_AGAINST]
    if inquiry.every_vote or len(cast) - len(shown) < 2:
        shown += [vote for vote in cast if vote not in shown]
    shown.sort(key=lambda vote: (vote[1] < 0, -abs(vote[1])))
    notes = [_fired(inquiry, name, figure, *mentions) for name, figure in shown]
    if rest := [vote for vote in cast if vote not in shown]:
        total, named = sum(figure for _, figure in rest), inquiry.ruleset.named
        read = [c for name, _ in rest for rule in named[name].alternatives for c in rule.body]
        text = f"{total:+} from {len(rest)} smaller votes"
        notes.append(Note("other_votes", text, figure=total, models=inquiry.program.models.behind(read)))
    return tuple(notes)


def head_for(named: NamedRule, *mentions: int) -> Atom:
    """The rule's head for a pair, or for its last mention if the rule is about one."""
    wanted = len(named.rule.head.arguments) - 2
    return ground(named.kind, Constant(named.name), None, *mentions[-wanted:])


def rule_note(named: NamedRule, figure: int | None, case: Case) -> Note:
    if figure is None:
        text = named.name
    else:
        text = f"{named.name}, confidence {figure}" if named.kind == "link" else f"{figure:+} {named.name}"
    changes = [
        Note("remark", f"its figure is set to {named.weight}", place=file_line(rule.place))
        for rule in case.inquiry.program.rules.get(WEIGHT, ())
        if rule.head.arguments[0] == Constant(named.name)
    ]
    details = (*conditions(case), *changes)
    return Note("rule", text, details, rule=named.name, figure=figure, place=file_line(case.rule.place))


def points(total: int) -> str:
    return f"{total} point{'s' * (abs(total) != 1)}"


def _strongest_first(rows: Sequence[dict[str, object]]) -> list[tuple[str, int]]:
    pairs = [(row["Name"], row["W"]) for row in rows]
    found = [(name.name, w) for name, w in pairs if isinstance(name, Constant) and isinstance(w, int)]
    return sorted(found, key=lambda vote: (-vote[1], vote[0]))


def _fired(inquiry: Inquiry, name: str, figure: int, *mentions: int) -> Note:
    named = inquiry.ruleset.named[name]
    head = head_for(named, *mentions)
    if named.weight is None:
        head = replace(head, arguments=(head.arguments[0], figure, *head.arguments[2:]))
    case = deriving(inquiry, head, named.alternatives)
    assert case
    return rule_note(named, figure, case)


def _runners_up(inquiry: Inquiry, mention: int, title: str) -> tuple[Note, ...]:
    """The best of the others that any rule spoke for; among them, one from another entity if there is one."""
    (own,) = inquiry.ask("own_points(M, S)", M=mention)
    others = [
        standing
        for standing in standings(inquiry, mention)
        if standing.antecedent not in (inquiry.chosen.get(mention), inquiry.antecedent.get(mention))
        and (standing.linkable or standing.points > own["S"])
    ]
    rivals = [s for s in others if inquiry.entity[s.antecedent] != inquiry.entity[mention]]
    shown = [s for s in others if s in others[: _RUNNERS_UP - bool(rivals)] or s in rivals[:1]]
    shown += [s for s in others if s not in shown][: _RUNNERS_UP - len(shown)]
    notes = tuple(_runner_up(inquiry, standing, mention) for standing in shown)
    return (Note("runners_up", f"{title}:", notes),) if notes else ()


def _runner_up(inquiry: Inquiry, standing: Standing, mention: int) -> Note:
    other = standing.antecedent
    text = f"{inquiry.label(other)}: {standing}"
    if standing.link is not None:
        best = _strongest_first(inquiry.ask("counted_link(Name, W, A, M)", A=other, M=mention))[0]
        text = f"{inquiry.label(other)}: {best[0]}, confidence {standing.link}"
    if standing.barred:
        text += f", but barred: {next(bars(inquiry, other, mention)).text}"
    elif inquiry.entity[other] == inquiry.entity[mention]:
        text += ", in the same entity"
    figure = standing.points if standing.link is None else standing.link
    return Note("runner_up", text, mentions=inquiry.spans(other), figure=figure)
