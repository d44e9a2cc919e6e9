"""Which predicates can be worked out for one block of anaphors at a time."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from coref_logic.engines.program import Program
from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.heads import CANDIDATE, OPTION, SUPPORT
from coref_logic.ruleset.syntax import ANONYMOUS, Aggregate, Atom, Condition, Rule, Term, Variable, atoms

SPANS: Signature = ("span", 1)
_KEPT = (OPTION, SUPPORT, ("split_member", 4), ("option_points", 3))
"""These have a few rows a mention and are read again after clustering, so they hand on no anchor."""

ANCHOR, ANTECEDENT = object(), object()
Use = tuple[int, Any]
"""Where an atom's most telling argument is, and what: `ANCHOR`, `ANTECEDENT`, a `Via`, a constant or None."""


class Via(NamedTuple):
    """A value that another atom joins to the anchor, as `in_quotation(M, Q)` does `Q`."""

    signature: Signature
    anchor: int
    joined: int


class Locality:
    """A local predicate has an argument, its anchor, that its rules hand down to `M` in `candidate(A, M)`.

    Its rows for one block need only that block of each atom with the same variable as anchor. Every other
    atom is read for the whole document, so the result cannot depend on where the blocks are cut.
    """

    def __init__(self, program: Program) -> None:
        self.positions: dict[Signature, int] = {} if CANDIDATE in program.cycles else {CANDIDATE: 1}
        self.read_whole: dict[Signature, set[Signature]] = {}
        """For each predicate, the local ones that it reads beyond the block."""
        self.passes: dict[Signature, int] = {CANDIDATE: 0}
        """How many passes over the blocks must be complete before a predicate can be derived."""
        if self.positions:
            self._find_feeders(program)
        for component in program.components:
            rules = [rule for signature in component for rule in program.rules[signature]]
            if component[0] not in program.cycles and component[0] not in self.positions:
                self._find_anchor(component[0], rules)
            whole, passes = set(), 0
            for rule in rules:
                anchor = self.anchor(rule)
                for atom in atoms(rule.body):
                    beyond = atom.signature in self.positions and not self.is_anchored(atom, anchor)
                    passes = max(passes, self.passes.get(atom.signature, 0) + beyond)
                    if beyond:
                        whole.add(atom.signature)
            for signature in component:
                self.read_whole[signature], self.passes[signature] = whole, passes

    def _find_feeders(self, program: Program) -> None:
        """The helpers that serve only to list candidates are as large as those, so they go in blocks too."""
        readers: dict[Signature, list[tuple[Rule, Atom]]] = {}
        for rules in program.rules.values():
            for rule in rules:
                for atom in atoms(rule.body):
                    readers.setdefault(atom.signature, []).append((rule, atom))
        for signature, *_ in reversed(program.components):
            uses = [(self.anchor(rule), atom) for rule, atom in readers.get(signature, ())]
            if uses and signature not in program.cycles:
                for position in range(signature[1]):
                    if all(atom.arguments[position] == anchor for anchor, atom in uses):
                        self.positions.setdefault(signature, position)

    def _find_anchor(self, signature: Signature, rules: list[Rule]) -> None:
        votes = Counter(
            position
            for rule in rules
            for atom in atoms(rule.body)
            if atom.signature in self.positions and atom.signature not in _KEPT
            for position, term in enumerate(rule.head.arguments)
            if isinstance(term, Variable) and self.is_anchored(atom, term)
        )
        if votes:
            self.positions[signature] = votes.most_common(1)[0][0]

    def anchor(self, rule: Rule) -> Variable | None:
        position = self.positions.get(rule.head.signature)
        term = None if position is None else rule.head.arguments[position]
        return term if isinstance(term, Variable) else None

    def is_anchored(self, atom: Atom, anchor: Term | None) -> bool:
        return atom.signature in self.positions and atom.arguments[self.positions[atom.signature]] == anchor

    def uses(self, rules: Sequence[Rule], known: Container[Signature]) -> dict[Signature, set[Use]]:
        """For each atom of a known predicate, which of its rows a block can match.

        `rules` are in the order of their dependencies.
        """
        ends: dict[Signature, set[int]] = {CANDIDATE: {0}} if CANDIDATE in known else {}
        uses: dict[Signature, set[Use]] = defaultdict(set)

        def visit(conditions: Sequence[Condition], anchor: Term | None, outer: set[Term]) -> set[Term]:
            """Returns the terms that can only be antecedents of the anchor."""
            plain = [condition for condition in conditions if isinstance(condition, Atom)]
            paired = (atom for atom in plain if not atom.negated and self.is_anchored(atom, anchor))
            found = outer | {atom.arguments[n] for atom in paired for n in ends.get(atom.signature, ())}
            found.discard(ANONYMOUS)
            for total in (condition for condition in conditions if isinstance(condition, Aggregate)):
                picks = [set(e.terms[:1]) <= visit(e.conditions, anchor, found) for e in total.elements]
                if all(picks) and total.function in ("min", "max") and total.relation == "=":
                    found |= {total.left} - {ANONYMOUS}
            read = [atom for atom in plain if atom.signature in known]
            joined = {
                term: Via(atom.signature, atom.arguments.index(anchor), n)
                for atom in read
                if anchor and anchor in atom.arguments and not atom.negated and atom.signature != CANDIDATE
                for n, term in enumerate(atom.arguments)
                if isinstance(term, Variable) and term != ANONYMOUS
            }
            for atom in read:
                terms = list(enumerate(atom.arguments))
                options: list[Use] = [(n, ANCHOR) for n, term in terms if term == anchor]
                options += [(n, ANTECEDENT) for n, term in terms if term in found]
                options += [(n, joined[term]) for n, term in terms if term in joined]
                options += [(n, term) for n, term in terms if isinstance(term, int | str | Constant)]
                uses[atom.signature].add(options[0] if options else (0, None))
            return found

        for rule in rules:
            found = visit(rule.body, self.anchor(rule), set())
            own = {position for position, term in enumerate(rule.head.arguments) if term in found}
            ends[rule.head.signature] = own & ends.get(rule.head.signature, own)
        return uses
