#!/bin/sh
# Packs the package, installs it in an empty project, and compiles and runs use.mts against that.
set -eu

clients=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cp -R "$clients/typescript" source
npm pack --silent ./source
echo '{}' >package.json
npm install --silent --offline --no-audit ./nightjar-client-*.tgz
cp "$clients/tests/use.mts" .
tsc --strict --module nodenext --target es2022 --types node --typeRoots "$clients/../tests/clients/node_modules/@types" use.mts
node use.mjs
