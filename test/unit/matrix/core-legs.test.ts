// Several cores in a cortex_m entry of the matrix.
import { expect, test } from '@jest/globals';
import { legsOf } from '../../../src/config/matrix.js';
import { parseProject } from '../../../src/config/project-file.js';

const legsIn = (...entries: string[]) =>
  parseProject(
    `profiles: {chip: {extends: Cortex_M}}\nmatrix: [${entries.map((keys) => `{${keys}}`).join()}]`,
    'ci.yml',
  ).matrix.flatMap(legsOf);
const CORES = 'target: {cpus: [m0, m55]}';

test.each([
  'profiles: cortex_m, target: {cpus: [cortex-m0, cortex-m55]}',
  'profiles: chip, target: {cpus: "M0, ARM Cortex M55, cm0"}',
])('%s gives the legs that expand gives', (keys) => {
  const coresOf = (legs) => legs.map(({ name, settings }) => [name, settings.target.cpus]);
  expect(coresOf(legsIn(`name: x, ${keys}`))).toEqual(
    coresOf(legsIn('name: x, profiles: cortex_m, expand: {target.cpus: [cortex-m0, cortex-m55]}')),
  );
});

test('the cores combine with expand, its exclusions and shards', () => {
  const expand = 'expand: {jobs: [1, 2], exclude: [{jobs: 1}]}';
  expect(legsIn(`name: x, profiles: chip, ${CORES}, ${expand}, shards: 2`).map(({ name }) => name)).toEqual([
    'x-2-cortex-m0-1of2',
    'x-2-cortex-m0-2of2',
    'x-2-cortex-m55-1of2',
    'x-2-cortex-m55-2of2',
  ]);
});

test.each(['profiles: cortex_m, target: {cpus: [m7, cortex-m7]}', CORES])('%s stays one leg', (keys) => {
  expect(legsIn(`name: x, ${keys}`)).toMatchObject([{ name: 'x' }]);
});

test("a core's leg must have a name of its own, and one that fits", () => {
  expect(() => legsIn(`name: x, profiles: chip, ${CORES}`, 'name: x-cortex-m0')).toThrow(
    'gives a second leg named "x-cortex-m0"',
  );
  expect(() => legsIn(`name: ${'x'.repeat(95)}, profiles: chip, ${CORES}`)).toThrow(
    'matrix[0].name expands to',
  );
});
