// Reads the results that the legs of a run left.
import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../errors/errors.js';
import { Git } from '../../git/git.js';
import type { Io } from '../../io/io.js';
import { isFolder, statOf } from '../../os/files.js';
import { type Cause, causesOf, stoppingCauses } from '../../result/causes.js';
import { unlessContradicted } from '../../result/contradictions.js';
import { MERGED_COVERAGE_FILE } from '../../result/coverage.js';
import { countFewestPasses, type FewestPasses } from '../../result/fewest-tests.js';
import { readResult, type Result, RESULT_FILE } from '../../result/result.js';
import { keyFor, storedId } from '../../result/series.js';
import { distinctName, firstFailureOf, testLabel } from '../../result/wording.js';
import { clip } from '../../text/clip.js';

const MAX_FAILURE_LENGTH = 300;
const MAX_LABEL_LENGTH = 200;
const MAX_TROUBLED_TESTS = 1000;
const MAX_CAUSES_OF_A_LEG = 50;

/** A test that failed a try. */
export interface TroubledTest {
  readonly label: string;
  readonly key: string;
  readonly ending: 'failed' | 'flaky' | 'muted';
  readonly failedTries: number;
  readonly cause: string;
}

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
  | 'half'
  | 'uncommittedInBuild'
  | 'reused'
  | 'artifacts'
  | 'key'
  | 'noTestRan'
  | 'atLeast'
  | 'testOptions'
  | 'benchmarks'
> & {
  readonly firstFailure: string;
  readonly causes: readonly Cause[];
  readonly troubled: readonly TroubledTest[];
  readonly fewestPasses: FewestPasses;
  readonly folder: string;
  readonly hasCoverage: boolean;
  readonly hasCompilerWarnings: boolean;
};

/** Where a run's files are. Both paths are absolute. */
export interface RunFiles {
  /** The folder that holds the legs' output folders. */
  readonly results: string;
  /** The file that the plan was read from, if it came in one. */
  readonly planFile?: string;
}

export interface CollectedReports {
  readonly reports: readonly LegReport[];
  /** Why some files could not be read. */
  readonly problems: readonly string[];
}

/** Grouping 100,000 failures by cause takes more memory than reading them, so a caller may do without. */
export async function collectReports(
  files: RunFiles,
  { withCauses }: { withCauses: boolean },
  io: Io,
): Promise<CollectedReports> {
  const { results } = files;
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
  for await (const folder of findResultFolders(results, new Set())) {
    try {
      reports.push(toReport(await readLegResult(folder), folder, withCauses));
      if (folder !== results) legFolders.push(folder + path.sep);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // Inside a leg's folder, a project may keep a file of its own by that name.
      if (!legFolders.some((leg) => folder.startsWith(leg))) problems.push(error.message);
    }
  }
  return { reports: await excuseOwnFiles(reports, files, io), problems };
}

/**
 * A terminal's leg lists every untracked file, and cannot know which are the verdict's. There are just two: the plan
 * that the verdict was given, and the coverage that it merges.
 */
async function excuseOwnFiles(
  reports: readonly LegReport[],
  { results, planFile }: RunFiles,
  io: Io,
): Promise<readonly LegReport[]> {
  const listsFiles = ({ invocation, uncommittedInBuild }: LegReport): boolean =>
    uncommittedInBuild !== undefined ||
    (invocation?.from === 'terminal' && invocation.uncommitted.length > 0);
  if (!reports.some(listsFiles)) return reports;
  const own = [await nameIfUntracked(path.join(results, MERGED_COVERAGE_FILE), io)];
  if (planFile) own.push(await nameIfUntracked(planFile, io));
  return reports.map((report) => {
    if (!report.invocation) return report;
    const uncommitted = report.invocation.uncommitted.filter((name) => !own.includes(name));
    const uncommittedInBuild = report.uncommittedInBuild?.filter((name) => !own.includes(name));
    return { ...report, uncommittedInBuild, invocation: { ...report.invocation, uncommitted } };
  });
}

/** Gives a file's path from the root of its repository. A tracked file has none here, as its edit is the user's. */
async function nameIfUntracked(file: string, { env, signal }: Io): Promise<string | undefined> {
  const git = new Git(path.dirname(file), env, signal);
  const query = [
    '--literal-pathspecs',
    'ls-files',
    '-z',
    '--others',
    '--full-name',
    '--',
    path.basename(file),
  ];
  const { stdout } = await git.attempt(query);
  const [name] = stdout.split('\0');
  return name && path.basename(name) === path.basename(file) ? name : undefined;
}

export async function readLegResult(folder: string): Promise<Result> {
  return unlessContradicted(await readResult(path.join(folder, RESULT_FILE)));
}

/** When the oldest of the results in these folders was written. */
export function oldestResultMs(folders: readonly string[]): number {
  return Math.min(...folders.map((folder) => statOf(path.join(folder, RESULT_FILE))?.mtimeMs ?? Infinity));
}

/**
 * Yields the folders that hold a result, at any depth, outer ones first. Links are followed, and `seen` ends a loop
 * of them.
 */
async function* findResultFolders(folder: string, seen: Set<string>): AsyncGenerator<string> {
  const place = await realpath(folder);
  if (seen.has(place)) return;
  seen.add(place);
  const entries = await readdir(folder, { withFileTypes: true });
  if (entries.some((entry) => entry.name === RESULT_FILE && !entry.isDirectory())) yield folder;
  for (const entry of entries) {
    const inner = path.join(folder, entry.name);
    if (!entry.isFile() && isFolder(inner)) yield* findResultFolders(inner, seen);
  }
}

function toReport(result: Result, folder: string, withCauses: boolean): LegReport {
  const { leg, status, commit, attempt, hardware, counts, seconds, reproduce, shard, artifacts } = result;
  const firstFailure = clip(firstFailureOf(result), MAX_FAILURE_LENGTH);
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
    half: result.half,
    uncommittedInBuild: result.uncommittedInBuild,
    reused: result.reused,
    artifacts,
    firstFailure,
    causes: withCauses ? listCauses(result).slice(0, MAX_CAUSES_OF_A_LEG) : [],
    troubled: listTroubledTests(result),
    folder,
    key: result.key,
    noTestRan: result.noTestRan,
    fewestPasses: countFewestPasses(result.tests),
    atLeast: result.atLeast,
    testOptions: result.testOptions,
    benchmarks: result.benchmarks,
    hasCompilerWarnings: result.compilerWarnings !== undefined,
    hasCoverage: result.coverage !== undefined,
  };
}

function listCauses(result: Result): Cause[] {
  if (result.status === 'passed' || result.status === 'built') return [];
  const causes = causesOf(result);
  return result.status === 'error' || causes.length === 0 ? [...stoppingCauses(result), ...causes] : causes;
}

/** Muted tests come first, so that none is left out. */
function listTroubledTests({ tests }: Result): TroubledTest[] {
  const troubled = tests.filter(({ status, flaky }) => status === 'failed' || flaky);
  const others = troubled.filter(({ muted }) => !muted).slice(0, MAX_TROUBLED_TESTS);
  return [...troubled.filter(({ muted }) => muted), ...others].map((test) => ({
    label: clip(testLabel(test), MAX_LABEL_LENGTH),
    key: keyFor(storedId(distinctName(test), test.cpu)),
    ending: test.status === 'failed' ? 'failed' : test.muted ? 'muted' : 'flaky',
    failedTries: test.attempts?.filter(({ status }) => status === 'failed').length || 1,
    cause: clip(test.cause ?? 'failed', 200),
  }));
}
