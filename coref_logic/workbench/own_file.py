"""The one rule file that the workbench writes. An edit changes whole statements, and no other byte."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError, quoted
from coref_logic.ruleset.asp.tokens import HEADER, LINE_BREAK, Tokens
from coref_logic.ruleset.sources import Source, find_rule_file, is_prolog, parse_source
from coref_logic.ruleset.tables import is_table
from coref_logic.system.files import atomic_write_bytes

_REVIEWED = re.compile(r'(?<![^\r\n])% Reviewed: ("(?:[^"\\\r\n]|\\.)*")[ \t]*(?=[\r\n]|\Z)')
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")


class ChangedElsewhere(CorefError):
    """The file is no longer as it was read."""


@dataclass(frozen=True, slots=True)
class Edit:
    """Statements as the file has them. The first that is added takes the place of the first that goes."""

    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    @property
    def inverse(self) -> "Edit":
        return Edit(self.removed, self.added)


def own_path(rules: Sequence[str]) -> Path | None:
    """The last of the rule files that is not shipped. A missing one is made, if its name ends in `.lp`."""
    for name in reversed([name for name in rules if not is_table(name)]):
        path = Path(name)
        if path.suffix.lower() != ".lp" or path.exists():
            path = find_rule_file(name)
        if not any(map(path.resolve().is_relative_to, (locations.RULES, locations.LEARNED))):
            if is_prolog(path):
                raise CorefError(
                    f"{path}: corrections go in an .lp file; add `--rules mine.lp` after this one"
                )
            return path
    return None


def new_file() -> bytes:
    return f"{HEADER}\n% Corrections and rules of my own. `coref-logic serve` adds to them.\n\n".encode()


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise CorefError(f"{path}: cannot be read: {error.strerror or error}") from None


def replace_bytes(path: Path, old: bytes, new: bytes) -> None:
    with atomic_write_bytes(path) as stream:
        stream.write(new)
        # As late as can be, since an editor takes no lock.
        if read_bytes(path) != old:
            raise ChangedElsewhere(f"{path} keeps changing; try again when it is saved")


def edited(data: bytes, earlier: str, edit: Edit, path: Path) -> bytes:
    """The file after the edit, in its own encoding and with its byte order mark. `earlier` is its text."""
    text = _edited_text(earlier, edit, path)
    for encoding in _ENCODINGS:
        for mark in ("", "\ufeff"):
            with suppress(UnicodeError):
                if (mark + earlier).encode(encoding) == data:
                    return (mark + text).encode(encoding)
    raise CorefError(f"{path}: its encoding cannot hold this line; save it as UTF-8")


def _edited_text(text: str, edit: Edit, path: Path) -> str:
    newline = found[0] if (found := LINE_BREAK.search(text)) else "\n"
    added = [LINE_BREAK.sub(newline, piece) for piece in edit.added]
    for piece in edit.removed:
        start, end = _place(text, LINE_BREAK.sub(newline, piece), path)
        if not piece.startswith("%"):
            # Comments inside a statement outlive it.
            inner = text[start:end]
            kept = "".join(inner[a:b] + newline for a, b in Tokens(inner, str(path)).comments)
            text, start, end = text[:start] + kept + text[start:], start + len(kept), end + len(kept)
        if added:
            text = text[:start] + added.pop(0) + text[end:]
            continue
        before, rest = text[:start].rstrip(" \t"), re.compile(r"[ \t]*(?:\r\n?|\n|\Z)").match(text, end)
        alone = rest and before[-1:] in "\r\n"
        text = before + text[rest.end() :] if rest and alone else text[:start] + text[end:]
    for piece in added:
        lines = LINE_BREAK.split(text)
        # A comment belongs to the statement right under it, so neither may touch a neighbour.
        last = (lines[-1] or "".join(lines[-2:-1])).strip()
        gap = bool(last) and (last.startswith("%") != piece.startswith("%") or newline in piece)
        text += newline * (bool(lines[-1]) + gap) + piece + newline
    return text


def _place(text: str, piece: str, path: Path) -> tuple[int, int]:
    """Where a statement or a mark of review stands; the same words inside a comment do not count."""
    extents = parse_source(Source(str(path), text)).extents
    places = [place for e in extents for place in ((e.code_start, e.code_end), (e.start, e.code_end))]
    for start, end in reversed([*places, *(mark.span() for mark in _REVIEWED.finditer(text))]):
        if text[start:end].split() == piece.split():
            return start, end
    raise CorefError(f"{path} no longer holds {quoted(piece)}, so it was left as it is")


def review_mark(document: str) -> str:
    return f"% Reviewed: {json.dumps(document, ensure_ascii=False)}"


def reviewed(text: str) -> set[str]:
    """The marks of review in a file."""
    return {mark[0].rstrip() for mark in _REVIEWED.finditer(text)}
