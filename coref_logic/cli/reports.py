"""Prints scores and evaluations, as tables or as JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from textwrap import shorten
from typing import Any, Literal

from coref_logic.cli.options import say
from coref_logic.errors import counted
from coref_logic.evaluation.evaluate import Evaluation, Reading, accuracies
from coref_logic.evaluation.novels import ALL, Attribution, NovelScores
from coref_logic.formats.annotation.pdnc import KINDS, Novel
from coref_logic.scoring.alignment import Match
from coref_logic.scoring.breakdown import Excerpt, Mistake, analyse, scores_by_genre
from coref_logic.scoring.gap import GapScores
from coref_logic.scoring.metrics import Counts, Scores

Format = Literal["table", "json"]
_LABELS = {
    "mentions": "Mentions",
    "muc": "MUC",
    "bcub": "B-cubed",
    "ceafm": "CEAF-m",
    "ceafe": "CEAF-e",
    "blanc": "BLANC",
    "lea": "LEA",
    "conll": "CoNLL",
}


def print_scores(each: Sequence[Scores], to: Format, *, singletons: bool, match: Match) -> None:
    total, method = sum(each, Scores()), _method(len(each), singletons, match)
    if to == "json":
        say(method)
    print(json.dumps(total.as_dict()) if to == "json" else f"{method}\n{_score_table(total)}")


def print_evaluation(
    result: Evaluation, to: Format, *, singletons: bool, match: Match, span_recall: float | None, errors: bool
) -> None:
    """The details are given when `span_recall`, one of them, is."""
    data: dict[str, object] = dict(result.total.as_dict())
    parts = [f"{_method(len(result.keys), singletons, match)}\n{_score_table(result.total)}"]
    if span_recall is not None or errors:
        found = analyse(zip(result.keys, result.responses, strict=True), singletons=singletons, match=match)
    if span_recall is not None:
        from coref_logic.scoring.significance import bootstrap_interval

        interval = bootstrap_interval(result.each)
        genres = {
            genre: scores.f1("conll") for genre, scores in scores_by_genre(result.keys, result.each).items()
        }
        kinds = {kind: _figures(counts) for kind, counts in found.by_kind.items()}
        data |= {"interval": [interval.low, interval.high], "span_recall": span_recall}
        data |= {"genres": genres, "kinds": kinds}
        parts += [
            f"CoNLL F1, 95% bootstrap interval: {100 * interval.low:.1f} to {100 * interval.high:.1f}\n"
            f"Annotated mentions among the proposed spans: {span_recall:.1%}",
            "\n".join(
                [f"{'genre':<16}{'CoNLL F1':>11}", *(f"{g:<16}{100 * f1:>11.2f}" for g, f1 in genres.items())]
            ),
            _table("links of", found.by_kind),
        ]
    if errors:
        data["errors"] = [asdict(mistake) for mistake in found.mistakes]
        parts += map(_mistake, found.mistakes)
    print(json.dumps(data) if to == "json" else "\n\n".join(parts))


def print_gap(scores: GapScores, to: Format) -> None:
    rows = {"overall": scores.overall, "masculine": scores.masculine, "feminine": scores.feminine}
    if to == "json":
        print(json.dumps({**{name: _figures(counts) for name, counts in rows.items()}, "bias": scores.bias}))
        return
    print(_table("GAP", rows))
    if scores.bias is not None:
        print(f"feminine over masculine F1: {scores.bias:.3f}")


def print_novels(novels: Sequence[Novel], each: Sequence[NovelScores], to: Format, *, errors: bool) -> None:
    rows = {novel.document.id: scores for novel, scores in zip(novels, each, strict=True)}
    rows["all novels"] = sum(each, NovelScores())
    figures = {
        name: {**{kind: scores.accuracy(kind) for kind in (ALL, *KINDS)}, "names": scores.names.f1}
        for name, scores in rows.items()
    }
    faults = [
        _misattribution(novel, attribution)
        for novel, scores in zip(novels, each, strict=True)
        for attribution in scores.attributions
        if errors and not attribution.is_right
    ]
    if to == "json":
        table = {name: {"quotations": len(rows[name].attributions), **row} for name, row in figures.items()}
        print(json.dumps({"novels": table, **({"errors": faults} if errors else {})}))
        return
    width = max(map(len, rows))
    print(f"{'':<{width}}" + "".join(f"{title:>11}" for title in ("quotations", ALL, *KINDS, "B³ names")))
    for name, row in figures.items():
        print(f"{name:<{width}}{len(rows[name].attributions):>11,}{_percentages(row.values())}")
    for fault in faults:
        print("\n{document}:{start}: {text}\n  given    {given}\n  expected {expected}".format_map(fault))
        print(f"  rules    {', '.join(fault['rules'][:3])}")


def print_stereotypes(readings: Sequence[Reading], to: Format, *, errors: bool) -> None:
    table = accuracies(readings)
    faults = [_misreading(reading) for reading in readings if errors and not reading.is_right]
    if to == "json":
        print(json.dumps({"winobias": table, **({"errors": faults} if errors else {})}))
        return
    print(f"{len(readings):,} sentences: accuracy with the stereotype and against it")
    print(f"{'WinoBias':<16}" + "".join(f"{title:>11}" for title in next(iter(table.values()))))
    for part, row in table.items():
        print(f"{part:<16}{_percentages(row.values())}")
    for fault in faults:
        print("\n{document}: {text}\n  given    {given}\n  expected {expected}".format_map(fault))


def _method(documents: int, singletons: bool, match: Match) -> str:
    return (
        f"{counted(documents, 'document')}, {'with' if singletons else 'without'} singletons, {match} match"
    )


def _score_table(scores: Scores) -> str:
    """One line for each metric, in percent."""
    lines = [f"{'':<8}{'recall':>11}{'precision':>11}{'F1':>11}"]
    for name, figures in scores.as_dict().items():
        cells = (f"{100 * figures[x]:.2f}" if x in figures else "" for x in ("recall", "precision", "f1"))
        lines.append(f"{_LABELS[name]:<8}" + "".join(f"{cell:>11}" for cell in cells))
    return "\n".join(lines)


def _misreading(reading: Reading) -> dict[str, str]:
    document = reading.schema.document
    text = "".join(c if c.isprintable() else " " for c in document.text)
    return {
        "document": document.id,
        "text": text,
        "given": ", ".join(text[mention.start : mention.end] for mention in reading.given) or "nobody",
        "expected": text[slice(*reading.schema.person)],
    }


def _percentages(shares: Iterable[float | None]) -> str:
    return "".join(f"{'-':>11}" if share is None else f"{100 * share:>11.1f}" for share in shares)


def _misattribution(novel: Novel, attribution: Attribution) -> dict[str, Any]:
    start, end = attribution.line.parts[0] if attribution.line.parts else (0, 0)
    return {
        "document": novel.document.id,
        "start": start,
        "text": "".join(filter(str.isprintable, shorten(novel.document.text[start:end], 80))),
        "given": attribution.given or ("no character" if attribution.quotation else "no quotation"),
        "expected": attribution.line.speaker,
        "rules": attribution.quotation.rules if attribution.quotation else (),
    }


def _figures(counts: Counts) -> dict[str, float]:
    return {"recall": counts.recall, "precision": counts.precision, "f1": counts.f1}


def _table(title: str, rows: Mapping[str, Counts]) -> str:
    lines = [f"{title:<16}{'recall':>11}{'precision':>11}{'F1':>11}{'in key':>11}"]
    for name, counts in rows.items():
        figures = "".join(f"{100 * figure:>11.2f}" for figure in _figures(counts).values())
        lines.append(f"{name:<16}{figures}{counts.in_key:>11,.0f}")
    return "\n".join(lines)


def _mistake(mistake: Mistake) -> str:
    lines = [f"{mistake.document}:{mistake.mention.start}: {mistake.fault} ({mistake.kind})"]
    for label, excerpt in (
        ("mention", mistake.mention),
        ("given", mistake.given),
        ("expected", mistake.expected),
    ):
        if excerpt:
            lines.append(f"  {label:<9}{_in_context(excerpt)}")
    if mistake.rules:
        lines.append(f"  {'rules':<9}{', '.join(mistake.rules[:3])}")
    return "\n".join(lines)


def _in_context(excerpt: Excerpt) -> str:
    return "".join(filter(str.isprintable, f"{excerpt.before}[{excerpt.text}]{excerpt.after}"))
