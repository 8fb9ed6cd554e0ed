import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { runAction } from '../../support/run-action.js';
import { cleanEnvironment, scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { PackageIndex } from './package-index.js';

const LOCK = 'requirements_lock_3_12.txt';
const FILES = {
  'requirements.in': 'tensors[gpu]\nlogs\n',
  'ci/tests.txt': 'checks\n',
  'ci/limits.txt': 'six<2\n',
  'ci/threads.txt': 'shapes\n',
  'pyproject.toml':
    '[project]\nname = "kern"\nversion = "1"\nrequires-python = ">=3.10"\ndependencies = ["logs"]\n' +
    '[project.optional-dependencies]\nfast = ["tensors"]\n',
};
const pinsIn = (text: string) => text.match(/^\w+(?=(\[.*\])?==)/gm);

describeWith(['uv', 'python3.12'], 'a lock is remade the way it was made', () => {
  /** `later` has a newer logs, and all else that `index` has. */
  let index: PackageIndex;
  let later: PackageIndex;
  const hashes: Record<string, string> = {};

  beforeAll(() => {
    index = new PackageIndex();
    const needs = [
      'six',
      'colors; sys_platform == "win32"',
      'cuda; extra == "gpu"',
      'shim; python_version < "3.11"',
    ];
    hashes.tensors = index.add('tensors', '1.0', { needs, extras: ['gpu'] });
    for (const name of ['logs', 'six', 'colors', 'cuda', 'shim', 'checks', 'shapes', 'setuptools'])
      hashes[name] = index.add(name, '1.0');
    hashes.builder = index.add('builder', '1.0', { needs: ['setuptools'] });
    later = new PackageIndex();
    execFileSync('cp', ['-r', `${index.folder}/.`, later.folder]);
    hashes.newLogs = later.add('logs', '1.1', { needs: ['shapes'] });
  });

  function clone(files: Record<string, string> = {}) {
    const cwd = scratch({ ...FILES, ...files });
    const shell = (script: string, source = index) =>
      execFileSync('bash', ['-ec', script], {
        cwd,
        env: { ...cleanEnvironment(), ...source.env },
        stdio: 'pipe',
      });
    shell('git init -q; git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m Start');
    return {
      cwd,
      shell,
      read: (name = LOCK) => readFileSync(path.join(cwd, name), 'utf8'),
      write: (more: Record<string, string>) => writeFiles(cwd, more),
      refresh: (inputs = {}, env = {}) =>
        runAction(
          'create-pr',
          { requirements: 'requirements.in', 'in-place': 'true', ...inputs },
          { cwd, env: { ...later.env, ...env } },
        ),
    };
  }

  const JAX = `--universal --no-strip-extras --generate-hashes --custom-compile-command 'python relock.py'`;

  test.each([
    [
      LOCK,
      `uv pip compile requirements.in ci/tests.txt -c ci/limits.txt --universal --python-version 3.12 -o ${LOCK}`,
      {},
    ],
    [
      LOCK,
      `uv pip compile requirements.in ci/tests.txt -c ci/limits.txt ${JAX} --python-version 3.12 -o ${LOCK}`,
      {},
    ],
    [LOCK, `uv pip compile requirements.in ci/tests.txt --no-header --python-version 3.12 -o ${LOCK}`, {}],
    [
      'requirements.txt',
      'uv pip compile requirements.in --python-platform windows --annotation-style line --no-emit-package six -p 3.10 -o requirements.txt',
      {},
    ],
    [
      'ci/all.txt',
      'cd ci; uv pip compile ../pyproject.toml tests.txt --extra fast --no-annotate --generate-hashes -o all.txt',
      { requirements: 'ci/all.txt' },
    ],
    ['ci/app.lock', 'uv pip compile requirements.in -o ci/app.lock', { 'lock-pattern': 'ci/app.lock' }],
  ])('%s stays while fresh, and then becomes what this gives: %s', async (name, command, inputs) => {
    const project = clone();
    project.shell(command);
    const fresh = project.read(name);
    const run = await project.refresh(inputs);
    expect([run.errors, run.warnings, project.read(name)]).toEqual([[], [], fresh]);

    await project.refresh({ ...inputs, upgrade: 'logs' });
    const ours = project.read(name);
    project.write({ [name]: fresh });
    project.shell(`${command} --upgrade-package logs`, later);
    expect(ours).toContain('logs==1.1');
    expect(ours).toBe(project.read(name));
  });

  test("free-threaded locks keep their own inputs, and a new Python's lock follows the nearest", async () => {
    const project = clone();
    const free = 'requirements_lock_3_12_ft.txt';
    project.shell(`uv pip compile requirements.in ci/tests.txt ${JAX} --python-version 3.12 -o ${LOCK}
      uv pip compile requirements.in ci/threads.txt ${JAX} --python-version 3.12 -o ${free}`);
    project.write({ 'ci/threads.txt': 'builder\n', 'requirements_lock_3_12_old.txt': '' });
    const check = await project.refresh({ check: 'true', 'in-place': 'false' });
    expect(check.errors).toEqual([
      expect.stringMatching(`: ${free}. Refresh with: .* --python-versions=3.12-ft$`),
    ]);
    expect(check.summary).toContain('| `shapes` | removed | `1.0` |  | 3.12-ft |');
    expect(check.summary).toContain('--no-strip-extras requirements.in ci/threads.txt`');
    expect(check.warnings).toEqual([
      expect.stringContaining('requirements_lock_3_12_old.txt looks like a lock'),
    ]);

    const inputs = { 'python-versions': '3.13, 3.13t' };
    await project.refresh(inputs);
    expect(pinsIn(project.read('requirements_lock_3_13.txt'))).toEqual(
      expect.arrayContaining(['checks', 'colors']),
    );
    expect(pinsIn(project.read('requirements_lock_3_13_ft.txt'))).toEqual(
      expect.arrayContaining(['builder', 'colors']),
    );
    expect((await project.refresh(inputs)).summary).toContain('up to date');
  });

  test("pip-compile's lock keeps its layout, markers, index and line ends", async () => {
    const pin = (line: string, hash: string, via: string) =>
      `${line} \\\n    --hash=sha256:${hash}\n    # via ${via}\n`;
    const lock = (...middle: string[]) =>
      [
        '\uFEFF#\n# This file is autogenerated by pip-compile with Python 3.11\n# by the following command:\n#\n',
        '#    pip-compile --generate-hashes --no-index\n#\n',
        `--extra-index-url ${later.url}\n\n`,
        pin('builder==1.0 ; python_version >= "3.9"', hashes.builder, '-r ./requirements.in'),
        ...middle,
        '\n# The following packages are considered to be unsafe in a requirements file:\n# setuptools\n',
      ]
        .join('')
        .replaceAll('\n', '\r\n');
    const fresh = lock(pin('logs==1.0 ; os_name != "java"', hashes.logs, '-r ./requirements.in'));
    const project = clone({
      'requirements.in': "builder; python_version>='3.9'\nlogs; os_name != 'java'\n",
      'requirements.txt': fresh,
    });
    expect((await project.refresh({}, index.env)).summary).toContain('up to date');
    await project.refresh({ upgrade: 'logs' }, index.env);
    expect(project.read('requirements.txt')).toBe(
      lock(
        pin('logs==1.1 ; os_name != "java"', hashes.newLogs, '-r ./requirements.in'),
        pin('shapes==1.0', hashes.shapes, 'logs'),
      ),
    );
  });

  const withHeader = (command: string, pins = 'logs==1.0\n') =>
    `# This file was autogenerated by uv via the following command:\n#    ${command}\n${pins}`;
  const TENSORS = 'tensors==1.0\n    # via -r requirements.in\n';

  test.each([
    [withHeader('uv pip compile requirements.in --config-file ci/uv.toml'), 'the option "--config-file"'],
    [withHeader('uv pip compile requirements.in; touch ran'), 'names "requirements.in;"'],
    [withHeader('uv pip compile requirements.in /etc/hostname'), 'not a file in the repository'],
    [withHeader('uv pip compile ci/tests.txt'), 'and not from requirements.in'],
    [withHeader('uv pip compile requirements.in --python-version 3.9'), 'is for Python 3.9'],
    ['checks==1.0\n    # via -r ci/tests.txt\n', 'and not from requirements.in'],
    [withHeader('uv pip compile requirements.in', '-r docs.txt\nlogs==1.0\n'), 'it includes another file'],
    [
      withHeader(
        'uv pip compile requirements.in --generate-hashes',
        `logs==1.0 --hash=sha256:${'0'.repeat(64)}\n`,
      ),
      "no file of logs 1.0 with any of the lock's hashes",
    ],
    [withHeader('uv export --frozen'), 'exported from uv.lock'],
    [withHeader('touch ran', 'checks==1.0\nlogs==1.0\n'), 'it would lose 1 pin ("checks")'],
    [withHeader('make lock', 'checks==1.0\n    # via -r generated.in\n'), 'it would lose 1 pin ("checks")'],
    [withHeader('make lock', `shim==1.0\n    # via tensors\n${TENSORS}`), 'it would lose 1 pin ("shim")'],
    [
      withHeader('uv pip compile requirements.in', `colors==1.0\n    # via tensors\n${TENSORS}`),
      '("colors"), which another platform needs',
    ],
  ])('it stops, and changes no lock, for %j', async (text, reason) => {
    const other = { 'requirements_lock_3_13.txt': 'logs==0.1\n' };
    const project = clone({ [LOCK]: text, ...other });
    const run = await project.refresh();
    expect([run.exitCode, run.errors]).toEqual([2, [expect.stringContaining(reason)]]);
    expect([project.read(), project.read('requirements_lock_3_13.txt')]).toEqual([text, 'logs==0.1\n']);
    expect(existsSync(path.join(project.cwd, 'ran'))).toBe(false);
  });

  test('an option that an input gains makes the lock stale, and an index that it loses is named', async () => {
    const project = clone({ 'requirements.in': `--extra-index-url ${index.url}\nlogs\n` });
    project.shell(`uv pip compile requirements.in --emit-index-url --emit-build-options -o ${LOCK}`, later);
    expect(await project.refresh()).toMatchObject({ summary: expect.stringContaining('up to date') });
    project.write({ 'requirements.in': '--only-binary :all:\nlogs\n' });
    const { warnings } = await project.refresh();
    expect(warnings).toContainEqual(expect.stringContaining('with --extra-index-url that its inputs do not'));
    expect(project.read()).toContain('\n--only-binary :all:\n');
  });

  test('a requirements.txt that may be written by hand loses nothing', async () => {
    const project = clone({ 'requirements.txt': 'checks==1.0\nlogs==1.0\n' });
    expect((await project.refresh()).errors).toEqual([
      expect.stringContaining('it would lose 1 pin ("checks")'),
    ]);
    const { warnings } = await project.refresh({ 'python-versions': '3.12' });
    expect(warnings).toEqual([
      expect.stringContaining('To refresh requirements.txt, name it in `lock-pattern`'),
    ]);
    expect(project.read('requirements.txt')).toBe('checks==1.0\nlogs==1.0\n');
  });

  test('a pin that an input no longer asks for goes, with a row that says so', async () => {
    const project = clone();
    project.shell(`uv pip compile requirements.in ${JAX} --python-version 3.12 -o ${LOCK}`);
    project.write({ 'requirements.in': 'tensors\n' });
    const { summary } = await project.refresh();
    expect(summary.match(/`\w+`(?= \| removed)/g)).toEqual(['`cuda`', '`logs`']);
    expect(project.read()).toContain('\ntensors==1.0 ');
  });

  test('uv.lock stays while fresh, follows pyproject.toml, and keeps its index and options', async () => {
    const project = clone();
    project.shell('uv lock --resolution lowest-direct');
    const lowest = await project.refresh({ requirements: 'uv.lock' }, index.env);
    expect(lowest.errors).toEqual([expect.stringContaining('made with resolution-mode')]);

    project.shell('uv lock');
    const fresh = project.read('uv.lock');
    const elsewhere = await project.refresh({ requirements: 'uv.lock' });
    expect(elsewhere.errors).toEqual([expect.stringContaining('its packages are from')]);
    const same = await project.refresh({ requirements: 'pyproject.toml', upgrade: 'all' }, index.env);
    expect(same.summary).toContain('up to date');

    project.write({ 'pyproject.toml': FILES['pyproject.toml'].replace('"logs"', '"checks"') });
    const inputs = { requirements: 'uv.lock', check: 'true', 'in-place': 'false' };
    const check = await project.refresh(inputs, { ...index.env, UV_FROZEN: '1' });
    expect([check.exitCode, project.read('uv.lock')]).toEqual([1, fresh]);
    expect(check.summary).toContain('| `logs` | removed | `1.0` |  | uv.lock |');
    await project.refresh({ requirements: 'uv.lock' }, index.env);
    project.shell('uv lock --check');
  });

  test('a lock-command that takes a free-threaded Python for the usual one does not pass', async () => {
    const project = clone({ [LOCK]: 'logs==1.0\n', 'requirements_lock_3_12_ft.txt': 'logs==1.0\n' });
    const run = await project.refresh({ 'lock-command': 'echo logs==1.1 >requirements_lock_3_{minor}.txt' });
    expect(run.errors).toEqual([expect.stringContaining('wrote nothing to requirements_lock_3_12_ft.txt')]);
    await project.refresh({ 'lock-command': 'echo "logs==1.1 # {version}" >"$LOCK_FILE"' });
    expect(project.read('requirements_lock_3_12_ft.txt')).toBe('logs==1.1 # 3.12-ft\n');
  });
});
