import { describe, expect, test } from '@jest/globals';
import { changeIn } from '../../../src/commands/leg/event-base.js';
import { describeMachine } from '../../../src/os/machine.js';
import { resolveLeg } from '../../../src/leg/run/resolve/resolve.js';
import { scratch } from '../../support/scratch.js';

const HOST = describeMachine('x86_64', 'model name\t: Some CPU\nflags\t\t: fpu avx2\n', 8);
const TWO = 'defaults:\n  benchmarks: [{ name: a, run: ./a }, { name: b, run: ./b, max-growth: 10% }]\n';

function resolve(config: string, request = {}) {
  const overrides = { cmakeArgs: [], bazelArgs: [], capabilities: [], packages: [], cpus: [] };
  const cwd = scratch({ 'CMakeLists.txt': '', 'setup.py': '', 'runtime-ci.yml': config });
  const usual = { path: '.', profiles: [], tfci: [], overrides, trust: {}, reproduce: () => '' };
  return resolveLeg({ ...usual, ...request }, { cwd, env: { HOME: '/home/ci' } }, HOST);
}

const withBenchmark = (fields: string) => resolve(`defaults:\n  benchmarks:\n    - { ${fields} }\n`);

describe('the setting', () => {
  test.each([
    ['3%', 0.03],
    ['0.5 %', 0.005],
    ['"2,5%"', 0.025],
    ['+200%', 2],
    ['0', 0],
  ])('max-growth: %s', async (text, maxGrowth) => {
    const { benchmarks } = await withBenchmark(`name: 4096, run: x, max-growth: ${text}`);
    expect(benchmarks.list).toEqual([{ name: '4096', run: 'x', maxGrowth }]);
  });

  test.each([
    ['name: a, run: x, max-growth: 3', 'percentage with its sign'],
    ['name: a, run: x, max-growth: 0.03', 'percentage with its sign'],
    ['name: a, run: x, max-growth: -3%', 'percentage with its sign'],
    ['name: a, run: x, max-growth: "1,000%"', 'percentage with its sign'],
    ['name: a, run: x, max_growth: 3%', 'max-growth'],
    ['name: "a, b", run: x', 'letters, digits'],
    ['name: a - b, run: x', 'letters, digits'],
    ['name: a, run: " "', 'Give the command'],
    ['name: a', /run.*missing/],
    ['run: x', /name.*missing/],
    ['name: a, run: x }\n    - { name: A, run: y', 'repeats "A"'],
  ])('%s is refused', async (fields, message) => {
    await expect(withBenchmark(fields)).rejects.toThrow(message);
  });

  test('a later layer replaces a benchmark of the same name', async () => {
    const matrix = 'matrix:\n  - { name: x, benchmarks: [{ name: B, run: ./other }] }';
    expect((await resolve(TWO + matrix, { leg: 'x' })).benchmarks.list).toEqual([
      { name: 'a', run: './a', maxGrowth: 0.03 },
      { name: 'B', run: './other', maxGrowth: 0.03 },
    ]);
  });
});

describe('which legs count', () => {
  test.each([
    ['profiles: build_only', 'only compiles'],
    ['toolchain: { sanitizers: address }', 'sanitizer'],
    ['toolchain: { coverage: true }', 'coverage'],
    ['profiles: linux_x86_cuda', 'GPU'],
    ['board: { ssh: pi@board }', 'board'],
    ['driver: wheel', 'wheel'],
    ['tests: { shard: 2/3 }', 'first shard'],
  ])('a leg with %s says why it does not, and is not warned of defaults', async (keys, reason) => {
    const leg = await resolve(`${TWO}matrix:\n  - { name: x, ${keys} }`, { leg: 'x' });
    expect(leg).toMatchObject({ whyUncounted: expect.stringContaining(reason), warnings: [] });
    expect(leg.benchmarks).toBeUndefined();
  });

  test('a leg that cannot count its own benchmarks is warned', async () => {
    const config = 'matrix:\n  - { name: x, profiles: build_only, benchmarks: [{ name: a, run: x }] }';
    expect((await resolve(config, { leg: 'x' })).warnings).toEqual([
      'benchmarks is not used, as the leg only compiles.',
    ]);
  });

  test('of two halves, the one that builds counts', async () => {
    expect((await resolve(TWO, { saveBuild: 'b.tar' })).benchmarks.list).toHaveLength(2);
    expect((await resolve(TWO, { useBuild: 'b.tar' })).whyUncounted).toContain('saves the build');
  });

  test('a search counts the benchmarks that it names and runs no test, or counts none', async () => {
    expect(await resolve(TWO, { benchmarks: ['b'] })).toMatchObject({
      runsTests: false,
      benchmarks: { list: [{ name: 'b' }] },
    });
    expect((await resolve(TWO, { benchmarks: 'none' })).benchmarks).toBeUndefined();
    await expect(resolve(TWO, { benchmarks: ['c'] })).rejects.toThrow('no benchmark "c"');
  });

  test('a script that only tests is refused, since it could not build the base', async () => {
    await expect(resolve(`${TWO}  script: { test: make check }`)).rejects.toThrow('needs script.build');
  });

  test("the pull request's description and the history both accept growth", async () => {
    const history = JSON.stringify({ version: 1, legs: [{ name: 'host', accepted: ['b'] }] });
    const leg = await resolve(TWO, { history, pullRequest: { description: 'Why.\r\nAccept-Growth: A\r\n' } });
    expect(leg.benchmarks.accepted).toEqual(['a', 'b']);
  });
});

describe("the event's base", () => {
  const repository = { default_branch: 'main' };
  const pull = { pull_request: { base: { sha: 'old' }, head: { sha: 'new' }, body: 'Text' } };

  test.each([
    ['pull_request', pull, 'old'],
    ['merge_group', { merge_group: { base_sha: 'old' } }, 'old'],
    ['push', { repository, ref: 'refs/heads/main', before: 'old' }, 'old'],
    ['push', { repository, ref: 'refs/heads/topic', before: 'old' }, 'origin/main'],
    ['push', { repository, ref: 'refs/heads/main', before: '0'.repeat(40) }, undefined],
    ['push', { repository, ref: 'refs/heads/main', before: 'old', forced: true }, undefined],
    ['push', { repository, ref: 'refs/tags/v1', before: 'old' }, undefined],
    ['schedule', { repository }, undefined],
  ])('%s %j', (name, payload, base) => {
    expect(changeIn({ name, payload }, undefined).base).toBe(base);
  });

  test('a base that is given stands, and the description is still read', () => {
    expect(changeIn({ name: 'pull_request', payload: pull }, 'given')).toEqual({
      base: 'given',
      pullRequest: { description: 'Text' },
    });
  });
});
