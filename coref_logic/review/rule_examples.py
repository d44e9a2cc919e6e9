"""The examples in a rule file's comments, and why one fails.

An example reads: `% Must link: [The ship] sank, and [it] was raised.`
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Span
from coref_logic.errors import CorefError, counted
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.logic import Constant
from coref_logic.resolution.unmatched import Unmatched
from coref_logic.review.explain.constraints import ground
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.proofs import Case
from coref_logic.review.explain.questions import (
    about,
    distance,
    mention_at,
    missed,
    nearest_case,
    not_a_mention,
    refuse_contradictions,
    span_at,
)
from coref_logic.review.reporting import figure_of
from coref_logic.ruleset.heads import SPLIT_LINK, WEIGHTED
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule, rule_name
from coref_logic.ruleset.sources import find_rule_file, set_names, with_includes
from coref_logic.ruleset.syntax import Atom, Comparison, Place, Rule, RuleFile, Variable, atoms
from coref_logic.ruleset.tables import is_table

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_START = re.compile(r"(?:^|%)(?P<indent>\s*)(?i:must\s+(?P<denied>not\s+)?link)\s*:(?P<text>.*)")
_COMMENT = re.compile(r"\s*%+(?P<indent>\s*)(?P<text>.*)")
_BRACKET = re.compile(r"\\([\[\]])|[\[\]]")
_ABOUT_PAIRS = ("link", "split_link", "vote", "must_link", "cannot_link", "veto")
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
        raise CorefError(f"{place}: this example marks {counted(len(spans), 'mention')}; {_FORM}")
    first, second = sorted(spans)
    return text + written[done:], (first, second)


@dataclass(frozen=True, slots=True)
class Outcome:
    example: RuleExample
    faults: tuple[Note, ...]
    """Why it fails; none if it passes."""


@dataclass(frozen=True, slots=True)
class _Trial:
    """Whether the rule under test holds for the example's pair."""

    holds: bool
    speaks_for: bool
    suffices: bool
    note: Note


def try_examples(
    resolver: ResolverCore, examples: Sequence[RuleExample], *, cached: bool = True
) -> Iterator[Outcome]:
    """`cached` lets the examples' parses be kept on disk."""
    resolver = copy(resolver)
    resolver.unmatched = Unmatched(())  # An example's text need not hold the words of every correction.
    documents = [Document(_document_id(example.rule), example.text) for example in examples]
    parses = stored_parses(documents, resolver.parser) if cached else resolver.parse(documents)
    for example, document, parse in zip(examples, documents, parses, strict=True):
        try:
            faults = _faults(Inquiry(resolver, document, parse, in_full=True), example)
        except CorefError as error:
            faults = [Note("error", line) for line in str(error).splitlines()]
        yield Outcome(example, tuple(faults))


def _document_id(rule: Rule | None) -> str:
    """An example beside a statement for one document stands for that document."""
    for atom in atoms(rule.body if rule else ()):
        match atom:
            case Atom("document", (str(id),), False):
                return id
    return "example"


def _faults(inquiry: Inquiry, example: RuleExample) -> list[Note]:
    refuse_contradictions(inquiry)
    places = [inquiry.pointer.words_at(span) for span in example.pair]
    one, other = (mention_at(inquiry, words) for words in places)
    if one is None or other is None:
        # Rules that drop a span do keep it apart; words that were never a span test nothing.
        return [
            note
            for words, mention in zip(places, (one, other), strict=True)
            if mention is None and (example.must_link or span_at(inquiry, words) is None)
            if (note := not_a_mention(inquiry, words))
        ]
    if one == other:
        return [Note("error", f"both brackets mark the mention {inquiry.label(one)}")]
    joined = inquiry.entity[one] == inquiry.entity[other]
    if example.rule and example.rule.head.signature == SPLIT_LINK:
        joined = inquiry.is_member(min(one, other), max(one, other))
    as_wanted = joined == example.must_link
    trial = _trial(inquiry, example.rule, min(one, other), max(one, other))
    if trial is None:
        return [] if as_wanted else about(inquiry, *places)
    if trial.holds != (trial.speaks_for == example.must_link):
        return [
            Note("rule_fault", "The rule " + ("holds:" if trial.holds else "does not hold:"), (trial.note,))
        ]
    if trial.holds and trial.suffices and not as_wanted:
        return [Note("remark", "The rule holds, but is overruled."), *about(inquiry, *places)]
    return []


def _trial(inquiry: Inquiry, written: Rule | None, earlier: int, later: int) -> _Trial | None:
    """None where the statement is no rule about a pair, and so is judged by the entities alone."""
    if written is None:
        return None
    kind, named = written.head.name, inquiry.ruleset.named.get(rule_name(written) or "")
    linked = [r for r in inquiry.program.rules.get(written.head.signature, ()) if r.place == written.place]
    rules = named.alternatives if named else linked
    if named and kind == "trait":
        return _trait_trial(inquiry, named, earlier, later)
    if not rules or kind not in _ABOUT_PAIRS:
        return None
    cases = [nearest_case(inquiry, rules, earlier, later)]
    if len(written.head.arguments) == 3 + (written.head.signature in WEIGHTED):  # The link may point forward.
        cases.append(nearest_case(inquiry, rules, later, earlier))
    case = next((case for case in cases if case.solution is not None), cases[0])
    holds, figure = case.solution is not None and not (named and named.disabled), named and figure_of(named)
    if holds and kind == "vote" and figure is None:  # The rule works its points out.
        points = Comparison(Variable("Points__"), "=", case.rule.head.arguments[1])
        figure = cast(int, inquiry.database.solutions([points], case.solution)[0]["Points__"])
    speaks_for = kind not in ("cannot_link", "veto") and (figure or 0) >= 0
    return _Trial(holds, speaks_for, kind not in ("vote", "veto"), missed(named, case))


def _trait_trial(inquiry: Inquiry, named: NamedRule, earlier: int, later: int) -> _Trial:
    """It holds for a pair if it gives the two different values. One without a value says why it fails."""
    name, question = Constant(named.name), "counted_trait(Name, X, Kind, V), counted_trait(Name, Y, Kind, W)"
    holds = any(row["V"] != row["W"] for row in inquiry.ask(question, Name=name, X=earlier, Y=later))
    heads = [ground("trait", name, mention, None, None) for mention in (earlier, later)]
    cases = [min((Case(inquiry, rule, head) for rule in named.alternatives), key=distance) for head in heads]
    return _Trial(holds, False, True, missed(named, max(cases, key=distance)))
