"""Which files a list of names and paths loads, in what order, and which of them share their helpers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError
from coref_logic.logic import Signature
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.findings import Finding, did_you_mean
from coref_logic.ruleset.heads import (
    ABOUT_FILE,
    CANDIDATE,
    CORRECTIONS,
    DISABLED,
    HEADS,
    PAIR_RULES,
    STANDS_ON,
    STRATEGY,
    UNRESERVED,
    WEIGHT,
    private_name,
    renamed,
)
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.sources import (
    Source,
    read_rule_file,
    read_set,
    set_names,
    shipped_names,
    with_includes,
)
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile, atoms
from coref_logic.ruleset.tables import is_table
from coref_logic.ruleset.vocabulary import Entry, Vocabulary, read_entries

DEFAULT = "default"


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

    def __hash__(self) -> int:
        return hash(self.files)


@lru_cache(32)
def base_unit(files: tuple[RuleFile, ...]) -> Unit:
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
    return Unit(files, rules, defined, read, entries, tuple(findings))


def private_unit(files: Sequence[RuleFile], vocabulary: Vocabulary) -> Unit:
    """A ruleset's file, whose own predicates are its helpers."""
    unit = base_unit(tuple(files))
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


@dataclass(frozen=True, slots=True)
class Chosen:
    """Files that share their helpers."""

    files: tuple[RuleFile, ...]
    name: str | None
    """The shipped name that loads them."""

    @property
    def rules(self) -> list[Rule]:
        return [rule for file in self.files for rule in (*file.rules, *file.from_comments)]


def units_on_base(
    names_or_paths: Sequence[str | Path | Source], base: Sequence[RuleFile], folder: Path
) -> list[Chosen]:
    """What was chosen, after the rulesets that it stands on. A whole ruleset among them takes their place."""
    chosen = list(names_or_paths)
    units = list(chosen_units(chosen, base, folder))
    while not any(map(_is_whole, units)) and (missing := _missing_bases(units, chosen, folder)):
        chosen[:0] = missing
        units = list(chosen_units(chosen, base, folder))
    saved = [unit for unit in units if not unit.name and Path(unit.files[-1].path).is_file()]
    amending = [unit for unit in saved if _only_amends(unit, base, folder)]
    if amending and not any(_can_link(rule) for unit in units if unit not in amending for rule in unit.rules):
        return list(chosen_units([DEFAULT, *chosen], base, folder))
    return units


def _missing_bases(units: Sequence[Chosen], chosen: Collection[object], folder: Path) -> list[str | Path]:
    """Those of the first file that lacks any. A pack comes last, as the others may bring it a base."""
    files = [file for unit in sorted(units, key=lambda unit: bool(unit.name)) for file in unit.files]
    for file in (file for file in files if file.stated(STANDS_ON)):
        loaded = {unit.name for unit in units} | {Path(f.path).name for f in files if f is not file}
        wanted = [_find_base(name, file, folder) for name in file.strings(STANDS_ON) if name not in loaded]
        if missing := [each for each in wanted if each not in chosen]:
            return missing
    return []


def _find_base(name: str, file: RuleFile, folder: Path) -> str | Path:
    if name in shipped_names(folder):
        return name
    beside = Path(file.path).parent / name
    if beside.name == name != Path(file.path).name and beside.is_file():
        return beside
    place = next(fact.place for fact in file.stated(STANDS_ON) if fact.arguments == (name,))
    advice = did_you_mean(name, shipped_names(folder), "put it there, or name it with `--rules`")
    raise CorefError(
        f"{place}: this file stands on `{name}`, which is neither shipped nor beside it; {advice}"
    )


def _is_whole(unit: Chosen) -> bool:
    """As every learned ruleset is: it makes links, says how to choose among them, and names no base."""
    stated = {rule.head.signature for rule in unit.rules}
    return STRATEGY in stated and STANDS_ON not in stated and any(map(_can_link, unit.rules))


def _only_amends(unit: Chosen, base: Sequence[RuleFile], folder: Path) -> bool:
    """Whether it has no scorecard, and corrects or restricts what other rules would have to find."""
    rules = [rule for rule in unit.rules if rule.head.signature in HEADS.keys() - ABOUT_FILE.keys()]
    linking = {rule.head.name for rule in rules if _can_link(rule)}
    if not rules or "vote" in linking or _is_whole(unit) or is_table(unit.files[-1].path):
        return False
    if not linking or any(rule.head.signature in CORRECTIONS for rule in rules):
        return True
    altered = {format_term(r.head.arguments[0]) for r in rules if r.head.signature in (DISABLED, WEIGHT)}
    altered.difference_update(map(rule_name, rules))
    usual = (rule_name(rule) for other in chosen_units([DEFAULT], base, folder) for rule in other.rules)
    return bool(altered) and not altered.isdisjoint(usual)


def _can_link(rule: Rule) -> bool:
    name, arguments = rule.head.name, rule.head.arguments
    if rule.head.signature not in HEADS or name not in ("link", "split_link", "must_link", "vote"):
        return False
    return not (name == "vote" and isinstance(weight := arguments[1], int) and weight <= 0)


def chosen_units(
    names_or_paths: Sequence[str | Path | Source], base: Sequence[RuleFile], folder: Path
) -> Iterator[Chosen]:
    """A shipped name loads its set in `folder` and its learned file once, before any that includes it."""
    shipped: dict[str, list[Path]] = {name: [folder / name] for name in set_names(folder)}
    for path in sorted(locations.LEARNED.glob("*.lp")):
        shipped.setdefault(path.stem, []).append(path)
    loaded: set[str] = set()

    def by_name(name: str) -> Iterator[Chosen]:
        if name not in loaded:
            loaded.add(name)
            for path in shipped[name]:
                yield from units(read_set(path) if path.is_dir() else read_rule_file(path), name)

    def units(file: RuleFile, name: str | None) -> Iterator[Chosen]:
        files = with_includes(file)
        for other, place in (named for part in files for named in part.sets):
            if other not in shipped:
                advice = did_you_mean(other, shipped, f"choose from {', '.join(sorted(shipped))}")
                raise CorefError(f"{place}: no shipped rules are called `{other}`; {advice}")
            yield from by_name(other)
        yield Chosen(files, name)

    names = {path.resolve(): name for name, paths in shipped.items() for path in paths}
    for chosen in _each_once(names_or_paths, base, names):
        yield from by_name(chosen) if isinstance(chosen, str) else units(chosen, None)


def _each_once(
    names_or_paths: Sequence[str | Path | Source], base: Sequence[RuleFile], names: dict[Path, str]
) -> list[str | RuleFile]:
    """Each where it was last named; those of rules/ are loaded already. A set's file stands for the set."""
    loaded = {Path(file.path).resolve() for file in base}
    chosen: dict[object, str | RuleFile] = {}
    for given in names_or_paths:
        one = given if isinstance(given, str) and given in names.values() else read_rule_file(given)
        key: object = one
        if isinstance(one, RuleFile):
            path = Path(one.path).resolve()
            if path in loaded:
                continue
            name = None if isinstance(given, Source) else names.get(path) or names.get(path.parent)
            key, one = (name, name) if name else ((path, one.text), one)
        chosen.pop(key, None)
        chosen[key] = one
    return list(chosen.values())
