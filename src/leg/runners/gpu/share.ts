import path from 'node:path';
import { deviceName, type Gpu } from '../../../os/gpus.js';
import { writeSlotLauncher } from '../../../os/slot-launcher.js';
import type { Variables } from '../../model/step.js';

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
  const slots = Array.from({ length: testsPerGpu }, (_, turn) =>
    devices.map((device) => ({ name: `${turn}.${device}`, value: device })),
  ).flat();
  const launcher = writeSlotLauncher(path.join(scratch, 'gpu-slots'), 'CUDA_VISIBLE_DEVICES', slots);
  return {
    cards: gpus.length,
    slots: slots.length,
    launcher,
    env: { CUDA_VISIBLE_DEVICES: devices.join(',') },
  };
}
