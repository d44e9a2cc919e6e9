"""Writes an analysis as the facts that rules/facts/spans.lp declares and describes."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate

from coref_logic.extraction.analysis import Analysis, is_possessive
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.attributes import Attributes
from coref_logic.extraction.english.clauses import (
    defined_for,
    empty_it,
    explained_verb,
    implicit_cause,
    is_filler,
    needs_agent,
)
from coref_logic.extraction.english.word_classes import DEMONSTRATIVES, standard_place_names, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.spans import edges
from coref_logic.extraction.spans.phrases import Phrase
from coref_logic.extraction.speech.facts import SPEECH_WRITERS
from coref_logic.logic import Constant, Row, Signature, Value, compact

_ARTICLES = frozenset(["a", "an", "the", *DEMONSTRATIVES])
_CONTENT_TAGS = ("NN", "JJ", "CD")
_NOUN_CLASSES = {
    "collective": "collective_nouns",
    "vague": "vague_nouns",
    "deictic": "deictic_times",
    "shell": "shell_nouns",
    "kin": "kin_nouns",
}
_MODIFIER_CLASSES = {"contrastive": "contrastive_modifiers", "anaphoric": "anaphoric_modifiers"}
_COMPLEMENTS = {"acomp": "adjective", "attr": "noun", "prep": "preposition"}
_TAILS = {"relcl": "clause", "acl": "clause", "appos": "apposition", "prep": "preposition"}


def facts(analysis: Analysis, wanted: Collection[Signature] | None = None) -> dict[Signature, Sequence[Row]]:
    """The document's facts; only those of the wanted predicates are worked out."""
    return {s: compact(write(analysis)) for s, write in WRITERS.items() if wanted is None or s in wanted}


@cache
def _constant(name: str | None) -> Constant | None:
    return Constant(name.lower()) if name else None


def _where(holds: Iterable[object]) -> list[Row]:
    return [(number,) for number, true in enumerate(holds, 1) if true]


def _values(values: Iterable[Value | None]) -> list[Row]:
    return [(number, value) for number, value in enumerate(values, 1) if value is not None]


def _constants(names: Iterable[str | None]) -> list[Row]:
    return _values(map(_constant, names))


def _several(groups: Iterable[Iterable[Value | None]]) -> list[Row]:
    return [
        (number, value)
        for number, values in enumerate(groups, 1)
        if values
        for value in dict.fromkeys(values)
        if value is not None
    ]


def _classes(words: Sequence[str], lists: Mapping[str, str]) -> list[Constant | None]:
    return [_constant(name) for word in words for name in lists if word in word_class(lists[name])]


def _text(parse: Parse, first: int, last: int, words: list[str]) -> str:
    if first == last:
        return words[first]
    return "".join([words[i] + " " * parse.spaced[i] for i in range(first, last)]) + words[last]


def _bare_text(parse: Parse, first: int, last: int) -> str:
    first += first < last and parse.lower[first] in _ARTICLES
    last -= first < last and parse.tag[last] == "POS"
    return " ".join([word for word in parse.lower[first : last + 1] if word not in "\"'-"])


def _content_words(parse: Parse, phrase: Phrase) -> list[str]:
    words = range(phrase.first, phrase.last + 1)
    return [parse.lemma[i] for i in words if i != phrase.head and parse.tag[i][:2] in _CONTENT_TAGS]


def _tails(parse: Parse, phrase: Phrase) -> Iterator[Constant | None]:
    for child in parse.children[phrase.head]:
        if phrase.head < child <= phrase.last:
            yield _constant("of" if parse.lower[child] == "of" else _TAILS.get(parse.dep[child]))


def _numerals(parse: Parse, phrase: Phrase, attributes: Attributes) -> list[str]:
    words = (*attributes.modifiers, phrase.head)
    return [parse.lower[i] for i in words if parse.tag[i] == "CD" or parse.name_type[i] == "ORDINAL"]


def _complement(parse: Parse, phrase: Phrase) -> str | None:
    verb = parse.head[phrase.head]
    if parse.dep[phrase.head] != "nsubj" or parse.lemma[verb] != "be":
        return None
    later = (child for child in parse.dependants(verb, *_COMPLEMENTS, "ccomp", "advcl") if child > verb)
    return next((_COMPLEMENTS.get(parse.dep[child], "clause") for child in later), None)


def _mood(parse: Parse, verb: int | None) -> Iterator[Constant | None]:
    if verb is None:
        return
    for child in parse.children[verb]:
        if parse.lower[child] in ("if", "when", "whenever", "unless") and child < verb:
            yield _constant("conditional")
        elif parse.tag[child] == "MD":
            yield _constant("modal")
        elif parse.dep[child] == "neg":
            yield _constant("negative")
        elif parse.word[child] == "?":
            yield _constant("question")
        elif parse.tag[child] == "VBD" and parse.dep[child].startswith("aux"):
            yield _constant("past")
    if parse.tag[verb] == "VBD":
        yield _constant("past")


def _listed_category(attributes: Attributes) -> str | None:
    if not (name := attributes.name):
        return None
    if lexicon.place_kinds(name.words):
        return "place"
    sense = lexicon.noun_sense(attributes.lemma) or lexicon.noun_sense(attributes.lemma.removesuffix("s"))
    return sense.category if sense and not attributes.category else None


def _standard_name(attributes: Attributes) -> str | None:
    name = attributes.name
    return standard_place_names().get(" ".join(name.words)) if name and not name.person else None


def _keys(analysis: Analysis, number: int) -> Iterator[str]:
    attributes, voice = analysis.attributes[number - 1], analysis.voices[number - 1]
    name = attributes.name
    if attributes.family in ("i", "we", "you"):
        yield f"{attributes.family} said by {voice.speaker}"
        if attributes.family == "you" and voice.addressee is not None:
            yield f"i said by {voice.addressee}"
    elif attributes.family:
        yield f"pronoun {attributes.family}"
    elif name:
        yield from {attributes.lemma, *name.words, *name.initials, *filter(None, [name.acronym])}
        yield "name " + (_standard_name(attributes) or " ".join(name.words))
    else:
        yield attributes.lemma
        phrase = analysis.phrases[number - 1]
        if attributes.modifiers or attributes.determiner == "possessive":
            yield "phrase " + _bare_text(analysis.parse, *phrase.core)
        if attributes.determiner in ("the", "demonstrative", "possessive"):
            yield from lexicon.verbs_of(attributes.lemma)
    for label in ("gpe", "org"):
        named = name and analysis.parse.name_type[analysis.phrases[number - 1].head].lower() == label
        if named or (
            attributes.determiner in ("the", "demonstrative")
            and attributes.lemma in word_class(f"{label}_nouns")
        ):
            yield f"kind {label}"
    if attributes.gender in ("male", "female"):
        yield f"gender {attributes.gender}"


def _occurrences(analysis: Analysis) -> list[Row]:
    seen: Counter[str] = Counter()
    places: dict[int, list[tuple[str, int]]] = {}
    for number in sorted(set(analysis.usual)):
        keys = sorted(set(_keys(analysis, number)))
        seen.update(keys)
        places[number] = [(key, seen[key]) for key in keys]
    return [(number, *place) for number, usual in enumerate(analysis.usual, 1) for place in places[usual]]


def _head_counts(analysis: Analysis) -> list[Row]:
    seen: Counter[str] = Counter()
    earlier = {}
    for number in sorted(set(analysis.usual)):
        lemma = analysis.attributes[number - 1].lemma
        earlier[number] = seen[lemma]
        seen[lemma] += 1
    return _values(earlier[usual] for usual in analysis.usual)


def _sentences(analysis: Analysis) -> list[Row]:
    """Labels are not counted, or each change of speaker would double the distance."""
    parse = analysis.parse
    labels = {parse.sentence[word] for word, dep in enumerate(parse.dep) if dep == SPEAKER_LABEL}
    before = list(accumulate((number not in labels for number in range(len(parse.sentences))), initial=0))
    return _values(before[parse.sentence[phrase.head]] for phrase in analysis.phrases)


def _ordinals(analysis: Analysis) -> list[Row]:
    place = {number: place for place, number in enumerate(sorted(set(analysis.usual)), 1)}
    return _values(place[usual] for usual in analysis.usual)


def _spelt_words(analysis: Analysis) -> list[str]:
    return sorted({word for name in analysis.spelt_names if name for word in name if word})


def _nicknames(analysis: Analysis) -> list[Row]:
    words = dict.fromkeys(_spelt_words(analysis))
    return [(word, full) for word in words for full in lexicon.full_names(word) if full in words]


def _usual_genders(analysis: Analysis) -> Iterator[Row]:
    for word in _spelt_words(analysis):
        title = lexicon.title(word)
        if gender := title.gender if title else lexicon.name_gender(word):
            yield word, Constant(gender)


def _speaker_words(analysis: Analysis) -> list[Row]:
    speakers = sorted({speaker for speaker in analysis.parse.speaker if speaker})
    parts = re.compile(r"[A-Z][a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Z]+")
    return [(s, word) for s in speakers for word in dict.fromkeys(part.lower() for part in parts.findall(s))]


def _listed_phrases(analysis: Analysis) -> list[Row]:
    found = analysis.listed.matching(analysis.parse, analysis.phrases)
    return _several(own + found[usual - 1] for own, usual in zip(found, analysis.usual, strict=True))


def _quoted(analysis: Analysis) -> list[tuple[str | None, str, int]]:
    """Each passage and phrase that a correction quotes, with a span that they name."""
    found = ((q.passage, q.phrase, m) for q, spans in analysis.matches.items() for m in spans)
    return list(dict.fromkeys(found))


WRITERS: dict[Signature, Callable[[Analysis], list[Row]]] = {
    ("document", 1): lambda a: [(a.document_id,)],
    ("word", 2): lambda a: list(enumerate(a.parse.lower)),
    ("written_word", 2): lambda a: list(enumerate(a.parse.word)),
    ("tag", 2): lambda a: list(enumerate(tag.lower() for tag in a.parse.tag)),
    # Place
    ("span", 1): lambda a: _where(a.phrases),
    ("first_word", 2): lambda a: _values(p.first for p in a.phrases),
    ("last_word", 2): lambda a: _values(p.last for p in a.phrases),
    ("head_word", 2): lambda a: _values(p.head for p in a.phrases),
    ("sentence", 2): _sentences,
    ("paragraph", 2): lambda a: _values(a.parse.paragraph[a.parse.sentence[p.head]] for p in a.phrases),
    ("ordinal", 2): _ordinals,
    ("edges", 2): lambda a: _constants(p.edges for p in a.phrases),
    ("variant_of", 2): lambda a: _values(u if u != m else None for m, u in enumerate(a.usual, 1)),
    ("occurrence", 3): _occurrences,
    ("earlier_uses", 2): _head_counts,
    # Wording
    ("kind", 2): lambda a: _constants(p.kind for p in a.phrases),
    ("head", 2): lambda a: _values(a.parse.lower[p.head] for p in a.phrases),
    ("lemma", 2): lambda a: _values(x.lemma for x in a.attributes),
    ("text", 2): lambda a: _values(_text(a.parse, p.first, p.last, a.parse.lower) for p in a.phrases),
    ("written", 2): lambda a: _values(_text(a.parse, p.first, p.last, a.parse.word) for p in a.phrases),
    ("bare_text", 2): lambda a: _values(_bare_text(a.parse, p.first, p.last) for p in a.phrases),
    ("core_text", 2): lambda a: _values(_bare_text(a.parse, *p.core) for p in a.phrases),
    ("capitalised", 1): lambda a: _where(a.parse.word[p.head][0].isupper() for p in a.phrases),
    ("modifier", 2): lambda a: _several([a.parse.lemma[i] for i in x.modifiers] for x in a.attributes),
    ("has_word", 2): lambda a: _several(_content_words(a.parse, p) for p in a.phrases),
    ("numeral", 2): lambda a: _several(
        _numerals(a.parse, p, x) for p, x in zip(a.phrases, a.attributes, strict=True)
    ),
    ("proper_modifier", 2): lambda a: _several(
        [a.parse.lemma[i] for i in x.modifiers if a.parse.word[i][0].isupper() and a.parse.name_type[i]]
        for x in a.attributes
    ),
    ("modifier_class", 2): lambda a: _several(
        _classes([a.parse.lower[i] for i in x.modifiers], _MODIFIER_CLASSES) for x in a.attributes
    ),
    ("tail", 2): lambda a: _several(_tails(a.parse, p) for p in a.phrases),
    ("determiner", 2): lambda a: _constants(x.determiner for x in a.attributes),
    ("family", 2): lambda a: _constants(x.family for x in a.attributes),
    ("possessive", 1): lambda a: _where(is_possessive(a.parse, p) for p in a.phrases),
    ("reflexive", 1): lambda a: _where(x.family and "sel" in x.lemma for x in a.attributes),
    ("coordination", 1): lambda a: _where(p.coordination for p in a.phrases),
    # Meaning
    ("number", 2): lambda a: _constants(x.number for x in a.attributes),
    ("own_gender", 2): lambda a: _constants(x.gender for x in a.attributes),
    ("own_category", 2): lambda a: _constants(x.category for x in a.attributes),
    ("semantic_class", 2): lambda a: _constants(x.semantic_class for x in a.attributes),
    ("may_be_person", 1): lambda a: _where(x.may_be_person for x in a.attributes),
    ("entity_type", 2): lambda a: _constants(a.parse.name_type[p.head] for p in a.phrases),
    ("noun_class", 2): lambda a: _several(_classes([x.lemma], _NOUN_CLASSES) for x in a.attributes),
    ("masculine_form", 1): lambda a: _where(
        x.category == "person" and not x.name and x.lemma.endswith("man") and x.gender is None
        for x in a.attributes
    ),
    ("epithet", 1): lambda a: _where(
        not x.name and lexicon.is_epithet(x.lemma, of_person=needs_agent(a.parse, p.head))
        for p, x in zip(a.phrases, a.attributes, strict=True)
    ),
    ("broader", 2): lambda a: _several(
        () if x.family or (x.name and x.name.person) else lexicon.broader_nouns(x.lemma) for x in a.attributes
    ),
    ("source_verb", 2): lambda a: _several(lexicon.verbs_of(x.lemma) for x in a.attributes),
    # Names
    ("name_text", 2): lambda a: _values(
        " ".join(x.name.words) or None if x.name else None for x in a.attributes
    ),
    ("standard_name", 2): lambda a: _values(map(_standard_name, a.attributes)),
    ("name_word", 2): lambda a: _several(x.name.words if x.name else () for x in a.attributes),
    ("personal_name", 1): lambda a: _where(x.name and x.name.person for x in a.attributes),
    ("title", 2): lambda a: _values(x.name.title if x.name else None for x in a.attributes),
    ("courtesy_title", 2): lambda a: _values(
        x.name.title if x.name and x.name.courtesy else None for x in a.attributes
    ),
    ("given_name", 2): lambda a: _values(x.name.given if x.name else None for x in a.attributes),
    ("initial_only", 1): lambda a: _where(x.name and len(x.name.given or "") == 1 for x in a.attributes),
    ("surname", 2): lambda a: _values(x.name.surname if x.name else None for x in a.attributes),
    ("designation", 2): lambda a: _values(x.designation for x in a.attributes),
    ("withheld_name", 1): lambda a: _where(x.name and not x.name.words for x in a.attributes),
    ("used_as_place", 1): lambda a: _where(x.used_as_place for x in a.attributes),
    ("place_kind", 2): lambda a: _several(
        lexicon.place_kinds(x.name.words) if x.name and x.category == "place" else () for x in a.attributes
    ),
    ("listed_category", 2): lambda a: _constants(map(_listed_category, a.attributes)),
    ("spelt_name", 4): lambda a: [(m, *name) for m, name in enumerate(a.spelt_names, 1) if name],
    ("nickname_of", 2): _nicknames,
    ("listed_given_name", 1): lambda a: [(w,) for w in _spelt_words(a) if lexicon.is_given_name(w)],
    ("usual_gender", 2): lambda a: list(_usual_genders(a)),
    ("initials", 2): lambda a: _several(x.name.initials if x.name else () for x in a.attributes),
    ("acronym", 2): lambda a: _values(x.name.acronym if x.name else None for x in a.attributes),
    ("is_title", 1): lambda a: _where(
        x.determiner == "none" and lexicon.title(x.lemma) for x in a.attributes
    ),
    ("inside_name", 1): lambda a: _where(edges.inside_name(a.parse, p) for p in a.phrases),
    ("bracketed", 1): lambda a: _where(edges.bracketed(a.parse, p) for p in a.phrases),
    ("doubtful_edges", 1): lambda a: _where(edges.doubtful(a.parse, p) for p in a.phrases),
    ("cut_part", 2): lambda a: _constants(
        edges.difference(a.parse, p, a.phrases[u - 1]) for p, u in zip(a.phrases, a.usual, strict=True)
    ),
    ("defined_after", 2): lambda a: _values(defined_for(a.parse, p) for p in a.phrases),
    # Syntax
    ("role", 2): lambda a: _constants(x.role for x in a.positions),
    ("governor", 2): lambda a: _values(x.governor for x in a.positions),
    ("governor_lemma", 2): lambda a: _values(a.parse.lemma[x.governor] for x in a.positions),
    ("preposition", 2): lambda a: _values(x.preposition for x in a.positions),
    ("clause", 2): lambda a: _values(x.clause for x in a.positions),
    ("clause_subject", 2): lambda a: _values(x.clause_subject for x in a.positions),
    ("higher_subject", 2): lambda a: _values(x.higher_subject for x in a.positions),
    ("clause_depth", 2): lambda a: _values(x.depth for x in a.positions),
    ("clause_mood", 2): lambda a: _several(_mood(a.parse, x.clause) for x in a.positions),
    ("outermost", 2): lambda a: _values(x.outermost for x in a.positions),
    ("conjunct", 1): lambda a: _where(x.conjunct for x in a.positions),
    ("possessor", 2): lambda a: _values(
        None if p.coordination else a.parse.child(p.head, "poss") for p in a.phrases
    ),
    ("complement", 2): lambda a: _constants(_complement(a.parse, p) for p in a.phrases),
    ("empty_it", 2): lambda a: _constants(empty_it(a.parse, p.head) for p in a.phrases),
    ("filler", 1): lambda a: _where(is_filler(a.parse, p.head) for p in a.phrases),
    ("needs_agent", 1): lambda a: _where(needs_agent(a.parse, p.head) for p in a.phrases),
    ("implicit_cause", 1): lambda a: _where(implicit_cause(a.parse, x) for x in a.positions),
    ("in_reason_for", 2): lambda a: _values(explained_verb(a.parse, x.clause) for x in a.positions),
    ("reports_speech", 1): lambda a: _where(
        x.role == "subject" and a.parse.lemma[x.governor] in word_class("speech_verbs") for x in a.positions
    ),
    # Speech
    ("seen_speaker", 2): lambda a: _values(v.speaker for v in a.voices),
    ("seen_addressee", 2): lambda a: _values(v.addressee for v in a.voices),
    ("seen_speaker_at", 2): lambda a: _values(v.speaker_word for v in a.voices),
    ("seen_addressee_at", 2): lambda a: _values(v.addressee_word for v in a.voices),
    ("speaker_name_word", 2): _speaker_words,
    ("turn", 2): lambda a: _values(v.turn for v in a.voices),
    ("quoted", 1): lambda a: _where(v.quoted for v in a.voices),
    ("speaker_inferred", 1): lambda a: _where(v.quoted and v.speaker_word is None for v in a.voices),
    **SPEECH_WRITERS,
    # Other resolvers
    ("opinion_given", 1): lambda a: [(Constant(name),) for name in a.opinions],
    ("opinion_entity", 4): lambda a: [
        (Constant(name), m, n, i)
        for name, entities in a.opinion_entities.items()
        for n, entity in enumerate(entities, 1)
        for i, m in enumerate(entity, 1)
    ],
    # The words of tables and corrections
    ("matches_phrase", 2): _listed_phrases,
    ("phrase", 2): lambda a: [(words, m) for passage, words, m in _quoted(a) if passage is None],
    ("phrase_in", 3): lambda a: [
        (passage, words, m) for passage, words, m in _quoted(a) if passage is not None
    ],
}
