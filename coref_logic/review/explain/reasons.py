"""One sentence on each link and speaker of a `Resolution`, for `explain`, the pages and the workbench.

A sentence names the entity and any other that could have been meant, and gives the conditions that decided.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten
from typing import Any, NamedTuple, cast

from coref_logic.engines.columns import Database
from coref_logic.logic import Compound, Constant, Signature
from coref_logic.resolution.answer import Link, Resolution
from coref_logic.resolution.names import Names
from coref_logic.review.explain import phrasebook
from coref_logic.review.explain.phrasebook import NAME, OWN_WORDS, RIVAL, WORDS, Phrasebook, stated_reason
from coref_logic.review.reporting import place_of
from coref_logic.ruleset.gloss import listed
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Atom, Condition, Variable

_MOST_CLAIMS, _LONGEST = 3, 50
_THIRD = ("he", "she", "it", "they")
_WORD = re.compile(r"\w\w+")
_MARKS = "\"'“”‘’«»—.,;: "
_UNNAMED = {
    "must_link": ": a constraint of yours joins them",
    "plain_reading": ", by a plain reading of the tags and turns",
}


class Claim(NamedTuple):
    """A clause of a reason, with the conditions that it words and the mentions that meet them."""

    subject: str
    rest: str
    conditions: tuple[Condition, ...]
    values: Mapping[str, int]
    is_routine: bool = False
    is_definition: bool = False
    """Whether its predicate has no wording as a reason, so that its definition stands in."""


class Said(NamedTuple):
    """A rule or a correction that held, with its last two arguments."""

    source: Constant | Compound
    figure: int
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class Reason:
    text: str
    claims: Sequence[Claim] = ()
    rival: int | None = None


class Reasons:
    """`resolution` has its entities of one mention too, and `database` is from the book's engine."""

    def __init__(
        self, resolution: Resolution, database: Database, ruleset: Ruleset, book: Phrasebook
    ) -> None:
        self.resolution, self._database, self.ruleset, self.book = resolution, database, ruleset, book
        self._analysis, self._text = resolution.analysis, resolution.document.text
        self._names: dict[int, str] = {}
        self._known: dict[tuple[Signature, object], list[Any]] = defaultdict(list)
        self._knows_all = False

    def prepare_all(self) -> None:
        """For a whole text, one question is far quicker than one for each mention."""
        self._known.clear()
        for signature, rows in self._database.derive(phrasebook.ASKED).items():
            for row in rows:
                self._known[signature, row[-1]].append(row[:-1])
        self._knows_all = True

    def _rows(self, signature: Signature, subject: int) -> Sequence[Any]:
        """Those that end in the subject, without it."""
        if not (self._knows_all or (signature, subject) in self._known):
            places = [Variable(f"V{n}") for n in range(signature[1] - 1)]
            found = self._database.solutions([Atom(signature[0], (*places, subject))])
            self._known[signature, subject] = [tuple(row[v.name] for v in places) for row in found]
        return self._known.get((signature, subject), ())

    # --- Mentions

    def of_mention(self, mention: int) -> Reason:
        link, words = self.resolution.links.get(mention), self.words(mention)
        if link is None:
            return Reason(f"{words} {self._unlinked(mention)}")
        antecedent = link.antecedents[0]
        if link.kind == "split_link":
            members = listed([self._called(member, mention) for member in link.antecedents])
            because, claims = self._by_rule(self.said(antecedent, mention)[0])
            return Reason(f"{words} stands for {members} ({link.confidence:.0%} sure){because}.", claims)
        rival, others, lost = None, [], self._lost_choice(mention)
        if link.kind == "must_link":
            because, claims = self._by_rule(self.said(antecedent, mention)[0])
        else:
            entity = self.resolution.first_mention
            others = [a for a in link.options if entity[a] != entity[mention]]
            rival = None if lost else self._rival(mention, link, others)
            because, claims = self._why(mention, antecedent, rival, by_votes=link.kind == "votes")
        text = self._opening(mention, link, rival, because) + because
        if lost and link.kind != "must_link":
            text += f". Its first choice, {lost}"
        elif link.kind == "votes" and not others and self._analysis.attributes[mention - 1].family in _THIRD:
            text += "; nothing else fits well enough"
        return Reason(f"{text}.", claims, rival)

    def _opening(self, mention: int, link: Link, rival: int | None, because: str) -> str:
        """The chance is that of what it claims: a name rests on every link on the way to a use of it."""
        (antecedent,), name, sure = link.antecedents, self.resolution.referents[mention].name, link.confidence
        called, through = self._called(antecedent, mention), ""
        verb = "is the same as"
        if name and called == self._name(mention):
            verb = "is" if name.is_proper else "refers to"
            sure = sure if mention in name.bearers else name.sureness[mention].confidence
            phrase, words = self._analysis.phrases[antecedent - 1], self.words(antecedent)
            telling = self._analysis.words(phrase.core if name.is_proper else (phrase.head, phrase.head))
            is_plain = set(_WORD.findall(telling.casefold())) <= set(_WORD.findall(called.casefold()))
            if not (
                self._is_pronoun(antecedent)
                or is_plain
                or (words in because and not self._is_pronoun(mention))
            ):
                through = f", by way of {self._placed(antecedent, mention)}"
        chance = "" if link.kind == "must_link" and sure == 1 else f" ({sure:.0%} sure)"
        other = f", not {self._name(rival)}" if rival else ""
        return f"{self.words(mention)} {verb} {called}{chance}{through}{other}"

    def preference(self, mention: int, winner: int, loser: int, *, by_votes: bool) -> str:
        """Why the mention chose one of its options over another."""
        because, _ = self._why(mention, winner, loser, by_votes=by_votes)
        return f"{self.words(mention)} prefers {self.words(winner)} to {self.words(loser)}{because}."

    def said(self, antecedent: int, mention: int) -> list[Said]:
        """The rules and corrections on a pair, from the strongest for it to the strongest against."""
        rows = self._rows(phrasebook.SAID, mention)
        return _strongest_first([Said(by, figure, a, mention) for by, figure, a in rows if a == antecedent])

    def alternative(self, said: Said) -> int | None:
        """The place in the phrasebook of the very rule that held. A correction has none."""
        name = said.source.name
        if isinstance(said.source, Compound) or name not in self.book.first:
            return None
        if not (named := self.ruleset.named[name]).alternatives[1:]:
            return self.book.first[name]
        held = self._rows(phrasebook.HELD_FOR_SPEECH if _is_speech(named) else phrasebook.HELD, said.second)
        return min(
            (n for n, x in held if x == said.first and self.book.alternatives[n][0].name == name),
            default=None,
        )

    def _rival(self, mention: int, link: Link, others: Sequence[int]) -> int | None:
        """The best option that a reader would take for someone or something else, and a possible one."""
        own = self.resolution.referents[mention].entity
        for other in sorted(others, key=lambda a: (link.options[a], -abs(a - mention)), reverse=True):
            rival = self.resolution.referents.get(other)
            if not (rival and rival.name and rival.name.is_repeatable):
                continue
            is_alike = (own.type == "person") == (rival.entity.type == "person")
            genders = {own.gender, rival.entity.gender} - {None}
            if is_alike and len(genders) < 2 and self._name(other) != self._name(mention):
                return other
        return None

    def _why(
        self, mention: int, winner: int, rival: int | None, *, by_votes: bool
    ) -> tuple[str, Sequence[Claim]]:
        link = self.resolution.links.get(mention)
        if rival and link and link.options and link.options[rival] >= link.options[winner]:
            is_nearer = abs(winner - mention) < abs(rival - mention)
            place = "is nearer" if is_nearer else "comes first"
            return f": either could be meant, and {self._called(winner, mention)} {place}", ()
        said = self.said(winner, mention)
        if not by_votes:
            return self._by_rule(said[0])
        claims = (rival and self._differences(said, self.said(rival, mention), winner, rival, mention)) or (
            self._strongest(said)
        )
        if (
            self.words(winner).casefold() == self.words(mention).casefold()
        ):  # Quoting them again says nothing.
            claims = [c for c in claims if c.subject != "it" or self.words(winner) not in c.rest] or claims
        return f": {_joined(claims) or 'it has the most votes'}", claims

    def _differences(
        self, own: Sequence[Said], rivals: Sequence[Said], winner: int, rival: int, mention: int
    ) -> list[Claim]:
        """What favours the winner most. Votes that read alike, as those on distance do, count together."""
        margins: Counter[object] = Counter()
        for sign, side in ((1, own), (-1, rivals)):
            for said in side:
                margins[said.source] += sign * said.figure
        entity, rows = self.resolution.first_mention, self._rows(phrasebook.SAID, mention)
        # What holds for another mention of the rival does not set the two entities apart.
        shared = {source for source, figure, a in rows if figure > 0 and entity[a] == entity[rival]}
        lead, weights, claims = margins.total(), Counter[str](), dict[str, list[Claim]]()
        for said in (*own, *rivals):
            if (margin := margins.pop(said.source, 0)) > 0:
                found = list(self._contrasts(said, winner, rival))
                if not found and (said.figure > 0) == (said.first == winner) and said.source not in shared:
                    found = self._claims(said, graded=False)
                if key := _joined(found):
                    weights[key], claims[key] = weights[key] + margin, found
        shown, covered = list[Claim](), 0
        for key, weight in weights.most_common():
            if len(shown) < 2 or (covered < lead and len(shown) < _MOST_CLAIMS):
                shown, covered = _distinct(shown + claims[key]), covered + weight
        return sorted(shown, key=lambda claim: winner not in claim.values.values())

    def _contrasts(self, said: Said, winner: int, rival: int) -> Iterator[Claim]:
        if (number := self.alternative(said)) is None:
            return
        entity = self.resolution.first_mention
        for contrast in filter(None, (phrase.contrast for phrase in self.book.phrases[number])):
            sign, rows = 1 if contrast.relation == "<" else -1, self._rows(phrasebook.GRADED, said.second)
            grades = {a: sign * n for predicate, n, a in rows if predicate == contrast.predicate}
            rivals = [n for a, n in grades.items() if entity[a] == entity[rival]]
            if winner in grades and rival in grades and grades[winner] < min(rivals):
                claim = self._claim(contrast.text, contrast.conditions, number, winner, said.second)
                yield claim._replace(values={**claim.values, RIVAL.name: rival})

    def _strongest(self, votes: Sequence[Said]) -> list[Claim]:
        claims = [claim for said in votes if said.figure > 0 for claim in self._claims(said, graded=True)]
        return _distinct(_telling(claims))[:2]

    def _by_rule(self, said: Said) -> tuple[str, Sequence[Claim]]:
        """What follows the opening of a sentence, where one rule or correction decided."""
        if correction := self.ruleset.correction(said.source, self._analysis.document_id):
            by = "your cast" if correction.kind == "cast_alias" else "your correction"
            return f": {by} says so ({place_of(correction.place)})", ()
        if (named := self.ruleset.named.get(said.source.name)) is None:
            return _UNNAMED.get(said.source.name, ""), ()
        claims = self._claims(said, graded=True)
        if not (named.shipped or named.learned):
            rule, claims = f", by your rule {named.name} ({place_of(named.place)})", claims[:_MOST_CLAIMS]
            return f"{rule}: {_joined(claims)}" if claims else rule, claims
        # A rule goes from the general to the particular, so of two like clauses the later says more.
        claims = _distinct(_telling(claims)[::-1])[::-1][:_MOST_CLAIMS]
        if (principle := stated_reason(named)) and all(c.is_definition or c.is_routine for c in claims):
            return f": {_as_clause(principle)}", ()
        return f": {_joined(claims)}" if claims else f", by the rule at {place_of(named.place)}", claims

    def _claims(self, said: Said, *, graded: bool) -> list[Claim]:
        """`graded` admits the definition of a number, such as the distance."""
        if (number := self.alternative(said)) is None:
            return []
        claims = []
        for phrase in self.book.phrases[number]:
            reason = phrase.reasons[0 if self._name(said.first) else -1] if phrase.reasons else None
            if text := reason or ((graded or not phrase.contrast) and phrase.gloss):
                claim = self._claim(text, phrase.conditions, number, said.first, said.second)
                claims.append(claim._replace(is_routine=phrase.is_routine, is_definition=not reason))
        return claims

    def _claim(self, text: str, conditions: tuple[Condition, ...], number: int, x: int, y: int) -> Claim:
        named, rule = self.book.alternatives[number]
        is_speech = _is_speech(named)
        name = (self._name(x) or self.words(x)) if is_speech else self._called(x, y)
        words, own = self.words(x), self.quotation(y) if is_speech else self.words(y)
        slots = {ord(NAME): name, ord(WORDS): words, ord(OWN_WORDS): own}
        end = text.index(" ") if text.startswith((f"{NAME} ", "it ")) else 0
        subject, rest = text[:end].translate(slots), text[end:].translate(slots)
        ends = cast(Sequence[Variable], rule.head.arguments[-2:])
        return Claim(subject, rest, conditions, {ends[0].name: x, ends[1].name: y})

    def _unlinked(self, mention: int) -> str:
        if stated := self.said(mention, mention):
            return f"refers to nothing earlier{self._by_rule(stated[0])[0]}."
        if self.resolution.first_mention[mention] != mention:
            first = self.words(self.resolution.first_mention[mention])
            return f"has no link of its own; a link from another mention joins it to {first}."
        causes = [why for (why,) in self._rows(phrasebook.UNMET, mention)]
        if lost := self._lost_choice(mention):
            why = f". Its best candidate, {lost}"
        elif causes:
            weak = (
                "no candidate has enough in its favour"
                if "weak" in causes
                else "every candidate is ruled out"
            )
            why = f": {self._obstacle(mention) or weak}"
        else:
            why = ": it has no candidate"
        return f"refers to nothing earlier{why}."

    def _lost_choice(self, mention: int) -> str | None:
        lost = [why for (why,) in self._rows(phrasebook.UNMET, mention) if isinstance(why, int)]
        if lost and (obstacle := self._obstacle(mention)):
            return f"{self.words(lost[0])}, is in an entity that it cannot join: {obstacle}"
        return f"{self.words(lost[0])}, would have broken a constraint" if lost else None

    def _obstacle(self, mention: int) -> str | None:
        """The constraint that keeps it from its first choice, or from any."""
        names = [why.name for (why,) in self._rows(phrasebook.UNMET, mention) if isinstance(why, Constant)]
        if not names:
            return None
        if (named := self.ruleset.named.get(min(names))) is None:
            return "a correction or a constraint of yours forbids it"
        principle = stated_reason(named)
        return _as_clause(principle) if principle else f"the rule {named.name} forbids a link"

    # --- Speakers

    def of_quotation(self, number: int) -> Reason:
        quotation, words = self.resolution.document.quotations[number - 1], self.quotation(number)
        if quotation.speaker is None:
            return Reason(f"{words} has no speaker: nothing in the text points to one.")
        speaker, hearer = (
            span and (self._name(m := self._numbers[span]) or self.words(m))
            for span in (quotation.speaker, quotation.addressee)
        )
        said = self.spoken(number)
        kinds = [named.kind for each in said if (named := self.ruleset.named.get(each.source.name))]
        if "speaker_vote" in kinds or not said:
            claims: Sequence[Claim] = self._strongest(said)
            because = f": {_joined(claims) or 'nobody else has more votes'}"
        else:
            because, claims = self._by_rule(said[0])
            if kinds[:1] == ["same_voice"]:
                because += f", and {speaker} says {self.quotation(said[0].first)}"
        sure = "" if said and isinstance(said[0].source, Compound) else f" ({quotation.confidence:.0%} sure)"
        heard = f" It is said to {hearer}." if hearer else ""
        return Reason(f"{words} is said by {speaker}{sure}{because}.{heard}", claims)

    def spoken(self, quotation: int) -> list[Said]:
        return _strongest_first([Said(*row) for row in self._rows(phrasebook.SPOKEN, quotation)])

    # --- What things are called

    def words(self, mention: int) -> str:
        return f'"{_short(self._text[slice(*self._analysis.span(mention))])}"'

    def quotation(self, number: int) -> str:
        quotation = self.resolution.document.quotations[number - 1]
        return f'"{_short(self._text[quotation.start : quotation.end].strip(_MARKS), 40)}"'

    def _name(self, mention: int) -> str | None:
        """Of its entity: a proper name as it is, any other in quotes, and None if it has only pronouns."""
        referent = self.resolution.referents.get(mention)
        if not (referent and referent.name):
            return None
        if (id := referent.entity.id) not in self._names:
            label = _short(self._labels.label(referent.entity))
            self._names[id] = label if referent.name.is_proper and not referent.name.members else f'"{label}"'
        return self._names[id]

    def _called(self, other: int, mention: int) -> str:
        """Its entity's name, unless it has none or that is just how the mention reads."""
        name = self._name(other)
        if name and name.strip('"').casefold() != self.words(mention)[1:-1].casefold():
            return name
        return f"the {'earlier' if other < mention else 'later'} {self.words(other)}"

    def _is_pronoun(self, mention: int) -> bool:
        return self._analysis.phrases[mention - 1].kind == "pronoun"

    def _placed(self, other: int, mention: int) -> str:
        return "an earlier " * (self.words(other) == self.words(mention)) + self.words(other)

    @cached_property
    def _labels(self) -> Names:
        return Names(self.resolution, 1.0)

    @cached_property
    def _numbers(self) -> dict[tuple[int, int], int]:
        spans = [*range(1, len(self._analysis.phrases) + 1), *self.resolution.first_mention]
        return {self._analysis.span(number): number for number in spans}


def _strongest_first(said: Sequence[Said]) -> list[Said]:
    return sorted(said, key=lambda each: (-each.figure, isinstance(each.source, Constant), each.source.name))


def _is_speech(named: NamedRule) -> bool:
    return named.kind in ("speaks", "speaker_vote")


def _telling(claims: Sequence[Claim]) -> list[Claim]:
    """Those of the best kind that there is: reasons, then definitions, then what most candidates meet."""
    best = min(((claim.is_routine, claim.is_definition) for claim in claims), default=None)
    return [claim for claim in claims if (claim.is_routine, claim.is_definition) == best]


def _distinct(claims: Sequence[Claim]) -> list[Claim]:
    """Two clauses that quote the same phrase say much the same."""
    firsts: dict[str, Claim] = {}
    for claim in claims:
        quoted = claim.rest.split('"')[1:2] if claim.subject in ("it", "") else []
        firsts.setdefault("".join(quoted) or claim.subject + claim.rest, claim)
    return list(firsts.values())


def _joined(claims: Sequence[Claim]) -> str:
    """A subject that repeats is said once."""
    subjects: dict[str, list[str]] = defaultdict(list)
    for claim in claims:
        subjects[claim.subject or claim.rest].append(claim.rest.lstrip())
    clauses = [
        subject if [subject] == rests else f"{subject} {_in_series(rests)}"
        for subject, rests in subjects.items()
    ]
    return "; ".join(clauses) if 1 < len(clauses) < len(claims) else _in_series(clauses)


def _in_series(parts: Sequence[str]) -> str:
    return ", and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _as_clause(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].removesuffix(".")


def _short(text: str, most: int = _LONGEST) -> str:
    return shorten(text[: 4 * most], most, placeholder=" …", break_on_hyphens=False)
