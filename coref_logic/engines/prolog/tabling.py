"""Decide which predicates Prolog stores and which it works out when asked.

There are some forty candidates for each mention, and asserting a row costs as much as ten look-ups. So
what describes a mention is stored, and what describes a pair is worked out when asked.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from coref_logic.engines.program import Program
from coref_logic.engines.substitution import substitute, with_values
from coref_logic.logic import Signature
from coref_logic.ruleset.heads import CANDIDATE, LINK
from coref_logic.ruleset.prolog.goals import flattened, fresh_variable
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Function,
    Rule,
    Term,
    Variable,
    atoms,
    variables,
)

# Work is counted in look-ups for one pair.
_ARITHMETIC_WORK, _AGGREGATE_WORK = 3, 20
_WORTH_STORING = 60
_MOST_INLINED = 24
_MOST_WORK, _DEEPEST = 50_000, 30


@dataclass(frozen=True, slots=True)
class Pairwise:
    """A predicate that holds only for candidates."""

    ends: tuple[int, int]
    """The positions of the antecedent and the mention."""
    on_demand: bool = False
    work: int = 1
    depth: int = 0
    scoring: bool = False
    """Whether it is like `vote`: many rules, and a row for each that fires."""
    sparse: bool = False
    """Whether it is `link` or rests on links or votes, and so has few rows."""


class Plan:
    def __init__(self, program: Program, wanted: Collection[Signature], given: Collection[Signature]) -> None:
        self.needed = program.needed(wanted, given)
        derived = [s for s in program.rules if s in self.needed and s not in given]
        self.program = Program([flattened(rule) for s in derived for rule in program.rules[s]])
        rules = self.program.rules
        self.readers = Counter(a.signature for s in rules for rule in rules[s] for a in atoms(rule.body))
        self.pairwise = {CANDIDATE: Pairwise((0, 1))}
        for signature, *_ in self.program.components:
            if signature != CANDIDATE and signature not in self.program.cycles:
                self._classify(signature, signature in wanted)
                rules[signature] = [self._inlined(rule) for rule in rules[signature]]

    def on_demand(self, signature: Signature) -> bool:
        return signature in self.pairwise and self.pairwise[signature].on_demand

    def pair_of(self, atom: Atom) -> tuple[Term, Term] | None:
        """The two terms that are a candidate pair wherever the atom holds."""
        found = self.pairwise.get(atom.signature)
        pair = (atom.arguments[found.ends[0]], atom.arguments[found.ends[1]]) if found else None
        return pair if pair and all(isinstance(end, Variable) and end != ANONYMOUS for end in pair) else None

    def pairs_of(self, rule: Rule) -> Iterator[tuple[Term, Term]]:
        for condition in rule.body:
            if isinstance(condition, Atom) and not condition.negated and (pair := self.pair_of(condition)):
                yield pair

    def _classify(self, signature: Signature, is_wanted: bool) -> None:
        rules = self.program.rules[signature]
        ends = set.intersection(*map(self._ends, rules))
        if not ends:
            return
        read = [self.pairwise.get(atom.signature) for rule in rules for atom in atoms(rule.body)]
        called = [other for other in read if other and other.on_demand]
        body = [condition for rule in rules for condition in rule.body]
        work = sum(map(_work, body)) + sum(other.work - 1 for other in called)
        depth = 1 + max((other.depth for other in called), default=0)
        scoring = signature[1] >= 4 and signature != LINK
        sparse = signature == LINK or (not scoring and any(o.scoring or o.sparse for o in read if o))
        repeats = self.readers[signature] - 1
        reused = repeats > 0 and not scoring and (sparse or repeats * work >= _WORTH_STORING)
        stored = reused or is_wanted or work > _MOST_WORK or depth > _DEEPEST
        self.pairwise[signature] = Pairwise(min(ends), not stored, work, depth, scoring, sparse)

    def _ends(self, rule: Rule) -> set[tuple[int, int]]:
        head = rule.head.arguments
        return {(head.index(a), head.index(m)) for a, m in self.pairs_of(rule) if a in head and m in head}

    def _inlined(self, rule: Rule) -> Rule:
        """The rule with one-rule features spelt out, so that what they ask of one mention can go first."""
        taken = variables(rule.head, *rule.body)
        body: list[Condition] = []
        for condition in rule.body:
            if isinstance(condition, Atom) and (callee := self._to_inline(condition)):
                body += _unfolded(condition, callee, taken)
            else:
                body.append(condition)
        return replace(rule, body=tuple(dict.fromkeys(body)))

    def _to_inline(self, atom: Atom) -> Rule | None:
        if atom.negated or not self.on_demand(atom.signature) or self.pairwise[atom.signature].scoring:
            return None
        rule, *others = self.program.rules[atom.signature]
        is_simple = not any(isinstance(term, Function) for term in atom.arguments)
        return rule if is_simple and not others and len(rule.body) <= _MOST_INLINED else None


def _work(condition: Condition) -> int:
    if isinstance(condition, Aggregate):
        return _AGGREGATE_WORK + sum(len(element.conditions) for element in condition.elements)
    computes = isinstance(condition, Comparison) and isinstance(condition.right, Arithmetic)
    return _ARITHMETIC_WORK if computes else 1


def _unfolded(call: Atom, callee: Rule, taken: set[str]) -> list[Condition]:
    values: dict[str, Term] = {}
    matches = []
    for parameter, argument in zip(callee.head.arguments, call.arguments, strict=True):
        if argument == ANONYMOUS:
            continue
        if isinstance(parameter, Variable) and parameter.name not in values:
            values[parameter.name] = argument
        else:
            matches.append((argument, parameter))
    for name in sorted(variables(callee.head, *callee.body) - values.keys()):
        values[name] = fresh_variable(name, taken)
    equalities = [Comparison(argument, "=", with_values(term, values)) for argument, term in matches]
    return [*equalities, *(substitute(c, values) for c in callee.body)]
