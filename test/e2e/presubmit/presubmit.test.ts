import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { runAction, startAction } from '../../support/run-action.js';
import { runCli } from '../../support/run-cli.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { until } from '../../support/wait.js';

/** A clone whose topic branch left main before main changed `later.c`. Its linter `record` notes its arguments. */
async function cloneWith(checks: string, files: Record<string, string> = {}) {
  const bin = scratch({ record: '#!/bin/sh\nprintf "%s\\0" "$@" >>"$0.log"\n', 'record.log': '' });
  const cwd = scratch({ 'runtime-ci.yml': `presubmit: ${checks}`, 'old.c': '', 'gone.c': '', 'later.c': '' });
  const git = (...args: string[]) =>
    execa('git', ['-c', 'user.name=author', '-c', 'user.email=author@example.com', ...args], {
      cwd,
      env: cleanEnvironment(),
    });
  const commit = async (changes: Record<string, string>) => {
    writeFiles(cwd, changes);
    await git('add', '--all');
    await git('commit', '--quiet', '--allow-empty', '--message', 'Change');
  };
  await git('init', '--quiet', '--initial-branch=main');
  await commit({});
  await commit({ 'later.c': 'changed on main' });
  await git('checkout', '--quiet', '-b', 'topic', 'main~');
  await commit(files);
  const env = { PATH: `${bin}:${process.env.PATH}` };
  const recorded = () => readFileSync(`${bin}/record.log`, 'utf8').split('\0').slice(0, -1).sort();
  return { cwd, env, recorded };
}

test('passes the changed files as arguments, whatever their names', async () => {
  const names = ['a b.c', '$(touch ran).c', '--fix.c', '@options.c', 'src/größe.c', 'two\nlines.c'];
  const files = Object.fromEntries([...names, 'notes.md', 'third_party/z.c'].map((name) => [name, '']));
  const { cwd, env, recorded } = await cloneWith(
    `[{name: c, files: ['*.c', '!third_party'], run: record}]`,
    files,
  );
  rmSync(path.join(cwd, 'gone.c'));
  symlinkSync('old.c', path.join(cwd, 'link.c'));
  writeFiles(cwd, { 'uncommitted.c': '' });

  expect((await runCli(['presubmit'], { cwd, env })).exitCode).toBe(0);
  expect(recorded()).toEqual(
    [
      'a b.c',
      './$(touch ran).c',
      './--fix.c',
      './@options.c',
      'src/größe.c',
      'two\nlines.c',
      'uncommitted.c',
    ].sort(),
  );
});

test('passes more files than one command can hold, each once', async () => {
  const folder = Array(10).fill('d'.repeat(200)).join('/');
  const names = Array.from({ length: 1500 }, (_, number) => `${folder}/${number}.c`);
  const { cwd, env, recorded } = await cloneWith('[{name: c, run: record}]');
  writeFiles(cwd, Object.fromEntries(names.map((name) => [name, ''])));
  expect((await runCli(['presubmit'], { cwd, env })).exitCode).toBe(0);
  expect(recorded()).toEqual(names.sort());
});

describeWith(['gcc'], 'a real linter', () => {
  test('fails the step with annotations, and the other checks still run', async () => {
    const checks = `[{name: gcc, files: '*.c', run: gcc -fsyntax-only}, {name: next, run: record}, {name: old, files: old.c, run: 'false'}]`;
    const { cwd, env, recorded } = await cloneWith(checks, { 'src/bad.c': '\n#error ##[warning]pasted\n' });
    const run = await runAction('presubmit', { base: 'main' }, { cwd, env });
    expect(run).toMatchObject({
      exitCode: 1,
      outputs: { status: 'failed' },
      warnings: [],
    });
    expect(run.commands.map(({ properties }) => properties)).toContainEqual({
      title: 'gcc',
      file: 'src/bad.c',
      line: '2',
      col: '2',
    });
    expect(run.summary).toContain('| old | ➖ skipped | 0 |');
    expect(run.summary).toContain('runtime-ci presubmit --base main');
    expect(recorded()).toEqual(['src/bad.c']);
  });
});

test('two commands in one run are an error, and work through the shell that the message shows', async () => {
  const checks = `
  - name: joined
    run: record --version && false
  - name: shell
    run: sh -c 'true && record "$@"' sh`;
  const { cwd, env, recorded } = await cloneWith(checks, { 'a.c': '' });
  expect(await runCli(['presubmit'], { cwd, env })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining(`sh -c 'first && second "$@"' sh`),
  });
  expect(recorded()).toEqual(['a.c']);
});

test('a check whose files can match nothing is an error, and one that the change does not touch is skipped', async () => {
  const statuses = {
    "'*.c *.h'": 'error',
    "'^src/.*[.]c$'": 'error',
    "'*.py'": 'error',
    "['*.c', '*.h *.cu']": 'error',
    "['*.c', 'src/.*\\.h']": 'error',
    "['*.c', 'scr/**']": 'error',
    "['*.c', 'incldue']": 'error',
    "['*.c', '!^vendor/']": 'error',
    "['*.c', '*.cu', '*.@(cc|cpp)', 'src/*.hpp', 'BUILD', '!vendor/']": 'skipped',
    "['./src/', '/include/*.h', '.*rc']": 'skipped',
  };
  const checks = Object.keys(statuses).map(
    (files, index) => `{name: n${index}, run: record, files: ${files}}`,
  );
  const { cwd, env } = await cloneWith(`[${checks.join()}]`, { 'src/a.h': '', 'include/b.h': '' });
  const run = await runAction('presubmit', { base: 'topic' }, { cwd, env });
  expect(run).toMatchObject({ exitCode: 2, warnings: [], outputs: { status: 'error' } });
  expect(run.summary.match(/(?<=\| n\d+ \| \S+ )\w+/g)).toEqual(Object.values(statuses));
  expect(run.summary).toContain('No tracked file matches "scr/**"');
});

test('setup runs in a workflow only, and a missing linter is an error', async () => {
  const checks = '[{name: c, setup: record installed, run: no-such-linter}]';
  const { cwd, env, recorded } = await cloneWith(checks, { 'a.c': '' });
  expect(await runCli(['presubmit'], { cwd, env })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('Cannot run no-such-linter: it is not installed'),
  });
  expect(recorded()).toEqual([]);
  expect((await runAction('presubmit', { base: 'main' }, { cwd, env })).outputs.status).toBe('error');
  expect(recorded()).toEqual(['installed']);
});

test('cancelling ends a wrapper script and its daemon, and is not green', async () => {
  const script = [
    "trap 'exit 0' INT TERM",
    `setsid sh -c 'trap "" TERM; echo $$ >daemon; exec sleep 600' &`,
    'sleep 600 & echo $! >child',
    'wait',
  ].join('\n');
  const { cwd, env, recorded } = await cloneWith('[{name: c, run: sh lint.sh}, {name: next, run: record}]', {
    'lint.sh': script,
  });
  const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8').trim() : '');
  const pids = () => ['daemon', 'child'].map((name) => read(path.join(cwd, name)));
  const { child, finished } = startAction('presubmit', { base: 'main' }, { cwd, env });
  await until(() => pids().every(Boolean));
  child.kill('SIGINT');
  expect(await finished).toMatchObject({ exitCode: 2, errors: ['Cancelled.'], outputs: { status: 'error' } });
  expect(pids().map((pid) => read(`/proc/${pid}/cmdline`))).toEqual(['', '']);
  expect(recorded()).toEqual([]);
});

test('a run that is for no change checks every file, and says so', async () => {
  const { cwd, env, recorded } = await cloneWith(`[{name: c, files: '*.c', run: record}]`);
  const job = { cwd, env: { ...env, GITHUB_SHA: 'a'.repeat(40) }, event: { name: 'schedule', payload: {} } };
  expect((await runAction('presubmit', {}, job)).summary).toContain('Every tracked file is checked');
  expect(recorded()).toEqual(['gone.c', 'later.c', 'old.c']);
});
