// The rules that every workflow keeps, ours and those that init writes.
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { filesOf } from '../../support/act/act.js';
import { FORCE_LABEL } from '../../support/events.js';
import { initWorkflows } from '../../support/init-workflows.js';
import { ROOT } from '../../support/scratch.js';

const ours = filesOf(ROOT, '.github/workflows');
const workflows = Object.entries({ ...ours, ...initWorkflows() });

describe.each(workflows)('%s', (_, text) => {
  const workflow = parse(text);
  const jobs = Object.values<{ uses?; steps?; permissions? }>(workflow.jobs);
  const steps = jobs.flatMap((job) => job.steps ?? []);

  test('grants nothing by default, limits every job in time, and pastes nothing into a script', () => {
    expect(workflow.permissions).toEqual({});
    expect(Object.keys(workflow.on)).not.toContain('pull_request_target');
    expect(jobs.filter((job) => !job.uses && !job['timeout-minutes'])).toEqual([]);
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
  });

  test('puts no two pushes in one concurrency group', () => {
    expect(workflow.concurrency?.group ?? 'github.run_id }}').toMatch(/github\.run_id \}\}$/);
  });

  test('gives a called workflow just the permissions that its jobs ask for', () => {
    for (const { uses, permissions } of jobs.filter((job) => job.uses)) {
      const called = Object.values<{ permissions? }>(parse(ours[/\.github[^@]+/.exec(uses)[0]]).jobs);
      expect(permissions).toEqual(Object.assign({}, ...called.map((job) => job.permissions)));
    }
  });
});

test("other people's actions are pinned, each to one commit everywhere", () => {
  const uses = workflows.flatMap(([, text]) => text.match(/(?<=uses: )(?![$.]\/|OWNER\/).+/g) ?? []);
  expect(uses.filter((use) => !/@[0-9a-f]{40} # v[\d.]+$/.test(use))).toEqual([]);
  expect(new Set(uses).size).toBe(new Set(uses.map((use) => use.split('@')[0])).size);
});

test('the reusable matrix has the three jobs that init writes', () => {
  const filledIn = ours['.github/workflows/matrix.yml']
    .replaceAll('${{ inputs.path }}', '.')
    .replaceAll('${{ inputs.label }}', FORCE_LABEL)
    .replaceAll('inputs.label', `'${FORCE_LABEL}'`)
    .replace(/uses: \$(\S+)/g, 'uses: OWNER/runtime-ci$1@v1');
  const { jobs, concurrency } = parse(initWorkflows()['runtime-ci.yml']);
  expect(Object.keys(jobs)).toEqual(['plan', 'legs', 'verdict']);
  expect(parse(filledIn).jobs).toEqual(jobs);
  expect(parse(filledIn).concurrency).toEqual(concurrency);
});

describe('the matrix workflow', () => {
  const { concurrency, jobs } = parse(initWorkflows()['runtime-ci.yml']);
  // act has no concurrency groups. These expressions use only operators that JavaScript reads alike.
  const evaluate = (template: string, event: object, run_id = 1) =>
    template.replace(/\$\{\{(.+?)\}\}/g, (_, source) =>
      new Function('github', 'inputs', `return ${source}`)({ workflow: 'ci', run_id, event }, {}),
    );
  const pull = (number: number, label?: string) => ({
    action: label ? 'labeled' : 'synchronize',
    label: { name: label },
    pull_request: { number },
  });
  const push = { pull_request: {} };

  test.each([
    ['a push to the pull request', pull(7), pull(7), true],
    ['the label', pull(7), pull(7, FORCE_LABEL), true],
    ['an unrelated label', pull(7), pull(7, 'docs'), false],
    ['another pull request', pull(7), pull(8), false],
    ['the next push to a branch', push, push, false],
  ])('whether %s cancels the run before it', (_, earlier, later, cancels) => {
    expect(concurrency['cancel-in-progress']).toBe(true);
    expect(evaluate(concurrency.group, earlier, 1001) === evaluate(concurrency.group, later, 1002)).toBe(
      cancels,
    );
  });

  test("an unrelated label's skipped job is not named as the required check is", () => {
    expect(evaluate(jobs.verdict.name, pull(7, FORCE_LABEL))).toBe('verdict');
    expect(evaluate(jobs.verdict.name, pull(7, 'docs'))).not.toBe('verdict');
  });
});
