"""Values as the engine's Prolog holds them.

A name or a string is one atom: a letter for its kind, then its UTF-8 bytes in hexadecimal. So no text
needs quoting or can be read as code, and Prolog's standard order of terms is exactly clingo's.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from coref_logic.logic import Compound, Constant, Row, Value

INFIMUM = "-1.0Inf"
SUPREMUM = f"z({','.join('0' * 32)})"
"""An empty `#max` and `#min`: a float below every integer, and a term longer than any in a rule."""

_EXTREMES = {Constant("#inf"): INFIMUM, Constant("#sup"): SUPREMUM}
_ROWS_AT_ONCE = 20_000
_WORD = re.compile(r"([cfs][0-9a-f]*)(\(?)")


def functor(name: str) -> str:
    return f"f{name.encode().hex()}"


def encode(value: Value) -> str:
    if isinstance(value, str):
        return f"s{value.encode('utf-8', 'surrogatepass').hex()}"
    if isinstance(value, Compound) and value.arguments:
        return f"{functor(value.name)}({','.join(map(encode, value.arguments))})"
    if isinstance(value, Constant) and value in _EXTREMES:
        return _EXTREMES[value]
    return f"c{value.name.encode().hex()}" if isinstance(value, Constant | Compound) else f"{value:d}"


class Encodings(dict[Value, str]):
    """Each value of one document is encoded once."""

    def __missing__(self, value: Value) -> str:
        text = self[value] = encode(value)
        return text

    def batches(self, name: str, arity: int, rows: Sequence[Row]) -> Iterator[str]:
        """The rows as terms, with commas between them."""
        template = f"{name}({','.join(['%s'] * arity)})" if arity else name
        unsent = iter(rows)
        while batch := list(islice(unsent, _ROWS_AT_ONCE)):
            values = tuple(map(self.__getitem__, chain.from_iterable(batch)))
            yield ",".join([template] * len(batch)) % values


def decode_rows(text: str) -> list[Row]:
    """The rows of a list of lists, as Prolog writes it."""
    for constant, written in _EXTREMES.items():
        text = text.replace(written, f"c{constant.name.encode().hex()}")
    as_json, words = _WORD.subn(lambda m: f'["{m[1]}",' if m[2] else f'"{m[1]}"', text)
    rows = json.loads(as_json.replace(")", "]"))
    return [tuple(map(_decode, row)) for row in rows] if words else list(map(tuple, rows))


def _decode(item: Any) -> Value:
    if isinstance(item, int):
        return item
    if isinstance(item, list):
        return Compound(bytes.fromhex(item[0][1:]).decode(), tuple(map(_decode, item[1:])))
    text = bytes.fromhex(item[1:]).decode("utf-8", "surrogatepass")
    return text if item[0] == "s" else Constant(text) if text else Compound("", ())
