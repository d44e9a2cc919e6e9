"""Lay a rule file out in the standard way. Only white space changes: every token and comment stays."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from coref_logic.errors import CorefError
from coref_logic.ruleset.asp.printing import INDENT, WIDTH, lay_out
from coref_logic.ruleset.asp.tokens import LINE_BREAK, Tokens
from coref_logic.ruleset.sources import is_prolog
from coref_logic.ruleset.syntax import RuleFile

_OPERAND = re.compile(r"""(?!not$)[\w"')}]""")


def tidy(file: RuleFile) -> str:
    """One statement a line, or one condition a line where that is too wide; at most one blank line."""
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
