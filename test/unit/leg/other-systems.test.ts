// The rules of the platforms for Windows, WASI and Cortex-M.
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PLATFORMS } from '../../../src/config/platforms.js';
import { parseCpuModels } from '../../../src/config/values.js';
import { layOutArguments } from '../../../src/leg/devices/cortex-m/arguments.js';
import { parseBacktrace } from '../../../src/leg/devices/cortex-m/faults.js';
import { readRunEvidence } from '../../../src/leg/devices/runner/evidence.js';
import { hostExitCode } from '../../../src/leg/devices/runner/run-program.js';
import { parseSourceLines } from '../../../src/leg/devices/runner/source-lines.js';
import { readEnding } from '../../../src/leg/devices/wine/crashes.js';
import { chooseCore } from '../../../src/leg/model/cortex-cores.js';
import { readBinaries } from '../../../src/leg/objects/binary.js';
import { resolveBenchmarks } from '../../../src/leg/run/resolve/benchmarks.js';
import { checkFitsSystem } from '../../../src/leg/run/resolve/other-system.js';
import { placeLeg } from '../../../src/leg/run/resolve/target.js';
import { SEEDED } from '../../support/property.js';
import { scratch, writeFiles } from '../../support/scratch.js';

const place = (name: string, settings = {}, arch = 'x86_64') =>
  placeLeg(
    PLATFORMS.find((platform) => platform.name === name),
    { cuda: false },
    settings,
    { arch } as never,
  );

describe('the core of a cortex_m leg', () => {
  const coreOf = (text: string) => chooseCore(parseCpuModels(text)).name;

  test.each([
    'cortex-m7',
    'Cortex-M7',
    'cortex_m7',
    'CortexM7',
    'M7',
    'cm7',
    'cortex-m7f',
    'ARM Cortex M7',
    'm7, cortex-m7',
  ])('is the M7 for %s', (text) => expect(coreOf(text)).toBe('cortex-m7'));

  test.each([
    ['cortex-a53', 'cortex_m has no core "cortex-a53". It has cortex-m0, cortex-m3'],
    ['cortex', 'has no core'],
    ['cortex-m0plus', 'The M0+ runs the same code as cortex-m0'],
    ['cortex-m0+', 'The M0+ runs the same code as cortex-m0'],
    ['m0, m55', 'target: { cpus: [cortex-m0, cortex-m55] }'],
  ])('cannot be %s', (text, message) => expect(() => coreOf(text)).toThrow(message));

  test("is not taken from the models of a matrix's Linux legs", () => {
    expect(place('cortex_m', { arm: { cpus: ['cortex-a53', 'max'] } }).device).toMatchObject({
      core: { name: 'cortex-m4' },
    });
    expect(place('cortex_m', { arm: { cpus: ['cortex-m3'] } }).device).toMatchObject({
      core: { name: 'cortex-m3' },
    });
  });
});

describe.each(['windows_mingw', 'wasm32_wasi', 'cortex_m'])('%s', (platform) => {
  const check =
    (settings, driver = 'cmake') =>
    () =>
      checkFitsSystem({ target: place(platform).target, settings, driver } as never);

  test.each([
    ['the address sanitizer', { toolchain: { sanitizers: ['address'] } }],
    ['coverage', { toolchain: { coverage: true } }],
    ['package: wheel', { package: ['wheel'] }],
    ['tests.wrapper', { tests: { wrapper: 'valgrind' } }],
    ['pytest', { pytest: { args: [] } }],
    ['board.ssh', { board: { ssh: 'pi' } }],
    ['target.require-hardware', { target: { 'require-hardware': true } }],
  ])('refuses %s', (name, settings) =>
    expect(check(settings)).toThrow(`On ${platform}, ${name} does not work.`),
  );

  test('takes benchmarks, and says why it counts none', () => {
    const settings = { benchmarks: [{ name: 'a', run: 'a' }] };
    expect(check(settings)).not.toThrow();
    expect(
      resolveBenchmarks({} as never, { ...place(platform), settings, driver: 'cmake' } as never),
    ).toEqual({
      whyUncounted: 'the leg is not for Linux',
    });
  });

  test('refuses Bazel, and takes a setting for tests in a leg that runs none', () => {
    expect(check({}, 'bazel')).toThrow('the bazel driver');
    expect(check({ tests: { run: false, wrapper: 'valgrind' } })).not.toThrow();
  });
});

test('Wine needs an x86-64 host, and has no CPU models', () => {
  expect(place('windows_mingw', {}, 'aarch64').unmetRequirement).toContain('needs an x86_64 host');
  expect(place('windows_mingw', { tests: { run: false } }, 'aarch64').unmetRequirement).toBeUndefined();
  expect(() => place('windows_mingw', { target: { cpus: ['haswell'] } })).toThrow('cpus does not work');
});

test('an exit code that does not fit a byte becomes neither a pass nor a skip', () => {
  expect([0, 7, 77, 255, -1, -2].map(hostExitCode)).toEqual([0, 7, 77, 255, 255, 254]);
  expect(new Set([256, 512, -256, 2 ** 31, 256 + 77, 77 - 256].map(hostExitCode))).toEqual(new Set([255]));
});

describe('the end of a Windows program', () => {
  const FAULT = 'c0000005 1 8 \n10 C:\\windows\\system32\\msvcrt.dll';

  test('is a crash only if its last exception is its exit code', () => {
    expect(readEnding(0xc0000005, FAULT)).toEqual({
      crash: {
        kind: 'crash',
        cause: 'an access violation (writing address 0x8)',
        frames: [{ library: 'msvcrt.dll' }],
      },
    });
    expect(readEnding(0, `${FAULT}\nexit`)).toEqual({ exitCode: 0 });
    expect(readEnding(5, `${FAULT}\nexit`)).toEqual({ exitCode: 5 });
    expect(readEnding(0xffffffff, '\nexit')).toEqual({ exitCode: 0xffffffff });
    expect(readEnding(0xc0000409, '').crash.cause).toBe('a failed security check');
  });

  test('is no pass if it never exited', () => expect(readEnding(0, '')).not.toHaveProperty('exitCode'));

  test('names a function that Wine lacks', () => {
    expect(() => readEnding(0x80000100, '80000100 sums.dll add ')).toThrow(
      'it calls add, which sums.dll lacks',
    );
  });
});

test('a program that could not be run fails a run whose cases all passed', () => {
  const cases = ['a', 'b'].map((id) => ({ id, name: id, status: 'passed' as const, seconds: 0 }));
  const events = [{ kind: 'started' }, { kind: 'unloadable', message: 'x could not be run' }] as const;
  const { evidence } = readRunEvidence(
    cases,
    () => 'all',
    () => events,
    new Set(),
  );
  expect(evidence).toContainEqual({ kind: 'failure', message: 'x could not be run.' });
});

describe('for any input', () => {
  const word = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\0'));
  const frame = fc.record(
    {
      function: fc.stringMatching(/^[a-z_][\w:]{0,12}$/),
      file: fc.stringMatching(/^\/[\w /.-]{0,12}\.c$/),
      line: fc.integer({ min: 1, max: 99999 }),
    },
    { noNullPrototype: true },
  );

  test("a Cortex-M program's arguments and variables read back as they were given", () => {
    fc.assert(
      fc.property(fc.array(word), fc.array(word), (args, variables) => {
        const { address, variablesAddress, bytes } = layOutArguments(0x20010000, args, variables);
        const listAt = (at: number) => {
          const start = bytes.readUInt32LE(at - address) - address;
          return start < 0 ? [] : [bytes.toString('utf8', start, bytes.indexOf(0, start)), ...listAt(at + 4)];
        };
        expect([listAt(address), listAt(variablesAddress), address % 8]).toEqual([args, variables, 0]);
        expect(address + bytes.length).toBeLessThanOrEqual(0x20010000);
      }),
      SEEDED,
    );
  });

  test('the frames of gdb and of addr2line are read back', () => {
    fc.assert(
      fc.property(fc.array(frame), (frames) => {
        const calls = frames.map(
          (each, at) => `#${at + 2}  0x00000b7e in ${each.function} (a=...) at ${each.file}:${each.line}`,
        );
        expect(
          parseBacktrace(['#0  halt () at a.c:1', '#1  <signal handler called>', ...calls].join('\n')),
        ).toEqual(frames);
        const pairs = frames.map((each) => `${each.function}\n${each.file}:${each.line} (discriminator 1)\n`);
        expect(parseSourceLines(`0x10\n${pairs.join('')}0x20\n??\n??:0\n`)).toEqual([frames, [{}]]);
      }),
      SEEDED,
    );
  });

  test('a damaged file for Windows or WebAssembly is at most one binary', () => {
    const folder = scratch();
    fc.assert(
      fc.property(
        fc.constantFrom('MZ', '\x64\x86', '\0asm\x01\0\0\0'),
        fc.uint8Array({ maxLength: 300, size: 'max' }),
        (magic, rest) => {
          writeFiles(folder, { file: Buffer.concat([Buffer.from(magic, 'latin1'), rest]) });
          const sources = readBinaries(path.join(folder, 'file')).map((binary) => binary.readSources());
          expect(sources.length).toBeLessThanOrEqual(1);
        },
      ),
      SEEDED,
    );
  });
});
