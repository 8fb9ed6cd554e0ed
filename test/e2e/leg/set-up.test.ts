import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { findProgram } from '../../../src/os/find-program.js';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

/** A PATH with everything of /usr/bin but the programs that match. */
function pathWithout(absent: RegExp) {
  const folder = scratch();
  for (const name of readdirSync('/usr/bin').filter((name) => !absent.test(name))) {
    symlinkSync(path.join('/usr/bin', name), path.join(folder, name));
  }
  symlinkSync(findProgram('node24', process.env), path.join(folder, 'node24'));
  return folder;
}

describeWith([...CMAKE, 'apt-get', 'dpkg-deb', 'dpkg-scanpackages'], 'mistakes and missing tools', () => {
  test.each([
    [{ profiles: 'linux_x68' }, /no profile "linux_x68"\. The nearest is "linux_x86"/],
    [{ profiles: 'linux_x86, elinux_armhf' }, /one platform.*linux_x86 and elinux_armhf/],
    [{ profiles: 'linux_arm64' }, /needs an aarch64 host.*arm-ci/],
    [{ leg: 'nightly' }, /no leg "nightly"/],
    [{ path: 'nowhere' }, /path "nowhere" is not a folder/],
    [{ config: 'absent.yml' }, /absent\.yml: there is no such file/],
    [{ 'dry-run': 'maybe' }, /Input dry-run cannot be "maybe"\. Use one of: true, false/],
    [{ 'cmake-args': '-DA="b' }, /cmake-args.*unclosed quote/],
    [{ 'cmake-args': '-B out' }, /cannot hold -B/],
    [{ 'output-dir': 'CMakeLists.txt' }, /Cannot use .* as output-dir/],
  ])('%j is an error with no stack trace', async (inputs, message) => {
    const { exitCode, outputs, errors, log } = await runLeg(scriptedTests(''), inputs);
    expect([exitCode, outputs.status, errors]).toEqual([2, 'error', [expect.stringMatching(message)]]);
    expect(log).not.toMatch(/^\s+at /m);
  });

  test("an error replaces an earlier green result, and the user's own files stay", async () => {
    const cwd = scriptedTests('add_test(NAME t COMMAND true)', { 'out/notes.txt': 'mine' });
    await runLeg(cwd, { 'output-dir': 'out' });
    writeFiles(cwd, { 'runtime-ci.yml': 'defaults:\n  tets: {}' });
    const { result } = await runLeg(cwd, { 'output-dir': 'out' });
    expect(result.message).toBe(
      'runtime-ci.yml:2:3: defaults.tets is not a known key. The nearest is "tests".',
    );
    expect(readFileSync(path.join(cwd, 'out/notes.txt'), 'utf8')).toBe('mine');
  });

  test('a dry run prints the steps, needs no tools and writes nothing', async () => {
    const cwd = cmakeProject('');
    const args = [
      'build',
      '--dry-run',
      cwd,
      '--profiles',
      'py311,elinux_aarch64,disk_cache',
      '--cache-dir',
      'cache',
    ];
    const { exitCode, stdout } = await runCli(args, { cwd, env: { PATH: '' } });
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /CC=aarch64-linux-gnu-gcc[^]*cmake -S .*-G Ninja.*DEFAULT_BUILD=optimized[^]*cmake --build[^]*QEMU_CPU=cortex-a53[^]*ctest/,
    );
    expect(readdirSync(cwd)).toEqual(['CMakeLists.txt']);
  });

  test('all missing tools are named at once, by a leg and by doctor', async () => {
    const env = { PATH: pathWithout(/^(ninja|ccache|qemu-aarch64)$/) };
    const { result } = await runLeg(cmakeProject(''), { profiles: 'elinux_aarch64,disk_cache' }, { env });
    expect(result).toMatchObject({ status: 'error', stages: [] });
    expect(result.message).toBe(
      'Missing tools: ninja, ccache, qemu-aarch64.\nSet install-tools, or run: sudo apt-get install -y ninja-build ccache qemu-user',
    );
    const { stdout, exitCode } = await runCli(['doctor'], { env });
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /elinux_aarch64 +❌ missing ninja, qemu-aarch64\n[^]*apt-get install -y ninja-build qemu-user ccache/,
    );
  });

  test('install-tools installs through apt', async () => {
    // The real apt and dpkg, with a repository and a root of their own.
    const folder = scratch({
      'package/DEBIAN/control':
        'Package: ninja-build\nVersion: 1\nArchitecture: all\nMaintainer: test\nDescription: ninja\n',
      'package/bin/ninja': `#!/bin/sh\nexec ${findProgram('ninja', process.env)} "$@"\n`,
      'root/bin/sudo': '#!/bin/sh\nexec "$@"\n',
      'root/var/lib/dpkg/status': '',
    });
    for (const name of [
      'etc/apt',
      'var/lib/apt/lists/partial',
      'var/cache/apt/archives/partial',
      'var/log/apt',
    ]) {
      mkdirSync(path.join(folder, 'root', name), { recursive: true });
    }
    await execa('sh', ['-c', 'dpkg-deb --build package ninja.deb && dpkg-scanpackages . >Packages'], {
      cwd: folder,
    });
    writeFiles(folder, {
      'root/etc/apt/sources.list': `deb [trusted=yes] file:${folder} ./\n`,
      'apt.conf': `Dir "${folder}/root/"; DPkg::Options { "--root=${folder}/root"; "--force-not-root"; "--log=/dev/null"; };`,
    });
    const env = { PATH: `${folder}/root/bin:${pathWithout(/^ninja$/)}`, APT_CONFIG: `${folder}/apt.conf` };
    const { result } = await runLeg(
      scriptedTests('add_test(NAME t COMMAND true)'),
      { 'install-tools': 'True' },
      { env },
    );

    expect(result).toMatchObject({
      status: 'passed',
      stages: expect.arrayContaining([expect.objectContaining({ name: 'Install tools' })]),
    });
    expect(existsSync(path.join(folder, 'root/bin/ninja'))).toBe(true);
  });
});
