"""Find rule files by name or path, and read them with the files that they include."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError
from coref_logic.ruleset.asp.lowering import with_constants
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.migration import migrated
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.syntax import Place, RuleFile
from coref_logic.ruleset.tables import is_table, parse_cast, parse_table
from coref_logic.system.files import read_text

_DEEPEST_INCLUDE = 20
_NO_SETS = {"facts", "features", "choice", "linking"}


@dataclass(frozen=True, slots=True)
class Source:
    """A rule file held in memory. `path` names it in messages, and its suffix gives its language."""

    path: str
    text: str


def set_names(folder: Path | None = None) -> list[str]:
    """The hand-written sets: the subfolders of rules/, or of a copy of it, that are loaded by name."""
    return sorted({path.parent.name for path in (folder or locations.RULES).glob("*/*.lp")} - _NO_SETS)


def shipped_names(folder: Path | None = None) -> list[str]:
    return sorted({*(path.stem for path in locations.LEARNED.glob("*.lp")), *set_names(folder)})


def is_shipped(place: Place | None) -> bool:
    folders = Path(place.path).parents[:2] if place else ()
    return locations.RULES in folders or locations.LEARNED in folders[:1]


def find_rule_file(name_or_path: str | Path) -> Path:
    """The shipped ruleset of that name or, failing that, the file at that path. A set gives its folder."""
    names = shipped_names()
    if name_or_path in names:
        learned = locations.LEARNED / f"{name_or_path}.lp"
        return learned if learned.exists() else locations.RULES / name_or_path
    path = Path(name_or_path)
    if not path.exists():
        advice = f"give a rule file's path or a shipped name ({', '.join(names) or 'none is installed'})"
        near = [*names, *(str(other) for other in path.parent.glob("*.lp"))]
        raise CorefError(f"{path}: no such rule file or ruleset; {did_you_mean(str(path), near, advice)}")
    return path


def is_prolog(path: str | Path) -> bool:
    return Path(path).suffix.lower() == ".pl"


@lru_cache(maxsize=128)  # More than all the shipped files, which each load reads in turn.
def parse_source(source: Source) -> RuleFile:
    if is_table(source.path):
        return parse_table(source.text, source.path)
    if is_prolog(source.path):
        from coref_logic.ruleset.prolog.file_reader import parse_prolog

        return migrated(parse_prolog(source.text, source.path))
    return migrated(parse_rules(source.text, source.path))


def read_rule_file(given: str | Path | Source) -> RuleFile:
    """One file as written: parsed, but neither checked nor linked. A table by itself is a cast."""
    if isinstance(given, Source):
        return parse_cast(given.text, given.path) if is_table(given.path) else parse_source(given)
    path = find_rule_file(given)
    if is_table(path):
        return parse_cast(read_text(path), str(path))
    if path.parent == locations.RULES and path.is_dir():
        return read_set(path)
    return parse_source(Source(str(path), read_text(path)))


def read_set(folder: Path) -> RuleFile:
    """A set, as a file without text that includes each of its files."""
    place = Place(str(folder), 1, 1)
    parts = tuple((f"{folder.name}/{path.name}", place) for path in sorted(folder.glob("*.lp")))
    return RuleFile(str(folder), "", (), (), includes=parts)


def is_set(file: RuleFile) -> bool:
    return bool(file.includes) and not file.text


def read_folder(folder: Path) -> tuple[RuleFile, ...]:
    """The files of rules/, or of a copy of it."""
    paths = sorted(folder.glob("*.lp"))
    if not paths:
        raise CorefError(f"{folder}: no rule files here; name a copy of the folder {locations.RULES}")
    seen = {path.resolve() for path in paths}
    files = [file for path in paths for file in _included(read_rule_file(path), folder.resolve(), seen, 0)]
    return _sharing_constants(files)


def with_includes(file: RuleFile) -> tuple[RuleFile, ...]:
    """The files that this one includes, directly or not, and then itself. They share their helpers."""
    path = Path(file.path)
    folder = path if is_set(file) else path.parent
    return _sharing_constants(list(_included(file, folder.resolve(), {path.resolve()}, 0)))


def tables_of(file: RuleFile) -> list[RuleFile]:
    return [part for part in with_includes(file) if is_table(part.path)]


def _included(file: RuleFile, folder: Path, seen: set[Path], depth: int) -> Iterator[RuleFile]:
    for name, place in file.includes:
        path = Path(file.path).parent / name
        target = _inside(path, folder, place)
        if depth == _DEEPEST_INCLUDE:
            raise CorefError(
                f"{place}: includes may nest {_DEEPEST_INCLUDE} deep at most; include it higher up"
            )
        if target not in seen:
            seen.add(target)
            yield from _included(parse_source(Source(str(path), read_text(path))), folder, seen, depth + 1)
    if not is_set(file):
        yield file


def _inside(path: Path, folder: Path, place: Place) -> Path:
    try:
        target = path.resolve()
        if not target.is_relative_to(folder):
            raise CorefError(
                f"{place}: an include from outside the rule file's folder is refused; copy it there"
            )
        if target.is_file():
            return target
    except (OSError, RuntimeError):  # A name too long, or a loop of symbolic links.
        pass
    raise CorefError(f"{place}: there is no file {path} to include; check its name")


def _sharing_constants(files: list[RuleFile]) -> tuple[RuleFile, ...]:
    constants = {name: value for file in files for name, value in file.constants}
    if len(files) == 1 or not constants:
        return tuple(files)
    return tuple(replace(f, rules=tuple(with_constants(rule, constants) for rule in f.rules)) for f in files)
