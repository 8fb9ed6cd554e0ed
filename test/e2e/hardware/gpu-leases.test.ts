import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, scriptedTests, startLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { reachDriver, standInGpus, uuidOf } from '../../support/stand-in-gpus.js';
import { describeWith, NVCC } from '../../support/tools.js';
import { linesOf, until } from '../../support/wait.js';

// Takes one of a card's SEATS for as long as it lives, as a test takes the card's memory, and records what it got.
const USE_CARD = `#!/bin/sh
for seat in $(seq "$SEATS") none; do
  exec 8>"$BOARD/$CUDA_VISIBLE_DEVICES.$seat"
  flock -n 8 && break
done
echo "$CUDA_VISIBLE_DEVICES $seat" >>"$BOARD/uses"
$REACH_DRIVER
touch "$STARTED"
eval "$WORK"
`;

describeWith([...CMAKE, NVCC], 'GPU leases', () => {
  function host(cards) {
    const gpus = standInGpus(cards);
    const board = scratch();
    const reach = reachDriver();
    const start = ({ tests = 1, cuda = {}, work = 'true', lists = '', env = {} } = {}) => {
      const declared = Array.from(
        { length: tests },
        (_, n) => `add_test(NAME t${n} COMMAND \${CMAKE_SOURCE_DIR}/use-card)`,
      );
      const cwd = scriptedTests(`${declared.join('\n')}\n${lists}`, {
        'use-card': USE_CARD,
        'runtime-ci.yml': stringify({ defaults: { cuda } }),
      });
      const marker = path.join(cwd, 'started');
      const variables = {
        BOARD: board,
        SEATS: String(cuda['tests-per-gpu'] ?? 1),
        WORK: work,
        REACH_DRIVER: reach,
        STARTED: marker,
      };
      const leg = startLeg(
        cwd,
        { profiles: 'linux_x86_cuda' },
        { env: { ...gpus.env, CUDACXX: NVCC, ...variables, ...env } },
      );
      return { ...leg, testing: () => until(() => existsSync(marker)) };
    };
    return { gpus, board, start, uses: () => linesOf(path.join(board, 'uses')) };
  }

  test('tests are spread over the leased cards, a set number on each', async () => {
    const { start, uses } = host([{}, {}, {}]);
    const work = 'until [ $(wc -l <"$BOARD/uses") -ge 4 ]; do sleep 0.1; done';
    const { result } = await start({ tests: 9, cuda: { gpus: 2, 'tests-per-gpu': 2 }, work }).finished;
    expect(result.counts.passed).toBe(9);
    expect(new Set(uses())).toEqual(
      new Set([0, 1].flatMap((card) => [`${uuidOf(card)} 1`, `${uuidOf(card)} 2`])),
    );
  });

  test('a job keeps to its inherited devices, and avoids a card whose memory is held', async () => {
    const { start, uses } = host([{}, { usedMiB: 39000 }, {}]);
    await start({ env: { CUDA_VISIBLE_DEVICES: `1,${uuidOf(2).slice(0, 10)}` } }).finished;
    expect(uses()).toEqual([`${uuidOf(2)} 1`]);
  });

  test('a job waits for a busy card until its deadline, and then says what held it', async () => {
    const { gpus, start } = host([{ usedMiB: 39000 }]);
    const { result } = await start({ cuda: { wait: 1 } }).finished;
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/No GPU came free.*38\.1 GiB of its memory held/),
    });

    const patient = start();
    let log = '';
    patient.child.stdout.on('data', (chunk) => (log += chunk));
    await until(() => log.includes('Waiting up to'));
    gpus.set([{}]);
    expect((await patient.finished).result.status).toBe('passed');
  });

  test('a job holds no card while it compiles', async () => {
    const { start, board } = host([{}]);
    const wait = `touch ${board}/compiling; until [ -e ${board}/go ]; do sleep 0.1; done`;
    const slow = start({ lists: `add_custom_target(slow ALL COMMAND sh -c "${wait}" VERBATIM)` });
    await until(() => existsSync(path.join(board, 'compiling')));
    expect((await start({ cuda: { wait: 1 } }).finished).result.status).toBe('passed');
    writeFiles(board, { go: '' });
    expect((await slow.finished).result.status).toBe('passed');
  });

  test('20 jobs on two cards, some killed midway, never exceed a share and all end', async () => {
    const { start, uses } = host([{}, {}]);
    const cuda = { 'tests-per-gpu': 2 };
    const doomed = [0, 1, 2, 3, 4].map(async (n) => {
      const job = start({ tests: 2, cuda, work: 'exec sleep 600' });
      await job.testing();
      job.child.kill(n % 2 ? 'SIGINT' : 'SIGKILL');
      await job.finished;
      return job;
    });
    const others = Array.from({ length: 15 }, (_, n) =>
      start({ tests: 3, cuda: { ...cuda, gpus: 1 + (n % 2) }, work: 'sleep 0.2' }),
    );
    const results = await Promise.all(others.map(({ finished }) => finished));
    for (const job of await Promise.all(doomed)) await job.post();

    expect(results.map(({ result }) => result.message)).toEqual(Array(15).fill('3 passed.'));
    expect(new Set(uses().map((use) => use.split(' ')[0]))).toEqual(new Set([uuidOf(0), uuidOf(1)]));
    expect(uses().filter((use) => use.endsWith('none'))).toEqual([]);
  });
});
