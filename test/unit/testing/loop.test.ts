import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runTests } from '../../../src/leg/testing/loop.js';
import { scratch } from '../../support/scratch.js';
import { standInDevice, standInHarness, standInSteps } from '../../support/stand-in-leg.js';

const passes = () => 'passed';
const fails = () => 'unexpected-pass';

async function run(tests, { device = {}, harness = {}, watchers = [], ...options } = {}) {
  const { steps, events, facts } = standInSteps(options);
  const parts = {
    harness: standInHarness(events, tests, harness),
    device: standInDevice(events, device),
    monitors: watchers.map((watcher) => ({ watch: () => watcher })),
  };
  const verdict = await runTests(steps, { path: scratch() }, parts).catch((error) => ({
    thrown: error.message,
  }));
  const statuses = Object.fromEntries((facts().tests ?? []).map(({ id, status }) => [id, status]));
  return { verdict, events, statuses, facts: facts() };
}

test('a scarce device is leased only once all is compiled, and a shard with no test leases nothing', async () => {
  const device = { isScarce: true };
  expect((await run({ a: passes }, { device })).events).toEqual([
    'compile tests',
    'lease',
    'first a',
    'release',
  ]);
  const empty = await run({ a: passes }, { device, selection: { shard: { index: 2, total: 2 } } });
  expect(empty).toMatchObject({ events: [], verdict: { status: 'passed' } });
});

test("a harness gets one launch, with the device's prefix first", async () => {
  const seen = [];
  const asking = (name) => ({
    launch: () => ({ prefix: [name], appendEnv: { OPTIONS: name }, timeoutFactor: 2 }),
    launchOf: ({ id }) => ({ env: { [name]: id } }),
  });
  const noting = (batch) => {
    seen.push(batch.launch, batch.launchOf(batch.tests[0]));
    return 'passed';
  };
  await run({ a: noting }, { device: { lease: asking('card') }, watchers: [asking('check')] });
  expect(seen).toMatchObject([
    { prefix: ['card', 'check'], appendEnv: { OPTIONS: 'card:check' }, timeoutFactor: 4 },
    { env: { card: 'a', check: 'a' } },
  ]);
});

test('a harness that fails with no test to blame is never a pass', async () => {
  const harness = { outcome: { failure: new Error('It broke.') } };
  expect(await run({ a: passes }, { harness })).toMatchObject({
    verdict: { thrown: 'It broke.' },
    statuses: { a: 'passed' },
  });
  expect((await run({ a: passes, b: fails }, { harness })).verdict.message).toBe('1 of 2 tests failed.');
});

test('tests whose device was lost under them have no result', async () => {
  const lease = { settle: () => Promise.reject(new Error('The board has gone.')) };
  const { verdict, statuses } = await run({ a: passes }, { device: { lease } });
  expect([verdict, statuses]).toEqual([{ thrown: 'The board has gone.' }, {}]);
});

test("a monitor's rejection outlasts a retry, and is recorded in a leg that is stopped", async () => {
  const watchers = [{ collect: () => [{ kind: 'rejection', id: 'a', cause: 'it leaked' }] }];
  const flaky = ({ purpose }) => (purpose === 'first' ? fails() : passes());
  const retried = await run({ a: flaky }, { watchers, settings: { tests: { retries: 1 } } });
  expect(retried.facts.tests).toMatchObject([
    { status: 'failed', flaky: undefined, end: { kind: 'rejected' } },
  ]);

  const stops = () => {
    throw new Error('Stopped.');
  };
  expect((await run({ a: passes, b: stops }, { watchers })).statuses).toEqual({ a: 'failed' });
});

test.each([
  [true, 'passed'],
  [false, 'failed'],
])('a repeat that voids attempts (%s) leaves a first failure %s', async (voidsAttempts, status) => {
  const repeats = [{ ids: new Set(['a']), voidsAttempts }];
  const ends = [fails(), passes()];
  const watchers = [{ afterBatch: () => repeats.pop() }];
  const { events, statuses } = await run({ a: () => ends.shift(), b: passes }, { watchers });
  expect(events.slice(1, -1)).toEqual(['first a b', 'first a']);
  expect(statuses).toEqual({ a: status, b: 'passed' });
});

test('a run that only diagnoses changes no result', async () => {
  const diagnose = async ([failed], reruns) => [
    { kind: 'detail', id: failed.id, text: `again: ${await reruns.run(failed, {})}` },
  ];
  const { facts } = await run(
    { a: ({ purpose }) => (purpose === 'trace' ? passes() : fails()) },
    { watchers: [{ diagnose }] },
  );
  expect(facts.tests).toMatchObject([{ status: 'failed', cause: expect.stringMatching(/again: true$/) }]);
});

test('no variant and no retry sees what an earlier run wrote', async () => {
  const passesOnOldOutput = (_, built) => {
    const output = path.join(built.path, 'output');
    if (existsSync(output)) return passes();
    writeFileSync(output, '');
    return fails();
  };
  const options = { device: { variants: ['old', 'new'] }, settings: { tests: { retries: 1 } } };
  const { events, statuses } = await run({ a: passesOnOldOutput }, options);
  expect(events.slice(1, -1)).toEqual(['first old a', 'retry old a', 'first new a', 'retry new a']);
  expect(statuses).toEqual({ 'a@old': 'failed', 'a@new': 'failed' });
});

test('a shard records the variants on which it tested nothing', async () => {
  const onlyNew = ({ variant }) => (variant === 'new' ? 'passed' : 'skipped');
  const options = { device: { variants: ['old', 'new'] }, selection: { shard: { index: 1, total: 2 } } };
  const { verdict, facts } = await run({ a: onlyNew, b: onlyNew }, options);
  expect([verdict.status, facts.shard.idleCpus]).toEqual(['passed', ['old']]);
});
