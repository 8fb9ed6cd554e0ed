import { afterEach, expect, jest, test } from '@jest/globals';
import { isBundleCurrent, sourceDigest } from '../../../scripts/source-digest.js';
import { scratch, writeFiles } from '../../support/scratch.js';

test.each([
  ['an edited source', { 'src/a/a.ts': 'edited' }, false],
  ['a new source', { 'src/b.ts': '' }, false],
  ['an edited C file', { 'native/a/shim.c': 'edited' }, false],
  ['another dependency', { 'package-lock.json': '[]' }, false],
  ['a test or a page', { 'test/a.ts': '', 'native/test/a.c': '', 'src/README.md': '' }, true],
])('whether the bundle is current after %s', (_, files, isCurrent) => {
  const root = scratch({ 'package-lock.json': '{}', 'src/a/a.ts': '', 'native/a/shim.c': '' });
  writeFiles(root, { 'dist/SOURCE-DIGEST': `${sourceDigest(root)}\n`, ...files });
  expect(isBundleCurrent(root)).toBe(isCurrent);
});

test('a renamed source changes the digest', () => {
  const digestWith = (name: string) =>
    sourceDigest(scratch({ 'package-lock.json': '{}', 'native/a.c': '', [name]: 'same' }));
  expect(digestWith('src/a.ts')).not.toBe(digestWith('src/b.ts'));
});

afterEach(() => void jest.restoreAllMocks());

test.each([
  ['e2e', 'stale', 'dist/ was not built from these sources. Run: npm run bundle'],
  ['e2e', 'current', undefined],
  ['unit', 'stale', undefined],
])('the guard of a test in %s, with a %s bundle', async (tier, bundle, refusal) => {
  jest.replaceProperty(process, 'env', { ...process.env, RUNTIME_CI_TEST_BUNDLE: bundle });
  const { testPath } = expect.getState();
  expect.setState({ testPath: `/project/test/${tier}/a.test.ts` });
  const error = await jest
    .isolateModulesAsync(async () => void (await import('../../support/refuse-stale-bundle.js')))
    .catch(({ message }) => message);
  expect.setState({ testPath });
  expect(error).toBe(refusal);
});
