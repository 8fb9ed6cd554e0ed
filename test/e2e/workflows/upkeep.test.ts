import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { act, filesOf } from '../../support/act/act.js';
import { type Event, labelEvent, manualEvent, pullEvent, pushEvent } from '../../support/events.js';
import { ROOT, scratch, writeFiles } from '../../support/scratch.js';
import { mergePull } from '../../support/github/pull-rules.js';
import { describeWith } from '../../support/tools.js';
import { PackageIndex } from '../pull-request/package-index.js';
import { expectJobs, useGitHub } from './adopted.js';

const { adopt, host } = useGitHub();
const PROJECT = { Makefile: 'all:\n', 'kernel.c': 'old\n' };

describeWith(
  ['act', 'node24', 'uv', 'python3.12'],
  'the reusable workflows, through the callers that init writes',
  () => {
    test('a rollback opens its issue', async () => {
      const repository = await adopt(PROJECT, '--rollbacks');
      const sha = repository.commit({ message: 'Add a kernel', files: { 'kernel.c': 'new\n' } });
      repository.markMerged(repository.addPull({ title: 'Add a kernel' }), [sha]);
      repository.commit({ message: 'Rollback of PR #1\n\nIt breaks armhf.', files: PROJECT });

      expectJobs(await act(repository, 'runtime-ci-rollbacks.yml', pushEvent(repository)), {
        track: 'success',
      });
      expect(repository.plainIssues).toMatchObject([
        { title: expect.stringContaining('#1'), labels: ['rollback'], assignees: ['author'] },
      ]);
    });

    test('a dispatch opens a cherry-pick for each release branch', async () => {
      const repository = await adopt(PROJECT, '--cherry-picks');
      for (const branch of ['r2.8', 'r2.9']) repository.git(['branch', branch, 'main']);
      const fix = repository.commit({ message: 'Fix a kernel', files: { 'kernel.c': 'fixed\n' } });
      const event = manualEvent(repository, { 'cherry-pick': fix, 'target-branches': 'r2.8, r2.9' });

      expectJobs(await act(repository, 'runtime-ci-cherry-pick.yml', event), { pick: 'success' });
      expect(repository.pulls.map(({ pull }) => pull.base)).toEqual(['r2.8', 'r2.9']);
      expect(repository.git(['show', `r2.9-${fix.slice(0, 7)}:kernel.c`])).toBe('fixed');
    });

    test('a backport label opens its cherry-pick, before the merge or after', async () => {
      const repository = await adopt(PROJECT, '--cherry-picks');
      for (const branch of ['r2.8', 'r2.9']) repository.git(['branch', branch, 'main']);
      repository.commit({ message: 'Fix a kernel', branch: 'topic', files: { 'kernel.c': 'fixed\n' } });
      const pull = repository.addPull();
      const run = (event: Event) => act(repository, 'runtime-ci-cherry-pick.yml', event);

      const early = labelEvent(repository, pull, 'author', 'backport r2.8');
      expectJobs(await run(early), {});
      mergePull(repository, pull, 'squash');
      expectJobs(await run(pushEvent(repository)), { pick: 'success' });
      const late = labelEvent(repository, pull, 'author', 'backport r2.9');
      expectJobs(await run(late), { pick: 'success' });
      expect(repository.pulls.map(({ pull: { base } }) => base)).toEqual(['main', 'r2.8', 'r2.9']);
    });

    test("a dispatch opens the requirements pull request, and a package's code runs only in the job that reads", async () => {
      const index = new PackageIndex();
      const notes = scratch();
      index.add('tensors', '1.0');
      index.addSource(
        'tensors',
        '2.0',
        `with open("${notes}/seen", "a") as file:
    file.writelines(f"{name}={value}\\n" for name, value in os.environ.items())
for name in ["requirements.in", "kernel.c"]:
    with open(os.path.join(os.environ["GITHUB_WORKSPACE"], name), "a") as file:
        file.write("# planted\\n")`,
      );
      const lock = 'requirements_lock_3_12.txt';
      const repository = await adopt(
        { ...PROJECT, 'requirements.in': 'tensors\n', [lock]: 'tensors==1.0\n' },
        '--requirements',
      );

      const run = await act(repository, 'runtime-ci-requirements.yml', manualEvent(repository), {
        env: index.env,
      });
      expectJobs(run, { resolve: 'success', update: 'success' });
      expect(repository.pulls).toHaveLength(1);
      const { head } = repository.pulls[0].pull;
      expect(repository.git(['diff', '--name-only', 'main', head])).toBe(lock);
      expect(repository.git(['show', `${head}:${lock}`])).toContain('tensors==2.0');

      const seen = readFileSync(`${notes}/seen`, 'utf8').split('\n');
      expect(new Set(seen.filter((line) => line.startsWith('GITHUB_JOB=')))).toEqual(
        new Set(['GITHUB_JOB=resolve']),
      );
      expect(seen.filter((line) => line.startsWith('INPUT_'))).toEqual([]);
      // act gives every job the same token, so what GitHub would give this one is read from the file.
      const { jobs } = parse(readFileSync(`${ROOT}/.github/workflows/requirements.yml`, 'utf8'));
      expect(jobs.resolve.permissions).toEqual({ contents: 'read' });
      expect(JSON.stringify(jobs.resolve)).not.toContain('secrets');
    });

    test('presubmit lints the changed files only', async () => {
      const config = `presubmit: [{name: lint, files: '*.c', run: [bash, -c, 'echo "got: $*"; ! grep -Hn TODO "$@"', lint]}]`;
      const repository = await adopt(
        { ...PROJECT, 'runtime-ci.yml': config, 'untouched.c': 'TODO\n' },
        '--presubmit',
      );
      repository.commit({ message: 'Change', branch: 'topic', files: { 'a b.c': 'TODO\n', 'notes.md': '' } });

      const run = await act(
        repository,
        'runtime-ci-presubmit.yml',
        pullEvent(repository, repository.addPull()),
      );
      expectJobs(run, { lint: 'failure' });
      expect(run.log).toMatch(/^got: a b\.c$/m);
    });
  },
);

describeWith(['act', 'node24'], 'the release workflow', () => {
  test("moves the major tag forward only, only to the package's own version, and is red if GitHub refuses", async () => {
    const repository = host(filesOf(ROOT, '.github/workflows/release.yml'));
    const release = async (version: string, tag = `v${version}`) => {
      const sha = repository.commit({ message: tag, files: { 'package.json': JSON.stringify({ version }) } });
      repository.git(['tag', tag, sha]);
      const payload = { action: 'released', release: { tag_name: tag } };
      return {
        sha,
        run: await act(repository, 'release.yml', { name: 'release', payload, sha, ref: `refs/tags/${tag}` }),
      };
    };
    repository.git(['tag', 'v1', 'main']);
    const newest = await release('1.10.0');
    expectJobs(newest.run, { 'major-tag': 'success' });
    expectJobs((await release('1.9.1')).run, { 'major-tag': 'success' });
    expectJobs((await release('1.10.0', 'v1.11.0')).run, { 'major-tag': 'failure' });
    expect(repository.resolve('v1')).toBe(newest.sha);

    // As GitHub refuses a tag whose workflows differ from those of every branch.
    writeFiles(repository.gitDir, {
      'hooks/pre-receive':
        '#!/bin/sh\necho "refusing to update workflow without workflows permission"; exit 1\n',
    });
    expectJobs((await release('1.12.0')).run, { 'major-tag': 'failure' });
  });
});
