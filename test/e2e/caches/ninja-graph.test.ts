import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import fc from 'fast-check';
import { outputsThatWaitForNothing } from '../../../src/leg/steps/ninja-graph.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

/** A command of a build, whose inputs are source files and the outputs of earlier commands. */
const commands = fc.array(
  fc.record({
    isPhony: fc.boolean(),
    outputs: fc.integer({ min: 1, max: 2 }),
    inputs: fc.array(fc.nat(12), { maxLength: 3 }),
    separator: fc.constantFrom('', '|', '||'),
  }),
  { minLength: 1, maxLength: 10 },
);

describeWith(['ninja'], "Ninja's graph", () => {
  test('names the outputs that no other command comes before', async () => {
    await fc.assert(
      fc.asyncProperty(commands, async (drawn) => {
        const waits: boolean[] = [];
        const expected: string[] = [];
        const lines = drawn.map(({ isPhony, outputs, inputs, separator }, index) => {
          const names = [`out ${index} "é".o`, `${index}.d`].slice(0, outputs);
          const earlier = inputs.filter((input) => input < index);
          waits.push(earlier.some((input) => waits[input] || !drawn[input].isPhony));
          if (!isPhony && !waits[index]) expected.push(...names);
          const spelt = inputs.map((input) => (input < index ? `out$ ${input}$ "é".o` : `${input}.c`));
          const made = names.map((name) => name.replaceAll(' ', '$ ')).join(' ');
          return `build ${made}: ${isPhony ? 'phony' : 'cc'} ${separator} ${spelt.join(' ')}\n`;
        });
        const cwd = scratch({ 'build.ninja': `rule cc\n  command = true\n${lines.join('')}` });
        const { stdout } = await execa('ninja', ['-t', 'graph'], { cwd });
        expect([...outputsThatWaitForNothing(stdout)].sort()).toEqual(expected.sort());
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});
