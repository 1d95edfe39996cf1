#!/bin/sh
# Trains the selector and then the judge, and writes their graphs to ../tuned. It takes about 50 CPU-minutes.
#
#     retrain.sh E5 [PUBLIC]
#
# E5 is a folder with e5-small-v2's config.json, tokenizer.json and model.safetensors. PUBLIC holds the public chats.
set -eu
e5=$(realpath "$1") public=${2:+$(realpath "$2")}
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

python train_selector.py "$e5" ../training "$work/selector" ${public:+--public "$public"}
python export_tuned.py selector "$e5" "$work/selector" ../tuned

# The judge learns from the memories that the new selector gives.
reader=$(cargo build --locked --workspace --release --example read_chats --message-format json |
    python -c 'import json, sys; print(*filter(None, (json.loads(line).get("executable") for line in sys.stdin)))')
python train_judge.py "$e5" ../training "$reader" "$work/judge"
python export_tuned.py judge "$e5" "$work/judge" ../tuned
