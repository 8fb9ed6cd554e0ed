// Finds out before the build whether the board is the one expected, and can run the leg's tests.
import { messageOf, UserError } from '../../../errors/errors.js';
import type { Machine } from '../../../os/machine.js';
import { oneLine } from '../../../text/printable.js';
import type { Steps } from '../../steps/steps.js';
import { Connection } from './agent/connection.js';
import { KIND } from './agent/frames.js';
import { type Agent, installAgent } from './agent/install.js';
import { askBoard, type Ssh, sshFor } from './agent/ssh.js';
import { canRun, FACTS_SCRIPT, factsIn } from './facts.js';
import { copiedPaths } from './places.js';

/** A board that has passed its checks. */
export interface Board {
  readonly ssh: Ssh;
  readonly agent: Agent;
  readonly machine: Machine & { readonly model?: string };
  /** A moment before the leg ran any of the project's commands. */
  readonly checkedMs: number;
}

/**
 * @limit Boards: A leg with a board has no `cpus`, container or CUDA. For a Jetson's GPU, make the Jetson a runner.
 */
export async function checkBoard(steps: Steps, destination: string): Promise<Board> {
  const { leg, io } = steps;
  const checkedMs = Date.now();
  copiedPaths(steps);
  const ssh = sshFor(steps, destination);
  const facts = factsIn((await askBoard(ssh, FACTS_SCRIPT, io.signal)).stdout);
  if (facts?.system !== 'Linux')
    throw new UserError(`The board ${destination} did not answer as Linux does.`);
  const { machine } = facts;
  steps.journal.note({ board: { ssh: destination, ...machine } });
  if (!canRun(machine.arch, leg.target.arch)) {
    throw new UserError(
      `The board ${destination} is ${machine.arch}, but the leg builds for ${leg.target.arch}. Give the leg the board's platform.`,
    );
  }
  io.log.info(oneLine(`${destination} is ${[machine.model, machine.cpu].filter(Boolean).join(', ')}.`));
  const agent = await installAgent(steps, ssh, facts.kept);
  await tryAgent(new Connection(ssh, agent.name, io.signal));
  return { ssh, agent, machine, checkedMs };
}

async function tryAgent(connection: Connection): Promise<void> {
  try {
    await connection.greeting;
    await connection.request(KIND.view).catch((error: unknown) => {
      if (!messageOf(error).includes('user namespace')) throw error;
      throw new UserError(
        `${messageOf(error)}\nTests need one, to find their files at the runner's paths. On Ubuntu 24.04, set the sysctl kernel.apparmor_restrict_unprivileged_userns to 0. Elsewhere, check user.max_user_namespaces and kernel.unprivileged_userns_clone.`,
      );
    });
  } finally {
    await connection.close();
  }
}
