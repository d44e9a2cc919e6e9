"""Reads what a resolved document says of each named entity: its names, and what stands beside them.

It needs no parse, so stored results are linked without a parser.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from coref_logic.document import Document, Entity, Mention, Span
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.names import (
    GENERATIONS,
    is_company_suffix,
    is_designation,
    is_suffix,
    leading_titles,
)
from coref_logic.extraction.english.placeholders import placeholder
from coref_logic.extraction.english.word_classes import (
    PRONOUN_FAMILY,
    occupations,
    standard_place_names,
    word_class,
)

_REMEMBERED = 10_000
_LONGEST = 200
_LARGEST_FAMILY = 100
_SMALL_WORDS = frozenset(["the", "of", "and", "for", "in", "on", "at"])
_IN_FULL = {"mt": "mount", "st": "saint", "ft": "fort", "univ": "university", "dept": "department"}
_WORD = re.compile(r"[^\W_]+[+#]*")
_CAPITALISED = r"(?:[^\W_a-z]|[a-z]+-?[A-Z])[\w&'’.-]*"
_REGION = "(?:(?:north|south)?(?:east|west)?ern|central|ancient)"
_CAPITALS = re.compile(
    rf"(?<!\w)(?:{_REGION} )?{_CAPITALISED}(?:\s+(?:(?:of|for|de|van|von)\s+)?{_CAPITALISED})*"
)
_OWNER = re.compile(r"(.{3,60}?)(?:['’]s|(?<=[sS])['’]) (?=[A-Z])")
_CITATION = re.compile(r"[\d.]+ (?:[A-Z]\w{0,3}\.)")
_GENERATION = re.compile(r",? (?:[JS]n?r\b\.?|I{2,3}\b|IV\b)")
_DESCRIPTION = re.compile(
    r"(?:, \d\d?)?(?:,| (?:is|was)(?= an? | the )) ([^,;:()\"“”]+?)(?:[,;:()\"“”]|\.\s|\.?$)"
)
_AFTER_ROLE = re.compile(r"\b(?:of|at|in|on|for|from|with|to|and|who|whose|which|that|based|known|\w+ed)\b")


class Name(NamedTuple):
    words: tuple[str, ...]
    """In lower case, with no accent, article, title or suffix."""
    titles: tuple[lexicon.Title, ...] = ()
    generation: str = ""


class Profile(NamedTuple):
    """All that can tell an entity from its namesakes. Entities with one profile are decided together."""

    written: str
    """Its fullest name, as `spelling` gives it."""
    type: str = ""
    gender: str = ""
    place: str = ""
    occupation: str = ""
    clues: tuple[str, ...] = ()
    """For a person with only one name, the words of its descriptions."""
    document: str = ""
    """Where the profile is one document's alone, a digest of its text."""
    twin: int = 0
    """Its number among people of much the same name whom that document keeps apart."""

    @property
    def name(self) -> Name:
        return read_name(self.written, self.type == "person")

    @property
    def id(self) -> str:
        """The letter keeps a spreadsheet from taking it for a number."""
        return "e" + digest(repr(tuple(self)))


class Sighting(NamedTuple):
    """One entity of one document."""

    entity: int
    profile: Profile
    names: tuple[str, ...]
    """As written, the fullest first."""
    roles: tuple[str, ...]
    clues: tuple[str, ...]
    mentions: int

    @property
    def aliases(self) -> list[str]:
        """Its names, less any such as "the Court" or "Boston" that it has only in its own document."""
        surname = self.profile.name.words[-1] if self.profile.type == "person" else None
        others = ((name, spelling(name)) for name in self.names[1:])
        return [
            self.names[0],
            *(name for name, key in others if key == surname or not lexicon.noun_sense(key)),
        ]


def digest(text: str) -> str:
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=7).hexdigest()


@lru_cache(_REMEMBERED)
def spelling(written: str) -> str:
    """What is left of a name without its case, accents, stops, article and `'s`: "us" for "the U.S."."""
    plain = re.sub(r"['’]s$", "", lexicon.fold(written))
    plain = re.sub(r"['’]|(?<=\b\w)\. ?(?=\w\.?$|\w\.)", "", plain)
    parts = re.sub(r" ?[-–] ?", "-", plain).split()
    words = filter(None, ("-".join(_WORD.findall(part)) for part in parts))
    return " ".join(words).removeprefix("the ")


@lru_cache(_REMEMBERED)
def read_name(spelt: str, personal: bool) -> Name:
    if not personal:
        words = [_IN_FULL.get(w, w) for w in _WORD.findall(spelt) if w not in _SMALL_WORDS] or spelt.split()
        while words[1:] and is_company_suffix(words[-1]):
            words.pop()
        return Name(tuple(words))
    words, generation = spelt.replace("-", "").split(), ""
    titles = tuple(leading_titles(words[: words.index("of")] if "of" in words else words))
    del words[: len(titles)]
    while words[1:] and (is_suffix(last := words[-1].upper()) or (last[1:] and is_designation(last))):
        word = words.pop()
        generation = GENERATIONS.get(word, generation if is_suffix(last) else word)
    if words[1:] and len(words[0]) == 2 and not re.search("[aeiouy]", words[0]):  # "J.K. Rowling"
        words[:1] = words[0]
    return Name(tuple(words), titles, generation)


def occupation_of(roles: Iterable[str]) -> str:
    """The one line of work that the nouns show, if there is just one."""
    kinds = (next(filter(None, map(occupations().get, (r, *lexicon.broader_nouns(r)))), "") for r in roles)
    found = set(kinds) - {""}
    return found.pop() if len(found) == 1 else ""


def all_entities(document: Document) -> tuple[Entity, ...]:
    return (*(document.entities or ()), *(document.lone_names or ()))


def name_span(text: str, mention: Mention) -> Span | None:
    """Where the mention's proper name stands. Failing a stated one, it is the capitals around the head."""
    if mention.name or mention.kind not in ("name", None) or mention.text.lower() in PRONOUN_FAMILY:
        return mention.name
    head = mention.head[0] if mention.head else mention.end - 1
    runs = _CAPITALS.finditer(text, *(mention.core or mention.span))
    return next((run.span() for run in runs if run.start() <= head < run.end()), None)


def sightings(document: Document) -> list[Sighting]:
    named = (e for e in all_entities(document) if e.type not in ("time", "quantity") and not e.members)
    found = {e.id: sighting for e in named if (sighting := _sighting(document.text, e))}
    for twins in _twins(found.values(), document):
        for number, each in enumerate(twins, 1):
            profile = each.profile._replace(document=digest(document.text), twin=number)
            found[each.entity] = each._replace(profile=profile)
    return list(found.values())


def _twins(found: Iterable[Sighting], document: Document) -> Iterator[list[Sighting]]:
    """People with one surname and like given names, whom their document had side by side and did not join.

    Where one's mention holds another's, the fault is the parser's.
    """
    families = defaultdict(list)
    for each in found:
        if each.profile.type == "person" and ((name := each.profile.name).words[1:] or name.titles):
            families[name.words[-1]].append(each)
    for family in (family for family in families.values() if 1 < len(family) <= _LARGEST_FAMILY):
        twins = [a for a in family if any(a is not b and _may_be_one(a.profile, b.profile) for b in family)]
        ids = {each.entity for each in twins}
        spans = sorted((*m.span, e.id) for e in all_entities(document) if e.id in ids for m in e.mentions)
        if not any(one[1] > other[0] and one[2] != other[2] for one, other in pairwise(spans)):
            yield twins


def _may_be_one(*profiles: Profile) -> bool:
    givens = [profile.name.words[0] for profile in profiles if profile.name.words[1:]]
    initials = [{name[0] for name in (given, *lexicon.full_names(given))} for given in givens]
    return len(initials) < 2 or bool(initials[0] & initials[1])


def _sighting(text: str, entity: Entity) -> Sighting | None:
    personal = entity.type == "person"
    uses: Counter[str] = Counter()
    places: set[str] = set()
    descriptions: list[str] = []
    for mention in entity.mentions:
        if (span := name_span(text, mention)) is None:
            continue
        start, end = span
        if (owner := _OWNER.match(text, start, end)) and (personal or lexicon.place_kinds([owner[1]])):
            start = owner.end()  # "Ohio's Ann Lee"
        if personal and (generation := _GENERATION.match(text, end)):
            end = generation.end()
        written = _tidy(text[start:end])
        if (
            len(written) > _LONGEST
            or len(spelling(written)) < 2
            or _CITATION.match(written)
            or placeholder(written)
        ):
            continue
        uses[written] += 1
        after = " ".join(text[end : end + _LONGEST].split("\n\n")[0].replace("\n", " \n").split(" \n"))
        places.add(_place(after, personal, inside=end < mention.end))
        descriptions.append(text[mention.start : start])
        if (said := _DESCRIPTION.match(after)) and (end < mention.end or after[0] != ","):
            descriptions.append(said[1])
    if not uses:
        return None
    names = _fullest_first(entity, uses)
    roles = sorted(set(filter(None, map(_role, descriptions)))) if personal else []
    capitals = (run.lower() for each in descriptions for run in _CAPITALS.findall(each))
    clues = tuple(sorted({*roles, *capitals} - _SMALL_WORDS - {"a", "an"}))
    name = read_name(spelling(names[0]), personal)
    profile = Profile(
        spelling(names[0]),
        entity.type or "",
        (entity.gender or "") if personal else "",
        max(places),
        occupation_of(roles),
        clues if personal and len(name.words) == 1 else (),
    )
    return Sighting(entity.id, profile, names, tuple(roles), clues, len(entity.mentions))


def _tidy(written: str) -> str:
    plain = " ".join(re.sub(r"<[^<>]*>|[*`]", "", written).split())
    return re.sub("^[Tt]hese ", "the ", plain)


def _fullest_first(entity: Entity, uses: Counter[str]) -> tuple[str, ...]:
    """A name that a correction or a cast gave the entity comes before any that the text has."""
    own = read_name(spelling(entity.name), False).words

    def fullness(written: str) -> tuple[object, ...]:
        name = read_name(spelling(written), entity.type == "person")
        is_own = spelling(written) == spelling(entity.name)
        holds_own = set(own) < set(name.words) and not lexicon.place_kinds(own)
        is_full = bool(name.words[1:]) if entity.type == "person" else holds_own
        return (bool(name.generation), is_full, is_own, len(name.words), uses[written], written)

    used = {word for mention in entity.mentions for word in _WORD.findall(mention.text.lower())}
    is_stated = entity.name[:1].isupper() and set(_WORD.findall(entity.name.lower())) - used - {"s"}
    stated = [entity.name] if is_stated and spelling(entity.name) and entity.name not in uses else []
    return (*stated, *sorted(uses, key=fullness, reverse=True))


def _place(after: str, personal: bool, *, inside: bool) -> str:
    """The well-known place in "Ann Lee, 40, of Leeds", "Portland, Maine" or "the Royal Hospital in Leeds"."""
    opening = re.match(r"(?:, \d\d?)?,? (?:of|from) " if personal else ", | in ", after)
    run = _CAPITALS.match(after, opening.end()) if opening and inside else None
    if run is None or re.match(r",? (?:and|or) ", after[run.end() :]):
        return ""
    place = spelling(run[0])
    # "Calif." is California, but "Miss." may be two states, and "the UK" holds England.
    (place, *others) = lexicon.states_starting(place) or [place]
    is_plain = len(place) > 3 and not others and place not in standard_place_names()
    return place if is_plain and lexicon.place_kinds([place]) else ""


def _role(description: str) -> str | None:
    """The noun for a person that heads "a retired heart surgeon at Guy's"."""
    phrases = (_WORD.findall(part) for part in _AFTER_ROLE.split(description.lower()))
    heads = (words[-1] for words in phrases if words and words[-1] not in ("a", "an", "the"))
    head = next(heads, "")
    sense = lexicon.noun_sense(head) if head else None
    is_role = sense and sense.category == "person" and head not in word_class("kin_nouns")
    return head if is_role else None
