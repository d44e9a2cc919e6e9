"""A BERT or RoBERTa encoder as an ONNX graph, built from its published weights."""

from collections.abc import Callable, Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]
Weights = Callable[[str], Floats]

_RUNTIME = "com.microsoft"
# With seven bits, the sums of processors without VNNI cannot overflow, so all give the same result.
_LARGEST_WEIGHT = 63
# In a few dimensions a layer's values are many times the rest. Those are multiplied at full precision.
_OUTLIERS = 16


def whole_graph(weights: Weights, config: dict[str, Any], *, quantised: bool) -> bytes:
    """Takes one window's summed `embeddings`, and gives the last layer's vectors."""
    graph = _Graph(weights, config, quantised)
    vectors = graph.normalised("embeddings", "embeddings.LayerNorm")
    for layer in range(config["num_hidden_layers"]):
        name = f"encoder.layer.{layer}"
        vectors = graph.layer(vectors, vectors, graph.attention(vectors, vectors, name), name)
    return graph.serialised({}, [vectors])


def encoder_graph(
    weights: Weights,
    config: dict[str, Any],
    vector_layers: Collection[int],
    attention_layers: Collection[int],
    *,
    quantised: bool,
) -> bytes:
    """Takes one window's summed `embeddings`, in any order, and gives results for layers L from 1.

    `worked` says how many tokens, from the first, each layer works on; the rest are only read.
    `vectors_L` is tokens by width, and `attention_L` heads by `watched` positions by the last layer's tokens.
    """
    graph = _Graph(weights, config, quantised)
    vectors = graph.normalised("embeddings", "embeddings.LayerNorm")
    outputs = []
    counts = [graph.node("Gather", "worked", _numbers(layer)) for layer in range(max(attention_layers))]
    for layer, count in enumerate(counts, 1):
        name = f"encoder.layer.{layer - 1}"
        active = graph.first(count, vectors, axis=0)
        attention = graph.attention(active, vectors, name)
        if layer in attention_layers:
            watched = graph.first(counts[-1], graph.node("Gather", attention, "watched", axis=1), axis=2)
            outputs.append(graph.node("Identity", watched, output=f"attention_{layer}"))
        if layer <= max(vector_layers):
            active = graph.layer(active, vectors, attention, name)
            vectors = graph.with_the_rest(count, active, vectors, name)
        if layer in vector_layers:
            outputs.append(graph.node("Identity", vectors, output=f"vectors_{layer}"))
    return graph.serialised({"worked": len(counts), "watched": "watched"}, outputs)


class _Graph:
    def __init__(self, weights: Weights, config: dict[str, Any], quantised: bool) -> None:
        self.weights, self.config, self.quantised = weights, config, quantised
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._outliers: dict[str, NDArray[np.int64]] = {}
        self._parts: dict[str, tuple[str, str]] = {}

    def node(self, operator: str, *inputs: str | NDArray[Any], output: str = "", **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = output or f"node_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def serialised(self, index_sizes: dict[str, int | str], outputs: list[str]) -> bytes:
        """Its inputs are `embeddings`, and a list of indices for each of `index_sizes`."""
        declare = helper.make_tensor_value_info
        inputs = [declare("embeddings", TensorProto.FLOAT, ["tokens", self.config["hidden_size"]])]
        inputs += [declare(name, TensorProto.INT64, [size]) for name, size in index_sizes.items()]
        results = [declare(name, TensorProto.FLOAT, None) for name in outputs]
        model = helper.make_model(
            helper.make_graph(self.nodes, "encoder", inputs, results, self.constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
            ir_version=8,
        )
        return bytes(model.SerializeToString())

    def first(self, count: str, values: str, axis: int) -> str:
        part = self.node("Slice", values, _numbers(0), count, _numbers(axis))
        if values in self._outliers:
            self._outliers[part] = self._outliers[values]
        return part

    def with_the_rest(self, count: str, active: str, before: str, name: str) -> str:
        """The others pass through the layer's two norms alone, which keeps them on the next one's scale."""
        rest = self.node("Slice", before, count, _numbers(np.iinfo(np.int64).max))
        for part in ("attention.output", "output"):
            rest = self.normalised(rest, f"{name}.{part}.LayerNorm")
        joined = self.node("Concat", active, rest, axis=0)
        self._outliers[joined] = self._outliers[active]
        return joined

    def attention(self, active: str, vectors: str, name: str) -> str:
        factor = (self.config["hidden_size"] // self.config["num_attention_heads"]) ** -0.5
        queries = self._by_head(self.dense(active, f"{name}.attention.self.query", factor), [1, 0, 2])
        keys = self._by_head(self.dense(vectors, f"{name}.attention.self.key"), [1, 2, 0])
        return self.node("Softmax", self.node("MatMul", queries, keys), axis=-1)

    def layer(self, active: str, vectors: str, attention: str, name: str) -> str:
        values = self._by_head(self.dense(vectors, f"{name}.attention.self.value"), [1, 0, 2])
        read = self.node("Transpose", self.node("MatMul", attention, values), perm=[1, 0, 2])
        change = self.dense(self.node("Reshape", read, _numbers(0, -1)), f"{name}.attention.output.dense")
        active = self.normalised(self.node("Add", active, change), f"{name}.attention.output.LayerNorm")
        inner = self.node("Gelu", self.dense(active, f"{name}.intermediate.dense"), domain=_RUNTIME)
        change = self._dense_by_token(inner, f"{name}.output.dense")
        return self.normalised(self.node("Add", active, change), f"{name}.output.LayerNorm")

    def dense(self, vectors: str, name: str, factor: float = 1) -> str:
        matrix, bias = self.weights(f"{name}.weight").T * factor, self.weights(f"{name}.bias") * factor
        if not self.quantised or vectors not in self._outliers:
            return self._product(vectors, matrix, bias)
        outliers = self._outliers[vectors]
        usual = np.ones(len(matrix), np.float32)
        usual[outliers] = 0
        if vectors not in self._parts:
            self._parts[vectors] = (
                self.node("Mul", vectors, usual),
                self.node("Gather", vectors, outliers, axis=1),
            )
        small, large = self._parts[vectors]
        return self.node("Gemm", large, matrix[outliers], self._product(small, matrix * usual[:, None], bias))

    def normalised(self, vectors: str, name: str) -> str:
        gain, bias = self.weights(f"{name}.weight"), self.weights(f"{name}.bias")
        result = self.node("LayerNormalization", vectors, gain, bias, epsilon=self.config["layer_norm_eps"])
        self._outliers[result] = np.argsort(np.abs(gain) + np.abs(bias), kind="stable")[-_OUTLIERS:]
        return result

    def _dense_by_token(self, activations: str, name: str) -> str:
        """Each token gets a scale of its own, since a few have activations far larger than the rest."""
        bias = self.weights(f"{name}.bias")
        size = self.node("Max", self.node("ReduceMax", activations, axes=[1]), np.ones(1, np.float32))
        scaled = self.node("Mul", activations, self.node("Reciprocal", size))
        product = self._product(scaled, self.weights(f"{name}.weight").T, np.zeros_like(bias))
        return self.node("Add", self.node("Mul", product, size), bias)

    def _product(self, vectors: str, matrix: Floats, bias: Floats) -> str:
        if not self.quantised:
            return self.node("Gemm", vectors, matrix, bias)
        steps = np.maximum(np.abs(matrix).max(axis=0), 1e-9) / _LARGEST_WEIGHT
        rounded = np.rint(matrix / steps).astype(np.int8)
        return self.node("DynamicQuantizeMatMul", vectors, rounded, steps, "", bias, domain=_RUNTIME)

    def _by_head(self, vectors: str, order: list[int]) -> str:
        shape = _numbers(0, self.config["num_attention_heads"], -1)
        return self.node("Transpose", self.node("Reshape", vectors, shape), perm=order)

    def _constant(self, values: NDArray[Any]) -> str:
        name = f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(values, name))
        return name


def _numbers(*values: int) -> NDArray[np.int64]:
    return np.array(values, np.int64)
