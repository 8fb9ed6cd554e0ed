// Which branch a proposal goes on, and which it merges into.
import { randomInt } from 'node:crypto';
import { UserError } from '../errors/errors.js';
import type { Checkout } from '../git/checkout.js';

export interface Route {
  readonly base: string;
  readonly branch: string;
}

export interface RouteRequest extends Route {
  /** Makes the branch's name new each time. */
  readonly suffix?: 'short-commit-hash' | 'timestamp' | 'random';
  /** A branch in a fork may have the base's name. */
  readonly isInFork: boolean;
}

export function chooseBase(checkout: Checkout, given: string | undefined): string {
  const base = given ?? checkout.branch;
  if (base) return base;
  throw new UserError('A commit is checked out, not a branch. Set `base` to the branch to merge into.');
}

export async function chooseRoute(
  checkout: Checkout,
  { base, branch, suffix, isInFork }: RouteRequest,
): Promise<Route> {
  if (base === branch && !isInFork) {
    throw new UserError(
      `\`branch\` and the base are both ${base}. Give the pull request a branch of its own.`,
    );
  }
  switch (suffix) {
    case 'short-commit-hash':
      return { base, branch: `${branch}-${await checkout.git.run(['rev-parse', '--short', 'HEAD'])}` };
    case 'timestamp':
      return { base, branch: `${branch}-${Math.round(Date.now() / 1000)}` };
    case 'random':
      return { base, branch: `${branch}-${randomInt(36 ** 6, 36 ** 7).toString(36)}` };
    case undefined:
      return { base, branch };
  }
}
