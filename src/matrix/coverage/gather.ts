// The coverage of a whole run. It only informs: nothing here, not even a fault, changes the verdict.
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../errors/errors.js';
import type { Trigger } from '../../github/trigger.js';
import type { Io } from '../../io/io.js';
import { MERGED_COVERAGE_FILE, toLcov } from '../../result/coverage.js';
import { clip } from '../../text/clip.js';
import { type ChangedLines, type ChangeSource, listChangedLines } from '../verdict/changed-lines.js';
import type { Plan } from '../plan-format.js';
import { oldestResultMs } from '../verdict/collect.js';
import { isSuccess, type LegOutcome } from '../verdict/outcomes.js';
import type { Verdict } from '../verdict/verdict.js';
import { type ClassifiedChange, classifyLines } from './classify.js';
import { type MeasuredLeg, mergeCoverage, type MergedCoverage } from './merge.js';

export interface CoverageRequest extends ChangeSource {
  /** The folder of the legs' results, where the merged file goes. */
  readonly results: string;
}

export interface RunCoverage {
  /** This is absent if the merging itself failed. */
  readonly merged?: MergedCoverage;
  /** The path of the merged lcov file, if one was written. */
  readonly file?: string;
  /** What the legs did with the changed lines, if there is a change and its lines are known. */
  readonly change?: ClassifiedChange;
  /** A sentence for each part that could not be done. */
  readonly problems: readonly string[];
}

const UNREPORTED = {
  missing: 'It left no result.',
  withheld: 'It is withheld.',
  'other-commit': 'It built another commit.',
} as const;

/** Returns undefined if no leg measures coverage. */
export async function gatherCoverage(
  { plan, outcomes }: Verdict,
  request: CoverageRequest,
  io: Io,
): Promise<RunCoverage | undefined> {
  const legs = listMeasuredLegs(plan, outcomes);
  if (legs.length === 0) return undefined;
  try {
    return await mergeAndClassify(plan, legs, request, io);
  } catch (error) {
    const problem = describeProblem('The coverage could not be merged.', error);
    io.log.warn(problem);
    return { problems: [problem] };
  }
}

async function mergeAndClassify(
  plan: Plan,
  legs: readonly MeasuredLeg[],
  request: CoverageRequest,
  io: Io,
): Promise<RunCoverage> {
  const problems: string[] = [];
  let changed: ChangedLines | undefined;
  try {
    const measuredMs = oldestResultMs(legs.flatMap(({ folder }) => folder ?? []));
    // A push has no reviewer to read which of its lines ran.
    const readTrigger = (): Promise<Trigger | undefined> =>
      request.readTrigger().then((trigger) => (trigger?.pull ? trigger : undefined));
    changed = await listChangedLines(plan, { ...request, readTrigger }, measuredMs, io);
  } catch (error) {
    problems.push(describeProblem('The changed lines are not known.', error));
  }
  const merged = await mergeCoverage(legs, [...(changed?.keys() ?? [])]);
  let file: string | undefined;
  try {
    file = writeMergedFile(merged, request.results);
  } catch (error) {
    problems.push(describeProblem('The merged file was not written.', error));
  }
  return { merged, file, change: changed && classifyLines(changed, merged), problems };
}

/** An earlier run's file is removed even if there are no counts to replace it. */
function writeMergedFile({ legs, counts }: MergedCoverage, results: string): string | undefined {
  const file = path.join(results, MERGED_COVERAGE_FILE);
  rmSync(file, { force: true });
  if (legs.length === 0) return undefined;
  writeFileSync(file, toLcov(counts), { flag: 'wx' });
  return file;
}

function describeProblem(problem: string, error: unknown): string {
  return `${problem} ${clip(messageOf(error), 500)}`;
}

function listMeasuredLegs(plan: Plan, outcomes: readonly LegOutcome[]): MeasuredLeg[] {
  return outcomes.flatMap((outcome): MeasuredLeg[] => {
    const { leg } = outcome;
    if (!plan.coverage?.includes(leg) && !('report' in outcome && outcome.report.hasCoverage)) return [];
    // The coverage of uncommitted work is of use to its author, whatever the verdict.
    if (outcome.kind !== 'reported' && outcome.kind !== 'altered')
      return [{ leg, gap: UNREPORTED[outcome.kind] }];
    const gap = isSuccess(outcome.report)
      ? undefined
      : 'It is red, so some code may not have been compiled or counted.';
    return [{ leg, folder: outcome.report.folder, gap }];
  });
}
