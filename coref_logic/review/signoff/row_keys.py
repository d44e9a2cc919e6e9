"""How a row of a review sheet names a statement of a rule file, and the version that it was made from."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from coref_logic import locations
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.choosing import chosen_units
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.syntax import Rule, RuleFile
from coref_logic.ruleset.tables import is_table

VERSION = re.compile(r"v([0-9a-f]{8})-([0-9a-f]{6})", re.IGNORECASE)
"""It starts with a letter, so that no spreadsheet takes it for a number or a date."""


def reviewed_files(file: str | Path, folder: Path | None = None) -> list[RuleFile]:
    """The file, after the files and the shipped rules that it includes. `folder` is a copy of rules/."""
    return [part for unit in chosen_units([file], (), folder or locations.RULES) for part in unit.files]


def statements(files: Sequence[RuleFile]) -> dict[str, list[Rule]]:
    """The rules of a file, which comes after those that it includes, by name or else by line."""
    found: dict[str, list[Rule]] = {}
    for file in (file for file in files if not is_table(file.path)):
        prefix = "" if file is files[-1] else f"{Path(file.path).name} "
        for rule in file.rules:
            key = rule_name(rule) or f"{prefix}line {rule.place.line if rule.place else 0}"
            found.setdefault(key, []).append(rule)
    return found


def file_digest(file: RuleFile) -> str:
    """Line endings and the encoding do not count."""
    return _digest(re.sub(r"\r\n?", "\n", file.text))[:8]


def rule_digest(rules: Iterable[Rule]) -> str:
    return _digest("".join(map(format_rule, rules)))[:6]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
