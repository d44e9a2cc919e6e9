"""The reference engine: clingo grounds the rules, which for a stratified program gives the answer."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain

from coref_logic.engines.grounding.client import Step, ground
from coref_logic.engines.grounding.rewriting import overflow_rules, text_for_clingo, totals_apart
from coref_logic.engines.locality import ANCHOR, ANTECEDENT, SPANS, Locality, Via
from coref_logic.engines.program import Component, Program
from coref_logic.errors import CorefError
from coref_logic.logic import Constant, Facts, Packed, Row, Signature, Value, compact, listed
from coref_logic.ruleset.asp.printing import format_facts
from coref_logic.ruleset.dependencies import needed as needed_by
from coref_logic.ruleset.dependencies import predicate_graph
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import (
    Comparison,
    Rule,
    atoms,
    positive_atoms,
    variables,
)

_BLOCK_SIZE, _MOST_AT_ONCE = 1500, 5000
"""In spans. Blocks take a third of the memory, but spend much time reading the same facts again."""
_ATOMS_PER_ANAPHOR = 500
"""About what a block holds. A stage may read as many facts."""

_LOW, _HIGH = Constant("low__"), Constant("high__")
_INFIMUM, _SUPREMUM = Constant("#inf"), Constant("#sup")


class ClingoEngine:
    """`block_size` is the number of anaphors in each block of a long document. No result depends on it."""

    def __init__(self, rules: Sequence[Rule], *, block_size: int | None = None) -> None:
        self.program, self._size = Program(rules), block_size or _BLOCK_SIZE
        self._most_at_once = block_size or _MOST_AT_ONCE

    @cached_property
    def _locality(self) -> Locality:
        return Locality(self.program)

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        known = {s: listed(rows) for s, rows in facts.items()}
        starts = sorted(m for (m,) in known.get(SPANS, ()) if isinstance(m, int))[self._size :: self._size]
        if starts and len(known[SPANS]) <= self._most_at_once:
            with suppress(CorefError):  # It may fit in blocks; a rule's own fault comes again.
                return self._at_once(known, list(wanted))
        while starts and (found := self._next_pass(known, wanted, starts)):
            known |= found
            known = {s: known[s] for s in self.program.needed(wanted, known) if s in known}
        missing = [signature for signature in wanted if signature not in known]
        known |= self._in_stages(known, missing) if starts else self._at_once(known, missing)
        return {signature: list(known[signature]) for signature in wanted}

    def _at_once(self, known: Facts, wanted: Sequence[Signature]) -> dict[Signature, list[Row]]:
        live = self._live(known, wanted)
        steps = [
            step
            for component in self.program.components
            for step in steps_for(
                [rule for s in component for rule in live.get(s, ())],
                self.program.cycles.get(component[0], ()),
            )
        ]
        text = format_facts({signature: rows for signature, rows in known.items() if signature in live})
        return dict(zip(wanted, ground(text, steps, wanted), strict=True))

    def _live(self, known: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Rule]]:
        """Each needed predicate, with its rules that may fire; a known one has none.

        clingo would read all of `vote` to find that there is no `weight`.
        """
        filled = {signature for signature, rows in known.items() if len(rows)}
        live: dict[Signature, list[Rule]] = {}
        for component in self.program.components:
            for signature in (s for s in component if s not in known):
                live[signature] = [
                    rule
                    for rule in self.program.rules[signature]
                    if all(
                        a.signature in filled or a.signature in component for a in positive_atoms(rule.body)
                    )
                ]
            filled.update(signature for signature in component if live.get(signature))
        read = needed_by(predicate_graph(chain.from_iterable(live.values())), wanted)
        return {signature: live.get(signature, []) for signature in (*known, *live) if signature in read}

    def _in_stages(self, known: Facts, wanted: Collection[Signature]) -> dict[Signature, Sequence[Row]]:
        """A few predicates at a time, so that clingo holds only the facts that those read."""
        graph, found = self.program.graph, dict(known)
        needed = self.program.needed(wanted, known).difference(known)
        waiting = [component for component in self.program.components if not needed.isdisjoint(component)]
        most = _ATOMS_PER_ANAPHOR * self._size
        while waiting:
            stage: list[Signature] = []
            while waiting and _count(found, {read for s in stage for read in graph[s]}) < most:
                stage += needed.intersection(waiting.pop(0))
            asked = {*wanted, *(read for component in waiting for s in component for read in graph[s])}
            answer = self._at_once(found, [signature for signature in stage if signature in asked])
            found |= {signature: compact(rows) for signature, rows in answer.items()}
        return {signature: found.get(signature, ()) for signature in wanted}

    def _next_pass(self, known: Facts, wanted: Collection[Signature], starts: list[int]) -> Facts:
        """What one more pass over the blocks gives, with all that it reads; nothing if no pairs are left."""
        program, locality = self.program, self._locality
        missing = program.needed(wanted, known).difference(known)
        kept = missing & {*wanted, CANDIDATE}.union(*(locality.read_whole.get(s, ()) for s in missing))
        paired = [s for s in kept if s in locality.positions and CANDIDATE in program.needed([s], known)]
        if not paired:
            return {}
        first = min(locality.passes[signature] for signature in paired)
        targets = sorted(signature for signature in paired if locality.passes[signature] == first)
        if CANDIDATE in targets:  # Until they say which facts a block needs, each gets nearly all.
            targets, starts = [CANDIDATE], starts[3::4]
        given = {*known, *kept, *missing.difference(locality.positions)}.difference(targets)
        needed = program.needed(targets, given)
        found = self._in_stages(known, needed & given - known.keys())
        rules = list(chain.from_iterable(self._live({**known, **found}, targets).values()))
        steps = list(steps_for([in_block(rule, locality) for rule in rules], ()))
        answers = [
            ground(text, steps, targets) for text in blocks(rules, {**known, **found}, starts, locality)
        ]
        return found | {
            s: compact([row for answer in answers for row in answer[n]]) for n, s in enumerate(targets)
        }


def _count(facts: Facts, signatures: Iterable[Signature]) -> int:
    return sum(len(facts.get(signature, ())) for signature in signatures)


def steps_for(rules: Sequence[Rule], cycle: Component) -> Iterator[Step]:
    """A step for each rule, so that a refusal can name it. Only those that recurse must share one."""
    looping = [rule for rule in rules if reads(rule, cycle)]
    for rule in rules:
        if not reads(rule, cycle):
            for part in totals_apart(rule):
                yield from _steps([*overflow_rules(part), part], rule)
    if looping:
        # Only a head that builds a new value can go on for ever.
        suspect = min(looping, key=_copies_values)
        yield Step("\n".join(text_for_clingo(rule, cycle) for rule in looping), suspect, recursive=True)
        for rule in looping:
            yield from _steps(overflow_rules(rule), rule)


def _steps(rules: Sequence[Rule], origin: Rule) -> Iterator[Step]:
    return (Step(text_for_clingo(rule, ()), origin, recursive=False) for rule in rules)


def reads(rule: Rule, signatures: Container[Signature]) -> bool:
    return any(atom.signature in signatures for atom in atoms(rule.body))


def _copies_values(rule: Rule) -> bool:
    read = {term for atom in atoms(rule.body) for term in atom.arguments}
    return all(term in read or not variables(term) for term in rule.head.arguments)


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
    for signature, uses in locality.uses(rules, known).items():
        divided: dict[int, list[Row]] = defaultdict(list)
        for row in known[signature]:
            found: set[int] = set()
            for position, value in uses:
                if value is ANCHOR:
                    found.add(block_of(row[position]))
                elif value is ANTECEDENT:
                    found.update(asking.get(row[position], ()))
                elif value is None or isinstance(value, Via) or row[position] == value:
                    found.update(everywhere)
            for number in found:
                divided[number].append(row)
        for number, rows in divided.items():
            shares[number][signature] = Packed(rows) if signature[1] else rows
    for low, high, share in zip(["#inf", *starts], [*(n - 1 for n in starts), "#sup"], shares, strict=True):
        yield f"#const {_LOW.name} = {low}. #const {_HIGH.name} = {high}.\n{format_facts(share)}"
