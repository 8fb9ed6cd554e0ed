// What the ways of counting instructions have in common.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Variant } from '../contracts.js';
import type { LegSetup } from '../model/setup.js';
import type { Variables } from '../model/step.js';
import type { Steps } from '../steps/steps.js';
import type { Tool } from '../steps/tools.js';

/** The instructions that ran at each place of each file. Code that no file holds is under the empty path. */
export type Profile = Map<string, Map<number, number>>;

/** What a counter saw of one run of a command. */
export interface Reading {
  /** There is one for each program that ran, whoever made it. */
  readonly profiles: readonly Profile[];
  /** Why they do not show a whole, sound run, if they do not. */
  readonly fault?: string;
}

/** One run of a command, while it is counted. */
export interface CountedRun {
  /** The command to put before the shell. */
  readonly prefix: readonly string[];
  readonly env: Variables;
  /** Gets the command's output as it comes. */
  watch?(text: string): void;
  /** Call this once the command has ended. */
  read(): Promise<Reading>;
}

export interface Counter {
  /** Its method and its version. The counts of two counters never compare. */
  readonly identity: string;
  /** Whether the places in a profile are offsets in the file, or the addresses that its symbols have. */
  readonly places: 'offsets' | 'addresses';
  start(cpu: Variant): Promise<CountedRun>;
}

/** How a leg will count. */
export interface Counting {
  readonly tools: readonly Tool[];
  open(steps: Steps): Promise<Counter>;
}

export const LEFT_RUNNING: string = 'it left a program running, so its count has no end';

/** @limit Benchmarks: Whatever a benchmark starts must end within {seconds} of its command. */
const SETTLE_SECONDS = 10;
const POLL_MS = 20;

/** Holds all that counting needs. native/launcher/count.c knows it by this name too. */
export function countingFolder({ scratch }: Pick<LegSetup, 'scratch'>, ...names: string[]): string {
  return path.join(scratch, 'benchmarks', ...names);
}

export function addToProfile(profile: Profile, file: string, place: number, instructions: number): void {
  const places = profile.get(file) ?? new Map<number, number>();
  profile.set(file, places.set(place, (places.get(place) ?? 0) + instructions));
}

/** Waits for the last programs of a command, and says whether they have ended. */
export async function settles(hasEnded: () => boolean, signal: AbortSignal): Promise<boolean> {
  const deadline = performance.now() + SETTLE_SECONDS * 1000;
  while (!hasEnded()) {
    if (performance.now() > deadline) return false;
    await sleep(POLL_MS, undefined, { signal });
  }
  return true;
}
