// How one test went in one run, as one character.
import type { TestResult } from '../../result/result.js';
import { readEnd } from '../../result/test-end.js';

/** It was disabled, or was not in the run. */
export const ABSENT: string = '-';
/** It chose not to run, as for want of a device. That says nothing of the code. */
export const SKIPPED: string = 's';
const CACHED = 'c';
/** It passed at the first try. */
export const CLEAN_PASS: string = 'p';
/** By the number of failed tries. */
const PASSED = 'pABCDEFGHI';
const FAILED = '0123456789';

export const CELLS: RegExp = /^[-scpA-I1-9]*$/;

export function cellOf(test: TestResult): string {
  const { status, cached, flaky, attempts } = test;
  if (status === 'skipped') return readEnd(test).kind === 'disabled' ? ABSENT : SKIPPED;
  if (status === 'passed' && cached) return CACHED;
  const failures = attempts?.filter((attempt) => attempt.status === 'failed').length ?? 0;
  const least = status === 'failed' || flaky ? 1 : 0;
  const cells = status === 'failed' ? FAILED : PASSED;
  return cells.charAt(Math.min(Math.max(failures, least), cells.length - 1));
}

export function isFailure(cell: string): boolean {
  return FAILED.includes(cell);
}

/** A cached pass shows that the code is good, but nothing about flakiness. */
export function isPass(cell: string): boolean {
  return cell === CACHED || isFreshPass(cell);
}

export function isFreshPass(cell: string): boolean {
  return PASSED.includes(cell);
}

export function failedTries(cell: string): number {
  return Math.max(FAILED.indexOf(cell), PASSED.indexOf(cell), 0);
}

/** The higher, the worse it went. */
export function severityOf(cell: string): number {
  return (ABSENT + SKIPPED + CACHED + PASSED + FAILED).indexOf(cell);
}

/** Whether a row of cells holds any failed try. */
export function everFailed(cells: string): boolean {
  return /[A-I1-9]/.test(cells);
}

export function everPassedFreshly(cells: string): boolean {
  return /[pA-I]/.test(cells);
}
