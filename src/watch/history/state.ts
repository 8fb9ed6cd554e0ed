// The format of state.json: all that is concluded from the history, and the issues that tell of it.
// Fields are only ever added, and added as optional.
import * as z from 'zod';
import { UserError } from '../../errors/errors.js';
import { baselineFormat, keyedPassFormat } from '../../result/snapshot.js';
import { newerVersionIn } from '../../text/format-version.js';

const HISTORY_VERSION = 1;

/** The ref holds something that no release wrote. The next recording replaces it. */
export class DamagedHistory extends UserError {}

/** A later release wrote it, so it is neither read nor replaced. */
class NewerHistory extends UserError {}

export const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);

const key = z.string().regex(/^[\w-]{7}$/);

const slowdown = z.object({
  id: z.string(),
  /** The seconds that it used to take, and those that it takes now. */
  before: z.number(),
  seconds: z.number(),
  /** How many passes in a row were slow. */
  runs: z.number(),
  /** The commit of the first of them, if the window still has it. */
  since: commitId.optional(),
});

const seriesSummary = z.object({
  name: z.string(),
  /** The newest commit that it ran on. */
  commit: commitId,
  runs: z.number(),
  tests: z.number(),
  /** The legs whose last run was not green, with how each ended. */
  red: z.array(z.object({ leg: z.string(), status: z.string() })),
  mayFail: z.boolean().optional(),
  /** The keys of its failing tests. */
  failing: z.array(key),
  slowest: z.array(z.object({ id: z.string(), seconds: z.number() })),
  slowed: z.array(slowdown).optional(),
  passes: z.array(keyedPassFormat).optional(),
  /** The newest commit on which all its benchmarks were green. */
  baseline: baselineFormat.optional(),
  /** The commit on which its tests last really ran, if the runs since have reused a pass. */
  testedAt: commitId.optional(),
  /** For shards: the longest tests' keys and milliseconds, longest first, and the mean of all the others. */
  weights: z
    .object({
      longest: z.array(z.tuple([key, z.number().int().positive()])),
      others: z.object({ count: z.number().nonnegative(), mean: z.number().nonnegative() }),
    })
    .optional(),
});

const brokenLeg = z.object({
  series: z.string(),
  /** The leg that showed it. Shards trade tests, so a search must not keep to this one's part. */
  leg: z.string(),
  /** The series whose place it took, and whose range it has. */
  formerly: z.string().optional(),
  /** `build` is a failure with no failed test, and `error` a fault of the set-up. */
  kind: z.enum(['test', 'build', 'error']),
  /** The leg passes, and lacks tests. Only a verdict sees that, so no search can. */
  lostTests: z.boolean().optional(),
  /** The last commit on which it was not broken, if there is one. */
  good: commitId.optional(),
  bad: commitId,
  cause: z.string(),
  /** The values or the stacks behind the cause. */
  details: z.string().optional(),
  reproduce: z.string(),
  /** The id of the first red run. */
  run: z.string().optional(),
  /** How many tests fail, of which `tests` has the first few. */
  count: z.number(),
  tests: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      cpu: z.string().optional(),
      flakeRate: z.number().optional(),
    }),
  ),
});

const trackedIssue = z.object({
  number: z.number(),
  url: z.string(),
  /** Of the title and the body, as we last wrote them. */
  digest: z.string(),
  closed: z.boolean().optional(),
  /** The key of the last comment that we added. */
  told: z.string().optional(),
});

const breakage = z.object({
  id: z.string().regex(/^[\w-]+$/),
  openedAt: z.iso.datetime(),
  /** The legs that the same commits broke. The first has the fewest suspects. */
  parts: z.tuple([brokenLeg], brokenLeg),
  suspects: z.array(z.object({ sha: commitId, subject: z.string() })),
  suspectCount: z.number(),
  /** The commit that ended it. */
  mendedAt: commitId.optional(),
  /** It ended because its legs left runtime-ci.yml or may now fail, and not because they passed. */
  isUnwatched: z.boolean().optional(),
  issue: trackedIssue.optional(),
  /** A search for its culprit was started. */
  searched: z.boolean().optional(),
  /** The observations of the search for its culprit. */
  search: z.unknown().optional(),
  /** What the search found. It heads the issue, and its title replaces ours. */
  finding: z
    .object({
      culprit: commitId.optional(),
      subject: z.string().optional(),
      /** The login of the person to tell. */
      author: z
        .string()
        .regex(/^[\w-]+$/)
        .optional(),
      /** The pull request that proposes the culprit's revert. */
      revert: z.object({ number: z.number(), url: z.string() }).optional(),
      /** Some failing tests are not the culprit's doing, so its rollback leaves the issue with us. */
      isPartial: z.boolean().optional(),
      title: z.string().optional(),
      markdown: z.string(),
    })
    .optional(),
  /** The issue now tells of a rollback, and is no longer ours to edit or close. */
  handedOver: z.boolean().optional(),
});

const flakyPlace = z.object({
  series: z.string(),
  id: z.string(),
  cause: z.string(),
  /** The chance that a try fails on good code. */
  rate: z.number(),
  /** How many more failed tries in a row would mean that it is broken. 0: it must block. */
  tolerance: z.number().int().nonnegative(),
});

const flakyTest = z.object({
  id: z.string().regex(/^[\w-]+$/),
  name: z.string(),
  openedAt: z.iso.datetime(),
  /** The series and CPU models on which it is flaky. None once it has recovered. */
  places: z.array(flakyPlace),
  issue: trackedIssue.optional(),
});

const stateFormat = z.object({
  version: z.literal(HISTORY_VERSION),
  branch: z.string().optional(),
  /** What `watch.quarantine` was at the newest commit. */
  quarantine: z.boolean().optional(),
  /** The key of every series that runtime-ci.yml had at the newest commit. */
  series: z.array(z.string()).optional(),
  legs: z.array(seriesSummary),
  breakages: z.array(breakage),
  flaky: z.array(flakyTest),
  /** The commits on which a leg was red that had to pass then, and has since left or may now fail. */
  unwatchedRed: z.array(commitId).optional(),
});

export type State = z.output<typeof stateFormat>;
export type SeriesSummary = z.output<typeof seriesSummary>;
export type Slowdown = z.output<typeof slowdown>;
export type Breakage = z.output<typeof breakage>;
export type BrokenLeg = z.output<typeof brokenLeg>;
export type FlakyTest = z.output<typeof flakyTest>;
export type FlakyPlace = z.output<typeof flakyPlace>;
export type TrackedIssue = z.output<typeof trackedIssue>;

export const EMPTY_STATE: State = { version: HISTORY_VERSION, legs: [], breakages: [], flaky: [] };

export function parseState(text: string): State {
  const data = parseJson(text, 'state.json');
  const parsed = stateFormat.safeParse(data);
  if (parsed.success) return parsed.data;
  const version = newerVersionIn(data, HISTORY_VERSION);
  if (version)
    throw new NewerHistory(
      `The history has format version ${version}. Upgrade runtime-ci to use it, or delete its ref to start anew.`,
    );
  throw new DamagedHistory(
    `The history is damaged: "${parsed.error.issues[0]?.path.join('.') ?? ''}" is wrong in state.json.`,
  );
}

export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DamagedHistory(`The history is damaged: ${file} is not valid JSON.`);
  }
}

export function openBreakages({ breakages }: State): Breakage[] {
  return breakages.filter(({ mendedAt }) => mendedAt === undefined);
}

/** A test with one try left gains nothing from quarantine. */
export function isMuted(
  { tolerance }: FlakyPlace,
  { quarantine = false }: Pick<State, 'quarantine'>,
): boolean {
  return quarantine && tolerance > 1;
}

export function withBreakage(state: State, id: string, change: (breakage: Breakage) => Breakage): State {
  return { ...state, breakages: state.breakages.map((each) => (each.id === id ? change(each) : each)) };
}
