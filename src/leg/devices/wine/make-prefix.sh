#!/bin/sh
# Makes a Wine prefix in $WINEPREFIX, and packs it into the archive $1. Wine copies nearly 700 MB of its own DLLs into
# a new prefix, so each copy becomes a link to its original.
set -eu
mkdir -p "$WINEPREFIX"
# Wine takes its DLLs from the first of these folders, and names it as \??\Z:\usr\lib\wine.
originals="$(wine cmd /c echo %WINEDLLDIR0% | tr -d '\r' | tr '\134' /)"
originals="${originals#*:}/x86_64-windows"
# The server writes the registry when it ends. It may have ended by itself.
wineserver -k || true
wineserver -w

cd "$WINEPREFIX"
find drive_c -type f -size +16k | while IFS= read -r copy; do
  original="$originals/${copy##*/}"
  if cmp -s "$copy" "$original"; then ln -sf "$original" "$copy"; fi
done
# These lead to the home folder and to the machine's ports.
find drive_c/users -type l -delete -exec mkdir {} +
rm -f dosdevices/com* dosdevices/lpt*
# Debian's Wine names its server's folder here.
rm -f wineserver
# An update would write through the links, into Wine's own files.
echo disable >.update-timestamp
tar -cf "$1" .
