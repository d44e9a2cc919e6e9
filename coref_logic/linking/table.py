"""The table of a collection's entities, as it is written and as it comes back from a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.english import lexicon
from coref_logic.linking.profiles import Profile, digest, occupation_of, spelling
from coref_logic.ruleset.tables import read_gender, tidy_cell, warn_of_summary
from coref_logic.system.files import read_lines
from coref_logic.system.spreadsheet import column_key, format_rows, read_table

COLUMNS = ("id", "name", "type", "aliases", "documents", "mentions", "gender", "description")
_TYPES = {
    **dict.fromkeys(("per", "people", "human"), "person"),
    **dict.fromkeys(("org", "organisation", "company", "firm"), "organization"),
    **dict.fromkeys(("gpe", "loc", "location"), "place"),
}


@dataclass(frozen=True, slots=True)
class GlobalEntity:
    """One person, body, place or thing in a whole collection."""

    id: str
    name: str
    type: str = ""
    aliases: tuple[str, ...] = ()
    documents: int = 0
    mentions: int = 0
    gender: str = ""
    description: tuple[str, ...] = ()
    """What tells it from its namesakes: nouns such as "surgeon", and a place, as "in Maine"."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """The other columns of the table that it came from."""
    place: str = field(default="", compare=False)
    """The file and line of its row there."""

    @property
    def spellings(self) -> set[str]:
        return set(map(spelling, (self.name, *self.aliases)))

    @property
    def profile(self) -> Profile:
        kind, first = _TYPES.get(self.type.lower(), self.type.lower()), self.name.split()[0]
        if not kind and (self.gender or lexicon.title(first) or lexicon.is_given_name(first)):
            kind = "person"
        places = {spelling(part[3:]) for part in self.description if part.startswith(("in ", "of "))}
        work = occupation_of(part.lower().split()[-1] for part in self.description)
        place = "" if len(places) > 1 else "".join(places)
        return Profile(spelling(self.name), kind, self.gender, place, work, document=self.id)


def table_lines(entities: Iterable[GlobalEntity], others: Iterable[str] = ()) -> Iterator[str]:
    """`others` are the columns to add from `fields`."""
    others = list(others)
    yield format_rows([(*COLUMNS, *others)])
    for e in entities:
        own = (e.id, e.name, e.type, "; ".join(e.aliases), e.documents, e.mentions, e.gender)
        yield format_rows([(*own, "; ".join(e.description), *map(e.fields.get, others))])


def read_entities(path: str | Path) -> list[GlobalEntity]:
    """Rows with one id are one entity, named by the first. A row with no id is given one."""
    rows: dict[str, GlobalEntity] = {}
    hint = "a table of entities needs `name`, and may have `id`, `type` and `aliases`"
    for row in read_table(read_lines(path), str(path), ("name",), hint):
        entity = _entity(row.cells, f"{path}:{row.line}")
        if first := rows.get(entity.id):
            aliases = dict.fromkeys((*first.aliases, entity.name, *entity.aliases))
            description = tuple(dict.fromkeys((*first.description, *entity.description)))
            entity = replace(first, aliases=tuple(aliases), description=description)
        rows[entity.id] = entity
    if not rows and not any(map(str.strip, read_lines(path))):
        raise CorefError(f"{path}:1: this table is empty; {hint}")
    return list(rows.values())


def _entity(row: Mapping[str, str], place: str) -> GlobalEntity:
    keys = {column: column_key(column).removeprefix("global") for column in row}
    cells = dict.fromkeys(COLUMNS, "") | {keys[column]: tidy_cell(cell) for column, cell in row.items()}
    if not spelling(cells["name"]):
        raise CorefError(f"{place}: this entity has no name; give one, or remove the row")
    if stray := next((cell for column, cell in row.items() if cell and column.startswith("column_")), None):
        raise CorefError(f"{place}: {quoted(stray)} has no column; put quotation marks around the aliases")
    warn_of_summary(cells["name"], place)
    aliases, description = (
        tuple(filter(spelling, map(str.strip, cells[column].split(";"))))
        for column in ("aliases", "description")
    )
    gender = read_gender(cells["gender"], place)
    return GlobalEntity(
        cells["id"] or "e" + digest(repr((spelling(cells["name"]), cells["type"], description))),
        cells["name"],
        cells["type"],
        aliases,
        int(cells["documents"]) if cells["documents"].isdecimal() and len(cells["documents"]) < 9 else 0,
        gender="" if gender == "unknown" else gender,
        description=description,
        fields={column: cell for column, cell in row.items() if keys[column] not in COLUMNS},
        place=place,
    )
