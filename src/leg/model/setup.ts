import path from 'node:path';
import type { Capability } from '../../config/values.js';
import type { Leg } from './leg.js';
import type { Selection } from './selection.js';

/** What a leg's steps are worked out from. A preview has only this. */
export interface LegSetup {
  readonly leg: Leg;
  readonly selection: Selection;
  /** A private folder that goes when the job does. */
  readonly scratch: string;
  readonly capabilities: readonly Capability[];
}

export const SCRATCH_BUILD: string = 'build';

/** Where a build goes that no cache keeps. */
export function scratchBuildFolder({ scratch }: Pick<LegSetup, 'scratch'>): string {
  return path.join(scratch, SCRATCH_BUILD);
}

/** Where tests' monitors write. A device whose programs run elsewhere must bring what is written there back. */
export function reportFolder(scratch: string): string {
  return path.join(scratch, 'sanitizer-reports');
}

/** Holds binaries as they were before the project stripped them, under their build ids, as gdb looks for them. */
export function debugFolder(scratch: string): string {
  return carriedFolder(scratch, 'debug');
}

/** What is put here while a build is saved is there again when it is tested, on a machine that may have no compiler. */
export function carriedFolder(scratch: string, ...names: string[]): string {
  return path.join(scratch, 'carried', ...names);
}
