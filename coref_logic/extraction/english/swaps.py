"""A text about other people: the genders swapped, and other names in place of its own."""

from collections.abc import Sequence
from functools import cache
from random import Random

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.attributes import Attributes
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS, Phrase

_DETERMINERS = ("his", "her")
PRONOUN_PAIRS = (_DETERMINERS, ("he", "she"), ("him", "her"), ("his", "hers"), ("himself", "herself"))
_PAIR_OF = {form: pair for pair in PRONOUN_PAIRS for form in pair}
_OPPOSITE: dict[lexicon.Gender | None, lexicon.Gender] = {"male": "female", "female": "male"}
_PLAIN_NOUNS = {"male": ("man", "men"), "female": ("woman", "women")}


def personal_names(parse: Parse, phrases: Sequence[Phrase], attributes: Sequence[Attributes]) -> list[range]:
    """The words of each person's name, without any title."""
    names = {}
    for phrase, own in zip(phrases, attributes, strict=True):
        if own.name and phrase.edges == "usual" and own.category == "person":
            first, last = own.name.extent
            first = next((word for word in range(first, last) if not lexicon.title(parse.lower[word])), last)
            names[phrase.head] = range(first, last + 1)
    return list(names.values())


def with_other_names(parse: Parse, names: Sequence[range], random: Random, *, swap: bool) -> list[str]:
    """The text's words with each given name drawn anew, from many languages; with `swap`, he for she too."""
    words = [_opposite(parse, word) for word in range(len(parse))] if swap else list(parse.word)
    drawn: dict[str, str] = {}
    for word in (word for name in names for word in name):
        if gender := lexicon.name_gender(name := parse.lower[word]):
            choices = lexicon.given_names(_OPPOSITE[gender] if swap else gender)
            words[word] = _cased(drawn.setdefault(name, random.choice(choices)), parse.word[word])
    return words


def pronoun_pair(parse: Parse, word: int) -> tuple[str, str] | None:
    """For a form of "he" or "she", that form of both."""
    lower = parse.lower[word]
    if lower in _DETERMINERS and parse.dep[word] == "poss":
        return _DETERMINERS
    return _PAIR_OF.get(lower)


def _opposite(parse: Parse, word: int) -> str:
    lower, tag = parse.lower[word], parse.tag[word]
    pair = pronoun_pair(parse, word)
    other = pair[lower == pair[0]] if pair else None
    if not other and tag.startswith("NN"):
        stem = lower.removesuffix(".")
        sense = None if tag in PROPER_TAGS else lexicon.noun_sense(parse.lemma[word])
        if stem in _counterparts():
            other = _counterparts()[stem] + lower[len(stem) :]
        elif stem.endswith("s") and stem[:-1] in _counterparts():
            other = _counterparts()[stem[:-1]] + "s"
        elif sense and sense.gender and sense.category == "person":
            other = _PLAIN_NOUNS[_OPPOSITE[sense.gender]][tag == "NNS"]
    return _cased(other, parse.word[word]) if other else parse.word[word]


@cache
def _counterparts() -> dict[str, str]:
    pairs = [pair.split("/") for pair in sorted(word_class("gender_pairs"), reverse=True)]
    return {word: other for male, female in pairs for word, other in ((male, female), (female, male))}


def _cased(word: str, like: str) -> str:
    return word.upper() if like.isupper() else word.capitalize() if like[0].isupper() else word
