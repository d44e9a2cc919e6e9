"""Turns spaCy's `en_core_web_trf` into a pipeline that runs on ONNX Runtime, without importing PyTorch.

The model is a fine-tuned `roberta-base` under three small heads, which spaCy itself runs.
"""

import hashlib
import io
import json
import pickle
import shutil
from collections import OrderedDict
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import srsly
from spacy.util import load_config

from coref_logic.extraction.parser import word_vectors
from coref_logic.transformer.graph import Floats, Weights, whole_graph

_MODEL = "transformer/model"
_SHA256 = "2b7061c623f424486e5dddcff79276927127cee339cc6a9d26d87837c3e6074a"
_HEADS = ("tagger", "parser", "ner")
_POOLING_LAYERS = ("with_ragged_last_layer", "reduce_mean")
_STACKED = ("query", "key", "value")
# From the names in BERT's files, which the graph's builder asks for, to those of curated-transformers.
_NAMES = {
    "embeddings.LayerNorm": "embeddings.layer_norm",
    "embeddings.": "embeddings.inner.",
    "encoder.layer.": "layers.",
    "attention.output.dense": "mha.output",
    "attention.output.LayerNorm": "attn_output_layernorm",
    "intermediate.dense": "ffn.intermediate",
    "output.dense": "ffn.output",
    "output.LayerNorm": "ffn_output_layernorm",
    **{f"attention.self.{part}": "mha.input" for part in _STACKED},
}


def is_convertible(stock: Path) -> bool:
    """Whether the folder holds the very weights that this module knows how to read."""
    if not (stock / _MODEL).is_file():
        return False
    with (stock / _MODEL).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == _SHA256


def convert(stock: Path, converted: Path, *, quantised: bool) -> None:
    shutil.copytree(stock, converted, ignore=shutil.ignore_patterns("transformer"))
    config = load_config(stock / "config.cfg", interpolate=False)
    _write_encoder(stock, converted / "transformer", config["components"]["transformer"]["model"], quantised)
    config["system"]["gpu_allocator"] = None
    config["components"]["transformer"] = {"factory": word_vectors.FACTORY}
    for head in _HEADS:
        config["components"][head]["model"]["tok2vec"] = {
            "@architectures": word_vectors.LISTENER,
            "width": 768,
        }
        srsly.write_msgpack(converted / head / "model", _unpooled(srsly.read_msgpack(stock / head / "model")))
    config.to_disk(converted / "config.cfg", interpolate=False)
    meta = json.loads((stock / "meta.json").read_bytes())
    (converted / "meta.json").write_text(json.dumps(meta | {"requirements": ["coref-logic"]}))


def _write_encoder(stock: Path, folder: Path, sizes: dict[str, Any], quantised: bool) -> None:
    model = srsly.read_msgpack(stock / _MODEL)
    (pieces,) = (srsly.msgpack_loads(a["byte_bpe_processor"]) for a in model["attrs"] if "bos_piece" in a)
    weights = _weights(ZipFile(io.BytesIO(srsly.msgpack_loads(model.pop("shims")[-1][0])["state"])))
    folder.mkdir()

    splitting = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
    tokenizer = {"version": "1.0", "pre_tokenizer": splitting, "model": {"type": "BPE", **pieces}}
    (folder / word_vectors.TOKENIZER).write_text(json.dumps(tokenizer))

    words, positions, types = (
        weights(f"embeddings.{kind}_embeddings.weight") for kind in ("word", "position", "token_type")
    )
    # RoBERTa counts positions from after its padding token.
    positions = positions[sizes["padding_idx"] + 1 :][: word_vectors.WINDOW] + types[0]
    np.save(folder / word_vectors.PIECES, words.astype(np.float16))
    np.save(folder / word_vectors.POSITIONS, positions)

    config = {**sizes, "hidden_size": sizes["hidden_width"]}
    (folder / word_vectors.GRAPH).write_bytes(whole_graph(weights, config, quantised=quantised))


def _weights(archive: ZipFile) -> Weights:
    """Reads what `torch.save` wrote: a pickled table of tensors, and a file of raw floats for each."""
    tensors = _TensorTable(archive.open("archive/data.pkl")).load()

    def weights(name: str) -> Floats:
        stored = name
        for old, new in _NAMES.items():
            stored = stored.replace(old, new, 1)
        file, shape = tensors[f"curated_encoder.{stored}"]
        values = np.frombuffer(archive.read(f"archive/data/{file}"), "<f4").reshape(shape)
        part = name.split(".")[-2]
        return np.split(values, len(_STACKED))[_STACKED.index(part)] if part in _STACKED else values

    return weights


class _TensorTable(pickle.Unpickler):
    """Gives each tensor's file and shape. It knows three names, so a pickle can run no code."""

    def find_class(self, module: str, name: str) -> Any:
        return {
            "OrderedDict": OrderedDict,
            "FloatStorage": None,
            "_rebuild_tensor_v2": lambda file, offset, shape, *_: (file, shape),
        }[name]

    def persistent_load(self, storage: Any) -> Any:
        return storage[2]


def _unpooled(head: dict[str, list[Any]]) -> dict[str, list[Any]]:
    """A stored head without the layers that average a word's pieces: our component has done that."""
    kept = [node["index"] for node in head["nodes"] if node["name"] not in _POOLING_LAYERS]
    head = {column: [values[index] for index in kept] for column, values in head.items()}
    for index, node in enumerate(head["nodes"]):
        node["index"] = index
        if node["refs"].pop("pooling", None) is not None:
            head["attrs"][index] = {}
        node["refs"] = {name: to if to is None else kept.index(to) for name, to in node["refs"].items()}
    return head
