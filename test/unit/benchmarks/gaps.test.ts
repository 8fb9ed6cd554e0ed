import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { fellFar } from '../../../src/leg/counting/compare.js';
import { identifierOf, linesDefining } from '../../../src/leg/counting/definitions.js';
import { readNovelty } from '../../../src/leg/counting/novelty.js';
import { scratch } from '../../support/scratch.js';

describe('a benchmark is new', () => {
  const LIST = 'benchmarks: [{ name: Dot, run: x }]';
  const isNew = async (files: Record<string, string>, leg?: string, file = '/project/runtime-ci.yml') =>
    (await readNovelty({ configFile: file, checkout: '/project' }, leg, scratch(files)))('DOT');

  test.each([
    [`defaults: { ${LIST} }`, undefined, false],
    [`profiles: { own: { ${LIST} } }`, undefined, false],
    [`matrix: [{ name: x, shards: 2, ${LIST} }]`, 'x', false],
    [`matrix: [{ name: x }, { name: y, ${LIST} }]`, 'x', true],
    [`{ defaults: { ${LIST} }, matrix: [{ name: y }] }`, 'x', true],
    ['defaults: { benchmarks: [{ name: other, run: x }] }', undefined, true],
    ['defaults: [', undefined, false],
  ])('with %s on the base, for the leg %s: %s', async (config, leg, expected) => {
    expect(await isNew({ 'runtime-ci.yml': config }, leg)).toBe(expected);
  });

  test('if the base has no such file, but not if the file is renamed or from elsewhere', async () => {
    expect(await isNew({})).toBe(true);
    expect(await isNew({}, undefined, path.join('/project', 'ci', 'legs.yml'))).toBe(true);
    expect(await isNew({ 'runtime-ci.yaml': `defaults: { ${LIST} }` })).toBe(false);
    expect(await isNew({}, undefined, '/elsewhere/runtime-ci.yml')).toBe(false);
  });
});

test.each([
  [499, true],
  [500, false],
  [5000, false],
])('a count of %d, from 1,000, fell far: %s', (instructions, expected) => {
  const base = { commit: 'a', instructions: 1000, from: 'build' };
  expect(fellFar({ name: 'a', outcome: 'within', maxGrowth: 0.03, instructions, base })).toBe(expected);
});

test.each([
  ['dot', 'dot'],
  ['simd::Matrix<float, std::allocator<float> >::dot(int) const', 'dot'],
  ['unsigned int (anonymous namespace)::dot<4>(int const*)', 'dot'],
  ['name[abi:cxx11](int)', 'name'],
  ['(unnamed code in bench)', undefined],
])('the function %s is looked up as %s', (name, identifier) => {
  expect(identifierOf(name)).toBe(identifier);
});

test('a definition is told from a prototype, a call and a comment', () => {
  const source = `int dot(int n,
    int m);
/* int dot(void) {
   } */
int dot_all(void) { if (dot(1, 2)) { return dot(3, 4); } }
static int
dot(int n, // the (first
    int (*m)(void)) noexcept
{
}`;
  expect(linesDefining('dot', source)).toEqual([7]);
  expect(linesDefining('dot', source.replaceAll('\n', '\r\n'))).toEqual([7]);
});
