"""The messages of a conversation as stretches of words, with the labels that the layout gives them.

Which labels are one person, and who "you" is, is for the rules.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.speech.quotations import Quote
from coref_logic.text.turns import Party, Turn

Place = Literal["from", "to", "cc", "greeting", "signature"]
_EVERYBODY = ("all", "channel", "everyone", "here")
_NO_PHRASES = ("compound", "nmod", "amod", "nummod", "punct", "det")
_MISTAKEN_TAGS = ("NN", "NNS", "NNP", "UH", "FW", "ADD", "XX")
_LONGEST_NAME = 4


@dataclass(frozen=True, slots=True)
class Label:
    place: Place
    name: str
    head: int
    address: str | None = None


@dataclass(frozen=True, slots=True)
class Message:
    speaker: str
    words: tuple[range, ...]
    labels: tuple[Label, ...] = ()
    quoted_by: int | None = None
    forwarded: bool = False
    is_letter: bool = False
    """Whether it stands in a book, so that its labels are names in the text like any others."""


def find_messages(parse: Parse, quotes: Sequence[Quote]) -> list[Message]:
    """By the layout of a raw text, or else by the speakers that a corpus gives."""
    if parse.turns:
        return [_of_turn(parse, turn) for turn in parse.turns]
    characters = quoted_speakers(parse, quotes)
    runs = groupby(zip(parse.speaker, parse.sentences, strict=True), key=lambda pair: pair[0])
    return [
        Message(speaker, tuple(words for _, words in run))
        for speaker, run in runs
        if speaker and speaker not in characters
    ]


def quoted_speakers(parse: Parse, quotes: Sequence[Quote]) -> set[str]:
    """A corpus's speakers who speak in quotation marks, so that the rest of their sentences is narration."""
    touched = {s for q in quotes for s in range(parse.sentence[q.first], parse.sentence[q.last] + 1)}
    within = Counter(parse.speaker[sentence] for sentence in touched)
    return {
        speaker
        for speaker, count in Counter(parse.speaker).items()
        if speaker and 2 * within[speaker] > count and not parse.turns
    }


def _of_turn(parse: Parse, turn: Turn) -> Message:
    places: dict[Place, Sequence[Party]] = {
        "from": [turn.speaker],
        "to": turn.to,
        "cc": turn.copied,
        "greeting": turn.greeted,
        "signature": [turn.signed] if turn.signed else [],
    }
    labels = (
        Label(place, party.name, word, party.address)
        for place, parties in places.items()
        for party in parties
        for word in (parse.words_in(party.label) if party.label else ())
        if parse.dep[word] == SPEAKER_LABEL
    )
    words = tuple(map(parse.words_in, turn.words))
    return Message(turn.speaker.name, words, tuple(labels), turn.quoted_by, turn.forwarded)


def with_handles_named(parse: Parse) -> Parse:
    """A copy in which "@ann", and a person's name that the parser missed, are people's names."""
    if not parse.turns:
        return parse
    copied = ("tag", "dep", "head", "name_type", "name_first")
    mended = replace(parse, **{column: list(getattr(parse, column)) for column in copied})
    for words in _handles(parse):
        head = words[-1]
        top = next(word for word in words[::-1] if parse.head[word] not in words or parse.head[word] == word)
        mended.head[head] = head if parse.head[top] == top else parse.head[top]
        mended.dep[head] = (
            "npadvmod"
            if parse.dep[top] in _NO_PHRASES and parse.word[words.start][0] == "@"
            else parse.dep[top]
        )
        for word in words:
            mended.tag[word], mended.name_type[word], mended.name_first[word] = "NNP", "PERSON", words.start
        for word in words[:-1]:
            mended.head[word], mended.dep[word] = head, "compound"
    return mended


def _handles(parse: Parse) -> Iterator[range]:
    names = {tuple(party.name.lower().split()) for turn in parse.turns for party in turn.parties}
    people = (lower for lower, type in zip(parse.lower, parse.name_type, strict=True) if type == "PERSON")
    known = {
        word
        for word in {*people} - PRONOUN_FAMILY.keys() - word_class("speaker_roles") - word_class("greetings")
        if len(word) > 2 and word[0].isalpha() and not (lexicon.noun_sense(word) or lexicon.title(word))
    }
    for word, written in enumerate(parse.word):
        if written[0] == "@" and written[1:2].isalpha() and written[1:].lower() not in _EVERYBODY:
            stop = parse.sentences[parse.sentence[word]].stop
            ends = range(min(word + _LONGEST_NAME, stop), word + 1, -1)
            spelt = (end for end in ends if (parse.lower[word][1:], *parse.lower[word + 1 : end]) in names)
            yield range(word, next(spelt, word + 1))
        elif parse.lower[word] in known and not parse.name_type[word] and parse.tag[word] in _MISTAKEN_TAGS:
            yield range(word, word + 1)
