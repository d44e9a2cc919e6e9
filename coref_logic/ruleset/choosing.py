"""Which files a list of names and paths loads, and in what order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.sources import Source, read_rule_file, read_set, set_names, with_includes
from coref_logic.ruleset.syntax import RuleFile


@dataclass(frozen=True, slots=True)
class Chosen:
    """Files that share their helpers."""

    files: tuple[RuleFile, ...]
    name: str | None
    """The shipped name that loads them."""


def chosen_units(
    names_or_paths: Sequence[str | Path | Source], base: Sequence[RuleFile], folder: Path
) -> Iterator[Chosen]:
    """A shipped name loads its set in `folder` and its learned file once, before any that includes it."""
    shipped: dict[str, list[Path]] = {name: [folder / name] for name in set_names(folder)}
    for path in sorted(locations.LEARNED.glob("*.lp")):
        shipped.setdefault(path.stem, []).append(path)
    loaded: set[str] = set()

    def by_name(name: str) -> Iterator[Chosen]:
        if name not in loaded:
            loaded.add(name)
            for path in shipped[name]:
                yield from units(read_set(path) if path.is_dir() else read_rule_file(path), name)

    def units(file: RuleFile, name: str | None) -> Iterator[Chosen]:
        files = with_includes(file)
        for other, place in (named for part in files for named in part.sets):
            if other not in shipped:
                advice = did_you_mean(other, shipped, f"choose from {', '.join(sorted(shipped))}")
                raise CorefError(f"{place}: no shipped rules are called `{other}`; {advice}")
            yield from by_name(other)
        yield Chosen(files, name)

    names = {path.resolve(): name for name, paths in shipped.items() for path in paths}
    for chosen in _each_once(names_or_paths, base, names):
        yield from by_name(chosen) if isinstance(chosen, str) else units(chosen, None)


def _each_once(
    names_or_paths: Sequence[str | Path | Source], base: Sequence[RuleFile], names: dict[Path, str]
) -> list[str | RuleFile]:
    """Each where it was last named; those of rules/ are loaded already. A set's file stands for the set."""
    loaded = {Path(file.path).resolve() for file in base}
    chosen: dict[object, str | RuleFile] = {}
    for given in names_or_paths:
        one = given if isinstance(given, str) and given in names.values() else read_rule_file(given)
        key: object = one
        if isinstance(one, RuleFile):
            path = Path(one.path).resolve()
            if path in loaded:
                continue
            name = None if isinstance(given, Source) else names.get(path) or names.get(path.parent)
            key, one = (name, name) if name else ((path, one.text), one)
        chosen.pop(key, None)
        chosen[key] = one
    return list(chosen.values())
