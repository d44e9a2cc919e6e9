"""Writes quotations, counted from 1, and voices as the facts that rules/facts/quotations.lp declares."""

from collections.abc import Callable, Iterable, Iterator

from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.speech.dialogue import Dialogue, speaker_key
from coref_logic.logic import Constant, Row, Signature, Value


def _rows(rows: Callable[[Dialogue, int], Iterable[Row]]) -> Callable[[Analysis], list[Row]]:
    """Facts whose first argument is a quotation."""
    return lambda a: [(index + 1, *row) for index in range(len(a.quotes)) for row in rows(a.dialogue, index)]


def _values(value: Callable[[Dialogue, int], Value | None]) -> Callable[[Analysis], list[Row]]:
    return _rows(lambda dialogue, index: [] if (each := value(dialogue, index)) is None else [(each,)])


def _previous(dialogue: Dialogue, index: int) -> Iterator[Row]:
    if (setting := dialogue.settings[index]).previous is not None:
        yield setting.previous + 1, len(setting.before)


def _runs_on(dialogue: Dialogue, index: int) -> Iterator[Row]:
    if how := dialogue.settings[index].runs_on:
        yield from ((previous, Constant(how)) for previous, _ in _previous(dialogue, index))


def _paragraphs_before(dialogue: Dialogue, index: int) -> int | None:
    return None if dialogue.settings[index].previous is None else dialogue.paragraphs_before(index)


def _faced(dialogue: Dialogue, index: int) -> int | None:
    actor = dialogue.actor(words := dialogue.sentence_before(index))
    return actor and dialogue.faced(words, actor)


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
    ("speech_tag", 2): _values(Dialogue.tagged),
    ("tag_verb", 2): _values(_verb),
    ("tag_addressee", 2): _values(Dialogue.told),
    ("quotation_label", 2): _labelled,
    ("vocative", 2): lambda a: [(index + 1, person) for index, person in a.dialogue.vocatives()],
    ("runs_on", 3): _rows(_runs_on),
    ("previous_quotation", 3): _rows(_previous),
    ("paragraphs_before", 2): _values(_paragraphs_before),
    ("acts_near", 3): _rows(lambda dialogue, n: ((x, Constant(place)) for x, place in dialogue.actors(n))),
    ("faced", 2): _values(_faced),
    ("person_near", 3): _rows(Dialogue.around),
    ("speaker_key", 2): _keys,
    ("opens_quotation", 2): lambda a: [(words.phrase, n) for words, found in a.lines.items() for n in found],
}
