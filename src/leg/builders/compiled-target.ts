import { readFileSync } from 'node:fs';
import { UserError } from '../../errors/errors.js';
import type { OwnToolchain } from '../contracts.js';
import { architectureOfElf, describeElf } from '../model/architectures.js';
import { givenCompiler } from '../model/compilers.js';
import { readElf } from '../model/elf.js';
import { buildsForTests, HOST_PLATFORM, type Leg } from '../model/leg.js';
import type { Steps } from '../steps/steps.js';
import { checkPortableTarget } from './portable-target.js';

/**
 * The project's files can replace the leg's compilers, and the result would then name an architecture that was
 * never built. `samples` are programs that the build tool compiled to try the compilers out.
 */
export function checkCompiledTarget(
  steps: Steps,
  samples: readonly string[],
  { tool, suspects }: { readonly tool: string; readonly suspects: string },
): void {
  const { os, arch, platform, buildEmulator } = steps.leg.target;
  if (steps.leg.host.os) {
    checkPortableTarget(steps, steps.leg.host.os, samples, { tool, suspects });
    return;
  }
  if (os !== 'linux') return;
  const other = samples.flatMap((file) => readElf(file) ?? []).find((elf) => describeElf(elf) !== arch);
  if (!other && !samples.some(isForOtherSystem)) return;
  // The host runs the code of -m32 itself.
  if (other && !buildEmulator && architectureOfElf(other)?.runsOn === arch && arch === 'x86_64') {
    steps.journal.note({ arch: describeElf(other) });
    return;
  }

  const made = other ? describeElf(other) : 'another system';
  const mismatch = `The compiler that ${tool} chose makes code for ${made}, but this leg is for ${arch}.`;
  const remedy = other
    ? 'give the leg the matching platform profile'
    : 'give the leg no platform profile, and install the toolchain before the build';
  if (platform === HOST_PLATFORM && !buildsForTests(steps.leg)) steps.journal.warn(mismatch);
  else throw new UserError(`${mismatch} Check ${suspects}, or ${remedy}.`);
}

export function givenToolchain(leg: Leg): OwnToolchain | undefined {
  const compiler = givenCompiler(leg);
  return compiler && { compiler };
}

/** Whether a program is for Windows or WebAssembly. */
function isForOtherSystem(sample: string): boolean {
  const start = readFileSync(sample, 'latin1');
  return start.startsWith('MZ') || start.startsWith('\0asm');
}
