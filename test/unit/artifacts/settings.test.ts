import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeDestination, parseDestination } from '../../../src/storage/destination.js';
import { bucketUrl } from '../../../src/storage/s3.js';
import { dryRun } from '../../support/dry-run.js';
import { SEEDED } from '../../support/property.js';

const project = (settings = '{}') => ({ 'CMakeLists.txt': '', 'runtime-ci.yml': `defaults: ${settings}` });
const inFolder = (folder: string) => `/project/${folder}`;

test.each([
  ['S3://bucket', 's3://bucket/'],
  ['gs://my.bucket//a b/c/', 'gs://my.bucket/a b/c/'],
  ['dist/s3', '/project/dist/s3'],
])('%s is %s', (text, place) => {
  expect(describeDestination(parseDestination(text, inFolder))).toBe(place);
});

test('a bucket is the same place however its slashes are doubled', () => {
  const parts = fc.array(fc.tuple(fc.stringMatching(/^[a-z +%?#]{1,4}$/), fc.constantFrom('/', '//')));
  fc.assert(
    fc.property(parts, (pairs) => {
      const prefix = pairs.map(([part]) => `${part}/`).join('');
      expect(parseDestination(`gs://b/${pairs.flat().join('')}`, inFolder)).toEqual({
        kind: 'gs',
        bucket: 'b',
        prefix,
      });
    }),
    SEEDED,
  );
});

test.each([
  ['releases', undefined, 'https://releases.s3.eu-west-1.amazonaws.com/'],
  ['with.dots', undefined, 'https://s3.eu-west-1.amazonaws.com/with.dots/'],
  ['releases', 'http://store.test:9000/s3', 'http://store.test:9000/s3/releases/'],
])('the bucket %s at %s has the URL %s', (bucket, endpoint, url) => {
  expect(bucketUrl(bucket, 'eu-west-1', endpoint).href).toBe(url);
});

test('a dry run shows the packaging steps and the place', async () => {
  const files = { ...project('{stage-to: out}'), 'pyproject.toml': '' };
  const { text, cwd } = await dryRun(files, { package: 'Library, wheel', profiles: 'py311' });
  expect(text).toMatch(/cmake --install[^]*python3.11 -m pip wheel/);
  expect(text).toContain(`Staged to: ${cwd}/out`);
});

const library = { package: 'library' };
test.each([
  ['{}', { package: 'weel' }, /Did you mean "wheel"/],
  ['{}', { package: 'wheel' }, /needs a pyproject.toml or setup.py/],
  ['{}', { package: 'wheel', profiles: 'elinux_armhf' }, /needs a runner of that architecture/],
  ['{}', { 'stage-to': 'out' }, /nothing to upload/],
  ...['s3:/bucket', 's3:bucket', 'gcs://bucket', 'https://host/x', 'gs://', 's3://b/../x'].map((place) => [
    '{}',
    { ...library, 'stage-to': place },
    /Give a folder, gs:/,
  ]),
  ['{tests: {shard: 1/2}}', { ...library, 'stage-to': 'out' }, /A shard runs only some/],
  ['{script: {build: make}}', library, /needs script.install/],
  ['{library: {check: absent.c}}', library, /library.check names absent.c/],
  ['{library: {licenses: ABSENT}}', library, /library.licenses names/],
  ['{library: {suffix: /../x}}', library, /goes into a file name/],
])('%s with %j is refused', async (settings, inputs, message) => {
  expect((await dryRun(project(settings), inputs)).error).toMatch(message);
});
