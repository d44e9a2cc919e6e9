"""The names of a document's entities: their words, how sure each use is, and how it is spelt in a place."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from coref_logic.document import Document, Entity, Mention
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.naming import pronouns
from coref_logic.extraction.naming.choice import Form, best_wording, form_of, form_of_text
from coref_logic.extraction.naming.spelling import Speller, Spelling, coordinated, with_capital_of
from coref_logic.extraction.naming.wording import Wording, wording_of
from coref_logic.logic import Facts
from coref_logic.resolution.confidence import Judge, Trust
from coref_logic.resolution.entities import ENTITY, STATED_NAME, Split, read_splits
from coref_logic.resolution.evidence import NameUse

LONGEST_NAME = 200
"""A longer phrase replaces no pronoun, so the resolved text stays in proportion to the text."""
_DEEPEST = 4
"""How many names deep the pronouns inside a name are resolved, as in "Bo's aunt's cat"."""


@dataclass(frozen=True, slots=True)
class Named:
    """An entity that has more than pronouns to go by."""

    entity: Entity
    mentions: Mapping[int, Mention]
    """By their numbers as spans."""
    wordings: Mapping[int, Wording]
    """Of its names and noun phrases."""
    best: Wording | None
    stated: str | None
    """The name that a correction gives it."""
    form: Form
    use: NameUse
    bound_in: frozenset[int]
    """The sentences in which it is "every driver" or "no one", and so has no name."""
    split: Split | None = None
    """For a group that is named after its members, a mention of each."""

    @property
    def is_nameable(self) -> bool:
        return self.stated is not None or bool(self.split or (self.best and self.best.repeatable))

    @property
    def is_proper(self) -> bool:
        return self.stated is not None or bool(self.split or (self.best and self.best.proper))


class Names:
    def __init__(
        self, document: Document, analysis: Analysis, answer: Facts, stated: Mapping[int, str], trust: Trust
    ) -> None:
        """`stated` holds the names that corrections give, by entity id."""
        self.document, self.analysis, self.parse = document, analysis, analysis.parse
        self.judge, self.speller = Judge(analysis, answer, trust), Speller(analysis.parse, document.text)
        numbers = {analysis.span(number): number for number, _ in cast(list[tuple[int, int]], answer[ENTITY])}
        called = {cast(int, number) for number, _ in answer[STATED_NAME]}
        splits = read_splits(answer)
        self.of: dict[int, Named] = {}
        """For each mention of an entity with a name, in the order of the text."""
        self.by_id: dict[int, Named] = {}
        for entity in document.entities or ():
            mentions = {numbers[mention.span]: mention for mention in entity.mentions}
            named = self._named(entity, mentions, stated.get(entity.id), called)
            if entity.members and not (named and named.is_proper):
                named = self._group(entity, mentions, splits, named) or named
            if named:
                self.by_id[entity.id] = named
                self.of |= dict.fromkeys(mentions, named)
        self.of = dict(sorted(self.of.items()))
        self._pronoun_at = {
            analysis.phrases[n - 1].head: n for n in self.of if analysis.phrases[n - 1].kind == "pronoun"
        }
        self._confidences: dict[int, float] = {}
        self._plain_spellings: dict[int, Spelling] = {}
        """Of the names with no pronoun in them, which are spelt alike in every place."""
        self._quotations = sorted((quotation.start, quotation.end) for quotation in document.quotations)

    def confidence(self, mention: int) -> float:
        if mention not in self._confidences:
            named = self.of[mention]
            self._confidences |= dict.fromkeys(named.mentions, 0.0)
            self._confidences |= self.judge.confidences(named.mentions, named.use)
        return self._confidences[mention]

    def entities(self, least: float) -> tuple[Entity, ...]:
        """The document's entities with their names, in which pronouns as sure as `least` are resolved."""
        return tuple(
            replace(entity, name=self.label(entity, least)) for entity in self.document.entities or ()
        )

    def label(self, entity: Entity, least: float) -> str:
        named = self.by_id.get(entity.id)
        if named and named.split and (spelt := self._spelling(named.use.bearers[0], 0, None, ())):
            return spelt[0].text
        if named is None or named.stated is not None or named.best is None:
            return named.stated if named and named.stated else " ".join(entity.mentions[0].text.split())
        best = named.best
        instead = {
            word: with_capital_of(self.parse.word[word], text)
            for word, (text, _) in self._inner_names(best, least, None, (entity.id,)).items()
        }
        return self.speller.as_written(best.first, best.last, instead)

    def spelling(self, mention: int, least: float) -> tuple[Spelling, float] | None:
        """The name for a mention's place, and its confidence; None where no name would mean the same.

        The pronouns inside the name are resolved too, if they are as sure as `least`.
        """
        return self._spelling(mention, least, self.analysis.phrases[mention - 1].head, ())

    def _spelling(
        self, mention: int, least: float, place: int | None, around: tuple[int, ...]
    ) -> tuple[Spelling, float] | None:
        """`place` is the word where the outermost name is to stand; `around` holds the names being spelt."""
        named, parse = self.of[mention], self.parse
        best, word = named.best, self.analysis.phrases[mention - 1].head
        if named.stated is not None:
            return Spelling(named.stated, None), self.confidence(mention)
        if named.split:
            return self._group_spelling(mention, named.split, least, place, around)
        if (
            best is None
            or not best.repeatable
            or parse.sentence[word] in named.bound_in
            or (best.first <= word <= best.last and mention not in named.wordings)
            or (best.definite_from is not None and mention < named.use.bearers[0])
        ):
            return None
        if plain := self._plain_spellings.get(named.entity.id):
            return plain, self.confidence(mention)
        inner = self._inner_names(best, least, place, (*around, named.entity.id))
        if not all(self._may_copy(w, place) for w in range(best.first, best.last + 1) if w not in inner):
            return None
        text = self.speller.repeated(best, {word: text for word, (text, _) in inner.items()})
        confidence = min([self.confidence(mention), *(sure for _, sure in inner.values())])
        if len(text) > LONGEST_NAME:
            return None
        if not pronouns.holds_pronoun(parse, best):
            self._plain_spellings[named.entity.id] = Spelling(text, best)
        return Spelling(text, best), confidence

    def _group_spelling(
        self, mention: int, split: Split, least: float, place: int | None, around: tuple[int, ...]
    ) -> tuple[Spelling, float] | None:
        around = (*around, self.of[mention].entity.id)
        members = split.antecedents if len(around) <= _DEEPEST else ()
        spelt = [each for member in members if (each := self._spelling(member, least, place, around))]
        if len(spelt) < len(split.antecedents):
            return None
        name = coordinated([name for name, _ in spelt], self.analysis.phrases[mention - 1].head)
        confidence = min(self.confidence(mention), split.confidence, *(sure for _, sure in spelt))
        return (name, confidence) if len(name.text) <= LONGEST_NAME else None

    def _inner_names(
        self, wording: Wording, least: float, place: int | None, around: tuple[int, ...]
    ) -> dict[int, tuple[str, float]]:
        """Where names need each other, as "her husband" and "his wife" may, the inner pronoun stays."""
        found = {}
        for word in range(wording.first, wording.last + 1) if len(around) <= _DEEPEST else ():
            mention, lower = self._pronoun_at.get(word), self.parse.lower[word]
            if mention is None or self.of[mention].entity.id in around:
                continue
            is_speakers = lower in pronouns.SPEECH_PRONOUNS and not self._in_one_voice(word, place)
            if (is_speakers or lower in pronouns.THIRD_PERSON) and pronouns.refers_freely(self.parse, word):
                spelt = self._spelling(mention, least, place, around)
                if spelt and spelt[1] >= least and not self._leads_back(mention, around):
                    owns = self.of[mention].mentions[mention].possessive
                    found[word] = (self.speller.possessive(spelt[0]) if owns else spelt[0].text, spelt[1])
        return found

    def _leads_back(self, mention: int, around: tuple[int, ...]) -> bool:
        named = self.of[mention]
        words = range(named.best.first, named.best.last + 1) if named.best and not named.stated else ()
        return any(self.of[self._pronoun_at[w]].entity.id in around for w in words if w in self._pronoun_at)

    def _may_copy(self, word: int, place: int | None) -> bool:
        """A speaker's "my" is not to leave its quotation, nor "he and Ann" its case."""
        parse = self.parse
        is_speakers = parse.lower[word] in pronouns.SPEECH_PRONOUNS and parse.tag[word][:3] == "PRP"
        return not pronouns.is_tied_to_place(parse, word) and (
            not is_speakers or self._in_one_voice(word, place)
        )

    def _in_one_voice(self, word: int, other: int | None) -> bool:
        parse = self.parse
        return other is not None and all(
            (
                self.quotation_at(parse.start[word]) == self.quotation_at(parse.start[other]),
                parse.speaker[parse.sentence[word]] == parse.speaker[parse.sentence[other]],
            )
        )

    def quotation_at(self, offset: int) -> int | None:
        """The number of a quotation that holds the offset: the innermost, unless it has one inside it."""
        number = bisect_right(self._quotations, (offset, len(self.document.text))) - 1
        for earlier in range(number, max(number - 8, -1), -1):
            if offset < self._quotations[earlier][1]:
                return earlier
        return None

    def _group(
        self, entity: Entity, mentions: Mapping[int, Mention], splits: Mapping[int, Split], own: Named | None
    ) -> Named | None:
        """If each member has a name, "Anna and Ben" says more than "the two" does."""
        plural = next(number for number in mentions if number in splits)
        split = splits[plural]
        if not all(member in self.of and self.of[member].is_nameable for member in split.antecedents):
            return None
        members = {self.of[member].entity.id: member for member in split.antecedents}
        form = tuple(word for member in members.values() for word in self.of[member].form)
        split = split._replace(antecedents=tuple(members.values()))
        wordings, use = own.wordings if own else {}, NameUse([plural], 1, False)
        return Named(entity, mentions, wordings, None, None, form, use, frozenset(), split)

    def _named(
        self, entity: Entity, mentions: Mapping[int, Mention], stated: str | None, called: set[int]
    ) -> Named | None:
        parse, phrases, attributes = self.parse, self.analysis.phrases, self.analysis.attributes
        personal = any(attributes[number - 1].family in ("he", "she") for number in mentions)
        wordings = {
            number: wording_of(parse, phrases[number - 1], attributes[number - 1], personal=personal)
            for number, mention in mentions.items()
            if mention.kind in ("name", "noun")
        }
        if not wordings and stated is None:
            return None
        forms = {wording: form_of(parse, wording) for wording in wordings.values()}
        best = best_wording(parse, forms) if forms else None
        form = forms[best] if best else ()
        alike = [number for number, wording in wordings.items() if forms[wording] == form]
        use = NameUse(
            sorted({*alike, *(called & mentions.keys())}),
            len({parse.lemma[wording.head] for wording in wordings.values()}),
            bool(alike) and all(wordings[number].modifier for number in alike),
        )
        bound_in = frozenset(parse.sentence[wording.head] for wording in wordings.values() if wording.binds)
        return Named(
            entity, mentions, wordings, best, stated, form_of_text(stated) if stated else form, use, bound_in
        )
