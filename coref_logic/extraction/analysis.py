"""Everything that Python knows about a document's spans, each part worked out when first asked for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from coref_logic.document import Mention, Span
from coref_logic.extraction.english.attributes import Attributes, describe, with_names_reconciled
from coref_logic.extraction.english.clauses import Position, locate
from coref_logic.extraction.english.names import SpeltName, spelt_names
from coref_logic.extraction.english.repairs import mended
from coref_logic.extraction.english.word_classes import POSSESSIVE_PRONOUNS
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Extent, Phrase, find_phrases, with_variants
from coref_logic.extraction.spans.quoted_words import PhraseList, WordSearch
from coref_logic.extraction.speech.dialogue import Dialogue, Voice, find_voices
from coref_logic.extraction.speech.parties import with_parties_named
from coref_logic.extraction.speech.quotations import find_quotes, with_tags_attached, words_said

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Quoted:
    """Words by which a correction names a mention."""

    phrase: str
    passage: str | None = None
    makes_mention: bool = False
    opens_quotation: bool = False


class Analysis:
    """Span number `m` is `phrases[m - 1]`.

    `cached` says that the parse is kept on disk. Only then may anything else of the text be kept there.
    `opinions` are other resolvers' entities, by their names.
    """

    def __init__(
        self,
        document_id: str,
        parse: Parse,
        quoted: Iterable[Quoted] = (),
        *,
        listed: PhraseList | None = None,
        cached: bool = False,
        opinions: Mapping[str, Sequence[Sequence[Extent]]] | None = None,
    ) -> None:
        self.document_id = document_id
        self.cached = cached and parse.stored
        self.parse = parse = mended(with_parties_named(parse))
        self.turns = parse.turns
        self.listed = listed or PhraseList()
        self._places = {words: self._search(words) for words in quoted}
        self.quotes = find_quotes(parse)
        self.parse = with_tags_attached(parse, self.quotes)
        self.opinions = opinions or {}
        marked = [extent for entities in self.opinions.values() for entity in entities for extent in entity]
        self.phrases = find_phrases(self.parse, self._made(), marked)

    def with_quoted(self, quoted: Iterable[Quoted]) -> "Analysis | None":
        """For other corrections, with all that is known of the spans; None if they make other spans."""
        places = {words: self._places.get(words) or self._search(words) for words in quoted}
        other = copy(self)
        other._places = places
        for found in ("matches", "lines"):
            vars(other).pop(found, None)
        return other if other._made() == self._made() else None

    def add_variants(self, extents: Mapping[int, Extent]) -> None:
        """By the number of a phrase's usual span. It numbers the spans anew, so it comes before all else."""
        self.phrases = with_variants(self.phrases, extents)
        vars(self).pop("usual", None)

    def _made(self) -> list[Extent]:
        return [place for words, places in self._places.items() if words.makes_mention for place in places]

    @cached_property
    def attributes(self) -> list[Attributes]:
        return with_names_reconciled(self._for_each_group(describe))

    @cached_property
    def spelt_names(self) -> list[SpeltName | None]:
        return list(spelt_names(self.parse, self.phrases))

    @cached_property
    def positions(self) -> list[Position]:
        return self._for_each_group(locate)

    @cached_property
    def dialogue(self) -> Dialogue:
        return Dialogue(self.parse, self.quotes, self.phrases, self.attributes)

    @cached_property
    def word_voices(self) -> list[Voice]:
        return find_voices(self.dialogue)

    @cached_property
    def voices(self) -> list[Voice]:
        return [self.word_voices[phrase.head] for phrase in self.phrases]

    @cached_property
    def usual(self) -> list[int]:
        """For each span, the number of the one that has its phrase's usual edges."""
        first: dict[tuple[int, bool], int] = {}
        for number, phrase in enumerate(self.phrases, 1):
            if phrase.edges == "usual":
                first.setdefault(phrase.group, number)
        return [
            number if phrase.edges == "usual" else first.get(phrase.group, number)
            for number, phrase in enumerate(self.phrases, 1)
        ]

    @cached_property
    def opinion_entities(self) -> dict[str, list[list[int]]]:
        """Each opinion's entities, as the numbers of their spans in order."""
        numbers = {(p.first, p.last): n for n, p in enumerate(self.phrases if self.opinions else (), 1)}
        return {
            name: sorted(sorted({numbers[extent] for extent in entity}) for entity in entities if entity)
            for name, entities in self.opinions.items()
        }

    @cached_property
    def matches(self) -> dict[Quoted, list[int]]:
        """The spans that each correction's words name: those with just that extent, or else that core."""
        if not self._places:
            return {}
        by_extent: dict[Extent, int] = {}
        made = set(self._made())
        for number, phrase in enumerate(self.phrases, 1):
            if self.usual[number - 1] == number or (phrase.first, phrase.last) in made:
                by_extent[phrase.first, phrase.last] = number
        for number, phrase in enumerate(self.phrases, 1):
            usual = self.usual[number - 1]
            if not phrase.coordination:
                by_extent.setdefault(phrase.core, usual)
                by_extent.setdefault((phrase.first, phrase.last), usual)
        # "Jane" names "poor old Jane" too.
        for number, phrase in enumerate(self.phrases, 1):
            start = phrase.core[0]
            stop = start if phrase.coordination else phrase.head
            while start < stop and self.parse.tag[start] in ("DT", "JJ", "PRP$"):
                start += 1
                by_extent.setdefault((start, phrase.core[1]), self.usual[number - 1])
        return {
            words: sorted({by_extent[place] for place in places if place in by_extent})
            for words, places in self._places.items()
            if not words.opens_quotation
        }

    @cached_property
    def lines(self) -> dict[Quoted, list[int]]:
        """The numbers of the quotations that start with each correction's words, or with a mark and those."""
        opening = {words: places for words, places in self._places.items() if words.opens_quotation}
        starting = {
            word: number
            for number, quote in enumerate(self.quotes if opening else (), 1)
            for word in range(quote.first, words_said(self.parse, quote).start + 1)
        }
        return {
            words: sorted({starting[first] for first, _ in places if first in starting})
            for words, places in opening.items()
        }

    def found(self, words: Quoted) -> bool:
        """Whether a correction's words stand in the text, as a mention or not."""
        return bool(self._places[words])

    @cached_property
    def names(self) -> dict[str, str]:
        """The names as they are written, by their spelling in lower case."""
        written = (self.words(phrase.core) for phrase in reversed(self.phrases) if phrase.kind == "name")
        return {name.lower(): name for name in written}

    def words(self, extent: Extent) -> str:
        parse = self.parse
        return "".join(parse.word[i] + " " * parse.spaced[i] for i in range(extent[0], extent[1] + 1)).strip()

    def span(self, number: int) -> Span:
        phrase = self.phrases[number - 1]
        return self.parse.start[phrase.first], self.parse.end[phrase.last]

    def mention(self, number: int, text: str) -> Mention:
        """A span as plain data, with no link yet."""
        parse, phrase = self.parse, self.phrases[number - 1]
        start, end = self.span(number)
        return Mention(
            start,
            end,
            text[start:end],
            head=(parse.start[phrase.head], parse.end[phrase.head]),
            kind=phrase.kind,
            possessive=is_possessive(parse, phrase),
            core=(parse.start[phrase.core[0]], parse.end[phrase.core[1]]),
        )

    @cached_property
    def word_search(self) -> WordSearch:
        return WordSearch(self.parse)

    def _search(self, words: Quoted) -> list[Extent]:
        passages = [None] if words.passage is None else self.word_search.find(words.passage)
        return [place for passage in passages for place in self.word_search.find(words.phrase, passage)]

    def _for_each_group(self, work: Callable[[Parse, Phrase], T]) -> list[T]:
        owners = [n if self.phrases[n - 1].edges == "stated" else u for n, u in enumerate(self.usual, 1)]
        done = {number: work(self.parse, self.phrases[number - 1]) for number in set(owners)}
        return [done[number] for number in owners]


def is_possessive(parse: Parse, phrase: Phrase) -> bool:
    if phrase.kind != "pronoun":
        return parse.tag[phrase.last] == "POS"
    word = phrase.head
    return parse.lower[word] in POSSESSIVE_PRONOUNS or parse.tag[word] == "PRP$" or parse.dep[word] == "poss"
