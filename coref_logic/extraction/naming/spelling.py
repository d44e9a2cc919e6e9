"""Chooses the wording that best names an entity, and writes it out: article, capital and possessive."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY
from coref_logic.extraction.naming.wording import POINTERS, SMALL_WORDS, Wording, without_footnote
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS

Form = tuple[str, ...]
"""What the spellings of one name share."""

# A form this many times rarer than the usual one is an oddity, however full it is.
_RARITY = 25
_OFTEN = 5
_FORMS_COMPARED = 30
_SHORT_DESCRIPTION = 8
_BEFORE_A_CAPITAL = frozenset("\"'“‘([:*#-—")


def best_wording(parse: Parse, wordings: Mapping[Wording, Form]) -> Wording:
    """A proper name before a description, and either before a phrase that cannot be said again."""
    sound = [wording for wording in wordings if wording.repeatable] or list(wordings)
    names = [wording for wording in sound if wording.proper]
    names = [wording for wording in names if not wording.stands_in] or names
    choices = names or sound
    forms = [wordings[wording] for wording in choices]
    counts = Counter(forms)
    most = max(counts.values())
    usual = {form: count for form, count in counts.most_common(_FORMS_COMPARED) if count * _RARITY >= most}
    if names and most >= _OFTEN:
        # So is a title that is used once, and not to introduce its bearer: "King Ahab".
        usual = {
            f: n
            for f, n in usual.items()
            if n > 1 or f == forms[0] or f[1:] not in usual or not lexicon.title(f[0])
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
    said = (word for first, last in wording.runs(start) for word in parse.lower[first : last + 1])
    words = [without_footnote(word).strip(".") for word in said]
    return ("the",) * (wording.definite_from is not None) + tuple(
        word for word in words if word[:1].isalnum()
    )


def form_of_text(name: str) -> Form:
    return tuple(word.strip(".,") for word in name.lower().split()) or ("",)


def _fullest(counts: dict[Form, int]) -> Form:
    """The form that holds the most of the others: "Ann Lee" holds "Ann", "Lee" and "AL"."""

    def uses(form: Form) -> int:
        initials = "".join(word[0] for word in form if word not in SMALL_WORDS)
        return sum(n for part, n in counts.items() if set(part) <= set(form) or "".join(part) == initials)

    return max(counts, key=lambda form: (not _has_pronoun(form), uses(form), counts[form], len(form) > 1))


def _is_term(parse: Parse, form: Form, wordings: Sequence[Wording]) -> bool:
    """Whether it stands in for a name: "the Company", or a word that the text defines, as in ("Buyer")."""
    if len(form) == 1:
        return any(parse.word[max(w.first - 2, 0) : w.first] in (["(", '"'], ["(", "'"]) for w in wordings)
    return len(form) == 2 and form[0] in POINTERS


def _weakness(form: Form) -> tuple[int, bool]:
    """The first description says most, unless it is long or depends on who is speaking."""
    by_speaker = any(PRONOUN_FAMILY.get(word) in ("i", "we", "you") and word != "'s" for word in form)
    return max(len(form), _SHORT_DESCRIPTION), by_speaker


def _has_pronoun(form: Form) -> bool:
    return len(form) > 1 and form[0] in PRONOUN_FAMILY and form[0] != "us"


@dataclass(frozen=True, slots=True)
class Spelling:
    """A name as it stands in the middle of a sentence."""

    text: str
    wording: Wording | None
    """None for a name that a correction states, of which nothing more is known."""


class Speller:
    """Joins the parser's words, so that no markup, line break or citation mark between them is copied."""

    def __init__(self, parse: Parse, text: str) -> None:
        self.parse, self._text = parse, text
        self.apostrophe = "’" if text.count("’") > text.count("'") else "'"

    def as_written(self, first: int, last: int, instead: Mapping[int, str]) -> str:
        """`instead` holds what takes the place of some of the words."""
        parse, pieces = self.parse, []
        for word in range(first, last + 1):
            original = self._text[parse.start[word] : parse.end[word]]
            # The parser's copy has lost its curly quotes, but also any escape or break inside it.
            plain = original if len(original) == len(parse.word[word]) else parse.word[word]
            gap = word < last and parse.spaced[word] and parse.end[word] < parse.start[word + 1]
            pieces += [instead.get(word) or without_footnote(plain), " " * gap]
        return "".join(pieces)

    def between(self, word: int, later: int) -> str:
        return self._text[self.parse.end[word] : self.parse.start[later]]

    def as_said(self, wording: Wording, first: int, instead: Mapping[int, str]) -> str:
        """From the word `first` on, with a given name before its surname."""
        return " ".join(self.as_written(*run, instead) for run in wording.runs(first))

    def repeated(self, wording: Wording, instead: Mapping[int, str]) -> str:
        """As it is said a second time: "A nurse" becomes "the nurse"."""
        first = wording.first if wording.definite_from is None else wording.definite_from
        name = self.as_said(wording, first, instead)
        if first not in instead and self._owes_capital_to_place(first, wording):
            name = name[0].lower() + name[1:]
        return name if wording.definite_from is None else f"the {name}"

    def possessive(self, name: Spelling) -> str:
        if name.text.endswith(("'s", "’s", "s'", "s’")):
            return name.text
        wording = name.wording
        plural = wording is not None and (
            self.parse.tag[wording.last] in ("NNS", "NNPS") or (wording.plural and not wording.coordination)
        )
        return name.text + self.apostrophe + ("" if plural and name.text.endswith("s") else "s")

    def _owes_capital_to_place(self, word: int, wording: Wording) -> bool:
        parse = self.parse
        lower, tag = parse.lower[word], parse.tag[word]
        if not parse.word[word].istitle() or lower == "i" or not opens_sentence(parse, word):
            return False
        if lower in POINTERS or tag in ("DT", "PRP$", "PRP", "CD"):
            return lower in POINTERS or not wording.proper or tag == "PRP$"
        if wording.proper or tag in PROPER_TAGS or parse.name_type[word] not in ("", "DATE", "TIME"):
            return False
        if parse.word[word] in self._in_mid_sentence:
            return lower in self._in_mid_sentence
        if tag != "NN" or lower in self._in_mid_sentence:
            return True
        # "Supplier shall pay": a singular noun for a party needs an article unless it is a name.
        sense = lexicon.noun_sense(lower)
        is_party = sense is not None and sense.category in ("person", "organization", "group")
        return sense is not None and not (is_party and word == wording.head)

    @cached_property
    def _in_mid_sentence(self) -> set[str]:
        return {word for before, word in pairwise(self.parse.word) if before[-1].islower()}


def coordinated(names: Sequence[Spelling], word: int) -> Spelling:
    """The name of a group that is called by the plural at `word`: "Ann, Tom and the nurse"."""
    *others, last = names
    end = last.wording.last if last.wording else word
    wording = Wording(end, end, end, proper=False, plural=True, coordination=True)
    return Spelling(f"{', '.join(name.text for name in others)} and {last.text}", wording)


def opens_sentence(parse: Parse, word: int) -> bool:
    """Whether a capital is due here."""
    if word == 0 or parse.sentence[word - 1] != parse.sentence[word]:
        return True
    last = parse.word[word - 1][-1]
    return last in _BEFORE_A_CAPITAL or not (last.isalpha() or last in ",;")


def with_capital_of(word: str, name: str) -> str:
    """The name with a capital if the word has one, though "iPhone" and "eBay" keep their small letter."""
    is_plain = name.partition(" ")[0].partition("-")[0].islower()
    return name[0].upper() + name[1:] if word[0].isupper() and is_plain else name
