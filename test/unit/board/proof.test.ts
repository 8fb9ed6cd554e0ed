import { expect, test } from '@jest/globals';
import { readBoardEvidence } from '../../../src/leg/devices/board/evidence.js';
import { judgeTests, wasDeviceUsed } from '../../../src/leg/testing/judge.js';

function prove(arch: string, events: string[], tests: Record<string, object>) {
  const launches = events
    .map((event) => event.split(' '))
    .map(([kind, test]) => ({ kind, test, file: 'f', detail: 'ran' }));
  const results = Object.entries(tests).map(([name, more]) => ({
    id: name,
    name,
    status: 'passed',
    ...more,
  }));
  const evidence = readBoardEvidence(
    { target: { arch }, host: { arch: 'x86_64' } },
    launches,
    results,
    ({ name }) => name,
  );
  return {
    tests: judgeTests(results, evidence),
    ranTarget: wasDeviceUsed(evidence),
    error: evidence.find(({ kind }) => kind === 'error')?.message,
  };
}

test('a pass on a host that could run the code counts only if the test was followed', () => {
  const events = ['traced there', 'relayed there', 'traced script', 'relayed both', 'escaped both'];
  const { tests } = prove('x86_64', events, {
    there: {},
    script: {},
    both: {},
    unseen: {},
    old: { cached: true },
  });
  expect(tests.map(({ status, ranOn }) => [status, ranOn])).toEqual([
    ['passed', 'board'],
    ['passed', 'host'],
    ['failed', 'host'],
    ['failed', undefined],
    ['failed', undefined],
  ]);
});

test('a skipped test does not show that the board was used', () => {
  expect(prove('aarch64', ['relayed skips'], { skips: { status: 'skipped' }, lint: {} }).ranTarget).toBe(
    false,
  );
});

test('a program that found no way to the board makes the whole leg an error', () => {
  expect(prove('aarch64', ['relayed a', 'unrelayed expects'], { a: {}, expects: {} }).error).toContain(
    'could not be sent',
  );
});
