"""The named rules, and the statements that switch them off, reweight them or set the strategy."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from coref_logic.logic import Constant
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.findings import Finding, did_you_mean, doubt
from coref_logic.ruleset.heads import (
    DISABLED,
    GRADED_BY,
    LINKS,
    NAMED,
    NAMED_CONSTRAINTS,
    SHIPPED,
    SPEECH_HEADS,
    STRATEGIES,
    STRATEGY,
    WEIGHT,
    WEIGHTED,
)
from coref_logic.ruleset.syntax import Arithmetic, Atom, Comparison, Place, Rule, Term, Variable, variables


@dataclass(frozen=True, slots=True)
class NamedRule:
    name: str
    kind: str
    """The head's name: `link`, `vote`, `veto` or another of `heads.NAMED`."""
    figure: int | None
    """The confidence or weight as written, or K of `K * N`; else None, as for a constraint."""
    file: str
    alternatives: tuple[Rule, ...]
    """The linked rules of this name: usually one."""
    weight: int | None = None
    """The figure that a `weight` statement puts in its place."""
    disabled: bool = False
    """Whether it is switched off in every document."""
    shipped: bool = False
    """Whether it yields to the user's own rules."""
    learned: bool = False
    """Whether `learned_rule` names it: its figure is then a count from a corpus, not somebody's judgement."""

    @property
    def rule(self) -> Rule:
        return self.alternatives[0]

    @property
    def is_link(self) -> bool:
        """Whether its figure is a confidence."""
        return self.rule.head.signature in LINKS

    @property
    def graded(self) -> bool:
        """Whether its figure counts once for each step of a number."""
        return grading(self.rule) is not None

    @property
    def place(self) -> Place | None:
        return self.rule.place


def rule_name(rule: Rule) -> str | None:
    """The name of a link, a vote or a named constraint."""
    if rule.head.signature in NAMED and isinstance(name := rule.head.arguments[0], Constant):
        return name.name
    return None


def grading(rule: Rule) -> tuple[int, Variable] | None:
    """K and N of a vote whose weight is written `K * N`: in its head or, as Prolog needs, in an equation."""
    weight = _figure(rule) if rule.head.name in ("vote", "mention_vote") else None
    equated = (
        c.right for c in rule.body if isinstance(c, Comparison) and (c.left, c.relation) == (weight, "=")
    )
    match next(equated, weight):
        case Arithmetic("*", (int(factor), Variable() as steps)):
            return factor, steps
    return None


def written_figure(rule: Rule) -> Term | None:
    """The confidence or weight in a rule's head; of a graded vote, the weight of one step."""
    return graded[0] if (graded := grading(rule)) else _figure(rule)


def name_rules(
    rules: Sequence[Rule], shipped: Container[Place | None], learned: Container[Place | None]
) -> tuple[dict[str, NamedRule], list[Finding]]:
    """`shipped` and `learned` hold the places of the rules that are so."""
    groups: dict[str, list[Rule]] = {}
    findings: list[Finding] = []
    previous = None
    for rule in rules:
        name = rule_name(rule)
        if name is not None:
            group = groups.setdefault(name, [])
            if not group or (previous == name and _are_alternatives(group[0], rule)):
                group.append(rule)
            elif (group[0].place in shipped) != (rule.place in shipped):
                # The user's file may be older than the shipped rule.
                own, other = ([rule], group[0]) if group[0].place in shipped else (group, rule)
                effect = f"takes the place of the shipped rule at {other.place}; rename it to keep both"
                findings.append(doubt(own[0].place, f"`{name}` {effect}"))
                groups[name] = own
            elif all(rule.place != other.place for other in group):  # Else two files include the same one.
                advice = "rename one, or put them side by side with one figure to make them alternatives"
                findings.append(
                    Finding(rule.place, f"`{name}` already names the rule at {group[0].place}; {advice}")
                )
        elif rule.head.signature in NAMED:
            findings.append(_not_a_name(rule))
        previous = name
    for rule in (rule for group in groups.values() for rule in group if rule.head.signature in WEIGHTED):
        findings += _figure_faults(rule.head.name, rule.head.arguments[1], rule.place)
    named = {
        name: _named(name, group, group[0].place in shipped, group[0].place in learned)
        for name, group in groups.items()
    }
    for rule in rules:
        if rule.head.signature in (DISABLED, WEIGHT):
            findings += _alter(named, rule)
    return named, findings + list(_strategy_faults(rules))


def _named(name: str, group: list[Rule], shipped: bool, learned: bool) -> NamedRule:
    head = group[0].head
    written = written_figure(group[0])
    figure = written if isinstance(written, int) else None
    path = head.place.path if head.place else ""
    return NamedRule(name, head.name, figure, path, tuple(group), shipped=shipped, learned=learned)


def _figure(rule: Rule) -> Term | None:
    return rule.head.arguments[1] if rule.head.signature in WEIGHTED else None


def facts_about(named: Mapping[str, NamedRule]) -> Iterator[Rule]:
    """Tells rules/ which votes are graded, and which links and constraints yield to the user's."""
    for name, each in named.items():
        if each.graded and each.figure:
            yield Rule(Atom(GRADED_BY[0], (Constant(name), each.figure)))
        if each.shipped and each.rule.head.signature in (*LINKS, *NAMED_CONSTRAINTS, *SPEECH_HEADS):
            yield Rule(Atom(SHIPPED[0], (Constant(name),)))


def _are_alternatives(first: Rule, other: Rule) -> bool:
    same_file = first.place and other.place and first.place.path == other.place.path
    same_figure = _figure(first) == _figure(other)
    return bool(same_file) and same_figure and first.head.signature == other.head.signature


def _not_a_name(rule: Rule) -> Finding:
    text = format_term(rule.head.arguments[0])
    advice = "write it in lower case, without quotes or spaces, like `my_rule`"
    return Finding(rule.place, f"`{text}` cannot be a rule's name; {advice}", culprit=text)


def _figure_faults(kind: str, figure: Term, place: Place | None) -> list[Finding]:
    if isinstance(figure, int) and (kind.endswith("vote") or 0 <= figure <= 100):
        return []
    text = format_term(figure)
    if isinstance(figure, int):
        return [
            Finding(place, f"a confidence of {text} is out of range; give one from 0 to 100", culprit=text)
        ]
    if isinstance(figure, str | Constant) or not (variables(figure) or text[-1].isdigit()):
        return [
            Finding(place, f"`{text}` is no figure; write a whole number after the rule's name", culprit=text)
        ]
    return []


def _alter(named: dict[str, NamedRule], rule: Rule) -> list[Finding]:
    name, place = format_term(rule.head.arguments[0]), rule.place
    if not isinstance(rule.head.arguments[0], Constant):
        return [_not_a_name(rule)]
    if name not in named:
        advice = did_you_mean(name, named, "load the file that has it, or remove this line")
        cause = f"no loaded rule is named `{name}`, so this line has no effect"
        return [Finding(place, f"{cause}; {advice}", culprit=name, tolerated=True)]
    if rule.head.signature == DISABLED:
        named[name] = replace(named[name], disabled=named[name].disabled or not rule.body)
        return []
    if named[name].rule.head.signature not in WEIGHTED:
        advice = f"to switch it off, write `disabled({name}).`"
        return [Finding(place, f"`{name}` is a constraint, which has no figure; {advice}", culprit=name)]
    figure = rule.head.arguments[1]
    if rule.body or not isinstance(figure, int):
        return [
            Finding(place, f"`weight` takes a whole number and no conditions; write `weight({name}, 10).`")
        ]
    if named[name].graded and not named[name].figure:
        return [
            Finding(place, f"`{name}` counts 0 for each step; change that 0 at {named[name].place} instead")
        ]
    named[name] = replace(named[name], weight=figure)
    return _figure_faults(named[name].kind, figure, place)


def _strategy_faults(rules: Iterable[Rule]) -> Iterator[Finding]:
    previous = None
    for rule in rules:
        if rule.head.signature != STRATEGY:
            continue
        text, place = format_term(rule.head.arguments[0]), rule.place
        if text not in STRATEGIES:
            advice = did_you_mean(text, STRATEGIES, "write `best_first` or `closest_first`")
            yield Finding(place, f"`{text}` is not a strategy; {advice}", culprit=text)
        elif rule.body:
            yield Finding(place, f"`strategy` takes no conditions; write `strategy({text}).`")
        elif previous and place and previous.path == place.path:
            yield doubt(previous, f"the strategy on line {place.line} replaces this one; remove one of them")
        previous = place


def without_overruled(rules: Sequence[Rule], named: Mapping[str, NamedRule]) -> tuple[Rule, ...]:
    """The rules with only the last `strategy`, the last `weight` of each name, and each name's own rules."""
    places = {rule.place for each in named.values() for rule in each.alternatives}
    rules = [rule for rule in rules if rule.place in places or not rule_name(rule)]

    def setting(rule: Rule) -> object:
        signature = rule.head.signature
        return STRATEGY if signature == STRATEGY else rule.head.arguments[:1] if signature == WEIGHT else None

    settings = list(map(setting, rules))
    last = {key: number for number, key in enumerate(settings)}
    return tuple(
        rule for n, (rule, key) in enumerate(zip(rules, settings, strict=True)) if not key or last[key] == n
    )
