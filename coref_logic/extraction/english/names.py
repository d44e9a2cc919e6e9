"""Takes a name apart: title, given name, surname, designation and initials.

`analyse_name` goes by the parser's labels. `spelt_names` goes by capitals alone, for books, in which the
parser labels one name differently from page to page.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.placeholders import placeholder
from coref_logic.extraction.english.word_classes import standard_place_names, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS, Extent, Phrase

_SMALL_WORDS = frozenset(["the", "of", "and", "for", "in", "on", "a", "an", "&", "'s", "'"])
_NO_SURNAMES = ("organization", "group", "building", "communication", "event", "cognition", "time")
_TITLES_OF_GIVEN_NAMES = frozenset(["sir", "lady", "miss", "dame", "aunt", "uncle"])
GENERATIONS = {"jr": "jr", "jnr": "jr", "junior": "jr", "sr": "sr", "snr": "sr", "senior": "sr"}
_ROMAN_NUMERAL = re.compile(r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})\.?")
_LABEL = re.compile(r"(?:[A-Z]|[A-Z]{0,2}\d{1,4}(?:[.-]\d{1,3}){0,3}[A-Za-z]?)\.?")
_LONGEST = 8


@dataclass(frozen=True, slots=True)
class Name:
    words: tuple[str, ...]
    """The name proper: no article, title or suffix."""
    extent: Extent
    """With its titles and suffixes."""
    person: bool
    company: bool = False
    title: str | None = None
    courtesy: bool = False
    """Whether the title is one like "Mrs", which tells members of a family apart."""
    gender: str | None = None
    given: str | None = None
    surname: str | None = None
    initials: tuple[str, ...] = ()
    """What the name may be shortened to."""
    acronym: str | None = None
    stands_in: bool = False
    """Whether it is a speaker's role, handle or address."""


def analyse_name(parse: Parse, phrase: Phrase) -> Name:
    head = phrase.head
    indexes = _name_words(parse, phrase)
    first, last = indexes[0], indexes[-1]
    own, company = list(indexes), False
    while len(own) > 1 and (
        is_company_suffix(parse.word[own[-1]]) or _is_personal_suffix(parse, own[-1], head)
    ):
        company |= is_company_suffix(parse.word[own.pop()])
    titles = leading_titles([parse.lower[i] for i in own])
    # The parser leaves a title out of a person's name, so the first word of "Dean Kerr" is none.
    if titles and len(titles) == len(own) - 1:
        at = own[-2]
        is_given = titles[-1].kind == "office" and lexicon.is_given_name(parse.lower[at])
        if (is_given and parse.name_type[at] == "PERSON") or parse.tag[at + 1] == "POS":
            titles.pop()
    own, indexes = own[len(titles) :], indexes[len(titles) :]
    if not titles and first > phrase.first and (title := lexicon.title(parse.lower[first - 1])):
        titles, first = [title], first - 1
    if parse.word[head + 1 : head + 2] == [","] and parse.dep[own[-1]] == "amod":
        own.sort(key=lambda i: i <= head)  # "Okafor, Helen"
    words = [parse.lower[i].replace(".", "") for i in own]
    hidden = placeholder(parse.word[head])
    proper = () if hidden and hidden.blank else tuple(words)

    if company or not _is_personal(parse, phrase, titles, words):
        acronym = None if hidden else _acronym([parse.word[i] for i in own])
        return Name(
            proper, (first, last), False, company, initials=_initials(parse, indexes), acronym=acronym
        )

    given, surname = _given_and_surname(words, titles, _is_regnal(parse, last)) if proper else (None, None)
    gender = next((title.gender for title in titles if title.gender), None)
    if gender is None and given:
        gender = lexicon.name_gender(given)
    title = _telling(titles)
    normal, courtesy = (title.normal, title.kind == "courtesy") if title else (None, False)
    return Name(proper, (first, last), True, False, normal, courtesy, gender, given, surname)


def designation(parse: Parse, phrase: Phrase) -> str | None:
    """What tells it from others of its name or kind: "Jr.", "VIII", the "204" of a room, a town's state."""
    head, after = phrase.head, phrase.head + 1
    is_time = parse.name_type[head] in ("DATE", "TIME")
    if phrase.coordination or phrase.kind not in ("name", "noun") or is_time:
        return None
    if hidden := placeholder(parse.word[head]):
        return f"{hidden.label} {hidden.number}" if hidden.number and hidden.name_type != "PERSON" else None
    for child in parse.children[head]:
        start, word = parse.extent[0][child], parse.lower[child].rstrip(".")
        if not head < child <= head + 4 or "".join(parse.word[after:start]) not in ("", ","):
            continue
        if parse.dep[child] == "nummod" and word in GENERATIONS:
            return GENERATIONS[word]
        if parse.dep[child] == "nummod" and start == after and is_designation(parse.word[child]):
            return "".join(parse.lower[start : child + 1]).rstrip(".")
        if parse.dep[child] == "appos" and start > after and _is_region(parse, head, child):
            return " ".join(parse.lower[start : child + 1])
    return None


def is_suffix(word: str) -> bool:
    """As "Jr." and "PhD" are."""
    return word[0].isupper() and word.lower().replace(".", "") in word_class("name_suffixes")


def is_company_suffix(word: str) -> bool:
    return word.lower().replace(".", "") in word_class("company_suffixes")


def is_designation(word: str) -> bool:
    """As "VIII", "B" and "7a" are."""
    return bool(_ROMAN_NUMERAL.fullmatch(word) or _LABEL.fullmatch(word))


def _is_region(parse: Parse, town: int, region: int) -> bool:
    """Not the next of a list, nor one that has other spellings, as "Ore." and "the United Kingdom" have."""
    name = " ".join(parse.lower[parse.extent[0][region] : region + 1])
    # The parser takes "Franklin, Maine" for a person.
    in_state = parse.name_first[town] == town and "state" in lexicon.place_kinds([name])
    return (
        parse.name_type[region] == "GPE"
        and (parse.name_type[town] == "GPE" or in_state)
        and parse.child(region, "conj") is None
        and parse.word[region][-1].islower()
        and name not in standard_place_names()
    )


def _is_regnal(parse: Parse, word: int) -> bool:
    return parse.dep[word] == "nummod" and bool(_ROMAN_NUMERAL.fullmatch(parse.word[word]))


def _is_personal_suffix(parse: Parse, word: int, head: int) -> bool:
    """The numeral of "World War II" is part of the name, but "Henry VIII" is also plain "Henry"."""
    is_regnal = _is_regnal(parse, word) and parse.name_type[head] == "PERSON"
    return word != head and (is_regnal or is_suffix(parse.word[word]))


def leading_titles(words: Sequence[str]) -> list[lexicon.Title]:
    """Those that the words start with. The last word is never one."""
    titles = []
    for word in words[:-1]:
        if not (title := lexicon.title(word)):
            break
        titles.append(title)
    return titles


def _telling(titles: Sequence[lexicon.Title]) -> lexicon.Title | None:
    """Of several titles, the one that says most of who is meant."""
    courtesy = [title for title in titles if title.kind == "courtesy"]
    return (courtesy or titles)[-1] if titles else None


def _given_and_surname(
    words: Sequence[str], titles: Sequence[lexicon.Title], regnal: bool
) -> tuple[str | None, str | None]:
    if len(words) > 1:
        return words[0], words[-1]
    fits_title = not titles or regnal or titles[-1].normal in _TITLES_OF_GIVEN_NAMES
    return (words[0], None) if fits_title and lexicon.is_given_name(words[0]) else (None, words[0])


def _is_personal(parse: Parse, phrase: Phrase, titles: Sequence[lexicon.Title], words: list[str]) -> bool:
    entity_type = parse.name_type[phrase.head]
    determined = parse.child(phrase.head, "det") is not None
    if any(title.kind == "courtesy" for title in titles) or (titles and entity_type in ("", "PERSON")):
        return True
    if determined:
        return entity_type == "PERSON" and _is_namesake(parse, phrase, words)
    return entity_type == "PERSON" or (
        lexicon.is_given_name(words[0]) and _may_be_persons(parse, phrase.head, words)
    )


def _may_be_persons(parse: Parse, head: int, words: list[str]) -> bool:
    """Whether a name that starts with a given name is a person's, though the parser says otherwise."""
    sense = lexicon.noun_sense(words[-1]) if len(words) > 1 else None
    if parse.name_type[head] not in ("", "ORG", "WORK_OF_ART", "PRODUCT"):
        return len(words) == 2 and sense is None and lexicon.name_gender(words[0]) is not None
    # "Marsh" and "Stone" are surnames too; "University" and "Station" are not.
    surname = len(words) == 2 and bool(lexicon.name_gender(words[0])) and parse.tag[head] == "NNP"
    return sense is None or (surname and sense.category not in _NO_SURNAMES)


def _is_namesake(parse: Parse, phrase: Phrase, words: list[str]) -> bool:
    """As in "another David Chen"."""
    is_indefinite = parse.lower[phrase.first] in ("a", "an", "another")
    return is_indefinite and len(words) > 1 and lexicon.is_given_name(words[0])


def _name_words(parse: Parse, phrase: Phrase) -> list[int]:
    head = phrase.head
    first = head if parse.name_first[head] < 0 else parse.name_first[head]
    while first > phrase.first and parse.tag[first - 1] in PROPER_TAGS and _adjoins(parse, first - 1, head):
        first -= 1
    last = parse.name_end(head, phrase.core[1])
    if last < phrase.core[1] and parse.dep[last + 1] == "nummod":
        last += 1
    if phrase.edges == "stated":
        first, last = phrase.first, phrase.last
    span = range(max(first, phrase.first), last + 1)
    words = [
        i for i in span if parse.lower[i] not in _SMALL_WORDS and any(c.isalnum() for c in parse.word[i])
    ]
    return words or [head]


def _adjoins(parse: Parse, word: int, head: int) -> bool:
    """A proper noun before a name is part of it, unless it belongs to a name of its own."""
    if lexicon.title(parse.lower[word]):
        return True
    return parse.name_first[word] in (-1, parse.name_first[head]) and (
        parse.name_type[head] != "PERSON" or lexicon.is_given_name(parse.lower[word])
    )


def _initials(parse: Parse, indexes: list[int]) -> tuple[str, ...]:
    if len(indexes) < 2:
        return ()
    letters = "".join(parse.lower[i][0] for i in indexes)
    with_small_words = "".join(w[0] for w in parse.lower[indexes[0] : indexes[-1] + 1] if w[0].isalpha())
    without_suffix = letters[:-1] if is_company_suffix(parse.word[indexes[-1]]) else ""
    return tuple(form for form in dict.fromkeys([letters, with_small_words, without_suffix]) if len(form) > 1)


def _acronym(written: list[str]) -> str | None:
    letters = written[0].replace(".", "")
    capitals = sum(letter.isupper() for letter in letters)
    return letters.lower() if len(written) == 1 and capitals >= 2 and len(letters) <= 7 else None


class SpeltName(NamedTuple):
    """Each part is in lower case, or empty."""

    title: str
    """In its normal form; "the" for a name with that article and no title."""
    first: str
    last: str


def spelt_names(parse: Parse, phrases: Sequence[Phrase]) -> Iterator[SpeltName | None]:
    reader = _Capitals(parse)
    for phrase in phrases:
        is_noun = phrase.kind in ("name", "noun") and not phrase.coordination
        yield reader.name(phrase) if is_noun and reader.is_name_word(phrase.head) else None


class _Capitals:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.inner_uses = Counter(word for i, word in enumerate(parse.word) if not self._opens(i))

    def name(self, phrase: Phrase) -> SpeltName | None:
        parse, first, last = self.parse, phrase.head, phrase.head
        while last + 1 < len(parse) and last - phrase.head < _LONGEST and self._goes_on(last + 1, last):
            last += 1
        if last > phrase.last:
            return None
        while first > 0 and last - first < _LONGEST:
            is_particle = first > 1 and parse.lower[first - 1] in word_class("name_particles")
            if is_particle and self._goes_on(first - 2, first):
                first -= 2
            elif self._goes_on(first - 1, first):
                first -= 1
            else:
                break
        words = [parse.lower[i].rstrip(".") for i in range(first, last + 1)]
        titles = leading_titles(words)
        del words[: len(titles)]
        if len(words) > 1 and (is_suffix(parse.word[last]) or _is_regnal(parse, last)):
            words[-2:] = [" ".join(words[-2:])]
        *before, name = [word for word in words[:-1] if word not in word_class("name_particles")] + words[-1:]
        given = before[0] if before else ""
        if len(given) == 1 or len(name) == 1:
            return None
        if title := _telling(titles):
            return SpeltName(title.normal, given, name)
        alone = None if given else lexicon.title(name)
        if parse.lower[phrase.first] == "the" and phrase.first < first:
            if last + 2 <= phrase.last and parse.lower[last + 1] == "of":
                given = given or parse.lower[phrase.core[1]]
            return SpeltName("the", given, alone.normal if alone else name)
        return None if alone else SpeltName("", given, name)

    def is_name_word(self, i: int) -> bool:
        """Where any word would have a capital, the rest of the text decides."""
        parse, word = self.parse, self.parse.word[i]
        if not word[0].isupper() or parse.tag[i] in ("PRP", "DT", "UH", "MD") or word == "I":
            return False
        if not self._opens(i) or lexicon.title(word):
            return True
        capital, small = self.inner_uses[word], self.inner_uses[parse.lower[i]]
        return capital > small or (not small and parse.tag[i] in PROPER_TAGS and not word.endswith("ing"))

    def _goes_on(self, i: int, neighbour: int) -> bool:
        parse = self.parse
        is_date = parse.name_type[i] == "DATE" and parse.lower[i].endswith("day")
        return parse.sentence[i] == parse.sentence[neighbour] and self.is_name_word(i) and not is_date

    def _opens(self, i: int) -> bool:
        parse = self.parse
        return i == 0 or parse.sentence[i] != parse.sentence[i - 1] or parse.tag[i - 1] in ("``", ".", ":")
