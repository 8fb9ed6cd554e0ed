import type { Finding, TestResult } from '../../../result/result.js';
import type { Evidence } from '../../contracts.js';
import { describeEnding, limitFindings } from '../../model/findings.js';
import { COMMAND_AS_TEST } from '../../model/test-identity.js';
import type { Journal } from '../../steps/journal.js';

/** Stands for a result's id where the tests of a run cannot be told apart. */
export const NO_TEST: string = '';

/** The faults of all tries, by the id of a result, so that no later pass hides one. */
export class Faults {
  private readonly found: Map<string, Finding[]> = new Map();

  add(id: string, findings: readonly Finding[]): void {
    if (findings.length > 0) this.found.set(id, limitFindings([...(this.found.get(id) ?? []), ...findings]));
  }

  /** A run that is seen only whole can be tried again only whole. */
  forbidsRetry(id: string): boolean {
    return this.found.has(id) || this.found.has(NO_TEST);
  }

  /** Rejects each test that has a fault. The other faults go to the journal, and fail the leg. */
  collect(tests: readonly TestResult[], journal: Journal): Evidence[] {
    const unclaimed = new Map(this.found);
    const evidence = tests.flatMap((test) => {
      const owner = tests.length === 1 && test.name === COMMAND_AS_TEST ? NO_TEST : test.id;
      const findings = owner === undefined ? undefined : unclaimed.get(owner);
      if (owner === undefined || !findings) return [];
      unclaimed.delete(owner);
      return evidenceAgainst(test, findings);
    });
    const strays = limitFindings([...unclaimed.values()].flat());
    if (strays.length === 0) return evidence;
    journal.note({ findings: strays });
    if (evidence.length > 0 || tests.some(({ status }) => status === 'failed')) return evidence;
    return [{ kind: 'failure', message: `No test failed, but ${describe(strays)} while they ran.` }];
  }
}

function evidenceAgainst(test: TestResult, findings: readonly Finding[]): Evidence[] {
  const { id = '', status } = test;
  const cause =
    status === 'failed'
      ? undefined
      : `it ${describeEnding(test)}, but ${describe(findings)}. If that is meant, name it in tests.expected-reports`;
  return [
    { kind: 'rejection', id, cause },
    { kind: 'findings', id, findings: [...findings, ...(test.findings ?? [])] },
  ];
}

function describe([first]: readonly Finding[]): string {
  return first?.kind === 'assertion' ? 'a device assert failed' : 'compute-sanitizer reported a fault';
}
