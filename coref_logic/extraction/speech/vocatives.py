"""Finds the names and words by which a speaker calls somebody, as in "Sit down, Tom" and "thanks ann"."""

from collections.abc import Callable

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.attributes import Attributes
from coref_logic.extraction.english.clauses import SUBJECTS
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.marks import MARKS, PUNCTUATION, STOPS

_ARGUMENTS = ("dobj", "dative", "pobj", "poss", "attr")


def is_form_of_address(its: Attributes) -> bool:
    """As "sir", "doctor" and "mother" are."""
    return its.lemma in word_class("kin_nouns", "address_nouns") or lexicon.title(its.lemma) is not None


def is_set_off(parse: Parse, head: int, said: range, is_person: Callable[[int], bool]) -> bool:
    """Whether punctuation sets the phrase off from the words that are said, and it is no apposition."""
    first = _start_of_call(parse, head, said)
    before, after = _word(parse, first - 1, said), _word(parse, head + 1, said)
    if after not in PUNCTUATION:
        return False
    if parse.lower[first] == "my" and first == head - 1 and parse.lemma[head] in word_class("kin_nouns"):
        return False
    if before == ",":
        person_before = is_person(first - 2) and parse.tag[first - 2].startswith("NN")
        listed = parse.dep[head] == "conj" and parse.tag[parse.head[head]] == "NNP" and after == ","
        return not listed and not (person_before and parse.dep[head] == "appos")
    if before in (*MARKS, *STOPS, "--") or parse.tag[first - 1] in ("UH", "CC"):
        subject = parse.dep[head] in (*SUBJECTS, "conj") and parse.tag[head + 2 : head + 3] != ["PRP"]
        following = _word(parse, head + 2, said).lower()
        return after == "," and following not in ("who", "whose", "whom", "the") and not subject
    return False


def is_hailed(parse: Parse, head: int, said: range) -> bool:
    """Whether a name calls its bearer with no commas to show it, as in typed messages."""
    first = _start_of_call(parse, head, said)
    before, after = (_word(parse, word, said).lower() for word in (first - 1, head + 1))
    dep, second = parse.dep[head], _word(parse, head + 2, said).lower()
    asks = after in ("please", "you") or (second in ("you", "u") and parse.tag[head + 1][:2] in ("MD", "VB"))
    is_subject = dep in SUBJECTS and not asks and parse.tag[parse.head[head]] not in ("VB", "VBP")
    if is_subject or after == "'s" or dep == "compound":
        return False
    if before in word_class("greetings") or parse.lower[max(first - 2, 0) : first] == ["thank", "you"]:
        return True
    if parse.word[first][0] == "@":
        return before != "cc" and (first == said.start or dep not in _ARGUMENTS)
    if first - (before in ("also", "and", "but", "so")) == said.start:
        bids = after == "," and head + 2 in said and (second == "you" or parse.tag[head + 2] in ("VB", "VBP"))
        return asks or bids or (after in (":", "--", "-") and dep != "ROOT")
    return dep in ("npadvmod", "intj") and after in STOPS


def _word(parse: Parse, word: int, said: range) -> str:
    """A full stop stands for what lies outside."""
    return parse.word[word] if word in said else "."


def _start_of_call(parse: Parse, head: int, said: range) -> int:
    """Past "my dear Mr.", before a name."""
    first = head
    while first > said.start and (
        parse.lower[first - 1] in word_class("address_modifiers")
        or (parse.tag[first - 1] == "NNP" and not parse.word[first - 1].islower())
        or (parse.word[first - 1][0].isupper() and lexicon.title(parse.lower[first - 1]))
    ):
        first -= 1
    return first
