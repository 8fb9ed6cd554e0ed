import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mesonDefaultOptions } from '../../../src/text/meson-project.js';
import { SEEDED } from '../../support/property.js';

const read = (text: string) => Object.fromEntries(mesonDefaultOptions(text));

test.each([
  ["project('a', 'c', default_options: 'buildtype=plain', license: 'b=c')", { buildtype: 'plain' }],
  [
    "project('a', default_options: {'b_ndebug': true, 'optimization': '2'})",
    { b_ndebug: 'true', optimization: '2' },
  ],
  [
    "\uFEFF# it's (\r\nproject('a', default_options : [\r\n# 'buildtype=release',\r\n'c_std=c11'])",
    { c_std: 'c11' },
  ],
  [
    "project('a)', version: run_command('v').stdout(), default_options: ['c_args=-DA=1'])",
    { c_args: '-DA=1' },
  ],
  ["project('a')\nsubproject('b', default_options: ['buildtype=release'])", {}],
])('the default options of %j', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test('a list and a dictionary give back the options that they were written from', () => {
  const options = fc.dictionary(
    fc.stringMatching(/^[a-z][a-z_]*$/),
    fc.stringMatching(/^[\w#:,=()[\]{}-]*$/),
  );
  fc.assert(
    fc.property(options, (written) => {
      const entries = Object.entries(written);
      const list = entries.map(([name, value]) => `'${name}=${value}'`).join(', # a, b)\n');
      const dictionary = entries.map(([name, value]) => `'${name}': '${value}'`).join(',\n');
      expect(read(`project('p', default_options: [${list}], license: 'x=y')`)).toEqual(written);
      expect(read(`project('p', default_options: {${dictionary}})`)).toEqual(written);
    }),
    SEEDED,
  );
});
