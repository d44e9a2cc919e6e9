"""Traces each kind of constraint back to the line or correction that made them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import cast

from coref_logic.logic import Constant, Value
from coref_logic.resolution.entities import CONTRADICTION
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.phrasebook import stated_reason
from coref_logic.review.explain.proofs import conditions, corrections_behind, deriving
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.gloss import gloss_term, listed
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import ANONYMOUS, Atom, Variable, substitute


def ground(name: str, *values: Value | None) -> Atom:
    """An atom with these values. None is any value."""
    given = {f"V{i}": value for i, value in enumerate(values) if value is not None}
    terms = tuple(Variable(f"V{i}") if f"V{i}" in given else ANONYMOUS for i in range(len(values)))
    return substitute(Atom(name, terms), given)


def origins(inquiry: Inquiry, kind: str, *values: Value, said: str = "") -> tuple[Note, ...]:
    """The rules that derive a constraint, with their conditions, and the corrections that do."""
    counted = ground(f"counted_{kind}", None, *values)
    rows = inquiry.database.solutions([Atom(counted.name, (Variable("Name"), *counted.arguments[1:]))])
    notes: list[Note] = []
    for name in sorted(cast(Constant, row["Name"]).name for row in rows):
        if named := inquiry.ruleset.named.get(name):
            case = deriving(inquiry, ground(kind, Constant(name), *values), named.alternatives)
            text = f"{name}: {said}" if said else name
        else:
            case, text, name = deriving(inquiry, atom := ground(kind, *values)), said or kind, kind
            place = case and case.rule.place
            built_in = place and any(file.path == place.path for file in inquiry.ruleset.base_files)
            if built_in and (corrections := corrections_behind(inquiry, atom)):
                notes += corrections
                continue
        if case:
            details = (*reason_for(named), *conditions(case))
            notes.append(Note("rule", text, details, rule=name, place=file_line(case.rule.place)))
    return tuple(notes)


def reason_for(named: NamedRule | None) -> list[Note]:
    return [Note("reason", reason)] if named and (reason := stated_reason(named)) else []


def tie(inquiry: Inquiry, earlier: int, later: int) -> Note:
    reasons = _either_way(inquiry, "must_link", earlier, later)
    by = _titles(inquiry, reasons) or "a constraint"
    text = f"{inquiry.label(later)} = {inquiry.label(earlier)}: joined by {by}"
    return Note("must_link", text, reasons, inquiry.spans(earlier, later))


def bars(inquiry: Inquiry, antecedent: int, mention: int) -> Iterator[Note]:
    """Why a pair is dropped before the choice."""
    label = inquiry.label
    settled = (ground("said_to_refer", None, None, mention), ground("singled_out", mention))
    if stated := tuple(note for atom in settled for note in corrections_behind(inquiry, atom)):
        yield Note("constraint", f"a correction settles what {label(mention)} refers to", stated)
    if rows := inquiry.splits.get(mention):
        names = ", ".join(dict.fromkeys(name for _, name, _ in rows))
        yield Note(
            "constraint", f"{label(mention)} has several antecedents, by {names}, and so no single one"
        )
    lifted = {row["Name"].name for row in inquiry.ask("lifted(Name, A, M)", A=antecedent, M=mention)}
    if reasons := tuple(note for note in origins(inquiry, "veto", mention) if note.rule not in lifted):
        text = f"{label(mention)} takes no antecedent{_by(inquiry, reasons)}"
        yield Note("constraint", text, reasons, inquiry.spans(mention))
    if reasons := tuple(n for n in origins(inquiry, "veto", antecedent, mention) if n.rule not in lifted):
        text = f"{label(mention)} may not take {label(antecedent)}{_by(inquiry, reasons)}"
        yield Note("constraint", text, reasons, inquiry.spans(antecedent, mention))
    yield from conflicts(inquiry, [antecedent], [mention])


def overruled(inquiry: Inquiry, mention: int, other: int | None = None) -> Iterator[Note]:
    """The shipped rules that yielded on this mention and an earlier one or, if it is given, that other."""
    seen = set()
    for name, partner in inquiry.overruled.get(mention, ()):
        if name in seen or (partner > mention if other is None else partner != other):
            continue
        seen.add(name)
        x, y = sorted((mention, partner))
        named, pair = inquiry.ruleset.named[name], f"{inquiry.label(x)} and {inquiry.label(y)}"
        would = f"join {pair}" if named.kind == "must_link" else f"keep {pair} apart"
        causes = _overruling(inquiry, x, y, joins=named.kind != "must_link")
        by = _titles(inquiry, causes) or (
            "a correction" if any(c.kind == "correction" for c in causes) else "your own rules"
        )
        text = f"The principle {name} would {would}, but is overruled by {by}"
        yield Note("overruled", text, causes, inquiry.spans(x, y), rule=name, place=file_line(named.place))


def _overruling(inquiry: Inquiry, x: int, y: int, *, joins: bool) -> tuple[Note, ...]:
    """What joins two mentions against a shipped rule, or keeps them apart against one."""
    if not joins:
        knot = sorted(row["X"] for row in inquiry.ask("knot(M, K), knot(X, K)", M=x))
        stated = (
            ground("said_to_refer", None, None, y),
            ground("singled_out", y),
            *(ground("stated_gender", m, None) for m in knot),
        )
        found = [note for conflict in conflicts(inquiry, knot, knot) for note in conflict.details]
        found += [note for atom in stated for note in corrections_behind(inquiry, atom)]
        return tuple(dict.fromkeys(n for n in found if not (n.rule and _is_principle(inquiry, n.rule))))
    group = {row["X"] for row in inquiry.ask("group(M, G), group(X, G)", M=x)}
    if y in group:
        steps = pairwise(inquiry.path(x, y, only_ties=True))
        return tuple(
            dict.fromkeys(note for step in steps for note in _either_way(inquiry, "must_link", *step))
        )
    own = "has_own_link(A, M), support(A, M, Name, _)"
    names = [row["Name"].name for a, m in ((x, y), (y, x)) for row in inquiry.ask(own, A=a, M=m)]
    lifting = "overrules(Link, Veto), counted_link(Link, _, A, M), vetoed(Veto, A, M)"
    names = names or list(dict.fromkeys(row["Link"].name for row in inquiry.ask(lifting, A=x, M=y)))
    return tuple(Note("rule", n, rule=n, place=file_line(inquiry.ruleset.named[n].place)) for n in names)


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


def _either_way(inquiry: Inquiry, kind: str, x: int, y: int) -> tuple[Note, ...]:
    both = (*origins(inquiry, kind, x, y), *origins(inquiry, kind, y, x))
    return tuple({(note.text, note.place): note for note in reversed(both)}.values())[::-1]


def _is_principle(inquiry: Inquiry, name: str) -> bool:
    return name in inquiry.ruleset.named and inquiry.ruleset.named[name].shipped


def _titles(inquiry: Inquiry, reasons: Sequence[Note]) -> str:
    """Such as "the principles a and b and the rule c"."""
    kinds: dict[str, list[str]] = {"principle": [], "rule": []}
    for name in dict.fromkeys(
        note.rule for note in reasons if note.rule and note.rule in inquiry.ruleset.named
    ):
        kinds["principle" if _is_principle(inquiry, name) else "rule"].append(name)
    return " and ".join(
        f"the {kind}{'s' * (len(own) > 1)} {listed(own)}" for kind, own in kinds.items() if own
    )


def _by(inquiry: Inquiry, reasons: Sequence[Note]) -> str:
    return (titles := _titles(inquiry, reasons)) and f", by {titles}"


def _cannot_link(inquiry: Inquiry, x: int, y: int) -> Note:
    reasons = _either_way(inquiry, "cannot_link", x, y)
    text = f"{inquiry.label(x)} and {inquiry.label(y)} may never be in one entity{_by(inquiry, reasons)}"
    return Note("constraint", text, reasons, inquiry.spans(x, y))


def _trait_clash(inquiry: Inquiry, kind: Value, *bearers: tuple[Value, int]) -> Note:
    reasons = [
        note
        for value, mention in bearers
        for note in origins(inquiry, "trait", mention, kind, value, said=f"trait of {inquiry.label(mention)}")
    ]
    (one, x), (other, y) = bearers
    text = f"{inquiry.label(x)} and {inquiry.label(y)} "
    if inquiry.ruleset.correction(kind, inquiry.document.id):
        text += "are said to be different"
    else:
        # A number is only the rules' label for someone.
        values = "" if isinstance(one, int) else f": {gloss_term(one)} and {gloss_term(other)}"
        text += f"differ in {gloss_term(kind)}{values}{_by(inquiry, reasons)}"
    return Note("constraint", text, tuple(dict.fromkeys(reasons)), inquiry.spans(x, y))
