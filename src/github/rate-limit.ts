import { UserError } from '../errors/errors.js';
import { duration } from '../text/quantities.js';
import type { FailedCall } from './errors.js';

/**
 * The most that one client waits for rate limits, all waits together.
 * @limit GitHub: A run waits out rate limits for {seconds} in all.
 */
const MAX_SECONDS_WAITED = 15 * 60;

export class RateLimitError extends UserError {}

export function isRateLimit({ status, headers, reason }: FailedCall): boolean {
  if (status !== 403) return status === 429;
  return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(reason);
}

/** Works out the waits that GitHub asks for, and gives up once they add up to too much. */
export class RateLimitWaits {
  private waited: number = 0;
  private gaveUp: RateLimitError | undefined;

  /** GitHub may ban a client that keeps calling while it is limited. */
  throwIfGivenUp(): void {
    if (this.gaveUp) throw this.gaveUp;
  }

  /** `earlierWaits` counts those for the same call. */
  secondsFor(failure: FailedCall, earlierWaits: number): number {
    const seconds = Math.max(askedFor(failure) ?? 60 * 2 ** earlierWaits, 2 ** earlierWaits);
    if (this.waited + seconds > MAX_SECONDS_WAITED) {
      this.gaveUp = new RateLimitError(
        `GitHub's rate limit holds for another ${duration(seconds)}, and runtime-ci waits at most ` +
          `${MAX_SECONDS_WAITED / 60} minutes in all. Run this again later, or pass a token with a higher limit.`,
      );
      throw this.gaveUp;
    }
    this.waited += seconds;
    return seconds;
  }
}

function askedFor({ headers }: FailedCall): number | undefined {
  const retryAfter = Number(headers['retry-after']);
  if (Number.isFinite(retryAfter)) return retryAfter;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] !== '0' || !Number.isFinite(reset)) return undefined;
  // By GitHub's clock, since a self-hosted runner's may be off.
  const now = Date.parse(String(headers.date)) || Date.now();
  return Math.ceil(reset - now / 1000) + 1;
}
