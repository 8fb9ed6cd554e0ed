// Gives a leg its own copy of the launcher and the preloaded library, and compiles them if the host has not yet.
import { existsSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { UserError } from '../../errors/errors.js';
import type { Captured } from '../../os/capture.js';
import { writeProgramSources } from '../../os/native-sources.js';
import type { ProgramCache } from '../../os/program-cache.js';
import { digest } from '../../text/digest.js';

export const LAUNCHER: string = 'launcher';
export const PRELOADED_LIBRARY: string = 'redirect.so';

/** The host, or the container, in which the programs are compiled and will run. */
export interface CompilerPlace {
  /** A container has its own compiler and C library, so this is its image's id. */
  readonly identity: string;
  /** The C compiler, if it is not the host's `cc`. */
  readonly compiler?: readonly string[];
  readonly runScript: (script: string, cwd: string) => Promise<Captured>;
}

/** Warnings are for our own CI. On a user's machine, a newer compiler's must not matter. */
const CC = 'compile -w -std=gnu11';
const LIBRARY_FLAGS = '-fPIC -fvisibility=hidden';

/**
 * Preprocesses both programs, which captures their sources and the system's headers. It prints what else goes into
 * them: the compiler's version, options and search paths, and the C library. clang would print its working folder too.
 */
const PREPROCESS = `${CC} ${LIBRARY_FLAGS} -E redirect.c -o redirect.i &
${CC} -E launcher.c -o launcher.i && wait $! || exit
cd / && ${CC} -v -E -xc /dev/null 2>&1
cksum "$(compile -print-file-name=libc.a)" || true`;

/** A static launcher loads nothing that a test's variables name. Not every host has the static C library. */
const COMPILE = `${CC} ${LIBRARY_FLAGS} -shared redirect.i -o redirect.out -ldl &
{ ${CC} -static launcher.i -o launcher.out 2>/dev/null || ${CC} launcher.i -o launcher.out; } && wait $!`;

const OUTPUTS = { [PRELOADED_LIBRARY]: 'redirect.out', [LAUNCHER]: 'launcher.out' };

/** Puts both programs in `folder`, unless an earlier call has. */
export async function installLauncher(
  folder: string,
  place: CompilerPlace,
  cache?: ProgramCache,
): Promise<void> {
  if (existsSync(path.join(folder, LAUNCHER))) return;
  const sources = path.join(folder, 'sources');
  const inSources = (name: string): string => path.join(sources, name);
  writeProgramSources('launcher', sources);
  writeProgramSources('redirect', sources);

  const toolchain = await runCompiler(place, PREPROCESS, sources);
  const code = ['launcher.i', 'redirect.i'].map((name) => readFileSync(inSources(name), 'latin1'));
  const key = digest([place.identity, toolchain, COMPILE, code]);
  const outputs = Object.values(OUTPUTS);
  if (!outputs.every((output) => cache?.restore(`${key}-${output}`, inSources(output)))) {
    await runCompiler(place, COMPILE, sources);
    for (const output of outputs) cache?.save(`${key}-${output}`, inSources(output));
  }
  for (const [name, output] of Object.entries(OUTPUTS))
    renameSync(inSources(output), path.join(folder, name));
}

async function runCompiler(place: CompilerPlace, script: string, cwd: string): Promise<string> {
  const definition = `compile() { ${join(place.compiler ?? ['cc'])} "$@"; }`;
  const { exitCode, stdout, stderr } = await place.runScript(`${definition}\n${script}`, cwd);
  if (exitCode === 0) return stdout;
  throw new UserError(`Emulation and tracing need a working C compiler for the host, as cc:\n${stderr}`);
}
