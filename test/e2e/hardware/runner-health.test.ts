import { spawn } from 'node:child_process';
import { existsSync, readdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { tryLock } from '../../../src/os/file-lock.js';
import { CMAKE, runLeg, scriptedTests, startLeg } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { isRunning, linesOf, until } from '../../support/wait.js';

// One process ignores signals, and one also leaves its session, its parent and its environment.
const STUBBORN = `#!/bin/sh
trap '' INT TERM HUP
(setsid env -i /bin/sh -c 'echo $$ >>"$0"; exec sleep 600' "$PIDS" >/dev/null 2>&1 &)
echo $$ >>"$PIDS"
[ -n "$LEAVE" ] || exec sleep 600
until [ "$(wc -l <"$PIDS")" = 2 ]; do sleep 0.1; done
`;

async function stubbornLeg({ config = '', env = {} } = {}) {
  const lists = `
    add_test(NAME quick COMMAND true)
    add_test(NAME stubborn COMMAND \${CMAKE_SOURCE_DIR}/stubborn)
    set_tests_properties(stubborn PROPERTIES DEPENDS quick)`;
  const pidFile = path.join(scratch(), 'pids');
  const temp = scratch();
  const leg = startLeg(
    scriptedTests(lists, { stubborn: STUBBORN, 'runtime-ci.yml': config }),
    {},
    { env: { PIDS: pidFile, RUNNER_TEMP: temp, ...env } },
  );
  await until(() => linesOf(pidFile).length === 2);
  return { ...leg, survivors: () => linesOf(pidFile).filter(isRunning), leftovers: () => readdirSync(temp) };
}

describeWith([...CMAKE, 'ccache'], 'runner health', () => {
  test.each(['SIGINT', 'SIGTERM'] as const)(
    'on %s everything ends, and the partial report is written',
    async (signal) => {
      const leg = await stubbornLeg();
      const bystander = spawn('sleep', ['600']);
      leg.child.kill(signal);
      const { result, outputs, summary } = await leg.finished;
      const bystanderLived = isRunning(bystander.pid);
      bystander.kill();

      expect([leg.survivors(), bystanderLived]).toEqual([[], true]);
      expect([outputs.status, result.message]).toEqual(['error', 'The leg was cancelled.']);
      expect(result.tests).toMatchObject([{ name: 'quick', status: 'passed' }]);
      expect(summary).toMatch(/Start +2: stubborn/);
      await leg.post();
      expect(leg.leftovers()).toEqual([]);
    },
  );

  test("a leg's own timeout ends it the same way", async () => {
    const leg = await stubbornLeg({ config: 'defaults: {timeout: 15s}' });
    expect((await leg.finished).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('timed out after 15.0 s'),
    });
    expect([leg.survivors(), leg.leftovers()]).toEqual([[], []]);
  });

  test('a green leg leaves no daemon and no files', async () => {
    const leg = await stubbornLeg({ env: { LEAVE: '1' } });
    expect((await leg.finished).result.status).toBe('passed');
    expect([leg.survivors(), leg.leftovers()]).toEqual([[], []]);
  });

  test('the post step or the next run clears a killed job, and never a living one', async () => {
    const env = { RUNTIME_CI_STATE_DIR: scratch() };
    const [first, second, living] = await Promise.all([
      stubbornLeg({ env }),
      stubbornLeg({ env }),
      stubbornLeg({ env }),
    ]);
    for (const killed of [first, second]) killed.child.kill('SIGKILL');
    await Promise.all([first.finished, second.finished]);

    await first.post();
    expect([first.survivors(), first.leftovers(), second.survivors().length]).toEqual([[], [], 2]);
    await runLeg(scriptedTests(''), {}, { env });
    expect([second.survivors(), second.leftovers(), living.survivors().length]).toEqual([[], [], 2]);
    living.child.kill('SIGINT');
    await living.finished;
  });

  test('a leg that could not make enough room removes nothing, and one that can removes what is idle', async () => {
    const ages = { recent: 0, busy: 40, old: 50 };
    const files = Object.keys(ages).flatMap((name) => [`v1/trusted/${name}/file`, `v1/trusted/${name}.lock`]);
    const cache = scratch(
      Object.fromEntries([...files, 'v1/trusted/not-ours/file'].map((name) => [name, 'x'])),
    );
    const area = path.join(cache, 'v1/trusted');
    for (const [name, days] of Object.entries(ages)) {
      const usedAt = Date.now() / 1000 - days * 24 * 3600;
      utimesSync(`${area}/${name}.lock`, usedAt, usedAt);
    }
    const left = () => [...Object.keys(ages), 'not-ours'].filter((name) => existsSync(`${area}/${name}`));
    const run = (size: string) =>
      runLeg(scriptedTests('', { 'runtime-ci.yml': `defaults: {min-free-disk: ${size}}` }), {
        profiles: 'disk_cache',
        'cache-dir': cache,
      });

    expect((await run('999T')).result).toMatchObject({
      status: 'error',
      stages: [],
      message: expect.stringMatching(/free, and this leg needs 999 TiB/),
    });
    expect(left()).toEqual(['recent', 'busy', 'old', 'not-ours']);

    const busy = tryLock(`${area}/busy.lock`, 'exclusive');
    await run('1M');
    busy.release();
    expect(left()).toEqual(['recent', 'busy', 'not-ours']);
  });

  test("a disk that fills during the build is the set-up's fault", async () => {
    const { result } = await runLeg(
      scriptedTests('add_custom_target(fill ALL COMMAND cp /etc/passwd /dev/full)'),
    );
    expect(result).toMatchObject({
      status: 'error',
      message: 'The build step failed because the disk is full.',
    });
  });
});
