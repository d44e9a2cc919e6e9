"""The engine `auto`: the column engine, which can also answer for many short documents in one run."""

from collections.abc import Collection, Sequence

from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.columns.database import BLOCK_SIZE
from coref_logic.engines.many_documents import Together
from coref_logic.logic import Facts, Row, Signature
from coref_logic.ruleset.syntax import Rule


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
