import { expect, test } from '@jest/globals';
import { initWorkflows } from '../../support/init-workflows.js';
import { mapTexts, MATRIX, update, withoutRecord } from './updating.js';

const NEW = initWorkflows({ parts: ['nightly', 'releases'] });
const withoutJob = (text: string) => text.replace(/\n {2}record:\n( .*\n)+/, '');

/** As they were before there was a history. */
const OLD = Object.fromEntries(
  Object.entries(mapTexts(NEW, withoutRecord)).map(([name, text]) => [
    name,
    name === MATRIX
      ? withoutJob(text).replace(/^ +(history|records): .*\n/gm, '')
      : text.replace(
          'actions: write\n      contents: write\n      issues: write',
          'actions: read\n      contents: read',
        ),
  ]),
);

test('the update adds the record job, and has the callers that init wrote grant what it needs', async () => {
  expect(Object.keys(OLD).filter((name) => OLD[name] !== withoutRecord(NEW[name]))).toHaveLength(3);
  const { files, text } = await update(OLD);
  expect(files).toEqual(NEW);
  expect(text).toContain('Add jobs > record');
});

test('a record job that the user took out stays out, and the callers are given no more', async () => {
  const before = { ...OLD, [MATRIX]: withoutJob(withoutRecord(NEW[MATRIX])) };
  expect(mapTexts((await update(before)).files, withoutRecord)).toEqual(before);
});

test("a nightly workflow that now calls one of the user's own is left alone", async () => {
  const name = 'runtime-ci-nightly.yml';
  const nightly = OLD[name].replace(`workflows/${MATRIX}`, 'workflows/mine.yml');
  expect((await update({ ...OLD, [name]: nightly })).files[name]).toBe(nightly);
});

const caller = (permissions: string) => ({
  'mine.yml': `on: push\njobs:\n  ci:\n    uses: ./.github/workflows/${MATRIX}\n    permissions: ${permissions}\n`,
});

test("a caller of the user's own is never given more: the update stops, and says what it lacks", async () => {
  const files = { ...OLD, ...caller('{actions: read, contents: write, pull-requests: write}') };
  expect(await update(files)).toMatchObject({
    files,
    error: expect.stringContaining(
      'mine.yml:5: jobs > ci > permissions needs `actions: write`, `issues: write`.',
    ),
  });
  expect((await update({ ...OLD, ...caller('write-all') })).files).toEqual({
    ...NEW,
    ...caller('write-all'),
  });
});
