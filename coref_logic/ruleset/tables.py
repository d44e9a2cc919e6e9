"""Spreadsheets as rule files: a table states a fact for each row, a cast a correction for each alias."""

import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.logic import Constant
from coref_logic.ruleset.asp.lowering import MOST_RULES
from coref_logic.ruleset.heads import CAST_ALIAS, HEADS
from coref_logic.ruleset.syntax import ANONYMOUS, Atom, Declaration, Extent, Place, Rule, RuleFile, atoms
from coref_logic.ruleset.vocabulary import MENTIONS, NUMBERS, STRINGS
from coref_logic.system.spreadsheet import column_key, column_titles, read_table

MATCHES_PHRASE = ("matches_phrase", 2)
_MOST_COLUMNS = 100
_WHOLE_NUMBER = re.compile(r"([-+]?(?:0|(?!0)\d{1,10}))(?:[.,]00?)?")
_OTHER_NUMBER = re.compile(r"[-+]?\d[\d., ']*(?:e[-+]?\d+)?")
_SUMMARY = re.compile(r"(?:grand |sub[- ]?)?(?:totals?|sum|average|mean)(?: ?:| \(.*\))?", re.IGNORECASE)
_FORMATTED_NUMBER = re.compile(r"[-+]?\d{1,3}(?:[., ']\d{3})+|.*e.*")

_T = TypeVar("_T")
_MOST_ALIASES = 5_000
_GENDERS = {
    **dict.fromkeys(("female", "f", "woman"), "female"),
    **dict.fromkeys(("male", "m", "man"), "male"),
    **dict.fromkeys(("neuter", "it"), "neuter"),
    **dict.fromkeys(("", "unknown", "u", "x", "?", "na", "n/a", "none", "other", "nonbinary"), "unknown"),
}


def is_table(path: str | Path) -> bool:
    return str(path).lower().endswith((".csv", ".tsv"))


def is_row(rule: Rule) -> bool:
    return rule.place is not None and is_table(rule.place.path)


def parse_table(text: str, path: str) -> RuleFile:
    """Each fact has its row's line as its place, and the number that a spreadsheet shows as its comment."""
    lines = io.StringIO(text, newline="").readlines()
    header = column_titles(lines)
    titles = [title for title in header if title]
    if not titles:
        raise CorefError(f"{path}:1: this table is empty; name its columns in a header row")
    if broken := next((title for title in titles if "\n" in title), None):
        raise CorefError(f"{path}:1: the title {quoted(broken)} has a line break; put it on one line")
    if len(titles) > _MOST_COLUMNS:
        raise CorefError(f"{path}:1: a table may have {_MOST_COLUMNS} columns at most; remove some")
    name = _helper_name(path, len(titles))
    untitled = {f"column_{number}" for number, title in enumerate(header, 1) if not title}
    facts: list[Rule] = []
    breaks_in_cells = 0
    for row in read_table(lines, path, titles[:1]):
        if len(facts) == MOST_RULES:
            raise CorefError(f"{path}:{row.line}: a table may have {MOST_RULES:,} rows at most; split it")
        cells = tuple(_value(cell) for column, cell in row.cells.items() if column not in untitled)
        head = Atom(name, cells, place=Place(path, row.line, 1))
        facts.append(Rule(head, (), f"row {row.line - breaks_in_cells} of {Path(path).name}"))
        breaks_in_cells += sum(cell.count("\n") for cell in row.cells.values())
    facts = list(_without_totals(facts))
    _warn_of_numbers_as_text(facts, titles)
    declared = Declaration((name, len(titles)), Place(path, 1, 1), _description(name, titles, path))
    extents = (Extent(0, 0, 0, 0),) * len(facts)  # No tool edits a table's text.
    return RuleFile(path, text, tuple(facts), extents, declarations=(declared,))


def phrases_to_match(files: Sequence[RuleFile]) -> frozenset[int | str]:
    """What `matches_phrase` looks for: not only cells, since an export turns a table into facts."""
    rules = [rule for file in files for rule in file.rules]
    asked = [atom for rule in rules for atom in atoms(rule.body) if atom.signature == MATCHES_PHRASE]
    stated = [rule.head for rule in rules if asked and rule.head.signature not in HEADS]
    return frozenset(t for atom in (*asked, *stated) for t in atom.arguments if isinstance(t, int | str))


def without_idle_columns(wording: str, parameters: Sequence[str], atom: Atom) -> str:
    """A table's wording without the columns for which the atom has `_`."""
    for parameter, term in zip(parameters, atom.arguments, strict=True):
        cell = rf"[\w ]+ \{{{parameter}\}}"
        if term == ANONYMOUS:
            wording = re.sub(rf",{cell}|(?<=row with) {cell},| with {cell}$", "", wording)
    return wording


def _helper_name(path: str, arity: int) -> str:
    name = re.sub(r"[\W_]+", "_", Path(path).stem.lower()).strip("_")
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name == "not" or (name, arity) in HEADS:
        advice = "rename the file, with a letter first and no accents, like `parties.csv`"
        raise CorefError(f"{path}: a table gives its name to a helper, and none can be `{name}`; {advice}")
    return name


def _value(cell: str) -> int | str:
    """A number with a leading zero, or too long for the engines, is a code and stays a string."""
    text = " ".join(unicodedata.normalize("NFC", cell).replace("\0", " ").lower().split())
    number = _WHOLE_NUMBER.fullmatch(text)
    return int(number[1]) if number and abs(int(number[1])) < 2**31 else text


def _without_totals(facts: Sequence[Rule]) -> Iterator[Rule]:
    """A row is left out only if it also adds up those above it, since a firm may be called Total."""
    sums: Counter[int] = Counter()
    for count, fact in enumerate(facts):
        numbers = {n: cell for n, cell in enumerate(fact.head.arguments) if isinstance(cell, int)}
        label = next((cell for cell in fact.head.arguments if isinstance(cell, str) and cell), "")
        if _SUMMARY.fullmatch(label) and count > 1 and any(sums[n] == cell for n, cell in numbers.items()):
            warn(f"{fact.place}: the row {quoted(label)} adds up the others, so it is left out; remove it")
            continue
        warn_of_summary(label, str(fact.place))
        sums.update(numbers)
        yield fact


def warn_of_summary(label: str, place: str) -> None:
    if _SUMMARY.fullmatch(label):
        warn(f"{place}: the row {quoted(label)} counts like any other; remove it if it only sums them up")


def _warn_of_numbers_as_text(facts: Sequence[Rule], titles: Sequence[str]) -> None:
    """Every string is greater than every number, so a comparison would go wrong in silence."""
    for position, title in enumerate(titles):
        cells = [(fact.head.arguments[position], fact.place) for fact in facts]
        odd = [(cell, place) for cell, place in cells if isinstance(cell, str) and cell]
        if not odd:
            continue
        (cell, place), whole = odd[0], sum(isinstance(cell, int) for cell, _ in cells)
        cause = f"{place}: {quoted(cell)} is read as a string in the column {quoted(title)}"
        if all(_OTHER_NUMBER.fullmatch(cell) for cell, _ in odd):
            if whole or _FORMATTED_NUMBER.fullmatch(cell):
                warn(f"{cause}; to compare it, write a whole number in plain digits")
        elif whole >= len(odd):
            warn(f"{cause}, and so is above all its numbers; remove the row if it holds units or a note")


def _description(name: str, titles: Sequence[str], path: str) -> str:
    """The `%!` comment that words the helper in explanations and names its columns in messages."""
    labels = [" ".join(re.findall(r"[^\W_]+", title)).lower() or "column" for title in titles]
    parameters = list(_parameters(labels))
    cells = ", ".join(f"{label} {{{parameter}}}" for label, parameter in zip(labels, parameters, strict=True))
    file = name + Path(path).suffix.lower()
    return (
        f"! {name}({', '.join(parameters)}): {file} has a row with {cells}.\n"
        f" Not: {file} has no row with {cells}.\n"
        " Several: rows may share a cell."
    )


def _parameters(labels: Sequence[str]) -> Iterator[str]:
    """None may be a name that tells the checks what an argument holds."""
    taken = {*MENTIONS, *NUMBERS, *STRINGS}
    for number, label in enumerate(labels, 1):
        parameter = label.title().replace(" ", "")
        if not re.fullmatch(r"[A-Z][A-Za-z0-9]*", parameter):
            parameter = "Column"
        while parameter in taken:
            parameter += str(number)
        taken.add(parameter)
        yield parameter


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
        cells = {column_key(column): tidy_cell(cell) for column, cell in row.cells.items()}
        name, gender = cells["name"], read_gender(cells.get("gender", ""), place)
        if not name:
            raise CorefError(f"{place}: this character has no name; give one, or remove the row")
        if (first := lines.setdefault(name.casefold(), row.line)) != row.line:
            raise CorefError(
                f"{place}: {quoted(name)} is also the name on line {first}; join the rows, or rename one"
            )
        if any(cell for column, cell in cells.items() if column.startswith("column")):
            raise CorefError(f"{place}: a cell has no column; put quotation marks around a list of aliases")
        warn_of_summary(name, place)
        aliases = [name, *filter(None, map(str.strip, cells["aliases"].split(";")))]
        phrases = {alias.casefold(): phrase_for(alias) for alias in reversed(aliases)}
        yield _Member(name, tuple(reversed(phrases.values())), gender, row.line)


def read_gender(cell: str, place: str) -> str:
    if column_key(cell) not in _GENDERS:
        raise CorefError(f"{place}: {quoted(cell)} is no gender; write female, male, neuter or nothing")
    return _GENDERS[column_key(cell)]


def tidy_cell(cell: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in unicodedata.normalize("NFC", cell).split())
    return " ".join(filter(None, words))
