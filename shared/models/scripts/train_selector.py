"""Fine-tunes the selector, which marks the spans of a message that are worth keeping."""

import random
import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

import marked
import tuning
from marked import ANSWER, ASSISTANT, Chat, Message, Span
from tuning import END, START, padded

# These are shared with src/selector.
LAYERS, POINTER = 6, 32
NEAR, FAR, MAX_TOKENS = 20, 96, 160
LINE_BREAK, BY_SPEAKER, BY_OTHER, BY_ASSISTANT = 1086, 2033, 2767, 3353
OUTPUTS = {"keep": 1, "tag": 3, "kind": 5, "importance": 1, "essential": 5, "lean": 3, "query": POINTER, "key": POINTER}
OUTSIDE, FIRST, INSIDE = range(3)
ALONE, REFERS, ANSWERS = range(3)

RATE, IGNORED = 2.5e-4, -100
SENTENCE_END = re.compile(r"(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\bSt)[.!?]+\s+|\n+")
# How often an example is changed, so that the model leans on nothing that a real chat may lack.
UNPUNCTUATED_SHARE, FAR_SHARE, SPLIT_SHARE, MASKED_SHARE, UNKNOWN = 0.12, 0.05, 0.05, 0.02, 100
PAIR_SHARE, RUNS, PLAIN_CHARACTERS = 0.35, 2500, 60
AND_SHARE, REPLY_SHARE, REPLY_CHARACTERS, BARE_WORDS = 0.3, 0.5, 45, 5
STOPS = {999, 1010, 1012}

type Token = tuple[int, int, int]
"""Its id, its message's place in the chat, and the character at which it starts."""


@dataclass(frozen=True)
class Example:
    chat: Chat
    at: int
    tokens: list[Token]
    context: int
    """How many of the tokens come before the text that is being read."""


class Reader:
    """Lays a message out as src/selector/row.rs does."""

    def __init__(self, model: Path) -> None:
        tokenizer = tuning.tokenizer(model)
        self.encode = cache(lambda text: tokenizer.encode(text, add_special_tokens=False))

    def tokens(self, chat: Chat, at: int) -> list[Token]:
        found: list[Token] = []
        text, done = chat[at].text, 0
        encoded = self.encode(text)
        for token, (start, end) in zip(encoded.ids, encoded.offsets, strict=True):
            found += [(LINE_BREAK, -1, 0)] * (bool(found) and "\n" in text[done:start]) + [(token, at, start)]
            done = end
        return found

    def context(self, chat: Chat, at: int, room: int) -> list[Token]:
        """The ends of the turns before. The nearest may take all of a near context, and half of a far one."""
        found: list[Token] = []
        for before in reversed(range(at)):
            if (left := min(room - len(found) - 1, FAR // 2)) <= 0:
                break
            speaker = chat[before].speaker
            by = BY_ASSISTANT if speaker == ASSISTANT else BY_SPEAKER if speaker == chat[at].speaker else BY_OTHER
            found = [(by, -1, 0), *self.tokens(chat, before)[-left:], *found]
        return found

    def example(self, chat: Chat, at: int, room: int = NEAR, *, varied: bool = False) -> Example:
        context, text = self.context(chat, at, room), self.tokens(chat, at)
        stops = [i + 1 for i, token in enumerate(text[:-1]) if token[0] == LINE_BREAK or token[0] in STOPS - {1010}]
        if varied and stops and random.random() < (0.5 if len(text) > MAX_TOKENS else SPLIT_SHARE):
            # A later part of a long message is read after that message's opening.
            cut = random.choice(stops)
            context, text = [(BY_SPEAKER, -1, 0), *text[: min(cut, NEAR - 1)]], text[cut:]
        if varied and random.random() < UNPUNCTUATED_SHARE:
            text = [token for token in text if token[0] not in STOPS] or text
        elif varied and text[-1][0] not in STOPS and random.random() < UNPUNCTUATED_SHARE:
            text = [*text, (max(STOPS), -1, 0)]
        if varied:
            text = [(UNKNOWN, *token[1:]) if random.random() < MASKED_SHARE else token for token in text]
        tokens = [(START, -1, 0), *context, (END, -1, 0), *text[:MAX_TOKENS], (END, -1, 0)]
        return Example(chat, at, tokens, len(context) + 2)


class Selector(nn.Module):  # type: ignore[misc]
    def __init__(self, model: Path) -> None:
        super().__init__()
        self.bert = tuning.encoder(model, LAYERS)
        self.head = nn.Linear(self.bert.config.hidden_size, sum(OUTPUTS.values()))

    def forward(self, batch: list[Example]) -> dict[str, Tensor]:
        rows = [[token for token, _, _ in example.tokens] for example in batch]
        values = self.head(tuning.states(self.bert, rows, [example.context for example in batch]))
        return dict(zip(OUTPUTS, values.split(list(OUTPUTS.values()), -1), strict=True))


def places(example: Example, at: int, start: int, end: int) -> list[int]:
    return [i for i, (_, message, char) in enumerate(example.tokens) if message == at and start <= char < end]


def marked_places(example: Example) -> list[tuple[Span, list[int]]]:
    spans = example.chat[example.at].spans or ()
    found = ((span, places(example, example.at, span.start, span.end)) for span in spans)
    return [(span, tokens) for span, tokens in found if tokens and tokens[0] >= example.context]


def tags(example: Example) -> tuple[list[int], list[int]]:
    """Whether each token is kept, and its place in a span. Places are taught only in sentences that have a span."""
    text = example.chat[example.at].text
    keep, tag = [IGNORED] * len(example.tokens), [IGNORED] * len(example.tokens)
    keep[example.context : -1] = [0] * (len(keep) - example.context - 1)
    cuts = [0, *(found.end() for found in SENTENCE_END.finditer(text)), len(text)]
    spans = marked_places(example)
    for span, _ in spans:
        sentence = max(cut for cut in cuts if cut <= span.start), min(cut for cut in cuts if cut >= span.end)
        for i in places(example, example.at, *sentence):
            tag[i] = OUTSIDE if i >= example.context else IGNORED
    for _, tokens in spans:
        for i in tokens:
            keep[i], tag[i] = 1, INSIDE if i > tokens[0] else FIRST
    return keep, tag


def antecedent(example: Example, span: Span) -> list[int]:
    """The tokens of the words that a span points back to. The row's first token stands for none in sight."""
    for at in reversed(range(max(example.at - 2, 0), example.at + 1)):
        text = example.chat[at].text[: span.start if at == example.at else None].lower()
        if span.leans_on and (start := text.rfind(span.leans_on.lower())) >= 0:
            return places(example, at, start, start + len(span.leans_on)) or [0]
    return [0]


def lean(span: Span) -> int:
    return ALONE if span.leans_on is None else ANSWERS if span.leans_on == ANSWER else REFERS


def pointer(outputs: dict[str, Tensor], row: int, tokens: list[int]) -> Tensor:
    """The log-probability of each token before a span being what the span points to."""
    return (outputs["key"][row, : tokens[0]] @ outputs["query"][row, tokens].mean(0) / POINTER**0.5).log_softmax(0)


def loss(model: Selector, batch: list[Example]) -> Tensor:
    outputs = model(batch)
    keep, tag = (padded(labels, IGNORED) for labels in zip(*map(tags, batch), strict=True))
    # Each message counts about the same, however long it is.
    weights = (keep >= 0) / (keep >= 0).sum(1, keepdim=True).sqrt()
    total = binary_cross_entropy_with_logits(outputs["keep"][..., 0], (keep > 0).float(), weights, reduction="sum")
    total = total / weights.sum()
    spans = [(row, span, tokens) for row, example in enumerate(batch) for span, tokens in marked_places(example)]
    if not spans:
        return total

    def mean(name: str) -> Tensor:
        return torch.stack([outputs[name][row, tokens].mean(0) for row, _, tokens in spans])

    kinds, importances, essentials = zip(*((s.kind, s.importance, s.essential) for _, s, _ in spans), strict=True)
    # A far context is given mostly to spans that lean on it, so it must not teach whether they do.
    leans = [lean(span) if batch[row].context <= NEAR + 2 else IGNORED for row, span, _ in spans]
    pointed = [
        -pointer(outputs, row, tokens)[antecedent(batch[row], span)].logsumexp(0)
        for row, span, tokens in spans
        if lean(span) == REFERS
    ]
    return (
        2 * total
        + cross_entropy(outputs["tag"].flatten(0, 1), tag.flatten())
        + 0.25 * cross_entropy(mean("kind"), torch.tensor(kinds))
        + 0.25 * smooth_l1_loss(mean("importance")[:, 0] + 2, torch.tensor(importances).float())
        + 0.25 * cross_entropy(mean("essential"), torch.tensor(essentials))
        + (cross_entropy(mean("lean"), torch.tensor(leans), reduction="sum") + sum(pointed)) / len(spans)
    )


def as_chat(earlier: Message, later: Message) -> Chat:
    """One message of a pair alone, or the later straight after the earlier."""
    return random.choice([[earlier], [later], [later], [replace(earlier, spans=None), later]])


def joined(messages: list[Message]) -> Message:
    """Several messages as the sentences or clauses of one."""
    text = ""
    spans: list[Span] = []
    for message in messages:
        if text.endswith(". ") and message.text.startswith(("I ", "my ", "i ")) and random.random() < AND_SHARE:
            text = text[:-2] + " and "
        spans += [replace(span, start=len(text) + span.start, end=len(text) + span.end) for span in message.spans or ()]
        text += message.text + (" " if message.text[-1] in ".!?" else ". ")
    return Message(messages[0].speaker, text.rstrip(), tuple(spans))


def runs(chats: list[Chat], messages: list[Message]) -> list[Chat]:
    """Plain statements in a row, and after turns that have nothing to do with them, which are no pasted text."""

    def is_plain(message: Message) -> bool:
        spans = message.spans or ()
        return len(spans) == 1 and not spans[0].leans_on and len(message.text) < spans[0].end - spans[0].start + 3

    plain = [message for message in messages if is_plain(message) and len(message.text) < PLAIN_CHARACTERS]
    # The shortest are the rarest, and the likeliest to be taken for a line of an exercise.
    plain += [message for message in plain if len(message.text.split()) <= BARE_WORDS] * 3
    remarks = [replace(chat[0], spans=None) for chat in chats if len(chat[0].text) < PLAIN_CHARACTERS]
    replies = [m for chat in chats for m in chat[1:] if m.speaker == ASSISTANT and len(m.text) < REPLY_CHARACTERS]
    found = []
    for _ in range(RUNS):
        before = random.sample(random.choice([plain, remarks]), random.choice([0, 0, 1, 2, 3]))
        if before and random.random() < REPLY_SHARE:
            before = [replace(joined(before), speaker="A"), random.choice(replies)]
        said = joined(random.sample(plain, random.choice([1, 1, 2, 3, 4] if before else [1, 2, 3, 4, 6])))
        found.append([*(replace(message, spans=None) for message in before), replace(said, speaker="A")])
    return found


def epoch(reader: Reader, chats: list[Chat]) -> list[Example]:
    examples = []
    for chat in chats:
        for at, message in enumerate(chat):
            if message.spans is None or not reader.tokens(chat, at):
                continue
            near = reader.example(chat, at, varied=True)
            is_cut_off = any(lean(s) == REFERS and antecedent(near, s) == [0] for s in message.spans)
            examples.append(near)
            if at > 0 and random.random() < (1 if is_cut_off else FAR_SHARE * bool(message.spans)):
                examples.append(reader.example(chat, at, FAR))
    return examples


def report(model: Selector, reader: Reader, chats: list[Chat]) -> None:
    """Print how the model does on held-out chats."""
    counts: dict[str, list[bool]] = {}
    labelled = [(chat, at) for chat in chats for at, message in enumerate(chat) if message.spans is not None]
    for chat, at in labelled:
        example = reader.example(chat, at)
        outputs = model([example])
        keep, spans = outputs["keep"][0, :, 0].sigmoid(), marked_places(example)
        if not spans:
            counts.setdefault("empty messages left", []).append(bool((keep[example.context : -1] > 0.5).sum() < 3))
        for span, tokens in spans:
            guess = {name: values[0, tokens].mean(0) for name, values in outputs.items()}
            right = {
                "spans found": keep[tokens].mean() > 0.5,
                "kinds": guess["kind"].argmax() == span.kind,
                "essential": guess["essential"].argmax() == span.essential,
                f"lean {lean(span)}": guess["lean"].argmax() == lean(span),
            }
            if lean(span) == REFERS:
                far = reader.example(chat, at, FAR)
                aim = pointer(model([far]), 0, places(far, at, span.start, span.end))
                right["antecedents"] = int(aim.argmax()) in antecedent(far, span)
            for name, holds in right.items():
                counts.setdefault(name, []).append(bool(holds))
    print(*(f"{name}: {sum(found)} of {len(found)}" for name, found in sorted(counts.items())), sep="\n")


def main() -> None:
    cli = tuning.command_line(__doc__, epochs=4)
    cli.add_argument("--public", type=Path, help="folder with the public chats")
    args = cli.parse_args()

    chats = marked.written_chats(args.training) + (
        marked.public_chats(args.training, args.public) if args.public else []
    )
    held_out = [chat for chat in chats if tuning.is_held_out(chat[-1].text)]
    chats = [chat for chat in chats if not tuning.is_held_out(chat[-1].text)]
    changes = [[group.earlier, later] for group in marked.groups(args.training) for _, later in group.later]
    said = [message for chat in chats + changes for message in chat]
    reader, model = Reader(args.model), Selector(args.model)
    steps = []
    for _ in range(args.epochs):
        # Every message of a pair has a span, so all of them at once would teach that a lone message always has one.
        lone = [as_chat(*pair) for pair in changes if random.random() < PAIR_SHARE]
        steps += tuning.batches(epoch(reader, chats + lone + runs(chats, said)), lambda example: len(example.tokens))
    tuning.fit(model, steps, lambda batch: loss(model, batch), RATE)
    tuning.save(model, args.out)
    with torch.inference_mode():
        report(model, reader, held_out)


if __name__ == "__main__":
    main()
