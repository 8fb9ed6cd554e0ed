import { describe, expect, test } from '@jest/globals';
import { NO_COMMIT, Project } from './project.js';

const project = new Project();
const titles = () => project.issues.map(({ title }) => title);
const filler = (amount, fields = {}) =>
  project.repository.commits(
    Array.from({ length: amount }, (_, index) => ({ message: `Step ${index}`, ...fields })),
  );

describe('pushes', () => {
  test('one with no rollback or reland makes one API call', async () => {
    const before = project.repository.resolve('main');
    project.squash('Add a kernel', { commitBody: `* Revert "Try"\n\nThis reverts commit ${before}.` });
    const { exitCode, outputs, summary } = await project.push(filler(30).at(-1), { before });
    expect([exitCode, outputs.issues, project.github.requests.length]).toEqual([0, '[]', 1]);
    expect(summary).toContain('No rollback or reland in 31 commits.');
  });

  test("a rollback that the payload's cap cut off is found", async () => {
    const { sha } = project.rolledBack();
    const { summary } = await project.push(filler(2050).at(-1), { before: sha });
    expect(summary).toContain('opened');
    expect(titles()).toEqual(['Rolled back #1: Add a kernel']);
  });

  test('a deleted branch, a tag and the old commits of a new branch are not read', async () => {
    const { rollback } = project.rolledBack();
    const old = project.payload(rollback).commits.map((commit) => ({ ...commit, distinct: false }));
    for (const fields of [
      { after: NO_COMMIT, deleted: true, commits: [], head_commit: null },
      { ref: 'refs/tags/v1' },
      { ref: 'refs/heads/r1', before: NO_COMMIT, created: true, commits: old, head_commit: old[0] },
    ]) {
      expect((await project.push(rollback, fields)).exitCode).toBe(0);
    }
    expect(project.github.requests).toEqual([]);
  });

  test('a long new branch is read from where it left the default branch', async () => {
    project.rolledBack('Older');
    project.squash('Newer');
    project.commit('Rollback of PR #2', { branch: 'r1' });
    await project.push(filler(2048, { branch: 'r1' }).at(-1), { ref: 'refs/heads/r1', before: NO_COMMIT });
    expect(titles()).toEqual(['Rolled back #2: Newer']);
  });

  test('a forced push that rewrites a rollback keeps its one issue', async () => {
    const { sha, rollback } = project.rolledBack();
    await project.push(rollback);
    const rewritten = project.commit('Rollback of PR #1\n\nNow with a reason.', { parents: [sha] });
    await project.push(rewritten, { before: rollback, forced: true });
    expect(project.issues).toMatchObject([
      { state: 'open', comments: [{ body: expect.stringContaining('Now with') }] },
    ]);
  });

  test('more rollbacks than max-rollbacks stop the run before any call', async () => {
    project.rolledBack('One');
    const { errors } = await project.push(project.commit('Revert #7 and #8'), {
      before: NO_COMMIT,
      inputs: { 'max-rollbacks': '2' },
    });
    expect(errors).toEqual([expect.stringContaining('3 rollbacks, and max-rollbacks is 2')]);
    expect(project.github.requests).toEqual([]);
  });
});

describe('manual runs', () => {
  test('a range opens issues only for what is still out', async () => {
    project.repository.git(['tag', 'v1', 'main']);
    project.revert(project.rolledBack('Back in').rollback);
    project.rolledBack('Still out');
    const { summary } = await project.dispatch({ commits: ' v1..main ' });
    expect(titles()).toEqual(['Rolled back #2: Still out']);
    expect(summary).toMatch(/Back in .* relanded in .* none needed/);
  });

  test('with no input the tip is read, and an unknown commit or another event is explained', async () => {
    await project.dispatch({}, { GITHUB_SHA: project.rolledBack().rollback });
    expect(project.issues).toHaveLength(1);
    expect((await project.dispatch({ commits: 'abc1234' })).errors[0]).toContain(
      'finds no "abc1234" in acme/runtime',
    );
    const { errors } = await project.start({ name: 'pull_request', payload: {} }).finished;
    expect(errors[0]).toContain('Run this on push');
  });
});

describe("GitHub's revert button", () => {
  const styles = {
    merge(number, reverts) {
      const base = project.repository.resolve('main');
      const side = project.commit(reverts, { branch: 'revert-1-topic' });
      const message = `Merge pull request #${number} from acme/revert-1-topic\n\nRevert "Add a kernel"`;
      return [side, project.commit(message, { parents: [base, side] })];
    },
    'squash, keeping only the title': (number) => [project.commit(`Revert "An edited title" (#${number})`)],
    rebase: (_, reverts) => [project.commit(reverts)],
  };

  test.each(Object.keys(styles))('under %s', async (style) => {
    const before = project.commit('A step with no number');
    project.repository.markMerged(project.repository.addPull({ title: 'Add a kernel' }), [before]);
    const body = 'Reverts acme/runtime#1\n\nIt overflows.';
    const pull = project.repository.addPull({ title: 'Revert "Add a kernel"', body, author: 'maintainer' });
    const landed = styles[style](
      pull.number,
      `Revert "A step with no number"\n\nThis reverts commit ${before}.`,
    );
    project.repository.markMerged(pull, landed);

    await project.push(landed.at(-1), { before });
    expect(project.issues).toMatchObject([{ title: 'Rolled back #1: Add a kernel', comments: [] }]);
    expect(project.issues[0].body).toContain('> It overflows.');
    await project.push(project.commit(`Revert #${pull.number}`));
    expect(project.issues).toMatchObject([{ state: 'closed' }]);
  });
});

describe('resolving', () => {
  test("Copybara's chain is followed through pull requests that GitHub shows as unmerged", async () => {
    const copybara = (text, id) => project.commit(`${text}\n\nPiperOrigin-RevId: 70000000${id}`);
    project.repository.addPull({ title: 'Add a kernel', state: 'closed' });
    copybara('PR #1: Add a kernel\n\nMerging this change closes #1', 1);
    const states = [];
    let sha = copybara('Rollback of PR #1', 2);
    for (const next of [() => `Reverts ${sha}`, () => 'Reverts changelist 700000003', () => 'End']) {
      await project.push(sha);
      states.push(project.issues.map(({ state }) => state));
      sha = copybara(next(), states.length + 2);
    }
    expect(states).toEqual([['open'], ['closed'], ['open']]);
  });

  test('a pull request that a commit closed counts as landed', async () => {
    const { events } = project.repository.addPull({ title: 'Add a kernel', state: 'closed' });
    const actor = project.github.user('maintainer');
    events.push({
      event: 'closed',
      actor,
      createdAt: '2026-01-01T00:00:00Z',
      commit: project.commit('Kernel'),
    });
    await project.push(project.commit('Revert #1'));
    expect(titles()).toEqual(['Rolled back #1: Add a kernel']);
  });

  test("a commit's own number serves while GitHub does not yet list its pull request", async () => {
    const { pull, rollback } = project.rolledBack();
    pull.pull.landed = [];
    await project.push(rollback);
    expect(titles()).toEqual(['Rolled back #1: Add a kernel']);
  });

  test('several changes in one message get an issue each, and a bare title is found', async () => {
    const before = ['One', 'Two', 'Three'].map((title) => project.squash(title).sha).at(-1);
    filler(120);
    project.commit('Revert #1 and #2');
    await project.push(project.commit('Back out "Three"'), { before });
    expect(titles()).toEqual(['Rolled back #1: One', 'Rolled back #2: Two', 'Rolled back #3: Three']);
  });

  test('a revert of a commit in its own pull request is no rollback', async () => {
    const before = project.repository.resolve('main');
    const attempt = project.commit('Try a kernel');
    const undo = project.revert(attempt);
    project.repository.markMerged(project.repository.addPull(), [attempt, undo]);
    expect((await project.push(undo, { before })).summary).toContain('No rollback or reland');
    expect(project.github.writes).toEqual([]);
  });

  test('what names nothing that landed here is listed in the summary', async () => {
    const { sha: before } = project.squash('Ours');
    project.repository.addPull({ state: 'closed' });
    project.repository.addIssue();
    const unmerged = project.commit('Never merged', { branch: 'topic' });
    const subjects = [
      'Revert upstream/runtime#1',
      'Revert #2',
      'Revert #3',
      `Revert ${unmerged}`,
      'Revert the new order',
    ];
    const last = subjects.map((subject) => project.commit(subject)).at(-1);
    const { exitCode, summary } = await project.push(last, { before });
    expect([exitCode, project.github.writes]).toEqual([0, []]);
    for (const subject of subjects) expect(summary.split('Not tracked')[1]).toContain(subject);
  });
});
