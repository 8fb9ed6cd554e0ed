import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { installLauncher } from '../../../src/leg/launcher/launcher-build.js';
import { ProgramCache } from '../../../src/os/program-cache.js';
import { programCacheFolder } from '../../../src/os/state-folders.js';
import { AARCH64, runArmLeg } from '../../support/legs.js';
import { PULL_REQUEST } from '../../support/pull-request-event.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

describeWith(['cc', 'nm'], 'the compiled launcher', () => {
  const kept = scratch();

  /** Installs the programs in a new folder. A compile is seen by the run of a second script. */
  async function install({ identity = 'host', env = {}, cache = new ProgramCache(kept, 'read') } = {}) {
    const folder = scratch();
    let scripts = 0;
    const runScript = async (script: string, cwd: string) => {
      scripts++;
      const { exitCode = 1, stdout, stderr } = await execa('sh', ['-c', script], { cwd, env, reject: false });
      return { exitCode, stdout, stderr };
    };
    await installLauncher(folder, { identity, runScript }, cache);
    return { folder, wasCompiled: scripts > 1 };
  }

  let first: Awaited<ReturnType<typeof install>>;
  beforeAll(async () => {
    const cache = new ProgramCache(kept, 'read-write');
    [first] = await Promise.all([install({ cache }), install({ cache })]);
  });

  test('is reused, after two jobs have saved it at once', async () => {
    const { folder, wasCompiled } = await install();
    expect(first.wasCompiled).toBe(true);
    expect(wasCompiled).toBe(false);
    for (const name of ['launcher', 'redirect.so'])
      expect(readFileSync(path.join(folder, name)).equals(readFileSync(path.join(first.folder, name)))).toBe(
        true,
      );
  });

  test('is compiled anew for another image, and a job that may only read keeps nothing', async () => {
    const before = readdirSync(kept);
    expect((await install({ identity: 'sha256:image' })).wasCompiled).toBe(true);
    expect(readdirSync(kept)).toEqual(before);
  });

  test('is compiled anew by a compiler with other options', async () => {
    const tools = scratch({ cc: `#!/bin/sh\nPATH='${process.env.PATH}' exec cc -fno-common "$@"\n` });
    chmodSync(path.join(tools, 'cc'), 0o755);
    expect((await install({ env: { PATH: `${tools}:${process.env.PATH}` } })).wasCompiled).toBe(true);
  });

  test('refuses to run without its settings, by a signal that no test takes for an expected failure', async () => {
    const launcher = path.join(first.folder, 'launcher');
    const { signal, stderr } = await execa(launcher, ['/bin/true', 'true'], {
      cwd: scratch(),
      reject: false,
    });
    expect(signal).toBe('SIGABRT');
    expect(stderr).toContain(path.join(first.folder, 'settings'));
  });

  test("has a library that replaces no function of the project's", async () => {
    const { stdout } = await execa('nm', ['-D', '--defined-only', path.join(first.folder, 'redirect.so')]);
    const names = stdout.split('\n').map((line) => line.split(' ').at(-1));
    expect(names).toContain('execve');
    expect(names.filter((name) => !/^(exec[lv]|posix_spawn|_)/.test(name))).toEqual([]);
  });
});

describeWith(AARCH64, 'emulated legs on one host', () => {
  const runOn = async (cpus: string, programs: string, event?: typeof PULL_REQUEST) => {
    const cwd = scratch({
      'app.c': 'int main(void) { return 0; }',
      'runtime-ci.yml': 'defaults: {script: {build: $CC app.c -o app, test: env -i ./app}}',
    });
    const { result } = await runArmLeg(cwd, { cpus }, { env: { RUNTIME_CI_PROGRAMS_DIR: programs }, event });
    expect(result).toMatchObject({ status: 'passed', warnings: [], hardware: { emulatedCpus: [cpus] } });
  };

  test("keep the launcher unless they are a pull request's, and each has its own settings", async () => {
    const kept = scratch();
    const unkept = scratch();
    await Promise.all([runOn('cortex-a53', kept), runOn('cortex-a72', unkept, PULL_REQUEST)]);
    expect(readdirSync(kept)).toHaveLength(2);
    expect(readdirSync(unkept)).toEqual([]);

    const savedAt = () => readdirSync(kept).map((name) => statSync(path.join(kept, name)).mtimeMs);
    const before = savedAt();
    await runOn('cortex-a72', kept);
    expect(savedAt()).toEqual(before);
  });
});

test('a program that a dead job saved only in part is not restored, and an old one is removed', () => {
  const folder = scratch();
  const work = scratch({ program: 'the whole program' });
  const cache = new ProgramCache(folder, 'read-write');
  cache.save('key', path.join(work, 'program'));
  const entry = path.join(folder, readdirSync(folder)[0]);
  truncateSync(entry, 5);
  expect(cache.restore('key', path.join(work, 'copy'))).toBe(false);
  cache.save('key', path.join(work, 'program'));
  expect(cache.restore('key', path.join(work, 'copy'))).toBe(true);

  utimesSync(entry, 0, 0);
  cache.save('other', path.join(work, 'program'));
  expect(existsSync(entry)).toBe(false);
});

test('a folder that others can write to, or that cannot be made, holds no programs', () => {
  const shared = scratch();
  writeFiles(shared, { file: '' });
  expect(programCacheFolder({ RUNTIME_CI_PROGRAMS_DIR: path.join(shared, 'file/below') })).toBeUndefined();
  chmodSync(shared, 0o777);
  expect(programCacheFolder({ RUNTIME_CI_PROGRAMS_DIR: shared })).toBeUndefined();
  expect(programCacheFolder({ RUNTIME_CI_STATE_DIR: shared })).toMatch(/runtime-ci-programs-\d+$/);
});
