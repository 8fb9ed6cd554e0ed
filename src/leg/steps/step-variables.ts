import type { Environment } from '../../os/environment.js';
import { LegError } from '../model/failure.js';
import type { Steps } from './steps.js';

/** The variables that a step starts with. Only a program inside a container knows what its image sets. */
export async function variablesOfSteps(steps: Steps): Promise<Environment> {
  const { leg, executor } = steps;
  if (executor.onHost) return executor.launch({ command: [], cwd: leg.source }).env;
  const entries = (await steps.probe(['env', '-0'])).stdout.split('\0').filter(Boolean);
  const variables = Object.fromEntries(
    entries.map((entry) => [entry.slice(0, entry.indexOf('=')), entry.slice(entry.indexOf('=') + 1)]),
  );
  if (variables.PATH === undefined)
    throw new LegError(
      `Cannot tell the variables of the image ${leg.image ?? ''}, as "env -0" does not work in it.`,
    );
  return variables;
}
