import { expect, test } from '@jest/globals';
import { parseToken } from '../../../src/commands/shared/github-options.js';
import { parseRepository } from '../../../src/github/repository.js';

test.each([
  'acme/runtime.c',
  'github.com/acme/runtime.c',
  'https://github.com/acme/runtime.c/',
  'https://user:secret@github.example:8443/acme/runtime.c.git',
  'git@github.com:acme/runtime.c.git',
  'ssh://git@github.com:22/acme/runtime.c.git',
])('%s names acme/runtime.c', (text) => {
  expect(parseRepository(text)).toEqual({ owner: 'acme', repo: 'runtime.c' });
});

test.each([
  'runtime',
  'acme/',
  'acme/..',
  'a/b/c',
  '/srv/git/runtime',
  '../runtime',
  'acme/run time',
  'a/b?c',
])('%s is no repository', (text) => {
  expect(() => parseRepository(text)).toThrow('owner/name');
});

test('a token that would break out of its header is refused', () => {
  expect(() => parseToken('ghp_one\nX-Other: two')).toThrow('one word');
});
