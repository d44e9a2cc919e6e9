"""Mends the parser's commonest slips, by what the rest of the document and the word lists say."""

import re
from collections import Counter
from dataclasses import replace

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.clauses import SUBJECTS
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS

_NOUN_PLACES = frozenset(["nsubj", "nsubjpass", "dobj", "dative", "pobj", "poss", "conj", "attr", "oprd"])
_OPENERS = frozenset(['"', "'", "(", ":", "—", "–", "-"])
_PLACE_PREPOSITIONS = frozenset(["in", "into", "near", "across", "throughout", "outside"])
_PRONOUNS_FOR = {"male": ["he"], "female": ["she"], None: ["he", "she"]}
_CAMEL_CASE = re.compile("[a-z]+[A-Z][a-z]+")
_TIMES_OF_DAY = ("morning", "afternoon", "evening", "night", "day")
_TIME_DETERMINERS = frozenset(["one", "every", "each", "this", "that"])


def mended(parse: Parse) -> Parse:
    """A copy with the same words and sentences."""
    columns = ("lemma", "tag", "dep", "head", "name_type", "name_first")
    parse = replace(parse, **{name: list(getattr(parse, name)) for name in columns})
    for word, lower in enumerate(parse.lower):
        if lower == "her" and parse.tag[word] == "PRP$":
            _mend_object_her(parse, word)
        elif word and lower.replace(".", "") in word_class("name_suffixes"):
            _mend_letters_after_name(parse, word)
        elif parse.dep[word] in _NOUN_PLACES and _CAMEL_CASE.fullmatch(parse.word[word]):
            parse.tag[word] = "NNP"
        elif lower == "(" and word and parse.word[word + 2 : word + 3] == [")"]:
            _mend_bracketed_head(parse, word + 1)
        elif lower == "the":
            _mend_verb_in_name(parse, word)
        elif lower in _TIMES_OF_DAY and parse.lower[word - 1 : word + 2] == ["good", lower, ","]:
            _mend_greeting(parse, word)
    parse = replace(parse)  # Its tree is worked out afresh.
    _mend_names(parse)
    return parse


def _mend_object_her(parse: Parse, her: int) -> None:
    """In "made her dizzy" and "met her one day", "her" owns nothing."""
    owned = parse.head[her]
    if parse.dep[her] != "poss":
        parse.tag[her] = "PRP"
    elif parse.dep[owned] in ("dobj", "pobj") and owned > her:
        sense = lexicon.noun_sense(parse.lemma[owned])
        adverbial = parse.lower[her + 1] in _TIME_DETERMINERS and bool(sense and sense.category == "time")
        described = not sense and parse.lemma[parse.head[owned]] in word_class("resultative_verbs")
        if adverbial or (described and owned == her + 1 and parse.tag[owned] in ("NN", "JJ")):
            parse.tag[her], parse.dep[her], parse.head[her] = "PRP", parse.dep[owned], parse.head[owned]
            parse.dep[owned] = "npadvmod" if adverbial else "oprd"
            parse.tag[owned] = parse.tag[owned] if adverbial else "JJ"


def _mend_letters_after_name(parse: Parse, letters: int) -> None:
    """The head of "Daniel Okoro PhD" is the surname."""
    surname = letters - 1
    if (
        parse.tag[surname] in PROPER_TAGS
        and parse.head[surname] == letters
        and parse.word[letters][0].isupper()
    ):
        _make_head(parse, surname, letters, parse.sentences[parse.sentence[letters]])
        parse.tag[letters] = "NNP"


def _mend_bracketed_head(parse: Parse, inside: int) -> None:
    """The head of "the World Trade Organization (WTO)" stands before the bracket."""
    before = inside - 2
    if parse.head[before] == inside and parse.tag[before] in PROPER_TAGS:
        _make_head(parse, before, inside, parse.sentences[parse.sentence[inside]])
        parse.dep[inside] = "appos"
        parse.name_first[inside - 1 : inside + 2] = [-1, inside, -1]


def _mend_verb_in_name(parse: Parse, article: int) -> None:
    """ "The Computer Implemented Inventions Directive" is one phrase, and no clause."""
    name = parse.name_first[article]
    sentence = parse.sentences[parse.sentence[article]]
    last = article
    while name >= 0 and last < sentence[-1] and parse.name_first[last + 1] == name:
        last += 1
    words = range(article + 1, last + 1)
    verb = next((w for w in words if parse.tag[w] in ("VBD", "VBN") and parse.head[w] not in words), None)
    if (
        verb is None
        or verb == last
        or parse.head[verb] == verb
        or not all(parse.word[w].istitle() for w in words)
    ):
        return
    _make_head(parse, last, verb, sentence)
    for word in range(article, last):
        parse.head[word], parse.dep[word] = last, "det" if word == article else "compound"
    parse.tag[verb] = "NNP"
    if parse.dep[last] not in _NOUN_PLACES:
        parse.dep[last] = "dobj"


def _mend_greeting(parse: Parse, time: int) -> None:
    """ "Good morning" is no part of the name that follows."""
    if parse.head[time] > time and parse.dep[time] in ("compound", "nmod", "npadvmod"):
        parse.dep[time] = "intj"
        parse.head[time - 1] = time


def _make_head(parse: Parse, new: int, old: int, sentence: range) -> None:
    above, dep = parse.head[old], parse.dep[old]
    for word in sentence:
        if parse.head[word] == old:
            parse.head[word] = new
    parse.head[new], parse.dep[new] = new if above == old else above, dep
    parse.head[old], parse.dep[old] = new, "compound"


def _mend_names(parse: Parse) -> None:
    """A capitalised word that stands alone may be a person whom the parser took for a noun or a town."""
    alone = [
        word for word, written in enumerate(parse.word) if written.istitle() and _stands_alone(parse, word)
    ]
    people = {parse.word[word] for word in alone if _is_person(parse, word)}
    people.update(
        written
        for word, written in enumerate(parse.word)
        if parse.name_type[word] == "PERSON"
        and parse.tag[word] in PROPER_TAGS
        and not _opens_clause(parse, word)
    )
    proper = {w for i, w in enumerate(parse.word) if parse.tag[i] == "NNP" and not _opens_clause(parse, i)}
    places = {parse.word[word] for word in alone if parse.lower[parse.head[word]] in _PLACE_PREPOSITIONS}
    uses = Counter(parse.word)
    for word in alone:
        written = parse.word[word]
        if uses[written] <= uses[written.lower()] or written in places:
            continue
        is_common = parse.tag[word] not in PROPER_TAGS
        if written in people and (is_common or parse.name_type[word] == "" or _is_person(parse, word)):
            parse.name_type[word], parse.name_first[word] = "PERSON", word
        elif not (is_common and (written in proper or _is_unknown_subject(parse, word))):
            continue
        parse.tag[word], parse.lemma[word] = "NNP", parse.lower[word]


def _stands_alone(parse: Parse, word: int) -> bool:
    """With no article or modifier, where a noun phrase belongs."""
    return (
        parse.dep[word] in _NOUN_PLACES
        and parse.tag[word] in ("NN", "NNS", "JJ", "RB", "FW", "UH", *PROPER_TAGS)
        and parse.name_first[word] in (-1, word)
        and parse.name_first[word + 1 : word + 2] != [word]
        and all(
            parse.dep[c] not in ("det", "poss", "amod", "compound", "nummod") for c in parse.children[word]
        )
        and not _is_function_word(parse.lower[word])
    )


def _is_function_word(word: str) -> bool:
    return (
        word in PRONOUN_FAMILY
        or word in word_class("indefinite_pronouns")
        or word in word_class("quantifiers")
    )


def _opens_clause(parse: Parse, word: int) -> bool:
    """Where any word has a capital."""
    is_quoted_word = '"' in parse.word[word + 1 : word + 3] and parse.word[word - 1] == '"'
    is_first = word == parse.sentences[parse.sentence[word]][0]
    return is_first or (parse.word[word - 1] in _OPENERS and not is_quoted_word)


def _is_person(parse: Parse, word: int) -> bool:
    sense = lexicon.noun_sense(parse.lower[word])
    if parse.name_type[word] == "PERSON" and parse.tag[word] == "NNS" and not parse.lower[word].endswith("s"):
        return True
    if not lexicon.is_given_name(parse.lower[word]):
        partners = [parse.head[word]] if parse.dep[word] == "conj" else []
        partners += [child for child in parse.children[word] if parse.dep[child] == "conj"]
        is_thing = parse.tag[word] == "NN" and not (sense and sense.category == "person")
        return is_thing and any(parse.name_type[partner] == "PERSON" for partner in partners)
    if parse.name_type[word] in ("DATE", "TIME") and parse.dep[word] == "pobj":
        return False
    if parse.tag[word] in PROPER_TAGS and not (sense and sense.category in ("place", "time")):
        return parse.name_type[word] != "ORG" or parse.dep[word] != "pobj"
    speaks = parse.dep[word] in SUBJECTS and parse.lemma[parse.head[word]] in word_class("personal_verbs")
    return speaks or _pronoun_follows(parse, word)


def _pronoun_follows(parse: Parse, word: int) -> bool:
    """Whether "he" or "she" soon follows, as fits the given name and no other name before it."""
    gender = lexicon.name_gender(parse.lower[word])
    near = parse.sentences[parse.sentence[word] : parse.sentence[word] + 2]
    for other in range(near[0][0], near[-1][-1] + 1):
        if PRONOUN_FAMILY.get(parse.lower[other]) in _PRONOUNS_FOR[gender]:
            return other > word
        is_rival = other != word and parse.name_type[other] == "PERSON" and parse.dep[word] == "pobj"
        if is_rival and gender in (None, lexicon.name_gender(parse.lower[other])):
            return False
    return False


def _is_unknown_subject(parse: Parse, word: int) -> bool:
    """As in "Curly booked a table": no noun, yet the subject of a verb that people do."""
    verb = parse.head[word]
    return (
        parse.dep[word] in SUBJECTS
        and parse.tag[word] in ("JJ", "RB", "NN")
        and parse.tag[verb] in ("VBD", "VBZ")
        and parse.lemma[verb] not in ("be", "have")
        and lexicon.noun_sense(parse.lemma[word]) is None
        and not parse.lower[word].endswith("ing")
    )
