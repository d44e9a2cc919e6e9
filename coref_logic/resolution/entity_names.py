"""Chooses the mention that best names an entity."""

import re
from collections import Counter
from collections.abc import Sequence

from coref_logic.document import Mention, MentionKind, Span

THIRD_PERSON = frozenset("he him his she her hers it its they them their theirs".split())  # noqa: SIM905

_SPEECH_PRONOUNS = frozenset("i me my mine we us our ours you your yours thou thee thy".split())  # noqa: SIM905
_OTHER_PRONOUNS = frozenset({"this", "that", "these", "those", "who", "which"})
_PARTICLES = frozenset("the of and for on in de la le du da di del van von der bin al".split())  # noqa: SIM905
_POSSESSIVE_ENDING = re.compile(r" ?['’]s?$", re.I)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*+>|\]\([^()]*+\)|\n[ \t]*+>[ >]*+|[*`\[\]]|(?<!\w)_++|_++(?!\w)")
# With a capital most of these may be part of a name, as in "Little Rock"; "Poor" and "Dear" hardly ever are.
_EPITHETS = re.compile(
    r"""(?:(?i:my|our)\s++)?(?:
        (?:(?i:poor|dear|dearest)|darling|beloved|sweet|good|honest|pretty|silly|little|young|old),?\s++
    )++""",
    re.VERBOSE,
)
_WRAPPED_HYPHEN = re.compile(r"(?<=\w-)\r?\n(?=\w)")
_WORD = re.compile(r"[^\W_]+")
# A form this many times rarer than the usual one is an oddity, however full it is.
_RARITY = 25
_FORMS_COMPARED = 30
_SHORT_DESCRIPTION = 8


def best_name(mentions: Sequence[Mention], text: str) -> Mention | None:
    """A proper name before a description; None if there are only pronouns and events."""
    names = [mention for mention in mentions if kind_of(mention) == "name"]
    choices = names or [mention for mention in mentions if kind_of(mention) == "noun"]
    if not choices:
        return None
    forms = [form_of(plain_name(text[slice(*name_span(mention))])) for mention in choices]
    counts = Counter(forms)
    most = max(counts.values())
    usual = {form: count for form, count in counts.most_common(_FORMS_COMPARED) if count * _RARITY >= most}
    best = _best_proper_name(usual) if names else _best_description([f for f in counts if f in usual])
    if names and _is_term(best, [m for m, form in zip(names, forms, strict=True) if form == best], text):
        # A contract gives the name once, at the start, and the term ever after.
        full = {f: n for f, n in counts.items() if f == forms[0] or (f in usual and len(f) > 1)}
        full = {f: n for f, n in full.items() if f != best and not _is_term(f, [], text)}
        best = _best_proper_name(full) if full else best
    alike = [mention for mention, form in zip(choices, forms, strict=True) if form == best]
    # Headings and speakers' labels are often in capitals.
    return min(alike, key=lambda mention: (mention.text.isupper(), _epithets_end(mention) > mention.start))


def name_span(mention: Mention) -> Span:
    """The part of a mention that can stand for it elsewhere."""
    ending = _POSSESSIVE_ENDING.search(mention.text) if mention.possessive else None
    start, end = mention.core or (mention.start, mention.end - (len(ending[0]) if ending else 0))
    own_start = _epithets_end(mention)
    return (own_start if start < own_start < end else start, end)


def _epithets_end(mention: Mention) -> int:
    """Where a name's own words begin: after "my dear" in "my dear Ann"."""
    epithets = _EPITHETS.match(mention.text) if kind_of(mention) == "name" else None
    before_name = epithets and mention.text[epithets.end() :][:1].isupper()
    return mention.start + (epithets.end() if epithets and before_name else 0)


def plain_name(words: str) -> str:
    """A stretch of text on one line, without the markup that may open or close within it."""
    bare = _MARKUP.sub(lambda mark: " " if mark[0].startswith(("\n", "<br")) else "", words)
    return " ".join(_WRAPPED_HYPHEN.sub("", bare).split()) or words


def form_of(name: str) -> tuple[str, ...]:
    """What the spellings of one name share."""
    return tuple(_WORD.findall(name.casefold()))


def kind_of(mention: Mention) -> MentionKind:
    """An annotated file gives no kinds, so there the wording decides."""
    if mention.kind:
        return mention.kind
    word = mention.text.lower()
    if word in THIRD_PERSON | _SPEECH_PRONOUNS | _OTHER_PRONOUNS or word.endswith(("self", "selves")):
        return "pronoun"
    words = [word for word in mention.text.split() if word not in _PARTICLES]
    return "name" if words and all(word[0].isupper() for word in words) else "noun"


def _best_proper_name(counts: dict[tuple[str, ...], int]) -> tuple[str, ...]:
    """The form that holds the most of the others: "Ann Lee" holds "Ann", "Lee" and "AL"."""

    def uses(form: tuple[str, ...]) -> int:
        initials = "".join(word[0] for word in form if word not in _PARTICLES)
        return sum(n for part, n in counts.items() if set(part) <= set(form) or "".join(part) == initials)

    return max(counts, key=lambda form: (not _needs_speaker(form), uses(form), counts[form], len(form) > 1))


def _is_term(form: tuple[str, ...], mentions: Sequence[Mention], text: str) -> bool:
    """Whether it stands in for a name: "the Company", or a word that the text defines, as in ("Buyer")."""
    if len(form) == 1:
        return any(text.endswith(('("', "(“", "('", "(‘"), 0, mention.start) for mention in mentions)
    return len(form) == 2 and form[0] == "the"


def _best_description(forms: list[tuple[str, ...]]) -> tuple[str, ...]:
    """The first says most, unless it is long or depends on who is speaking."""
    return min(forms, key=lambda form: (max(len(form), _SHORT_DESCRIPTION), _needs_speaker(form)))


def _needs_speaker(form: tuple[str, ...]) -> bool:
    return bool(form) and form[0] in ("my", "our", "your", "thy")
