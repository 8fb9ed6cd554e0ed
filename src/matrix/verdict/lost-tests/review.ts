// Judges what no leg can know alone: whether it still has the tests that it had, and as many as it should.
import { messageOf, UserError } from '../../../errors/errors.js';
import type { Io } from '../../../io/io.js';
import { countFewestPasses } from '../../../result/fewest-tests.js';
import {
  type Baseline,
  type History,
  passesIn,
  type Roster,
  type SeriesPast,
} from '../../../result/roster.js';
import { clip } from '../../../text/clip.js';
import type { Plan } from '../../plan-format.js';
import { findPeer } from './cross-rule.js';
import { compareRosters, countPassedCases, type Loss } from './loss.js';
import { applyRules, ruleOnLoss, type Ruling, type Shortfall } from './rules.js';
import type { Suite } from './suite.js';

const REUSED = 'a reused pass names none, so only their number was checked';

export interface Comparison {
  /** The commit of the recorded run. */
  readonly commit: string;
  readonly isBase: boolean;
  /** The commit of the branch that had lost the tests already. */
  readonly lostAt?: string;
  readonly loss: Loss;
}

export interface SuiteReview {
  readonly name: string;
  readonly legs: readonly string[];
  readonly comparison?: Comparison;
  /** A clause that says why there is no comparison. */
  readonly uncompared?: string;
  readonly shortfall?: Shortfall;
  /** A sentence on why a loss of over half is not red. */
  readonly excuse?: string;
}

interface RunUnderReview {
  readonly plan: Plan;
  readonly suites: readonly Suite[];
  readonly history: History;
}

/** What the history gives for one suite. */
interface Lookup {
  readonly past?: SeriesPast;
  readonly baseline?: Baseline;
  readonly uncompared?: string;
}

/** Holds one suite's tests at a time. A history that is being recorded gets them too. */
export async function reviewSuites(run: RunUnderReview, io: Io): Promise<SuiteReview[]> {
  const reviews: SuiteReview[] = [];
  for (const suite of run.suites) {
    const { name, legs } = suite;
    const review = suite.isWhole
      ? await reviewSuite(suite, run, io)
      : { uncompared: 'not all of the tests have a result' };
    reviews.push({ name, legs, ...review });
  }
  return reviews;
}

async function reviewSuite(
  suite: Suite,
  run: RunUnderReview,
  io: Io,
): Promise<Omit<SuiteReview, 'name' | 'legs'>> {
  const { plan, suites, history } = run;
  const { past, baseline, uncompared = REUSED } = await lookUp(suite, run, io);
  const roster = await findRoster(suite, past, baseline);
  const comparison = baseline &&
    roster && {
      commit: baseline.commit,
      isBase: 'base' in history && baseline.commit === history.base,
      lostAt: baseline.lostAt,
      loss: compareRosters(baseline.roster, roster),
    };
  const peer = await findPeer(suite, suites, baseline?.peer, plan);

  const { status, key } = suite;
  let ruling: Ruling = {};
  if (suite.isGreen && status === 'passed') {
    const fewest = roster ? countFewestPasses(roster.values()) : await suite.countPasses();
    ruling = await applyRules({ suite, fewest, baseline, loss: comparison?.loss, peer }, run);
  } else if (!suite.isGreen && past?.remember && baseline && comparison && suite.atLeast === undefined) {
    // The leg is red anyway. The history notes its loss, which the fix of a failing test would otherwise excuse.
    ruling = { isLoss: (await ruleOnLoss(comparison.loss, baseline, run)).isLoss };
  }
  const isKept = roster && (suite.isGreen || ruling.isLoss === true || isFitBaseline(roster, baseline));
  if (past?.remember && isKept && 'of' in history) {
    const notes = {
      key: suite.isGreen ? key : undefined,
      filtered: suite.isFiltered || undefined,
      lost: ruling.isLoss,
      peer: peer && { series: peer.series, passes: peer.passes, testOptions: peer.testOptions },
    };
    await past.remember(roster, notes);
    // Shards that are written out by hand trade tests too, so each series gets the tests of all.
    for (const series of suite.series.slice(1)) await (await history.of(series)).remember?.(roster, notes);
  }
  // A leg that only compiles is worth a word only if it used to test.
  if (status === 'built') return comparison?.loss.named.length ? { comparison } : {};
  const { shortfall, excuse } = ruling;
  return comparison ? { comparison, shortfall, excuse } : { uncompared, shortfall, excuse };
}

/** A large result is read again only if the history has a use for its names. */
async function findRoster(
  suite: Suite,
  past: SeriesPast | undefined,
  baseline: Baseline | undefined,
): Promise<Roster | undefined> {
  if (suite.isReused) return past?.rosterOf(suite.key ?? '');
  return baseline || past?.remember ? suite.readRoster() : undefined;
}

async function lookUp(suite: Suite, { history }: RunUnderReview, { env, log }: Io): Promise<Lookup> {
  if ('absent' in history) return { uncompared: history.absent };
  const { from, overrides = [], profiles = [] } = suite.invocation ?? {};
  const isOneOff = from === 'terminal' || env.GITHUB_EVENT_NAME === 'workflow_dispatch';
  if (isOneOff && overrides.length + profiles.length > 0)
    return { uncompared: 'this run has inputs that the recorded ones did not have' };
  let past: SeriesPast;
  try {
    past = await history.of(suite.series[0] ?? '', suite.isFiltered);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`The tests of "${suite.name}" are compared with nothing. ${clip(messageOf(error), 500)}`);
    return { uncompared: 'the history cannot be read' };
  }
  const { baseline } = past;
  if (!baseline) return { past, uncompared: 'the history has no run of the base or of an ancestor' };
  if (suite.isFiltered && !baseline.filtered)
    return { past, uncompared: 'the `tests` input chose among them' };
  return { past, baseline };
}

/** A red run in which most tests or cases did not pass would leave the next with little to lose. */
function isFitBaseline(roster: Roster, baseline: Baseline | undefined): boolean {
  const passes = passesIn(roster).length;
  if (!baseline) return passes > 0;
  return (
    baseline.lostAt === undefined &&
    passes * 2 >= baseline.roster.size &&
    countPassedCases(roster) * 2 >= countPassedCases(baseline.roster)
  );
}
