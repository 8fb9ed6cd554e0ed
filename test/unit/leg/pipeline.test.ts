import { expect, test } from '@jest/globals';
import { LegError, ProjectFailure } from '../../../src/leg/model/failure.js';
import { runPipeline } from '../../../src/leg/run/pipeline.js';
import { standInBuilder, standInDevice, standInHarness, standInSteps } from '../../support/stand-in-leg.js';

async function run({ end = 'passed', after = 'true', folder = {}, device = {}, leg = {} } = {}) {
  const settings = { steps: { after: [after] } };
  const { steps, events, warnings, cancellation } = standInSteps({ settings, leg });
  const only = () => {
    if (end !== 'cancelled') return end;
    cancellation.abort();
    throw new LegError('The step was stopped.');
  };
  const parts = {
    builder: standInBuilder(events, folder),
    harness: standInHarness(events, { only }),
    device: standInDevice(events, device),
    monitors: [{ watch: () => ({}), finish: async () => events.push('finish') }],
  };
  const ending = await runPipeline(steps, parts, cancellation.signal).then(
    ({ message }) => message,
    (error) => `${error.name}: ${error.message}`,
  );
  return { ending, events: events.join(', '), warnings: warnings() };
}

test('a green leg goes through every stage in order', async () => {
  expect(await run()).toEqual({
    ending: '1 passed.',
    events: 'compile, lease, first only, release, finish, after passed',
    warnings: [],
  });
});

test('a leg that only compiles leases nothing', async () => {
  expect((await run({ leg: { runsTests: false } })).events).toBe('compile, finish, after built');
});

test.each([
  [
    { folder: { compile: () => Promise.reject(new LegError('No disk.')) } },
    'LegError: No disk.',
    'finish, after error',
  ],
  [
    { end: 'no-result' },
    'ProjectFailure: 1 of 1 test failed.',
    expect.stringMatching(/finish, after failed$/),
  ],
  [{ after: 'false' }, 'ProjectFailure: The After step failed.', expect.stringMatching(/after passed$/)],
  [{ end: 'cancelled' }, 'LegError: The step was stopped.', expect.stringMatching(/release, finish$/)],
])('with %j the leg ends as "%s", and its last steps know that', async (options, ending, events) => {
  expect(await run(options)).toMatchObject({ ending, events });
});

test('a failure of steps.after hides no earlier one', async () => {
  expect(await run({ end: 'no-result', after: 'false' })).toMatchObject({
    ending: 'ProjectFailure: 1 of 1 test failed.',
    warnings: ['steps.after failed too. The After step failed.'],
  });
});

test('a builder that distrusts its own build turns a pass into an error, and leaves a failure as it is', async () => {
  const folder = { close: () => 'It may be stale.' };
  expect((await run({ folder })).ending).toBe('LegError: It may be stale.');
  expect((await run({ folder, end: 'no-result' })).ending).toMatch(/^ProjectFailure/);
});

test("a device's evidence of a faulty set-up is an error, though every test passed", async () => {
  const device = { lease: { collect: () => [{ kind: 'error', message: 'Nothing could be seen.' }] } };
  expect((await run({ device })).ending).toBe('LegError: Nothing could be seen.');
});

test('a device may take the blame for a failed build, and a builder may name its stricter rule', async () => {
  const compile = () => Promise.reject(new ProjectFailure('It died.'));
  const device = { reviewError: () => new LegError('The compiler is too new.') };
  expect(await run({ folder: { compile }, device })).toMatchObject({
    ending: 'LegError: The compiler is too new.',
    events: expect.stringMatching(/after error$/),
  });
  const folder = { compile, stricterRule: () => 'Assertions were on.' };
  expect((await run({ folder })).ending).toBe('ProjectFailure: It died.\nAssertions were on.');
});
