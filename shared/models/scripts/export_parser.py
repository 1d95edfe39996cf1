"""Writes the trained parser head as an ONNX graph that holds its weights, with its tags and labels beside it."""

import argparse
import json
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from graph import FLOAT, INT64, Graph

# PyTorch orders an LSTM's gates input, forget, cell, output; ONNX input, output, forget, cell.
GATE_ORDER = [0, 3, 1, 2]
LSTM_LAYERS = 2


class Head(Graph):
    """The network of train_parser.py, for one sentence. The LSTM runs in 8 bits; the rest is stored in 16."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.trained = load_file(path)

    def weight(self, array: np.ndarray) -> str:
        return self.op("Cast", self.constant(array, "float16"), to=FLOAT)

    def int8(self, array: np.ndarray) -> tuple[str, tuple[str, str]]:
        """Give an LSTM's matrix with its scales and zero points. Seven bits cannot saturate on any CPU."""
        scales = np.abs(array.astype("float32")).max(axis=2) / 63
        steps = np.round(array / scales[..., None]).transpose(0, 2, 1)
        return self.constant(steps, "int8"), (self.constant(scales, "float32"), self.constant(scales * 0, "int8"))

    def linear(self, value: str, layer: str) -> str:
        product = self.op("MatMul", value, self.weight(self.trained[f"{layer}.weight"].T))
        return self.op("Add", product, self.weight(self.trained[f"{layer}.bias"]))

    def lstm(self, words: str, layer: int) -> str:
        def gates(name: str) -> np.ndarray:
            directions = (np.split(self.trained[f"lstm.{name}_l{layer}{way}"], 4) for way in ("", "_reverse"))
            return np.stack([np.concatenate([parts[i] for i in GATE_ORDER]) for parts in directions])

        (inward, inward_scales), (onward, onward_scales) = (self.int8(gates(f"weight_{part}")) for part in ("ih", "hh"))
        bias = self.weight(np.hstack([gates("bias_ih"), gates("bias_hh")]))
        inputs = self.op("Unsqueeze", words, self.constant([1])), inward, onward, bias, "", "", "", ""
        size = gates("weight_hh").shape[2]
        states = self.op(
            "DynamicQuantizeLSTM", *inputs, *inward_scales, *onward_scales, direction="bidirectional", hidden_size=size
        )
        return self.op("Flatten", states)

    def arcs(self, states: str) -> str:
        reach = len(self.trained["distance.bias"]) // 2
        offsets = self.offsets(self.op("Shape", states, end=1))
        buckets = self.op("Add", self.op("Clip", offsets, *map(self.constant, (-reach, reach))), self.constant(reach))
        dependents, heads = (self.op("Relu", self.linear(states, side)) for side in ("arc_dependent", "arc_head"))
        scores = self.op("MatMul", self.linear(dependents, "arc"), self.op("Transpose", heads))
        scores = self.op("Add", scores, self.op("GatherElements", self.linear(states, "distance"), buckets, axis=1))
        return self.op("Where", self.op("Equal", offsets, self.constant(0)), self.linear(states, "root"), scores)

    def labels(self, states: str) -> str:
        dependents = self.op("Unsqueeze", self.linear(states, "label_dependent"), self.constant([1]))
        pairs = self.op("Relu", self.op("Add", dependents, self.linear(states, "label_head")))
        return self.op("ArgMax", self.linear(pairs, "label"), axis=2, keepdims=0)

    def build(self) -> None:
        features = self.input("features", FLOAT, ["words", self.trained["project.weight"].shape[1]])
        cases = self.op("Gather", self.weight(self.trained["case.weight"]), self.input("cases", INT64, ["words"]))
        states = self.op("Add", self.linear(features, "project"), cases)
        for layer in range(LSTM_LAYERS):
            states = self.lstm(states, layer)
        self.output("tags", self.op("ArgMax", self.linear(states, "tag"), axis=1, keepdims=0), INT64, ["words"])
        self.output("arcs", self.op("LogSoftmax", self.arcs(states)), FLOAT, ["words", "words"])
        self.output("labels", self.labels(states), INT64, ["words", "words"])


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("trained", type=Path, help="the file that train_parser.py wrote")
    cli.add_argument("out", type=Path, help="folder to write head.onnx, tags.txt and labels.txt to")
    args = cli.parse_args()
    head = Head(args.trained)
    head.build()
    head.save(args.out / "head.onnx")
    with safe_open(args.trained, "numpy") as file:
        for kind, names in file.metadata().items():
            (args.out / f"{kind}.txt").write_text("".join(f"{name}\n" for name in json.loads(names)))


if __name__ == "__main__":
    main()
