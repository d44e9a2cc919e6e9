"""A mention's head where the annotation gives none."""

import re

from coref_logic.document import Mention, Span

_WORD = re.compile(r"[’']s\b|\w+(?:[-.,&]\w+)*|\S")
_ENDS_THE_CORE = frozenset(
    """
    , ; : ( [ — – who whom whose which that where when about above across after against among around as at
    before behind below between by during for from in inside into like near of on over through to towards
    under with within without
    """.split()  # noqa: SIM905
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
