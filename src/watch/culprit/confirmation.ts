// Reruns a suspect and its parent in turn. No single outage explains two failures with a pass between them, and
// enough failures rule out chance.
import { failuresToRuleOutChance, MAX_FAILURES, TRIES_OF_GOOD_CODE } from './chance.js';
import type { Sample } from './sample.js';

/** Commits are indexes of the line. */
export type Move =
  | { readonly kind: 'probe'; readonly at: number; readonly tries: number; readonly isWhole?: boolean }
  /** `good` was seen to be clear and `bad` to be broken. The commits between them could not be tested. */
  | { readonly kind: 'boundary'; readonly good: number; readonly bad: number }
  /** The test fails from the first commit that runs it, and nothing clears those before. */
  | { readonly kind: 'unproven'; readonly bad: number }
  | { readonly kind: 'flaky' | 'environment' }
  /** The machine runs nothing. */
  | { readonly kind: 'outage' };

const BLAMING_RISK = 0.001;
const MAX_RUNS_OF_A_COMMIT = 16;
const RED_RUNS_OF_A_PARENT = 2;
/** How often each of the two runs: with a test that never fails on good code, with a flaky one, and with little to go on. */
const ROUNDS = { steady: 2, unsteady: 3, blind: 4 };

/** What shows that the suspect's parent is good: the test passes there, or the whole leg does, or nothing. */
interface ParentEvidence {
  readonly kind: 'test' | 'leg' | 'none';
  readonly holds: (sample: Sample) => boolean;
}

/**
 * @limit Culprit: A test that only became flakier mostly ends as `flaky`. If it still passes one try in five, a later
 * commit is blamed in up to 2% of searches.
 * @limit Culprit: A commit that adds a failing test is blamed only if its parent passes the whole leg. A test that was
 * renamed after it broke gives a `range`.
 */
export function confirm(samples: readonly Sample[], good: number, bad: number): Move {
  const cleared = samples.filter(({ at }) => at <= good);
  const parent = samples.filter(({ at }) => at === good);
  const suspect = samples.filter(({ at }) => at === bad);
  const evidence = findParentEvidence(parent);
  const alternations = samples
    .filter((sample) =>
      sample.at === bad
        ? sample.state === 'failed' && sample.failures > 0
        : sample.at === good && evidence.holds(sample),
    )
    .filter(({ at }, index, all) => at !== all[index - 1]?.at);
  const isSteady = evidence.kind === 'test' && !cleared.some(({ state }) => state === 'failed');
  // A sanitizer's report ends a test's tries. A race may show in most runs only, and its parent then passes by luck.
  const isTriedOnce = suspect.every(({ failures, hasCompileError }) => failures <= 1 && !hasCompileError);
  const rounds =
    evidence.kind === 'none' || isTriedOnce ? ROUNDS.blind : isSteady ? ROUNDS.steady : ROUNDS.unsteady;

  // A test may have turned flaky part of the way along, so the parent's own rate counts if it is the worse.
  const needed =
    isSteady && suspect.every(({ hasCompileError }) => hasCompileError)
      ? rounds
      : Math.max(...[cleared, parent].map((some) => failuresToRuleOutChance(some, BLAMING_RISK)));
  const missing = needed - suspect.reduce((sum, { failures }) => sum + failures, 0);
  const needsAlternations = alternations.length < 2 * rounds;
  if (!needsAlternations && missing <= 0 && needed <= MAX_FAILURES)
    return evidence.kind === 'none' ? { kind: 'unproven', bad } : { kind: 'boundary', good, bad };

  if (Math.max(parent.length, suspect.length) >= MAX_RUNS_OF_A_COMMIT) return { kind: 'flaky' };
  // More passes of the parent may yet bring its rate down.
  const wantsParent = needed > MAX_FAILURES || (needsAlternations && alternations.at(-1)?.at === bad);
  return wantsParent
    ? { kind: 'probe', at: good, tries: TRIES_OF_GOOD_CODE, isWhole: evidence.kind === 'leg' }
    : { kind: 'probe', at: bad, tries: Math.max(missing, 1) };
}

/**
 * A parent that lacks the test is cleared only by a green run of its whole leg, since the test may fail there
 * under another name. One that skips the test may well have the fault, and nothing clears it.
 */
function findParentEvidence(parent: readonly Sample[]): ParentEvidence {
  if (parent.some(({ state }) => state === 'passed'))
    return { kind: 'test', holds: ({ state }) => state === 'passed' };
  const holds = ({ isWhole, isOtherwiseGreen }: Sample): boolean => isWhole && isOtherwiseGreen;
  const red = parent.filter((sample) => sample.isWhole && !sample.isError && !holds(sample));
  const isHopeless = red.length >= RED_RUNS_OF_A_PARENT && !parent.some(holds);
  return isHopeless || parent.some(({ state }) => state === 'skipped')
    ? { kind: 'none', holds: ({ state }) => state !== 'unknown' }
    : { kind: 'leg', holds };
}
