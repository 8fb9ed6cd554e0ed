import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import fc from 'fast-check';
import { matchInside, pathMatcher } from '../../../src/config/patterns.js';
import { runCommand } from '../../support/in-process.js';
import { SEEDED } from '../../support/property.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';

const CONFIG = `matrix:
  - {name: inside, paths: [vendor/kern/src]}
  - {name: anywhere, paths: ['*.cu']}
  - {name: through-a-star, paths: ['vendor/*/include/*.h']}
  - {name: partly-ignored, paths-ignore: [vendor, '!vendor/kern/src']}
  - {name: beside, paths: [vendor/kernel/src, vendor/*.txt, /*.md]}
  - {name: ignored, paths: ['*.cu'], paths-ignore: [vendor]}
  - {name: taken-back, paths: ['*.cu', '!vendor']}
`;

test.each(['moved', 'removed'])('a submodule that is %s counts as every path inside it', async (change) => {
  const env = cleanEnvironment();
  const kern = scratch();
  const cwd = scratch({ 'runtime-ci.yml': CONFIG, 'vendor/kernel/src/a.c': '', 'a.cu': '' });
  const settings = ['user.name=A', 'user.email=a@example.com', 'protocol.file.allow=always'];
  const git = (folder: string, line: string) =>
    execaSync('git', [...settings.flatMap((each) => ['-c', each]), ...line.split(' ')], {
      cwd: folder,
      env,
      extendEnv: false,
    });
  for (const line of ['init', 'commit --allow-empty -m one']) git(kern, line);
  for (const line of ['init', `submodule add ${kern} vendor/kern`, 'add .', 'commit -m start'])
    git(cwd, line);
  if (change === 'moved') git(`${cwd}/vendor/kern`, 'commit --allow-empty -m two');
  else git(cwd, 'rm vendor/kern');

  const { outputs } = await runCommand('plan', { base: 'HEAD' }, { cwd, host: 'terminal' });
  expect(JSON.parse(outputs.plan).legs).toEqual(['inside', 'anywhere', 'through-a-star', 'partly-ignored']);
});

test('what is said of a whole folder holds for any path in it', () => {
  const path = (...parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const pattern = fc
    .tuple(fc.constantFrom('', '', '!', '/'), path('a', 'b', '*', '**', '*.c', '{a,b/a}', 'a**', '[ab]'))
    .map((parts) => parts.join(''));
  const list = fc.array(pattern, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(list, path('a', 'b'), path('a', 'b', 'x.c'), (patterns, folder, inner) => {
      const matches = pathMatcher(patterns)(`${folder}/${inner}`);
      expect(matchInside(patterns, folder)).not.toBe(matches ? 'none' : 'all');
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
