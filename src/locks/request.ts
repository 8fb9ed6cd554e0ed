// What goes into the making of locks, and what comes out.
import { UserError } from '../errors/errors.js';
import { clipStart } from '../text/clip.js';
import { printable } from '../text/printable.js';
import type { Python } from './python.js';

/** @limit Python locks: A requirements file or a lock may hold {bytes}. */
export const MAX_LOCK_BYTES: number = 16 * 1024 * 1024;
export const REASON_LENGTH: number = 3000;

export type Upgrade = 'all' | readonly string[];

export interface LockRequest {
  /** The repository. No lock, and no file that a header names, may lie outside it. */
  readonly root: string;
  /** What relative names start from. */
  readonly folder: string;
  /** The absolute path of the requirements file, or of a single lock. */
  readonly requirements: string;
  readonly pattern: string | undefined;
  /** Empty means those that have a lock. */
  readonly pythons: readonly Python[];
  readonly upgrade: Upgrade;
  readonly uvArgs: readonly string[];
  /** A bash command that takes uv's place. */
  readonly command: string | undefined;
  /** The command that a new lock's header tells its reader to run. */
  readonly advice: string;
  /** A private folder. The caller removes it. */
  readonly scratch: string;
}

export interface LockSlot {
  /** The Python that the lock is for. A project's only lock has none, unless the user named one. */
  readonly python: Python | undefined;
  /** Absolute. */
  readonly file: string;
  /** From the request's folder. */
  readonly name: string;
  /** The lock's text, or undefined when there is no such file yet. */
  readonly text: string | undefined;
  /** For a lock that has no pins yet, the nearest Python's, which shows how the project makes them. */
  readonly model?: LockSlot;
}

export interface Remade {
  readonly text: string;
  /** The absolute paths of the files that it was made from. */
  readonly inputs: readonly string[];
  /** The uv command that was worked out, when the lock records none. */
  readonly inferred?: string;
}

/** One lock's requirements have no solution, or its generator failed. */
export class ResolveError extends UserError {
  constructor({ python, name }: LockSlot, reason: string) {
    super(`${python ? `Python ${python}` : name}: ${clipStart(printable(reason).trim(), REASON_LENGTH)}`);
  }
}

/** The lock was made in a way that cannot be repeated, so remaking it could lose something. */
export class UnrepeatableError extends UserError {
  constructor({ name }: LockSlot, reason: string) {
    super(`Cannot remake ${name} the way it was made: ${reason} \`lock-command\` can run your own command.`);
  }
}

/** The spelling that uv and pip-compile share. */
export function upgradeArgs(upgrade: Upgrade): string[] {
  return upgrade === 'all' ? ['--upgrade'] : upgrade.map((name) => `--upgrade-package=${name}`);
}
