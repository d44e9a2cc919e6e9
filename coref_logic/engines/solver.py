"""Runs a ruleset on the chosen engine, with the earlier passes whose results its rules read as facts.

Those are the draft, if some rules ask about the entities so far, and the result without corrections.
"""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Literal, cast, get_args

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.default import DefaultEngine
from coref_logic.engines.program import Engine
from coref_logic.errors import CorefError
from coref_logic.logic import Compound, Facts, Row, Signature, compact
from coref_logic.ruleset.corrections import SETTLING
from coref_logic.ruleset.dependencies import Passes, needed, predicate_graph
from coref_logic.ruleset.heads import (
    CORRECTIONS,
    DRAFT_ENTITY,
    ENTITY,
    FINAL_GENDER,
    FULFILLED,
    MENTION,
    NEEDLESS,
    SHOWN_SPEAKER,
)
from coref_logic.ruleset.syntax import Rule

EngineName = Literal["auto", "clingo", "prolog"]
OUTCOME = (MENTION, ENTITY, FINAL_GENDER, SHOWN_SPEAKER)
"""What corrections are judged by."""


def engine_for(name: EngineName, rules: Sequence[Rule]) -> Engine:
    if name == "prolog":
        from coref_logic.engines.prolog.engine import PrologEngine

        return PrologEngine(rules)
    return (ClingoEngine if name == "clingo" else DefaultEngine)(rules)


class Solver:
    """Each engine is made when it is first needed, and made again in another process."""

    def __init__(self, rules: Sequence[Rule], passes: Passes, name: EngineName = "auto") -> None:
        if name not in get_args(EngineName):
            raise CorefError(f"there is no engine `{name}`; choose `auto`, `clingo` or `prolog`")
        self._rules, self._passes, self.name = rules, passes, name
        self._needs: dict[frozenset[Signature], set[Signature]] = {}

    @cached_property
    def engine(self) -> Engine:
        return engine_for(self.name, self._rules)

    @cached_property
    def draft_engine(self) -> Engine:
        return engine_for(self.name, self._passes.first(self._rules))

    @cached_property
    def columns(self) -> ColumnEngine:
        """The engine that can be asked questions, whichever was chosen."""
        return ColumnEngine(self._rules)

    def needs(self, wanted: Collection[Signature]) -> set[Signature]:
        """All that the wanted predicates read, in either pass."""
        return self._reads({*wanted, ENTITY} if self._asks_for_draft(wanted) else wanted)

    def with_needless(self, stated: Facts, uncorrected: Facts) -> Facts:
        """The facts with their draft, and with the corrections to set aside: see rules/choice/needless.lp."""
        needless = self._fulfilled(stated, uncorrected)
        while True:
            drafted = self.with_draft({**stated, NEEDLESS: sorted(needless, key=str)}, OUTCOME)
            aside = {row for row in needless if cast(Compound, row[0]).name not in SETTLING}
            facts = {**drafted, NEEDLESS: sorted(aside, key=str)}
            if not aside or not (broken := aside - self._fulfilled(facts, self._outcome(facts))):
                return facts
            needless -= broken

    def uncorrected(self, stated: Facts) -> Facts:
        return self._outcome(self.with_draft({**stated, **dict.fromkeys(CORRECTIONS, ())}, OUTCOME))

    def _outcome(self, facts: Facts) -> Facts:
        return self.engine.derive(facts, OUTCOME)

    def _fulfilled(self, facts: Facts, outcome: Facts) -> set[Row]:
        return set(self.columns.derive({**facts, **outcome}, [FULFILLED])[FULFILLED])

    def with_draft(self, stated: Facts, wanted: Collection[Signature]) -> Facts:
        """The facts with the entities of the first pass, if the ruleset or the question reads them."""
        if not self._asks_for_draft(wanted):
            return stated
        return {**stated, DRAFT_ENTITY: compact(self.draft_engine.derive(stated, [ENTITY])[ENTITY])}

    def derive_together(self, documents: Iterable[Facts], wanted: Collection[Signature]) -> Sequence[Facts]:
        """The answers for several documents from one run; none, if each must be run by itself."""
        # Together they may pass a limit that none passes alone; a document's own fault comes again.
        with suppress(CorefError, MemoryError):
            if isinstance(self.engine, DefaultEngine):
                stated = list(documents)
                if self._asks_for_draft(wanted) and isinstance(self.draft_engine, DefaultEngine):
                    drafts = self.draft_engine.derive_together(stated, [ENTITY])
                    stated = [{**s, DRAFT_ENTITY: d[ENTITY]} for s, d in zip(stated, drafts, strict=True)]
                return self.engine.derive_together(stated, wanted)
        return ()

    def _asks_for_draft(self, wanted: Collection[Signature]) -> bool:
        asks = self._passes.later or self._passes.conditions.intersection(wanted)
        return bool(asks) and DRAFT_ENTITY in self._reads(wanted)

    def _reads(self, wanted: Collection[Signature]) -> set[Signature]:
        key = frozenset(wanted)
        if key not in self._needs:
            self._needs[key] = needed(predicate_graph(self._rules), key)
        return self._needs[key]

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._rules, self._passes, self.name)
