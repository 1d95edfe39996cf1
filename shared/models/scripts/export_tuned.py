"""Writes a tuned model as an ONNX graph, which holds what tuning changed and points at the publisher's file."""

import argparse
import math
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

import train_judge
import train_matter
import train_selector
from build_graphs import TOKENS, embeddings, finish_layer, first_token, transformer_layer
from graph import FLOAT, INT64, Checkpoint


class Tuned(Checkpoint):
    """A published model, with the weights that tuning has changed held in the graph. It reads one text at a time."""

    def __init__(self, folder: Path, tuned: Path) -> None:
        super().__init__(folder)
        self.tuned = load_file(tuned)

    def weight(self, name: str) -> str:
        return self.constant(self.tuned[name], "float32") if name in self.tuned else super().weight(name)

    def quantised(self, weight: str) -> tuple[str, str]:
        if weight not in self.tuned:
            return super().quantised(weight)
        scales = np.abs(self.tuned[weight]).max(axis=1) / 127
        return self.constant(np.round(self.tuned[weight] / scales[:, None]).T, "int8"), self.constant(scales, "float32")

    def int8_linear(self, value: str, layer: str) -> str:
        if f"{layer}.weight" not in self.tuned:
            return super().int8_linear(value, layer)
        return self.op(
            "DynamicQuantizeMatMul", value, *self.quantised(f"{layer}.weight"), "", self.weight(f"{layer}.bias")
        )

    def restored_linear(self, value: str, layer: str) -> str:
        """Apply a layer in floats, without holding its weights a second time."""
        if f"{layer}.weight" not in self.tuned:
            return self.linear(value, layer)
        steps, scales = self.quantised(f"{layer}.weight")
        weight = self.op("Mul", self.op("Cast", steps, to=FLOAT), scales)
        return self.op("Gemm", value, weight, self.weight(f"{layer}.bias"))

    def bert(self, layers: int, *, segments: bool) -> str:
        states = embeddings(self, "", segments=segments)
        for number in range(layers):
            states = transformer_layer(self, f"encoder.layer.{number}", states)
        return states


def selector(g: Tuned) -> None:
    states = g.op("Flatten", g.bert(train_selector.LAYERS, segments=True), axis=2)
    g.output("marks", g.linear(states, "head"), FLOAT, ["tokens", sum(train_selector.OUTPUTS.values())])


def matter(g: Tuned) -> None:
    state = g.op("ReduceMean", g.bert(train_matter.LAYERS, segments=False), axes=[1], keepdims=0)
    g.output("matter", g.op("LpNormalization", g.linear(state, "head")), FLOAT, ["texts", train_matter.MATTER])


def judge(g: Tuned) -> None:
    """DeBERTa v3 for one pair at a time. Its two relative-position terms become a bias on ordinary attention."""
    heads, centre, longest = g.config["num_attention_heads"], g.config["position_buckets"], train_judge.MAX_TOKENS
    size = g.config["hidden_size"] // heads
    scale = 1 / math.sqrt(3 * size)
    ids = g.input("input_ids", INT64, TOKENS)
    length, middle = g.op("Shape", ids, start=1), g.constant([longest])
    shape = g.op("Concat", g.constant([1, heads]), length, length, axis=0)
    # Row `length + i - j` of a sliced table belongs to query i and key j.
    by_query = g.op("Expand", g.op("Sub", length, g.offsets(length)), shape)
    by_key = g.op("Expand", g.op("Add", length, g.offsets(length)), shape)
    window = g.op("Sub", middle, length), g.op("Add", middle, length)
    reach = g.constant([centre - longest]), g.constant([centre + longest])
    relative = g.slice(g.weight("deberta.encoder.rel_embeddings.weight"), 0, *reach)
    relative = g.norm(relative, "deberta.encoder.LayerNorm")

    def position_scores(content: str, projection: str, rows: str) -> str:
        table = g.op("Mul", g.restored_linear(relative, projection), g.constant(scale, "float32"))
        table = g.op("Transpose", g.op("Reshape", table, g.constant([-1, heads, size])), perm=[1, 2, 0])
        content = g.op("Transpose", g.op("Reshape", content, g.constant([1, -1, heads, size])), perm=[0, 2, 1, 3])
        return g.op("GatherElements", g.op("MatMul", content, g.slice(table, 2, *window)), rows, axis=3)

    words = g.op("Gather", g.weight("deberta.embeddings.word_embeddings.weight"), ids)
    states = g.norm(words, "deberta.embeddings.LayerNorm")
    for i in range(g.config["num_hidden_layers"]):
        layer = f"deberta.encoder.layer.{i}"
        projections = [f"{layer}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        query, key, value = (g.int8_linear(states, projection) for projection in projections)
        from_keys = g.op("Transpose", position_scores(key, projections[0], by_key), perm=[0, 1, 3, 2])
        bias = g.op("Add", position_scores(query, projections[1], by_query), from_keys)
        attended = g.op("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, scale=scale)
        states = finish_layer(g, layer, states, attended)
    pooled = g.op("Gelu", g.linear(g.op("Flatten", first_token(g, states)), "pooler.dense"))
    g.output("chances", g.op("Softmax", g.linear(pooled, "classifier")), FLOAT, ["texts", len(train_judge.LABELS)])


def needs(g: Tuned) -> None:
    width = g.config["hidden_size"]
    request = g.input("request", FLOAT, [1, width])
    turn = g.linear(g.op("Relu", g.linear(request, "hidden")), "out")
    g.output("need", g.op("Add", turn, g.linear(request, "direct")), FLOAT, [1, width + 1])


GRAPHS = {build.__name__: build for build in (selector, matter, judge, needs)}


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("which", choices=GRAPHS)
    cli.add_argument("model", type=Path, help="folder with the published model's config and weights")
    cli.add_argument("tuned", type=Path, help="the file that training wrote")
    cli.add_argument("out", type=Path, help="folder to write the graph to")
    args = cli.parse_args()
    graph = Tuned(args.model, args.tuned)
    GRAPHS[args.which](graph)
    graph.save(args.out / f"{args.which}.onnx")


if __name__ == "__main__":
    main()
