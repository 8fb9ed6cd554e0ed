import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { resolve } from '../../support/resolve-leg.js';
import { scratch } from '../../support/scratch.js';

function resolveWith(earlier: string, later: string, profiles = 'later') {
  const cwd = scratch({
    'CMakeLists.txt': '',
    'ci/Dockerfile': '',
    'runtime-ci.yml': `defaults: {container: {${earlier}}}\nprofiles: {later: {container: {${later}}}}`,
  });
  symlinkSync(scratch({ Dockerfile: '' }), path.join(cwd, 'elsewhere'));
  return resolve({ profiles }, { cwd });
}

test.each([
  ['image: base', 'dockerfile: ./ci/Dockerfile', 'ci/Dockerfile'],
  ['dockerfile: ci/Dockerfile', 'image: base', 'base'],
  ['dockerfile: ci/Dockerfile', 'context: .', 'ci/Dockerfile'],
  ['dockerfile: absent', 'enabled: false', undefined],
])('after %s, a layer with %s gives the image %s', async (earlier, later, image) => {
  const leg = await resolveWith(earlier, later);
  expect([leg.image, leg.warnings]).toEqual([image, []]);
});

test.each([
  ['image: base, dockerfile: ci/Dockerfile', 'container has both image and dockerfile'],
  ['dockerfile: ci', 'container.dockerfile is not a file'],
  ['dockerfile: elsewhere/Dockerfile', 'container.dockerfile must be inside the repository'],
  ['dockerfile: ci/Dockerfile, context: absent', 'container.context is not a folder'],
  ['dockerfile: ci/Dockerfile, context: ..', 'container.context must be inside the repository'],
])('%s is refused', async (keys, message) => {
  await expect(resolveWith('', keys)).rejects.toThrow(message);
});
