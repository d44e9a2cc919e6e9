"""An encoder's files, on the Hugging Face hub or in a folder, and an adapter's change to its weights."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from safetensors import SafetensorError, safe_open

from coref_logic.errors import CorefError
from coref_logic.transformer import runtime
from coref_logic.transformer.graph import Floats, Weights

FILES = ("config.json", "tokenizer.json", "model.safetensors")
DEFAULT_ENCODER = "FacebookAI/roberta-base"
_REVISIONS = {DEFAULT_ENCODER: "e2da8e2f811d1448a5b465c236feacd80ffbac7b"}
_HUB = "https://huggingface.co"
_KINDS = ("bert", "roberta", "xlm-roberta")
_OLD_NAMES = {"LayerNorm.weight": "LayerNorm.gamma", "LayerNorm.bias": "LayerNorm.beta"}


@dataclass(frozen=True)
class Checkpoint:
    name: str
    config_file: Path
    tokenizer_file: Path
    weights_file: Path
    revision: str | None = None

    @cached_property
    def config(self) -> dict[str, Any]:
        try:
            config = dict(json.loads(self.config_file.read_bytes()))
        except (ValueError, TypeError):
            raise self.damaged(self.config_file) from None
        if config.get("model_type") not in _KINDS or config.get("hidden_act") != "gelu":
            raise CorefError(f"{self.name}: this is no BERT or RoBERTa encoder; name one of those")
        if config.get("num_hidden_layers", 0) < 3:
            raise CorefError(f"{self.name}: this encoder is too shallow; name one of 3 layers or more")
        return {"layer_norm_eps": 1e-12, **config}

    @cached_property
    def digest(self) -> str:
        with self.weights_file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    def weights(self, name: str) -> Floats:
        """By the name that it has in the bare encoder."""
        old = next((name.replace(*pair) for pair in _OLD_NAMES.items() if pair[0] in name), name)
        try:
            with safe_open(self.weights_file, "np") as tensors:
                key = next(key for key in tensors.keys() if key.endswith((name, old)))  # noqa: SIM118
                return np.asarray(tensors.get_tensor(key), np.float32)
        except (SafetensorError, StopIteration, TypeError):
            raise self.damaged(self.weights_file) from None

    def damaged(self, path: Path) -> CorefError:
        return CorefError(f"{path}: this file of the encoder cannot be read; delete it and fetch it again")


def find_checkpoint(name_or_folder: str, revision: str | None = None) -> Checkpoint:
    config, tokenizer, weights = _files(name_or_folder, revision, FILES)
    if (folder := Path(name_or_folder).expanduser()).is_dir():
        return Checkpoint(folder.resolve().name, config, tokenizer, weights)
    return Checkpoint(name_or_folder, config, tokenizer, weights, _revision_of(config))


@cache
def setup_digest(name_or_folder: str, revision: str | None) -> str:
    """Of the configuration, the tokenizer and the runtime. The probes pin the weights, which are large."""
    files = [
        path.read_bytes().replace(b"\r\n", b"\n") for path in _files(name_or_folder, revision, FILES[:2])
    ]
    return hashlib.sha256(b"\0".join([*files, runtime.identity().encode()])).hexdigest()


def _files(name_or_folder: str, revision: str | None, files: Sequence[str]) -> list[Path]:
    folder = Path(name_or_folder).expanduser()
    if not folder.is_dir():
        first = _fetched(name_or_folder, files[0], revision or _REVISIONS.get(name_or_folder))
        return [first, *(_fetched(name_or_folder, file, _revision_of(first)) for file in files[1:])]
    if missing := [file for file in FILES if not (folder / file).is_file()]:
        raise CorefError(f"{folder}: there is no {missing[0]}; an encoder's folder holds {', '.join(FILES)}")
    return [folder / file for file in files]


def _revision_of(fetched: Path) -> str:
    """The hub's cache names a folder after each commit."""
    return fetched.parent.name


def _fetched(name: str, file: str, revision: str | None) -> Path:
    """The hub is asked only for what its cache lacks, and shows a progress bar."""
    from huggingface_hub import constants, hf_hub_download

    # The library would send the user's stored token to any mirror that `HF_ENDPOINT` names.
    token = None if constants.ENDPOINT == _HUB else False
    for cached in (True, False):
        try:
            return Path(hf_hub_download(name, file, revision=revision, token=token, local_files_only=cached))
        except Exception as error:  # Its faults, and those of its HTTP client, share no narrower class.
            cause = type(error).__name__
    raise CorefError(
        f"{name}: this is no folder, and the Hugging Face hub gave no {file} for it ({cause}); "
        f"check the name and the connection, or give `--encoder` a folder with {', '.join(FILES)}"
    )


@dataclass(frozen=True)
class Adapter:
    """A low-rank change (LoRA; Hu and others 2021). Merged into the weights, it costs nothing in use.

    The matrix `NAME.weight` gains the product of the factors `NAME.up` and `NAME.down`.
    """

    digest: str
    factors: Mapping[str, Floats] = field(compare=False)

    @classmethod
    def of(cls, factors: Mapping[str, Floats]) -> Self:
        digest = hashlib.sha256()
        for name in sorted(factors):
            digest.update(name.encode() + factors[name].tobytes())
        return cls(digest.hexdigest(), factors)

    def merged(self, weights: Weights) -> Weights:
        def adapted(name: str) -> Floats:
            matrix = name.removesuffix(".weight")
            if f"{matrix}.up" not in self.factors:
                return weights(name)
            return weights(name) + self.factors[f"{matrix}.up"] @ self.factors[f"{matrix}.down"]

        return adapted


UNCHANGED = Adapter.of({})
"""For probes that were fitted alone. As under any adapter, the encoder is shown no pronoun's gender."""
