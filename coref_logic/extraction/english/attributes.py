"""What a phrase is in itself: its determiner, number, gender and class of meaning."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.handles import stands_in
from coref_logic.extraction.english.names import Name, analyse_name, designation
from coref_logic.extraction.english.word_classes import (
    DEMONSTRATIVES,
    NEOPRONOUNS,
    PRONOUN_FAMILY,
    word_class,
)
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.spans.phrases import NOUN_TAGS, Phrase

_PRONOUNS: dict[str, tuple[str | None, str | None, str | None, str | None]] = {
    # number, gender, category, Soon's class
    "i": ("singular", None, "person", "person"),
    "we": ("plural", None, "person", "person"),
    "you": (None, None, "person", "person"),
    "he": ("singular", "male", "person", "male"),
    "she": ("singular", "female", "person", "female"),
    "it": ("singular", "neuter", None, "object"),
    "they": ("plural", None, None, None),
    "this": ("singular", "neuter", None, None),
    "these": ("plural", None, None, None),
}
_ENTITY_TYPES = {
    # category, Soon's class
    "ORG": ("organization", "organization"),
    "NORP": ("group", None),
    "GPE": ("place", "location"),
    "LOC": ("place", "location"),
    "FAC": ("building", "location"),
    "DATE": ("time", "date"),
    "TIME": ("time", "time"),
    "MONEY": ("quantity", "money"),
    "PERCENT": ("quantity", "percent"),
    "QUANTITY": ("quantity", None),
    "EVENT": ("event", None),
    "PRODUCT": ("artifact", "object"),
    "WORK_OF_ART": ("communication", "object"),
    "LAW": ("communication", None),
    "LANGUAGE": ("communication", None),
}
_NO_PEOPLE = ("GPE", "LOC", "NORP", "LANGUAGE", "EVENT", "LAW")
_MODIFIER_DEPS = ("amod", "compound", "nmod", "nummod", "conj")
_PLURAL_DETERMINERS = ("these", "those", "both", "many", "few")


@dataclass(frozen=True, slots=True)
class Attributes:
    lemma: str
    family: str | None = None
    determiner: str | None = None
    number: str | None = None
    gender: str | None = None
    category: str | None = None
    semantic_class: str | None = None
    may_be_person: bool = False
    name: Name | None = None
    modifiers: tuple[int, ...] = ()
    """The words before the head that describe it, and the nouns of its phrases with "of"."""
    designation: str | None = None
    use: Literal["place", "actor"] | None = None
    """For a name: whether something is "at" or "in" it or moves there, or it is a subject or a possessor."""

    @property
    def used_as_place(self) -> bool:
        return self.use == "place" and self.category in ("place", "building", "organization")


def describe(parse: Parse, phrase: Phrase) -> Attributes:
    head = phrase.head
    word = parse.lower[head]
    if phrase.kind == "event":
        return Attributes(parse.lemma[head], number="singular", gender="neuter", category="event")
    if phrase.kind == "pronoun" and word in NEOPRONOUNS:
        return Attributes(word, "they", None, "singular", None, "person", "person")
    if phrase.kind == "pronoun":
        family = PRONOUN_FAMILY.get(word) or ("this" if word in ("this", "that") else "these")
        return Attributes(word, family, None, *_PRONOUNS[family])

    determiner = _determiner(parse, phrase)
    modifiers = _modifiers(parse, phrase)
    if word in ("former", "latter") and not phrase.coordination:
        return Attributes(word, determiner=determiner, may_be_person=True, modifiers=modifiers)
    name = analyse_name(parse, phrase) if phrase.kind == "name" else None
    if name and _stands_in(parse, phrase):
        name = Name(name.words, name.extent, person=True, stands_in=True)
    number = _number(parse, phrase, name)
    form = Attributes(
        word if name else parse.lemma[head],
        determiner=determiner,
        number=number,
        name=name,
        modifiers=modifiers,
        designation=designation(parse, phrase),
        use=_use(parse, phrase) if name else None,
    )
    if name and name.person:
        name = replace(name, gender=_gender_of_role(parse, phrase) or name.gender)
        return replace(
            form,
            name=name,
            gender=name.gender,
            category="person",
            semantic_class=name.gender or "person",
            may_be_person=True,
        )

    sense = lexicon.noun_sense(parse.lemma[head]) if parse.tag[head] in NOUN_TAGS else None
    category, semantic_class = (sense.category, sense.soon_class) if sense else (None, None)
    gender: str | None = sense.gender if sense else None
    entity_type = "ORG" if name and name.company else parse.name_type[head]
    if entity_type in _ENTITY_TYPES and not (gender and determiner != "none"):
        (category, semantic_class), gender = _ENTITY_TYPES[entity_type], None
    elif entity_type == "PERSON" and (category is None or phrase.coordination):
        category = semantic_class = "person"
    elif name and category != "person" and determiner == "none":
        category = semantic_class = None
    if word in word_class("indefinite_pronouns") and not word.endswith("thing"):
        category = semantic_class = "person"
    if phrase.coordination:
        gender = None
    may_be_person = category == "person" or bool(sense and sense.may_be_person)
    if name and not name.company and not name.acronym and determiner == "none" and category != "time":
        # The parser often takes an unfamiliar person for a firm or a town, but "Paris" and "French" it knows.
        is_familiar = entity_type in _NO_PEOPLE and sense and not any(map(lexicon.is_given_name, name.words))
        may_be_person |= not is_familiar
    if gender is None and category not in (None, "animal") and not may_be_person and number == "singular":
        gender = "neuter"
    return replace(
        form, gender=gender, category=category, semantic_class=semantic_class, may_be_person=may_be_person
    )


def _stands_in(parse: Parse, phrase: Phrase) -> bool:
    if parse.dep[phrase.head] == SPEAKER_LABEL:
        return stands_in(parse.speaker[parse.sentence[phrase.head]] or "_")
    return parse.word[phrase.core[0]][0] == "@" and bool(parse.turns)


def with_names_reconciled(described: list[Attributes]) -> list[Attributes]:
    """Reads each bare name in the light of the document's other names."""
    names = [each.name for each in described if each.name]
    surnames = {name.surname for name in names if name.given or name.title}
    surnames -= {name.given for name in names if name.surname}
    # The parser takes one "Elizabeth" in five for a firm or a town.
    bare = [(each.name, each) for each in described if each.name and _is_bare_name(each)]
    readings = Counter((name.words, name.person) for name, _ in bare)
    as_person = {
        name.words: (name, each)
        for name, each in reversed(bare)
        if name.person and readings[name.words, True] >= readings[name.words, False]
    }
    places = _places(described)

    def mended(each: Attributes) -> Attributes:
        if not each.name or not _is_bare_name(each):
            return each
        if each.name.words in places and each.category not in ("place", "building", "time"):
            plain = replace(each.name, person=False, given=None, surname=None, gender=None)
            place = Attributes(each.lemma, None, "none", "singular", "neuter", "place", "location")
            return replace(place, name=plain, designation=each.designation, use=each.use)
        is_open = not (each.name.person or each.designation or each.used_as_place)
        if is_open and each.name.words in as_person:
            usual, person = as_person[each.name.words]
            own = replace(usual, extent=each.name.extent)
            each = replace(person, name=own, modifiers=each.modifiers, designation=None)
        name = each.name
        # "Darcy" is a surname, not a given name, in a document that has a "Mr. Darcy".
        if name and name.given and not name.surname and name.given in surnames:
            name = replace(name, given=None, surname=name.given, gender=None)
            return replace(each, name=name, gender=None, semantic_class="person")
        return each

    return [mended(each) for each in described]


def _places(described: list[Attributes]) -> set[tuple[str, ...]]:
    """Names that are taken for people's, but used as those of places: a novel's houses and villages."""
    titled = {each.name.words for each in described if each.name and each.name.title}
    bare = [(each.name, each.use) for each in described if each.name and _is_bare_name(each)]
    uses = Counter((name.words, use) for name, use in bare)
    taken = {name.words for name, _ in bare if name.person} - titled
    return {words for words in taken if uses[words, "place"] > max(1, 2 * uses[words, "actor"])}


def _use(parse: Parse, phrase: Phrase) -> Literal["place", "actor"] | None:
    head, above = phrase.head, parse.head[phrase.head]
    if parse.dep[head] in ("nsubj", "poss"):
        return "actor"
    if parse.dep[head] != "pobj":
        return None
    verb = parse.lemma[parse.head[above]]
    if parse.lower[above] in ("to", "from") and verb in word_class("moving_verbs"):
        return None if parse.name_type[head] in ("", "PERSON") else "place"
    if parse.lower[above] not in ("at", "in", "into", "near"):
        return None
    is_aimed = parse.lower[above] == "at" and verb in word_class("facing_verbs", "speech_verbs")
    return None if is_aimed or verb in ("believe", "trust", "faith", "interested") else "place"


def _is_bare_name(each: Attributes) -> bool:
    name = each.name
    return bool(name and name.words and not name.title and not name.company and each.determiner == "none")


def _gender_of_role(parse: Parse, phrase: Phrase) -> str | None:
    """As in "actress Kim Lee"."""
    nouns = (word for word in parse.children[phrase.head] if word < phrase.head and parse.tag[word] == "NN")
    senses = (lexicon.noun_sense(parse.lemma[word]) for word in nouns)
    return next((sense.gender for sense in senses if sense), None)


def _determiner(parse: Parse, phrase: Phrase) -> str:
    head = phrase.head
    word = parse.lower[head]
    if word in word_class("negative_words"):
        return "negative"
    if word in word_class("indefinite_pronouns", "quantifiers"):
        return "quantifier"
    found = "numeral" if parse.tag[head] == "CD" else "none"
    for child in parse.children[head]:
        if not phrase.first <= child < head:
            continue
        word = parse.lower[child]
        if parse.dep[child] == "poss":
            return "possessive" if parse.tag[child] not in ("WP$", "WP") else "question"
        if word in ("the", "a", "an"):
            return "the" if word == "the" else "a"
        if word in DEMONSTRATIVES:
            return "demonstrative"
        if word in word_class("negative_words"):
            return "negative"
        if parse.tag[child] in ("WDT", "WP"):
            return "question"
        if word == "another":
            return "a"
        if word in word_class("quantifiers"):
            found = "quantifier"
        elif parse.dep[child] == "nummod" and found == "none":
            found = "numeral"
    return found


def _number(parse: Parse, phrase: Phrase, name: Name | None) -> str | None:
    head = phrase.head
    tag, word = parse.tag[head], parse.lower[head]
    if phrase.coordination:
        return None if "or" in parse.lower[phrase.first : phrase.last] else "plural"
    if name and tag == "NNPS":
        is_one = parse.name_type[head] == "GPE" or (name.person and name.given)
        return "singular" if is_one or _has_singular_verb(parse, head) else "plural"
    if tag == "NNS" or word in word_class("plural_nouns") or word in _PLURAL_DETERMINERS:
        return "plural"
    if tag == "CD":
        return "singular" if word == "one" or parse.name_type[head] == "DATE" else "plural"
    is_counted = parse.lower[phrase.first] in ("a", "an", "one", "this", "that")
    if word in word_class("quantifiers") or (word in word_class("invariant_nouns") and not is_counted):
        return None
    return "singular" if tag in NOUN_TAGS else None


def _has_singular_verb(parse: Parse, head: int) -> bool:
    """As a title or a firm has, whatever its ending: "Northern Lights is a film"."""
    if parse.dep[head] not in ("nsubj", "nsubjpass"):
        return False
    verb = min([parse.head[head], *parse.dependants(parse.head[head], "aux", "auxpass")])
    return parse.tag[verb] == "VBZ" or parse.lower[verb] == "was"


def _modifiers(parse: Parse, phrase: Phrase) -> tuple[int, ...]:
    found = [phrase.head]
    for word in found:
        for child in parse.children[word]:
            if not phrase.core[0] <= child <= phrase.core[1]:
                continue
            if parse.dep[child] in _MODIFIER_DEPS:
                found.append(child)
            elif parse.lower[child] == "of" and (inner := parse.child(child, "pobj")) is not None:
                found.append(inner)
    return tuple(word for word in found[1:] if parse.word[word][0].isalnum())
