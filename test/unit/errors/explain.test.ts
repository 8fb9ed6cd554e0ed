import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { explain, UserError } from '../../../src/errors/errors.js';
import { scratch } from '../../support/scratch.js';

const folder = scratch({ file: '' });

async function explanationOf(work) {
  try {
    await work();
  } catch (error) {
    return explain(error);
  }
  throw new Error('It did not fail.');
}

test.each(
  [
    [
      `Cannot create the folder ${folder}/file/workflows: a part of that path is a file, where a folder is needed.`,
      () => mkdirSync(`${folder}/file/workflows`, { recursive: true }),
    ],
    [`Cannot open ${folder}/none: there is no such file or folder.`, () => readFileSync(`${folder}/none`)],
    ['Cannot write a file: the disk is full.', () => writeFileSync('/dev/full', 'x')],
    [
      `Cannot move ${folder}/none to ${folder}/b: there is no such file or folder.`,
      () => renameSync(`${folder}/none`, `${folder}/b`),
    ],
  ].map(([sentence, work]) => ({ sentence, work })),
)('system error %# is a sentence', async ({ sentence, work }) => {
  expect(await explanationOf(work)).toBe(sentence);
});

test("a cancellation is no bug, and a time limit of the user's keeps its words", async () => {
  expect(await explanationOf(() => AbortSignal.abort().throwIfAborted())).toBe('Cancelled.');
  const signal = AbortSignal.abort(new UserError('The leg timed out.'));
  expect(await explanationOf(() => sleep(1, undefined, { signal }))).toBe('The leg timed out.');
});

test.each([new TypeError('x is undefined'), 'x is undefined'])('anything else is our bug: %s', (error) => {
  expect(explain(error)).toMatch(/^This is a bug in runtime-ci\..*x is undefined/s);
});

test('a stream that was torn down is no cancellation', async () => {
  const stream = new PassThrough();
  const failure = once(stream, 'error');
  await stream[Symbol.asyncDispose]();
  expect(explain((await failure)[0])).toMatch(/^This is a bug in runtime-ci/);
});
