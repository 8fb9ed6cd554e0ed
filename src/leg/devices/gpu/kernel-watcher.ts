// Watches the tests of a GPU leg for the kernels that they launch.
import type { Gpu } from '../../../os/gpus.js';
import type { TestResult } from '../../../result/result.js';
import { digest } from '../../../text/digest.js';
import type {
  Attempt,
  BatchPlan,
  BuildOutput,
  Evidence,
  ListedTest,
  ProcessLaunch,
  Repeat,
  TestLaunch,
  Watcher,
} from '../../contracts.js';
import type { Variables } from '../../model/step.js';
import { COMMAND_AS_TEST } from '../../model/test-identity.js';
import type { Steps } from '../../steps/steps.js';
import { WHOLE_RUN } from '../tags.js';
import { checkCounter, type Counter } from './counter-check.js';
import { namesTool } from './driver-log.js';
import { complaintIn, type GpuUse, gpuUseIn, hindranceIn, mayHaveLaunched, UNDER_TOOL } from './gpu-use.js';
import { reportKernels } from './kernel-evidence.js';
import { touchesDriver, useDuring } from './shared-use.js';
import { clearTraces, NO_TRACES, readTraces, type Traces, tracesEnv, tracesOf } from './traces.js';

/** The variables that the build adds to its tests' environment. */
export function envOfTests(built: BuildOutput): Variables {
  return built.testOptions?.env ?? built.env ?? {};
}

/** Call it once the lease is final, with its cards attached to the executor. */
export async function watchKernels(
  steps: Steps,
  built: BuildOutput,
  gpus: readonly Gpu[],
): Promise<KernelWatcher> {
  const env = envOfTests(built);
  const counter = await checkCounter(steps, gpus, env);
  if (counter.reason) steps.io.log.info(`Kernel launches cannot be counted: ${counter.reason}.`);
  return new KernelWatcher(steps, counter, env);
}

/**
 * A lease calls each of these methods from its own.
 * @limit GPUs: A count is of the launches that the driver accepted. A graph's launch counts as one, whatever the graph
 * holds. Kernels that kernels launch are not counted, nor those that a process launches while it captures a graph, nor
 * work that is no CUDA kernel, such as OptiX's.
 */
export class KernelWatcher implements Watcher {
  /** By id, for the tests that were launched with tags of their own. */
  private readonly tags: Map<string, string> = new Map();
  /** By tag, what each test did in its last try. */
  private readonly uses: Map<string, GpuUse> = new Map();
  /** By tag, why a test must run without CUPTI. */
  private readonly aside: Map<string, string> = new Map();
  /** Each CUDA_VISIBLE_DEVICES under which the last batch launched kernels. */
  cardLists: ReadonlySet<string | undefined> = new Set();
  private untagged: Traces = NO_TRACES;

  constructor(
    private readonly steps: Steps,
    private readonly counter: Counter,
    private readonly env: Variables,
  ) {}

  /** A retry has moved to other cards. The counter is trusted there only once it has counted our own kernel on them. */
  async moveTo(gpus: readonly Gpu[], { tests }: BatchPlan): Promise<void> {
    if (this.counter.counting !== 'counts') return;
    const { reason } = await checkCounter(this.steps, gpus, this.env);
    if (!reason) return;
    for (const tag of tests?.map(({ id }) => digest([id])) ?? [WHOLE_RUN]) this.aside.set(tag, reason);
  }

  beforeBatch(): void {
    clearTraces(this.steps.scratch);
  }

  /** The counter is named for the whole batch, so that a test's own CUDA_INJECTION64_PATH takes its place. */
  launch(plan: BatchPlan): TestLaunch {
    const { counting, library } = this.counter;
    const injection: Variables = counting === 'off' ? {} : { CUDA_INJECTION64_PATH: library };
    return { env: { ...injection, ...this.envOf(WHOLE_RUN, plan) } };
  }

  launchOf(test: ListedTest, _: unknown, plan: BatchPlan): TestLaunch {
    const tag = digest([test.id]);
    this.tags.set(test.id, tag);
    if (namesTool(test.command)) this.aside.set(tag, UNDER_TOOL);
    return { env: this.envOf(tag, plan) };
  }

  /** Tests that must run without CUPTI share no process with those that are counted. */
  groupOf({ id }: ListedTest): string {
    return this.aside.get(digest([id])) ?? '';
  }

  launchOfProcess(process: string, test: ListedTest, plan: BatchPlan): ProcessLaunch {
    const tag = digest([process]);
    const reason = this.groupOf(test);
    if (reason) this.aside.set(tag, reason);
    return { env: this.envOf(tag, plan), watched: tracesOf(this.steps.scratch, tag) };
  }

  afterBatch(plan: BatchPlan, attempts: readonly Attempt[]): Repeat | undefined {
    const found = readTraces(this.steps);
    const launching = [...found.values()].flatMap((traces) =>
      traces.records.filter(({ launches }) => launches > 0),
    );
    this.cardLists = new Set(launching.map(({ cards }) => cards));
    const { logs, records } = found.get(WHOLE_RUN) ?? NO_TRACES;
    // A suite that cannot list its tests runs whole, so only its last run counts.
    const earlier = plan.tests ? this.untagged : NO_TRACES;
    this.untagged = { logs: earlier.logs.concat(logs), records: earlier.records.concat(records) };

    const hindrances = new Map([...found].map(([tag, traces]) => [tag, hindranceIn(traces, this.counter)]));
    const hindered: { id: string; reason: string }[] = [];
    const wholes = new Map<string, GpuUse>();
    for (const { id, end, output, share } of attempts) {
      if (share) this.tags.set(id, digest([id]));
      const tag = this.tagOf(id);
      const traced = share ? digest([share.process]) : tag;
      const traces = found.get(traced) ?? NO_TRACES;
      const whole = wholes.get(traced) ?? gpuUseIn(traces, this.counter, this.aside.get(traced));
      wholes.set(traced, whole);
      if (share?.changes) this.uses.set(tag, useDuring(share.changes, whole));
      else if (share) this.uses.delete(tag);
      else if (tag !== WHOLE_RUN) this.uses.set(tag, whole);
      const reason =
        hindrances.get(traced) ?? (end.kind === 'passed' ? undefined : complaintIn(traces, output));
      if (reason && !this.aside.has(tag)) hindered.push({ id, reason });
    }
    const unproven = this.withdrawUnproven(attempts);
    if (hindered.length === 0)
      return unproven.size > 0 ? { title: 'Test again without the skipped tests', ids: unproven } : undefined;
    for (const { id, reason } of hindered) this.aside.set(this.tagOf(id), reason);
    return {
      title: 'Test again without the launch counter',
      ids: plan.tests && new Set(hindered.map(({ id }) => id)),
      voidsAttempts: true,
      uncached: true,
    };
  }

  collect(tests: readonly TestResult[], fixtures: ReadonlySet<string>): Evidence[] {
    const untagged = gpuUseIn(this.untagged, this.counter, this.aside.get(WHOLE_RUN));
    const watched = tests.map(({ id = '', status }) => ({
      id,
      status,
      isFixture: fixtures.has(id),
      use: this.uses.get(this.tagOf(id)) ?? (id === COMMAND_AS_TEST ? untagged : undefined),
    }));
    const { evidence, launches, hasLoadedDriver } = reportKernels(watched, untagged, this.counter);
    this.steps.journal.note(hasLoadedDriver ? { launches } : { launches, gpus: [] });
    return evidence;
  }

  /**
   * Where launches are not counted, it is enough that a test's process started the driver. If a skipped test may have
   * done that, the others show nothing until they have run without it. Returns the ids of those that must.
   */
  private withdrawUnproven(attempts: readonly Attempt[]): Set<string> {
    const useOf = ({ id }: Attempt): GpuUse | undefined => this.uses.get(this.tagOf(id));
    const skipped = attempts.filter(({ end }) => end.kind === 'skipped');
    const ran = attempts.filter(({ end }) => end.kind !== 'skipped');
    const uncounted = ran.filter((attempt) => {
      const use = useOf(attempt);
      return attempt.share && use?.launches === 0 && mayHaveLaunched(use);
    });
    if (uncounted.length === 0 || ran.some((attempt) => useOf(attempt)?.launches)) return new Set();
    const spoilt = new Set(
      skipped.flatMap(({ share }) => (share?.changes && touchesDriver(share.changes) ? share.process : [])),
    );
    const ids = uncounted.filter(({ share }) => spoilt.has(share?.process ?? '')).map(({ id }) => id);
    for (const id of ids) this.uses.delete(this.tagOf(id));
    return new Set(ids);
  }

  private tagOf(id: string): string {
    return this.tags.get(id) ?? WHOLE_RUN;
  }

  /** A trace has a debugger's work to do, and nothing to count. */
  private envOf(tag: string, { purpose }: BatchPlan): Variables {
    const { counting } = this.counter;
    const stepsAside = counting === 'counts' && (purpose === 'trace' || this.aside.has(tag));
    return tracesEnv(this.steps.scratch, tag, stepsAside ? 'loads' : counting);
  }
}
