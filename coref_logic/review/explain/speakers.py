"""Why a quotation has its speaker and its addressee."""

from collections.abc import Iterator
from itertools import chain

from coref_logic.errors import CorefError
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.logic import Constant
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.explain.proofs import conditions, deriving
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.syntax import Atom, Variable

_COMPARED = 3
_PLAIN = "the plain reading of a ruleset without `#include <speakers>.`"


def explain_quotation(inquiry: Inquiry, given: str) -> Note:
    """About the innermost quotation that holds the given words."""
    return explain_speaker(inquiry, quotation_at(inquiry, inquiry.pointer.find(given)))


def quotation_at(inquiry: Inquiry, words: Extent) -> int:
    index = inquiry.analysis.dialogue.innermost[words[0]]
    if index is None:
        raise CorefError(
            f'"{inquiry.analysis.words(words)}" is in no quotation of `{inquiry.document.id}`; scare quotes '
            "and titles are none, and `resolve --to quotations` lists those that were found"
        )
    return index + 1


def explain_speaker(inquiry: Inquiry, number: int) -> Note:
    quotation = inquiry.resolution.document.quotations[number - 1]
    steps = chain(_speaker(inquiry, number), _barred(inquiry, number), _addressee(inquiry, number))
    text, details = inquiry.reasons.of_quotation(number).text, inquiry.further(steps)
    if quotation.speaker:
        return Note("quotation", text, details, (quotation.speaker,), confidence=quotation.confidence)
    advice = Note("remark", 'To give it one, write `said_by("its opening words", "Name").`')
    return Note("quotation", text, (*details, advice))


def _speaker(inquiry: Inquiry, number: int) -> Iterator[Note]:
    for row in inquiry.ask("speaker_source(Q, From), claimant(From, X)", Q=number):
        yield from _steps(inquiry, number, row["From"])
        yield from _claims(inquiry, row["From"], row["X"])
        return
    yield from _votes(inquiry, number)


def _steps(inquiry: Inquiry, number: int, source: int) -> Iterator[Note]:
    """How the speaker was handed from the source to this quotation, starting here."""
    way = Constant("forwards" if source < number else "backwards")
    while number != source:
        handing = "handing(Name, C, P, Q, Way), handed(P, From, _, Way)"
        rows = inquiry.ask(handing, Q=number, From=source, Way=way)
        row = min(rows, key=lambda row: (-row["C"], abs(row["P"] - source)))
        later, number = number, row["P"]
        says = f"{inquiry.reasons.quotation(later)} has the speaker of {inquiry.reasons.quotation(number)}"
        yield _rule(inquiry, "same_voice", row["Name"], row["C"], says, (number, later), (later, number))


def _claims(inquiry: Inquiry, number: int, person: int) -> Iterator[Note]:
    says = f"{inquiry.label(person)} speaks {inquiry.reasons.quotation(number)}"
    for row in inquiry.ask("said_to_speak(Term, X, Q)", X=person, Q=number):
        if correction := inquiry.ruleset.correction(row["Term"], inquiry.document.id):
            yield Note("correction", f"the correction {correction}", place=file_line(correction.place))
            return
    rows = inquiry.ask("counted_speaks(Name, C, X, Q)", X=person, Q=number)
    for row in sorted(rows, key=lambda row: (-row["C"], row["Name"])):
        yield _rule(inquiry, "speaks", row["Name"], row["C"], says, (person, number))


def _votes(inquiry: Inquiry, number: int) -> Iterator[Note]:
    rows = inquiry.ask("in_turn(Q, T), speaker_points(X, T, S)", Q=number)
    if not rows:
        yield Note("remark", "no principle holds, and no vote is about anybody nearby")
    ranked = sorted(rows, key=lambda row: (-row["S"], -row["X"]))
    for place, row in enumerate(ranked[:_COMPARED]):
        person, turn = row["X"], row["T"]
        votes = inquiry.ask("counted_speaker_vote(Name, W, X, T)", X=person, T=turn)
        details = tuple(
            _rule(inquiry, "speaker_vote", vote["Name"], vote["W"], "", (person, turn))
            for vote in sorted(votes, key=lambda vote: (-vote["W"], vote["Name"]))
        )
        lead = "against" if place else "no principle holds, and the votes give"
        text = f"{lead} {row['S']} points for {inquiry.label(person)}"
        yield Note("points", text, details, inquiry.spans(person), figure=row["S"])


def _barred(inquiry: Inquiry, number: int) -> Iterator[Note]:
    """Each rule once for each person, however many mentions of them it holds for."""
    rows = inquiry.ask("cannot_speak(Name, X, Q), person_of(X, E), silenced(Name, E, Q)", Q=number)
    for row in {(row["Name"], row["E"]): row for row in sorted(rows, key=str)}.values():
        says = f"{inquiry.label(row['X'])} is not its speaker"
        yield _rule(inquiry, "cannot_speak", row["Name"], None, says, (row["X"], number))


def _addressee(inquiry: Inquiry, number: int) -> Iterator[Note]:
    claims = inquiry.ask("addressee_of(X, Q), top_hearing(Q, S), hearer_claim(Q, X, S, Name)", Q=number)
    for row in claims[:1]:
        says = f"it is said to {inquiry.label(row['X'])}"
        figure = inquiry.ask("addressee_confidence(Q, C)", Q=number)[0]["C"]
        yield _rule(inquiry, "hears", row["Name"], figure, says, (row["X"], number))


def _rule(
    inquiry: Inquiry, head: str, name: Constant, figure: int | None, says: str, *arguments: tuple[int, int]
) -> Note:
    """A rule with its conditions, for the first of the argument lists that it holds for."""
    named = inquiry.ruleset.named.get(name.name)
    if named is None:
        return Note(head, f"{says}, by {_PLAIN}", rule=name.name, figure=figure)
    start = (name,) if figure is None else (name, Variable("Figure"))
    cases = (deriving(inquiry, Atom(head, (*start, *each)), named.alternatives) for each in arguments)
    details = conditions(case) if (case := next(filter(None, cases), None)) else ()
    if says:
        text = f"{says}, by {name.name}" + (f" ({figure})" if figure is not None else "")
    else:
        text = f"{figure:+} {name.name}"
    return Note(head, text, details, rule=name.name, figure=figure, place=file_line(named.place))
