// The one loop of every harness and every device: list, select, shard, run, retry, explain and judge.
import type { TestResult } from '../../result/result.js';
import { triesIn } from '../../result/snapshot.js';
import { tallyOf } from '../../result/tally.js';
import type { BuildOutput, Device, Evidence, Harness, Lease, Monitor, Watcher } from '../contracts.js';
import type { Leg } from '../model/leg.js';
import { isWholeSuite, shardGroupOf } from '../model/selection.js';
import type { Journal } from '../steps/journal.js';
import type { Steps } from '../steps/steps.js';
import { BatchRunner } from './batches.js';
import { BuildSnapshot } from './build-snapshot.js';
import { idleVariants, judge, judgeTests, realPasses, type Verdict, wasDeviceUsed } from './judge.js';
import { Quarantine } from './quarantine.js';
import { type FirstRun, prepareReruns } from './reruns.js';
import { Rounds, type RoundsPlan } from './rounds.js';
import { withFixtures } from './select.js';
import { findIdleSuites, reviewSuites } from './several-suites.js';
import { listSuite, noTestsAdvice, onEveryVariant, openSuites, type SuitePlan } from './suites.js';

export interface TestParts {
  readonly harness: Harness;
  /** Their tests run after those of `harness`, within the same lease. */
  readonly otherHarnesses?: readonly Harness[];
  readonly device: Device;
  readonly monitors: readonly Monitor[];
}

export function harnessesOf({ harness, otherHarnesses = [] }: TestParts): Harness[] {
  return [harness, ...otherHarnesses];
}

/** Returns the verdict on a build's tests, and notes their results in the journal however it ends. */
export async function runTests(steps: Steps, built: BuildOutput, parts: TestParts): Promise<Verdict> {
  const { device } = parts;
  const opened = await openSuites(steps, built, harnessesOf(parts));
  const plans: SuitePlan[] = [];
  // A suite that is still to be compiled has no programs to start, so its listing keeps no other job waiting.
  for (const each of opened) {
    if (!each.suite.compile) continue;
    const plan = await listSuite(steps, each, parts, plans);
    const { assignment } = plan;
    plans.push(plan);
    // Another harness needs the build even if this one has no test to run.
    if (assignment && (opened.length > 1 || (device.isScarce && assignment.own.length > 0)))
      await each.suite.compile(withFixtures(assignment.own, assignment.whole));
  }
  const unlisted = opened.filter(({ suite }) => !suite.compile);
  const run = async (): Promise<Verdict> => {
    for (const each of unlisted) plans.push(await listSuite(steps, each, parts, plans));
    return runSuites(steps, built, plans, parts);
  };
  return device.reserve && unlisted.length > 0 ? device.reserve(steps, run, built) : run();
}

async function runSuites(
  steps: Steps,
  built: BuildOutput,
  plans: readonly SuitePlan[],
  parts: TestParts,
): Promise<Verdict> {
  const { leg, selection, journal } = steps;
  const { variants, requirement } = parts.device;
  const fixtures = new Set(plans.flatMap((plan) => plan.fixtures));
  const log = new ResultLog(journal);
  const failures = plans.flatMap((plan) => plan.listingFailures);
  if (failures.length > 0) log.start(failures);

  const running = plans.filter(({ assignment }) => assignment?.own.length !== 0);
  const ids = new Map<SuitePlan, ReadonlySet<string | undefined>>();
  if (running[0]) {
    const setting = { built, traits: running[0].traits };
    await parts.device.lease(steps, setting, async (lease) => {
      const watchers: Watcher[] = [];
      for (const monitor of parts.monitors) watchers.push(await monitor.watch(steps, setting, lease));
      const bench = { steps, built, device: parts.device, lease, watchers, log };
      for (const run of await runUnderLease(bench, running, fixtures)) ids.set(run.plan, run.ids);
    });
  }
  const resultsOf = (plan: SuitePlan): TestResult[] => log.tests.filter(({ id }) => ids.get(plan)?.has(id));
  if (plans.length > 1) log.add(reviewSuites(plans, resultsOf));

  const { tests, evidence } = log;
  if (selection.shard) {
    const passes = realPasses(tests, fixtures);
    const idleCpus = idleVariants(passes, variants);
    const whole = plans.flatMap(({ assignment }) => assignment?.whole.map(({ id }) => id) ?? []);
    const isKnown = plans.every(({ assignment }) => assignment);
    journal.note({
      shard: {
        ...selection.shard,
        group: shardGroupOf(leg, selection.shard),
        whole: isKnown ? tallyOf(onEveryVariant(whole, variants)) : undefined,
        part: tallyOf(tests.map(({ id = '' }) => id)),
        passed: passes.length,
        idleCpus: idleCpus.length > 0 ? idleCpus : undefined,
        idleHarnesses: findIdleSuites(plans, resultsOf),
        ranTarget: requirement && wasDeviceUsed(evidence),
      },
    });
  }
  return judge(tests, evidence, {
    noTestsAdvice: noTestsAdvice(plans),
    inOtherShards: plans.reduce((sum, { inOtherShards }) => sum + inOtherShards, 0),
    fixtures,
    variants,
    requirement,
    atLeast: isWholeSuite(leg, selection) ? leg.settings.tests?.['at-least'] : undefined,
  });
}

/** What every suite of a leg runs with. */
interface Bench {
  readonly steps: Steps;
  readonly built: BuildOutput;
  readonly device: Device;
  readonly lease: Lease;
  readonly watchers: readonly Watcher[];
  readonly log: ResultLog;
}

interface SuiteRun extends Omit<FirstRun, 'tests'> {
  readonly plan: SuitePlan;
  readonly batches: BatchRunner;
  /** The ids of its results. */
  readonly ids: ReadonlySet<string | undefined>;
}

async function runUnderLease(
  bench: Bench,
  plans: readonly SuitePlan[],
  fixtures: ReadonlySet<string>,
): Promise<SuiteRun[]> {
  const { lease, watchers, log } = bench;
  const runs: SuiteRun[] = [];
  try {
    for (const plan of plans) runs.push(await runRounds(bench, plan));
  } finally {
    // A leg that is stopped still shows what the monitors saw.
    for (const watcher of watchers) log.add(await watcher.collect?.(log.tests, fixtures));
  }
  log.add(await lease.collect?.(log.tests, fixtures));

  for (const run of runs) {
    const own = (): TestResult[] => log.tests.filter(({ id }) => run.ids.has(id));
    const reruns = prepareReruns(run.batches, lease, { ...run, tests: own() });
    for (const watcher of [lease, ...watchers]) log.add(await watcher.diagnose?.(own(), reruns));
  }
  return runs;
}

async function runRounds(bench: Bench, plan: SuitePlan): Promise<SuiteRun> {
  const { steps, built, device, lease, watchers, log } = bench;
  const { leg } = steps;
  const { suite, assignment, traits } = plan;
  const defaults = { jobs: leg.settings.tests?.jobs, uncached: !leg.reusesResults };
  const batches = new BatchRunner(suite, lease, watchers, defaults, traits);

  const roundsPlan = planRounds(leg, device, built, plan);
  const accumulates = (file: string): boolean => watchers.some((watcher) => watcher.accumulatesIn?.(file));
  // A test in a sandbox cannot change the build.
  const snapshot =
    mayRunTwice(leg, roundsPlan) && !traits.sandbox
      ? new BuildSnapshot(steps, built, accumulates)
      : undefined;
  let [variant] = device.variants;
  const rounds = new Rounds(batches, {
    ...roundsPlan,
    reset: async (next) => {
      if (next !== variant || roundsPlan.mixesVariants) await lease.endLeftovers?.();
      variant = next;
      await snapshot?.restore();
    },
  });

  const start = performance.now();
  let results: readonly TestResult[];
  try {
    await rounds.run();
  } finally {
    results = rounds.results();
    log.start(log.tests.concat(results));
    snapshot?.close();
  }
  const seconds = (performance.now() - start) / 1000 / device.variants.length;
  const ids = new Set(results.map(({ id }) => id));
  return { plan, batches, assignment, seconds, startSeconds: suite.startSeconds, ids };
}

function planRounds(
  leg: Leg,
  device: Device,
  built: BuildOutput,
  { suite, assignment }: SuitePlan,
): Omit<RoundsPlan, 'reset'> {
  const { variants } = device;
  const mayMix = variants.length > 1 && device.mixesVariants === true && assignment !== undefined;
  return {
    assignment,
    variants,
    mixesVariants: mayMix && (suite.canMixVariants?.(assignment.whole) ?? false),
    retries: leg.settings.tests?.retries ?? built.testOptions?.retries ?? 0,
    quarantine: new Quarantine(triesIn(leg.history)),
  };
}

/** Saving the build takes time and disk, so it is done only where a second round may come. */
function mayRunTwice({ history }: Leg, plan: Omit<RoundsPlan, 'reset'>): boolean {
  const { assignment, variants, mixesVariants, retries, quarantine } = plan;
  if (retries > 0 || (variants.length > 1 && !mixesVariants)) return true;
  if (!assignment) return history !== undefined;
  return assignment.whole.some(({ id }) => variants.some((variant) => quarantine.holds(id, variant)));
}

/** The results and the evidence so far. The journal has the latest results, in case the leg is stopped. */
class ResultLog {
  tests: readonly TestResult[] = [];
  evidence: readonly Evidence[] = [];

  constructor(private readonly journal: Journal) {}

  start(tests: readonly TestResult[]): void {
    this.tests = tests;
    this.journal.note({ tests });
  }

  add(evidence: readonly Evidence[] = []): void {
    if (evidence.length === 0) return;
    this.evidence = this.evidence.concat(evidence);
    this.start(judgeTests(this.tests, evidence));
  }
}
