"""Fine-tunes the judge, which says what a memory is about, and whether a later one updates or repeats it."""

import argparse
import json
import random
import re
import subprocess
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

import marked
import tuning
from marked import Message
from tuning import END, START

# These are shared with src/judge.rs.
LAYERS, MATTER_LAYERS, MATTER, MAX_TOKENS = 12, 4, 64, 62
LABELS = "bur"
OWNER = "User"

RATE, TEMPERATURE = 1.6e-4, 0.07
# The share of pairs that are put in another person's name, and that get a copy about two people or two matters.
NAMED_SHARE, STRANGER_SHARE, UNRELATED_SHARE = 0.25, 0.04, 0.06
NAMES = [
    *("Aiko", "Amara", "Andre", "Bea", "Carlos", "Chidi", "Dana", "Dmitri", "Elena", "Farid", "Grace", "Hugo"),
    *("Imani", "Jack", "Joy", "Kofi", "Lars", "Leila", "Mateo", "Mei", "Nadia", "Noah", "Olga", "Omar"),
    *("Priya", "Quinn", "Rosa", "Sam", "Tariq", "Uma", "Victor", "Wanda", "Yusuf", "Zoe"),
]


@dataclass(frozen=True)
class Pair:
    label: str
    earlier: str
    later: str


def worded(groups: list[marked.Group], reader: Path) -> list[Pair]:
    """Have the extractor word each message, so that the judge learns from the memories that it will meet."""

    def chat(message: Message, day: datetime) -> str:
        return json.dumps({"messages": [{"role": "user", "content": message.text, "timestamp": day.isoformat()}]})

    def content(message: Message, line: str) -> str | None:
        wanted = {word for span in message.spans or () for word in message.text[span.start : span.end].split()}
        contents = [re.sub(r"\b[Tt]he user\b", OWNER, claim["content"]) for claim in json.loads(line)]
        best = max(contents, key=lambda text: sum(word in text for word in wanted), default="")
        # Half of a claim may not bear out the label of the whole.
        return best if sum(word in best for word in wanted) >= len(wanted) / 2 and len(contents) == 1 else None

    chats = []
    for group in groups:
        day = datetime(2021, 1, 1, 12, tzinfo=UTC) + timedelta(days=random.randrange(2200))
        chats += [chat(group.earlier, day), *(chat(m, day + timedelta(random.randrange(90))) for _, m in group.later)]
    lines = iter(subprocess.check_output([reader], input="\n".join(chats), text=True).splitlines())
    pairs = []
    for group in groups:
        earlier = content(group.earlier, next(lines))
        later = [(label, content(message, next(lines))) for label, message in group.later]
        pairs += [Pair(label, earlier, text) for label, text in later if earlier and text]
    return pairs


def epoch(pairs: list[Pair]) -> list[Pair]:
    varied = []
    for pair in pairs:
        name, stranger = random.sample(NAMES, 2)
        name = name if random.random() < NAMED_SHARE else OWNER
        earlier, later = (text.replace(OWNER, name) for text in (pair.earlier, pair.later))
        varied.append(Pair(pair.label, earlier, later))
        if name in earlier and name in later and pair.label != "b" and random.random() < 3 * STRANGER_SHARE:
            varied.append(Pair("b", earlier, pair.later.replace(OWNER, stranger)))
        if random.random() < UNRELATED_SHARE:
            varied.append(Pair("b", random.choice(pairs).earlier.replace(OWNER, name), later))
    return varied


def mean_states(encoder: nn.Module, rows: list[list[int]], firsts: list[int]) -> Tensor:
    mask = (tuning.padded(rows) > 0)[..., None]
    return (tuning.states(encoder, rows, firsts) * mask).sum(1) / mask.sum(1)


class Judge(nn.Module):  # type: ignore[misc]
    def __init__(self, model: Path) -> None:
        super().__init__()
        self.bert, self.lower = tuning.encoder(model, LAYERS), tuning.encoder(model, MATTER_LAYERS)
        self.lower.encoder.layer = self.bert.encoder.layer[:MATTER_LAYERS]
        self.matter = nn.Linear(self.bert.config.hidden_size, MATTER)
        self.verdict = nn.Linear(self.bert.config.hidden_size, len(LABELS))
        tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        tokenizer.no_padding()
        self.ids = cache(lambda text: tokenizer.encode(text, add_special_tokens=False).ids[:MAX_TOKENS])

    def matters(self, texts: list[str]) -> Tensor:
        rows = [[START, *self.ids(text), END] for text in texts]
        return normalize(self.matter(mean_states(self.lower, rows, [len(row) for row in rows])))

    def forward(self, pairs: list[Pair]) -> Tensor:
        rows = [[START, *self.ids(pair.earlier), END, *self.ids(pair.later), END] for pair in pairs]
        return self.verdict(mean_states(self.bert, rows, [len(self.ids(pair.earlier)) + 2 for pair in pairs]))

    def length(self, pair: Pair) -> int:
        return len(self.ids(pair.earlier)) + len(self.ids(pair.later)) + 3


def loss(model: Judge, batch: list[Pair]) -> Tensor:
    labels = torch.tensor([LABELS.index(pair.label) for pair in batch])
    total = cross_entropy(model(batch), labels)
    if same := list({pair.earlier: pair for pair in batch if pair.label != "b"}.values()):
        others = [pair.earlier for pair in batch if all(pair.earlier != own.earlier for own in same)]
        earlier = model.matters([pair.earlier for pair in same] + others)
        nearness = model.matters([pair.later for pair in same]) @ earlier.T
        total = total + 0.3 * cross_entropy(nearness / TEMPERATURE, torch.arange(len(same)))
    return total


def report(model: Judge, pairs: list[Pair]) -> None:
    """Print how the model does on held-out pairs."""
    chances = model(pairs).softmax(1)
    for label, bar in ((label, bar) for label in "ur" for bar in (0.5, 0.8, 0.9, 0.95)):
        found, wanted = chances[:, LABELS.index(label)] > bar, torch.tensor([p.label == label for p in pairs])
        print(f"{label} at {bar}: caught {found[wanted].float().mean():.3f}, false {found[~wanted].float().mean():.3f}")
    same = [pair for pair in pairs if pair.label != "b"]
    earlier = sorted({pair.earlier for pair in pairs})
    nearness = model.matters([pair.later for pair in same]) @ model.matters(earlier).T
    own = nearness[range(len(same)), [earlier.index(pair.earlier) for pair in same]]
    print(f"among the nearest 3 of {len(earlier)}: {((nearness > own[:, None]).sum(1) < 3).float().mean():.3f}")
    for bar in (0.3, 0.4, 0.5, 0.6):
        print(f"nearer than {bar}: {(own > bar).float().mean():.3f}, of all {(nearness > bar).float().mean():.3f}")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("model", type=Path, help="folder with e5-small-v2's config, tokenizer and weights")
    cli.add_argument("training", type=Path, help="the training folder")
    cli.add_argument("reader", type=Path, help="the read_chats example of nightjar-extract")
    cli.add_argument("out", type=Path, help="file to write the tuned weights to")
    cli.add_argument("--epochs", type=int, default=3)
    args = cli.parse_args()
    random.seed(0)
    torch.manual_seed(0)

    pairs = worded(marked.groups(args.training), args.reader) + [Pair(*p) for p in marked.memory_pairs(args.training)]
    model = Judge(args.model)
    train = [pair for pair in pairs if not tuning.is_held_out(pair.earlier)]
    steps = [batch for _ in range(args.epochs) for batch in tuning.batches(epoch(train), model.length)]
    tuning.fit(model, steps, lambda batch: loss(model, batch), RATE)
    tuning.save(model, args.out)
    with torch.inference_mode():
        report(model, [pair for pair in pairs if tuning.is_held_out(pair.earlier)])


if __name__ == "__main__":
    main()
