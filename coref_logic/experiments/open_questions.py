"""What the papers leave open: the pruning corpus's size, another learner, footnote 11 and the strategy."""

from dataclasses import replace

from coref_logic.experiments import markdown, plots
from coref_logic.experiments.ng_cardie import BASELINE, COMBINED, NEG_ONLY, POS_ONLY
from coref_logic.experiments.soon import SOON
from coref_logic.experiments.systems import Bench, Result, System
from coref_logic.learning.recipe import Recipe

_PRUNING_SIZES = (1, 2, 5, 10)


def section(bench: Bench, folder: markdown.Folder) -> list[str]:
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
        markdown.table(
            ["system", "F, closest-first", "F, best-first", markdown.CHANGE_COLUMN],
            [
                [
                    one.system.label,
                    *(markdown.percent(r.total.f1("muc")) for r in (one, two)),
                    markdown.change(one, two),
                ]
                for one, two in zip(closest, best, strict=True)
            ],
        ),
    ]


def _against(heading: str, results: list[Result], earlier: list[Result | None]) -> str:
    return markdown.table(
        [heading, *markdown.SCORE_COLUMNS, markdown.CHANGE_COLUMN],
        [
            [
                result.system.label,
                *markdown.score_cells(result),
                markdown.change(before, result) if before else "",
            ]
            for result, before in zip(results, earlier, strict=True)
        ],
    )
