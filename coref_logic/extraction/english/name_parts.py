"""Takes a name apart: title, given name, surname, initials."""

from dataclasses import dataclass

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS, Phrase

_SMALL_WORDS = frozenset(["the", "of", "and", "for", "in", "on", "a", "an", "&", "'s", "'"])

_NO_SURNAMES = ("organization", "group", "building", "communication", "event", "cognition", "time")


@dataclass(frozen=True, slots=True)
class Name:
    words: tuple[str, ...]
    """The name proper: no article, title or suffix."""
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


def analyse_name(parse: Parse, phrase: Phrase) -> Name:
    head = phrase.head
    indexes = _name_words(parse, phrase)
    written = [parse.word[i] for i in indexes]
    words = [word.lower().replace(".", "") for word in written]

    titles = []
    while len(words) > 1 and (title := lexicon.title(words[0])) and parse.tag[indexes[0] + 1] != "POS":
        # The parser leaves a title out of a person's name, so the first word of "Dean Kerr" is none.
        if len(words) == 2 and parse.name_type[indexes[0]] == "PERSON" and _may_be_given(words[0], title):
            break
        titles.append(title)
        words, written, indexes = words[1:], written[1:], indexes[1:]
    before = indexes[0] - 1
    if not titles and before >= phrase.first and (title := lexicon.title(parse.lower[before])):
        titles.append(title)
    company = False
    while len(words) > 1 and words[-1] in word_class("company_suffixes") | word_class("name_suffixes"):
        company |= words[-1] in word_class("company_suffixes")
        words, written = words[:-1], written[:-1]

    courtesy = next((title for title in titles if title.kind == "courtesy"), None)
    entity_type = parse.name_type[head]
    determined = parse.child(head, "det") is not None
    given_first = lexicon.is_given_name(words[0])
    person = not company and (
        courtesy is not None
        or (
            entity_type == "PERSON"
            and not (determined and not titles and not _is_namesake(parse, phrase, words))
        )
        or (bool(titles) and entity_type in ("", "PERSON"))
        or (given_first and not determined and _may_be_persons(parse, head, words))
    )
    if not person:
        return Name(
            tuple(words), False, company, initials=_initials(parse, indexes), acronym=_acronym(written)
        )

    given = words[0] if len(words) > 1 or (given_first and not titles) else None
    if (
        len(words) == 1
        and titles
        and given_first
        and titles[-1].normal in ("sir", "lady", "miss", "dame", "aunt", "uncle")
    ):
        given = words[0]
    surname = words[-1] if len(words) > 1 or given is None else None
    gender = next((title.gender for title in titles if title.gender), None)
    if gender is None and given:
        gender = lexicon.name_gender(given)
    shown = courtesy or (titles[-1] if titles else None)
    return Name(
        tuple(words), True, False, shown.normal if shown else None, bool(courtesy), gender, given, surname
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
    return (
        len(words) > 1
        and parse.lower[phrase.first] in ("a", "an", "another")
        and lexicon.is_given_name(words[0])
    )


def _may_be_given(word: str, title: lexicon.Title) -> bool:
    return title.kind == "office" and lexicon.is_given_name(word)


def _name_words(parse: Parse, phrase: Phrase) -> list[int]:
    head = phrase.head
    first = head if parse.name_first[head] < 0 else parse.name_first[head]
    while first > phrase.first and parse.tag[first - 1] in PROPER_TAGS and _adjoins(parse, first - 1, head):
        first -= 1
    last = head
    while (
        last < phrase.core[1]
        and parse.name_first[head] >= 0
        and parse.name_first[last + 1] == parse.name_first[head]
    ):
        last += 1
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
    without_suffix = (
        letters[:-1] if parse.lower[indexes[-1]].rstrip(".") in word_class("company_suffixes") else ""
    )
    return tuple(form for form in dict.fromkeys([letters, with_small_words, without_suffix]) if len(form) > 1)


def _acronym(written: list[str]) -> str | None:
    letters = written[0].replace(".", "")
    capitals = sum(letter.isupper() for letter in letters)
    return letters.lower() if len(written) == 1 and capitals >= 2 and len(letters) <= 7 else None
