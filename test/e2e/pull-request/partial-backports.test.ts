import { beforeEach, expect, test } from '@jest/globals';
import { Project } from './project.js';

const lines = (changes = {}) =>
  Array.from({ length: 12 }, (_, n) => `${changes[n] ?? `line ${n}`}\n`).join('');
const project = Project.forEachTest({ 'a.txt': lines(), 'b.txt': 'b\n' });
const MAY = new Date('2024-05-01T12:00:00Z');
const SUBJECT = 'Fix the kernel (#5)';
const FIX = { 2: 'first', 3: 'second', 10: 'third' };
/** The release branch words one of the fix's lines otherwise, so the pick conflicts there. */
const RELEASE = { 2: 'old' };
let fix: string;

beforeEach(() => {
  project.repository.commit({ branch: 'r1', message: 'Release', files: { 'a.txt': lines(RELEASE) } });
  fix = project.repository.commit({
    message: SUBJECT,
    date: MAY,
    files: { 'a.txt': lines(FIX), 'b.txt': 'fixed\n' },
  });
});

const onRelease = (message: string, changes: object, other = 'fixed\n', branch = 'r1') =>
  project.repository.commit({ branch, message, files: { 'a.txt': lines(changes), 'b.txt': other } });
const pick = () => project.run({}, { 'cherry-pick': fix, 'target-branches': 'r1' });
const outcome = ({ exitCode, results, warnings }) => [exitCode, results[0].status, warnings];

test.each([
  ['another file', FIX, 'b\n'],
  ['another place in the file', { 2: 'first', 3: 'second' }, 'fixed\n'],
  ['the next line', { 2: 'first', 10: 'third' }, 'fixed\n'],
  ['the line that conflicts', { ...FIX, ...RELEASE }, 'fixed\n'],
])('a backport that lacks %s is not taken for the fix', async (_, changes, other) => {
  onRelease(`${SUBJECT}\n\n(cherry picked from commit ${fix})`, changes, other);
  onRelease('Later', { ...changes, 1: 'later' }, other);
  expect(outcome(await pick())).toEqual([1, 'conflict', []]);
});

test('half of a backport by hand is a conflict that names it', async () => {
  const half = onRelease(`[r1] ${SUBJECT}`, { ...FIX, 1: 'fitted' }, 'b\n');
  expect((await pick()).results).toMatchObject([
    { status: 'conflict', message: expect.stringContaining(half.slice(0, 7)) },
  ]);
});

test('a whole backport counts though it was fitted in, until a part of it is taken back', async () => {
  const fitted = { ...FIX, 1: 'fitted', 3: '  second' };
  onRelease(`[r1] ${SUBJECT}`, fitted);
  onRelease('Later', { ...fitted, 2: 'later' });
  expect(outcome(await pick())).toEqual([0, 'already-applied', []]);
  onRelease('Mend ARM', { ...fitted, 2: 'later', 10: 'line 10' });
  expect(outcome(await pick())).toEqual([1, 'conflict', []]);
});

test("a person's open pull request with half of a pick or a revert does not hold ours back", async () => {
  project.repository.git(['branch', 'by-hand', 'r1']);
  onRelease('Fix', FIX, 'b\n', 'by-hand');
  project.repository.addPull({ head: 'by-hand', base: 'r1', title: `[r1] ${SUBJECT}` });
  expect(outcome(await pick())).toEqual([1, 'conflict', []]);

  project.repository.commit({ branch: 'topic', message: 'Undo', files: { 'b.txt': 'b\n' } });
  project.repository.addPull({ title: `Revert "${SUBJECT}"`, body: `This reverts commit ${fix}.` });
  expect(outcome(await project.run({}, { revert: fix }))).toEqual([0, 'created', []]);
});
