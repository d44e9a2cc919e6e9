"""Signs that a span starts or ends in the wrong place, or stands aside from the running text."""

from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Phrase

_NEVER_LAST = frozenset(["IN", "TO", "CC", "DT", "MD", "PRP$", "WDT", "WP", "UH"])
_FINITE = frozenset(["VBZ", "VBP", "VBD", "MD"])
_NAME_TYPES = {"DATE": "time", "TIME": "time", "GPE": "place", "LOC": "place"}
_TAGS = {"NNP": "name", "NN": "noun", "CD": "number", "VB": "verb"}
_BRACKET_REACH = 12


def inside_name(parse: Parse, phrase: Phrase) -> bool:
    name = parse.name_first[phrase.head]
    if name < 0:
        return False
    after = phrase.last + 1
    runs_on = parse.same_name(phrase.head, after) and parse.tag[after] != "POS"
    return runs_on or (name < phrase.first and parse.lower[name : phrase.first] != ["the"])


def bracketed(parse: Parse, phrase: Phrase) -> bool:
    for word in reversed(parse.word[max(phrase.first - _BRACKET_REACH, 0) : phrase.first]):
        if word in ("(", "[", ")", "]"):
            return word in ("(", "[")
    return False


def doubtful(parse: Parse, phrase: Phrase) -> bool:
    first, last, head = phrase.first, phrase.last, phrase.head
    if first == last:
        return False
    in_clause = any(parse.dep[word] in ("relcl", "acl") for word in range(head, last + 1))
    for word in range(first, last + 1):
        if parse.tag[word] == ":" or (parse.tag[word] in _FINITE and not (in_clause and word > head)):
            return True
    return last > head and not in_clause and parse.tag[last] in _NEVER_LAST


def difference(parse: Parse, phrase: Phrase, usual: Phrase) -> str | None:
    """What heads the words by which a variant is shorter or longer than the usual extent."""
    words = range(min(phrase.last, usual.last) + 1, max(phrase.last, usual.last) + 1)
    top = next((w for w in words if parse.head[w] not in words and parse.dep[w] != "punct"), None)
    if top is None:
        return None
    top = parse.child(top, "pobj") or top
    tag = parse.tag[top]
    return _NAME_TYPES.get(parse.name_type[top]) or _TAGS.get(tag[:3]) or _TAGS.get(tag[:2])
