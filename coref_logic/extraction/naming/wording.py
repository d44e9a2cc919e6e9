"""The words of a mention that can stand for it elsewhere."""

import re
from typing import NamedTuple

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.attributes import Attributes
from coref_logic.extraction.english.names import is_suffix
from coref_logic.extraction.english.word_classes import DEMONSTRATIVES, PRONOUN_FAMILY, word_class, words_of
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import NOUN_TAGS, PROPER_TAGS, Extent, Phrase, conjuncts

PARTICLES = words_of("de la le du da di del della dos van von der den ter bin ibn al el")
SMALL_WORDS = PARTICLES | words_of("the of and for on in")
POINTERS = DEMONSTRATIVES | {"the"}
_BINDERS = words_of(
    """no neither none nobody nothing every each any either everybody everyone everything anybody anyone
    anything whoever whichever whatever which what whose few"""
)
_MADE_DEFINITE = words_of("a an some several both")
_AMOUNTS = words_of("lot lots number couple bit bunch plenty dozens hundreds thousands millions handful")
_EMPTY_HEADS = words_of("one ones other thing things stuff someone somebody something kind sort way rest")
_EPITHETS = words_of(
    "poor dear dearest darling beloved sweet honest silly late hi hello hey thanks sorry goodbye welcome"
)
_DOCUMENTS = words_of("act agreement bill code convention directive law regulation rule treaty")
_WITH_OF = words_of(
    "accuse acquit assure convict convince deprive inform notify relieve remind rid rob strip suspect warn"
)
_NEVER_LAST = words_of("IN TO CC DT MD POS PRP$ WDT WP UH , : . `` HYPH -LRB- NFP")
_FINITE = words_of("VBZ VBP VBD MD")
_NAMING_VERBS = ("name", "call", "christen")
_FOOTNOTE = re.compile(r"(?<=[a-z]{3})(?:[.,]?\[\w{1,3}\]?|[.,]\d{1,3}|\.?[¹²³⁰⁴-⁹†‡*]+)$")
_LONGEST_DESCRIPTION = 14


class Wording(NamedTuple):
    first: int
    last: int
    head: int
    proper: bool
    plural: bool
    definite_from: int | None = None
    """Where a second use takes "the", the first word after it: "nurse" in "a nurse"."""
    repeatable: bool = True
    """Whether it means the same when it is said again, as "many people" does not."""
    binds: bool = False
    """Whether it stands for no one in particular, like "no student" and "every driver"."""
    coordination: bool = False
    modifier: bool = False
    given: Extent | None = None
    """The given names of a name that has its surname first: "Okafor, Helen"."""
    stands_in: bool = False
    """Whether it is a label such as "Speaker 1", which serves until a name is known."""

    def runs(self, first: int) -> list[Extent]:
        """Its words from `first` on, in the order in which they are said."""
        if self.given is None:
            return [(first, self.last)]
        suffix = [(self.last, self.last)] * (self.last > self.given[1])
        return [self.given, (first, self.head), *suffix]


def wording_of(parse: Parse, phrase: Phrase, attributes: Attributes, *, personal: bool) -> Wording:
    """For a name or a noun phrase. `personal` says that its entity is called "he" or "she"."""
    first, last = phrase.core
    head, plural = phrase.head, attributes.number == "plural"
    if _is_binder(parse, first) or _is_binder(parse, head):
        last = _last_word(parse, head, last)
        return Wording(first, last, head, False, plural, repeatable=False, binds=True)
    if phrase.coordination:
        return _coordination(parse, phrase, plural)
    is_bare_noun = phrase.kind == "noun" and attributes.determiner == "none"
    if is_bare_noun and parse.lower[head] in word_class("address_nouns"):
        return Wording(first, last, head, False, plural, repeatable=False)  # "Sir" names nobody.
    if phrase.kind != "name" and (named := _name_beside(parse, phrase, attributes, personal)):
        return named
    if attributes.name and attributes.name.stands_in:
        return Wording(first, last, head, True, False, stands_in=True)
    if phrase.kind == "name" or _is_name_taken_for_noun(parse, phrase, personal):
        person = not plural and (personal or bool(attributes.name and attributes.name.person))
        return _proper_name(parse, phrase, plural, person)
    return _description(parse, phrase, plural)


def is_bare_name(parse: Parse, wording: Wording) -> bool:
    """Whether it has only capitalised words, and the small words that names hold."""
    words = range(wording.first, wording.last + 1)
    return all(not parse.word[word].islower() or parse.lower[word] in SMALL_WORDS for word in words)


def without_footnote(word: str) -> str:
    return word if word.isalpha() else _FOOTNOTE.sub("", word)


def _is_binder(parse: Parse, word: int) -> bool:
    is_name = parse.tag[word] in PROPER_TAGS and parse.name_first[word] >= 0
    return parse.lower[word] in _BINDERS and not is_name


def _is_capital(parse: Parse, word: int) -> bool:
    return parse.word[word][0].isupper() and parse.lower[word] not in PRONOUN_FAMILY


def _is_name_taken_for_noun(parse: Parse, phrase: Phrase, personal: bool) -> bool:
    """A singular noun for a person needs an article, so "Destiny" or "Mother" without one is a name."""
    head = phrase.head
    return (
        personal
        and phrase.core[0] == head
        and parse.tag[head] != "CD"
        and _is_capital(parse, head)
        and (parse.lower[head] not in _EMPTY_HEADS | DEMONSTRATIVES | word_class("quantifiers"))
    )


def _proper_name(parse: Parse, phrase: Phrase, plural: bool, person: bool) -> Wording:
    first, last = phrase.core
    head = phrase.head
    given = [w for w in parse.dependants(head, "amod") if head < w and not is_suffix(parse.word[w])]
    if person and given and given[0] == head + 2 and parse.word[head + 1] == ",":
        return Wording(first, max(last, given[-1]), head, True, plural, given=(given[0], given[-1]))
    if person and not _is_role(parse, head):
        first, last = _personal_name(parse, head, last)
    elif not phrase.modifier and phrase.edges != "stated":
        first, last = _whole_name(parse, _after_preamble(parse, first, head), last)
    last = _last_word(parse, head, last)
    indefinite = parse.lower[first] in ("a", "an") and first < head and parse.tag[first] == "DT"
    return Wording(
        first,
        last,
        head,
        proper=not indefinite,
        plural=plural,
        definite_from=first + 1 if indefinite else None,
        repeatable=_is_balanced(parse, first, last) and not _is_quantified(parse, first, head),
        modifier=phrase.modifier,
    )


def _is_role(parse: Parse, head: int) -> bool:
    """Whether it is a noun with a capital, as in "the young Queen" and "her Uncle", and needs its article."""
    before, determiner = head - 1, parse.child(head, "det", "poss")
    title = lexicon.title(parse.lower[before]) if before >= 0 and _is_capital(parse, before) else None
    if determiner is None or (title and title.kind == "courtesy"):
        return False
    common = lexicon.noun_sense(parse.lemma[head].lower()) or lexicon.title(parse.lower[head])
    named = parse.name_type[head] == "PERSON" and (
        parse.name_first[head] < head or lexicon.is_given_name(parse.lower[head])
    )
    # "The Frog Prince" and "the Hatter" have their article next to the capitals, whatever the parser says.
    is_bare = parse.lower[determiner] == "the" and all(
        parse.word[word][0].isupper() for word in range(determiner + 1, head)
    )
    return (bool(common) and not named) or (is_bare and not lexicon.is_given_name(parse.lower[before]))


def _personal_name(parse: Parse, head: int, last: int) -> tuple[int, int]:
    """The name and its titles, without "the late", "my dear" or "former Labour leader"."""
    start = parse.sentence_of(head)[0]
    first = head
    while first > start and _continues_name(parse, first - 1, head):
        first -= 1
    while first < head and (parse.lower[first] in _EPITHETS or not _is_capital(parse, first)):
        if parse.lower[first] in PARTICLES:
            break
        first += 1
    own = parse.name_first[head] if parse.name_type[head] == "PERSON" else first
    while own > first and _is_title_or_given_name(parse, own - 1):
        own -= 1
    if own > first:
        # An office of several words goes as a whole: not "Minister Blair".
        first = own
        while first < head and (title := lexicon.title(parse.lower[first])) and title.kind == "office":
            first += 1
    end = head
    while end < last and (_is_capital(parse, end + 1) or _joins(parse, end + 1)):
        end += 1
    is_place_name = (
        first == end and last > end + 1 and parse.lower[end + 1] == "of" and _is_capital(parse, last)
    )
    return first, last if is_place_name else end


def _is_title_or_given_name(parse: Parse, word: int) -> bool:
    word -= word > 0 and parse.word[word] == "."
    return lexicon.title(parse.lower[word]) is not None or lexicon.is_given_name(parse.lower[word])


def _joins(parse: Parse, word: int) -> bool:
    return parse.lower[word] in PARTICLES or (parse.word[word] == "-" and not parse.spaced[word])


def _continues_name(parse: Parse, word: int, head: int) -> bool:
    if parse.same_name(head, word):
        return parse.tag[word] not in (",", "POS", "DT", "PRP$")
    if _joins(parse, word):
        return True
    if parse.word[word] == "." and word > 0:
        return lexicon.title(parse.lower[word - 1]) is not None
    is_proper = parse.tag[word] in PROPER_TAGS or lexicon.title(parse.lower[word]) is not None
    return is_proper and _is_capital(parse, word) and parse.name_type[word] != "DATE"


def _after_preamble(parse: Parse, first: int, head: int) -> int:
    """Without the adverbs, greetings and list marks that the parser hangs on a phrase."""
    for word in range(head - 1, first - 1, -1):
        between_adjectives = parse.tag[word + 1][:2] in ("JJ", "VB") and word > first
        if parse.tag[word] in (",", ":") and not between_adjectives and not parse.same_name(head, word):
            first = word + 1
            break
    while first < head and (
        parse.tag[first] in ("UH", "LS", "CC", "IN", "NFP")
        or (parse.tag[first] == "RB" and parse.tag[first + 1][:2] not in ("JJ", "VB"))
        or (parse.word[first].isdigit() and parse.tag[head] == "NN" and _is_capital(parse, first + 1))
        or (parse.lower[first] in ("all", "both") and parse.tag[first + 1] in ("DT", "PRP$"))
    ):
        first += 1
    return first


def _whole_name(parse: Parse, first: int, last: int) -> tuple[int, int]:
    """The parser cuts a long name at a word that it takes for a verb; its capitals show how far it runs."""
    sentence = parse.sentence_of(first)

    def is_part(word: int) -> bool:
        other_kind = parse.name_type[word] in ("PERSON", "DATE") or parse.tag[word] in ("DT", "IN", "CC")
        return _is_capital(parse, word) and not other_kind

    start, end = first, last
    while start - 1 > sentence[0] and _is_capital(parse, start) and is_part(start - 1):
        start -= 1
    while end < sentence[-1] and _is_capital(parse, end) and is_part(end + 1):
        end += 1
    if end + 1 < sentence[-1] and parse.lower[end + 1] in ("in", "for", "on") and _is_capital(parse, end):
        # "The Justice in Policing Act", but not "the Senate in Washington".
        further = end + 1
        while further < sentence[-1] and is_part(further + 1):
            further += 1
        end = further if further > end + 2 and parse.lower[further] in _DOCUMENTS else end
    if start > sentence[0] and parse.lower[start - 1] == "the" and _is_capital(parse, start):
        start -= 1
    # Without an article, the capitals may be two names side by side, or a headline.
    return (start, end) if parse.lower[start] == "the" else (first, last)


def _last_word(parse: Parse, head: int, last: int) -> int:
    """No phrase ends in "of", in an open bracket or in the mark of a footnote."""
    # In "accuse the banks of fraud", the phrase with "of" is the verb's.
    has_verbs_of = parse.dep[head] == "dobj" and parse.lemma[parse.head[head]] in _WITH_OF
    for word in range(head + 1, last + 1):
        is_verbs = has_verbs_of and parse.lower[word] == "of" and parse.name_first[word] < 0
        is_footnote = parse.word[word].isdigit() and parse.word[word - 1] == "."
        if is_verbs or is_footnote or parse.word[word][0] == "[":
            last = word - 1
            break
    while last > head and parse.tag[last] in _NEVER_LAST and not _is_capital(parse, last):
        last -= 1
    return last


def _is_balanced(parse: Parse, first: int, last: int) -> bool:
    words = "".join(map(without_footnote, parse.word[first : last + 1]))
    return words.count('"') % 2 == 0 and all(words.count(a) == words.count(b) for a, b in ("()", "[]"))


def _is_quantified(parse: Parse, first: int, head: int) -> bool:
    return first < head and parse.lower[first] in word_class("quantifiers") and parse.name_first[first] < 0


def _name_beside(parse: Parse, phrase: Phrase, attributes: Attributes, personal: bool) -> Wording | None:
    """The name in "the chairman, Owen Pryce", "a dog called Rex" and "Author: Bo Lee"."""
    head = phrase.head
    is_one = attributes.determiner in ("the", "a", "possessive") or (
        personal and attributes.determiner == "none"
    )
    if attributes.number != "singular" or not is_one:
        return None
    for child in parse.children[head]:
        called = parse.dep[child] in ("acl", "relcl") and parse.lemma[child] in _NAMING_VERBS
        if called and parse.tag[child] == "VBN":
            name = parse.child(child, "oprd")
        else:
            name = child if parse.dep[child] == "appos" and child > head else None
        if name is None or parse.tag[name] != "NNP" or parse.child(name, "conj", "poss") is not None:
            continue
        first, last = parse.extent[0][name], parse.name_end(name)
        is_person = parse.name_type[name] == "PERSON" or (
            personal and parse.name_type[name] not in ("GPE", "DATE") and not parse.word[name].isupper()
        )
        is_field = personal and attributes.determiner == "none" and parse.word[first - 1] == ":"
        stands_apart = parse.word[first - 1] in ("(", ":", "-", "--", "—") and not is_field
        if called or (is_person == (personal or attributes.category == "person") and not stands_apart):
            inner = Phrase(first, last, name, "name", (first, last))
            return _proper_name(parse, inner, False, is_person)
    return None


def _coordination(parse: Parse, phrase: Phrase, plural: bool) -> Wording:
    head, members = phrase.head, conjuncts(parse, phrase.head)
    opening = parse.lower[phrase.core[0]]
    is_stray = opening == "both" or (opening == "that" and parse.tag[head] in PROPER_TAGS)
    first = _after_preamble(parse, min(phrase.core[0] + is_stray, head), head)
    last = _last_word(parse, max(members[-1], head), phrase.core[1]) if members[-1] <= phrase.last else head
    words = parse.lower[first : last + 1]
    indefinite = words[0] in ("a", "an")
    sound = (
        ("and" in words or "&" in words)
        and not {"or", "nor", "a", "an"} & set(words[1:])
        and not _is_quantified(parse, first, head)
        and _is_phrase(parse, first, last)
    )
    return Wording(
        first, last, head, False, plural, first + 1 if indefinite else None, sound, coordination=True
    )


def _description(parse: Parse, phrase: Phrase, plural: bool) -> Wording:
    head = phrase.head
    first = _after_preamble(parse, phrase.core[0], head)
    last = _last_word(parse, head, phrase.core[1])
    opening, word = parse.lower[first], parse.lower[head]
    repeatable = parse.tag[head] in NOUN_TAGS and _is_phrase(parse, first, last)
    repeatable &= word not in _EMPTY_HEADS or parse.tag[head - 1][:2] in ("JJ", "NN")
    definite_from = None
    if word in ("all", "both") and last > head + 2 and parse.tag[head + 2] in ("DT", "PRP$"):
        return Wording(
            head + 2, last, last, False, parse.tag[last] == "NNS", repeatable=_is_phrase(parse, head, last)
        )
    if word in _AMOUNTS and opening != "the":
        # "A lot of people" are "the people" the second time.
        definite_from = head + 2
        repeatable &= last > head + 1 and parse.lower[head + 1] == "of" and _is_bare(parse, head + 2, last)
    elif opening in _MADE_DEFINITE and first < head:
        definite_from = first + 1
    elif opening == "another" or _is_quantified(parse, first, head) or parse.tag[first] == "PDT":
        repeatable = False
    elif _is_bare(parse, first, head) and _is_particular(parse, phrase, first, last):
        definite_from = first + (opening == "one" and first < head)
    elif _is_bare(parse, first, head) and parse.tag[head] == "NN" and parse.head[head] == head:
        repeatable = False  # A heading or a subject line drops the article that a sentence may need.
    return Wording(first, last, head, False, plural, definite_from, repeatable)


def _is_bare(parse: Parse, first: int, head: int) -> bool:
    return not {"DT", "PRP$", "POS", "PRP"} & set(parse.tag[first : head + 1])


def _is_particular(parse: Parse, phrase: Phrase, first: int, last: int) -> bool:
    """Whether a phrase with no article is about some, as in "I bought apples", and not about a whole kind."""
    head = phrase.head
    if parse.tag[first] == "CD":
        return True
    if parse.tag[head] != "NNS":
        return False
    if any(child > last for child in parse.dependants(head, "relcl", "acl", "prep")):
        return True
    verb = parse.head[head]
    if parse.dep[head] == "pobj":
        verb = parse.head[verb]
    return any(parse.tag[word] == "VBD" for word in (verb, *parse.dependants(verb, "aux", "auxpass")))


def _is_phrase(parse: Parse, first: int, last: int) -> bool:
    """A stretch with a finite verb or a stop in it comes of a faulty parse."""
    tags = set(parse.tag[first : last + 1])
    is_clean = not tags & _FINITE and not tags & {":", ".", "UH", "NFP"}
    is_clean &= not any(word == "[" or (word[-1] == "-" and word != "-") for word in parse.word[first:last])
    is_cut = first > 0 and parse.word[first - 1] == "-" and not parse.spaced[first - 1]
    return (
        is_clean and not is_cut and last - first < _LONGEST_DESCRIPTION and _is_balanced(parse, first, last)
    )
