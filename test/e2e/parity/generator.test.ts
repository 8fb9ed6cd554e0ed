// The parts of the parity test that run no tool.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { PAGES } from '../../support/manual.js';
import { ROOT } from '../../support/scratch.js';
import { generatorProblems, legProblems } from './compare.js';
import { goalsMissedBy } from './coverage.js';
import type { Draw } from './draw.js';
import { FEATURES } from './features/index.js';
import { FIXED_SEEDS } from './fixed-seeds.js';
import { projectOf } from './generate.js';
import { RULES_OF_OTHER_SUITES, STRICTER_RULES } from './stricter-rules.js';

test('the fixed seeds have every feature, fault and mode, or else need npm run parity:choose', () => {
  expect(goalsMissedBy(FIXED_SEEDS)).toEqual([]);
  expect(goalsMissedBy(FIXED_SEEDS.slice(0, 1))).not.toEqual([]);
});

test('the stricter rules are those of the manual, and a fault provokes each', () => {
  const section = /^## Stricter than the plain tools$(.*?)^## /ms.exec(PAGES['docs/building.md'])[1];
  const firstCells = Array.from(section.matchAll(/^\| (.*?) +\|/gm), ([, cell]) => cell);
  const rules = Object.keys(STRICTER_RULES);
  expect(firstCells.slice(2).sort()).toEqual([...rules, ...Object.keys(RULES_OF_OTHER_SUITES)].sort());
  for (const [suite, words] of Object.values(RULES_OF_OTHER_SUITES))
    expect(readFileSync(`${ROOT}/test/e2e/${suite}.test.ts`, 'utf8')).toContain(words);

  const faults = Object.values(FEATURES).flatMap((feature) => Object.values(feature.faults ?? {}));
  expect(new Set(faults.flatMap(({ rule }) => rule ?? []))).toEqual(new Set(rules));
});

describe('the comparison', () => {
  const BARE: Draw = { seed: 0, system: 'cmake', mode: 'asan', features: [], faults: {} };
  const testsOf = (statuses: object) => Object.entries(statuses).map(([name, status]) => ({ name, status }));
  const byHand = (statuses: object) => ({
    green: !Object.values(statuses).includes('failed'),
    tests: testsOf(statuses),
    log: '',
  });
  const leg = (status: string, statuses: object, more = {}) => ({
    status,
    message: '',
    warnings: [],
    tests: testsOf(statuses),
    ...more,
  });

  test.each([
    ['a false green', { a: 'failed' }, leg('passed', { a: 'passed' }), /red, and the leg is green/],
    ['a false red', { a: 'passed' }, leg('failed', { a: 'passed' }), /green, and the leg is red/],
    ['a lost test', { a: 'passed', b: 'passed' }, leg('passed', { a: 'passed' }), /b: passed .* absent/],
    [
      'a lost failure',
      { a: 'failed', b: 'failed' },
      leg('failed', { a: 'failed', b: 'passed' }),
      /b: failed/,
    ],
    ['a warning', { a: 'passed' }, leg('passed', { a: 'passed' }, { warnings: ['Beware.'] }), /Beware/],
    ['an error', { a: 'failed' }, leg('error', { a: 'failed' }), /blames its set-up/],
  ])('finds %s', (_title, statuses, result, problem) => {
    expect(legProblems(BARE, byHand(statuses), result)[0]).toMatch(problem);
  });

  test('wants a leg to name the rule under which it is stricter', () => {
    const drawn = { ...BARE, faults: { 'a suite that may be empty': 'it has no test' } };
    const problemsOf = (message: string) => legProblems(drawn, byHand({}), leg('failed', {}, { message }));
    expect(problemsOf('No tests were found.')).toEqual([]);
    expect(problemsOf('The build failed.')[0]).toMatch(/under the rule "No test ran"/);
  });

  test('finds a planted fault that the plain tools accept', () => {
    const project = projectOf({ ...BARE, features: ['a script'], faults: { 'a script': 'it is killed' } });
    expect(generatorProblems(project, byHand({ basic: 'passed', script: 'failed' }))).toEqual([]);
    expect(generatorProblems(project, byHand({ basic: 'passed', script: 'passed' }))).toHaveLength(2);
  });
});
