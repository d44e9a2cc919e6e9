"""The statements that two rulesets do not share, and the report of `rules diff` as text or JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Literal

from coref_logic.errors import counted
from coref_logic.formats.terminal import harmless
from coref_logic.review.link_changes import LinkChange, ScoreChange
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.asp.printing import format_condition, format_rule, format_term
from coref_logic.ruleset.gloss import gloss_rule
from coref_logic.ruleset.heads import STRATEGY, WEIGHT
from coref_logic.ruleset.loading import Ruleset, as_written
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.syntax import Rule

_STRING_OR_VARIABLE = re.compile(r'"(?:\\.|[^"\\])*"|\b(_*[A-Z]\w*)')
_LEVEL = 0.05
_TITLES = {"muc": "MUC", "bcub": "B³", "ceafe": "CEAF-e", "conll": "CoNLL"}


@dataclass(frozen=True, slots=True)
class Statement:
    place: str
    logic: str
    english: str


@dataclass(frozen=True, slots=True)
class RuleChange:
    change: Literal["added", "removed", "changed"]
    name: str | None
    old: tuple[Statement, ...]
    new: tuple[Statement, ...]
    """Several where a name has alternatives."""


def compare_rules(old: Ruleset, new: Ruleset) -> list[RuleChange]:
    """A rule that keeps its name, or all but its name, is changed. Other statements come and go."""
    before, after = _grouped(old), _grouped(new)
    gone = {
        _anonymous(rules): key for key, rules in before.items() if key not in after and rule_name(rules[0])
    }
    changes, paired = [], set()
    for key, rules in after.items():
        name = rule_name(rules[0])
        was = key if key in before else gone.pop(_anonymous(rules), None) if name else None
        paired.add(was)
        if was is None:
            changes.append(RuleChange("added", name, (), _statements(rules, new)))
        elif set(map(_canonical, before[was])) != set(map(_canonical, rules)):
            changes.append(
                RuleChange("changed", name, _statements(before[was], old), _statements(rules, new))
            )
    removed = (rules for key, rules in before.items() if key not in paired)
    return changes + [RuleChange("removed", rule_name(r[0]), _statements(r, old), ()) for r in removed]


def _grouped(ruleset: Ruleset) -> dict[str, list[Rule]]:
    """The statements that count, under what makes each the same one in another file."""
    own = {file.path for file in ruleset.files}
    groups: dict[str, list[Rule]] = {}
    for rule in ruleset.rules:
        if rule.place and rule.place.path in own:
            if rule.head.signature in (WEIGHT, STRATEGY):
                key = f"{rule.head.name}({', '.join(map(format_term, rule.head.arguments[:-1]))})"
            else:
                key = rule_name(rule) or _canonical(rule)
            groups.setdefault(key, []).append(rule)
    return groups


def _canonical(rule: Rule) -> str:
    """The rule with its conditions sorted and its variables numbered."""
    numbers: dict[str, str] = {}

    def numbered(match: re.Match[str]) -> str:
        return numbers.setdefault(match[1], f"V{len(numbers)}") if match[1] else match[0]

    def outline(text: str) -> str:
        return _STRING_OR_VARIABLE.sub(lambda m: numbers.get(m[1], "V") if m[1] else m[0], text)

    rule = as_written(rule)
    head = _STRING_OR_VARIABLE.sub(numbered, format_condition(rule.head))
    body = sorted(map(format_condition, rule.body), key=outline)
    return f"{head} :- {', '.join(sorted(_STRING_OR_VARIABLE.sub(numbered, text) for text in body))}"


def _anonymous(rules: Iterable[Rule]) -> frozenset[str]:
    """Named rules without their name and figure."""
    return frozenset(re.sub(r"\(\w+, [^,]+,", "(", _canonical(rule), count=1) for rule in rules)


def _statements(rules: Sequence[Rule], ruleset: Ruleset) -> tuple[Statement, ...]:
    return tuple(
        Statement(file_line(rule.place), format_rule(_as_in_file(rule)), gloss_rule(rule, ruleset.vocabulary))
        for rule in rules
    )


def _as_in_file(rule: Rule) -> Rule:
    """Without the `candidate` that loading puts first, unless nothing else is left."""
    added = rule_name(rule) and len(rule.head.arguments) == 4 and len(rule.body) > 1
    return as_written(Rule(rule.head, rule.body[1:]) if added else rule)


@dataclass(frozen=True, slots=True)
class Comparison:
    rules: Sequence[RuleChange] | None
    """None where the old side is an opinion."""
    links: Sequence[LinkChange] | None = None
    """None where no text was given."""
    score: ScoreChange | None = None

    def as_json(self) -> str:
        return json.dumps({"version": 1, **asdict(self)}) + "\n"

    def as_text(self, most: int | None) -> str:
        """`most` limits each of the two lists."""
        parts = [_cause_lines(self.links or ()) if self.rules is None else _rule_lines(self.rules, most)]
        parts += [_link_lines(self.links, most)] if self.links is not None else []
        parts += [_score_lines(self.score)] if self.score else []
        return harmless("\n\n".join(map("\n".join, parts))) + "\n"


def _rule_lines(changes: Sequence[RuleChange], most: int | None) -> Iterator[str]:
    counts = Counter(change.change for change in changes)
    yield "Rules: " + ", ".join(f"{counts[kind]:,} {kind}" for kind in ("added", "removed", "changed"))
    for change in changes[:most]:
        yield f"  {change.change} {change.name or ''}".rstrip()
        for sign, statements in (("-", change.old), ("+", change.new)):
            for statement in statements:
                yield f"    {sign} {statement.logic}  ({statement.place})"
        yield from (f"      {statement.english}" for statement in change.new or change.old)
    yield from _the_rest(len(changes), most)


def _cause_lines(changes: Sequence[LinkChange]) -> Iterator[str]:
    counts = Counter(change.rule for change in changes)
    yield "The rules depart from the opinion by:" if counts else "The rules keep the opinion's entities."
    yield from (f"  {count:>5,}  {rule}" for rule, count in counts.most_common())


def _link_lines(changes: Sequence[LinkChange], most: int | None) -> Iterator[str]:
    def tally(kind: str) -> str:
        verdicts = [change.right for change in changes if change.change == kind]
        judged = f" ({verdicts.count(True):,} right, {verdicts.count(False):,} wrong)"
        return f"{len(verdicts):,} {kind}" + judged * any(verdict is not None for verdict in verdicts)

    yield f"Links: {tally('gained')}, {tally('lost')}"
    for (document, (start, end), context), group in groupby(
        changes[:most], lambda c: (c.document, c.mention, c.context)
    ):
        yield f"  {document} {start}-{end}: {context}"
        for change in group:
            verdict = "" if change.right is None else ", right" if change.right else ", wrong"
            link = f'"{change.mention_text}" → "{change.antecedent_text}"{verdict}'
            yield f"    {change.change} {link}: {change.rule}" + f"  ({change.place})" * bool(change.place)
    yield from _the_rest(len(changes), most)


def _the_rest(count: int, most: int | None) -> Iterator[str]:
    if most is not None and count > most:
        yield f"  and {count - most:,} more; --all lists them"


def _score_lines(score: ScoreChange) -> Iterator[str]:
    yield f"F1 on {counted(score.documents, 'annotated document')}:"
    for name, title in _TITLES.items():
        old, new = 100 * score.old[name], 100 * score.new[name]
        yield f"  {title:<7}{old:6.2f} → {new:6.2f}  {new - old:+.2f}"
    if score.documents == 1:
        yield "One document cannot show whether a change is significant."
        return
    low, high = (100 * bound for bound in score.interval)
    yield (
        f"The change in CoNLL F1 is {'significant' if score.p < _LEVEL else 'not significant'}: "
        f"p = {score.p:.2g}, 95% interval {low:+.2f} to {high:+.2f} (paired bootstrap over documents)."
    )
