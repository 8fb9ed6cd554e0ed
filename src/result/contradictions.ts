// A result reaches its readers as a file, which any step of its job could have rewritten, merged or cut short.
import { count } from '../text/quantities.js';
import { describeSubject, isRedBenchmark } from './benchmarks.js';
import type { Result, TestResult } from './result.js';
import { describeCounts, testLabel } from './wording.js';

/** The result itself or, if it claims a success that its own fields deny, an `error` that says so. */
export function unlessContradicted(result: Result): Result {
  if (result.status !== 'passed' && result.status !== 'built') return result;
  const contradiction = failureIn(result) ?? miscountIn(result) ?? emptinessIn(result);
  if (contradiction === undefined) return result;
  return {
    ...result,
    status: 'error',
    message: `The result contradicts itself: its status is "${result.status}", but ${contradiction}.`,
    counts: { passed: 0, failed: 0, skipped: 0, flaky: 0 },
    cases: undefined,
    tests: [],
    reused: undefined,
  };
}

function failureIn({ tests, counts, benchmarks }: Result): string | undefined {
  const red = benchmarks?.find(isRedBenchmark);
  if (red) return `the benchmark ${describeSubject(red)} is red`;
  const failed = tests.find(hasFailed);
  if (failed) return `the test ${testLabel(failed)} failed`;
  return counts.failed === 0 ? undefined : `it counts ${count(counts.failed, 'failed test')}`;
}

/** The last try that ran decides, since a skip does not undo a failure. */
function hasFailed({ status, cases, attempts = [] }: TestResult): boolean {
  if (cases?.failed) return true;
  return status === 'failed' || attempts.findLast((each) => each.status !== 'skipped')?.status === 'failed';
}

function miscountIn({ tests, counts, shard }: Result): string | undefined {
  const listed = {
    passed: tests.filter(({ status }) => status === 'passed').length,
    failed: 0,
    skipped: tests.filter(({ status }) => status === 'skipped').length,
    flaky: tests.filter(({ flaky }) => flaky).length,
  };
  if (listed.passed !== counts.passed || listed.skipped !== counts.skipped || listed.flaky !== counts.flaky)
    return `it counts ${describeCounts(counts)} and lists ${describeCounts(listed)}`;
  if (shard && ((shard.passed ?? 0) > listed.passed || (shard.part.count > 0 && tests.length === 0)))
    return 'its shard counts tests that it does not list';
  return undefined;
}

function emptinessIn({
  status,
  tests,
  counts,
  shard,
  hardware,
  reused,
  key,
  half,
}: Result): string | undefined {
  if (half === 'build' && status === 'passed' && !reused) return 'it only saved a build';
  if (half === 'test' && status === 'built') return 'it was to test a build';
  if (reused) {
    if (tests.length > 0) return `it both reuses a pass and lists ${count(tests.length, 'test')}`;
    return key !== undefined && reused.tests > 0
      ? undefined
      : 'the pass that it reuses has no key or no test';
  }
  if (status === 'built') return tests.length > 0 ? `it lists ${count(tests.length, 'test')}` : undefined;
  if (tests.length > 0 && hardware?.execution === 'none') return 'it says that nothing was run';
  // One shard may have nothing to show, as the shards are also judged together.
  const isOneOfSeveral = shard !== undefined && shard.total > 1;
  return counts.passed > 0 || isOneOfSeveral ? undefined : 'no test passed';
}
