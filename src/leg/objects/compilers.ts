// Checks that the project's code was compiled by the compilers that the leg asks for.
import { LegError } from '../model/failure.js';
import { type Binary, type Language, parseCompilers } from './binary.js';
import type { BuildOutputs, Offender } from './build-outputs.js';
import type { BuildRules } from './build-rules.js';

export interface AskedCompiler {
  readonly language: Language;
  /** The command, as the leg's settings give it. */
  readonly command: string;
  /** What it calls itself, such as `clang 14.0.6`. */
  readonly identity: string;
}

/** Runs a short command where the build runs. */
export type Probe = (command: readonly string[]) => Promise<{ readonly stdout: string }>;

/**
 * A command may be a link or a wrapper, so the compiler is asked for the name that it puts in its output.
 * @limit Legs: Only GCC and clang are known by their output, and two builds of one version look alike. nvcc's
 * choice of a host compiler is not checked.
 */
export async function identifyCompiler(
  words: readonly string[],
  language: 'c' | 'c++',
  probe: Probe,
): Promise<string | undefined> {
  const { stdout } = await probe([...words, '-S', '-x', language, '/dev/null', '-o', '-']);
  return parseCompilers(stdout)[0];
}

/** Throws if any of the project's sources was compiled by another compiler than the one for its language. */
export function checkEveryCompiler(
  outputs: BuildOutputs,
  rules: BuildRules,
  asked: readonly AskedCompiler[],
): void {
  for (const compiler of asked) {
    const offenders = findOffenders(outputs, compiler);
    // A build in which nothing has the right compiler is not all tools.
    const blamed = isUsed(outputs, compiler.identity)
      ? rules.withoutTools(offenders, (program) => !isByAnother(program, compiler.identity))
      : offenders;
    if (blamed.length > 0) throw wrongCompiler(outputs, compiler, blamed);
  }
}

/** Throws only if none of the project's sources was compiled as asked. This is for binaries of unknown age. */
export function checkSomeCompiler(outputs: BuildOutputs, asked: readonly AskedCompiler[]): void {
  if (asked.some(({ identity }) => isUsed(outputs, identity))) return;
  for (const compiler of asked) {
    const offenders = findOffenders(outputs, compiler);
    if (offenders.length > 0) throw wrongCompiler(outputs, compiler, offenders);
  }
}

function isUsed({ binaries }: BuildOutputs, identity: string): boolean {
  return binaries.some((binary) => binary.compilers.includes(identity) && !isByAnother(binary, identity));
}

function findOffenders(outputs: BuildOutputs, { language, identity }: AskedCompiler): Offender[] {
  return outputs.binaries
    .filter((binary) => isByAnother(binary, identity) && !mayLinkOtherCode(outputs, binary, identity))
    .map((binary) => ({
      binary,
      sources: outputs
        .findJudgedSources(binary, (object) => !object.compilers.includes(identity))
        .filter((source) => source.language === language),
    }))
    .filter(({ sources }) => sources.length > 0);
}

/** Every linked file holds start files from GCC, so there GCC's name proves nothing beside clang's. */
function isByAnother({ compilers }: Binary, identity: string): boolean {
  const clangs = compilers.filter((name) => name.startsWith('clang'));
  const telling = clangs.length > 0 ? clangs : compilers;
  return telling.length > 0 && !telling.includes(identity);
}

/** Whether the other compiler's name may have come into a linked file with a prebuilt static library. */
function mayLinkOtherCode(outputs: BuildOutputs, binary: Binary, identity: string): boolean {
  if (!binary.compilers.includes(identity)) return false;
  const hasOtherSources = outputs.findJudgedSources(binary).length < binary.readSources().length;
  return (
    hasOtherSources || outputs.listPrebuilt().some((other) => other.member && isByAnother(other, identity))
  );
}

function wrongCompiler(
  outputs: BuildOutputs,
  asked: AskedCompiler,
  offenders: readonly Offender[],
): LegError {
  const { command, identity, language } = asked;
  const used = new Set(offenders.map(({ binary }) => binary.compilers.find((name) => name !== identity)));
  const variable = language === 'c' ? 'CC' : 'CXX';
  return new LegError(
    `The leg asks for ${command} (${identity}), but ${[...used].join(' and ')} compiled ${outputs.describe(offenders)}. ` +
      `The project chooses its own compiler there. Have it use $${variable}: in a Makefile write "${variable} ?=" or ` +
      `run make ${variable}="$${variable}", and in CMake do not set CMAKE_${language === 'c' ? 'C' : 'CXX'}_COMPILER. ` +
      `To accept the project's choice, remove toolchain.${variable.toLowerCase()}.`,
  );
}
