"""Counts a collection's profiles as the documents go by, and states them as the facts of rules/linking/."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, permutations
from typing import NamedTuple

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import standard_place_names, word_class
from coref_logic.linking.profiles import Profile, Sighting, read_name, spelling
from coref_logic.linking.table import GlobalEntity
from coref_logic.logic import Constant, Facts, Row, Signature, Value
from coref_logic.ruleset.corrections import Correction

_MOST_CLUES = 20
_SHORTEST_SLIP = 6


class Place(NamedTuple):
    """A document, by its id and by the digest of its text."""

    id: str
    digest: str


@dataclass(slots=True)
class Tally:
    """What is known of a profile."""

    documents: int = 0
    names: dict[str, int] = field(default_factory=dict)
    """In how many documents it has each other name, by its spelling."""
    clues: tuple[str, ...] = ()
    shown: str = ""
    """Its name as it is written."""
    row: GlobalEntity | None = None
    document: str = ""
    """The id of the document whose own it is."""


class Census:
    """`phrases` are those that corrections and questions name, each as `Name` or `Name@document`."""

    def __init__(self, rows: Iterable[GlobalEntity], phrases: Iterable[str]) -> None:
        self.tallies: dict[Profile, Tally] = {}
        self.rows = {row.id: row for row in rows}
        for row in self.rows.values():
            names = dict.fromkeys(map(spelling, row.aliases), row.documents or 1)
            clues = tuple(sorted(part.lower() for part in row.description))
            self.tallies[row.profile] = Tally(row.documents, names, clues, row.name, row)
        self._singled = {(spelling(name), id) for name, _, id in (p.rpartition("@") for p in phrases) if name}

    def profile(self, sighting: Sighting, place: Place) -> Profile:
        """An entity that a correction or a row of the table singles out has a profile to itself."""
        if not (self._singled or self.rows):
            return sighting.profile
        own = sighting.profile._replace(document=place.digest)
        named = any((spelling(name), place.id) in self._singled for name in sighting.names)
        return own if named or own.id in self.rows else sighting.profile

    def add(self, found: Iterable[Sighting], place: Place) -> None:
        """Nothing that it keeps depends on the order of the documents."""
        seen = set()
        for sighting in found:
            profile = self.profile(sighting, place)
            tally = self.tallies.setdefault(profile, Tally(shown=sighting.names[0]))
            tally.documents += profile not in seen
            seen.add(profile)
            tally.shown = max(tally.shown, sighting.names[0])
            tally.document = place.id if profile.document else ""
            for name in set(map(spelling, sighting.names[1:])):
                tally.names[name] = tally.names.get(name, 0) + 1
            if sighting.clues:
                tally.clues = tuple(sorted({*tally.clues, *sighting.clues})[:_MOST_CLUES])


class Register:
    """Profiles as the rules know them: numbered from 1, the fuller names first."""

    def __init__(self, tallies: Mapping[Profile, Tally]) -> None:
        def fullness(profile: Profile) -> tuple[object, ...]:
            name, tally = profile.name, tallies[profile]
            traits = (profile.type, profile.gender, profile.place, profile.occupation, name.generation)
            known = sum(map(bool, (*traits, name.titles)))
            size = (-len(name.words), -len("".join(name.words)), name.words)
            return (*size, not tally.row, profile.twin, -known, -tally.documents, profile)

        self.profiles = dict(enumerate(sorted(tallies, key=fullness), 1))
        self.numbers = {profile: number for number, profile in self.profiles.items()}
        self.tallies = {number: tallies[profile] for number, profile in self.profiles.items()}
        self.own_ids: dict[int, str] = {}
        """The rows of the table that were made for some of them."""
        self._bearers: dict[str, list[int]] = defaultdict(list)

    def called(self, phrase: str) -> list[int]:
        """Those whose fullest name it is or, if there are none, those that have it at all."""
        if not self._bearers:
            for number, profile in self.profiles.items():
                for name in {profile.written, *self.tallies[number].names}:
                    self._bearers[name].append(number)
        name, at, document = phrase.rpartition("@")
        found = [
            n for n in self._bearers.get(spelling(name), ()) if at and self.tallies[n].document == document
        ]
        if not found:
            name, found = phrase, self._bearers.get(spelling(phrase), [])
        return [n for n in found if self.profiles[n].written == spelling(name)] or found

    def is_fullest(self, phrase: str, number: int) -> bool:
        return self.profiles[number].written in (spelling(phrase), spelling(phrase.rpartition("@")[0]))

    def facts(self, corrections: Sequence[Correction]) -> Facts:
        facts: dict[Signature, list[Row]] = defaultdict(list)
        for name, *values in self._facts(corrections):
            facts[str(name), len(values)].append(tuple(values))
        return facts

    def _facts(self, corrections: Sequence[Correction]) -> Iterator[tuple[Value, ...]]:
        words = {word for profile in self.profiles.values() for word in profile.name.words}
        slips = set(_slips(words))
        yield from (("near_spelling", *pair) for pair in slips)
        sounds = sorted(words, key=_sound)
        for pair in (pair for _, alike in groupby(sounds, _sound) for pair in permutations(alike, 2)):
            slips.add(pair)
            yield ("sounds_like", *pair)
        slipped = {word for word, _ in slips}
        for word in words:
            yield from _facts_of_word(word, words)
        for number, profile in self.profiles.items():
            for name, *values in _facts_of_profile(profile, self.tallies[number], slipped):
                yield (name, number, *values)
        yield from (("own_id", *pair) for pair in self.own_ids.items())
        for _, namesakes in groupby(self.profiles, key=lambda number: self.profiles[number].name.words):
            yield from (("namesakes_before", number, count) for count, number in enumerate(namesakes))
        names = {number: tally.row.spellings for number, tally in self.tallies.items() if tally.row}
        bearers = Counter(name for each in names.values() for name in each)
        yield from (
            ("row_alias", n, name) for n, each in names.items() for name in each if bearers[name] == 1
        )
        for count, correction in enumerate(corrections):
            for side, phrase in enumerate(phrases_of(correction), 1):
                yield from ((f"said_{correction.kind}", count, side, n) for n in self.called(phrase))


def phrases_of(correction: Correction) -> list[str]:
    limit = "" if correction.document is None else f"@{correction.document}"
    return [phrase + limit for phrase in correction.phrases]


def _facts_of_profile(profile: Profile, tally: Tally, slipped: set[str]) -> Iterator[tuple[Value, ...]]:
    words, titles, generation = profile.name
    text, personal = " ".join(words), profile.type == "person"
    stated: dict[str, Value] = {
        "written": profile.written,
        "name_text": text,
        "letters": "".join(standard_place_names().get(text, text).split()),
        "name_length": len(words),
        "first_word": words[0],
        "last_word": words[-1],
        "documents": tally.documents,
        "type": profile.type and Constant(profile.type),
        "gender": profile.gender and Constant(profile.gender),
        "generation": generation,
        "occupation": profile.occupation and Constant(profile.occupation),
        "row": tally.row.id if tally.row else "",
        "initial": words[0][0] if personal and words[1:] else "",
        "middle_initials": "".join(word[0] for word in words[1:-1]) if personal else "",
    }
    yield from ((name, value) for name, value in stated.items() if value != "")
    yield from {("title", title.normal, Constant(title.kind)) for title in titles}
    yield from (("described_as", clue) for clue in tally.clues)
    others = {(read_name(name, personal).words, count) for name, count in tally.names.items()}
    yield from (("also_called", " ".join(other), count) for other, count in others if other != words)
    if profile.place:
        yield ("located", (lexicon.place_kinds([profile.place]) or ["town"])[0], profile.place)
    if profile.twin:
        yield ("twin", profile.document, profile.twin)
    if lexicon.place_kinds(words):
        yield ("known_place",)
    if len(words) == 1 and 1 < len(text) < 8 and sum(map(str.isupper, tally.shown)) > 1:
        yield ("acronym", len(text))
    if tally.shown.lower().startswith("the "):
        yield ("definite",)
    if len(words) == 1 and len(text) > 2 and tally.shown.endswith("."):
        yield from (("clipped_from", word) for word in lexicon.states_starting(text))
    if words[1:]:
        whole = "".join(part[0] for part in profile.written.replace("-", " ").split())
        yield from {("initials", "".join(word[0] for word in words)), ("initials", whole)}
    for at in range(1, len(words)):
        yield ("name_parts", " ".join(words[:at]), " ".join(words[at:]))
        if lexicon.place_kinds(words[:at]) or (at == 1 and words[0].isdecimal()):
            yield ("beside_place", " ".join(words[at:]))
        elif at > 1 and lexicon.place_kinds(words[at:]):
            yield ("beside_place", " ".join(words[:at]))
        if at > 1 and not personal:
            yield ("starts_with_initials", "".join(word[0] for word in words[:at]), " ".join(words[at:]))
    for at, word in enumerate(words):
        if word in slipped:
            yield ("name_around", word, " ".join((*words[:at], "_", *words[at + 1 :])))


def _facts_of_word(word: str, words: set[str]) -> Iterator[tuple[Value, ...]]:
    if lexicon.is_given_name(word):
        yield ("listed_given_name", word)
    yield from (("nickname_of", word, full) for full in lexicon.full_names(word) if full in words)
    if sense := lexicon.noun_sense(word) or lexicon.noun_sense(word.removesuffix("s")):
        yield ("noun_category", word, Constant(sense.category))
        if not lexicon.noun_sense(word):
            yield ("plural_noun", word)
    if word in word_class("collective_nouns", "gpe_nouns", "org_nouns", "name_tails"):
        yield ("kind_noun", word)
    if lexicon.title(word) or word in word_class("kin_nouns"):
        yield ("title_word", word)
    if word in word_class("name_tails"):
        yield ("name_tail", word)


def _sound(word: str) -> str:
    """Without doubled letters and a last "e"; but a short word only as it is."""
    plain = re.sub(r"([a-z])\1+", r"\1", word).removesuffix("e")
    return plain if len(plain) > 3 else word + "."


def _slips(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Words that are one slip apart, after the first letter: they meet when each loses a letter, or none."""
    long = sorted(word for word in words if len(word) >= _SHORTEST_SLIP and word.isalpha())
    for _, alike in groupby(long, key=lambda word: word[0]):
        cuts = defaultdict(list)
        for word in alike:
            for at in range(1, len(word) + 1):
                cuts[word[:at] + word[at + 1 :]].append((word, at))
        for (one, at), (other, other_at) in (pair for met in cuts.values() for pair in combinations(met, 2)):
            is_swap = abs(at - other_at) == 1 and sorted(one) == sorted(other)
            if one != other and (at == other_at or len(one) != len(other) or is_swap):
                yield from ((one, other), (other, one))
