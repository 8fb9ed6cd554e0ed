import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { applyProfiles, platformAmong } from '../../../src/config/profiles.js';
import { readElf } from '../../../src/leg/model/elf.js';
import { targetOf } from '../../../src/leg/model/target.js';
import { proveEmulation } from '../../../src/leg/runners/proof/emulation.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';

const X86 = { arch: 'x86_64' };
const targetFor = (profile, settings, host = X86) =>
  targetOf(platformAmong(applyProfiles([profile], {})), { cuda: false }, settings, host);

test('arm.* is for ARM legs alone, and target.* for all', () => {
  const arm = { cpus: ['a64fx'], sysroot: '/arm' };
  expect(targetFor('elinux_aarch64', { arm, target: { cpus: ['max'] } }).emulation).toMatchObject({
    cpus: ['a64fx', 'max'],
    sysroot: '/arm',
  });
  expect(targetFor('linux_x86', { arm }).emulation).toBeUndefined();
  expect(targetFor('linux_riscv64', { arm }).emulation).toMatchObject({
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

const prove = (host, events) =>
  proveEmulation(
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
  expect(prove('aarch64', [['untraced'], ['emulated']]).doubt).toContain('needs ptrace');
  expect(prove('x86_64', [['untraced'], ['emulated']])).toMatchObject({
    doubt: undefined,
    warning: expect.stringContaining('death test'),
  });
});

test.each([
  ['failed', expect.stringContaining('Valgrind, which cannot run an emulated program')],
  ['passed', undefined],
])('an emulated test that mentions Valgrind and %s gives the warning %j', (status, warning) => {
  const tests = [{ name: 'a', status, cpu: 'cortex-a53', output: 'ERROR: valgrind found errors' }];
  const leg = { target: targetFor('elinux_aarch64', {}), host: X86 };
  expect(proveEmulation(leg, [], tests, () => 'a').warning).toEqual(warning);
});
