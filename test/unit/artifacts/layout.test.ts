import { lstatSync, mkdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { layOut } from '../../../src/leg/release/layout.js';
import { walk } from '../../../src/os/files.js';
import { scratch } from '../../support/scratch.js';

/** Each file's text and each link's target, by its place in the archive. */
function laidOut(files: Record<string, string>, links: Record<string, string> = {}, prefix = 'usr/local') {
  const destination = scratch(files);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(path.dirname(path.join(destination, link)), { recursive: true });
    symlinkSync(target, path.join(destination, link));
  }
  const root = path.join(scratch(), 'archive');
  layOut(destination, path.join(destination, prefix), root);
  const describe = (file) =>
    lstatSync(file).isSymbolicLink() ? `-> ${readlinkSync(file)}` : readFileSync(file, 'utf8');
  const entries = [...walk(root)].filter((file) => !lstatSync(file).isDirectory());
  return Object.fromEntries(entries.map((file) => [path.relative(root, file), describe(file)]));
}

test('files outside the prefix keep their paths, beside those of the prefix', () => {
  expect(laidOut({ 'usr/local/lib/libk.a': 'a', 'lib/udev/k.rules': 'b', 'usr/share/k': 'c' })).toEqual({
    'lib/libk.a': 'a',
    'lib/udev/k.rules': 'b',
    'usr/share/k': 'c',
  });
});

test('with the prefix /, and with a prefix that holds nothing, every file keeps its path', () => {
  expect(laidOut({ 'lib/libk.a': 'a' }, {}, '')).toEqual({ 'lib/libk.a': 'a' });
  expect(laidOut({ 'lib/libk.a': 'a' })).toEqual({ 'lib/libk.a': 'a' });
});

test.each([
  ['a file', 'usr/local/etc/k/k.conf', 'etc/k/k.conf'],
  ['a file in place of a folder', 'usr/local/etc', 'etc'],
])('nothing is overwritten when the prefix has %s of the same name', (_, installed, place) => {
  expect(laidOut({ [installed]: 'inside', 'etc/k/k.conf': 'outside' })).toEqual({
    [place]: 'inside',
    'outside-prefix/etc/k/k.conf': 'outside',
  });
});

test("links go on pointing to their files across the prefix's edge", () => {
  const links = {
    'usr/local/share/absolute': '/etc/k.conf',
    'usr/local/share/relative': '../../../etc/k.conf',
    'usr/bin/k': '/usr/local/bin/k',
    'etc/masked': '/dev/null',
  };
  expect(laidOut({ 'etc/k.conf': 'a', 'usr/local/bin/k': 'b' }, links)).toEqual({
    'bin/k': 'b',
    'etc/k.conf': 'a',
    'etc/masked': '-> /dev/null',
    'share/absolute': '-> ../etc/k.conf',
    'share/relative': '-> ../etc/k.conf',
    'usr/bin/k': '-> ../../bin/k',
  });
});

test.each(['/etc/passwd', '/usr', '../../../../out'])('a link from the prefix to %s is refused', (target) => {
  expect(() => laidOut({}, { 'usr/local/lib/link': target })).toThrow(
    `lib/link points to ${target}, which is not`,
  );
});
