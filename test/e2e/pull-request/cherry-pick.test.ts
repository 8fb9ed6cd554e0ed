import { randomBytes } from 'node:crypto';
import { beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { enforcePushRules, mergePull } from '../../support/github/pull-rules.js';
import { cleanEnvironment } from '../../support/scratch.js';
import { BOT, Project } from './project.js';

const lines = (changes = {}) =>
  Array.from({ length: 12 }, (_, n) => `${changes[n] ?? `line ${n}`}\n`).join('');
const project = Project.forEachTest({ 'a.txt': lines(), 'b.txt': 'b\n' });
const MAY = new Date('2024-05-01T12:00:00Z');

beforeEach(() => {
  project.repository.commits([
    { branch: 'r2.9', message: 'Release 2.9', files: { 'a.txt': lines({ 11: '2.9' }) } },
    { branch: 'r2.8', message: 'Release 2.8', files: { 'a.txt': lines({ 0: '2.8' }) } },
  ]);
});

const fix = (message = 'Fix the kernel') =>
  project.repository.commit({
    message,
    author: 'reviewer-1',
    date: MAY,
    files: { 'a.txt': lines({ 0: 'fixed' }) },
  });
const pick = (what: string, targets: string, inputs = {}) =>
  project.run({}, { 'cherry-pick': what, 'target-branches': targets, ...inputs });
const statuses = ({ results }) => results.map(({ status }) => status);

test('a short id is picked from a depth-1 checkout, with little fetched, and a rerun writes nothing', async () => {
  const filler = (count: number) =>
    project.repository.commits(
      Array.from({ length: count }, () => ({
        message: 'Filler',
        files: { 'big.bin': randomBytes(20_000).toString('hex') },
      })),
    );
  filler(50);
  const sha = fix('Fix "the" kernel\n\nIt overflowed.');
  filler(50);
  const id = sha.slice(0, 7);
  const branch = `r2.9-${sha.slice(0, 7)}`;
  const workspace = await project.checkout({ 'dirty.txt': '' });
  const before = workspace.state();

  const run = await workspace.run({
    'cherry-pick': id.toUpperCase(),
    'target-branches': 'r2.9',
    labels: 'backport',
  });
  expect(run.outputs).toMatchObject({ 'pull-request-operation': 'created', 'pull-request-branch': branch });
  expect(project.pulls).toMatchObject([
    {
      title: `r2.9 cherry-pick: ${id} "Fix "the" kernel"`,
      labels: ['backport'],
      pull: { base: 'r2.9', head: branch },
    },
  ]);
  expect(project.diff(branch, 'r2.9')).toEqual({ 'a.txt': lines({ 0: 'fixed', 11: '2.9' }) });
  expect(project.commits(branch, 'r2.9')).toMatchObject([
    {
      message: `Fix "the" kernel\n\nIt overflowed.\n\n(cherry picked from commit ${sha})`,
      author: { name: 'reviewer-1', date: expect.stringContaining('2024-05-01T12:00:00') },
      committer: BOT,
    },
  ]);
  expect(workspace.state()).toEqual(before);
  // Less than one version of the large file, of which history has a hundred.
  expect(project.github.gitRequests.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(20_000);

  project.repository.commit({ branch: 'r2.9', message: 'Advance', files: { 'b.txt': '' } });
  project.pulls[0].body = 'Edited by a person';
  project.forgetTraffic();
  expect(statuses(await pick(sha, 'r2.9', { labels: 'backport' }))).toEqual(['unchanged']);
  expect(project.writes).toEqual([]);
});

test('targets are independent, and the commands given for a conflict finish the pick', async () => {
  const sha = fix();
  project.repository.commit({ branch: 'r3.0', message: 'Release 3.0' });
  const run = await pick(sha, 'r2.8, r1.0, r2.9, r3.0');
  expect(statuses(run)).toEqual(['conflict', 'error', 'created', 'already-applied']);
  expect(run.errors).toEqual([
    expect.stringMatching(/r2\.8: .* conflicts in a\.txt\.\nr1\.0: .*no branch "r1.0"/),
  ]);
  expect(run.outputs['pull-request-number']).toBeUndefined();
  expect(project.pulls.map(({ pull }) => pull.base)).toEqual(['r2.9']);
  const { files, commands, branch } = run.results[0];
  expect(files).toEqual(['a.txt']);
  expect(run.summary).toContain(commands.join('\n'));

  const clone = await project.checkout({}, ['-c', 'user.name=author', '-c', 'user.email=author@example.com']);
  await clone.git('remote', 'set-url', 'origin', project.repository.gitDir);
  const resolve = 'echo resolved >a.txt; git add a.txt; GIT_EDITOR=true git cherry-pick --continue';
  const script = commands.join('\n').replace(/^# Resolve.*/m, resolve);
  await execa('bash', ['-c', script], { cwd: clone.folder, env: cleanEnvironment(), extendEnv: false });
  const again = await pick(sha, 'r2.8, r2.9');
  expect([again.exitCode, statuses(again)]).toEqual([0, ['created', 'unchanged']]);
  expect(project.diff(branch, 'r2.8')).toEqual({ 'a.txt': 'resolved\n' });
});

test.each([
  ['merge', ['One', 'Two']],
  ['rebase', ['One', 'Two']],
  ['squash', ['Add both (#1)']],
] as const)('a pull request merged by %s is picked whole', async (method, subjects) => {
  project.repository.commits([
    { branch: 'topic', message: 'One', date: MAY, files: { '1.txt': '1' } },
    { branch: 'topic', message: 'Two', date: MAY, files: { '2.txt': '2' } },
    { message: 'Unrelated', files: { 'unrelated.txt': '' } },
  ]);
  const id = mergePull(project.repository, project.repository.addPull({ title: 'Add both' }), method).slice(
    0,
    7,
  );
  project.repository.git(['branch', '-D', 'topic']);
  expect((await pick('#1', 'r2.9')).operation).toBe('created');
  expect(project.pulls[1]).toMatchObject({
    title: `r2.9 cherry-pick: ${id} "Add both"`,
    body: expect.stringContaining('- #1 '),
  });
  expect(project.diff(`r2.9-${id}`, 'r2.9')).toEqual({ '1.txt': '1', '2.txt': '2' });
  expect(project.commits(`r2.9-${id}`, 'r2.9').map(({ author }) => author.name)).toEqual(
    subjects.map(() => 'author'),
  );
  expect(project.subjects(`r2.9-${id}`, 'r2.9')).toEqual(subjects);
});

test('a pull request that merged its base into itself brings none of the base along', async () => {
  const [one, unrelated] = project.repository.commits([
    { branch: 'topic', message: 'One', files: { '1.txt': '1' } },
    { message: 'Unrelated', files: { 'unrelated.txt': '' } },
  ]);
  project.repository.commit({
    branch: 'topic',
    message: 'Merge main',
    parents: [one, unrelated],
    files: { 'unrelated.txt': '', '1.txt': 'mended' },
  });
  mergePull(project.repository, project.repository.addPull(), 'merge');
  const { results } = await pick(`${project.repository.url}/pull/1/files`, 'r2.9');
  expect(project.diff(results[0].branch, 'r2.9')).toEqual({ '1.txt': 'mended' });
  expect(project.commits(results[0].branch, 'r2.9')).toMatchObject([{ author: { name: 'author' } }]);
});

test('several commits go in order, follow a rename, and are signed with their author credited', async () => {
  project.repository.commit({
    branch: 'r2.9',
    message: 'Rename',
    files: { 'a.txt': null, 'z.txt': lines({ 11: '2.9' }) },
  });
  enforcePushRules(project.repository, { requireSignatures: '*' });
  const ids = [
    fix(),
    project.repository.commit({ message: 'Fix more', files: { 'a.txt': lines({ 0: 'more' }) } }),
  ];
  const { outputs } = await pick(ids.join(' '), 'r2.9', { 'sign-commits': 'true' });
  const branch = `r2.9-${ids.map((id) => id.slice(0, 7)).join('-')}`;
  expect(outputs).toMatchObject({ 'pull-request-branch': branch, 'pull-request-commits-verified': 'true' });
  expect(project.diff(branch, 'r2.9')).toEqual({ 'z.txt': lines({ 0: 'more', 11: '2.9' }) });
  expect(project.commits(branch, 'r2.9')[0].message).toContain(
    'Co-authored-by: reviewer-1 <reviewer-1@example.com>',
  );
});

test('a pick is already applied even after later work changed the same lines', async () => {
  const sha = fix();
  await pick(sha, 'r2.9');
  mergePull(project.repository, project.pulls[0], 'rebase');
  const later = { message: 'Later', files: { 'a.txt': lines({ 0: 'later' }) } };
  project.repository.commits([
    { branch: 'r2.9', ...later },
    { branch: 'r3.0', ...later },
  ]);
  project.forgetTraffic();
  const run = await pick(sha, 'r2.9\nr3.0');
  expect([run.exitCode, statuses(run), project.writes]).toEqual([
    0,
    ['already-applied', 'already-applied'],
    [],
  ]);
});

test('a pick that a person closed stays closed', async () => {
  const sha = fix();
  await pick(sha, 'r2.9');
  project.pulls[0].state = 'closed';
  const run = await pick(sha, 'r2.9');
  expect([run.exitCode, statuses(run), project.pulls.length]).toEqual([0, ['declined'], 1]);
});

test.each([
  ['abcdef1', 'has no single commit abcdef1'],
  ['#7', 'has no pull request #7'],
  ['#1', '#1 is not merged'],
])('%s is refused before any target is touched', async (what, message) => {
  project.repository.addPull({ head: 'r2.8' });
  expect((await pick(`${fix()}, ${what}`, 'r2.9')).errors).toEqual([expect.stringContaining(message)]);
  expect(project.writes).toEqual([]);
});
