// The rules that every workflow keeps, ours and those that init writes.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { filesOf } from '../../support/act/act.js';
import { FORCE_LABEL } from '../../support/events.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { ROOT } from '../../support/scratch.js';
import { evaluate } from '../../support/workflow-expressions.js';

const ours = filesOf(ROOT, '.github/workflows');
const workflows = Object.entries({ ...ours, ...initWorkflows() });

const MATRIX = '.github/workflows/matrix.yml';
const OWN_RELEASE = '.github/workflows/release.yml';
/** The one way around this list is a caller's own choice: the `lock-command` of the requirements workflow. */
const RUNS_NO_PROJECT_CODE =
  /^(actions\/(checkout|download-artifact|upload-artifact|attest)|astral-sh\/setup-uv)@|\/actions\/(plan-matrix|verdict|record|report-culprit|rollback-issue|create-pr|release)(@|$)/;

describe.each(workflows)('%s', (name, text) => {
  const workflow = parse(text);
  const jobs = Object.values<{ uses?; steps?; permissions? }>(workflow.jobs);
  const steps = jobs.flatMap((job) => job.steps ?? []);

  test('grants nothing by default, limits every job in time, and pastes nothing into a script', () => {
    expect(workflow.permissions).toEqual(name === MATRIX ? undefined : {});
    expect(Object.keys(workflow.on)).not.toContain('pull_request_target');
    expect(jobs.filter((job) => !job.uses && !job['timeout-minutes'])).toEqual([]);
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
  });

  test("has no job that both runs the project's code and holds a write token", () => {
    // A job with no permissions of its own takes its caller's.
    const writers = jobs.filter(
      ({ permissions }) => !permissions || Object.values(permissions).includes('write'),
    );
    const doubtful = writers
      .flatMap((job) => job.steps ?? [])
      .filter(({ uses = '' }) => !RUNS_NO_PROJECT_CODE.test(uses))
      .map((step) => step.uses ?? step.name);
    expect(doubtful).toEqual(name === OWN_RELEASE ? ['Move the major tag to this release'] : []);
  });

  test('keeps a schedule away from the triggers that a check depends on', () => {
    const triggers = Object.keys(workflow.on).filter((trigger) => trigger !== 'workflow_dispatch');
    expect(triggers.includes('schedule') ? triggers : ['schedule']).toEqual(['schedule']);
  });

  test('says how long each artifact is kept', () => {
    const uploads = steps.filter(({ uses }) => uses?.includes('upload-artifact'));
    expect(uploads.filter((step) => !step.with['retention-days'])).toEqual([]);
  });

  test('puts no two pushes in one concurrency group', () => {
    expect(workflow.concurrency?.group ?? 'github.run_id }}').toMatch(/github\.run_id \}\}$/);
  });

  test('gives a called workflow just the permissions that its jobs ask for', () => {
    for (const { uses, permissions } of jobs.filter((job) => job.uses)) {
      const [file] = /\.github[^@]+/.exec(uses);
      // The reusable matrix takes from its caller what the one that init writes asks for.
      const source = (file !== MATRIX && ours[file]) || initWorkflows()['runtime-ci.yml'];
      const called = Object.values<{ permissions? }>(parse(source).jobs);
      expect(permissions).toEqual(Object.assign({}, ...called.map((job) => job.permissions)));
    }
  });
});

test("other people's actions are pinned, each to one commit everywhere", () => {
  const uses = workflows.flatMap(([, text]) => text.match(/(?<=uses: )(?![$.]\/|OWNER\/).+/g) ?? []);
  expect(uses.filter((use) => !/@[0-9a-f]{40} # v[\d.]+$/.test(use))).toEqual([]);
  expect(new Set(uses).size).toBe(new Set(uses.map((use) => use.split('@')[0])).size);
});

test('the reusable matrix has the jobs that init writes', () => {
  const filledIn = ours['.github/workflows/matrix.yml']
    .replaceAll('${{ inputs.path }}', '.')
    .replaceAll('${{ inputs.label }}', FORCE_LABEL)
    .replaceAll('inputs.label', `'${FORCE_LABEL}'`)
    .replace(/uses: \$(\S+)/g, 'uses: OWNER/runtime-ci$1@v1');
  const { jobs, concurrency } = parse(initWorkflows()['runtime-ci.yml']);
  expect(Object.keys(jobs)).toEqual([
    'plan',
    'legs',
    'split-builds',
    'split-plan',
    'split-tests',
    'verdict',
    'record',
  ]);
  for (const job of [jobs.plan, jobs.verdict, jobs.record]) delete job.permissions;
  expect(parse(filledIn).jobs).toEqual(jobs);
  expect(parse(filledIn).concurrency).toEqual(concurrency);
});

test('no two pushes share a concurrency group, and no two pull requests', () => {
  const { concurrency } = parse(initWorkflows()['runtime-ci.yml']);
  const groups = [undefined, undefined, 7, 8].map((number, at) =>
    evaluate(concurrency.group, {
      github: { workflow: 'ci', run_id: 1000 + at, event: { pull_request: { number } } },
    }),
  );
  expect(new Set(groups).size).toBe(4);
});

test('the job that writes the history checks nothing out, and runs only for a plan that is recorded', () => {
  const { record } = parse(initWorkflows()['runtime-ci.yml']).jobs;
  expect(record.steps.map(({ uses }) => /[\w-]+(?=@)/.exec(uses)[0])).toEqual([
    'download-artifact',
    'record',
    'upload-artifact',
  ]);
  expect(record.if).toBe("always() && needs.plan.outputs.records == 'true'");
});
