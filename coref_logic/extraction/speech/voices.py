"""Who speaks each word to whom, as far as labels and tags say. The rules decide the rest."""

from collections import Counter
from dataclasses import dataclass

from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.speech.turns import Dialogue

NARRATOR = ""


@dataclass(frozen=True, slots=True)
class Voice:
    speaker: str
    addressee: str | None = None
    turn: int = 0
    quoted: bool = False
    speaker_word: int | None = None
    addressee_word: int | None = None
    labelled: bool = False
    """Whether a corpus gives the speaker of the quotation."""


def find_voices(dialogue: Dialogue) -> list[Voice]:
    """The voice of each word."""
    parse = dialogue.parse
    characters = _quoted_speakers(dialogue)
    voices = _labelled_voices(parse, characters)
    for index, quote in enumerate(dialogue.quotes):
        turn = dialogue.turn_of[index]
        if index == turn.quotes[0]:
            tags = (dialogue.quotes[each].tag for each in turn.quotes)
            subject = next((tag.subject for tag in tags if tag and tag.subject is not None), None)
            sentence = parse.sentence[min(quote.first + 1, quote.last)]
            label = parse.speaker[sentence]
            if label in characters and quote.outer is None:
                voice = Voice(label, parse.addressee[sentence], quote.first, True, subject, labelled=True)
            else:
                key = f"#{quote.first}" if subject is None else speaker_key(parse, subject, voices[subject])
                voice = Voice(key, None, quote.first, True, subject)
        else:
            voice = voices[dialogue.quotes[turn.quotes[0]].first]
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


def _labelled_voices(parse: Parse, characters: set[str]) -> list[Voice]:
    speakers = [NARRATOR if s is None or s in characters else s for s in parse.speaker]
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


def _quoted_speakers(dialogue: Dialogue) -> set[str]:
    """The given speakers who speak in quotation marks, so that the rest of their sentences is narration."""
    parse = dialogue.parse
    touched = {s for q in dialogue.quotes for s in range(parse.sentence[q.first], parse.sentence[q.last] + 1)}
    within = Counter(parse.speaker[sentence] for sentence in touched)
    return {
        speaker
        for speaker, count in Counter(parse.speaker).items()
        if speaker and 2 * within[speaker] > count
    }
