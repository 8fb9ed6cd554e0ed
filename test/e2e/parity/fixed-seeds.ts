import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { SystemName } from '../../../scripts/bench/parity/plain-tools.js';
import { describeWith } from '../../support/tools.js';
import { draw } from './draw.js';
import { runSeed } from './run-seed.js';

export const FIXED_SEEDS: number[] = JSON.parse(
  readFileSync(new URL('./seeds.json', import.meta.url), 'utf8'),
);

const FOR_EVERY_MODE = ['cc', 'git', 'ccache', 'aarch64-linux-gnu-gcc', 'qemu-aarch64', 'qemu-x86_64'];

/** A test for each fixed seed of one build system, which needs `programs`. */
export function testFixedSeeds(system: SystemName, programs: string[]) {
  describeWith([...programs, ...FOR_EVERY_MODE], `a leg agrees with plain ${system}`, () => {
    const draws = FIXED_SEEDS.map(draw).filter((drawn) => drawn.system === system);
    test.each(draws)('seed $seed, $mode', async (drawn) => {
      expect(await runSeed(drawn)).toBeUndefined();
    });
  });
}
