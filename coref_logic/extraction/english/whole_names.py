"""The whole of the name that a mention's head belongs to, told from its letters alone."""

import re

from coref_logic.document import Mention, Span
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.head_words import head_of

PARTICLES = ("al", "bin", "da", "de", "del", "della", "der", "di", "du", "ibn", "la", "le", "van", "von")
_WORD = re.compile(r"[’']s\b|,\s+(?=[JS]r\b|Inc\b|Ltd\b)|\w(?:[-.&\w]|[’'](?!s\b)(?=\w))*|\S")


def name_around_head(mention: Mention) -> Span:
    """MUC's `MIN`: a name without its article, title and modifiers, and of any other phrase its head."""
    head = head_of(mention)
    words = list(_WORD.finditer(mention.text))
    at = next((n for n, word in enumerate(words) if word.end() > head[0] - mention.start), None)
    if at is None or mention.kind not in ("name", None) or not words[at][0][0].isupper():
        return head
    # "Bank of England" is one name; "Ann Lee of Leeds" is not.
    is_thing = (sense := lexicon.noun_sense(words[at][0])) and not sense.may_be_person
    joints = (*PARTICLES, "&", *(("of", "for") if is_thing else ()))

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
