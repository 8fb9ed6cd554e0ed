// The verdict's part on coverage. It informs: nothing here, not even a fault, changes the verdict.
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Block, heading, paragraph } from '../../document/blocks.js';
import { messageOf } from '../../errors/errors.js';
import { repositoryIn, webUrl } from '../../github/repository.js';
import { isInside, statOf } from '../../os/files.js';
import { MERGED_COVERAGE_FILE, toLcov } from '../../result/coverage.js';
import { RESULT_FILE } from '../../result/result.js';
import { clip } from '../../text/clip.js';
import type { Context } from '../framework/command.js';
import type { Plan } from '../../matrix/plan-format.js';
import { isSuccess, type LegOutcome } from './judge.js';
import { type ChangedLines, changedLines } from './coverage/changed-lines.js';
import { type MeasuredLeg, mergeCoverage } from './coverage/merge.js';
import { changeReport, totalsReport } from './coverage/report.js';
import { sortLines } from './coverage/unrun.js';

const UNREPORTED = {
  missing: 'It left no result.',
  withheld: 'It is withheld.',
  'other-commit': 'It built another commit.',
} as const;

interface Options {
  readonly results: string;
  readonly base?: string;
  readonly token?: string;
}

export interface CoverageSection {
  readonly blocks: readonly Block[];
  readonly file?: string;
}

export async function coverageSection(
  { plan, outcomes }: { readonly plan: Plan; readonly outcomes: readonly LegOutcome[] },
  options: Options,
  context: Context,
): Promise<CoverageSection> {
  const legs = measuredLegs(plan, outcomes);
  if (legs.length === 0) return { blocks: [] };
  try {
    return await sectionOf(plan, legs, options, context);
  } catch (error) {
    const message = `The coverage could not be merged. ${clip(messageOf(error), 500)}`;
    context.log.warn(message);
    return { blocks: [heading('Coverage', 3), paragraph(message)] };
  }
}

function measuredLegs(plan: Plan, outcomes: readonly LegOutcome[]): MeasuredLeg[] {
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

function oldestResultMs(legs: readonly MeasuredLeg[]): number {
  return Math.min(
    ...legs.map(
      ({ folder }) => (folder ? statOf(path.join(folder, RESULT_FILE)) : undefined)?.mtimeMs ?? Infinity,
    ),
  );
}

async function sectionOf(
  plan: Plan,
  legs: readonly MeasuredLeg[],
  options: Options,
  context: Context,
): Promise<CoverageSection> {
  const { cwd, env, host } = context;
  const notes: Block[] = [];
  const unless = async <Value>(
    fault: string,
    work: () => Promise<Value> | Value,
  ): Promise<Value | undefined> => {
    try {
      return await work();
    } catch (error) {
      notes.push(paragraph(`${fault} ${clip(messageOf(error), 500)}`));
      return undefined;
    }
  };
  const changed: ChangedLines | undefined = await unless('The changed lines are not known.', () =>
    changedLines(plan, options, context, oldestResultMs(legs)),
  );
  const merged = await mergeCoverage(legs, [...(changed?.keys() ?? [])]);
  const hasCounts = merged.legs.length > 0;
  const file = await unless('The merged file was not written.', () => {
    const place = path.resolve(cwd, options.results, MERGED_COVERAGE_FILE);
    rmSync(place, { force: true });
    if (hasCounts) writeFileSync(place, toLcov(merged.counts), { flag: 'wx' });
    return hasCounts ? place : undefined;
  });

  const repository = host === 'actions' ? repositoryIn(env.GITHUB_REPOSITORY ?? '') : undefined;
  const tree = repository && `${webUrl(repository, env)}/blob/${plan.sha}`;
  if (!changed && notes.length === 0 && host === 'terminal')
    notes.push(paragraph('With --base, the verdict lists the changed lines that no leg ran.'));
  return {
    file,
    blocks: [
      ...totalsReport(merged, file && (isInside(file, cwd) ? path.relative(cwd, file) : file)),
      ...(changed && hasCounts ? changeReport(sortLines(changed, merged), tree) : []),
      ...notes,
    ],
  };
}
