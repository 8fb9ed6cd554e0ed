import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { join } from 'shlex';
import { stringify } from 'yaml';
import { CLI, runCli } from '../../support/run-cli.js';
import { cleanEnvironment, scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { isRunning, linesOf, until } from '../../support/wait.js';

const project = (script, files = {}) =>
  scratch({ 'runtime-ci.yml': stringify({ defaults: { script } }), ...files });

describeWith(['script', 'cc'], 'a leg in a terminal', () => {
  test('a step that has gone quiet shows its time, its count and its last line', async () => {
    const cwd = project(
      { test: 'echo " 3/69 dot OK"; while [ -e unseen ]; do sleep 0.05; done' },
      { unseen: '' },
    );
    const terminal = execa('script', ['-qec', join([process.execPath, CLI, 'build']), '/dev/null'], {
      cwd,
      env: cleanEnvironment({ RUNTIME_CI_STATE_DIR: scratch() }),
      extendEnv: false,
    });
    let screen = '';
    terminal.stdout.on('data', (chunk) => (screen += chunk));
    await until(() => /\d:(?!00)\d\d, 3\/69 +3\/69 dot/.test(screen));
    rmSync(path.join(cwd, 'unseen'));
    expect((await terminal).stdout).toContain('1 passed');
  });

  test('a secret that comes in two chunks reaches neither the screen nor a file', async () => {
    // A long line is passed on before it ends.
    const test = `printf '%20000s%s' '' "\${SERVICE_PASSWORD%-*}"; sleep 0.3; echo "-\${SERVICE_PASSWORD##*-} end"; false`;
    const cwd = project({ test });
    const env = { RUNTIME_CI_STATE_DIR: scratch(), SERVICE_PASSWORD: 'user:walrus-teapot' };
    const { all } = await runCli(['build', '--verbose'], { cwd, env });
    const files = ['build.log', 'result.json', 'junit.xml'].map((name) =>
      readFileSync(path.join(cwd, 'runtime-ci-output/host', name), 'utf8'),
    );
    for (const text of [all, ...files]) {
      expect(text).toContain('*** end');
      expect(text).not.toMatch(/walrus|teapot/);
    }
  });

  test('cancelling during a TFCI layer ends what the layer started, and is no bug', async () => {
    const cwd = project(
      { test: 'touch tested' },
      { 'ci/official/envs/slow': 'sleep 600 & echo $! >pid; wait' },
    );
    const cli = runCli(['build', '--tfci', 'slow'], { cwd, env: { RUNTIME_CI_STATE_DIR: scratch() } });
    await until(() => linesOf(path.join(cwd, 'pid')).length);
    cli.kill('SIGTERM');
    const { all, exitCode } = await cli;
    expect({ exitCode, tested: existsSync(path.join(cwd, 'tested')) }).toEqual({
      exitCode: 2,
      tested: false,
    });
    expect(all).toContain('The leg was cancelled.');
    expect(all).not.toContain('bug');
    await until(() => !isRunning(linesOf(path.join(cwd, 'pid'))[0]));
  });
});
