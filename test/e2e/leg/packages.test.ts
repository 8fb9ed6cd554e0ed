import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { stringify } from 'yaml';
import { runLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

describeWith(['dpkg-query', 'awk'], 'toolchain.packages', () => {
  test.each([
    ['a package', 'bash', 'passed'],
    ['a virtual package', 'awk', 'passed'],
    ['the installed version', 'bash=VERSION', 'passed'],
    ['another version', 'bash=1:0.1~rc1', 'error'],
    ["a part of a virtual package's name", 'aw', 'error'],
  ])('with %s, %s, is %s', async (_, wanted, status) => {
    const version = execaSync('dpkg-query', ['--show', '--showformat=${Version}', 'bash']).stdout;
    const defaults = {
      script: { test: 'true' },
      toolchain: { packages: wanted.replace('VERSION', version) },
    };
    const { result } = await runLeg(scratch({ 'runtime-ci.yml': stringify({ defaults }) }));
    expect(result.status).toBe(status);
    expect(result.message.startsWith(`Missing tools: ${wanted}.`)).toBe(status === 'error');
  });
});
