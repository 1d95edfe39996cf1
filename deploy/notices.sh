#!/bin/sh
# Prints the notices of what is built into the programs: the trained weights, Swagger UI and each crate's licence files.
# It reads the crates that cargo unpacked for the build, so a few that only the build or the tests use are there too.
set -eu
cd "$(dirname "$0")/.."

cat shared/models/parser/NOTICE.md shared/models/tuned/NOTICE.md
printf '\n======== Swagger UI\nCopyright SmartBear Software Inc. It is under the Apache License 2.0, given below for swagger-ui-dist.\n'
crates=$(awk -F'"' '/^name = /{name=$2} /^version = /{version=$2} /^source = /{print name "-" version}' Cargo.lock)
found=0
for crate in $crates; do
    set -- "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate"
    # Another platform's crates are not unpacked.
    [ -d "$1" ] || continue
    found=$((found + 1))
    printf '\n======== %s\n' "$crate"
    grep -E '^(license|repository) = ' "$1/Cargo.toml" || true
    find "$1" -maxdepth 3 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -name '*.rs' \
        -exec sh -c 'for file; do echo; cat "$file"; done' sh {} +
done
if [ "$found" = 0 ]; then
    echo "No crate's source is under CARGO_HOME. Build first." >&2
    exit 1
fi
