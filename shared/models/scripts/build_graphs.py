"""Writes the weightless graph of each published model."""

import argparse
from pathlib import Path

from graph import FLOAT, INT32, INT64, Checkpoint, PackedCheckpoint

TOKENS = ["texts", "tokens"]
PARSER_LAYERS = (1, 4)


def first_token(g: Checkpoint, states: str) -> str:
    return g.slice(states, 1, g.constant([0]), g.constant([1]))


def finish_layer(g: Checkpoint, layer: str, states: str, attended: str) -> str:
    """Apply all of a transformer layer that follows its attention."""
    mixed = g.int8_linear(attended, f"{layer}.attention.output.dense")
    states = g.norm(g.op("Add", mixed, states), f"{layer}.attention.output.LayerNorm")
    wide = g.op("Gelu", g.int8_linear(states, f"{layer}.intermediate.dense"))
    return g.norm(g.op("Add", g.int8_linear(wide, f"{layer}.output.dense"), states), f"{layer}.output.LayerNorm")


def embeddings(g: Checkpoint, prefix: str, *, segments: bool) -> str:
    ids = g.input("input_ids", INT64, TOKENS)
    types = g.input("token_type_ids", INT64, TOKENS) if segments else g.constant(0)
    table = f"{prefix}embeddings.{{}}_embeddings.weight".format
    words = g.op("Gather", g.weight(table("word")), ids)
    positions = g.positions(g.weight(table("position")), ids)
    summed = g.op("Add", g.op("Add", words, positions), g.op("Gather", g.weight(table("token_type")), types))
    return g.norm(summed, f"{prefix}embeddings.LayerNorm")


def transformer_layer(g: Checkpoint, layer: str, states: str, *, mask: str = "", first_only: bool = False) -> str:
    asking = first_token(g, states) if first_only else states
    query = g.int8_linear(asking, f"{layer}.attention.self.query")
    key, value = (g.int8_linear(states, f"{layer}.attention.self.{part}") for part in ("key", "value"))
    return finish_layer(g, layer, asking, g.attention(query, key, value, mask))


def bert(g: Checkpoint, prefix: str, layers: int, *, mask: str = "", classifier: bool = False) -> list[str]:
    """Give the states before the first layer and after each. A classifier reads a pair, and keeps one last state."""
    states = [embeddings(g, prefix, segments=classifier)]
    for i in range(layers):
        is_last = classifier and i == layers - 1
        states.append(transformer_layer(g, f"{prefix}encoder.layer.{i}", states[-1], mask=mask, first_only=is_last))
    return states


def padding_mask(g: Checkpoint) -> str:
    return g.op("Cast", g.input("attention_mask", INT64, TOKENS), to=INT32)


def embedder(g: Checkpoint) -> None:
    mask = padding_mask(g)
    states = bert(g, "", g.config["num_hidden_layers"], mask=mask)[-1]
    weights = g.op("Unsqueeze", g.op("Cast", mask, to=FLOAT), g.constant([1]))
    # The caller scales this to unit length, so a sum serves as the mean.
    pooled = g.op("Flatten", g.op("MatMul", weights, states))
    g.output("sentence_embedding", pooled, FLOAT, ["texts", g.config["hidden_size"]])


def token_states(g: Checkpoint) -> None:
    """One layer, with the inputs and output of an ordinary export: a stand-in for a user's embedder in the tests."""
    states = bert(g, "", 1, mask=padding_mask(g))[-1]
    g.output("last_hidden_state", states, FLOAT, [*TOKENS, g.config["hidden_size"]])


def parser_encoder(g: Checkpoint) -> None:
    states = bert(g, "", max(PARSER_LAYERS))
    joined = g.op("Concat", *(states[i] for i in PARSER_LAYERS), axis=2)
    g.output("features", joined, FLOAT, [*TOKENS, len(PARSER_LAYERS) * g.config["hidden_size"]])


def reranker(g: Checkpoint) -> None:
    state = g.op("Flatten", bert(g, "bert.", g.config["num_hidden_layers"], mask=padding_mask(g), classifier=True)[-1])
    g.output("logits", g.linear(g.op("Tanh", g.linear(state, "bert.pooler.dense")), "classifier"), FLOAT, ["texts", 1])


GRAPHS = {
    "e5": ("e5-small-v2", Checkpoint, embedder),
    "multilingual": ("paraphrase-multilingual-MiniLM-L12-v2", Checkpoint, embedder),
    "parser_encoder": ("e5-small-v2", PackedCheckpoint, parser_encoder),
    "token_states": ("e5-small-v2", Checkpoint, token_states),
    "reranker": ("ms-marco-MiniLM-L6-v2", Checkpoint, reranker),
}


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("models", type=Path, help="folder with a folder for each model, holding its config and weights")
    cli.add_argument("out", type=Path, help="folder to write the graphs to")
    args = cli.parse_args()
    for name, (model, kind, build) in GRAPHS.items():
        graph = kind(args.models / model)
        build(graph)
        graph.save(args.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
