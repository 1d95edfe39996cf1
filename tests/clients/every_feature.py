"""Gives one user something of every kind that Nightjar stores.

Usage: every_feature.py USER NAME WORD

NAME is what they are called in their chats, and WORD is in a text of each kind. They share memories with the group
`club`. It works on any release: a feature that the server lacks is left out. So is pruning, which spares
new memories: make the one about the zoo older, and prune below 0.02.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE_SECONDS = 240


class Api:
    def __init__(self, url: str, key: str) -> None:
        self.url, self.key = url, key

    def send(self, method: str, path: str, body: object = None, headers: dict[str, str] | None = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, {"Authorization": f"Bearer {self.key}", **(headers or {})})
        request.method = method
        with build_opener(ProxyHandler({})).open(request) as reply:
            return bytes(reply.read())

    def call(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        return dict(json.loads(self.send(method, path, body) or "{}"))

    def items(self, path: str) -> list[dict[str, Any]]:
        return list(self.call("GET", path)["items"])

    def has(self, route: str) -> bool:
        return route in self.call("GET", "/openapi.json")["paths"]

    def settle(self) -> None:
        """Waits until the tenant has no job left to run."""
        states = ["blocked", "waiting", "running", "retrying", "snoozed"]

        def is_idle() -> bool:
            queues = [queue for queue in self.items("/v1/queues") if queue["name"] != "webhook"]
            return not any(queue[state] for queue in queues for state in states)

        wait_until("the jobs are done", is_idle)


def wait_until(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting until {what}")
        time.sleep(0.2)


def chat(name: str, lines: list[tuple[str, str]]) -> dict[str, object]:
    """Each line is a date and what the person said then. The assistant answers each."""
    messages: list[dict[str, str]] = []
    for minute, (date, text) in enumerate(lines):
        at = f"{date}T12:{minute:02}:00Z"
        messages.append({"id": f"u{minute}", "role": "user", "name": name, "timestamp": at, "content": text})
        messages.append({"id": f"a{minute}", "role": "assistant", "timestamp": at, "content": "Tell me more about it."})
    return {"messages": messages}


def talk(api: Api, user: str, name: str, word: str) -> None:
    life = [
        ("2024-01-08", f"I live in Berlin. I work as a nurse. My dog is called {word}."),
        ("2024-01-08", "I'm allergic to peanuts. Please keep your answers short from now on."),
        ("2024-01-08", f"I decided to paint the {word} mural. I need to buy brushes tomorrow."),
        ("2024-01-08", "I eat meat and fish. My sister Ana lives in Oslo."),
        ("2024-02-05", "I don't eat meat anymore."),
        ("2024-02-05", "I am allergic to peanuts."),
        ("2024-03-04", "I moved to Lisbon last week."),
        (
            "2024-03-04",
            f'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\\slash and\na new line: {word}.',
        ),
        ("2024-03-04", "I play the oboe."),
    ]
    posts = f"/v1/users/{user}/transcripts"
    api.send("POST", f"{posts}?conversation=life&timezone=Europe/Berlin", chat(name, life), {"Idempotency-Key": word})
    api.settle()
    life[-1] = ("2024-03-04", "I play the cello.")
    api.call("POST", f"{posts}?conversation=life", chat(name, life))
    private = [("2024-03-05", f"I collect {word} stamps."), ("2024-03-05", "I own a kayak.")]
    api.call("POST", f"{posts}?conversation={word}&agent=coach", chat(name, private))
    for greeting in ["Hello!", "Hello again!"]:
        api.call("POST", posts, {"messages": [{"role": "user", "content": greeting}]})
    if api.has("/v1/users/{user}/forget"):
        regret = [("2024-03-06", "I smoke cigars."), ("2024-03-06", "Please forget that I smoke cigars.")]
        api.call("POST", f"{posts}?conversation=regret", chat(name, regret))
    if api.has("/v3/memories/add/"):
        said = [{"role": "user", "content": f"I love {word} tea."}]
        api.call("POST", "/v3/memories/add/", {"user_id": user, "messages": said, "metadata": {"topic": word}})
    api.settle()


def curate(api: Api, user: str, word: str) -> None:
    memories = f"/v1/users/{user}/memories"

    def path_of(words: str) -> str:
        return next(f"{memories}/{memory['id']}" for memory in api.items(memories) if words in memory["content"])

    note = {"content": f"I bake {word} bread.", "tags": [word], "metadata": {word: 0.1}, "pinned": True}
    for memory in [
        note,
        {"content": f"I grow {word} cacti."},
        {"content": f"The {word} manual says to descale monthly.", "kind": "passage", "source": f"{word}.txt"},
        {"content": "I visited the zoo.", "importance": 0.01, "said_at": "2020-01-01T00:00:00Z"},
    ]:
        api.call("POST", memories, memory)
    api.settle()
    api.call("PATCH", path_of("nurse"), {"content": f"I work as a midwife at {word} Clinic."})
    api.call("DELETE", path_of("kayak"))
    api.call("PUT", path_of("stamps") + "/shares/agents/tutor?agent=coach")
    for shared in ["bread", "cacti", "dog"]:
        api.call("PUT", path_of(shared) + "/shares/groups/club")
    api.settle()
    api.call("PATCH", path_of("bread"), {"content": f"I bake {word} cakes."})
    api.call("DELETE", path_of("cacti") + "/shares/groups/club")
    api.settle()


def narrate(api: Api, user: str, word: str) -> None:
    own = f"/v1/users/{user}"
    api.call("PATCH", f"{own}/profile", {"length": "detailed", "interests": [word]})
    api.call("POST", f"{own}/procedures", {"trigger": f"when I say {word}", "action": "answer in verse"})
    api.call("PUT", f"{own}/blocks/notes", {"value": f"Ask about {word}."})
    api.call("PUT", "/v1/agents/coach/blocks/notes", {"value": "Be kind."})
    if api.has("/v1/users/{user}/reminders"):
        api.call("POST", f"{own}/reminders", {"text": f"Walk {word}.", "at": "2999-01-01T09:00"})
    api.call("POST", f"{own}/episodes", {"conversation": "life"})
    api.call("POST", f"{own}/conversations/life/compaction", {"window_tokens": 200})
    for period in ["day", "week"]:
        api.call("POST", f"{own}/summaries", {"period": period, "date": "2024-01-08"})
    api.settle()


def fill(api: Api, user: str, name: str, word: str) -> None:
    talk(api, user, name, word)
    api.call("POST", f"/v1/users/{user}/reprocess")
    api.settle()
    curate(api, user, word)
    narrate(api, user, word)


if __name__ == "__main__":
    fill(Api(os.environ["NIGHTJAR_URL"], os.environ["NIGHTJAR_KEY"]), *sys.argv[1:])
