"""The statements that two rulesets do not share, whatever their layout, comments and names of variables."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from coref_logic.review.reasons import file_line
from coref_logic.ruleset.asp.printing import format_condition, format_rule, format_term
from coref_logic.ruleset.gloss.sentences import gloss_rule
from coref_logic.ruleset.heads import STRATEGY, WEIGHT
from coref_logic.ruleset.loading import Ruleset, as_written
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.syntax import Rule

_STRING_OR_VARIABLE = re.compile(r'"(?:\\.|[^"\\])*"|\b(_*[A-Z]\w*)')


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
