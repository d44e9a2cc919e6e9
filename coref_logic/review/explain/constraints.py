"""Traces `must_link`, `cannot_link` and `trait` back to the line or correction that made them."""

from collections.abc import Iterator, Sequence
from itertools import product

from coref_logic.engines.substitution import substitute
from coref_logic.logic import Value
from coref_logic.resolution.entities import CONTRADICTION
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.proofs import conditions, corrections_behind, deriving
from coref_logic.review.reasons import file_line
from coref_logic.ruleset.gloss.sentences import gloss_term
from coref_logic.ruleset.syntax import ANONYMOUS, Atom, Variable


def ground(name: str, *values: Value | None) -> Atom:
    """An atom with these values. None is any value."""
    given = {f"V{i}": value for i, value in enumerate(values) if value is not None}
    terms = tuple(Variable(f"V{i}") if f"V{i}" in given else ANONYMOUS for i in range(len(values)))
    return substitute(Atom(name, terms), given)


def origin(inquiry: Inquiry, atom: Atom, said: str) -> tuple[Note, ...]:
    """The rule that derives a constraint, with its conditions, or the correction that does."""
    if (case := deriving(inquiry, atom)) is None:
        return ()
    place = case.rule.place
    built_in = place and any(file.path == place.path for file in inquiry.ruleset.base_files)
    if built_in and (corrections := corrections_behind(inquiry, atom)):
        return corrections
    return (Note("rule", said, conditions(case), rule=atom.name, place=file_line(place)),)


def tie(inquiry: Inquiry, earlier: int, later: int) -> Note:
    either = (ground("must_link", earlier, later), ground("must_link", later, earlier))
    reasons = dict.fromkeys(note for atom in either for note in origin(inquiry, atom, "must_link"))
    text = f"{inquiry.label(later)} = {inquiry.label(earlier)}: joined by a constraint"
    return Note("must_link", text, tuple(reasons), inquiry.spans(earlier, later))


def bars(inquiry: Inquiry, antecedent: int, mention: int) -> Iterator[Note]:
    """Why a pair is dropped before the choice."""
    if stated := corrections_behind(inquiry, ground("said_to_refer", None, None, None, mention)):
        yield Note("constraint", f"a correction settles what {inquiry.label(mention)} refers to", stated)
    yield from conflicts(inquiry, [antecedent], [mention])


def conflicts(inquiry: Inquiry, ones: Sequence[int], others: Sequence[int]) -> Iterator[Note]:
    """What forbids one entity to hold both sets: a `cannot_link`, and each kind of trait.

    Mentions that come first in their sets are named in preference.
    """
    rank = [{mention: n for n, mention in enumerate(side)} for side in (ones, others)]
    apart = [
        (rank[0][x] + rank[1][y], x, y)
        for x in ones
        for y in inquiry.kept_apart.get(x, ())
        if y in rank[1] and x != y
    ]
    if apart:
        yield _cannot_link(inquiry, *min(apart)[1:])
    bearers: list[dict[Value, dict[Value, int]]] = [{}, {}]
    for found, side in zip(bearers, (ones, others), strict=True):
        for mention in side:
            for kind, value in inquiry.traits.get(mention, ()):
                found.setdefault(kind, {}).setdefault(value, mention)
    for kind, values in bearers[0].items():
        pairs = product(values.items(), bearers[1].get(kind, {}).items())
        if clash := next(((one, other) for one, other in pairs if one[0] != other[0]), None):
            yield _trait_clash(inquiry, kind, *clash)


def gave_way(inquiry: Inquiry, mention: int) -> Note:
    """Why a chosen link is not in the result."""
    antecedent = inquiry.chosen[mention]
    sides = [[m, *(other for other in inquiry.members[m] if other != m)] for m in (antecedent, mention)]
    together = inquiry.entity[antecedent] == inquiry.entity[mention]
    causes = [] if together else list(conflicts(inquiry, *sides))
    if not causes:
        joined = sorted(row["X"] for row in inquiry.ask("tentative(M, D), tentative(X, D)", M=mention))
        causes = list(conflicts(inquiry, joined, joined))
        if antecedent > mention or any(other < mention for other in inquiry.ties.get(mention, ())):
            which = (
                "points forward"
                if antecedent > mention
                else "starts from a mention that must_link has placed"
            )
            causes.append(Note("remark", f"in such an entity, a link that {which} gives way first"))
    text = (
        f"{inquiry.label(mention)} chose {inquiry.label(antecedent)}, "
        "but the link gave way, since the entity would have broken a constraint"
    )
    return Note("gave_way", text, tuple(causes), inquiry.spans(antecedent, mention))


def contradiction(inquiry: Inquiry) -> tuple[int, int, tuple[Note, ...]] | None:
    """The first pair that constraints both join and keep apart, with what keeps it apart."""
    if not inquiry.answer[CONTRADICTION]:
        return None
    x, y = inquiry.pairs(CONTRADICTION[0])[0]
    return x, y, tuple(conflicts(inquiry, [x], [y]))


def _cannot_link(inquiry: Inquiry, x: int, y: int) -> Note:
    either = (ground("cannot_link", x, y), ground("cannot_link", y, x))
    reasons = origin(inquiry, either[0], "cannot_link") or origin(inquiry, either[1], "cannot_link")
    text = f"{inquiry.label(x)} and {inquiry.label(y)} may never be in one entity"
    return Note("constraint", text, reasons, inquiry.spans(x, y))


def _trait_clash(inquiry: Inquiry, kind: Value, *bearers: tuple[Value, int]) -> Note:
    reasons = [
        note
        for value, mention in bearers
        for note in origin(
            inquiry, ground("trait", mention, kind, value), f"trait of {inquiry.label(mention)}"
        )
    ]
    (one, x), (other, y) = bearers
    text = f"{inquiry.label(x)} and {inquiry.label(y)} "
    if inquiry.ruleset.correction(kind, inquiry.document.id):
        text += "are said to be different"
    else:
        text += f"differ in {gloss_term(kind)}: {gloss_term(one)} and {gloss_term(other)}"
    return Note("constraint", text, tuple(dict.fromkeys(reasons)), inquiry.spans(x, y))
