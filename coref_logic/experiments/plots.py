"""The experiments' pictures. Only drawing one needs matplotlib."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, cast

from coref_logic.experiments.systems import Result
from coref_logic.learning.c45.tree import Node
from coref_logic.learning.tables.conditions import Test
from coref_logic.system.files import atomic_write_bytes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_FIGURES = {
    "recall": ("recall", "#0072b2", "v"),
    "precision": ("precision", "#d55e00", "^"),
    "f1": ("F", "black", "o"),
}
_MOST_INCHES = 200


def curve(results: Mapping[int, Sequence[Result]], purpose: str, path: Path) -> None:
    """Mean scores by the number of documents, with the range of the draws as a band."""
    axes, sizes = _axes(6.4, 3.6), list(results)
    for figure, (label, colour, marker) in _FIGURES.items():
        draws = [[100 * getattr(result.total["muc"], figure) for result in results[size]] for size in sizes]
        axes.plot(sizes, list(map(fmean, draws)), color=colour, marker=marker, label=label)
        axes.fill_between(sizes, list(map(min, draws)), list(map(max, draws)), color=colour, alpha=0.1, lw=0)
    axes.set(xlabel=f"{purpose} documents", ylabel="MUC score (%)", xticks=sizes)
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    _save(axes, path)


def systems(results: Sequence[Result], path: Path) -> None:
    axes = _axes(6.4, 4)
    for result, marker in zip(results, "soD^v+x", strict=True):
        muc = result.total["muc"]
        label = f"{result.system.label} (F {100 * muc.f1:.1f})"
        axes.scatter(100 * muc.recall, 100 * muc.precision, s=60, marker=marker, label=label)
    axes.set(xlabel="MUC recall (%)", ylabel="MUC precision (%)")
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    _save(axes, path)


def tree(root: Node, path: Path) -> None:
    """From left to right, with a line for each leaf."""
    depth, leaves, lines = _depth(root) + 1, len(root.leaves), count()
    axes = _axes(min(1.15 * depth + 0.3, _MOST_INCHES), min(0.3 * leaves + 0.4, _MOST_INCHES))

    def draw(node: Node, x: int) -> float:
        if node.split is None:
            y: float = next(lines)
            linked = node.probability > 0.5
            right = node.positive if linked else node.negative
            words = f"{'link' if linked else 'no link'} {right:,.0f}/{node.weight:,.0f}"
            colour = "#bfe5c9" if linked else "#eeeeee"
        else:
            ends = [draw(child, x + 1) for child in node.children]
            y, words, colour = (ends[0] + ends[-1]) / 2, node.split.column.name, "#d6e6f5"
            for test, end in zip(node.split.tests, ends, strict=True):
                axes.plot([x + 0.1, x + 0.1, x + 1], [y, end, end], color="#777777", lw=0.8)
                axes.text(x + 0.94, end - 0.05, _answer(test), ha="right", va="bottom", size=7.5)
        axes.text(x, y, words, va="center", size=8, bbox={"boxstyle": "round", "fc": colour, "lw": 0})
        return y

    draw(root, 0)
    axes.set(xlim=(-0.1, depth), ylim=(leaves - 0.4, -0.7))
    axes.set_axis_off()
    _save(axes, path)


def _depth(node: Node) -> int:
    return max((1 + _depth(child) for child in node.children), default=0)


def _answer(test: Test) -> str:
    if isinstance(test.value, bool):
        return "yes" if test.value else "no"
    return str(test.value) if test.operator == "=" else f"{test.operator.replace('<=', '≤')} {test.value}"


def _axes(width: float, height: float) -> "Axes":
    from matplotlib.figure import Figure

    axes = Figure(figsize=(width, height)).add_axes((0, 0, 1, 1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return axes


def _save(axes: "Axes", path: Path) -> None:
    figure = cast("Figure", axes.figure)
    with atomic_write_bytes(path) as stream:
        figure.savefig(stream, format="png", dpi=100, bbox_inches="tight")
