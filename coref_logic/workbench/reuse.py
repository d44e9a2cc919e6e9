"""A resolver for the next correction, which does not work out again what a correction cannot change."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakKeyDictionary

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.engines.columns import RevisingEngine
from coref_logic.engines.program import Engine
from coref_logic.engines.solver import OUTCOME, Solver
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.facts import facts
from coref_logic.logic import Facts, Row, Signature
from coref_logic.opinions.panel import Panel
from coref_logic.resolution.entities import ANSWER
from coref_logic.resolution.unmatched import all_quoted_words
from coref_logic.review.explain.phrasebook import Phrasebook
from coref_logic.ruleset.heads import CANDIDATE, CORRECTIONS, FULFILLED
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.syntax import Rule

_GRADED_PAIRS = ("contexts_fit", 3)
_FROM_CORRECTIONS = {("phrase", 2), ("phrase_in", 3), ("opens_quotation", 2), ("document", 1)}


class _RevisingSolver(Solver):
    """Its last pass runs on the engine that explains, so that each starts from the other's answer."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(_general(ruleset.rules), ruleset.passes)
        self._ruleset = ruleset

    @cached_property
    def phrasebook(self) -> Phrasebook:
        return Phrasebook(self._ruleset, self._rules, RevisingEngine)

    @cached_property
    def draft_engine(self) -> Engine:
        return RevisingEngine(self._passes.first(self._rules))

    def _outcome(self, facts: Facts) -> Facts:
        answer = self.phrasebook.engine.derive(facts, {*ANSWER, *OUTCOME})
        return {signature: answer[signature] for signature in OUTCOME}


@dataclass(slots=True)
class _Kept:
    """Of one text, whatever its corrections."""

    facts: Facts = field(default_factory=dict)
    uncorrected: Facts | None = None


class ReusingResolver(ResolverCore):
    """Corrections reach its engines as facts. So it can take those of `like`, with their last answers."""

    solver: _RevisingSolver

    def __init__(
        self,
        ruleset: Ruleset,
        like: "ReusingResolver | None",
        *,
        parser: str | None,
        encoder: str | None,
        opinions: Panel | None = None,
    ) -> None:
        # An encoder takes seconds to load.
        grader = like.grader if like else None
        super().__init__(
            ruleset, parser=parser, encoder=encoder, singletons=True, grader=grader, opinions=opinions
        )
        self._general = [(rule, rule.place) for rule in _general(ruleset.rules)]
        self._kept: WeakKeyDictionary[Analysis, _Kept] = WeakKeyDictionary()
        if like and like._general == self._general:
            self.solver, self._kept = like.solver, like._kept
        else:
            self.solver = _RevisingSolver(ruleset)

    @property
    def phrasebook(self) -> Phrasebook:
        return self.solver.phrasebook

    def reanalyse(self, document: Document, earlier: Analysis) -> Analysis | None:
        """None where more than corrections changed, or one of them makes a new span."""
        quoted = all_quoted_words(self.ruleset.corrections, document.id)
        if earlier not in self._kept or (analysis := earlier.with_quoted(quoted)) is None:
            return None
        self._kept[analysis] = self._kept[earlier]
        self.unmatched.record(analysis)
        return analysis

    def _stated(self, analysis: Analysis, wanted: Collection[Signature]) -> Facts:
        kept = self._kept.get(analysis, _Kept())
        self._kept.clear()  # A novel's facts are large, so only those of the text at hand are kept.
        self._kept[analysis] = kept
        stated = {**kept.facts, **self._written(analysis, _FROM_CORRECTIONS)}
        if not kept.facts or self._has_ungraded_pairs(stated):
            kept.facts = stated = {**stated, **super()._stated(analysis, {*wanted, FULFILLED})}
        return stated

    def _written(self, analysis: Analysis, needs: Collection[Signature]) -> Facts:
        rows: dict[Signature, dict[Row, None]] = {signature: {} for signature in CORRECTIONS}
        for correction in self.ruleset.corrections:
            if correction.applies_to(analysis.document_id):
                arguments = correction.term.arguments
                rows[correction.kind, len(arguments)][arguments] = None
        return {**facts(analysis, needs), **{signature: list(each) for signature, each in rows.items()}}

    def _uncorrected(self, analysis: Analysis, stated: Facts) -> Facts:
        kept = self._kept[analysis]
        kept.uncorrected = kept.uncorrected or super()._uncorrected(analysis, stated)
        return kept.uncorrected

    def _has_ungraded_pairs(self, stated: Facts) -> bool:
        """An encoder grades the candidates, which a correction may change."""
        graded = {row[:2] for row in stated.get(_GRADED_PAIRS, ())}
        return _GRADED_PAIRS in stated and not graded.issuperset(
            self.solver.columns.open(stated).rows(CANDIDATE)
        )


def _general(rules: Sequence[Rule]) -> list[Rule]:
    return [rule for rule in rules if rule.head.signature not in CORRECTIONS]
