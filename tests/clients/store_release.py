"""Has a release's programs store some data, and keeps it for the tests of every later release.

Usage: store_release.py PROGRAMS FOLDER

PROGRAMS holds `nightjar` and the six servers. FOLDER is new, and belongs in tests/stored. It gets Postgres's tables as
SQL, the LanceDB index, and what the API replied about them. psql and pg_dump must be on the PATH.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from every_feature import Api, chat, fill, wait_until

NEVER = "0 0 0 1 1 * 2099"
READS = [
    "",
    "/messages?limit=200",
    "/memories?status=all&limit=200",
    "/triplets?status=all&limit=200",
    "/entities",
    "/conflicts",
    "/summaries",
    "/episodes",
    "/profile",
    "/procedures",
    "/blocks",
    "/prunings",
    "/transcripts",
]


class Stack:
    def __init__(self, programs: Path, root: Path) -> None:
        # Under root, Postgres runs as another account, which has to reach the folder.
        root.chmod(0o755)
        self.data = root / "data"
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = {name: os.environ[name] for name in ["PATH", "HOME", "NIGHTJAR_MODELS_DIR"] if name in os.environ}
        settings |= {"NIGHTJAR_SUMMARY_CRON": NEVER, "NIGHTJAR_CONSOLIDATION_CRON": NEVER}
        settings |= {"XDG_STATE_HOME": str(root), "XDG_CONFIG_HOME": str(root), "NIGHTJAR_WEBHOOK_ALLOW": "127.0.0.1"}
        command = [str(programs / "nightjar"), "up", "--data-dir", str(self.data), "--port", str(port)]
        self.up = subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True)
        if not any("is running" in line for line in self.up.stdout or []):
            sys.exit("the stack did not start")
        running = json.loads((self.data / "running.json").read_text())
        self.admin, self.database = Api(running["url"], running["key"]), str(running["database_url"])

    def tenant(self, name: str) -> Api:
        made = self.admin.call("POST", "/v1/keys", {"name": name, "role": "admin", "tenant": name})
        return Api(self.admin.url, made["key"])

    def sql(self, query: str) -> str:
        return subprocess.check_output(["psql", "-XAtc", query, self.database], text=True).strip()

    def wait_for_job(self, queue: str, kind: str) -> None:
        query = f"SELECT 1 FROM jobs WHERE (queue, kind) = ('{queue}', '{kind}') AND finished_at IS NULL"
        unfinished = f"{query} AND tenant_id = (SELECT id FROM tenants WHERE name = 'unfinished')"
        wait_until(f"there is a job of {queue} {kind}", lambda: bool(self.sql(unfinished)))

    def wait_for_index(self) -> None:
        wait_until("the vectors are in LanceDB", lambda: not self.sql("SELECT 1 FROM staged_vectors"))


def leave_jobs(stack: Stack, api: Api) -> None:
    """Pauses the queues from the last to the first, so that a job of each kind is left waiting."""

    def say(user: str, text: str, times: int = 1) -> None:
        lines = [("2024-05-08", text)] * times
        api.call("POST", f"/v1/users/{user}/transcripts?conversation={len(text)}", chat("Tom", lines))

    def pause(queue: str) -> None:
        api.call("POST", f"/v1/queues/{queue}/pause")

    for user in ["settled", "erased"]:
        say(user, "I keep bees on the roof of my building.", times=12)
    api.settle()
    stack.wait_for_index()
    pause("contradict")
    say("contradict", "I live in Rome.")
    stack.wait_for_job("contradict", "memories")
    api.call("POST", "/v1/users/contradict/consolidations")
    api.call("POST", "/v1/users/contradict/reprocess")
    stack.wait_for_job("extract", "reread")

    pause("embed")
    shutil.rmtree(stack.data / "index")
    stack.wait_for_job("embed", "reindex")
    say("embed", "I live in Rome.")
    stack.wait_for_job("embed", "memories")
    api.call("POST", "/v1/users/settled/summaries", {"date": "2024-05-08"})
    stack.wait_for_job("embed", "records")
    api.call("POST", "/v1/users/settled/memories", {"content": "Bees like thyme.", "kind": "passage"})
    api.call("DELETE", "/v1/users/erased")

    pause("graph")
    say("graph", "I live in Rome.")
    stack.wait_for_job("graph", "memories")
    pause("summarize")
    api.call("POST", "/v1/users/settled/summaries", {"period": "week", "date": "2024-05-08"})
    api.call("POST", "/v1/users/settled/episodes", {"conversation": "39"})
    api.call("POST", "/v1/users/settled/conversations/39/compaction", {"window_tokens": 200})
    pause("extract")
    say("extract", "I live in Rome.")
    api.call("POST", "/v1/users/extract/memories", {"content": "I own a bicycle."})
    api.call("POST", "/v1/users/settled/reprocess")


def leave_delivery(stack: Stack, api: Api) -> None:
    """Its queue is paused first, so the address is never called."""
    api.call("POST", "/v1/queues/webhook/pause")
    api.call("POST", "/v1/webhooks", {"url": f"{stack.admin.url}/hook"})
    api.call("POST", "/v1/users/hooked/transcripts", chat("Tom", [("2024-05-08", "I keep bees.")]))
    api.settle()


def store(stack: Stack, folder: Path) -> None:
    api, unfinished = stack.tenant("settled"), stack.tenant("unfinished")
    fill(api, "maya", "Maya", "Quokka")
    stack.sql("UPDATE memories SET (created_at, updated_at) = (said_at, said_at) WHERE content LIKE '%zoo%'")
    api.call("POST", "/v1/users/maya/prunings", {"below": 0.02})
    if api.has("/v1/webhooks"):
        leave_delivery(stack, api)
    leave_jobs(stack, unfinished)
    api.settle()
    stack.wait_for_index()

    paths = [f"/v1/users/{user}{read}" for user in ["maya", "club"] for read in READS]
    paths += [f"/v1/users/maya/memories/{memory['id']}/history" for memory in api.items("/v1/users/maya/memories")]
    replies = {path: api.call("GET", path) for path in [*paths, "/v1/agents/coach/blocks"]}
    made = {"made_at": datetime.now(UTC).isoformat(), "key": api.key, "replies": replies}
    folder.mkdir(parents=True)
    (folder / "replies.json").write_text(json.dumps(made, ensure_ascii=False, separators=(",", ":")) + "\n")
    if api.has("/v1/users/{user}/export"):
        (folder / "export.jsonl").write_bytes(api.send("GET", "/v1/users/maya/export"))
    shutil.copytree(stack.data / "index", folder / "index")
    options = ["--no-owner", "--no-acl", "--rows-per-insert=100", "--exclude-table-data=workers"]
    dump = subprocess.check_output(["pg_dump", *options, stack.database], text=True)
    # psql's own commands, and settings that only some versions of Postgres have.
    unwanted = ("\\restrict ", "\\unrestrict ", "SET transaction_timeout")
    (folder / "postgres.sql").write_text("\n".join(line for line in dump.split("\n") if not line.startswith(unwanted)))


def main(programs: str, folder: str) -> None:
    with tempfile.TemporaryDirectory(prefix="nightjar-", dir="/tmp") as root:
        stack = Stack(Path(programs), Path(root))
        try:
            store(stack, Path(folder))
        finally:
            stack.up.terminate()
            stack.up.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
