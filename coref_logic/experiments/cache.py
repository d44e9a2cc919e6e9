"""Keeps feature tables and finished results on disk, under a key of all that decides them."""

import contextlib
import hashlib
import json
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from coref_logic.core import ResolverCore
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.parser.store import parse_key
from coref_logic.learning.tables.builder import Table, as_table
from coref_logic.learning.tables.features import Feature
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes

_DAMAGE = (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error)


class Cache:
    """Every key also covers the resolver's rules, word lists and parser, and the code that does the work."""

    def __init__(self, resolver: ResolverCore) -> None:
        self._folder = cache_folder() / "experiments" / resolver.checksum

    def get(self, key: object) -> Any:
        """What was put under the key, or None."""
        try:
            return json.loads(self._path(key, "json").read_bytes())
        except (OSError, ValueError):
            return None

    def put(self, key: object, value: Any) -> None:
        _store(self._path(key, "json"), lambda stream: stream.write(json.dumps(value).encode()))

    def value(self, key: object, make: Callable[[], Any]) -> Any:
        if (found := self.get(key)) is None:
            self.put(key, found := make())
        return found

    def table(self, key: object, features: Sequence[Feature], make: Callable[[], Table]) -> Table:
        path = self._path(key, "npz")
        with contextlib.suppress(*_DAMAGE), path.open("rb") as stream, np.load(stream) as stored:
            return as_table([dict(stored)], features)
        table = make()
        columns = {name: _plain(part[name]) for part in (table.rows, table.features) for name in part.columns}
        _store(path, lambda stream: np.savez_compressed(stream, **columns))
        return table

    def _path(self, key: object, suffix: str) -> Path:
        return self._folder / f"{_digest(key)}.{suffix}"


def identity(example: Example) -> str:
    """Tells one annotated document from any other. The cache's folder covers the parser."""
    return _digest((example.key.id, parse_key(example.given, ""), example.key.entities))


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]


def _plain(cells: "pd.Series[Any]") -> Any:
    return cells.cat.codes.to_numpy() if isinstance(cells.dtype, pd.CategoricalDtype) else cells.to_numpy()


def _store(path: Path, write: Callable[[BinaryIO], object]) -> None:
    # A cache that cannot be written only costs time.
    with contextlib.suppress(OSError, CorefError), atomic_write_bytes(path) as stream:
        write(stream)
