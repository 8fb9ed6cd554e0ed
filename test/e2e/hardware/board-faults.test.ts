import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { globSync } from 'tinyglobby';
import { stringify } from 'yaml';
import { CMAKE, runLeg, scriptedTests, startLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { BOARD, PROBE, startBoard, strangersKey } from '../../support/sshd.js';
import { describeWith } from '../../support/tools.js';
import { isRunning, until } from '../../support/wait.js';

const SLEEPS = 'touch ~/hanging; setsid sleep 601 & sleep 600';
const HANG = `./probe '${SLEEPS}'`;

describeWith([...CMAKE, ...BOARD], 'a board in trouble', () => {
  // It sees the runner's files, so a path that went astray would do harm here.
  let board: Awaited<ReturnType<typeof startBoard>>;
  let probe: Buffer;
  beforeAll(async () => {
    board = await startBoard({ sharesFiles: true });
    const cwd = scratch({ 'probe.c': PROBE });
    execaSync('cc', ['probe.c', '-o', 'probe'], { cwd });
    probe = readFileSync(path.join(cwd, 'probe'));
  });
  afterAll(() => board.stop());

  function project(test: string, { own = {}, cwd = scratch(), ...more } = {}) {
    const settings = { ...(test && { script: { test } }), board: { ...board.settings, ...own }, ...more };
    writeFiles(cwd, { 'runtime-ci.yml': stringify({ defaults: settings }), 'mine.txt': 'my work' });
    writeFileSync(path.join(cwd, 'probe'), probe, { mode: 0o755 });
    return cwd;
  }
  async function hanging() {
    // Cheaper to wait for than the list of processes.
    const marker = path.join(board.home, 'hanging');
    await until(() => existsSync(marker));
    rmSync(marker);
    await until(() => board.processes().filter(({ name }) => name === 'sleep').length === 2);
  }

  test('a container, an unknown or changed host key, and another architecture stop the leg before its build', async () => {
    const script = { build: 'touch built', test: './probe true' };
    const refusal = async (own, inputs = {}) => {
      const cwd = project('', { script, own });
      const { result } = await runLeg(cwd, inputs);
      expect([result.status, existsSync(path.join(cwd, 'built'))]).toEqual(['error', false]);
      return result.message;
    };
    const boxed = await runLeg(project('true', { container: { image: 'debian' } }));
    expect(boxed.result.message).toContain('cannot build in a container');
    expect(await refusal({ 'host-key': undefined })).toMatch(/host key .* is not known/);
    expect(await refusal({ 'host-key': strangersKey() })).toContain('has another host key');
    expect(existsSync(board.knownHosts)).toBe(false);
    writeFileSync(board.knownHosts, `[127.0.0.1]:${board.port} ${board.hostKey}\n`);
    const byAddress = { ssh: `ssh://pi@127.0.0.1:${board.port}`, 'host-key': undefined };
    expect(await refusal(byAddress, { profiles: 'linux_arm64_cross_compile' })).toContain(
      'is x86_64, but the leg builds for aarch64',
    );
  });

  test('one job has it at a time, and a job that is killed or cancelled leaves nothing there', async () => {
    const killed = startLeg(project(HANG));
    await hanging();
    const impatient = runLeg(project('./probe true', { own: { wait: '0.2s' } }));
    const next = startLeg(project(HANG));
    let log = '';
    next.child.stdout.on('data', (text) => (log += text));
    expect((await impatient).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('board.wait'),
    });
    await until(() => log.includes('Waiting up to'));
    const earlier = board.processes().filter(({ name }) => name === 'sleep');

    killed.child.kill('SIGKILL');
    await until(() => log.includes('Copied'));
    expect(earlier.map(({ pid }) => isRunning(pid))).toEqual([false, false]);
    await hanging();
    next.child.kill('SIGINT');
    expect((await next.finished).result).toMatchObject({
      status: 'error',
      message: 'The leg was cancelled.',
    });
    expect(board.processes()).toEqual([]);
    await killed.post();
  });

  test('dropping off is an error, even for a test that expects to fail and may be retried', async () => {
    const cwd = scriptedTests(`add_test(NAME expects COMMAND \${CMAKE_SOURCE_DIR}/probe "${SLEEPS}")
      set_tests_properties(expects PROPERTIES WILL_FAIL ON)`);
    const leg = startLeg(project('', { cwd, tests: { retries: 2 } }));
    await hanging();
    board.dropOff();
    const { result } = await leg.finished;
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('dropped off'),
      tests: [],
    });
    await until(() => board.processes().length === 0);
  });

  test("gets only what has changed, passes no tests that never reach it, and cannot remove the user's files", async () => {
    const cwd = scratch({ 'data/a': 'one,', 'data/b': 'two,', 'data/c': 'three,', 'data/d': 'four.' });
    const script = {
      build: 'touch -d 2020-01-01 data/*',
      test: `test -e data/b || ./probe 'cat data/*; rm mine.txt' || true`,
    };
    const idle = await runLeg(project('', { cwd, script }));
    expect(idle.result).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('none of them ran a program on the board'),
    });

    // Neither change shows in a size, and the runner's not in a time either.
    writeFiles(cwd, { 'data/a': 'ONE,' });
    rmSync(path.join(cwd, 'data/b'));
    writeFileSync(
      globSync('**/repository/data/c', { cwd: board.home, dot: true, absolute: true })[0],
      'stale,',
    );
    const { result, log, output } = await runLeg(cwd);
    expect(output('build.log')).toContain('ONE,three,four.');
    expect(log).toContain('Copied 2 files (10 bytes). The board had 4 others already.');
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('mine.txt was removed on the board'),
    });
    expect(readFileSync(path.join(cwd, 'mine.txt'), 'utf8')).toBe('my work');
  });

  test('a program that the board cannot load is no expected failure', async () => {
    const build =
      'cc -shared -xc /dev/null -o libgone.so; cc -xc - <<<"int main(){}" -Wl,--no-as-needed -L. -lgone -o needy; rm libgone.so';
    const { result } = await runLeg(project('', { script: { build, test: '! ./needy' } }));
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('libgone.so => not found'),
    });
  });

  const NEEDY = `cc -shared -xc - <<<"int gone(){}" -o libgone.so
    cc -xc - <<<"int gone(); int main(){ gone(); }" -L. -lgone -Wl,-rpath,"$PWD" -o needy`;

  test.each([
    [
      'lacks a library, and another starts it',
      `${NEEDY}; rm libgone.so`,
      "./probe '! ./needy'",
      'libgone.so',
    ],
    [
      'lacks a library, and another hides its output',
      `${NEEDY}; rm libgone.so`,
      "! ./probe './needy 2>/dev/null'",
      'programs need: libgone.so',
    ],
    [
      'lacks a symbol',
      `${NEEDY}; cc -shared -xc /dev/null -o libgone.so`,
      '! ./needy',
      'undefined symbol: gone',
    ],
    [
      'names a loader that the board lacks',
      'cc -xc - <<<"int main(){}" -Wl,--dynamic-linker=/lib/ld-other.so -o needy',
      '! ./probe ./needy',
      '/lib/ld-other.so',
    ],
  ])('nor is a program that %s', async (_, build, test, cause) => {
    const { result } = await runLeg(project('', { script: { build, test } }));
    expect(result).toMatchObject({ status: 'error', message: expect.stringContaining(cause) });
  });

  test("exit code 127 and a loader's words are a test's own while all its programs can load", async () => {
    const script = {
      // The library is the project's own, and only its folder is left for a test to name.
      build: `${NEEDY}; mkdir lib; mv libgone.so lib`,
      test: "! ./probe 'echo sample: error while loading shared libraries: libz.so >&2; exit 127'",
    };
    const { result } = await runLeg(project('', { script }));
    expect(result).toMatchObject({ status: 'passed', warnings: [] });
  });
});
