"""One-line corrections, which name words and so outlast a change of parser."""

from collections.abc import Iterable
from dataclasses import dataclass

from coref_logic.logic import Compound, Constant
from coref_logic.ruleset.asp.printing import format_string, format_term
from coref_logic.ruleset.findings import Finding, did_you_mean
from coref_logic.ruleset.heads import CORRECTIONS
from coref_logic.ruleset.syntax import Atom, Place, Rule

GENDERS = ("male", "female", "neuter")
_EXAMPLES = {
    "gender_of": 'gender_of("Dr Okafor", female).',
    "same": 'same("the Company", "Acme Holdings Ltd").',
    "different": 'different("Miss Bennet", "Lydia").',
    "is_mention": 'is_mention("Save As").',
    "called": 'called("Lizzy", "Elizabeth Bennet").',
    "refers_to": 'refers_to("Then she left the room", "she", "Jane").',
    "said_by": 'said_by("It is more than I engage for", "Mr. Bennet").',
    "cast_alias": 'cast_alias("Lizzy", "Elizabeth Bennet", female).',
    "is_new": 'is_new("and then [the doctor] came").',
    "refers_to_nothing": 'refers_to_nothing("[It] was getting late").',
}
SETTLING = ("refers_to", "is_new", "refers_to_nothing")
"""The corrections that say what their first phrase refers to. A mention can have only one."""


@dataclass(frozen=True, slots=True)
class Correction:
    term: Compound
    """The correction as written. `corrected_link/3` and the kind of its `trait` hold this term."""
    place: Place | None
    document: str | None
    """The id of the only document that it is about."""
    phrases: tuple[str, ...]
    """Those to find anywhere in the text, as `phrase/2` facts."""
    passage: str | None = None
    phrase_in_passage: str | None = None
    """For `refers_to`, the phrase to find only inside the passage, as `phrase_in/3` facts."""
    opening: str | None = None
    """For `said_by`, the words with which a quotation starts, as `opens_quotation/2` facts."""

    @property
    def kind(self) -> str:
        return self.term.name

    def applies_to(self, document: str) -> bool:
        return self.document in (None, document)

    def __str__(self) -> str:
        return format_term(self.term)


def read_corrections(rules: Iterable[Rule]) -> tuple[tuple[Correction, ...], list[Finding]]:
    found: list[Correction] = []
    findings: list[Finding] = []
    about: dict[tuple[bool, object], list[Correction]] = {}
    for rule in rules:
        if rule.head.signature not in CORRECTIONS:
            continue
        correction = _correction(rule)
        if isinstance(correction, Finding):
            findings.append(correction)
            continue
        found.append(correction)
        is_pair = correction.kind in ("same", "different")
        subject: object = (
            frozenset(correction.phrases) if is_pair else (correction.kind, *correction.term.arguments[:-1])
        )
        if correction.kind in SETTLING and correction.passage is None:
            subject = (SETTLING, correction.phrases[0])
        earlier = about.setdefault((is_pair, subject), [])
        if correction.kind != "is_mention":
            findings += [_conflict(correction, other) for other in earlier if _disagree(correction, other)][
                :1
            ]
            earlier.append(correction)
    return tuple(found), findings


def _disagree(one: Correction, other: Correction) -> bool:
    if one.document is not None and not other.applies_to(one.document):
        return False
    return one.kind != other.kind if one.kind in ("same", "different") else one.term != other.term


def _conflict(correction: Correction, other: Correction) -> Finding:
    advice = 'remove one, or limit each with `:- document("id")`'
    return Finding(correction.place, f"this contradicts `{other}` at {other.place}; {advice}")


def _correction(rule: Rule) -> Correction | Finding:
    kind, place, arguments = rule.head.name, rule.place, rule.head.arguments
    match rule.body:
        case ():
            document = None
        case (Atom("document", (str(document),), False),):
            pass
        case _:
            return Finding(
                place, 'a correction takes no condition but `:- document("id")`; remove the others'
            )
    has_gender = kind in ("gender_of", "cast_alias")
    written = arguments[:-1] if has_gender else arguments
    words = tuple(word for word in written if isinstance(word, str) and word.strip())
    if len(words) < len(written):
        return Finding(place, f"a correction names words in double quotes; write it like `{_EXAMPLES[kind]}`")
    if has_gender:
        gender, known = arguments[-1], GENDERS if kind == "gender_of" else (*GENDERS, "unknown")
        if not (isinstance(gender, Constant) and gender.name in known):
            text = format_term(gender)
            advice = did_you_mean(text, GENDERS, "write `male`, `female` or `neuter`")
            return Finding(place, f"`{text}` is not a gender; {advice}", culprit=text)
        return Correction(Compound(kind, (*words, gender)), place, document, words[:1])
    term = Compound(kind, words)
    if kind == "different" and words[0] == words[1]:
        return Finding(place, "a phrase cannot differ from itself; put each in brackets, in a passage")
    if kind == "said_by":
        return Correction(term, place, document, words[1:], opening=words[0])
    if rule.head.signature != ("refers_to", 3):
        return Correction(term, place, document, words[:1] if kind == "called" else words)
    passage, phrase, other = words
    if _squeezed(phrase) not in _squeezed(passage):
        return Finding(
            place, f"the passage does not hold {format_string(phrase)}; write it like `{_EXAMPLES[kind]}`"
        )
    return Correction(term, place, document, (other,), passage, phrase)


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
