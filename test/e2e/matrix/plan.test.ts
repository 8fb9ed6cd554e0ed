import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { manualEvent, NO_COMMIT, pullEvent, pushEvent } from '../../support/events.js';
import { runCommand } from '../../support/in-process.js';
import { scratch } from '../../support/scratch.js';
import { useProject } from './project.js';

const project = useProject();

function push(files: Record<string, string | null>, fields = {}, branch = 'main') {
  project.repository.commit({ message: 'Change', files, branch });
  return pushEvent(project.repository, branch, fields);
}

const manyFiles = (amount: number) =>
  Object.fromEntries(Array.from({ length: amount }, (_, n) => [`docs/${n}.md`, `${n}`]));

describe('events', () => {
  test('a push starts the legs that apply, and says why for each', async () => {
    const event = push({ 'src/a.c': '', 'src/b.c': '', 'README.md': '' });
    const run = await project.plan(event);
    expect(run).toMatchObject({ legs: ['x86', 'arm64'], outputs: { count: '2', sha: event.sha } });
    expect(run.summary).toContain(
      '| `arm64` | ✅ runs | self-hosted, linux, ARM64 | src/a.c and 1 other file changed. |',
    );
    expect(run.summary).toContain('Nothing changed in src/cuda.');
    expect(run.summary).toContain('It runs only for schedule.');
    expect(run.summary).toContain('It runs only on r2.\\*.');
    expect(project.github.requests).toHaveLength(2);
  });

  test('a release branch starts its own legs, by a push or a pull request into it', async () => {
    expect((await project.plan(push({ 'a.md': '' }, {}, 'r2.9'))).legs).toEqual(['release']);
    const pull = project.openPull('branch', { 'b.md': '' }, 'r2.9');
    expect((await project.plan(pullEvent(project.repository, pull))).legs).toEqual(['release']);
  });

  test('the plan counts the legs that paths left out, and a tag leaves none out for them or their branches', async () => {
    const event = push({ 'src/a.c': '' });
    expect((await project.plan(event)).plan).toMatchObject({ skipped: 3, unchanged: 1, offBranch: 1 });
    const tag = await project.plan({ ...event, payload: { ...event.payload, ref: 'refs/tags/v1' } });
    expect([tag.legs, tag.plan.unchanged]).toEqual([['x86', 'arm64', 'gpu', 'release'], undefined]);
  });

  test("a tag's plan names the leg whose package a release will lack", async () => {
    const config =
      'matrix: [{name: a}, {name: b, events: schedule}, {name: c, events: schedule, package: library}]';
    const event = push({ 'src/a.c': '' });
    const tag = { ...event, payload: { ...event.payload, ref: 'refs/tags/v1' } };
    expect((await project.plan(event, {}, config)).warnings).toEqual([]);
    expect((await project.plan(tag, {}, config)).warnings).toEqual([
      expect.stringContaining('gets no package from "c". It runs only for'),
    ]);
  });

  test('a schedule and a manual run ignore paths', async () => {
    const schedule = manualEvent(project.repository, {}, 'schedule');
    expect((await project.plan(schedule)).legs).toEqual(['x86', 'arm64', 'gpu', 'nightly']);
    expect((await project.plan(manualEvent(project.repository))).legs).toEqual(['x86', 'arm64', 'gpu']);
  });

  test("a merge queue's entry is measured against its base, and saves no cache", async () => {
    const { before, after } = push({ 'src/cuda/b.cu': '' }).payload;
    const payload = { merge_group: { head_sha: after, base_sha: before, base_ref: 'refs/heads/r2.9' } };
    const run = await project.plan({
      name: 'merge_group',
      payload,
      sha: after,
      ref: 'refs/heads/gh-readonly-queue/r2.9/pr-1',
    });
    expect(run.legs).toEqual(['x86', 'arm64', 'gpu', 'release']);
    expect(run.include[0].cache).toBe('restore');
  });

  test('a change that needs no leg gives a count to guard the job with', async () => {
    const { outputs } = await project.plan(push({ 'README.md': '' }));
    expect(outputs).toMatchObject({ count: '0', matrix: '{"include":[]}' });
  });

  test('a deleted branch starts nothing', async () => {
    expect((await project.plan(push({ 'a.c': '' }, { deleted: true, after: NO_COMMIT }))).legs).toEqual([]);
  });

  test.each(['pull_request_target', 'workflow_run', 'issue_comment'])('%s is refused', async (name) => {
    const run = await project.plan(manualEvent(project.repository, {}, name));
    expect(run).toMatchObject({ exitCode: 2, outputs: { count: '0' }, error: expect.stringContaining(name) });
  });
});

describe('filters that would leave a run green and untested', () => {
  const onPull = (config: string) =>
    project.plan(pullEvent(project.repository, project.openPull('branch', { 'a.c': '' })), {}, config);

  test.each(['master', 'Main', 'mian', 'origin/main', "'main develop'", "[master, 'r2.*']"])(
    'the branch %s is refused on main, even beside a leg that runs',
    async (branches) => {
      const run = await project.plan(
        push({ 'a.c': '' }),
        {},
        `matrix: [{name: a}, {name: b, branches: ${branches}}]`,
      );
      expect(run).toMatchObject({
        exitCode: 2,
        error: expect.stringMatching(/"b" .* no such branch. Write "main"/),
      });
    },
  );

  test('a branch that exists, or may be yet to come, is not', async () => {
    push({ 'a.c': '' }, {}, 'master');
    const config =
      "matrix: [{name: a, branches: [main, trunk]}, {name: b, branches: [master, r2.9, 'release/*', '!main']}]";
    expect(await project.plan(push({ 'a.c': '' }), {}, config)).toMatchObject({ legs: ['a'], warnings: [] });
  });

  test.each(['branches: stable', 'events: push', 'events: []', 'opt-in: true'])(
    'a pull request whose only leg has %s is red',
    async (filter) => {
      expect(await onPull(`matrix: [{name: a, ${filter}}]`)).toMatchObject({
        exitCode: 2,
        plan: {},
        error: expect.stringContaining('No leg applies to a pull request into main'),
      });
    },
  );

  test('a push may leave its tests to the pull requests, but not to the night', async () => {
    const exitFor = async (filters: string) =>
      (await project.plan(push({ 'a.c': filters }), {}, `matrix: [{name: a, ${filters}}]`)).exitCode;
    expect(await exitFor('events: pull_request')).toBe(0);
    expect(await exitFor('events: pull_request, branches: stable')).toBe(2);
    expect(await exitFor('events: schedule')).toBe(2);
  });

  test('paths are looked for in the commit, also without a clone', async () => {
    const config = 'matrix: [{name: typo, paths: scr}, {name: sound, paths: src}]';
    expect((await onPull(config)).legs).toEqual(['typo']);
  });
});

describe('changed paths', () => {
  test("are measured from the merge base, so the base's later commits do not count", async () => {
    const pull = project.openPull('branch', { 'a.c': '' });
    push({ 'src/cuda/later.cu': '' });
    const event = pullEvent(project.repository, pull);
    expect(await project.plan(event)).toMatchObject({
      legs: ['x86', 'arm64'],
      outputs: { sha: event.sha },
    });
  });

  test('leave out what a merge from the base brought, though base.sha lags', async () => {
    const { repository } = project;
    const lagging = repository.resolve('main');
    const pull = project.openPull('branch', { 'a.c': '' });
    const later = { 'src/cuda/later.cu': '' };
    const parents = [repository.resolve('topic'), push(later).sha];
    const head = repository.commit({ message: 'Merge main', branch: 'topic', parents, files: later });
    const event = pullEvent(repository, pull);
    event.payload.pull_request.base.sha = lagging;
    const inClone = async () => {
      const cwd = scratch();
      await execa('git', ['clone', '--quiet', repository.gitDir, cwd]);
      const { outputs } = await runCommand(
        'plan',
        { token: project.github.addToken() },
        { cwd, env: project.variables(event) },
      );
      return JSON.parse(outputs.plan).legs;
    };
    expect((await project.plan(event)).legs).toEqual(['x86', 'arm64']);
    expect(await inClone()).toEqual(['x86', 'arm64']);

    // A rerun after the merge must not find that nothing changed.
    repository.git(['update-ref', 'refs/heads/main', head]);
    expect((await project.plan(event)).legs).toEqual(['x86', 'arm64']);
    expect(await inClone()).toEqual(['x86', 'arm64']);
  });

  test('include all inside a path that a pattern reaches into, as it must be a submodule', async () => {
    const config = 'matrix: [{name: a, paths: vendor/kern/src}, {name: b, paths: vendor/other/src}]';
    push({ 'vendor/other/src/a.c': '' });
    expect((await project.plan(push({ 'vendor/kern': '' }), {}, config)).legs).toEqual(['a']);
  });

  test('include the place that a file was moved from', async () => {
    expect((await project.plan(push({ 'src/cuda/a.cu': null, 'moved.md': 'kernel' }))).legs).toContain('gpu');
  });

  test('a change to runtime-ci.yml starts every filtered leg', async () => {
    expect((await project.plan(push({ 'runtime-ci.yml': '' }))).legs).toContain('gpu');
  });

  test.each([
    ['a forced push', { 'a.md': '' }, { forced: true }],
    ['a new branch', { 'a.md': '' }, { before: NO_COMMIT }],
    ['a commit that GitHub no longer has', { 'a.md': '' }, { before: 'f'.repeat(40) }],
    ['a push of more files than GitHub lists', manyFiles(300), {}],
  ])('cannot be measured for %s, so every leg runs', async (_, files, fields) => {
    const run = await project.plan(push(files, fields));
    expect(run.legs).toEqual(['x86', 'arm64', 'gpu']);
    expect(run.summary).toContain('Its paths are not checked');
  });

  test('are unknown, and not none, when a reply has no list of files', async () => {
    const compare = project.github.routes['repos/compare-commits-with-basehead'];
    project.github.routes['repos/compare-commits-with-basehead'] = async (call) => {
      const reply = await compare(call);
      return { ...reply, body: { ...reply.body, files: undefined } };
    };
    expect((await project.plan(push({ 'a.md': '' }))).legs).toEqual(['x86', 'arm64', 'gpu']);
    const pull = project.openPull('branch', { 'a.c': '' });
    expect((await project.plan(pullEvent(project.repository, pull))).legs).toEqual(['x86', 'arm64']);
  });

  test('come from the merge when the event has no base, and its other spare fields may be absent too', async () => {
    const event = pullEvent(project.repository, project.openPull('branch', { 'a.c': '' }));
    const pull = event.payload.pull_request;
    pull.labels = null;
    pull.head.ref = pull.base.sha = undefined;
    expect((await project.plan(event)).legs).toEqual(['x86', 'arm64']);
  });

  test('a large pull request is read past the first 300 files, while its head has not moved', async () => {
    const event = pullEvent(
      project.repository,
      project.openPull('branch', { ...manyFiles(350), 'src/z.c': '' }),
    );
    expect((await project.plan(event)).legs).toEqual(['x86', 'arm64']);
    push({ 'src/z.c': null }, {}, 'topic');
    expect((await project.plan(event)).legs).toEqual(['x86', 'arm64', 'gpu']);
  });

  test('are not asked for when no leg has a filter', async () => {
    expect((await project.plan(push({ 'a.c': '' }), { token: '' }, 'matrix: [{name: a}]')).legs).toEqual([
      'a',
    ]);
    expect(project.github.requests).toEqual([]);
  });
});

describe('a manual run', () => {
  const plan = (inputs, config?) => project.plan(manualEvent(project.repository), inputs, config);

  test('picks legs past their filters, and adds profiles', async () => {
    const { include } = await plan({ legs: 'Nightly, x86', profiles: 'py312 build_only' });
    expect(include).toMatchObject([
      { name: 'x86', profiles: 'py312,build_only', python: '3.12', cache: 'restore' },
      { name: 'nightly' },
    ]);
  });

  test('picks all that a leg expands to, or one of them', async () => {
    const config = 'matrix: [{name: a, shards: 2}, {name: b, shards: 2}]';
    expect((await plan({ legs: 'a, b-2of2' }, config)).legs).toEqual(['a-1of2', 'a-2of2', 'b-2of2']);
  });

  test.each([
    [{ legs: 'arm46' }, 'There is no leg "arm46". The nearest is "arm64".'],
    [{ profiles: 'biuld_only' }, 'The nearest is "build_only".'],
    [{ profiles: 'linux_x86' }, 'Cannot add those profiles to the leg "arm64". A leg has one platform'],
  ])('refuses %j', async (inputs, message) => {
    expect((await plan(inputs)).error).toContain(message);
  });

  test('opt-in legs stay off until the variable names them', async () => {
    const config = 'matrix: [{name: a}, {name: arm, opt-in: true}, {name: gpu, opt-in: true}]';
    expect((await plan({}, config)).legs).toEqual(['a']);
    expect((await plan({ 'opt-in': 'GPU' }, config)).legs).toEqual(['a', 'gpu']);
    expect((await plan({ 'opt-in': 'all' }, config)).legs).toEqual(['a', 'arm', 'gpu']);
    expect((await plan({ 'opt-in': 'gpus' }, config)).warnings).toEqual([expect.stringContaining('"gpus"')]);
    expect((await plan({ legs: 'gpu' }, config)).error).toContain('Add it to the variable RUNTIME_CI_OPT_IN');
  });

  test("256 legs are planned, and one more is refused. Those that do not apply don't count", async () => {
    const config = `matrix: [{name: ${'x'.repeat(90)}, shards: 256}, {name: b, events: schedule}]`;
    const { outputs } = await plan({}, config);
    expect(outputs.count).toBe('256');
    // The verdict gets it in one environment variable.
    expect(outputs.plan.length).toBeLessThan(128 * 1024);
    expect((await plan({}, config.replace('schedule', 'workflow_dispatch'))).error).toMatch(
      /needs 257 legs, and GitHub allows 256 .* x+ \(256\), b \(1\)/,
    );
  });

  test('a file with no legs is an error, not a green run', async () => {
    expect((await plan({}, 'version: 1')).error).toContain('has no legs');
  });

  test('each leg comes with all that its job needs', async () => {
    const config = `
checkout: {submodules: true, history: true}
matrix:
  - {name: hosted, profiles: 'linux_arm64,disk_cache,py311', timeout: 20m}
  - {name: own, profiles: 'disk_cache,py311', runs-on: ubuntu-24.04-gpu}
  - {name: rented, runs-on: big-runner, hosted: true}`;
    const checkout = { submodules: 'recursive', lfs: false, 'fetch-depth': 0 };
    expect((await plan({}, config)).include).toMatchObject([
      {
        'runs-on': ['ubuntu-24.04-arm'],
        hosted: true,
        cache: 'save',
        python: '3.11',
        'timeout-minutes': 35,
        ...checkout,
      },
      { 'runs-on': ['ubuntu-24.04-gpu'], hosted: false, cache: 'off', python: '', 'timeout-minutes': 360 },
      { hosted: true, cache: 'off' },
    ]);
  });
});
