"""DeBERTa v3's encoder for short texts. The library's is slower, as it scores all 512 relative positions."""

import math

import torch
from torch import Tensor, nn


def attended(attention: nn.Module, states: Tensor, relative: Tensor, mask: Tensor) -> Tensor:
    """Row `length + i - j` of `relative` belongs to query i and key j."""

    def heads(values: Tensor) -> Tensor:
        return values.unflatten(-1, (attention.num_attention_heads, -1)).transpose(-2, -3)

    query, key, value = (
        heads(part(states)) for part in (attention.query_proj, attention.key_proj, attention.value_proj)
    )
    length = states.shape[1]
    rows = (length + torch.arange(length)[:, None] - torch.arange(length)).expand(*query.shape[:2], -1, -1)
    from_queries = (query @ heads(attention.key_proj(relative)).mT).gather(-1, rows)
    from_keys = (key @ heads(attention.query_proj(relative)).mT).gather(-1, rows.mT).mT
    scores = (query @ key.mT + from_queries + from_keys) / math.sqrt(3 * query.shape[-1])
    weights = scores.masked_fill(~mask[:, None, None], -math.inf).softmax(-1)
    return (weights @ value).transpose(1, 2).flatten(2)


def states(model: nn.Module, ids: Tensor) -> Tensor:
    """The last layer's states, for rows of at most 128 tokens, up to which each distance has a bucket of its own."""
    centre, length = model.config.position_buckets, ids.shape[1]
    relative = model.encoder.get_rel_embedding()[centre - length : centre + length]
    found = model.embeddings(input_ids=ids)
    with torch.autocast("cpu", torch.bfloat16):
        for layer in model.encoder.layer:
            found = layer.attention.output(attended(layer.attention.self, found, relative, ids > 0), found)
            found = layer.output(layer.intermediate(found), found)
    return found.float()
