// What a search hands to the job that reports it. That job holds a write token, and the search ran the project's
// code, so every field is checked on reading and none is more than text.
import * as z from 'zod';
import { UserError } from '../../errors/errors.js';
import { readText } from '../../text/read-text.js';
import { commitId } from '../history/state.js';
import { observationFormat } from './observation.js';
import { REVERT_CHECKS } from './revert-check.js';
import { STATUSES } from './search.js';

export const FINDING_FILE: string = 'finding.json';
export const FINDING_VERSION = 1;
const FINDING_BYTES = 16 * 1024 * 1024;

const amount = z.number().int().nonnegative();

/** A search that can go on. Any other format only means a new search. */
export const progressFormat = z.object({
  /** A digest of all that decides what the observations mean. */
  question: z.string(),
  observations: z.array(observationFormat),
});

const findingFormat = z.object({
  version: z.literal(FINDING_VERSION),
  leg: z.string(),
  good: commitId,
  /** The good commit that was given, if it is on another branch. `good` is then the merge base. */
  offBranch: commitId.optional(),
  bad: commitId,
  status: z.enum(STATUSES),
  suspects: z.array(commitId),
  /** The ids of tests, or the name of a step. The evidence is for the first. */
  symptoms: z.array(z.string()),
  unexplained: z.array(z.string()),
  /** The commits that were run, oldest first. */
  evidence: z.array(
    z.object({
      commit: commitId,
      subject: z.string(),
      passes: amount,
      failures: amount,
      note: z.string().optional(),
    }),
  ),
  builds: amount,
  /** Present if the culprit's revert was not seen to mend the bad end: how many later commits were never run. */
  untried: amount.optional(),
  /** Why the search stopped, or why the good end failed. */
  detail: z.string().optional(),
  /** If the culprit is a merge, the ends of a search among the commits that it brought. */
  merged: z.object({ good: commitId, bad: commitId }).optional(),
  /** What reverting the culprit does to the branch's tip. Absent unless `watch.revert` is on. */
  revert: z.enum(REVERT_CHECKS).optional(),
  /** The commit on which the revert was tried. */
  tip: commitId.optional(),
  isOutOfTime: z.boolean().optional(),
  /** Present if work is left. */
  progress: progressFormat.optional(),
});

export type CulpritFinding = z.output<typeof findingFormat>;
export type SearchProgress = z.output<typeof progressFormat>;

export function culpritOf(finding: {
  status: CulpritFinding['status'];
  suspects: readonly string[];
}): string | undefined {
  return finding.status === 'found' && finding.suspects.length === 1 ? finding.suspects[0] : undefined;
}

export async function readFinding(file: string): Promise<CulpritFinding> {
  const text = await readText(file, FINDING_BYTES);
  try {
    return findingFormat.parse(JSON.parse(text));
  } catch {
    throw new UserError(
      `${file} is not a finding of version ${FINDING_VERSION}. Use one release for culprit and report-culprit.`,
    );
  }
}
