"""Writes the generated parts of both packages. `make client-code` runs it.

Usage: python -m generator [--check] < openapi.json

With --check it writes nothing, and fails if a file is out of date. It needs `ruff` and `biome` on the PATH.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from . import python, typescript
from .api import Api
from .openapi import read

CLIENTS = Path(__file__).parent.parent
FORMATTERS = {".py": ["ruff", "format", "--stdin-filename"], ".ts": ["biome", "check", "--write", "--stdin-file-path"]}


def files(api: Api) -> dict[str, str]:
    sources = {
        "python/src/nightjar_client/models.py": python.models(api),
        "python/src/nightjar_client/_operations.py": python.operations(api),
        "typescript/src/models.ts": typescript.models(api),
        "typescript/src/operations.ts": typescript.operations(api),
    }
    manifests = {path: versioned(path, api.version) for path in ["python/pyproject.toml", "typescript/package.json"]}
    return manifests | {path: formatted(path, source) for path, source in sources.items()}


def formatted(path: str, source: str) -> str:
    command = [*FORMATTERS[Path(path).suffix], path]
    return subprocess.run(
        command, input=source, cwd=CLIENTS, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def versioned(manifest: str, version: str) -> str:
    text = (CLIENTS / manifest).read_text("utf-8")
    return re.sub(r'^(version = |  "version": )"[^"]*"', rf'\1"{version}"', text, flags=re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for name, text in files(read(json.load(sys.stdin.buffer))).items():
        path = CLIENTS / name
        if not check:
            path.write_text(text, "utf-8")
        elif path.read_text("utf-8") != text:
            sys.exit(f"clients/{name} is out of date; run `make client-code`")


if __name__ == "__main__":
    main()
