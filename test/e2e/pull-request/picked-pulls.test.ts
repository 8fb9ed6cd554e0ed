import { beforeEach, expect, test } from '@jest/globals';
import { mergePull } from '../../support/github/pull-rules.js';
import { Project } from './project.js';

const project = Project.forEachTest();

beforeEach(() => {
  project.repository.git(['branch', 'r1', 'main']);
});

const pick = (what: string) => project.run({}, { 'cherry-pick': what, 'target-branches': 'r1' });
const onTopic = (...changes: Record<string, string | null>[]) =>
  project.repository.commits(changes.map((files, n) => ({ branch: 'topic', message: `Step ${n}`, files })));

test('a pull request that the target has as one commit is already applied', async () => {
  onTopic({ 'a.txt': 'draft\n' }, { 'a.txt': 'final\n' });
  mergePull(project.repository, project.repository.addPull(), 'merge');
  project.repository.commit({ branch: 'r1', message: 'Backport', files: { 'a.txt': 'final\n' } });
  expect([(await pick('#1')).results, project.writes]).toMatchObject([[{ status: 'already-applied' }], []]);
});

test('commits that together change nothing on the target open nothing', async () => {
  const ids = onTopic({ 'a.txt': 'fixed\n', 'debug.txt': '' }, { 'debug.txt': null });
  project.repository.commit({ branch: 'r1', message: 'Backport', files: { 'a.txt': 'fixed\n' } });
  expect([(await pick(ids.join())).results, project.writes]).toMatchObject([
    [{ status: 'already-applied' }],
    [],
  ]);
});

test('a fast-forwarded pull request with a merge in it does not pass the base off as its change', async () => {
  const [one] = onTopic({ '1.txt': '1' });
  const unrelated = project.repository.commit({ message: 'Unrelated', files: { 'unrelated.txt': '' } });
  const parents = [one, unrelated];
  const tip = project.repository.commit({
    branch: 'topic',
    message: 'Merge main',
    parents,
    files: { 'unrelated.txt': '' },
  });
  const pull = project.repository.addPull({ baseSha: unrelated });
  project.repository.git(['update-ref', 'refs/heads/main', tip]);
  project.repository.markMerged(pull, [tip]);
  expect([(await pick('#1')).errors, project.writes]).toEqual([
    [expect.stringContaining(`merge, ${tip.slice(0, 7)}`)],
    [],
  ]);
});

test('a rebased pull request is picked whole when GitHub gives no author or merge event', async () => {
  const ids = onTopic({ '1.txt': '1' }, { '2.txt': '2' });
  const id = mergePull(project.repository, project.repository.addPull(), 'rebase');
  const commits = ids.map((sha, n) => ({ sha, commit: { message: `Step ${n}`, author: null } }));
  project.github.inject('pulls/list-commits', { status: 200, body: commits });
  project.github.inject('pulls/get', {
    status: 200,
    body: { title: 'Both', merged: true, merge_commit_sha: id },
  });
  project.pulls[0].events.length = 0;
  expect((await pick('#1')).operation).toBe('created');
  expect(project.diff(`r1-${id.slice(0, 7)}`, 'r1')).toEqual({ '1.txt': '1', '2.txt': '2' });
});
