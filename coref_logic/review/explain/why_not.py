"""What kept two mentions apart, in the order in which the rules decide it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from coref_logic.logic import Constant
from coref_logic.review.explain.antecedents import comparison, head_for, rule_note, rules_for
from coref_logic.review.explain.constraints import bars, conflicts, gave_way, ground
from coref_logic.review.explain.contrasts import Standing, points
from coref_logic.review.explain.inquiry import PRESUPPOSED, Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.pointing import squeezed
from coref_logic.review.explain.proofs import Case, conditions, deriving
from coref_logic.review.glossed_conditions import figure_of
from coref_logic.review.reasons import MUST_LINK, file_line
from coref_logic.ruleset.asp.printing import format_string
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.sources import is_shipped
from coref_logic.ruleset.syntax import Atom, Rule

_NEAREST = 3


def why_not(inquiry: Inquiry, earlier: int, later: int) -> Note:
    """`earlier` and `later` are mentions of two entities."""
    label = inquiry.label
    ways = [
        (standing, mention)
        for antecedent, mention in ((earlier, later), (later, earlier))
        if (standing := inquiry.field(mention).standings.get(antecedent))
    ]
    causes = []
    if not ways:
        causes.append(_not_a_candidate(inquiry, earlier, later))
        # The later one may have had the chance of another mention of the same entity.
        near = [
            s
            for a, s in inquiry.field(later).standings.items()
            if inquiry.entity[a] == inquiry.entity[earlier]
        ]
        for standing in near[:1]:
            text = f"Its entity's best candidate was {label(standing.antecedent)}:"
            causes.append(Note("other_candidate", text, tuple(_lost(inquiry, standing, later))))
    for standing, mention in ways:
        causes += _lost(inquiry, standing, mention)
    if not any(note.kind == "constraint" for cause in causes for note in cause.walk()):
        sides = [[m, *inquiry.members[m]] for m in (earlier, later)]
        if found := tuple(conflicts(inquiry, *(list(dict.fromkeys(side)) for side in sides))):
            causes.append(Note("barred", "A constraint would also keep their entities apart:", found))
    text = f"{label(earlier)} and {label(later)} are not in one entity:"
    return Note("apart", text, tuple(causes), inquiry.spans(earlier, later))


def _not_a_candidate(inquiry: Inquiry, earlier: int, later: int) -> Note:
    (row,) = inquiry.ask("sentence(X, S), sentence(Y, T)", X=earlier, Y=later)
    distance = row["T"] - row["S"]
    text = (
        f"{inquiry.label(earlier)} is not a candidate for {inquiry.label(later)}, so no rule is tried; "
        f"they are {distance} sentence{'s' * (distance != 1)} apart"
    )
    words = [format_string(squeezed(inquiry.document.text[slice(*s)])) for s in inquiry.spans(earlier, later)]
    pronoun = any(inquiry.analysis.phrases[m - 1].kind == "pronoun" for m in (earlier, later))
    remedy = "a `refers_to` correction" if pronoun else f"same({', '.join(words)})."
    advice = Note("advice", f"To join them, add a `candidate` rule, or {remedy}")
    own = [
        unnamed_note(case)
        for rule in inquiry.program.rules.get(("candidate", 2), ())
        if not is_shipped(rule.place)
        and (case := Case(inquiry, rule, ground("candidate", earlier, later))).possible
    ]
    return Note("not_candidate", text, (*own[:_NEAREST], advice), inquiry.spans(earlier, later))


def _lost(inquiry: Inquiry, standing: Standing, mention: int) -> Iterator[Note]:
    """Why a candidate did not become the antecedent."""
    antecedent, chosen = standing.antecedent, inquiry.chosen.get(mention)
    pair, spans = (
        f"{inquiry.label(mention)} → {inquiry.label(antecedent)}",
        inquiry.spans(antecedent, mention),
    )
    if standing.barred:
        text = f"A constraint bars {pair}" + (f", which has {standing}:" if standing.linkable else ":")
        yield Note("barred", text, tuple(bars(inquiry, antecedent, mention)), spans)
    elif chosen == antecedent:
        yield gave_way(inquiry, mention)
    elif standing.linkable:
        yield _outranked(inquiry, standing, mention)
    else:
        cast = rules_for(inquiry, standing, mention)
        text = f"No link rule fires for {pair}"
        text += f", and its votes come to {points(standing.points)}, not above zero:" if cast else "."
        yield Note("too_weak", text, cast, spans, figure=standing.points)
        if nearest := _nearest_rules(inquiry, antecedent, mention):
            yield Note("nearest_rules", "The rules that come nearest:", nearest)
        if mention in inquiry.antecedent:
            text = f"{inquiry.label(mention)} took {inquiry.label(inquiry.antecedent[mention])} instead."
            yield Note("remark", text)


def _outranked(inquiry: Inquiry, loser: Standing, mention: int) -> Note:
    field, chosen = inquiry.field(mention), inquiry.chosen[mention]
    winner = field.standings[chosen]
    lead = comparison(
        inquiry, field, inquiry.contrasts.beats(field, winner, loser, inquiry.label), winner, loser
    )
    sides = [
        Note(
            "option",
            f"{inquiry.label(s.antecedent)} has {s}:",
            rules_for(inquiry, s, mention),
            inquiry.spans(s.antecedent, mention),
            figure=s.figure,
        )
        for s in (winner, loser)
    ]
    text = f"{inquiry.label(mention)} has a better antecedent, {inquiry.label(chosen)}:"
    fate = [gave_way(inquiry, mention)] if inquiry.antecedent.get(mention) != chosen else []
    return Note("better_antecedent", text, (lead, *sides, *fate), inquiry.spans(chosen, mention))


def _nearest_rules(inquiry: Inquiry, antecedent: int, mention: int) -> tuple[Note, ...]:
    """Of the rules that could speak for the pair and do not, those with the fewest unmet conditions.

    A user's own rules come first, and then link rules before votes.
    """
    ranked: list[tuple[tuple[object, ...], NamedRule | None, Case]] = []
    counted = {
        row["Name"].name
        for question in ("counted_vote(Name, _, A, M)", "counted_vote(Name, _, M)")
        for row in inquiry.ask(question, A=antecedent, M=mention)
    }
    for named in inquiry.ruleset.named.values():
        figure = figure_of(named)
        speaks_for = named.kind == "link" or (named.kind == "vote" and (figure is None or figure > 0))
        if named.kind == "must_link":
            case = nearest_constraint(inquiry, named.alternatives, antecedent, mention)
            ranked.append(((*_distance(case), False, 0), named, case))
        if speaks_for and named.name not in counted:
            case = nearest_case(inquiry, named, antecedent, mention)
            ranked.append(((*_distance(case), named.kind != "link", -(figure or 0)), named, case))
    for rule in inquiry.program.rules.get(MUST_LINK, ()):
        if not is_shipped(rule.place):
            case = nearest_constraint(inquiry, [rule], antecedent, mention)
            ranked.append(((*_distance(case), False, 0), None, case))
    return tuple(
        missed(named, case) if named else unnamed_note(case)
        for _, named, case in sorted(ranked, key=lambda entry: entry[0])[:_NEAREST]
    )


def nearest_case(inquiry: Inquiry, named: NamedRule, *mentions: int) -> Case:
    head = head_for(named, *mentions)
    return min((Case(inquiry, rule, head) for rule in named.alternatives), key=_distance)


def nearest_constraint(inquiry: Inquiry, rules: Sequence[Rule], x: int, y: int) -> Case:
    """A constraint takes its mentions in either order."""
    cases = [
        Case(inquiry, rule, ground(rule.head.name, *[None] * (len(rule.head.arguments) - 2), *pair))
        for rule in rules
        for pair in ((x, y), (y, x))
    ]
    return min(cases, key=_distance)


def unnamed_note(case: Case) -> Note:
    name = case.rule.head.name
    return Note("rule", name, conditions(case), rule=name, place=file_line(case.rule.place))


def missed(named: NamedRule, case: Case) -> Note:
    """A rule that does not count, with its unmet conditions or the line that switches it off."""
    note = rule_note(named, figure_of(named), case)
    off = deriving(case.inquiry, ground("disabled", Constant(named.name)))
    switch = [Note("disabled", "it is switched off", place=file_line(off.rule.place))] if off else []
    return replace(note, details=(*note.details, *switch))


def _distance(case: Case) -> tuple[bool, bool, bool, int]:
    """A rule of which nothing is met is not near, however short it is."""
    met = [
        holds
        for condition, holds in case.verdicts[1].items()
        if not (isinstance(condition, Atom) and condition.signature in PRESUPPOSED)
    ]
    return is_shipped(case.rule.place), case.solution is None, not any(met), met.count(False)
