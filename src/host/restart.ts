// Runs this very command once more, as a child that takes over its output.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Environment } from '../os/environment.js';

/** Returns the child's exit code. The child handles a cancel itself, so it is only told of one. */
export async function restart(
  prefix: readonly string[],
  variables: Environment,
  signal: AbortSignal,
): Promise<number> {
  const [program = '', ...args] = [
    ...prefix,
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  ];
  const child = spawn(program, args, { env: { ...process.env, ...variables }, stdio: 'inherit' });
  signal.addEventListener('abort', () => child.kill('SIGTERM'));
  const [exitCode] = (await once(child, 'exit')) as [number | null];
  return exitCode ?? 2;
}
