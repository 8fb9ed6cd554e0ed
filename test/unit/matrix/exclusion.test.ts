import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { legsOf } from '../../../src/config/matrix.js';
import { parseProject } from '../../../src/config/project-file.js';
import { SEEDED } from '../../support/property.js';

const LISTS = 'kind: [asan, ubsan], python: [3.1, 3.10], cmake.build-type: "Debug, Release"';

const namesOf = (keys: string) =>
  legsOf(parseProject(`matrix:\n  - {name: x, ${keys}}`, 'ci.yml').matrix[0]).map(({ name }) => name);

test.each([
  ['[{kind: asan}, {python: 3.1}]', ['x-ubsan-py310-Debug', 'x-ubsan-py310-Release']],
  [
    '[{python: 3.10}, {kind: asan, cmake.build-type: Debug}]',
    ['x-asan-3.1-Release', 'x-ubsan-3.1-Debug', 'x-ubsan-3.1-Release'],
  ],
  ['[{Kind: " ASAN "}, {cmake: {build-type: debug}}]', ['x-ubsan-3.1-Release', 'x-ubsan-py310-Release']],
  [
    '{kind: asan}',
    ['x-ubsan-3.1-Debug', 'x-ubsan-3.1-Release', 'x-ubsan-py310-Debug', 'x-ubsan-py310-Release'],
  ],
])('exclude: %s leaves out each combination that has all the items of an entry', (exclude, names) => {
  expect(namesOf(`expand: {exclude: ${exclude}, ${LISTS}}`)).toEqual(names);
});

test('an excluded leg takes its shards along, and need not be a valid leg', () => {
  const expand = 'a: [linux_x86, asan], b: [linux_arm64], exclude: [{a: linux_x86}]';
  expect(namesOf(`shards: 2, expand: {${expand}}`)).toEqual([
    'x-asan-linux_arm64-1of2',
    'x-asan-linux_arm64-2of2',
  ]);
});

test('an empty exclude leaves nothing out', () => {
  expect(namesOf('expand: {kind: [asan, ubsan], exclude: []}')).toEqual(['x-asan', 'x-ubsan']);
});

test('a list of profiles may be named exclude', () => {
  expect(namesOf('expand: {exclude: [asan, ubsan]}')).toEqual(['x-asan', 'x-ubsan']);
  expect(namesOf('expand: {exclude: asan}')).toEqual(['x-asan']);
});

test.each([
  [
    'exclude: [{kind: asan}, {kind: tsan}]',
    /^ci.yml:2:\d+: matrix\[0].expand.exclude\[1] matches nothing, as kind has no item "tsan"/,
  ],
  ['exclude: [{knid: asan}]', /has no list "knid". The nearest is "kind"/],
  ['exclude: [{kind: [asan]}]', /must give kind one item/],
  ['exclude: [{kind: }]', /must give kind one item/],
  ['exclude: [{}]', /must name the items of a combination/],
  ['exclude: [{kind: asan}, ubsan]', /exclude\[1] must name the items of a combination/],
  ['exclude: [{kind: asan}, {kind: ubsan}]', /expand.exclude matches every combination/],
  ['include: [{kind: tsan}]', /expand.include cannot add combinations/],
])('%s is refused', (keys, message) => {
  expect(() => namesOf(`expand: {${LISTS}, ${keys}}`)).toThrow(message);
});

test('a leg stays exactly when no entry matches it', () => {
  const item = fc.constantFrom('p', 'q');
  const entry = fc.record({ 'env.A': item, 'env.B': item }, { requiredKeys: ['env.A'] });
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 4 }), (entries) => {
      const stays = ([a, b]) => !entries.some((each) => each['env.A'] === a && (each['env.B'] ?? b) === b);
      const expected = ['pp', 'pq', 'qp', 'qq', 'rp', 'rq'].filter(stays).map(([a, b]) => `x-${a}-${b}`);
      expect(
        namesOf(`expand: {env.A: [p, q, r], env.B: [p, q], exclude: ${JSON.stringify(entries)}}`),
      ).toEqual(expected);
    }),
    SEEDED,
  );
});
