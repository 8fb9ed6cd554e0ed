// Whether a result is of the leg that was planned, and not only of its name and commit.
import type { Invocation } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import type { Plan } from '../../matrix/plan-format.js';

/**
 * A sentence for each way in which a terminal's leg differs from the plan's. A workflow's leg has none: its inputs
 * and the steps before it are in the commit, and define the leg as much as runtime-ci.yml does.
 */
export function alterationsOf(invocation: Invocation | undefined, plan: Plan): string[] {
  if (invocation?.from !== 'terminal') return [];
  const { path, config, profiles, overrides, uncommitted } = invocation;
  const planned = plan.invocation ?? { path, config, profiles: [] };
  const alterations: string[] = [];
  if (config === undefined) alterations.push('It ran without --leg.');
  else if (config !== planned.config)
    alterations.push(`It is a leg of ${config}, and not of ${planned.config}.`);
  else if (path !== planned.path) alterations.push(`It built the folder ${path}, and not ${planned.path}.`);

  if (profiles.join().toLowerCase() !== planned.profiles.join().toLowerCase()) {
    alterations.push(
      `It ran with ${describeProfiles(profiles)}, and was planned with ${describeProfiles(planned.profiles)}.`,
    );
  }
  if (overrides.length > 0)
    alterations.push(`It ran with ${overrides.map((name) => `--${name}`).join(', ')}.`);
  if (uncommitted.length > 0)
    alterations.push(`These files were not committed: ${clip(uncommitted.join(', '), 200)}.`);
  return alterations;
}

function describeProfiles(profiles: readonly string[]): string {
  return profiles.length > 0 ? `--profiles ${profiles.join(',')}` : 'no added profile';
}
