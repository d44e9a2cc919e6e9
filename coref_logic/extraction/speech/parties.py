"""Mends the parse of the names that the parser is worst at: handles, and those above and below letters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.letters import find_letters

_EVERYBODY = ("all", "channel", "everyone", "here")
_NO_PHRASES = ("compound", "nmod", "amod", "nummod", "punct", "det")
_MISTAKEN_TAGS = ("NN", "NNS", "NNP", "UH", "FW", "ADD", "XX")
_LONGEST_NAME = 4


def with_parties_named(parse: Parse) -> Parse:
    """A copy in which each is a person's name, and a phrase of its own."""
    letters = [name for letter in find_letters(parse) for name in letter.names]
    if not (names := list(dict.fromkeys(_handles(parse) if parse.turns else letters))):
        return parse
    copied = ("tag", "dep", "head", "name_type", "name_first")
    columns: dict[str, Any] = {column: list(getattr(parse, column)) for column in copied}
    mended = _unbroken(replace(parse, **columns), names)
    for name in names:
        head = name[-1]
        words = name[parse.lower[name.start] == "the" and len(name) > 1 :]
        top = _highest(mended, words)
        is_apart = bool(letters) or parse.word[name.start][0] == "@"
        mended.head[head] = head if mended.head[top] == top else mended.head[top]
        mended.dep[head] = "npadvmod" if is_apart and mended.dep[top] in _NO_PHRASES else mended.dep[top]
        for word in words:
            mended.tag[word], mended.name_type[word], mended.name_first[word] = "NNP", "PERSON", words.start
            for child in parse.children[word] if letters else ():
                if child not in name and mended.head[child] == word and parse.tag[child] != "POS":
                    mended.head[child], mended.dep[child] = head, "parataxis"
        for word in words[:-1]:
            mended.head[word], mended.dep[word] = head, "compound"
    return mended


def _unbroken(parse: Parse, names: Sequence[range]) -> Parse:
    """The parser often ends a sentence at the full stop of "MR." or of an initial."""
    inside = {word for name in names for word in name[1:]}
    kept, numbers, root = list[int](), list[int](), 0
    for number, words in enumerate(parse.sentences):
        own = _highest(parse, words)
        if words.start in inside:
            parse.head[own], parse.dep[own] = root, "parataxis"
        else:
            kept.append(number)
            root = own
        numbers += [len(kept) - 1] * len(words)
    return replace(
        parse,
        sentence=numbers,
        paragraph=[parse.paragraph[number] for number in kept],
        speaker=[parse.speaker[number] for number in kept],
        addressee=[parse.addressee[number] for number in kept],
    )


def _highest(parse: Parse, words: range) -> int:
    """The one of them that is nearest to the root, on the way up from the last."""
    return [words[-1], *(word for word in parse.above(words[-1]) if word in words)][-1]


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
            stop = parse.sentence_of(word).stop
            ends = range(min(word + _LONGEST_NAME, stop), word + 1, -1)
            spelt = (end for end in ends if (parse.lower[word][1:], *parse.lower[word + 1 : end]) in names)
            yield range(word, next(spelt, word + 1))
        elif parse.lower[word] in known and not parse.name_type[word] and parse.tag[word] in _MISTAKEN_TAGS:
            yield range(word, word + 1)
