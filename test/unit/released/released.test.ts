// The fixtures are what release 1.0.0 accepted or wrote, byte for byte. They are never regenerated.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { commands } from '../../../src/commands/index.js';
import { readProject } from '../../../src/config/project-file.js';
import { readResult } from '../../../src/result/result.js';
import { runCommand } from '../../support/in-process.js';
import { ROOT, scratch } from '../../support/scratch.js';

const RELEASED = path.join(ROOT, 'test/fixtures/released');
const released = (name: string) => readFileSync(path.join(RELEASED, name), 'utf8');
const containing = (names: string[] = []) => expect.arrayContaining(names);

function interfaceOf(file: string) {
  const metadata = parse(readFileSync(path.join(ROOT, file), 'utf8'));
  const { inputs = {}, outputs = {}, secrets = {} } = metadata.on?.workflow_call ?? metadata;
  const required = Object.keys(inputs).filter((name) => inputs[name].required);
  return {
    inputs: Object.keys(inputs),
    outputs: Object.keys(outputs),
    secrets: Object.keys(secrets),
    required,
  };
}

test.each(Object.entries(JSON.parse(released('interfaces.json'))))(
  '%s keeps its inputs, outputs and secrets',
  (file, { inputs, outputs, secrets }) => {
    const now = interfaceOf(file);
    expect(now).toMatchObject({
      inputs: containing(inputs),
      outputs: containing(outputs),
      secrets: containing(secrets),
    });
    expect(inputs).toEqual(containing(now.required));
  },
);

test.each(released('flags.txt').trim().split('\n'))('the CLI still takes: %s', (line) => {
  const [name, ...flags] = line.split(' ');
  const { options, action } = commands.find((command) => command.name === name);
  const known = [...Object.keys(options), 'verbose', ...(action ? ['json'] : [])];
  expect(known.map((option) => `--${option}`)).toEqual(containing(flags));
});

test.each(readdirSync(path.join(RELEASED, 'workflows')))("init's %s finds all that it calls", (name) => {
  const calls = Object.values(parse(released(`workflows/${name}`)).jobs)
    .flatMap((job) => job.steps ?? job)
    .filter(({ uses }) => uses?.startsWith('OWNER/runtime-ci/'));
  expect(calls.length).toBeGreaterThan(0);
  for (const { uses, with: given = {} } of calls) {
    const place = uses.replace(/^OWNER\/runtime-ci\/|@v1$/g, '');
    const { inputs, required } = interfaceOf(place.endsWith('.yml') ? place : `${place}/action.yml`);
    expect(inputs).toEqual(containing(Object.keys(given)));
    expect(Object.keys(given)).toEqual(containing(required));
  }
});

test.each(readdirSync(path.join(RELEASED, 'configs')))('the configuration %s opens', async (name) => {
  const project = await readProject(path.join(RELEASED, 'configs', name), RELEASED);
  expect(project).toMatchObject(
    Object.fromEntries(
      Object.keys(parse(released(`configs/${name}`))).map((key) => [key, expect.anything()]),
    ),
  );
});

test('a configuration gives the jobs that it gave, on a pinned runner', async () => {
  const then = JSON.parse(released('plan.json'));
  const cwd = scratch({ 'runtime-ci.yml': released('configs/matrix.yml') });
  const { outputs } = await runCommand('plan', { branch: 'main' }, { cwd, host: 'terminal' });
  expect(JSON.parse(outputs.matrix)).toMatchObject(
    JSON.parse(then.matrix.replaceAll('ubuntu-latest', 'ubuntu-24.04')),
  );
  expect(JSON.parse(outputs.plan)).toMatchObject({ ...JSON.parse(then.plan), sha: '' });
});

test.each(['arm-1of2', 'arm-2of2', 'built', 'gpu'])('the result of %s opens whole', async (leg) => {
  const name = `results/${leg}/result.json`;
  expect(await readResult(path.join(RELEASED, name))).toEqual(JSON.parse(released(name)));
});

test('a plan and its results still give their verdict', async () => {
  const run = await runCommand(
    'verdict',
    { plan: 'results/plan.json', results: 'results' },
    { cwd: RELEASED },
  );
  expect(run.outputs.status).toBe('passed');
  expect(run.text).toContain('3 of 3 legs green');
});
