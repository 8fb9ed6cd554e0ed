import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findProgram } from '../../../src/process/find-program.js';
import { badGateway, landedButBadGateway } from '../../support/github/faults.js';
import { enforcePushRules, isSigned } from '../../support/github/pull-rules.js';
import { ok } from '../../support/github/route.js';
import { LocalGitHub } from '../../support/github/server.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { BRANCH, Project } from './project.js';

const project = Project.forEachTest();
const CHANGE = { 'a.txt': '1\n' };

describe('the pull request', () => {
  test('gets all its details, skips who cannot be asked, and is not written to by a rerun', async () => {
    project.repository.settings.teams = ['kernels'];
    const inputs = {
      token: project.github.addToken({ login: 'maintainer' }),
      title: 'New tables',
      'body-path': path.join(scratch({ 'body.md': '\uFEFF**From** a file\r\n' }), 'body.md'),
      labels: 'automated, needs review',
      assignees: 'stranger\n@reviewer-2',
      reviewers: 'maintainer, reviewer-1, stranger, reviewer-2',
      'team-reviewers': 'acme/kernels, nobody',
      milestone: '4',
      'maintainer-can-modify': 'false',
    };
    const { exitCode, warnings } = await project.run(CHANGE, inputs);
    expect(exitCode).toBe(0);
    expect(warnings.map((warning) => /^Could not \w+ \w+/.exec(warning)?.[0])).toEqual([
      'Could not assign stranger',
      'Could not ask maintainer',
      'Could not ask stranger',
      'Could not ask nobody',
    ]);
    const [issue] = project.pulls;
    expect(issue).toMatchObject({
      title: 'New tables',
      body: `**From** a file\n\n<!-- runtime-ci:create-pr v1 head=${project.tip()} -->`,
      labels: ['automated', 'needs review'],
      assignees: ['reviewer-2'],
      milestone: 4,
      pull: {
        requestedReviewers: ['reviewer-1', 'reviewer-2'],
        requestedTeams: ['kernels'],
        maintainerCanModify: false,
      },
    });

    issue.pull.requestedReviewers.shift();
    issue.pull.reviews.push({ user: project.github.user('reviewer-1'), state: 'APPROVED' });
    project.forgetTraffic();
    expect((await project.run(CHANGE, inputs)).operation).toBe('none');
    expect(project.writes).toEqual([]);

    await project.run({ 'a.txt': '2\n' }, inputs);
    expect(issue.pull.requestedReviewers).toContain('reviewer-1');
  });

  test('is finished by a rerun when the first run broke off', async () => {
    const inputs = { labels: 'automated', assignees: 'reviewer-2', reviewers: 'reviewer-1' };
    project.github.inject('issues/add-labels', { status: 403, body: { message: 'Forbidden' } });
    expect((await project.run(CHANGE, inputs)).exitCode).toBe(2);
    expect((await project.run(CHANGE, { ...inputs, title: 'Retitled' })).operation).toBe('none');
    expect(project.pulls).toMatchObject([
      {
        title: 'Retitled',
        labels: ['automated'],
        assignees: ['reviewer-2'],
        pull: { requestedReviewers: ['reviewer-1'] },
      },
    ]);
  });

  test('returns to draft only with always-true, and only when the branch moves', async () => {
    await project.run(CHANGE, { draft: 'true' });
    const { pull } = project.pulls[0];
    const drafts = [pull.draft];
    pull.draft = false;
    for (const [text, draft] of [
      ['2\n', 'true'],
      ['2\n', 'always-true'],
      ['3\n', 'always-true'],
    ]) {
      await project.run({ 'a.txt': text }, { draft });
      drafts.push(pull.draft);
    }
    expect(drafts).toEqual([true, false, false, true]);
  });

  test('has its title and body cut to fit, and says that its checks will wait', async () => {
    const run = await project.run(CHANGE, {
      title: 't'.repeat(300),
      body: 'b'.repeat(70_000),
      milestone: 'v2',
    });
    expect(run.warnings).toEqual([
      expect.stringContaining('The body was cut'),
      expect.stringContaining('No milestone was set'),
    ]);
    expect(project.pulls[0].body).toMatch(/^b+…\n\n<!-- .* -->$/);
    expect(run.summary).toContain('Its workflows wait for approval');
  });

  test('is opened anew after a person closed it', async () => {
    await project.run(CHANGE);
    project.pulls[0].state = 'closed';
    expect((await project.run(CHANGE)).outputs).toMatchObject({
      'pull-request-operation': 'created',
      'pull-request-number': '2',
    });
  });

  test('is opened once, although the push and the call each land and answer 502', async () => {
    project.github.inject('git-push', landedButBadGateway);
    project.github.inject('pulls/create', landedButBadGateway);
    project.github.inject('issues/add-labels', {
      status: 422,
      body: { message: 'Could not resolve to a node' },
    });
    expect((await project.run(CHANGE, { labels: 'automated' })).operation).toBe('created');
    expect(project.github.callsTo('pulls/create')).toHaveLength(1);
    expect(project.pulls).toMatchObject([{ labels: ['automated'] }]);
  });

  test('is found when the filter by head misses it, and a failed fetch is tried again', async () => {
    await project.run(CHANGE);
    const list = project.github.routes['pulls/list'];
    project.github.routes['pulls/list'] = (call) => (call.params.head ? ok([]) : list(call));
    project.github.inject('git-fetch', badGateway);
    expect((await project.run({ 'a.txt': '2\n' })).outputs).toMatchObject({
      'pull-request-number': '1',
      'pull-request-operation': 'updated',
    });
    expect(project.pulls).toMatchObject([{ body: expect.stringContaining(project.tip()) }]);
  });
});

describe('signing', () => {
  const inputs = { 'sign-commits': 'true' };
  const refs = () => project.repository.git(['for-each-ref', '--format=%(refname)']).split('\n');

  test('takes at most 8 calls for 200 files, passes a rule that wants signatures, and leaves no ref', async () => {
    enforcePushRules(project.repository, { requireSignatures: '*' });
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`new/${n}.txt`, `${n}\n`]));
    const all = { ...inputs, labels: 'x', assignees: 'reviewer-1', reviewers: 'reviewer-2', milestone: '1' };
    const signed = () => ({
      'pull-request-commits-verified': 'true',
      'pull-request-head-sha': project.tip(),
    });
    expect((await project.run(files, all)).outputs).toMatchObject(signed());
    expect(project.github.requests.length).toBeLessThanOrEqual(8);
    expect(Object.keys(project.diff())).toHaveLength(200);
    expect(refs()).toEqual([`refs/heads/${BRANCH}`, 'refs/heads/main']);

    project.forgetTraffic();
    expect((await project.run(files, all)).outputs).toMatchObject(signed());
    expect(project.writes).toEqual([]);
  });

  test("covers the job's commits, and leaves a person's commit theirs", async () => {
    await project.run(CHANGE, inputs);
    project.repository.commit({
      branch: BRANCH,
      author: 'reviewer-1',
      message: 'Mine',
      files: { 'mine.txt': '' },
    });
    const workspace = await project.checkout({ 'a.txt': '2\n' });
    await workspace.commit('Made in the job', { 'job.txt': '' });
    expect((await workspace.run(inputs)).outputs['pull-request-commits-verified']).toBe('false');
    expect(
      project.commits().map(({ sha, author }) => [author.name, isSigned(project.repository, sha)]),
    ).toEqual([
      ['github-actions[bot]', true],
      ['github-actions[bot]', true],
      ['reviewer-1', false],
    ]);
  });

  test('warns for a personal token, and cleans up after a refusal', async () => {
    project.github.inject('git/create-commit', { status: 403, body: { message: 'Forbidden' } });
    expect((await project.run(CHANGE, inputs)).exitCode).toBe(2);
    expect(refs()).toEqual(['refs/heads/main']);
    const run = await project.run(CHANGE, {
      ...inputs,
      'branch-token': project.github.addToken({ login: 'maintainer' }),
    });
    expect(run.warnings).toEqual([expect.stringContaining('GitHub did not sign')]);
    expect(run.outputs['pull-request-commits-verified']).toBe('false');
  });

  test("uses the job's own key when git is set up to sign", async () => {
    const gpg = '#!/bin/sh\ncat >/dev/null\nprintf "\\n[GNUPG:] SIG_CREATED \\n" >&2\necho signature\n';
    const settings = ['-c', 'commit.gpgsign=true', '-c', `gpg.program=${scratch({ gpg })}/gpg`];
    const run = await (await project.checkout(CHANGE, settings)).run();
    expect(run.outputs['pull-request-commits-verified']).toBe('true');
  });
});

describe('the token', () => {
  const basic = (token: string) => Buffer.from(`x-access-token:${token}`).toString('base64');

  test('reaches git as one header wherever others are stored, and is in no argument or file', async () => {
    const { github, repository } = project;
    const other = github.addToken();
    const stored = (scope: string) =>
      `[http "${scope}"]\nextraheader = AUTHORIZATION: basic ${basic(other)}\n`;
    const workspace = await project.checkout(CHANGE);
    const RUNNER_TEMP = scratch({ credentials: stored(`${github.url}/`) });
    await workspace.git(
      'config',
      `includeIf.gitdir:${workspace.folder}/.git.path`,
      `${RUNNER_TEMP}/credentials`,
    );
    await workspace.git('config', `http.${github.url}/.extraheader`, `AUTHORIZATION: basic ${basic(other)}`);
    await workspace.git(
      'remote',
      'set-url',
      'origin',
      repository.url.replace('//', `//x-access-token:${other}@`),
    );
    const HOME = scratch({ '.gitconfig': stored(repository.url) });
    repository.settings.private = true;

    const token = github.addToken();
    const spy = scratch({
      git: `#!/bin/sh\n{ echo "$@"; grep -rlF -e ${token} -e ${basic(token)} "$RUNNER_TEMP" "$HOME" . | sed 's/^/leak: /'; } >>"\${0%/*}/log"\nexec ${findProgram('git', process.env)} "$@"\n`,
    });
    const env = { HOME, RUNNER_TEMP, PATH: `${spy}:${process.env.PATH}` };
    const run = await workspace.run({ 'branch-token': token, 'sign-commits': 'true' }, { env });
    expect(run.operation).toBe('created');
    expect(new Set(github.gitRequests.map(({ authorizations }) => authorizations.join()))).toEqual(
      new Set([`Basic ${basic(token)}`]),
    );
    expect(github.callsTo('pulls/create')[0].headers.authorization).toContain(project.token);
    const log = readFileSync(`${spy}/log`, 'utf8');
    expect(log).toContain(' push ');
    for (const secret of [token, basic(token), 'leak: ']) expect(log).not.toContain(secret);
    expect(run.commands).toContainEqual({ name: 'add-mask', properties: {}, message: basic(token) });
  });

  test("of a shell is not sent to a server that it wasn't meant for", async () => {
    const { folder } = await project.checkout(CHANGE);
    const elsewhere = await LocalGitHub.start();
    const run = await runCli(['create-pr', folder], {
      env: { ...elsewhere.env(project.repository), GITHUB_TOKEN: project.token },
    });
    await elsewhere.stop();
    expect(run.stderr).toContain('the token is taken to be for');
    expect(project.github.gitRequests).toEqual([]);
  });
});

describe('a refusal gets its remedy', () => {
  test('Actions may not open pull requests, until they may', async () => {
    project.repository.settings.actionsMayOpenPulls = false;
    const run = await project.run(CHANGE, { branch: 'x', 'commit-message': 'Monday' });
    expect(run.errors).toEqual([expect.stringContaining('Turn on "Allow GitHub Actions to create')]);
    project.repository.settings.actionsMayOpenPulls = true;
    expect(
      (await project.run({ 'a.txt': '2\n' }, { branch: 'x', 'commit-message': 'Tuesday' })).operation,
    ).toBe('created');
    expect(project.subjects('x')).toEqual(['Tuesday']);
  });

  test.each([
    ['takes the workflows permission', { '.github/workflows/ci.yml': '' }, () => ({})],
    ['A protection rule covers the branch', CHANGE, () => ({ branch: 'release/x' })],
    ['Set `sign-commits: true`', CHANGE, () => ({ branch: 'signed' })],
    ['Choose another `branch`', CHANGE, () => ({ branch: 'main/x' })],
    ['Add `contents: write`', CHANGE, () => ({ token: project.github.addToken({ permissions: {} }) })],
    ['The token is wrong', CHANGE, () => ({ token: 'expired' })],
    [
      'is not a fork of acme/runtime',
      CHANGE,
      () => ({ 'push-to-fork': project.github.addRepository('x/y').fullName }),
    ],
    ['Set `draft: false`', CHANGE, () => ({ draft: 'true' })],
    [
      'Set `maintainer-can-modify: false`',
      CHANGE,
      () => ({
        'push-to-fork': project.github.addRepository('org/runtime', {
          parent: project.repository,
          ownedByOrganization: true,
        }).fullName,
      }),
    ],
  ])('%s', async (remedy, files, inputs) => {
    enforcePushRules(project.repository, { protect: 'release/*', requireSignatures: 'signed' });
    project.repository.settings.noDrafts = true;
    expect((await project.run(files, inputs())).errors).toEqual([expect.stringContaining(remedy)]);
    expect(project.pulls).toEqual([]);
  });
});
