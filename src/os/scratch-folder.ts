import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Environment } from './environment.js';

/**
 * Gives `work` a private folder, and removes it afterwards. A runner also empties its own after a job that was
 * killed.
 */
export async function withScratchFolder<Value>(
  prefix: string,
  env: Environment,
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(path.join(env.RUNNER_TEMP || tmpdir(), prefix));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
