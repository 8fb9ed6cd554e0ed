import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { pullEvent, pushEvent } from '../../support/events.js';
import { runAction } from '../../support/run-action.js';
import { runCli } from '../../support/run-cli.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { CONFIG, useProject } from './project.js';

const project = useProject();

async function clone() {
  const folder = scratch();
  await execa('git', ['clone', '--quiet', project.repository.gitDir, folder]);
  return folder;
}

test("the plan action's output is the verdict action's input", async () => {
  const event = pullEvent(project.repository, project.openPull('fork', { '##[error]a.c': '' }));
  const job = {
    cwd: await clone(),
    env: project.variables(event),
    github: { token: project.github.addToken() },
  };
  const plan = await runAction('plan-matrix', {}, job);
  expect(plan).toMatchObject({ exitCode: 0, errors: [], outputs: { count: '1' } });

  const verdict = await runAction('verdict', { plan: plan.outputs.plan });
  expect(verdict).toMatchObject({ exitCode: 1, outputs: { status: 'failed' } });
  expect(verdict.errors).toEqual([
    expect.stringMatching(/never reported: x86\. 1 leg withheld from a fork: arm64/),
  ]);
});

test('a full clone is measured with git, and needs no token', async () => {
  project.repository.commit({ message: 'Change', files: { 'src/cuda/größe.cu': '' } });
  const env = project.variables(pushEvent(project.repository));
  const { summary } = await runAction('plan-matrix', {}, { cwd: await clone(), env });
  expect(summary).toContain('| `gpu` | ✅ runs | gpu | src/cuda/größe.cu changed. |');
  expect(project.github.requests).toEqual([]);
});

test('a change to runtime-ci.yml counts when the checkout is a folder of the workspace', async () => {
  project.repository.commit({ message: 'Change', files: { 'runtime-ci.yml': `${CONFIG}# Edited\n` } });
  const folder = await clone();
  const job = { cwd: path.dirname(folder), env: project.variables(pushEvent(project.repository)) };
  const { summary } = await runAction('plan-matrix', { path: path.basename(folder) }, job);
  expect(summary).toContain('| `gpu` | ✅ runs | gpu | runtime-ci.yml changed. |');
});

test('the CLI plans for uncommitted work, and judges by the saved plan', async () => {
  const cwd = await clone();
  const legsFor = async (...flags: string[]) => {
    const { stdout } = await runCli(['plan', '--json', ...flags], { cwd });
    return JSON.parse(JSON.parse(stdout).plan).legs;
  };
  const saved = scratch({
    'plan.json': (await runCli(['plan', '--base', 'main', '--json'], { cwd })).stdout,
  });
  expect((await runCli(['verdict', '--plan', 'plan.json'], { cwd: saved })).stdout).toContain(
    'no leg is needed',
  );

  writeFiles(cwd, { 'src/new.c': '' });
  expect(await legsFor('--base', 'origin/main')).toEqual(['x86', 'arm64']);
  expect(await legsFor('--base', 'main', '--fork', '--branch', 'r2.9')).toEqual(['x86', 'release']);
  expect(await legsFor('--event', 'schedule')).toContain('nightly');
  expect((await runCli(['plan', '--base', 'mian'], { cwd })).stderr).toContain(
    'no merge base of HEAD and "mian"',
  );
});

test("admit's exit code is the hook's", async () => {
  const exitFor = async (event) => (await runCli(['admit'], { env: project.variables(event) })).exitCode;
  expect(await exitFor(pushEvent(project.repository))).toBe(0);
  expect(await exitFor(pullEvent(project.repository, project.openPull('fork', {})))).toBe(1);
});

describeWith(['cmake', 'ninja'], 'planned shards', () => {
  test('are built by name, run each test once between them, and are all needed for the verdict', async () => {
    const cwd = scratch({
      'runtime-ci.yml': "matrix: [{name: 'größe 測試', shards: 2}]",
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.16)
project(shards NONE)
enable_testing()
foreach(name a b c)
  add_test(NAME \${name} COMMAND true)
endforeach()`,
    });
    const { matrix, plan } = JSON.parse((await runCli(['plan', '--json'], { cwd })).stdout);
    const tests = [];
    const verdicts = [];
    for (const { name } of JSON.parse(matrix).include) {
      const outputs = JSON.parse((await runCli(['build', '--leg', name, '--json'], { cwd })).stdout);
      expect(path.basename(path.dirname(outputs['result-file']))).toBe(name);
      tests.push(...JSON.parse(readFileSync(outputs['result-file'], 'utf8')).tests.map((each) => each.name));
      verdicts.push((await runCli(['verdict', '--plan', plan], { cwd })).exitCode);
    }
    expect(tests.sort()).toEqual(['a', 'b', 'c']);
    expect(verdicts).toEqual([1, 0]);
  });
});
