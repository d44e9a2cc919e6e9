"""Fits a name to the place of a pronoun: its capital, its possessive and a contracted verb."""

import re
from collections.abc import Container

from coref_logic.document import Mention
from coref_logic.resolution.entity_names import kind_of

_POSSESSIVES = frozenset({"his", "hers", "its", "their", "theirs"})
_CONTRACTION = re.compile(r"(?:['’]|&#39;|&#8217;|&rsquo;|&apos;)(re|ve|ll|d)\b", re.I)
_NEXT_VERB = re.compile(
    r"(?:\s++(?:not|never|just|already|always|also|ever|once|often|still|all|both|\w{3,20}ly)\b){0,3}\s++(\w+)"
)
_PARTICIPLES = frozenset(
    """better been had done gone seen made said got gotten taken given known found told thought left felt kept
    brought bought caught taught sent spent lost met paid heard held written eaten fallen forgotten chosen
    broken spoken driven drawn grown thrown shown worn won begun stood understood slept meant built sold
    sat stolen hidden flown risen drunk sung fought led fed fled""".split()  # noqa: SIM905
)
_ALSO_PARTICIPLES = frozenset("come become run put let set cut hit read hurt shut quit cost spread".split())  # noqa: SIM905
_PLURAL = re.compile(r"\band\b|(?:[^\W\dsui]s|men|people|children|police)\b", re.I)
_ORDINARY_OPENERS = frozenset(
    """the a an this that these those his her its their my our your some any no each every all both many most
    several few other another such one two three four five six seven eight nine ten old young new small
    large big little good poor""".split()  # noqa: SIM905
)
_FIRST_WORD = re.compile(r"[^\W\d_]+(?![\w'’])")
_OPENING_MARKS = " \t\"'“‘([*_#-"


def in_mid_sentence(name: str, mention: Mention, text: str, words: Container[str]) -> str:
    """The name without a capital that it owes only to its place; `words` are those of the text."""
    first = _FIRST_WORD.match(name)
    start = (mention.core or mention.span)[0]
    if not first or not first[0].istitle() or not _may_open_sentence(text, start):
        return name
    word = first[0].lower()
    if kind_of(mention) == "name":
        ordinary = word == "the"
    else:
        is_head = mention.head is not None and mention.head[0] == start
        # A name may have taken the place of the first word, which was then a pronoun.
        is_own_word = text.startswith(first[0], start)
        ordinary = word in _ORDINARY_OPENERS or (is_own_word and (is_head or word in words))
    return word + name[first.end() :] if ordinary else name


def _may_open_sentence(text: str, start: int) -> bool:
    before = text[max(0, start - 20) : start]
    last = before.rstrip(_OPENING_MARKS)[-1:]
    return not (last.isalnum() or last == ",") or before[-1] in "\"'“‘"


def in_place_of(pronoun: Mention, name: str, apostrophe: str) -> str:
    word = pronoun.text.lower()
    # "iPhone" and "eBay" keep their small letter.
    if pronoun.text[0].isupper() and name.partition(" ")[0].partition("-")[0].islower():
        name = name[0].upper() + name[1:]
    if not (word in _POSSESSIVES or pronoun.possessive) or name.endswith(("'s", "’s")):
        return name
    is_plural = word.startswith("their") or (word == "its" and not name.endswith(("ss", "us", "is")))
    return name + apostrophe + ("" if is_plural and name.endswith("s") else "s")


def uncontracted(pronoun: Mention, name: str, text: str) -> tuple[int, str]:
    """Where the pronoun's contracted verb ends, and the verb in full, for those that cannot follow a name.

    `'s` can, and so stays; so does a `'d` that could be "had" or "would".
    """
    contraction = _CONTRACTION.match(text, pronoun.end)
    if not contraction:
        return pronoun.end, ""
    plural = _PLURAL.search(name)
    verbs = {"re": "are" if plural else "is", "ve": "have" if plural else "has", "ll": "will"}
    verb = verbs.get(contraction[1].lower()) or _had_or_would(text, contraction.end())
    return (contraction.end(), f" {verb}") if verb else (pronoun.end, "")


def _had_or_would(text: str, position: int) -> str | None:
    following = _NEXT_VERB.match(text, position)
    if not following or following[1] in _ALSO_PARTICIPLES:
        return None
    word = following[1]
    is_participle = word in _PARTICIPLES or (word.endswith("ed") and not word.endswith("eed"))
    return "had" if is_participle or word in ("a", "an", "no", "the", "agreed") else "would"
