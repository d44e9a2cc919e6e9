"""The examples in a rule file's comments, and why one fails.

An example reads: `% Must link: [The ship] sank, and [it] was raised.`
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Span
from coref_logic.errors import CorefError
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.logic import Constant
from coref_logic.resolution.unmatched import Unmatched
from coref_logic.review.explain.constraints import ground
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.links import rule_note
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.proofs import Case
from coref_logic.review.explain.questions import (
    about,
    mention_at,
    missed,
    nearest_case,
    nearest_constraint,
    not_a_mention,
    refuse_contradictions,
    span_at,
    unnamed_note,
)
from coref_logic.review.reporting import figure_of
from coref_logic.ruleset.heads import NAMED_CONSTRAINTS, SPLIT_LINK
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule, rule_name
from coref_logic.ruleset.sources import find_rule_file, set_names, with_includes
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile, atoms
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
    parses = (
        stored_parses(documents, resolver.parser) if cached else [p for p, _ in resolver.parse(documents)]
    )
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
    name = rule_name(written)
    named = inquiry.ruleset.named.get(name or "")
    if named and named.kind in ("link", "split_link", "vote"):
        return _named_trial(inquiry, named, earlier, later)
    if named and named.rule.head.signature in NAMED_CONSTRAINTS:
        return _constraint_trial(inquiry, named, earlier, later)
    if written.head.name not in ("must_link", "cannot_link"):
        return None
    linked = [r for r in inquiry.program.rules.get(written.head.signature, ()) if r.place == written.place]
    if not linked:
        return None
    case = nearest_constraint(inquiry, linked, earlier, later)
    return _Trial(case.solution is not None, written.head.name == "must_link", True, unnamed_note(case))


def _constraint_trial(inquiry: Inquiry, named: NamedRule, earlier: int, later: int) -> _Trial:
    """A trait holds for a pair if it gives the two different values."""
    name, kind, on_pair = Constant(named.name), named.kind, len(named.rule.head.arguments) == 3
    pairs = [(earlier, later), (later, earlier)]
    if kind == "trait":
        question = "counted_trait(Name, X, Kind, V), counted_trait(Name, Y, Kind, W)"
        holds = any(row["V"] != row["W"] for row in inquiry.ask(question, Name=name, X=earlier, Y=later))
        heads = [ground(kind, name, mention, None, None) for mention in (earlier, later)]
    else:
        subjects = pairs if on_pair else [(later,)]
        heads = [ground(kind, name, *mentions) for mentions in subjects]
        holds = any(inquiry.database.solutions([replace(head, name=f"counted_{kind}")]) for head in heads)
    cases = [min((Case(inquiry, rule, head) for rule in named.alternatives), key=_unmet) for head in heads]
    # Of a trait's two mentions, the one without a value says why it fails.
    case = (max if kind == "trait" else min)(cases, key=_unmet)
    return _Trial(holds, kind == "must_link", kind != "veto", missed(named, case))


def _unmet(case: Case) -> tuple[bool, int]:
    return case.solution is None, list(case.verdicts[1].values()).count(False)


def _named_trial(inquiry: Inquiry, named: NamedRule, earlier: int, later: int) -> _Trial:
    is_link, on_pair = named.is_link, len(named.rule.head.arguments) == 4
    question = f"counted_{named.kind}(Name, W, {'A, ' * on_pair}M)"
    pairs = [(earlier, later), (later, earlier)][: 1 + on_pair]
    for antecedent, mention in pairs:
        if rows := inquiry.ask(question, Name=Constant(named.name), A=antecedent, M=mention):
            figure = max(row["W"] for row in rows)
            note = rule_note(named, figure, nearest_case(inquiry, named, antecedent, mention))
            return _Trial(True, is_link or figure >= 0, is_link, note)
    candidates = [pair for pair in pairs if inquiry.ask("candidate(A, M)", A=pair[0], M=pair[1])]
    case = nearest_case(inquiry, named, *(candidates or pairs)[0])
    return _Trial(False, is_link or (figure_of(named) or 0) >= 0, is_link, missed(named, case))
