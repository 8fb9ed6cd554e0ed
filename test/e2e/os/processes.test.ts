import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { capture } from '../../../src/os/capture.js';
import { endMarkedProcesses, newMark, withMark } from '../../../src/os/marked-processes.js';
import { scratch } from '../../support/scratch.js';
import { isRunning, linesOf, until } from '../../support/wait.js';

const env = { PATH: process.env.PATH };

test('cancelling a wrapper script ends the program that it waits for, even one that ignores SIGTERM', async () => {
  const cwd = scratch();
  const controller = new AbortController();
  const script = 'trap "" TERM; sleep 600 & echo $! >pid; wait';
  const outcome = capture('sh', ['-c', script], { cwd, env, signal: controller.signal }).catch(
    (error) => error,
  );
  await until(() => linesOf(path.join(cwd, 'pid')).length);
  controller.abort();
  expect(await outcome).toMatchObject({ name: 'AbortError' });
  await until(() => !isRunning(linesOf(path.join(cwd, 'pid'))[0]));
});

test('a time limit ends the children too', async () => {
  const { exitCode, stdout } = await capture('sh', ['-c', 'sleep 600 & echo $!; wait'], {
    env,
    timeoutSeconds: 2,
  });
  expect({ exitCode, stdout }).toEqual({ exitCode: -1, stdout: expect.stringMatching(/^\d+\n$/) });
  await until(() => !isRunning(stdout.trim()));
});

test.each([
  ['in one group', 'sh hop'],
  ['each in a new session, with no variables', 'setsid env -i /bin/sh hop'],
])('a helper that keeps starting a copy of itself and exiting is ended: %s', async (_, start) => {
  // Every copy holds the pipe, so it closes when the last has gone. A copy that escapes stops with the folder.
  const cwd = scratch({ hop: `echo hop >>hops || exit; sleep 0.02; ${start} &` });
  const mark = newMark();
  const [program, ...args] = withMark(['sh', 'hop'], mark);
  const helper = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(helper.stdout.resume(), 'close');
  const bystander = spawn('sleep', ['600']);
  await until(() => linesOf(path.join(cwd, 'hops')).length > 5);

  await endMarkedProcesses(mark);
  const hops = linesOf(path.join(cwd, 'hops')).length;
  await closed;
  expect(linesOf(path.join(cwd, 'hops'))).toHaveLength(hops);
  expect(isRunning(bystander.pid)).toBe(true);
  bystander.kill();
});
