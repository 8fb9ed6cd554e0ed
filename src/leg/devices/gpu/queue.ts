// The order in which the jobs of one host get its cards. A job takes all that it needs at once or nothing, so no two
// can block each other. While it waits, its ticket claims the cards that it could use, and later jobs leave those alone.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type FileLock, tryLock } from '../../../os/file-lock.js';
import { isLocked } from '../../../os/linux/flock.js';

/** A job needs `each` cards for one test, and takes as many such groups as it can get, up to `most` cards. */
export interface Demand {
  readonly each: number;
  readonly most: number;
}

export interface Taken extends FileLock {
  readonly cards: readonly string[];
}

/** The time of arrival, and the time at which the job gives up, by a clock that all the host's processes share. */
const TICKET_NAME = /^\d{20}-(\d{20})-\w+\.ticket$/;

export class Ticket {
  private readonly file: string;
  private readonly lock: FileLock | undefined;

  /** A job that is suspended keeps its lock, so its ticket counts only for the `seconds` that it meant to wait. */
  constructor(
    private readonly folder: string,
    seconds: number,
  ) {
    const now = process.hrtime.bigint();
    const times = [now, now + BigInt(Math.ceil(seconds)) * 10n ** 9n];
    const name = [...times.map((time) => String(time).padStart(20, '0')), randomBytes(6).toString('hex')];
    this.file = path.join(folder, `${name.join('-')}.ticket`);
    // It gets its real name only once locked, or another job could take it for a dead one's.
    this.lock = tryLock(`${this.file}.new`, 'exclusive');
    renameSync(`${this.file}.new`, this.file);
  }

  /**
   * Locks free ones of `cards`, or gives undefined and holds none. The ticket claims them all until `leave`, unless they
   * are too few to wait for.
   */
  take(cards: readonly string[], { each, most }: Demand): Taken | undefined {
    this.claim(cards.length >= each ? cards : []);
    const claimed = this.claimedAhead();
    const locks = new Map<string, FileLock>();
    const release = (some: Iterable<string>): void => {
      for (const card of some) locks.get(card)?.release();
    };
    try {
      for (const card of cards.filter((name) => !claimed.has(name))) {
        const lock = locks.size < most && tryLock(path.join(this.folder, `${card}.lock`), 'exclusive');
        if (lock) locks.set(card, lock);
      }
    } catch (error) {
      release(locks.keys());
      throw error;
    }
    const kept = [...locks.keys()];
    release(kept.splice(locks.size - (locks.size % each)));
    if (kept.length === 0) return undefined;
    return {
      cards: kept,
      release: () => {
        release(kept);
      },
    };
  }

  /** The cards that live jobs which came earlier are waiting for. */
  claimedAhead(): Set<string> {
    const earlier = readdirSync(this.folder).filter((name) => name < path.basename(this.file));
    return new Set(earlier.flatMap((name) => this.claimsOf(name)));
  }

  leave(): void {
    rmSync(this.file, { force: true });
    this.lock?.release();
  }

  /** Written in place, since the lock is on the file. A reader that sees a part of it may jump the queue, and no more. */
  private claim(cards: readonly string[]): void {
    const text = cards.join('\n');
    if (readFileSync(this.file, 'utf8') !== text) writeFileSync(this.file, text);
  }

  private claimsOf(name: string): string[] {
    const deadline = TICKET_NAME.exec(name)?.[1];
    if (deadline === undefined) return [];
    const file = path.join(this.folder, name);
    try {
      if (isLocked(file))
        return BigInt(deadline) > process.hrtime.bigint() ? readFileSync(file, 'utf8').split('\n') : [];
      rmSync(file);
    } catch {
      // The job has just left, or it is another user's, whose dead ticket only that user can remove.
    }
    return [];
  }
}
