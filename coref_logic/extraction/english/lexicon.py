"""What the word lists in `data/` say of nouns, given names and titles.

Each list is read on first use, and a row is taken apart only when it is asked for.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, cast

from coref_logic.errors import CorefError
from coref_logic.extraction.english.word_classes import short_names
from coref_logic.locations import DATA

Gender = Literal["male", "female"]
TitleKind = Literal["courtesy", "office", "kin"]

_GENDERS: dict[str, Gender] = {"m": "male", "f": "female"}
_BROADER_LEVELS = 3
_REMEMBERED = 20_000
# Letters that Unicode does not decompose, spelt as the list of names spells them.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "æ": "ae"})


@dataclass(frozen=True, slots=True)
class NounSense:
    """A noun's commonest meaning in WordNet; `data/README.md` lists the classes and categories."""

    soon_class: str | None
    """The semantic class of Soon et al. (1999, section 2.2), by the very first sense."""
    category: str
    gender: Gender | None
    may_be_person: bool


@dataclass(frozen=True, slots=True)
class Title:
    normal: str
    """One spelling for all: `mr` for "Mr.", "Mr" and "Mister"."""
    kind: TitleKind
    gender: Gender | None


@lru_cache(_REMEMBERED)
def noun_sense(lemma: str) -> NounSense | None:
    if not (row := _row("nouns.tsv", lemma)):
        return None
    soon_class, category, gender, may_be_person, *_ = row
    return NounSense(soon_class or None, category, _GENDERS.get(gender), bool(may_be_person))


@lru_cache(_REMEMBERED)
def broader_nouns(lemma: str) -> tuple[str, ...]:
    """Synonyms, then a few broader nouns, nearest first: "poodle" gives "dog"."""
    if not (row := _row("nouns.tsv", lemma)):
        return ()
    synonyms, *broader = (
        [word for synset in level for word in _row("synsets.tsv", synset)[1].split()]
        for level in _levels(row[4])
    )
    levels = [synonyms, *[words for words in broader if words][:_BROADER_LEVELS]]
    return tuple(dict.fromkeys(word for words in levels for word in words if word != fold(lemma)))


def verbs_of(noun: str) -> tuple[str, ...]:
    """The verbs whose event a noun can name: "decision" gives "decide"."""
    row = _row("nouns.tsv", noun)
    return tuple(row[5].split()) if row else ()


def is_epithet(noun: str, *, of_person: bool) -> bool:
    """A "fool" always is one, but a "crank" only where it is known to be said of a person."""
    row = _row("epithets.tsv", noun)
    return bool(row) and (of_person or row[0] == "y")


def place_kinds(name: Sequence[str]) -> list[str]:
    """What a well-known place is: ("san", "diego") gives "city"."""
    row = _row("places.tsv", " ".join(name))
    return row[0].split() if row else []


def states_starting(letters: str) -> list[str]:
    """The states and provinces whose names start so, and go on."""
    lines = _sorted_lines("places.tsv")
    longer = lines[bisect_left(lines, letters + "a") : bisect_left(lines, letters + "~")]
    return [name for name, kinds in (line.split("\t") for line in longer) if "state" in kinds]


def name_gender(given_name: str) -> Gender | None:
    """None for a name that is unknown, or common among both men and women."""
    row = _given_name(given_name)
    return _GENDERS.get(row[0]) if row else None


def is_given_name(word: str) -> bool:
    return bool(_given_name(word))


@cache
def given_names(gender: Gender) -> list[str]:
    names = (line.partition("\t")[0] for line in _sorted_lines("given_names.tsv") if line[:1].isalpha())
    return [name for name in names if name_gender(name) == gender]


def full_names(nickname: str) -> list[str]:
    """The given names that a nickname can be short for."""
    row = _row("nicknames.tsv", nickname)
    return (row[0].split() if row else []) + short_names().get(nickname, [])


def title(word: str) -> Title | None:
    """The title that a word is when it stands before a name, with or without its full stop."""
    if not (row := _row("titles.tsv", word.removesuffix("."))):
        return None
    normal, kind, gender = row
    return Title(normal, cast(TitleKind, kind), _GENDERS.get(gender))


def _given_name(word: str) -> list[str]:
    """A double name such as "Anne-Sophie" that is not listed goes by its first part."""
    return _row("given_names.tsv", word) or _row("given_names.tsv", word.partition("-")[0])


def _levels(synset: str) -> list[list[str]]:
    """The synset, its hypernyms, theirs, and so on to the top."""
    levels = [[synset]]
    while parents := [parent for child in levels[-1] for parent in _row("synsets.tsv", child)[0].split()]:
        levels.append(list(dict.fromkeys(parents)))
    return levels


def fold(word: str) -> str:
    """In lower case, without accents."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold()).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _row(file: str, key: str) -> list[str]:
    """The columns after the key, or none."""
    if key.startswith("#") or "\t" in key:
        return []
    lines, start = _sorted_lines(file), fold(key) + "\t"
    at = bisect_left(lines, start)
    return lines[at].split("\t")[1:] if at < len(lines) and lines[at].startswith(start) else []


@cache
def _sorted_lines(file: str) -> list[str]:
    """Searching sorted lines spares building a dictionary, which would take most of a cold start."""
    lines = (DATA / file).read_text(encoding="utf-8-sig").splitlines()
    for line in [line for line in lines if "\t" not in line]:
        if line.strip() and not line.startswith("#"):
            raise CorefError(f"{DATA / file}:{lines.index(line) + 1}: no tab; separate the columns by tabs")
    return sorted(lines)
