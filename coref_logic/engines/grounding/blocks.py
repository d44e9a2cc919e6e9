"""Divide the rules and facts of a long document, so that clingo never holds the pairs of all its anaphors."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from coref_logic.engines.locality import Locality
from coref_logic.logic import Constant, Facts, Packed, Row, Signature, Value
from coref_logic.ruleset.asp.printing import format_facts
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import ANONYMOUS, Aggregate, Atom, Comparison, Condition, Rule, Term

_ANCHOR, _ANTECEDENT = object(), object()
_LOW, _HIGH = Constant("low__"), Constant("high__")
_INFIMUM, _SUPREMUM = Constant("#inf"), Constant("#sup")


def in_block(rule: Rule, locality: Locality) -> Rule:
    """The rule for the anchors of one block."""
    anchor = rule.head.arguments[locality.positions[rule.head.signature]]
    return replace(rule, body=(*rule.body, Comparison(anchor, ">=", _LOW), Comparison(anchor, "<=", _HIGH)))


def blocks(rules: Sequence[Rule], known: Facts, starts: Sequence[int], locality: Locality) -> Iterator[str]:
    """For each block, the text of its bounds and of those known rows that the rules can match there."""

    def block_of(value: Value) -> int:
        return bisect_right(starts, value) if isinstance(value, int) else len(starts) * (value != _INFIMUM)

    asking: dict[Value, set[int]] = defaultdict(set)
    for antecedent, anaphor in known.get(CANDIDATE, ()):
        asking[antecedent].add(block_of(anaphor))
    everywhere = range(len(starts) + 1)
    asking[_INFIMUM] = asking[_SUPREMUM] = set(everywhere)
    shares: list[dict[Signature, Sequence[Row]]] = [{} for _ in everywhere]
    for signature, uses in _uses(rules, known, locality).items():
        divided: dict[int, list[Row]] = defaultdict(list)
        for row in known[signature]:
            found: set[int] = set()
            for position, value in uses:
                if value is _ANCHOR:
                    found.add(block_of(row[position]))
                elif value is _ANTECEDENT:
                    found.update(asking.get(row[position], ()))
                elif value is None or row[position] == value:
                    found.update(everywhere)
            for number in found:
                divided[number].append(row)
        for number, rows in divided.items():
            shares[number][signature] = Packed(rows) if signature[1] else rows
    for low, high, share in zip(["#inf", *starts], [*(n - 1 for n in starts), "#sup"], shares, strict=True):
        yield f"#const {_LOW.name} = {low}. #const {_HIGH.name} = {high}.\n{format_facts(share)}"


def _uses(
    rules: Sequence[Rule], known: Facts, locality: Locality
) -> dict[Signature, set[tuple[int, object]]]:
    """For each atom of a known predicate, its most telling argument: an anchor, an antecedent or a constant.

    `rules` are in the order of their dependencies.
    """
    ends: dict[Signature, set[int]] = {CANDIDATE: {0}} if CANDIDATE in known else {}
    uses: dict[Signature, set[tuple[int, object]]] = defaultdict(set)

    def visit(conditions: Sequence[Condition], anchor: Term | None, outer: set[Term]) -> set[Term]:
        """Returns the terms that can only be antecedents of the anchor."""
        plain = [condition for condition in conditions if isinstance(condition, Atom)]
        paired = (atom for atom in plain if not atom.negated and locality.is_anchored(atom, anchor))
        found = outer | {atom.arguments[n] for atom in paired for n in ends.get(atom.signature, ())}
        found.discard(ANONYMOUS)
        for total in (condition for condition in conditions if isinstance(condition, Aggregate)):
            picks = [set(e.terms[:1]) <= visit(e.conditions, anchor, found) for e in total.elements]
            if all(picks) and total.function in ("min", "max") and total.relation == "=":
                found |= {total.left} - {ANONYMOUS}
        for atom in (atom for atom in plain if atom.signature in known):
            terms = list(enumerate(atom.arguments))
            options: list[tuple[int, object]] = [(n, _ANCHOR) for n, term in terms if term == anchor]
            options += [(n, _ANTECEDENT) for n, term in terms if term in found]
            options += [(n, term) for n, term in terms if isinstance(term, int | str | Constant)]
            uses[atom.signature].add(options[0] if options else (0, None))
        return found

    for rule in rules:
        found = visit(rule.body, locality.anchor(rule), set())
        own = {position for position, term in enumerate(rule.head.arguments) if term in found}
        ends[rule.head.signature] = own & ends.get(rule.head.signature, own)
    return uses
