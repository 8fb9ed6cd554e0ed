import { expect, test } from '@jest/globals';
import { placeLeg } from '../../../src/leg/run/resolve/target.js';

const HOST = { arch: 'x86_64', cpu: 'Some CPU', features: [], cores: 2 };
const target = (settings: object, cuda = false) =>
  placeLeg(
    { name: 'arm', arch: 'aarch64', cuda, cross: !cuda },
    { cuda: false },
    { board: { ssh: 'pi@kit' }, ...settings },
    HOST,
  );

test('a board is refused with CPU models, and with CUDA', () => {
  expect(() => target({ arm: { cpus: ['cortex-a53'] } })).toThrow('Remove cpus or board.ssh');
  expect(() => target({}, true)).toThrow('A CUDA leg cannot test on a board');
});

test('a board is the real hardware that a cross build may require, and the build keeps its emulator', () => {
  expect(target({ target: { 'require-hardware': true } })).toMatchObject({
    device: { kind: 'board', destination: 'pi@kit' },
    unmetRequirement: undefined,
    target: { buildEmulator: 'qemu-aarch64' },
  });
});

test('a leg that only compiles has no board', () => {
  expect(target({ tests: { run: false } }).device.kind).toBe('qemu');
});
