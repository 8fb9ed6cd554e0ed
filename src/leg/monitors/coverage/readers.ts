// Finds the gcov of each of the leg's compilers, and tries both out before the build.
import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { clip } from '../../../text/clip.js';
import { splitWords } from '../../../text/split.js';
import { coverageFlags } from '../../model/instrumentation.js';
import { requireTools } from '../../steps/require-tools.js';
import type { Steps } from '../../steps/steps.js';

export interface Reader {
  readonly command: readonly string[];
  readonly kind: 'gcc' | 'llvm';
  /** How the notes of its compiler start. Absent for the user's own choice, which is given all notes. */
  readonly signature?: string;
}

interface Compiler {
  readonly command: readonly string[];
  readonly language: 'c' | 'c++';
  readonly isClang: boolean;
  readonly major: string;
  readonly minor: string;
}

/**
 * The first whose gcov prints JSON.
 * @limit Coverage: Coverage needs clang, or GCC {count} or later. `GCOV` in `env` names another gcov than the
 * compiler's own.
 */
const OLDEST_GCC = 9;
/** Debian's names, where they are not ours. */
const DEBIAN_ARCHITECTURES: Readonly<Record<string, string>> = {
  aarch64: 'arm64',
  ppc64le: 'ppc64el',
  x86_64: 'amd64',
};

export async function findReaders(
  steps: Steps,
  ownCompiler: (steps: Steps) => Promise<readonly string[] | undefined>,
): Promise<Reader[]> {
  const { env, compilers } = steps.leg;
  if (env.GCOV) return [await chosenReader(steps, splitWords(env.GCOV))];
  const own = await ownCompiler(steps);
  const [c, cxx] = await Promise.all([
    identify(steps, own ?? splitWords(`${compilers.cc} ${env.CFLAGS ?? ''}`), 'c'),
    identify(steps, splitWords(`${compilers.cxx} ${env.CXXFLAGS ?? ''}`), 'c++'),
  ]);
  if (!c) {
    throw new UserError(
      `Coverage needs GCC or clang, and ${own?.[0] ?? compilers.cc} did not answer as either. If the build brings its own compiler, set GCOV in \`env\` to its gcov.`,
    );
  }
  const differs = cxx && env.CXX && (cxx.isClang !== c.isClang || cxx.major !== c.major);
  const readers: Reader[] = [];
  for (const compiler of differs ? [c, cxx] : [c]) {
    const command = await (compiler.isClang ? llvmCov(steps, compiler) : gcov(steps, compiler));
    readers.push({
      command,
      kind: compiler.isClang ? 'llvm' : 'gcc',
      signature: await trial(steps, compiler),
    });
  }
  return readers;
}

/** The eight bytes that name the format of a notes file, and its version. */
export function readSignature(notes: string): string {
  const start = Buffer.alloc(8);
  const file = openSync(notes, 'r');
  try {
    readSync(file, start);
    return start.toString('hex');
  } finally {
    closeSync(file);
  }
}

/** What a command prints, which is nothing if it is not there. */
async function ask(steps: Steps, command: readonly string[]): Promise<string> {
  return (await steps.probeIfPresent(command)).stdout.trim();
}

async function chosenReader(steps: Steps, command: readonly string[]): Promise<Reader> {
  await requireTools(steps, [{ program: command[0] ?? '', advice: 'correct GCOV in `env`' }], []);
  if (!(await ask(steps, [...command, '--version'])).includes('LLVM')) return { command, kind: 'gcc' };
  return { command: command.length > 1 ? command : [...command, 'gcov'], kind: 'llvm' };
}

async function identify(
  steps: Steps,
  command: readonly string[],
  language: Compiler['language'],
): Promise<Compiler | undefined> {
  const macros = await ask(steps, [...command, '-dM', '-E', `-x${language}`, '/dev/null']);
  const valueOf = (name: string): string | undefined =>
    new RegExp(`^#define ${name} (\\d+)$`, 'm').exec(macros)?.[1];
  const clang = valueOf('__clang_major__');
  const major = clang ?? valueOf('__GNUC__');
  const minor = valueOf('__GNUC_MINOR__') ?? '';
  return major ? { command, language, isClang: clang !== undefined, major, minor } : undefined;
}

/** gcov reads only what the same version of GCC wrote, though for any architecture. */
async function gcov(steps: Steps, { command, major, minor }: Compiler): Promise<string[]> {
  if (Number(major) < OLDEST_GCC)
    throw new UserError(`Coverage needs GCC ${OLDEST_GCC} or later, and the leg has GCC ${major}.`);
  const triple = await ask(steps, [...command, '-dumpmachine']);
  const beside = command
    .filter((word) => !word.startsWith('-'))
    .map((word) => word.replace(/(gcc|g\+\+|c\+\+|cc)(?=(-[\d.]+)?(-posix|-win32)?$)/, 'gcov'))
    .filter((word) => path.basename(word).includes('gcov'));
  for (const program of [...beside, `${triple}-gcov-${major}`, `${triple}-gcov`, `gcov-${major}`, 'gcov']) {
    const [banner = ''] = (await ask(steps, [program, '--version'])).split('\n');
    if (gcovVersionIn(banner) === `${major}.${minor}`) return [program];
  }
  throw new UserError(
    `Coverage needs the gcov of GCC ${major}.${minor}, which comes with that compiler. Put it on PATH, or set GCOV in \`env\`.`,
  );
}

/** The major and minor version. Debian's MinGW says only `12-posix`, and its macros say 12.0. */
export function gcovVersionIn(banner: string): string | undefined {
  const [, major, minor = '0'] = /\) (\d+)(?:\.(\d+))?/.exec(banner) ?? [];
  return major && `${major}.${minor}`;
}

async function llvmCov(steps: Steps, { command, major }: Compiler): Promise<string[]> {
  const own = await ask(steps, [...command, '-print-prog-name=llvm-cov']);
  const versioned = `llvm-cov-${major}`;
  for (const program of [own, versioned])
    if ((await ask(steps, [program, '--version'])).includes(`version ${major}.`)) return [program, 'gcov'];
  await requireTools(steps, [{ program: versioned, apt: `llvm-${major}` }], []);
  return [versioned, 'gcov'];
}

/** Builds a program with the flags for coverage, and returns the signature of its notes. */
async function trial(steps: Steps, compiler: Compiler): Promise<string> {
  const { leg, scratch } = steps;
  const cwd = path.join(scratch, `coverage-trial-${compiler.language}`);
  mkdirSync(cwd);
  const file = (ending: string): string => path.join(cwd, `sample${ending}`);
  writeFileSync(file('.txt'), 'int main(void) { return 0; }\n');
  const build = async (...args: string[]): Promise<string | undefined> => {
    const flags = [...coverageFlags(leg), ...args];
    const { exitCode, stderr } = await steps.probe([...compiler.command, ...flags]);
    return exitCode === 0 ? undefined : clip(stderr.trim(), 1000);
  };
  const refusal = await build('-c', `-x${compiler.language}`, file('.txt'), '-o', file('.o'));
  if (!existsSync(file('.gcno')))
    throw new UserError(`${compiler.command[0] ?? ''} cannot compile for coverage.\n${refusal ?? ''}`.trim());

  // Any other fault in linking may be for want of the project's own flags, and is for the build to report.
  const complaint = compiler.isClang ? await build(file('.o'), '-o', file('')) : undefined;
  const library = /[^\s']*libclang_rt\.profile[\w.-]*/.exec(complaint ?? '')?.[0];
  if (library) await installRuntime(steps, compiler, library);
  return readSignature(file('.gcno'));
}

/** @limit Coverage: clang needs its profile library for the target, which `install-tools` brings only for the host. */
async function installRuntime(steps: Steps, { major }: Compiler, library: string): Promise<void> {
  const { target, host } = steps.leg;
  const apt = `libclang-rt-${major}-dev`;
  if (target.arch === host.arch || (target.arch === 'i686' && host.arch === 'x86_64')) {
    await requireTools(steps, [], [apt]);
    return;
  }
  const debian = DEBIAN_ARCHITECTURES[target.arch] ?? target.arch;
  throw new UserError(
    `Coverage with clang needs ${library}, its library for ${target.arch}. That file is in ${apt}:${debian}, a package of another architecture, which install-tools cannot bring. Put it there, or use GCC for this leg.`,
  );
}
