// Runs a project as a leg that has the plain tools' options, and no other setting.
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { join } from 'shlex';
import { stringify } from 'yaml';
import { readResult, type Result, RESULT_FILE } from '../../../src/result/result.js';
import { CLI } from '../compare.js';
import { bootstrapOf } from './automake.js';
import type { PlainProject } from './build-system.js';
import type { SystemName } from './plain-tools.js';

/** The leg's configuration, output and cache go into the folder `work`. The project's own `runtime-ci.yml` is not read. */
export async function runAsLeg(
  system: SystemName,
  project: PlainProject,
  { work, profiles }: { work: string; profiles: string },
): Promise<Result> {
  const config = path.join(work, 'runtime-ci.yml');
  const output = path.join(work, 'leg-output');
  writeFileSync(config, stringify({ defaults: settingsFor(system, project) }));
  const flags = [
    `--config=${config}`,
    `--profiles=${profiles}`,
    `--output-dir=${output}`,
    `--cache-dir=${path.join(work, 'cache')}`,
  ];
  const { all } = await execa(process.execPath, [CLI, 'build', ...flags], {
    cwd: project.source,
    env: project.env,
    all: true,
    reject: false,
  });
  const file = path.join(output, RESULT_FILE);
  if (!existsSync(file)) throw new Error(`The leg left no result.\n${all}`);
  return readResult(file);
}

function settingsFor(system: SystemName, project: PlainProject): Record<string, unknown> {
  const options = join(project.options ?? []);
  if (system !== 'automake') return { driver: system, ...(options && { [system]: { args: options } }) };
  const build = [bootstrapOf(project), `./configure ${options}`, 'make'].filter(Boolean).join('\n');
  return { script: { build, test: 'make check', harness: 'automake' } };
}
