#!/usr/bin/env bash
# Runs the end-to-end suites of CMake and Meson on the portable host, which macOS and Windows use, and then those of
# CMake again with a multi-config generator. Arguments go to Jest.
set -euo pipefail
cd "$(dirname "$0")/.."

export RUNTIME_CI_TEST_HOST=portable
cmake_suites=(test/e2e/leg/{around,assertions,cmake,misspelt,presets,shards,verdict}.test.ts)

npm run --silent jest -- "$@" "${cmake_suites[@]}" test/e2e/leg/meson.test.ts
RUNTIME_CI_TEST_GENERATOR='Ninja Multi-Config' npm run --silent jest -- "$@" "${cmake_suites[@]}"
