"""Change, tidy, copy or start a rule file's text, keeping its comments."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from os.path import relpath
from pathlib import Path

from coref_logic.errors import CorefError, warn
from coref_logic.logic import Constant
from coref_logic.ruleset.asp.printing import INDENT, WIDTH, format_string, lay_out
from coref_logic.ruleset.asp.tokens import HEADER, LINE_BREAK, Tokens
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.heads import DISABLED, LEARNED_RULE, LINKS, NAMED, NAMED_CONSTRAINTS, WEIGHT
from coref_logic.ruleset.migration import upgraded_text
from coref_logic.ruleset.named_rules import grading, rule_name
from coref_logic.ruleset.sources import (
    Source,
    find_rule_file,
    is_prolog,
    is_set,
    parse_source,
    read_rule_file,
    tables_of,
    with_includes,
)
from coref_logic.ruleset.syntax import Extent, Rule, RuleFile
from coref_logic.ruleset.tables import is_table
from coref_logic.system.files import atomic_write_bytes, decode

_KEEP = re.compile(r"%+[ \t]*keep[ \t]*(?:[.:].*)?\r?$", re.IGNORECASE | re.MULTILINE)
_REST_OF_LINE = re.compile(r"[ \t]*(?:\r\n?|\n|\Z)")
_GAP = r"(?>(?:\s|%[^\r\n]*+)*)"
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")

_OPERAND = re.compile(r"""(?!not$)[\w"')}]""")

_STATEMENT = re.compile(r"[a-z_]+\(.*\)\.")
_USAGE = "Use it beside a shipped ruleset: --rules default --rules"
_INCLUDE = re.compile(r'^[ \t]*#include\s*"([^"]*)"\s*\.', re.MULTILINE)
_EXAMPLES = """\
% To use an example, remove its `%` and change its words. `coref-logic rules check` finds mistakes,
% and `coref-logic rules vocabulary` lists what a rule can ask.

% --- Corrections, which quote the text's own words.

% gender_of("Dr Okafor", female).
% same("the Company", "Acme Holdings Ltd").
% different("Miss Bennet", "Lydia").
% is_mention("Save As").
% called("Lizzy", "Elizabeth Bennet").
% refers_to("Then [she] left the room", "[Jane] sat down") :- document("chapter-1").
% is_new("and then [the doctor] came").
% refers_to_nothing("[It] was getting late").

% --- Rules. M is the mention to resolve, and A its possible antecedent.

% link(vessel_is_ship, 90, A, M) :- candidate(A, M), head(A, "ship"), head(M, "vessel").
% vote(one_is_vague, -10, M) :- head(M, "one").
% cannot_link(tenant_is_not_it, A, M) :- candidate(A, M), head(A, "tenant"), head(M, "it").

% --- Changes to any loaded rule, by the name that `coref-logic explain` shows.

% disabled(one_is_vague).
% weight(vessel_is_ship, 60).
"""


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


def tidy(file: RuleFile) -> str:
    """Changes only white space: a statement a line, or a condition a line where that is too wide."""
    if is_prolog(file.path):
        raise CorefError(f"{file.path}: only .lp files can be tidied; leave this one out")
    first_break = LINE_BREAK.search(file.text)
    newline = "\r\n" if first_break and first_break[0] == "\r\n" else "\n"
    parts: list[str] = []
    position = 0
    for start, end, text in sorted(_pieces(Tokens(file.text, file.path), newline)):
        breaks = len(LINE_BREAK.findall(file.text, position, start))
        if start < position:  # A comment inside a statement, which has kept it.
            continue
        if parts:
            parts.append("  " if text[0] == "%" and not breaks else newline * (2 if breaks > 1 else 1))
        parts.append(text)
        position = end
    return "".join(parts) + newline * bool(parts)


def _pieces(tokens: Tokens, newline: str) -> Iterator[tuple[int, int, str]]:
    """Each comment and each statement, with its extent."""
    for start, end in tokens.comments:
        yield start, end, tokens.text[start:end].rstrip()
    first = 0
    for last, word in enumerate(tokens.words):
        if word == ".":
            start, end = tokens.offsets[first], tokens.offsets[last] + 1
            # Comments inside a statement belong to its lines, so that one stays as its author laid it out.
            has_comments = bisect_left(tokens.comments, (start, 0)) < bisect_left(tokens.comments, (end, 0))
            laid_out = _statement(tokens.words[first:last]).replace("\n", newline)
            yield start, end, tokens.text[start:end] if has_comments else laid_out
            first = last + 1


def _statement(words: Sequence[str]) -> str:
    if words[0] in ("#show", "#defined") and words[2:3] == ["/"]:
        return f"{words[0]} {''.join(words[1:])}."
    if words[0] == "#include":
        return f"#include {''.join(words[1:])}."
    if ":-" not in words[:-1]:
        return _wrapped(_spaced(words)) + "."
    neck = words.index(":-")
    conditions: list[list[str]] = [[]]
    depth = 0
    for word in words[neck + 1 :]:
        depth += (word in ("(", "{")) - (word in (")", "}"))
        if depth == 0 and word in (",", ";"):
            conditions.append([])
        else:
            conditions[-1].append(word)
    return lay_out(_wrapped(_spaced(words[:neck])), [_wrapped(_spaced(c), INDENT) for c in conditions], WIDTH)


def _spaced(words: Sequence[str]) -> list[str]:
    """The words with spaces between them, in runs that end where a line may break."""
    runs = [""]
    previous, after_operand, clings = "", False, True
    for word in words:
        closes = word in (")", ",", ";", "..") or (word == "|" and after_operand)
        is_call = word == "(" and after_operand
        if previous in (",", ";") and word != ")":
            runs.append("")
        elif not (clings or closes or is_call):
            runs[-1] += " "
        runs[-1] += word
        clings = word in ("(", "..") or (word in ("-", "|") and not after_operand)
        previous, after_operand = word, bool(_OPERAND.match(word)) or (word == "|" and after_operand)
    return runs


def _wrapped(runs: Sequence[str], indent: str = "") -> str:
    lines = [indent + runs[0]]
    for run in runs[1:]:
        if len(lines[-1]) + len(run) + len(" .") <= WIDTH:
            lines[-1] += f" {run}"
        else:
            lines.append(indent + INDENT + run)
    return "\n".join(lines).removeprefix(indent)


def empty_rule_file(name: str) -> str:
    return f"{HEADER}\n% {_USAGE} {' '.join(name.splitlines())}\n\n{_EXAMPLES}"


def without_template(comment: str) -> str:
    """A comment without what `rules new` wrote: its advice, and examples that were left commented out."""
    advice = {line.lstrip("% ") for line in _EXAMPLES.splitlines() if line}
    lines = (line.strip() for line in comment.splitlines())
    return "\n".join(
        n for n in lines if n not in advice and not n.startswith(_USAGE) and not _STATEMENT.fullmatch(n)
    )


def copied_rule_file(name_or_path: str | Path) -> str:
    """A ruleset with the files that it includes, in one text that needs only its tables beside it."""
    original = read_rule_file(name_or_path)
    if is_prolog(original.path):
        raise CorefError(f"{original.path}: only .lp files can be copied; name one, or a shipped ruleset")
    files = sorted(with_includes(original), key=lambda file: file.path != original.path)
    texts = [_only_tables_included(file, original) for file in files if not is_table(file.path)]
    return "\n\n".join([*texts, _EXAMPLES])


def copy_tables(original: RuleFile, copy: Path | None) -> None:
    """Puts the tables of a rule file where a copy of it will look for them. It replaces none."""
    for table in tables_of(original):
        if copy is None:
            warn(f"these rules include the table {table.path}; keep it beside them")
            continue
        target, data = copy.parent / _name_from(original, table.path), Path(table.path).read_bytes()
        if not target.exists():
            with atomic_write_bytes(target) as stream:
                stream.write(data)
        elif target.read_bytes() != data:
            warn(f"{copy} will read {target}, which differs from {table.path}; check which you want")


def _only_tables_included(file: RuleFile, original: RuleFile) -> str:
    def kept(statement: re.Match[str]) -> str:
        name = _name_from(original, Path(file.path).parent / statement[1])
        return f"#include {format_string(name)}." if is_table(name) else ""

    return _INCLUDE.sub(kept, upgraded_text(file)).rstrip()


def _name_from(original: RuleFile, path: str | Path) -> str:
    folder = original.path if is_set(original) else Path(original.path).parent
    return Path(relpath(path, folder)).as_posix()
