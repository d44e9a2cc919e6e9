"""Reads the examples in a rule file's comments: `% Must link: [The ship] sank, and [it] was raised.`"""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from coref_logic.document import Span
from coref_logic.errors import CorefError
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.sources import find_rule_file, set_names, with_includes
from coref_logic.ruleset.syntax import Place, Rule, RuleFile
from coref_logic.ruleset.tables import is_table

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_START = re.compile(r"(?:^|%)(?P<indent>\s*)(?i:must\s+(?P<denied>not\s+)?link)\s*:(?P<text>.*)")
_COMMENT = re.compile(r"\s*%+(?P<indent>\s*)(?P<text>.*)")
_BRACKET = re.compile(r"\\([\[\]])|[\[\]]")
_FORM = "put two mentions in brackets, as in `[The ship] sank, and [it] was raised`"


@dataclass(frozen=True, slots=True)
class RuleExample:
    place: Place
    must_link: bool
    written: str
    text: str
    pair: tuple[Span, Span]
    rule: Rule | None
    """The statement that it stands beside."""


def examples_in(ruleset: Ruleset, name_or_path: str) -> list[RuleExample]:
    """Those of one loaded set, or of one file and the files that it includes."""
    path = find_rule_file(name_or_path).resolve()
    if path.is_dir() or name_or_path in set_names():
        return [e for f in ruleset.files if Path(f.path).parent.name == path.stem for e in read_examples(f)]
    file = next(f for f in (*ruleset.files, *ruleset.base_files) if Path(f.path).resolve() == path)
    return [example for part in with_includes(file) for example in read_examples(part)]


def read_examples(file: RuleFile) -> list[RuleExample]:
    """An example runs on over the comment lines that are indented further than its first."""
    if is_table(file.path):
        return []
    lines = [(match.start(), match[0].rstrip()) for match in _LINE.finditer(file.text)]
    starts = [extent.start for extent in file.extents]
    examples = []
    for number, (offset, line) in enumerate(lines):
        start = _START.search(line)
        at = bisect_right(starts, offset + start.start("text")) - 1 if start else -1
        if not start or (at >= 0 and _in_a_string(file, at, offset, start.start())):
            continue
        parts = [start["text"]]
        for following in range(number + 1, len(lines)):
            more = _COMMENT.fullmatch(lines[following][1])
            if not more or len(more["indent"]) <= len(start["indent"]) or _START.search(more[0]):
                break
            parts.append(more["text"])
        written = " ".join(" ".join(parts).removesuffix("*%").split())
        place = Place(file.path, number + 1, start.start() + 1)
        # A comment belongs to the statement under it or, with none there, to the one right above.
        beside = at >= 0 and not re.search(
            r"(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]", file.text[file.extents[at].end : offset + 1]
        )
        text, pair = _unbracketed(written, place)
        examples.append(
            RuleExample(place, not start["denied"], written, text, pair, file.rules[at] if beside else None)
        )
    return examples


def _in_a_string(file: RuleFile, statement: int, line_start: int, column: int) -> bool:
    extent = file.extents[statement]
    before = file.text[line_start : line_start + column]
    return extent.code_start <= line_start + column < extent.code_end and before.count('"') % 2 == 1


def _unbracketed(written: str, place: Place) -> tuple[str, tuple[Span, Span]]:
    text, done = "", 0
    opened: list[int] = []
    spans: list[Span] = []
    for bracket in _BRACKET.finditer(written):
        text += written[done : bracket.start()] + (bracket[1] or "")
        done = bracket.end()
        if bracket[0] == "[":
            opened.append(len(text))
        elif bracket[0] == "]":
            if not opened or not text[opened[-1] :].strip():
                raise CorefError(f"{place}: this example has a `]` that closes no words; {_FORM}")
            spans.append((opened.pop(), len(text)))
    if opened:
        raise CorefError(f"{place}: this example has a `[` that is never closed; {_FORM}")
    if len(spans) != 2:
        raise CorefError(
            f"{place}: this example marks {len(spans)} mention{'s' * (len(spans) != 1)}; {_FORM}"
        )
    first, second = sorted(spans)
    return text + written[done:], (first, second)
