"""What the page shows of speech: which quotations run on, the people in the narration, and labels and tags.

Which quotations make one turn, and who speaks them to whom, is for the rules.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from coref_logic.extraction.english.attributes import Attributes
from coref_logic.extraction.english.clauses import SUBJECTS, is_oath
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.spans.phrases import Phrase
from coref_logic.extraction.speech.marks import MARKS, STOPS
from coref_logic.extraction.speech.messages import find_messages, quoted_speakers
from coref_logic.extraction.speech.quotations import Quote, paragraph_of, sentence_from, sentence_until
from coref_logic.extraction.speech.tags import hearers
from coref_logic.extraction.speech.vocatives import is_form_of_address, is_hailed, is_set_off

NARRATOR = ""
RunsOn = Literal["split", "paragraph", "unclosed"]
PEOPLE_BEFORE, PEOPLE_AFTER = 16, 4
_LONGEST_RUN = 300  # quotations; rules join each of them with what any other says
_PARAGRAPH_WORDS = 25
_MAIN_CLAUSE = ("ROOT", "conj", "ccomp", "parataxis", "dep")


@dataclass(slots=True)
class Setting:
    """A quotation's place among those of its frame: the narration, or the speech that it is nested in."""

    previous: int | None
    runs_on: RunsOn | None
    """How it goes on from the previous one, if nothing on the page divides them."""
    run: list[int]
    """The quotations that go on from each other so."""
    before: range
    """The words since the previous one, or the start of the frame."""
    after: range


@dataclass(frozen=True, slots=True)
class Voice:
    """Who says a word to whom, as far as labels and tags go."""

    speaker: str
    addressee: str | None = None
    turn: int = 0
    quoted: bool = False
    speaker_word: int | None = None
    addressee_word: int | None = None
    labelled: bool = False
    """Whether a corpus gives the speaker of the quotation."""


class Dialogue:
    """People are span numbers, quotations are indices of `quotes`, and messages of `messages`."""

    def __init__(
        self, parse: Parse, quotes: list[Quote], phrases: Sequence[Phrase], attributes: Sequence[Attributes]
    ) -> None:
        self.parse, self.quotes, self._phrases, self._attributes = parse, quotes, phrases, attributes
        self.innermost: list[int | None] = [None] * len(parse)
        for index, quote in enumerate(quotes):
            self.innermost[quote.first : quote.last + 1] = [index] * (quote.last + 1 - quote.first)
        self.messages = find_messages(parse, quotes)
        self.message_at: list[int | None] = [None] * len(parse)
        for index, message in enumerate(self.messages):
            for words in message.words:
                self.message_at[words.start : words.stop] = [index] * len(words)
        self.settings: list[Setting] = []
        self._find_settings()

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

    def sentence_before(self, index: int) -> range:
        words = self._narration_before(index)
        return sentence_until(self.parse, words.start, words.stop)

    def paragraphs_before(self, index: int) -> int:
        """In a text with no paragraphs, a long stretch of narration counts as one."""
        words = self.settings[index].before
        above, own = (paragraph_of(self.parse, word) for word in (words.start - 1, words.stop))
        is_long = not self.has_paragraphs and len(self._narration_before(index)) > _PARAGRAPH_WORDS
        return max(own - above - 1, int(is_long))

    def actors(self, index: int) -> Iterator[tuple[int, str]]:
        """The last to act before a quotation, in its paragraph or else above it, and the first after it."""
        parse, quote, after = self.parse, self.quotes[index], self.settings[index].after
        start, words = self._narration_before(index).start, self.sentence_before(index)
        while words and paragraph_of(parse, words[-1]) == paragraph_of(parse, quote.first):
            if actor := self.actor(words):
                yield actor, "before"
                break
            words = sentence_until(parse, start, words.start) if self.has_paragraphs else range(0)
        else:
            if actor := self.actor(self.sentence_before(index)):
                yield actor, "above"
        words = sentence_from(parse, self._untagged(index, after.start), after.stop)
        leads_on = words and words.stop == after.stop < len(parse) and parse.word[words[-1]] in (",", ":")
        if not leads_on and (actor := self.actor(words)):
            is_beside = paragraph_of(parse, words.start) == paragraph_of(parse, quote.last)
            yield actor, "after" if is_beside else "below"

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

    def around(self, index: int) -> Iterator[tuple[int, int]]:
        """The nearest people in the narration, each with its rank: negative before the quotation."""
        first = self.quotes[index]
        heads, people = self._narrated[self._frame(first.outer)]
        at = bisect_left(heads, first.first)
        for place in range(max(at - PEOPLE_BEFORE, 0), min(at + PEOPLE_AFTER, len(people))):
            yield people[place], place - at + (place >= at)

    def vocatives(self) -> Iterator[tuple[int, int]]:
        """Each quotation with those whom it calls by a name or a word such as "mother"."""
        for number in self._by_head.values():
            index = self.innermost[self._phrases[number - 1].head]
            if index is not None and not is_oath(self.parse, self._phrases[number - 1].head):
                quote = self.quotes[index]
                if self._is_vocative(number, range(quote.first, quote.last + 1)):
                    yield index, number

    def calls(self) -> Iterator[int]:
        """Likewise in messages, where a speaker may also be called Jesus."""
        parse = self.parse
        speakers = {word for message in self.messages for word in message.speaker.lower().split()}
        for head, number in self._by_head.items():
            swears = is_oath(parse, head) and parse.lower[head] not in speakers
            said = parse.sentence_of(head)
            if (
                self.message_at[head] is not None
                and not swears
                and self._is_vocative(number, said, typed=True)
            ):
                yield number

    @cached_property
    def has_paragraphs(self) -> bool:
        return self.parse.paragraph[-1] > 0

    @cached_property
    def _written_words(self) -> set[str]:
        return set(self.parse.word)

    @cached_property
    def _by_head(self) -> dict[int, int]:
        if not (self.quotes or self.messages):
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
            heads, people = frames[self._frame(self.innermost[head])]
            heads.append(head)
            people.append(person)
        return frames

    def _frame(self, outer: int | None) -> int | None:
        """What is said in one run of quotations has one frame, which goes by the first of them."""
        return None if outer is None else self.settings[outer].run[0]

    def _narration_before(self, index: int) -> range:
        """The words between a quotation and the one before, less their tags."""
        quote, setting = self.quotes[index], self.settings[index]
        stop = min(quote.first, quote.tag.words.start) if quote.tag else quote.first
        return range(self._untagged(setting.previous, setting.before.start), stop)

    def _untagged(self, index: int | None, start: int) -> int:
        tag = None if index is None else self.quotes[index].tag
        return max(start, tag.words.stop) if tag else start

    def _find_settings(self) -> None:
        latest: dict[int | None, int] = {}
        for index, quote in enumerate(self.quotes):
            around = None if quote.outer is None else self.quotes[quote.outer]
            previous, how, run = latest.get(frame := self._frame(quote.outer)), None, []
            before = range(around.first if around else 0, quote.first)
            if previous is not None:
                before = self.settings[previous].after = range(self.quotes[previous].last + 1, quote.first)
                if how := self._runs_on(previous, quote):
                    run = self.settings[previous].run
            run.append(index)
            after = range(quote.last + 1, around.last + 1 if around else len(self.parse))
            self.settings.append(Setting(previous, how, run, before, after))
            latest[frame] = index

    def _runs_on(self, previous: int, quote: Quote) -> RunsOn | None:
        parse, last, run = self.parse, self.quotes[previous], self.settings[previous].run
        if len(run) >= _LONGEST_RUN:
            return None
        if quote.split:
            return "split"
        if last.reopens:
            return "unclosed" if quote.first - last.last <= 2 else None
        if paragraph_of(parse, last.last) != paragraph_of(parse, quote.first):
            return None
        if self.has_paragraphs and (last.tag or quote.first > last.last + 1):
            return "paragraph"
        # With no paragraphs to go by, speech goes on after its tag, unless it has asked something.
        follows_tag = self._untagged(previous, last.last + 1) == quote.first > last.last + 1 and not quote.tag
        asked = parse.word[last.last - 1] == "?" and len(run) == 1
        return "paragraph" if follows_tag and not asked and parse.word[quote.first] in MARKS else None

    def _is_vocative(self, number: int, said: range, *, typed: bool = False) -> bool:
        parse, phrase, its = self.parse, self._phrases[number - 1], self._attributes[number - 1]
        head = phrase.head
        named = phrase.kind == "name" and (
            number in self._people or (its.may_be_person and (typed or not parse.name_type[head]))
        )
        if typed and named and is_hailed(parse, head, said):
            return True
        # Any word has a capital at the start of a sentence, as "Aye" has.
        if parse.word[head - 1] in (*MARKS, *STOPS) and parse.lower[head] in self._written_words:
            named = typed and named and parse.name_type[head] == "PERSON"
        return (named or is_form_of_address(its)) and is_set_off(
            parse, head, said, lambda word: self.span_at(word) in self._people
        )


def find_voices(dialogue: Dialogue) -> list[Voice]:
    """The voice of each word. A quotation has that of its run's last tag so far, or else of its first."""
    parse, quotes = dialogue.parse, dialogue.quotes
    characters = quoted_speakers(parse, quotes)
    voices = _labelled_voices(dialogue)
    for index, (quote, setting) in enumerate(zip(quotes, dialogue.settings, strict=True)):
        opening = quotes[setting.run[0]]
        tags = (quotes[each].tag for each in (setting.run if quote is opening else [index]))
        subject = next((tag.subject for tag in tags if tag and tag.subject is not None), None)
        sentence = parse.sentence[min(quote.first + 1, quote.last)]
        if setting.runs_on and setting.previous is not None and subject is None:
            voice = voices[quotes[setting.previous].first]
        elif (label := parse.speaker[sentence]) in characters and quote.outer is None:
            voice = Voice(label, parse.addressee[sentence], opening.first, True, subject, labelled=True)
        else:
            key = f"#{quote.first}" if subject is None else speaker_key(parse, subject, voices[subject])
            voice = Voice(key, None, opening.first, True, subject)
        voices[quote.first : quote.last + 1] = [voice] * (quote.last + 1 - quote.first)
    return voices


def speaker_key(parse: Parse, word: int, voice: Voice) -> str:
    """The string that stands for the person whom this word, said in that voice, names."""
    if parse.lower[word] in ("i", "me", "my", "myself"):
        return voice.speaker
    if parse.tag[word] != "NNP":
        return f"#{word}"
    first = min([word, *(child for child in parse.children[word] if parse.dep[child] == "compound")])
    return " ".join(parse.lower[first : word + 1])


def _labelled_voices(dialogue: Dialogue) -> list[Voice]:
    parse = dialogue.parse
    # A label is in no message, and is its own bearer's.
    speakers = [speaker if speaker and parse.turns else NARRATOR for speaker in parse.speaker]
    for sentence, words in enumerate(parse.sentences):
        if (index := dialogue.message_at[words.start]) is not None:
            speakers[sentence] = dialogue.messages[index].speaker
    labels = {
        parse.speaker[parse.sentence[w]]: w
        for w in reversed(range(len(parse)))
        if parse.dep[w] == SPEAKER_LABEL
    }
    turns = [i for i, speaker in enumerate(speakers) if i == 0 or speaker != speakers[i - 1]]
    voices: list[Voice] = []
    for number, (start, end) in enumerate(zip(turns, [*turns[1:], len(speakers)], strict=False)):
        speaker = speakers[start]
        neighbours = [speakers[turns[n]] for n in (number - 1, number + 1) if 0 <= n < len(turns)]
        other = next((s for s in neighbours if s != NARRATOR), None) if speaker != NARRATOR else None
        for sentence in range(start, end):
            addressee = parse.addressee[sentence] or other
            turn = parse.sentences[start][0] if speaker != NARRATOR else -1
            voice = Voice(
                speaker, addressee, turn, False, labels.get(speaker), labels.get(addressee or NARRATOR)
            )
            voices.extend([voice] * len(parse.sentences[sentence]))
    return voices
