// The workflow that `record` starts for a breakage. It is written out in the project, as a reusable workflow of
// another owner could not use the project's own runners.
import { DEFAULT_RUNNER } from '../../config/matrix.js';
import { PINS } from './pins.js';
import { reference, type WorkflowSettings } from './settings.js';
import { expression as $, scalar } from '../yaml/syntax.js';

const OUTPUT = `${$('runner.temp')}/runtime-ci-culprit`;
const BUILDS = `${$('runner.temp')}/runtime-ci-builds`;

/** The one job in a matrix of the plan's. */
function firstJobOf(output: string): string {
  return `fromJSON(needs.plan.outputs.${output}).include[0]`;
}

const UPLOADS = `      - name: Hand the finding to the report
        if: always() && steps.search.outputs.finding-file
        uses: ${PINS.upload}
        with:
          name: runtime-ci-finding
          path: ${$('steps.search.outputs.finding-file')}
          overwrite: true
          retention-days: 30
      - name: Keep each commit's log
        continue-on-error: true
        if: always() && steps.search.outputs.finding-file
        uses: ${PINS.upload}
        with:
          name: runtime-ci-search-${$('github.run_attempt')}
          path: ${OUTPUT}
          retention-days: 7
`;

export function culpritWorkflow(settings: WorkflowSettings): string {
  const { source, path } = settings;
  const action = (name: string): string => reference(source, `actions/${name}`);
  const whole = firstJobOf('matrix');
  const builder = firstJobOf('split-builds');
  const tester = firstJobOf('split-tests');
  return `# Written by \`runtime-ci init\`. When the default branch turns red, its run starts this one.
name: runtime-ci culprit

on:
  workflow_dispatch:
    inputs:
      leg:
        description: The leg that fails.
        required: true
      good:
        description: A commit on which it passed.
        required: true
      bad:
        description: A later commit on which it fails.
        required: true
      tests:
        description: A regular expression for the failing tests. Empty means all that fail.
      breakage:
        description: The breakage whose issue gets the finding. Empty means none.

permissions: {}

jobs:
  plan:
    runs-on: ${DEFAULT_RUNNER}
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      matrix: ${$('steps.plan.outputs.matrix')}
      split-builds: ${$('steps.plan.outputs.split-builds')}
      split-tests: ${$('steps.plan.outputs.split-tests')}
    steps:
      - uses: ${PINS.checkout}
        with:
          persist-credentials: false
      - id: plan
        uses: ${action('plan-matrix')}
        with:
          path: ${scalar(path)}
          legs: ${$('inputs.leg')}
          opt-in: ${$('vars.RUNTIME_CI_OPT_IN')}
          split-legs: true

  # This job runs the project's code, so its token only reads.
  search:
    needs: plan
    if: needs.plan.outputs.split-builds == ''
${runnerAndCheckout(whole)}${searchStep(settings, whole)}${UPLOADS}
  # For a leg with build-on, these two take turns in its place. Each run of the workflow is one turn of each.
  split-build:
    needs: plan
    if: needs.plan.outputs.split-builds != ''
${runnerAndCheckout(builder)}${searchStep(settings, builder)}          save-build: ${BUILDS}
      - uses: ${PINS.upload}
        with:
          name: runtime-ci-builds
          path: ${BUILDS}
          compression-level: 0
          overwrite: true
          retention-days: 3

  split-search:
    needs: [plan, split-build]
${runnerAndCheckout(tester)}      - uses: ${PINS.download}
        with:
          name: runtime-ci-builds
          path: ${BUILDS}
${searchStep(settings, tester)}          use-build: ${BUILDS}
${UPLOADS}
  # This job writes, so it runs none of the project's code.
  report:
    needs: [search, split-search]
    if: ${$("!cancelled() && inputs.breakage != ''")}
    runs-on: ${DEFAULT_RUNNER}
    timeout-minutes: 20
    permissions:
      actions: write # To go on with a search that ran out of time.
      contents: write # For the history, and the revert's branch.
      issues: write
      pull-requests: write
    steps:
      - uses: ${PINS.checkout}
        with:
          persist-credentials: false
      - uses: ${PINS.download}
        with:
          pattern: runtime-ci-finding
          path: ${OUTPUT}
      - uses: ${action('report-culprit')}
        with:
          path: ${scalar(path)}
          finding: ${OUTPUT}/finding.json
          breakage: ${$('inputs.breakage')}
`;
}

function runnerAndCheckout(job: string): string {
  return `    runs-on: ${$(`${job}.runs-on`)}
    timeout-minutes: 360
    permissions:
      contents: read
    steps:
      - uses: ${PINS.checkout}
        with:
          submodules: ${$(`${job}.submodules`)}
          lfs: ${$(`${job}.lfs`)}
          fetch-depth: 0
          persist-credentials: false
      - if: ${job}.python != ''
        uses: ${PINS.setupPython}
        with:
          python-version: ${$(`${job}.python`)}
`;
}

function searchStep({ source, path }: WorkflowSettings, job: string): string {
  return `      - id: search
        uses: ${reference(source, 'actions/culprit')}
        with:
          path: ${scalar(path)}
          leg: ${$('inputs.leg')}
          good: ${$('inputs.good')}
          bad: ${$('inputs.bad')}
          tests: ${$('inputs.tests')}
          breakage: ${$('inputs.breakage')}
          timeout: 5h # Another job then goes on.
          install-tools: ${$(`${job}.hosted`)}
          output-dir: ${OUTPUT}
`;
}
