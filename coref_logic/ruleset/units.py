"""A rule file with those it includes: the scope within which helpers are private."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from coref_logic.logic import Signature
from coref_logic.ruleset.findings import Finding
from coref_logic.ruleset.heads import CANDIDATE, HEADS, PAIR_RULES, UNRESERVED, private_name, renamed
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile, atoms
from coref_logic.ruleset.vocabulary import Entry, Vocabulary, read_entries


@dataclass(frozen=True, slots=True)
class Unit:
    files: tuple[RuleFile, ...]
    rules: tuple[Rule, ...]
    defined: dict[Signature, Place | None]
    """The predicates that are its own, and where each is first defined."""
    read: frozenset[Signature]
    entries: dict[Signature, Entry]
    findings: tuple[Finding, ...]
    """Faults in its `%!` comments."""


def base_unit(files: Sequence[RuleFile]) -> Unit:
    """The files of rules/, whose predicates keep their names."""
    rules = tuple(rule for file in files for rule in (*file.rules, *file.from_comments))
    defined: dict[Signature, Place | None] = {d.signature: d.place for f in files for d in f.declarations}
    for rule in rules:
        defined.setdefault(rule.head.signature, rule.place)
    entries: dict[Signature, Entry] = {}
    findings: list[Finding] = []
    for found, faults in map(read_entries, files):
        entries = {**entries, **found, **entries}
        findings += faults
    read = frozenset(atom.signature for rule in rules for atom in atoms(rule.body))
    return Unit(tuple(files), rules, defined, read, entries, tuple(findings))


def private_unit(files: Sequence[RuleFile], vocabulary: Vocabulary) -> Unit:
    """A ruleset's file, whose own predicates are its helpers."""
    unit = base_unit(files)
    derived = {rule.head.signature for rule in unit.rules}

    def is_helper(signature: Signature) -> bool:
        if signature in UNRESERVED:
            return signature in derived and signature in unit.read
        return signature not in HEADS and (signature in derived or signature not in vocabulary)

    helpers = {signature: place for signature, place in unit.defined.items() if is_helper(signature)}
    return replace(unit, defined=helpers, entries={s: e for s, e in unit.entries.items() if s in helpers})


def linked_rules(unit: Unit, number: int) -> Iterator[Rule]:
    """The unit's rules with helpers renamed apart, and with pair rules confined to candidates."""
    names = _private_names(unit, number)
    for rule in unit.rules:
        yield for_candidates(renamed(rule, names) if names else rule)


def linked_entries(unit: Unit, number: int) -> dict[Signature, Entry]:
    names = _private_names(unit, number)
    entries = [
        replace(
            entry,
            name=names[signature],
            implies=tuple(replace(atom, name=names.get(atom.signature, atom.name)) for atom in entry.implies),
        )
        for signature, entry in unit.entries.items()
    ]
    return {entry.signature: entry for entry in entries}


def _private_names(unit: Unit, number: int) -> dict[Signature, str]:
    return {signature: private_name(signature[0], number) for signature in unit.defined}


def for_candidates(rule: Rule) -> Rule:
    """A rule about a pair with `candidate(A, M)` as its first condition; any other rule as it is."""
    if rule.head.signature not in PAIR_RULES:
        return rule
    pair = Atom(CANDIDATE[0], rule.head.arguments[-2:], place=rule.place)
    rest = [c for c in rule.body if not (isinstance(c, Atom) and c.name == pair.name and c == pair)]
    return Rule(rule.head, (pair, *rest), rule.comment)
