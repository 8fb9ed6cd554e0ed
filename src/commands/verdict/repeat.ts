import { heading, paragraph } from '../../document/blocks.js';
import { UserError } from '../../errors/errors.js';
import { shortId } from '../../git/short-id.js';
import { STATUS_MARKS } from '../../result/wording.js';
import type { Context, Outcome } from '../framework/command.js';
import type { Plan } from '../../matrix/plan-format.js';
import { WorkflowRuns } from '../../matrix/standing-verdict.js';
import { jobFaults, judgeNeeds } from '../../matrix/verdict/needs.js';
import type { VerdictOptions } from './options.js';

/** The verdict of a run that a label or an edit started. It is looked up anew, so that a rerun of this job is current. */
export async function repeatVerdict(
  { sha, label, repeats }: Plan,
  options: VerdictOptions,
  context: Context,
): Promise<Outcome<'status'>> {
  if (!repeats) {
    throw new UserError(
      'An unrelated label started this run, so it tested nothing and cannot pass. Set `repeat-verdict` on ' +
        'plan-matrix, as `runtime-ci init --update` does.',
    );
  }
  const runs = await WorkflowRuns.open(options.token, context);
  const standing = await runs.verdictOn(sha, repeats.jobPrefix, repeats.base);
  if (!standing)
    throw new UserError(`Commit ${shortId(sha)} has no verdict to repeat. Rerun all of this run's jobs.`);

  // The standing verdict has judged the jobs that this run skips.
  const ran = judgeNeeds(options.needs, options['may-skip']).filter(({ result }) => result !== 'skipped');
  const remedy = `Rerun that run and then this job, or add the label "${label}".`;
  const faults = [
    ...(standing.passed ? [] : [`The commit did not pass in ${standing.url}. ${remedy}`]),
    ...jobFaults(ran),
  ];
  const status = faults.length > 0 ? 'failed' : 'passed';
  return {
    outputs: { status },
    failure: faults.length > 0 ? { exitCode: 1, message: faults.join(' ') } : undefined,
    report: [
      heading(`${STATUS_MARKS[status]} Verdict: ${status}`),
      paragraph(
        `A label or an edit started this run, so no leg ran. Commit ${shortId(sha)} keeps the verdict of `,
        { link: standing.url, text: 'the run that built it' },
        '.',
      ),
      ...faults.map((fault) => paragraph(fault)),
    ],
  };
}
