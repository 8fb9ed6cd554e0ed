import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findStandingVerdict } from '../../../src/matrix/standing-verdict.js';
import { LocalGitHub } from '../../support/github/server.js';
import { SEEDED } from '../../support/property.js';
import { PullRequestModel } from './pull-request-model.js';

let github: LocalGitHub;
beforeAll(async () => {
  github = await LocalGitHub.start();
  github.addRepository().addIssue({ title: 'Stands for the pull request' });
});
afterAll(() => github.stop());

async function after(actions: string[]) {
  const [repository] = github.repositories;
  repository.settings.runs = [];
  const model = new PullRequestModel(repository);
  for (const action of ['open', ...actions]) await model.act(action);
  return model;
}

// Each sequence follows the opening.
test.each([
  ['pass', 'green', 1],
  ['fail', 'red', 1],
  ['pass push', 'waiting', 1],
  ['pass push fail', 'red', 2],
  ['step push pass pass', 'green', 2],
  ['pass label pass', 'green', 1],
  ['fail label pass', 'red', 1],
  ['pass label', 'waiting', 1],
  ['label pass pass', 'green', 1],
  ['label label label fail pass', 'red', 1],
  ['pass unlabel', 'green', 1],
  ['fail unlabel', 'red', 1],
  ['pass push label fail pass', 'red', 2],
  // The label's run displaces that of the push, and builds in its place.
  ['step push label pass fail', 'red', 2],
  ['step push label pass pass', 'green', 2],
  ['fail force pass', 'green', 2],
  ['pass force fail label pass', 'red', 2],
  ['pass force label fail pass', 'red', 2],
  ['step cancel pass', 'red', 1],
  ['step cancel pass label pass', 'red', 1],
  ['fail rerun-first pass', 'green', 2],
  ['fail rerun-first pass label pass', 'green', 2],
  ['fail rerun-first label pass pass', 'green', 2],
  ['pass rerun-all fail label pass', 'red', 2],
  ['fail label pass rerun-last pass', 'red', 1],
  ['fail label pass label pass rerun-first pass rerun-last pass', 'green', 2],
  ['pass edit pass', 'green', 1],
  ['fail edit pass', 'red', 1],
  ['step edit pass pass', 'green', 1],
  ['pass retarget fail', 'red', 2],
  ['pass retarget fail edit pass', 'red', 2],
  // The edit's run displaces that of the new base, and must not repeat the old base's verdict.
  ['pass label step retarget edit pass fail', 'red', 2],
  ['fail reopen pass', 'green', 2],
  ['pass queue label pass', 'green', 2],
])('open %s: %s, after %i builds', async (actions, check, builds) => {
  const model = await after(actions.split(' '));
  expect([model.check(), model.builds.length]).toEqual([check, builds]);
});

test('a manual run gives no check named verdict', async () => {
  const model = await after(['fail', 'manual', 'pass']);
  expect(model.runs[1].jobs.at(-1)).toMatchObject({ name: 'partial verdict', conclusion: 'success' });
  expect(model.check()).not.toBe('green');
});

test("a merge queue's entry is built itself, whatever its pull request showed", async () => {
  const model = await after(['pass', 'queue', 'fail']);
  expect([model.check(), model.check(model.runs[1].sha)]).toEqual(['green', 'red']);
});

test('after any sequence the verdict arrives, is green only for a build that passed, and outlasts a label', async () => {
  const events = [
    'push',
    'label',
    'label',
    'unlabel',
    'force',
    'reopen',
    'queue',
    'cancel',
    'edit',
    'retarget',
  ];
  const reruns = ['rerun-first', 'rerun-last', 'rerun-oldest', 'rerun-all'];
  const action = fc.constantFrom(...events, ...reruns, 'step', 'step', 'pass', 'pass', 'fail', 'fail');
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 4, maxLength: 14 }), async (actions) => {
      const model = await after(actions);
      await model.settle();
      // Only the rerun of an older run can displace the newest, which then needs a rerun too.
      if (model.check() === 'waiting' && actions.some((each) => reruns.includes(each))) {
        await model.act('rerun-last');
        await model.settle();
      }
      const before = model.check();
      const builds = model.builds.length;
      expect(before).not.toBe('waiting');
      // The rerun of a run for the old base leaves the new one with no verdict to repeat.
      if (
        model.builds.findLast(({ sha }) => sha === model.head)?.run.payload.pull_request.base.ref !==
        model.base
      ) {
        expect(actions.some((each) => each === 'cancel' || reruns.includes(each))).toBe(true);
        return;
      }

      await model.act('label');
      await model.settle();
      expect(model.builds).toHaveLength(builds);
      const wasDisturbed = actions.some((each) => each === 'cancel' || reruns.includes(each));
      if (!wasDisturbed) expect(model.check()).toBe(before);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

const job = (name: string, conclusion: string | null, second: number) => ({
  name,
  conclusion,
  completed_at: conclusion && `2026-01-01T00:00:0${second}Z`,
});
const green = {
  url: 'green',
  isComplete: true,
  jobs: [job('plan', 'success', 1), job('verdict', 'success', 2)],
};

test.each([
  ['a skipped verdict', [job('verdict', 'skipped', 3)], true, true],
  ["another project's verdict", [job('other / verdict', 'failure', 3)], true, true],
  [
    'a partial verdict alone',
    [job('plan', 'success', 3), job('partial verdict', 'success', 4)],
    true,
    undefined,
  ],
  ['legs and no verdict', [job('leg a', 'failure', 3)], true, undefined],
  ['a verdict under way', [job('verdict', null, 0)], false, undefined],
  ['no job yet', [], false, undefined],
  ['a verdict that timed out', [job('verdict', 'timed_out', 3)], true, false],
  ['a red verdict in the same second', [job('verdict', 'failure', 2)], true, false],
])('beside a green run, one with %s', (_, jobs, isComplete, passed) => {
  expect(findStandingVerdict([green, { url: 'other', isComplete, jobs }], '')?.passed).toBe(passed);
});
