// What a pull request's labels mean for its plan.
import { UserError } from '../../errors/errors.js';
import { GitHub } from '../../github/client.js';
import { isRefusal } from '../../github/errors.js';
import { findRepository } from '../../github/repository.js';
import type { PullRequest, Trigger } from '../../github/trigger.js';
import type { Io } from '../../io/io.js';
import { sameLabel } from '../access.js';
import type { Plan } from '../plan-format.js';
import { WorkflowRuns } from '../standing-verdict.js';

export interface LabelRequest {
  /** The label that starts every leg. */
  readonly label: string;
  readonly token: string | undefined;
}

/** Both fields are absent for a run that builds. */
export type LabelRun = Pick<Plan, 'unrelatedLabel' | 'repeats'>;

/**
 * Says whether an unrelated label, or an edit of the title or body, leaves this run nothing to build. With
 * `repeatsVerdict` that takes a verdict to repeat: this run may have displaced the one that was to build the commit.
 */
export async function classifyLabelRun(
  { pull, sha, branch: base }: Trigger,
  { label, token, repeatsVerdict }: LabelRequest & { readonly repeatsVerdict: boolean },
  io: Io,
): Promise<LabelRun> {
  const isUnrelated = pull?.labelled !== undefined && !sameLabel(pull.labelled.label, label);
  if (!isUnrelated && !pull?.reworded) return {};
  if (!repeatsVerdict) return isUnrelated ? { unrelatedLabel: true } : {};
  try {
    const runs = await WorkflowRuns.open(token, io);
    const jobPrefix = await runs.findOwnPrefix();
    if (await runs.findVerdict(sha, jobPrefix, base))
      return { unrelatedLabel: true, repeats: { jobPrefix, base } };
    io.log.info('A label or an edit started this run. The commit has no verdict yet, so it is built.');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    io.log.warn(`Cannot read the commit's verdict, so the commit is built again. ${error.message}`);
  }
  return {};
}

/** Takes off the label that started this run, so that it can be added again. Returns whether the label is still on. */
export async function resetLabel(pull: PullRequest, request: LabelRequest, io: Io): Promise<boolean> {
  const startedRun = pull.labelled !== undefined && sameLabel(pull.labelled.label, request.label);
  if (startedRun && (await removeLabel(pull, request, io))) return false;
  return pull.labels.some((name) => sameLabel(name, request.label));
}

/** A label that cannot be removed is no reason to hold up the legs. */
async function removeLabel(pull: PullRequest, { token, label }: LabelRequest, io: Io): Promise<boolean> {
  try {
    const github = new GitHub(token, io);
    const request = { ...(await findRepository(undefined, io)), issue_number: pull.number, name: label };
    await github.repeatable(() => github.rest.issues.removeLabel(request));
    return true;
  } catch (error) {
    if (isRefusal(error, 404)) return true;
    if (!(error instanceof UserError)) throw error;
    const isExpected = pull.fromFork && isRefusal(error, 403);
    if (!isExpected) io.log.warn(`The label stays on the pull request. ${error.message}`);
    return false;
  }
}
