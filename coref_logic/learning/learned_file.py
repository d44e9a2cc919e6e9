"""A rule file in the making."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from coref_logic.batch.mapping import ordered_map
from coref_logic.core import ResolverCore
from coref_logic.deep.probe_location import named_probes
from coref_logic.evaluation.corpus import Example
from coref_logic.learning import provenance
from coref_logic.learning.compiling import Compiler
from coref_logic.learning.recipe import MAX_CORRECTIONS, MAX_RULES, Recipe
from coref_logic.learning.tables.builder import Columns, Table, as_table
from coref_logic.learning.tables.features import Feature
from coref_logic.ruleset.loading import Ruleset, Source, load_ruleset
from coref_logic.ruleset.named_rules import first_release_names
from coref_logic.ruleset.sources import set_names
from coref_logic.system.progress import tracked

if TYPE_CHECKING:
    from coref_logic.deep.grading import Grader

Report = Callable[[str], None]
RuleFiles = Sequence[str | Path | Source]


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
        others = load_ruleset([file for file in self.base if file not in self.sets], folder=self.folder)
        self.has_base = bool(others.named)
        self.base_ruleset: Ruleset = load_ruleset(self.base, folder=self.folder) if self.sets else others
        # A name is made of the rule's conditions, so a rule that is learned again keeps it.
        reserved = () if self.recipe.from_paper else first_release_names()
        self.compiler = Compiler(self.base_ruleset, self.recipe.prefix, reserved)
        self.sections: list[str] = []
        self.grader: Grader | None = None
        self.probes = named_probes(self.base_ruleset.files)
        self.rules_left = self.recipe.max_rules or (MAX_CORRECTIONS if self.has_base else MAX_RULES)

    def add(self, title: str, rules: Sequence[str]) -> None:
        if rules:
            heading = f"% --- {title}"
            self.sections += [heading] * (heading not in self.sections) + list(rules)

    def resolver(self, *more: str) -> ResolverCore:
        source = Source("learned.lp", "\n\n".join([*self.sections, *more, *self.compiler.helpers()]))
        ruleset = load_ruleset([*self.base, source], folder=self.folder)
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
        header = provenance.header(self.examples, self.recipe, self.base_ruleset, self.parser)
        if self.grader and self.probes:
            lines = f"\n% Encoder: {self.grader.probes.layout.name}\n{self.probes.line()}"
            if self.probe_corpora:
                others = [example for corpus in self.probe_corpora for example in corpus]
                lines += f"\n% Corpus for the probes alone: {provenance.corpus_names(others)}"
            header = header.replace("\n\n", f"{lines}\n\n", 1)
        seen = chain(self.examples, *self.probe_corpora)
        return "\n\n".join([header, *self.sections, *copied, provenance.footer(seen)]) + "\n"
