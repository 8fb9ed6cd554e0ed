#!/usr/bin/env bash
# Builds the one bundle that the actions and the CLI share. Usage: bundle.sh [folder]
set -euo pipefail
cd "$(dirname "$0")/.."

out="${1:-dist}"
rm -rf "$out"
digest="$(node scripts/source-digest.js)"
node_modules/.bin/ncc build src/index.ts --out "$out" --transpile-only --minify --quiet --no-cache \
  --target es2022 --license THIRD-PARTY-NOTICES.txt
# ncc minifies only the entry, and every job must parse the chunks too. Names are kept, for stack traces.
# Our tsconfig.json would apply only to a bundle inside the repository, and make it differ from any other.
node_modules/.bin/esbuild "$out"/*.index.js --outdir="$out" --allow-overwrite --log-level=error \
  --minify-whitespace --legal-comments=none --line-limit=500 --tsconfig-raw='{}'
# A test's program for another system is started by one of these, which a leg copies into the job's folder.
for device in cortex-m wasi wine; do
  node_modules/.bin/esbuild "src/leg/devices/$device/run.ts" --outfile="$out/run-$device.mjs" --bundle \
    --platform=node --format=esm --target=node20 --log-level=error --legal-comments=none --tsconfig-raw='{}'
done
echo "$digest" >"$out/SOURCE-DIGEST"

# ncc takes some computed paths for assets, and then copies whole folders into the bundle.
stray="$(find "$out" -mindepth 1 -type d)"
[ -z "$stray" ] || { echo "ncc copied folders into $out: $stray" >&2; exit 1; }
