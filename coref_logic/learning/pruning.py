"""RULE-SELECT (Ng and Cardie 2002, Figure 3): prunes learned or hand-written rules by a corpus's score."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from coref_logic.core import ResolverCore
from coref_logic.errors import CorefError, warn
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.evaluation.trials import Trials
from coref_logic.learning import provenance
from coref_logic.opinions.panel import Panel
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.editing import kept_names
from coref_logic.ruleset.heads import DISABLED, WEIGHT
from coref_logic.ruleset.loading import Ruleset, Source, load_ruleset
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.syntax import Extent, RuleFile
from coref_logic.scoring.alignment import Match
from coref_logic.scoring.metrics import METRICS, Scores
from coref_logic.system.progress import progress

Rule = TypeVar("Rule")


@dataclass(frozen=True)
class Removal(Generic[Rule]):
    rule: Rule
    before: float
    after: float


def rule_select(rules: Sequence[Rule], score: Callable[[Sequence[Rule]], float]) -> Iterator[Removal[Rule]]:
    """Drops the most harmful rule, the first of equals, until no removal helps.

    To spare a rule, leave it out of `rules` and have `score` always use it.
    """
    kept, best = list(rules), score(rules)
    while kept:
        scores = [score(kept[:index] + kept[index + 1 :]) for index in range(len(kept))]
        if max(scores) <= best:
            return
        yield Removal(kept.pop(scores.index(max(scores))), best, max(scores))
        best = max(scores)


@dataclass(frozen=True)
class Pruning:
    """`edit_rule_file` takes the removed names out of the file."""

    removals: tuple[Removal[str], ...]
    before: float
    after: float
    draft_fixed: bool = False
    """Whether some rules read draft entities. Those stay as the whole file made them, also for `after`."""

    @property
    def removed(self) -> list[str]:
        return [removal.rule for removal in self.removals]


def load_for_pruning(
    file: str | Path | Source, base: Sequence[str | Path | Source] = (), folder: Path | None = None
) -> Ruleset:
    """The file on top of the files that stay as they are."""
    ruleset = load_ruleset([*base, file], folder=folder)
    if not ruleset.files or not any(map(rule_name, ruleset.files[-1].rules)):
        name = file.path if isinstance(file, Source) else file
        raise CorefError(f"{name}: there is no link or vote here to prune; name a file that has some")
    return ruleset


def prune(
    ruleset: Ruleset,
    examples: Sequence[Example],
    *,
    metric: str = "muc",
    singletons: bool | None = None,
    match: Match = "exact",
    encoder: str | Path | None = None,
    opinions: Panel | None = None,
    report: Callable[[Removal[str]], None] = lambda _: None,
) -> Pruning:
    """Chooses the rules of the ruleset's last file that the corpus's F1 is better without."""
    if metric not in (*METRICS, "conll"):
        raise CorefError(f"there is no metric `{metric}`; choose one of {', '.join(METRICS)}, conll")
    require_links(examples)
    _warn_of_training_documents(ruleset, examples)
    singletons = has_singletons(examples) if singletons is None else singletons
    resolver = ResolverCore(ruleset, singletons=singletons, encoder=encoder, opinions=opinions)
    trials = Trials(examples, resolver, metrics=[metric], match=match)
    resolver.unmatched.report()
    names = _removable(ruleset)
    removals = []
    with progress("Trying removals") as advance:

        def score(kept: Iterable[str]) -> float:
            advance(1)
            return sum(trials.score(without=set(names).difference(kept)), Scores()).f1(metric)

        before = score(names)
        for removal in rule_select(names, score):
            report(removal)
            removals.append(removal)
    after = removals[-1].after if removals else before
    return Pruning(tuple(removals), before, after, bool(ruleset.passes.later))


def require_links(examples: Sequence[Example]) -> None:
    """Refuses a corpus on which every ruleset would score alike."""
    if not examples:
        raise CorefError("the corpus has no documents; give annotated files")
    if bare := next((example.key for example in examples if example.key.entities is None), None):
        raise CorefError(f"{bare.place} has no coreference annotation; give an annotated corpus")
    if not any(len(entity.mentions) > 1 for example in examples for entity in example.key.entities or ()):
        raise CorefError(
            f"{examples[0].key.place} and the rest of its corpus have no positive pair; "
            "give documents in which two mentions are annotated as one entity"
        )


def _removable(ruleset: Ruleset) -> list[str]:
    """A rule also stays if another file speaks of it, which would otherwise no longer load."""
    *others, file = ruleset.files
    spared = kept_names(file) | _named_together(file)
    for other in others:
        settings = (rule for rule in other.rules if rule.head.signature in (DISABLED, WEIGHT))
        spared.update(format_term(rule.head.arguments[0]) for rule in settings)
    return [name for name in dict.fromkeys(map(rule_name, file.rules)) if name and name not in spared]


def _named_together(file: RuleFile) -> set[str]:
    """The rules that share a statement through a pool, and so cannot be cut out alone."""
    statements: dict[Extent, set[str]] = defaultdict(set)
    spared: set[str] = set()
    for rule, extent in zip(file.rules, file.extents, strict=True):
        if rule_name(rule) or rule.head.signature in (DISABLED, WEIGHT):
            names = statements[extent]
            names.add(format_term(rule.head.arguments[0]))
            if len(names) > 1 and not names <= spared:
                warn(f"{rule.place}: this statement names several rules, so they stay; write one for each")
                spared |= names
    return spared


def _warn_of_training_documents(ruleset: Ruleset, examples: Sequence[Example]) -> None:
    for file in ruleset.files:
        seen = provenance.trained_on(file)
        if shared := [example.key for example in examples if provenance.fingerprint(example.key) in seen]:
            warn(
                f"{file.path} was trained on {len(shared):,} of the {len(examples):,} pruning documents, "
                f"such as `{shared[0].id}`, where its rules look better than they are; prune on others"
            )
