// The trial before the build finds the models that are too old for the compiler's default. A project may replace that
// default, so the compiler is blamed only once a program has died there.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../../os/files.js';
import type { TestResult } from '../../../result/result.js';
import { architectureOf } from '../../model/architectures.js';
import { NAMES_CPU } from '../../model/cpu-levels.js';
import { type Evidence, LegError, ProjectFailure } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import { ILLEGAL_INSTRUCTION } from './explain.js';

/** The rules of CMake and Meson that compile a source file, each with its variables. */
const NINJA_COMPILATION = /^build .*: (?:C|CXX|c|cpp)_COMPILER.*(?:\n .*)*/gm;

/** Throws if tests died of illegal instructions on a model that is too old for the compiler's default. */
export function blameDefaultForTests(leg: Leg, buildFolder: string, tests: readonly TestResult[]): void {
  const deaths = tests.filter(
    ({ status, cause = '', output = '' }) =>
      status === 'failed' && ILLEGAL_INSTRUCTION.test(`${cause}\n${output}`),
  );
  const fault = faultOfDefault(leg, buildFolder, new Set(deaths.map(({ cpu }) => cpu)));
  if (fault) throw fault;
}

/** The same for a program that the build starts, such as a generator. It runs on the first model. */
export function blameDefaultForStep(leg: Leg, buildFolder: string, error: unknown): unknown {
  if (!(error instanceof ProjectFailure) || !ILLEGAL_INSTRUCTION.test(error.evidence.output ?? ''))
    return error;
  return (
    faultOfDefault(leg, buildFolder, new Set(leg.target.emulation?.cpus.slice(0, 1)), error.evidence) ?? error
  );
}

function faultOfDefault(
  { toolchainFacts, target }: Leg,
  buildFolder: string,
  diedOn: ReadonlySet<string | undefined>,
  evidence?: Evidence,
): LegError | undefined {
  const cpus = toolchainFacts?.modelsBelowDefault?.filter((cpu) => diedOn.has(cpu)) ?? [];
  if (cpus.length === 0 || namesCpuThroughout(buildFolder)) return undefined;
  const flag = architectureOf(target.arch).baseline?.flags.at(-1) ?? "the oldest model's -march";
  return new LegError(
    `The compiler's default needs a newer CPU than ${cpus.join(', ')}: ` +
      `a few lines of arithmetic from ${toolchainFacts?.compiler[0] ?? ''} die there too, with no flag of the project's.\n` +
      `Add ${flag} to toolchain.cflags and toolchain.cxxflags, or name newer models in target.cpus.`,
    evidence,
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
