"""How a review sheet names the statements of a rule file, and its verdicts carried back into that file."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError, counted, quoted
from coref_logic.review.reporting import GLOSS_OPENING
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.editing import edit_text, rewritten
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.heads import LEARNED_RULE, LINK, LINKS, NAMED_CONSTRAINTS, WEIGHT, WEIGHTED
from coref_logic.ruleset.named_rules import rule_name, written_figure
from coref_logic.ruleset.sources import Source, parse_source, read_rule_file, with_includes
from coref_logic.ruleset.syntax import Rule, RuleFile
from coref_logic.ruleset.tables import is_table
from coref_logic.ruleset.units import chosen_units
from coref_logic.system.files import read_lines
from coref_logic.system.spreadsheet import Row, column_key, read_table

VERSION = re.compile(r"v([0-9a-f]{8})-([0-9a-f]{6})", re.IGNORECASE)
"""It starts with a letter, so that no spreadsheet takes it for a number or a date."""
_EXPORT = "make the sheet with `coref-logic rules export FILE --to csv`"
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,9})(?:[.,]00?)?%?")
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_COMMENTED_GLOSS = re.compile(rf"(?<=% ){GLOSS_OPENING}")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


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


@dataclass(frozen=True)
class Verdict:
    key: str
    drop: bool
    figure: int | None
    """A new figure; None where the rule keeps its own."""
    comment: str
    row: str = field(compare=False)
    """`sheet:line`."""
    shipped: bool = False
    """Whether the rule comes from an `#include <name>.`, so that a statement must change it."""
    fitted: bool = False
    """Whether the fitted confidence would replace a new figure, unless a `weight` states it."""


def read_verdicts(file: str | Path, sheet: str | Path, *, force: bool = False) -> list[Verdict]:
    """The rows with a verdict or a comment, each checked against the rule file.

    With `force` the sheet may come from another version of the file, if those rules are still the same.
    """
    files, own = reviewed_files(file), {part.path for part in with_includes(read_rule_file(file))}
    known, digest = statements(files), file_digest(files[-1])
    verdicts: dict[str, Verdict] = {}
    for row in read_table(read_lines(sheet), str(sheet), ("rule", "verdict", "version"), _EXPORT):
        cells, place = _cells(row), f"{sheet}:{row.line}"
        key = next((key for key in (cells["rule"], cells["rule"].lower()) if key in known), cells["rule"])
        if not (cells["verdict"] or cells.get("comment")):
            _refuse_edited_figure(cells, known.get(key, ()), place)
            continue
        version = VERSION.fullmatch(cells["version"].lower())
        if not version:
            raise CorefError(f"{place}: {quoted(cells['version'])} is not the row's version; {_EXPORT}")
        if version[1] != digest and not force:
            raise CorefError(
                f"{place}: the sheet was made from another file or version than {files[-1].path}; "
                "export it again, or add --force to apply the verdicts on rules that are still the same"
            )
        if key not in known:
            advice = did_you_mean(key, known, "clear its verdict and comment")
            raise CorefError(f"{place}: {files[-1].path} has no rule {quoted(key)}; {advice}")
        if version[2] != rule_digest(known[key]):
            raise CorefError(f"{place}: `{key}` is not the rule that was reviewed; clear this row's verdict")
        verdict = _verdict(key, known[key][0], cells, place)
        if not (verdict.drop or verdict.figure is not None):
            _refuse_edited_figure(cells, known[key], place)
        if (written := known[key][0].place) and written.path not in own:
            verdict = replace(verdict, shipped=True)
        elif known[key][0] not in files[-1].rules and _note(verdict) + _change(verdict):
            raise CorefError(f"{place}: `{key}` is in an included file; export and review that by itself")
        elif verdict.figure is not None and _is_fitted(known[key][0], files[-1]):
            verdict = replace(verdict, fitted=True)
        if verdicts.setdefault(key, verdict) != verdict:
            raise CorefError(
                f"{place}: {verdicts[key].row} says otherwise of `{key}`; remove one of the rows"
            )
    if not verdicts:
        raise CorefError(f"{sheet}: no verdicts; write keep, drop or a new figure in the column `verdict`")
    return list(verdicts.values())


def apply_verdicts(file: str | Path, verdicts: Sequence[Verdict]) -> bytes:
    """The file's bytes afterwards. A comment goes above its rule or, if that is dropped, at the end."""

    def change(parsed: RuleFile) -> str:
        noted = parse_source(Source(parsed.path, _with_notes(parsed, verdicts)))
        own = [verdict for verdict in verdicts if not verdict.shipped]
        figures = {verdict.key: verdict.figure for verdict in own if verdict.figure is not None}
        dropped = {verdict.key for verdict in own if verdict.drop}
        edited = edit_text(noted, remove=dropped, figures=figures)
        return _with_fresh_glosses(parse_source(Source(parsed.path, edited)), figures)

    return rewritten(file, change)


def describe(verdicts: Sequence[Verdict]) -> list[str]:
    """A line for each change, and one for the rest."""
    changes = [f"{verdict.key}: {_change(verdict)}" for verdict in verdicts if _change(verdict)]
    comments = sum(bool(verdict.comment) for verdict in verdicts)
    return [*changes, f"{len(changes)} changed, {len(verdicts) - len(changes)} kept, {comments} commented"]


def _is_fitted(rule: Rule, file: RuleFile) -> bool:
    name = rule.head.arguments[0]
    weighted = any(each.head.signature == WEIGHT and each.head.arguments[0] == name for each in file.rules)
    learned = any(fact.arguments[0] == name for fact in file.stated(LEARNED_RULE))
    return rule.head.signature == LINK and learned and not weighted


def _change(verdict: Verdict) -> str:
    return "dropped" if verdict.drop else "" if verdict.figure is None else f"figure now {verdict.figure}"


def _cells(row: Row) -> dict[str, str]:
    return {column_key(name): " ".join(cell.split()) for name, cell in row.cells.items()}


def _number(cell: str) -> int | None:
    signed = re.sub("[−–]", "-", unicodedata.normalize("NFKC", cell)).replace(" ", "").lstrip("'")
    signed = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", signed)  # As accountants' formats write a minus.
    return int(match[1]) if (match := _WHOLE_NUMBER.fullmatch(signed)) else None


def _verdict(key: str, rule: Rule, cells: Mapping[str, str], place: str) -> Verdict:
    word, figure = cells["verdict"].lower(), _number(cells["verdict"])
    if figure is None and word not in ("", "keep", "drop"):
        advice = did_you_mean(word, ("keep", "drop"), "write keep, drop or a whole number")
        raise CorefError(f"{place}: {quoted(cells['verdict'])} is no verdict; {advice}")
    if word not in ("", "keep") and rule_name(rule) is None:
        raise CorefError(f"{place}: only named rules can be changed from a sheet; edit {rule.place} itself")
    if figure is not None and rule.head.signature in NAMED_CONSTRAINTS:
        raise CorefError(f"{place}: `{key}` is a constraint, which has no figure; write keep or drop")
    if figure is not None and rule.head.signature in LINKS and not 0 <= figure <= 100:
        raise CorefError(f"{place}: a confidence of {figure} is out of range; give one from 0 to 100")
    if figure is not None and figure == written_figure(rule):
        figure = None
    comment = _CONTROL.sub("", cells.get("comment", ""))
    return Verdict(key, word == "drop", figure, comment, place)


def _refuse_edited_figure(cells: Mapping[str, str], rules: Sequence[Rule], place: str) -> None:
    """A reviewer who types over the old figure means a change, which must not pass unnoticed."""
    figure = _number(cells.get("figure", ""))
    same = (
        rules
        and rules[0].head.signature in WEIGHTED
        and cells["version"].lower().endswith(rule_digest(rules))
    )
    if same and figure is not None and figure != written_figure(rules[0]):
        raise CorefError(f"{place}: the column `figure` was changed; put the new figure in `verdict` instead")


def _note(verdict: Verdict) -> str:
    which = f" (dropped {verdict.key})" if verdict.drop else f" ({verdict.key})" * verdict.shipped
    return verdict.comment and f"% Review{which}: {verdict.comment}"


def _statement(verdict: Verdict) -> str:
    """What carries out a verdict on a shipped rule, or makes a learned link's figure the reviewer's."""
    if not ((verdict.shipped or verdict.fitted) and _change(verdict)):
        return ""
    return f"disabled({verdict.key})." if verdict.drop else f"weight({verdict.key}, {verdict.figure})."


def _only_comments(text: str) -> bool:
    return all(line.startswith("%") for line in text.splitlines())


def _with_fresh_glosses(file: RuleFile, figures: Mapping[str, int]) -> str:
    """The English that `train` writes above a rule opens with its figure."""
    text = file.text
    for rule, extent in sorted(zip(file.rules, file.extents, strict=True), key=lambda pair: -pair[1].start):
        if (figure := figures.get(rule_name(rule) or "")) is None:
            continue
        if rule.head.signature == LINK:
            opening = f"Link M to A (confidence {figure})"
        else:
            opening = f"Count {counted(abs(figure), 'point')} {'against' if figure < 0 else 'for'}"
        if found := _COMMENTED_GLOSS.search(text, extent.start, extent.code_start):
            text = text[: found.start()] + opening + text[found.end() :]
    return text


def _with_notes(file: RuleFile, verdicts: Sequence[Verdict]) -> str:
    text = file.text
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    notes = {verdict: _note(verdict) for verdict in verdicts if verdict.comment}
    if _STRAY_BYTE.search(text):  # The file is in Windows-1252, and stays so.
        notes = {
            v: n.encode("cp1252", "replace").decode("ascii", "surrogateescape") for v, n in notes.items()
        }
    at_end = [verdict for verdict in verdicts if verdict.drop or verdict.shipped]
    lines = (line for v in verdicts for line in (notes.get(v) if v in at_end else "", _statement(v)))
    if last := [line + newline for line in lines if line]:
        text += newline * (1 if text.endswith(newline) else 2) + "".join(last)
    extents = dict(zip(map(id, file.rules), file.extents, strict=True))
    known = statements([file])
    above = [(extents[id(known[v.key][0])], note) for v, note in notes.items() if v not in at_end]
    for extent, note in sorted(above, key=lambda pair: -pair[0].code_start):
        at = extent.code_start
        if note + newline not in text[extent.start : at]:
            indent = text[max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1 : at]
            # Directly under the header, it would be read as part of the origin.
            under_header = file.header and extent.start == at and _only_comments(text[:at])
            before, after = (newline, "") if indent.strip() or under_header else ("", indent)
            text = text[:at] + before + note + newline + after + text[at:]
    return text
