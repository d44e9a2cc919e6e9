"""How conversations write one person's name: in full, in part, or as a handle or an address."""

import re
import unicodedata
from functools import lru_cache

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import word_class

_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
_SHORTEST_PART = 3


@lru_cache(1_000)
def stands_in(name: str) -> bool:
    """Whether it is a role, a handle or an address, and so leaves open what its bearer is called."""
    if re.search(r"[\d_@(]", name):
        return True
    words = name.lower().split()
    if all(word in word_class("speaker_roles") for word in words):
        return True
    if lexicon.is_given_name(words[0]) or (len(words) > 1 and lexicon.title(words[0])):
        return False
    sense = lexicon.noun_sense(words[-1])
    is_role = sense is not None and sense.category == "person" and (len(words) == 1 or words[0] == "the")
    return is_role or (len(words) == 1 and name[1:] != name[1:].upper() and not name.istitle())


def key_of(name: str) -> str:
    """Its letters in one run, by which it is looked up among the forms of other names."""
    return "".join(_parts(name))


def forms_of(name: str) -> list[str]:
    """The keys of all that it can be shortened to: "Ann Lee" gives "ann", "lee", "alee", "annl" and more."""
    parts = _parts(name)
    if len(parts) > 1:
        given, surname = parts[0], parts[-1]
        joined = [given + surname, surname + given, given[0] + surname, given + surname[0]]
        initials = [] if lexicon.is_given_name(both := given[0] + surname[0]) else [both]
        return ["".join(parts), *joined, *initials, *(part for part in (given, surname) if len(part) > 1)]
    if parts and stands_in(name) and (whole := parts[0]).isalpha() and not lexicon.noun_sense(whole):
        # A handle may be a name with an initial after or before it: "tobyr", "pkeller".
        return [whole, *(part for part in (whole[:-1], whole[1:]) if len(part) >= _SHORTEST_PART)]
    return parts


def _parts(name: str) -> list[str]:
    """Without titles, accents, digits and an address's domain."""
    if name.startswith("("):
        return []
    plain = unicodedata.normalize("NFKD", name.lstrip("@").partition("@")[0])
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter) and letter not in "'’")
    # Only in a handle does a capital divide words: "AnnLee", but "Ann McKay".
    parts = [
        part.lower() for part in _PART.findall(plain.lower().replace("-", "") if " " in plain else plain)
    ]
    if len(parts) == 1 and parts[0] in word_class("speaker_roles"):
        return [parts[0] + "".join(filter(str.isdigit, plain))]  # "user_1" is not "user_2".
    while len(parts) > 1 and lexicon.title(parts[0]) and not lexicon.is_given_name(parts[0]):
        del parts[0]
    while len(parts) > 1 and parts[-1] in word_class("name_suffixes"):
        del parts[-1]
    return parts
