import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PLATFORMS } from '../../../src/config/platforms.js';
import { cmakeBuilder } from '../../../src/leg/builders/cmake/builder.js';
import { checkPortableTarget } from '../../../src/leg/builders/portable-target.js';
import { readDashboard } from '../../../src/leg/harnesses/ctest/results.js';
import { casesInLog } from '../../../src/leg/harnesses/ctest/test-log.js';
import { hostProgramIn } from '../../../src/leg/model/host-formats.js';
import { crashStatusOf } from '../../../src/leg/model/windows-status.js';
import { endOfExpectedFailure } from '../../../src/leg/output/expected-failure.js';
import { guessFailures, readFailures } from '../../../src/leg/output/frameworks.js';
import { TestOutput } from '../../../src/leg/output/test-output.js';
import { refuseLinuxFeatures, withoutLinuxExtras } from '../../../src/leg/run/resolve/portable-hosts.js';
import { placeLeg } from '../../../src/leg/run/resolve/target.js';
import { DiagnosticScanner } from '../../../src/leg/steps/diagnostics.js';
import { Journal } from '../../../src/leg/steps/journal.js';
import { SEEDED } from '../../support/property.js';
import { resolve } from '../../support/resolve-leg.js';
import { scratch } from '../../support/scratch.js';

const machine = (os, arch) => ({ os, arch, cpu: 'a CPU', features: [], cores: 2 });

test.each([
  [machine('macos', 'aarch64'), ['macos_arm64']],
  [machine('macos', 'x86_64'), []],
  [machine('windows', 'x86_64'), ['windows_x86']],
  [machine('windows', 'aarch64'), []],
])('%j runs only the platforms %j, and a leg that names none', (host, names) => {
  const runs = (platform, request = {}) =>
    !placeLeg(platform, { cuda: false, mayCross: true, ...request }, {}, host).unmetRequirement;
  expect(PLATFORMS.filter((platform) => runs(platform)).map(({ name }) => name)).toEqual(names);
  expect(placeLeg(undefined, { cuda: false }, {}, host)).toMatchObject({
    target: { os: host.os, arch: host.arch },
  });
  expect([runs(undefined), runs(undefined, { cuda: true }), runs(undefined, { arch: 'aarch64' })]).toEqual([
    true,
    false,
    false,
  ]);
});

test.each(['x86_64', 'aarch64'])('Linux on %s runs neither platform, not even to save a build', (arch) => {
  for (const platform of PLATFORMS.filter(({ hostOs }) => hostOs)) {
    const placement = placeLeg(platform, { cuda: false, mayCross: true }, {}, machine(undefined, arch));
    expect(placement.unmetRequirement).toContain('but this one has Linux');
  }
});

describe('what needs Linux', () => {
  const refuse = (leg, arch = 'aarch64') => {
    refuseLinuxFeatures({ settings: {}, driver: 'cmake', target: { arch }, ...leg }, 'macos');
  };

  test.each([
    [{ driver: 'bazel' }, 'the bazel driver'],
    [{ driver: 'script', settings: { script: { harness: 'automake' } } }, 'script.harness'],
    [{ driver: 'wheel' }, 'the wheel driver'],
    [{ half: 'build' }, 'build-on'],
    [{ image: 'ubuntu' }, 'container'],
    [{ tfci: {} }, 'TFCI'],
    [{ settings: { arm: { cpus: ['cortex-a53'] } } }, 'CPU models'],
    [{ settings: { target: { cpus: ['max'] } } }, 'CPU models'],
    [{ settings: { board: { ssh: 'pi' } } }, 'board.ssh'],
    [{ settings: { toolchain: { sanitizers: ['address'], coverage: true } } }, 'sanitizers; coverage'],
    [{ settings: { tests: { wrapper: 'valgrind' } } }, 'tests.wrapper'],
    [{ settings: { package: ['library'] } }, 'package'],
  ])('%j is refused by name', (leg, name) => {
    expect(() => refuse(leg)).toThrow(name);
  });

  test('a script is refused on Windows alone', () => {
    const leg = { settings: {}, driver: 'script', target: {} };
    expect(() => refuseLinuxFeatures(leg, 'windows')).toThrow('the script driver');
    expect(() => refuseLinuxFeatures(leg, 'macos')).not.toThrow();
  });

  test("ARM's models among the defaults are not for an x86 leg", () => {
    expect(() => refuse({ settings: { arm: { cpus: ['cortex-a53'] } } }, 'x86_64')).not.toThrow();
  });

  test('an extra is left out, and named', () => {
    const settings = {
      cache: { read: true },
      tests: { data: [], jobs: 2 },
      toolchain: { packages: ['zlib1g-dev'] },
    };
    expect(withoutLinuxExtras(settings, 'windows')).toEqual({
      settings: { tests: { jobs: 2 }, toolchain: {} },
      warnings: [
        'Left out on Windows, for want of Linux: the compiler cache, tests.data, toolchain.packages.',
      ],
    });
    expect(withoutLinuxExtras(settings, undefined)).toEqual({ settings, warnings: [] });
  });
});

test.each([
  ['windows_x86', '-A Win32', false],
  ['windows_x86', '-TClangCL', false],
  ['windows_x86', '-DA=T', true],
  ['windows_mingw', '-A x64', true],
])('%s with %s builds with Ninja: %s', async (profiles, args, usesNinja) => {
  const leg = await resolve({ profiles, 'cmake-args': args });
  const builder = cmakeBuilder(leg);
  const selection = { labels: [], excludedLabels: [] };
  const [configure] = builder.preview({ leg, selection, scratch: '/job', capabilities: [] }).compile;
  expect(configure.command.includes('-G')).toBe(usesNinja);
  expect(builder.tools.some(({ program }) => program === 'ninja')).toBe(usesNinja);
});

describe("a program's header", () => {
  const words = (order: 'LE' | 'BE', ...values: number[]) => {
    const bytes = Buffer.alloc(values.length * 4);
    for (const [at, value] of values.entries()) bytes[`writeUInt32${order}`](value, at * 4);
    return bytes;
  };
  const ARM = 0x100000c;
  const INTEL = 0x1000007;
  const machO = (cpu: number, platform = 1) =>
    words('LE', 0xfeedfacf, cpu, 0, 2, 2, 0, 0, 0, 0x1b, 8, 0x32, 12, platform);
  const universal = (first: Buffer) =>
    Buffer.concat([words('BE', 0xcafebabe, 2, INTEL, 0, 48, 0, 0, ARM, 0, 0, 0, 0), first]);
  const pe = (cpu: number) =>
    Buffer.concat([
      Buffer.from('MZ'.padEnd(60, '\0')),
      words('LE', 64),
      Buffer.from('PE\0\0'),
      words('LE', cpu),
    ]);

  function check(system, platform, arch, program: Buffer, runsTests = true) {
    const entries = [];
    const leg = { target: { platform, arch }, runsTests };
    const sample = path.join(scratch({ sample: program }), 'sample');
    const steps = { leg, journal: new Journal((entry) => entries.push(entry)) };
    checkPortableTarget(steps, system, [sample], { tool: 'CMake', suspects: 'the preset' });
    return entries[0]?.facts.arch ?? arch;
  }

  test('a leg takes its own code, a universal program and 32-bit Windows, and says which it is', () => {
    expect(check('macos', 'macos_arm64', 'aarch64', machO(ARM))).toBe('aarch64');
    expect(check('macos', 'macos_arm64', 'aarch64', universal(machO(INTEL)))).toBe('aarch64');
    expect(check('windows', 'windows_x86', 'x86_64', pe(0x8664))).toBe('x86_64');
    expect(check('windows', 'windows_x86', 'x86_64', pe(0x14c))).toBe('i686');
    expect(check('windows', 'host', 'x86_64', pe(0xaa64), false)).toBe('aarch64');
  });

  test.each([
    ['Intel, which Rosetta would run', machO(INTEL), 'code for x86_64'],
    ['iOS', machO(ARM, 2), 'another system'],
    ["iOS's simulators", universal(machO(INTEL, 7)), 'another system'],
    ['Windows', pe(0xaa64), 'another system'],
    ['Linux', Buffer.from('\x7fELF'), 'another system'],
    ['nothing', Buffer.alloc(0), 'another system'],
  ])('macos_arm64 refuses code for %s', (_, program, message) => {
    expect(() => check('macos', 'macos_arm64', 'aarch64', program, false)).toThrow(message);
  });

  test('a damaged one is read as a program with a CPU, or as none', () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(machO(ARM), universal(machO(INTEL)), pe(0x8664)),
        fc.nat(100),
        fc.integer({ min: 1, max: 255 }),
        fc.nat(120),
      )
      .map(([program, at, value, length]) =>
        program.map((byte, index) => (index === at ? value : byte)).subarray(0, length),
      );
    fc.assert(
      fc.property(damaged, (bytes) => hostProgramIn(Buffer.from(bytes))?.archs.length !== 0),
      SEEDED,
    );
  });
});

describe("Windows' exit codes", () => {
  test.each([
    [3221225477, 'STATUS_ACCESS_VIOLATION'],
    [-1073741819, 'STATUS_ACCESS_VIOLATION'],
    [0xc0000420, 'status 0xC0000420'],
    [-1, undefined],
    [139, undefined],
    [256, undefined],
  ])('%d is %s', (code, name) => {
    expect(crashStatusOf(code)).toBe(name);
  });

  test.each([
    [0xc0000135, ''],
    [134, 'dyld[123]: Library not loaded: @rpath/liba.dylib'],
  ])('a program that did not load has not failed as expected: %d %s', (code, output) => {
    expect(endOfExpectedFailure(code, output).kind).toBe('not-started');
  });

  test("CTest's words for a crash give way to its status", async () => {
    const entry = (kind: string, value: number) =>
      `<Test Status="failed"><Name>a</Name><Results><NamedMeasurement name="Exit Code"><Value>${kind}</Value></NamedMeasurement>` +
      `<NamedMeasurement name="Exit Value"><Value>${value}</Value></NamedMeasurement></Results></Test>\r\n`;
    const xml = `<Site>${entry('SEGFAULT', 0xc00000fd)}${entry('Exit code 0xc0000135\n', 0xc0000135)}${entry('Failed', 3)}</Site>`;
    const ends = [];
    const scanner = () => ({ add: () => {}, passages: () => [] });
    await readDashboard(path.join(scratch({ xml }), 'xml'), scanner, ({ end }) => ends.push(end));
    expect(ends).toEqual([
      { kind: 'killed', signal: 'STATUS_STACK_OVERFLOW' },
      { kind: 'killed', signal: 'STATUS_DLL_NOT_FOUND' },
      { kind: 'exited', exitCode: 3 },
    ]);
  });
});

test("CTest's log with CRLF has the same cases", async () => {
  const log = `1/1 Test: a\nOutput:\n${'-'.repeat(58)}\n1..2\nok 1 x\nnot ok 2 y\n<end of output>\n`;
  const folder = scratch({ unix: log, windows: log.replaceAll('\n', '\r\n') });
  const found = await casesInLog(path.join(folder, 'windows'));
  expect(found.get('a').reading.cases).toMatchObject({ passed: 1, failed: 1 });
  expect(found).toEqual(await casesInLog(path.join(folder, 'unix')));
});

describe('a failed check', () => {
  const FILE = 'D:\\a\\my project\\a.cc';

  test.each([
    [`${FILE}(7): error: Expected equality of these values:\r\n  1\r\n  2`, '1 is not equal to 2'],
    [`${FILE}:7: Failure\r\nValue of: b`, 'Value of: b'],
    [`${FILE}(7): FAILED:\r\n  REQUIRE( b )`, 'REQUIRE( b )'],
    [`${FILE}(7): ERROR: CHECK( b ) is NOT correct!`, 'CHECK( b ) is NOT correct!'],
    [`${FILE}(7): error: in "a": check b has failed`, 'check b has failed'],
    [`${FILE}:7:test_a:FAIL: Expected 1`, 'Expected 1'],
    [`Assertion failed: f(a, b), file ${FILE}, line 7`, 'assert(f(a, b)) failed'],
    [`Assertion failed: (f(a, b)), function main, file ${FILE}, line 7.`, 'assert(f(a, b)) failed'],
  ])('%j has its place, however much follows it', (printed, message) => {
    const output = new TestOutput();
    output.add(`${printed}\r\n\r\n${'more\r\n'.repeat(5000)}`);
    expect(readFailures(output.text())).toMatchObject([{ file: FILE, line: 7, message }]);
  });

  test.each(['D:\\a\\tests\\a.c', '..\\tests\\a.c'])('a line in no known form keeps the path %s', (file) => {
    expect(guessFailures(`${file}:7: expected b`).likely).toMatchObject([
      { file, line: 7, message: 'expected b' },
    ]);
  });
});

test.each([
  [
    "a.c(3): error C2065: 'b': undeclared identifier",
    { file: 'a.c', line: 3, message: "C2065: 'b': undeclared identifier" },
  ],
  [
    '  2>a.c(3,5): fatal error C1083: no b.h [D:\\b\\a.vcxproj]',
    { file: 'a.c', line: 3, column: 5, message: 'C1083: no b.h' },
  ],
  [
    "a.c(3,5): error: use of undeclared identifier 'b'",
    { file: 'a.c', column: 5, message: "use of undeclared identifier 'b'" },
  ],
  [
    'a.c.obj : error LNK2019: unresolved external symbol b',
    { message: 'LNK2019: unresolved external symbol b' },
  ],
  ['Undefined symbols for architecture arm64:', { message: 'Undefined symbols for architecture arm64:' }],
  ['LINK : warning LNK4098: error-prone\na.c(3): warning C4101: error: unused', undefined],
])("the build's line %j is read", (line, diagnostic) => {
  const folder = scratch({ 'a.c': '' });
  const scanner = new DiagnosticScanner([folder], folder);
  scanner.read(`${line}\r\n`);
  expect(scanner.found).toMatchObject(diagnostic ? [diagnostic] : []);
});
