#!/usr/bin/env bash
# Lint and the unit tests, side by side. It installs nothing and needs no root. Arguments go to Jest.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ ! -d node_modules ]; then
  echo 'The dependencies are not installed. Run: npm ci' >&2
  exit 1
fi

log="$(mktemp)"
trap 'wait; rm -f "$log"' EXIT
npm run --silent lint >"$log" 2>&1 &
lint=$!

status=0
npm run --silent test:unit -- --maxWorkers=100% "$@" || status=1
if ! wait "$lint"; then
  cat "$log" >&2
  echo 'Lint failed, as shown above.' >&2
  status=1
fi
exit "$status"
