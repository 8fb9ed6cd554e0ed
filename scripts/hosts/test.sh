#!/usr/bin/env bash
# Runs test/hosts, whose cases boot Debian 13 on ARM64 under qemu, or run Windows' Node under Wine. Arguments go to Jest.
set -euo pipefail
cd "$(dirname "$0")/../.."

export RUNTIME_CI_TEST_TOOLS="${RUNTIME_CI_TEST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/runtime-ci-test-tools}"

[ -d node_modules ] || npm ci --loglevel=error
bash scripts/apt-install.sh \
  mmdebstrap debian-archive-keyring fakeroot e2fsprogs qemu-system-arm openssh-client rsync \
  build-essential cmake ninja-build g++-aarch64-linux-gnu qemu-user gdb-multiarch \
  wine wine64 gcc-mingw-w64-x86-64 meson
bash scripts/hosts/fetch-windows.sh "$RUNTIME_CI_TEST_TOOLS/windows"
bash scripts/hosts/build-disk.sh "$RUNTIME_CI_TEST_TOOLS/debian13-arm64"
npm run --silent jest -- --config test/hosts/jest.config.js "$@"
