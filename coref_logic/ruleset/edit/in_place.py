"""Remove named rules or change their figures, leaving every other byte of the file as it was."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from coref_logic.errors import CorefError
from coref_logic.logic import Constant
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.heads import DISABLED, LEARNED_RULE, LINKS, NAMED, NAMED_CONSTRAINTS, WEIGHT
from coref_logic.ruleset.named_rules import grading, rule_name
from coref_logic.ruleset.sources import Source, find_rule_file, is_set, parse_source, read_rule_file
from coref_logic.ruleset.syntax import Extent, Rule, RuleFile
from coref_logic.system.files import decode

_KEEP = re.compile(r"%+[ \t]*keep[ \t]*(?:[.:].*)?\r?$", re.IGNORECASE | re.MULTILINE)
_REST_OF_LINE = re.compile(r"[ \t]*(?:\r\n?|\n|\Z)")
_GAP = r"(?>(?:\s|%[^\r\n]*+)*)"
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def kept_names(file: RuleFile) -> set[str]:
    """The rules that a comment line `% keep` tells pruning to spare."""
    marked = (
        rule for rule, extent in _statements(file) if _KEEP.search(file.text[extent.start : extent.end])
    )
    return {name for rule in marked if (name := rule_name(rule))}


def edit_rule_file(
    name_or_path: str | Path, *, remove: Collection[str] = (), figures: Mapping[str, int] | None = None
) -> bytes:
    """The bytes of the file after `edit_text`. The file itself is not changed."""
    return rewritten(name_or_path, lambda file: edit_text(file, remove=remove, figures=figures))


def rewritten(name_or_path: str | Path, change: Callable[[RuleFile], str]) -> bytes:
    """A file's text after a change, in the file's own encoding and with its byte order mark."""
    path = find_rule_file(name_or_path)
    if is_set(read_rule_file(path)):  # Its faults are reported as everywhere else.
        advice = f"change a copy, from `coref-logic rules new mine.lp --from {path.name}`"
        raise CorefError(f"`{path.name}` is a shipped set of several files; {advice}")
    data = path.read_bytes()
    text = decode(data, str(path)) if b"\0" in data else None
    wide = (name for name in _WIDE_ENCODINGS if data.decode(name, "replace").removeprefix("\ufeff") == text)
    encoding = next(wide, "utf-8")
    # Bytes that are not UTF-8 stand only in strings and comments, and pass through as they are.
    exact = data.decode(encoding, "surrogateescape")
    mark = "\ufeff" * exact.startswith("\ufeff")
    return (mark + change(parse_source(Source(str(path), exact[len(mark) :])))).encode(
        encoding, "surrogateescape"
    )


def edit_text(
    file: RuleFile, *, remove: Collection[str] = (), figures: Mapping[str, int] | None = None
) -> str:
    """The text without the rules in `remove` and their comments, and with new figures for others.

    The file's own statements about a rule go with it, or change with it.
    """
    figures = figures or {}
    known = {name for rule in file.rules if (name := rule_name(rule))}
    for name in sorted({*remove, *figures} - known):
        advice = did_you_mean(name, known, "edit the file that holds it")
        raise CorefError(f"{file.path}: no rule here is named `{name}`; {advice}")
    statements: dict[Extent, list[Rule]] = {}
    for rule, extent in _statements(file):
        statements.setdefault(extent, []).append(rule)
    text = file.text
    for extent in sorted(statements, key=lambda extent: -extent.start):
        rules = statements[extent]
        subjects = {_subject(rule) for rule in rules}
        if all(name in remove for name in subjects):
            text = _cut(text, extent)
        elif len(subjects) > 1 and any(name in remove or name in figures for name in subjects):
            raise CorefError(f"{rules[0].place}: this statement names several rules; write one for each")
        elif (subject := subjects.pop()) in figures and rules[0].head.signature not in (
            DISABLED,
            LEARNED_RULE,
        ):
            text = _with_figure(text, extent, rules[0], subject, figures[subject])
    return text


def _statements(file: RuleFile) -> list[tuple[Rule, Extent]]:
    return list(zip(file.rules, file.extents, strict=True))


def _subject(rule: Rule) -> str:
    """The name of the rule that a statement is, or is about."""
    is_named = rule.head.signature in (*NAMED, DISABLED, WEIGHT, LEARNED_RULE)
    return name.name if is_named and isinstance(name := rule.head.arguments[0], Constant) else ""


def _cut(text: str, extent: Extent) -> str:
    """Whole lines go where the statement has them to itself."""
    before = text[: extent.start].rstrip(" \t")
    line_end = _REST_OF_LINE.match(text, extent.end)
    if line_end:
        return before + text[line_end.end() if before[-1:] in "\r\n" else extent.end :]
    return text[: extent.start] + text[extent.end :].lstrip(" \t")


def _with_figure(text: str, extent: Extent, rule: Rule, name: str, figure: int) -> str:
    if rule.head.signature in NAMED_CONSTRAINTS:
        raise CorefError(f"{rule.place}: `{name}` is a constraint, which has no figure; keep it or drop it")
    if rule.head.signature in LINKS and not 0 <= figure <= 100:
        raise CorefError(f"{rule.place}: a confidence of {figure} is out of range; give one from 0 to 100")
    pattern = rf"\w+{_GAP}\({_GAP}'?{re.escape(name)}'?{_GAP},{_GAP}(-?\s*[0-9a-z]\w*){_GAP}[,)]"
    if graded := grading(rule):
        pattern = rf"(?s).*?({graded[0]}){_GAP}\*{_GAP}{graded[1].name}\b"
    match = re.compile(pattern).match(text, extent.code_start, extent.code_end)
    if not match:
        raise CorefError(
            f"{rule.place}: `{name}` works out its figure; add `weight({name}, {figure}).` instead"
        )
    return f"{text[: match.start(1)]}{figure:d}{text[match.end(1) :]}"
