"""Trains the needs head, which turns a request's vector toward the memories that a good reply to it needs."""

import random
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

import marked
import tuning
from pairs import NAMES, OWNER

LAYERS, HIDDEN = 12, 512
RATE, DECAY, DROPOUT, NOISE, PEOPLE_A_STEP, HELD_OUT_ONE_IN = 2e-3, 0.1, 0.3, 0.8, 4, 8


@dataclass(frozen=True)
class Person:
    memories: Tensor
    """A vector for each wording of each memory: with no name, and with one."""
    requests: Tensor
    needs: Tensor
    sorts: str


def embedded(folder: Path, people: list[marked.Person]) -> list[Person]:
    """The publisher's vectors, which are those that the index holds."""
    encoder, tokenizer = tuning.encoder(folder, LAYERS), tuning.tokenizer(folder)

    def vectors(prefix: str, texts: list[str]) -> Tensor:
        rows = [tokenizer.encode(prefix + text).ids for text in texts]
        return normalize(
            (tuning.states(encoder, rows, [999] * len(rows)) * (tuning.padded(rows) > 0)[..., None]).sum(1)
        )

    def person(written: marked.Person) -> Person:
        names = "the user", random.choice(NAMES)
        worded = ([text.replace(OWNER, name) for text in written.memories] for name in names)
        needs = [[at in request.needs for at in range(len(written.memories))] for request in written.requests]
        return Person(
            torch.stack([vectors("passage: ", texts) for texts in worded]),
            vectors("query: ", [request.text for request in written.requests]),
            torch.tensor(needs).float(),
            "".join(request.sort for request in written.requests),
        )

    with torch.no_grad():
        return [*map(person, people)]


class Needs(nn.Module):  # type: ignore[misc]
    """The log-odds of a need are a direction's product with a memory's vector, plus a bias. A request gives both."""

    def __init__(self, people: list[Person]) -> None:
        super().__init__()
        requests = torch.cat([person.requests for person in people])
        memories = torch.cat([person.memories.flatten(0, 1) for person in people])
        # e5's vectors all lie close together, so each side is measured from its centre.
        self.request_centre, self.memory_centre = requests.mean(0), memories.mean(0)
        self.request_spread, self.memory_spread = requests.std(0).mean(), memories.std(0).mean()
        width = requests.shape[1]
        self.hidden, self.out = nn.Linear(width, HIDDEN), nn.Linear(HIDDEN, width + 1)
        self.likeness = nn.Parameter(torch.tensor(0.5))
        nn.init.zeros_(self.out.weight)

    def forward(self, person: Person) -> Tensor:
        def jittered(values: Tensor) -> Tensor:
            return values + NOISE * torch.randn_like(values) * self.training

        requests = jittered((person.requests - self.request_centre) / self.request_spread)
        memories = jittered((random.choice(person.memories) - self.memory_centre) / self.memory_spread)
        turn = self.out(nn.functional.dropout(self.hidden(requests).relu(), DROPOUT, self.training))
        return (turn[:, :-1] + self.likeness * requests) @ memories.T / memories.shape[1] ** 0.5 + turn[:, -1:] - 3

    def weights(self) -> dict[str, Tensor]:
        """The same, for raw vectors: `out(relu(hidden(request))) + direct(request)` is a direction and a bias."""
        width = len(self.memory_centre)
        scale = self.memory_spread * width**0.5
        to_raw = torch.eye(width + 1)
        to_raw[:-1] /= scale
        to_raw[-1, :-1] = -self.memory_centre / scale
        direct = to_raw[:, :-1] * self.likeness / self.request_spread
        hidden = self.hidden.weight / self.request_spread
        bias = to_raw @ self.out.bias - direct @ self.request_centre
        bias[-1] -= 3
        return {
            "hidden.weight": hidden,
            "hidden.bias": self.hidden.bias - hidden @ self.request_centre,
            "out.weight": to_raw @ self.out.weight,
            "out.bias": bias,
            "direct.weight": direct.contiguous(),
            "direct.bias": torch.zeros(width + 1),
        }


def loss(model: Needs, person: Person) -> Tensor:
    """One term calibrates each pair, and the other ranks a request's memories."""
    odds = model(person)
    ranked = -(odds.log_softmax(1) * normalize(person.needs, p=1)).sum(1).mean()
    return binary_cross_entropy_with_logits(odds, person.needs) * len(odds.T) / 2 + ranked


def report(model: Needs, people: list[Person]) -> None:
    places: dict[str, list[int]] = {"d": [], "i": []}
    for person in people:
        for sort, odds, needs in zip(person.sorts, model(person), person.needs, strict=True):
            if sort in places and needs.any():
                places[sort].append(int((odds > odds[needs > 0].max()).sum()))
    for sort, found in places.items():
        print(sort, *(f"among the first {n}: {sum(place < n for place in found) / len(found):.3f}" for n in (1, 3, 5)))


def trained(people: list[Person], epochs: int) -> Needs:
    model, steps = Needs(people), epochs * len(people) // PEOPLE_A_STEP
    optimizer = torch.optim.AdamW(model.parameters(), RATE, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, total_steps=steps)
    for _ in range(steps):
        torch.stack([loss(model, person) for person in random.sample(people, PEOPLE_A_STEP)]).mean().backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    model.eval()
    return model


def main() -> None:
    cli = tuning.command_line(__doc__, epochs=20)
    args = cli.parse_args()

    people = embedded(args.model, marked.people(args.training))
    model = trained([person for at, person in enumerate(people) if at % HELD_OUT_ONE_IN], args.epochs)
    with torch.inference_mode():
        save_file(model.weights(), args.out)
        report(model, people[::HELD_OUT_ONE_IN])


if __name__ == "__main__":
    main()
