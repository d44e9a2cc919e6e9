"""Tells text that is clearly in another language, by its letters and its commonest words."""

import re
from itertools import pairwise

_SAMPLE = 3000
_WORD = re.compile(r"[^\W\d_]+")
_LAST_LATIN_LETTER = "\u024f"
_ENGLISH = frozenset(
    """the and of to that with for it this are be have has had not you he she they his her their from by at
    which were would will but or what who been there is was in on""".split()  # noqa: SIM905
)
# Function words of French, Spanish, Portuguese, Italian, German, Dutch, the Nordic and Slavic
# languages, Indonesian and Turkish that are no English words.
_FOREIGN = frozenset(
    """le les des du une est et dans qui que pas sur avec elle il au sont nous vous ce de la un en el los las
    una por con para su se es pero como más muy ella não uma com os da em ele ela foi di che della gli sono
    nel è ha lo der und das ist nicht ein eine mit von zu den dem sie auf für sich auch er im het een van
    niet zijn op ze dat ik och att är som på inte og ikke til av jeg det nie się jest na że je jak yang
    dan ini itu dengan tidak untuk bir ve bu için""".split()  # noqa: SIM905
)


def looks_english(text: str) -> bool:
    """False only on good evidence: a short text, a list or a telegram passes."""
    middle = max(_SAMPLE, len(text) // 2)
    words = _WORD.findall(f"{text[:_SAMPLE]} {text[middle : middle + _SAMPLE]}")
    english = sum(word.lower() in _ENGLISH for word in words)
    if english > 0.15 * len(words):
        return True
    other_script = sum(len(word) for word in words if word[0] > _LAST_LATIN_LETTER)
    if other_script >= max(20, sum(map(len, words)) / 2):
        return False
    # Names, with their accents and particles, come from every language.
    foreign = [word for word, after in pairwise(words) if word in _FOREIGN and not after.istitle()]
    if len(set(foreign)) >= 4 and len(foreign) > max(2 * english, len(words) / 8):
        return False
    accented = sum(not word.isascii() for word in words if not word.istitle())
    return accented < max(8, 3 * english, len(words) / 6)
