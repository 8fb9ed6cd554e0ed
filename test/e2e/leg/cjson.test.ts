import { cpSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { AARCH64, runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith, TOOLS } from '../../support/tools.js';

const SOURCE = `${TOOLS}/cjson/source`;

describeWith([...AARCH64, SOURCE], "Debian's cjson, unmodified", () => {
  test.each([
    ['', { arch: 'x86_64', execution: 'native' }],
    ['elinux_aarch64', { arch: 'aarch64', execution: 'emulated' }],
  ])('passes its 19 tests with the profiles "%s"', async (profiles, hardware) => {
    const cwd = scratch();
    cpSync(SOURCE, cwd, { recursive: true, verbatimSymlinks: true });
    const { result } = await runLeg(cwd, { profiles });
    expect(result).toMatchObject({
      status: 'passed',
      counts: { passed: 19, failed: 0, skipped: 0 },
      hardware,
    });
  });
});
