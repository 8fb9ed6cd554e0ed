// What plan-matrix hands to verdict. It travels in one environment variable, which Linux caps at 128 KiB,
// so it names only the legs that are owed a result. Fields are only ever added, and added as optional.
import * as z from 'zod';
import { isHistoryRef } from '../config/watch.js';
import { UserError } from '../errors/errors.js';
import { shortId } from '../git/short-id.js';
import { knownFailuresFormat } from '../result/branch-health.js';
import { newerVersionIn } from '../text/format-version.js';

export const PLAN_VERSION = 1;
export const PLAN_FILE_BYTES: number = 1024 * 1024;

/** This part holds what `record` needs of runtime-ci.yml, since that job checks nothing out. */
const watch = z.object({
  ref: z.string().refine(isHistoryRef),
  /** Why the run's results do not belong in the history, if they do not. */
  unrecorded: z.string().optional(),
  /** `watch.record` is off, so whatever the ref holds is out of date. */
  off: z.boolean().optional(),
  quarantine: z.boolean().optional(),
  /** The key of every series of the file, so that the history can forget the others. */
  series: z.array(z.string()).optional(),
  /** What the default branch's history says of the legs that run. It is for the verdict's notes, and decides nothing. */
  known: z.object({ branch: z.string(), legs: z.array(knownFailuresFormat) }).optional(),
});

const planFormat = z.object({
  version: z.literal(PLAN_VERSION),
  /** The commit that the legs build. */
  sha: z.string(),
  /** Its parents, when it is a pull request's merge. */
  merge: z.object({ base: z.string(), head: z.string() }).optional(),
  /** The run's attempt in which the plan was made. */
  attempt: z.number().optional(),
  legs: z.array(z.string()),
  /** The workflow has the jobs for legs with `build-on`. Otherwise a job of such a name is the user's own. */
  splitsLegs: z.boolean().optional(),
  /** The builds that jobs of their own save, each for the leg of its name or for that leg's shards. */
  builds: z.array(z.string()).optional(),
  /** Legs that a fork needs the label for. */
  withheld: z.array(z.string()),
  /** Those of `legs` that may fail. */
  mayFail: z.array(z.string()).optional(),
  /** Those of `legs` and `withheld` that measure coverage. */
  coverage: z.array(z.string()).optional(),
  /** How many legs the event does not need. */
  skipped: z.number(),
  /** How many of those were skipped because none of their paths changed. */
  unchanged: z.number().optional(),
  /** How many of the skipped legs belong to other branches. */
  offBranch: z.number().optional(),
  /** The legs were picked by name, so some shards may be left out. */
  picked: z.boolean().optional(),
  /** The project's root and its file, from the repository's root, and the profiles that the run adds to every leg. */
  invocation: z.object({ path: z.string(), config: z.string(), profiles: z.array(z.string()) }).optional(),
  label: z.string(),
  /** The label is on the pull request already, so it must come off before it can be added. */
  labelInPlace: z.boolean().optional(),
  /** The run is for another label or an edit of the text, and says nothing of the commit. */
  unrelatedLabel: z.boolean().optional(),
  /** Such a run repeats the verdict of another, whose jobs' names start with `jobPrefix`, into `base`. */
  repeats: z.object({ jobPrefix: z.string(), base: z.string().optional() }).optional(),
  watch: watch.optional(),
});

export type Plan = z.output<typeof planFormat>;
export type PlanWatch = z.output<typeof watch>;

/** Parses the output `plan`, or the whole of what `runtime-ci plan --json` prints, which holds the plan as a string. */
export function parsePlan(text: string): Plan {
  const outer = parseObject(text);
  const data = typeof outer.plan === 'string' ? parseObject(outer.plan) : outer;
  const parsed = planFormat.safeParse(data);
  if (parsed.success) return parsed.data;
  const version = newerVersionIn(data, PLAN_VERSION);
  if (version) {
    throw new UserError(
      `The plan has format version ${version}. Use one release for plan-matrix and verdict.`,
    );
  }
  throw new UserError('That is not a plan. Pass the output `plan` of plan-matrix, as it is.');
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

/** Names the commit that the legs build, for use in a sentence. */
export function describeCommit({ sha, merge }: Plan): string {
  return merge
    ? `${shortId(sha)}, the merge of ${shortId(merge.head)} into ${shortId(merge.base)}`
    : shortId(sha);
}

/** Says what a maintainer does to start the withheld legs. */
export function howToStart({ label, labelInPlace, sha, merge }: Plan): string {
  const step = labelInPlace ? `removes the label "${label}" and adds it again` : `adds the label "${label}"`;
  return `They start when someone with triage rights has read commit ${shortId(merge?.head ?? sha)} and ${step}.`;
}
