"""Check rule files: which predicates they use and how these depend on each other, then each rule in turn."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from coref_logic.logic import Signature
from coref_logic.ruleset.asp.printing import format_signature, format_term
from coref_logic.ruleset.checks.growth import quadratic_joins, unbounded_recursion, vast_intervals
from coref_logic.ruleset.checks.redundancy import redundant_conditions
from coref_logic.ruleset.checks.safety import unsafe_variables
from coref_logic.ruleset.checks.values import impossible_values, slots_in
from coref_logic.ruleset.dependencies import cycles, predicate_graph
from coref_logic.ruleset.findings import Finding, doubt, nearest
from coref_logic.ruleset.heads import (
    ABOUT_FILE,
    ANTECEDENT,
    CANDIDATE,
    CHOSEN,
    ENTITY,
    HEADS,
    PAIR_RULES,
    written_name,
)
from coref_logic.ruleset.syntax import Aggregate, Atom, Place, Rule, RuleFile, atoms, elements_of
from coref_logic.ruleset.tables import is_table
from coref_logic.ruleset.units import Unit
from coref_logic.ruleset.vocabulary import Vocabulary

_MOST_CONDITIONS = 200
_MOST_FINDINGS = 500
_RESULTS = {*HEADS, ENTITY, ANTECEDENT, CHOSEN} - {CANDIDATE}
_ARGUMENTS_ABOUT_FILE = {
    "Name": (r"[a-z_]\w*", "a rule's name, without quotes"),
    # Never a path: loading a pipeline can run its code, and a rule file must not.
    "Pipeline": (r'"\w+"', 'a pipeline\'s name, such as "en_core_web_md"; a folder is given with `--parser`'),
    "Evidence": (r"[a-z]\w*", "the name of a piece of evidence, without quotes"),
    "Points": (r"-?\d+", "a whole number"),
    "Checksum": (r'"[0-9a-f]{64}"', "the 64 digits of a SHA-256, in double quotes"),
}


def check_base(base: Unit) -> list[Finding]:
    """The files of rules/ see each other's predicates, and may read what rulesets derive."""
    unknown = _unknown_predicates(base, {*base.defined, *HEADS}, base.entries, ())
    errors = [finding for finding in _check_rules(base, base.entries) if finding.is_error]
    return [*base.findings, *unknown, *errors, *_denied_pools(base)]


@lru_cache(32)  # The workbench loads the same sets again after each correction.
def check_unit(unit: Unit, base: Unit) -> tuple[Finding, ...]:
    visible = {*unit.defined, CANDIDATE, *(base.entries.keys() - _RESULTS)}
    shared = {s: entry for s, entry in base.entries.items() if s not in unit.defined}
    vocabulary = shared | unit.entries
    checks = (
        _unknown_predicates(unit, visible, vocabulary, base.defined),
        _idle_helpers(unit, base.entries),
        _faults_about_file(unit),
        _denied_pools(unit),
        (finding for rule in unit.rules for finding in misused_features(rule, shared)),
        (
            doubt(Place(f.path, 1, 1), "this file is empty; check that it was saved")
            for f in unit.files
            if not f.text.strip()
        ),
        _check_rules(unit, vocabulary),
    )
    return (*unit.findings, *(finding for check in checks for finding in islice(check, _MOST_FINDINGS)))


def _denied_pools(unit: Unit) -> Iterator[Finding]:
    cause = "`not` before alternatives holds if any one of them fails, so nearly always"
    for place in (place for file in unit.files for place in file.denied_pools):
        yield doubt(place, f"{cause}; to deny them all, write a `not` for each")


def _faults_about_file(unit: Unit) -> Iterator[Finding]:
    for rule in unit.rules:
        if not (parameters := ABOUT_FILE.get(rule.head.signature)):
            continue
        if rule.body:
            yield Finding(rule.place, f"`{rule.head.name}` takes no conditions; remove them")
        for parameter, text in zip(parameters, map(format_term, rule.head.arguments), strict=True):
            pattern, wanted = _ARGUMENTS_ABOUT_FILE.get(parameter, (r'".+"', "text in double quotes"))
            if not re.fullmatch(pattern, text):
                yield Finding(
                    rule.place, f"`{rule.head.name}` cannot take `{text}`; give {wanted}", culprit=text
                )


def _check_rules(unit: Unit, vocabulary: Vocabulary) -> Iterator[Finding]:
    slots = slots_in(unit, vocabulary)
    doubly_negated = {place for file in unit.files for place in file.doubly_negated}
    for rule in unit.rules:
        inner = sum(len(element.conditions) for element in elements_of(rule.body))
        if len(rule.body) > _MOST_CONDITIONS or inner > _MOST_CONDITIONS * 10:
            yield Finding(
                rule.place, f"a rule may have {_MOST_CONDITIONS} conditions at most; move some to a helper"
            )
            continue
        yield from unsafe_variables(rule, doubly_negated)
        yield from impossible_values(rule, slots)
        if rule.body:
            yield from redundant_conditions(rule.body, vocabulary)
            yield from quadratic_joins(rule, slots)
            yield from vast_intervals(rule.body)


def _unknown_predicates(
    unit: Unit, visible: set[Signature], vocabulary: Vocabulary, internal: Collection[Signature]
) -> Iterator[Finding]:
    if unit.read <= visible:
        return
    for atom in (atom for rule in unit.rules for atom in atoms(rule.body) if atom.signature not in visible):
        shown = format_signature(atom.signature)
        if atom.signature in _RESULTS:
            advice = "put the conditions in a helper, and use that in both rules"
            if atom.signature == ENTITY:
                advice = "ask about the first pass with `same_entity(X, Y)` or `draft_entity(M, X)`"
            yield Finding(
                atom.place, f"a rule cannot read `{shown}`, which is a result of the rules; {advice}"
            )
        elif others := sorted(signature for signature in visible if signature[0] == atom.name):
            usage = " or ".join(f"`{_usage(other, vocabulary)}`" for other in others)
            yield Finding(atom.place, f"wrong number of arguments in `{shown}`; write {usage}")
        elif atom.signature in internal:
            advice = "define it in this file, or see `coref-logic rules vocabulary`"
            yield Finding(atom.place, f"unknown predicate `{shown}`: it is internal to rules/; {advice}")
        else:
            near = _nearest_predicate(atom.signature, visible, 0.7)
            advice = "define it in this file, or see `coref-logic rules vocabulary`"
            advice = f"did you mean `{format_signature(near)}`?" if near else advice
            yield Finding(atom.place, f"unknown predicate `{shown}`; {advice}")


def _nearest_predicate(signature: Signature, known: Collection[Signature], cutoff: float) -> Signature | None:
    name = nearest(signature[0], sorted({name for name, _ in known}), cutoff)
    return min((s for s in known if s[0] == name), key=lambda s: (abs(s[1] - signature[1]), s), default=None)


def _usage(signature: Signature, vocabulary: Vocabulary) -> str:
    parameters = vocabulary[signature].parameters if signature in vocabulary else HEADS.get(signature)
    return f"{signature[0]}({', '.join(parameters)})" if parameters else format_signature(signature)


def _idle_helpers(unit: Unit, vocabulary: Vocabulary) -> Iterator[Finding]:
    """A misspelt head makes a helper that nothing reads, which must not pass in silence."""
    for signature, place in unit.defined.items():
        shown = format_signature(signature)
        if signature in vocabulary:
            effect = "hides the vocabulary's predicate in this file, and adds nothing to it elsewhere"
            yield doubt(place, f"the helper `{shown}` {effect}; rename it unless you mean that")
        elif signature in unit.read:
            continue
        elif place and is_table(place.path):
            if signature[0] not in dict(unit.read):  # Else the number of arguments is reported.
                yield doubt(place, f"no rule reads this table; ask `{_usage(signature, unit.entries)}`")
        elif signature in unit.entries:
            continue
        elif near := _nearest_predicate(signature, HEADS, 0.74):
            cause = "wrong number of arguments in" if near[0] == signature[0] else "unknown predicate"
            yield Finding(place, f"{cause} `{shown}`; did you mean `{_usage(near, {})}`?")
        else:
            yield doubt(
                place,
                f"nothing uses the helper `{shown}`, so it has no effect; use it in a rule, or remove it",
            )


def check_program(
    rules: Sequence[Rule], checked: Sequence[RuleFile], base: Sequence[RuleFile]
) -> list[Finding]:
    """Check the recursion in the linked program. A fault is blamed on a chosen file where one takes part."""
    cycle_of = cycles(predicate_graph(rules))
    recursive: dict[Signature, list[Rule]] = {}
    for rule in rules:
        if cycle := cycle_of.get(rule.head.signature):
            recursive.setdefault(cycle[0], []).append(rule)
    paths, base_paths = {file.path for file in checked}, {file.path for file in base}
    doubly_negated = {place for file in (*base, *checked) for place in file.doubly_negated}
    findings: list[Finding] = []
    for first, members in recursive.items():
        members.sort(key=lambda rule: bool(rule.place and rule.place.path in base_paths))
        within = set(cycle_of[first])
        faults = list(_unstratified(members, within, doubly_negated, base_paths))
        findings += faults
        for rule in () if faults else members:
            if rule.place and rule.place.path in paths:
                findings += unbounded_recursion(rule, within)
    return findings


def _unstratified(
    rules: Sequence[Rule], cycle: set[Signature], doubly_negated: set[Place], base_paths: set[str]
) -> Iterator[Finding]:
    steps = [
        (rule, atom, isinstance(condition, Aggregate) or atom.negated or atom.place in doubly_negated)
        for rule in rules
        for condition in rule.body
        for atom in atoms([condition])
        if atom.signature in cycle
    ]
    if not any(is_negative for _, _, is_negative in steps):
        return

    def blame(step: tuple[Rule, Atom, bool]) -> tuple[bool, bool]:
        return (bool(step[1].place and step[1].place.path in base_paths), not step[2])

    rule, atom, _ = min(steps, key=blame)
    head, read = (f"{written_name(a.name)}/{len(a.arguments)}" for a in (rule.head, atom))
    through = "itself" if head == read else f"`{read}`, which depends on `{head}`"
    advice = "remove this condition, or use facts that do not depend on the rule"
    cause = f"`{head}` depends on {through}, and `not` or an aggregate lies on the way"
    yield Finding(atom.place, f"the rules are not stratified: {cause}; {advice}")


def misused_features(rule: Rule, vocabulary: Vocabulary) -> Iterator[Finding]:
    """Features hold only for candidates, with the antecedent first. `vocabulary` is that of rules/."""
    head = rule.head.signature
    if head not in (CANDIDATE, *PAIR_RULES):
        return
    pair = rule.head.arguments[-2:]
    suspect = pair if head == CANDIDATE else pair[::-1]
    for atom in rule.body:
        if not (isinstance(atom, Atom) and len(atom.arguments) > 1 and atom.arguments[:2] == suspect):
            continue
        entry = vocabulary.get(atom.signature)
        if entry is None or entry.parameters[:2] != ("A", "M"):
            continue
        if head != CANDIDATE:
            yield doubt(atom.place, f"`{atom.name}` takes the antecedent first; swap its two mentions")
        elif not atom.negated:
            yield doubt(
                atom.place,
                f"`{atom.name}` holds only for candidates, so this adds none; use facts such as `head`",
            )
