import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BuildEvents } from '../../../src/leg/build-systems/bazel/events.js';
import { placeInArchive } from '../../../src/leg/builders/bazel/packages.js';
import { slowestActions } from '../../../src/leg/build-systems/bazel/profile.js';
import { Bazelrc } from '../../../src/leg/build-systems/bazel/rc.js';
import { tagFilters } from '../../../src/leg/build-systems/bazel/command-line.js';
import { SEEDED } from '../../support/property.js';
import { scratch, writeFiles } from '../../support/scratch.js';

const fileOf = (content: string | Uint8Array) => path.join(scratch({ file: content }), 'file');

test('an rc file is read through imports, comments, continuations, quotes and loops', () => {
  const folder = scratch({
    '.bazelrc':
      '\uFEFFcommon -k # build:hidden -x\r\ntry-import absent\r\nimport %workspace%/more\r\ntest:a --config b \\\r\n "--x=1 #2"',
    more: 'import .bazelrc\nbuild:b --config=a -b\nquery:b -q\n# build:rbe -r',
  });
  const rc = new Bazelrc(folder);
  expect(rc.expand(['--config', 'a'])).toEqual([
    '-k',
    '--config=a',
    '--config=b',
    '--config=a',
    '-b',
    '--x=1 #2',
  ]);
  expect(['b', 'rbe', 'hidden'].map((name) => rc.defines(name))).toEqual([true, false, false]);
});

test('no rc file makes the reader throw', () => {
  const folder = scratch({ 'folder/file': '' });
  const piece = fc.constantFrom(
    'build',
    ':a',
    ' ',
    '\n',
    '\\',
    '"',
    "'",
    '#',
    '--config',
    '=a',
    'import ',
    'folder',
    '.bazelrc',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      writeFiles(folder, { '.bazelrc': pieces.join('') });
      expect(new Bazelrc(folder).expand(['-z']).at(-1)).toBe('-z');
    }),
    SEEDED,
  );
});

test.each([
  ['-gpu,fast', '', '', ''],
  ['-gpu,fast', '', 'slow', '-gpu,fast,-slow'],
  ['-gpu,-broken,fast', 'gpu', '', '-broken,gpu'],
])(
  "the project's tag filter %j, the labels %j and the excluded %j give %j",
  (own, labels, excluded, merged) => {
    const list = (text) => text.split(',').filter(Boolean);
    expect(tagFilters({ labels: list(labels), excludedLabels: list(excluded) }, list(own))).toEqual(
      list(merged),
    );
  },
);

test('an event file that is cut anywhere has not finished', async () => {
  const whole =
    '{"id":{"testSummary":{"label":"//:a"}},"testSummary":{"overallStatus":"PASSED"}}\n{"id":{"buildFinished":{}},"finished":{}}';
  expect((await BuildEvents.read(fileOf(whole))).finished).toBe(true);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(whole.length - 1),
      async (length) => !(await BuildEvents.read(fileOf(whole.slice(0, length)))).finished,
    ),
    SEEDED,
  );
});

test('a profile gives its slowest actions, and one that is missing or broken gives none', async () => {
  const line = (cat: string, seconds: number) =>
    `${JSON.stringify({ cat, name: `took ${seconds}`, dur: seconds * 1e6 })},\n`;
  const profile = gzipSync(
    line('action processing', 1) + line('build phase marker', 9) + line('action processing', 2.5),
  );
  expect(await slowestActions(fileOf(profile))).toEqual([
    { name: 'took 2.5', seconds: 2.5 },
    { name: 'took 1', seconds: 1 },
  ]);
  for (const file of [fileOf(profile.subarray(0, 12)), fileOf('text'), path.join(scratch(), 'absent')])
    expect(await slowestActions(file)).toEqual([]);
});

test.each([
  ['api/include/rt/a.h', 'include/rt/a.h'],
  ['tensorflow/c/c_api.h', 'include/tensorflow/c/c_api.h'],
  ['external/dep/b.hpp', 'include/b.hpp'],
  ['rt/librt.so.2.1', 'lib/librt.so.2.1'],
  ['docs/NOTICE', 'NOTICE'],
])('the output %s goes to %s', (name, place) => {
  expect(placeInArchive(name)).toBe(place);
});
