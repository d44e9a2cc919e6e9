"""Keeps parses on disk under a key of all that decides them, so that editing a rule never parses again."""

import contextlib
import gzip
import hashlib
import json
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path

from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.extraction.english.clean_text import prose_of
from coref_logic.extraction.english.placeholders import with_stand_ins
from coref_logic.extraction.parser.labels import with_labels
from coref_logic.extraction.parser.models import load_parser, parser_digest
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import check_size, parse_documents
from coref_logic.locations import cache_folder
from coref_logic.system import files
from coref_logic.text.prose import Prose

_DECISIVE_CODE = ("extraction/parser/pipeline.py", "extraction/parser/word_vectors.py")
_CHARACTERS_AT_ONCE = 50_000


def stored_parses(documents: Sequence[Document], parser: str | None = None) -> list[Parse]:
    jobs = [(document, prose_of(document)) for document in documents]
    return with_labels(kept_parses(jobs, parser), jobs)


def kept_parses(jobs: Sequence[tuple[Document, Prose | None]], parser: str | None) -> list[Parse]:
    """What `parse_documents` gives. Each is stored as soon as it is made, so a stopped run loses little."""
    digest = parser_digest(parser)
    keys = [parse_key(document, digest, prose) for document, prose in jobs]
    parses = {key: parse for key in keys if (parse := _load(key)) is not None}
    batch: dict[str, tuple[Document, Prose | None]] = {}
    for number, (key, (document, prose)) in enumerate(zip(keys, jobs, strict=True), 1):
        if key not in parses:
            check_size(document)
            batch[key] = document, prose
        size = sum(len(each.text) for each, _ in batch.values())
        if batch and (number == len(keys) or size > _CHARACTERS_AT_ONCE):
            made = parse_documents([*batch.values()], load_parser(parser))
            for done, parse in zip(batch, made, strict=True):
                parses[done] = parse
                _save(done, parse)
            batch = {}
    for parse in parses.values():
        parse.stored = True
    return [parses[key] for key in keys]


def parse_key(document: Document, parser_digest: str, prose: Prose | None) -> str:
    """Raw text goes by what the parser is given, so a change of cleaning voids only what it alters."""
    paragraphs = prose.paragraphs if prose else ()
    given = [(with_stand_ins(p.text), p.speaker, p.original(0, len(p.text))) for p in paragraphs]
    decisive = (_code_digest(), parser_digest, document.text, document.sentences, given)
    return hashlib.sha256(ascii(decisive).encode()).hexdigest()


@cache
def _code_digest() -> str:
    package = Path(__file__).parents[2]
    sources = b"".join((package / path).read_bytes() for path in _DECISIVE_CODE)
    return hashlib.sha256(sources + version("spacy").encode()).hexdigest()


def _path(key: str) -> Path:
    return cache_folder() / "parses" / key[:2] / f"{key}.json.gz"


def _load(key: str) -> Parse | None:
    """None for a file that is missing or damaged, so that it is made again."""
    try:
        columns = json.loads(gzip.decompress(_path(key).read_bytes()))
        return Parse.from_columns({name: columns[name] for name in Parse().to_columns()})
    except (OSError, EOFError, zlib.error, ValueError, TypeError, KeyError):
        return None


def _save(key: str, parse: Parse) -> None:
    # A cache that cannot be written only costs time.
    with contextlib.suppress(OSError, CorefError):
        _path(key).parents[1].mkdir(mode=0o700, parents=True, exist_ok=True)  # A parse holds the text.
        with files.atomic_write_bytes(_path(key)) as stream:
            stream.write(gzip.compress(json.dumps(parse.to_columns()).encode(), compresslevel=1))
