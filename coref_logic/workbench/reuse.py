"""A resolver for the next correction, which does not work out again what a correction cannot change."""

from collections.abc import Collection, Sequence
from weakref import WeakKeyDictionary

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.engines.program import Engine
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.facts import facts
from coref_logic.logic import Facts, Row, Signature
from coref_logic.opinions.panel import Panel
from coref_logic.resolution.unmatched import quoted_words
from coref_logic.ruleset.heads import CORRECTIONS
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.syntax import Rule

_FROM_CORRECTIONS = {("phrase", 2), ("phrase_in", 3), ("opens_quotation", 2)}
_MOST_WORDS = 30_000
"""A longer text's facts are too large to keep."""


class ReusingResolver(ResolverCore):
    """Corrections reach its engines as facts. So it can take the engines of `like`, with their plans."""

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
        self._kept: WeakKeyDictionary[Analysis, dict[Signature, Sequence[Row]]] = WeakKeyDictionary()
        if like and like._general == self._general:
            self.engine, self.draft_engine = like.engine, like.draft_engine
            self._needs, self._kept = like._needs, like._kept

    def reanalyse(self, document: Document, earlier: Analysis) -> Analysis | None:
        """None where more than corrections changed, or one of them makes a new span."""
        corrections = [c for c in self.ruleset.corrections if c.applies_to(document.id)]
        quoted = [words for correction in corrections for words in quoted_words(correction)]
        if earlier not in self._kept or (analysis := earlier.with_quoted(quoted)) is None:
            return None
        self._kept[analysis] = self._kept[earlier]
        self.unmatched.record(analysis)
        return analysis

    def _engine_for(self, rules: Sequence[Rule]) -> Engine:
        return super()._engine_for(_general(rules))

    def _stated(self, analysis: Analysis, wanted: Collection[Signature]) -> Facts:
        kept, needs = self._kept.setdefault(analysis, {}), self._needed(wanted)
        # An encoder grades the candidates, which a correction may change.
        if self.grader or len(analysis.parse) > _MOST_WORDS:
            stated = dict(super()._stated(analysis, wanted))
        else:
            kept |= facts(analysis, needs - kept.keys() - _FROM_CORRECTIONS)
            stated = kept | facts(analysis, _FROM_CORRECTIONS)
        rows: dict[Signature, dict[Row, None]] = {signature: {} for signature in CORRECTIONS}
        for correction in self.ruleset.corrections:
            if correction.applies_to(analysis.document_id):
                arguments = correction.term.arguments
                rows[correction.kind, len(arguments)][arguments] = None
        return stated | {signature: list(each) for signature, each in rows.items()}


def _general(rules: Sequence[Rule]) -> list[Rule]:
    return [rule for rule in rules if rule.head.signature not in CORRECTIONS]
