#!/usr/bin/env bash
# Installs those of the named Debian packages that are absent, and neither starts nor enables their services.
# With --list it only prints the absent ones. Usage: apt-install.sh [--list] <package>...
set -euo pipefail

list_absent() {
  local package known
  known="$(dpkg-query -W -f=' ${Package} ${db:Status-Status}\n' "$@" 2>/dev/null)" || true
  for package; do
    [[ "$known" == *" $package installed"* ]] || echo "$package"
  done
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# The packages' scripts find the programs that start and enable services on DPkg::Path, where ours come first.
# Unlike a policy-rc.d, that covers the next boot too, and leaves nothing to restore if this script is killed.
install_packages() {
  local no_services
  no_services="$(cd "$(dirname "$0")/no-services" && pwd)"
  as_root env DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 \
    apt-get install -y -qq --no-install-recommends \
    -o "DPkg::Path=$no_services:/usr/sbin:/usr/bin:/sbin:/bin" "$@" >/dev/null
}

if [ "${1:-}" = --list ]; then
  list_absent "${@:2}"
  exit
fi

absent="$(list_absent "$@")"
[ -n "$absent" ] || exit 0
if ! command -v apt-get >/dev/null; then
  echo 'This machine has no apt-get.' >&2
  exit 1
fi
if ! as_root true; then
  echo 'Installing packages takes root, or sudo.' >&2
  exit 1
fi

echo "Installing ${absent//$'\n'/ }"
# One unreachable third-party source fails the update although the others were read.
as_root apt-get update -qq || true
# shellcheck disable=SC2086 # Each package is a word.
install_packages $absent && exit

# One package that the distribution lacks makes apt refuse them all.
for package in $absent; do install_packages "$package" || true; done
[ -z "$(list_absent "$@")" ]
