#!/bin/sh
# Packs built programs with the manual, the deploy files and the licences, and prints the tarball's path.
#
#     dist.sh PROGRAMS_FOLDER OUTPUT_FOLDER
set -eu

programs=$(cd "${1:?give the folder that has the programs}" && pwd)
mkdir -p "${2:?give a folder for the tarball}"
output=$(cd "$2" && pwd)
cd "$(dirname "$0")/.."

version=$("$programs/nightjar" --version)
name=nightjar-${version#nightjar }-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
umask 022
mkdir -p "$scratch/$name/bin"

for program in nightjar nightjar-api nightjar-extract nightjar-graph nightjar-contradict nightjar-embed nightjar-summarize \
    nightjar-agent; do
    strip -o "$scratch/$name/bin/$program" "$programs/$program"
done
deploy/notices.sh >"$scratch/$name/NOTICES.txt"
# Only tracked files, so that a key or a .env beside them stays here.
git ls-files README.md CHANGELOG.md CONTRIBUTING.md 'LICENSE-*' '*/NOTICE.md' docs examples deploy/systemd deploy/kubernetes deploy/prometheus \
    deploy/grafana deploy/compose.yaml deploy/Dockerfile >"$scratch/files"
tar -cf "$scratch/files.tar" -T "$scratch/files"
tar -xf "$scratch/files.tar" -C "$scratch/$name"
chmod -R u=rwX,go=rX "$scratch/$name"

# Root would otherwise unpack the programs as the property of whoever has the packer's id.
tar -czf "$output/$name.tar.gz" --owner=0 --group=0 --numeric-owner -C "$scratch" "$name"
cd "$output"
if command -v sha256sum >/dev/null; then sum=sha256sum; else sum='shasum -a 256'; fi
$sum "$name.tar.gz" >"$name.tar.gz.sha256"
echo "$output/$name.tar.gz"
