import { type Capability, capabilityName, parseCapabilities } from '../../config/values.js';
import { UserError } from '../../errors/errors.js';
import { type Gpu, UNKNOWN_CAPABILITY } from '../../os/gpus.js';

const majorOf = (number: number): number => Math.floor(number / 10);
const dotted = (number: number): string => (number / 10).toFixed(1);

/**
 * The capabilities of Jetsons, whose machine code is not that of the cards of their generation.
 * @limit GPUs: Machine code for a Jetson runs only on its exact capability.
 */
const TEGRA: ReadonlySet<number> = new Set([53, 62, 72, 87]);

/** Machine code runs on later minor versions of its generation, and PTX on everything later. */
export function runsOn({ number, suffix, ptx }: Capability, gpu: Gpu): boolean {
  // The tests themselves will tell.
  if (gpu.capability === UNKNOWN_CAPABILITY) return true;
  const card = Number(gpu.capability.replace('.', ''));
  if (suffix === 'a') return card === number;
  const isAkin = TEGRA.has(card) || TEGRA.has(number) ? card === number : majorOf(card) === majorOf(number);
  return card >= number && ((ptx && !suffix) || isAkin);
}

export function capabilitiesOf(gpus: readonly Gpu[]): Capability[] {
  const old = gpus.find((gpu) => gpu.capability === UNKNOWN_CAPABILITY);
  if (old) {
    throw new UserError(
      `Driver ${old.driver} cannot tell the capability of ${old.model}. Set cuda-capabilities, or use driver 510 or later.`,
    );
  }
  return parseCapabilities(gpus.map((gpu) => gpu.capability).join());
}

/** Each once, in order. PTX for a capability includes its machine code. */
export function distinct(capabilities: readonly Capability[]): Capability[] {
  const sorted = capabilities.toSorted((a, b) => a.number - b.number || Number(a.ptx) - Number(b.ptx));
  return [
    ...new Map(sorted.map((capability) => [`${capability.number}${capability.suffix}`, capability])).values(),
  ];
}

/** From the output of `nvcc --list-gpu-code`, oldest first. */
export function toolkitCapabilities(listing: string): number[] {
  return [...listing.matchAll(/^sm_(\d+)\s*$/gm)].map(([, number]) => Number(number)).sort((a, b) => a - b);
}

export function checkSupported(capabilities: readonly Capability[], supported: readonly number[]): void {
  const refused = capabilities.filter(({ number }) => !supported.includes(number));
  if (refused.length === 0) return;
  const names = refused.map((capability) => `${capabilityName(capability)} (${dotted(capability.number)})`);
  throw new UserError(
    `The installed CUDA toolkit cannot compile for ${names.join(', ')}. ` +
      `It supports ${dotted(Math.min(...supported))} to ${dotted(Math.max(...supported))}: ` +
      `${supported.map((number) => `sm_${number}`).join(', ')}. Set cuda-capabilities to some of those, or use another toolkit.`,
  );
}

/** The value of `CMAKE_CUDA_ARCHITECTURES`. */
export function cmakeArchitectures(capabilities: readonly Capability[]): string {
  return capabilities.map(({ number, suffix, ptx }) => `${number}${suffix}${ptx ? '' : '-real'}`).join(';');
}

export function nvccFlags(capabilities: readonly Capability[]): string[] {
  return capabilities.flatMap(({ number, suffix, ptx }) =>
    ['sm', ...(ptx ? ['compute'] : [])].map(
      (code) => `-gencode=arch=compute_${number}${suffix},code=${code}_${number}${suffix}`,
    ),
  );
}
