import path from 'node:path';
import { type FileLock, tryLock } from '../../../os/file-lock.js';
import { type Gpu, visibleGpus } from '../../../os/gpus.js';
import { gpuLockFolder } from '../../../os/state-folders.js';
import { byteSize } from '../../../text/quantities.js';
import { clearDeadJobs } from '../../workspace/job-record.js';
import type { Workspace } from '../../workspace/workspace.js';
import { awaitLease, type LeaseTry } from '../../workspace/lease-wait.js';

export interface Lease extends FileLock {
  readonly gpus: readonly Gpu[];
}

/**
 * Leases as many of `candidates` as are free, up to `cuda.gpus`, waiting only for the first. A job that
 * waits holds nothing, so jobs cannot block each other for good.
 */
export function leaseGpus(workspace: Workspace, candidates: readonly Gpu[]): Promise<Lease> {
  return awaitLease(workspace.io, () => tryLease(workspace, candidates), workspace.leg.settings.cuda?.wait);
}

async function tryLease(workspace: Workspace, candidates: readonly Gpu[]): Promise<LeaseTry<Lease>> {
  const { env } = workspace.io;
  const { gpus: wanted = 1, 'max-used-memory': limit } = workspace.leg.settings.cuda ?? {};
  const held = new Map<Gpu, FileLock>();
  const refusals: string[] = [];
  const release = (): void => {
    for (const lock of held.values()) lock.release();
  };
  try {
    for (const gpu of candidates) {
      if (held.size === wanted) break;
      const lock = tryLock(path.join(gpuLockFolder(env), `${gpu.uuid}.lock`), 'exclusive');
      if (!lock) {
        refusals.push(`GPU ${gpu.index} is leased by another job.`);
        continue;
      }
      held.set(gpu, lock);
      // The lock of a killed job frees itself while that job's tests may still be running on the card.
      await clearDeadJobs(workspace.io);
      const now = (await visibleGpus(env, workspace.io.signal)).find(({ uuid }) => uuid === gpu.uuid);
      if (now && !(now.usedBytes > (limit ?? now.totalBytes / 10))) continue;
      refusals.push(
        `GPU ${gpu.index} ${now ? `has ${byteSize(now.usedBytes)} of its memory held (cuda.max-used-memory)` : 'has gone'}.`,
      );
      lock.release();
      held.delete(gpu);
    }
  } catch (error) {
    release();
    throw error;
  }
  if (held.size > 0) return { lease: { gpus: [...held.keys()], release } };
  return {
    waiting: (wait) => `Waiting up to ${wait} for a GPU. ${refusals.join(' ')}`,
    gaveUp: (wait) => `No GPU came free in ${wait} (cuda.wait). ${refusals.join(' ')}`,
  };
}
