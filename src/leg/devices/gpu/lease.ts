import path from 'node:path';
import { type FileLock, tryLock } from '../../../os/file-lock.js';
import { deviceName, type Gpu, isJetson, visibleGpus } from '../../../os/gpus.js';
import { writeSlotLauncher } from '../../../os/slot-launcher.js';
import { gpuLockFolder } from '../../../os/state-folders.js';
import { byteSize } from '../../../text/quantities.js';
import type { Variables } from '../../model/step.js';
import type { Engine } from '../../steps/container-engine.js';
import { clearDeadJobs } from '../../steps/job-record.js';
import type { Steps } from '../../steps/steps.js';
import { awaitLease, type LeaseTry } from '../lease-wait.js';

export interface GpuLease extends FileLock {
  readonly gpus: readonly Gpu[];
}

/**
 * Leases as many of `candidates` as are free, up to `cuda.gpus`, waiting only for the first. A job that
 * waits holds nothing, so jobs cannot block each other for good.
 */
export function leaseGpus(steps: Steps, candidates: readonly Gpu[]): Promise<GpuLease> {
  return awaitLease(steps.io, () => tryLease(steps, candidates), steps.leg.settings.cuda?.wait);
}

async function tryLease(steps: Steps, candidates: readonly Gpu[]): Promise<LeaseTry<GpuLease>> {
  const { env } = steps.io;
  const { gpus: wanted = 1, 'max-used-memory': limit } = steps.leg.settings.cuda ?? {};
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
      await clearDeadJobs(steps.io);
      const now = (await visibleGpus(env, steps.io.signal)).find(({ uuid }) => uuid === gpu.uuid);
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

/** How a leg's tests use the cards that it leased. */
export interface GpuShare {
  readonly cards: number;
  /** How many tests may run at once. */
  readonly slots: number;
  /** A program that runs its arguments on a card with a free slot. */
  readonly launcher: string;
  readonly env: Variables;
}

/** @limit GPUs: A test sees one card, but a CTest suite with its own `RESOURCE_GROUPS` sees all that were leased. */
export function shareGpus(gpus: readonly Gpu[], testsPerGpu: number, scratch: string): GpuShare {
  const devices = gpus.map(deviceName);
  // Every card gets a first test before any gets a second.
  const slots = Array.from({ length: testsPerGpu }, (_, round) =>
    devices.map((device) => ({ name: `${round}.${device}`, value: device })),
  ).flat();
  const launcher = writeSlotLauncher(path.join(scratch, 'gpu-slots'), 'CUDA_VISIBLE_DEVICES', slots);
  return {
    cards: gpus.length,
    slots: slots.length,
    launcher,
    env: { CUDA_VISIBLE_DEVICES: devices.join(',') },
  };
}

/**
 * @limit Runners: A GPU leg compiles in a container with no GPU, and tests in a new one. Docker needs the NVIDIA
 * Container Toolkit, and Podman a CDI specification.
 */
export function gpuArguments(engine: Engine, gpus: readonly Gpu[]): string[] {
  const devices = gpus.map(deviceName);
  // CUDA images ask NVIDIA's runtime for every card unless told otherwise.
  const hidden = '--env=NVIDIA_VISIBLE_DEVICES=void';
  if (engine === 'podman' || gpus.length === 0)
    return [hidden, ...devices.map((name) => `--device=nvidia.com/gpu=${name}`)];
  // On a Jetson, Docker refuses --gpus.
  return gpus.some(isJetson)
    ? ['--runtime=nvidia', '--env=NVIDIA_VISIBLE_DEVICES=all']
    : ['--gpus', `"device=${devices.join(',')}"`];
}
