"""Chooses the wording that best names an entity."""

from collections import Counter
from collections.abc import Mapping, Sequence

from coref_logic.extraction.english.lexicon import title
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY
from coref_logic.extraction.naming.wording import PARTICLES, POINTERS, Wording, without_footnote, words_of
from coref_logic.extraction.parser.parse import Parse

Form = tuple[str, ...]
"""What the spellings of one name share."""

_SMALL_WORDS = PARTICLES | words_of("the of and for on in")
# A form this many times rarer than the usual one is an oddity, however full it is.
_RARITY = 25
_OFTEN = 5
_FORMS_COMPARED = 30
_SHORT_DESCRIPTION = 8


def best_wording(parse: Parse, wordings: Mapping[Wording, Form]) -> Wording:
    """A proper name before a description, and either before a phrase that cannot be said again."""
    sound = [wording for wording in wordings if wording.repeatable] or list(wordings)
    names = [wording for wording in sound if wording.proper]
    choices = names or sound
    forms = [wordings[wording] for wording in choices]
    counts = Counter(forms)
    most = max(counts.values())
    usual = {form: count for form, count in counts.most_common(_FORMS_COMPARED) if count * _RARITY >= most}
    if names and most >= _OFTEN:
        # So is a title that is used once, and not to introduce its bearer: "King Ahab".
        usual = {
            f: n for f, n in usual.items() if n > 1 or f == forms[0] or f[1:] not in usual or not title(f[0])
        }
    best = _fullest(usual) if names else min((f for f in counts if f in usual), key=_weakness)
    if names and _is_term(parse, best, [w for w, form in zip(names, forms, strict=True) if form == best]):
        # A contract gives the name once, at the start, and the term ever after.
        full = {f: n for f, n in counts.items() if f == forms[0] or (f in usual and len(f) > 1)}
        full = {f: n for f, n in full.items() if f != best and not _is_term(parse, f, [])}
        best = _fullest(full) if full else best
    alike = [wording for wording, form in zip(choices, forms, strict=True) if form == best]
    # Headings and speakers' labels are often in capitals.
    return min(alike, key=lambda wording: (parse.word[wording.head].isupper(), wording.modifier))


def form_of(parse: Parse, wording: Wording) -> Form:
    start = wording.first if wording.definite_from is None else wording.definite_from
    words = [without_footnote(word).strip(".") for word in parse.lower[start : wording.last + 1]]
    return ("the",) * (wording.definite_from is not None) + tuple(
        word for word in words if word[:1].isalnum()
    )


def form_of_text(name: str) -> Form:
    return tuple(word.strip(".,") for word in name.lower().split()) or ("",)


def _is_speech_pronoun(word: str) -> bool:
    return PRONOUN_FAMILY.get(word) in ("i", "we", "you") and word != "'s"


def _fullest(counts: dict[Form, int]) -> Form:
    """The form that holds the most of the others: "Ann Lee" holds "Ann", "Lee" and "AL"."""

    def uses(form: Form) -> int:
        initials = "".join(word[0] for word in form if word not in _SMALL_WORDS)
        return sum(n for part, n in counts.items() if set(part) <= set(form) or "".join(part) == initials)

    return max(counts, key=lambda form: (not _has_pronoun(form), uses(form), counts[form], len(form) > 1))


def _is_term(parse: Parse, form: Form, wordings: Sequence[Wording]) -> bool:
    """Whether it stands in for a name: "the Company", or a word that the text defines, as in ("Buyer")."""
    if len(form) == 1:
        return any(parse.word[max(w.first - 2, 0) : w.first] in (["(", '"'], ["(", "'"]) for w in wordings)
    return len(form) == 2 and form[0] in POINTERS


def _weakness(form: Form) -> tuple[int, bool]:
    """The first description says most, unless it is long or depends on who is speaking."""
    return max(len(form), _SHORT_DESCRIPTION), any(map(_is_speech_pronoun, form))


def _has_pronoun(form: Form) -> bool:
    return len(form) > 1 and form[0] in PRONOUN_FAMILY and form[0] != "us"
