import { existsSync } from 'node:fs';
import { UserError } from '../../errors/errors.js';
import type { Io } from '../../io/io.js';
import { TransientError, withRetries } from '../../net/retry.js';
import { capture, type Captured } from '../../os/capture.js';
import { type Environment, withoutActionVariables } from '../../os/environment.js';
import { findProgram } from '../../os/find-program.js';

export type Engine = 'docker' | 'podman';

export interface ContainerName {
  readonly engine: Engine;
  readonly name: string;
}

export interface ContainerHoldings extends ContainerName {
  /** The names of the images that the job makes, oldest first. */
  readonly images?: readonly string[];
}

/** @limit Runners: A missing image gets four tries, over 40 seconds. */
const PULL_PAUSES_SECONDS = [2, 8, 30];

/** Docker where it has a daemon, since an image that an earlier step built is most likely there. */
export function defaultEngine(env: Environment): Engine {
  if (!findProgram('docker', env)) return 'podman';
  const hasDaemon = Boolean(env.DOCKER_HOST ?? env.DOCKER_CONTEXT) || existsSync('/var/run/docker.sock');
  return hasDaemon || !findProgram('podman', env) ? 'docker' : 'podman';
}

/**
 * The arguments of `run` under which files that the container writes are the runner's own.
 * @limit Runners: Steps in a container run as the runner's user. With rootless Docker, add `--user=0:0` to
 * `container.args`.
 */
export function userArguments(engine: Engine, uid: number, gid: number): string[] {
  return [`--user=${uid}:${gid}`, ...(engine === 'podman' && uid !== 0 ? ['--userns=keep-id'] : [])];
}

export async function removeContainer({ engine, name }: ContainerName, env: Environment): Promise<void> {
  // Podman would otherwise give the container ten seconds, which is more than the runner gives us.
  const args = ['rm', '--force', '--volumes', ...(engine === 'podman' ? ['--time=0', '--ignore'] : []), name];
  const { exitCode, stderr } = await capture(engine, args, { env, timeoutSeconds: 60 });
  if (exitCode !== 0 && !/no such container|already in progress/i.test(stderr)) {
    throw new UserError(`Could not remove the container ${name}: ${stderr.trim()}`);
  }
}

/** An image that has another name only loses the job's. */
export async function removeHoldings(holdings: ContainerHoldings, env: Environment): Promise<void> {
  await removeContainer(holdings, env);
  for (const image of holdings.images?.toReversed() ?? []) {
    const { exitCode, stderr } = await capture(holdings.engine, ['rmi', image], { env, timeoutSeconds: 60 });
    if (exitCode !== 0 && !/no such image|image not known/i.test(stderr))
      throw new UserError(`Could not remove the image ${image}: ${stderr.trim()}`);
  }
}

export function askEngine(
  engine: Engine,
  env: Environment,
  args: readonly string[],
  signal?: AbortSignal,
): Promise<Captured> {
  return capture(engine, args, { env: withoutActionVariables(env), signal });
}

/** The image's id, after pulling it as `pull` says. */
export async function findImage(
  engine: Engine,
  image: string,
  pull: 'missing' | 'always' | 'never',
  io: Io,
): Promise<string> {
  const inspect = (): Promise<Captured> =>
    askEngine(engine, io.env, ['image', 'inspect', '--format={{.Id}}', '--', image]);
  let found = pull === 'always' ? undefined : await inspect();
  if (found?.exitCode !== 0 && pull !== 'never') {
    await withRetries(PULL_PAUSES_SECONDS, io, async (retry) => {
      const { exitCode, stderr } = await askEngine(
        engine,
        io.env,
        ['pull', '--quiet', '--', image],
        io.signal,
      );
      const tries = retry === PULL_PAUSES_SECONDS.length ? ` in ${retry + 1} tries` : '';
      if (exitCode !== 0) throw new TransientError(`Could not pull ${image}${tries}: ${stderr.trim()}`);
    });
    found = await inspect();
  }
  if (found?.exitCode === 0) return found.stdout.trim();
  throw new UserError(`The image ${image} is not on this host: ${found?.stderr.trim() ?? ''}`);
}
