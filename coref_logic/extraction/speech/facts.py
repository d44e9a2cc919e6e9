"""Writes quotations, counted from 1, and voices as the facts that rules/facts/quotations.lp declares."""

from collections.abc import Callable, Iterable, Iterator

from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.speech.quotations import paragraph_of
from coref_logic.extraction.speech.turns import Dialogue, Turn
from coref_logic.extraction.speech.voices import speaker_key
from coref_logic.logic import Constant, Row, Signature, Value

_PARAGRAPH_WORDS = 25


def _of_quotes(value: Callable[[Dialogue, int], Value | None]) -> Callable[[Analysis], list[Row]]:
    def write(analysis: Analysis) -> list[Row]:
        values = (value(analysis.dialogue, index) for index in range(len(analysis.quotes)))
        return [(number, each) for number, each in enumerate(values, 1) if each is not None]

    return write


def _of_turns(rows: Callable[[Dialogue, Turn], Iterable[Row]]) -> Callable[[Analysis], list[Row]]:
    """Facts about turns, each of which goes by its first quotation."""

    def write(analysis: Analysis) -> list[Row]:
        dialogue = analysis.dialogue
        return [(turn.quotes[0] + 1, *row) for turn in dialogue.turns for row in rows(dialogue, turn)]

    return write


def _previous(dialogue: Dialogue, turn: Turn) -> Iterator[Row]:
    if turn.previous:
        yield turn.previous.quotes[0] + 1, len(turn.before)


def _paragraphs_between(dialogue: Dialogue, turn: Turn) -> Iterator[Row]:
    if turn.previous:
        ends = [paragraph_of(dialogue.parse, word) for word in (turn.before.start - 1, turn.before.stop)]
        unmarked = not dialogue.has_paragraphs and len(dialogue.narration_before(turn)) > _PARAGRAPH_WORDS
        yield (max(ends[1] - ends[0] - 1, int(unmarked)),)


def _actors(dialogue: Dialogue, turn: Turn) -> Iterator[Row]:
    before, after = dialogue.sentence_before(turn), dialogue.sentence_after(turn)
    own = next(dialogue.paragraph_actors(turn), None)
    if own:
        yield own, Constant("before")
    elif actor := dialogue.actor(before):
        yield actor, Constant("above")
    if actor := dialogue.actor(after):
        yield actor, Constant("after" if dialogue.shares_paragraph(after, turn) else "below")


def _faced(dialogue: Dialogue, turn: Turn) -> Iterator[Row]:
    words = dialogue.sentence_before(turn)
    if (actor := dialogue.actor(words)) and (person := dialogue.faced(words, actor)):
        yield (person,)


def _verb(dialogue: Dialogue, index: int) -> str | None:
    tag = dialogue.quotes[index].tag
    return dialogue.parse.lemma[tag.verb] if tag else None


def _in_quotation(analysis: Analysis) -> list[Row]:
    indices = (analysis.dialogue.innermost[phrase.head] for phrase in analysis.phrases)
    return [(number, index + 1) for number, index in enumerate(indices, 1) if index is not None]


def _keys(analysis: Analysis) -> list[Row]:
    people = (
        (number, phrase.head)
        for number, (phrase, its) in enumerate(zip(analysis.phrases, analysis.attributes, strict=True), 1)
        if its.may_be_person or its.family or its.name or its.category in (None, "animal", "group")
    )
    tagged = {
        x: analysis.phrases[x - 1].head
        for x in map(analysis.dialogue.tagged, range(len(analysis.quotes)))
        if x
    }
    return [
        (number, speaker_key(analysis.parse, head, analysis.voices[number - 1]))
        for number, head in ({**dict(people), **tagged} if analysis.quotes else {}).items()
    ]


def _labelled(analysis: Analysis) -> list[Row]:
    voices = (analysis.word_voices[quote.first] for quote in analysis.quotes)
    return [(number, voice.speaker) for number, voice in enumerate(voices, 1) if voice.labelled]


QUOTATION_WRITERS: dict[Signature, Callable[[Analysis], list[Row]]] = {
    ("quotation", 3): lambda a: [(number, q.first, q.last) for number, q in enumerate(a.quotes, 1)],
    ("in_quotation", 2): _in_quotation,
    ("nested_in", 2): lambda a: [(n, q.outer + 1) for n, q in enumerate(a.quotes, 1) if q.outer is not None],
    ("speech_tag", 2): _of_quotes(Dialogue.tagged),
    ("tag_verb", 2): _of_quotes(_verb),
    ("tag_addressee", 2): _of_quotes(Dialogue.told),
    ("quotation_label", 2): _labelled,
    ("vocative", 2): lambda a: [(index + 1, person) for index, person in a.dialogue.vocatives()],
    ("resumes", 3): lambda a: [(q + 1, p + 1, Constant(how)) for q, (p, how) in a.dialogue.resumes.items()],
    ("in_turn", 2): _of_quotes(lambda dialogue, index: dialogue.turn_of[index].quotes[0] + 1),
    ("previous_turn", 3): _of_turns(_previous),
    ("paragraphs_before", 2): _of_turns(_paragraphs_between),
    ("actor", 3): _of_turns(_actors),
    ("faced", 2): _of_turns(_faced),
    ("nearby_person", 3): _of_turns(Dialogue.around),
    ("speaker_key", 2): _keys,
    ("opens_quotation", 2): lambda a: [(words.phrase, n) for words, found in a.lines.items() for n in found],
}
