"""A mention's head, and the name around it, told from its letters where there is no parse."""

import re

from coref_logic.document import Mention, Span
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import word_class, words_of

_NAME_WORD = re.compile(r"[’']s\b|,\s+(?=[JS]r\b|Inc\b|Ltd\b)|\w(?:[-.&\w]|[’'](?!s\b)(?=\w))*|\S")
_WORD = re.compile(r"[’']s\b|\w+(?:[-.,&]\w+)*|\S")
_ENDS_THE_CORE = words_of(
    """, ; : ( [ — – who whom whose which that where when about above across after against among around as at
    before behind below between by during for from in inside into like near of on over through to towards
    under with within without"""
)


def guess_head(mention: Mention) -> Span:
    """The last word before any preposition, relative word, comma or bracket: "the old [man] in the boat"."""
    head = None
    for word in _WORD.finditer(mention.text):
        if head and word[0] in _ENDS_THE_CORE:
            break
        if word[0][0].isalnum():
            head = word
    return (mention.start + head.start(), mention.start + head.end()) if head else mention.span


def head_of(mention: Mention) -> Span:
    return mention.head or guess_head(mention)


def name_around_head(mention: Mention) -> Span:
    """MUC's `MIN`: a name without its article, title and modifiers, and of any other phrase its head."""
    head = head_of(mention)
    words = list(_NAME_WORD.finditer(mention.text))
    at = next((n for n, word in enumerate(words) if word.end() > head[0] - mention.start), None)
    if at is None or mention.kind not in ("name", None) or not words[at][0][0].isupper():
        return head
    # "Bank of England" is one name; "Ann Lee of Leeds" is not.
    is_thing = (sense := lexicon.noun_sense(words[at][0])) and not sense.may_be_person
    joints = (*word_class("name_particles"), "&", *(("of", "for") if is_thing else ()))

    def edge(step: int) -> int:
        last, n = at, at + step
        while 0 <= n < len(words):
            word = words[n][0]
            if step < 0 and (word in ("The", "A", "An") or lexicon.title(word)):
                break
            if word[0].isupper() or (step > 0 and word.isdigit()):
                last = n
            elif word not in joints and not (word[0] == "," and len(word) > 1):
                break
            n += step
        return last

    return mention.start + words[edge(-1)].start(), mention.start + words[edge(1)].end()
