import { expect, test } from '@jest/globals';
import { initWorkflows } from '../../support/init-workflows.js';
import { describeWith } from '../../support/tools.js';
import { lint } from './linters.js';

const ZIZMOR = ['zizmor', '--offline', '--strict-collection', '.'];

describeWith(['actionlint', 'shellcheck', 'zizmor'], 'our workflows and those that init writes', () => {
  test.each([[['actionlint']], [ZIZMOR]])('are clean under %j', async (command) => {
    expect(await lint(command, initWorkflows())).toBe('');
  });

  test('stay valid with a label, a branch and a folder that YAML and expressions must quote', async () => {
    const awkward = { label: "ci: it's #1", defaultBranch: 'dev,2', path: 'my: project' };
    expect(await lint(['actionlint'], initWorkflows(awkward))).toBe('');
  });

  test('would fail on a mistyped input, or on event text in a script', async () => {
    const mistyped = initWorkflows()['runtime-ci.yml'].replace('job-result:', 'job-results:');
    expect(await lint(['actionlint'], { 'a.yml': mistyped })).toContain('"job-results" is not defined');
    const pasted = `${initWorkflows()['runtime-ci.yml']}      - run: echo \${{ github.event.pull_request.title }}\n`;
    expect(await lint(ZIZMOR, { 'a.yml': pasted })).toContain('template-injection');
  });
});
