import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nameBranch } from '../../../src/publish/picks/transplant.js';
import { checkCombination, options } from '../../../src/commands/create-pr/options.js';
import { findOrigin, forkUrl } from '../../../src/publish/origin.js';
import { SEEDED } from '../../support/property.js';

const repository = { owner: 'acme', repo: 'runtime' };

test.each([
  ['python-versions', '["3.12", \'3.9\']', ['3.9', '3.12']],
  ['python-versions', 'py310 3_11;Python3.10\r\n', ['3.10', '3.11']],
  ['python-versions', '- 3.10\n- 3.11', ['3.10', '3.11']],
  ['python-versions', '3.14t 3.14 py313_FT 3.14-ft', ['3.13-ft', '3.14', '3.14-ft']],
  ['lock-pattern', 'requirements.txt', 'requirements.txt'],
  ['upgrade', 'ALL', 'all'],
  ['upgrade', 'None', []],
  ['upgrade', 'ML_dtypes zope.interface', ['ml-dtypes', 'zope-interface']],
  ['cherry-pick', '#12, ABC1234', [{ pull: 12 }, { commit: 'abc1234' }]],
  ['cherry-pick', 'https://github.com/acme/runtime/pull/12#issuecomment-1', [{ pull: 12, repository }]],
  [
    'cherry-pick',
    'https://github.com/acme/runtime/pull/12/commits/abc1234',
    [{ commit: 'abc1234', repository }],
  ],
  ['target-branches', 'r2.9,\r\nrefs/heads/release/2.10', ['r2.9', 'release/2.10']],
  ['committer', 'A B<a@example.com>', { name: 'A B', email: 'a@example.com' }],
  ['team-reviewers', '@acme/kernels, docs', ['kernels', 'docs']],
])('%s: %j', (name, text, value) => {
  expect(options[name].parse(text)).toEqual(value);
});

test.each([
  ['python-versions', '3.12.4', 'as major.minor'],
  ['upgrade', 'numpy==2', 'Version limits belong'],
  ['upgrade', 'all, numpy', 'Use none, all'],
  ['lock-pattern', '{version}/lock.txt', 'needs {version}'],
  ['lock-pattern', 'lock-{minor}-{os}.txt', 'nothing else in braces'],
  ['cherry-pick', '--all', 'neither a commit id'],
  ['cherry-pick', '1.234E+20', 'YAML may have read'],
  ['target-branches', 'r2.8 r2.9', 'separate several with commas'],
  ['author', 'a@example.com', 'Name <email>'],
  ['draft', 'yes', 'always-true'],
])('%s refuses %j', (name, text, fix) => {
  expect(() => options[name].parse(text)).toThrow(fix);
});

test.each([
  [{ 'cherry-pick': '#1' }, 'needs `target-branches`'],
  [{ 'cherry-pick': '#1', 'target-branches': 'a', base: 'a' }, 'cannot be combined with `base`'],
  [{ 'cherry-pick': '#1', 'target-branches': 'a, b', branch: 'c' }, 'cannot share one `branch`'],
  [{ revert: '#1', 'cherry-pick': '#2', 'target-branches': 'a' }, 'cannot be combined with `cherry-pick`'],
  [{ 'backport-label': 'backport', branch: 'a' }, 'cannot be combined with `branch`'],
  [{ check: 'true' }, '`check` needs `requirements`'],
  [{ requirements: 'r.in', check: 'true', 'in-place': 'true' }, 'cannot be combined with `in-place`'],
])('%j is a contradiction', (given, message) => {
  const values = Object.entries(options).map(([name, option]) => [
    name,
    option.parse(given[name] ?? option.default ?? ''),
  ]);
  expect(() => checkCombination(Object.fromEntries(values))).toThrow(message);
});

test('a branch name is accepted exactly when git accepts it', () => {
  const names = fc
    .array(fc.constantFrom(...'aaaaaaü/.-@{ ~*\\', '.lock'), { minLength: 2, maxLength: 5 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(names, (name) => {
      const valid =
        !name.startsWith('-') && spawnSync('git', ['check-ref-format', `refs/heads/${name}`]).status === 0;
      const parse = expect(() => options.branch.parse(name));
      (valid ? parse.not : parse).toThrow();
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('long lists of picks that start alike get different branches', () => {
  const name = (ids: string) =>
    nameBranch(
      'r2.9',
      [...ids].map((digit) => ({ id: digit.repeat(40) })),
    );
  expect(name('1234')).toMatch(/^r2\.9-1111111-etc-\w{7}$/);
  expect(name('1234')).not.toBe(name('1235'));
});

test.each([
  ['https://user:secret@github.com/acme/runtime.git', 'https://github.com/machine/copy.git', undefined],
  ['git@github.com:acme/runtime.git', 'git@github.com:machine/copy.git', undefined],
  ['ssh://git@github.com:22/acme/runtime', 'ssh://git@github.com:22/machine/copy', undefined],
  [
    'https://git.example:8443/acme/runtime/',
    'https://git.example:8443/machine/copy',
    'https://git.example:8443/api/v3',
  ],
])('the remote %s gives the repository, its fork and its API', (value, fork, api) => {
  const origin = findOrigin({ settings: [{ key: 'remote.origin.url', value }] }, {}, { inWorkflow: true });
  expect(origin.repository).toEqual(repository);
  expect(forkUrl(origin, { owner: 'machine', repo: 'copy' })).toBe(fork);
  expect(origin.apiEnv.GITHUB_API_URL).toBe(api);
});

test("a shell's token is not sent to a server that it wasn't meant for", () => {
  const checkout = { settings: [{ key: 'remote.origin.url', value: 'https://git.example/acme/runtime' }] };
  expect(() => findOrigin(checkout, {}, { inWorkflow: false })).toThrow(
    'set GITHUB_API_URL=https://git.example/api/v3',
  );
  const env = { GITHUB_API_URL: 'https://git.example/api/v3' };
  expect(findOrigin(checkout, env, { inWorkflow: false }).apiEnv).toBe(env);
});
