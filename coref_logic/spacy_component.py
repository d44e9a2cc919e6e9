"""The spaCy component, `nlp.add_pipe("coref_logic")`, which resolves on the pipeline's own parse.

spaCy imports this module whenever it makes a pipeline, so the resolver is imported only on use.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from os.path import relpath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self, cast

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from coref_logic.document import Document
from coref_logic.errors import CorefError, warn
from coref_logic.extraction.parser import word_vectors  # noqa: F401  # A saved pipeline needs its factory.
from coref_logic.extraction.parser.models import TRANSFORMER_PARSER, require_parser
from coref_logic.resolution.style import Style
from coref_logic.system.files import atomic_write_bytes, read_text

if TYPE_CHECKING:
    from coref_logic.core import ResolverCore

_SPANS = "coref_clusters_"
_FIELDS = ("entities", "resolved", "replacements")
_STYLE = {name: value for name, value in asdict(Style()).items() if name != "chunk_words"}
_INDEX = "rules.json"
_ALSO_READ = {"TAG": "tags", "LEMMA": "lemmas", "ENT_IOB": "named entities"}

for _field in _FIELDS:
    Doc.set_extension(f"coref_{_field}", default=None, force=True)


@dataclass(frozen=True)
class _Loaded:
    resolver: "ResolverCore"
    copies: Mapping[str, str]
    """What a saved pipeline carries, by relative path: the user's rule files as read, their index,
    and their probes in Base64."""


@Language.factory(
    "coref_logic",
    default_config={"rules": None, "singletons": False, **_STYLE},
    requires=["token.dep", "token.tag", "token.lemma", "doc.ents"],
    assigns=["doc.spans", *(f"doc._.coref_{field}" for field in _FIELDS)],
)
def make_component(
    nlp: Language,
    name: str,
    rules: str | list[str] | None,
    singletons: bool,
    min_confidence: float,
    brackets: bool,
    first_only: bool,
    descriptions: bool,
    keep_quotations: bool,
    parties: bool,
) -> "CorefComponent":
    model = f"{nlp.meta['lang']}_{nlp.meta['name']}"
    require_parser(nlp, model)
    if rules is None:
        rules = "default" if model == TRANSFORMER_PARSER else "fast"
    style = Style(min_confidence, brackets, first_only, descriptions, keep_quotations, parties=parties)
    return CorefComponent([rules] if isinstance(rules, str) else rules, model, singletons, style)


class CorefComponent:
    """Reads its rule files on first use, as spaCy makes it before saying where its saved copies are."""

    def __init__(self, rules: Sequence[str], model: str, singletons: bool, style: Style) -> None:
        self.rules, self.model, self.singletons, self.style = rules, model, singletons, style
        self._loaded: _Loaded | None = None

    def __call__(self, doc: Doc) -> Doc:
        from coref_logic.extraction.parser.pipeline import from_spacy
        from coref_logic.formats.native import to_json

        _check_annotation(doc)
        resolver, document = self._ready().resolver, Document("text", doc.text)
        result = resolver.resolve(document, resolver.analyse(document, from_spacy(doc), cached=False))
        for key in [key for key in doc.spans if key.startswith(_SPANS)]:
            del doc.spans[key]
        for number, entity in enumerate(result.chains, 1):
            key = f"{_SPANS}{number}"
            spans = [cast(Span, doc.char_span(*mention.span)) for mention in entity.mentions]
            doc.spans[key] = SpanGroup(
                doc, name=key, spans=spans, attrs={"id": entity.id, "name": entity.name}
            )
        record = to_json(result)
        for field in _FIELDS:
            doc._.set(f"coref_{field}", record[field])
        return doc

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        _write(self._ready().copies, Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        index = json.loads(read_text(Path(path, _INDEX)))
        self._loaded = self._load([Path(path, index[name]) if name in index else name for name in self.rules])
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return json.dumps(self._ready().copies).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        with TemporaryDirectory() as folder:
            _write(json.loads(data), Path(folder))
            return self.from_disk(folder)

    def _ready(self) -> _Loaded:
        self._loaded = self._loaded or self._load(self.rules)
        return self._loaded

    def _load(self, places: Sequence[str | Path]) -> _Loaded:
        from coref_logic.core import ResolverCore
        from coref_logic.deep.probe_location import named_probes
        from coref_logic.ruleset.sources import read_rule_file, shipped_names, with_includes

        resolver = ResolverCore(places, singletons=self.singletons, style=self.style)
        if resolver.parser not in (None, self.model):
            warn(f"{self.model}: the rules were learned with {resolver.parser}; results may be worse")
        # Computing it would look for our own parser, and fetch it.
        resolver.checksum = ""
        index, copies = {}, {}
        for number, (name, place) in enumerate(zip(self.rules, places, strict=True), 1):
            if place not in shipped_names():
                index[name] = f"{number}/{Path(place).name}"
                for file in with_includes(read_rule_file(place)):
                    copy = Path(str(number), relpath(file.path, Path(place).parent))
                    copies[copy.as_posix()] = file.text
                    if probes := named_probes([file]):
                        _, by_checksum = probes.places(copy.parent)
                        copies[by_checksum.as_posix()] = b64encode(probes.read()).decode()
        return _Loaded(resolver, {_INDEX: json.dumps(index), **copies})


def _check_annotation(doc: Doc) -> None:
    if not doc.has_annotation("DEP"):
        raise CorefError("coref_logic: the text is not parsed; enable the pipeline's parser and put it first")
    if missing := [what for attribute, what in _ALSO_READ.items() if not doc.has_annotation(attribute)]:
        warn(f"coref_logic: no {' or '.join(missing)} come before it in the pipeline; expect worse results")


def _write(copies: Mapping[str, str], folder: Path) -> None:
    for name, text in copies.items():
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise CorefError(
                f"{name}: this rule file lies outside the saved pipeline; include it by a plain name"
            )
        with atomic_write_bytes(folder / name) as stream:
            stream.write(b64decode(text) if name.endswith(".safetensors") else text.encode())
