import { UserError } from '../../errors/errors.js';
import type { Trigger } from '../../github/trigger.js';
import type { Context } from '../framework/command.js';
import { sameLabel } from '../../matrix/access.js';
import type { PlanOptions } from './options.js';
import type { Plan } from '../../matrix/plan-format.js';
import { WorkflowRuns } from '../../matrix/standing-verdict.js';

export type LabelRun = Pick<Plan, 'unrelatedLabel' | 'repeats'>;

/**
 * Says whether an unrelated label, or an edit of the title or body, leaves this run nothing to build. With
 * `repeat-verdict` that takes a verdict to repeat: this run may have displaced the one that was to build the commit.
 */
export async function labelRunOf(
  { pull, sha, branch: base }: Trigger,
  options: PlanOptions,
  context: Context,
): Promise<LabelRun> {
  const isUnrelated = pull?.labelled !== undefined && !sameLabel(pull.labelled.label, options.label);
  if (!isUnrelated && !pull?.reworded) return {};
  if (!options['repeat-verdict']) return isUnrelated ? { unrelatedLabel: true } : {};
  try {
    const runs = await WorkflowRuns.open(options.token, context);
    const jobPrefix = await runs.ownPrefix();
    if (await runs.verdictOn(sha, jobPrefix, base))
      return { unrelatedLabel: true, repeats: { jobPrefix, base } };
    context.log.info('A label or an edit started this run. The commit has no verdict yet, so it is built.');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.log.warn(`Cannot read the commit's verdict, so the commit is built again. ${error.message}`);
  }
  return {};
}
