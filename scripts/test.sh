#!/usr/bin/env bash
# Everything that CI checks, on a fresh Debian or Ubuntu machine with Node.
set -euo pipefail
cd "$(dirname "$0")/.."

npm ci --loglevel=error
bash scripts/install-test-tools.sh
npm run --silent lint
npm run --silent generate -- --check

rebuilt="$(mktemp -d)"
trap 'rm -rf "$rebuilt"' EXIT
bash scripts/bundle.sh "$rebuilt/dist"
diff --recursive --brief dist "$rebuilt/dist" || {
  echo 'dist/ differs from a rebuild of src/. Run: npm run bundle' >&2
  exit 1
}

# The suites mostly wait on other programs, so Jest's default of one worker fewer than cores is too few.
npm run --silent jest -- --maxWorkers=100% "$@"
