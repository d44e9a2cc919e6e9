"""The messages of a conversation as stretches of words, with the labels that the layout gives them.

Which labels are one person, and who "you" is, is for the rules.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.speech.letters import Letter, find_letters
from coref_logic.extraction.speech.marks import MARKS
from coref_logic.extraction.speech.quotations import Quote
from coref_logic.text.turns import Party, Turn

Place = Literal["from", "to", "cc", "greeting", "signature"]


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
    """By the layout of a conversation, the letters in a book, or the speakers that a corpus gives."""
    if parse.turns:
        return [_of_turn(parse, turn) for turn in parse.turns]
    if letters := find_letters(parse):
        narration = _narration(parse, quotes)
        return [_of_letter(parse, letter) for letter in letters if _is_narrated(parse, letter, narration)]
    characters = quoted_speakers(parse, quotes)
    runs = groupby(zip(parse.speaker, parse.sentences, strict=True), key=lambda pair: pair[0])
    return [
        Message(speaker, tuple(words for _, words in run))
        for speaker, run in runs
        if speaker and speaker not in characters
    ]


def credited(parse: Parse, quotes: Sequence[Quote]) -> Iterator[tuple[int, int, str]]:
    """Each quotation in a quoted letter or under a story's heading, with the word that names its owner."""
    letters = find_letters(parse)
    narration, firsts = _narration(parse, quotes if letters else ()), [quote.first for quote in quotes]
    for letter in letters:
        writer = letter.signature or letter.writer
        if not writer or _is_narrated(parse, letter, narration):
            continue
        within = range(bisect_left(firsts, letter.words.start), bisect_left(firsts, letter.words.stop))
        outermost = [index for index in within if quotes[index].outer is None]
        if _is_quoted(letter, narration) and not letter.is_told:
            yield from ((index, writer[-1], "letter") for index in outermost)
        elif letter.signature:  # Its reader has broken in, so only its end is sure.
            yield from ((index, writer[-1], "letter") for index in outermost[-1:])
        else:
            yield from ((index, writer[-1], "story") for index in outermost)


def quoted_speakers(parse: Parse, quotes: Sequence[Quote]) -> set[str]:
    """A corpus's speakers who speak in quotation marks, so that the rest of their sentences is narration."""
    if parse.turns:
        return set()
    touched = {s for q in quotes for s in range(parse.sentence[q.first], parse.sentence[q.last] + 1)}
    within = Counter(parse.speaker[sentence] for sentence in touched)
    counts = Counter(parse.speaker)
    return {speaker for speaker, count in counts.items() if speaker and 2 * within[speaker] > count}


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


def _of_letter(parse: Parse, letter: Letter) -> Message:
    writer = letter.writer or letter.signature
    places: dict[Place, range | None] = {
        "from": writer,
        "to": letter.reader,
        "greeting": letter.greeted,
        "signature": letter.signature if letter.writer else None,
    }
    labels = tuple(
        Label(place, " ".join(parse.word[name.start : name.stop]).title().replace(" .", "."), name[-1])
        for place, name in places.items()
        if name
    )
    return Message(labels[0].name, (letter.words,), labels, is_letter=True)


def _narration(parse: Parse, quotes: Sequence[Quote]) -> list[bool]:
    """Whether each word is outside all quotations."""
    outside = [True] * len(parse)
    for quote in quotes:
        outside[quote.first : quote.last + 1] = [False] * (quote.last + 1 - quote.first)
    return outside


def _is_quoted(letter: Letter, narration: Sequence[bool]) -> bool:
    return 10 * sum(narration[letter.words.start : letter.words.stop]) <= len(letter.words)


def _is_narrated(parse: Parse, letter: Letter, narration: Sequence[bool]) -> bool:
    """Whether its writer is the "I" outside its quotations. A heading may also name one who is told of."""
    if (
        letter.is_told
        or _is_quoted(letter, narration)
        or (letter.signature and parse.word[letter.words[-1]] in MARKS)
    ):
        return False
    words = Counter(parse.lower[word] for word in letter.words if narration[word])
    is_sent = letter.reader or letter.greeted or letter.signature
    return bool(is_sent or (letter.writer and 10 * words[parse.lower[letter.writer[-1]]] < words["i"]))
