"""The pairs of memories that the judge learns from."""

import json
import random
import re
import subprocess
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import marked
import tuning
from marked import Message

# This is shared with src/judge.rs.
OWNER = "User"
BOTH = "b"
# The share of pairs that are put in another person's name, and that get a copy about two people or two matters.
NAMED_SHARE, STRANGER_SHARE, UNRELATED_SHARE = 0.25, 0.08, 0.02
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


def load(training: Path, reader: Path) -> tuple[list[Pair], list[Pair]]:
    """The pairs to train on, and those that are held out."""
    pairs = worded(marked.groups(training), reader) + [Pair(*pair) for pair in marked.memory_pairs(training)]
    held_out = [pair for pair in pairs if tuning.is_held_out(pair.earlier)]
    return [pair for pair in pairs if not tuning.is_held_out(pair.earlier)], held_out


def varied(pairs: list[Pair]) -> list[Pair]:
    found = []
    for pair in pairs:
        name, stranger = random.sample(NAMES, 2)
        name = name if random.random() < NAMED_SHARE else OWNER
        earlier, later = (text.replace(OWNER, name) for text in (pair.earlier, pair.later))
        found.append(Pair(pair.label, earlier, later))
        if name in earlier and name in later and pair.label != BOTH and random.random() < STRANGER_SHARE:
            found.append(Pair(BOTH, earlier, pair.later.replace(OWNER, stranger)))
        if random.random() < UNRELATED_SHARE:
            found.append(Pair(BOTH, random.choice(pairs).earlier.replace(OWNER, name), later))
    return found
