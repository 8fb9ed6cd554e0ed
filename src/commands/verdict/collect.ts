import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { type Cause, causesOf, stoppingCauses } from '../../result/causes.js';
import { unlessContradicted } from '../../result/contradictions.js';
import { readResult, type Result, RESULT_FILE } from '../../result/result.js';
import { firstFailureOf } from '../../result/wording.js';
import { clip } from '../../text/clip.js';
import { isFolder } from '../../os/files.js';
import { type TroubledTest, troubledTests } from './history-notes.js';

const FAILURE_LENGTH = 300;
const MOST_CAUSES_OF_A_LEG = 50;

/** What the verdict keeps of a result, which may list 100,000 tests. */
export type LegReport = Pick<
  Result,
  | 'leg'
  | 'status'
  | 'commit'
  | 'attempt'
  | 'invocation'
  | 'hardware'
  | 'counts'
  | 'seconds'
  | 'reproduce'
  | 'shard'
  | 'artifacts'
> & {
  readonly firstFailure: string;
  readonly causes: readonly Cause[];
  readonly troubled: readonly TroubledTest[];
  readonly folder: string;
  readonly hasCoverage: boolean;
};

export interface Collected {
  readonly reports: readonly LegReport[];
  /** Why some files could not be read. */
  readonly problems: readonly string[];
}

/** Grouping 100,000 failures by cause takes more memory than reading them, so a caller may do without. */
export async function collectReports(
  results: string,
  { withCauses }: { withCauses: boolean } = { withCauses: true },
): Promise<Collected> {
  const reports: LegReport[] = [];
  const problems: string[] = [];
  // With no artifact to download, no folder is made.
  if (!existsSync(results)) return { reports, problems };
  if (!isFolder(results)) {
    throw new UserError(
      `${results} is a file. Set \`results\` to a folder that holds the legs' output folders.`,
    );
  }
  const legFolders: string[] = [];
  for await (const folder of foldersWithResults(results, new Set())) {
    try {
      reports.push(reportOf(await resultIn(folder), folder, withCauses));
      if (folder !== results) legFolders.push(folder + path.sep);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // Inside a leg's folder, a project may keep a file of its own by that name.
      if (!legFolders.some((leg) => folder.startsWith(leg))) problems.push(error.message);
    }
  }
  return { reports, problems };
}

export async function resultIn(folder: string): Promise<Result> {
  return unlessContradicted(await readResult(path.join(folder, RESULT_FILE)));
}

/** The folders that hold a result, at any depth, outer ones first. Links are followed, and `seen` ends a loop of them. */
async function* foldersWithResults(folder: string, seen: Set<string>): AsyncGenerator<string> {
  const place = await realpath(folder);
  if (seen.has(place)) return;
  seen.add(place);
  const entries = await readdir(folder, { withFileTypes: true });
  if (entries.some((entry) => entry.name === RESULT_FILE && !entry.isDirectory())) yield folder;
  for (const entry of entries) {
    const inner = path.join(folder, entry.name);
    if (!entry.isFile() && isFolder(inner)) yield* foldersWithResults(inner, seen);
  }
}

function reportOf(result: Result, folder: string, withCauses: boolean): LegReport {
  const { leg, status, commit, attempt, hardware, counts, seconds, reproduce, shard, artifacts } = result;
  const firstFailure = clip(firstFailureOf(result), FAILURE_LENGTH);
  return {
    leg,
    status,
    commit,
    attempt,
    invocation: result.invocation,
    hardware,
    counts,
    seconds,
    reproduce,
    shard,
    artifacts,
    firstFailure,
    causes: withCauses ? causesOfLeg(result).slice(0, MOST_CAUSES_OF_A_LEG) : [],
    troubled: troubledTests(result),
    folder,
    hasCoverage: result.coverage !== undefined,
  };
}

function causesOfLeg(result: Result): Cause[] {
  if (result.status === 'passed' || result.status === 'built') return [];
  const causes = causesOf(result);
  return result.status === 'error' || causes.length === 0 ? [...stoppingCauses(result), ...causes] : causes;
}
