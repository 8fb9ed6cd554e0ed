// Counts a leg's benchmarks once its tests are green, and compares them with the base.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { shortId } from '../../git/short-id.js';
import { isInside, removeFolder, statOf } from '../../os/files.js';
import { benchmarkId, type BenchmarkResult, describeSubject } from '../../result/benchmarks.js';
import type { BuildPlace } from '../contracts.js';
import { Base } from '../counting/base.js';
import { compared, grownFunctions } from '../counting/compare.js';
import { type Counter, countingFolder } from '../counting/counter.js';
import { prepareKeys } from '../counting/key.js';
import { type Measurement, Meter, type Subject } from '../counting/measure.js';
import type { Tally } from '../counting/tally.js';
import { describeGreenBenchmarks, describeRedBenchmarks } from '../counting/verdict.js';
import type { BenchmarkPlan } from '../model/benchmarks.js';
import { ProjectFailure } from '../model/failure.js';
import type { Steps } from '../steps/steps.js';
import { UnbuiltBase, withBase, withShippedHead } from './benchmark-trees.js';
import type { Parts } from './parts.js';
import type { ResolvedLeg } from './resolve/resolve.js';

/** A benchmark on one CPU model, as far as the leg has got with it. */
interface Entry {
  readonly subject: Subject;
  readonly head: Measurement;
  result: BenchmarkResult;
}

/** Returns what to add to the verdict, and only if no benchmark is red. */
export async function runBenchmarks(steps: Steps, parts: Parts, tested: BuildPlace): Promise<string> {
  const { benchmarks: plan, whyUncounted } = steps.leg;
  // Only the preflight finds out that a leg's own toolchain is for another system.
  if (!plan || !parts.counting)
    return `No benchmark was counted, as ${whyUncounted ?? 'the leg is not for Linux'}.`;
  mkdirSync(countingFolder(steps), { recursive: true });
  const entries: Entry[] = [];
  try {
    const root = countingFolder(steps, 'base', path.basename(steps.leg.repository));
    const base = plan.base === undefined ? undefined : await Base.find(plan.base, plan, root, steps.io);
    const counter = await parts.counting.open(steps);
    const subjects = plan.list.flatMap((benchmark) =>
      parts.device.variants.map((cpu) => ({ benchmark, cpu })),
    );
    await withShippedHead(steps, parts.builder, tested, async (head, built) => {
      for await (const entry of countHead(head, built, counter, subjects)) entries.push(entry);
    });
    if (base) {
      await compareWithBase(steps, { leg: parts.leg, base, root, counter }, entries);
      await markAccepted(entries, plan, base);
    }
  } finally {
    if (entries.length > 0) steps.journal.note({ benchmarks: entries.map(({ result }) => result) });
    // A saved build would take along whatever is left in the job's folder.
    if (!steps.io.signal.aborted) await removeFolder(countingFolder(steps));
  }

  const results = entries.map(({ result }) => result);
  const failure = describeRedBenchmarks(results);
  if (!failure) return describeGreenBenchmarks(results);
  const [output] = entries.flatMap(({ head }) => (head.outcome === 'failed' && head.output) || []);
  throw new ProjectFailure(failure, { output });
}

async function* countHead(
  steps: Steps,
  built: BuildPlace,
  counter: Counter,
  subjects: readonly Subject[],
): AsyncGenerator<Entry> {
  const meter = await Meter.open(steps, counter, built);
  const keyOf = await prepareKeys(steps, counter);
  for (const subject of subjects) {
    const head = await meter.measure(subject, 'head');
    const { name, maxGrowth } = subject.benchmark;
    const found =
      head.outcome === 'counted'
        ? { instructions: head.tally.instructions, key: await keyOf(subject, head.tally) }
        : { cause: head.cause };
    yield { subject, head, result: { name, cpu: subject.cpu, outcome: head.outcome, maxGrowth, ...found } };
  }
}

interface Comparison {
  readonly leg: ResolvedLeg;
  readonly base: Base;
  /** Where the base is checked out. */
  readonly root: string;
  readonly counter: Counter;
}

/**
 * The history's count spares the base's build only where it shows no growth. Growth is confirmed by a build, which
 * also names the functions.
 * @limit Benchmarks: If the base does not build, or gives a benchmark no steady count, and the history has none either,
 * the leg warns and does not compare. Otherwise no change could add a benchmark, or mend one.
 */
async function compareWithBase(
  steps: Steps,
  comparison: Comparison,
  entries: readonly Entry[],
): Promise<void> {
  const { commit } = comparison.base;
  const counted = entries.filter(({ head }) => head.outcome === 'counted');
  const recorded = steps.leg.history?.counts;
  for (const entry of recorded?.commit === commit ? counted : []) {
    const { result } = entry;
    const known = recorded?.list.find(({ id, key }) => id === benchmarkId(result) && key === result.key);
    if (known) entry.result = compared(result, { commit, instructions: known.instructions, from: 'history' });
  }

  const open = counted.filter(({ result }) => result.outcome !== 'within');
  if (open.length === 0) return;
  const measurements = await countBase(steps, comparison, open);
  const uncompared = new Map<string, string[]>();
  for (const [index, entry] of open.entries()) {
    const { head, result } = entry;
    const before = measurements[index] ?? '';
    if (typeof before === 'string') {
      entry.result = { ...result, cause: before };
      if (!result.base) uncompared.set(before, [...(uncompared.get(before) ?? []), describeSubject(result)]);
    } else if (head.outcome === 'counted') {
      const judged = compared(result, { commit, instructions: before.instructions, from: 'build' });
      const grown =
        judged.outcome === 'grew' ? grownFunctions(before.functions, head.tally.functions) : undefined;
      entry.result = { ...judged, grown };
    }
  }
  for (const [cause, names] of uncompared)
    steps.journal.warn(`${names.join(', ')} could not be compared with ${shortId(commit)}: ${cause}.`);
}

/** Gives each entry the base's tally, or why it has none. */
async function countBase(
  steps: Steps,
  { leg, base, root, counter }: Comparison,
  entries: readonly Entry[],
): Promise<(Tally | string)[]> {
  await steps.stage('Check out the base', () => base.checkOut());
  const inBase = path.join(root, path.relative(steps.leg.repository, steps.leg.source));
  if (!isInside(inBase, root)) return entries.map(() => 'source is outside the repository');
  if (!statOf(inBase)) return entries.map(() => 'the base has no such source folder');
  try {
    return await withBase(steps, { leg, root }, async (baseSteps, built) => {
      const meter = await Meter.open(baseSteps, counter, built);
      const tallies: (Tally | string)[] = [];
      for (const { subject } of entries) tallies.push(tallyOrCause(await meter.measure(subject, 'base')));
      return tallies;
    });
  } catch (error) {
    if (!(error instanceof UnbuiltBase)) throw error;
    return entries.map(() => error.message);
  }
}

function tallyOrCause(measurement: Measurement): Tally | string {
  if (measurement.outcome === 'counted') return measurement.tally;
  const [reason = ''] = measurement.cause.split('. ');
  return measurement.outcome === 'failed'
    ? `it is new, or fails on the base (${reason})`
    : `its count is not steady on the base (${reason})`;
}

async function markAccepted(entries: readonly Entry[], plan: BenchmarkPlan, base: Base): Promise<void> {
  const grown = entries.filter(({ result }) => result.outcome === 'grew');
  if (grown.length === 0) return;
  const accepted = new Set([...plan.accepted, ...(await base.readAccepted())]);
  for (const entry of grown)
    if (accepted.has(entry.result.name.toLowerCase()))
      entry.result = { ...entry.result, outcome: 'accepted' };
}
