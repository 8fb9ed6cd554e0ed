// Asks the board's own loader what it makes of a file.
import type { Connection } from '../agent/connection.js';
import { runScript } from '../agent/script.js';

export interface Findings {
  readonly missing: readonly string[];
  /** The paths of libraries that lack a version which is needed. */
  readonly outdated: readonly string[];
  /** The loader's own words for both. */
  readonly complaints: readonly string[];
}

const FILES_AT_ONCE = 200;
/** musl's loader does not know the variable, and would run the program. */
const LIST = `loader=$1 libraries=$2; shift 2
for file; do case $loader in
  *ld-musl*) LD_LIBRARY_PATH=$libraries "$loader" --list "$file" ;;
  *) LD_LIBRARY_PATH=$libraries LD_TRACE_LOADED_OBJECTS=1 "$loader" "$file" ;;
esac; done`;
/** A relative entry of LD_LIBRARY_PATH starts from the test's folder. */
const IN_FOLDER = `cd "$1" || exit; shift; ${LIST}`;

export async function askLoader(
  connection: Connection,
  { loader, libraryPath, folder }: { loader: string; libraryPath: string; folder: string },
  files: readonly string[],
): Promise<Findings> {
  let printed = '';
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
    const some = files.slice(at, at + FILES_AT_ONCE);
    printed += await runScript(connection, IN_FOLDER, [folder, loader, libraryPath, ...some]);
  }
  return findingsIn(printed);
}

export function findingsIn(printed: string): Findings {
  const all = (pattern: RegExp): string[] => [
    ...new Set([...printed.matchAll(pattern)].map(([, first, second]) => first ?? second ?? '')),
  ];
  return {
    missing: all(/^\t(\S+) => not found$|^Error loading shared library (\S+):/gm),
    outdated: all(/: (\/[^:\n]+): version `[^']+' not found/g),
    complaints: all(/^\t?(.*(?:not found|[Ee]rror (?:while )?loading shared librar).*)$/gm).filter(
      (line) => !line.includes('weak version'),
    ),
  };
}
