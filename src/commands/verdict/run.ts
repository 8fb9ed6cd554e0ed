import { type Block, paragraph } from '../../document/blocks.js';
import { type Trigger, triggerOf } from '../../github/trigger.js';
import { gatherCoverage } from '../../matrix/coverage/gather.js';
import { judgeRun, repeatVerdict } from '../../matrix/verdict/verdict.js';
import type { Context, Outcome } from '../framework/command.js';
import { readEvent } from '../framework/event.js';
import { readPlannedRun } from '../shared/planned-run.js';
import { coverageReport } from './coverage-report.js';
import type { VerdictOptions } from './options.js';
import { repeatedVerdictReport, verdictReport } from './report.js';

type VerdictOutcome = Outcome<'status' | 'coverage-file'>;

export async function giveVerdict(options: VerdictOptions, context: Context): Promise<VerdictOutcome> {
  const { token, base } = options;
  const { plan, files } = await readPlannedRun(options, context);
  const workflow = { needs: options.needs, maySkip: options['may-skip'], legsResult: options['job-result'] };
  if (plan.unrelatedLabel) {
    const repeated = await repeatVerdict(plan, workflow, token, context);
    return toOutcome(repeated.faults, repeatedVerdictReport(plan, repeated));
  }

  const verdict = await judgeRun(plan, files, workflow, context);
  const report = verdictReport(verdict);
  if (options['mark-complete'] && verdict.faults.length === 0) {
    const { markComplete } = await import('../../matrix/verdict/complete.js');
    for (const note of await markComplete(plan, verdict.outcomes, context)) report.push(paragraph(note));
  }

  const readTrigger = async (): Promise<Trigger | undefined> => {
    const event = await readEvent(context.env);
    return event && triggerOf(event, context.env);
  };
  const coverage = await gatherCoverage(
    verdict,
    { results: files.results, base, token, readTrigger },
    context,
  );
  if (coverage) report.push(...coverageReport(coverage, plan, context));
  return toOutcome(verdict.faults, report, coverage?.file);
}

function toOutcome(
  faults: readonly string[],
  report: readonly Block[],
  coverageFile?: string,
): VerdictOutcome {
  return {
    outputs: {
      status: faults.length > 0 ? 'failed' : 'passed',
      ...(coverageFile && { 'coverage-file': coverageFile }),
    },
    failure: faults.length > 0 ? { exitCode: 1, message: faults.join(' ') } : undefined,
    report,
  };
}
