#!/bin/sh
# Fails unless the packages' generated files are what the built program's OpenAPI document gives.
set -eu

cd "$(dirname "$0")/.."
"$NIGHTJAR_PROGRAM" openapi | python -m generator --check
