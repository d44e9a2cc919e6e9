"""Rules' statistics as a table for the terminal, or as JSON."""

import json
from collections.abc import Mapping

from coref_logic.review.glossed_conditions import figure_of
from coref_logic.review.pages.jinja import counted
from coref_logic.review.stats.measures import CorpusStats, RuleStats
from coref_logic.ruleset.named_rules import NamedRule

_TITLES = {
    "Constraints": ("must_link", "cannot_link", "trait", "veto"),
    "Links": ("link", "split_link"),
    "Votes": ("vote",),
    "Mention votes": ("mention_vote",),
}
_ROW = "{:>4} {:>6} {:>8} {:>9} {:>7} {:>6} {:>6} {:>7} {:>11}  {}"
_HEADER = _ROW.format(
    "no.", "figure", "fires", "precision", "decides", "mends", "breaks", "without", "overlap", "rule"
)


def figures(stats: RuleStats) -> dict[str, str]:
    """The figures as every report prints them. `without` is in points of CoNLL F1."""
    change = stats.score_change
    return {
        "fires": f"{stats.fires:,}",
        "precision": "" if stats.precision is None else f"{stats.precision:.1%}",
        "decides": f"{stats.decides:,}",
        "mends": f"{stats.mends:,}",
        "breaks": f"{stats.breaks:,}",
        "without": "" if change is None else f"{100 * change:+.2f}" if round(change, 4) else "0.00",
    }


def summary(stats: CorpusStats) -> list[str]:
    scored = "with" if stats.singletons else "without"
    lines = [f"{counted(stats.documents, 'document')}, CoNLL F1 {100 * stats.score:.2f} {scored} singletons."]
    if stats.draft_fixed:
        lines.append("The draft entities are held fixed: switching a rule off changes only the second pass.")
    if model := stats.model:
        lines.append(
            f"Without the facts from neural models, {model.share:.1%} of the links would change "
            f"({model.changed:,} of {model.links:,}), and {counted(model.gained, 'other')} would be made."
        )
    return lines


def stats_table(stats: CorpusStats, named: Mapping[str, NamedRule]) -> str:
    """Within each kind, the rules that the score would miss most come first."""
    numbers = {name: number for number, name in enumerate(named, 1)}
    fired = [name for name, own in stats.rules.items() if own.fires]
    fired.sort(key=lambda name: (stats.rules[name].score_change or 0, -stats.rules[name].decides))

    def row(name: str) -> str:
        own, figure = stats.rules[name], figure_of(named[name])
        overlap = f"{own.overlap[1]:.0%} no.{numbers[own.overlap[0]]}" if own.overlap else ""
        return _ROW.format(
            numbers[name], "" if figure is None else figure, *figures(own).values(), overlap, name
        )

    parts = [summary(stats)]
    for title, kinds in _TITLES.items():
        if rows := [row(name) for name in fired if named[name].kind in kinds]:
            parts.append([title, _HEADER, *rows])
    partners = {own.overlap[0] for own in stats.rules.values() if own.overlap} - stats.rules.keys()
    silent = [name for name, own in stats.rules.items() if not own.fires]
    for title, names in (
        ("Never fire", [name for name in silent if not named[name].disabled]),
        ("Switched off", [name for name in silent if named[name].disabled]),
        ("From other files", [name for name in named if name in partners]),
    ):
        if names:
            parts.append([title, *(f"{numbers[name]:>4}  {name}" for name in names)])
    return "\n\n".join(map("\n".join, parts)) + "\n"


def stats_json(stats: CorpusStats, named: Mapping[str, NamedRule]) -> str:
    rules = [
        {
            "name": name,
            "kind": named[name].kind,
            "figure": figure_of(named[name]),
            "disabled": named[name].disabled,
            **{
                field: getattr(own, field)
                for field in ("fires", "right", "precision", "decides", "mends", "breaks", "score_change")
            },
            "overlap": own.overlap and {"rule": own.overlap[0], "share": own.overlap[1]},
        }
        for name, own in stats.rules.items()
    ]
    model = stats.model and {**stats.model._asdict(), "share": stats.model.share}
    data = {"documents": stats.documents, "singletons": stats.singletons, "conll": stats.score}
    return json.dumps({**data, "draft_fixed": stats.draft_fixed, "model": model, "rules": rules}) + "\n"
