import { describe, expect, test } from '@jest/globals';
import {
  type Event,
  FORCE_LABEL,
  labelEvent,
  manualEvent,
  pullEvent,
  pushEvent,
} from '../../support/events.js';
import { runCommand } from '../../support/in-process.js';
import { useProject } from './project.js';

const project = useProject();
const forkPull = () => project.openPull('fork', { 'a.c': '' });
/** What GitHub gives the run of a fork's pull request. */
const readOnly = () => ({ token: project.github.addToken({ permissions: { contents: 'read' } }) });
const admit = (event: Event, flags: object = readOnly()) =>
  runCommand('admit', { ...flags }, { host: 'terminal', env: project.variables(event) });

describe("a fork's pull request", () => {
  test('starts only hosted legs, and the runner refuses it', async () => {
    const event = pullEvent(project.repository, forkPull(), 'opened');
    const run = await project.plan(event, readOnly());
    expect(run).toMatchObject({ legs: ['x86'], plan: { withheld: ['arm64'] } });
    expect(run.summary).toContain(`adds the label "${FORCE_LABEL}"`);
    expect(await admit(event)).toMatchObject({ exitCode: 1, error: expect.stringContaining(FORCE_LABEL) });
  });

  test.each(['triager', 'writer', 'maintainer', 'acme'])(
    'starts every leg when %s adds the label',
    async (login) => {
      const event = labelEvent(project.repository, forkPull(), login, 'Kokoro:Force-Run');
      const run = await project.plan(event, readOnly());
      expect(run).toMatchObject({ legs: ['x86', 'arm64', 'gpu'], warnings: [], plan: { withheld: [] } });
      expect(run.summary).toContain('remove it and add it again');
      expect((await admit(event)).exitCode).toBe(0);
    },
  );

  test.each(['reader', 'outsider', 'labeller[bot]'])('is not approved by a label from %s', async (login) => {
    const event = labelEvent(project.repository, forkPull(), login);
    const run = await project.plan(event, readOnly());
    expect(run).toMatchObject({ legs: ['x86'], plan: { withheld: ['arm64'] } });
    expect(run.text).toContain(`${login} added the label "${FORCE_LABEL}", but lacks triage rights`);
    expect((await admit(event)).exitCode).toBe(1);
  });

  test('is approved for the labelled commit only', async () => {
    const pull = forkPull();
    const labelled = labelEvent(project.repository, pull, 'triager');
    const later = pull.pull.headRepository.commit({
      message: 'Later',
      branch: 'topic',
      files: { 'b.c': '' },
    });
    expect((await project.plan(labelled, readOnly())).plan).toMatchObject({
      sha: labelled.sha,
      merge: { head: labelled.payload.pull_request.head.sha },
    });
    // The push may be quicker than GitHub is to start the label's run.
    const raced = { ...labelled, sha: pullEvent(project.repository, pull).sha };
    expect(await project.plan(raced, readOnly())).toMatchObject({
      outputs: { count: '0' },
      error: expect.stringContaining("is not the merge of the pull request's head"),
    });

    // The label is still in place, and a maintainer may be the one who pushes or reopens.
    for (const action of ['synchronize', 'reopened']) {
      const event = pullEvent(project.repository, pull, action, 'maintainer');
      const run = await project.plan(event, readOnly());
      expect(run).toMatchObject({
        legs: ['x86'],
        plan: { merge: { head: later }, withheld: ['arm64'], labelInPlace: true },
      });
      expect((await admit(event)).exitCode).toBe(1);
    }
  });

  test('is still one after its fork is deleted', async () => {
    const event = pullEvent(project.repository, forkPull());
    event.payload.pull_request.head.repo = null;
    expect((await project.plan(event)).legs).toEqual(['x86']);
    expect((await admit(event)).exitCode).toBe(1);
  });

  test("starts nothing when the labeller's rights cannot be read", async () => {
    const event = labelEvent(project.repository, forkPull(), 'triager');
    project.github.inject('repos/get-collaborator-permission-level', {
      status: 403,
      body: { message: 'No' },
      times: 2,
    });
    expect(await project.plan(event)).toMatchObject({ exitCode: 2, outputs: { count: '0' } });
    expect((await admit(event)).exitCode).toBe(2);
  });
});

describe('the label', () => {
  test('forces path-filtered legs, and comes off where the token allows. A rerun does the same', async () => {
    const pull = project.openPull('branch', { 'a.md': '' });
    const event = labelEvent(project.repository, pull, 'writer');
    for (const attempt of ['first', 'rerun']) {
      const { legs, warnings } = await project.plan(event);
      expect({ attempt, legs, warnings }).toEqual({ attempt, legs: ['x86', 'arm64', 'gpu'], warnings: [] });
      expect(pull.labels).toEqual([]);
    }
  });

  test('that cannot come off is a warning that names the permission', async () => {
    const event = labelEvent(project.repository, project.openPull('branch', {}), 'writer');
    const run = await project.plan(event, readOnly());
    expect(run).toMatchObject({ exitCode: 0, warnings: [expect.stringMatching(/label stays .*: write/)] });
  });

  test('can have another name', async () => {
    const event = labelEvent(project.repository, forkPull(), 'triager', 'ci: run');
    expect((await project.plan(event, { label: 'ci: run' })).legs).toContain('arm64');
    expect((await admit(event, { ...readOnly(), label: 'ci: run' })).exitCode).toBe(0);
  });

  test('an unrelated one starts nothing and stays, also beside the real one', async () => {
    const pull = forkPull();
    labelEvent(project.repository, pull, 'triager');
    const event = labelEvent(project.repository, pull, 'maintainer', 'docs');
    expect(await project.plan(event)).toMatchObject({ legs: [], plan: { unrelatedLabel: true } });
    expect(project.github.writes).toEqual([]);
    expect((await admit(event)).exitCode).toBe(1);
  });
});

describe('admit', () => {
  test("lets the repository's own code in, with no token", async () => {
    const { repository } = project;
    const own = pullEvent(repository, project.openPull('branch', {}));
    for (const event of [
      pushEvent(repository),
      manualEvent(repository),
      manualEvent(repository, {}, 'schedule'),
      own,
    ]) {
      expect(await admit(event, {})).toMatchObject({
        exitCode: 0,
        text: expect.stringContaining('Admitted'),
      });
    }
  });

  test.each(['pull_request_target', 'pull_request_review', 'workflow_run', 'issue_comment', 'release'])(
    'refuses %s unless it is listed',
    async (name) => {
      const event = manualEvent(project.repository, {}, name);
      expect((await admit(event)).exitCode).toBe(1);
      expect((await admit(event, { 'also-events': name })).exitCode).toBe(0);
    },
  );

  test('takes a list of approvers in place of a token, and refuses with neither', async () => {
    const event = labelEvent(project.repository, forkPull(), 'triager');
    expect((await admit(event, { approvers: 'writer, Triager' })).exitCode).toBe(0);
    expect((await admit(event, { approvers: 'writer' })).exitCode).toBe(1);
    expect(await admit(event, {})).toMatchObject({
      exitCode: 2,
      error: expect.stringContaining('--approvers'),
    });
    expect(project.github.requests).toEqual([]);
  });

  test('refuses a missing or broken event', async () => {
    expect((await runCommand('admit')).error).toContain('ACTIONS_RUNNER_HOOK_JOB_STARTED');
    const broken = { ...pushEvent(project.repository), name: 'pull_request' };
    expect(await admit(broken)).toMatchObject({
      exitCode: 2,
      error: expect.stringContaining('"pull_request"'),
    });
  });
});
