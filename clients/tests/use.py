"""Uses the Python package as an app would. The server has an LLM that always says two things."""

import asyncio
import json
from collections.abc import Callable
from typing import assert_type

from nightjar_client import AsyncNightjar, Nightjar, NightjarError, models

USER = "maya/ü ?#%"
SAID = ["One\u2028line.", "Two\nlines, 🐝."]


def refusal(call: Callable[[], object]) -> Exception:
    try:
        call()
    except (NightjarError, ValueError) as error:
        return error
    raise AssertionError("the call was not refused")


def remembers(nightjar: Nightjar) -> None:
    chat = {"conversation": "a/b", "messages": [{"role": "user", "content": "I keep bees on the roof."}]}
    posted = nightjar.post_transcript(USER, chat, append=True, wait=120, idempotency_key="first")
    assert posted["status"] == "done"
    assert nightjar.post_transcript(USER, chat, append=True, idempotency_key="first")["id"] == posted["id"]
    nightjar.post_transcript(USER, b"role,text\nuser,My sister lives in Oslo.\n", agent="tutor", wait=120)

    found = nightjar.search(USER, {"query": "bees", "types": ["memory"]})
    assert "bees" in assert_type(found, models.SearchReply)["items"][0]["content"]
    conversations = nightjar.paginate(nightjar.list_conversations, USER, limit=1)
    assert [conversation["agents"] for conversation in conversations] == [["tutor"], []]

    export = nightjar.export_user(USER)
    assert "end" in json.loads(export.splitlines()[-1])
    assert nightjar.import_user("twin", export)["rows"]["messages"] == 2
    assert nightjar.delete_conversation(USER, "a/b") is None
    assert len(nightjar.list_messages(USER)["items"]) == 1


def refuses(nightjar: Nightjar) -> None:
    error = refusal(lambda: nightjar.list_memories(USER, limit=0))
    assert isinstance(error, NightjarError) and error.status == 422 and "`limit` is 0" in str(error)
    assert isinstance(refusal(lambda: nightjar.delete_conversation(USER, "..")), ValueError)
    # The type checker refuses these too, or else it would call the comments unused.
    assert "qeury" in str(refusal(lambda: nightjar.search(USER, {"qeury": "bees"})))  # type: ignore[typeddict-item]
    assert "status" in str(refusal(lambda: nightjar.list_memories(USER, status="odd")))  # type: ignore[arg-type]


def chats(nightjar: Nightjar) -> None:
    nightjar.put_agent("sage", {"instructions": "You are Sage."})
    turn = nightjar.chat(USER, {"agent": "sage", "message": "Hello."})
    events = list(nightjar.stream_turn_events(USER, turn["id"]))
    assert [event["text"] for event in events if event["type"] == "message"] == SAID
    assert [event["type"] for event in nightjar.stream_turn_events(USER, turn["id"], last_event_id=2)] == ["end"]
    assert isinstance(refusal(lambda: list(nightjar.stream_turn_events("nobody", turn["id"]))), NightjarError)


async def works_with_asyncio() -> None:
    async with AsyncNightjar() as nightjar:
        turn = assert_type(await nightjar.chat("ana", {"agent": "sage", "message": "Hello."}), models.AgentTurn)
        events = nightjar.stream_turn_events("ana", turn["id"])
        assert [event["text"] async for event in events if event["type"] == "message"] == SAID
        assert [user["id"] async for user in nightjar.paginate(nightjar.list_users, limit=2)] == [USER, "twin", "ana"]


with Nightjar() as client:
    remembers(client)
    refuses(client)
    chats(client)
asyncio.run(works_with_asyncio())
