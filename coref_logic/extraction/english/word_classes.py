"""Closed classes of English words: the pronouns, and the lists in data/word_classes.toml."""

import tomllib
from functools import cache

from coref_logic.locations import DATA


def words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FORMS = {
    "i": "i me my mine myself",
    "we": "we us our ours ourselves 's",
    "you": "you your yours yourself yourselves thou thee thy thine thyself ye ya y'all u",
    "he": "he him his himself",
    "she": "she her hers herself",
    "it": "it its itself",
    "they": "they them their theirs themselves themself 'em em",
}
NEOPRONOUNS = words_of(
    """xe xem xyr xyrs xir xemself xyrself ze zie zem zir zirs zirself hir hirs hirself ey eir eirs emself
    fae faer faers faerself"""
)
"""They count as forms of a "they" that is always one person."""
PRONOUN_FAMILY = {form: family for family, forms in _FORMS.items() for form in forms.split()}
PRONOUN_FAMILY |= dict.fromkeys(NEOPRONOUNS, "they")
DEMONSTRATIVES = frozenset(["this", "that", "these", "those"])
POSSESSIVE_PRONOUNS = words_of(
    "my mine our ours your yours thy thine his hers its their theirs xyrs zirs hirs eirs faers"
)


@cache
def word_class(*names: str) -> frozenset[str]:
    """The words that are in any of these lists."""
    return words_of(" ".join(_lists()[name] for name in names))


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads((DATA / "word_classes.toml").read_text(encoding="utf-8"))


@cache
def standard_place_names() -> dict[str, str]:
    groups = (line.split(" = ") for line in _lists()["place_names"].strip().splitlines())
    return {name: names[0] for names in groups for name in names}


@cache
def short_names() -> dict[str, list[str]]:
    return {short: full for short, *full in (entry.split("/") for entry in _lists()["short_names"].split())}


@cache
def occupations() -> dict[str, str]:
    """The line of work that each of some nouns belongs to."""
    lines = (line.split(" = ") for line in _lists()["occupations"].strip().splitlines())
    return {noun: work for work, nouns in lines for noun in nouns.split()}
