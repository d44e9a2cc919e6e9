"""From what a user chose on the page to the line that says it, and the lines that it replaces."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from coref_logic.document import Document, Span
from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.extraction.speech.quotations import words_said
from coref_logic.logic import Constant
from coref_logic.resolution.unmatched import named_spans, quoted_words
from coref_logic.review.link_changes import homes
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.corrections import GENDERS, SETTLING, Correction
from coref_logic.ruleset.syntax import Atom, Rule, Term
from coref_logic.workbench.own_file import Edit

Kind = Literal[
    "refers_to", "is_new", "refers_to_nothing", "gender_of", "called", "same", "different", "said_by"
]
_PAIRS = ("refers_to", "same", "different")
_WIDENINGS = (0, 2, 4, 8, 16, 32, 64, 128, 256)
_AROUND = 3
_OPENING = 8


@dataclass(frozen=True, slots=True)
class Choice:
    """Places are offsets in the text, which stay true whatever another tab has changed."""

    kind: Kind
    at: Span
    other: Span | None = None
    value: str = ""

    def is_met(self, result: Document) -> bool:
        """Whether the result has the two together or apart, as was asked."""
        if self.other is None:
            return True
        entities = homes(result)
        if self.kind == "said_by":
            (speaker,) = (q.speaker for q in result.quotations if (q.start, q.end) == self.at)
            return speaker is not None and entities.get(speaker) is entities.get(self.other)
        one, other = entities.get(self.at), entities.get(self.other)
        return not (one and other) or (one is other) == (self.kind != "different")


class Corrector:
    """`lines` has the statement of each correction in the user's file. A phrase goes by its usual span."""

    def __init__(self, result: Document, analysis: Analysis, lines: Mapping[Correction, str]) -> None:
        self._result, self._analysis = result, analysis
        self._lines = {c: line for c, line in lines.items() if c.applies_to(result.id)}
        self._passages = Passages(analysis)

    def edit(self, choice: Choice) -> Edit:
        arguments, replaced = self._speaker(choice) if choice.kind == "said_by" else self._mention(choice)
        # A line of the user's that is about every document stays so.
        everywhere = any(c.document is None and c.term.arguments[0] == arguments[0] for c in replaced)
        limit = () if everywhere else (Atom("document", (self._result.id,)),)
        line = format_rule(Rule(Atom(choice.kind, arguments), limit))
        return Edit((line,), tuple(dict.fromkeys(self._lines[correction] for correction in replaced)))

    def _speaker(self, choice: Choice) -> tuple[tuple[Term, ...], list[Correction]]:
        places = [(quotation.start, quotation.end) for quotation in self._result.quotations]
        if choice.at not in places:
            raise CorefError("the text has no quotation at that place; choose one that is marked")
        number = places.index(choice.at) + 1
        replaced = [c for c in self._lines if number in quotations_of(c, self._analysis)]
        if shared := [c for c in replaced if len(quotations_of(c, self._analysis)) > 1]:
            raise _too_wide(shared[0])
        return (self._passages.opening(number), self._words(self._number(choice.other))), replaced

    def _mention(self, choice: Choice) -> tuple[tuple[Term, ...], list[Correction]]:
        mention = self._number(choice.at)
        other = self._number(choice.other) if choice.kind in _PAIRS else 0
        if other and self._usual(mention) == self._usual(other):
            raise CorefError("a mention cannot be its own partner; choose another")
        replaced = list(self._replaced(choice, self._usual(mention), other and self._usual(other)))
        return self._arguments(choice, mention, other), replaced

    def _arguments(self, choice: Choice, mention: int, other: int) -> tuple[Term, ...]:
        if choice.kind in SETTLING:
            return tuple(self._passages.marked(number) for number in (mention, other) if number)
        words = self._words(mention)
        if choice.kind == "gender_of":
            if choice.value not in GENDERS:
                raise CorefError("a gender is `male`, `female` or `neuter`")
            return words, Constant(choice.value)
        if choice.kind == "called":
            if not choice.value.strip():
                raise CorefError("the name is empty; type one")
            return words, " ".join(choice.value.split())
        both = words, self._words(other)
        if both[0].casefold() == both[1].casefold():
            return self._passages.marked(mention), self._passages.marked(other)
        return both

    def _words(self, mention: int) -> str:
        """A name speaks for all its uses, unless another entity has one."""
        return self._passages.name(mention, self._entity(mention)) or self._passages.marked(mention)

    def _replaced(self, choice: Choice, mention: int, other: int) -> Iterator[Correction]:
        # Two entities are merged, and one is named, as wholes.
        whole = choice.kind in ("same", "called")
        ones, others = (self._entity(m) if whole and m else {m} for m in (mention, other))
        for correction in self._lines:
            first, *rest = named_spans(correction, self._analysis)
            second = rest[-1] if rest else set()
            about_both = bool((first & ones and second & others) or (first & others and second & ones))
            if choice.kind in SETTLING and correction.kind in SETTLING and mention in first:
                if len(first) > 1:
                    raise _too_wide(correction)
                yield correction
            elif correction.kind == "refers_to_nothing":
                if first in ({mention}, {other}):
                    yield correction
            elif choice.kind in _PAIRS and correction.kind in _PAIRS:
                opposed = (choice.kind == "different") != (correction.kind == "different")
                if about_both and (opposed or choice.kind == correction.kind != "refers_to"):
                    yield correction
            elif choice.kind == correction.kind and first & ones:
                yield correction

    @cached_property
    def _numbers(self) -> dict[Span | None, int]:
        return {self._analysis.span(n): n for n in range(len(self._analysis.phrases), 0, -1)}

    def _number(self, span: Span | None) -> int:
        if span not in self._numbers:
            raise CorefError("the text has no phrase at that place; choose one that is marked")
        return self._numbers[span]

    def _usual(self, number: int) -> int:
        return self._analysis.usual[number - 1]

    def _entity(self, number: int) -> set[int]:
        entity = homes(self._result).get(self._analysis.span(number))
        members = [self._numbers[mention.span] for mention in entity.mentions] if entity else []
        return set(map(self._usual, [number, *members]))


def quotations_of(correction: Correction, analysis: Analysis) -> list[int]:
    """The numbers of those whose speaker it gives."""
    return analysis.lines[quoted_words(correction)[0]] if correction.opening else []


def _too_wide(correction: Correction) -> CorefError:
    return CorefError(f"{correction.place}: this line settles other places too; narrow it, or remove it")


class Passages:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._parse = analysis, analysis.parse
        self._search = analysis.word_search

    def marked(self, number: int) -> str:
        """A span in brackets, with a few words of its sentence: more, where those stand twice."""
        phrases = self._analysis.phrases
        phrase = phrases[number - 1]
        # A clause after the noun can go unquoted, unless another phrase would then be meant.
        alike = [p for p in phrases if phrase.core in (p.core, (p.first, p.last)) and p.group != phrase.group]
        return self._marked((phrase.first, phrase.last) if alike or phrase.coordination else phrase.core)

    def opening(self, number: int) -> str:
        """A quotation's first words or, where those stand twice, its first word in brackets."""
        said = words_said(self._parse, self._analysis.quotes[number - 1])
        words = next(self._spellings((said.start, said[:_OPENING][-1])))
        if [first for first, _ in self._search.find(words)] == [said.start]:
            return words
        return self._marked((said.start, said.start))

    def _marked(self, extent: Extent) -> str:
        parse = self._parse
        first = max(extent[0] - _AROUND, parse.sentences[parse.sentence[extent[0]]].start)
        last = min(extent[1] + _AROUND, parse.sentences[parse.sentence[extent[1]]].stop - 1)
        while first < extent[0] and not parse.word[first][0].isalnum():
            first += 1
        for more in _WIDENINGS:
            around = max(first - more, 0), min(last + more, len(parse) - 1)
            for passage in self._spellings(around, extent):
                if self._search.find(passage) == [extent]:
                    return passage
        raise self._repeated(extent)

    def name(self, number: int, within: Collection[int]) -> str | None:
        """A name's plain words, if the only phrases that end in them are `within`, by their usual spans."""
        analysis = self._analysis
        phrase = analysis.phrases[number - 1]
        words = next(self._spellings(phrase.core))
        ends = {last: first for first, last in self._search.find(words)}
        named = {
            analysis.usual[other - 1]
            for other, each in enumerate(analysis.phrases, 1)
            if not each.coordination
            and any(ends.get(end, end + 1) <= each.head for end in (each.core[1], each.last))
        }
        is_safe = phrase.kind == "name" and analysis.usual[number - 1] in named and named.issubset(within)
        return words if is_safe else None

    def _spellings(self, extent: Extent, mark: Extent | None = None) -> Iterator[str]:
        """With the text's spacing; then with the parser's words apart, as the search has them."""
        parse = self._parse
        for apart in (False, True):
            text = ""
            for i in range(extent[0], extent[1] + 1):
                word = re.sub(r"[\[\]]", r"\\\g<0>", parse.word[i]) if mark else parse.word[i]
                word = (
                    "[" * (mark is not None and i == mark[0])
                    + word
                    + "]" * (mark is not None and i == mark[1])
                )
                text += word + " " * (apart or i + 1 == len(parse) or parse.start[i + 1] > parse.end[i])
            yield text.strip()

    def _repeated(self, extent: Extent) -> CorefError:
        return CorefError(
            f"no passage of {2 * _WIDENINGS[-1]} words picks out this "
            f"{quoted(next(self._spellings(extent)))}, since the text repeats itself; divide it"
        )
