// Runs our test scripts on a made-up machine. Its PATH has only the shell's basic programs and these stand-ins,
// so nothing is installed or downloaded.
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { findProgram } from '../../../src/os/find-program.js';
import { ROOT, scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { linesOf } from '../../support/wait.js';

const BASIC =
  'bash cat chmod cut diff dirname echo env ln mkdir mktemp node rm sed tee touch true xargs'.split(' ');

/** As a real package does, an install asks for a service to be started and enabled, on the PATH that apt sets. */
const APT_GET = `case "$*" in
  *--print-uris*) . /etc/os-release; echo "'http://127.0.0.1:1/debian/dists/$VERSION_CODENAME/InRelease' x" ;;
  *' download '*) touch a.deb ;;
  install*)
    case "$* " in *" $LACKS "*) exit 100 ;; esac
    for word; do
      case "$word" in
        DPkg::Path=*) word="\${word#*=}"; PATH="\${word%%:*}:$PATH" ;;
        *) echo "$word" >>"$HOME/installed" ;;
      esac
    done
    update-rc.d podman defaults; invoke-rc.d podman start
    deb-systemd-helper enable podman.socket; deb-systemd-invoke start podman.socket ;;
esac`;

const STAND_INS = {
  'apt-get': APT_GET,
  'dpkg-query': 'sed "s/.*/ & installed/" "$HOME/installed"',
  'dpkg-deb': '',
  'dpkg-source': '',
  'deb-systemd-helper': '',
  'deb-systemd-invoke': '',
  'invoke-rc.d': '',
  'update-rc.d': '',
  curl: 'exit 6',
  id: 'echo 1000',
  micromamba: 'mkdir "$5"',
  npm: 'case "$*" in *" $FAILS"*) echo "$FAILS found a fault"; exit 1 ;; esac',
  sudo: 'exec "$@"',
  uname: 'echo Linux',
};

/** `changes` replaces stand-ins, or removes those that it leaves undefined. */
function makeMachine(changes: Record<string, string | undefined> = {}) {
  const home = scratch({ 'repository/dist/index.js': '', 'repository/node_modules/.keep': '' });
  const repository = path.join(home, 'repository');
  cpSync(path.join(ROOT, 'scripts'), path.join(repository, 'scripts'), { recursive: true });
  writeFiles(repository, { 'scripts/bundle.sh': 'mkdir "$1"; touch "$1/index.js"' });
  for (const [name, body] of Object.entries({ ...STAND_INS, ...changes })) {
    if (body === undefined) continue;
    writeFiles(home, { [`bin/${name}`]: `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${body}\n` });
  }
  for (const name of BASIC) symlinkSync(findProgram(name, process.env), path.join(home, 'bin', name));

  const run = (script: string, variables = {}) => {
    const env = {
      PATH: path.join(home, 'bin'),
      HOME: home,
      LACKS: 'nothing',
      FAILS: 'nothing',
      ...variables,
    };
    return execa('bash', [`scripts/${script}`], {
      cwd: repository,
      env,
      extendEnv: false,
      stdin: 'ignore',
      reject: false,
      all: true,
    });
  };
  return {
    run,
    repository,
    calls: (start: RegExp) => linesOf(path.join(home, 'calls')).filter((call) => start.test(call)),
    installed: () => linesOf(path.join(home, 'installed')),
    hasFolder: (name: string) =>
      existsSync(path.join(home, '.cache/runtime-ci-test-tools', name, '.packages')),
  };
}

const JEST = /^npm run --silent jest /;

describeWith([...BASIC, '/etc/os-release'], 'npm test', () => {
  test('says what it will install before it does, and installs nothing the second time', async () => {
    const machine = makeMachine();
    const first = await machine.run('test.sh');
    expect(first.all).toMatch(
      /will now be installed.*\n.*with apt.* valgrind .*\n.*nodejs=24.*\nInstalling ca-/,
    );
    expect(first.exitCode).toBe(0);
    expect(machine.installed()).toContain('valgrind');
    expect(machine.calls(JEST)).toEqual([
      expect.stringContaining(` --maxWorkers=${Math.floor(availableParallelism() * 1.5)} `),
    ]);

    const installs = machine.calls(/^(sudo|apt-get|micromamba) /);
    expect(await machine.run('install-test-tools.sh')).toMatchObject({ all: '', exitCode: 0 });
    expect(machine.calls(/^(sudo|apt-get|micromamba) /)).toEqual(installs);
  });

  test("starts no service and enables none, and installs no server's package", async () => {
    const machine = makeMachine();
    await machine.run('test.sh');
    expect(machine.calls(/^(\w+-rc\.d|deb-systemd-\w+) /)).toEqual([
      'deb-systemd-helper update-state podman.socket',
    ]);
    expect(machine.installed().filter((name) => /nginx|server/.test(name))).toEqual([]);
    expect(['nginx', 'openssh'].map(machine.hasFolder)).toEqual([true, true]);
  });

  test.each([
    ['no sudo', { sudo: undefined }, 'cmake', 'node24'],
    ['a sudo that refuses', { sudo: 'exit 1' }, 'cmake', 'nginx'],
    ['no apt', { 'apt-get': undefined, 'dpkg-query': undefined }, 'nginx', 'node24'],
    ['no way to conda-forge', { micromamba: undefined }, 'nodejs=24', 'nginx'],
  ])('with %s runs the rest, and fails in CI', async (_, changes, absent, present) => {
    const machine = makeMachine(changes);
    const { all, exitCode } = await machine.run('test.sh');
    expect(all.split('These tools could not be installed.')[1]).toContain(` ${absent} `);
    expect(exitCode).toBe(0);
    expect(machine.hasFolder(present)).toBe(true);

    expect((await machine.run('test.sh', { CI: 'true' })).exitCode).toBe(1);
    expect(machine.calls(JEST)).toHaveLength(1);
  });

  test('installs the other packages when the distribution lacks one', async () => {
    const { all, exitCode } = await makeMachine().run('install-test-tools.sh', { LACKS: 'catch2' });
    expect(all).toMatch(/could not be installed.\n.*: catch2$/);
    expect(exitCode).toBe(1);
  });

  test('on macOS asks for no password, runs the unit tests, and says that it skipped the others', async () => {
    const machine = makeMachine({ uname: 'echo Darwin' });
    const { all, exitCode } = await machine.run('test.sh');
    expect(all).toMatch(/Skipped: all of test\/e2e, which needs Linux.$/);
    expect(exitCode).toBe(0);
    expect(machine.calls(/^sudo /)).toEqual([]);
    expect(machine.calls(JEST)).toEqual([expect.stringContaining('--roots=test/unit')]);
  });

  test.each(['lint', 'generate', 'jest'])('fails when %s does', async (step) => {
    const { all, exitCode } = await makeMachine().run('test.sh', { FAILS: step });
    expect(all).toContain(`${step} found a fault`);
    expect(exitCode).toBe(1);
  });

  test('fails when dist/ is not what the sources give', async () => {
    const machine = makeMachine();
    writeFiles(machine.repository, { 'dist/index.js': 'edited' });
    const { all, exitCode } = await machine.run('test.sh');
    expect(all).toContain('dist/ differs from a rebuild');
    expect(exitCode).toBe(1);
  });
});

describeWith(BASIC, 'npm run test:quick', () => {
  test.each([
    ['nothing', 0],
    ['lint', 1],
    ['test:unit', 1],
  ])('runs only lint and the unit tests, and when %s fails exits with %i', async (step, exitCode) => {
    const machine = makeMachine();
    expect((await machine.run('test-quick.sh', { FAILS: step })).exitCode).toBe(exitCode);
    expect(machine.calls(/./).sort()).toEqual([
      'npm run --silent lint',
      'npm run --silent test:unit -- --maxWorkers=100%',
    ]);
  });
});

describeWith(['npm'], 'a suite whose tool is absent', () => {
  function runJest(variables = {}) {
    const folder = scratch({
      'package.json': '{ "type": "module" }',
      'a.test.js': `import { describeWith } from '${ROOT}/test/support/tools.ts';
        describeWith(['sh', 'no-such-tool'], 'the absent', () => test('never runs', () => { throw new Error(); }));
        describeWith(['sh'], 'the present', () => test('runs', () => {}));`,
    });
    const jest = ['run', '--silent', 'jest', '--', `--roots=${folder}`, '--testMatch=**/a.test.js'];
    const env = { CI: undefined, KEEP_SCRATCH: undefined, FORCE_COLOR: '0', ...variables };
    return execa('npm', jest, { cwd: ROOT, env, reject: false, all: true });
  }

  test('is named after the totals', async () => {
    const { all, exitCode } = await runJest();
    expect(all).toMatch(
      /1 skipped, 1 passed[^]*Skipped for want of a tool:\n {2}"the absent" needs no-such-tool\./,
    );
    expect(exitCode).toBe(0);
  });

  test('fails in CI', async () => {
    const { all, exitCode } = await runJest({ CI: 'true' });
    expect(all).toContain('1 failed, 1 passed');
    expect(exitCode).toBe(1);
  });
});
