// Reads the failed checks of test frameworks and C libraries out of what failed tests printed.
import type { Finding, TestResult } from '../../../result/result.js';
import type { Evidence, Monitor } from '../../contracts.js';
import { guessFailures, readFailures, type Reading } from '../../output/frameworks.js';
import type { SourceFiles } from '../source/source-files.js';

export function assertionMonitor(sources: SourceFiles): Monitor {
  const collect = (tests: readonly TestResult[]): Evidence[] =>
    tests.flatMap((test): Evidence[] => {
      const { id = '', status, output } = test;
      if (status !== 'failed' || !output) return [];
      const known = byBlame(readFailures(output), test);
      const readings = known.length > 0 ? known : guesses(output, test, sources);
      const findings = readings.map((reading) => locate(reading, sources));
      return findings.length > 0
        ? [{ kind: 'findings', id, findings: [...(test.findings ?? []), ...findings] }]
        : [];
    });
  return { watch: () => ({ collect }) };
}

/** A case that passed may have printed a failure that it allows, or that of a program which it ran. */
function byBlame(readings: readonly Reading[], { cases }: TestResult): Reading[] {
  if (!cases || readings.length === 0) return [...readings];
  const statuses = new Map<string | undefined, string>(cases.list.map(({ name, status }) => [name, status]));
  const statusOf = ({ case: name }: Reading): string | undefined =>
    statuses.get(name) ?? statuses.get(name?.split(' / ')[0]);
  const failed = readings.filter((reading) => statusOf(reading) === 'failed');
  const unknown = readings.filter((reading) => !['failed', 'passed'].includes(statusOf(reading) ?? ''));
  // Namesakes share a name here, so a pass explains a failure away only where another is to blame.
  return failed.length > 0 ? [...failed, ...unknown] : [...readings];
}

/** A line that only names a place may be any log's, so the last one counts, and only if the test chose to fail. */
function guesses(output: string, { end, findings }: TestResult, sources: SourceFiles): Reading[] {
  // A guess adds nothing to what the harness knows.
  if (findings?.length) return [];
  const { likely, possible } = guessFailures(output);
  const isOwn = ({ file = '' }: Reading): boolean => sources.find(file) !== undefined;
  const own = likely.filter(isOwn);
  return own.length > 0 || end?.kind !== 'exited' ? own : possible.filter(isOwn).slice(-1);
}

/** A place outside the repository moves into the message. */
function locate({ file: named, line, ...finding }: Reading, sources: SourceFiles): Finding {
  if (named === undefined) return finding;
  const file = sources.find(named);
  if (file) return { ...finding, ...sources.place(file, line) };
  return { ...finding, message: `${finding.message}, at ${named.split(/[\\/]/).at(-1) ?? ''}:${line ?? ''}` };
}
