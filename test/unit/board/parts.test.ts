import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parseDestination, parseHostKeys } from '../../../src/config/board-settings.js';
import { canRun, factsIn } from '../../../src/leg/devices/board/facts.js';
import { checkReach } from '../../../src/leg/devices/board/launch.js';
import { findingsIn } from '../../../src/leg/devices/board/libraries/loader.js';
import { isUnneeded, outermost, pathOnRunner } from '../../../src/leg/devices/board/mirror/layout.js';
import { entryAt, scan } from '../../../src/leg/devices/board/mirror/scan.js';
import { writeBack } from '../../../src/leg/devices/board/mirror/write-back.js';
import { scratch } from '../../support/scratch.js';

describe('the settings of a board', () => {
  test.each(['pi@raspberrypi', 'kit-2.lab', 'ssh://pi@host:2222', 'ssh://[::1]'])(
    '%s is a destination',
    (text) => {
      expect(parseDestination(text)).toBe(text);
    },
  );

  test.each([
    '-oProxyCommand=x',
    'pi@-x',
    'pi@host ls',
    'pi@host:2222',
    '$(id)@host',
    'ssh://host:0',
    'ssh://a/b',
  ])('%s is not', (text) => {
    expect(() => parseDestination(text)).toThrow('Give user@host');
  });

  test("a host key is a .pub file's line or ssh-keyscan's, and no fingerprint", () => {
    expect(parseHostKeys('ssh-ed25519 AAAAC3 root@pi\n# pi:22 SSH-2.0\n[pi]:22 ssh-rsa AAAAB3==\n')).toEqual([
      'ssh-ed25519 AAAAC3',
      'ssh-rsa AAAAB3==',
    ]);
    for (const text of ['SHA256:abcdef', '@revoked pi ssh-rsa AAAAB3'])
      expect(() => parseHostKeys(text)).toThrow('Give the public key');
  });
});

describe("a board's answers", () => {
  const answers = (...all: string[]) => ['Welcome\n', ...all].join('runtime-ci-fact\n');

  test.each([
    [
      'aarch64',
      'Features\t: fp asimd\nCPU implementer\t: 0x41\nCPU part\t: 0xd08\n',
      'Cortex-A72',
      ['fp', 'asimd'],
    ],
    ['armv7l', 'Features\t: neon\nCPU implementer\t: 0x41\nCPU part\t: 0xd03\n', 'Cortex-A53', ['neon']],
    [
      'riscv64',
      'isa\t\t: rv64imafdc_zba\nuarch\t\t: sifive,u74-mc\n',
      'sifive,u74-mc',
      ['rv64imafdc', 'zba'],
    ],
  ])('name the CPU on %s', (arch, cpuinfo, cpu, features) => {
    const { machine } = factsIn(answers('Linux\n', `${arch}\n`, '4\n', cpuinfo, 'A kit\0', ''));
    expect(machine).toEqual({ arch, cpu, features, cores: 4, model: 'A kit' });
  });

  test('a 64-bit kernel runs its 32-bit programs, and not the reverse', () => {
    expect([canRun('aarch64', 'armhf'), canRun('armv7l', 'aarch64'), canRun('armv6l', 'armhf')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("the loader's listing tells what is missing from what is too old", () => {
    const tooOld = "./t: /lib/aarch64-linux-gnu/libc.so.6: version `GLIBC_2.38' not found (required by ./t)";
    expect(
      findingsIn(`${tooOld}\n\tlibgomp.so.1 => not found\n\tlibm.so.6 => /lib/libm.so.6 (0x1)\n`),
    ).toEqual({
      missing: ['libgomp.so.1'],
      outdated: ['/lib/aarch64-linux-gnu/libc.so.6'],
      complaints: [tooOld, 'libgomp.so.1 => not found'],
    });
  });
});

describe('the mirror', () => {
  const layoutOf = (root: string) => ({
    places: new Map([['repository', root]]),
    trees: [root],
    omitted: new Set([path.join(root, 'out')]),
    buildFolders: [],
    startedMs: 0,
  });
  const newContent = (file: string) => ({
    file,
    name: '',
    kind: 'file' as const,
    stamp: '',
    mode: 0o644,
    modifiedMs: 0,
    target: '',
    content: { copy: path.join(scratch({ copy: 'new' }), 'copy'), hash: 'new' },
  });

  test('has each place once, and no name that leads out of one', () => {
    const places = outermost([
      ['a', '/r'],
      ['b', '/r'],
      ['c', '/r/in'],
      ['d', '/rest'],
    ]);
    expect([...places.keys()]).toEqual(['a', 'd']);
    const names = ['repository/a/b', 'repository/../etc', 'repository//a', 'other/a'];
    expect(names.map((name) => pathOnRunner(layoutOf('/r'), name))).toEqual([
      '/r/a/b',
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("leaves out credentials, objects and the leg's output", () => {
    const names = [
      '.git/config',
      'gha-creds-1a.json',
      'out/build.log',
      'b/CMakeFiles/t.dir/t.c.o',
      'data/sample.o',
    ];
    const root = scratch(Object.fromEntries(names.map((name) => [name, ''])));
    const files = [...scan(layoutOf(root), isUnneeded)].filter(([, { kind }]) => kind === 'file');
    expect(files.map(([file]) => path.relative(root, file))).toEqual(['data/sample.o']);
  });

  test('writes back through no link of either kind', async () => {
    const root = scratch();
    const elsewhere = scratch({ file: 'old' });
    const target = path.join(elsewhere, 'file');
    const inRoot = (name: string) => path.join(root, name);
    symlinkSync(elsewhere, inRoot('folder'));
    symlinkSync(target, inRoot('soft'));
    linkSync(target, inRoot('hard'));
    const agrees = [];
    for (const file of ['folder/file', 'soft', 'hard'].map(inRoot))
      agrees.push(await writeBack(layoutOf(root), newContent(file), entryAt(file).stamp));
    expect(agrees).toEqual([false, true, true]);
    expect([target, inRoot('soft'), inRoot('hard')].map((file) => readFileSync(file, 'utf8'))).toEqual([
      'old',
      'new',
      'new',
    ]);
  });

  test('does not write over a file that is older than the leg', async () => {
    const root = scratch({ mine: 'my work' });
    const file = path.join(root, 'mine');
    const layout = { ...layoutOf(root), startedMs: Infinity };
    await expect(writeBack(layout, newContent(file), entryAt(file).stamp)).rejects.toThrow(
      'mine was changed on the board',
    );
    expect(readFileSync(file, 'utf8')).toBe('my work');
  });

  test('stops when both sides have written one file', async () => {
    const root = scratch({ log: 'ours' });
    await expect(writeBack(layoutOf(root), newContent(path.join(root, 'log')), 'earlier')).rejects.toThrow(
      'at the same time',
    );
  });
});

test('a program is not started with what the board would lack', () => {
  const root = scratch({ program: '' });
  const outside = scratch({ input: '' });
  const reach =
    (argv: string[], more = {}) =>
    () =>
      checkReach(
        {
          umask: '',
          mergesOutputs: '',
          variables: [],
          folder: root,
          program: 'program',
          ...more,
          argv: ['program', ...argv].map((word) => Buffer.from(word)),
        },
        (file) => file.startsWith(root),
      );
  expect(reach(['/etc/passwd', 'program', '/tmp/runtime-ci-absent'])()).toBe('/tmp/runtime-ci-absent');
  expect(reach([`--in=${outside}/input`])).toThrow('input, which is not copied');
  expect(reach(['/dev/fd/63'])).toThrow('only the three standard streams');
  expect(reach([], { folder: outside, program: `${root}/program` })).toThrow('its working folder');
  expect(reach([], { program: `${outside}/input` })).toThrow('lies outside');
});
