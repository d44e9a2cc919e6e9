"""The clean view of an English text. It protects other languages, where "he" may be no pronoun.

To leave English unresolved is the worse error, and a classifier alone takes many short English
sentences for foreign. So three things must agree: words that our lists lack, the classifier, and a
function word or letter of the language that it names. The first also spares loading the classifier.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from coref_logic.document import Document, Markup, Span
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY, words_of
from coref_logic.text.prose import Prose, clean_view, joined_lines, line_at
from coref_logic.text.turns import Wording

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_NUMBERED = words_of(
    """no nos nr fig figs eq eqs tab ch chap sec sect art para pt pp vol vols ed ver rev ref ex app op rm apt
    ext tel ca approx vs rs jan feb mar apr jun jul aug sep sept oct nov dec"""
)
# The word lists hold nouns and names. These are the other words that compounds are often made of.
_IN_COMPOUNDS = words_of(
    """so ill all self non ex anti semi co mid of to the and by on off up out over under new big hot wide
    happy twenty like made built born bred held worn fed led paid run"""
)
_TOPICS = words_of("abstract communication event state substance time")
_SAMPLE = 3000
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]++")
_ADDRESS = re.compile(r"(?<!\S)[^\s_/@=<>]*+[_/@=<>]\S*+")
_NAME = re.compile(r"(?<=[\w,] )(?>(?:(?:de|la|da|di|van|von|der) )*)[A-ZÀ-ÖØ-Þ][a-zß-ÿ]\w*+")
_SENTENCE = re.compile(r"[^.!?\"“”]++")
_FALSE_FRIEND = re.compile(r"\b(?:he|her|hers|him|his|it|its)\b", re.IGNORECASE)
_ONLY_ENGLISH = words_of(
    """the and that with this she they his him their them you your from which were would what who been there
    have its not but when said"""
)
# The word lists hold nouns, and so many verbs and adjectives. These are the commonest other words.
_NO_NOUNS = words_of(
    """a an as at be by do go if in is no of on or so to up am are was has had did does got for oh ok yes too
    very into than then how why where again never always also could should about after because these those
    some any all ate became began bought brought came died drove gave heard held kept knew lost made met
    paid ran sang sat seen sent slept sold stood told took went wrote don didn"""
)
_LEAST_ODDS = 2
"""How much likelier than English another language must be."""


def prose_of(document: Document) -> Prose | None:
    """None for a document that comes divided into words."""
    return to_prose(document.text, document.markup) if document.sentences is None else None


def to_prose(text: str, markup: Markup | None) -> Prose:
    """What is in another language is protected, as code is."""
    prose = clean_view(text, markup, ENGLISH)
    if looks_english("\n".join(paragraph.text for paragraph in prose.paragraphs)):
        foreign = [each.original(*span) for each in prose.paragraphs for span in foreign_sentences(each.text)]
    else:  # A translation may stand beside it.
        others = [each for each in prose.paragraphs if not is_plainly_english(each.text)]
        foreign = [each.original(0, len(each.text)) for each in others]
    if not foreign:
        return prose
    doubt = (
        f"has text that is not English, first on line {line_at(text, foreign[0][0])}; "
        "the rules know no other language, so that text is left as it is"
    )
    return replace(
        prose, protected=tuple(sorted([*prose.protected, *foreign])), doubts=(*prose.doubts, doubt)
    )


def unwrapped(text: str) -> str:
    return joined_lines(text, _is_word)


def _is_word(word: str) -> bool:
    return word in _IN_COMPOUNDS or _has_noun_stem(word, "s d n ed ing")


def _has_noun_stem(word: str, endings: str) -> bool:
    stems = {word, *map(word.removesuffix, endings.split())}
    # Nearly any two letters are a symbol or an abbreviation in WordNet.
    return any(len(stem) > 2 and lexicon.noun_sense(stem) for stem in stems)


def _is_personal(name: str) -> bool:
    first = name.split()[0]
    sense = lexicon.noun_sense(first)
    return lexicon.is_given_name(first) or bool(lexicon.title(first) or (sense and sense.may_be_person))


def _is_topic(name: str) -> bool:
    first, *_, last = name.lower().split() * 2
    sense = lexicon.noun_sense(last.removesuffix("s"))
    return bool(sense and sense.category in _TOPICS and _is_word(first))


ENGLISH = Wording(
    _is_personal, _is_topic, lexicon.is_given_name, _is_word, lambda word: word.lower() in _NUMBERED
)


def is_plainly_english(text: str) -> bool:
    words = _WORD.findall(text.lower())
    return sum(word in _ONLY_ENGLISH for word in words) > len(words) / 10


def looks_english(text: str, *, least_unknown: int = 1) -> bool:
    """False only on good evidence: a list of names or a telegram passes."""
    middle = max(_SAMPLE, len(text) // 2)
    # Names come from every language.
    sample = _NAME.sub("", _ADDRESS.sub("", f"{text[:_SAMPLE]} {text[middle : middle + _SAMPLE]}"))
    if is_plainly_english(sample):
        return True
    words = list(dict.fromkeys(_WORD.findall(sample)))
    common = [word.lower() for word in words if not word.istitle()]
    unknown = [word for word in common if not _is_known(word)]
    if len(unknown) < max(least_unknown, len(common) / 3):
        return True
    ranked = _classifier().rank(" ".join(words))
    english = dict(ranked)["en"]
    likely = [language for language, chance in ranked[:3] if chance > _LEAST_ODDS * english]
    accents = sum(not letter.isascii() for letter in "".join(unknown))
    if likely and len(unknown) + accents >= (4 if accents else max(12, 0.7 * len(common))):
        return False
    strange = {word.lower() for word in words if not _is_known(word.lower())}
    return not any(strange & _function_words(language) for language in likely)


def foreign_sentences(paragraph: str) -> Iterator[Span]:
    """Those in an English text that have a word which is spelt as one of its pronouns."""
    for sentence in _SENTENCE.finditer(paragraph):
        if _FALSE_FRIEND.search(sentence[0]) and not looks_english(sentence[0], least_unknown=3):
            yield sentence.span()


def _function_words(language: str) -> set[str]:
    from spacy.util import get_lang_class

    try:
        return get_lang_class({"no": "nb"}.get(language, language)).Defaults.stop_words
    except ImportError:  # spaCy knows fewer languages.
        return set()


def _is_known(word: str) -> bool:
    if word in _ONLY_ENGLISH or word in _NO_NOUNS or word in PRONOUN_FAMILY:
        return True
    # The lists ignore accents, and would take Danish "går" for a fish.
    return word.replace("é", "").isascii() and _has_noun_stem(word, "s es d ed ing ly")


@cache
def _classifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
