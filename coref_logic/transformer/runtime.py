"""ONNX Runtime, with its telemetry off. Import it only from here, and before the Hugging Face hub."""

import os
import platform
from functools import cache
from importlib.metadata import version
from multiprocessing import parent_process
from typing import Any

# Each library reads its switch once, as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()  # For Windows' own tracing, and a program that imported it before us.

CPU, _GPU = "CPUExecutionProvider", "CUDAExecutionProvider"


def cores() -> int:
    """How many this process may use: `OMP_NUM_THREADS`, or else all that its affinity and quota allow."""
    if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(threads):
        return int(threads)
    if parent_process():  # One of several, as under spaCy's `n_process`.
        return 1
    from joblib import cpu_count

    return int(cpu_count())


def session(graph: bytes, provider: str, threads: int | None = None) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or cores()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=[provider])


@cache
def device() -> str:
    """A GPU build lists its provider also where there is no GPU; only a session shows whether it works."""
    if _GPU not in onnxruntime.get_available_providers():
        return CPU
    from onnx import TensorProto, helper

    given, result = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, [1])] for name in "xy")
    graph = helper.make_graph([helper.make_node("Neg", ["x"], ["y"])], "trial", given, result)
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    return _GPU if _GPU in session(model.SerializeToString(), _GPU).get_providers() else CPU


def identity() -> str:
    """What decides the encoder's results besides its files."""
    return f"{onnxruntime.__version__} {version('tokenizers')} {device()} {platform.machine()}"
