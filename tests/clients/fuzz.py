"""Gives a stack one user's chat, and runs schemathesis on it. It changes and deletes at random: use a spare stack.

The arguments go to `schemathesis run`, unless FUZZ_ARGS gives others.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

HERE = Path(__file__).resolve().parent
URL = os.environ["NIGHTJAR_URL"]


def call(path: str, body: bytes | None = None) -> dict[str, Any]:
    with urlopen(Request(f"{URL}/v1/{path}", body, {"Authorization": f"Bearer {os.environ['NIGHTJAR_KEY']}"})) as reply:
        return dict(json.load(reply))


def first(records: str, field: str) -> str:
    return str(call(f"users/maya/{records}")["items"][0][field])


posted = call("users/maya/transcripts", (HERE / "../../samples/maya.json").read_bytes())
assert call(f"transcripts/{posted['id']}?wait=300")["status"] == "done"
ids = {
    "CONVERSATION": first("messages", "conversation"),
    "MEMORY": first("memories", "id"),
    "ENTITY": first("entities", "id"),
}

program = Path(sys.executable).with_name("schemathesis")
options = os.environ.get("FUZZ_ARGS", "").split() or sys.argv[1:]
command = [str(program), "--config-file", str(HERE / "schemathesis.toml"), "run", f"{URL}/openapi.json", *options]
# It leaves a cache in the folder that it runs in.
with tempfile.TemporaryDirectory() as folder:
    sys.exit(subprocess.run(command, cwd=folder, env=os.environ | ids, check=False).returncode)
