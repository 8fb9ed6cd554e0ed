import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from '@jest/globals';
import { startAction } from '../../support/run-action.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { PackageIndex } from './package-index.js';
import { Project } from './project.js';

const BRANCH = 'runtime-ci/requirements';
const OLD = 'requirements_lock_3_9.txt';
const NEW = 'requirements_lock_3_12.txt';
const project = Project.forEachTest({ 'requirements.in': 'tensors\nlogs\n' });
const pinsIn = (text: string) => text.match(/^\w+==\S+/gm);
const proposed = () =>
  Object.fromEntries(Object.entries(project.diff(BRANCH)).map(([name, text]) => [name, pinsIn(text)]));

describeWith(['uv', 'python3.12'], 'with uv', () => {
  let index: PackageIndex;
  let locked: string;
  const refresh = (inputs = {}, files = {}) =>
    project.run(files, { requirements: 'requirements.in', ...inputs }, { env: index.env });
  const commitLocks = (text = locked) =>
    project.repository.commit({ message: 'Lock', files: { [OLD]: text, [NEW]: text } });

  beforeAll(() => {
    index = new PackageIndex();
    const pin = (name: string, options = {}) =>
      `${name}==1.0 \\\n    --hash=sha256:${index.add(name, '1.0', options)}\n`;
    locked = pin('logs') + pin('six') + pin('tensors', { needs: ['six'] });
    index.add('logs', '1.1');
    index.add('shapes', '0.1');
    index.add('tensors', '2.0', { python: '>=3.11', needs: ['shapes'] });
  });

  test('each version gets its own hashed lock in one pull request, and the checkout is untouched', async () => {
    const workspace = await project.checkout({ 'unrelated.txt': '' });
    const before = workspace.state();
    const inputs = { requirements: 'requirements.in', 'python-versions': '3.9, 3.12' };
    expect((await workspace.run(inputs, { env: index.env })).operation).toBe('created');
    expect(proposed()).toEqual({
      [OLD]: ['logs==1.1', 'six==1.0', 'tensors==1.0'],
      [NEW]: ['logs==1.1', 'shapes==0.1', 'tensors==2.0'],
    });
    expect(project.diff(BRANCH)[NEW].match(/--hash=sha256:\w{64}/g)).toHaveLength(3);
    expect(workspace.state()).toEqual(before);

    project.forgetTraffic();
    expect((await workspace.run(inputs, { env: index.env })).operation).toBe('none');
    expect(project.writes).toEqual([]);
  });

  test('upgrade moves only what it names, and the body says what moved', async () => {
    commitLocks();
    const run = await refresh({ upgrade: 'Tensors, lgos' });
    expect(run.warnings).toEqual(['No lock has the package lgos to upgrade. Did you mean "logs"?']);
    expect(proposed()).toEqual({ [NEW]: ['logs==1.0', 'shapes==0.1', 'tensors==2.0'] });

    await refresh({ upgrade: 'all', body: 'Weekly.' });
    expect(project.pulls).toMatchObject([{ title: 'Update the Python requirement locks' }]);
    expect(project.pulls[0].body).toMatch(/^Weekly\.\n/);
    expect(project.pulls[0].body.match(/^\| `.*/gm)).toEqual([
      '| `tensors` | raised, **major** | `1.0` | `2.0` | 3.12 |',
      '| `logs` | raised | `1.0` | `1.1` | 3.9, 3.12 |',
      '| `shapes` | added |  | `0.1` | 3.12 |',
      '| `six` | removed | `1.0` |  | 3.12 |',
    ]);
  });

  test("the job's edit of the input goes along, with its index, and a pin can be lowered", async () => {
    commitLocks(locked.replace(/logs==1.0.*\n.*/, 'logs==1.1'));
    const input = `\uFEFF--extra-index-url ${index.url}\r\ntensors\r\nlogs<1.1\r\n`;
    await refresh({}, { 'requirements.in': input });
    expect(project.diff(BRANCH)).toMatchObject({
      'requirements.in': input,
      [OLD]: expect.stringContaining(`--extra-index-url ${index.url}\n\nlogs==1.0`),
    });
    expect(project.pulls[0].body).toContain('| `logs` | lowered | `1.1` | `1.0` | 3.9, 3.12 |');
  });

  test('the table compares with the commit, although an earlier step emptied a lock', async () => {
    commitLocks();
    await refresh({}, { [OLD]: '' });
    expect(project.pulls[0].body.match(/^\| `.*/gm)).toEqual(['| `logs` | raised | `1.0` | `1.1` | 3.9 |']);
  });

  test('a change of header, comments or line ends alone opens nothing', async () => {
    commitLocks(`\uFEFF#\n# Made by pip-compile\n#\n${locked}`.replaceAll('\n', '\r\n'));
    expect((await refresh()).results).toMatchObject([{ status: 'no-change' }]);
    expect(project.writes).toEqual([]);
  });

  test("when one version does not resolve, nothing is pushed and uv's reason is shown", async () => {
    commitLocks();
    const run = await refresh({}, { 'requirements.in': 'tensors>=2\n' });
    expect(run.exitCode).toBe(1);
    expect(run.errors).toEqual([expect.stringMatching(/Python 3\.9: [^]*No solution[^]*Python>=3\.11/)]);
    expect(project.writes).toEqual([]);
  });

  test('check fails on stale locks with no token, and the command that it gives mends them', async () => {
    commitLocks();
    const workspace = await project.checkout();
    const check = () =>
      workspace.run({ requirements: 'requirements.in', check: 'true', token: '' }, { env: index.env });
    expect((await check()).exitCode).toBe(0);
    workspace.write({ 'requirements.in': 'tensors\n' });
    const stale = await check();
    expect([stale.exitCode, stale.summary]).toEqual([1, expect.stringContaining('| `logs` | removed')]);

    const args = stale.errors[0].split('Refresh with: runtime-ci ')[1].split(' ');
    await runCli(args, { cwd: workspace.folder, env: index.env });
    expect(pinsIn(workspace.read(NEW))).toEqual(['six==1.0', 'tensors==1.0']);
    expect((await check()).exitCode).toBe(0);
    expect([project.github.requests, project.github.gitRequests]).toEqual([[], []]);
  });

  test('locks are found at the top as in TensorFlow, or by a pattern', async () => {
    project.repository.commit({
      message: 'Lay out',
      files: { 'ci/requirements.in': 'logs\n', [NEW]: '', 'locks/py3.10.txt': '' },
    });
    await refresh({ requirements: 'ci/requirements.in' });
    expect(proposed()).toEqual({ [NEW]: ['logs==1.1'] });
    await refresh({
      requirements: 'ci/requirements.in',
      'lock-pattern': 'locks/py{version}.txt',
      'uv-args': '--resolution lowest',
    });
    expect(proposed()).toEqual({ 'locks/py3.10.txt': ['logs==1.0'] });
  });
});

test('lock-command runs once per version, without the token, and its files are put back', async () => {
  project.repository.commit({ message: 'Lock', files: { [OLD]: 'logs==1.0\n' } });
  const workspace = await project.checkout();
  const before = workspace.state();
  const inputs = { requirements: 'requirements.in', 'python-versions': '3.9 3.12', upgrade: 'logs' };
  const command =
    'echo "logs=={minor} # {version} $REQUIREMENTS_FILE $UPGRADE_ARGS ${INPUT_TOKEN-}" >"$LOCK_FILE"';
  await workspace.run({ ...inputs, 'lock-command': command });
  expect(project.diff(BRANCH)).toEqual({
    [OLD]: 'logs==9 # 3.9 requirements.in --upgrade-package=logs \n',
    [NEW]: 'logs==12 # 3.12 requirements.in --upgrade-package=logs \n',
  });

  project.forgetTraffic();
  const failed = await workspace.run({
    ...inputs,
    'lock-command': `${command}; echo '##[warning]no way'; test {minor} = 9`,
  });
  expect([failed.errors, failed.warnings]).toEqual([
    [expect.stringContaining('Python 3.12: ##[warning]no way')],
    [],
  ]);
  const idle = await workspace.run({ ...inputs, 'lock-command': 'true' });
  expect(idle.errors).toEqual([expect.stringContaining(`wrote nothing to ${NEW}`)]);
  expect([project.writes, workspace.state()]).toEqual([[], before]);
});

test('a cancellation stops lock-command and puts the lock back', async () => {
  const workspace = await project.checkout({ [OLD]: 'logs==1.0\n' });
  const started = path.join(scratch(), 'started');
  const inputs = {
    requirements: 'requirements.in',
    check: 'true',
    'lock-command': `echo half >"$LOCK_FILE"; touch ${started}; sleep 600; true`,
  };
  const { child, finished } = startAction('create-pr', inputs, { cwd: workspace.folder });
  while (!existsSync(started)) await setTimeout(20);
  child.kill('SIGINT');
  expect((await finished).errors).toEqual(['Cancelled.']);
  expect(workspace.read(OLD)).toBe('logs==1.0\n');
});

test.each([
  [{}, 'Set `python-versions`'],
  [{ 'python-versions': '3.1' }, 'YAML reads an unquoted 3.10 as 3.1'],
  [{ 'python-versions': '3.9', 'lock-pattern': '../{minor}.txt' }, 'is outside the repository'],
])('%j is refused', async (inputs, message) => {
  expect((await project.run({}, { requirements: 'requirements.in', ...inputs })).errors).toEqual([
    expect.stringContaining(message),
  ]);
});

test('a lock-command that writes every lock at once leaves them all as they were', async () => {
  project.repository.commit({ message: 'Lock', files: { [OLD]: 'logs==1.0\n', [NEW]: 'logs==1.0\n' } });
  const workspace = await project.checkout();
  const before = workspace.state();
  await workspace.run({
    requirements: 'requirements.in',
    'lock-command': `echo logs==2.0 | tee ${OLD} ${NEW}`,
  });
  expect(proposed()).toEqual({ [OLD]: ['logs==2.0'], [NEW]: ['logs==2.0'] });
  expect(workspace.state()).toEqual(before);
});
