"""Ng and Cardie's Table 2: the effects of sample selection and of pruning."""

from dataclasses import replace

from coref_logic.experiments import markdown
from coref_logic.experiments.document_sets import Split
from coref_logic.experiments.systems import Bench, System
from coref_logic.learning.recipe import Recipe
from coref_logic.scoring.significance import chi_square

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


def section(bench: Bench, folder: markdown.Folder) -> list[str]:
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
                *(f"{100 * (new.recall - old.recall):+.1f}", markdown.p_value(test.recall)),
                *(f"{100 * (new.precision - old.precision):+.1f}", markdown.p_value(test.precision)),
                markdown.change(before, after),
            ]
        )
    return [
        "## Ng and Cardie's Table 2",
        markdown.table(
            ["experiment", "training pairs", "positive", *markdown.SCORE_COLUMNS],
            [
                [label, f"{result.model.pairs:,}", markdown.positives(result), *markdown.score_cells(result)]
                for label, result in results.items()
            ],
        ),
        "Each p is from a chi-square test on the MUC links, as in the paper.",
        markdown.table(["step", "change in R", "p", "change in P", "p", markdown.CHANGE_COLUMN], comparisons),
    ]
