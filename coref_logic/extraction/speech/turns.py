"""Groups quotations into turns, as the page shows them, and finds the people in the narration around each."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.attributes import Attributes
from coref_logic.extraction.english.clauses import SUBJECTS
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Phrase
from coref_logic.extraction.speech.marks import MARKS, PUNCTUATION, STOPS
from coref_logic.extraction.speech.quotations import Quote, paragraph_of, sentence_from, sentence_until
from coref_logic.extraction.speech.tags import hearers

Resumption = Literal["split", "paragraph", "unclosed"]
PEOPLE_BEFORE, PEOPLE_AFTER = 16, 4
_LONGEST_TURN = 300  # quotations; rules join each of them with what any other says
_ADDRESSES = ("kin_nouns", "address_nouns")
_MAIN_CLAUSE = ("ROOT", "conj", "ccomp", "parataxis", "dep")


@dataclass(slots=True)
class Turn:
    quotes: list[int]
    """Their indices."""
    before: range
    """The words between it and the turn before, or the start of the text or quotation around it."""
    after: range = range(0)
    previous: "Turn | None" = field(default=None, repr=False)


class Dialogue:
    """People are span numbers, and quotations are indices of `quotes`."""

    def __init__(
        self, parse: Parse, quotes: list[Quote], phrases: Sequence[Phrase], attributes: Sequence[Attributes]
    ) -> None:
        self.parse, self.quotes, self._phrases, self._attributes = parse, quotes, phrases, attributes
        self.innermost: list[int | None] = [None] * len(parse)
        for index, quote in enumerate(quotes):
            self.innermost[quote.first : quote.last + 1] = [index] * (quote.last + 1 - quote.first)
        self.resumes: dict[int, tuple[int, Resumption]] = {}
        self.turn_of: list[Turn] = []
        self.turns = self._find_turns()

    def span_at(self, head: int | None) -> int | None:
        return None if head is None else self._by_head.get(head)

    def tagged(self, index: int) -> int | None:
        """The subject of a quotation's own tag."""
        tag = self.quotes[index].tag
        return self.span_at(tag.subject) if tag else None

    def told(self, index: int) -> int | None:
        """Whom a quotation's tag says that it is said to."""
        tag = self.quotes[index].tag
        return self.faced(tag.words, self.tagged(index)) if tag else None

    def faced(self, words: range, subject: int | None) -> int | None:
        people = map(self.span_at, hearers(self.parse, words))
        return next((person for person in people if person in self._people and person != subject), None)

    def narration_before(self, turn: Turn) -> range:
        """The words between a turn and the one before, less their tags."""
        first = self.quotes[turn.quotes[0]]
        stop = min(first.first, first.tag.words.start) if first.tag else first.first
        return range(self._untagged(turn.previous, turn.before.start), stop)

    def sentence_before(self, turn: Turn) -> range:
        words = self.narration_before(turn)
        return sentence_until(self.parse, words.start, words.stop)

    def sentence_after(self, turn: Turn) -> range:
        words = sentence_from(self.parse, self._untagged(turn, turn.after.start), turn.after.stop)
        leads_on = words and words.stop == turn.after.stop < len(self.parse)
        return range(0) if leads_on and self.parse.word[words[-1]] in (",", ":") else words

    def actor(self, words: range) -> int | None:
        """Who acts in a sentence: its main subject, or that one's possessor ("Her eyes filled")."""
        parse = self.parse
        subjects = [word for word in words if parse.dep[word] in SUBJECTS]
        main = [word for word in subjects if parse.dep[parse.head[word]] in _MAIN_CLAUSE]
        main.sort(
            key=lambda word: parse.dep[parse.head[word]] == "ccomp" and parse.head[parse.head[word]] < word
        )
        for subject in main:
            for head in (subject, parse.child(subject, "poss")):
                if (person := self.span_at(head)) in self._people:
                    return person
        return None

    def paragraph_actors(self, turn: Turn) -> Iterator[int]:
        """Those who act in the turn's paragraph before it, the latest first."""
        words = self.sentence_before(turn)
        start = self._untagged(turn.previous, turn.before.start)
        while words and paragraph_of(self.parse, words[-1]) == paragraph_of(self.parse, turn.before.stop):
            if actor := self.actor(words):
                yield actor
            words = sentence_until(self.parse, start, words.start) if self.has_paragraphs else range(0)

    def shares_paragraph(self, words: range, turn: Turn) -> bool:
        """Whether narration is in a turn's paragraph. Without paragraphs, it is if it comes between turns."""
        edges = (self.quotes[turn.quotes[0]].first, self.quotes[turn.quotes[-1]].last)
        return bool(words) and paragraph_of(self.parse, words.start) in [
            paragraph_of(self.parse, e) for e in edges
        ]

    def around(self, turn: Turn) -> Iterator[tuple[int, int]]:
        """The nearest people in the narration, each with its rank: negative before the turn."""
        first = self.quotes[turn.quotes[0]]
        heads, people = self._narrated[self._frame(first)]
        at = bisect_left(heads, first.first)
        for place in range(max(at - PEOPLE_BEFORE, 0), min(at + PEOPLE_AFTER, len(people))):
            yield people[place], place - at + (place >= at)

    def vocatives(self) -> Iterator[tuple[int, int]]:
        """Each quotation with those whom it calls by a name or a word such as "mother"."""
        for number in self._by_head.values():
            index = self.innermost[self._phrases[number - 1].head]
            if index is not None and self._is_vocative(number, self.quotes[index]):
                yield index, number

    @cached_property
    def has_paragraphs(self) -> bool:
        return self.parse.paragraph[-1] > 0

    @cached_property
    def _written_words(self) -> set[str]:
        return set(self.parse.word)

    @cached_property
    def _by_head(self) -> dict[int, int]:
        if not self.quotes:
            return {}
        return {
            phrase.head: number
            for number, phrase in enumerate(self._phrases, 1)
            if phrase.edges in ("usual", "stated") and phrase.kind != "event"
        }

    @cached_property
    def _people(self) -> set[int]:
        """Single persons, and whatever a tag says can speak, as the Gryphon can."""
        speaking = {self._attributes[x - 1].lemma for x in map(self.tagged, range(len(self.quotes))) if x}

        def is_person(number: int) -> bool:
            phrase, its = self._phrases[number - 1], self._attributes[number - 1]
            if its.family or phrase.modifier or its.number == "plural":
                return its.family in ("i", "he", "she")
            if (
                its.determiner in ("negative", "quantifier", "question")
                or self.parse.dep[phrase.head] == "attr"
            ):
                return False
            return its.category == "person" or its.lemma in speaking

        return set(filter(is_person, self._by_head.values()))

    @cached_property
    def _narrated(self) -> dict[int | None, tuple[list[int], list[int]]]:
        """The heads and numbers of the people who are spoken of in each frame."""
        frames: dict[int | None, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for head, person in sorted((self._phrases[person - 1].head, person) for person in self._people):
            index = self.innermost[head]
            heads, people = frames[None if index is None else self.turn_of[index].quotes[0]]
            heads.append(head)
            people.append(person)
        return frames

    def _frame(self, quote: Quote) -> int | None:
        """The first quotation of the turn around a nested one."""
        return None if quote.outer is None else self.turn_of[quote.outer].quotes[0]

    def _untagged(self, turn: Turn | None, start: int) -> int:
        tag = self.quotes[turn.quotes[-1]].tag if turn else None
        return max(start, tag.words.stop) if tag else start

    def _find_turns(self) -> list[Turn]:
        turns: list[Turn] = []
        latest: dict[int | None, Turn] = {}
        for index, quote in enumerate(self.quotes):
            around = None if quote.outer is None else self.quotes[quote.outer]
            turn = latest.get(frame := self._frame(quote))
            if turn and len(turn.quotes) < _LONGEST_TURN and (how := self._resumption(turn, index)):
                self.resumes[index] = (turn.quotes[-1], how)
                turn.quotes.append(index)
            else:
                start = self.quotes[turn.quotes[-1]].last + 1 if turn else around.first if around else 0
                if turn:
                    turn.after = range(start, quote.first)
                turn = latest[frame] = Turn([index], range(start, quote.first), previous=turn)
                turns.append(turn)
            turn.after = range(quote.last + 1, around.last + 1 if around else len(self.parse))
            self.turn_of.append(turn)
        return turns

    def _resumption(self, turn: Turn, index: int) -> Resumption | None:
        parse, quote, last = self.parse, self.quotes[index], self.quotes[turn.quotes[-1]]
        earlier = next(filter(None, map(self.tagged, turn.quotes[:-9:-1])), None)
        if self._differ(earlier, self.tagged(index)):
            return None
        if quote.split:
            return "split"
        if last.reopens:
            return "unclosed" if quote.first - last.last <= 2 else None
        if paragraph_of(parse, last.last) != paragraph_of(parse, quote.first):
            return None
        start = self._untagged(turn, last.last + 1)
        if self.has_paragraphs and (start < quote.first or last.tag or quote.first > last.last + 1):
            actor = self.actor(sentence_until(parse, start, quote.first))
            return None if not quote.tag and self._differ(earlier, actor) else "paragraph"
        # With no paragraphs to go by, a turn goes on after its tag, unless it has asked something.
        follows_tag = start == quote.first > last.last + 1 and not quote.tag
        asked = parse.word[last.last - 1] == "?" and len(turn.quotes) == 1
        return "paragraph" if follows_tag and not asked and parse.word[quote.first] in MARKS else None

    def _differ(self, one: int | None, other: int | None) -> bool:
        """Whether the words of two phrases show two people."""
        if one is None or other is None:
            return False
        first, second = self._attributes[one - 1], self._attributes[other - 1]
        if (first.family == "i") != (second.family == "i"):
            return True
        if {first.gender, second.gender} == {"male", "female"}:
            return True
        if first.name and second.name:
            return not set(first.name.words) & set(second.name.words)
        return not second.family and not first.family and first.lemma != second.lemma

    def _is_vocative(self, number: int, quote: Quote) -> bool:
        parse, phrase, its = self.parse, self._phrases[number - 1], self._attributes[number - 1]
        head = phrase.head
        named = phrase.kind == "name" and (
            number in self._people or (its.may_be_person and not parse.name_type[head])
        )
        # Any word has a capital at the start of a sentence, as "Aye" has.
        if parse.word[head - 1] in (*MARKS, *STOPS) and parse.lower[head] in self._written_words:
            named = False
        described = lexicon.title(its.lemma) or any(its.lemma in word_class(name) for name in _ADDRESSES)
        if not (named or described) or head >= quote.last or parse.word[head + 1] not in PUNCTUATION:
            return False
        first = head
        while first > quote.first + 1 and _is_in_address(parse, first - 1):
            first -= 1
        before, after = parse.word[first - 1], parse.word[head + 1]
        if parse.lower[first] == "my" and first == head - 1 and its.lemma in word_class("kin_nouns"):
            return False
        if before == ",":
            person_before = self.span_at(first - 2) in self._people and parse.tag[first - 2].startswith("NN")
            listed = parse.dep[head] == "conj" and parse.tag[parse.head[head]] == "NNP" and after == ","
            return not listed and not (person_before and parse.dep[head] == "appos")
        if before in (*MARKS, *STOPS, "--") or first == quote.first or parse.tag[first - 1] in ("UH", "CC"):
            subject = parse.dep[head] in (*SUBJECTS, "conj") and parse.tag[head + 2 : head + 3] != ["PRP"]
            following = parse.lower[head + 2] if head + 2 < len(parse) else ""
            return after == "," and following not in ("who", "whose", "whom", "the") and not subject
        return False


def _is_in_address(parse: Parse, word: int) -> bool:
    """As "my dear Mr." is, before a name."""
    if parse.lower[word] in word_class("address_modifiers"):
        return True
    return parse.word[word][0].isupper() and (
        parse.tag[word] == "NNP" or bool(lexicon.title(parse.lower[word]))
    )
