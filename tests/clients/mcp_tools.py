"""Uses every MCP tool through the official client.

Arguments: the transport (http or stdio), the client's mode, a viewer's key, and ids of another user's records.
"""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import quote

import httpx2
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import TextContent

TRANSPORT, MODE, VIEWER_KEY, *FOREIGN_IDS = sys.argv[1:]
URL, KEY, USER = os.environ["NIGHTJAR_URL"], os.environ["NIGHTJAR_KEY"], "maya/é"
SEARCHING = {"get_context", "search_memories", "search_conversations", "explore_graph"}
READING = SEARCHING | {"get_user_model", "read_blocks", "list_reminders"}
WRITING = {"remember", "update_user_model", "edit_block", "forget", "set_reminder", "cancel_reminder"}


class Tools:
    def __init__(self, client: Client) -> None:
        self.client = client

    async def call(self, tool: str, fails: bool, arguments: dict[str, object]) -> str:
        result = await self.client.call_tool(tool, arguments)
        (content,) = result.content
        assert isinstance(content, TextContent)
        print(f"> {tool} {arguments}\n{content.text}")
        assert bool(result.is_error) == fails
        return content.text

    async def use(self, tool: str, **arguments: object) -> str:
        return await self.call(tool, False, arguments)

    async def refusal(self, tool: str, **arguments: object) -> str:
        return await self.call(tool, True, arguments)


@asynccontextmanager
async def connect(key: str = KEY, agent: str | None = None) -> AsyncIterator[Tools]:
    if TRANSPORT == "stdio":
        arguments = ["mcp", "--user", USER, *(["--agent", agent] if agent else [])]
        variables = {"NIGHTJAR_URL": URL, "NIGHTJAR_KEY": key}
        program = StdioServerParameters(command=os.environ["NIGHTJAR_PROGRAM"], args=arguments, env=variables)
        async with Client(program, mode=MODE) as client:
            yield Tools(client)
        return
    address = f"{URL}/v1/users/{quote(USER, safe='')}/mcp" + (f"?agent={agent}" if agent else "")
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {key}"}, timeout=60) as http,
        Client(streamable_http_client(address, http_client=http), mode=MODE) as client,
    ):
        yield Tools(client)


def ids(text: str) -> list[str]:
    return re.findall(r"\[([0-9a-f-]{36})\]", text)


async def remember(tools: Tools, content: str) -> None:
    """Also waits for the workers, as the tool's own wait can run out on a busy machine."""
    (memory,) = ids(await tools.use("remember", content=content))
    async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {KEY}"}, timeout=150) as http:
        reply = await http.get(f"{URL}/v1/users/{quote(USER, safe='')}/memories/{memory}?wait=120")
        assert reply.json()["processed"]


async def the_tools_are_described(tools: Tools) -> None:
    listed = (await tools.client.list_tools()).tools
    assert {tool.name for tool in listed} == READING | WRITING
    assert {tool.name for tool in listed if tool.annotations and tool.annotations.read_only_hint} == READING
    assert not any("user" in argument for tool in listed for argument in tool.input_schema["properties"])
    assert "get_context" in (tools.client.instructions or "")


async def news_replaces_what_it_outdates(tools: Tools) -> None:
    await remember(tools, "I moved to Lisbon last week.")
    now = await tools.use("search_memories", query="Where does she live?", limit=None)
    assert "Lisbon" in now and "Berlin" not in now
    earlier = await tools.use("search_memories", query="Where does she live?", include_outdated=True)
    assert "(outdated): Maya lives in Berlin." in earlier
    assert "Lisbon" in await tools.use("get_context", query="Where do I live?")


async def conversations_are_searched_by_day(tools: Tools) -> None:
    found = await tools.use("search_conversations", query="bread recipe", since="2024-05-08", until="2024-05-08")
    assert '2024-05-08 in "baking", assistant: For a bread recipe: Try a rye sourdough.' in found.splitlines()[0]
    assert "(weak match)" in found.splitlines()[-1]
    assert await tools.use("search_conversations", query="bread recipe", since="2024-05-09") == "No message matches."


async def the_graph_is_walked_by_name(tools: Tools) -> None:
    assert "Maya -lives_in-> Lisbon" in await tools.use("explore_graph")
    assert "Porto" in await tools.use("explore_graph", entity="ana")
    assert len(ids(await tools.use("explore_graph", entity="Lisbon", to="Porto"))) == 3
    assert "Porto" in await tools.refusal("explore_graph", entity="Atlantis")


async def the_user_model_is_set_and_reset(tools: Tools) -> None:
    await tools.use("update_user_model", length="short", expertise={"Rust": "expert"})
    await tools.use("update_user_model", timezone="Europe/Lisbon", length=None)
    model = (await tools.use("get_user_model")).splitlines()
    assert {"name: Maya", "length: short", "expertise: Rust (expert)", "timezone: Europe/Lisbon"} <= set(model)
    assert any(line.startswith("instruction:") and "TypeScript" in line for line in model)
    assert "length" not in await tools.use("update_user_model", reset=["length"])


async def blocks_are_edited(tools: Tools) -> None:
    assert "`set` creates" in await tools.refusal("edit_block", label="goals", op="append", text="Run.")
    await tools.use("edit_block", label="goals", op="set", text="Learn Thai.", description="This year's")
    await tools.use("edit_block", label="goals", op="append", text="Run a 10k.")
    await tools.use("edit_block", label="goals", op="replace", old="10k", text="marathon")
    assert (await tools.use("read_blocks")).endswith("This year's\nLearn Thai.\nRun a marathon.")
    assert "Run a marathon." in await tools.use("get_context")
    await tools.use("edit_block", label="goals", op="delete")
    assert await tools.use("read_blocks") == "There are no blocks."


async def reminders_are_set_and_cancelled(tools: Tools) -> None:
    (reminder,) = ids(await tools.use("set_reminder", text="Call Ana", at="2999-05-08T09:00", cron=""))
    assert await tools.use("list_reminders") == f"[{reminder}] Wed 2999-05-08 09:00 Europe/Lisbon: Call Ana"
    assert "it is now" in await tools.refusal("set_reminder", text="Call Ana", at="2020-05-08T09:00")
    await tools.use("cancel_reminder", id=reminder)
    assert await tools.use("list_reminders") == "No reminder is pending."


async def a_memory_and_a_topic_are_forgotten(tools: Tools) -> None:
    memory = ids(await tools.use("search_memories", query="allergic to peanuts", limit=1))[0]
    await tools.use("forget", id=memory)
    assert "peanuts" not in await tools.use("get_context", query="What am I allergic to?")

    await tools.use("remember", content="I take sertraline.")
    assert "I take sertraline." in await tools.use("forget", words="sertraline")
    assert "Erased 1 " in await tools.use("forget", words="sertraline", confirm=True)
    assert "No memory" in await tools.use("forget", words="sertraline")
    assert "either" in await tools.refusal("forget")

    (message,) = ids(await tools.use("search_conversations", query="sister", limit=1))
    assert "Deleted the message" in await tools.use("forget", id=message)


async def a_refusal_says_what_to_mend(tools: Tools) -> None:
    assert "missing field `query`" in await tools.refusal("search_memories")
    assert "`limit`" in await tools.refusal("search_memories", query="bees", limit=9999)
    assert "`since` must be a day" in await tools.refusal("search_conversations", query="bees", since="May")
    assert "`content`" in await tools.refusal("remember", content=" ")
    assert "NUL" in await tools.refusal("remember", content="a\0b")
    assert "`detailed`" in await tools.refusal("update_user_model", length="endless")
    assert "`old`" in await tools.refusal("edit_block", label="goals", op="replace", text="x")
    try:
        await tools.use("recall")
    except MCPError as error:
        assert "search_memories" in str(error)
    else:
        raise AssertionError("an unknown tool was called")


async def nothing_reaches_another_user(tools: Tools) -> None:
    assert "unknown field `user`" in await tools.refusal("search_memories", query="goats", user="tom")
    assert "goats" not in await tools.use("get_context", query="Who keeps goats?")
    for foreign in FOREIGN_IDS:
        assert "there is no" in await tools.refusal("forget", id=foreign)
        assert "not an id" in await tools.refusal("forget", id=f"../../tom/memories/{foreign}")
    for label in ["../../tom/blocks/notes", "..%2F..%2Ftom%2Fblocks%2Fnotes", "..", ""]:
        assert "`label`" in await tools.refusal("edit_block", label=label, op="set", text="overwritten")
        await tools.refusal("edit_block", label=label, op="delete")


async def main() -> None:
    async with connect() as tools:
        for check in [
            the_tools_are_described,
            news_replaces_what_it_outdates,
            conversations_are_searched_by_day,
            the_graph_is_walked_by_name,
            the_user_model_is_set_and_reset,
            blocks_are_edited,
            reminders_are_set_and_cancelled,
            a_memory_and_a_topic_are_forgotten,
            a_refusal_says_what_to_mend,
            nothing_reaches_another_user,
        ]:
            await check(tools)

    async with connect(VIEWER_KEY) as viewer:
        assert {tool.name for tool in (await viewer.client.list_tools()).tools} == READING
        found = ids(await viewer.use("search_memories", query="Lisbon"))[0]
        assert "role `app`" in await viewer.refusal("remember", content="I keep wasps.")
        assert "role `app`" in await viewer.refusal("forget", id=found)

    async with connect(agent="tutor") as tutor, connect(agent="coach") as coach:
        (private,) = ids(await tutor.use("remember", content="I failed my algebra exam."))
        assert private in await tutor.use("search_memories", query="algebra exam")
        assert "algebra" not in await coach.use("get_context", query="algebra exam")
        await coach.refusal("forget", id=private)


asyncio.run(main())
