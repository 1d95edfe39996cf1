"""Reads the training data of the tuned models, whose format is described in ../training/README.md."""

import gzip
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

# The orders are shared with src/selector.
KINDS, ESSENTIALS = "fepli", ("", "h", "o", "w", "k")
ANSWER = "?"
SPAN = re.compile(r"<([fepli])([123])([howk]?)(?: @([^<>]+))?>(.+?)</>")
ASSISTANT = "X"


@dataclass(frozen=True)
class Span:
    """Characters of a message that are worth keeping."""

    start: int
    end: int
    kind: int
    importance: int
    essential: int
    leans_on: str | None
    """The earlier words that it points back to, or ANSWER if it needs the question before it."""


@dataclass(frozen=True)
class Message:
    speaker: str
    text: str
    spans: tuple[Span, ...] | None
    """None if the message has no labels, and only comes before one that has."""


type Chat = list[Message]


@dataclass(frozen=True)
class Group:
    """An earlier message, and later ones that each update it (u), repeat it (r) or stand beside it (b)."""

    earlier: Message
    later: list[tuple[str, Message]]


@dataclass(frozen=True)
class Request:
    sort: str
    """A direct question (d), an implied need (i), or one that needs nothing personal (n)."""
    needs: set[int]
    text: str


@dataclass(frozen=True)
class Person:
    memories: list[str]
    requests: list[Request]


def unmarked(speaker: str, marked: str) -> Message:
    text, spans, done = "", [], 0
    marked = marked.replace("\\n", "\n")
    for found in SPAN.finditer(marked):
        kind, importance, essential, leans_on, words = found.groups()
        text += marked[done : found.start()]
        end = len(text) + len(words)
        spans.append(Span(len(text), end, KINDS.index(kind), int(importance), ESSENTIALS.index(essential), leans_on))
        text, done = text + words, found.end()
    return Message(speaker, text + marked[done:], None if speaker == ASSISTANT else tuple(spans))


def paragraphs(folder: Path) -> Iterator[list[str]]:
    for path in sorted(folder.glob("*.txt")):
        yield from (block.strip().splitlines() for block in path.read_text().split("\n\n") if block.strip())


def written_chats(training: Path) -> list[Chat]:
    return [[unmarked(*line.split(": ", 1)) for line in lines] for lines in paragraphs(training / "chats")]


def groups(training: Path) -> list[Group]:
    def group(lines: list[str]) -> Group:
        (_, earlier), *later = ((line[0], unmarked("A", line[2:])) for line in lines)
        return Group(earlier, later)

    return [group(lines) for lines in paragraphs(training / "pairs")]


def memory_pairs(training: Path) -> list[tuple[str, str, str]]:
    """The label, the earlier and the later of pairs that are already worded as memories."""
    lines = (line for path in sorted(training.glob("memories/*.tsv")) for line in path.read_text().splitlines())
    return [(label, earlier, later) for label, earlier, later in (line.split("\t") for line in lines)]


def people(training: Path) -> list[Person]:
    def request(sort: str, numbers: str, text: str) -> Request:
        return Request(sort, {int(number) - 1 for number in numbers.split(",") if number != "-"}, text)

    def person(lines: list[str]) -> Person:
        memories = [line.split(" ", 1)[1] for line in lines if line[0].isdigit()]
        return Person(memories, [request(*line.split(" ", 2)) for line in lines if not line[0].isdigit()])

    return [person(lines) for lines in paragraphs(training / "needs")]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def public_chats(training: Path, public: Path) -> list[Chat]:
    """The public chats, whose labels are kept apart from their text and are found by its digest."""
    rows = map(json.loads, (training / "public.jsonl").read_text().splitlines())
    labels = {row["text"]: tuple(Span(*span) for span in row["spans"]) for row in rows}
    chats = []
    for path in sorted(public.glob("*.jsonl.gz")):
        for line in gzip.decompress(path.read_bytes()).splitlines():
            chat = [public_message(message) for message in json.loads(line)["messages"]]
            # A label serves once, so that a greeting is not learned from every chat that has it.
            chats.append(
                [m if m.speaker == ASSISTANT else replace(m, spans=labels.pop(digest(m.text), None)) for m in chat]
            )
    return chats


def public_message(message: dict[str, str]) -> Message:
    return Message(message.get("name", "A") if message["role"] == "user" else ASSISTANT, message["content"], None)
