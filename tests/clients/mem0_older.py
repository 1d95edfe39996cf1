"""Drives Nightjar with version 1 of mem0's Python client, which calls other routes."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(sys.prefix) / "older"))

import mem0

assert os.environ["MEM0_TELEMETRY"] == "false"
assert mem0.__version__.startswith("1."), mem0.__version__
client = mem0.MemoryClient(api_key=os.environ["NIGHTJAR_KEY"], host=os.environ["NIGHTJAR_URL"])

[bees] = client.add("I keep bees.", user_id="maya", metadata={"via": "chat"}, async_mode=False)["results"]
assert bees["event"] == "ADD" and "bees" in bees["memory"], bees
[queued] = client.add("I play chess.", user_id="tom", version="v2")["results"]
assert queued["status"] == "PENDING" and queued["event_id"], queued

[found] = client.search("bees", user_id="maya", limit=3)["results"]
assert (found["id"], found["metadata"]) == (bees["id"], {"via": "chat"}), found
assert client.get_all(filters={"AND": [{"user_id": "maya"}]})["results"] == [client.get(bees["id"])]
assert client.get_all(user_id="maya", page=1, page_size=10)["count"] == 1

assert client.update(bees["id"], text="Keeps wasps")["memory"] == "Keeps wasps"
assert [entry["event"] for entry in client.history(bees["id"])] == ["ADD", "UPDATE"]
client.delete(bees["id"])
assert client.get_all(user_id="maya")["results"] == []
client.delete_all(user_id="tom")
assert client.get_all(user_id="tom")["results"] == []
assert [entity["name"] for entity in client.users()["results"]] == ["maya", "tom"]
client.reset()
assert client.users()["count"] == 0
