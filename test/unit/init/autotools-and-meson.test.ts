import { expect, test } from '@jest/globals';
import { guessBuildSystem } from '../../../src/scaffold/project/survey.js';
import { ProjectFiles } from '../../../src/scaffold/project/project-files.js';
import { scratch } from '../../support/scratch.js';

const guess = (files) => guessBuildSystem(new ProjectFiles(scratch(files)));

test.each([
  ['tests in a folder', { 'tests/Makefile.am': 'TESTS += a\r\n' }, true, 'automake'],
  ['serial tests', { 'Makefile.am': 'AUTOMAKE_OPTIONS = serial-tests\nTESTS = a\n' }, true, undefined],
  ['a rule of its own', { 'Makefile.am': 'check-local:\n\t./a\n' }, true, undefined],
  ['no tests', { 'Makefile.am': '# TESTS = a\n' }, false, undefined],
])('an automake project with %s', async (_, files, hasTests, harness) => {
  const found = await guess({ 'configure.ac': '', 'Makefile.am': '', ...files });
  expect([found.hasTests, found.settings.script.harness]).toEqual([hasTests, harness]);
});

test.each([
  ['', false],
  ['*.o\r\n/configure\r\n', true],
])('with a configure script and the .gitignore %j, autoreconf is needed: %s', async (ignored, needed) => {
  const { settings } = await guess({
    'configure.ac': '',
    'Makefile.am': '',
    configure: '',
    '.gitignore': ignored,
  });
  expect(settings.script.build.includes('autoreconf --install')).toBe(needed);
});

test('an automake project that needs a library is not cross-compiled', async () => {
  const files = { 'configure.ac': 'PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.50])', 'Makefile.am': '' };
  expect(await guess(files)).toMatchObject({ crossCompiles: false, libraries: ['glib-2.0'] });
});

test('a plain Meson project needs no setting', async () => {
  const found = await guess({ 'meson.build': "dependency('threads')\ntest('a', a)" });
  expect([found.settings, found.hasTests, found.crossCompiles]).toEqual([{}, true, true]);
});

test("turns on the options that hide a Meson project's tests, and names the libraries that it requires", async () => {
  const found = await guess({
    'meson.build': `dependency('zlib', version: '>=1.2')\ndependency('png', required : false)
      dependency('fmt')\ndeclare_dependency('x')\ndependency('ssl', required: true)`,
    'subprojects/fmt.wrap': '',
    'meson_options.txt': `option('build-tests', type : 'boolean',\r\n description: 'Tests (slow)', value : false)
      option('unit_tests', type: 'feature')
      option('tests', type: 'boolean', value: true)
      option('installed_tests', type: 'boolean', value: false)`,
  });
  expect(found.settings).toEqual({ meson: { args: ['-Dbuild-tests=true', '-Dunit_tests=enabled'] } });
  expect(found).toMatchObject({ crossCompiles: false, libraries: ['zlib', 'ssl'] });
});
