// The search for the commit that made a benchmark grow.
import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/tools.js';
import { filler, historyOf, scripted, searchIn } from './histories.js';

const rounds = (count: number) => ({
  'bench.c': `int main(void) { for (volatile int at = 0; at < ${count}; at++); }\n`,
});

const PROJECT = {
  ...scripted({
    matrix: [{ name: 'x', benchmarks: [{ name: 'loop', run: '"$RUNTIME_CI_BUILD_DIR/bench"' }] }],
  }),
  'build.sh': '$CC -g -static bench.c -o "$RUNTIME_CI_BUILD_DIR/bench"',
  ...rounds(100_000),
};

describeWith(['cc', 'valgrind'], 'a search for a benchmark', () => {
  test('finds the commit at which small growths pass the limit, and runs no test', async () => {
    const { cwd, ids } = historyOf([
      { ...PROJECT, 'check.sh': 'exit 1' },
      rounds(102_000),
      rounds(104_000),
      ...filler(1),
    ]);
    const { finding } = await searchIn(cwd, { leg: 'x', good: ids[0], tests: '^(benchmark:loop)$' });
    expect(finding).toMatchObject({ status: 'found', suspects: [ids[2]], symptoms: ['benchmark:loop'] });
  });
});
