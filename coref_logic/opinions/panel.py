"""The opinions of a run, by name, and whether they are those that its rules read."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from coref_logic.document import Document
from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.formats import records
from coref_logic.formats.annotation.jsonlines import as_response
from coref_logic.formats.building import with_ids
from coref_logic.formats.reading import input_files, read_documents
from coref_logic.formats.records import FieldNames
from coref_logic.logic import Constant
from coref_logic.opinions.opinion import Opinion
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.syntax import Atom, Variable, atoms

_Output = str | Path | Document | Mapping[str, Any]
Outputs = Mapping[str, _Output | Iterable[_Output]]
"""For each name, a file, a folder, a document or a record as it would stand in a JSON file; or several."""

_NAME = re.compile(r"(?!not\Z)[a-z][A-Za-z0-9_]*")
_VOCABULARY = "opinions.lp"


@dataclass(frozen=True, slots=True)
class Panel:
    opinions: tuple[Opinion, ...] = ()
    files: tuple[str | Path, ...] = ()
    """What was read, which no output may replace."""
    required: bool = True
    """Whether it is a fault if an opinion lacks a document, or the rules lack an opinion."""

    @classmethod
    def read(cls, outputs: Outputs | None, *, just_for: Ruleset | None = None) -> Self:
        """With `just_for`, any that are given must be just those that its rules read."""
        if outputs is not None and not isinstance(outputs, Mapping):
            raise CorefError('give each opinion a name, as in `opinions={"maverick": "out.jsonl"}`')
        items = {_checked(name): _items(name, given) for name, given in (outputs or {}).items()}
        opinions = [Opinion(name, map(as_response, _documents(name, items[name]))) for name in sorted(items)]
        paths = [item for each in items.values() for item in each if isinstance(item, str | Path)]
        panel = cls(tuple(opinions), tuple(input_files(paths)))
        if just_for and outputs is not None:
            panel.refuse_missing(just_for)
            panel.refuse_unread(just_for)
        return panel

    @property
    def names(self) -> list[str]:
        return [opinion.name for opinion in self.opinions]

    @property
    def identity(self) -> str:
        return "".join(f"{opinion.name}={opinion.checksum} " for opinion in self.opinions)

    def entities(self, document: Document, parse: Parse) -> dict[str, list[list[Extent]]]:
        return {o.name: o.entities(document, parse, required=self.required) for o in self.opinions}

    def read_by(self, ruleset: Ruleset) -> Self:
        """Those of them that the rules read, by name or through a variable."""
        asked = {atom.arguments[0] for atom in _questions(ruleset)}
        if any(isinstance(term, Variable) for term in asked):
            return self
        return replace(self, opinions=tuple(o for o in self.opinions if Constant(o.name) in asked))

    def refuse_missing(self, ruleset: Ruleset) -> None:
        """Without its opinion, a rule would link nothing and say nothing."""
        for atom in _questions(ruleset) if self.required else ():
            match atom.arguments[0]:
                case Variable() if not self.opinions:
                    wanted, name = "another resolver's opinion", "NAME"
                case Constant(name) if name not in self.names:
                    wanted = f"the opinion `{name}`"
                case Variable() | Constant():
                    continue
                case other:
                    cause = f"`{format_term(other)}` is no opinion's name"
                    raise CorefError(f"{atom.place}: {cause}; write the name without quotes")
            given = f", and the run has only `{'`, `'.join(self.names)}`" if self.opinions else ""
            raise CorefError(
                f"{atom.place}: these rules read {wanted}{given}; give that system's output for the same "
                f"documents by `--opinion {name}=FILE`, or by `opinions=` in Python"
            )

    def refuse_unread(self, *rulesets: Ruleset) -> None:
        read = {name for ruleset in rulesets for name in self.read_by(ruleset).names}
        if name := next((name for name in self.names if name not in read), None):
            raise CorefError(
                f"no rule reads the opinion `{name}`; give `--rules follow`, or rules that ask "
                f"`linked_by({name}, A, M)`, or leave the opinion out"
            )


def _questions(ruleset: Ruleset) -> list[Atom]:
    """Where the chosen files ask about an opinion. The first argument says which."""
    base = {file.path for file in ruleset.base_files}
    declaring = {path for path in base if Path(path).name == _VOCABULARY}
    about = {signature for signature, entry in ruleset.vocabulary.items() if entry.file in declaring}
    chosen = (rule for rule in ruleset.rules if rule.place and rule.place.path not in base)
    return [atom for rule in chosen for atom in atoms(rule.body) if atom.signature in about]


def _checked(name: object) -> str:
    if isinstance(name, str) and _NAME.fullmatch(name):
        return name
    near = re.sub(r"[^a-z0-9]+", "_", str(name).lower()).strip("_")
    raise CorefError(
        f"{quoted(name)} cannot name an opinion in a rule; start with a small letter and go on with letters, "
        f"digits or `_`, as in `{near if _NAME.fullmatch(near) else 'maverick'}`"
    )


def _items(name: str, given: _Output | Iterable[_Output]) -> Sequence[_Output]:
    single = (str, Path, Document, Mapping)
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, single) else [given]
    for item in items:
        if not isinstance(item, single):
            raise CorefError(
                f"the opinion `{name}` has a value of type `{type(item).__name__}`; give a file, a Document, "
                'or a dictionary such as {"text": ..., "clusters": ...}'
            )
    return [item for item in items if isinstance(item, single)]


def _documents(name: str, items: Sequence[_Output]) -> Iterator[Document]:
    yield from read_documents([item for item in items if isinstance(item, str | Path)])
    yield from (item for item in items if isinstance(item, Document))
    lines = [json.dumps(dict(item), default=_plain) + "\n" for item in items if isinstance(item, Mapping)]
    for result in with_ids(records.read_json(lines, name, FieldNames()), name):
        if isinstance(result, CorefError):
            raise result
        yield result


def _plain(value: Any) -> object:
    """A model's offsets may be NumPy's or PyTorch's numbers."""
    return value.tolist() if hasattr(value, "tolist") else None
