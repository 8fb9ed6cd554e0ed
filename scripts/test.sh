#!/usr/bin/env bash
# Everything that CI checks, on a fresh Debian or Ubuntu machine with Node. Arguments go to Jest.
# Where a tool cannot be installed, its suites are skipped and named at the end. In CI that is a failure.
set -euo pipefail
cd "$(dirname "$0")/.."

work="$(mktemp -d)"
trap 'wait; rm -rf "$work"' EXIT

install_dependencies() {
  [ -z "${CI:-}" ] && [ node_modules/.package-lock.json -nt package-lock.json ] && return
  echo 'Installing the packages of package-lock.json into node_modules'
  npm ci --loglevel=error
}

check_source() {
  npm run --silent lint
  npm run --silent generate -- --check
  bash scripts/bundle.sh "$work/dist"
  diff --recursive --brief dist "$work/dist" || {
    echo 'dist/ differs from a rebuild of src/. Run: npm run bundle' >&2
    exit 1
  }
}

install_dependencies
# These checks need no tool, so they use the processor while the install and the tests wait for other things.
(check_source 2>&1 | tee "$work/checks.log") &
checks=$!

if ! bash scripts/install-test-tools.sh && [ -n "${CI:-}" ]; then
  echo 'CI runs every test, so it needs every tool.' >&2
  exit 1
fi

only=()
[ "$(uname -s)" = Linux ] || only=(--roots=test/unit)

status=0
# A suite spends about a quarter of its time waiting, so it takes more workers than cores to keep those busy.
# Jest would take "150%" for 150 workers.
workers="$(node -p 'Math.floor(os.availableParallelism() * 1.5)')"
npm run --silent jest -- "$@" --maxWorkers="$workers" ${only[@]+"${only[@]}"} \
  --reporters=default --reporters=./test/support/suite-times.js || status=1

[ "$(uname -s)" = Linux ] || echo 'Skipped: all of test/e2e, which needs Linux.'
if ! wait "$checks"; then
  cat "$work/checks.log" >&2
  echo 'Lint, the generated files or the bundle failed their check, as shown above.' >&2
  status=1
fi
exit "$status"
