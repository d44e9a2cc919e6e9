"""Adds to a parse the names that a conversation's layout shows, which the parser never sees."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from coref_logic.document import Document
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.text.prose import Prose
from coref_logic.text.turns import Party

_WORD = re.compile(r",|[^\s,>]+")
_COPIED = ("word", "start", "end", "spaced", "lemma", "tag", "dep", "name_type")


def with_labels(parses: Sequence[Parse], jobs: Sequence[tuple[Document, Prose | None]]) -> list[Parse]:
    """Each party's label is a name, and a sentence by itself whose speaker is that party."""
    return [_labelled(parse, d.text, prose) for parse, (d, prose) in zip(parses, jobs, strict=True)]


def _labelled(parse: Parse, text: str, prose: Prose | None) -> Parse:
    if not (turns := prose and prose.turns):
        return parse
    waiting = sorted(((p.label, p) for turn in turns for p in turn.parties if p.label), key=lambda x: x[0])[
        ::-1
    ]
    stretches = sorted(((span, turn) for turn in turns for span in turn.words), key=lambda x: x[0])
    labelled = Parse(turns=turns)
    labelled.stored = parse.stored
    for number, words in enumerate(parse.sentences):
        start, paragraph = parse.start[words[0]], parse.paragraph[number]
        while waiting and waiting[-1][0][0] < start:
            _add_label(labelled, text, waiting.pop()[1], paragraph)
        at = bisect_right(stretches, start, key=lambda x: x[0][0]) - 1
        to = stretches[at][1].to if at >= 0 and parse.speaker[number] else ()
        _copy(parse, words, labelled)
        _end_sentence(labelled, paragraph, parse.speaker[number], to[0].name if len(to) == 1 else None)
    for _, party in reversed(waiting):
        _add_label(labelled, text, party, labelled.paragraph[-1] if labelled.paragraph else 0)
    return labelled


def _copy(parse: Parse, words: range, to: Parse) -> None:
    shift = len(to) - words.start
    for column in _COPIED:
        getattr(to, column).extend(getattr(parse, column)[words.start : words.stop])
    to.head += (parse.head[word] + shift for word in words)
    to.name_first += (parse.name_first[word] + shift if parse.name_first[word] >= 0 else -1 for word in words)


def _add_label(parse: Parse, text: str, party: Party, paragraph: int) -> None:
    assert party.label
    words = list(_WORD.finditer(text, *party.label))
    # The head is the surname, which may stand before a comma.
    first = len(parse)
    head = first + next((n for n, word in enumerate(words) if word[0] == ","), len(words)) - 1
    for index, word in enumerate(words, first):
        is_comma, is_mixed = word[0] == ",", not (word[0].islower() or word[0].isupper())
        parse.word.append(word[0] if is_mixed else word[0].title())
        parse.start.append(word.start())
        parse.end.append(word.end())
        parse.spaced.append(not text.startswith(",", word.end()))
        parse.lemma.append(word[0].lower())
        parse.tag.append("," if is_comma else "NNP")
        parse.dep.append(SPEAKER_LABEL if index == head else "punct" if is_comma else "compound")
        parse.head.append(head)
        parse.name_type.append("PERSON")
        parse.name_first.append(first)
    _end_sentence(parse, paragraph, party.name, None)


def _end_sentence(parse: Parse, paragraph: int, speaker: str | None, addressee: str | None) -> None:
    parse.sentence += [len(parse.paragraph)] * (len(parse) - len(parse.sentence))
    parse.paragraph.append(paragraph)
    parse.speaker.append(speaker)
    parse.addressee.append(addressee)
