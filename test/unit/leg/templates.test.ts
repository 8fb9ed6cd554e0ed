import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseProject } from '../../../src/config/project-file.js';
import { fillFolders, markFolders } from '../../../src/config/templates.js';
import { readSelection } from '../../../src/leg/model/selection.js';
import { previewLeg } from '../../../src/leg/run/preview.js';
import { withFolders } from '../../../src/leg/run/resolve/variables.js';
import { SEEDED } from '../../support/property.js';
import { resolve } from '../../support/resolve-leg.js';
import { scratch } from '../../support/scratch.js';

const FOLDERS = { source: '/s $& {build}', build: '/b', repository: '/r' };

test('a template names a folder in variables, arguments, flags and commands', async () => {
  const config = `
    defaults:
      source: lib
      env: {DATA: {template: '{source}/data:{ Repository }'}, template: '{build}'}
      cmake: {args: ['-DA={build}', {template: '-DB={build}/\${X}'}]}
      pytest: {args: {template: '-q --basetemp={build}/tmp'}}
      tests: {wrapper: {template: '{build}/run -v'}}
      toolchain: {cc: {template: '{build}/cc -w'}, cflags: {template: '-I{source}/include -I{build}'}}`;
  const cwd = scratch({ 'lib/CMakeLists.txt': '', 'runtime-ci.yml': config });
  const { env, settings, compilers } = withFolders(await resolve({}, { cwd }), '/my job');
  expect(env).toEqual({
    DATA: `${cwd}/lib/data:${cwd}`,
    template: '{build}',
    CC: "'/my job/build/cc' -w",
    CFLAGS: `-I${cwd}/lib/include '-I/my job/build'`,
  });
  expect(compilers.cc).toBe(env.CC);
  expect(settings).toMatchObject({
    cmake: { args: ['-DA={build}', '-DB=/my job/build/${X}'] },
    pytest: { args: ['-q', '--basetemp=/my job/build/tmp'] },
    tests: { wrapper: "'/my job/build/run' -v" },
  });
});

test('a dry run shows the paths', async () => {
  const config = "defaults: {env: {A: {template: '{build}'}}, cmake: {args: {template: '-DA={build}'}}}";
  const leg = await resolve({}, { config });
  const { env, steps } = await previewLeg(leg, readSelection(leg.settings), { env: {} });
  expect(env.A).toBe('/tmp/runtime-ci-job/build');
  expect(steps[0].command).toContain('-DA=/tmp/runtime-ci-job/build');
});

test.each([
  ['{biuld}/x', '{biuld} is no folder'],
  ['${source}/x', 'Write {source}, with one pair of braces and no dollar sign'],
  ['${{ build }}', 'Write {build}'],
  ['$RUNTIME_CI_BUILD_DIR/x', 'It names no folder'],
  ['{source}/bin:$A', 'hand it over from steps.before'],
])('the template %s is refused', (template, message) => {
  expect(() => parseProject(JSON.stringify({ defaults: { env: { A: { template } } } }), 'ci.yml')).toThrow(
    message,
  );
});

test('plain text is never expanded', () => {
  const piece = fc.constantFrom('{source}', '${build}', '$X', '${{ repository }}', '{x}', 'template: ', '/');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      const text = pieces.join('');
      const defaults = { env: { A: text }, cmake: { args: [text] } };
      expect(fillFolders(parseProject(JSON.stringify({ defaults }), 'ci.yml').defaults, FOLDERS)).toEqual(
        defaults,
      );
    }),
    SEEDED,
  );
});

test('each name becomes its path, whatever that holds, and the rest stays', () => {
  const piece = fc.constantFrom(
    '{source}',
    '{build}',
    '{repository}',
    '${X}',
    '$X ',
    'source',
    '{1}',
    '{}',
    '/',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const expected = pieces.map((each) => FOLDERS[each.slice(1, -1)] ?? each).join('');
      expect(fillFolders(markFolders(`{build}${pieces.join('')}`), FOLDERS)).toBe(`/b${expected}`);
    }),
    SEEDED,
  );
});
