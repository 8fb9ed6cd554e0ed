// Sick cards: before the tests, while they run, and in doctor's report.
import { appendFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { runCommand } from '../../support/in-process.js';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { type Card, reachDriver, standInGpus, standInToolkit, uuidOf } from '../../support/stand-in-gpus.js';
import { describeWith } from '../../support/tools.js';
import { config, statusesOf } from '../split/machines.js';

const ECC = 'ecc.errors.uncorrected.volatile.total';
const SICK: Card = { fields: { [ECC]: '2' } };

/** Logs an Xid for the card of this index, as the driver does for the process that calls it. */
const XID = `#!/bin/sh
echo "[$(date +%s.%N)] NVRM: Xid (PCI:0000:0$1:00): $2, pid=\${3:-$$}, name=\${4:-app}, Ch 00000008" >>"\${0%/*}/log"`;

function host(cards: Card[]) {
  const gpus = standInGpus(cards);
  const tools = scratch({ dmesg: '#!/bin/sh\ncat "${0%/*}/log"', xid: XID, log: '' });
  const env = { ...gpus.env, PATH: `${tools}:${gpus.env.PATH}`, CUDACXX: standInToolkit() };
  /** Each of `tests` launches a kernel, and then runs its commands. */
  const run = (tests: Record<string, string>, settings = {}, lists = '') => {
    const scripts = Object.entries(tests).map(([name, commands]) => [
      name,
      `#!/bin/sh\n${reachDriver()}\n${commands}`,
    ]);
    const added = Object.keys(tests).map(
      (name) => `add_test(NAME ${name} COMMAND \${CMAKE_SOURCE_DIR}/${name})`,
    );
    const cwd = scriptedTests([...added, lists].join('\n'), {
      ...Object.fromEntries(scripts),
      ...config(settings),
    });
    return runLeg(cwd, { profiles: 'linux_x86_cuda' }, { env });
  };
  return { run, env, log: `${tools}/log` };
}

/** A command after which the host has these cards. */
const becomes = (cards: Card[]) => `cp ${standInGpus(cards).env.STAND_IN_CARDS} "$STAND_IN_CARDS"`;
const failsOn = (index: number) => `test "$CUDA_VISIBLE_DEVICES" != ${uuidOf(index)}`;

describeWith(CMAKE, 'a card that is sick before the tests', () => {
  test('is left out, whether it says so or fails our kernel', async () => {
    const { result, testNamed } = await host([SICK, { fault: 'cuLaunchKernel=wrong' }, {}]).run({ gemm: '' });
    expect(result.status).toBe('passed');
    expect(testNamed('gemm').gpus).toEqual([uuidOf(2)]);
    expect(result.warnings).toEqual([
      expect.stringMatching(/^GPU 0 .* has 2 uncorrected ECC errors\. The leg leaves it out/),
      expect.stringMatching(/^GPU 1 .* has failed its self-test: a kernel gave/),
    ]);
  });

  test('makes the leg an error before it builds, if too few are left', async () => {
    const { result } = await host([{}, SICK]).run({ gemm: '' }, { cuda: { 'gpus-per-test': 2 } });
    expect(result).toMatchObject({ status: 'error', stages: [] });
    expect(result.message).toMatch(/needs 2 GPUs .* has 1 healthy one .* GPU 1 .* 2 uncorrected ECC errors/);
  });

  test('is shown by doctor', async () => {
    const { env, log } = host([SICK, {}, { fields: { [ECC]: '[N/A]' } }]);
    appendFileSync(log, '[1.0] NVRM: Xid (PCI:0000:01:00): 119, Timeout waiting for RPC from GSP\n');
    const { text } = await runCommand('doctor', {}, { env, host: 'terminal' });
    expect(text).toMatch(/GPU 0's health +❌ It has 2 uncorrected ECC errors.* no hardware Xid/);
    expect(text).toMatch(/GPU 1's health +✅ .* Xid 119/);
    expect(text).toMatch(/GPU 2's health +➖ It does not report ECC errors/);
  });
});

describeWith(CMAKE, 'a card that breaks under the tests', () => {
  test.each([
    [
      'reports it, though they pass',
      becomes([{ fields: { 'remapped_rows.pending': 'Yes' } }]),
      /wait to be remapped/,
    ],
    [
      'falls off the bus',
      `${becomes([])}; xid 0 79; exit 1`,
      /gone from nvidia-smi, which says "No devices were found", and logged Xid 79/,
    ],
    [
      'only fails our kernel',
      `${becomes([{ fault: 'cuInit=CUDA_ERROR_UNKNOWN' }])}; exit 1`,
      /failed its self-test/,
    ],
    [
      'lets later tests pass with no device',
      becomes([{ fault: 'cuInit=CUDA_ERROR_UNKNOWN' }]),
      /failed its self-test/,
    ],
    [
      'crashes our kernel, which it had run',
      `${becomes([{ fault: 'cuInit=crash' }])}; exit 1`,
      /gave no answer/,
    ],
    [
      'refuses new work after a failure',
      `${becomes([{ fault: 'cuInit=CUDA_ERROR_DEVICE_UNAVAILABLE' }])}; exit 1`,
      /UNAVAILABLE/,
    ],
  ])('makes the leg an error if it %s', async (_, commands, fault) => {
    const { result } = await host([{}]).run({ gemm: commands }, { tests: { retries: 1 } });
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(fault) });
    expect(result.message).toContain(`GPU 0 (NVIDIA A100-SXM4-40GB, ${uuidOf(0)})`);
  });
});

describeWith(CMAKE, 'an Xid of the application', () => {
  test("is its test's failure, unless that is meant, and no older or foreign one counts", async () => {
    const { run, log } = host([{}, {}]);
    appendFileSync(log, '[1.0] NVRM: Xid (PCI:0000:00:00): 48, An uncorrectable double bit error\n');
    const ended = await run(
      {
        ignores: 'xid 0 31',
        fails: 'xid 0 13; exit 1',
        traps: 'xid 0 43',
        refuses: 'xid 0 43; exit 1',
        innocent: 'xid 1 79; xid 0 45; xid 0 31 1 "$(cat /proc/1/comm)"',
      },
      { tests: { 'expected-reports': 'traps' } },
      'set_tests_properties(refuses PROPERTIES WILL_FAIL ON)',
    );
    expect(statusesOf(ended)).toEqual({
      ignores: 'failed',
      fails: 'failed',
      traps: 'passed',
      refuses: 'passed',
      innocent: 'passed',
    });
    expect(ended.result).toMatchObject({
      status: 'failed',
      warnings: [
        expect.stringMatching(/not seen to be theirs/),
        expect.stringMatching(/had logged Xid 48 .* before the leg/),
      ],
    });
    expect(ended.testNamed('ignores').cause).toMatch(/logged Xid 31 .* tests\.expected-reports/);
    expect(ended.testNamed('fails').cause).toMatch(/^exit code 1: the driver logged Xid 13/);
  });

  test("fails a step outside the tests, unless it is another process's", async () => {
    const after = async (command: string) =>
      (await host([{}]).run({ gemm: '' }, { steps: { after: command } })).result;
    expect(await after('xid 0 31')).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/outside the tests, the driver logged Xid 31/),
    });
    expect(await after('xid 0 31 1 "$(cat /proc/1/comm)"')).toMatchObject({ status: 'passed' });
  });

  test('fails the leg if it names no process that is known', async () => {
    const { result } = await host([{}]).run({ gemm: `xid 0 13 "'<unknown>'"; xid 0 43 3999999` });
    expect(result).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/Xid 13 .* down to the program/),
    });
  });
});

describeWith(CMAKE, 'a retry', () => {
  test('takes another of the leased cards, and the report names the one that all failures fell on', async () => {
    const tests = Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [name, failsOn(0)]));
    const { result } = await host([{}, {}]).run(tests, { cuda: { gpus: 2 }, tests: { retries: 1 } });
    expect(result.status).toBe('passed');
    expect(result.tests.map(({ gpus }) => gpus)).toEqual(Array(4).fill([uuidOf(1)]));
    expect(result.warnings).toEqual([expect.stringMatching(/failures? fell on GPU 0 /)]);
  });

  test('changes its only card for one that is free', async () => {
    const { result, testNamed } = await host([{}, {}]).run({ gemm: failsOn(0) }, { tests: { retries: 1 } });
    expect(testNamed('gemm')).toMatchObject({ flaky: true, gpus: [uuidOf(1)], launches: 1 });
    expect(result.hardware.gpus.map(({ uuid }) => uuid)).toEqual([uuidOf(0), uuidOf(1)]);
    expect(result.warnings).toEqual([expect.stringMatching(/^The only failure fell on GPU 0 /)]);
  });

  test('counts nothing on a new card where the counter miscounts our own kernel', async () => {
    const cards = host([{}, { fault: 'cuLaunchKernel=twice' }]);
    const { result } = await cards.run({ gemm: failsOn(0), other: '' }, { tests: { retries: 1 } });
    expect(result.hardware.launches).toMatchObject({
      uncountedTests: 1,
      reason: expect.stringMatching(/where our own check made 2/),
    });
  });

  test('blames no card for a test that fails on both', async () => {
    const { result } = await host([{}, {}]).run({ a: 'exit 1', b: '' }, { tests: { retries: 1 } });
    expect(result).toMatchObject({ status: 'failed', warnings: [] });
  });
});

describeWith(CMAKE, "a test's own CUDA_VISIBLE_DEVICES", () => {
  test('counts among the cards that it was given', async () => {
    const lists = {
      first: '0',
      second: '1',
      none: '-1',
      beyond: '2,0',
      sick: uuidOf(0),
      both: `1,${uuidOf(1).slice(0, 8)}`,
    };
    const sees = { first: [1], second: [2], none: [], beyond: [], sick: [], both: [2, 1] };
    const names = Object.keys(lists);
    const { result } = await host([SICK, {}, {}]).run(
      Object.fromEntries(
        names.map((name) => [name, `test "$CUDA_VISIBLE_DEVICES" = "${sees[name].map(uuidOf)}"`]),
      ),
      { cuda: { 'gpus-per-test': 2 } },
      names
        .map(
          (name) =>
            `set_tests_properties(${name} PROPERTIES ENVIRONMENT CUDA_VISIBLE_DEVICES=${lists[name]})`,
        )
        .join('\n'),
    );
    expect(result.message).toBe('6 passed.');
  });

  test('makes the leg an error if a script points it outside the lease', async () => {
    const pinned = { gemm: `CUDA_VISIBLE_DEVICES=0 ${reachDriver()}` };
    expect((await host([SICK, {}]).run(pinned)).result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/set CUDA_VISIBLE_DEVICES to "0", .* GPU 0 .* had not leased/),
    });
    expect((await host([{}, {}]).run(pinned)).result.status).toBe('passed');
  });
});
