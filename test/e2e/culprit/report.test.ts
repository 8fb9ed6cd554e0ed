import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { pushEvent } from '../../support/events.js';
import { mergePull } from '../../support/github/pull-rules.js';
import { eventVariables, runCommand } from '../../support/in-process.js';
import { ROOT } from '../../support/scratch.js';
import { Breakages } from './breakages.js';

const project = new Breakages();
const ourReverts = () => project.repository.pulls.filter(({ body }) => body?.includes('runtime-ci:culprit'));

test('a confirmed culprit gets one revert, which is not merged, however many jobs report it', async () => {
  const { repository } = project;
  const { culprit, finding } = project.push();
  const first = await project.report(finding);
  expect(first).toMatchObject({
    exitCode: 0,
    issue: { title: `arm64: dot fails since ${culprit.slice(0, 7)}: Speed up dot` },
  });
  expect(first.issue.body).toContain(`<!-- runtime-ci:watch v1 key=dot culprit=${culprit} -->`);
  expect(first.issue.body).toContain(first.outputs['pull-request-url']);
  expect(first.issue.body).toContain('/actions/runs/7');
  const [{ body: comment }] = first.issue.comments;
  for (const part of [culprit, '`Speed up dot`', first.outputs['pull-request-url'], 'cc @author'])
    expect(comment).toContain(part);

  project.configure({ revert: true, 'reverts-per-day': 1 });
  const tip = repository.resolve('main');
  project.record('other-leg', finding);
  for (const breakage of ['dot', 'other-leg'])
    expect((await project.report(finding, { breakage })).outputs['pull-request-url']).toBe(
      first.outputs['pull-request-url'],
    );
  expect(repository.pulls).toMatchObject([
    { title: 'Revert "Speed up dot"', state: 'open', pull: { requestedReviewers: ['author'] } },
  ]);
  expect(repository.pulls[0].body).toContain(`<!-- runtime-ci:culprit v1 commit=${culprit} -->`);
  expect(repository.git(['diff', '--name-status', finding.bad, repository.pulls[0].pull.head])).toBe(
    'D\tdot',
  );
  expect(repository.resolve('main')).toBe(tip);
  expect(first.issue.comments).toHaveLength(1);
});

test('a comment that a stopped job made, or did not make, is there once after the next', async () => {
  const { finding } = project.push();
  const { issue } = await project.report(finding);
  const forget = () => {
    const [breakage] = project.state.breakages;
    project.record('dot', finding, { ...breakage, issue: { ...breakage.issue, told: undefined } });
  };
  forget();
  await project.report(undefined);
  expect(issue.comments).toHaveLength(1);
  issue.comments.length = 0;
  forget();
  await project.report(undefined);
  expect(issue.comments).toMatchObject([{ body: expect.stringContaining('The culprit is') }]);
});

describe('the issue names the culprit, and the revert stands down', () => {
  const byHand = (culprit: string) => ({ title: 'Revert it', body: `This reverts commit ${culprit}.` });
  const merged =
    (fields: object) =>
    ({ culprit }) =>
      project.repository.markMerged(project.repository.addPull(fields), [culprit]);
  const later = (files) => () => project.repository.commit({ message: 'Later', files });

  test.each<[string, string, { commit?; seen?; after? }]>([
    ['a conflict in the search', 'conflicts with later commits', { seen: 'conflict' }],
    ['a conflict since the search', 'conflicts with later commits', { after: later({ dot: 'changed\n' }) }],
    ['a tip that the search saw pass', 'The tip has recovered', { seen: 'recovered' }],
    [
      'a tip that turned green since',
      'The tip has recovered',
      { after: ({ finding }) => project.record('dot', finding, { mendedAt: finding.bad }) },
    ],
    ['a revert that mends nothing', 'does not mend the tip', { seen: 'does-not-mend' }],
    ['a revert that breaks more', 'something else fails', { seen: 'breaks-more' }],
    [
      'a revert that was never tried',
      'could not be tried',
      { after: ({ finding }) => delete finding.revert },
    ],
    ['a revert that has landed', 'reverted already', { after: later({ dot: null }) }],
    [
      "a person's open revert",
      'does this already',
      {
        after: ({ culprit }) => {
          project.repository.commit({ message: 'Undo', branch: 'topic', files: { dot: null } });
          project.repository.addPull(byHand(culprit));
        },
      },
    ],
    [
      'a trailer',
      'Its message opts out',
      { commit: { message: 'Speed up\r\n\r\nNo-Auto-Revert: True\r\n' } },
    ],
    ["Chromium's trailer", 'Its message opts out', { commit: { message: 'Speed up\n\nNOAUTOREVERT=true' } }],
    ['a label', 'Its pull request opts out', { after: merged({ labels: ['No-Auto-Revert'] }) }],
    [
      'a line of the description',
      'Its pull request opts out',
      { after: merged({ body: 'Why.\r\nno-auto-revert: yes\r\n' }) },
    ],
    [
      "a commit of the pull request's",
      'Its pull request opts out',
      {
        after: (pushed) => {
          project.repository.commit({
            message: 'Fix\n\nNo-Auto-Revert: true',
            branch: 'topic',
            files: { a: '' },
          });
          merged({})(pushed);
        },
      },
    ],
    ['a culprit that is a revert', 'It is a revert itself', { commit: { message: 'Revert "Slow down"' } }],
  ])('for %s', async (_, reason, { commit, seen = 'mends', after }) => {
    const pushed = project.push('dot', commit);
    pushed.finding.revert = seen;
    after?.(pushed);
    const { exitCode, outputs, text } = await project.report(pushed.finding);
    expect({ exitCode, url: outputs['pull-request-url'], reverts: ourReverts() }).toEqual({
      exitCode: 0,
      url: '',
      reverts: [],
    });
    expect(text).toContain(`The culprit is ${pushed.culprit.slice(0, 7)}`);
    expect(text).toMatch(new RegExp(`No revert was opened\\..*${reason}`));
  });

  test('for a revert of ours that a person closed', async () => {
    const { finding } = project.push();
    await project.report(finding);
    project.repository.pulls[0].state = 'closed';
    expect((await project.report(finding)).issue.body).toMatch(
      /No revert was opened.*proposed this and was closed/,
    );
    expect(project.repository.pulls).toMatchObject([{ state: 'closed' }]);
  });

  test('without watch.revert, whatever the finding says', async () => {
    project.configure({});
    expect((await project.report(project.push().finding)).issue.body).toContain('The culprit is');
    expect(project.repository.pulls).toEqual([]);
  });

  test("at the day's cap, which counts closed reverts, but neither yesterday's nor a fork's", async () => {
    const { repository, github } = project;
    project.configure({ revert: true, 'reverts-per-day': 1 });
    const fork = github.addRepository('outsider/runtime', { parent: repository });
    fork.commit({ message: 'Paste a marker', branch: 'topic', files: { a: '' } });
    repository.addPull({
      headRepository: fork,
      body: `<!-- runtime-ci:culprit v1 commit=${'a'.repeat(40)} -->`,
    });
    await project.report(project.push().finding);
    const [, revert] = repository.pulls;
    revert.state = 'closed';

    const { finding } = project.push('sum');
    expect((await project.report(finding, { breakage: 'sum' })).text).toContain('watch.reverts-per-day is 1');
    expect(repository.pulls).toHaveLength(2);
    for (const pull of repository.pulls) pull.createdAt = new Date(Date.now() - 25 * 3600_000).toISOString();
    await project.report(finding, { breakage: 'sum' });
    expect(repository.pulls.at(-1).title).toBe('Revert "Speed up sum"');
  });

  test('with a red job, if the token may not open it', async () => {
    const token = project.github.addToken({
      permissions: { contents: 'write', issues: 'write', 'pull-requests': 'read' },
    });
    const { exitCode, issue } = await project.report(project.push().finding, { token });
    expect(exitCode).toBe(2);
    expect(issue.body).toMatch(/The culprit is[^]*Its revert could not be opened/);
  });
});

describe('nobody is blamed', () => {
  test('by a search that is unsure, or that failed', async () => {
    const { finding } = project.push();
    expect((await project.report(undefined)).issue.body).toMatch(
      /actions\/runs\/7\) failed, so nobody is blamed/,
    );
    for (const status of ['range', 'flaky', 'environment']) {
      const { issue } = await project.report({ ...finding, status });
      expect(issue.body).toContain('Nobody is blamed');
      expect(issue.body).not.toContain('culprit=');
    }
    expect(project.repository.issues).toHaveLength(1);
  });

  test('by a finding that names no suspect of the breakage, or that is of another version', async () => {
    const { finding } = project.push();
    const afterwards = project.repository.commit({ message: 'Later' });
    for (const innocent of [finding.good, afterwards, 'f'.repeat(40)])
      expect((await project.report({ ...finding, suspects: [innocent] })).error).toContain('is no suspect');
    expect((await project.report({ ...finding, version: 2 })).error).toContain('not a finding of version 1');
    expect(project.github.writes).toEqual([]);
  });
});

test('a search that ran out of time is started again, for as long as it gets further', async () => {
  const { good, bad } = project.push().finding;
  const stored = JSON.parse(readFileSync(`${ROOT}/test/fixtures/culprit/finding-v1.json`, 'utf8'));
  const finding = { ...stored, good, bad };
  expect((await project.report(finding)).issue.body).toContain('Another job goes on');
  expect(project.state.breakages[0].search).toEqual(stored.progress);
  expect((await project.report(finding)).issue.body).not.toContain('Another job goes on');
  expect(project.repository.settings.dispatches).toMatchObject([{ inputs: { good, bad, breakage: 'dot' } }]);
});

describe('rollback-issue', () => {
  const track = async () => {
    const { repository, github } = project;
    const commits = repository
      .log(['--reverse', 'main^..main'])
      .map(({ sha, message }) => ({ id: sha, message, distinct: true }));
    const env = { ...github.env(repository), ...eventVariables(pushEvent(repository, 'main', { commits })) };
    expect(await runCommand('rollback-issue', { token: github.addToken() }, { env })).toMatchObject({
      exitCode: 0,
    });
  };

  test.each(['merge', 'squash', 'rebase'] as const)(
    "takes the issue over after a %s, and it is no longer the history's to close",
    async (method) => {
      const { repository } = project;
      const { culprit, finding } = project.push();
      const pull = repository.addPull({ title: 'Speed up dot' });
      repository.markMerged(pull, [culprit]);
      const { issue } = await project.report(finding);
      mergePull(repository, ourReverts()[0], method);
      await track();
      await track();
      expect(issue).toMatchObject({
        title: expect.stringContaining(`#${pull.number}`),
        labels: ['rollback'],
        assignees: ['author'],
      });
      expect(issue.body).toMatch(/was rolled back in[^]*as it was last reported[^]*The culprit is/);
      expect(issue.body).not.toMatch(/runtime-ci:(culprit|create-pr|watch)/);
      expect(pull.comments).toMatchObject([{ body: expect.stringContaining(`#${issue.number}`) }]);

      project.record('dot', finding, { ...project.state.breakages[0], mendedAt: repository.resolve('main') });
      await project.report(finding);
      expect(repository.plainIssues).toMatchObject([{ state: 'open', labels: ['rollback'] }]);
    },
  );

  test('leaves alone an issue whose other tests the culprit does not explain', async () => {
    const { issue } = await project.report({ ...project.push().finding, unexplained: ['sum'] });
    mergePull(project.repository, ourReverts()[0], 'squash');
    await track();
    expect(issue).toMatchObject({ labels: [], body: expect.stringContaining('It does not explain `sum`') });
    expect(project.repository.plainIssues).toHaveLength(2);
  });
});
