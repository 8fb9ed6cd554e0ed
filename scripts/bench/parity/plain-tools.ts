// Builds and tests a project with the commands that its maintainer types, and with no default of ours.
import { execa } from 'execa';
import { join } from 'shlex';
import { automake } from './automake.js';
import type { BuildSystem, Command, PlainProject } from './build-system.js';
import { cmake } from './cmake.js';
import { meson } from './meson.js';
import type { Outcome } from './outcome.js';

export type SystemName = 'cmake' | 'meson' | 'automake';

export const BUILD_SYSTEMS: Readonly<Record<SystemName, BuildSystem>> = { cmake, meson, automake };

export interface PlainOutcome extends Outcome {
  /** The command that made the run red. */
  readonly failedCommand?: string;
  /** Each command, with what it printed. */
  readonly log: string;
}

export async function runPlainTools(name: SystemName, project: PlainProject): Promise<PlainOutcome> {
  const system = BUILD_SYSTEMS[name];
  let log = '';
  const run = async ({ words, cwd }: Command): Promise<{ failedCommand?: string; stdout: string }> => {
    const [program, ...args] = words;
    const result = await execa(program, args, {
      cwd,
      env: project.env,
      stdin: 'ignore',
      all: true,
      reject: false,
      maxBuffer: Infinity,
    });
    // A tool that is missing or was killed says nothing of the project, so that is no red run.
    if (result.exitCode === undefined) throw new Error(result.shortMessage);
    log += `$ ${join(words)}\n${result.all}\n`;
    return { failedCommand: result.failed ? join(words) : undefined, stdout: result.stdout };
  };

  for (const command of system.prepare(project)) {
    const { failedCommand } = await run(command);
    if (failedCommand) return { green: false, tests: [], failedCommand, log };
  }
  const { failedCommand, stdout } = await run(system.test(project));
  return { green: !failedCommand, tests: system.readTests(project, stdout), failedCommand, log };
}
