"""Trains the dependency parser's head on frozen e5-small-v2 features."""

import argparse
import json
import random
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, relu
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel

from treebank import Tree, as_chat, read_trees

# These four are shared with src/parser and the graphs.
ENCODER_LAYERS = (1, 4)
PIECES_PER_WORD = 4
LETTER_CASES = 4
MAX_DISTANCE = 16

WIDTH, STATE, ARC, LABEL = 160, 128, 128, 96
EPOCHS, BATCH_WORDS, LEARNING_RATE = 18, 500, 3e-3
DROPOUT, CHAT_SHARE, LOWER_CASE_SHARE = 0.2, 0.4, 0.3
IGNORED = -100


@dataclass(frozen=True)
class Example:
    """A sentence as tensors, with one row for each word."""

    features: Tensor
    cases: Tensor
    tags: Tensor
    heads: Tensor
    labels: Tensor


def letter_case(form: str) -> int:
    """Class a word as lower-case, capitalised, all capitals, or mixed."""
    capitals = sum(c.isupper() for c in form)
    if capitals == 0:
        return 0
    if capitals == 1 and form[0].isupper():
        return 1
    return 3 if any(c.islower() for c in form) else 2


class Featurizer:
    """Turns trees into examples: a word is the mean of its pieces in two of the encoder's layers."""

    def __init__(self, model: Path, train: list[Tree]) -> None:
        self.tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        self.encoder = BertModel.from_pretrained(model, num_hidden_layers=max(ENCODER_LAYERS)).eval()
        self.tags = sorted({word.tag for tree in train for word in tree})
        self.labels = sorted({word.label for tree in train for word in tree} - {"root"})

    def pieces(self, form: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(form, add_special_tokens=False).ids
        return ids[:PIECES_PER_WORD] or [self.tokenizer.token_to_id("[UNK]")]

    def examples(self, trees: list[Tree]) -> list[Example]:
        first, last = self.tokenizer.token_to_id("[CLS]"), self.tokenizer.token_to_id("[SEP]")
        split = [(tree, [self.pieces(word.form) for word in tree]) for tree in trees]
        split.sort(key=lambda pair: sum(map(len, pair[1])))
        examples = []
        for start in range(0, len(split), 32):
            batch = split[start : start + 32]
            rows = [torch.tensor([first, *(piece for word in words for piece in word), last]) for _, words in batch]
            ids = pad_sequence(rows, batch_first=True)
            with torch.no_grad():
                layers = self.encoder(ids, attention_mask=ids != 0, output_hidden_states=True).hidden_states
            states = torch.cat([layers[i] for i in ENCODER_LAYERS], dim=-1)
            for (tree, words), state in zip(batch, states, strict=True):
                sizes = [len(word) for word in words]
                features = torch.stack([span.mean(0) for span in state[1 : 1 + sum(sizes)].split(sizes)])
                examples.append(self.example(tree, features))
        return examples

    def example(self, tree: Tree, features: Tensor) -> Example:
        return Example(
            features.half(),
            torch.tensor([letter_case(word.form) for word in tree]),
            torch.tensor([self.tags.index(word.tag) if word.tag in self.tags else IGNORED for word in tree]),
            torch.tensor([word.head for word in tree]),
            torch.tensor([self.labels.index(word.label) if word.label in self.labels else IGNORED for word in tree]),
        )


def new_head(features: int, tags: int, labels: int) -> nn.ModuleDict:
    head = nn.ModuleDict(
        {
            "project": nn.Linear(features, WIDTH),
            "case": nn.Embedding(LETTER_CASES, WIDTH),
            "lstm": nn.LSTM(WIDTH, STATE, num_layers=2, bidirectional=True, batch_first=True, dropout=DROPOUT),
            "tag": nn.Linear(2 * STATE, tags),
            "root": nn.Linear(2 * STATE, 1),
            "arc_dependent": nn.Linear(2 * STATE, ARC),
            "arc_head": nn.Linear(2 * STATE, ARC),
            "arc": nn.Linear(ARC, ARC),
            "distance": nn.Linear(2 * STATE, 2 * MAX_DISTANCE + 1),
            "label_dependent": nn.Linear(2 * STATE, LABEL),
            "label_head": nn.Linear(2 * STATE, LABEL),
            "label": nn.Linear(LABEL, labels),
        }
    )
    nn.init.normal_(head["case"].weight, std=0.1)
    return head


def forward(head: nn.ModuleDict, batch: Example) -> tuple[Tensor, Tensor, Tensor]:
    """Score tags, heads, and the labels of the true arcs. A word's score as its own head is its score as the root."""
    words = head["project"](batch.features.float()) + head["case"](batch.cases)
    states = dropout(head["lstm"](dropout(words, DROPOUT, head.training))[0], DROPOUT, head.training)

    positions = torch.arange(states.shape[1])
    offsets = positions[None, :] - positions[:, None]
    buckets = (offsets.clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE).expand(len(states), -1, -1)
    arcs = head["arc"](relu(head["arc_dependent"](states))) @ relu(head["arc_head"](states)).mT
    arcs = torch.where(offsets == 0, head["root"](states), arcs + head["distance"](states).gather(2, buckets))

    governors = head["label_head"](states).gather(1, batch.heads[..., None].expand(-1, -1, LABEL))
    return head["tag"](states), arcs, head["label"](relu(head["label_dependent"](states) + governors))


def batches(examples: list[Example], rng: random.Random) -> list[Example]:
    """Stack sentences of equal length, so that the LSTM never reads padding."""
    by_length: dict[int, list[Example]] = {}
    for example in rng.sample(examples, len(examples)):
        by_length.setdefault(len(example.tags), []).append(example)
    stacked = []
    for length, group in by_length.items():
        parts = min(len(group), max(1, round(len(group) * length / BATCH_WORDS)))
        for part in range(parts):
            columns = zip(*(vars(example).values() for example in group[part::parts]), strict=True)
            stacked.append(Example(*map(torch.stack, columns)))
    return rng.sample(stacked, len(stacked))


def train_epoch(head: nn.ModuleDict, optimizer: torch.optim.Optimizer, epoch: int, data: list[Example]) -> None:
    head.train()
    for step, batch in enumerate(data):
        progress = (epoch + (step + 1) / len(data)) / EPOCHS
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(progress / 0.1, (1 - progress) / 0.9)
        batch.cases[torch.rand(len(batch.cases)) < LOWER_CASE_SHARE] = 0
        losses = [
            cross_entropy(scores.flatten(0, 1), truth.flatten(), reduction="sum")
            for scores, truth in zip(forward(head, batch), (batch.tags, batch.heads, batch.labels), strict=True)
        ]
        optimizer.zero_grad()
        (torch.stack(losses).sum() / BATCH_WORDS).backward()
        nn.utils.clip_grad_norm_(head.parameters(), 2.0)
        optimizer.step()


def score(head: nn.ModuleDict, data: list[Example]) -> str:
    """Report accuracy with greedy heads."""
    head.eval()
    right = torch.zeros(3)
    with torch.no_grad():
        for batch in data:
            tags, heads, labels = (scores.argmax(-1) for scores in forward(head, batch))
            attached = heads == batch.heads
            labelled = attached & ((labels == batch.labels) | (heads == torch.arange(heads.shape[1])))
            right += torch.stack([(tags == batch.tags).sum(), attached.sum(), labelled.sum()])
    return "tags {:.1%} UAS {:.1%} LAS {:.1%}".format(*right / sum(batch.tags.numel() for batch in data))


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("e5", type=Path, help="folder with e5-small-v2's config, tokenizer and weights")
    cli.add_argument("train", type=Path, help="CoNLL-U file to train on")
    cli.add_argument("dev", type=Path, help="CoNLL-U file to report progress on")
    cli.add_argument("out", type=Path, help="safetensors file to write")
    args = cli.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    rng = random.Random(0)

    trees = read_trees(args.train)
    featurizer = Featurizer(args.e5, trees)
    written, chat = featurizer.examples(trees), featurizer.examples(as_chat(trees, rng))
    dev = batches(featurizer.examples(read_trees(args.dev)), rng)

    head = new_head(written[0].features.shape[1], len(featurizer.tags), len(featurizer.labels))
    optimizer = torch.optim.AdamW(head.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    names = {"tags": json.dumps(featurizer.tags), "labels": json.dumps(featurizer.labels)}
    for epoch in range(EPOCHS):
        drawn = rng.sample(written, int(len(written) * (1 - CHAT_SHARE)))
        drawn += rng.sample(chat, int(len(chat) * CHAT_SHARE))
        train_epoch(head, optimizer, epoch, batches(drawn, rng))
        save_file({name: weight.half() for name, weight in head.state_dict().items()}, args.out, names)
        print(f"epoch {epoch + 1}, {time.process_time():.0f} CPU-s: {score(head, dev)}", flush=True)


if __name__ == "__main__":
    main()
