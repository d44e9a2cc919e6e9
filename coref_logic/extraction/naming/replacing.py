"""Puts a name in the place of a pronoun or a noun phrase, or beside it, where the sentence stays sound."""

from dataclasses import dataclass

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.clauses import SUBJECTS, Position
from coref_logic.extraction.english.word_classes import (
    NEOPRONOUNS,
    POSSESSIVE_PRONOUNS,
    PRONOUN_FAMILY,
    word_class,
    words_of,
)
from coref_logic.extraction.naming.spelling import (
    Form,
    Speller,
    Spelling,
    form_of,
    opens_sentence,
    with_capital_of,
)
from coref_logic.extraction.naming.wording import POINTERS, Wording
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import NOUN_TAGS, conjuncts

THIRD_PERSON = words_of("he him his she her hers it its they them their theirs") | {
    form for form in NEOPRONOUNS if not form.endswith("self")
}
SPEECH_PRONOUNS = words_of("i me my mine we us our ours you your yours thou thee thy thine")

_ALTERNATIVES = words_of("or / and/or")
_HONORIFICS = words_of("majesty highness honour honor excellency lordship ladyship grace holiness worship")
_TWO_OBJECTS = words_of(
    """allow ask bring buy call cause cost deny earn feed give grant hand lend offer owe pass pay promise read
    sell send serve show teach tell win wish write"""
)
_WITH_COMPLEMENT = words_of(
    "consider drive find get hear help keep leave let make render see think turn watch"
)
_TAKING_HOME = words_of("accompany bring carry drive escort fly follow get send take walk welcome")
_NEVER_OWNED = words_of("DT IN TO CC PRP PRP$ WDT WP WRB MD VBZ VBP RP EX , . : '' -RRB-")
_TIME_OPENERS = words_of("one last next yesterday today tomorrow tonight")
_WITH_CASE = words_of("i me he him she her we us they them")
_SIBILANTS = ("s", "se", "ce", "x", "z", "ch", "sh", "ge")
_LONGEST_OWNER = 6
_FLOATING = words_of("all both each")
_CONTRACTIONS = {"'re": "are", "'ve": "have", "'ll": "will", "'m": "am"}
_SINGULAR = {"are": "is", "were": "was", "have": "has", "ai": "ai"}
_ALSO_PARTICIPLES = words_of("come become run put let set cut hit read hurt shut quit cost spread")


@dataclass(frozen=True, slots=True)
class Change:
    """Words, the first and the last included, and what stands for them."""

    first: int
    last: int
    text: str


def refers_freely(parse: Parse, word: int) -> bool:
    """Whether a pronoun is not tied up in a set phrase, a title or a longer word."""
    written, lower = parse.word[word], parse.lower[word]
    before, after = _word_at(parse, word - 1, word), _word_at(parse, word + 1, word)
    is_glued = (before in ("-", "/", ")") and not parse.spaced[word - 1]) or (
        not parse.spaced[word] and (after in ("-", "/", "(") or after[:1].isalpha())
    )
    has_alternative = (before in _ALTERNATIVES or after in _ALTERNATIVES) and any(
        _word_at(parse, word + step, word) in _ALTERNATIVES
        and PRONOUN_FAMILY.get(_word_at(parse, word + 2 * step, word)) in ("he", "she", "it", "they")
        for step in (-1, 1)
    )
    in_title = lower != "i" and (written.isupper() or (written.istitle() and not opens_sentence(parse, word)))
    is_cited = before in ('"', "'", "“", "‘") and after in ('"', "'", "”", "’") and not parse.spaced[word - 1]
    is_honorific = after in _HONORIFICS and parse.word[word + 1].istitle()
    return not (is_glued or has_alternative or in_title or is_cited or is_honorific)


def in_place_of_pronoun(
    speller: Speller, word: int, name: Spelling, *, possessive: bool, one_person: bool
) -> Change | None:
    """None where a name would not be English. `possessive` is the parser's view of the pronoun."""
    parse = speller.parse
    owns = _is_possessive(parse, word, possessive)
    if owns is None or _is_fixed(parse, word) or (name.wording and not _agrees(parse, word, name.wording)):
        return None
    if owns and name.wording and _cannot_own(parse, name.wording):
        return None
    text = with_capital_of(parse.word[word], speller.possessive(name) if owns else name.text)
    singular = one_person or (name.wording is not None and not name.wording.plural)
    if singular and (verbs := _plural_verbs(parse, word)):
        return _with_singular_verb(speller, word, text, verbs, one_person)
    takes_no_s = name.text.endswith(_SIBILANTS) and _is_or_has(parse, word)
    if verb := takes_no_s or _uncontracted(parse, word):
        return Change(word, word + 1, f"{text} {verb}")
    return _with_one_stop(parse, word, word, text)


def beside_pronoun(speller: Speller, word: int, name: Spelling, possessive: bool) -> Change:
    """The pronoun with the name after it in brackets, which no grammar forbids."""
    parse = speller.parse
    owns = _is_possessive(parse, word, possessive)
    text = f"{parse.word[word]} [{speller.possessive(name) if owns else name.text}]"
    verb = _uncontracted(parse, word) or _is_or_has(parse, word)
    return Change(word, word + 1, f"{text} {verb}") if verb else Change(word, word, text)


def is_equated(parse: Parse, word: int, other: int) -> bool:
    """Whether the sentence itself says that the two are one: "she is Ann", "they call him Bo"."""
    if parse.dep[other] == "appos":
        return parse.head[other] == word
    return parse.dep[other] in ("attr", "oprd") and parse.head[other] == parse.head[word]


def holds_pronoun(parse: Parse, wording: Wording) -> bool:
    return not PRONOUN_FAMILY.keys().isdisjoint(parse.lower[wording.first : wording.last + 1])


def is_tied_to_place(parse: Parse, word: int) -> bool:
    """Whether a word would be wrong in a copy of its phrase: "he" as an object, "herself", "his or her"."""
    lower = parse.lower[word]
    if lower not in PRONOUN_FAMILY or parse.name_first[word] >= 0 or parse.tag[word][:3] != "PRP":
        return False
    has_case = lower in _WITH_CASE and parse.tag[word] == "PRP"
    return has_case or lower.endswith(("self", "selves")) or not refers_freely(parse, word)


def _word_at(parse: Parse, word: int, near: int) -> str:
    """In lower case, if it is in the sentence of `near`."""
    inside = 0 <= word < len(parse) and parse.sentence[word] == parse.sentence[near]
    return parse.lower[word].replace("’", "'") if inside else ""


def _is_possessive(parse: Parse, word: int, parsed_so: bool) -> bool | None:
    """None for a "her" whose neighbours speak against the parser."""
    if parse.lower[word] != "her":
        return parse.lower[word] in POSSESSIVE_PRONOUNS or (parsed_so and parse.lower[word] in NEOPRONOUNS)
    after, following = _word_at(parse, word + 1, word), word + 1
    if after in ("own", "every") and parsed_so:
        return True
    if not after or parse.tag[following] in _NEVER_OWNED:
        return None if parsed_so and after and parse.tag[following] in ("IN", "VBZ", "VBP", "RP") else False
    verb = parse.lemma[word - 1] if word else ""
    if after == "home" and verb in _TAKING_HOME:
        return False
    if not parsed_so:
        starts_noun = parse.tag[following] in NOUN_TAGS or parse.dep[following] in ("amod", "compound")
        is_due = verb in _TWO_OBJECTS | _WITH_COMPLEMENT or after in _TIME_OPENERS
        return None if starts_noun and not is_due else False
    owned = parse.head[word]
    if after in _TIME_OPENERS and parse.name_type[following] in ("DATE", "TIME"):
        return None
    is_noun = parse.tag[owned] in NOUN_TAGS and lexicon.noun_sense(parse.lemma[owned]) is not None
    return None if verb in _WITH_COMPLEMENT and not is_noun and after != "best" else True


def _is_fixed(parse: Parse, word: int) -> bool:
    """Whether the place takes only a pronoun: "isn't it?", "he who", "on his own", "saw them all"."""
    lower = parse.lower[word]
    before, after = _word_at(parse, word - 1, word), _word_at(parse, word + 1, word)
    if before in ("the", "a", "poor") and parse.head[word - 1] == word:
        return True
    if after in ("who", "whom", "whose") and lower not in POSSESSIVE_PRONOUNS:
        return True
    if before == "on" and after == "own" and parse.dep[word + 1] != "amod":
        return True
    if lower in ("its", "their") and after in ("a", "an", "the", "not"):  # A slip for "it's" or "they're".
        return True
    if lower in ("them", "it") and (after == "all" or (after and parse.head[word + 1] == word)):
        return after not in ("both", "'s") and parse.word[word + 1][0].isalpha()
    return _is_tag_question(parse, word)


def _cannot_own(parse: Parse, name: Wording) -> bool:
    """In "the theme of this year's lantern festival's shape", the reader gives the shape to the festival."""
    has_tail = name.last > name.head and not (name.proper or name.coordination)
    return has_tail and (
        name.last - name.first >= _LONGEST_OWNER or parse.tag[name.last] not in (*NOUN_TAGS, "CD")
    )


def _is_tag_question(parse: Parse, word: int) -> bool:
    verb = word - 1 - (_word_at(parse, word - 1, word) in ("n't", "not"))
    end = word + 1 + (_word_at(parse, word + 1, word) == "not")
    before, after = _word_at(parse, verb - 1, word), _word_at(parse, end, word)
    is_set_off = before in (",", "-", "--", "—") and after in ("?", ".", ",", "")
    return is_set_off and (parse.tag[verb] == "MD" or parse.lemma[verb] in ("be", "do", "have"))


def _is_plural(parse: Parse, word: int) -> bool:
    return PRONOUN_FAMILY[parse.lower[word]] == "they" and parse.lower[word] not in NEOPRONOUNS


def _agrees(parse: Parse, word: int, name: Wording) -> bool:
    plural = _is_plural(parse, word)
    if _word_at(parse, word - 1, word) == "of" and word > 1 and _counts(parse, word - 2):
        # "One of them" needs a set with an article: not "one of Ann and Bo", nor "two of dogs".
        has_article = name.definite_from is not None or parse.tag[name.first] in ("DT", "PRP$")
        if name.coordination or (plural and not (name.plural and has_article)):
            return False
    if plural == name.plural:
        return True
    if not plural:
        return name.proper  # "Acme Holdings" is one firm.
    others = parse.children[parse.head[word]] if parse.dep[word] in SUBJECTS else ()
    has_reflexive = any(parse.lower[other] == "themselves" for other in others)
    return not has_reflexive and _word_at(parse, word + 1, word) not in _FLOATING


def _plural_verbs(parse: Parse, word: int) -> list[int]:
    """The verbs that show the number of a subject "they": two in "they sing and do not dance"."""
    if not _is_plural(parse, word) or parse.dep[word] not in SUBJECTS:
        return []
    found, has_helper = [], parse.child(parse.head[word], "aux", "auxpass") is not None
    for verb in conjuncts(parse, parse.head[word]):
        if parse.child(verb, *SUBJECTS) not in (word, None):
            break
        helper = parse.child(verb, "aux", "auxpass")
        finite = verb if helper is None else helper
        # The parser takes many such verbs for infinitives, which they are only in "can sing and dance".
        is_mistagged = parse.tag[finite] == "VB" and parse.lower[finite] != "be" and not has_helper
        if parse.tag[finite] == "VBP" or parse.lower[finite] == "were" or is_mistagged:
            found.append(finite)
    return found


def _with_singular_verb(
    speller: Speller, word: int, name: str, verbs: list[int], one_person: bool
) -> Change | None:
    """Only a person's "they" changes a verb in full, and only one that follows it or its adverbs."""
    parse, verb = speller.parse, verbs[0]
    if verbs[1:] or verb < word or any(tag != "RB" for tag in parse.tag[word + 1 : verb]):
        return None
    written = _word_at(parse, verb, word)
    if written in _CONTRACTIONS:
        return Change(word, verb, f"{name} {_singular(_CONTRACTIONS[written])}")
    return Change(word, verb, name + speller.between(word, verb) + _singular(written)) if one_person else None


def _singular(verb: str) -> str:
    if verb in _SINGULAR:
        return _SINGULAR[verb]
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ies"
    takes_e = verb.endswith(("s", "x", "z", "ch", "sh", "o")) and not verb.endswith("oo")
    return verb + ("es" if takes_e else "s")


def _counts(parse: Parse, word: int) -> bool:
    return parse.tag[word] == "CD" or parse.lower[word] in word_class("quantifiers", "negative_words")


def _uncontracted(parse: Parse, word: int) -> str | None:
    """The verb in full, for a contraction that cannot follow a name. `'s` can."""
    after = _word_at(parse, word + 1, word)
    if after != "'d":
        return _CONTRACTIONS.get(after)
    verb = parse.head[word + 1] if parse.dep[word + 1] in ("aux", "auxpass") else word + 1
    helper = next((c for c in parse.children[verb] if c > word + 1 and parse.dep[c][:3] == "aux"), verb)
    if _word_at(parse, word + 2, word) == "better" or helper == word + 1:
        return "would" if _word_at(parse, word + 2, word) == "rather" else "had"
    if parse.lower[helper] in _ALSO_PARTICIPLES:
        return None
    return "had" if parse.tag[helper] in ("VBN", "VBD") else "would"


def _is_or_has(parse: Parse, word: int) -> str | None:
    if _word_at(parse, word + 1, word) != "'s":
        return None
    verb = parse.head[word + 1]
    is_perfect = parse.dep[word + 1] == "aux" and parse.tag[verb] in ("VBN", "VBD")
    return "has" if is_perfect or _word_at(parse, word + 2, word) in ("been", "got") else "is"


def is_description(parse: Parse, wording: Wording, position: Position) -> bool:
    """Whether it is "the company" or "the Company", said to point at a thing and not to say what it is."""
    if wording.coordination or position.role in ("predicate", "apposition", "vocative", "existential"):
        return False
    if wording.proper:
        return _is_bare_description(parse, wording) and parse.name_type[wording.head] not in ("GPE", "LOC")
    has_owner = any(tag in ("PRP$", "POS") for tag in parse.tag[wording.first : wording.head])
    return wording.repeatable and (parse.lower[wording.first] in POINTERS or has_owner)


def holds_name(parse: Parse, wording: Wording, name: Form) -> bool:
    return set(name) - POINTERS <= set(form_of(parse, wording))


def in_place_of_noun(speller: Speller, wording: Wording, name: Spelling, form: Form) -> Change | None:
    """None where the name would drop a word that tells something, or would not fit."""
    parse, first, last = speller.parse, wording.first, wording.last
    if wording.plural and not (name.wording and name.wording.plural):
        return None
    if name.wording and name.wording.coordination and not wording.plural:
        return None
    if _is_bare_description(parse, wording):
        if any(child > last and parse.dep[child] not in ("case", "punct") for child in parse.children[last]):
            return None
    elif not (wording.proper and set(form_of(parse, wording)) < set(form)) or (
        form[0] == "the" and (wording.modifier or parse.extent[0][wording.head] < first)
    ):
        return None
    text = with_capital_of(parse.word[first], name.text) if opens_sentence(parse, first) else name.text
    return _with_one_stop(parse, first, last, text)


def _with_one_stop(parse: Parse, first: int, last: int, text: str) -> Change:
    """At the end of a sentence, "Acme Ltd." shares its full stop."""
    ends_sentence = parse.word[last + 1 : last + 2] == ["."] and not parse.spaced[last]
    return Change(first, last, text.removesuffix(".") if ends_sentence else text)


def beside_noun(speller: Speller, wording: Wording, name: Spelling) -> Change:
    last = wording.last
    owns = speller.parse.tag[last + 1 : last + 2] == ["POS"]
    written = speller.as_written(last, last + owns, {})
    return Change(last, last + owns, f"{written} [{speller.possessive(name) if owns else name.text}]")


def _is_bare_description(parse: Parse, wording: Wording) -> bool:
    return wording.last == wording.head == wording.first + 1 and parse.lower[wording.first] in POINTERS
