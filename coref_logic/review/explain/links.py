"""Why each mention has its antecedent, or has none: the reason, and under it the rules and their points."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from coref_logic.errors import counted
from coref_logic.extraction.naming.replacing import THIRD_PERSON
from coref_logic.logic import Constant
from coref_logic.resolution.resolved_text import Left
from coref_logic.review.explain.constraints import bars, gave_way, ground, overruled, reason_for, tie
from coref_logic.review.explain.inquiry import Inquiry, Standing
from coref_logic.review.explain.notes import Note, in_context
from coref_logic.review.explain.proofs import Case, conditions, deriving
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.heads import WEIGHT, WEIGHTED
from coref_logic.ruleset.named_rules import NamedRule, rule_name
from coref_logic.ruleset.syntax import Atom, Rule

_RUNNERS_UP = 2
_KINDS = {"link": "link", "votes": "link", "split_link": "split", "must_link": "must_link"}
_LEFT = {
    Left.NO_NAME: "it has no name that would mean the same here. A correction can give it one",
    Left.UNFIT: "a name would not read well in its place",
    Left.PROTECTED: "it is in code, an address or a quotation that is kept as written",
}


def explain_links(inquiry: Inquiry) -> Iterator[Note]:
    """Every link in the order of the text, with those that gave way."""
    inquiry.reasons.prepare_all()
    for mention in sorted({*inquiry.resolution.links, *inquiry.chosen, *inquiry.splits}):
        yield explain_mention(inquiry, mention)


def explain_mention(inquiry: Inquiry, mention: int) -> Note:
    link, reason = inquiry.resolution.links.get(mention), inquiry.reasons.of_mention(mention)
    antecedents = link.antecedents if link else ()
    spans = inquiry.spans(*antecedents, mention)
    details = (
        Note("context", in_context(inquiry.document.text, *spans)),
        *_left(inquiry, mention),
        *inquiry.further(_behind(inquiry, mention, reason.rival)),
    )
    if link is None:
        return Note("gave_way" if mention in inquiry.chosen else "no_link", reason.text, details, spans)
    figure = link.options[antecedents[0]].figure if mention in inquiry.antecedent else None
    return Note(_KINDS[link.kind], reason.text, details, spans, figure=figure, confidence=link.confidence)


def _left(inquiry: Inquiry, mention: int) -> Iterator[Note]:
    """Why the resolved text keeps a pronoun, and what would change that."""
    editor = inquiry.editor
    if editor.word(mention) not in THIRD_PERSON or not isinstance(left := editor.edit(mention), Left):
        return
    if left is Left.DOUBTFUL and (name := inquiry.resolution.referents[mention].name):
        weakest, link = name.sureness[mention].weakest or mention, "this link."
        if weakest != mention:
            passage = in_context(inquiry.document.text, *inquiry.spans(weakest))
            link = f"the weakest link on the way: {passage}"
        why = f"it is under {editor.style.min_confidence:.0%} sure. Lower --min-confidence, or confirm {link}"
    else:
        why = f"{_LEFT[left]}."
    yield Note("left", f"Resolved text keeps it, as {why}")


def _behind(inquiry: Inquiry, mention: int, rival: int | None) -> Iterator[Note]:
    standings, antecedent = inquiry.standings(mention), inquiry.antecedent.get(mention)
    if antecedent:
        lead, sure = (
            comparison(inquiry, mention, antecedent, rival),
            inquiry.resolution.links[mention].confidence,
        )
        yield replace(lead, text=f"{lead.text} The link itself is {sure:.0%} sure.")
        yield from rules_for(inquiry, antecedent, mention)
    if inquiry.chosen.get(mention, antecedent) != antecedent:
        cause = gave_way(inquiry, mention)
        yield from [replace(cause, kind="second_choice")] if antecedent else cause.details
    if mention in inquiry.splits:
        yield from _members(inquiry, mention)
    link = inquiry.resolution.links.get(mention)
    if link and link.kind == "must_link":
        yield from tie(inquiry, link.antecedents[0], mention).details
    else:
        yield from [
            tie(inquiry, other, mention) for other in inquiry.ties.get(mention, ()) if other < mention
        ][:1]
    yield from overruled(inquiry, mention)
    others = [a for a in standings if a != antecedent]
    if shown := sorted(others, key=lambda other: other != rival)[:_RUNNERS_UP]:
        notes = tuple(_runner_up(inquiry, standings[a], a, mention) for a in others if a in shown)
        yield Note("runners_up", "Runners-up:" if antecedent else "Best candidates:", notes)


def comparison(inquiry: Inquiry, mention: int, winner: int, loser: int | None) -> Note:
    """How two options stand. Under it are the votes on which they differ, which add up to the margin."""
    standings, sides = inquiry.standings(mention), [side for side in (winner, loser) if side]
    text = ", and ".join(f"{inquiry.label(side)} has {standings[side]}" for side in sides)
    margins: Counter[str] = Counter()
    if loser and standings[winner].by_votes and standings[loser].by_votes:
        for sign, side in ((1, winner), (-1, loser)):
            for name, figure in _cast(inquiry, "counted_vote(Name, W, A, M)", side, mention):
                margins[name] += sign * figure
    differences = tuple(
        Note(
            "difference",
            f"{n:+} {name}",
            rule=name,
            figure=n,
            place=file_line(inquiry.ruleset.named[name].place),
        )
        for name, n in margins.most_common()
        if n
    )
    return Note("comparison", f"{text}.", differences, inquiry.spans(*sides))


def rules_for(inquiry: Inquiry, antecedent: int, mention: int) -> Iterator[Note]:
    """The link rules that count for the pair or, if it has none, its votes."""
    pair = antecedent, mention
    if not inquiry.standings(mention)[antecedent].by_votes:
        yield from fired(inquiry, _cast(inquiry, "support(A, M, Name, W)", *pair), *pair)
        return
    yield from fired(inquiry, _cast(inquiry, "counted_vote(Name, W, A, M)", *pair), *pair)
    if common := _cast(inquiry, "counted_vote(Name, W, M)", *pair):
        total = sum(figure for _, figure in common)
        text = f"{counted(total, 'point')} on whether {inquiry.label(mention)} refers back at all:"
        yield Note("refers_back", text, tuple(fired(inquiry, common, mention)), figure=total)


def _cast(inquiry: Inquiry, question: str, antecedent: int, mention: int) -> list[tuple[str, int]]:
    rows = inquiry.ask(question, A=antecedent, M=mention)
    return sorted(((row["Name"].name, row["W"]) for row in rows), key=lambda vote: (-vote[1], vote[0]))


def _members(inquiry: Inquiry, mention: int) -> Iterator[Note]:
    """A plural's several antecedents, with the rules that named each."""
    rows = inquiry.splits[mention]
    for member in dict.fromkeys(member for member, _, _ in rows):
        rules = tuple(fired(inquiry, [row[1:] for row in rows if row[0] == member], member, mention))
        yield Note("member", f"{inquiry.label(member)} is one of them:", rules, inquiry.spans(member))
    if mention not in inquiry.resolution.links:
        yield Note("remark", "They are not two entities before it, so it stands for no group.")


def _runner_up(inquiry: Inquiry, standing: Standing, other: int, mention: int) -> Note:
    text, causes = f"{inquiry.label(other)}: {standing}", tuple[Note, ...]()
    if standing.barred:
        text, causes = f"{text}, but barred", tuple(bars(inquiry, other, mention))
    elif inquiry.entity[other] == inquiry.entity[mention]:
        text += ", in the same entity"
    return Note("runner_up", text, causes, inquiry.spans(other), figure=standing.figure)


def fired(inquiry: Inquiry, rules: Iterable[tuple[str, int]], *mentions: int) -> Iterator[Note]:
    """Each rule that holds with that figure, by the alternative that does."""
    for name, figure in rules:
        named = inquiry.ruleset.named[name]
        head = head_for(named.rule, *mentions)
        if named.weight is None:
            head = replace(head, arguments=(head.arguments[0], figure, *head.arguments[2:]))
        case = deriving(inquiry, head, named.alternatives)
        assert case
        yield rule_note(named, figure, case)


def head_for(rule: Rule, *mentions: int) -> Atom:
    """Its head for a pair, or for the last mention if it is about one. Not for a trait."""
    head = rule.head
    others = bool(rule_name(rule)) + (head.signature in WEIGHTED)
    return ground(head.name, *[None] * others, *mentions[others - len(head.arguments) :])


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
