"""Puts a full name in the place of a surname or a description, or beside it."""

from coref_logic.extraction.english.clauses import Position
from coref_logic.extraction.naming.choice import Form, form_of
from coref_logic.extraction.naming.pronouns import Change
from coref_logic.extraction.naming.spelling import Speller, Spelling, opens_sentence, with_capital_of
from coref_logic.extraction.naming.wording import POINTERS, Wording
from coref_logic.extraction.parser.parse import Parse


def is_description(parse: Parse, wording: Wording, position: Position) -> bool:
    """Whether it is "the company" or "the Company", said to point at a thing and not to say what it is."""
    if wording.coordination or position.role in ("predicate", "apposition", "vocative", "existential"):
        return False
    if wording.proper:
        return _is_bare_description(parse, wording) and parse.name_type[wording.head] not in ("GPE", "LOC")
    has_owner = (
        "PRP$" in parse.tag[wording.first : wording.head] or "POS" in parse.tag[wording.first : wording.head]
    )
    return wording.repeatable and (parse.lower[wording.first] in POINTERS or has_owner)


def holds_name(parse: Parse, wording: Wording, name: Form) -> bool:
    return set(name) - POINTERS <= set(form_of(parse, wording))


def in_place_of(speller: Speller, wording: Wording, name: Spelling, form: Form) -> Change | None:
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
    ends_sentence = parse.word[last + 1 : last + 2] == ["."] and not parse.spaced[last]
    return Change(first, last, text.removesuffix(".") if ends_sentence else text)


def beside(speller: Speller, wording: Wording, name: Spelling) -> Change:
    last = wording.last
    owns = speller.parse.tag[last + 1 : last + 2] == ["POS"]
    written = speller.as_written(last, last + owns, {})
    return Change(last, last + owns, f"{written} [{speller.possessive(name) if owns else name.text}]")


def _is_bare_description(parse: Parse, wording: Wording) -> bool:
    return wording.last == wording.head == wording.first + 1 and parse.lower[wording.first] in POINTERS
