import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import fc from 'fast-check';
import { BuildSnapshot } from '../../../src/leg/testing/build-snapshot.js';
import { walk } from '../../../src/os/files.js';
import { SEEDED } from '../../support/property.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { standInSteps } from '../../support/stand-in-leg.js';

function contents(root) {
  const describe = (file) => {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return `link to ${readlinkSync(file)}`;
    return `${stats.mode.toString(8)} ${stats.isFile() ? readFileSync(file, 'utf8') : ''}`;
  };
  return Object.fromEntries([...walk(root)].map((file) => [path.relative(root, file), describe(file)]));
}

const clear = (file) => rmSync(file, { recursive: true, force: true });

/** What a test may do to a path. Each starts from whatever is there. */
const CHANGES = {
  remove: clear,
  append: (file) => appendFileSync(file, '+'),
  replace: (file) => {
    clear(file);
    writeFileSync(file, 'new');
  },
  folder: (file) => {
    clear(file);
    mkdirSync(file);
  },
  link: (file) => {
    clear(file);
    symlinkSync('nowhere/at/all', file);
  },
  chmod: (file) => chmodSync(file, 0o700),
  rename: (file) => renameSync(file, `${file}.moved`),
};

test('whatever a run does to the build folder, the next one finds it as it was made', async () => {
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(CHANGES)),
    fc.constantFrom('a', 'd', 'd/b', 'd/n', 'l', 'n', 'n/n'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(change, { maxLength: 6 }), { maxLength: 3 }), async (runs) => {
      const build = scratch({ a: 'a', 'd/b': '#!b' });
      symlinkSync('a', path.join(build, 'l'));
      const made = contents(build);
      const snapshot = new BuildSnapshot(standInSteps().steps, { path: build }, () => false);
      for (const changes of runs) {
        for (const [name, file] of changes) {
          try {
            CHANGES[name](path.join(build, file));
          } catch {
            // An earlier change may have made this one impossible.
          }
        }
        await snapshot.restore();
        expect(contents(build)).toEqual(made);
      }
      snapshot.close();
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

async function legWithUsersFiles(files) {
  const { steps } = standInSteps();
  writeFiles(steps.leg.source, files);
  // File times move in ticks.
  await sleep(15);
  steps.record.startedMs = Date.now();
  await sleep(15);
  return steps;
}

function replacedIn(source) {
  const files = [...walk(path.join(source, 'runtime-ci-output'))].filter(
    (file) => /\/run-\d/.test(file) && lstatSync(file).isFile(),
  );
  return Object.fromEntries(files.map((file) => [/run-\d.*/.exec(file)[0], readFileSync(file, 'utf8')]));
}

test('every version of a file that is saved between runs is somewhere in the end', async () => {
  const steps = await legWithUsersFiles({});
  const { source } = steps.leg;
  const snapshot = new BuildSnapshot(steps, { path: scratch() }, () => false);
  for (const text of ['first', 'second', 'third']) {
    await snapshot.restore();
    writeFiles(source, { 'notes.txt': text, 'same.log': 'ok' });
  }
  snapshot.close();
  expect(readFileSync(path.join(source, 'notes.txt'), 'utf8')).toBe('third');
  expect(replacedIn(source)).toMatchObject({ 'run-2/notes.txt': 'first', 'run-3/notes.txt': 'second' });
});

test('a file that git tracks is left alone, even if it was saved anew or added after the leg started', async () => {
  const steps = await legWithUsersFiles({ '.git/HEAD': 'ref: refs/heads/main\n' });
  const { source } = steps.leg;
  const git = (...args) => execaSync('git', args, { cwd: source });
  git('init');
  writeFiles(source, { 'saved.c': 'during the build' });
  git('add', 'saved.c');
  const snapshot = new BuildSnapshot(steps, { path: scratch() }, () => false);
  writeFiles(source, { 'saved.c': 'during a test', 'added.c': 'new' });
  git('add', 'added.c');
  await snapshot.restore();
  expect(['saved.c', 'added.c'].map((name) => readFileSync(path.join(source, name), 'utf8'))).toEqual([
    'during a test',
    'new',
  ]);
});

test.each(['data/golden', 'work/.git/HEAD'])('%s is reset, whatever lies beside it', async (name) => {
  const steps = await legWithUsersFiles({ 'data/build.log': '' });
  const snapshot = new BuildSnapshot(steps, { path: scratch() }, () => false);
  writeFiles(steps.leg.source, { [name]: '' });
  await snapshot.restore();
  expect(existsSync(path.join(steps.leg.source, name))).toBe(false);
});

test("in the repository, the build's files are reset and the user's never are", async () => {
  const steps = await legWithUsersFiles({ 'edited.c': 'old', 'removed.c': '', 'moved.c': 'mine' });
  const { source } = steps.leg;
  const read = (name) => existsSync(path.join(source, name)) && readFileSync(path.join(source, name), 'utf8');
  writeFiles(source, { 'built.txt': 'as made' });
  const snapshot = new BuildSnapshot(steps, { path: scratch() }, (file) => file.endsWith('.gcda'));

  writeFiles(source, {
    'edited.c': 'new',
    'built.txt': 'spoilt',
    'logs/first': 'kept',
    'counts/a.gcda': '1',
  });
  rmSync(path.join(source, 'removed.c'));
  renameSync(path.join(source, 'moved.c'), path.join(source, 'other.c'));
  await snapshot.restore();
  expect(['edited.c', 'removed.c', 'other.c', 'built.txt', 'logs/first', 'counts/a.gcda'].map(read)).toEqual([
    'new',
    false,
    'mine',
    'as made',
    false,
    '1',
  ]);

  writeFiles(source, { 'logs/second': 'kept too' });
  snapshot.close();
  expect(['built.txt', 'logs/first', 'logs/second'].map(read)).toEqual(['as made', 'kept', 'kept too']);
  expect(readdirSync(source).sort()).toEqual([
    'built.txt',
    'counts',
    'edited.c',
    'logs',
    'other.c',
    'runtime-ci-output',
  ]);
  expect(replacedIn(source)).toEqual({ 'run-1/built.txt': 'spoilt' });
});

test('an object that a test replaces comes back, and one that it writes into is an error', async () => {
  const build = scratch({ 'a.o': 'object' });
  const object = path.join(build, 'a.o');
  const snapshot = new BuildSnapshot(standInSteps().steps, { path: build }, () => false);
  CHANGES.replace(object);
  await snapshot.restore();
  expect(readFileSync(object, 'utf8')).toBe('object');
  CHANGES.append(object);
  await expect(snapshot.restore()).rejects.toThrow(`A test wrote into ${object}`);
});
