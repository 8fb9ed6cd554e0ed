// Reads the failed checks of test frameworks and C libraries out of what failed tests printed.
import type { Finding, TestResult } from '../../../result/result.js';
import type { Evidence, Monitor } from '../../contracts.js';
import { readFailures, type Reading } from '../../output/frameworks.js';
import type { SourceFiles } from '../source/source-files.js';

export function assertionMonitor(sources: SourceFiles): Monitor {
  const collect = (tests: readonly TestResult[]): Evidence[] =>
    tests.flatMap(({ id = '', status, output }): Evidence[] => {
      if (status !== 'failed' || !output) return [];
      const findings = readFailures(output).map((reading) => locate(reading, sources));
      return findings.length > 0 ? [{ kind: 'findings', id, findings }] : [];
    });
  return { watch: () => ({ collect }) };
}

/** A place outside the repository moves into the message. */
function locate({ file: named, line, ...finding }: Reading, sources: SourceFiles): Finding {
  if (named === undefined) return finding;
  const file = sources.find(named);
  if (file) return { ...finding, ...sources.place(file, line) };
  return { ...finding, message: `${finding.message}, at ${named.split('/').at(-1) ?? ''}:${line ?? ''}` };
}
