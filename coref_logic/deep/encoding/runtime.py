"""The libraries that fetch and run the encoder, with their telemetry off. Import them only from here."""

import os
import platform
from functools import cache
from importlib.metadata import version
from typing import Any

# Each library reads its switch once, as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from huggingface_hub import hf_hub_download as hf_hub_download
from onnx import TensorProto, helper

onnxruntime.disable_telemetry_events()  # For Windows' own tracing, and a program that imported it before us.

CPU, _GPU = "CPUExecutionProvider", "CUDAExecutionProvider"


def session(graph: bytes, provider: str) -> Any:
    options = onnxruntime.SessionOptions()
    threads = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=[provider])


@cache
def device() -> str:
    """A GPU build lists its provider also where there is no GPU; only a session shows whether it works."""
    if _GPU not in onnxruntime.get_available_providers():
        return CPU
    given, result = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, [1])] for name in "xy")
    graph = helper.make_graph([helper.make_node("Neg", ["x"], ["y"])], "trial", given, result)
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    return _GPU if _GPU in session(model.SerializeToString(), _GPU).get_providers() else CPU


def identity() -> str:
    """What decides the encoder's results besides its files."""
    return f"{onnxruntime.__version__} {version('tokenizers')} {device()} {platform.machine()}"
