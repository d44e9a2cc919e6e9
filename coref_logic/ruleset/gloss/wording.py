"""The English that glosses need: negations, numbers as people say them, and lists."""

import re
from collections.abc import Sequence

_SUBJECT = r"(?:word |the [a-z ]+ (?:of|in|before|after|around) )?\{\w+\}(?: and \{\w+\})?"
_CLAUSE = re.compile(rf"({_SUBJECT}) ([a-z]+)\b(.*)")
_QUOTED = re.compile(r'"[^"]*"(?:, (?="))?')
_HARD_TO_NEGATE = re.compile(
    r"\b(?:and|but|no|not|neither|never|only|some|each|every)\b|[,;]|\bor (?:is|has|\{)"
)
_ASIDE = re.compile(r", (?:as|where|counting|but for|followed|said|after) .*")
_NEGATED = {"is": "is not", "are": "are not", "can": "cannot", "has": "does not have", "have": "do not have"}
_UNITS = "(sentence|word|mention|paragraph|time|point|token|clause|phrase)s"
_AS_SPOKEN = [
    (re.compile(pattern), better)
    for pattern, better in (
        (rf"\bat most 0 {_UNITS}\b", r"0 \1s"),
        (rf"\bmore than 0 {_UNITS}\b", r"at least 1 \1"),
        (rf"(?<![\d.,-])(?<!and )\b1 {_UNITS}\b", r"1 \1"),
        (r"(?<![\d.,-])\b1 time\b", "once"),
        (r"(?<![\d.,-])(?<!and )\b2 times\b", "twice"),
        (r"\bhas been (\w+) 0 times\b", r"has never been \1"),
        (r"\bis number at most 1 among\b", "is the first among"),
        (r"\bis number at most (\d+) among\b", r"is one of the first \1 among"),
        (r"\bis number more than 1 among\b", "comes after the first among"),
        (r"\bis number more than (\d+) among\b", r"comes after the first \1 among"),
        (r"\bin (sentence|paragraph) between\b", r"in a \1 between"),
        (r"\bdoes not have the (\w+) `none`", r"has a \1"),
        (r"\bhas the (\w+) `none`", r"has no \1"),
        (r'\ba form of "i"', 'a form of "I"'),
    )
]


def as_spoken(wording: str) -> str:
    """Mend what a number or a value does to a wording, as in "at most 0 times"."""
    for pattern, better in _AS_SPOKEN:
        wording = pattern.sub(better, wording)
    return wording


def not_true(wording: str) -> str:
    return f"it is not true that {wording[:1].lower()}{wording[1:]}"


def negated(wording: str) -> str:
    """Negate the verb of a simple clause. Anything else gets a form that is clumsy but always right."""
    wording = re.sub(r", not an? [^{]*$", "", wording)  # As in "is a thing, not a person".
    match = _CLAUSE.fullmatch(wording)
    if not match or _HARD_TO_NEGATE.search(_ASIDE.sub("", _QUOTED.sub("", match[3]))):
        return not_true(wording)
    subject, verb, rest = match.groups()
    if verb in ("has", "have") and re.match(r" (?:been|\w+ed)\b", rest):
        return f"{subject} {verb} not{rest}"
    if verb in _NEGATED:
        return f"{subject} {_NEGATED[verb]}{rest}"
    if (
        verb in ("was", "were", "may", "must", "could", "would")
        or verb.endswith("ly")
        or verb in ("both", "also")
    ):
        return not_true(wording)
    if not verb.endswith("s") and re.match(r"the \w+s |\{\w+\} and ", subject):
        return f"{subject} do not {verb}{rest}"
    if verb.endswith("s") and verb != "always":
        stem = re.sub(r"(?<=ch|sh|ss|.x|.o)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "ys", verb))
        return f"{subject} does not {stem}{rest}"
    return not_true(wording)


def listed(parts: Sequence[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    if any("," in _QUOTED.sub("", part) for part in parts[:-1]):
        return f"{'; '.join(parts[:-1])}; and {parts[-1]}"
    comma = "," if len(parts) > 2 or " and " in parts[0] else ""
    return f"{', '.join(parts[:-1])}{comma} and {parts[-1]}"
