"""Answers questions about the words that a user points at: why two are joined, or why they are not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise
from operator import itemgetter

from coref_logic.errors import CorefError, counted
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.logic import Constant
from coref_logic.review.explain.constraints import (
    bars,
    conflicts,
    contradiction,
    gave_way,
    ground,
    overruled,
    tie,
)
from coref_logic.review.explain.inquiry import PRESUPPOSED, Inquiry
from coref_logic.review.explain.links import (
    comparison,
    explain_links,
    explain_mention,
    fired,
    head_for,
    rule_note,
    rules_for,
)
from coref_logic.review.explain.notes import Note, as_text, squeezed
from coref_logic.review.explain.proofs import Case, conditions, corrections_behind, deriving
from coref_logic.review.reporting import figure_of, file_line
from coref_logic.ruleset.asp.printing import format_string
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.sources import is_shipped
from coref_logic.ruleset.syntax import Atom, Rule

_STEPS_AT_EACH_END = 2
_NEAR_MENTIONS = 4
_NEAREST = 3


def answer(inquiry: Inquiry, *given: str) -> Iterator[Note]:
    """About two mentions, whether and why they are joined; about one, its link; about none, every link."""
    refuse_contradictions(inquiry)
    if not given:
        return explain_links(inquiry)
    return iter(about(inquiry, *map(inquiry.pointer.find, given)))


def about(inquiry: Inquiry, *places: Extent) -> list[Note]:
    mentions = [mention_at(inquiry, words) for words in places]
    notes = [note for words in places if (note := not_a_mention(inquiry, words))]
    match mentions:
        case [int(mention)]:
            notes.append(explain_mention(inquiry, mention))
        case [int(one), int(other)] if one == other:
            raise CorefError(f"both name the mention {inquiry.label(one)}; name two different mentions")
        case [int(one), int(other)]:
            joined = inquiry.entity[one] == inquiry.entity[other]
            for member, group in (one, other), (other, one):
                if inquiry.is_member(member, group):
                    return [*notes, _membership(inquiry, member, group)]
            note = (why if joined else why_not)(inquiry, min(one, other), max(one, other))
            remarks = list(overruled(inquiry, one, other))
            if not joined:
                remarks += (*_joined_around(inquiry, one, other), *_joined_around(inquiry, other, one))
            notes.append(replace(note, details=(*note.details, *remarks)))
    return notes


def _membership(inquiry: Inquiry, member: int, group: int) -> Note:
    splits = tuple(explain_mention(inquiry, m) for m in inquiry.members[group] if m in inquiry.splits)
    text = f"{inquiry.label(member)} is one of those that {inquiry.label(group)} stands for:"
    return Note("member", text, splits, inquiry.spans(member, group))


def _joined_around(inquiry: Inquiry, inner: int, other: int) -> Iterator[Note]:
    """Whoever asks about "Daniel" may mean "her brother Daniel"."""
    phrases, entity = inquiry.analysis.phrases, inquiry.entity
    for number, phrase in enumerate(phrases, 1):
        holds = phrase.first <= phrases[inner - 1].first and phrases[inner - 1].last <= phrase.last
        if holds and number != other and entity.get(number) == entity[other]:
            whole, part, partner = map(inquiry.label, (number, inner, other))
            yield Note("remark", f"{whole}, which holds {part}, is in one entity with {partner}.")


def why(inquiry: Inquiry, earlier: int, later: int) -> Note:
    """The path that joins two mentions of one entity, and its weakest link."""
    path = list(pairwise(inquiry.path(later, earlier)))
    opening = f"{inquiry.label(earlier)} and {inquiry.label(later)} are in one entity"
    if len(path) == 1:
        return Note("joined", f"{opening}:", (_step(inquiry, *path[0]),), inquiry.spans(earlier, later))
    links = {n: m for n, pair in enumerate(path) if (m := _linked(inquiry, *pair)) is not None}
    weakest = min(links, key=lambda n: inquiry.resolution.links[links[n]].confidence, default=None)

    def is_shown(n: int) -> bool:
        near_an_end = min(n, len(path) - 1 - n) < _STEPS_AT_EACH_END
        return inquiry.in_full or near_an_end or n == weakest or n not in links

    steps = []
    for shown, run in groupby(range(len(path)), is_shown):
        numbers = list(run)
        if not shown and len(numbers) > 1:
            steps.append(Note("other_steps", f"… {len(numbers):,} more links; --all shows them"))
            continue
        for n in numbers:
            step = _step(inquiry, *path[n])
            if n == weakest:
                text = f"{step.text} This is the weakest link ({step.confidence:.0%})."
                step = replace(step, kind="weakest_link", text=text)
            steps.append(step)
    return Note(
        "joined", f"{opening}, joined in {len(path):,} steps:", tuple(steps), inquiry.spans(earlier, later)
    )


def mention_at(inquiry: Inquiry, words: Extent) -> int | None:
    """The mention with just these words; else the nearest in extent whose head they hold; else their name."""
    first, last = words
    fitting = [
        (abs(phrase.first - first) + abs(phrase.last - last), number)
        for number, phrase in enumerate(inquiry.analysis.phrases, 1)
        if first <= phrase.head <= last and number in inquiry.entity
    ]
    exact = span_at(inquiry, words)
    if exact is not None and exact in inquiry.entity:
        return exact
    phrases = inquiry.analysis.phrases
    for _, number in sorted(fitting):
        phrase = phrases[number - 1]
        if exact is None:
            fits = phrase.first <= first and last <= phrase.last
        else:
            fits = phrase.group == phrases[exact - 1].group
        if fits:
            return number
    return None if exact is not None else _name_around(inquiry, words)


def _name_around(inquiry: Inquiry, words: Extent) -> int | None:
    """People say "Helen" for "Helen Okafor"."""
    names = [
        (phrase.last - phrase.first, number)
        for number, phrase in enumerate(inquiry.analysis.phrases, 1)
        if phrase.kind == "name" and number in inquiry.entity
        if phrase.core[0] <= words[0] and words[1] <= phrase.core[1]
    ]
    return min(names)[1] if names else None


def span_at(inquiry: Inquiry, words: Extent) -> int | None:
    """The span with just these words; of several, one that is a mention."""
    spans = [n for n, p in enumerate(inquiry.analysis.phrases, 1) if (p.first, p.last) == words]
    return min(spans, key=lambda number: number not in inquiry.entity, default=None)


def not_a_mention(inquiry: Inquiry, words: Extent) -> Note | None:
    """Why no mention has these words: votes dropped the span, or there never was one."""
    exact, taken, span = span_at(inquiry, words), mention_at(inquiry, words), inquiry.pointer.span(words)
    written = squeezed(inquiry.document.text[slice(*span)])
    advice = Note("advice", f"To make it one, add: is_mention({format_string(written)}).")
    if exact is not None and (stated := corrections_behind(inquiry, ground("said_empty", exact))):
        return Note(
            "dropped", f"a correction says that {inquiry.label(exact)} refers to nothing", stated, (span,)
        )
    if exact is not None and exact != taken:
        rows = inquiry.ask("counted_mention_vote(Name, W, M)", M=exact)
        cast = [(row["Name"].name, row["W"]) for row in rows]
        total = sum(figure for _, figure in cast)
        text = f"{inquiry.label(exact)} is not a mention: its mention votes come to {counted(total, 'point')}"
        last = advice if taken is None else Note("remark", f"The mention here is {inquiry.label(taken)}.")
        return Note("dropped", text, (*fired(inquiry, sorted(cast), exact), last), (span,), figure=total)
    if taken is not None:
        return None
    near = [
        inquiry.label(number)
        for number, phrase in enumerate(inquiry.analysis.phrases, 1)
        if phrase.first <= words[1] and words[0] <= phrase.last and number in inquiry.entity
    ]
    around = [Note("remark", f"Mentions that overlap it: {', '.join(near[:_NEAR_MENTIONS])}")] * bool(near)
    text = f'"{written}" is not a mention: the parser finds no such phrase'
    return Note("no_mention", text, (*around, advice), (span,))


def refuse_contradictions(inquiry: Inquiry) -> None:
    """As `resolve` does, but with the lines that are at odds."""
    if found := contradiction(inquiry):
        x, y, apart = found
        ties = [tie(inquiry, min(pair), max(pair)) for pair in pairwise(inquiry.path(x, y, only_ties=True))]
        text = f"{inquiry.document.place}: these constraints contradict each other; remove or narrow one"
        raise CorefError(as_text(Note("contradiction", text, (*ties, *apart))).rstrip())


def _linked(inquiry: Inquiry, one: int, other: int) -> int | None:
    """Which of two neighbours on a path chose the other; None if a constraint joins them."""
    if other in inquiry.ties.get(one, ()):
        return None
    return one if inquiry.antecedent.get(one) == other else other


def _step(inquiry: Inquiry, one: int, other: int) -> Note:
    for mention, antecedent in (one, other), (other, one):
        link = inquiry.resolution.links.get(mention)
        if link and link.antecedents == (antecedent,):
            return explain_mention(inquiry, mention)
    return tie(inquiry, min(one, other), max(one, other))


def why_not(inquiry: Inquiry, earlier: int, later: int) -> Note:
    """`earlier` and `later` are mentions of two entities."""
    label = inquiry.label
    ways = [(a, m) for a, m in ((earlier, later), (later, earlier)) if a in inquiry.standings(m)]
    causes = [note for way in ways for note in _lost(inquiry, *way)]
    if not ways:
        causes.append(_not_a_candidate(inquiry, earlier, later))
        # The later one may have had the chance of another mention of the same entity.
        for near in [a for a in inquiry.standings(later) if inquiry.entity[a] == inquiry.entity[earlier]][:1]:
            text = f"Its entity's best candidate was {label(near)}:"
            causes.append(Note("other_candidate", text, tuple(_lost(inquiry, near, later))))
    if not any(note.kind == "constraint" for cause in causes for note in cause.walk()):
        sides = [[m, *inquiry.members[m]] for m in (earlier, later)]
        if found := tuple(conflicts(inquiry, *(list(dict.fromkeys(side)) for side in sides))):
            causes.append(Note("barred", "A constraint would also keep their entities apart:", found))
    text = f"{label(earlier)} and {label(later)} are not in one entity:"
    return Note("apart", text, tuple(causes), inquiry.spans(earlier, later))


def _not_a_candidate(inquiry: Inquiry, earlier: int, later: int) -> Note:
    (row,) = inquiry.ask("sentence(X, S), sentence(Y, T)", X=earlier, Y=later)
    text = (
        f"{inquiry.label(earlier)} is not a candidate for {inquiry.label(later)}, so no rule is tried; "
        f"they are {counted(row['T'] - row['S'], 'sentence')} apart"
    )
    words = [format_string(squeezed(inquiry.document.text[slice(*s)])) for s in inquiry.spans(earlier, later)]
    pronoun = any(inquiry.analysis.phrases[m - 1].kind == "pronoun" for m in (earlier, later))
    remedy = "a `refers_to` correction" if pronoun else f"same({', '.join(words)})."
    advice = Note("advice", f"To join them, add a `candidate` rule, or {remedy}")
    own = [
        missed(None, case)
        for rule in inquiry.program.rules.get(("candidate", 2), ())
        if not is_shipped(rule.place)
        and (case := Case(inquiry, rule, ground("candidate", earlier, later))).possible
    ]
    return Note("not_candidate", text, (*own[:_NEAREST], advice), inquiry.spans(earlier, later))


def _lost(inquiry: Inquiry, antecedent: int, mention: int) -> Iterator[Note]:
    """Why a candidate did not become the antecedent."""
    standing, label = inquiry.standings(mention)[antecedent], inquiry.label
    pair, spans = f"{label(mention)} → {label(antecedent)}", inquiry.spans(antecedent, mention)
    if standing.barred:
        yield Note("barred", f"A constraint bars {pair}:", tuple(bars(inquiry, antecedent, mention)), spans)
    elif inquiry.chosen.get(mention) == antecedent:
        yield gave_way(inquiry, mention)
    elif standing.option:
        yield _outranked(inquiry, antecedent, mention)
    else:
        cast = tuple(rules_for(inquiry, antecedent, mention))
        text = f"No link rule fires for {pair}"
        text += (
            f", and its votes come to {counted(standing.points, 'point')}, not above zero:" if cast else "."
        )
        yield Note("too_weak", text, cast, spans, figure=standing.points)
        if nearest := _nearest_rules(inquiry, antecedent, mention):
            yield Note("nearest_rules", "The rules that come nearest:", nearest)
        if mention in inquiry.antecedent:
            yield Note("remark", f"{label(mention)} took {label(inquiry.antecedent[mention])} instead.")


def _outranked(inquiry: Inquiry, loser: int, mention: int) -> Note:
    winner, standings = inquiry.chosen[mention], inquiry.standings(mention)
    sides = (
        Note(
            "option",
            f"{inquiry.label(side)} has {standings[side]}:",
            tuple(rules_for(inquiry, side, mention)),
            inquiry.spans(side, mention),
            figure=standings[side].figure,
        )
        for side in (winner, loser)
    )
    details = inquiry.further(chain([comparison(inquiry, mention, winner, loser)], sides))
    fate = [gave_way(inquiry, mention)] if inquiry.antecedent.get(mention) != winner else []
    text = inquiry.reasons.preference(mention, winner, loser, by_votes=standings[winner].by_votes)
    return Note("better_antecedent", text, (*details, *fate), inquiry.spans(winner, mention))


def _nearest_rules(inquiry: Inquiry, antecedent: int, mention: int) -> tuple[Note, ...]:
    """Of the rules that could speak for the pair and do not, those with the fewest unmet conditions.

    A user's own rules come first, and then link rules before votes.
    """
    cast = inquiry.ask("counted_vote(Name, _, A, M)", A=antecedent, M=mention)
    names = {row["Name"].name for row in cast + inquiry.ask("counted_vote(Name, _, M)", M=mention)}
    ranked: list[tuple[tuple[object, ...], NamedRule | None, Case]] = []
    for named in inquiry.ruleset.named.values():
        figure = figure_of(named)
        is_vote_for = named.kind == "vote" and (figure is None or figure > 0)
        if (is_vote_for or named.kind in ("link", "must_link")) and named.name not in names:
            case = nearest_case(inquiry, named.alternatives, antecedent, mention)
            ranked.append(((*distance(case), named.kind == "vote", -(figure or 0)), named, case))
    for rule in inquiry.program.rules.get(("must_link", 2), ()):
        if not is_shipped(rule.place):
            case = nearest_case(inquiry, [rule], antecedent, mention)
            ranked.append(((*distance(case), False, 0), None, case))
    return tuple(missed(named, case) for _, named, case in sorted(ranked, key=itemgetter(0))[:_NEAREST])


def nearest_case(inquiry: Inquiry, rules: Sequence[Rule], antecedent: int, mention: int) -> Case:
    """Of a rule's alternatives. A constraint that joins or parts takes its mentions in either order."""
    either_way = rules[0].head.name in ("must_link", "cannot_link")
    pairs = [(antecedent, mention), (mention, antecedent)][: 1 + either_way]
    return min((Case(inquiry, rule, head_for(rule, *pair)) for rule in rules for pair in pairs), key=distance)


def missed(named: NamedRule | None, case: Case) -> Note:
    """A rule that does not count, with its unmet conditions or the line that switches it off."""
    if named is None:
        name = case.rule.head.name
        return Note("rule", name, conditions(case), rule=name, place=file_line(case.rule.place))
    note = rule_note(named, figure_of(named), case)
    off = deriving(case.inquiry, ground("disabled", Constant(named.name)))
    switch = [Note("disabled", "it is switched off", place=file_line(off.rule.place))] if off else []
    return replace(note, details=(*note.details, *switch))


def distance(case: Case) -> tuple[bool, bool, bool, int]:
    """A rule of which nothing is met is not near, however short it is."""
    met = [
        holds
        for condition, holds in case.verdicts[1].items()
        if not (isinstance(condition, Atom) and condition.signature in PRESUPPOSED)
    ]
    return is_shipped(case.rule.place), case.solution is None, not any(met), met.count(False)
