"""Fills the cluster of cluster.sh with many users, and measures it before and after. Needs Linux.

probe      the ingest rate, search latency, memory and disk, as they are now
fill       a million messages for 1,000 users; run it again to go on after a stop
chores     time the doctor's examination, and the erasure of one user
takeover   kill the index writer, and time its successor
"""

import argparse
import json
import os
import random
import re
import signal
import subprocess
import time
import urllib.error
import urllib.request
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

KEY = os.environ.get("NIGHTJAR_ADMIN_KEY", "nightjar-load-test-key")
FIRST_DAY = datetime(2024, 1, 1, 9, tzinfo=UTC)
PROBE_USERS, PROBE_MESSAGES, PROBE_POST = 4, 1_000, 20
FILL_POST, FILL_CHARS, FILL_THREADS = 125, 50, 4
SEARCHES = 200
ELECTED = "INFO writing the index"

Turn = tuple[str, str]


@dataclass
class Cluster:
    folder: Path
    port: int

    def call(self, path: str, body: object = None, method: str | None = None) -> dict[str, Any]:
        """Asks either API, and asks again for as long as the cluster cannot answer."""
        data = None if body is None else json.dumps(body).encode()
        while True:
            url = f"http://127.0.0.1:{self.port + random.randrange(2)}/v1/{path}"
            request = urllib.request.Request(url, data, {"Authorization": f"Bearer {KEY}"}, method=method)
            try:
                with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                    return dict(json.load(reply))
            except urllib.error.HTTPError as error:
                if error.code not in (429, 503):
                    raise
            except OSError:
                pass
            time.sleep(1)

    def post(self, user: str, day: int, turns: list[Turn], *, remember: bool = True) -> str:
        start = FIRST_DAY + timedelta(days=day)
        messages = [
            {
                "id": str(n),
                "role": "user",
                "name": name,
                "content": text,
                "timestamp": str(start + timedelta(seconds=n)),
            }
            for n, (name, text) in enumerate(turns)
        ]
        path = f"users/{user}/transcripts?remember={json.dumps(remember)}"
        return str(self.call(path, {"conversation": str(day), "messages": messages})["id"])

    def wait(self, transcript: str) -> None:
        while (status := self.call(f"transcripts/{transcript}?wait=60")["status"]) != "done":
            if status == "failed":
                raise SystemExit(f"transcript {transcript} failed")

    def search_ms(self, user: str, question: str) -> float:
        """The number keeps the query's vector from being cached. After the question, it would be a second one."""
        start = time.perf_counter()
        self.call(f"users/{user}/search", {"query": f"#{random.randrange(10**6)} {question}"})
        return (time.perf_counter() - start) * 1e3

    def processes(self) -> Iterator[tuple[str, Path]]:
        """Every process that works in the cluster's folder, with its program's name."""
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if (process / "cwd").resolve().is_relative_to(self.folder):
                    yield (process / "comm").read_text().strip(), process
            except OSError:
                continue

    def total(self, measure: Callable[[Path], float]) -> Counter[str]:
        totals: Counter[str] = Counter()
        for name, process in self.processes():
            try:
                totals[name] += round(measure(process))
            except (OSError, IndexError):
                continue
        return totals


def cpu_ms(process: Path) -> float:
    return 10 * sum(map(int, (process / "stat").read_text().rsplit(")", 1)[1].split()[11:15]))


def memory_mb(process: Path) -> float:
    return int(re.findall(r"^Pss: +(\d+)", (process / "smaps_rollup").read_text(), re.MULTILINE)[0]) / 1024


def read_chats(file: Path) -> tuple[list[list[Turn]], list[str]]:
    """The turns of each chat in a file of LoCoMo's format, and all of its questions."""
    chats = json.loads(file.read_text())
    turns = [
        [
            (turn["speaker"], turn["text"])
            for part in chat["conversation"].values()
            if isinstance(part, list)
            for turn in part
        ]
        for chat in chats
    ]
    return turns, [pair["question"] for chat in chats for pair in chat["qa"]]


def spread(times: list[float]) -> str:
    times = sorted(times)
    return f"median {times[len(times) // 2]:.0f} ms, p95 {times[len(times) * 95 // 100]:.0f} ms"


def probe(cluster: Cluster, chats: list[list[Turn]], questions: list[str], filled: int) -> None:
    """New users post the same whole turns at every probe, so that two probes can be compared."""
    turns = [turn for chat in chats for turn in chat] * 2
    users = [f"probe-{uuid.uuid4()}" for _ in range(PROBE_USERS)]

    def chat(number: int) -> None:
        own = turns[number * PROBE_MESSAGES :][:PROBE_MESSAGES]
        starts = range(0, len(own), PROBE_POST)
        for transcript in [
            cluster.post(users[number], day, own[at : at + PROBE_POST]) for day, at in enumerate(starts)
        ]:
            cluster.wait(transcript)

    before, start = cluster.total(cpu_ms), time.perf_counter()
    with ThreadPoolExecutor(PROBE_USERS) as pool:
        list(pool.map(chat, range(PROBE_USERS)))
    seconds, messages = time.perf_counter() - start, PROBE_USERS * PROBE_MESSAGES
    time.sleep(25)  # Until the vectors have left staging.
    cpu = cluster.total(cpu_ms) - before
    print(f"ingest: {messages / seconds:.0f} messages a second, {messages / cpu.total() * 1e3:.0f} a CPU-second")
    print("  CPU-ms a message:", {name: round(ms / messages, 2) for name, ms in cpu.most_common(8)})

    print("first search:", spread([cluster.search_ms(user, questions[0]) for user in users]))
    print("warm search:", spread([cluster.search_ms(users[0], question) for question in questions[:SEARCHES]]))
    if filled:
        anyone = [cluster.search_ms(f"user-{random.randrange(filled)}", question) for question in questions[:SEARCHES]]
        print("search of any user:", spread(anyone))
    memory = cluster.total(memory_mb)
    print(f"memory: {memory.total()} MB", dict(memory.most_common(8)))
    disk = subprocess.check_output(["du", "-sm", "postgres/base", "s3"], cwd=cluster.folder, text=True)
    print("disk, in MB:", *disk.split())


def fill(cluster: Cluster, chats: list[list[Turn]], users: int, each: int) -> None:
    """The users take turns, as in a live service, so that no user's vectors lie together.

    A message is one short sentence of the chats, which costs the embedder about a quarter of a whole turn. Few such
    sentences would give a memory, so none is extracted.
    Summaries are switched off, as each post is a day of its own and they would cost half as much again.
    """
    cluster.call("summaries/settings", {"enabled": False}, "PUT")
    sentences = [
        [(name, part) for name, text in chat for part in re.split(r"(?<=[.!?]) +", text) if 0 < len(part) <= FILL_CHARS]
        for chat in chats
    ]
    progress = cluster.folder / "posted"

    def post(number: int) -> int:
        day, user = divmod(number, users)
        own = sentences[user % len(sentences)]
        first = user + day * FILL_POST
        turns = [own[(first + n) % len(own)] for n in range(FILL_POST)]
        cluster.wait(cluster.post(f"user-{user}", day, turns, remember=False))
        return number + 1

    posts = range(int(progress.read_text()) if progress.exists() else 0, users * each // FILL_POST)
    with ThreadPoolExecutor(FILL_THREADS) as pool:
        for done in pool.map(post, posts):
            progress.write_text(str(done))
            if done % 80 == 0:
                seconds = cluster.total(cpu_ms).total() // 1000
                print(f"{datetime.now():%H:%M:%S} {done * FILL_POST} messages, {seconds} CPU-seconds", flush=True)


def chores(cluster: Cluster) -> None:
    start = time.perf_counter()
    breaches = cluster.call("doctor")["items"]
    print(f"the doctor took {time.perf_counter() - start:.1f} s, and found {breaches or 'nothing'}")
    start = time.perf_counter()
    job = cluster.call("users/user-0", method="DELETE")["job"]
    while cluster.call(f"jobs/{job}?wait=60")["status"] != "done":
        pass
    print(f"erasing a user took {time.perf_counter() - start:.1f} s")


def takeover(cluster: Cluster) -> None:
    """The writer is the embed worker whose log has the latest election."""

    def elections() -> list[tuple[str, Path]]:
        logs = cluster.folder.glob("logs/embed-*.log")
        return sorted((line, log) for log in logs for line in log.read_text().splitlines() if ELECTED in line)

    before = elections()
    embedders = [process for name, process in cluster.processes() if name == "nightjar-embed"]
    writer = next(process for process in embedders if (process / "fd/2").resolve() == before[-1][1])
    os.kill(int(writer.name), signal.SIGKILL)
    start = time.perf_counter()
    while (after := elections()) == before:
        time.sleep(0.1)
    print(f"{before[-1][1].stem} was killed, and {after[-1][1].stem} took over in {time.perf_counter() - start:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("chats", type=Path, help="a file in LoCoMo's format")
    parser.add_argument("action", choices=["probe", "fill", "chores", "takeover"])
    parser.add_argument("--folder", type=Path, required=True, help="the folder that cluster.sh was given")
    parser.add_argument("--port", type=int, default=7500)
    parser.add_argument("--users", type=int, default=1_000)
    parser.add_argument("--messages", type=int, default=1_000, help="for each user")
    arguments = parser.parse_args()
    cluster = Cluster(arguments.folder.resolve(), arguments.port)
    chats, questions = read_chats(arguments.chats)
    if arguments.action == "fill":
        fill(cluster, chats, arguments.users, arguments.messages)
    elif arguments.action == "chores":
        chores(cluster)
    elif arguments.action == "takeover":
        takeover(cluster)
    else:
        probe(cluster, chats, questions, arguments.users if (cluster.folder / "posted").exists() else 0)


if __name__ == "__main__":
    main()
