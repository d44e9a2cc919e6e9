"""Why each mention has its antecedent, or has none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from coref_logic.logic import Constant
from coref_logic.review.explain.constraints import bars, gave_way, ground, overruled, reason_for, tie
from coref_logic.review.explain.contrasts import Field, Standing, points
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note, in_context
from coref_logic.review.explain.proofs import Case, conditions, deriving
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.heads import WEIGHT
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Atom

_VOTES_FOR, _VOTES_AGAINST, _RUNNERS_UP = 3, 2, 2


def explain_links(inquiry: Inquiry) -> Iterator[Note]:
    """Every link in the order of the text, with those that gave way."""
    tied_back = (mention for mention, others in inquiry.ties.items() if others[0] < mention)
    for mention in sorted({*inquiry.chosen, *inquiry.splits, *tied_back}):
        yield from explain_mention(inquiry, mention)


def explain_mention(inquiry: Inquiry, mention: int) -> Iterator[Note]:
    """How a mention got its antecedent, or why it has none."""
    context = Note("context", in_context(inquiry.document.text, inquiry.analysis.span(mention)))
    notes = [tie(inquiry, other, mention) for other in inquiry.ties.get(mention, ()) if other < mention][:1]
    if mention in inquiry.antecedent:
        link = explain_link(inquiry, mention)
        notes.append(replace(link, details=link.details + _runners_up(inquiry, mention, "Runners-up")))
    elif mention in inquiry.splits:
        notes.append(explain_split(inquiry, mention))
    elif mention in inquiry.chosen:
        notes.append(gave_way(inquiry, mention))
    elif not notes:
        notes.append(_no_link(inquiry, inquiry.field(mention)))
    yielded = tuple(overruled(inquiry, mention))
    for note in notes:
        yield replace(note, details=(context, *note.details, *(yielded if note is notes[0] else ())))


def explain_link(inquiry: Inquiry, mention: int) -> Note:
    """A mention's link: why it beat the runner-up, and the rules that spoke for and against it."""
    field, confidence = inquiry.field(mention), inquiry.confidence(mention)
    standing = field.standings[inquiry.antecedent[mention]]
    lead = comparison(inquiry, field, inquiry.contrasts.why(field, inquiry.label), standing, field.rival)
    if field.chosen is not standing:
        cause = gave_way(inquiry, mention)
        lead = Note("second_choice", lead.text, cause.details, cause.mentions)
    pair = f"{inquiry.label(mention)} → {inquiry.label(standing.antecedent)}"
    score = "" if standing.links else f"{points(standing.points)}, "
    return Note(
        "link",
        f"{pair}: {score}confidence {confidence:.2f}",
        (lead, *rules_for(inquiry, standing, mention)),
        inquiry.spans(standing.antecedent, mention),
        figure=standing.figure,
        confidence=confidence,
    )


def explain_split(inquiry: Inquiry, mention: int) -> Note:
    """A plural's several antecedents, with the rules that named each."""
    rows, label, confidence = inquiry.splits[mention], inquiry.label, inquiry.confidence(mention)
    members = list(dict.fromkeys(member for member, _, _ in rows))
    details = []
    for member in members:
        rules = tuple(
            _fired(inquiry, name, figure, member, mention) for a, name, figure in rows if a == member
        )
        details.append(Note("member", f"{label(member)} is one of them:", rules, inquiry.spans(member)))
    outcome = "they are not two entities before it" if confidence is None else f"confidence {confidence:.2f}"
    text = f"{label(mention)} → {' + '.join(map(label, members))}: {outcome}"
    return Note("split", text, tuple(details), inquiry.spans(*members, mention), confidence=confidence)


def comparison(inquiry: Inquiry, field: Field, text: str, winner: Standing, loser: Standing | None) -> Note:
    """The sentence on two candidates. Under it are all the votes on which they differ, or the loser's bar."""
    details: list[Note] = []
    if loser and loser.barred:
        details += bars(inquiry, loser.antecedent, field.mention)
    elif loser and not winner.links:
        for each in inquiry.contrasts.differences(field, winner, loser, inquiry.label):
            named = inquiry.ruleset.named[each.rule]
            said, place = f"{each.margin:+} {each.rule}: {each.text}", file_line(named.place)
            details.append(Note("difference", said, rule=each.rule, figure=each.margin, place=place))
    spans = inquiry.spans(*(side.antecedent for side in (winner, loser) if side))
    return Note("comparison", text, tuple(details), spans, folded=not inquiry.in_full)


def rules_for(inquiry: Inquiry, standing: Standing, mention: int) -> tuple[Note, ...]:
    """The pair's link rules or, if it has none, its votes."""
    pair = standing.antecedent, mention
    if standing.links:
        return tuple(_fired(inquiry, name, figure, *pair) for name, figure in standing.links)
    return (*votes(inquiry, standing.votes, *pair), *_refers_back(inquiry, *pair))


def _refers_back(inquiry: Inquiry, antecedent: int, mention: int) -> tuple[Note, ...]:
    field = inquiry.field(mention)
    if not field.common:
        return ()
    details = tuple(_fired(inquiry, name, figure, antecedent, mention) for name, figure in field.common)
    note = Note(
        "refers_back",
        inquiry.contrasts.refers_back(field, inquiry.label),
        details,
        figure=sum(figure for _, figure in field.common),
        models=tuple(
            sorted({model for detail in details for part in detail.walk() for model in part.models})
        ),
        folded=not inquiry.in_full,
    )
    return (note,)


def _no_link(inquiry: Inquiry, field: Field) -> Note:
    label, mention, standings = inquiry.label, field.mention, list(field.standings.values())
    details: list[Note] = []
    if best := next((standing for standing in standings if not standing.barred), None):
        text = f"Its best candidate, {label(best.antecedent)}, has {best}, and a link needs at least 1."
        details += [Note("comparison", text), *_refers_back(inquiry, best.antecedent, mention)]
    elif standings:
        names = dict.fromkeys(name for standing in standings for name in standing.barred_by)
        text = f"Each candidate is barred, by {inquiry.contrasts.titles(names) or 'a constraint'}."
        details.append(Note("comparison", text))
    else:
        details.append(Note("comparison", "It has no candidate."))
    details += _runners_up(inquiry, mention, "Best candidates")
    return Note("no_link", f"{label(mention)} has no antecedent", tuple(details), inquiry.spans(mention))


def votes(inquiry: Inquiry, given: Sequence[tuple[str, int]], *mentions: int) -> tuple[Note, ...]:
    """The strongest votes on either side, and the sum of the rest."""
    cast = sorted(given, key=lambda vote: (-vote[1], vote[0]))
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
        text = f"{named.name}, confidence {figure}" if named.is_link else f"{figure:+} {named.name}"
    changes = [
        Note("remark", f"its figure is set to {named.weight}", place=file_line(rule.place))
        for rule in case.inquiry.program.rules.get(WEIGHT, ())
        if rule.head.arguments[0] == Constant(named.name)
    ]
    details = (*reason_for(named), *conditions(case), *changes)
    return Note("rule", text, details, rule=named.name, figure=figure, place=file_line(case.rule.place))


def _fired(inquiry: Inquiry, name: str, figure: int, *mentions: int) -> Note:
    named = inquiry.ruleset.named[name]
    head = head_for(named, *mentions)
    if named.weight is None:
        head = replace(head, arguments=(head.arguments[0], figure, *head.arguments[2:]))
    case = deriving(inquiry, head, named.alternatives)
    assert case
    note = rule_note(named, figure, case)
    # Every vote on a scorecard asks for the card's kind of mention, which the common votes state once.
    if named.kind != "vote" or inquiry.in_full:
        return note
    kind = inquiry.contrasts.because.kind(name, inquiry.label(mentions[-1]))
    return replace(note, details=tuple(detail for detail in note.details if detail.text != kind))


def _runners_up(inquiry: Inquiry, mention: int, title: str) -> tuple[Note, ...]:
    """The best of the others that any rule spoke for, and always the one that the comparison names."""
    field = inquiry.field(mention)
    others = [
        standing
        for standing in field.standings.values()
        if standing is not field.antecedent
        and (standing is field.rival or standing.linkable or any(w > 0 for _, w in standing.votes))
    ]
    kept = sorted(others, key=lambda standing: standing is not field.rival)[:_RUNNERS_UP]
    notes = tuple(_runner_up(inquiry, standing, mention) for standing in others if standing in kept)
    return (Note("runners_up", f"{title}:", notes),) if notes else ()


def _runner_up(inquiry: Inquiry, standing: Standing, mention: int) -> Note:
    other = standing.antecedent
    text = f"{inquiry.label(other)}: {standing}"
    if standing.links:
        text = f"{inquiry.label(other)}: {standing.links[0][0]}, confidence {standing.figure}"
    if standing.barred:
        text += f", but barred: {next(bars(inquiry, other, mention)).text}"
    elif inquiry.entity[other] == inquiry.entity[mention]:
        text += ", in the same entity"
    return Note("runner_up", text, mentions=inquiry.spans(other), figure=standing.figure)
