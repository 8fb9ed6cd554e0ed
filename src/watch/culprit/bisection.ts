// Follows one symptom along a line of commits. Good code may fail by chance, but broken code never passes: so a
// pass clears a commit and all before it for good, while a failure stands only until a later pass contradicts it.
import { failuresToRuleOutChance, TRIES_OF_GOOD_CODE } from './chance.js';
import { confirm, type Move } from './confirmation.js';
import { floorOf, type Sample } from './sample.js';

/** A failure that misleads while narrowing costs only builds. */
const NARROWING_RISK = 0.05;
const MAX_TRIES_TO_NARROW = 8;
const RUNS_OF_THE_GOOD_END = 3;
const ERRORS_BEFORE_CONTROL = 3;
const ERRORS_OF_AN_OUTAGE = 5;
/** After this many commits that cannot be tested, only the ends of their stretch are still looked for. */
const MAX_UNTESTABLE = 12;

/** `samples` are in the order of their runs, and start with a failure of the bad end, whose index is `last`. */
export function nextMove(samples: readonly Sample[], last: number): Move {
  if (!needsOtherTests(samples)) return bisect(samples, last);
  const whole = samples.flatMap((sample, index) =>
    sample.isWhole ? sample : index === 0 ? { ...sample, failures: 0 } : [],
  );
  const move = bisect(whole, last);
  return move.kind === 'probe' ? { ...move, isWhole: true } : move;
}

/** Whether the test fails on the good end when it runs alone, and passes among the others. */
function needsOtherTests(samples: readonly Sample[]): boolean {
  const states = (isWhole: boolean): Sample['state'][] =>
    samples.filter((sample) => sample.at === 0 && sample.isWhole === isWhole).map(({ state }) => state);
  return (
    states(true).includes('passed') && states(false).includes('failed') && !states(false).includes('passed')
  );
}

function bisect(samples: readonly Sample[], last: number): Move {
  const errors = samples.length - 1 - samples.findLastIndex(({ isError }) => !isError);
  if (errors >= ERRORS_OF_AN_OUTAGE) return { kind: 'outage' };
  const good = floorOf(samples);
  if (good === last) return { kind: 'flaky' };
  if (good < 0) return checkGoodEnd(samples);

  const cleared = samples.filter(({ at }) => at <= good);
  const tries = Math.min(failuresToRuleOutChance(cleared, NARROWING_RISK), MAX_TRIES_TO_NARROW);
  // A commit that has run before tells a broken machine from commits that cannot run.
  if (errors >= ERRORS_BEFORE_CONTROL) return { kind: 'probe', at: good, tries };
  const failing = samples.filter(({ at, state }) => at > good && state === 'failed');
  const bad = Math.min(...failing.map(({ at }) => at));
  const at = nextBetween(samples, good, bad);
  return at === undefined ? confirm(samples, good, bad) : { kind: 'probe', at, tries };
}

function checkGoodEnd(samples: readonly Sample[]): Move {
  const runs = samples.filter(({ at, isError }) => at === 0 && !isError);
  if (runs.length >= RUNS_OF_THE_GOOD_END || runs.some(({ hasCompileError }) => hasCompileError))
    return { kind: 'environment' };
  return {
    kind: 'probe',
    at: 0,
    tries: TRIES_OF_GOOD_CODE,
    isWhole: runs.length === RUNS_OF_THE_GOOD_END - 1,
  };
}

/** The middle of the longest stretch that has not run, or else a commit that an outage may have stopped once. */
function nextBetween(samples: readonly Sample[], good: number, bad: number): number | undefined {
  const inside = samples.filter(({ at }) => at > good && at < bad);
  const tried = [...new Set(inside.map(({ at }) => at))].sort((left, right) => left - right);
  const isThorough = tried.length < MAX_UNTESTABLE;
  const [longest] = [good, ...tried]
    .map((after, index) => ({ after, length: (tried[index] ?? bad) - after - 1 }))
    .filter(({ length }, index) => length > 0 && (isThorough || index === 0 || index === tried.length))
    .sort((left, right) => right.length - left.length);
  if (longest) return longest.after + 1 + Math.floor(longest.length / 2);

  const stoppedOnce = tried.filter((commit) => {
    const [first, second] = inside.filter(({ at }) => at === commit);
    return !second && !first?.hasCompileError && (isThorough || commit === good + 1 || commit === bad - 1);
  });
  return stoppedOnce[Math.floor(stoppedOnce.length / 2)];
}
