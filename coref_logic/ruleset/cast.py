"""Reads a cast sheet as a rule file, with a correction for each alias."""

import io
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from coref_logic.errors import CorefError, quoted
from coref_logic.logic import Constant
from coref_logic.ruleset.heads import CAST_ALIAS
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile
from coref_logic.ruleset.tables import is_table, warn_of_summary
from coref_logic.system.spreadsheet import column_key, read_table

_T = TypeVar("_T")
_MOST_ALIASES = 5_000
_GENDERS = {
    **dict.fromkeys(("female", "f", "woman"), "female"),
    **dict.fromkeys(("male", "m", "man"), "male"),
    **dict.fromkeys(("neuter", "it"), "neuter"),
    **dict.fromkeys(("", "unknown", "u", "x", "?", "na", "n/a", "none", "other", "nonbinary"), "unknown"),
}


class _Member(NamedTuple):
    name: str
    phrases: tuple[str, ...]
    gender: str
    line: int


def with_cast(rules: Sequence[_T], cast: str | Path | None) -> list[_T | str]:
    """The rule files to load. The cast comes first, since commands work on the last file."""
    if cast is None:
        return list(rules)
    if not is_table(cast):
        raise CorefError(f"{cast}: a cast is a table; save it as .csv or .tsv")
    if not Path(cast).is_file():
        raise CorefError(f"{cast}: there is no such cast; `resolve --to cast` writes one to start from")
    return [str(cast), *rules]


def parse_cast(text: str, path: str) -> RuleFile:
    members = list(_members(text, path))
    bearers = Counter(phrase.casefold() for member in members for phrase in member.phrases)
    if bearers.total() > _MOST_ALIASES:
        raise CorefError(f"{path}: a cast may have {_MOST_ALIASES:,} names at most; make one for each book")
    facts = (
        Rule(Atom(CAST_ALIAS[0], (phrase, name, Constant(gender)), place=Place(path, line, 1)), ())
        for name, phrases, gender, line in members
        for phrase in phrases
        if bearers[phrase.casefold()] == 1
    )
    return RuleFile(path, text, tuple(facts), ())


def phrase_for(alias: str) -> str:
    """Capitals count only at the start of a single word: "Hill" is no hill, but "The Cook" is "the cook"."""
    return alias.lower() if " " in alias else alias[0] + alias[1:].lower()


def _members(text: str, path: str) -> Iterator[_Member]:
    hint = (
        "a cast has the columns name, aliases and gender. Otherwise a table is no rule file; "
        f'write `#include "{Path(path).name}".` in one'
    )
    if not text.strip():
        raise CorefError(f"{path}:1: this table is empty; {hint}")
    lines: dict[str, int] = {}
    for row in read_table(io.StringIO(text, newline=""), path, ("name", "aliases"), hint):
        place = f"{path}:{row.line}"
        cells = {column_key(column): _tidy(cell) for column, cell in row.cells.items()}
        name, gender = cells["name"], cells.get("gender", "")
        if not name:
            raise CorefError(f"{place}: this character has no name; give one, or remove the row")
        if (first := lines.setdefault(name.casefold(), row.line)) != row.line:
            raise CorefError(
                f"{place}: {quoted(name)} is also the name on line {first}; join the rows, or rename one"
            )
        if column_key(gender) not in _GENDERS:
            raise CorefError(f"{place}: {quoted(gender)} is no gender; write female, male, neuter or nothing")
        if any(cell for column, cell in cells.items() if column.startswith("column")):
            raise CorefError(f"{place}: a cell has no column; put quotation marks around a list of aliases")
        warn_of_summary(name, place)
        aliases = [name, *filter(None, map(str.strip, cells["aliases"].split(";")))]
        phrases = {alias.casefold(): phrase_for(alias) for alias in reversed(aliases)}
        yield _Member(name, tuple(reversed(phrases.values())), _GENDERS[column_key(gender)], row.line)


def _tidy(cell: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in unicodedata.normalize("NFC", cell).split())
    return " ".join(filter(None, words))
