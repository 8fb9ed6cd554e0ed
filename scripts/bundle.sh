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
echo "$digest" >"$out/SOURCE-DIGEST"

# ncc takes some computed paths for assets, and then copies whole folders into the bundle.
stray="$(find "$out" -mindepth 1 -type d)"
[ -z "$stray" ] || { echo "ncc copied folders into $out: $stray" >&2; exit 1; }
