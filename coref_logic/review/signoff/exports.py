"""Writes a rule file's report as HTML, Markdown or CSV, and the file itself as Prolog."""

import re
from pathlib import Path

from coref_logic.core import ResolverCore
from coref_logic.review.pages.jinja import fill
from coref_logic.review.signoff.dossier import Report, Statement
from coref_logic.review.signoff.sections import sections
from coref_logic.review.stats.summary import figures, summary
from coref_logic.ruleset.asp.printing import format_comment
from coref_logic.ruleset.prolog.file_writer import rule_file_to_prolog
from coref_logic.ruleset.sources import read_rule_file
from coref_logic.system.spreadsheet import format_rows

_TERMS = {
    "fires": "how many pairs, mentions or phrases meet its conditions",
    "precision": "the share of those where the annotation agrees with the rule",
    "decides": "how many choices would be different without it",
    "mends": "those choices that are right only with it",
    "breaks": "those that are right only without it",
    "without": "the change in CoNLL F1 if it is dropped; above zero, the score is better without it",
    "overlap": "of the places where it or the rule most like it fires, the share where both do",
}


def to_html(report: Report) -> str:
    return _filled("export.html", report)


def to_markdown(report: Report) -> str:
    return _filled("export.md", report, plain=_as_markdown, fenced=_fenced)


def to_csv(report: Report) -> str:
    """One row for each statement, which `verdicts.apply_verdicts` reads back."""
    titles = {card.key: section.title for section in sections(report.cards) for card in section.statements}
    rows = [_row(card, titles[card.key], report) for card in report.cards]
    header = rows[0] if rows else ("rule", "verdict", "comment", "version")
    return format_rows([header, *(row.values() for row in rows)])


def to_prolog(file: str | Path, resolver: ResolverCore) -> str:
    parsed = read_rule_file(file)
    note = format_comment(f"Exported from {Path(parsed.path).name} with the checksum {resolver.checksum}.")
    return f"{rule_file_to_prolog(parsed, resolver.ruleset.base_files).rstrip()}\n\n{note}"


def _filled(template: str, report: Report, **helpers: object) -> str:
    return fill(
        template,
        report=report,
        sections=sections(report.cards),
        keys={card.key for card in report.cards},
        summary=summary(report.stats) if report.stats else [],
        terms=_TERMS,
        figures=figures,
        **helpers,
    )


def _row(card: Statement, section: str, report: Report) -> dict[str, object]:
    row: dict[str, object] = {
        "rule": card.key,
        "verdict": "",
        "comment": "",
        "kind": card.kind,
        "figure": card.figure,
        "english": _english(card),
    }
    if report.stats:
        stats = card.stats
        row |= dict.fromkeys([*_TERMS, "overlap_with", "right_example", "wrong_example"])
        if stats:
            # Where the comma is the decimal sign, a spreadsheet would read 1,204 as a fraction.
            row |= {term: text.replace(",", "") for term, text in figures(stats).items()}
            if stats.overlap:
                row |= {"overlap": f"{stats.overlap[1]:.0%}", "overlap_with": stats.overlap[0]}
            row["right_example"] = next((passage.marked() for passage in stats.right_examples), None)
            row["wrong_example"] = next((passage.marked() for passage in stats.wrong_examples), None)
    return row | {
        "logic": re.sub(r"\n\s*", " ", card.logic),
        "notes": "; ".join(filter(None, [card.status, card.comment])),
        "neural_model": ", ".join(card.models),
        "section": section,
        "place": card.place,
        "origin": "; ".join(report.origin.splitlines()),
        "checksum": report.checksum,
        "version": card.version,
    }


def _english(card: Statement) -> str:
    sentences = []
    for wording in card.wordings:
        conditions = [clause.text + " [neural model]" * bool(clause.models) for clause in wording.conditions]
        sentences.append(f"{wording.effect}{' if ' * bool(conditions)}{'; and '.join(conditions)}.")
    return " ".join(sentences)


def _as_markdown(text: str) -> str:
    """Text on one line, in which nothing is markup."""
    line = re.sub(r"\s+", " ", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    line = re.sub(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", line)
    return re.sub(r"^(\s*\d*)([-+=.)])(?=\s|[-=]|$)", r"\1\\\2", line)


def _fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}prolog\n{code}\n{fence}"
