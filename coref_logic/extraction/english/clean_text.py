"""The clean view of an English text."""

from coref_logic.document import Markup
from coref_logic.extraction.english import lexicon
from coref_logic.text.prose import Prose, clean_view


def to_prose(text: str, markup: Markup | None) -> Prose:
    return clean_view(text, markup, _is_personal)


def _is_personal(name: str) -> bool:
    first = name.split()[0]
    sense = lexicon.noun_sense(first)
    return lexicon.is_given_name(first) or bool(lexicon.title(first) or (sense and sense.may_be_person))
