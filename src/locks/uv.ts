import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { capture, type Captured } from '../os/capture.js';
import { withoutActionVariables } from '../os/environment.js';
import { findProgram } from '../os/find-program.js';

/**
 * @limit Python locks: The `uv` on `PATH` runs with your configuration. It downloads a missing Python, or with
 * `UV_PYTHON_DOWNLOADS=never` does without.
 */
export async function runUv(args: readonly string[], cwd: string, io: Io): Promise<Captured> {
  // With either of these, uv would leave a stale lock as it is.
  const env = { ...withoutActionVariables(io.env), UV_FROZEN: undefined, UV_LOCKED: undefined };
  const uv = findProgram('uv', env);
  if (!uv)
    throw new UserError('uv is not on PATH. Add astral-sh/setup-uv before this step, or set `lock-command`.');
  const result = await capture(uv, args, { env, cwd, signal: io.signal });
  io.log.output(result.stderr);
  return result;
}
