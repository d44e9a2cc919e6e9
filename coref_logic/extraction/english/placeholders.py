"""The placeholders that stand for names in redacted text, such as "[PERSON_1]", "<NAME>" and "XXXX"."""

import re
from typing import NamedTuple

_LABELS = {
    # The parser's type for such a name, and the words of its label. The first type that fits counts.
    "ORG": "org organization organisation company firm employer hospital school bank institution",
    "GPE": "loc location gpe city town country state place address street",
    "DATE": "date dob year time age",
    "PRODUCT": "email phone telephone url id number ssn iban account",
    "PERSON": """per person name firstname lastname surname patient doctor client customer user employee
        applicant claimant defendant plaintiff witness victim child student participant redacted""",
}
_ROLES = frozenset(["patient", "client", "customer", "applicant", "claimant", "defendant", "plaintiff"])
"""A text has one of each, so these need no number."""
_LABEL = (
    r"(?:[A-Z][A-Za-z0-9]*|[a-z]+(?=_|\d))(?:_[A-Za-z0-9]+|[ :#-]{0,2}(?<![A-Za-z0-9])[A-Z0-9]\w*|\d+){0,3}"
)
_PLACEHOLDER = re.compile(
    rf"\[\[?{_LABEL}\]\]?|<<?{_LABEL}>>?|\{{\{{?{_LABEL}\}}\}}?|\b[A-Z]{{3,12}}_\d+\b|\bX{{4,}}\b|█{{2,}}"
)
_PART = re.compile(r"[A-Za-z]+|\d+")
_SENIOR = re.compile(r"\bSr\.")
_STAND_IN = "Castellanovichevskaya"


class Placeholder(NamedTuple):
    name_type: str
    label: str
    """Its words in lower case, without the number."""
    number: str
    """Or the letter that does the same work; empty if it has neither."""

    @property
    def blank(self) -> bool:
        """Whether it hides who is meant, so that two of them may be anyone."""
        return not self.number and _ROLES.isdisjoint(self.label.split())


def placeholder(word: str) -> Placeholder | None:
    if not _PLACEHOLDER.fullmatch(word):
        return None
    if word[0] in "X█" and len(set(word)) == 1:
        return Placeholder("PERSON", "redacted", "")
    parts = _PART.findall(word.lower())
    numbered = next(
        (n for n, part in enumerate(parts) if n and (part.isdigit() or len(part) == 1)), len(parts)
    )
    words = parts[:numbered]
    for name_type, labels in _LABELS.items():
        if any(label in words for label in labels.split()):
            return Placeholder(name_type, " ".join(words), "".join(parts[numbered:]))
    return None


def with_stand_ins(text: str) -> str:
    """Brackets wreck a parse, so the parser sees a name of the same length in each placeholder's place."""

    def stand_in(found: re.Match[str]) -> str:
        length = len(found[0])
        return _STAND_IN[:length].ljust(length, "a") if placeholder(found[0]) else found[0]

    # The tokenizer knows "Jr." for one word, but cuts "Sr." in two.
    return _SENIOR.sub("Jr.", _PLACEHOLDER.sub(stand_in, text))
