"""Builds ONNX graphs whose weights stay in the publisher's safetensors file."""

import hashlib
import json
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from onnx import NodeProto, TensorProto, helper, numpy_helper

FLOAT: int = TensorProto.FLOAT
INT32: int = TensorProto.INT32
INT64: int = TensorProto.INT64
WEIGHTS = "model.safetensors"
RUNTIME_DOMAIN = "com.microsoft"
RUNTIME_OPS = {"DynamicQuantizeMatMul", "Gelu", "MultiHeadAttention"}
# ONNX Runtime 1.22 reads these versions.
IR_VERSION, OPSET = 9, 17

type Shape = Sequence[int | str]


class Graph:
    """A graph under construction. A value is known by its name."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.tensors: dict[str, TensorProto] = {}
        self.inputs: list[tuple[str, int, Shape]] = []
        self.outputs: list[tuple[str, int, Shape]] = []

    def input(self, name: str, kind: int, shape: Shape) -> str:
        self.inputs.append((name, kind, shape))
        return name

    def output(self, name: str, value: str, kind: int, shape: Shape) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append((name, kind, shape))

    def constant(self, value: ArrayLike, dtype: str = "int64") -> str:
        array = np.asarray(value, dtype)
        name = f"{dtype}{list(array.shape)}{hashlib.sha256(array.tobytes()).hexdigest()[:12]}"
        self.tensors[name] = numpy_helper.from_array(array, name)
        return name

    def ops(self, kind: str, results: int, *inputs: str, **attributes: object) -> list[str]:
        outputs = [f"v{len(self.nodes)}_{i}" for i in range(results)]
        node = helper.make_node(kind, inputs, outputs, domain=RUNTIME_DOMAIN if kind in RUNTIME_OPS else "")
        node.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        self.nodes.append(node)
        return outputs

    def op(self, kind: str, *inputs: str, **attributes: object) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def slice(self, value: str, axis: int, start: str, end: str) -> str:
        return self.op("Slice", value, start, end, self.constant([axis]))

    def offsets(self, length: str) -> str:
        """Make the square matrix whose cell (i, j) holds j - i."""
        positions = self.op("Range", self.constant(0), self.op("Squeeze", length), self.constant(1))
        return self.op("Sub", positions, self.op("Unsqueeze", positions, self.constant([1])))

    def save(self, path: Path) -> None:
        inputs, outputs = ([helper.make_tensor_value_info(*v) for v in side] for side in (self.inputs, self.outputs))
        graph = helper.make_graph(self.nodes, path.stem, inputs, outputs, list(self.tensors.values()))
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        path.write_bytes(helper.make_model(graph, ir_version=IR_VERSION, opset_imports=opsets).SerializeToString())


class Checkpoint(Graph):
    """A graph over a published model: a weight is an offset and a length in the model's file."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.config = json.loads((folder / "config.json").read_text())
        with (folder / WEIGHTS).open("rb") as file:
            (size,) = struct.unpack("<Q", file.read(8))
            self.header = json.loads(file.read(size))
        self.data_start = 8 + size

    def weight(self, name: str) -> str:
        start, end = self.header[name]["data_offsets"]
        tensor = TensorProto(name=name, data_type=FLOAT, dims=self.header[name]["shape"])
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in {"location": WEIGHTS, "offset": self.data_start + start, "length": end - start}.items():
            tensor.external_data.add(key=key, value=str(value))
        self.tensors[name] = tensor
        return name

    def parameters(self, layer: str) -> tuple[str, str]:
        return self.weight(f"{layer}.weight"), self.weight(f"{layer}.bias")

    def norm(self, value: str, layer: str) -> str:
        return self.op("LayerNormalization", value, *self.parameters(layer), epsilon=self.config["layer_norm_eps"])

    def linear(self, value: str, layer: str) -> str:
        """Apply a linear layer to a matrix, in floats."""
        return self.op("Gemm", value, *self.parameters(layer), transB=1)

    def int8_linear(self, value: str, layer: str) -> str:
        """Apply a linear layer in 8 bits. The runtime folds the weights' quantisation when it loads the graph."""
        weight, bias = self.parameters(layer)
        # No step makes a float copy of the weight: the runtime would hold every such copy until loading ends.
        high, low = (self.op(extreme, weight, axes=[1], keepdims=0) for extreme in ("ReduceMax", "ReduceMin"))
        scales = self.op("Div", self.op("Max", high, self.op("Neg", low)), self.constant(127, "float32"))
        zeros = self.constant(np.zeros(self.header[weight]["shape"][0]), "int8")
        quantised = self.op("Transpose", self.op("QuantizeLinear", weight, scales, zeros, axis=0))
        return self.op("DynamicQuantizeMatMul", value, quantised, scales, "", bias)
