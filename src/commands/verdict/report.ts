import {
  type Block,
  bullets,
  code,
  folded,
  heading,
  paragraph,
  table,
  type Text,
} from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { describeCommit, type Plan } from '../../matrix/plan-format.js';
import type { LegReport } from '../../matrix/verdict/collect.js';
import type { NeededJob } from '../../matrix/verdict/needs.js';
import { countedReports, isAllowedFailure, isGreen, type LegOutcome } from '../../matrix/verdict/outcomes.js';
import type { RepeatedVerdict, Verdict } from '../../matrix/verdict/verdict.js';
import { mergeCauses } from '../../result/causes.js';
import { describeCounts, describePass, describeProcessors, STATUS_MARKS } from '../../result/wording.js';
import { count, duration } from '../../text/quantities.js';
import { benchmarkSections } from '../shared/benchmark-sections.js';
import { causeSections } from '../shared/cause-sections.js';
import { historyNotes } from './history-notes.js';
import { lostTestsReport } from './lost-tests-report.js';

const HEADER = ['Leg', 'Status', 'Hardware', 'Ran', 'Tests', 'Time', 'First failure'];
const MAX_COMMANDS = 10;
const MAX_CAUSES = 10;

export function verdictReport(verdict: Verdict): Block[] {
  const { plan, outcomes, reports, jobs, reviews, counts, faults, notes } = verdict;
  const green = outcomes.filter(isGreen);
  const red = outcomes.filter((outcome) => !isGreen(outcome));
  const mark = STATUS_MARKS[faults.length > 0 ? 'failed' : 'passed'];
  const tally =
    outcomes.length > 0 ? `${green.length} of ${count(outcomes.length, 'leg')} green` : 'no leg is needed';
  const reusing = countedReports(green).filter(({ reused }) => reused).length;
  const allowed = red.filter((outcome) => isAllowedFailure(outcome, plan)).length;
  const commands = countedReports(red).map(({ reproduce }) => reproduce);
  // A pull request's merge is on no branch, so no clone has it yet.
  const checkout = plan.merge ? [`git fetch origin ${plan.sha} && git switch --detach FETCH_HEAD`] : [];
  const scope = [
    plan.sha && `Commit ${describeCommit(plan)}.`,
    plan.skipped > 0 && `The plan skipped ${count(plan.skipped, 'leg')}, and its summary says why.`,
  ].filter(Boolean);
  return [
    heading(
      `${mark} Verdict: ${tally}${reusing > 0 ? `, ${reusing} by a reused pass` : ''}${allowed > 0 ? `, ${allowed} allowed to fail` : ''}`,
    ),
    ...faults.map((fault) => paragraph(fault)),
    ...historyNotes(countedReports(outcomes), reports, plan.watch?.known),
    ...leadingCauses(red.filter((outcome) => !isAllowedFailure(outcome, plan))),
    ...legTables(red, green, plan),
    ...(jobs.length > 0 ? [table(['Other job', 'Result'], jobs.map(jobRow))] : []),
    ...(notes.length > 0 ? [bullets(notes)] : []),
    ...(scope.length > 0 ? [paragraph(scope.join(' '))] : []),
    ...lostTestsReport(reviews),
    ...benchmarkSections(counts, { namesLegs: true }),
    ...(commands.length > 0
      ? [heading('Reproduce', 3), code([...checkout, ...commands.slice(0, MAX_COMMANDS)].join('\n'), 'sh')]
      : []),
  ];
}

export function repeatedVerdictReport({ sha }: Plan, { url, faults }: RepeatedVerdict): Block[] {
  const status = faults.length > 0 ? 'failed' : 'passed';
  return [
    heading(`${STATUS_MARKS[status]} Verdict: ${status}`),
    paragraph(
      `A label or an edit started this run, so no leg ran. Commit ${shortId(sha)} keeps the verdict of `,
      { link: url, text: 'the run that built it' },
      '.',
    ),
    ...faults.map((fault) => paragraph(fault)),
  ];
}

function leadingCauses(red: readonly LegOutcome[]): Block[] {
  const causes = mergeCauses(countedReports(red).flatMap(({ causes }) => causes));
  const shown = causes.sort((left, right) => right.legs.size - left.legs.size).slice(0, MAX_CAUSES);
  if (shown.length === 0) return [];
  return [
    ...causeSections(shown, { namesLegs: true }),
    ...(causes.length > shown.length
      ? [paragraph("There are more causes, in the legs' own summaries.")]
      : []),
    heading('Legs', 3),
  ];
}

/** Beside red legs, the green ones are folded away. */
function legTables(red: readonly LegOutcome[], green: readonly LegOutcome[], plan: Plan): Block[] {
  const toTable = (legs: readonly LegOutcome[]): Block[] =>
    legs.length > 0
      ? [
          table(
            HEADER,
            legs.map((outcome) => legRow(outcome, plan)),
          ),
        ]
      : [];
  if (red.length === 0 || green.length === 0) return toTable([...red, ...green]);
  return [...toTable(red), folded(count(green.length, 'green leg'), toTable(green))];
}

function jobRow({ id, result, isGreen }: NeededJob): Text[] {
  const mark = isGreen ? STATUS_MARKS[result === 'skipped' ? 'skipped' : 'passed'] : STATUS_MARKS.failed;
  return [{ code: id }, `${mark} ${result}`];
}

function legRow(outcome: LegOutcome, plan: Plan): Text[] {
  const leg = { code: outcome.leg };
  const unreported = (status: string, note: string): Text[] => [leg, status, '', '', '', '', note];
  switch (outcome.kind) {
    case 'withheld':
      return unreported('🔒 withheld', `It waits for the label "${plan.label}".`);
    case 'missing':
      return unreported('❓ no result', 'Its job was cancelled, got no runner, or stopped before the build.');
    case 'other-commit':
      return unreported(
        '❓ other commit',
        `It built ${outcome.report.commit ? shortId(outcome.report.commit) : 'no known commit'}.`,
      );
    case 'altered':
      return unreported(`❓ ${outcome.report.status}, but not as planned`, outcome.how);
    case 'reported':
      return [leg, ...reportCells(outcome.report, isAllowedFailure(outcome, plan))];
  }
}

function reportCells(
  { status, hardware, counts, seconds, firstFailure, reused }: LegReport,
  isAllowed: boolean,
): string[] {
  const ran = counts.passed + counts.failed + counts.skipped > 0 ? describeCounts(counts) : 'none';
  const tested = hardware && hardware.execution !== 'none';
  return [
    isAllowed ? `⚠️ ${status}, allowed` : `${STATUS_MARKS[status]} ${status}`,
    tested ? `${hardware.arch}: ${describeProcessors(hardware)}` : (hardware?.arch ?? ''),
    tested ? hardware.execution : reused ? 'reused' : '',
    reused ? describePass(reused) : ran,
    duration(seconds),
    firstFailure,
  ];
}
