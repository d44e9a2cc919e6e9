"""Spells an entity's name for one place in the text, with the pronouns inside the name resolved too."""

from bisect import bisect_right

from coref_logic.document import Entity
from coref_logic.extraction.naming import replacing
from coref_logic.extraction.naming.spelling import Speller, Spelling, coordinated, with_capital_of
from coref_logic.extraction.naming.wording import Wording
from coref_logic.resolution.answer import Resolution

LONGEST_NAME = 200
"""A longer phrase replaces no pronoun, so the resolved text stays in proportion to the text."""
_DEEPEST = 4
"""How many names deep the pronouns inside a name are resolved, as in "Bo's aunt's cat"."""


class Names:
    """`least` is the confidence from which a pronoun inside a name is resolved."""

    def __init__(self, resolution: Resolution, least: float) -> None:
        self._least, self._referents = least, resolution.referents
        self._parse, self._phrases = resolution.analysis.parse, resolution.analysis.phrases
        self.speller = Speller(self._parse, resolution.document.text)
        self._names = {r.entity.id: r.name for r in self._referents.values()}
        self._pronoun_at = {
            self._phrases[number - 1].head: number
            for number, referent in self._referents.items()
            if referent.name and self._phrases[number - 1].kind == "pronoun"
        }
        self._bound_in = {
            (referent.entity.id, self._parse.sentence[wording.head])
            for number, referent in self._referents.items()
            if (wording := referent.wordings.get(number)) and wording.binds
        }
        """The sentences in which an entity is "every driver" or "no one", and so has no name."""
        self._plain_spellings: dict[int, Spelling] = {}
        """Of the names with no pronoun in them, which are spelt alike in every place."""
        self._quotations = sorted((q.start, q.end) for q in resolution.document.quotations)

    def label(self, entity: Entity) -> str:
        """Its name as it stands by itself. Failing that, its first mention."""
        name = self._names[entity.id]
        if name and name.stated is not None:
            return name.stated
        if name and name.members and (spelt := self._spelling(name.bearers[0], 0, None, ())):
            return spelt[0].text
        if not (name and name.best):
            return " ".join(entity.mentions[0].text.split())
        instead = {
            word: with_capital_of(self._parse.word[word], text)
            for word, (text, _) in self._inner_names(name.best, self._least, None, (entity.id,)).items()
        }
        return self.speller.as_said(name.best, name.best.first, instead)

    def spelling(self, mention: int) -> tuple[Spelling, float] | None:
        """The name for a mention's place, and its confidence; None where no name would mean the same."""
        return self._spelling(mention, self._least, self._phrases[mention - 1].head, ())

    def _spelling(
        self, mention: int, least: float, place: int | None, around: tuple[int, ...]
    ) -> tuple[Spelling, float] | None:
        """`place` is the word where the outermost name is to stand; `around` holds the names being spelt."""
        referent, word = self._referents[mention], self._phrases[mention - 1].head
        id, name = referent.entity.id, referent.name
        if name is None:
            return None
        best, confidence = name.best, name.sureness[mention].confidence
        if name.stated is not None:
            return Spelling(name.stated, None), confidence
        if name.members:
            members = name.members if len(around) < _DEEPEST else ()
            spelt = [each for m in members if (each := self._spelling(m, least, place, (*around, id)))]
            if len(spelt) < len(name.members):
                return None
            joined = coordinated([spelling for spelling, _ in spelt], word)
            confidence = min(confidence, *(sure for _, sure in spelt))
            return (joined, confidence) if len(joined.text) <= LONGEST_NAME else None
        if (
            best is None
            or not best.repeatable
            or (id, self._parse.sentence[word]) in self._bound_in
            or (best.first <= word <= best.last and mention not in referent.wordings)
            or (best.definite_from is not None and mention < name.bearers[0])
        ):
            return None
        if plain := self._plain_spellings.get(id):
            return plain, confidence
        inner = self._inner_names(best, least, place, (*around, id))
        if not all(self._may_copy(w, place) for w in range(best.first, best.last + 1) if w not in inner):
            return None
        text = self.speller.repeated(best, {word: text for word, (text, _) in inner.items()})
        if len(text) > LONGEST_NAME:
            return None
        if not replacing.holds_pronoun(self._parse, best):
            self._plain_spellings[id] = Spelling(text, best)
        return Spelling(text, best), min([confidence, *(sure for _, sure in inner.values())])

    def _inner_names(
        self, wording: Wording, least: float, place: int | None, around: tuple[int, ...]
    ) -> dict[int, tuple[str, float]]:
        """Where names need each other, as "her husband" and "his wife" may, the inner pronoun stays."""
        found = {}
        for word in range(wording.first, wording.last + 1) if len(around) <= _DEEPEST else ():
            mention, lower = self._pronoun_at.get(word), self._parse.lower[word]
            if mention is None or self._referents[mention].entity.id in around:
                continue
            is_speakers = lower in replacing.SPEECH_PRONOUNS and not self._in_one_voice(word, place)
            if (is_speakers or lower in replacing.THIRD_PERSON) and replacing.refers_freely(
                self._parse, word
            ):
                spelt = self._spelling(mention, least, place, around)
                if spelt and spelt[1] >= least and not self._leads_back(mention, around):
                    owns = self._referents[mention].mentions[mention].possessive
                    found[word] = (self.speller.possessive(spelt[0]) if owns else spelt[0].text, spelt[1])
        return found

    def _leads_back(self, mention: int, around: tuple[int, ...]) -> bool:
        name = self._referents[mention].name
        words = range(name.best.first, name.best.last + 1) if name and name.best and not name.stated else ()
        return any(
            self._referents[self._pronoun_at[w]].entity.id in around for w in words if w in self._pronoun_at
        )

    def _may_copy(self, word: int, place: int | None) -> bool:
        """A speaker's "my" is not to leave its quotation, nor "he and Ann" its case."""
        parse = self._parse
        is_speakers = parse.lower[word] in replacing.SPEECH_PRONOUNS and parse.tag[word][:3] == "PRP"
        return not replacing.is_tied_to_place(parse, word) and (
            not is_speakers or self._in_one_voice(word, place)
        )

    def _in_one_voice(self, word: int, other: int | None) -> bool:
        parse = self._parse
        return other is not None and all(
            (
                self._quotation_at(parse.start[word]) == self._quotation_at(parse.start[other]),
                parse.speaker[parse.sentence[word]] == parse.speaker[parse.sentence[other]],
            )
        )

    def _quotation_at(self, offset: int) -> int | None:
        """The number of a quotation that holds the offset: the innermost, unless it has one inside it."""
        number = bisect_right(self._quotations, offset, key=lambda span: span[0]) - 1
        for earlier in range(number, max(number - 8, -1), -1):
            if offset < self._quotations[earlier][1]:
                return earlier
        return None
