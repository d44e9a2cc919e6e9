"""Tells text that is in another language, where "he" and "her" may be no pronouns.

To leave English unresolved is the worse error, and a classifier alone takes many short English
sentences for foreign. So three things must agree: words that our lists lack, the classifier, and a
function word or letter of the language that it names. The first also spares loading the classifier.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from coref_logic.document import Span
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_SAMPLE = 3000
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]++")
_ADDRESS = re.compile(r"(?<!\S)[^\s_/@=<>]*+[_/@=<>]\S*+")
_NAME = re.compile(r"(?<=[\w,] )(?>(?:(?:de|la|da|di|van|von|der) )*)[A-ZÀ-ÖØ-Þ][a-zß-ÿ]\w*+")
_SENTENCE = re.compile(r"[^.!?\"“”]++")
_FALSE_FRIEND = re.compile(r"\b(?:he|her|hers|him|his|it|its)\b", re.IGNORECASE)
_ONLY_ENGLISH = frozenset(
    """the and that with this she they his him their them you your from which were would what who been there
    have its not but when said""".split()  # noqa: SIM905
)
# The word lists hold nouns, and so many verbs and adjectives. These are the commonest other words.
_NO_NOUNS = frozenset(
    """a an as at be by do go if in is no of on or so to up am are was has had did does got for oh ok yes too
    very into than then how why where again never always also could should about after because these those
    some any all ate became began bought brought came died drove gave heard held kept knew lost made met
    paid ran sang sat seen sent slept sold stood told took went wrote don didn""".split()  # noqa: SIM905
)
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly")
_LEAST_ODDS = 2
"""How much likelier than English another language must be."""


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
    stems = {word.removesuffix(ending) for ending in _ENDINGS}
    # The lists ignore accents, and would take Danish "går" for a fish.
    return word.replace("é", "").isascii() and any(
        len(stem) > 2 and lexicon.noun_sense(stem) for stem in stems
    )


@cache
def _classifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
