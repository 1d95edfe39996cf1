"""Writes the tuned selector or judge as ONNX graphs that hold its layers, and point at the publisher's word tables."""

import argparse
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from build_graphs import TOKENS, embeddings, transformer_layer
from graph import FLOAT, Checkpoint
from train_judge import LABELS, MATTER, MATTER_LAYERS
from train_judge import LAYERS as JUDGE_LAYERS
from train_selector import LAYERS as SELECTOR_LAYERS
from train_selector import OUTPUTS


class Tuned(Checkpoint):
    """A published model, with the weights that tuning has changed held in the graph. It reads one text at a time."""

    def __init__(self, folder: Path, tuned: Path) -> None:
        super().__init__(folder)
        self.tuned = load_file(tuned)

    def weight(self, name: str) -> str:
        return self.constant(self.tuned[name], "float32") if name in self.tuned else super().weight(name)

    def int8_linear(self, value: str, layer: str) -> str:
        weight = self.tuned[f"{layer}.weight"]
        scales = np.abs(weight).max(axis=1) / 127
        steps = self.constant(np.round(weight / scales[:, None]).T, "int8")
        bias = self.weight(f"{layer}.bias")
        return self.op("DynamicQuantizeMatMul", value, steps, self.constant(scales, "float32"), "", bias)

    def layers(self, states: str, numbers: range) -> str:
        for number in numbers:
            states = transformer_layer(self, f"encoder.layer.{number}", states)
        return states


def selector(g: Tuned) -> None:
    states = g.layers(embeddings(g, "", segments=True), range(SELECTOR_LAYERS))
    g.output("marks", g.linear(g.op("Flatten", states, axis=2), "head"), FLOAT, ["tokens", sum(OUTPUTS.values())])


def judge_lower(g: Tuned) -> None:
    states = g.layers(embeddings(g, "", segments=True), range(MATTER_LAYERS))
    g.output("states", states, FLOAT, [*TOKENS, g.config["hidden_size"]])
    matter = g.linear(g.op("ReduceMean", states, axes=[1], keepdims=0), "matter")
    g.output("matter", g.op("LpNormalization", matter), FLOAT, ["texts", MATTER])


def judge_upper(g: Tuned) -> None:
    states = g.layers(g.input("states", FLOAT, [*TOKENS, g.config["hidden_size"]]), range(MATTER_LAYERS, JUDGE_LAYERS))
    state = g.op("ReduceMean", states, axes=[1], keepdims=0)
    g.output("chances", g.op("Softmax", g.linear(state, "verdict")), FLOAT, ["texts", len(LABELS)])


GRAPHS = {"selector": [selector], "judge": [judge_lower, judge_upper]}


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("which", choices=GRAPHS)
    cli.add_argument("model", type=Path, help="folder with e5-small-v2's config and weights")
    cli.add_argument("tuned", type=Path, help="the file that training wrote")
    cli.add_argument("out", type=Path, help="folder to write the graphs to")
    args = cli.parse_args()
    for build in GRAPHS[args.which]:
        graph = Tuned(args.model, args.tuned)
        build(graph)
        graph.save(args.out / f"{build.__name__}.onnx")


if __name__ == "__main__":
    main()
