"""The results of Soon, Ng and Lim: mention recall, scores, the paired t-test, the curve and the tree."""

import random
from dataclasses import replace
from statistics import fmean

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import Example
from coref_logic.experiments import markdown, plots
from coref_logic.experiments.ng_cardie import six_rows
from coref_logic.experiments.systems import Bench, Result, System
from coref_logic.learning.c45.classifier import C45Classifier
from coref_logic.learning.c45.tree import Node
from coref_logic.learning.recipe import Recipe
from coref_logic.ruleset.heads import MENTION
from coref_logic.scoring.alignment import Aligner, Match
from coref_logic.scoring.metrics import Counts, mentions
from coref_logic.scoring.significance import paired_t_test

SOON = System("Soon", Recipe.of("c45", prefix="soon"))
_STEPS, _DRAWS = 6, 5


def section(bench: Bench, folder: markdown.Folder) -> list[str]:
    soon, *others = bench.results([SOON, *six_rows(bench.split)])
    folder.write_rules(soon)
    resolver = bench.resolver(soon.model.text)
    found = sum((markables(example, resolver, bench.match) for example in bench.split.test), Counts())
    tests = [paired_t_test(soon.each, other.each, "muc") for other in others]
    return [
        "## Soon, Ng and Lim",
        markdown.table(
            ["system", "mention recall", "training pairs", "positive", *markdown.SCORE_COLUMNS],
            [
                [
                    *(
                        SOON.label,
                        markdown.percent(found.recall),
                        f"{soon.model.pairs:,}",
                        markdown.positives(soon),
                    ),
                    *markdown.score_cells(soon),
                ]
            ],
        ),
        "Mention recall is the share of the mentions in chains that are markables. "
        "The two-tailed paired t-test is on each test document's own F.",
        markdown.table(
            ["system", "mean F less Soon's (95% interval)", "p"],
            [
                [other.system.label, markdown.signed(test), markdown.p_value(test.p)]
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


def _learning_curve(bench: Bench, folder: markdown.Folder) -> list[str]:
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
        rows.append([size, *map(markdown.percent, means + extremes)])
    return [
        "### Learning curve",
        f"Means over {_DRAWS} draws from the training documents. The last row has them all.",
        markdown.table(["documents", "R", "P", "F", "lowest F", "highest F"], rows),
        folder.picture(
            "learning-curve.png", "Learning curve", lambda path: plots.curve(curve, "training", path)
        ),
    ]


def _tree(bench: Bench, folder: markdown.Folder) -> list[str]:
    sample = bench.sample(SOON)
    if sample.rows.empty:
        return []
    tree = C45Classifier().fit(sample.features, sample.rows["coreferent"]).tree_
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
