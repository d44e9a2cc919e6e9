"""Ground values and facts: the one typed boundary between Python and the rule language."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

_MANY_ROWS = 5_000


class Constant(NamedTuple):
    """A bare name such as `female`, as opposed to the string `"female"`."""

    name: str


class Compound(NamedTuple):
    """A ground term such as `mixed(3)`; a tuple has the empty name."""

    name: str
    arguments: tuple["Value", ...]


Value = int | str | Constant | Compound
Row = tuple[Value, ...]
Signature = tuple[str, int]
"""A predicate's name and its number of arguments."""
Facts = Mapping[Signature, Sequence[Row]]
"""The rows of each predicate, with no row twice."""


class Packed(Sequence[Row]):
    """Rows in four bytes a value, where tuples take about ten times as many: a novel has millions."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.columns = [_packed(list(map(itemgetter(n), rows))) for n in range(len(rows[0]))]
        """Each is its numbers or, with a list of its distinct values, their places in that."""

    def __len__(self) -> int:
        return len(self.columns[0][0])

    def __iter__(self) -> Iterator[Row]:
        lines = [map(values.__getitem__, cells) if values else cells for cells, values in self.columns]
        return zip(*lines, strict=True)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        return tuple(values[cells[index]] if values else cells[index] for cells, values in self.columns)


def _packed(column: Sequence[Any]) -> tuple[Sequence[int], list[Value]]:
    try:
        numbers, count = array("i", column), range(column[0], column[0] + len(column))
        return count if numbers[-1] == count[-1] and numbers == array("i", count) else numbers, []
    except TypeError:
        places = {value: place for place, value in enumerate(dict.fromkeys(column))}
        return array("i", map(places.__getitem__, column)), list(places)


def listed(rows: Sequence[Row]) -> Sequence[Any]:
    """Facts that are all numbers may have been given as an array."""
    return rows.tolist() if hasattr(rows, "tolist") else rows


def compact(rows: Sequence[Row]) -> Sequence[Row]:
    return Packed(rows) if len(rows) > _MANY_ROWS else rows
