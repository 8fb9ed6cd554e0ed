#!/usr/bin/env bash
# Installs those of the named Debian packages that are absent.
set -euo pipefail

absent=()
for package in "$@"; do
  dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || absent+=("$package")
done
[ ${#absent[@]} -gt 0 ] || exit 0

elevate=()
[ "$(id -u)" -eq 0 ] || elevate=(sudo)
echo "Installing ${absent[*]}"
# One unreachable third-party source fails the update although the others were read.
"${elevate[@]}" apt-get update -qq || true
"${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -y -qq --no-install-recommends "${absent[@]}" >/dev/null
