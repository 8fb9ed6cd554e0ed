import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { parsePlan, type Plan, PLAN_FILE_BYTES } from '../../matrix/plan-format.js';
import type { RunFiles } from '../../matrix/verdict/collect.js';
import { readText } from '../../text/read-text.js';
import type { Context } from '../framework/command.js';

/** Reads the options `plan` and `results`. The first holds the plan itself, or the name of a file. */
export async function readPlannedRun(
  options: { readonly plan: string | undefined; readonly results: string },
  { host, cwd }: Context,
): Promise<{ plan: Plan; files: RunFiles }> {
  if (!options.plan) {
    throw new UserError(
      host === 'actions'
        ? 'There is no plan: the plan job failed or was cancelled, and its log says why. If it passed, set `plan`.'
        : 'There is no plan. Save the output of `runtime-ci plan --json`, and name that file in --plan.',
    );
  }
  const results = path.resolve(cwd, options.results);
  if (/^[{["]/.test(options.plan)) return { plan: parsePlan(options.plan), files: { results } };
  const planFile = path.resolve(cwd, options.plan);
  return { plan: parsePlan(await readText(planFile, PLAN_FILE_BYTES)), files: { results, planFile } };
}
