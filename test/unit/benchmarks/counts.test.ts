import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { benchmarkAnnotations, benchmarkSections } from '../../../src/commands/shared/benchmark-sections.js';
import { isWholeProfile, parseCallgrind } from '../../../src/leg/counting/callgrind-format.js';
import { compared, grownFunctions } from '../../../src/leg/counting/compare.js';
import { functionAt, parseSymbols } from '../../../src/leg/counting/symbols.js';
import { describeRedBenchmarks } from '../../../src/leg/counting/verdict.js';
import { acceptedIn } from '../../../src/result/accepted-growth.js';
import { unlessContradicted } from '../../../src/result/contradictions.js';
import { hideInResult } from '../../../src/result/hide-secrets.js';
import { Secrets } from '../../../src/text/secrets.js';
import { SEEDED } from '../../support/property.js';

const BASE = { commit: 'a'.repeat(40), instructions: 1000, from: 'build' };
const GREW = {
  name: 'matmul',
  cpu: 'cortex-a53',
  outcome: 'grew',
  instructions: 4000,
  maxGrowth: 0.03,
  base: BASE,
  grown: [
    { name: 'memcpy', before: 0, after: 2000 },
    { name: 'scalar', before: 0, after: 1000, file: 'src/a.c', line: 7 },
  ],
};

test("Callgrind's costs go to their objects, and those of calls are not added twice", () => {
  const costs = fc.array(
    fc.record({
      object: fc.nat(3),
      address: fc.nat(5),
      cost: fc.integer({ min: 1, max: 1e9 }),
      calls: fc.option(fc.nat(3)),
    }),
  );
  fc.assert(
    fc.property(costs, (list) => {
      const named = new Set();
      const spell = (id) => (named.has(id) ? `(${id})` : named.add(id) && `(${id}) /lib (${id}).so`);
      const expected = new Map();
      const lines = list.flatMap(({ object, address, cost, calls }) => {
        const places = expected.get(`/lib (${object}).so`) ?? new Map();
        expected.set(`/lib (${object}).so`, places.set(address, (places.get(address) ?? 0) + cost));
        const own = [`ob=${spell(object)}`, 'fn=(1) f', `0x${address} ${cost}`];
        return calls === null ? own : [...own, `cob=${spell(calls)}`, 'calls=1 0x10 ', `0x${address} 99`];
      });
      expect(parseCallgrind(lines.join('\n'))).toEqual(expected);
    }),
    SEEDED,
  );
  expect(['', 'summary: 5\n', 'summary: 5\ntotals: 5\n'].map(isWholeProfile)).toEqual([false, false, true]);
});

test('an address belongs to the function that covers it', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 16 })), fc.nat(200), (sizes, address) => {
      const hex = (value) => value.toString(16).padStart(16, '0');
      const listing = sizes.map((size, index) => `${hex(16 * index)} ${hex(size)} T f${index}`).join('\n');
      const index = Math.floor(address / 16);
      expect(functionAt(parseSymbols(listing), address)?.name).toBe(
        address % 16 < sizes[index] ? `f${index}` : undefined,
      );
    }),
    SEEDED,
  );
});

test("a compiler's copies of a function have its name, and labels and data have none", () => {
  const symbols = parseSymbols(
    [
      '00000010 00000010 t dot.constprop.0.isra.0',
      '00000014 t inner_label',
      '00000020 00000010 W void sum<4>(float const*) [clone .cold]',
      '00000030 t $x',
      '00000030 T from_assembly',
      '00000040 00000008 i memcpy@@GLIBC_2.14',
      '00000050 00000010 R table',
    ].join('\n'),
  );
  expect([0x18, 0x20, 0x3c, 0x40, 0x50].map((address) => functionAt(symbols, address)?.name)).toEqual([
    'dot',
    'void sum<4>(float const*)',
    'from_assembly',
    'memcpy',
    undefined,
  ]);
});

test.each([
  [1030, 0.03, 'within'],
  [1031, 0.03, 'grew'],
  [1000, 0, 'within'],
  [1001, 0, 'grew'],
  [10, 0.03, 'within'],
])('%d against 1,000 with a limit of %d is %s', (instructions, maxGrowth, outcome) => {
  expect(compared({ name: 'a', outcome: 'counted', instructions, maxGrowth }, BASE).outcome).toBe(outcome);
});

test('the functions that grew come most first, without those that hardly did', () => {
  const counts = (byName) =>
    new Map(Object.entries(byName).map(([name, instructions]) => [name, { instructions }]));
  const grown = grownFunctions(
    counts({ neon: 900, main: 50, copy: 100 }),
    counts({ main: 51, copy: 600, scalar: 4000 }),
  );
  expect(grown).toEqual([
    { name: 'scalar', before: 0, after: 4000 },
    { name: 'copy', before: 100, after: 600 },
  ]);
});

test('the line in a red message accepts what grew, and nothing that failed', () => {
  const failed = { name: 'conv', outcome: 'failed', maxGrowth: 0.03, cause: 'exit code 3' };
  const message = describeRedBenchmarks([GREW, { ...GREW, name: 'BM_Sum/64 rows' }, failed]);
  expect(message).toContain(
    'matmul on cortex-a53 grew by 300%, from 1,000 to 4,000 instructions, most in memcpy',
  );
  expect(acceptedIn(message.split('\n').at(-1))).toEqual(['matmul', 'bm_sum/64 rows']);
  expect(describeRedBenchmarks([{ ...GREW, outcome: 'accepted' }])).toBeUndefined();
});

test('a red message that is quoted whole accepts nothing, however it is wrapped', () => {
  const message = describeRedBenchmarks([GREW]);
  expect(acceptedIn(`Mend this:\n\n${message}`)).toEqual([]);
  expect(acceptedIn(message.replace(' or to', '\nor to').replaceAll('\n', '\r\n    '))).toEqual([]);
  expect(acceptedIn(`${message}\n\nAccept-Growth: matmul`)).toEqual(['matmul']);
});

test('a table has both counts with the red ones first, and models share an annotation', () => {
  const within = { name: 'sum', outcome: 'within', instructions: 990, maxGrowth: 0.03, base: BASE };
  const result = { leg: 'arm', benchmarks: [within, GREW, { ...GREW, cpu: 'a64fx' }] };
  expect(benchmarkSections([result], { namesLegs: true }).find(({ kind }) => kind === 'table').rows).toEqual([
    ['arm', 'matmul on cortex-a53', '1,000', '4,000', '+300%', '❌ beyond 3%'],
    ['arm', 'matmul on a64fx', '1,000', '4,000', '+300%', '❌ beyond 3%'],
    ['arm', 'sum', '1,000', '990', '-1%', '✅ within 3%'],
  ]);
  expect(benchmarkAnnotations(result)).toMatchObject([
    { file: 'src/a.c', line: 7, message: expect.stringMatching(/cortex-a53[^]*a64fx/) },
  ]);
});

test('a result cannot pass with a red benchmark, and hides the secrets in one', () => {
  const secret = 'hunter2-hunter2-hunter2';
  const benchmark = { ...GREW, cause: secret, grown: [{ name: secret, file: secret, before: 0, after: 1 }] };
  const result = {
    status: 'passed',
    message: '',
    reproduce: '',
    diagnostics: [],
    warnings: [],
    tests: [],
    benchmarks: [benchmark],
  };
  const secrets = new Secrets();
  secrets.add(secret);
  expect(unlessContradicted(result).message).toContain('the benchmark matmul on cortex-a53 is red');
  expect(JSON.stringify(hideInResult(result, secrets))).not.toContain(secret);
});
