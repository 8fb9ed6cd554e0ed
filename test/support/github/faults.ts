import type { Reply } from './route.js';

export interface Fault extends Partial<Reply> {
  /** GitHub acts on the call, and only the answer goes wrong. */
  landed?: boolean;
  /** Closes the connection: before any answer, or halfway through the body. */
  hangUp?: 'at once' | 'midway';
  /** Runs first. With no `status` or `hangUp`, the call then goes on as usual. */
  before?(request): unknown;
  /** Which requests of the operation it hits. Default: any. */
  when?(request): boolean;
  /** Default: 1. */
  times?: number;
}

export const badGateway: Fault = { status: 502, body: { message: 'Server Error' } };

export const landedButBadGateway: Fault = { ...badGateway, landed: true };

export function secondaryRateLimit(seconds?: number): Fault {
  return {
    status: 403,
    body: { message: 'You have exceeded a secondary rate limit.' },
    headers: seconds === undefined ? {} : { 'retry-after': String(seconds) },
  };
}

export function primaryRateLimit(secondsToReset: number): Fault {
  const now = new Date();
  return {
    status: 403,
    body: { message: 'API rate limit exceeded for installation.' },
    headers: {
      date: now.toUTCString(),
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Math.floor(now.getTime() / 1000) + secondsToReset),
    },
  };
}
