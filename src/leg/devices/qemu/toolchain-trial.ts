// A toolchain whose libraries or whose default need more than a CPU model has kills every test there, through no
// fault of the project's.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../../os/files.js';
import { splitWords } from '../../../text/split.js';
import type { Variant } from '../../contracts.js';
import { architectureOf } from '../../model/architectures.js';
import { CHOOSES_INSTRUCTIONS, NAMES_CPU } from '../../model/cpu-levels.js';
import { LegError } from '../../model/failure.js';
import type { ToolchainFacts } from '../../model/leg.js';
import { signalOf } from '../../model/step.js';
import type { Steps } from '../../steps/steps.js';
import { qemuCpu } from './cpu-names.js';
import type { Emulation } from './emulation.js';

const EMPTY = 'int main(void) { return 0; }\n';

/** An empty program has no instruction that a compiler could choose, so this one has a little of everyday arithmetic. */
const ARITHMETIC = `volatile unsigned long whole = 5, table[8];
volatile float real = 1.5f;
unsigned long counter;
int main(void) {
  real = real * real + real;
  whole = table[whole & 7] + (whole << (whole & 3)) + (whole & ~table[0]);
  whole = __builtin_popcountl(whole) + __builtin_clzl(whole | 1);
  whole = __atomic_fetch_add(&counter, whole, __ATOMIC_SEQ_CST);
  return 0;
}
`;

/** What glibc says in place of starting a program on too old a CPU. */
const REFUSED_BY_GLIBC = /CPU ISA level is lower than required|Fatal glibc error: CPU/;

/** The rules of CMake and Meson that compile a source file, each with its variables. */
const NINJA_COMPILATION = /^build .*: (?:C|CXX|c|cpp)_COMPILER.*(?:\n .*)*/gm;

/** A compiler whose default needs more than some of the leg's models have. The project's own flags may yet replace it. */
export interface CompilerDefault {
  readonly compiler: string;
  readonly arch: string;
  readonly olderModels: readonly string[];
}

interface Death {
  readonly cpu: string;
  readonly output: string;
}

/**
 * Stops the leg if an empty program cannot run on one of its models.
 * A sound toolchain costs one small compilation, and one start of qemu for each model.
 */
export async function tryToolchainOnModels(
  steps: Steps,
  emulation: Emulation,
  { compiler, baselineFlag }: ToolchainFacts,
): Promise<CompilerDefault | undefined> {
  const { leg } = steps;
  // A sanitizer's shadow memory can fill the host's under qemu, and has a trial of its own.
  const words = [...compiler, ...splitWords(leg.env.LDFLAGS ?? '')].filter(
    (word) => !word.startsWith('-fsanitize'),
  );
  const bare = [
    ...words.filter((word) => !CHOOSES_INSTRUCTIONS.test(word)),
    ...(baselineFlag ? [baselineFlag] : []),
  ];
  const deaths = await findDeaths(steps, emulation, bare, ARITHMETIC);
  if (deaths.length === 0) return undefined;

  const cpus = deaths.map(({ cpu }) => cpu);
  const hopeless = await findDeaths(steps, { ...emulation, cpus }, bare, EMPTY);
  if (hopeless[0]) {
    throw new LegError(
      `The toolchain's libraries need a newer CPU than ${hopeless.map(({ cpu }) => cpu).join(', ')}: ` +
        `an empty program from ${compiler[0] ?? ''} does not run there.\n` +
        'Use a system whose libraries are for older CPUs, as with runs-on: ubuntu-24.04, container.image or target.sysroot. Or name newer models in target.cpus.',
      { output: hopeless[0].output },
    );
  }
  const flags = [...words, ...splitWords(`${leg.compilers.cxx} ${leg.env.CXXFLAGS ?? ''}`)];
  if (flags.some((word) => CHOOSES_INSTRUCTIONS.test(word))) return undefined;
  return { compiler: compiler[0] ?? '', arch: leg.target.arch, olderModels: cpus };
}

/** The compiler is blamed only once programs have died of illegal instructions, on the models in `diedOn`. */
export function blameCompilerDefault(
  { compiler, arch, olderModels }: CompilerDefault,
  buildFolder: string,
  diedOn: readonly Variant[],
): string | undefined {
  const cpus = olderModels.filter((cpu) => diedOn.includes(cpu));
  if (cpus.length === 0 || namesCpuThroughout(buildFolder)) return undefined;
  const flag = architectureOf(arch).baseline?.flags.at(-1) ?? "the oldest model's -march";
  return (
    `The compiler's default needs a newer CPU than ${cpus.join(', ')}: ` +
    `a few lines of arithmetic from ${compiler} die there too, with no flag of the project's.\n` +
    `Add ${flag} to toolchain.cflags and toolchain.cxxflags, or name newer models in target.cpus.`
  );
}

/**
 * Whether the project's own flags replace the default in every file.
 * @limit Emulation: When both the compiler's default and a `-march` in the project's files are too new for a model,
 * only a build with Ninja shows that the project is at fault. Others blame the compiler first.
 */
function namesCpuThroughout(buildFolder: string): boolean {
  const rules = path.join(buildFolder, 'build.ninja');
  const compilations = statOf(rules) ? readFileSync(rules, 'utf8').match(NINJA_COMPILATION) : null;
  return compilations?.every((rule) => NAMES_CPU.test(rule)) ?? false;
}

/** A toolchain that fails in any other way is for the build to report. */
async function findDeaths(
  steps: Steps,
  { emulator, cpus }: Emulation,
  compiler: readonly string[],
  source: string,
): Promise<Death[]> {
  const folder = path.join(steps.scratch, 'toolchain-trial');
  const program = path.join(folder, 'program');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${program}.c`, source);
  const compiled = await steps.probeIfPresent([...compiler, '-w', '-O1', `${program}.c`, '-o', program]);
  if (compiled.exitCode !== 0) return [];

  const tryOn = async (cpu: string): Promise<Death[]> => {
    const model = qemuCpu(cpu, architectureOf(steps.leg.target.arch));
    // The shell turns a signal into an exit code.
    const command = ['sh', '-c', '"$@"; exit $?', 'sh', emulator, ...(model ? ['-cpu', model] : []), program];
    const { exitCode, stderr } = await steps.probe(command, { cwd: folder });
    const isTooOld = signalOf({ exitCode, signal: null }) === 'SIGILL' || REFUSED_BY_GLIBC.test(stderr);
    return isTooOld ? [{ cpu, output: stderr }] : [];
  };
  return (await Promise.all(cpus.map(tryOn))).flat();
}
