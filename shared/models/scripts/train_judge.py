"""Fine-tunes the judge, which says whether a later memory updates or repeats an earlier one."""

from functools import cache
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import DebertaV2ForSequenceClassification

import deberta
import pairs
import tuning
from pairs import Pair

# These are shared with src/judge.rs. The labels start from the published contradiction, entailment and neutral.
MAX_TOKENS, LABELS = 128, "urb"
RATE = 1.2e-4
# Without this the chances are nearly all 0 or 1, and no bar can tell a sure change from a likely one.
SMOOTHING = 0.03
# The lowest layers stay as they were published, which saves a quarter of the time, and need not be shipped.
FIXED_LAYERS = 3


class Judge(nn.Module):  # type: ignore[misc]
    def __init__(self, folder: Path) -> None:
        super().__init__()
        published = DebertaV2ForSequenceClassification.from_pretrained(folder, **tuning.NO_DROPOUT)
        self.deberta, self.pooler, self.classifier = published.deberta, published.pooler, published.classifier
        self.deberta.requires_grad_(False)
        self.deberta.encoder.layer[FIXED_LAYERS:].requires_grad_(True)
        tokenizer = tuning.tokenizer(folder, MAX_TOKENS)
        self.ids = cache(lambda pair: tokenizer.encode(pair.earlier, pair.later).ids)

    def forward(self, batch: list[Pair]) -> Tensor:
        return self.classifier(self.pooler(deberta.states(self.deberta, tuning.padded([*map(self.ids, batch)]))))


def loss(model: Judge, batch: list[Pair]) -> Tensor:
    labels = torch.tensor([LABELS.index(pair.label) for pair in batch])
    return cross_entropy(model(batch), labels, label_smoothing=SMOOTHING)


def report(model: Judge, held_out: list[Pair]) -> None:
    chances = model(held_out).softmax(1)
    for label, bar in ((label, bar) for label in "ur" for bar in (0.5, 0.8, 0.9, 0.95)):
        found, wanted = chances[:, LABELS.index(label)] > bar, torch.tensor([p.label == label for p in held_out])
        print(f"{label} at {bar}: caught {found[wanted].float().mean():.3f}, false {found[~wanted].float().mean():.3f}")


def main() -> None:
    cli = tuning.command_line(__doc__, epochs=3)
    cli.add_argument("--reader", type=Path, required=True, help="the read_chats example of nightjar-extract")
    args = cli.parse_args()

    train, held_out = pairs.load(args.training, args.reader)
    model = Judge(args.model)
    epochs = (tuning.batches(pairs.varied(train), lambda pair: len(model.ids(pair))) for _ in range(args.epochs))
    tuning.fit(model, [batch for epoch in epochs for batch in epoch], lambda batch: loss(model, batch), RATE)
    tuning.save(model, args.out)
    with torch.inference_mode():
        report(model, held_out)


if __name__ == "__main__":
    main()
