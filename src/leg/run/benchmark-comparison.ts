// Gives each count of the head's one of the base's, from the history or from a build, and judges it.
import path from 'node:path';
import { isInside, statOf } from '../../os/files.js';
import { benchmarkId, type BenchmarkResult, type GrownFunction } from '../../result/benchmarks.js';
import type { Diagnostic } from '../../result/result.js';
import type { Baseline } from '../../result/snapshot.js';
import type { Base } from '../counting/base.js';
import { compared, fellFar, grownFunctions } from '../counting/compare.js';
import type { Counter } from '../counting/counter.js';
import { findDefinition } from '../counting/definitions.js';
import { type Measurement, Meter, type Subject } from '../counting/measure.js';
import { readNovelty } from '../counting/novelty.js';
import type { Tally } from '../counting/tally.js';
import { describeFalls, describeMissingBases, describeUncomparedBenchmarks } from '../counting/verdict.js';
import type { BenchmarkPlan } from '../model/benchmarks.js';
import { LegError } from '../model/failure.js';
import type { Steps } from '../steps/steps.js';
import { UnbuiltBase, withBase } from './benchmark-trees.js';
import type { ResolvedLeg } from './resolve/resolve.js';

/** A benchmark on one CPU model, as far as the leg has got with it. */
export interface Entry {
  readonly subject: Subject;
  readonly head: Measurement;
  result: BenchmarkResult;
}

interface Comparison {
  readonly leg: ResolvedLeg;
  readonly plan: BenchmarkPlan;
  readonly base: Base;
  /** Where the base is checked out. */
  readonly root: string;
  readonly counter: Counter;
}

/** Why the base gave a benchmark no count. */
interface Gap {
  /** A clause, with no full stop. */
  readonly cause: string;
  /** Whether the base's own source is seen to be at fault, so that no run could compare with it. */
  readonly isExcused: boolean;
  readonly output?: string;
}

const MISSING_HEADER = /No such file or directory|file not found/;

/**
 * Returns the leg's error if a benchmark went without the comparison that it needs. A base may fail by chance, or for
 * want of a file that git does not track, and a slowdown must not pass because of that.
 * @limit Benchmarks: A benchmark passes with no comparison if it or its leg is new, if the base has a compile error or
 * no steady count, or if a line accepts it. Otherwise no change could add a benchmark, or mend one.
 */
export async function compareWithBase(
  steps: Steps,
  comparison: Comparison,
  entries: readonly Entry[],
): Promise<LegError | undefined> {
  const { plan, base } = comparison;
  const gaps = await findBaseCounts(steps, comparison, entries);
  const needsLine = gaps.size > 0 || entries.some(({ result }) => result.outcome === 'grew');
  const accepted = new Set(needsLine ? [...plan.accepted, ...(await base.readAccepted())] : []);
  const isAccepted = ({ result }: Entry): boolean => accepted.has(result.name.toLowerCase());
  for (const entry of entries)
    if (entry.result.outcome === 'grew' && isAccepted(entry))
      entry.result = { ...entry.result, outcome: 'accepted' };

  const fallen = entries.map(({ result }) => result).filter(fellFar);
  if (fallen.length > 0) steps.journal.warn(describeFalls(fallen));
  const owed = [...gaps].filter(([entry, { isExcused }]) => !isExcused && !isAccepted(entry));
  const excused = [...gaps.keys()].filter((entry) => !owed.some(([other]) => other === entry));
  for (const warning of describeMissingBases(
    excused.map(({ result }) => result),
    base.commit,
  ))
    steps.journal.warn(warning);
  if (owed.length === 0) return undefined;
  const message = describeUncomparedBenchmarks(
    owed.map(([{ result }]) => result),
    base.commit,
  );
  return new LegError(message, { output: owed[0]?.[1].output });
}

/**
 * The history's count spares the base's build only where it shows no growth. Growth is confirmed by a build, which
 * also names the functions. Returns the entries that are left with nothing to compare with.
 */
async function findBaseCounts(
  steps: Steps,
  comparison: Comparison,
  entries: readonly Entry[],
): Promise<Map<Entry, Gap>> {
  const { leg, plan, base, root } = comparison;
  const { counts, lastGreen } = steps.leg.history ?? {};
  const counted = entries.filter(({ head }) => head.outcome === 'counted');
  if (counts?.commit === base.commit)
    for (const entry of counted) entry.result = comparedWithRecord(entry.result, counts) ?? entry.result;

  const gaps = new Map<Entry, Gap>();
  const open = counted.filter(({ result }) => result.outcome !== 'within');
  if (open.length === 0) return gaps;
  await steps.stage('Check out the base', () => base.checkOut());
  const isNew = await readNovelty(plan, leg.matrixName, root);
  const found = await countBase(steps, comparison, open);
  for (const [index, before] of found.entries()) {
    const entry = open[index];
    if (entry?.head.outcome !== 'counted') continue;
    const { head, result } = entry;
    if ('instructions' in before) {
      const judged = compared(result, {
        commit: base.commit,
        instructions: before.instructions,
        from: 'build',
      });
      const grown = judged.outcome === 'grew' ? await locateGrowth(before, head.tally, base) : undefined;
      entry.result = { ...judged, grown };
      continue;
    }
    const cause = isNew(result.name) ? `it is new, and ${before.cause}` : before.cause;
    // A change that mends a broken base brings the count back to where it last was.
    const mended = result.base ? undefined : comparedWithRecord(result, lastGreen);
    entry.result = { ...(mended?.outcome === 'within' ? mended : result), cause };
    if (!entry.result.base) gaps.set(entry, { ...before, isExcused: before.isExcused || isNew(result.name) });
  }
  return gaps;
}

function comparedWithRecord(
  result: BenchmarkResult,
  record: Baseline | undefined,
): BenchmarkResult | undefined {
  const known = record?.list.find(({ id, key }) => id === benchmarkId(result) && key === result.key);
  return (
    record &&
    known &&
    compared(result, { commit: record.commit, instructions: known.instructions, from: 'history' })
  );
}

/** A build with no line tables leaves the project's functions to be looked up in the source. */
function locateGrowth(before: Tally, after: Tally, { checkout }: Base): Promise<GrownFunction[]> {
  return Promise.all(
    grownFunctions(before.functions, after.functions).map(async (grown) =>
      grown.file || !after.functions.get(grown.name)?.start
        ? grown
        : { ...grown, ...(await findDefinition(grown.name, checkout)) },
    ),
  );
}

/** Gives each entry the base's tally, or why it has none. */
async function countBase(
  steps: Steps,
  { leg, root, counter }: Comparison,
  entries: readonly Entry[],
): Promise<(Tally | Gap)[]> {
  const forAll = (gap: Gap): Gap[] => entries.map(() => gap);
  const inBase = path.join(root, path.relative(steps.leg.repository, steps.leg.source));
  if (!isInside(inBase, root)) return forAll({ cause: 'source is outside the repository', isExcused: false });
  if (!statOf(inBase)) return forAll({ cause: 'the base has no such source folder', isExcused: false });
  try {
    return await withBase(steps, { leg, root }, async (baseSteps, built) => {
      const meter = await Meter.open(baseSteps, counter, built);
      const found: (Tally | Gap)[] = [];
      for (const { subject } of entries) found.push(tallyOrGap(await meter.measure(subject, 'base')));
      return found;
    });
  } catch (error) {
    if (!(error instanceof UnbuiltBase)) throw error;
    const { output, diagnostics = [] } = error.details;
    return forAll({ cause: error.message, isExcused: showFaultySource(diagnostics), output });
  }
}

/**
 * Only a compiler's errors have a column, and CMake's may be about a download. A header may be missing because git does
 * not track it.
 */
function showFaultySource(diagnostics: readonly Diagnostic[]): boolean {
  return (
    diagnostics.some(({ column }) => column) &&
    !diagnostics.some(({ message }) => MISSING_HEADER.test(message))
  );
}

function tallyOrGap(measurement: Measurement): Tally | Gap {
  if (measurement.outcome === 'counted') return measurement.tally;
  const [reason = ''] = measurement.cause.split('. ');
  return measurement.outcome === 'failed'
    ? { cause: `it fails on the base (${reason})`, isExcused: false, output: measurement.output }
    : { cause: `its count is not steady on the base (${reason})`, isExcused: true };
}
