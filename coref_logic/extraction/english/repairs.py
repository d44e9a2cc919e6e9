"""Mends a parse where the parser has seen too little: rare pronouns, placeholders and forms of names."""

import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.clauses import SUBJECTS
from coref_logic.extraction.english.names import is_company_suffix, is_designation, is_suffix
from coref_logic.extraction.english.placeholders import placeholder
from coref_logic.extraction.english.word_classes import NEOPRONOUNS, PRONOUN_FAMILY, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS

_NOUN_PLACES = frozenset(["nsubj", "nsubjpass", "dobj", "dative", "pobj", "poss", "conj", "attr", "oprd"])
_OPENERS = frozenset(['"', "'", "(", ":", "—", "–", "-"])
_PLACE_PREPOSITIONS = frozenset(["in", "into", "near", "across", "throughout", "outside"])
_PRONOUNS_FOR = {"male": ["he"], "female": ["she"], None: ["he", "she"]}
_CAMEL_CASE = re.compile("[a-z]+[A-Z][a-z]+")


def mended(parse: Parse) -> Parse:
    """A copy with the same words and sentences."""
    columns = ("lemma", "tag", "dep", "head", "name_type", "name_first")
    parse = replace(parse, turns=parse.turns, **{name: list(getattr(parse, name)) for name in columns})
    _mark_neopronouns(parse)
    _mark_placeholders(parse)
    for word in range(len(parse)):
        if parse.name_type[word] == "WORK_OF_ART" and parse.dep[word] in ("csubj", "pcomp"):
            _flatten_title(parse, word)
        elif word == 0:
            continue
        elif parse.word[word] == "/":
            _mark_declared_pronouns(parse, word)
        elif parse.word[word] == ",":
            _join_surname_first(parse, word)
        elif is_suffix(parse.word[word]) or is_designation(parse.word[word]):
            _hang_on_name(parse, word)
        elif parse.dep[word] == "appos" and is_company_suffix(parse.word[word]) and not parse.children[word]:
            parse.dep[word] = "amod"  # The "Inc." of "Acme, Inc." is no second name.
    parse = replace(parse)  # Its tree is worked out afresh.
    _mend_names(parse)
    return parse


def _mark_neopronouns(parse: Parse) -> None:
    """Alone, "Xe" may be xenon and "ze" an accent; a second form or a verb for people shows a pronoun."""
    forms = NEOPRONOUNS.intersection(parse.lower)
    for word, lower in enumerate(parse.lower if forms else ()):
        if lower not in forms or parse.dep[word] == "intj" or parse.child(word, "det") is not None:
            continue
        is_pronoun = len(forms) > 1 or _speaks_or_acts(parse, word) or lower.endswith("self")
        if parse.word[word].isupper() or not is_pronoun:
            continue
        owned = parse.child(parse.head[word], "dobj")
        if parse.dep[word] == "dative" and owned is not None and lower in ("xyr", "xir", "zir", "eir"):
            parse.head[word], parse.dep[word] = owned, "poss"  # These are never objects.
        owns = parse.dep[word] in ("poss", "det", "compound", "nmod", "amod")
        if owns and not lower.endswith("r"):  # Every possessive of them ends so.
            continue
        parse.tag[word], parse.dep[word] = ("PRP$", "poss") if owns else ("PRP", parse.dep[word])
        _take_out_of_name(parse, word)


def _mark_placeholders(parse: Parse) -> None:
    types = {word: found.name_type for word in set(parse.word) if (found := placeholder(word))}
    for word, written in enumerate(parse.word if types else ()):
        if written in types:
            goes_on = word > 0 and types.get(parse.word[word - 1]) == types[written]
            _take_out_of_name(parse, word)
            parse.tag[word], parse.lemma[word] = "NNP", parse.lower[word]
            parse.name_type[word] = types[written]
            parse.name_first[word] = parse.name_first[word - 1] if goes_on else word


def _take_out_of_name(parse: Parse, word: int) -> None:
    """With all of that name's words that follow it."""
    for each in range(word, parse.name_end(word) + 1):
        parse.name_type[each], parse.name_first[each] = "", -1


def _mark_declared_pronouns(parse: Parse, slash: int) -> None:
    """In "Kim Lee (they/them)" the pronouns are quoted, and refer to nobody."""
    pair = parse.lower[slash - 1 : slash + 2 : 2]
    if len(set(pair)) == 2 and PRONOUN_FAMILY.get(pair[0], 0) == PRONOUN_FAMILY.get(pair[1]):
        for word in (slash - 1, slash + 1):
            parse.tag[word] = "SYM"
            parse.dep[word] = "ROOT" if parse.head[word] == word else "appos"


def _join_surname_first(parse: Parse, comma: int) -> None:
    """ "Okafor, Helen" is one name, but "Morgan, Helen and Ruth" and "Paris, Virginia" are not."""
    words = _inverted_name(parse, comma)
    if not words:
        return
    surname, sentence = comma - 1, parse.sentence_of(comma)
    given = range(comma + 1, words.stop)
    before = parse.tag[words.start - 1] if words.start > sentence.start else ""
    after = parse.tag[words.stop : min(words.stop + 2, sentence.stop)]
    goes_on = after == [",", "CC"] or (after == [",", "NNP"] and not is_suffix(parse.word[words.stop + 1]))
    if before in (*PROPER_TAGS, ",", "UH") or after[:1] == ["CC"] or goes_on:
        return
    is_field = before == ":" or not (before or after)
    is_list = any(parse.dep[word] == "conj" for word in given) or lexicon.name_gender(parse.lower[surname])
    tops = [word for word in parse.tops(words) if word == surname or word in given]
    if not is_field and (is_list or len(tops) != 1):
        return
    _make_head(parse, surname, min((surname, *given), key=lambda word: len([*parse.above(word)])))
    for word in range(comma, words.stop):
        parse.head[word], parse.dep[word] = surname, "amod" if word in given else "punct"
    parse.name_type[surname], parse.name_first[surname] = "PERSON", words.start
    _join_name(parse, surname, words[-1])


def _inverted_name(parse: Parse, comma: int) -> range:
    """The words around the comma, if they could be a surname and its given names."""
    surname, sentence = comma - 1, parse.sentence_of(comma)
    given = list(takewhile(lambda word: parse.tag[word] in PROPER_TAGS, range(comma + 1, sentence.stop)))
    if not given or surname not in sentence or parse.tag[surname] not in PROPER_TAGS:
        return range(0)
    is_person = parse.name_type[surname] == "PERSON" or parse.name_type[given[0]] in ("", "PERSON")
    are_given = all(_is_given_name(parse.word[word]) for word in given)
    if not (is_person and are_given) or lexicon.title(parse.lower[surname]):
        return range(0)
    # In a form's field the surname may have several words, as "García Márquez" has.
    first = parse.name_first[surname]
    is_long = first > 0 and parse.word[first - 1] == ":" and not lexicon.is_given_name(parse.lower[first])
    return range(first if is_long else surname, given[-1] + 1)


def _is_given_name(word: str) -> bool:
    return len(word.rstrip(".")) == 1 or lexicon.is_given_name(word)


def _flatten_title(parse: Parse, verb: int) -> None:
    """The title of a work is a name, though it be worded as a clause: "Falling Slowly is a song"."""
    first = parse.name_first[verb]
    words = range(first, parse.name_end(first) + 1)
    if set(words) & set(parse.above(verb)) or parse.sentence[first] != parse.sentence[words[-1]]:
        return
    if all(parse.head[word] in words for word in words if word != verb):
        _make_head(parse, words[-1], verb)
        parse.dep[words[-1]] = "nsubj" if parse.dep[words[-1]] == "csubj" else "pobj"
        parse.tag[words[-1]] = "NNP"
        for word in words[:-1]:
            parse.head[word], parse.dep[word], parse.tag[word] = words[-1], "amod", "NNP"


def _hang_on_name(parse: Parse, tail: int) -> None:
    """The head of "Daniel Okoro PhD", "Henry VIII" or "Gate B12" is the word before the tail."""
    head = tail - 1 - (tail > 1 and parse.word[tail - 1] == "," and not is_designation(parse.word[tail]))
    is_heading = parse.head[head] == tail and parse.dep[head] in ("compound", "nmod")
    in_name = parse.same_name(head, tail)
    is_stray = parse.head[tail] == head and parse.dep[tail] == "appos" and is_suffix(parse.word[tail])
    # The full stop of "Elizabeth I." or "ward 7B." makes the tail look like punctuation.
    is_last = parse.dep[tail] == "punct" and (in_name or parse.word[tail][0].isdigit())
    if parse.tag[head] not in (*PROPER_TAGS, "NN") or not (is_heading or is_stray or is_last):
        return
    if parse.sentence[head] != parse.sentence[tail]:
        return
    # "Mr. X" and "Dr. Senior" have no other name, but "King Jr." has.
    title = lexicon.title(parse.lower[head])
    if (parse.tag[tail] == "PRP" or title) and not in_name:
        return
    if tail in parse.above(head):
        _make_head(parse, head, tail)
    parse.head[tail], parse.dep[tail] = head, "nummod"
    if parse.tag[head] in PROPER_TAGS:
        parse.tag[tail] = "CD" if parse.tag[tail] == "CD" else "NNP"
        if parse.name_first[head] >= 0:
            _join_name(parse, head, tail)


def _join_name(parse: Parse, head: int, last: int) -> None:
    first = head if parse.name_first[head] < 0 else parse.name_first[head]
    for word in range(head, last + 1):
        parse.name_type[word], parse.name_first[word] = parse.name_type[head], first


def _speaks_or_acts(parse: Parse, word: int) -> bool:
    return parse.dep[word] in SUBJECTS and parse.lemma[parse.head[word]] in word_class("personal_verbs")


def _make_head(parse: Parse, new: int, old: int) -> None:
    """The new word takes the old one's place in the tree, and its dependants."""
    above, dep = parse.head[old], parse.dep[old]
    for word in parse.sentence_of(old):
        if parse.head[word] == old:
            parse.head[word] = new
    parse.head[new], parse.dep[new] = new if above == old else above, dep


def _mend_names(parse: Parse) -> None:
    """A capitalised word that stands alone may be a person whom the parser took for a noun or a town.

    The small parser does so three times as often as the transformer.
    """
    for word, written in enumerate(parse.word):
        if parse.dep[word] in _NOUN_PLACES and _CAMEL_CASE.fullmatch(written):
            parse.tag[word] = "NNP"
    alone = [
        word for word, written in enumerate(parse.word) if written.istitle() and _stands_alone(parse, word)
    ]
    people = {parse.word[word] for word in alone if _is_person(parse, word)}
    inner = [i for i, tag in enumerate(parse.tag) if tag in PROPER_TAGS and not _opens_clause(parse, i)]
    people |= {parse.word[word] for word in inner if parse.name_type[word] == "PERSON"}
    proper = {parse.word[word] for word in inner if parse.tag[word] == "NNP"}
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
        and parse.child(word, "det", "poss", "amod", "compound", "nummod") is None
        and parse.lower[word] not in PRONOUN_FAMILY
        and parse.lower[word] not in word_class("indefinite_pronouns", "quantifiers")
    )


def _opens_clause(parse: Parse, word: int) -> bool:
    """Where any word has a capital."""
    is_quoted_word = '"' in parse.word[word + 1 : word + 3] and parse.word[word - 1] == '"'
    is_first = word == parse.sentence_of(word)[0]
    return is_first or (parse.word[word - 1] in _OPENERS and not is_quoted_word)


def _is_person(parse: Parse, word: int) -> bool:
    sense = lexicon.noun_sense(parse.lower[word])
    if parse.name_type[word] == "PERSON" and parse.tag[word] == "NNS" and not parse.lower[word].endswith("s"):
        return True
    if not lexicon.is_given_name(parse.lower[word]):
        partners = [parse.head[word]] if parse.dep[word] == "conj" else []
        partners += parse.dependants(word, "conj")
        is_thing = parse.tag[word] == "NN" and not (sense and sense.category == "person")
        return is_thing and any(parse.name_type[partner] == "PERSON" for partner in partners)
    if parse.name_type[word] in ("DATE", "TIME") and parse.dep[word] == "pobj":
        return False
    if parse.tag[word] in PROPER_TAGS and not (sense and sense.category in ("place", "time")):
        return parse.name_type[word] != "ORG" or parse.dep[word] != "pobj"
    return _speaks_or_acts(parse, word) or _pronoun_follows(parse, word)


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
