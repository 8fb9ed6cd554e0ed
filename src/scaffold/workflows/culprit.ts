// The workflow that `record` starts for a breakage. It is written out in the project, as a reusable workflow of
// another owner could not use the project's own runners.
import { DEFAULT_RUNNER } from '../../config/matrix.js';
import { PINS } from './pins.js';
import { reference, type WorkflowSettings } from './settings.js';
import { expression as $, scalar } from '../yaml/syntax.js';

const LEG = 'fromJSON(needs.plan.outputs.matrix).include[0]';

export function culpritWorkflow({ source, path }: WorkflowSettings): string {
  const action = (name: string): string => reference(source, `actions/${name}`);
  const output = `${$('runner.temp')}/runtime-ci-culprit`;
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

  # This job runs the project's code, so its token only reads.
  search:
    needs: plan
    runs-on: ${$(`${LEG}.runs-on`)}
    timeout-minutes: 360
    permissions:
      contents: read
    steps:
      - uses: ${PINS.checkout}
        with:
          submodules: ${$(`${LEG}.submodules`)}
          lfs: ${$(`${LEG}.lfs`)}
          fetch-depth: 0
          persist-credentials: false
      - if: ${LEG}.python != ''
        uses: ${PINS.setupPython}
        with:
          python-version: ${$(`${LEG}.python`)}
      - id: search
        uses: ${action('culprit')}
        with:
          path: ${scalar(path)}
          leg: ${$('inputs.leg')}
          good: ${$('inputs.good')}
          bad: ${$('inputs.bad')}
          tests: ${$('inputs.tests')}
          breakage: ${$('inputs.breakage')}
          timeout: 5h # Another job then goes on.
          install-tools: ${$(`${LEG}.hosted`)}
          output-dir: ${output}
      - name: Hand the finding to the report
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
          path: ${output}
          retention-days: 7

  # This job writes, so it runs none of the project's code.
  report:
    needs: search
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
          path: ${output}
      - uses: ${action('report-culprit')}
        with:
          path: ${scalar(path)}
          finding: ${output}/finding.json
          breakage: ${$('inputs.breakage')}
`;
}
