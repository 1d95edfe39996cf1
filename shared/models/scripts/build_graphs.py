"""Writes the weightless graph of each published model."""

import argparse
import math
from pathlib import Path

from graph import FLOAT, INT32, INT64, Checkpoint, PackedCheckpoint

TOKENS = ["texts", "tokens"]
PARSER_LAYERS = (1, 4)
# Up to this length DeBERTa gives each relative position a bucket of its own. Shared with src/entailer.rs.
ENTAILER_TOKENS = 128


def first_token(g: Checkpoint, states: str) -> str:
    return g.slice(states, 1, g.constant([0]), g.constant([1]))


def finish_layer(g: Checkpoint, layer: str, states: str, attended: str) -> str:
    """Apply all of a transformer layer that follows its attention."""
    mixed = g.int8_linear(attended, f"{layer}.attention.output.dense")
    states = g.norm(g.op("Add", mixed, states), f"{layer}.attention.output.LayerNorm")
    wide = g.op("Gelu", g.int8_linear(states, f"{layer}.intermediate.dense"))
    return g.norm(g.op("Add", g.int8_linear(wide, f"{layer}.output.dense"), states), f"{layer}.output.LayerNorm")


def bert(g: Checkpoint, prefix: str, layers: int, *, mask: str = "", classifier: bool = False) -> list[str]:
    """Give the states before the first layer and after each. A classifier reads a pair, and keeps one last state."""
    ids = g.input("input_ids", INT64, TOKENS)
    types = g.input("token_type_ids", INT64, TOKENS) if classifier else g.constant(0)
    table = f"{prefix}embeddings.{{}}_embeddings.weight".format
    words = g.op("Gather", g.weight(table("word")), ids)
    positions = g.positions(g.weight(table("position")), ids)
    summed = g.op("Add", g.op("Add", words, positions), g.op("Gather", g.weight(table("token_type")), types))
    states = [g.norm(summed, f"{prefix}embeddings.LayerNorm")]
    for i in range(layers):
        layer = f"{prefix}encoder.layer.{i}"
        asking = first_token(g, states[-1]) if classifier and i == layers - 1 else states[-1]
        query = g.int8_linear(asking, f"{layer}.attention.self.query")
        key, value = (g.int8_linear(states[-1], f"{layer}.attention.self.{part}") for part in ("key", "value"))
        states.append(finish_layer(g, layer, asking, g.attention(query, key, value, mask)))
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


def entailer(g: Checkpoint) -> None:
    """DeBERTa v3 for one pair at a time. Its two relative-position terms become a bias on ordinary attention."""
    heads, centre = g.config["num_attention_heads"], g.config["position_buckets"]
    size = g.config["hidden_size"] // heads
    scale = 1 / math.sqrt(3 * size)
    ids = g.input("input_ids", INT64, TOKENS)
    length, middle = g.op("Shape", ids, start=1), g.constant([ENTAILER_TOKENS])
    shape = g.op("Concat", g.constant([1, heads]), length, length, axis=0)
    # Row `length + i - j` of a sliced table belongs to query i and key j.
    by_query = g.op("Expand", g.op("Sub", length, g.offsets(length)), shape)
    by_key = g.op("Expand", g.op("Add", length, g.offsets(length)), shape)
    window = g.op("Sub", middle, length), g.op("Add", middle, length)
    reach = g.constant([centre - ENTAILER_TOKENS]), g.constant([centre + ENTAILER_TOKENS])
    relative = g.slice(g.weight("deberta.encoder.rel_embeddings.weight"), 0, *reach)
    relative = g.norm(relative, "deberta.encoder.LayerNorm")

    def position_scores(content: str, projection: str, rows: str) -> str:
        table = g.op("Mul", g.linear(relative, projection), g.constant(scale, "float32"))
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
    g.output("probabilities", g.op("Softmax", g.linear(pooled, "classifier")), FLOAT, ["texts", 3])


GRAPHS = {
    "e5": ("e5-small-v2", Checkpoint, embedder),
    "multilingual": ("paraphrase-multilingual-MiniLM-L12-v2", Checkpoint, embedder),
    "parser_encoder": ("e5-small-v2", PackedCheckpoint, parser_encoder),
    "token_states": ("e5-small-v2", Checkpoint, token_states),
    "reranker": ("ms-marco-MiniLM-L6-v2", Checkpoint, reranker),
    "entailer": ("nli-deberta-v3-xsmall", Checkpoint, entailer),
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
