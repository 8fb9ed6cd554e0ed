// The matrix workflow's one source. `runtime-ci init` writes it for a project, and `npm run generate` writes
// the reusable workflow from the same text.
import { DEFAULT_RUNNER } from '../../config/matrix.js';
import { JUDGE_STEP, REPEAT_STEP } from '../../config/workflow-names.js';
import {
  DOWNLOAD_RESULTS,
  legsJob,
  type MatrixParts,
  splitBuildsJob,
  splitPlanJob,
  splitTestsJob,
} from './leg-jobs.js';
import { PINS } from './pins.js';
import { reference, type WorkflowSettings } from './settings.js';
import { expression as $, flowValue, literal, scalar } from '../yaml/syntax.js';

/** Release branches, such as TensorFlow's `r2.19`, `release-1.2` and `releases/1.2`. */
const RELEASE_BRANCHES = ['r[0-9]*', 'release*', 'release*/**'];

/**
 * @limit Matrix: The workflow runs for pushes to the default branch, `main`, `master`, `r` and a digit, and names that
 * start with `release`.
 */
export function pushBranches(defaultBranch: string | undefined): string {
  return flowValue([...new Set([defaultBranch ?? 'main', 'main', 'master', ...RELEASE_BRANCHES])]);
}

export function matrixTriggers(defaultBranch: string | undefined): string {
  return `on:
  push:
    branches: ${pushBranches(defaultBranch)}
  pull_request:
    types: [opened, synchronize, reopened, labeled, edited]
  merge_group:
  workflow_dispatch:
    inputs:
      legs:
        description: Legs to run. Empty means all that apply.
      profiles:
        description: Profiles to add to each leg.
`;
}

/** The lines that go under `workflow_call`. */
export const MATRIX_OUTPUTS: string = `    outputs:
      plan:
        description: The commit and its legs, for a release.
        value: ${$('jobs.plan.outputs.plan')}
`;

const CONCURRENCY_COMMENT = `# A pull request's newer run cancels its older one, but that of an unrelated label, or of an edit that keeps the base,
# waits for it, to repeat its verdict. Every push gets a group of its own.
`;

/** Whether a label other than the force label started the run. `label` is that one, as an expression's operand. */
export function unrelatedLabelTest(label: string): string {
  return `github.event.action == 'labeled' && github.event.label.name != ${label}`;
}

export function matrixWorkflow(settings: WorkflowSettings): string {
  const { label, path } = settings;
  const action = (name: string): string => reference(settings.source, `actions/${name}`);
  return `# Written by \`runtime-ci init\`. What runs, where and when is in runtime-ci.yml.
name: runtime-ci

${matrixTriggers(settings.defaultBranch)}  workflow_call: # For the nightly and release workflows.
${MATRIX_OUTPUTS}
${matrixJobs({ action, label: { operand: literal(label), value: label }, path })}`;
}

/**
 * The text of the workflow below its triggers.
 * @limit Workflows: A leg's outputs are kept for 7 days, and its `result.json` for the 30 in which GitHub allows a
 * rerun. If the storage quota refuses that file, the verdict is red.
 * @limit Workflows: Pull requests and merge queues restore GitHub's cache and never save it, so they evict nothing.
 */
export function matrixJobs(parts: MatrixParts): string {
  const unrelated = unrelatedLabelTest(parts.label.operand);
  const reworded = "github.event.action == 'edited' && !github.event.changes.base";
  const group = 'github.event.pull_request.number || github.run_id';
  return `${parts.isReusable ? '' : 'permissions: {}\n\n'}${CONCURRENCY_COMMENT}concurrency:
  group: ${scalar(`runtime-ci ${$('github.workflow')} ${parts.path} ${$(group)}`)}
  cancel-in-progress: ${scalar($(`!(${unrelated} || ${reworded})`))}

jobs:
${[planJob(parts), legsJob(parts), splitBuildsJob(parts), splitPlanJob(parts), splitTestsJob(parts), verdictJob(parts), recordJob(parts)].join('\n')}`;
}

const READ_PERMISSIONS = `    permissions:
      actions: read # To find the commit's verdict after an unrelated label.
      contents: read
`;

function planJob({ action, label, path, isReusable }: MatrixParts): string {
  const permissions = `${READ_PERMISSIONS}      pull-requests: write # To take the label off again.\n`;
  return `  plan:
    runs-on: ${DEFAULT_RUNNER}
    timeout-minutes: 20
${isReusable ? '' : permissions}    outputs:
      matrix: ${$('steps.plan.outputs.matrix')}
      count: ${$('steps.plan.outputs.count')}
      split-builds: ${$('steps.plan.outputs.split-builds')}
      split-tests: ${$('steps.plan.outputs.split-tests')}
      sha: ${$('steps.plan.outputs.sha')}
      plan: ${$('steps.plan.outputs.plan')}
      repeats: ${$('steps.plan.outputs.repeats')}
      history: ${$('steps.plan.outputs.history')}
      records: ${$('steps.plan.outputs.records')}
    steps:
      - uses: ${PINS.checkout}
        with:
          ref: ${$('github.sha')}
          persist-credentials: false
      - id: plan
        uses: ${action('plan-matrix')}
        with:
          path: ${scalar(path)}
          label: ${scalar(label.value)}
          legs: ${$('inputs.legs')}
          profiles: ${$('inputs.profiles')}
          opt-in: ${$('vars.RUNTIME_CI_OPT_IN')}
          repeat-verdict: true
          split-legs: true
`;
}

function verdictJob({ action, isReusable }: MatrixParts): string {
  const name =
    "(github.event_name == 'workflow_dispatch' || inputs.legs || inputs.profiles) && 'partial verdict' || 'verdict'";
  const judge = `format(${literal(`${JUDGE_STEP}{0}`)}, github.event.pull_request.base.ref || github.ref_name)`;
  const stepName = `needs.plan.outputs.repeats == 'true' && ${literal(REPEAT_STEP)} || ${judge}`;
  return `  # Require this check. A run that is not the whole matrix gives it another name, and so cannot satisfy it.
  verdict:
    name: ${scalar($(name))}
    needs: [plan, legs, split-builds, split-plan, split-tests]
    if: always() # GitHub counts a skipped check as passed.
    runs-on: ${DEFAULT_RUNNER}
    timeout-minutes: 20
${isReusable ? '' : READ_PERMISSIONS}    steps:
${DOWNLOAD_RESULTS}      - uses: ${action('verdict')}
        name: ${scalar($(stepName))}
        with:
          plan: ${$('needs.plan.outputs.plan')}
          results: results
          job-result: ${$('needs.legs.result')}
          needs: ${$('toJSON(needs)')}
`;
}

/** An artifact that is not zipped takes its file's name, while `overwrite` goes by `name`, so the two must agree. */
const PAGE = 'runtime-ci-history.html';

/** @limit Workflows: The history's page is kept for 7 days. */
function recordJob({ action, isReusable }: MatrixParts): string {
  const permissions = `    permissions: # This job runs none of the project's code.
      actions: write # To start the search for a culprit.
      contents: write # For the ref that holds the history.
      issues: write # For breakages and flaky tests.
`;
  return `  record:
    needs: [plan, verdict]
    if: always() && needs.plan.outputs.records == 'true' # Only on the default branch.
    runs-on: ${DEFAULT_RUNNER}
    timeout-minutes: 20
${isReusable ? '' : permissions}    steps:
${DOWNLOAD_RESULTS}      - uses: ${action('record')}
        with:
          plan: ${$('needs.plan.outputs.plan')}
          results: results
          html: ${$('runner.temp')}/${PAGE}
      - name: Keep the history's page
        continue-on-error: true
        uses: ${PINS.upload}
        with:
          name: ${PAGE}
          path: ${$('runner.temp')}/${PAGE}
          archive: false # A browser then opens it.
          if-no-files-found: ignore
          overwrite: true
          retention-days: 7
`;
}
