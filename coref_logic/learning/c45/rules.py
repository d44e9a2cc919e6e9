"""C4.5's tree as rules that decide every row as it does.

Where a value is unknown, the tree blends the answers of all branches. So this walks a blend of nodes, not one
node, and asks the questions of all of them until the blend's answer is settled.
"""

from collections.abc import Iterator

from coref_logic.errors import CorefError
from coref_logic.learning.c45.tree import Node, Split, build_tree
from coref_logic.learning.tables.conditions import LearnedRule, MergedRows, Test

Blend = list[tuple[float, Node]]
Path = tuple[Test, ...]
DIGITS = 9
"""Probabilities are rounded, so that the order of a sum cannot decide a tie."""
MAX_STEPS = 200_000
"""Blends multiply, at worst exponentially."""


def c45_rules(rows: MergedRows) -> list[LearnedRule]:
    """No two cover one row. `is unknown` appears only where training had such values."""
    rules = [
        LearnedRule.counted(path, *rows.weights[:, rows.passing(path)].sum(axis=1))
        for path in _paths([(1.0, build_tree(rows))], (), iter(range(MAX_STEPS)))
    ]
    return sorted(rules, key=lambda rule: (-rule.confidence, -rule.covered))


def _paths(blend: Blend, known: Path, steps: Iterator[int]) -> list[Path]:
    if next(steps, None) is None:
        raise CorefError("the tree is too large to write as rules; use fewer features or another learner")
    blend = [part for share, node in blend for part in _descend(share, node, known)]
    lowest, highest = (
        round(sum(share * node.bounds[end] for share, node in blend), DIGITS) for end in (0, 1)
    )
    if lowest > 0.5:
        return [()]
    if highest <= 0.5:
        return []
    _, deciding = max(blend, key=lambda part: part[0] * (part[1].bounds[1] - part[1].bounds[0]))
    assert deciding.split
    branches = {test: _paths(blend, (*known, test), steps) for test in _answers(deciding.split, known)}
    # A path that is positive after every answer does not need the question.
    first, *others = branches.values()
    common = set(first).intersection(*others)
    return [path for path in first if path in common] + [
        (test, *path) for test, paths in branches.items() for path in paths if path not in common
    ]


def _answers(split: Split, known: Path) -> list[Test]:
    name = split.column.name
    may_be_unknown = split.column.has_unknown and all(test.column != name for test in known)
    return [*split.tests, Test(name, "is unknown")] if may_be_unknown else split.tests


def _descend(share: float, node: Node, known: Path) -> Blend:
    """Goes down as far as the known answers lead."""
    if node.split is None:
        return [(share, node)]
    answers = [test for test in known if test.column == node.split.column.name]
    if answers and answers[0].operator == "is unknown":
        parts = [(share * child.weight / node.weight, child) for child in node.children if child.weight]
        return [part for fraction, child in parts for part in _descend(fraction, child, known)]
    for test, child in zip(node.split.tests, node.children, strict=True) if answers else ():
        if any(answer.implies(test) for answer in answers):
            return _descend(share, child, known)
    return [(share, node)]
