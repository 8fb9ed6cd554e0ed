// Counts a leg's benchmarks once its tests are green, and compares them with the base.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { removeFolder } from '../../os/files.js';
import type { BuildPlace } from '../contracts.js';
import { Base } from '../counting/base.js';
import { type Counter, countingFolder } from '../counting/counter.js';
import { prepareKeys } from '../counting/key.js';
import { Meter, type Subject } from '../counting/measure.js';
import { describeGreenBenchmarks, describeRedBenchmarks } from '../counting/verdict.js';
import { type LegError, ProjectFailure } from '../model/failure.js';
import type { Steps } from '../steps/steps.js';
import { compareWithBase, type Entry } from './benchmark-comparison.js';
import { withShippedHead } from './benchmark-trees.js';
import type { Parts } from './parts.js';

/** Returns what to add to the verdict, and only if no benchmark is red. */
export async function runBenchmarks(steps: Steps, parts: Parts, tested: BuildPlace): Promise<string> {
  const { benchmarks: plan, whyUncounted } = steps.leg;
  // Only the preflight finds out that a leg's own toolchain is for another system.
  if (!plan || !parts.counting)
    return `No benchmark was counted, as ${whyUncounted ?? 'the leg is not for Linux'}.`;
  mkdirSync(countingFolder(steps), { recursive: true });
  const entries: Entry[] = [];
  let uncompared: LegError | undefined;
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
    if (base)
      uncompared = await compareWithBase(steps, { leg: parts.leg, plan, base, root, counter }, entries);
  } finally {
    if (entries.length > 0) steps.journal.note({ benchmarks: entries.map(({ result }) => result) });
    // A saved build would take along whatever is left in the job's folder.
    if (!steps.io.signal.aborted) await removeFolder(countingFolder(steps));
  }

  const results = entries.map(({ result }) => result);
  const failure = describeRedBenchmarks(results);
  if (!failure && uncompared) throw uncompared;
  if (!failure) return describeGreenBenchmarks(results);
  const [output] = entries.flatMap(({ head }) => (head.outcome === 'failed' && head.output) || []);
  throw new ProjectFailure(uncompared ? `${failure}\n${uncompared.message}` : failure, { output });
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
