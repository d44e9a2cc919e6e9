"""Gathers all that a reviewer needs to sign off a rule file, as plain data."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from coref_logic import locations
from coref_logic.core import ResolverCore
from coref_logic.extraction.parser.models import parser_identity
from coref_logic.review.glossed_conditions import GLOSS_OPENING, Clause, clauses, figure_of, place_of, typeset
from coref_logic.review.reasons import Models
from coref_logic.review.signoff.row_keys import file_digest, reviewed_files, rule_digest, statements
from coref_logic.review.stats.measures import CorpusStats, RuleStats
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.edit.starter import without_template
from coref_logic.ruleset.gloss.sentences import gloss_head
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.sources import read_rule_file
from coref_logic.ruleset.syntax import Place, Rule, RuleFile

_LOGIC_WIDTH = 72
_LEARNED_GLOSS = re.compile(rf"^{GLOSS_OPENING}.*?\.$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"^%?[ \t]*---[ \t]+(.*?)[ \t\r]*$", re.MULTILINE)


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
            place_of(rules[0]),
            [_wording(rule, named, ruleset, models) for rule in worded or rules],
            "\n".join(format_rule(rule, width=_LOGIC_WIDTH) for rule in rules),
            _comment(rules),
            f"v{file_digest(files[-1])}-{rule_digest(rules)}",
            stats.rules.get(key) if stats else None,
            parts[rules[0].place],
        )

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
        [card(key, rules) for key, rules in statements(files).items()],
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
        rule = replace(rule, head=replace(rule.head, arguments=(name, figure, *mentions)))
    effect = typeset(gloss_head(rule, ruleset.vocabulary))
    return Wording(effect[:1].upper() + effect[1:], clauses(rule, ruleset.vocabulary, models))


def _comment(rules: Sequence[Rule]) -> str:
    """Without the English that `train` writes, which is worded afresh."""
    comments = dict.fromkeys(
        _LEARNED_GLOSS.sub("", without_template(_HEADING.sub("", rule.comment))) for rule in rules
    )
    return " ".join(re.sub(r"(?m)^! ?", "", "\n".join(comments)).split())
