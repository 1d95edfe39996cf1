"""Fine-tunes the judge's first step, which says what a memory is about, so that only near memories are compared."""

from functools import cache
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

import pairs
import tuning
from pairs import BOTH, Pair

# These are shared with src/judge.rs.
LAYERS, MATTER, MAX_TOKENS = 4, 64, 64
RATE, TEMPERATURE = 2e-4, 0.07


class Matters(nn.Module):  # type: ignore[misc]
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.bert = tuning.encoder(folder, LAYERS)
        self.head = nn.Linear(self.bert.config.hidden_size, MATTER)
        tokenizer = tuning.tokenizer(folder, MAX_TOKENS)
        self.ids = cache(lambda text: tokenizer.encode(text).ids)

    def forward(self, texts: list[str]) -> Tensor:
        rows = [*map(self.ids, texts)]
        mask = (tuning.padded(rows) > 0)[..., None]
        states = tuning.states(self.bert, rows, [*map(len, rows)])
        return normalize(self.head((states * mask).sum(1) / mask.sum(1)))


def loss(model: Matters, batch: list[Pair]) -> Tensor:
    """Each memory must find the one that it updates or repeats among all those of its batch."""
    batch = list({pair.earlier: pair for pair in batch}.values())
    nearness = model([pair.later for pair in batch]) @ model([pair.earlier for pair in batch]).T / TEMPERATURE
    own = torch.arange(len(batch))
    return (cross_entropy(nearness, own) + cross_entropy(nearness.T, own)) / 2


def report(model: Matters, held_out: list[Pair]) -> None:
    same = [pair for pair in held_out if pair.label != BOTH]
    earlier = sorted({pair.earlier for pair in held_out})
    nearness = model([pair.later for pair in same]) @ model(earlier).T
    own = nearness[range(len(same)), [earlier.index(pair.earlier) for pair in same]]
    print(f"among the nearest 3 of {len(earlier)}: {((nearness > own[:, None]).sum(1) < 3).float().mean():.3f}")
    for bar in (0.3, 0.4, 0.5, 0.6):
        print(f"nearer than {bar}: {(own > bar).float().mean():.3f}, of all {(nearness > bar).float().mean():.3f}")


def main() -> None:
    cli = tuning.command_line(__doc__, epochs=2)
    cli.add_argument("--reader", type=Path, required=True, help="the read_chats example of nightjar-extract")
    args = cli.parse_args()

    train, held_out = pairs.load(args.training, args.reader)
    model = Matters(args.model)
    steps = []
    for _ in range(args.epochs):
        same = [pair for pair in pairs.varied(train) if pair.label != BOTH]
        steps += tuning.batches(same, lambda pair: max(len(model.ids(pair.earlier)), len(model.ids(pair.later))))
    tuning.fit(model, steps, lambda batch: loss(model, batch), RATE)
    tuning.save(model, args.out)
    with torch.inference_mode():
        report(model, held_out)


if __name__ == "__main__":
    main()
