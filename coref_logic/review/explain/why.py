"""Answers questions about the words that a user points at: why two are joined, or why they are not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from coref_logic.errors import CorefError
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.review.explain.antecedents import (
    explain_link,
    explain_links,
    explain_mention,
    explain_split,
    votes,
)
from coref_logic.review.explain.constraints import contradiction, ground, overruled, tie
from coref_logic.review.explain.contrasts import points
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note, as_text
from coref_logic.review.explain.pointing import squeezed
from coref_logic.review.explain.proofs import corrections_behind
from coref_logic.review.explain.why_not import why_not
from coref_logic.ruleset.asp.printing import format_string

_STEPS_AT_EACH_END = 2
_NEAR_MENTIONS = 4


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
            notes += explain_mention(inquiry, mention)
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
    splits = tuple(explain_split(inquiry, m) for m in inquiry.members[group] if m in inquiry.splits)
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
    text = f"{inquiry.label(earlier)} and {inquiry.label(later)} are in one entity"
    if len(path) == 1:
        return Note("joined", f"{text}:", (_step(inquiry, *path[0]),), inquiry.spans(earlier, later))
    links = {n: m for n, pair in enumerate(path) if (m := _linked(inquiry, *pair)) is not None}
    weakest = min(links, key=lambda n: inquiry.confidence(links[n]) or 0, default=None)

    def is_shown(n: int) -> bool:
        near_an_end = min(n, len(path) - 1 - n) < _STEPS_AT_EACH_END
        return inquiry.every_vote or near_an_end or n == weakest or n not in links

    steps = []
    for shown, run in groupby(range(len(path)), is_shown):
        numbers = list(run)
        if not shown and len(numbers) > 1:
            steps.append(Note("other_steps", f"… {len(numbers):,} more links; --all shows them"))
            continue
        for n in numbers:
            step = _step(inquiry, *path[n])
            if n == weakest:
                step = replace(step, kind="weakest_link", text=f"{step.text}, the weakest link")
            elif n in links and not inquiry.every_vote:
                step = replace(step, details=step.details[:1])
            steps.append(step)
    return Note(
        "joined", f"{text}, joined in {len(path):,} steps:", tuple(steps), inquiry.spans(earlier, later)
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
        text = f"{inquiry.label(exact)} is not a mention: its mention votes come to {points(total)}"
        last = advice if taken is None else Note("remark", f"The mention here is {inquiry.label(taken)}.")
        return Note("dropped", text, (*votes(inquiry, cast, exact), last), (span,), figure=total)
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
    mention = _linked(inquiry, one, other)
    return (
        tie(inquiry, min(one, other), max(one, other)) if mention is None else explain_link(inquiry, mention)
    )
