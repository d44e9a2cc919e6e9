"""The reference engine: clingo grounds the rules, which for a stratified program gives the answer."""

from collections.abc import Collection, Container, Iterator, Sequence

from coref_logic.engines.grounding.client import Step, ground
from coref_logic.engines.grounding.linear_joins import text_for_clingo
from coref_logic.engines.program import Component, Program
from coref_logic.logic import Facts, Row, Signature
from coref_logic.ruleset.asp.printing import format_facts
from coref_logic.ruleset.syntax import Rule, atoms, variables


class ClingoEngine:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.program = Program(rules)

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        needed = self.program.needed(wanted, facts)
        steps: list[Step] = []
        for component in self.program.components:
            derived = [signature for signature in component if signature in needed and signature not in facts]
            rules = [rule for signature in derived for rule in self.program.rules[signature]]
            steps += steps_for(rules, self.program.cycles.get(component[0], ()))
        text = format_facts({s: _listed(rows) for s, rows in facts.items() if s in needed})
        return dict(zip(wanted, ground(text, steps, list(wanted)), strict=True))


def _listed(rows: Sequence[Row]) -> Sequence[Row]:
    return rows.tolist() if hasattr(rows, "tolist") else rows


def steps_for(rules: Sequence[Rule], cycle: Component) -> Iterator[Step]:
    """A step for each rule, so that a refusal can name it. Only those that recurse must share one."""
    looping = [rule for rule in rules if reads(rule, cycle)]
    for rule in rules:
        if not reads(rule, cycle):
            yield Step(text_for_clingo(rule, ()), rule, recursive=False)
    if looping:
        # Only a head that builds a new value can go on for ever.
        suspect = min(looping, key=_copies_values)
        yield Step("\n".join(text_for_clingo(rule, cycle) for rule in looping), suspect, recursive=True)


def reads(rule: Rule, signatures: Container[Signature]) -> bool:
    return any(atom.signature in signatures for atom in atoms(rule.body))


def _copies_values(rule: Rule) -> bool:
    read = {term for atom in atoms(rule.body) for term in atom.arguments}
    return all(term in read or not variables(term) for term in rule.head.arguments)
