// Finds programs that failed to load on the board, which a test that expects failure would take for its own failure.
// The loader is asked before each program that the runner starts. That misses a symbol that is bound later, and any
// program that another one starts, so these two signs are watched for as well: the loader's words, and its exit code.
import path from 'node:path';
import { statOf } from '../../../../os/files.js';
import { readDynamic } from '../../../model/elf.js';
import type { Connection } from '../agent/connection.js';
import { runScript } from '../agent/script.js';
import { askLoader } from './loader.js';

/** A loader that gives up exits with this code, and so does a shell that finds no loader for a program. */
export const LOAD_FAILURE_EXIT_CODE: number = 127;

/** What glibc's loader prints after the name of a program that it gives up on. */
const LOADER_ERROR =
  /: (error while loading shared libraries: |symbol lookup error: |[^\s:]+: version `[^'\s]+' not found|CPU ISA level is lower than required)/;
const MAX_LINE_LENGTH = 8192;

/**
 * Returns a function that takes each chunk of one output, and returns the loader's error if the chunk completes one.
 * A test may print such words as data, so a line counts only if `isProgram` knows the name that it starts with.
 */
export function loaderErrorScanner(
  isProgram: (name: string) => boolean,
): (chunk: Buffer) => string | undefined {
  let unfinishedLine = '';
  const seenNames = new Set<string>();
  return (chunk) => {
    const lines = (unfinishedLine + chunk.toString()).split('\n');
    unfinishedLine = lines.pop()?.slice(-MAX_LINE_LENGTH) ?? '';
    return lines.find((line) => {
      const error = LOADER_ERROR.exec(line);
      if (!error) return false;
      const name = path.basename(line.slice(0, error.index));
      if (seenNames.has(name)) return false;
      seenNames.add(name);
      // The loader's words may follow those of a test that has not ended its line.
      return isProgram(name) || isProgram(name.slice(name.lastIndexOf(' ') + 1));
    });
  };
}

export interface MirroredFiles {
  readonly files: readonly string[];
  /** That of the target's programs. */
  readonly abi: string;
  /** The LD_LIBRARY_PATH that leads to the libraries which the toolchain has supplied. */
  readonly libraryPath: string;
}

/**
 * Lists the loaders and libraries that the mirror's programs need, and the board lacks. A library of the project's own
 * is not lacking, since a test may set the path to it.
 */
export async function findLackingFiles(
  connection: Connection,
  { files, abi, libraryPath }: MirroredFiles,
): Promise<string[]> {
  const programsByLoader = new Map<string, string[]>();
  for (const file of files.filter(isExecutable)) {
    const dynamic = readDynamic(file);
    if (dynamic?.abi !== abi || !dynamic.loader) continue;
    const programs = programsByLoader.get(dynamic.loader) ?? [];
    programs.push(file);
    programsByLoader.set(dynamic.loader, programs);
  }

  const ownNames = new Set(files.map((file) => path.basename(file)));
  const lacking: string[] = [];
  for (const [loader, programs] of programsByLoader) {
    if (await runScript(connection, 'test -e "$1" || echo missing', [loader])) {
      lacking.push(loader);
      continue;
    }
    const { missing, outdated } = await askLoader(connection, { loader, libraryPath, folder: '/' }, programs);
    lacking.push(...missing.filter((name) => !ownNames.has(path.basename(name))));
    lacking.push(...outdated.map((file) => `a newer ${file}`));
  }
  return lacking;
}

function isExecutable(file: string): boolean {
  const stats = statOf(file);
  return stats !== undefined && stats.isFile() && (stats.mode & 0o100) !== 0;
}
