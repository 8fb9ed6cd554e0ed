import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readBinaries } from '../../../src/leg/objects/binary.js';
import { listMembers } from '../../../src/leg/objects/formats/archive.js';
import { readFatBinaries } from '../../../src/leg/objects/formats/device-code.js';
import { readRange, searchRange } from '../../../src/leg/objects/formats/file-range.js';
import { SEEDED } from '../../support/property.js';
import { scratch } from '../../support/scratch.js';

function saver() {
  const file = path.join(scratch(), 'sample.o');
  return (bytes) => {
    writeFileSync(file, bytes);
    return { file, offset: 0, size: bytes.length };
  };
}

function archive(members) {
  const entry = (name, bytes) =>
    Buffer.concat([
      Buffer.from(`${name.padEnd(48)}${String(bytes.length).padEnd(10)}\`\n`),
      bytes,
      Buffer.from('\n'.repeat(bytes.length % 2)),
    ]);
  let longNames = '';
  const entries = members.map(({ name, bytes }) => {
    if (name.length < 16) return entry(`${name}/`, bytes);
    const reference = `/${longNames.length}`;
    longNames += `${name}/\n`;
    return entry(reference, bytes);
  });
  const start = [Buffer.from('!<arch>\n'), entry('/', Buffer.alloc(4)), entry('//', Buffer.from(longNames))];
  return Buffer.concat([...start, ...entries]);
}

function fatBinary(entries) {
  const body = Buffer.concat(
    entries.map(({ form, number, suffix }, at) => {
      const entry = Buffer.alloc(64 + 8 * at);
      entry.writeUInt16LE({ ptx: 1, machine: 2, lto: 8 }[form], 0);
      entry.writeUInt32LE(64, 4);
      entry.writeUInt32LE(8 * at, 8);
      entry.writeUInt32LE(number, 28);
      entry.writeUInt32LE({ '': 0x11, a: 0x108011, f: 0x200011 }[suffix], 40);
      return entry;
    }),
  );
  const header = Buffer.from('50ed55ba010010000000000000000000', 'hex');
  header.writeUInt32LE(body.length, 8);
  return Buffer.concat([header, body]);
}

/** A 64-bit object whose three sections are none, their names, and a comment. */
function elfObject(comment) {
  const contents = [Buffer.from('\0.shstrtab\0.comment\0'), Buffer.from(comment)];
  const start = Buffer.alloc(64 * 4);
  start.write('\x7FELF\x02\x01', 'latin1');
  start.writeUInt16LE(1, 16);
  start.writeUInt16LE(62, 18);
  start.writeUInt32LE(64, 40);
  start.writeUInt16LE(3, 60);
  start.writeUInt16LE(1, 62);
  let offset = start.length;
  for (const [at, content] of contents.entries()) {
    const row = 128 + 64 * at;
    start.writeUInt32LE(1 + 10 * at, row);
    start.writeUInt32LE(offset, row + 24);
    start.writeUInt32LE(content.length, row + 32);
    offset += content.length;
  }
  return Buffer.concat([start, ...contents]);
}

const deviceCode = fc.record({
  form: fc.constantFrom('ptx', 'machine', 'lto'),
  number: fc.integer({ min: 50, max: 130 }),
  suffix: fc.constantFrom('', 'a', 'f'),
});

test('an archive gives back its members', () => {
  const save = saver();
  const member = fc.record({
    name: fc.stringMatching(/^[\w.-]{1,30}$/),
    bytes: fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  });
  fc.assert(
    fc.property(fc.array(member), (members) => {
      const listed = listMembers(save(archive(members)));
      expect(listed.map(({ name, range }) => ({ name, bytes: readRange(range) }))).toEqual(members);
    }),
    SEEDED,
  );
});

test('fat binaries give back their entries, whatever padding a linker put between them', () => {
  const save = saver();
  fc.assert(
    fc.property(fc.array(fc.array(deviceCode)), fc.nat(3), (containers, padding) => {
      const parts = containers.flatMap((entries) => [fatBinary(entries), Buffer.alloc(8 * padding)]);
      expect(readFatBinaries(save(Buffer.concat(parts)))).toEqual(containers.flat());
    }),
    SEEDED,
  );
});

test.each([
  ['GCC: (Ubuntu 13.2.0-23ubuntu4) 13.2.0', ['GCC 13.2.0']],
  ['GCC: (GNU) 8.5.0 20210514 (Red Hat 8.5.0-22)', ['GCC 8.5.0']],
  ['GCC: (Arm GNU Toolchain 13.2.rel1 (Build arm-13.7)) 13.2.1 20231009', ['GCC 13.2.1']],
  [
    'GCC: (GNU) 14.1.1\0Ubuntu clang version 18.1.3 (1ubuntu1)\0Linker: LLD 18.1.3',
    ['clang 18.1.3', 'GCC 14.1.1'],
  ],
  ['rustc version 1.80.0', []],
])('the comment %j names its compilers', (comment, compilers) => {
  expect(readBinaries(saver()(elfObject(comment)).file)).toMatchObject([
    { kind: 'object', arch: 'x86_64', compilers },
  ]);
});

test('a damaged file is read without an error, and never beyond its end', () => {
  const save = saver();
  const object = elfObject('GCC: (GNU) 14.1.1');
  const samples = [
    object,
    archive([{ name: 'a-name-that-is-long.o', bytes: object }]),
    fatBinary([{ form: 'ptx', number: 80, suffix: '' }]),
    Buffer.from(`4243c0de650c000010000000${'01'.repeat(64)}5d0c000002000000${'01'.repeat(8)}`, 'hex'),
  ];
  const damages = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...samples), damages, fc.nat(40), (sample, changes, cut) => {
      const bytes = Buffer.from(sample);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const { file, size } = save(bytes.subarray(0, bytes.length - cut));
      for (const binary of readBinaries(file)) {
        binary.readSources();
        binary.readDeviceCode();
        for (const range of [binary.range, ...binary.symbolNames])
          expect(range.offset + range.size).toBeLessThanOrEqual(size);
      }
    }),
    SEEDED,
  );
});

test('a search finds text that spans two chunks', () => {
  const bytes = Buffer.alloc(600_000);
  bytes.write('__asan_init', 256 * 1024 - 4);
  expect(searchRange(saver()(bytes), /__asan_init/)?.[0]).toBe('__asan_init');
});
