import { keyOf } from '../../result/causes.js';
import type { Finding, TestResult } from '../../result/result.js';
import { clip } from '../../text/clip.js';

/** @limit Reports: A test keeps {count} different failures or sanitizer reports. */
export const MAX_FINDINGS_OF_A_TEST: number = 10;
const LONGEST_MESSAGE = 300;
const LONGEST_DETAILS = 8000;

/** The findings that a test keeps. Of those with one cause, such as a check in a loop, the first stands for all. */
export function limitFindings(findings: readonly Finding[]): Finding[] {
  return distinctFindings(findings).slice(0, MAX_FINDINGS_OF_A_TEST);
}

export function distinctFindings(findings: readonly Finding[]): Finding[] {
  const first = new Map<string, Finding>();
  for (const finding of findings) if (!first.has(keyOf(finding))) first.set(keyOf(finding), bounded(finding));
  return [...first.values()];
}

function bounded(finding: Finding): Finding {
  const { message, details } = finding;
  return {
    ...finding,
    message: clip(message, LONGEST_MESSAGE),
    case: finding.case && clip(finding.case, LONGEST_MESSAGE),
    details: details && clip(details, LONGEST_DETAILS),
  };
}

/** How a test that did not fail has ended, to go after "it" in the cause of its rejection. */
export function describeEnding({ status, flaky }: TestResult): string {
  if (flaky) return 'passed on a retry';
  return status === 'passed' ? 'passed' : 'was skipped';
}
