import { keyOf } from '../../../result/causes.js';
import type { Finding, TestResult } from '../../../result/result.js';
import { clip } from '../../../text/clip.js';
import { type Reading, readFailures } from './frameworks.js';
import type { SourceFiles } from './source-files.js';

/** @limit Reports: A test keeps {count} different failures or sanitizer reports. */
export const MOST_FINDINGS_OF_A_TEST: number = 10;
const LONGEST_MESSAGE = 300;
const LONGEST_DETAILS = 8000;

/** The tests, with the failures that their output tells of. */
export function withFindings(tests: readonly TestResult[], sources: SourceFiles): TestResult[] {
  return tests.map((test) => {
    if (test.status !== 'failed' || !test.output) return test;
    return adding(
      test,
      readFailures(test.output).map((reading) => located(reading, sources)),
    );
  });
}

/** Of findings with one cause, such as a check in a loop, the first stands for all. */
export function adding(test: TestResult, more: readonly Finding[]): TestResult {
  const findings = distinct([...(test.findings ?? []), ...more]).slice(0, MOST_FINDINGS_OF_A_TEST);
  return findings.length > 0 ? { ...test, findings } : test;
}

export function distinct(findings: readonly Finding[]): Finding[] {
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

/** A place outside the repository moves into the message. */
function located({ file: named, line, ...finding }: Reading, sources: SourceFiles): Finding {
  if (named === undefined) return finding;
  const file = sources.find(named);
  if (file) return { ...finding, ...sources.place(file, line) };
  return { ...finding, message: `${finding.message}, at ${named.split('/').at(-1) ?? ''}:${line ?? ''}` };
}
