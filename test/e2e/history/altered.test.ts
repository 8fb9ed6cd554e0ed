import { expect, test } from '@jest/globals';
import { manualEvent } from '../../support/events.js';
import { resultOf } from '../../support/recorded-results.js';
import { useProject } from './project.js';

const project = useProject();
const invoked = (from: string, fields: object) => ({
  invocation: {
    from,
    path: '.',
    config: 'runtime-ci.yml',
    profiles: [],
    overrides: [],
    uncommitted: [],
    ...fields,
  },
});
const states = () => project.repository.plainIssues.map(({ state }) => state);

test("only the commit's own, consistent result closes a breakage", async () => {
  await project.record({ x: { dot: 'f' } });
  const recordPass = async (fields: object, event = project.push()) =>
    (await project.start(event)).upload(resultOf('x', { dot: 'p' }, fields)).record();
  const narrowed = invoked('workflow', { overrides: ['tests'] });

  expect((await recordPass(invoked('terminal', { uncommitted: ['a.c'] }))).outputs.status).toBe('skipped');
  expect((await recordPass(narrowed, manualEvent(project.repository))).outputs.status).toBe('skipped');
  await recordPass({ counts: { passed: 1, failed: 1, skipped: 0, flaky: 0 } });
  expect(states()[0]).toBe('open');

  await recordPass(narrowed);
  expect(new Set(states())).toEqual(new Set(['closed']));
});

test('a leg that did not run as planned has no result, where the others are recorded', async () => {
  project.config = 'matrix: [{name: x}, {name: y}]';
  const run = await project.start();
  run.upload(resultOf('y', { dot: 'p' }, invoked('terminal', { uncommitted: ['a.c'] })));
  await run.end({ x: { dot: 'p' } }).record();
  expect(project.state().legs).toMatchObject([{ red: [] }, { name: 'y', red: [{ status: 'missing' }] }]);
});
