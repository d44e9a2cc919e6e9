"""Load rules/ and the chosen rule files, check them, and link them into one program."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError, warn
from coref_logic.logic import Value
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.checks.checker import check_base, check_program, check_unit
from coref_logic.ruleset.checks.growth import large_totals, unfit_terms
from coref_logic.ruleset.corrections import Correction, read_corrections
from coref_logic.ruleset.dependencies import Passes, entities_in_mention_votes, find_passes
from coref_logic.ruleset.findings import Finding, in_order
from coref_logic.ruleset.heads import ABOUT_FILE, LEARNED_RULE, USES_PARSER, renamed, written_name
from coref_logic.ruleset.named_rules import NamedRule, facts_about, name_rules, rule_name, without_overruled
from coref_logic.ruleset.sources import Source, read_folder
from coref_logic.ruleset.syntax import Place, Rule, RuleFile, atoms
from coref_logic.ruleset.units import (
    Chosen,
    base_unit,
    chosen_units,
    for_candidates,
    linked_entries,
    linked_rules,
    private_unit,
    units_on_base,
)
from coref_logic.ruleset.vocabulary import Vocabulary

__all__ = ["Ruleset", "Source", "as_written", "check_ruleset", "load_ruleset"]

_MOST_SHOWN = 10


@dataclass(frozen=True)
class Ruleset:
    rules: tuple[Rule, ...] = field(repr=False)
    """The program for an engine, which takes the draft as facts. `as_written` restores a helper's name."""
    files: tuple[RuleFile, ...] = field(repr=False)
    """The chosen files as written, each after the files and sets that it includes."""
    base_files: tuple[RuleFile, ...] = field(repr=False)
    """The files of rules/."""
    vocabulary: Vocabulary = field(repr=False)
    """The documented predicates of rules/ and, under their linked names, the documented helpers."""
    named: Mapping[str, NamedRule] = field(repr=False)
    corrections: tuple[Correction, ...] = field(repr=False)
    findings: tuple[Finding, ...] = field(repr=False)
    checksum: str
    """SHA-256 of the text of every file, whatever its path, encoding and line ends."""
    units: tuple[Chosen, ...] = field(repr=False)
    """`files`, grouped by the helpers that they share."""
    passes: Passes = field(repr=False)

    @property
    def parser(self) -> str | None:
        """The spaCy pipeline that the rules were learned with. The last file to name one decides."""
        return next((name for file in self.files[::-1] for name in file.strings(USES_PARSER)[::-1]), None)

    def correction(self, term: Value, document: str) -> Correction | None:
        """The correction that `corrected_link/3`, or the kind of a `trait`, names."""
        return next((c for c in self.corrections if c.term == term and c.applies_to(document)), None)


def load_ruleset(
    names_or_paths: Sequence[str | Path | Source], *, folder: Path | None = None, alone: bool = False
) -> Ruleset:
    """The files, on the base that they stand on unless they are wanted `alone`.

    Raises `CorefError` on any error. Warnings about files on disk are also given through `warn`.
    """
    ruleset = _link(names_or_paths, folder, trust_base=folder is None, alone=alone)
    errors = [str(finding) for finding in ruleset.findings if finding.stops_loading]
    if errors:
        raise CorefError("\n".join(_first_few(errors)))
    in_memory = {given.path for given in names_or_paths if isinstance(given, Source)}
    doubts = [f for f in ruleset.findings if f.place and f.place.path not in in_memory and not f.deliberate]
    for message in _first_few(list(map(str, doubts))):
        warn(message)
    return ruleset


def check_ruleset(
    names_or_paths: Sequence[str | Path | Source], *, folder: Path | None = None
) -> tuple[Finding, ...]:
    """Every error and warning, in rules/ too. A file that cannot be read or parsed raises `CorefError`."""
    return _link(names_or_paths, folder, trust_base=False).findings


def as_written(rule: Rule) -> Rule:
    """A linked rule with its helpers under the names that its file gives them."""
    return renamed(rule, {atom.signature: written_name(atom.name) for atom in atoms((rule.head, *rule.body))})


def _link(
    names_or_paths: Sequence[str | Path | Source],
    folder: Path | None,
    *,
    trust_base: bool,
    alone: bool = False,
) -> Ruleset:
    folder = folder or locations.RULES
    base = base_unit(tuple(read_folder(folder)))
    findings = [] if trust_base else check_base(base)
    rules, vocabulary = list(map(for_candidates, base.rules)), dict(base.entries)
    files: list[RuleFile] = []
    shipped: set[Place | None] = set()
    learned: set[Place | None] = set()
    units = tuple((chosen_units if alone else units_on_base)(names_or_paths, base.files, folder))
    for number, chosen in enumerate(units, 1):
        unit = private_unit(chosen.files, base.entries)
        findings += check_unit(unit, base)
        rules += linked_rules(unit, number)
        names = {format_term(fact.arguments[0]) for file in unit.files for fact in file.stated(LEARNED_RULE)}
        places = {rule.place for rule in unit.rules if rule_name(rule) in names}
        learned |= places
        if chosen.name:
            shipped.update(rule.place for rule in unit.rules)
        elif chosen.files[-1].sets:  # So that a copy of a shipped ruleset decides as that does.
            shipped |= places
        vocabulary |= linked_entries(unit, number)
        files += unit.files
    passes = find_passes(base.rules, rules[len(base.rules) :])
    findings += entities_in_mention_votes(passes)
    named, name_faults = name_rules(rules, shipped, learned)
    corrections, correction_faults = read_corrections(rules)
    checked = files if trust_base else [*base.files, *files]
    blamed = {finding.place for finding in findings if finding.is_error}
    findings += [found for found in check_program(rules, checked, base.files) if found.place not in blamed]
    findings += name_faults + correction_faults
    if not any(finding.stops_loading for finding in findings):
        findings += unfit_terms(rules[len(base.rules) * trust_base :], vocabulary)
        findings += large_totals(named.values())
    program = [rule for rule in without_overruled(rules, named) if rule.head.signature not in ABOUT_FILE]
    return Ruleset(
        (*program, *facts_about(named)),
        tuple(files),
        base.files,
        vocabulary,
        named,
        corrections,
        in_order(findings, [*base.files, *files]),
        _checksum([*base.files, *files]),
        units,
        passes,
    )


def _checksum(files: Sequence[RuleFile]) -> str:
    digest = hashlib.sha256()
    for file in files:
        text = re.sub(r"\r\n?", "\n", file.text).removeprefix("\ufeff")
        digest.update(hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest())
    return digest.hexdigest()


def _first_few(messages: list[str]) -> list[str]:
    if len(messages) <= _MOST_SHOWN:
        return messages
    return [
        *messages[:_MOST_SHOWN],
        f"and {len(messages) - _MOST_SHOWN} more; `coref-logic rules check` lists all",
    ]
