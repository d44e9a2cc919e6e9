"""Decides whether an output may replace a file: never an input, and someone's work only by force.

Rules, annotation and verdicts are known by their content. What a command wrote itself looks the same, so the
cache keeps a digest of each output, and a file that still has that digest may be written again.
"""

import hashlib
import os
import re
import sqlite3
import stat
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

from coref_logic.errors import CorefError
from coref_logic.formats.annotation import brat
from coref_logic.formats.reading import read_documents
from coref_logic.locations import cache_folder
from coref_logic.system.files import forcing, read_lines, real_path, refuse_read_only
from coref_logic.system.spreadsheet import column_key, column_titles, read_rows

_HEAD_LINES = 200
_STATEMENT = re.compile(r'^(% coref-logic rules|#include |[a-z_]+\(.*\) *:-|[a-z_]+\(".*\)\.\s*$)', re.M)
_ANNOTATION = re.compile(r'Entity=|<COREF\s|^#begin document|"clusters"\s*:', re.M)


class Guard:
    """Stands between one command and the files that it writes.

    `copy_of` names the files whose hand work the output carries on, as a converted corpus or a pruned rule
    file does. Only a command that copies the same files may replace that output.
    """

    def __init__(
        self, inputs: Iterable[str | Path] = (), *, force: bool = False, copy_of: Iterable[str | Path] = ()
    ) -> None:
        given = list(inputs)
        self._files = {_identity(path) for path in given} - {None}
        self._folders = {Path(path).resolve() for path in given if Path(path).is_dir()}
        # A run would go on to read what it had written there.
        self._missing = {real_path(Path(path)) for path in given if path != "-" and not os.path.lexists(path)}
        self._originals = {real_path(Path(path)) for path in copy_of}
        self._force = force

    def check(self, output: Path) -> None:
        identity, target = _identity(output), real_path(output)
        present = identity and (identity in self._files or not self._folders.isdisjoint(target.parents))
        if present or target in self._missing:
            raise CorefError(f"{output}: writing here would overwrite an input; choose another name")
        if self._force or not identity:
            return
        refuse_read_only(output, ", choose another name, or add --force")
        if target in self._originals:  # Edited in place, it keeps its work.
            return
        # brat's annotation is lost with its text.
        file = output if output.suffix.lower() == ".ann" else brat.partner(output) or output
        if _origins(file).isdisjoint({"", _origin(self._originals)}) and (work := _work_in(file)):
            raise CorefError(
                f"{file}: this holds {work} that would be lost; choose another name, or add --force"
            )

    @contextmanager
    def replacing(self, output: Path) -> Iterator[None]:
        """Checks before the block that writes the file, and remembers the file after it."""
        self.check(output)
        target = real_path(output)
        earlier = _origins(output) if target in self._originals else {""}
        with forcing(self._force):
            yield
        if earlier:  # Otherwise a file of someone's own was edited in place, and is still theirs.
            remember(output, min(earlier) + _origin(self._originals - {target}))


def _identity(path: str | Path) -> tuple[int, int] | None:
    """What tells a regular file from others, whatever its name; `-` is what standard input reads."""
    try:
        status = os.fstat(0) if path == "-" else Path(path).stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _work_in(path: Path) -> str | None:
    """What someone may have put in the file by hand, as a message calls it."""
    edited = bool(_ask("SELECT 1 FROM outputs WHERE path = ? AND content != ?", _name(path), _content(path)))
    with warnings.catch_warnings(action="ignore"):
        try:
            head = list(islice(filter(str.strip, read_lines(path)), _HEAD_LINES))
        except CorefError:  # No text, or in no encoding that is read; then only its name tells.
            head = ["?"]
        start, suffix = "".join(line[:2000] for line in head), path.suffix.lower()
        if not head or (start.startswith("% coref-logic facts") and not edited):
            return None
        if suffix == ".md" and edited:  # A reviewer may write on the exported page.
            return "edits"
        if suffix in (".lp", ".pl") or (suffix not in (".md", ".html") and _STATEMENT.search(start)):
            return "rules"
        columns = set(map(column_key, column_titles([line[:2000] for line in head])))
        if {"rule", "verdict"} <= columns:
            return "verdicts or comments" if _has_verdicts(path) else None
        if "name" in columns and not columns.isdisjoint(("aliases", "gender")):
            return "a cast"
        return "annotation" if suffix == ".ann" or _is_annotated(path, start, edited) else None


def _has_verdicts(sheet: Path) -> bool:
    return any(
        isinstance(row, CorefError)
        or any(cell.strip() for name, cell in row.cells.items() if column_key(name) in ("verdict", "comment"))
        for row in read_rows(read_lines(sheet), str(sheet), ("rule", "verdict"))
    )


def _is_annotated(path: Path, start: str, edited: bool) -> bool:
    """A result carries a checksum, and is annotation only once it has been edited."""
    faults: list[CorefError] = []
    for document in read_documents([path], on_error=faults.append):
        if (document.entities or document.fields.get("clusters")) and (edited or not document.checksum):
            return True
    return bool(faults and _ANNOTATION.search(start))


def remember(output: Path, origin: str = "") -> None:
    """Note that the file, as it now is, holds nothing that a command cannot write again."""
    if content := _content(output):
        _ask("REPLACE INTO outputs VALUES (?, ?, ?)", _name(output), content, origin)


def _origins(path: Path) -> set[str]:
    """Nothing unless a command wrote just this content; then what it copied, or "" if it made it all."""
    return set(_ask("SELECT origin FROM outputs WHERE content = ?", _content(path)))


def _origin(originals: Iterable[Path]) -> str:
    names = "".join(sorted(map(_name, originals)))
    return names and hashlib.sha256(names.encode()).hexdigest()[:32]


def _name(path: Path) -> str:
    """A digest, since even a file's name may be private."""
    return hashlib.sha256(os.fsencode(real_path(path))).hexdigest()[:32]


def _content(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()[:32]
    return ""


def _ask(statement: str, *values: str) -> list[str]:
    # Without the record a command is only more careful, so a cache that cannot be used is no error.
    with suppress(OSError, sqlite3.Error):
        cache_folder().mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(cache_folder() / "outputs.sqlite")) as record, record:
            record.execute("PRAGMA synchronous = OFF")
            record.execute("CREATE TABLE IF NOT EXISTS outputs (path TEXT PRIMARY KEY, content TEXT, origin)")
            record.execute("CREATE INDEX IF NOT EXISTS by_content ON outputs (content)")
            return [value for (value,) in record.execute(statement, values)]
    return []
