"""Links a stream of documents in two passes. They wait on disk, and only their profiles in memory."""

import pickle
import sqlite3
import tempfile
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from coref_logic.batch.collection import resolved_documents
from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.engines.solver import EngineName
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats import native
from coref_logic.formats.overwriting import Guard
from coref_logic.formats.rendering import Rendered, Writer
from coref_logic.formats.writing import open_output
from coref_logic.linking.census import Census, Place, phrases_of
from coref_logic.linking.decisions import Decisions, load_link_rules
from coref_logic.linking.explaining import Asked, explain_pair
from coref_logic.linking.profiles import Sighting, digest, sightings, spelling
from coref_logic.linking.renaming import renamed
from coref_logic.linking.table import GlobalEntity, read_entities, table_lines
from coref_logic.resolution.style import Style
from coref_logic.resolution.unmatched import Unmatched
from coref_logic.review.explain.notes import Note
from coref_logic.ruleset.corrections import Correction
from coref_logic.ruleset.loading import Ruleset

_ACROSS = ("same", "different")
"""The corrections that also hold across documents."""
_ROLES_SHOWN = 3


def _fail(error: CorefError) -> None:
    raise error


def link_documents(
    documents: Iterable[Document],
    rules: Sequence[str | Path],
    *,
    table: str | Path | None = None,
    link_rules: Sequence[str | Path] = (),
    on_error: Callable[[CorefError], None] = _fail,
    advance: Callable[[int], None] = lambda _: None,
    keep: bool = True,
    **options: Any,
) -> "Collection":
    """Stored results are taken as they are, and the rest are resolved by `rules` and a resolver's `options`.

    Another style than the usual one needs the parse, so then all are resolved.
    """
    ruleset = load_link_rules(link_rules, options.get("rules_folder"))
    rows = read_entities(table) if table else []
    afresh, warn_once = options.get("style", Style()) != Style(), cache(warn)
    # The shipped rules have no corrections, and stored results need neither them nor their parser.
    resolver = cache(lambda: ResolverCore(rules, **options))
    own = resolver().ruleset.corrections if list(rules) != ["default"] else ()
    corrections = [c for c in (*own, *ruleset.corrections) if c.kind in _ACROSS]
    if own:
        resolver().unmatched = Unmatched([c for c in own if c.kind not in _ACROSS])

    def results() -> Iterator[Document]:
        for is_stored, run in groupby(documents, _is_result):
            given = (replace(d, sentences=None) if afresh and is_stored else d for d in run)
            is_ready = is_stored and not afresh
            for document in given if is_ready else resolved_documents(resolver(), given, on_error):
                if document.checksum and document.lone_names is None and not _is_linked(document):
                    warn_once(
                        "some results lack `lone_names`; resolve them again to link names that stand once"
                    )
                advance(1)
                yield document

    collection = Collection(results(), ruleset, rows, corrections, options.get("engine", "auto"), keep=keep)
    if own and resolver().unmatched.sightings:
        resolver().unmatched.report()
    return collection


def _is_result(document: Document) -> bool:
    """An annotated corpus is resolved, as `resolve` would."""
    is_ours = document.checksum or document.source is None or document.source.format == "json"
    return document.entities is not None and bool(is_ours)


def _is_linked(document: Document) -> bool:
    return not document.entities or any(entity.global_id for entity in document.entities)


class _Spool:
    """A file with no name, which several readers may go through at once."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self.count = 0
        weakref.finalize(self, self._file.close)

    def add(self, item: object) -> None:
        pickle.dump(item, self._file)
        self.count += 1

    def __iter__(self) -> Iterator[Any]:
        offset = 0
        for _ in range(self.count):
            self._file.seek(offset)
            item, offset = pickle.load(self._file), self._file.tell()
            yield item


@dataclass(slots=True)
class _Counts:
    entity: GlobalEntity
    documents: int = 0
    mentions: int = 0
    names: dict[str, int] = field(default_factory=dict)
    roles: dict[str, int] = field(default_factory=dict)
    last: Place | None = None

    def add(self, sighting: Sighting, place: Place) -> None:
        self.documents += place is not self.last
        self.mentions += sighting.mentions
        self.last = place
        for tally, words in ((self.names, sighting.aliases), (self.roles, sighting.roles)):
            tally.update({word: tally.get(word, 0) + 1 for word in words})

    def row(self) -> GlobalEntity:
        entity = self.entity
        found = sorted(self.names, key=lambda name: (-self.names[name], name))
        names = {spelling(name): name for name in reversed((entity.name, *entity.aliases, *found))}
        aliases = tuple(name for name in dict.fromkeys((*entity.aliases, *found)) if name in names.values())
        roles = () if entity.place else sorted(self.roles, key=lambda role: (-self.roles[role], role))
        return replace(
            entity,
            aliases=tuple(alias for alias in aliases if alias != entity.name),
            documents=self.documents,
            mentions=self.mentions,
            description=(*roles[:_ROLES_SHOWN], *entity.description),
        )


class Collection:
    """Linked documents. Go through it for the documents, in their order, as often as you like."""

    def __init__(
        self,
        documents: Iterable[Document],
        ruleset: Ruleset,
        rows: Sequence[GlobalEntity],
        corrections: Sequence[Correction],
        engine: EngineName,
        *,
        keep: bool,
    ) -> None:
        """Without `keep`, it has only the entities."""
        census = Census(rows, (phrase for correction in corrections for phrase in phrases_of(correction)))
        self._documents, self._sightings = _Spool(), _Spool()
        self._columns = list(dict.fromkeys(column for row in rows for column in row.fields))
        self._tables = {row.place.rpartition(":")[0] for row in rows}
        for document in documents:
            found, place = sightings(document), Place(document.id, digest(document.text))
            census.add(found, place)
            self._sightings.add((found, place))
            if keep:
                self._documents.add(document)
        self._decisions = Decisions(census, ruleset, corrections, engine)

    def __len__(self) -> int:
        return self._sightings.count

    def __iter__(self) -> Iterator[Document]:
        for document, (found, place) in zip(self._documents, self._sightings, strict=True):
            yield renamed(
                document, {each.entity: self._decisions.entity_of(each, place)[0] for each in found}
            )

    def entities(self) -> Iterator[GlobalEntity]:
        """Those in the most documents first. Last come the names that are too common to join any."""
        counts = {row.id: _Counts(row) for row in self._decisions.rows()}
        # Each document may have some of the last, so they are sorted on disk.
        with closing(sqlite3.connect("")) as disk:
            disk.execute("CREATE TABLE alone (name, id, counts)")
            for found, place in self._sightings:
                own: dict[str, _Counts] = {}
                for sighting in found:
                    entity, is_alone = self._decisions.entity_of(sighting, place)
                    among = own if is_alone else counts
                    among.setdefault(entity.id, _Counts(entity)).add(sighting, place)
                rows = ((each.entity.name, id, pickle.dumps(each)) for id, each in own.items())
                disk.executemany("INSERT INTO alone VALUES (?, ?, ?)", rows)
            order = sorted(
                counts.values(), key=lambda c: (-c.documents, -c.mentions, c.entity.name, c.entity.id)
            )
            yield from (each.row() for each in order)
            for stored, copies in disk.execute(
                "SELECT counts, count(*) FROM alone GROUP BY name, id ORDER BY name, id"
            ):
                row = pickle.loads(stored).row()
                yield replace(row, documents=copies, mentions=row.mentions * copies)

    def write_table(self, path: str | Path | None, guard: Guard | None = None) -> None:
        """The entities as CSV, which `entities=` takes back. None is standard output."""
        writer = Writer("entities", ".csv", native.render)
        with open_output(writer, Path(path) if path else None, guard or Guard(copy_of=self._tables)) as write:
            for line in table_lines(self.entities(), self._columns):
                write(Rendered("", line))

    def explain(self, one: str, other: str) -> list[Note]:
        """Why two names are one entity's, or are not. `Name@document` picks one document's."""
        return explain_pair(self._decisions, self._find(one), self._find(other))

    def _find(self, phrase: str) -> Asked:
        """Of several that are called so, the one whose fullest name it is in the most documents."""
        name, at, document = phrase.rpartition("@")
        uses: Counter[tuple[bool, str, int]] = Counter()
        homes: dict[str, str] = {}
        for found, place in self._sightings:
            wanted = spelling(name if at and place.id == document else phrase)
            for each in (each for each in found if wanted in map(spelling, each.names)):
                id = self._decisions.entity_of(each, place)[0].id
                uses[each.profile.written == wanted, id, self._decisions.number_of(each, place)] += 1
                homes.setdefault(id, place.id)
        if not uses:
            advice = "give a name as `link --to entities` lists it, or NAME@DOCUMENT"
            raise CorefError(f"no entity is called {quoted(phrase)}; {advice}")
        _, id, number = max(uses, key=lambda use: (use[0], uses[use]))
        if len(homes) > 1 and not at:
            warn(f'{len(homes):,} entities are called "{phrase}"; this is about "{phrase}@{homes[id]}"')
        return Asked(phrase, number, id)
