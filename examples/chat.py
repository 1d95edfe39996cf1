"""One turn of a chat that remembers: fetch the context, reply, and post the exchange.

Usage: NIGHTJAR_KEY=... python3 examples/chat.py maya monday "I keep bees on the roof."
"""

import json
import os
import sys
import uuid
from typing import Any
from urllib.parse import quote
from urllib.request import Request, urlopen

URL = os.environ.get("NIGHTJAR_URL", "http://127.0.0.1:7470")
KEY = os.environ["NIGHTJAR_KEY"]


def post(user: str, path: str, body: object, headers: dict[str, str] | None = None) -> dict[str, Any]:
    address = f"{URL}/v1/users/{quote(user, safe='')}/{path}"
    request = Request(address, json.dumps(body).encode(), {"Authorization": f"Bearer {KEY}", **(headers or {})})
    with urlopen(request) as reply:
        return dict(json.load(reply))


def generate(context: str, message: str) -> str:
    """Call your model here, with the context in its system prompt."""
    return f"You said: {message}\nWhat I know so far:\n{context}"


def turn(user: str, conversation: str, message: str) -> str:
    wanted = {"query": message, "conversation": conversation, "max_tokens": 1000, "format": "text"}
    reply = generate(post(user, "context", wanted)["text"], message)

    messages = [{"role": "user", "content": message}, {"role": "assistant", "content": reply}]
    # Send a retry with the same key, and nothing is stored twice.
    once = {"Idempotency-Key": str(uuid.uuid4())}
    post(user, "transcripts?append=true", {"conversation": conversation, "messages": messages}, once)
    return reply


if __name__ == "__main__":
    print(turn(*sys.argv[1:]))
