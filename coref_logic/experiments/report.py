"""Runs the papers' experiments, and writes their tables, pictures and rule files to a folder."""

import importlib.util
import random
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from coref_logic.core import ResolverCore
from coref_logic.errors import how_to_install, warn
from coref_logic.evaluation.corpus import Example
from coref_logic.experiments import plots
from coref_logic.experiments.systems import Bench, Result, Split, System
from coref_logic.formats.overwriting import Guard
from coref_logic.learning.c45.tree import Node, build_tree
from coref_logic.learning.recipe import Recipe
from coref_logic.learning.tables.conditions import merge_rows
from coref_logic.ruleset.heads import MENTION
from coref_logic.scoring.alignment import Aligner, Match
from coref_logic.scoring.metrics import Counts, mentions
from coref_logic.scoring.significance import Difference, chi_square, paired_bootstrap, paired_t_test
from coref_logic.system.files import atomic_write

PAGE = "results.md"
SCORE_COLUMNS = ("rules", "R", "P", "F", "CoNLL")
CHANGE_COLUMN = "change in F (95% interval)"
BASELINE = System("Baseline", Recipe.of("ripper", sampling="all", prefix="baseline"))
NEG_ONLY = System("Neg-Only", Recipe.of("ripper", prefix="neg"))
POS_ONLY = System("Pos-Only", Recipe.of("ripper", sampling="all", pos_select=True, prefix="pos"))
COMBINED = System("Combined", Recipe.of("ripper", pos_select=True, prefix="combined"))

_COMPARISONS = (
    ("Baseline", "Neg-Only"),
    ("Baseline", "Pos-Only"),
    ("Neg-Only", "Combined"),
    ("Pos-Only", "Combined"),
    ("Combined", "Pruning"),
    ("Combined", "More Training"),
    ("More Training", "Pruning"),
)
SOON = System("Soon", Recipe.of("c45", prefix="soon"))
_STEPS, _DRAWS = 6, 5
_PRUNING_SIZES = (1, 2, 5, 10)


@dataclass(frozen=True)
class Folder:
    path: Path
    guard: Guard
    can_draw: bool

    def picture(self, name: str, caption: str, draw: Callable[[Path], None]) -> str:
        if not self.can_draw:
            return ""
        with self.guard.replacing(self.path / name):
            draw(self.path / name)
        return f"![{caption}]({name})"

    def write(self, name: str, text: str) -> None:
        with self.guard.replacing(self.path / name), atomic_write(self.path / name) as stream:
            stream.write(text)

    def write_rules(self, result: Result) -> None:
        self.write(f"{result.system.label.lower().replace(' ', '-')}.lp", result.model.text)


def write_report(
    bench: Bench, path: Path, parts: Collection[str], guard: Guard, say: Callable[[str], None]
) -> str:
    """Returns the page, which is also written again after each part."""
    folder = Folder(path, guard, can_draw=importlib.util.find_spec("matplotlib") is not None)
    if not folder.can_draw:
        warn(f"there will be no pictures without matplotlib; {how_to_install('plots')}")
    blocks, text = ["# The papers' experiments", _method(bench)], ""
    for name, section in {"ng-cardie": _ng_cardie, "soon": _soon, "open": _open_questions}.items():
        if name in parts:
            say(f"Running the part `{name}`")
            blocks += section(bench, folder)
            text = "\n\n".join(filter(None, blocks)) + "\n"
            folder.write(PAGE, text)
    return text


def _method(bench: Bench) -> str:
    split = bench.split
    training, pruning, test = (
        f"{len(part):,} ({sum(len(example.parse.start) for example in part):,} words)"
        for part in (split.training, split.pruning, split.test)
    )
    return (
        f"Documents: {training} for training, {pruning} for pruning and {test} for testing.\n"
        f"Options: `--candidates {bench.candidates} --match {bench.match} --seed {bench.seed}`.\n"
        "R, P and F are MUC recall, precision and F1, and CoNLL is the CoNLL F1 without singletons.\n"
        "The interval of a change in F is from a paired bootstrap over the test documents."
    )


def six_rows(split: Split) -> list[System]:
    both = tuple(range(len(split.training) + len(split.pruning)))
    return [
        BASELINE,
        NEG_ONLY,
        POS_ONLY,
        COMBINED,
        replace(COMBINED, label="Pruning", pruned_on=len(split.pruning)),
        System("More Training", replace(COMBINED.recipe, prefix="more"), both),
    ]


def _ng_cardie(bench: Bench, folder: Folder) -> list[str]:
    """Ng and Cardie's Table 2: the effects of sample selection and of pruning."""
    results = {result.system.label: result for result in bench.results(six_rows(bench.split))}
    for result in results.values():
        folder.write_rules(result)
    comparisons = []
    for first, second in _COMPARISONS:
        before, after = results[first], results[second]
        old, new, test = before.total["muc"], after.total["muc"], chi_square(before.each, after.each)
        comparisons.append(
            [
                f"{first} to {second}",
                *(f"{100 * (new.recall - old.recall):+.1f}", p_value(test.recall)),
                *(f"{100 * (new.precision - old.precision):+.1f}", p_value(test.precision)),
                change(before, after),
            ]
        )
    return [
        "## Ng and Cardie's Table 2",
        table(
            ["experiment", "training pairs", "positive", *SCORE_COLUMNS],
            [[label, *_sample_cells(result), *score_cells(result)] for label, result in results.items()],
        ),
        "Each p is from a chi-square test on the MUC links, as in the paper.",
        table(["step", "change in R", "p", "change in P", "p", CHANGE_COLUMN], comparisons),
    ]


def _soon(bench: Bench, folder: Folder) -> list[str]:
    """The results of Soon, Ng and Lim: mention recall, scores, the paired t-test, the curve and the tree."""
    soon, *others = bench.results([SOON, *six_rows(bench.split)])
    folder.write_rules(soon)
    resolver = bench.resolver(soon.model.text)
    found = sum((markables(example, resolver, bench.match) for example in bench.split.test), Counts())
    tests = [paired_t_test(soon.each, other.each, "muc") for other in others]
    return [
        "## Soon, Ng and Lim",
        table(
            ["system", "mention recall", "training pairs", "positive", *SCORE_COLUMNS],
            [[SOON.label, percent(found.recall), *_sample_cells(soon), *score_cells(soon)]],
        ),
        "Mention recall is the share of the mentions in chains that are markables. "
        "The two-tailed paired t-test is on each test document's own F.",
        table(
            ["system", "mean F less Soon's (95% interval)", "p"],
            [
                [other.system.label, signed(test), p_value(test.p)]
                for other, test in zip(others, tests, strict=True)
            ],
        ),
        folder.picture(
            "systems.png", "Recall and precision", lambda path: plots.systems([soon, *others], path)
        ),
        *_learning_curve(bench, folder),
        *_tree(bench, folder),
    ]


def markables(example: Example, resolver: ResolverCore, match: Match) -> Counts:
    """The resolver's mentions, linked or not, against the mentions in the key's chains."""
    analysis = resolver.analyse(example.given, example.parse)
    numbers = [n for (n,) in resolver.open(analysis).rows(MENTION) if isinstance(n, int)]
    chains = tuple(entity for entity in example.key.entities or () if len(entity.mentions) > 1)
    aligner = Aligner(replace(example.key, entities=chains), example.given, match=match)
    aligned = aligner.align([analysis.mention(number, example.given.text)] for number in sorted(numbers))
    return mentions(aligned.key, aligned.response)


def _learning_curve(bench: Bench, folder: Folder) -> list[str]:
    whole, draw = len(bench.split.training), random.Random(bench.seed)
    sizes = sorted({whole * step // _STEPS for step in range(1, _STEPS)} - {0})
    systems = [
        System(
            SOON.label,
            replace(SOON.recipe, prefix=f"soon_{size}_{number}"),
            tuple(sorted(draw.sample(range(whole), size))),
        )
        for size in sizes
        for number in range(_DRAWS)
    ]
    curve: dict[int, list[Result]] = {}
    for result in bench.results([*systems, SOON]):
        curve.setdefault(len(result.system.documents or range(whole)), []).append(result)
    rows = []
    for size, results in curve.items():
        muc = [result.total["muc"] for result in results]
        means = [fmean(getattr(counts, figure) for counts in muc) for figure in ("recall", "precision", "f1")]
        extremes = [extreme(counts.f1 for counts in muc) for extreme in (min, max)]
        rows.append([size, *map(percent, means + extremes)])
    return [
        "### Learning curve",
        f"Means over {_DRAWS} draws from the training documents. The last row has them all.",
        table(["documents", "R", "P", "F", "lowest F", "highest F"], rows),
        folder.picture(
            "learning-curve.png", "Learning curve", lambda path: plots.curve(curve, "training", path)
        ),
    ]


def _tree(bench: Bench, folder: Folder) -> list[str]:
    sample = bench.sample(SOON)
    if sample.rows.empty:
        return []
    tree = build_tree(merge_rows(sample.features, sample.rows["coreferent"].to_numpy())[0])
    tested = _tested(tree)
    used = [name for name in sample.features.columns if name in tested]
    return [
        "### The tree",
        f"It has {len(tree.leaves)} leaves, and tests {len(used)} of the {sample.features.shape[1]} "
        f"features: {', '.join(used)}.",
        folder.picture("tree.png", "The decision tree", lambda path: plots.tree(tree, path)),
    ]


def _tested(node: Node) -> set[str]:
    return {node.split.column.name}.union(*map(_tested, node.children)) if node.split else set()


def _open_questions(bench: Bench, folder: Folder) -> list[str]:
    """What the papers leave open: the pruning corpus's size, another learner, footnote 11, the strategy."""
    most = len(bench.split.pruning)
    sizes = [0, *(size for size in _PRUNING_SIZES if size < most), most]
    pruned = bench.results([replace(COMBINED, label=str(size), pruned_on=size) for size in sizes])
    curve = {result.system.pruned_on: [result] for result in pruned}
    return [
        "## The size of the pruning corpus",
        "Combined, pruned on the first few pruning documents. Changes are from no pruning.",
        _against("documents", pruned, [None, *[pruned[0]] * (len(pruned) - 1)]),
        folder.picture(
            "pruning-size.png", "Pruning corpus", lambda path: plots.curve(curve, "pruning", path)
        ),
        *_another_learner(bench),
        *_kept_negatives(bench),
        *_strategies(bench),
    ]


def _another_learner(bench: Bench) -> list[str]:
    def with_c45(system: System) -> System:
        return replace(
            system, recipe=replace(system.recipe, learner="c45", prefix=f"c45_{system.recipe.prefix}")
        )

    systems = [with_c45(system) for system in (BASELINE, POS_ONLY, NEG_ONLY, COMBINED)]
    systems.append(replace(systems[-1], label="Pruning", pruned_on=len(bench.split.pruning)))
    results = bench.results(systems)
    return [
        "## C4.5 in place of RIPPER",
        "A tree's best rule is its most confident path. Each change is from the row above.",
        _against("experiment", results, [None, results[0], None, results[2], results[3]]),
    ]


def _kept_negatives(bench: Bench) -> list[str]:
    def keeping(recipe: Recipe) -> Recipe:
        return replace(recipe, keep_negatives=True, prefix=f"{recipe.prefix}_keeping")

    usual = [POS_ONLY, COMBINED]
    return [
        "## Keeping the negatives of resolved anaphors",
        "Ng and Cardie's footnote 11. Changes are from the same system without them.",
        _against(
            "experiment",
            bench.results([replace(system, recipe=keeping(system.recipe)) for system in usual]),
            [*bench.results(usual)],
        ),
    ]


def _strategies(bench: Bench) -> list[str]:
    systems = [SOON, BASELINE, NEG_ONLY, POS_ONLY, COMBINED]
    closest = bench.results([replace(system, strategy="closest-first") for system in systems])
    best = bench.results([replace(system, strategy="best-first") for system in systems])
    return [
        "## Closest-first against best-first",
        "The same rules under each strategy.",
        table(
            ["system", "F, closest-first", "F, best-first", CHANGE_COLUMN],
            [
                [
                    one.system.label,
                    *(percent(r.total.f1("muc")) for r in (one, two)),
                    change(one, two),
                ]
                for one, two in zip(closest, best, strict=True)
            ],
        ),
    ]


def _against(heading: str, results: list[Result], earlier: list[Result | None]) -> str:
    return table(
        [heading, *SCORE_COLUMNS, CHANGE_COLUMN],
        [
            [
                result.system.label,
                *score_cells(result),
                change(before, result) if before else "",
            ]
            for result, before in zip(results, earlier, strict=True)
        ],
    )


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def p_value(chance: float) -> str:
    return "<0.001" if chance < 0.001 else f"{chance:.3f}"


def signed(difference: Difference) -> str:
    value, low, high = (f"{100 * x:+.1f}" for x in (difference.value, difference.low, difference.high))
    return f"{value} ({low} to {high})"


def score_cells(result: Result) -> list[str]:
    muc = result.total["muc"]
    return [str(result.links), *map(percent, (muc.recall, muc.precision, muc.f1, result.total.f1("conll")))]


def change(before: Result, after: Result) -> str:
    return signed(paired_bootstrap(before.each, after.each, "muc"))


def _sample_cells(result: Result) -> list[str]:
    model = result.model
    return [f"{model.pairs:,}", f"{model.positives / max(model.pairs, 1):.1%}"]
