"""Keeps a document's encoded words on disk, so that memory stays flat and no rule edit encodes again."""

import contextlib
import hashlib
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import IO, Self

import numpy as np

from coref_logic.deep.encoding.adapter import Adapter
from coref_logic.deep.encoding.checkpoint import find_checkpoint, setup_digest
from coref_logic.deep.encoding.encoder import Encoder, Layout, Records
from coref_logic.deep.encoding.tokens import Ints
from coref_logic.errors import CorefError
from coref_logic.extraction.parser.parse import Parse
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes
from coref_logic.system.progress import progress

_VERSION = 3  # Raise it when the records of a given parse change.
_LONG = 20_000
_MOST_IN_MEMORY = 2**21  # Bytes. A batch of short texts would otherwise hold hundreds of files open.
_LONGEST_GAP = 8  # Reading through so many records costs less than seeking past them.


class Encoded:
    """A document's records, of words or of spans, in a file that is open for as long as this object lives."""

    def __init__(self, stream: IO[bytes], record: np.dtype[np.void]) -> None:
        self._stream, self._record = stream, record
        weakref.finalize(self, stream.close)

    @classmethod
    def temporary(cls, blocks: Iterable[Records], record: np.dtype[np.void]) -> Self:
        stored = cls(tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY), record)  # noqa: SIM115
        stored._stream.writelines(block.tobytes() for block in blocks)
        return stored

    def at(self, places: Ints) -> Records:
        """Some of the records, asked for in rising order."""
        runs = np.split(places, np.flatnonzero(np.diff(places) > _LONGEST_GAP) + 1)
        return np.concatenate([self._between(run[0], run[-1] + 1)[run - run[0]] for run in runs])

    def _between(self, start: int, stop: int) -> Records:
        self._stream.seek(start * self._record.itemsize)
        return np.frombuffer(self._stream.read((stop - start) * self._record.itemsize), self._record)


def encoded(
    parse: Parse, layout: Layout, source: str | None, adapter: Adapter | None = None, *, keep: bool
) -> Encoded:
    """From the cache, or else from the encoder; with `keep`, what is new goes into the cache."""
    decisive = (
        _VERSION,
        setup_digest(*layout.location(source)),
        layout.digest,
        layout.layers,
        parse.word,
        parse.spaced,
        parse.sentence,
        parse.tag,
        parse.dep,
        *([adapter.digest] if adapter else []),
    )
    key = hashlib.sha256(ascii(decisive).encode()).hexdigest()
    path = cache_folder() / "vectors" / key[:2] / key
    with contextlib.suppress(OSError):
        if path.stat().st_size == len(parse) * layout.record.itemsize:
            return Encoded(path.open("rb"), layout.record)
    encoder = load_encoder(source, layout, adapter)
    if keep:
        # A cache that cannot be written only costs time.
        with contextlib.suppress(OSError, CorefError):
            with atomic_write_bytes(path) as stream:
                stream.writelines(block.tobytes() for block in _encode(encoder, parse))
            return Encoded(path.open("rb"), layout.record)
    return Encoded.temporary(_encode(encoder, parse), layout.record)


@lru_cache(maxsize=1)
def load_encoder(chosen: str | None, layout: Layout, adapter: Adapter | None) -> Encoder:
    source, revision = layout.location(chosen)
    checkpoint = find_checkpoint(source, revision)
    if checkpoint.digest != layout.digest:
        raise CorefError(
            f"{source}: these are not the weights that the probes were fitted on; give `--encoder` a copy of "
            f"{layout.name} whose model.safetensors has the SHA-256 {layout.digest[:16]}…, or train again"
        )
    return Encoder(checkpoint, adapter)


def _encode(encoder: Encoder, parse: Parse) -> Iterator[Records]:
    bar = progress("Encoding", len(parse)) if len(parse) > _LONG else contextlib.nullcontext(lambda _: None)
    with bar as advance:
        for records in encoder.encode(parse):
            yield records
            advance(len(records))
