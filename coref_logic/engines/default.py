"""The engine `auto`: the column engine, which can also answer for many short documents in one run."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.columns.database import BLOCK_SIZE
from coref_logic.engines.ordering import DOCUMENT, OF_DOCUMENT
from coref_logic.engines.program import Program
from coref_logic.logic import Facts, Row, Signature
from coref_logic.ruleset.dependencies import depending
from coref_logic.ruleset.syntax import Atom, Rule, positive_atoms, with_atoms

_ANY_DOCUMENT = Atom("documents__", (DOCUMENT,))


class DefaultEngine(ColumnEngine):
    def __init__(self, rules: Sequence[Rule], *, block_size: int = BLOCK_SIZE) -> None:
        super().__init__(rules, block_size=block_size)
        self._together: dict[frozenset[Signature], tuple[Together, ColumnEngine]] = {}

    def derive_together(
        self, documents: Sequence[Facts], wanted: Collection[Signature]
    ) -> list[dict[Signature, list[Row]]]:
        """What `derive` gives for each, in one pass. All must have facts of the same predicates."""
        given = frozenset(documents[0])
        if given not in self._together:
            together = Together(self._plans.program, given)
            self._together[given] = together, ColumnEngine(together.rules)
        together, engine = self._together[given]
        answer = engine.derive(together.facts(documents), list(map(together.signature, wanted)))
        return together.apart(answer, wanted, len(documents))


class Together:
    """Rewrites a program so that one run answers for many documents.

    A short text costs what the rules cost to start, whatever its length. So each predicate that depends on
    the facts gets the document's number as a last argument, the same variable throughout a rule. Fixing that
    number gives back the original program over one document's facts, so no answer changes.
    """

    def __init__(self, program: Program, given: Collection[Signature]) -> None:
        self._given = frozenset(given)
        self._varying = depending(program.graph, given)
        self.rules = [self._rule(rule) for rules in program.rules.values() for rule in rules]

    def signature(self, signature: Signature) -> Signature:
        return (signature[0] + OF_DOCUMENT, signature[1] + 1) if signature in self._varying else signature

    def facts(self, documents: Sequence[Facts]) -> Facts:
        if any(facts.keys() != self._given for facts in documents):
            raise ValueError("the documents have facts of different predicates")
        numbers: list[Row] = [(number,) for number in range(len(documents))]
        numbered = list(zip(numbers, documents, strict=True))
        return {_ANY_DOCUMENT.signature: numbers} | {
            self.signature(s): [row + number for number, facts in numbered for row in facts[s]]
            for s in self._given
        }

    def apart(
        self, answer: Facts, wanted: Collection[Signature], count: int
    ) -> list[dict[Signature, list[Row]]]:
        """Each document's part of the answer."""
        answers: list[dict[Signature, list[Row]]] = [
            {s: [] if s in self._varying else list(answer[s]) for s in wanted} for _ in range(count)
        ]
        for signature in self._varying.intersection(wanted):
            for row in answer[self.signature(signature)]:
                answers[row[-1]][signature].append(row[:-1])  # type: ignore[index]
        return answers

    def _rule(self, rule: Rule) -> Rule:
        if rule.head.signature not in self._varying:
            return rule
        rule = with_atoms(rule, self._atom)
        bound = any(DOCUMENT in atom.arguments for atom in positive_atoms(rule.body))
        return rule if bound else replace(rule, body=(*rule.body, _ANY_DOCUMENT))

    def _atom(self, atom: Atom) -> Atom:
        if atom.signature not in self._varying:
            return atom
        return replace(atom, name=atom.name + OF_DOCUMENT, arguments=(*atom.arguments, DOCUMENT))
