#!/bin/sh
# Builds the wheel, installs it in an empty folder, and type-checks and runs use.py against that.
set -eu

clients=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

pip wheel --quiet --no-index --no-deps --no-build-isolation "$clients/python"
pip install --quiet --no-index --no-deps --target installed nightjar_client-*.whl
cp "$clients/tests/use.py" .
export PYTHONPATH="$scratch/installed"
mypy --strict use.py
python use.py
