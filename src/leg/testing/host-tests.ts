// In a cross leg, a test whose program was compiled for the host says nothing about the target.
import path from 'node:path';
import type { TestResult } from '../../result/result.js';
import type { HostPrograms } from '../objects/host-programs.js';
import { resultId } from './identity.js';
import { fixturesAmong } from './select.js';
import type { ListedTest } from './suite.js';

/** Fails each pass that started such a program, and none of the target's. A fixture only prepares for others. */
export function failHostTests(
  tests: readonly TestResult[],
  listed: readonly ListedTest[],
  hostPrograms: HostPrograms,
): TestResult[] {
  const fixtures = fixturesAmong(listed);
  const cpus = [...new Set(tests.map(({ cpu }) => cpu))];
  const byResultId = new Map(
    listed
      .filter(({ id }) => !fixtures.has(id))
      .flatMap((test) => cpus.map((cpu) => [resultId(test.id, cpu), test])),
  );
  return tests.map((test) => {
    const { command, folder } = byResultId.get(test.id ?? '') ?? {};
    if (!command || !folder || test.status !== 'passed' || (test.ranOn ?? 'host') !== 'host') return test;
    const program = hostPrograms.findStartedBy({ command, folder });
    if (!program) return test;
    const cause =
      `its program \`${path.basename(program)}\` was compiled for the host, so it is no pass on the target. ` +
      "Build it with the leg's compiler (an ExternalProject must be given CMAKE_C_COMPILER and CMAKE_CXX_COMPILER), " +
      'or leave it out with tests.exclude';
    return { ...test, status: 'failed', flaky: undefined, ranOn: 'host', cause };
  });
}
