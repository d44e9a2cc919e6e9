"""The default engine: the column evaluator for features and choices, and clingo for the entities."""

import ctypes
import sys
from collections.abc import Collection, Container, Sequence

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import BLOCK_SIZE, ColumnEngine
from coref_logic.engines.many_documents import Together
from coref_logic.engines.program import Program
from coref_logic.logic import Facts, Row, Signature
from coref_logic.ruleset.heads import CLUSTERING_READS, ENTITY
from coref_logic.ruleset.syntax import Rule

_MANY_FACTS = 500_000


class DefaultEngine:
    """Clingo gets the recursive rules that entities rest on, and every rule that reads their results."""

    def __init__(self, rules: Sequence[Rule], *, block_size: int = BLOCK_SIZE) -> None:
        self._program = program = Program(rules)
        clustering = program.needed([ENTITY], CLUSTERING_READS).difference(CLUSTERING_READS)
        self._late = clustering.intersection(program.cycles)
        for component in program.components:
            if any(other in self._late for signature in component for other in program.graph[signature]):
                self._late.update(component)
        self._alone = _Stages(rules, self._late, block_size)
        self._together: dict[frozenset[Signature], tuple[Together, _Stages]] = {}

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        stages, size = self._alone, sum(map(len, facts.values()))
        early, late = stages.divide(wanted, facts)
        # A novel's facts and columns take hundreds of megabytes, so each goes as soon as it is done with.
        database = stages.columns.open(facts)
        del facts
        answer = database.derive(early)
        del database
        if size > _MANY_FACTS:
            _return_memory()
        return stages.finish(answer, late, wanted)

    def derive_together(
        self, documents: Sequence[Facts], wanted: Collection[Signature]
    ) -> list[dict[Signature, list[Row]]]:
        """What `derive` gives for each, in one pass. All must have facts of the same predicates."""
        given = frozenset(documents[0])
        if given not in self._together:
            together = Together(self._program, given)
            in_clingo = set(map(together.signature, self._late))
            self._together[given] = together, _Stages(together.rules, in_clingo, BLOCK_SIZE)
        together, stages = self._together[given]
        facts, asked = together.facts(documents), list(map(together.signature, wanted))
        early, late = stages.divide(asked, facts)
        answer = stages.finish(stages.columns.derive(facts, early), late, asked)
        return together.apart(answer, wanted, len(documents))


class _Stages:
    def __init__(self, rules: Sequence[Rule], late: set[Signature], block_size: int) -> None:
        self._late = late
        self.columns = ColumnEngine(rules, block_size=block_size)
        self._clingo = ClingoEngine([rule for rule in rules if rule.head.signature in late])

    def divide(
        self, wanted: Collection[Signature], given: Container[Signature]
    ) -> tuple[list[Signature], list[Signature]]:
        """What to ask of the columns, and then of clingo."""
        late = [signature for signature in wanted if signature in self._late and signature not in given]
        read = {s for s in self._clingo.program.needed(late, given) if s not in self._late or s in given}
        return sorted({*wanted, *read}.difference(late)), late

    def finish(
        self, early: dict[Signature, list[Row]], late: Sequence[Signature], wanted: Collection[Signature]
    ) -> dict[Signature, list[Row]]:
        answer = early | (self._clingo.derive(early, late) if late else {})
        return {signature: answer[signature] for signature in wanted}


def _return_memory() -> None:
    """glibc keeps what NumPy has freed, where clingo's process cannot use it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
