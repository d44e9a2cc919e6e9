"""Writes results as Markdown, with their pictures beside it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from coref_logic.experiments.systems import Result
from coref_logic.scoring.significance import Difference, paired_bootstrap
from coref_logic.system.files import atomic_write

SCORE_COLUMNS = ("rules", "R", "P", "F", "CoNLL")
CHANGE_COLUMN = "change in F (95% interval)"


@dataclass(frozen=True)
class Folder:
    path: Path
    can_draw: bool

    def picture(self, name: str, caption: str, draw: Callable[[Path], None]) -> str:
        if not self.can_draw:
            return ""
        draw(self.path / name)
        return f"![{caption}]({name})"

    def write(self, name: str, text: str) -> None:
        with atomic_write(self.path / name) as stream:
            stream.write(text)

    def write_rules(self, result: Result) -> None:
        self.write(f"{result.system.label.lower().replace(' ', '-')}.lp", result.model.text)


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


def positives(result: Result) -> str:
    return f"{result.model.positives / max(result.model.pairs, 1):.1%}"
