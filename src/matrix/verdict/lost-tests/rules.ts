// The rules by which a leg that passed is red for the tests that it lacks.
import { UserError } from '../../../errors/errors.js';
import { shortId } from '../../../git/short-id.js';
import { type FewestPasses, whyTooFew } from '../../../result/fewest-tests.js';
import type { Baseline, History } from '../../../result/roster.js';
import { clip } from '../../../text/clip.js';
import { count, formatNumber } from '../../../text/quantities.js';
import type { Plan } from '../../plan-format.js';
import { type NativePeer, whyUnderHalf } from './cross-rule.js';
import { decidesTests } from './deciding-files.js';
import { type Balance, compareRosters, isOverHalf, type Loss, netLoss } from './loss.js';
import type { Suite } from './suite.js';

/** What makes a leg red although it passed. */
export interface Shortfall {
  readonly message: string;
  /** The tests that it lacks, if they are known. */
  readonly loss?: Loss;
}

export interface Ruling {
  readonly shortfall?: Shortfall;
  /** The shortfall is against the suite's own past. */
  readonly isLoss?: true;
  /** A sentence on why a loss of over half is not red. */
  readonly excuse?: string;
}

/** What is known of a suite that passed. */
interface Findings {
  readonly suite: Suite;
  readonly fewest: FewestPasses;
  readonly baseline?: Baseline;
  readonly loss?: Loss;
  readonly peer?: NativePeer;
}

interface Change {
  readonly plan: Plan;
  readonly history: History;
}

export async function applyRules(
  { suite, fewest, baseline, loss, peer }: Findings,
  change: Change,
): Promise<Ruling> {
  const { atLeast } = suite;
  if (atLeast !== undefined) {
    const message = suite.isFiltered ? undefined : whyTooFew(fewest, atLeast);
    return message === undefined ? {} : { shortfall: { message, loss } };
  }
  const ruling = baseline ? await ruleOnLoss(loss ?? lossByCount(baseline, fewest), baseline, change) : {};
  const found = ruling.shortfall ?? (peer && (await ruleOnCrossLeg(suite, fewest, peer)));
  if (!found) return ruling;
  const remedy = `If that is meant, give the leg tests.at-least: ${fewest.passes}.`;
  return { isLoss: ruling.isLoss, shortfall: { ...found, message: `${found.message} ${remedy}` } };
}

/** A pass that only a runner has kept says how many tests it had, and no more. */
function lossByCount({ roster }: Baseline, { passes }: FewestPasses): Loss {
  const balance = { before: roster.size, gone: Math.max(roster.size - passes, 0), skipped: 0, added: 0 };
  return { tests: balance, cases: balance, named: [], omitted: 0, removedCpus: [] };
}

/** Once a branch is red for a loss, a few unrelated tests must not end it. Only a full replacement counts. */
function whileLost(balance: Balance): Balance {
  return netLoss(balance) > 0 ? { ...balance, added: 0 } : balance;
}

export async function ruleOnLoss(
  loss: Loss,
  { commit, lostAt }: Baseline,
  { history, plan }: Change,
): Promise<Ruling> {
  const [tests, cases] = lostAt ? [whileLost(loss.tests), whileLost(loss.cases)] : [loss.tests, loss.cases];
  const balance = [tests, cases].find(isOverHalf);
  if (!balance || 'absent' in history) return {};
  const whole = count(balance.before, balance === tests ? 'test' : 'case');
  const lost = `It lost ${formatNumber(netLoss(balance))} of the ${whole} that passed at ${shortId(commit)}`;
  const red = (reason: string): Ruling => ({
    isLoss: true,
    shortfall: { message: `${lost}, ${reason}.`, loss },
  });
  if (lostAt) return red(`and the branch has lacked them since ${shortId(lostAt)}`);
  try {
    const file = (await history.filesChangedSince(commit)).find((each) => decidesTests(each, plan));
    if (file === undefined) return red('although no build file, test or configuration has changed since');
    return { excuse: `${lost}. That is taken as meant, since ${clip(file, 200)} has changed.` };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return red(`and the files that have changed since are not known (${clip(error.message, 100)})`);
  }
}

async function ruleOnCrossLeg(
  suite: Suite,
  fewest: FewestPasses,
  peer: NativePeer,
): Promise<Shortfall | undefined> {
  const message = suite.isFiltered && !peer.suite?.isFiltered ? undefined : whyUnderHalf(fewest, peer);
  if (message === undefined) return undefined;
  if (!peer.suite || suite.isReused) return { message };
  const onWeakest = new Map(
    [...(await suite.readRoster())].filter(([, { cpu }]) => !cpu || cpu === fewest.cpu),
  );
  return { message, loss: { ...compareRosters(await peer.suite.readRoster(), onWeakest), removedCpus: [] } };
}
