// What a GPU leg does around its tests: it places them on its cards, counts their kernels, and looks at the cards after.
import type { Gpu } from '../../../os/gpus.js';
import type { Xid } from '../../../os/xids.js';
import type { TestResult } from '../../../result/result.js';
import { count } from '../../../text/quantities.js';
import type { Evidence, Lease, TestSetting } from '../../contracts.js';
import { LegError } from '../../model/failure.js';
import type { Steps } from '../../steps/steps.js';
import { hostLease } from '../native.js';
import { EscapeCheck } from './confinement.js';
import { watchKernels } from './kernel-watcher.js';
import { Placement } from './placement.js';
import type { Reservation } from './reservation.js';
import { SANITIZER_OPTIONS } from './self-test.js';
import { XidBlame } from './xid-evidence.js';

export async function leaseForTests(
  steps: Steps,
  { built }: TestSetting,
  reservation: Reservation,
): Promise<Lease> {
  const host = hostLease(steps);
  const placement = new Placement(steps, reservation.pool.demand.each);
  const blame = new XidBlame(steps);
  const escapes = new EscapeCheck(steps);
  const given = new Set<Gpu>();
  const useCards = (): void => {
    placement.use(reservation.gpus);
    for (const gpu of reservation.gpus) given.add(gpu);
    const gpus = [...given].map(({ uuid, model, driver, capability }) => ({
      uuid,
      model,
      driver,
      capability,
    }));
    steps.journal.note({ gpus });
  };
  useCards();
  const kernels = await watchKernels(steps, built, reservation.gpus);
  const xids: Xid[] = [];
  let sawFailure = false;
  const inspect = async (): Promise<string | undefined> => {
    const found = await reservation.inspect(steps, sawFailure ? 'failure' : 'tests');
    xids.push(...found.xids);
    return found.fault;
  };

  return {
    ...host,
    beforeBatch: async (plan) => {
      if (plan.purpose === 'retry') {
        const fault = await inspect();
        if (fault) throw new LegError(fault);
        if (!placement.hasChoice && (await reservation.changeCards(steps))) {
          useCards();
          await kernels.moveTo(reservation.gpus, plan);
        }
      }
      kernels.beforeBatch();
      await host.beforeBatch?.(plan);
    },
    launch: (plan) => {
      const placed = placement.launch(plan);
      const env = { ...placed.env, ...kernels.launch(plan).env };
      return { ...placed, env, appendEnv: SANITIZER_OPTIONS, uncached: true };
    },
    launchOf: (test, variant, plan) => ({
      env: { ...placement.variablesOf(test, plan), ...kernels.launchOf(test, variant, plan).env },
      appendEnv: SANITIZER_OPTIONS,
    }),
    sharing: {
      groupOf: (test, plan) => `${placement.groupOf(test, plan)}\n${kernels.groupOf(test)}`,
      launchOf: (process, test, plan) => {
        const { env, watched } = kernels.launchOfProcess(process, test, plan);
        const placed = placement.variablesOf(test, plan, process);
        return { env: { ...placed, ...env }, appendEnv: SANITIZER_OPTIONS, watched };
      },
    },
    settle: () => {
      placement.settle();
      return Promise.resolve();
    },
    afterBatch: (plan, attempts) => {
      blame.note(plan.tests, attempts);
      const repeat = kernels.afterBatch(plan, attempts);
      escapes.note(kernels.cardLists, reservation.gpus);
      return repeat;
    },
    onAttempt: (attempt, status) => {
      sawFailure ||= status === 'failed';
      placement.note(attempt, status);
    },
    collect: async (tests, fixtures) => {
      const seen = [...placement.collect(), ...kernels.collect(tests, fixtures)];
      const fault = await inspect();
      if (fault) return [...seen, { kind: 'error', message: fault }];
      const earlier = sawFailure ? reservation.describeEarlierXids() : [];
      return [
        ...seen,
        ...(await escapes.collect()),
        ...blame.collect(xids, tests),
        ...earlier.map((message): Evidence => ({ kind: 'warning', message })),
        ...adviseOnSkips(steps, tests, reservation),
      ];
    },
  };
}

/** A test for several cards usually skips when it sees one. */
function adviseOnSkips({ leg }: Steps, tests: readonly TestResult[], { pool }: Reservation): Evidence[] {
  const skipped = tests.filter(({ end, gpus }) => end?.kind === 'skipped' && (gpus?.length ?? 1) === 1);
  const [first] = skipped;
  if (!first || pool.healthy.length < 2 || leg.settings.cuda?.['gpus-per-test'] !== undefined) return [];
  const message =
    `${count(skipped.length, 'test')} skipped, such as ${first.name}, and each saw one of this runner's ${pool.healthy.length} GPUs. ` +
    'If a test needs more, set cuda.gpus-per-test. Set it to 1 if none does.';
  return [{ kind: 'warning', message }];
}
