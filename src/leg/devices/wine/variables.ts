import path from 'node:path';
import type { Variables } from '../../model/step.js';

/** Wine's folder, with its drive C: and its registry. */
export function prefixFolder(runnerFolder: string): string {
  return path.join(runnerFolder, 'wine-prefix');
}

/** What leads Wine to the leg's own prefix and server. No step of the project's gets these. */
export function wineVariables(runnerFolder: string): Variables {
  return {
    WINEPREFIX: prefixFolder(runnerFolder),
    WINEARCH: 'win64',
    WINEDEBUG: '-all',
    // Wine would offer to download Mono and Gecko, add to the user's menus, and start its debugger for a crash.
    WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d',
    // Debian's Wine keeps its server's socket in one of these.
    TMPDIR: runnerFolder,
    XDG_RUNTIME_DIR: runnerFolder,
    // Wine reads file names and arguments in this locale's encoding.
    LC_ALL: 'C.UTF-8',
  };
}
