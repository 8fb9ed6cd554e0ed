import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { KIND } from '../../../src/leg/devices/board/agent/frames.js';
import { copyNativeFolder, type NativeFolder } from '../../../src/os/native-sources.js';
import { ROOT, scratch } from '../../support/scratch.js';

const NATIVE = path.join(ROOT, 'native');

test('the bundle gets every source file but the tests, each under a name of its own', () => {
  const files = globSync('*/*.{c,h,ld}', { cwd: NATIVE, ignore: ['test/**'] }).sort();
  const folders = new Set(files.map((file) => path.dirname(file) as NativeFolder));
  const destination = scratch();
  expect([...folders].flatMap((folder) => copyNativeFolder(folder, destination)).sort()).toEqual(files);
  expect(new Set(files.map((file) => path.basename(file))).size).toBe(files.length);
});

test('C and TypeScript give each kind of frame the same letter, and no two kinds share one', () => {
  const header = readFileSync(path.join(NATIVE, 'protocol/frame.h'), 'utf8');
  const inC = [...header.matchAll(/FRAME_(\w+) = '(.)'/g)].map(([, name, letter]) => [name, letter]);
  const inTypeScript = Object.entries(KIND).map(([name, letter]) => [
    name.replace(/[A-Z]/g, '_$&').toUpperCase(),
    letter,
  ]);
  expect(inC).toEqual(inTypeScript);
  expect(new Set(Object.values(KIND)).size).toBe(inC.length);
});
