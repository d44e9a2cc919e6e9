"""How English mail programs say who wrote the message that a reply quotes."""

import re
from typing import NamedTuple

_ATTRIBUTION = re.compile(
    r"^(?:On\s(?:[^\n]|\n(?!On\s)){0,120}?(?:\d:\d\d(?::\d\d)?(?:\s[AP]\.?M\.?)?(?:\s(?:[-+]\d{4}|[A-Z]{2,3}T|UTC))?"
    r"|\d{4}|\d/\d\d)(?![\d:/])(?!,?\s(?:at\s)?\d),?\s)?(?P<who>[^\n<>]{0,80}(?:<[^<>]{0,100}>)?)\s(?:wrote|writes):\Z",
    re.MULTILINE,
)
_QUOTED_HEADER = re.compile(
    r"^(?:[-_ ]{2,}+(?:Original Message|Forwarded message)?[-_ ]*+\n)?\*?From:\*? *+(?P<who>.+)"
    r"(?:\n\*?(?:Sent|Date|To|Cc|Reply-To|Subject|Importance|Attachments):.*){2,}",
    re.MULTILINE | re.IGNORECASE,
)


class Attribution(NamedTuple):
    start: int
    end: int
    who: str


def attributed_to(paragraph: str) -> Attribution | None:
    """For a paragraph that ends like "On 3 May 2021 at 09:14, Ann Lee <ann@example.com> wrote:"."""
    return _found(_ATTRIBUTION.search(paragraph, max(0, len(paragraph) - 400)))


def quoted_sender(paragraph: str) -> Attribution | None:
    """For the lines "From:", "Sent:" and so on above a message that is quoted whole."""
    return _found(_QUOTED_HEADER.search(paragraph))


def _found(match: re.Match[str] | None) -> Attribution | None:
    return Attribution(*match.span(), match["who"]) if match else None
