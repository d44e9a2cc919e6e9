"""Writes the facts that rules/facts/quotations.lp and messages.lp declare. Both are counted from 1."""

from collections.abc import Callable, Iterable, Iterator

from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.handles import forms_of, key_of, stands_in
from coref_logic.extraction.speech.dialogue import Dialogue, speaker_key
from coref_logic.extraction.speech.messages import Label, Message, credited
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


def _credited(analysis: Analysis) -> list[Row]:
    found = credited(analysis.parse, analysis.quotes)
    return [(n + 1, x, Constant(kind)) for n, head, kind in found if (x := analysis.dialogue.span_at(head))]


def _in_message(analysis: Analysis) -> dict[int, int]:
    indices = (analysis.dialogue.message_at[phrase.head] for phrase in analysis.phrases)
    return {number: index + 1 for number, index in enumerate(indices, 1) if index is not None}


def _in_question(analysis: Analysis) -> list[Row]:
    parse = analysis.parse
    asking = {parse.sentence[word] for word, written in enumerate(parse.word) if written[0] == "?"}
    return [(m,) for m in _in_message(analysis) if parse.sentence[analysis.phrases[m - 1].head] in asking]


def _labels(analysis: Analysis) -> Iterator[tuple[int, int, Label]]:
    """Each after the numbers of its span and its message."""
    for number, message in enumerate(analysis.dialogue.messages, 1):
        for label in message.labels:
            if span := analysis.dialogue.span_at(label.head):
                yield span, number, label


def _written_names(analysis: Analysis) -> dict[int, str]:
    described = ((number, analysis.attributes[number - 1]) for number in _in_message(analysis))
    names = {m: analysis.words(its.name.extent) for m, its in described if its.name and its.may_be_person}
    return names | {span: label.name for span, _, label in _labels(analysis)}


def _names(rows: Callable[[str], Iterable[Row]]) -> Callable[[Analysis], list[Row]]:
    """Facts whose first argument is the spelling of a name."""

    def write(analysis: Analysis) -> list[Row]:
        names = {
            *_written_names(analysis).values(),
            *(message.speaker for message in analysis.dialogue.messages),
        }
        return [(name, *row) for name in sorted(names) for row in dict.fromkeys(rows(name))]

    return write


def _messages(rows: Callable[[Message], Iterable[Row]]) -> Callable[[Analysis], list[Row]]:
    """Facts whose first argument is a message."""
    return lambda a: [(n, *row) for n, message in enumerate(a.dialogue.messages, 1) for row in rows(message)]


SPEECH_WRITERS: dict[Signature, Callable[[Analysis], list[Row]]] = {
    ("quotation", 3): lambda a: [(number, q.first, q.last) for number, q in enumerate(a.quotes, 1)],
    ("in_quotation", 2): _in_quotation,
    ("nested_in", 2): lambda a: [(n, q.outer + 1) for n, q in enumerate(a.quotes, 1) if q.outer is not None],
    ("speech_tag", 2): _values(Dialogue.tagged),
    ("tag_verb", 2): _values(_verb),
    ("tag_addressee", 2): _values(Dialogue.told),
    ("quotation_label", 2): _labelled,
    ("credited_to", 3): _credited,
    ("vocative", 2): lambda a: [(index + 1, person) for index, person in a.dialogue.vocatives()],
    ("runs_on", 3): _rows(_runs_on),
    ("previous_quotation", 3): _rows(_previous),
    ("paragraphs_before", 2): _values(_paragraphs_before),
    ("acts_near", 3): _rows(lambda dialogue, n: ((x, Constant(place)) for x, place in dialogue.actors(n))),
    ("faced", 2): _values(_faced),
    ("person_near", 3): _rows(Dialogue.around),
    ("speaker_key", 2): _keys,
    ("opens_quotation", 2): lambda a: [(words.phrase, n) for words, found in a.lines.items() for n in found],
    ("message", 2): _messages(lambda message: [(message.speaker,)]),
    ("quoted_in", 2): _messages(lambda m: [] if m.quoted_by is None else [(m.quoted_by + 1,)]),
    ("forwarded", 1): _messages(lambda message: [()] * message.forwarded),
    ("letter", 1): _messages(lambda message: [()] * message.is_letter),
    ("in_message", 2): lambda a: list(_in_message(a).items()),
    ("message_label", 3): lambda a: [(span, n, Constant(label.place)) for span, n, label in _labels(a)],
    ("calls_hearer", 1): lambda a: [(number,) for number in a.dialogue.calls()],
    ("in_question", 1): _in_question,
    ("written_name", 2): lambda a: list(_written_names(a).items()),
    ("has_address", 2): lambda a: sorted({(x.name, x.address) for _, _, x in _labels(a) if x.address}),
    ("stand_in_name", 1): _names(lambda name: [()] * stands_in(name)),
    ("name_key", 2): _names(lambda name: [(key,)] if (key := key_of(name)) else []),
    ("name_form", 2): _names(lambda name: [(form,) for form in forms_of(name)]),
}
