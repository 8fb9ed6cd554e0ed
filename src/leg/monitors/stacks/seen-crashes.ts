// Makes findings of the crashes that a device saw as they happened, so no test need run again.
import type { Finding, TestResult } from '../../../result/result.js';
import type { Evidence, Monitor, SeenCrash } from '../../contracts.js';
import { distinctFindings } from '../../model/findings.js';
import { Stack } from '../source/frames.js';
import type { SourceFiles } from '../source/source-files.js';
import { withStack } from './findings.js';

export function seenCrashMonitor(sources: SourceFiles): Monitor {
  const toFinding = ({ kind, cause, frames }: SeenCrash): Finding => {
    const stack = new Stack(frames, sources);
    const details = stack.lines().join('\n') || undefined;
    return { kind, message: cause + stack.inFunction(), ...stack.place(), details };
  };
  return {
    watch: ({ journal }, _, lease) => ({
      collect: (tests: readonly TestResult[]): Evidence[] => {
        const byTest = tests
          .filter(({ status }) => status === 'failed')
          .map((test) => ({ test, ...lease.crashesOf?.(test) }));
        // The cases of a JUnit file share one run, and any of them may have been the one that crashed.
        const shared = byTest.find(({ isShared }) => isShared && tests.length > 1)?.crashes ?? [];
        if (shared.length > 0) journal.note({ findings: distinctFindings(shared.map(toFinding)) });
        return byTest.flatMap(({ test, crashes = [], isShared }): Evidence[] => {
          if (isShared && tests.length > 1) return [];
          const [first, ...others] = distinctFindings(crashes.map(toFinding));
          return first
            ? [{ kind: 'findings', id: test.id ?? '', findings: [...withStack(test, first), ...others] }]
            : [];
        });
      },
    }),
  };
}
