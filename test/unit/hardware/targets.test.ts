import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { applyProfiles, platformAmong } from '../../../src/config/profiles.js';
import { readElf } from '../../../src/leg/model/elf.js';
import { placeLeg } from '../../../src/leg/run/resolve/target.js';
import { readEmulationEvidence } from '../../../src/leg/devices/qemu/evidence.js';
import { judgeTests, wasDeviceUsed } from '../../../src/leg/testing/judge.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';

const X86 = { arch: 'x86_64' };
const targetFor = (profile, settings, host = X86) =>
  placeLeg(platformAmong(applyProfiles([profile], {})), { cuda: false }, settings, host);

test('arm.* is for ARM legs alone, and target.* for all', () => {
  const arm = { cpus: ['a64fx'], sysroot: '/arm' };
  expect(targetFor('elinux_aarch64', { arm, target: { cpus: ['max'] } }).device.emulation).toMatchObject({
    cpus: ['a64fx', 'max'],
    sysroot: '/arm',
  });
  expect(targetFor('linux_x86', { arm }).device.emulation).toBeUndefined();
  expect(targetFor('linux_riscv64', { arm }).device.emulation).toMatchObject({
    cpus: ['rv64'],
    sysroot: '/usr/riscv64-linux-gnu',
  });
  expect(targetFor('linux_s390x', { target: { 'require-hardware': true } }).unmetRequirement).toContain(
    'target.require-hardware',
  );
});

test('any bytes that start as an ELF file does are read without an error', () => {
  const file = path.join(scratch(), 'program');
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) => {
      writeFileSync(file, Buffer.concat([Buffer.from('\x7FELF'), bytes]));
      expect(readElf(file).order).toBe(bytes[1] === 2 ? 'big' : 'little');
    }),
    SEEDED,
  );
});

/** What the judge makes of the launcher's events. */
function judged(leg, events, tests, tagOf) {
  const { evidence } = readEmulationEvidence(leg, { cpus: [] }, events, tests, tagOf);
  const first = (wanted) => evidence.find(({ kind }) => kind === wanted)?.message;
  return {
    tests: judgeTests(tests, evidence),
    ranTarget: wasDeviceUsed(evidence),
    failure: first('failure'),
    error: first('error'),
    warning: first('warning'),
  };
}

const prove = (host, events) =>
  judged(
    { target: { arch: 'aarch64' }, host: { arch: host } },
    events.map(([kind, tag = 't', cpu = 'a64fx']) => ({
      kind,
      test: tag,
      cpu,
      file: '/x',
      detail: 'was started',
    })),
    [{ id: 't@a64fx', cpu: 'a64fx', status: 'passed' }],
    () => 't',
  );

test("a pass needs the launcher's word where the host could have run the program", () => {
  expect(prove('aarch64', []).tests).toMatchObject([{ status: 'failed' }]);
  expect(
    prove('aarch64', [
      ['traced', 't', 'max'],
      ['emulated', 't', 'max'],
    ]).tests,
  ).toMatchObject([{ status: 'failed' }]);
  expect(prove('aarch64', [['traced'], ['emulated']]).tests).toMatchObject([
    { status: 'passed', ranOn: 'emulator' },
  ]);
  expect(prove('x86_64', [])).toMatchObject({
    tests: [{ status: 'passed', ranOn: 'host' }],
    ranTarget: false,
  });
});

test('a model on which nothing ran is no pass, though something ran on another', () => {
  expect(prove('x86_64', [['emulated', 't', 'max']]).failure).toMatch(
    /^Tests passed as a64fx, but none of them started/,
  );
});

test('an escape that no test can be blamed for fails the leg, and a host with no tracer proves nothing', () => {
  expect(prove('aarch64', [['emulated'], ['escaped', 'all']]).failure).toContain('left the emulator');
  expect(prove('aarch64', [['untraced'], ['emulated']]).error).toContain('needs ptrace');
  expect(prove('x86_64', [['untraced'], ['emulated']])).toMatchObject({
    error: undefined,
    warning: expect.stringContaining('death test'),
  });
});

test.each([
  ['failed', expect.stringContaining('Valgrind, which cannot run an emulated program')],
  ['passed', undefined],
])('an emulated test that mentions Valgrind and %s gives the warning %j', (status, warning) => {
  const tests = [{ name: 'a', status, cpu: 'cortex-a53', output: 'ERROR: valgrind found errors' }];
  const leg = { target: targetFor('elinux_aarch64', {}).target, host: X86 };
  expect(judged(leg, [], tests, () => 'a').warning).toEqual(warning);
});
