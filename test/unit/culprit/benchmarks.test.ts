import { expect, test } from '@jest/globals';
import { chooseBenchmarks } from '../../../src/commands/culprit/benchmarks.js';
import { toObservation } from '../../../src/commands/culprit/observe.js';
import { resultOf } from '../../support/recorded-results.js';

const probeOf = (scope: string, ...names: string[]) => ({
  commit: 'a'.repeat(40),
  scope,
  tests: names.map((name) => ({ id: name, name })),
  tries: 1,
});

const searchFor = (pattern?: string, buildsOnce = false) => ({
  pattern,
  isAsked: pattern ? (name: string) => new RegExp(pattern).test(name) : undefined,
  buildsOnce,
});

test.each([
  ['the whole leg, with no filter', probeOf('requested'), searchFor(), undefined],
  ["a filter with a benchmark's bare name", probeOf('requested'), searchFor('mul'), 'none'],
  ['a filter for a benchmark', probeOf('requested'), searchFor('benchmark:mul'), ['mul']],
  ['a benchmark that the commit lacks', probeOf('tests', 'benchmark:new'), searchFor(), []],
  ['a benchmark that was found red', probeOf('tests', 'benchmark:add'), searchFor(), ['add']],
  ['a test', probeOf('tests', 'mul'), searchFor(), 'none'],
  ["the revert of a test's culprit", probeOf('whole', 'mul'), searchFor(), 'none'],
  ["the revert of a benchmark's culprit", probeOf('whole', 'benchmark:mul'), searchFor(), undefined],
  ['a build for another machine', probeOf('build'), searchFor('benchmark:mul', true), ['mul']],
])('what a probe counts for %s', (_, probe, search, counted) => {
  expect(chooseBenchmarks(probe, ['mul', 'add'], search)).toEqual(counted);
});

test('a benchmark that failed tests kept from being counted is no evidence', () => {
  const { tests } = toObservation(resultOf('x', { t: 'f' }), probeOf('whole', 'benchmark:mul'));
  expect(tests[0]).toMatchObject({ name: 'benchmark:mul', state: 'unknown' });
});

test('each CPU model of a benchmark is followed apart', () => {
  const benchmarks = [
    { name: 'mul', cpu: 'a53', outcome: 'grew' },
    { name: 'mul', cpu: 'max', outcome: 'within' },
  ];
  expect(
    toObservation(resultOf('x', { t: 'p' }, { status: 'failed', benchmarks }), probeOf('requested')),
  ).toMatchObject({
    ending: 'tests-failed',
    tests: [{ id: 'benchmark:mul@a53', state: 'failed' }],
  });
});
