import { type Block, paragraph } from '../../document/blocks.js';
import type { ChangeSource } from '../../matrix/verdict/changed-lines.js';
import { gatherCoverage } from '../../matrix/coverage/gather.js';
import { gatherNewWarnings } from '../../matrix/verdict/new-warnings.js';
import { judgeRun, repeatVerdict } from '../../matrix/verdict/verdict.js';
import type { Context, Outcome } from '../framework/command.js';
import { readTrigger } from '../framework/event.js';
import { historyOpener } from '../shared/past-runs.js';
import { readPlannedRun } from '../shared/planned-run.js';
import { warningAnnotations, warningSections } from '../shared/warning-sections.js';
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

  const openHistory = historyOpener(plan, { token, base, mustRead: options['mark-complete'] }, context);
  const verdict = await judgeRun(plan, files, workflow, openHistory, context);
  const report = verdictReport(verdict);
  if (options['mark-complete'] && verdict.faults.length === 0) {
    const { markComplete } = await import('../../matrix/verdict/complete.js');
    for (const note of await markComplete(plan, verdict.outcomes, context)) report.push(paragraph(note));
  }

  const change: ChangeSource = { base, token, readTrigger: () => readTrigger(context.env) };
  const warnings = await gatherNewWarnings(verdict, change, context);
  if (warnings) report.push(...warningSections(warnings, { namesLegs: true }));
  const coverage = await gatherCoverage(verdict, { ...change, results: files.results }, context);
  if (coverage) report.push(...coverageReport(coverage, plan, context));
  return {
    ...toOutcome(verdict.faults, report, coverage?.file),
    annotations: warnings && warningAnnotations(warnings),
  };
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
