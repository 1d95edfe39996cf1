"""What the training scripts have in common."""

import math
import random
import re
import time
import zlib
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import BertModel, logging

START, END = 101, 102
BATCH_TOKENS, WARM_UP, HEAD_BOOST = 1300, 0.06, 5
# A new head learns faster. Lower layers learn more slowly, as they know the words that the data lacks.
LOWEST_LAYER_RATE = 0.4
HELD_OUT_ONE_IN = 25
LAYER = re.compile(r"\.layer\.(\d+)\.")
NO_DROPOUT = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}


def command_line(description: str | None, epochs: int) -> ArgumentParser:
    """The arguments that every training script takes. It also seeds the run."""
    random.seed(0)
    torch.manual_seed(0)
    cli = ArgumentParser(description=description)
    cli.add_argument("model", type=Path, help="folder with the published model's config, tokenizer and weights")
    cli.add_argument("training", type=Path, help="the training folder")
    cli.add_argument("out", type=Path, help="file to write the tuned weights to")
    cli.add_argument("--epochs", type=int, default=epochs)
    return cli


def tokenizer(folder: Path, max_tokens: int = 0) -> Tokenizer:
    found = Tokenizer.from_file(str(folder / "tokenizer.json"))
    found.no_padding()
    found.no_truncation()
    if max_tokens:
        found.enable_truncation(max_tokens)
    return found


def encoder(folder: Path, layers: int) -> BertModel:
    """The lower layers of the publisher's encoder. Its tables stay as they are, so they need not be shipped."""
    logging.set_verbosity_error()
    # On a CPU, fused attention in bfloat16 takes as long as all the rest.
    model = BertModel.from_pretrained(
        folder, num_hidden_layers=layers, add_pooling_layer=False, attn_implementation="eager", **NO_DROPOUT
    )
    model.embeddings.requires_grad_(False)
    return model


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % HELD_OUT_ONE_IN == 0


def padded(rows: Sequence[Sequence[float]], value: int = 0) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[value] * (width - len(row))] for row in rows])


def states(model: BertModel, rows: Sequence[Sequence[int]], firsts: Sequence[int]) -> Tensor:
    """The last layer's states. The first `firsts` tokens of each row are its first segment."""
    ids = padded(rows)
    segments = (torch.arange(ids.shape[1]) >= torch.tensor(firsts)[:, None]).long()
    with torch.autocast("cpu", torch.bfloat16):
        return model(input_ids=ids, attention_mask=ids > 0, token_type_ids=segments).last_hidden_state.float()


def batches[T](examples: Sequence[T], length: Callable[[T], int]) -> list[list[T]]:
    """Batches of about equal size in tokens, each of examples of about one length, in random order."""
    found: list[list[T]] = [[]]
    for example in sorted(examples, key=lambda example: length(example) * random.uniform(0.9, 1.1)):
        if (len(found[-1]) + 1) * length(example) > BATCH_TOKENS:
            found.append([])
        found[-1].append(example)
    random.shuffle(found)
    return found


def fit[T](model: nn.Module, steps: Sequence[T], loss: Callable[[T], Tensor], rate: float) -> None:
    layers = {name: int(found[1]) for name, _ in model.named_parameters() if (found := LAYER.search(name))}

    def share(name: str) -> float:
        if name not in layers:
            return HEAD_BOOST if name.startswith("head.") else 1
        return LOWEST_LAYER_RATE + (1 - LOWEST_LAYER_RATE) * layers[name] / max(layers.values())

    tuned = [{"params": [p], "lr": rate * share(name)} for name, p in model.named_parameters() if p.requires_grad]
    optimizer = torch.optim.AdamW(tuned, fused=True)
    warm = math.ceil(WARM_UP * len(steps))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / warm, 1 - step / len(steps)))
    mean = 0.0
    for number, step in enumerate(steps):
        value = loss(step)
        value.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        mean += (value.item() - mean) / min(number + 1, 50)
        if number % 100 == 0:
            print(f"step {number} of {len(steps)}: loss {mean:.3f}, {time.process_time():.0f} CPU-seconds", flush=True)


def save(model: nn.Module, path: Path) -> None:
    save_file({name.removeprefix("bert."): p.data for name, p in model.named_parameters() if p.requires_grad}, path)
