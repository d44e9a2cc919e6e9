"""Prints scores, as a table or as JSON."""

import json
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from coref_logic.scoring.metrics import Scores

ScoreFormat = Annotated[Literal["table", "json"], typer.Option("--to", help="A table, or unrounded JSON.")]
MatchOption = Annotated[
    Literal["exact", "head"],
    typer.Option("--match", help="Whether mentions match by their whole span or by their head word."),
]

LABELS = {
    "mentions": "Mentions",
    "muc": "MUC",
    "bcub": "B-cubed",
    "ceafm": "CEAF-m",
    "ceafe": "CEAF-e",
    "blanc": "BLANC",
    "lea": "LEA",
    "conll": "CoNLL",
}


def score_table(scores: "Scores") -> str:
    """One line for each metric, in percent."""
    lines = [f"{'':<8}{'recall':>11}{'precision':>11}{'F1':>11}"]
    for name, figures in scores.as_dict().items():
        cells = (f"{100 * figures[x]:.2f}" if x in figures else "" for x in ("recall", "precision", "f1"))
        lines.append(f"{LABELS[name]:<8}" + "".join(f"{cell:>11}" for cell in cells))
    return "\n".join(lines)


def print_scores(scores: "Scores", to: Literal["table", "json"] = "table") -> None:
    print(json.dumps(scores.as_dict()) if to == "json" else score_table(scores))
