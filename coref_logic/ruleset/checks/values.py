"""What each argument can hold, and the values that can therefore never match."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.asp.printing import format_signature, format_string, format_term
from coref_logic.ruleset.findings import Finding, did_you_mean, doubt
from coref_logic.ruleset.heads import HEADS
from coref_logic.ruleset.syntax import ANONYMOUS, Aggregate, Atom, Comparison, Condition, Rule, Term, Variable
from coref_logic.ruleset.tables import is_table
from coref_logic.ruleset.units import Unit
from coref_logic.ruleset.vocabulary import LOWER_CASE, MENTIONS, NUMBERS, STRINGS, Vocabulary


class Slot(NamedTuple):
    """What an argument holds. `listed` values are a vocabulary's, and `stated` ones a helper's own."""

    kind: Literal["mention", "number", "word", "string", "listed", "stated"]
    values: tuple[Term, ...] = ()


Slots = Mapping[Signature, tuple[Slot | None, ...]]
MENTION = Slot("mention")
NUMBER = Slot("number")
_NOUNS = {
    "mention": "a mention",
    "number": "a number",
    "word": "a string",
    "string": "a string",
    "listed": "one of a list of names",
}


def _slot(parameter: str, values: tuple[Term, ...] = ()) -> Slot | None:
    if values:
        return Slot("listed", values)
    if parameter in STRINGS:
        return Slot("word" if parameter in LOWER_CASE else "string")
    return MENTION if parameter in MENTIONS else NUMBER if parameter in NUMBERS else None


def slots_in(unit: Unit, vocabulary: Vocabulary) -> Slots:
    """The slots of every predicate that the unit sees. Those of a helper follow from its rules."""
    slots = {signature: tuple(map(_slot, names)) for signature, names in HEADS.items()}
    slots |= {s: tuple(map(_slot, entry.parameters, entry.values)) for s, entry in vocabulary.items()}
    own: dict[Signature, list[Rule]] = {
        s: [] for s in unit.defined if s not in slots or s not in unit.entries
    }
    own |= {s: [] for s, entry in unit.entries.items() if vocabulary.get(s) is not entry}
    own |= {d.signature: [] for file in unit.files if is_table(file.path) for d in file.declarations}
    for signature in own:
        slots.pop(signature, None)
    for rule in unit.rules:
        own.get(rule.head.signature, []).append(rule)
    for _ in range(2):  # A helper may be used above its own rules.
        for signature, rules in own.items():
            slots[signature] = tuple(_inferred(rules, position, slots) for position in range(signature[1]))
    return slots


def _inferred(rules: list[Rule], position: int, slots: Slots) -> Slot | None:
    terms = [rule.head.arguments[position] for rule in rules]
    if terms and all(isinstance(term, int | str | Constant) for term in terms):
        return Slot("stated", tuple(dict.fromkeys(terms)))
    found = {
        next((slot for other, slot, _ in filled(rule.body, slots) if other == term), None)
        for rule, term in zip(rules, terms, strict=True)
    }
    return found.pop() if len(found) == 1 else None


def filled(conditions: Iterable[Condition], slots: Slots) -> Iterator[tuple[Term, Slot, Atom]]:
    """Each argument of the atoms outside aggregates that has a known slot."""
    for atom in conditions:
        if isinstance(atom, Atom):
            for term, slot in zip(atom.arguments, slots.get(atom.signature, ()), strict=False):
                if slot:
                    yield term, slot, atom


def impossible_values(rule: Rule, slots: Slots) -> Iterator[Finding]:
    head = [rule.head] if rule.head.signature in HEADS else []
    yield from _impossible((*rule.body, *head), {}, slots)


def _impossible(
    conditions: tuple[Condition, ...], known: dict[str, tuple[Slot, Atom]], slots: Slots
) -> Iterator[Finding]:
    for term, slot, atom in filled(conditions, slots):
        if not isinstance(term, Variable):
            yield from _misfit(term, slot, atom, atom)
        elif term.name != ANONYMOUS.name:
            first, first_atom = known.setdefault(term.name, (slot, atom))
            if first != slot:
                yield from _clash(term.name, first, first_atom, slot, atom)
    for condition in conditions:
        if isinstance(condition, Comparison):
            for one, other in (condition.left, condition.right), (condition.right, condition.left):
                if (
                    isinstance(one, Variable)
                    and one.name in known
                    and _is_checked(condition, other, known[one.name][0])
                ):
                    yield from _misfit(other, *known[one.name], condition)
            yield from _ordered_name(condition, known)
        elif isinstance(condition, Aggregate):
            for element in condition.elements:
                yield from _impossible(element.conditions, dict(known), slots)


def _is_checked(comparison: Comparison, other: Term, slot: Slot) -> bool:
    """A threshold need not be a possible value itself."""
    return comparison.relation in ("=", "!=") or not (isinstance(other, int) or slot.values)


def _ordered_name(comparison: Comparison, known: Mapping[str, object]) -> Iterator[Finding]:
    sides = comparison.left, comparison.right
    if comparison.relation in ("=", "!=") or any(isinstance(s, Variable) and s.name in known for s in sides):
        return
    for side in sides:
        if isinstance(side, Constant) or (isinstance(side, str) and side.isdigit()):
            text = format_term(side)
            yield doubt(
                comparison.place, f"`{text}` is no number, so it is above all numbers; write a number", text
            )


def _misfit(term: Term, slot: Slot, source: Atom, at: Condition) -> Iterator[Finding]:
    if (
        not isinstance(term, int | str | Constant)
        or term in slot.values
        or (slot is NUMBER and isinstance(term, int))
    ):
        return
    if isinstance(term, str) and (slot.kind == "string" or (slot.kind == "word" and term == term.lower())):
        return
    text, predicate = format_term(term), format_signature(source.signature)
    if slot.values:
        options = [format_term(value) for value in slot.values]
        advice = did_you_mean(text, options, f"it can be {', '.join(options[:30])}")
        yield Finding(at.place, f"`{predicate}` never holds `{text}`; {advice}", slot.kind == "listed", text)
    elif slot == MENTION and isinstance(term, int):
        yield doubt(at.place, "mention numbers change with the text and the parser; name words instead", text)
    elif slot == MENTION:
        advice = 'use a variable, with a condition such as `head(M, "word")`'
        yield Finding(
            at.place, f"`{predicate}` takes a mention where `{text}` stands; {advice}", culprit=text
        )
    elif slot == NUMBER:
        yield Finding(
            at.place, f"`{predicate}` takes a number, not `{text}`; write digits, unquoted", culprit=text
        )
    elif isinstance(term, str):
        yield Finding(
            at.place,
            f"words in `{predicate}` are in lower case; write {format_string(term.lower())}",
            culprit=text,
        )
    else:
        yield Finding(
            at.place, f'`{predicate}` takes a string, not `{text}`; write "{text}" in quotes', culprit=text
        )


def _clash(name: str, first: Slot, first_atom: Atom, second: Slot, atom: Atom) -> Iterator[Finding]:
    """One variable stands in two slots."""
    if first.kind == "stated" or second.kind == "stated":
        stated, other, source = (
            (first, second, atom) if first.kind == "stated" else (second, first, first_atom)
        )
        if (
            other.kind != "stated"
            and other != MENTION
            and not (other.values and set(other.values) & set(stated.values))
        ):
            helper = first_atom if source is atom else atom
            for value in stated.values:
                for finding in _misfit(value, other, source, helper):
                    yield doubt(
                        helper.place, f"`{helper.name}` holds `{format_term(value)}`, but {finding.message}"
                    )
                    return
    elif first.values and second.values:
        if not set(first.values) & set(second.values):
            advice = "use two variables"
            yield Finding(
                atom.place,
                f"`{first_atom.name}` and `{atom.name}` share no value for `{name}`; {advice}",
                culprit=name,
            )
    elif _NOUNS[first.kind] != _NOUNS[second.kind] and not any(
        isinstance(v, str) for v in first.values + second.values
    ):
        clash = f"{_NOUNS[first.kind]} in `{first_atom.name}` but {_NOUNS[second.kind]} in `{atom.name}`"
        yield Finding(atom.place, f"`{name}` is {clash}; check the order of the arguments", culprit=name)
