// No flag reaches a toolchain's start files and static libraries, or a build that ignores the leg's compilers.
// Either can put code for newer CPUs into a package that was meant for the baseline.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { statOf, walk } from '../../os/files.js';
import { type Baseline, CHOOSES_INSTRUCTIONS, describeLevel, heightOfFeatures } from '../model/cpu-levels.js';
import { LegError } from '../model/failure.js';
import type { Leg, ToolchainFacts } from '../model/leg.js';
import { workFolder } from '../model/packaging.js';
import type { Steps } from '../steps/steps.js';
import { heightAsked } from './compiler-default.js';
import { isHidden } from './includes.js';
import { type FeatureUse, type MachineCode, readMachineCode } from './machine-code.js';

/** It calls into libgcc on every architecture, where a sound toolchain has only the baseline's instructions. */
const CALLS_LIBGCC = `#ifdef __SIZEOF_INT128__
volatile unsigned __int128 wide = 5;
#else
volatile unsigned long long wide = 5;
#endif
volatile _Complex double point;
int __popcountdi2(long long);
int main(void) {
  point = point * point;
  return __popcountdi2(wide / (wide - 1));
}
`;

/** What a linker may copy code from without being asked by name. */
const STATIC_LIBRARIES = ['libgcc.a', 'libgcc_eh.a', 'libc_nonshared.a', 'libstdc++.a', 'libc.a'];

/** The files in which a project could ask for newer instructions: its build files, and its code. */
const MAY_ASK =
  /(^|\/)((GNU)?[Mm]akefile[^/]*|CMakeLists\.txt|configure|BUILD|\.bazelrc)$|\.(mk|mak|cmake|json|build|ini|a[cm]|m4|in|bazel|bzl|py|toml|cfg|sh|[chS]|cc|[ch]pp|cxx)$/;
/** A flag other than a baseline's own, or a function's attribute. */
const ASKS =
  /-m(arch|cpu)=(?!(x86-64|i686|armv8-a|rv64gc|generic)(?![\w+.-]))|-m(avx|sss?e[34]|fma|bmi|f16c|lzcnt|popcnt|movbe)|\btarget(_clones)?_* *\( *"/;
const LARGEST_FILE = 4 * 2 ** 20;

const NAME_THE_LEVEL =
  'If the package is for such CPUs, say so with -march in toolchain.cflags and toolchain.cxxflags.';

interface Package {
  readonly folder: string;
  readonly files: readonly string[];
  readonly code: MachineCode;
}

/**
 * For a package with code above the baseline. Throws if that is the toolchain's doing, and not the project's.
 * @limit Packages: In a stripped file, or in a build that ignores `$CC`, the toolchain's instructions cannot be told from
 * the project's. If the project names a newer CPU anywhere, or asks the CPU at run time, they are then only reported.
 */
export async function refuseUnaskedLevel(
  steps: Steps,
  baseline: Baseline,
  { folder, files, code }: Package,
): Promise<void> {
  const facts = steps.leg.toolchainFacts;
  if (!facts) return;
  const heightOf = (uses: readonly FeatureUse[] = []): number =>
    heightOfFeatures(
      baseline,
      uses.map(({ feature }) => feature),
    );
  const firstAbove = (height: number, uses: readonly FeatureUse[] = []): FeatureUse | undefined =>
    uses.find((use) => heightOf([use]) > height);
  const nameOf = (file: string): string => `The package's ${path.relative(folder, file)}`;

  const sample = await takeSample(steps, baseline, facts);
  const hasNewLibraries = sample.marked !== undefined || heightOf(sample.uses) > 0;
  if (!hasNewLibraries && !facts.isAboveBaseline) return;
  const asked = await heightAsked(steps, baseline, facts);

  if (hasNewLibraries) {
    const { uses = [] } = await readMachineCode(steps, files, await libraryFunctions(steps, facts));
    const own = uses.filter(({ isSingledOut }) => !isSingledOut);
    const copied = uses.filter(({ isSingledOut }) => isSingledOut);
    const needed = Math.max(asked, code.dispatches ? 0 : heightOf(own));
    const advice = `Build it on a system whose libraries are for ${baseline.name}, as with runs-on: ubuntu-24.04 or container.image. ${NAME_THE_LEVEL}`;
    const use = firstAbove(needed, copied);
    if (use) {
      throw new LegError(
        `${nameOf(use.file)} needs ${use.feature} in ${use.function}, which comes from the toolchain's static libraries.\n${advice}`,
      );
    }
    if (code.marked && code.marked.height > needed && sample.marked) {
      const level = describeLevel(baseline, [], code.marked.height);
      throw new LegError(
        `${nameOf(code.marked.file)} needs ${level}, as the toolchain's start files do.\n${advice}`,
      );
    }
  }

  const unasked = code.dispatches ? undefined : firstAbove(asked, code.uses);
  if (!unasked || asksInItsFiles(steps.leg)) return;
  throw new LegError(
    `${nameOf(unasked.file)} needs ${unasked.feature}, which neither the project nor the leg asks for. The toolchain is for newer CPUs than ${baseline.name}.\n` +
      `Check that the build uses the leg's compilers with all their words, as in make CC="$CC", and takes in no library of this machine's. ` +
      `Or put ${baseline.flags.at(-1) ?? ''}, or the newer CPU that the package is for, in toolchain.cflags and toolchain.cxxflags.`,
  );
}

/**
 * What the toolchain adds to code for the baseline. The start files' mark is only in a program, while a static
 * program would hold glibc's own choices at run time, so the instructions are read from a shared library.
 */
async function takeSample(
  steps: Steps,
  baseline: Baseline,
  { compiler, baselineFlag }: ToolchainFacts,
): Promise<Pick<MachineCode, 'uses' | 'marked'>> {
  const source = workFolder(steps, 'sample.c');
  writeFileSync(source, CALLS_LIBGCC);
  const words = compiler.filter((word) => !CHOOSES_INSTRUCTIONS.test(word));
  const read = async (name: string, ...flags: string[]): Promise<MachineCode | undefined> => {
    const output = workFolder(steps, name);
    const lowering = baselineFlag ?? baseline.flags.at(-1) ?? '';
    const { exitCode } = await steps.probeIfPresent([
      ...words,
      lowering,
      ...flags,
      '-w',
      source,
      '-o',
      output,
    ]);
    return exitCode === 0 ? readMachineCode(steps, [output]) : undefined;
  };
  const [library, program] = await Promise.all([read('sample.so', '-shared', '-fPIC'), read('sample')]);
  return { uses: library?.uses, marked: program?.marked };
}

/** The global functions of the toolchain's static libraries. Their local names could be the project's as well. */
async function libraryFunctions(steps: Steps, { compiler }: ToolchainFacts): Promise<string[]> {
  const answers = await Promise.all(
    STATIC_LIBRARIES.map((name) => steps.probeIfPresent([...compiler, `-print-file-name=${name}`])),
  );
  const libraries = answers.map(({ stdout }) => stdout.trim()).filter((file) => path.isAbsolute(file));
  const { stdout } = await steps.probe(['readelf', '--wide', '--syms', ...libraries], {
    env: { LC_ALL: 'C' },
  });
  return Array.from(stdout.matchAll(/ FUNC +GLOBAL .* \d+ (\S+)$/gm), ([, name = '']) => name);
}

function asksInItsFiles({ source, outputDir }: Leg): boolean {
  for (const file of walk(source, (folder) => isHidden(folder) || folder === outputDir)) {
    const facts = MAY_ASK.test(file) ? statOf(file) : undefined;
    if (facts?.isFile() && facts.size <= LARGEST_FILE && ASKS.test(readFileSync(file, 'latin1'))) return true;
  }
  return false;
}
