// Which benchmarks a leg counts, or why it counts none.
import type { Settings } from '../../../config/settings.js';
import { UserError } from '../../../errors/errors.js';
import { acceptedIn } from '../../../result/accepted-growth.js';
import { quoted } from '../../../text/clip.js';
import type { Benchmark, BenchmarkPlan } from '../../model/benchmarks.js';
import { measuresCoverage, sanitizersOf } from '../../model/instrumentation.js';
import type { Leg } from '../../model/leg.js';
import type { LegRequest } from '../../model/request.js';
import type { DeviceChoice } from './target.js';

const DEFAULT_MAX_GROWTH = 0.03;

type PlacedLeg = Pick<Leg, 'settings' | 'driver' | 'half' | 'repository' | 'history' | 'target'> & {
  readonly device: DeviceChoice;
  readonly configFile?: string;
};

export interface BenchmarkChoice {
  readonly benchmarks?: BenchmarkPlan;
  /** Why the leg counts none of the benchmarks in its settings. It completes "…, as". */
  readonly whyUncounted?: string;
}

export function countsOnly({ benchmarks }: Pick<LegRequest, 'benchmarks'>): boolean {
  return benchmarks !== undefined && benchmarks !== 'none';
}

export function resolveBenchmarks(request: LegRequest, leg: PlacedLeg): BenchmarkChoice {
  const { benchmarks: asked, base, pullRequest } = request;
  if (asked === 'none') return {};
  const all = benchmarksIn(leg.settings);
  const list = asked?.map((name) => findBenchmark(all, name)) ?? all;
  if (list.length === 0) return {};
  const whyUncounted = whyUncountable(leg) ?? (asked ? undefined : whyLeftToAnother(leg));
  if (whyUncounted && asked) throw new UserError(`No benchmark can be counted, as ${whyUncounted}.`);
  if (whyUncounted) return { whyUncounted };
  if (leg.driver === 'script' && !leg.settings.script?.build)
    throw new UserError('benchmarks needs script.build, with the commands that compile what they run.');
  const accepted = [...acceptedIn(pullRequest?.description ?? ''), ...(leg.history?.accepted ?? [])];
  return {
    benchmarks: {
      list,
      base,
      pullRequestHead: pullRequest?.head,
      accepted,
      checkout: leg.repository,
      configFile: leg.configFile,
    },
  };
}

function benchmarksIn({ benchmarks = [] }: Settings): Benchmark[] {
  const byName = new Map(benchmarks.map((benchmark) => [benchmark.name.toLowerCase(), benchmark]));
  return [...byName.values()].map(({ name, run, 'max-growth': maxGrowth = DEFAULT_MAX_GROWTH }) => ({
    name,
    run,
    maxGrowth,
  }));
}

function findBenchmark(all: readonly Benchmark[], name: string): Benchmark {
  const found = all.find((benchmark) => benchmark.name.toLowerCase() === name.toLowerCase());
  if (!found) throw new UserError(`The leg has no benchmark ${quoted(name)}.`);
  return found;
}

/**
 * @limit Benchmarks: A leg counts none if it only compiles, has a sanitizer or coverage, tests on a GPU or a board, is
 * for another system than Linux, or has the wheel driver. Its verdict says so.
 */
export function whyUncountable(
  leg: Pick<PlacedLeg, 'settings' | 'driver' | 'device' | 'target'>,
): string | undefined {
  const { settings, driver, device, target } = leg;
  if (settings.tests?.run === false) return 'the leg only compiles';
  if (sanitizersOf(leg).length > 0) return 'code with a sanitizer does not ship';
  if (measuresCoverage(leg)) return 'code that records its coverage does not ship';
  if (driver === 'wheel') return 'the wheel driver leaves no program to run';
  if (target.os !== 'linux') return 'the leg is not for Linux';
  if (device.kind === 'gpu') return "a GPU's work cannot be counted";
  // The half that builds is placed without its board, so the setting is asked.
  return settings.board?.ssh ? 'nothing counts instructions on a board' : undefined;
}

/** Counting may have to compile the base, which only the half that builds is sure to have the tools for. */
function whyLeftToAnother({ half, settings }: PlacedLeg): string | undefined {
  if (half === 'test') return 'the job that saves the build counts them';
  return (settings.tests?.shard?.index ?? 1) > 1 ? 'the first shard counts them' : undefined;
}
