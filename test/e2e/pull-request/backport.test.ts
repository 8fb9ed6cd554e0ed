import { beforeEach, expect, test } from '@jest/globals';
import { type Event, labelEvent, manualEvent, pullEvent, pushEvent } from '../../support/events.js';
import type { Issue } from '../../support/github/model.js';
import { mergePull } from '../../support/github/pull-rules.js';
import { Project } from './project.js';

const project = Project.forEachTest();
const MAY = new Date('2024-05-01T12:00:00Z');
let pull: Issue;

beforeEach(() => {
  project.repository.settings.roles.triager = 'triage';
  project.repository.commits([
    { branch: 'r2.9', message: 'Release 2.9' },
    { branch: 'r2.8', message: 'Release 2.8', files: { 'a.txt': '2.8\n' } },
    { branch: 'topic', message: 'Fix', date: MAY, files: { 'a.txt': 'fixed\n' } },
  ]);
  pull = project.repository.addPull({ title: 'Fix the kernel' });
});

const label = (name: string, by = 'reviewer-1') => labelEvent(project.repository, pull, by, name);
const merge = () => mergePull(project.repository, pull, 'squash');
const on = (event: Event, inputs = {}) =>
  project.run({}, { 'backport-label': 'backport', ...inputs }, { event });
const statuses = ({ results }) => results.map(({ target, status }) => `${target} ${status}`);

test.each([
  ['push', () => pushEvent(project.repository)],
  ['closed', () => pullEvent(project.repository, pull, 'closed')],
])(
  'labels from before the merge act on %s, if a writer added them, and a rerun writes nothing',
  async (_, event) => {
    expect(statuses(await on(label('backport r2.9')))).toEqual([]);
    for (const name of ['backport-r2.8', 'backport-needed', 'bug']) label(name);
    label('backport r2.7', 'triager');
    merge();
    const run = await on(event());
    expect([run.exitCode, statuses(run)]).toEqual([1, ['r2.9 created', 'r2.8 conflict', 'r2.7 refused']]);
    expect(project.diff(run.results[0].branch, 'r2.9')).toEqual({ 'a.txt': 'fixed\n' });
    expect(pull.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/not backported to `r2.8`[^]*git cherry-pick -x/),
      expect.stringContaining('by triager, who has no write access'),
    ]);
    expect(pull.comments[0].body).toMatch(/\n<!-- runtime-ci:backport v1 ff9c9ecd8f5ad566 -->$/);

    project.forgetTraffic();
    expect(statuses(await on(event()))).toEqual(['r2.9 unchanged', 'r2.8 conflict', 'r2.7 refused']);
    expect(project.writes).toEqual([]);
  },
);

test('after the merge, only the label that a writer just added acts, and only while it is there', async () => {
  merge();
  const refused = await on(label('backport r2.9', 'triager'));
  expect([refused.exitCode, statuses(refused)]).toEqual([0, ['r2.9 refused']]);
  expect(statuses(await on(label('bug')))).toEqual([]);
  project.repository.commit({ message: 'Later' });
  expect(statuses(await on(pushEvent(project.repository)))).toEqual([]);
  const event = label('backport r2.9');
  pull.labels.length = 0;
  expect([statuses(await on(event)), project.pulls.length]).toEqual([[], 1]);

  expect((await on(label('backport r2.9'))).operation).toBe('created');
  expect((await on(label('backport r2.99'))).errors).toEqual([
    expect.stringContaining('Did you mean "r2.9"?'),
  ]);
});

test("with a fork's read-only token, it says how to start the backport", async () => {
  merge();
  const event = label('backport r2.9');
  event.payload.pull_request.head.repo = { full_name: 'stranger/runtime' };
  const token = project.github.addToken({ permissions: { contents: 'read', 'pull-requests': 'read' } });
  const run = await on(event, { token });
  expect(run.errors).toEqual([expect.stringContaining('with cherry-pick "#1" and target-branches r2.9')]);
});

test('any other event is an error', async () => {
  const { errors } = await on(manualEvent(project.repository));
  expect(errors).toEqual([expect.stringContaining('needs the event of a push or a pull request')]);
});

const pick = () => project.run({}, { 'cherry-pick': '#1', 'target-branches': 'r2.8' });

test.each([
  [['[r2.8] Fix the kernel (#1) (#7)'], 'conflict', /already, as \w{7} .* do not show the whole change/],
  [['Fix the kernel'], 'conflict', /It may be there already, as \w{7} "Fix the kernel"/],
  [['Fix the kernel (#1)', 'Revert "Fix the kernel (#1)"'], 'conflict', /conflicts in a.txt.$/],
])('a target with the commits %j is %s', async (messages, status, message) => {
  merge();
  for (const text of messages)
    project.repository.commit({
      branch: 'r2.8',
      message: text,
      author: 'reviewer-2',
      files: { 'a.txt': text },
    });
  expect((await pick()).results).toMatchObject([{ status, message: expect.stringMatching(message) }]);
  expect(project.writes).toEqual([]);
});

test('a backport whose lines are back as they were does not count, whatever the messages say', async () => {
  merge();
  project.repository.commits([
    { branch: 'r2.8', message: '[r2.8] Fix the kernel (#1)', files: { 'a.txt': '2.8, fixed\n' } },
    { branch: 'r2.8', message: 'Make ARM pass', files: { 'a.txt': '2.8\n' } },
  ]);
  expect(statuses(await pick())).toEqual(['r2.8 conflict']);
});

test('a label may name several branches', async () => {
  merge();
  expect(statuses(await on(label('backport r2.9, r2.8')))).toEqual(['r2.9 created', 'r2.8 conflict']);
});

test("a collaborator's open backport is left to finish", async () => {
  merge();
  project.repository.git(['branch', 'by-hand', 'r2.8']);
  project.repository.commit({ branch: 'by-hand', message: 'Fix', files: { 'a.txt': '2.8, fixed\n' } });
  project.repository.addPull({
    head: 'by-hand',
    base: 'r2.8',
    title: '[r2.8] Fix the kernel',
    body: 'From #1.',
  });
  const run = await pick();
  expect([run.exitCode, run.results]).toMatchObject([0, [{ status: 'already-proposed' }]]);
  expect([run.outputs['pull-request-number'], project.writes]).toEqual([undefined, []]);
});
