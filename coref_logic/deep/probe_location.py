"""The statement by which a rule file names its probes, and the search for the file that it names."""

import contextlib
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from coref_logic import locations
from coref_logic.errors import CorefError
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.heads import USES_PROBES
from coref_logic.ruleset.sources import read_rule_file
from coref_logic.ruleset.syntax import Atom, Rule, RuleFile
from coref_logic.system.files import atomic_write_bytes

SUFFIX = ".safetensors"


@dataclass(frozen=True, slots=True)
class Reference:
    name: str
    checksum: str
    rule_file: str = ""

    def line(self) -> str:
        return format_rule(Rule(Atom(USES_PROBES[0], (self.name, self.checksum))))

    def read(self) -> bytes:
        """The bytes with this checksum: shipped, beside the rule file, or in the cache."""
        beside, spare = self.places(Path(self.rule_file).parent)
        for path in (*locations.LEARNED.glob(f"*{SUFFIX}"), beside, spare, _cached(self.checksum)):
            if path.is_file() and checksum_of(data := path.read_bytes()) == self.checksum:
                if path in (beside, spare) and not _cached(self.checksum).exists():
                    # So that an edited copy of the rule file finds them from any folder.
                    with contextlib.suppress(OSError, CorefError):
                        remember(data)
                return data
        fault = "has another checksum than it names" if beside.is_file() else "is missing"
        raise CorefError(
            f"{self.rule_file}: its probe file {beside} {fault}; "
            f"copy {beside.name} there from where it was trained"
        )

    def places(self, folder: Path) -> tuple[Path, Path]:
        """Under their name or, where another file has that, under their checksum."""
        return folder / Path(self.name).name, folder / f"{self.checksum}{SUFFIX}"


def named_probes(files: Iterable[RuleFile]) -> Reference | None:
    stated = ((*map(str, fact.arguments), file.path) for file in files for fact in file.stated(USES_PROBES))
    found = {checksum: Reference(name, checksum, path) for name, checksum, path in stated}
    if len(found) > 1:
        one, other, *_ = found.values()
        raise CorefError(
            f"{other.rule_file} and {one.rule_file} name different probes; load one, or train one on top "
            "of the other with `--rules`"
        )
    return next(iter(found.values()), None)


def probes_for(files: Iterable[RuleFile]) -> Reference:
    """Those that the files name, or else the shipped ones."""
    reference = named_probes(files) or named_probes([read_rule_file("deep")])
    if reference is None:
        raise CorefError("the ruleset `deep` names no probes; install coref-logic again")
    return reference


def remember(data: bytes) -> Reference:
    """Puts new probes where a rule file that is not yet saved can find them."""
    reference = Reference(f"learned{SUFFIX}", checksum_of(data))
    with atomic_write_bytes(_cached(reference.checksum)) as stream:
        stream.write(data)
    return reference


def with_probes_beside(file: RuleFile, destination: Path) -> str:
    """Writes the file's probes, if it names any, beside its destination. Gives its text with their name."""
    reference = named_probes([file])
    if reference is None:
        return file.text
    data, path = reference.read(), destination.with_suffix(SUFFIX)
    with atomic_write_bytes(path) as stream:
        stream.write(data)
    return file.text.replace(reference.line(), Reference(path.name, reference.checksum).line())


def copy_probes(file: RuleFile, copy: Path | None) -> None:
    """Puts the file's probes, if any, beside a copy of it, which then outlasts the release and the cache."""
    reference = named_probes([file])
    if reference is None or copy is None or str(copy) == "-":
        return
    data = reference.read()
    named, spare = reference.places(copy.parent)
    if not named.is_file() or named.read_bytes() != data:
        with atomic_write_bytes(spare if named.exists() else named) as stream:
            stream.write(data)


def checksum_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _cached(checksum: str) -> Path:
    return locations.cache_folder() / "probes" / f"{checksum}{SUFFIX}"
