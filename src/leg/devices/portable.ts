// The CPU of a host with macOS or Windows, where nothing traces the tests.
import { type PortableSystem, SYSTEM_NAMES } from '../../os/system.js';
import type { TestResult } from '../../result/result.js';
import type { Device, Evidence } from '../contracts.js';
import type { Leg } from '../model/leg.js';

/** @limit macOS and Windows: A crash or a hang has no stack, and an illegal instruction is not named. */
export function portableDevice({ target, settings, explainsFailures }: Leg, system: PortableSystem): Device {
  const collect = (tests: readonly TestResult[]): Evidence[] => {
    const lacksStack = tests.some(
      ({ status, end }) => status === 'failed' && (end?.kind === 'killed' || end?.kind === 'timed-out'),
    );
    if (!lacksStack || !explainsFailures || settings.tests?.stacks === false) return [];
    const message = `A test crashed or hung, and has no stack: stacks need Linux, and this is ${SYSTEM_NAMES[system]}.`;
    return [{ kind: 'warning', message }];
  };
  return {
    tools: [],
    place: `for ${target.arch} on this machine`,
    variants: [undefined],
    runsOnHost: true,
    prepare: (steps) => Promise.resolve(steps),
    runOnce: (steps, step) => steps.attempt(step),
    lease: (_, __, work) => work({ collect }),
  };
}
