// The shared libraries that a saved build needs of the machine that tests it. The loader itself is asked.
import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import { clip } from '../../text/clip.js';
import { describeElf } from '../model/architectures.js';
import { targetCompiler } from '../model/compilers.js';
import { type Dynamic, readDynamic, readElf } from '../model/elf.js';
import { LegError } from '../model/failure.js';
import { carriedFolder } from '../model/setup.js';
import { adjustExecutor } from '../steps/adjusted-executor.js';
import type { Steps } from '../steps/steps.js';
import type { Manifest } from './manifest.js';

/** How the target's loader is started, where the host cannot run it. */
export interface LoaderEmulation {
  readonly emulator: string;
  readonly sysroot: string;
}

/** What the loader cannot find. */
export interface Unresolved {
  /** A library, a loader, or a version of a library's such as `GLIBC_2.38`. */
  readonly name: string;
  /** The first file that needs it. */
  readonly file: string;
}

/** These come with a compiler, and must be those of the one that built the code. */
const SANITIZER_RUNTIME = /^(lib(a|ub|t|l|hwa)san\.so|libclang_rt\.)/;
/** Another loader would run the program in place of listing its libraries. */
const GLIBC_LOADER = /\/(ld-linux[\w-]*|ld64|ld)\.so\.\d$/;
const NEXT_FILE = 'runtime-ci-traces ';

export function carriedLibraries(scratch: string): string {
  return carriedFolder(scratch, 'lib');
}

export async function carrySanitizerRuntimes(steps: Steps, files: readonly string[]): Promise<void> {
  const needed = new Set(files.flatMap((file) => dynamicOf(file)?.needed ?? []));
  const folder = carriedLibraries(steps.scratch);
  for (const name of [...needed].filter((each) => SANITIZER_RUNTIME.test(each) && !each.includes('/'))) {
    const { stdout } = await steps.probeIfPresent([...targetCompiler(steps.leg), `-print-file-name=${name}`]);
    // A compiler that has no such file prints the bare name.
    if (!path.isAbsolute(stdout.trim())) continue;
    mkdirSync(folder, { recursive: true });
    await steps.probe(['cp', '-L', stdout.trim(), path.join(folder, name)]);
  }
}

/** Traces each program and library among `files` that is for `arch`. */
export async function findUnresolved(
  steps: Steps,
  files: readonly string[],
  arch: string,
  emulation: LoaderEmulation | undefined,
): Promise<Unresolved[]> {
  const binaries = files.flatMap((file) => {
    const dynamic = dynamicOf(file);
    const elf = dynamic?.needed.length ? readElf(file) : undefined;
    return dynamic && elf && describeElf(elf) === arch ? [{ file, loader: dynamic.loader }] : [];
  });
  const usualLoader = binaries.find(({ loader }) => loader)?.loader;
  const lines = binaries.flatMap(({ file, loader = usualLoader }, index) =>
    loader ? `echo ${NEXT_FILE}${index}; ${traceCommand(file, loader, emulation)}\n` : [],
  );
  if (lines.length === 0) return [];
  const script = path.join(steps.scratch, 'trace-libraries.sh');
  writeFileSync(script, `{\n${lines.join('')}} 2>&1 | grep -e 'not found' -e '^${NEXT_FILE}'\n`);
  const { stdout } = await steps.probe(['sh', script], { env: { LC_ALL: 'C' } });

  const unresolved = new Map<string, Unresolved>();
  let file = '';
  for (const line of stdout.split('\n')) {
    if (line.startsWith(NEXT_FILE)) file = binaries[Number(line.slice(NEXT_FILE.length))]?.file ?? '';
    const [, library, version] =
      /^\s*(\S+) => not found|(?<!weak) version `([^']+)' not found/.exec(line) ?? [];
    const name = library ?? version;
    if (name && !unresolved.has(name)) unresolved.set(name, { name, file });
  }
  return [...unresolved.values()];
}

/** What the builder lacked too is for the tests to supply, as through LD_LIBRARY_PATH, or is meant to be missing. */
export function checkResolved(
  unresolved: readonly Unresolved[],
  { unresolved: known, folder }: Manifest,
): void {
  const faults = unresolved
    .filter(({ name }) => !known.includes(name))
    .map(({ name, file }) => `${name}, for ${path.relative(folder, file).replace(/^\w+\//, '')}`);
  if (faults.length === 0) return;
  const isTooOld = unresolved.some(({ name }) => /^[A-Z]+_[\d.]+$/.test(name) && !known.includes(name));
  const advice = isTooOld
    ? 'It was made for a newer glibc or C++ library. Build on a system that is no newer than this one, or use one container.image for both.'
    : 'Install that here, as with toolchain.packages and install-tools, or link it statically.';
  throw new LegError(
    `The saved build needs what this machine lacks: ${clip(faults.join('; '), 1000)}.\n${advice}`,
  );
}

function traceCommand(file: string, loader: string, emulation: LoaderEmulation | undefined): string {
  const inSysroot = path.join(emulation?.sysroot ?? '/', loader);
  const trace = emulation
    ? `${quote(emulation.emulator)} -E LD_TRACE_LOADED_OBJECTS=1`
    : 'LD_TRACE_LOADED_OBJECTS=1';
  return [
    `loader=${quote(inSysroot)}; [ -e "$loader" ] || loader=${quote(loader)}`,
    `if [ ! -e "$loader" ]; then echo "$loader => not found"`,
    GLIBC_LOADER.test(loader) ? `else ${trace} "$loader" ${quote(file)} </dev/null; fi` : 'fi',
  ].join('; ');
}

function dynamicOf(file: string): Dynamic | undefined {
  return lstatSync(file).isFile() && !file.endsWith('.o') ? readDynamic(file) : undefined;
}

/** The steps, with the sanitizers' runtimes that a saved build has brought. */
export function withCarriedLibraries(steps: Steps): Steps {
  const folder = carriedLibraries(steps.scratch);
  if (!existsSync(folder)) return steps;
  return steps.with({ executor: adjustExecutor(steps.executor, { appendEnv: { LD_LIBRARY_PATH: folder } }) });
}
