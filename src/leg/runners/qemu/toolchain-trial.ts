// A toolchain whose libraries or whose default need more than a CPU model has kills every test there, through no
// fault of the project's.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { splitWords } from '../../../text/split.js';
import { architectureOf } from '../../model/architectures.js';
import { CHOOSES_INSTRUCTIONS } from '../../model/cpu-levels.js';
import { qemuCpu } from '../../model/cpu-names.js';
import { LegError } from '../../model/failure.js';
import type { Emulation, ToolchainFacts } from '../../model/leg.js';
import { signalOf } from '../../model/step.js';
import type { StepRunner } from '../../workspace/step-runner.js';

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

interface Death {
  readonly cpu: string;
  readonly output: string;
}

/**
 * Stops the leg if an empty program cannot run on one of its models. Returns the models that lack only what the
 * compiler uses by default, which the project's own flags may yet replace.
 * A sound toolchain costs one small compilation, and one start of qemu for each model.
 */
export async function tryToolchainOnModels(
  runner: StepRunner,
  emulation: Emulation,
  { compiler, baselineFlag }: ToolchainFacts,
): Promise<string[]> {
  const { leg } = runner;
  // A sanitizer's shadow memory can fill the host's under qemu, and has a trial of its own.
  const words = [...compiler, ...splitWords(leg.env.LDFLAGS ?? '')].filter(
    (word) => !word.startsWith('-fsanitize'),
  );
  const bare = [
    ...words.filter((word) => !CHOOSES_INSTRUCTIONS.test(word)),
    ...(baselineFlag ? [baselineFlag] : []),
  ];
  const deaths = await deathsOf(runner, emulation, bare, ARITHMETIC);
  if (deaths.length === 0) return [];

  const cpus = deaths.map(({ cpu }) => cpu);
  const hopeless = await deathsOf(runner, { ...emulation, cpus }, bare, EMPTY);
  if (hopeless[0]) {
    throw new LegError(
      `The toolchain's libraries need a newer CPU than ${hopeless.map(({ cpu }) => cpu).join(', ')}: ` +
        `an empty program from ${compiler[0] ?? ''} does not run there.\n` +
        'Use a system whose libraries are for older CPUs, as with runs-on: ubuntu-24.04, container.image or target.sysroot. Or name newer models in target.cpus.',
      { output: hopeless[0].output },
    );
  }
  const flags = [...words, ...splitWords(`${leg.compilers.cxx} ${leg.env.CXXFLAGS ?? ''}`)];
  return flags.some((word) => CHOOSES_INSTRUCTIONS.test(word)) ? [] : cpus;
}

/** A toolchain that fails in any other way is for the build to report. */
async function deathsOf(
  runner: StepRunner,
  { emulator, cpus }: Emulation,
  compiler: readonly string[],
  source: string,
): Promise<Death[]> {
  const folder = path.join(runner.scratch, 'toolchain-trial');
  const program = path.join(folder, 'program');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${program}.c`, source);
  const compiled = await runner.probeIfPresent([...compiler, '-w', '-O1', `${program}.c`, '-o', program]);
  if (compiled.exitCode !== 0) return [];

  const tryOn = async (cpu: string): Promise<Death[]> => {
    const model = qemuCpu(cpu, architectureOf(runner.leg.target.arch));
    // The shell turns a signal into an exit code.
    const command = ['sh', '-c', '"$@"; exit $?', 'sh', emulator, ...(model ? ['-cpu', model] : []), program];
    const { exitCode, stderr } = await runner.probe(command, { cwd: folder });
    const isTooOld = signalOf({ exitCode, signal: null }) === 'SIGILL' || REFUSED_BY_GLIBC.test(stderr);
    return isTooOld ? [{ cpu, output: stderr }] : [];
  };
  return (await Promise.all(cpus.map(tryOn))).flat();
}
