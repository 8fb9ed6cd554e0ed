import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { discoveriesInMakefile, discoveriesInNinja } from '../../../src/leg/build-systems/cmake/discovery.js';
import { intermediatesOfTargets } from '../../../src/leg/build-systems/intermediates.js';
import { remapPaths } from '../../../src/leg/relocation/remap.js';
import { parseManifest } from '../../../src/leg/transfer/manifest.js';
import { SEEDED } from '../../support/property.js';
import { ROOT } from '../../support/scratch.js';

test('the manifest of version 1 opens whole', () => {
  const text = readFileSync(`${ROOT}/test/fixtures/saved-build-v1.json`, 'utf8');
  expect(parseManifest(text, 'build.tar.gz')).toEqual(JSON.parse(text));
});

test('of the commands after a link, only the discovery is taken, whatever its arguments hold', () => {
  const argument = fc
    .array(fc.constantFrom('a', ' ', ' && ', '$', ':', "'", '"', '\\', 'cd '))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(argument, (text) => {
      const discovery = `cmake -D "TEST_EXECUTABLE=/b/${text.replace(/[\\"$]/g, '\\$&')}" -P /m/GoogleTestAddTests.cmake`;
      const line = `cd /a && strip app && cd /b && ${discovery} && touch done`.replaceAll('$', '$$$$');
      const found = [
        discoveriesInNinja(`build app: LINK\n  POST_BUILD = ${line}\n`),
        discoveriesInMakefile(`app:\n\t${line}\n`),
      ];
      expect(found).toEqual([[`cd /b && ${discovery}`], [`cd /b && ${discovery}`]]);
    }),
    SEEDED,
  );
});

test.each([
  ['-DDATA=/w/app/data', '-DDATA=/copy/data'],
  ['-I/w/app -L/w/app/lib', '-I/copy -L/copy/lib'],
  ['/usr/bin:/w/app/bin', '/usr/bin:/copy/bin'],
  ['/w/app-data /w/app2 /other/w/app', '/w/app-data /w/app2 /other/w/app'],
])("the checkout's path in %s leads into the copy", (text, expected) => {
  expect(remapPaths({ args: [text], jobs: 2 }, '/w/app', '/copy')).toEqual({ args: [expected], jobs: 2 });
});

test("an object is left out only if it is a target's, and no test names it", () => {
  const isLeftOut = intermediatesOfTargets('add_test(symbols nm "/b/CMakeFiles/app.dir/named.c.o")');
  const files = [
    'CMakeFiles/app.dir/main.c.o',
    'app.p/main.c.o',
    'CMakeFiles/app.dir/named.c.o',
    'CMakeFiles/app.dir/main.c.gcno',
    'fixtures/input.o',
    'libapp.a',
  ];
  expect(files.filter((file) => isLeftOut(`/b/${file}`))).toEqual(files.slice(0, 2));
});
