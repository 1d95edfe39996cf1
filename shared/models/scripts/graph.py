"""Builds ONNX graphs whose weights stay in the publisher's safetensors file."""

import hashlib
import json
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from onnx import GraphProto, NodeProto, TensorProto, helper, numpy_helper

BOOL: int = TensorProto.BOOL
FLOAT: int = TensorProto.FLOAT
INT32: int = TensorProto.INT32
INT64: int = TensorProto.INT64
WEIGHTS = "model.safetensors"
RUNTIME_DOMAIN = "com.microsoft"
RUNTIME_OPS = {"DynamicQuantizeLSTM", "DynamicQuantizeMatMul", "Gelu", "MatMulIntegerToFloat", "MultiHeadAttention"}
# ONNX Runtime 1.23 reads these versions.
IR_VERSION, OPSET = 9, 17

type Shape = Sequence[int | str]


class Graph:
    """A graph under construction. A value is known by its name."""

    def __init__(self, scope: str = "v") -> None:
        self.scope = scope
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
        outputs = [f"{self.scope}{len(self.nodes)}_{i}" for i in range(results)]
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

    def proto(self) -> GraphProto:
        inputs, outputs = ([helper.make_tensor_value_info(*v) for v in side] for side in (self.inputs, self.outputs))
        return helper.make_graph(self.nodes, self.scope, inputs, outputs, list(self.tensors.values()))

    def save(self, path: Path) -> None:
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        model = helper.make_model(self.proto(), ir_version=IR_VERSION, opset_imports=opsets)
        path.write_bytes(model.SerializeToString())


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

    def quantised(self, weight: str) -> tuple[str, str]:
        """Give a weight in 8 bits, and each output's scale. The runtime works these out when it loads the graph."""
        # No step makes a float copy of the weight: the runtime would hold every such copy until loading ends.
        high, low = (self.op(extreme, weight, axes=[1], keepdims=0) for extreme in ("ReduceMax", "ReduceMin"))
        scales = self.op("Div", self.op("Max", high, self.op("Neg", low)), self.constant(127, "float32"))
        zeros = self.constant(np.zeros(self.header[weight]["shape"][0]), "int8")
        return self.op("Transpose", self.op("QuantizeLinear", weight, scales, zeros, axis=0)), scales

    def int8_linear(self, value: str, layer: str) -> str:
        """Apply a linear layer in 8 bits, with one scale for all of its input."""
        weight, bias = self.parameters(layer)
        return self.op("DynamicQuantizeMatMul", value, *self.quantised(weight), "", bias)

    def positions(self, table: str, ids: str) -> str:
        return self.slice(table, 0, self.constant([0]), self.op("Shape", ids, start=1))

    def attention(self, query: str, key: str, value: str, mask: str) -> str:
        return self.op("MultiHeadAttention", query, key, value, "", mask, num_heads=self.config["num_attention_heads"])


class PackedCheckpoint(Checkpoint):
    """A model that reads many texts end to end in one row, and gives each exactly what it would get alone.

    The texts share each pass over the weights, which is most of the cost of a short one.
    """

    def int8_linear(self, value: str, layer: str) -> str:
        """Give each token a scale of its own. The runtime merges the repeats of this for one value."""
        weight, bias = self.parameters(layer)
        step, zero = self.constant(1 / 127, "float32"), self.constant(128, "uint8")
        peaks = self.op("ReduceMax", self.op("Abs", value), axes=[2])
        steps = self.op("QuantizeLinear", self.op("Mul", value, self.op("Reciprocal", peaks)), step, zero)
        matrix, scales = self.quantised(weight)
        product = self.op("MatMulIntegerToFloat", steps, matrix, step, scales, zero)
        return self.op("Add", self.op("Mul", product, peaks), bias)

    def positions(self, table: str, ids: str) -> str:
        """Restart at each text. `bounds` holds the token at which each text starts, and then the row's length."""
        rows = self.op("Gather", table, self.input("position_ids", INT64, ["texts", "tokens"]))
        self.input("bounds", INT64, ["bounds"])
        return rows

    def attention(self, query: str, key: str, value: str, mask: str) -> str:
        """Loop over the texts. A mask would change the order of the sums, and so their rounding."""
        one = self.constant([1])
        body = Graph(f"loop{len(self.nodes)}_")
        text = body.op("Add", body.input(f"{body.scope}text", INT64, []), self.constant([0]))
        body.output(f"{body.scope}again", body.input(f"{body.scope}go", BOOL, []), BOOL, [])
        before = body.input(f"{body.scope}before", FLOAT, [1, "before", self.config["hidden_size"]])
        start, end = (body.op("Gather", "bounds", i) for i in (text, body.op("Add", text, one)))
        parts = (body.op("Slice", whole, start, end, one) for whole in (query, key, value))
        attended = body.op("MultiHeadAttention", *parts, num_heads=self.config["num_attention_heads"])
        after = body.op("Concat", before, attended, axis=1)
        body.output(f"{body.scope}after", after, FLOAT, [1, "after", self.config["hidden_size"]])
        texts = self.op("Sub", self.op("Size", "bounds"), self.constant(1))
        nothing = self.constant(np.zeros((1, 0, self.config["hidden_size"])), "float32")
        return self.op("Loop", texts, self.constant(True, "bool"), nothing, body=body.proto())
