// Gets the compilers of another system ready, and finds before the build whether they can link its programs.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { join } from 'shlex';
import { walk } from '../../../os/files.js';
import { splitWords } from '../../../text/split.js';
import { targetFlags } from '../../model/environment.js';
import { LegError } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import { requireTools } from '../../steps/require-tools.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';
import { runInFolder, runnerFolder } from './files.js';
import type { Runtime } from './runtime.js';

/** Its name has the ending that MinGW would add. */
export const TRIAL_PROGRAM: string = 'trial.exe';
export const TRIAL_GREETING: string = 'It runs.';
const C_TRIAL = `#include <stdio.h>\nint main(void) { puts("${TRIAL_GREETING}"); return 42; }\n`;
const CXX_TRIAL = '#include <new>\nint main() { return !new (std::nothrow) int; }\n';

/** C++ libraries are large, and a script's builder asks for both compilers whatever its project has. */
export function usesCxx({ driver, source, compilers }: Leg, builderTools: readonly Tool[]): boolean {
  if (driver !== 'script')
    return builderTools.some(({ program }) => program === splitWords(compilers.cxx)[0]);
  for (const file of walk(source, (folder) => path.basename(folder) === '.git')) {
    if (/\.(cc|cpp|cxx)$/.test(file)) return true;
  }
  return false;
}

/**
 * Returns steps whose compilers link as the runner needs, and leaves `TRIAL_PROGRAM` in the runner's folder. Libraries
 * may come with a toolchain that apt does not know, so their packages are asked for only once linking has failed.
 */
export async function prepareToolchain(steps: Steps, runtime: Runtime, needsCxx: boolean): Promise<Steps> {
  try {
    return await linkTrials(steps, runtime, needsCxx);
  } catch (error) {
    const { libraries } = runtime;
    if (!(error instanceof LegError) || !libraries) throw error;
    await requireTools(steps, [], [...libraries.c, ...(needsCxx ? libraries.cxx : [])]);
    return linkTrials(steps, runtime, needsCxx);
  }
}

async function linkTrials(steps: Steps, runtime: Runtime, needsCxx: boolean): Promise<Steps> {
  const { flags = [], env } = (await runtime.prepareLinking?.(steps)) ?? {};
  const flagged = (compiler: string): string => `${compiler} ${join(flags)}`.trim();
  const cc = flagged(steps.leg.compilers.cc);
  const cxx = flagged(steps.leg.compilers.cxx);
  const leg = { ...steps.leg, compilers: { cc, cxx }, env: { ...steps.leg.env, ...env, CC: cc, CXX: cxx } };
  const linking = steps.with({ leg, executor: steps.executor.forLeg(leg) });

  const link = (compiler: string, source: string, text: string, program: string): Promise<string> => {
    writeFileSync(path.join(runnerFolder(steps), source), text);
    return runInFolder(linking, [
      ...splitWords(compiler),
      ...targetFlags(compiler, leg.target),
      source,
      '-o',
      program,
    ]);
  };
  await link(cc, 'trial.c', C_TRIAL, TRIAL_PROGRAM);
  if (needsCxx) await link(cxx, 'trial.cc', CXX_TRIAL, 'trial-cxx.exe');
  return linking;
}
