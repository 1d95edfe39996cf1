#!/bin/sh
# Trains the selector, the judge and the needs head, and writes their graphs to ../tuned. It takes an hour of one core.
#
#     retrain.sh MODELS [PUBLIC]
#
# MODELS has the folders e5-small-v2 and nli-deberta-v3-xsmall, each with its config.json, tokenizer.json and
# model.safetensors. PUBLIC holds the public chats.
set -eu
models=$(realpath "$1") public=${2:+$(realpath "$2")}
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# tune NAME BASE ARGUMENT...
tune() {
    name=$1 base=$models/$2
    shift 2
    python "train_$name.py" "$base" ../training "$work/$name" "$@"
    python export_tuned.py "$name" "$base" "$work/$name" ../tuned
}

tune selector e5-small-v2 ${public:+--public "$public"}
tune needs e5-small-v2

# The judge learns from the memories that the new selector gives.
reader=$(cargo build --locked --workspace --release --example read_chats --message-format json |
    python -c 'import json, sys; print(*filter(None, (json.loads(line).get("executable") for line in sys.stdin)))')
tune matter e5-small-v2 --reader "$reader"
tune judge nli-deberta-v3-xsmall --reader "$reader"
