"""Closed classes of English words: the pronouns, and the lists in data/word_classes.toml."""

import tomllib
from functools import cache

from coref_logic.locations import DATA

_FORMS = {
    "i": "i me my mine myself",
    "we": "we us our ours ourselves 's",
    "you": "you your yours yourself yourselves thou thee thy thine thyself ye ya y'all u",
    "he": "he him his himself",
    "she": "she her hers herself",
    "it": "it its itself",
    "they": "they them their theirs themselves themself 'em em",
}
PRONOUN_FAMILY = {form: family for family, forms in _FORMS.items() for form in forms.split()}
DEMONSTRATIVES = frozenset(["this", "that", "these", "those"])
POSSESSIVE_PRONOUNS = frozenset("my mine our ours your yours thy thine his hers its their theirs".split())  # noqa: SIM905


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads((DATA / "word_classes.toml").read_text(encoding="utf-8"))


@cache
def standard_place_names() -> dict[str, str]:
    groups = (line.split(" = ") for line in _lists()["place_names"].strip().splitlines())
    return {name: names[0] for names in groups for name in names}
