"""A rule file in the making."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from coref_logic.batch.mapping import ordered_map
from coref_logic.core import ResolverCore
from coref_logic.deep.probe_location import named_probes
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.parser.models import parser_identity
from coref_logic.learning import provenance
from coref_logic.learning.compiling import Compiler
from coref_logic.learning.recipe import MAX_CORRECTIONS, MAX_RULES, Recipe
from coref_logic.learning.tables.builder import Columns, Table, as_table
from coref_logic.learning.tables.features import Feature
from coref_logic.ruleset.heads import STANDS_ON, USES_PARSER
from coref_logic.ruleset.loading import Ruleset, Source, load_ruleset
from coref_logic.ruleset.sources import set_names
from coref_logic.ruleset.tables import is_table
from coref_logic.system.progress import tracked

if TYPE_CHECKING:
    from coref_logic.deep.grading import Grader

Report = Callable[[str], None]
RuleFiles = Sequence[str | Path | Source]

_HEADING = "% --- "
_RULE_NAME = re.compile(r"^\w*vote\((\w+),", re.MULTILINE)
_LEGEND = "% M is the mention to resolve and A its possible antecedent."


@dataclass
class LearnedFile:
    """Each stage's tables are built under the sections written before it."""

    examples: Sequence[Example]
    recipe: Recipe
    base: RuleFiles
    folder: Path | None
    parser: str | None
    report: Report
    probe_corpora: Sequence[Sequence[Example]] = ()

    def __post_init__(self) -> None:
        # Hand-written sets alone are no base to mend: the new file names them, and stands on them.
        self.sets = [str(name) for name in self.base if name in set_names()]
        others = [file for file in self.base if file not in self.sets]
        self.has_base = bool(load_ruleset(others, folder=self.folder, alone=True).named)
        self.base_ruleset = self.load()
        self.compiler = Compiler(self.base_ruleset, self.recipe.prefix)
        self.sections: list[str] = []
        self.grader: Grader | None = None
        self.probes = named_probes(self.base_ruleset.files)
        self.rules_left = self.recipe.max_rules or (MAX_CORRECTIONS if self.has_base else MAX_RULES)

    def add(self, title: str, rules: Sequence[str]) -> None:
        if rules:
            heading = _HEADING + title
            self.sections += [heading] * (heading not in self.sections) + list(rules)

    def remove(self, names: Collection[str]) -> None:
        """The rules of these names, and the headings that are then left without any."""
        kept = [text for text in self.sections if not set(_RULE_NAME.findall(text)).intersection(names)]
        self.sections = [
            text
            for text, following in pairwise([*kept, _HEADING])
            if not (text.startswith(_HEADING) and following.startswith(_HEADING))
        ]

    def load(self, *more: Source) -> Ruleset:
        return load_ruleset([*self.base, *more], folder=self.folder, alone=not self.has_base)

    def resolver(self, *more: str) -> ResolverCore:
        source = Source("learned.lp", "\n\n".join([*self.sections, *more, *self.compiler.helpers()]))
        ruleset = self.load(source)
        return ResolverCore(
            ruleset,
            parser=self.parser,
            encoder=self.recipe.encoder,
            grader=self.grader,
            opinions=self.recipe.opinions,
        )

    def table(
        self, columns: Callable[[Example], Columns], features: Sequence[Feature], examples: Sequence[Example]
    ) -> Table:
        return as_table(ordered_map(columns, tracked(examples, "Running the features")), features)

    def text(self) -> str:
        helpers = self.compiler.helpers()
        copied = ["% --- Features copied from the files that it was trained with"] * bool(helpers) + helpers
        record, needs = [], self._needs()
        if self.grader and self.probes:
            record.append(f"Encoder: {self.grader.probes.layout.name}")
            needs.append(self.probes.line())
            if others := list(chain(*self.probe_corpora)):
                record.append(f"Corpus for the probes alone: {provenance.corpus_names(others)}")
        header = provenance.header(self.examples, self.recipe, self.parser, record)
        footer = provenance.footer(chain(self.examples, *self.probe_corpora), self.recipe)
        return "\n\n".join([header, "\n".join(needs), _LEGEND, *self.sections, *copied, footer]) + "\n"

    def _needs(self) -> list[str]:
        """The statements that name its parser and its base."""
        pipeline = re.sub(r"\W", "_", parser_identity(self.parser).partition("-")[0])
        units = self.base_ruleset.units if self.has_base else ()
        own = [unit.files[-1] for unit in units if not (unit.name or is_table(unit.files[-1].path))]
        included = {name for unit in units for file in unit.files for name, _ in file.sets}
        bases = [unit.name for unit in units if unit.name and unit.name not in included]
        bases += [Path(file.path).name for file in own]
        return [
            provenance.statement(USES_PARSER, pipeline),
            *(provenance.statement(STANDS_ON, base) for base in dict.fromkeys(bases)),
        ]
