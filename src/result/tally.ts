// A list of tests as a count and a digest that both add up, so that the verdict can check shards against their
// whole without any result holding the whole list.
import { createHash } from 'node:crypto';
import type { Result, Tally, TestResult } from './result.js';

/**
 * @limit Matrix: A script that cannot list its tests records only its own part, so nothing shows that its shards
 * missed none.
 */
const BITS = 128;

export function tallyOf(ids: Iterable<string>): Tally {
  return sumOf(
    Array.from(ids, (id) => ({
      count: 1,
      digest: createHash('sha256')
        .update(id)
        .digest('hex')
        .slice(0, BITS / 4),
    })),
  );
}

export function sumOf(parts: readonly Tally[]): Tally {
  const digest = parts.reduce((sum, part) => BigInt.asUintN(BITS, sum + BigInt(`0x${part.digest}`)), 0n);
  return { count: parts.reduce((sum, part) => sum + part.count, 0), digest: digest.toString(16) };
}

export function isSameTally(left: Tally, right: Tally): boolean {
  return left.count === right.count && left.digest === right.digest;
}

export function countTests(tests: readonly TestResult[]): Result['counts'] {
  const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0 };
  for (const { status, flaky } of tests) {
    counts[status]++;
    if (flaky) counts.flaky++;
  }
  return counts;
}
