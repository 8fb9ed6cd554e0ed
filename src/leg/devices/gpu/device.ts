// NVIDIA cards of the host, leased only while the leg runs something on them.
import type { Capability } from '../../../config/values.js';
import type { Xid } from '../../../os/xids.js';
import type { BuildOutput, Device, Lease, TestSetting, Variant } from '../../contracts.js';
import { LegError, ProjectFailure } from '../../model/failure.js';
import type { Leg } from '../../model/leg.js';
import type { Step, StepResult, Variables } from '../../model/step.js';
import { adjustExecutor } from '../../steps/adjusted-executor.js';
import type { Steps } from '../../steps/steps.js';
import type { Tool } from '../../steps/tools.js';
import { chooseCuda } from './capabilities.js';
import { envOfTests } from './kernel-watcher.js';
import { leaseForTests } from './lease.js';
import { listCards } from './placement.js';
import { CardPool, demandOf } from './pool.js';
import { installGpuPrograms, presentPrograms } from './programs.js';
import { type Occasion, Reservation } from './reservation.js';
import { failOnXids } from './xid-evidence.js';

export interface GpuOptions {
  /** The CUDA compiler, unless the build brings its own. */
  readonly nvcc: string | undefined;
  /** The capabilities that the settings or the project name. */
  readonly asked: readonly Capability[];
}

export class GpuDevice implements Device {
  readonly tools: readonly Tool[] = [];
  readonly place: string;
  readonly variants: readonly Variant[] = [undefined];
  readonly isScarce: boolean = true;
  readonly runsOnHost: boolean = true;
  readonly requirement: Device['requirement'] = {
    action: 'used the GPU',
    advice:
      "The project's CUDA option is probably off: turn it on among the arguments of its build system. " +
      "Or the leg's filters leave out the GPU tests, or a test clears its environment, where LD_DEBUG must stay.",
  };
  readonly hidingEnv: Variables = { CUDA_VISIBLE_DEVICES: '' };
  private pool: CardPool;
  private reservation: Reservation | undefined;
  private leases: number = 0;
  private programs: readonly string[] = [];

  constructor(
    leg: Leg,
    private readonly options: GpuOptions,
  ) {
    this.place = `for ${leg.target.arch} on this machine`;
    this.pool = new CardPool([], demandOf(leg));
  }

  async prepare(steps: Steps): Promise<Steps> {
    const { capabilities, gpus } = await chooseCuda(steps, this.options.nvcc, this.options.asked);
    this.pool = new CardPool(gpus, this.pool.demand);
    if (steps.leg.runsTests) await this.pool.screen(steps);
    if (steps.leg.runsTests || steps.leg.half === 'build') await installGpuPrograms(steps, this.options.nvcc);
    this.programs = presentPrograms(steps);
    const executor = adjustExecutor(steps.executor, { defaultEnv: () => this.visibleCards(steps) });
    return steps.with({ capabilities, executor });
  }

  identify(): unknown {
    const cards = this.pool.candidates.map(({ model, driver, capability, totalBytes }) => [
      model,
      driver,
      capability,
      totalBytes,
    ]);
    return [cards, this.programs];
  }

  /** Our own programs need no card. */
  runOnce(steps: Steps, step: Step): Promise<StepResult> {
    return steps.attempt(step);
  }

  async reserve<Value>(steps: Steps, work: () => Promise<Value>, built?: BuildOutput): Promise<Value> {
    const { leg, executor } = steps;
    // A leg that tests nothing needs no card, and its container gets none.
    const hasCards = leg.runsTests || (executor.onHost && this.pool.healthy.length >= this.pool.demand.each);
    if (!hasCards) return work();
    return this.withCards(steps, built, async (reservation) => {
      const leasesBefore = this.leases;
      const value = await work();
      // A lease ends with an inspection of its own, which knows the tests that are meant to fault.
      if (this.leases === leasesBefore) failOnXids(steps, await requireHealth(steps, reservation, 'success'));
      return value;
    });
  }

  lease<Value>(steps: Steps, setting: TestSetting, work: (lease: Lease) => Promise<Value>): Promise<Value> {
    this.leases++;
    return this.withCards(steps, setting.built, async (reservation) =>
      work(await leaseForTests(steps, setting, reservation)),
    );
  }

  private async withCards<Value>(
    steps: Steps,
    built: BuildOutput | undefined,
    work: (reservation: Reservation) => Promise<Value>,
  ): Promise<Value> {
    if (this.reservation) return work(this.reservation);
    const env = built ? envOfTests(built) : {};
    const cards = await steps.stage('Lease GPUs', () => this.pool.lease(steps, env));
    const reservation = new Reservation(this.pool, cards, env);
    this.reservation = reservation;
    try {
      const value = await work(reservation).catch(async (error: unknown) => {
        if (error instanceof ProjectFailure) await requireHealth(steps, reservation, 'failure');
        throw error;
      });
      // A leg that has thrown keeps its cards until its programs have been ended.
      reservation.release();
      return value;
    } finally {
      this.reservation = undefined;
    }
  }

  /**
   * A step sees as many cards as a test will, so that the cases that it finds for each card are those that will run.
   * @limit GPUs: On the host, `steps.before` and the build see cards that the leg has not leased, so that they can ask
   * for their models and list cases. Keep work on a GPU in the tests, `wheel.check` or `steps.after`.
   */
  private visibleCards({ leg, executor }: Steps): Variables {
    const { healthy, demand } = this.pool;
    const areAlike = new Set(healthy.map(({ capability }) => capability)).size === 1;
    const mayChoose = executor.onHost && leg.runsTests && areAlike && !('CUDA_VISIBLE_DEVICES' in leg.env);
    const cards = this.reservation?.gpus ?? (mayChoose ? healthy : undefined);
    return cards ? { CUDA_VISIBLE_DEVICES: listCards(cards.slice(0, demand.each)) } : {};
  }
}

/** Returns the Xids that are the program's doing. */
async function requireHealth(
  steps: Steps,
  reservation: Reservation,
  after: Occasion,
): Promise<readonly Xid[]> {
  const { fault, xids } = await reservation.inspect(steps, after);
  if (fault) throw new LegError(fault);
  return xids;
}
