"""Keeps the encoder's graph in the cache, since merging and quantising its weights takes seconds."""

import contextlib
import hashlib
from collections.abc import Collection
from typing import Any

from coref_logic.deep.encoding.adapter import Adapter
from coref_logic.deep.encoding.checkpoint import Checkpoint
from coref_logic.errors import CorefError
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes
from coref_logic.transformer import runtime
from coref_logic.transformer.graph import encoder_graph

_VERSION = 1  # Raise it when the graph for given weights changes.
_SEAL = hashlib.sha256().digest_size


def graph_session(
    checkpoint: Checkpoint,
    adapter: Adapter | None,
    vector_layers: Collection[int],
    attention_layers: Collection[int],
) -> Any:
    """A stored graph follows its own checksum, as damaged weights would run and give wrong grades."""
    device, layers = runtime.device(), (vector_layers, attention_layers)
    quantised = device == runtime.CPU
    decisive = (_VERSION, checkpoint.digest, checkpoint.config, adapter and adapter.digest, layers, quantised)
    path = cache_folder() / "graphs" / hashlib.sha256(ascii(decisive).encode()).hexdigest()
    with contextlib.suppress(OSError), path.open("rb") as stored:
        seal, graph = stored.read(_SEAL), stored.read()
        if seal == hashlib.sha256(graph).digest():
            return runtime.session(graph, device)
    weights = adapter.merged(checkpoint.weights) if adapter else checkpoint.weights
    graph = encoder_graph(weights, checkpoint.config, *layers, quantised=quantised)
    # A cache that cannot be written only costs time.
    with contextlib.suppress(OSError, CorefError), atomic_write_bytes(path) as stream:
        stream.writelines([hashlib.sha256(graph).digest(), graph])
    return runtime.session(graph, device)
