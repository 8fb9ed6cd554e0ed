import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../command/errors.js';
import { readResult, type Result, RESULT_FILE } from '../../result/result.js';
import { testLabel } from '../../result/wording.js';
import { clip } from '../../text/clip.js';

/** An artifact's folder, then `runtime-ci-output`, then the leg's. */
const DEEPEST_FOLDER = 3;
const FAILURE_LENGTH = 300;

/** What the verdict keeps of a result, which may list 100,000 tests. */
export type LegReport = Pick<
  Result,
  'leg' | 'status' | 'commit' | 'attempt' | 'hardware' | 'counts' | 'seconds' | 'reproduce'
> & { readonly firstFailure: string };

export interface Collected {
  readonly reports: readonly LegReport[];
  /** Why some files could not be read. */
  readonly problems: readonly string[];
}

export async function collectReports(folder: string): Promise<Collected> {
  const reports: LegReport[] = [];
  const problems: string[] = [];
  // With no artifact to download, no folder is made.
  for (const file of existsSync(folder) ? await resultFiles(folder, 0) : []) {
    try {
      reports.push(reportOf(await readResult(file)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(error.message);
    }
  }
  return { reports, problems };
}

async function resultFiles(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const own = entries.some(({ name }) => name === RESULT_FILE) ? [path.join(folder, RESULT_FILE)] : [];
  // What lies inside a leg's folder is the project's, whatever its name.
  if (depth === DEEPEST_FOLDER || (depth > 0 && own.length > 0)) return own;
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
  return [...own, ...(await Promise.all(folders.map((inner) => resultFiles(inner, depth + 1)))).flat()];
}

function reportOf(result: Result): LegReport {
  const { leg, status, commit, attempt, hardware, counts, seconds, reproduce } = result;
  const firstFailure = clip(firstFailureOf(result), FAILURE_LENGTH);
  return { leg, status, commit, attempt, hardware, counts, seconds, reproduce, firstFailure };
}

function firstFailureOf({ status, message, tests, diagnostics }: Result): string {
  if (status === 'passed' || status === 'built') return '';
  if (status === 'error') return message;
  const test = tests.find((candidate) => candidate.status === 'failed');
  if (test) return [testLabel(test), test.cause].filter(Boolean).join(': ');
  const [diagnostic] = diagnostics;
  if (!diagnostic) return message;
  const place = [diagnostic.file, diagnostic.line].filter(Boolean).join(':');
  return [place, diagnostic.message].filter(Boolean).join(': ');
}
