"""Find the rules that pair every mention with every other, so that work grows quadratically."""

from collections.abc import Iterator, Sequence

from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.checks.safety import names, outer_terms
from coref_logic.ruleset.checks.values import MENTION, NUMBER, Slots, filled
from coref_logic.ruleset.findings import Finding
from coref_logic.ruleset.heads import CANDIDATE, PAIR_RULES
from coref_logic.ruleset.syntax import Aggregate, Atom, Condition, Place, Rule, Variable

_ALL_PAIRS = "candidate(A, M) :- mention(A), mention(M), A < M."
"""What `train --candidates all` writes."""


def quadratic_joins(rule: Rule, slots: Slots) -> Iterator[Finding]:
    paired = names(rule.head.arguments[-2:]) if rule.head.signature in PAIR_RULES else set()
    mentions = _mentions(rule.body, slots)
    stray = _stray(rule.body, mentions, paired, slots)
    for aggregate in rule.body:
        for element in aggregate.elements if isinstance(aggregate, Aggregate) else ():
            used = names([*element.terms, *(t for c in element.conditions for t in outer_terms(c))])
            inner = _mentions(element.conditions, slots)
            stray = stray or _stray(element.conditions, inner, used & mentions.keys(), slots)
    if stray:
        one, other, place = stray
        advice = f"tie them with `candidate({other}, {one})` or a feature, or use `trait` to keep kinds apart"
        if rule.head.signature == CANDIDATE:
            advice = "make one side rare, or reach it from the other in a bounded number of steps"
        growth = "a join that grows with the square of the document"
        message = f"every `{one}` is paired with every `{other}`, {growth}; {advice}"
        yield Finding(place, message, False, deliberate=format_rule(Rule(rule.head, rule.body)) == _ALL_PAIRS)


def _mentions(conditions: Sequence[Condition], slots: Slots) -> dict[str, Place | None]:
    found: dict[str, Place | None] = {}
    for term, slot, atom in filled(conditions, slots):
        if slot is MENTION and isinstance(term, Variable) and not atom.negated and term.name != "_":
            found.setdefault(term.name, atom.place)
    return found


def _stray(
    conditions: Sequence[Condition], mentions: dict[str, Place | None], given: set[str], slots: Slots
) -> tuple[str, str, Place | None] | None:
    """A mention that no chain of conditions ties to the given ones, or else to the first."""
    if mentions.keys() <= given:
        return None
    reached = set(given) or {next(iter(mentions))}
    anchor = min(reached)
    ties = [_tied(condition, slots) for condition in conditions]
    while new := [tie for tie in ties if tie & reached and not tie <= reached]:
        reached = reached.union(*new)
    return next(((name, anchor, place) for name, place in mentions.items() if name not in reached), None)


def _tied(condition: Condition, slots: Slots) -> set[str]:
    """The variables that the condition relates sparsely. Sharing a word or a gender is not sparse."""
    if isinstance(condition, Atom):
        shared = names(
            [term for term, slot, _ in filled([condition], slots) if slot not in (MENTION, NUMBER)]
        )
        return set() if condition.negated else names(condition.arguments) - shared - {"_"}
    if condition.relation != "=":
        return set()
    if isinstance(condition, Aggregate):
        inner = [
            term for element in condition.elements for c in element.conditions for term in outer_terms(c)
        ]
        return names([condition.left, *inner]) - {"_"}
    return names(outer_terms(condition))
