"""Find conditions that repeat, imply or contradict others in their rule."""

from collections.abc import Iterator, Sequence
from math import inf

from coref_logic.logic import Constant
from coref_logic.ruleset.asp.grammar import MIRRORED
from coref_logic.ruleset.asp.printing import format_condition
from coref_logic.ruleset.findings import Finding, doubt
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import ANONYMOUS, Aggregate, Atom, Comparison, Condition, Term, Variable
from coref_logic.ruleset.vocabulary import Vocabulary

_HEAD = ("head", 2)
_ORDERS = {"=": "=", "!=": "<>", "<": "<", "<=": "<=", ">": ">", ">=": ">="}


def consequences(atom: Atom, vocabulary: Vocabulary) -> list[Atom]:
    """The atoms that follow from this one by the vocabulary's `Implies:` lines, directly or not."""
    found = [atom]
    for known in found:
        entry = vocabulary.get(known.signature)
        if entry and entry.implies and not known.negated:
            given: dict[Term, Term] = dict(zip(map(Variable, entry.parameters), known.arguments, strict=True))
            for implied in entry.implies:
                arguments = (
                    given.get(t, ANONYMOUS) if isinstance(t, Variable) else t for t in implied.arguments
                )
                if (new := Atom(implied.name, tuple(arguments), implied.negated)) not in found:
                    found.append(new)
    return found[1:]


def _covers(general: Atom, particular: Atom) -> bool:
    """Whether every row that matches `particular` matches `general`."""
    return general.signature == particular.signature and all(
        term in (ANONYMOUS, other)
        for term, other in zip(general.arguments, particular.arguments, strict=True)
    )


def _never(one: Condition, other: Condition) -> Finding:
    pair = f"`{format_condition(other)}` contradicts `{format_condition(one)}`"
    return Finding(other.place, f"{pair}, so the rule never applies; remove one, or write a rule for each")


def _needless(condition: Condition, because: Condition) -> Finding:
    why = "is repeated" if condition == because else f"follows from `{format_condition(because)}`"
    return doubt(condition.place, f"`{format_condition(condition)}` {why}; remove the duplicate")


def redundant_conditions(conditions: Sequence[Condition], vocabulary: Vocabulary) -> Iterator[Finding]:
    by_name: dict[str, list[Atom]] = {}
    comparisons = []
    for condition in conditions:
        if isinstance(condition, Atom):
            earlier = by_name.setdefault(condition.name, [])
            for other in earlier:
                yield from _compare_atoms(other, condition, vocabulary)
            earlier.append(condition)
        elif isinstance(condition, Aggregate):
            for element in condition.elements:
                yield from redundant_conditions(element.conditions, vocabulary)
        else:
            comparisons.append(condition)
    for atom in (atom for group in by_name.values() for atom in group):
        for implied in consequences(atom, vocabulary):
            for other in by_name.get(implied.name, ()):
                if other.negated != implied.negated and _covers(
                    *sorted((other, implied), key=lambda a: not a.negated)
                ):
                    yield _never(atom, other)
                elif other == implied and other.signature != CANDIDATE and _is_bound_by(atom, other):
                    yield _needless(other, atom)
    if comparisons:
        yield from _compare_comparisons(comparisons)


def _is_bound_by(atom: Atom, other: Atom) -> bool:
    return all(term in atom.arguments or not isinstance(term, Variable) for term in other.arguments)


def _compare_atoms(first: Atom, second: Atom, vocabulary: Vocabulary) -> Iterator[Finding]:
    if first == second:
        yield _needless(second, first)
    elif first.negated != second.negated:
        if _covers(first, second) if first.negated else _covers(second, first):
            yield _never(first, second)
    elif (
        not first.negated
        and first.signature == second.signature
        and (entry := vocabulary.get(first.signature))
    ):
        differing = [n for n, term in enumerate(first.arguments) if term != second.arguments[n]]
        values = [atom.arguments[n] for n in differing for atom in (first, second)]
        if (
            len(differing) > 1
            or ANONYMOUS in first.arguments
            or not all(isinstance(v, int | str | Constant) for v in values)
        ):
            return
        if first.signature == _HEAD:
            yield _never(first, second)
        elif entry.values[differing[0]] and not entry.tagged("Several"):
            both = f"`{format_condition(first)}` and `{format_condition(second)}`"
            yield doubt(
                second.place,
                f"{both} must both hold, which may be contradictory; for either, write two rules",
            )


def _compare_comparisons(comparisons: Sequence[Comparison]) -> Iterator[Finding]:
    earlier: list[tuple[Comparison, Comparison]] = []
    for written in comparisons:
        this = written if isinstance(written.left, Variable) else _mirrored(written)
        if this.left == this.right != ANONYMOUS and "=" not in _ORDERS[this.relation]:
            yield Finding(
                written.place, f"`{format_condition(written)}` is contradictory; compare two different things"
            )
        for other_written, other in earlier:
            other = _mirrored(other) if other.left != this.left else other
            if other == this:
                yield _needless(written, other_written)
            elif other.left == this.left and _exclusive(other, this):
                yield _never(other_written, written)
        earlier.append((written, this))


def _mirrored(comparison: Comparison) -> Comparison:
    return Comparison(comparison.right, MIRRORED[comparison.relation], comparison.left)


def _exclusive(one: Comparison, other: Comparison) -> bool:
    """Whether no value of the left side, which they share, meets both."""
    if one.right == other.right:
        return not set(_ORDERS[one.relation]) & set(_ORDERS[other.relation])
    if isinstance(one.right, int) and isinstance(other.right, int):
        (low, high), (other_low, other_high) = (
            _range(one.relation, one.right),
            _range(other.relation, other.right),
        )
        return max(low, other_low) > min(high, other_high)
    plain = isinstance(one.right, str | Constant) and isinstance(other.right, str | Constant)
    return plain and one.relation == other.relation == "="


def _range(relation: str, number: int) -> tuple[float, float]:
    low = {"=": number, ">=": number, ">": number + 1}.get(relation, -inf)
    return low, {"=": number, "<=": number, "<": number - 1}.get(relation, inf)
