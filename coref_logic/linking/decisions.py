"""Runs the rules of rules/linking/ on a census, and reads their answer once."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from coref_logic import locations
from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.solver import EngineName, engine_for
from coref_logic.errors import CorefError, warn
from coref_logic.linking.census import Census, Place, Register, phrases_of
from coref_logic.linking.profiles import Sighting
from coref_logic.linking.table import GlobalEntity
from coref_logic.logic import Signature
from coref_logic.ruleset.corrections import Correction
from coref_logic.ruleset.heads import ENTITY
from coref_logic.ruleset.loading import Ruleset, load_ruleset

_SCATTERED, _CONTRADICTED = ("scattered", 1), ("contradicted", 1)


def load_link_rules(files: Sequence[str | Path], rules_folder: Path | None = None) -> Ruleset:
    """The rules that join entities across documents, with the user's own on top."""
    return load_ruleset(files, folder=(rules_folder or locations.RULES) / "linking", alone=True)


class Decisions:
    """`corrections` are of the kinds `same` and `different`."""

    def __init__(
        self, census: Census, ruleset: Ruleset, corrections: Sequence[Correction], engine: EngineName
    ) -> None:
        self.ruleset, self.corrections, self._census = ruleset, corrections, census
        self.register = Register(census.tallies)
        # A collection has no order that would make blocks of it cheaper.
        self.columns = ColumnEngine(ruleset.rules, block_size=sys.maxsize)
        self._engine = self.columns if engine == "auto" else engine_for(engine, ruleset.rules)
        if census.rows:
            self.register.own_ids = dict(self._own_ids())
        wanted = (ENTITY, _SCATTERED, _CONTRADICTED)
        answer: dict[Signature, Any] = self._engine.derive(self.register.facts(corrections), wanted)
        for (number,) in answer[_CONTRADICTED]:
            raise CorefError(
                f"{corrections[number].place}: `{corrections[number]}` contradicts a `same` or a row of the "
                "table of entities, or both phrases are names of one entity in a document; mend that first"
            )
        for correction in corrections:
            self._warn_of_idle(correction)
        self.first: dict[int, int] = dict(answer[ENTITY])
        """For each profile, the first of its entity."""
        self.scattered = {first for (first,) in answer[_SCATTERED]}
        members = defaultdict(list)
        for number, first in sorted(self.first.items()):
            members[first].append(number)
        self._entities = {first: self._entity(numbers) for first, numbers in members.items()}

    def entity_of(self, sighting: Sighting, place: Place) -> tuple[GlobalEntity, bool]:
        """Without its counts and aliases; and whether it is that document's alone."""
        profile = self._census.profile(sighting, place)
        first = self.first[self.register.numbers[profile]]
        if first not in self.scattered:
            return self._entities[first], False
        id = profile._replace(document=place.digest).id
        return GlobalEntity(id, sighting.names[0], profile.type, gender=profile.gender), True

    def number_of(self, sighting: Sighting, place: Place) -> int:
        return self.register.numbers[self._census.profile(sighting, place)]

    def rows(self) -> list[GlobalEntity]:
        """The rows of the given table, but for any that `same` joined to another."""
        return [entity for entity in self._entities.values() if entity.place]

    def _own_ids(self) -> Iterator[tuple[int, str]]:
        """Namesakes' rows list the same names, so each is known by the id that a run without them gives."""
        rows, tallies = self._census.rows, self._census.tallies
        plain = Register({profile: tally for profile, tally in tallies.items() if not tally.row})
        answer: dict[Signature, Any] = self._engine.derive(plain.facts(self.corrections), [ENTITY])
        for number, first in answer[ENTITY]:
            profile = plain.profiles[number]
            if profile.id in rows:
                yield self.register.numbers[profile], profile.id
            elif (row := rows.get(plain.profiles[first].id)) and profile.written in row.spellings:
                yield self.register.numbers[profile], row.id

    def _warn_of_idle(self, correction: Correction) -> None:
        """Within documents, a correction may also be about a phrase that is no name."""
        names = (phrase for phrase in phrases_of(correction) if phrase[0].isupper() and "[" not in phrase)
        if idle := next((name for name in names if not self.register.called(name)), None):
            warn(f'{correction.place}: no entity is called "{idle}", so `{correction}` has no effect')

    def _entity(self, numbers: Sequence[int]) -> GlobalEntity:
        profiles, tallies = self.register.profiles, self.register.tallies
        if rows := [row for number in numbers if (row := tallies[number].row)]:
            joined = (name for row in rows[1:] for name in (row.name, *row.aliases))
            return replace(rows[0], aliases=(*rows[0].aliases, *joined)) if rows[1:] else rows[0]

        def commonest(trait: str) -> str:
            documents: dict[str, int] = defaultdict(int)
            for number in numbers:
                documents[getattr(profiles[number], trait)] += tallies[number].documents
            return max(documents, key=lambda value: (bool(value), documents[value]))

        most = max(tallies[number].documents for number in numbers)

        def merit(number: int) -> tuple[object, ...]:
            name, tally = profiles[number].name, tallies[number]
            is_usual = profiles[number].type == "person" or 5 * tally.documents >= most
            is_full = is_usual and profiles[number].type != "place" and name.words[1:] and name.words[0][1:]
            return (
                bool(is_full),
                bool(name.generation),
                not tally.shown.isupper(),
                not name.titles,
                tally.documents,
            )

        name, place = tallies[max(numbers, key=merit)].shown, commonest("place")
        return GlobalEntity(
            profiles[numbers[0]].id,
            "the" + name[3:] if name.startswith("The ") and commonest("type") != "communication" else name,
            commonest("type"),
            gender=commonest("gender"),
            description=(f"in {place.title()}",) if place else (),
        )
