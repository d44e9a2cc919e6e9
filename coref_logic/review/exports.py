"""A rule file for sign-off: gathered, ordered layer by layer, and written as HTML, Markdown or CSV."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from coref_logic import locations
from coref_logic.core import ResolverCore
from coref_logic.extraction.parser.models import parser_identity
from coref_logic.review.reporting import (
    GLOSS_OPENING,
    Clause,
    Models,
    clauses,
    figure_of,
    fill,
    place_of,
    typeset,
)
from coref_logic.review.stats import CorpusStats, RuleStats, figures, summary
from coref_logic.review.verdicts import file_digest, reviewed_files, rule_digest, statements
from coref_logic.ruleset.asp.printing import format_comment, format_rule
from coref_logic.ruleset.editing import without_template
from coref_logic.ruleset.gloss import counting_condition, gloss_head
from coref_logic.ruleset.heads import HEADS, NAMED_CONSTRAINTS
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule, grading
from coref_logic.ruleset.prolog.file_writer import rule_file_to_prolog
from coref_logic.ruleset.sources import read_rule_file
from coref_logic.ruleset.syntax import Arithmetic, Place, Rule, RuleFile
from coref_logic.system.spreadsheet import format_rows

_LOGIC_WIDTH = 72
_LEARNED_GLOSS = re.compile(rf"^{GLOSS_OPENING}.*?\.$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"^%?[ \t]*---[ \t]+(.*?)[ \t\r]*$", re.MULTILINE)
_LAYERS = {
    "constraint": ("Constraints", "Each joins two mentions or keeps them apart, whatever the votes say."),
    "link": ("Links", "Each is enough to link a pair, and comes before any vote."),
    "split_link": (
        "Split links",
        "Each names the members of a plural, which then takes no single antecedent.",
    ),
    "vote": ("Votes", "A pair whose points add up to more than zero may be linked."),
    "mention_vote": ("Mention votes", "A phrase whose points add up to less than zero is no mention."),
    "speech": ("Speakers", "Who speaks each quotation, and to whom."),
    "other": ("Other statements", "Constraints without a name, corrections, settings and helpers."),
}
_TERMS = {
    "fires": "how many pairs, mentions or phrases meet its conditions",
    "precision": "the share of those where the annotation agrees with the rule",
    "decides": "how many choices would be different without it",
    "mends": "those choices that are right only with it",
    "breaks": "those that are right only without it",
    "without": "the change in CoNLL F1 if it is dropped; above zero, the score is better without it",
    "overlap": "of the places where it or the rule most like it fires, the share where both do",
}


@dataclass(frozen=True)
class Part:
    """Where a statement stands."""

    set: str
    """The title of a file in a shipped set, such as `Principles: binding`; empty for any other file."""
    about: str
    """What that file says of itself."""
    heading: str
    """The last comment `% --- heading` above the statement."""


@dataclass(frozen=True)
class Wording:
    effect: str
    conditions: Sequence[Clause]


@dataclass(frozen=True)
class Statement:
    """A named rule with its alternatives, or any other statement."""

    key: str
    kind: str
    """The head of a named rule, such as `link` or `veto`, or else `other`."""
    figure: int | None
    """As written."""
    status: str
    """What another statement does to it."""
    place: str
    wordings: Sequence[Wording]
    logic: str
    comment: str
    version: str
    stats: RuleStats | None
    part: Part

    @property
    def models(self) -> list[str]:
        return sorted({model for w in self.wordings for clause in w.conditions for model in clause.models})


@dataclass(frozen=True)
class Report:
    name: str
    facts: Mapping[str, str]
    """What decides the results, by label."""
    origin: str
    checksum: str
    cards: Sequence[Statement]
    stats: CorpusStats | None


def own_names(file: str | Path, resolver: ResolverCore) -> list[str]:
    """The keys of the statements of a file and all that it includes, among them the names of rules."""
    return list(statements(_files(file, resolver)))


def gather(
    file: str | Path, resolver: ResolverCore, stats: CorpusStats | None = None, corpus: Sequence[str] = ()
) -> Report:
    """`file` is among the resolver's rule files, and `stats` were counted on `corpus`."""
    files = _files(file, resolver)
    ruleset, own = resolver.ruleset, {each.path for each in files}
    models, parts = Models(ruleset), {place: part for each in files for place, part in _parts(each)}
    linked: dict[Place | None, list[Rule]] = {}
    for rule in ruleset.rules:
        linked.setdefault(rule.place, []).append(rule)

    def card(key: str, rules: list[Rule]) -> Statement:
        named = ruleset.named.get(key)
        # Linked rules have the helpers' names that the vocabulary knows. Overruled ones are not linked.
        places = dict.fromkeys(rule.place for rule in rules)
        worded = [rule for place in places for rule in linked.get(place, ())]
        return Statement(
            key,
            named.kind if named else "other",
            named.figure if named else None,
            _status(named) if named else "" if worded else "overruled by a later statement",
            place_of(rules[0].place),
            [_wording(rule, named, ruleset, models) for rule in worded or rules],
            "\n".join(format_rule(rule, width=_LOGIC_WIDTH) for rule in rules),
            _comment(rules),
            f"v{file_digest(files[-1])}-{rule_digest(rules)}",
            stats.rules.get(key) if stats else None,
            parts[rules[0].place],
        )

    def is_listed(rule: Rule) -> bool:
        """The helpers of a shipped set are vocabulary, as the features are, and take no verdict."""
        return rule.head.signature in HEADS or not parts[rule.place].set

    main = read_rule_file(file)
    facts = {
        "Loaded with": ", ".join(Path(each.path).name for each in ruleset.files if each.path not in own),
        "Runs on": f"coref-logic {version('coref-logic')}, {parser_identity(resolver.parser)}",
        "Measured on": ", ".join("/".join(Path(path).parts[-2:]) for path in corpus),
    }
    return Report(
        Path(main.path).name,
        {label: text for label, text in facts.items() if text},
        without_template(main.origin).strip(),
        resolver.checksum,
        [card(key, rules) for key, rules in statements(files).items() if is_listed(rules[0])],
        stats,
    )


def _files(file: str | Path, resolver: ResolverCore) -> list[RuleFile]:
    return reviewed_files(file, Path(resolver.ruleset.base_files[-1].path).parent)


def _parts(file: RuleFile) -> Iterator[tuple[Place | None, Part]]:
    path, headings = Path(file.path), list(_HEADING.finditer(file.text))
    in_set = path.parent.parent == locations.RULES
    title = f"{path.parent.name.capitalize()}: {path.stem.replace('_', ' ')}" * in_set
    for rule, extent in zip(file.rules, file.extents, strict=True):
        above = bisect_left(headings, extent.code_start, key=lambda heading: heading.start())
        yield rule.place, Part(title, " ".join(file.origin.split()), headings[above - 1][1] if above else "")


def _status(named: NamedRule) -> str:
    if named.disabled:
        return "switched off"
    return "" if named.weight is None else f"reweighted to {named.weight}"


def _wording(rule: Rule, named: NamedRule | None, ruleset: Ruleset, models: Models) -> Wording:
    if named and (figure := figure_of(named)) is not None:
        name, _, *mentions = rule.head.arguments
        weight = Arithmetic("*", (figure, graded[1])) if (graded := grading(rule)) else figure
        rule = replace(rule, head=replace(rule.head, arguments=(name, weight, *mentions)))
    effect = typeset(gloss_head(rule, ruleset.vocabulary))
    in_effect = counting_condition(rule, ruleset.vocabulary)
    rest = replace(rule, body=tuple(condition for condition in rule.body if condition != in_effect))
    return Wording(effect[:1].upper() + effect[1:], clauses(rest, ruleset.vocabulary, models))


def _comment(rules: Sequence[Rule]) -> str:
    """Without the English that `train` writes, which is worded afresh."""
    comments = dict.fromkeys(
        _LEARNED_GLOSS.sub("", without_template(_HEADING.sub("", rule.comment))) for rule in rules
    )
    return " ".join(re.sub(r"(?m)^! ?", "", "\n".join(comments)).split())


class Line(NamedTuple):
    """One vote in the table that opens a scorecard."""

    points: str
    condition: str
    rule: str


class Section(NamedTuple):
    title: str
    about: str
    lines: Sequence[Line]
    statements: Sequence[Statement]


def sections(statements: Sequence[Statement]) -> list[Section]:
    in_sets: dict[tuple[str, str], list[Statement]] = {}
    by_heading: dict[str, list[Statement]] = {}
    for each in statements:
        if each.part.set and each.kind != "other":
            in_sets.setdefault((each.part.set, each.part.about), []).append(each)
        elif each.kind == "vote" and each.part.heading:
            by_heading.setdefault(each.part.heading, []).append(each)
    found = [Section(*words, (), own) for words, own in in_sets.items()]
    cards = [card for heading, votes in by_heading.items() if (card := _scorecard(heading, votes))]
    placed = {each.key for section in (*found, *cards) for each in section.statements}
    for layer, (title, about) in _LAYERS.items():
        found += cards * (layer == "vote")
        if own := [each for each in statements if each.key not in placed and _layer(each.kind) == layer]:
            found.append(Section("Sure links" if cards and layer == "link" else title, about, (), own))
    return found


def _layer(kind: str) -> str:
    if any(kind == name for name, _ in NAMED_CONSTRAINTS):
        return "constraint"
    return kind if kind in _LAYERS else "speech"


def _scorecard(heading: str, votes: Sequence[Statement]) -> Section | None:
    """The votes under one heading are a scorecard if they all open with the same condition."""
    kinds = {w.conditions[0].text if w.conditions else "" for vote in votes for w in vote.wordings}
    if len(kinds) > 1 or len(votes) < 2 or not (kind := kinds.pop()):
        return None
    lines = [
        Line(
            "varies" if vote.figure is None else f"{vote.figure:+}",
            ", or ".join(
                " and ".join(c.text for c in w.conditions[1:]) or "to start with" for w in vote.wordings
            )
            + f" ({vote.status})" * bool(vote.status),
            vote.key,
        )
        for vote in votes
    ]
    about = f"Applies if {kind}. Add up each candidate's points: the best is linked if it has more than zero."
    return Section(f"Scorecard: {heading}", about, lines, votes)


def to_html(report: Report) -> str:
    return _filled("export.html", report)


def to_markdown(report: Report) -> str:
    return _filled("export.md", report, plain=_as_markdown, fenced=_fenced)


def to_csv(report: Report) -> str:
    """One row for each statement, which `apply_verdicts` reads back. What decides most comes first."""
    titles = {card.key: section.title for section in sections(report.cards) for card in section.statements}
    rows = [_row(card, titles[card.key], report) for card in sorted(report.cards, key=_by_use)]
    header = rows[0] if rows else ("rule", "verdict", "comment", "version")
    return format_rows([header, *(row.values() for row in rows)])


def _by_use(card: Statement) -> tuple[int, int, int]:
    """Statements that are not counted stand between the rules that fire and those that never do."""
    if card.stats is None:
        return 1, 0, 0
    return 0 if card.stats.fires else 2, -card.stats.decides, -card.stats.fires


def _terms(report: Report) -> dict[str, str]:
    plain = report.stats and not report.stats.annotated
    return {term: _TERMS[term] for term in ("fires", "decides", "overlap")} if plain else _TERMS


def to_prolog(file: str | Path, resolver: ResolverCore) -> str:
    parsed = read_rule_file(file)
    note = format_comment(f"Exported from {Path(parsed.path).name} with the checksum {resolver.checksum}.")
    return f"{rule_file_to_prolog(parsed, resolver.ruleset.base_files).rstrip()}\n\n{note}"


def _filled(template: str, report: Report, **helpers: object) -> str:
    annotated = report.stats is not None and report.stats.annotated
    return fill(
        template,
        report=report,
        sections=sections(report.cards),
        keys={card.key for card in report.cards},
        summary=summary(report.stats) if report.stats else [],
        annotated=annotated,
        terms=_terms(report),
        figures=partial(figures, annotated=annotated),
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
        stats, annotated = card.stats, report.stats.annotated
        examples = ("right_example", "wrong_example") if annotated else ("example", "another_example")
        row |= dict.fromkeys([*_terms(report), "overlap_with", *examples])
        if stats:
            # Where the comma is the decimal sign, a spreadsheet would read 1,204 as a fraction.
            row |= {term: text.replace(",", "") for term, text in figures(stats, annotated).items()}
            if stats.overlap:
                row |= {"overlap": f"{stats.overlap[1]:.0%}", "overlap_with": stats.overlap[0]}
            second = stats.wrong_examples if annotated else stats.right_examples[1:]
            for column, passages in zip(examples, (stats.right_examples, second), strict=True):
                row[column] = passages[0].marked() if passages else None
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
