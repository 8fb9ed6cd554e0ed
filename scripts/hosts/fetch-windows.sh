#!/usr/bin/env bash
# Puts conda-forge's Windows builds of Node and Python, with pytest, into one folder. Usage: fetch-windows.sh <folder>
set -euo pipefail

[ ! -e "$1/node.exe" ] || exit 0
# install-test-tools.sh leaves a micromamba beside its tools, on a machine that has none.
PATH="$PATH:$(dirname "$1")"
# Python 3.12 calls functions that Wine 8 lacks.
micromamba create --yes --quiet --prefix "$1" --platform win-64 --override-channels --channel conda-forge \
  nodejs=20.20 python=3.11 pytest >/dev/null
